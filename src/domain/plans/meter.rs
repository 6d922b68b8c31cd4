//! What a customer has used of a metered quota. Nothing resets it: a use that comes after its
//! period starts the next.

use uuid::Uuid;

use super::limit::Limit;
use super::period::{Calendar, CurrentPeriod, Period, StoredPeriod};
use crate::domain::customers::Customer;
use crate::domain::ids::CustomerId;
use crate::domain::unit_of_work::{All, Row};
use crate::domain::values::{Slug, Timestamp};
use crate::domain::{CommandResult, UnitOfWork};

/// The latest period of one length in which a customer had one quota.
#[derive(Clone, Debug, PartialEq)]
pub struct Meter {
    pub counter: Uuid,
    /// Stands for `period`.
    pub id: Uuid,
    pub period: Period,
    /// Counts the fresh starts, so that a use can say which period it belongs to.
    pub round: i64,
    /// `None` in a row from release 0.1.0, whose `max` and `soft` apply until `ends_at` if the
    /// plan's quota has another length.
    pub anchor: Option<Timestamp>,
    pub anchor_version: i64,
    pub ends_at: Timestamp,
    pub used: i64,
    /// The terms of the last use, which the database checks `used` against.
    pub max: Option<i64>,
    pub soft: bool,
}

impl Row for Meter {
    type Owner = Uuid;
    type Id = Uuid;

    fn key(&self) -> (Uuid, Uuid) {
        (self.counter, self.id)
    }
}

/// A meter as it stands for a use now.
pub struct MeterReading {
    pub meter: Meter,
    pub resets_at: Timestamp,
}

impl Meter {
    pub fn build_query(unit: &UnitOfWork, customer: CustomerId, name: &Slug) -> All<Self> {
        All::of(unit.derive_counter_id(customer, name))
    }

    pub fn get_stored_period(&self) -> StoredPeriod {
        let Self { anchor, anchor_version, ends_at, .. } = *self;
        StoredPeriod { anchor, anchor_version, ends_at }
    }

    pub fn is_running(&self, calendar: &Calendar, now: Timestamp) -> bool {
        calendar.get_current_period(self.period, Some(self.get_stored_period()), now).is_continued
    }

    /// `None` unless the limit is metered.
    pub fn load_reading(
        unit: &mut UnitOfWork,
        customer: &Customer,
        name: &Slug,
        limit: Option<Limit>,
        now: Timestamp,
    ) -> CommandResult<Option<MeterReading>> {
        let Some(Limit::Metered { period, .. }) = limit else { return Ok(None) };
        let (calendar, query) =
            (customer.get_calendar(), Self::build_query(unit, customer.id, name));
        let keeps_terms = |it: &&Self| {
            it.anchor.is_none()
                && it.anchor_version == calendar.anchor_version
                && it.period != period
                && now < it.ends_at
        };
        if let Some(meter) = unit.iter_rows(query.clone())?.find(keeps_terms) {
            return Ok(Some(MeterReading { meter: meter.clone(), resets_at: meter.ends_at }));
        }
        let meter = Self::resume_or_start(unit, query, &calendar, limit, None, now)?;
        Ok(meter.map(|meter| MeterReading {
            resets_at: calendar.get_reset_time(period, meter.get_stored_period()),
            meter,
        }))
    }

    /// The meter of the period that contains `now`; see [`Calendar::resume_or_start_period`].
    /// `None` unless the limit is metered.
    pub(super) fn resume_or_start(
        unit: &mut UnitOfWork,
        query: All<Self>,
        calendar: &Calendar,
        limit: Option<Limit>,
        anchor: Option<Timestamp>,
        now: Timestamp,
    ) -> CommandResult<Option<Self>> {
        let Some(Limit::Metered { max, period, soft }) = limit else { return Ok(None) };
        let counter = query.0;
        let last = unit.iter_rows(query)?.find(|it| it.period == period);
        let CurrentPeriod { anchor, ends_at, is_continued } =
            calendar.resume_or_start_period(period, last.map(Self::get_stored_period), anchor, now);
        let (round, used) = match last {
            Some(last) if is_continued => (last.round, last.used),
            last => (last.map_or(0, |last| last.round) + 1, 0),
        };
        Ok(Some(Self {
            counter,
            id: Uuid::from_u128(period as u128),
            period,
            round,
            anchor: Some(anchor),
            anchor_version: calendar.anchor_version,
            ends_at,
            used,
            max: max.map(|max| max.0),
            soft,
        }))
    }
}
