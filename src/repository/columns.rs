//! The SQL types of the domain's value types.

use std::marker::PhantomData;

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::postgres::types::Oid;
use sqlx::postgres::{PgArgumentBuffer, PgHasArrayType, PgTypeInfo};
use sqlx::{Encode, Postgres, Type};

use crate::domain::unit_of_work::{ActorKind, TransactionId, TupleId};
use crate::domain::values::{Currency, Email, Metadata, Name, Quantity, Reason, Slug, Timestamp};

/// The OIDs of a built-in type and of its array type.
pub type Oids = (u32, u32);

pub const BIGINT: Oids = (20, 1016);
pub const JSON: Oids = (114, 199);
pub const JSONB: Oids = (3802, 3807);
pub const TEXT: Oids = (25, 1009);
pub const TID: Oids = (27, 1010);
pub const TIMESTAMPTZ: Oids = (1184, 1185);
pub const XID: Oids = (28, 1011);

pub const fn get_type_info(oid: u32) -> PgTypeInfo {
    PgTypeInfo::with_oid(Oid(oid))
}

/// Implements sqlx's traits for a type that is stored as a built-in one.
macro_rules! column {
    ($name:ty as $oids:ident, |$value:ident, $buffer:ident| $encode:expr, |$raw:ident| $decode:expr) => {
        const _: () = {
            use sqlx::encode::IsNull;
            use sqlx::error::BoxDynError;
            use sqlx::postgres::{PgArgumentBuffer, PgHasArrayType, PgTypeInfo, PgValueRef};
            use sqlx::{Decode, Encode, Postgres, Type};
            use $crate::repository::columns::{get_type_info, $oids};

            impl Type<Postgres> for $name {
                fn type_info() -> PgTypeInfo {
                    get_type_info($oids.0)
                }
            }

            impl PgHasArrayType for $name {
                fn array_type_info() -> PgTypeInfo {
                    get_type_info($oids.1)
                }
            }

            impl Encode<'_, Postgres> for $name {
                fn encode_by_ref(
                    &self,
                    $buffer: &mut PgArgumentBuffer,
                ) -> Result<IsNull, BoxDynError> {
                    let $value = self;
                    $encode;
                    Ok(IsNull::No)
                }
            }

            impl Decode<'_, Postgres> for $name {
                fn decode($raw: PgValueRef<'_>) -> Result<Self, BoxDynError> {
                    Ok($decode)
                }
            }
        };
    };
}

/// Stores types declared with `text!` as `text`.
macro_rules! text_columns {
    ($($name:ty),*) => {$(
        $crate::repository::columns::column!(
            $name as TEXT,
            |text, buffer| buffer.extend(text.as_bytes()),
            |raw| Self(raw.as_str()?.into())
        );
    )*};
}

/// Stores types declared with `string_enum!` as `text`.
macro_rules! enum_columns {
    ($($name:ty),*) => {$(
        $crate::repository::columns::column!(
            $name as TEXT,
            |variant, buffer| std::io::Write::write_fmt(&mut **buffer, format_args!("{variant}"))?,
            |raw| {
                use serde::de::value::{Error, StrDeserializer};
                serde::Deserialize::deserialize(StrDeserializer::<Error>::new(raw.as_str()?))?
            }
        );
    )*};
}

/// Stores types declared with `integer!` as `bigint`.
macro_rules! integer_columns {
    ($($name:ty),*) => {$(
        $crate::repository::columns::column!(
            $name as BIGINT,
            |integer, buffer| buffer.extend(integer.0.to_be_bytes()),
            |raw| Self(Decode::<Postgres>::decode(raw)?)
        );
    )*};
}

/// Stores types as the JSON that they serialise to, in a column of type `JSON` or `JSONB`.
macro_rules! json_columns {
    ($oids:ident: $($name:ty),*) => {$(
        $crate::repository::columns::column!(
            $name as $oids,
            |value, buffer| _ = Encode::<Postgres>::encode(sqlx::types::Json(value), buffer)?,
            |raw| <sqlx::types::Json<Self> as Decode<Postgres>>::decode(raw)?.0
        );
    )*};
}
pub(crate) use {column, enum_columns, integer_columns, json_columns, text_columns};

text_columns!(Name, Slug, Reason, Email, Currency);
integer_columns!(Quantity);
enum_columns!(ActorKind);

/// PostgreSQL counts from the year 2000.
const EPOCH_MICROS: i64 = 946_684_800_000_000;

column!(
    Timestamp as TIMESTAMPTZ,
    |time, buffer| buffer.extend((time.micros() - EPOCH_MICROS).to_be_bytes()),
    |raw| Self::from_micros(<i64 as Decode<Postgres>>::decode(raw)?.saturating_add(EPOCH_MICROS))
);

column!(Metadata as JSON, |metadata, buffer| buffer.extend(metadata.0.get().as_bytes()), |raw| {
    Self(serde_json::value::RawValue::from_string(raw.as_str()?.into())?.into())
});

/// A sum, which can exceed a `bigint` and is therefore selected as `text`.
#[derive(Debug)]
pub struct Sum(pub i128);

column!(Sum as TEXT, |sum, buffer| buffer.extend(sum.0.to_string().as_bytes()), |raw| Self(
    raw.as_str()?.parse()?
));

column!(TupleId as TID, |id, buffer| buffer.extend(id.0), |raw| Self(raw.as_bytes()?.try_into()?));
column!(TransactionId as XID, |id, buffer| buffer.extend(id.0), |raw| Self(
    raw.as_bytes()?.try_into()?
));

/// A SQL domain over an array type. An array of such values can hold lists of different lengths.
pub trait ListDomain {
    const NAME: &str;
}

/// A list that is bound as a value of the domain `D`.
pub struct InDomain<T, D>(pub T, pub PhantomData<D>);

impl<T, D: ListDomain> Type<Postgres> for InDomain<T, D> {
    fn type_info() -> PgTypeInfo {
        PgTypeInfo::with_name(D::NAME)
    }
}

impl<T, D: ListDomain> PgHasArrayType for InDomain<T, D> {
    fn array_type_info() -> PgTypeInfo {
        PgTypeInfo::array_of(D::NAME)
    }
}

impl<'q, T: Encode<'q, Postgres>, D> Encode<'q, Postgres> for InDomain<T, D> {
    fn encode_by_ref(&self, buffer: &mut PgArgumentBuffer) -> Result<IsNull, BoxDynError> {
        self.0.encode_by_ref(buffer)
    }
}
