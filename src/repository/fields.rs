//! Matches a struct's fields to a table's columns by name.
//!
//! Queries select a whole row as one value (`SELECT wallets FROM wallets`), which `FromRow` cannot
//! read. Columns that the struct lacks are skipped, so a newer instance can add one.

use std::marker::PhantomData;

use sqlx::error::BoxDynError;
use sqlx::postgres::types::PgRecordDecoder;
use sqlx::postgres::{
    PgArguments, PgBindIterExt, PgHasArrayType, PgTypeInfo, PgTypeKind, PgValueRef,
};
use sqlx::{Arguments, Decode, Encode, Postgres, Type, ValueRef};

use super::columns::{InDomain, ListDomain};

pub type BindResult = Result<(), BoxDynError>;

pub trait Fields: for<'r> Decode<'r, Postgres> + Sized + 'static {
    const FIELDS: &[Field<Self>];
}

pub struct Field<R> {
    pub name: &'static str,
    /// Binds one array: this field of each row.
    pub bind: fn(&[&R], &mut PgArguments) -> BindResult,
    pub is_equal: fn(&R, &R) -> bool,
}

/// Lists all fields of a struct. A field that holds a list names a SQL domain over its array type,
/// as in `allocations as allocation_list`, since PostgreSQL has no arrays of arrays to bind.
macro_rules! fields {
    ($row:ident { $($field:ident $(as $domain:ident)?),* $(,)? }) => {
        const _: () = {
            use sqlx::error::BoxDynError;
            use sqlx::postgres::{PgTypeInfo, PgTypeKind, PgValueRef};
            use $crate::repository::fields::{self, Field, Fields};

            impl Fields for $row {
                const FIELDS: &[Field<Self>] = &[$(Field {
                    name: stringify!($field),
                    bind: |rows, arguments| {
                        let values = &mut rows.iter().map(|row| &row.$field);
                        fields::fields!(@bind values, arguments $(, $domain)?)
                    },
                    is_equal: |left, right| left.$field == right.$field,
                }),*];
            }

            impl sqlx::Type<sqlx::Postgres> for $row {
                fn type_info() -> PgTypeInfo {
                    PgTypeInfo::with_name("record")
                }

                fn compatible(type_info: &PgTypeInfo) -> bool {
                    matches!(type_info.kind(), PgTypeKind::Composite(_))
                }
            }

            impl sqlx::Decode<'_, sqlx::Postgres> for $row {
                fn decode(record: PgValueRef<'_>) -> core::result::Result<Self, BoxDynError> {
                    $(let mut $field = None;)*
                    fields::decode_columns(record, &mut |column, decoder| {
                        match column {
                            $(stringify!($field) => $field = Some(decoder.try_decode()?),)*
                            _ => _ = decoder.try_decode::<fields::Ignored>()?,
                        }
                        Ok(())
                    })?;
                    Ok(Self {
                        $($field: $field.ok_or(concat!("no column ", stringify!($field)))?),*
                    })
                }
            }
        };
    };
    (@bind $values:ident, $arguments:ident) => {
        fields::bind_values($values, $arguments)
    };
    (@bind $values:ident, $arguments:ident, $domain:ident) => {{
        struct Domain;
        impl $crate::repository::columns::ListDomain for Domain {
            const NAME: &str = stringify!($domain);
        }
        fields::bind_lists::<_, Domain>($values, $arguments)
    }};
}
pub(crate) use fields;

pub fn bind_values<'a, T>(
    values: &mut dyn Iterator<Item = &'a T>,
    arguments: &mut PgArguments,
) -> BindResult
where
    T: Encode<'a, Postgres> + Type<Postgres> + PgHasArrayType + 'a,
{
    arguments.add(values.bind_iter())
}

pub fn bind_lists<'a, T: Encode<'a, Postgres> + 'a, D: ListDomain>(
    lists: &mut dyn Iterator<Item = &'a T>,
    arguments: &mut PgArguments,
) -> BindResult {
    arguments.add(lists.map(|list| InDomain(list, PhantomData::<D>)).bind_iter())
}

/// Calls `decode` with the name of each column in turn.
pub fn decode_columns(
    record: PgValueRef<'_>,
    decode: &mut dyn FnMut(&str, &mut PgRecordDecoder) -> BindResult,
) -> BindResult {
    let row_type = record.type_info().into_owned();
    let PgTypeKind::Composite(columns) = row_type.kind() else {
        return Err(format!("expected a table's row, got {row_type}").into());
    };
    let mut decoder = PgRecordDecoder::new(record)?;
    columns.iter().try_for_each(|(name, _)| {
        decode(name, &mut decoder).map_err(|error| format!("{row_type}.{name}: {error}").into())
    })
}

/// A column of any type, whose value is not needed.
pub struct Ignored;

impl Type<Postgres> for Ignored {
    fn type_info() -> PgTypeInfo {
        PgTypeInfo::with_name("unknown")
    }

    fn compatible(_: &PgTypeInfo) -> bool {
        true
    }
}

impl Decode<'_, Postgres> for Ignored {
    fn decode(_: PgValueRef<'_>) -> Result<Self, BoxDynError> {
        Ok(Self)
    }
}
