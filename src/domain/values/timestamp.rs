use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;
use utoipa::openapi::{KnownFormat, ObjectBuilder, RefOr, Schema, SchemaFormat, Type};

/// A moment from 1970 to 9999, to the microsecond, as PostgreSQL keeps it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Timestamp(i64);

impl Timestamp {
    pub const MAX: Self = Self(253_402_300_799_999_999);

    pub fn from_micros(since_1970: i64) -> Self {
        Self(since_1970.clamp(0, Self::MAX.0))
    }

    pub fn micros(self) -> i64 {
        self.0
    }

    pub fn seconds(self) -> u64 {
        self.0 as u64 / 1_000_000
    }

    pub fn plus_seconds(self, seconds: i64) -> Self {
        Self::from_micros(self.0.saturating_add(seconds.saturating_mul(1_000_000)))
    }

    /// Whole days since 1970, in UTC.
    pub fn day(self) -> i64 {
        self.0 / 86_400_000_000
    }

    pub fn utc(self) -> OffsetDateTime {
        OffsetDateTime::UNIX_EPOCH + time::Duration::microseconds(self.0)
    }
}

impl FromStr for Timestamp {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let moment = OffsetDateTime::parse(text, &Rfc3339)
            .map_err(|_| "must be an RFC 3339 time with an offset, like 2031-03-01T00:00:00Z")?;
        let micros = (moment.unix_timestamp_nanos() / 1000) as i64;
        let is_valid = (0..=Self::MAX.0).contains(&micros);
        is_valid.then_some(Self(micros)).ok_or("must be in the years 1970 to 9999")
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.utc().format(&Rfc3339).map_err(|_| fmt::Error)?)
    }
}

impl Serialize for Timestamp {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Timestamp {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
    }
}

impl utoipa::ToSchema for Timestamp {}
impl utoipa::PartialSchema for Timestamp {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(Type::String)
            .format(Some(SchemaFormat::KnownFormat(KnownFormat::DateTime)))
            .description(Some("An RFC 3339 time with an offset, kept to the microsecond."))
            .examples(["2031-03-01T00:00:00Z"])
            .into()
    }
}
