//! The request values that select a calendar's time zone.

use std::fmt;
use std::str::FromStr;

use jiff::tz::{Offset, TimeZoneDatabase};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use time::format_description::well_known::Rfc3339;
use time::{OffsetDateTime, UtcOffset};

use crate::domain::values::Timestamp;

/// The time that periods are counted from, with the UTC offset that it was written in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Anchor {
    pub at: Timestamp,
    offset: UtcOffset,
}

impl Anchor {
    pub fn to_fixed_zone(self) -> jiff::tz::TimeZone {
        // Both libraries accept the same range of offsets.
        Offset::from_seconds(self.offset.whole_seconds()).unwrap_or(Offset::UTC).to_time_zone()
    }
}

impl From<Timestamp> for Anchor {
    fn from(at: Timestamp) -> Self {
        Self { at, offset: UtcOffset::UTC }
    }
}

impl FromStr for Anchor {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let offset = OffsetDateTime::parse(text, &Rfc3339).map_or(UtcOffset::UTC, |it| it.offset());
        Ok(Self { at: text.parse()?, offset })
    }
}

impl fmt::Display for Anchor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let local = self.at.utc().checked_to_offset(self.offset).ok_or(fmt::Error)?;
        f.write_str(&local.format(&Rfc3339).map_err(|_| fmt::Error)?)
    }
}

impl Serialize for Anchor {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Anchor {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map_err(D::Error::custom)
    }
}

/// An IANA time zone from the bundled database, so that every host computes the same boundaries.
#[derive(Clone, Debug, PartialEq)]
pub struct TimeZone(pub jiff::tz::TimeZone);

impl FromStr for TimeZone {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let zone = TimeZoneDatabase::bundled().get(name).ok();
        let zone = zone.filter(|zone| zone.iana_name().is_some());
        zone.map(Self).ok_or("must be an IANA time zone name, like Asia/Kolkata")
    }
}

impl Serialize for TimeZone {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        self.0.iana_name().serialize(output)
    }
}

impl<'de> Deserialize<'de> for TimeZone {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map_err(D::Error::custom)
    }
}
