use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value};

use super::MAX_AMOUNT;

const MAX_BYTES: usize = 8192;
const MAX_DEPTH: usize = 16;

/// Any JSON object, up to 8 KiB and 16 levels deep. It is stored and shown, never read.
#[derive(Clone, Debug, Serialize, utoipa::ToSchema)]
#[schema(value_type = std::collections::HashMap<String, Value>)]
// As text, since the tree can take a hundred times the memory.
pub struct Metadata(pub(crate) Arc<RawValue>);

impl Metadata {
    fn to_value(&self) -> Value {
        self.0.get().parse().unwrap_or_default()
    }
}

impl PartialEq for Metadata {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get() || self.to_value() == other.to_value()
    }
}

impl Hash for Metadata {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_value().hash(state);
    }
}

impl<'de> Deserialize<'de> for Metadata {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let value = LosslessJson { depth: 0 }.deserialize(input)?;
        if !value.is_object() {
            return Err(D::Error::custom("must be an object"));
        }
        let text = to_raw_value(&value).map_err(D::Error::custom)?;
        if text.get().len() > MAX_BYTES {
            return Err(D::Error::custom(format_args!("must be at most {MAX_BYTES} bytes")));
        }
        Ok(Self(text.into()))
    }
}

/// Parses JSON, refusing whatever would not come back as it was sent.
#[derive(Clone, Copy)]
struct LosslessJson {
    depth: usize,
}

impl LosslessJson {
    fn descend<E: Error>(self) -> Result<Self, E> {
        let inner = (self.depth < MAX_DEPTH).then_some(Self { depth: self.depth + 1 });
        inner.ok_or_else(|| E::custom(format_args!("must be at most {MAX_DEPTH} levels deep")))
    }
}

impl<'de> DeserializeSeed<'de> for LosslessJson {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Value, D::Error> {
        input.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for LosslessJson {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Value, E> {
        if value.abs() > MAX_AMOUNT as f64 {
            return Err(E::custom("a number this large would be rounded; send it as a string"));
        }
        Ok(value.into())
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<Value, E> {
        if value.contains('\0') {
            return Err(E::custom("must hold no NUL character"));
        }
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let inner = self.descend()?;
        std::iter::from_fn(|| items.next_element_seed(inner).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        let inner = self.descend()?;
        let mut object = Map::new();
        while let Some(name) = fields.next_key::<String>()? {
            self.visit_str::<A::Error>(&name)?;
            if object.contains_key(&name) {
                return Err(A::Error::custom(format_args!("duplicate field `{name}`")));
            }
            object.insert(name, fields.next_value_seed(inner)?);
        }
        Ok(object.into())
    }
}
