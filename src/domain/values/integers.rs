use std::fmt;
use std::ops::RangeInclusive;

/// The largest integer that every JSON parser reads exactly.
pub const MAX_AMOUNT: i64 = (1 << 53) - 1;

/// Declares an integer type that parses only within a range.
macro_rules! integer {
    (#[doc = $doc:literal] $name:ident, $range:expr) => {
        #[doc = $doc]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
        pub struct $name(pub i64);

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                input.deserialize_i64($crate::domain::values::IntegerIn($range)).map(Self)
            }
        }

        impl utoipa::ToSchema for $name {}
        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                $crate::domain::values::IntegerIn($range).schema($doc)
            }
        }
    };
}
pub(crate) use integer;

integer! {
    /// A positive amount, in the asset's smallest unit.
    Amount, 1..=MAX_AMOUNT
}

integer! {
    /// An amount that may be zero.
    Quantity, 0..=MAX_AMOUNT
}

integer! {
    /// A length of time in seconds, up to ten years.
    Seconds, 1..=3653 * 86_400
}

/// The parser and schema behind [`integer!`].
pub struct IntegerIn(pub RangeInclusive<i64>);

impl IntegerIn {
    pub fn schema(self, doc: &str) -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        use utoipa::openapi::{KnownFormat, ObjectBuilder, SchemaFormat, Type};
        ObjectBuilder::new()
            .schema_type(Type::Integer)
            .format(Some(SchemaFormat::KnownFormat(KnownFormat::Int64)))
            .minimum(Some(*self.0.start()))
            .maximum(Some(*self.0.end()))
            .description(Some(doc.trim()))
            .into()
    }

    fn accept<E: serde::de::Error>(self, value: i128) -> Result<i64, E> {
        let accepted = i64::try_from(value).ok().filter(|value| self.0.contains(value));
        accepted.ok_or_else(|| {
            E::custom(format_args!("{value} is not from {} to {}", self.0.start(), self.0.end()))
        })
    }
}

impl serde::de::Visitor<'_> for IntegerIn {
    type Value = i64;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "an integer from {} to {}", self.0.start(), self.0.end())
    }

    fn visit_i64<E: serde::de::Error>(self, value: i64) -> Result<i64, E> {
        self.accept(value.into())
    }

    fn visit_u64<E: serde::de::Error>(self, value: u64) -> Result<i64, E> {
        self.accept(value.into())
    }
}
