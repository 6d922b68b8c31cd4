//! Period boundaries. Each is computed from the anchor, so a short month or a daylight saving
//! transition shifts no other.

use jiff::civil::{DateTime, date};
use jiff::tz::{AmbiguousOffset, TimeZone};
use jiff::{SignedDuration, Span};

use crate::domain::values::{Timestamp, string_enum};

const UNIX_EPOCH: DateTime = date(1970, 1, 1).at(0, 0, 0, 0);

string_enum! {
    /// Counted from an anchor. Days and longer periods follow the customer's time zone, and a
    /// short month ends on its last day.
    Period { Minute, Hour, Day, Week, Month, Year }
}

impl Period {
    fn get_mean_seconds(self) -> i64 {
        match self {
            Self::Minute => 60,
            Self::Hour => 3600,
            Self::Day => 86_400,
            Self::Week => 7 * 86_400,
            Self::Month => 2_629_746,
            Self::Year => 31_556_952,
        }
    }
}

/// One period: from `start`, until just before `end`.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// How many periods lie between the anchor and `start`.
    pub index: i64,
    pub start: Timestamp,
    pub end: Timestamp,
}

/// The latest period that an allowance, a meter or a cap has stored.
#[derive(Clone, Copy)]
pub struct StoredPeriod {
    /// `None` is the customer's anchor.
    pub anchor: Option<Timestamp>,
    pub anchor_version: i64,
    pub ends_at: Timestamp,
}

pub struct CurrentPeriod {
    pub anchor: Timestamp,
    pub ends_at: Timestamp,
    /// This is still the stored period, so its usage counts.
    pub is_continued: bool,
}

/// What a customer's periods are computed from.
#[derive(Clone)]
pub struct Calendar {
    pub anchor: Timestamp,
    /// Incremented by each new anchor, which ends the periods stored under an earlier version.
    pub anchor_version: i64,
    pub zone: TimeZone,
    pub has_changed_zone: bool,
}

impl Calendar {
    pub fn with_anchor(&self, anchor: Option<Timestamp>) -> Self {
        Self { anchor: anchor.unwrap_or(self.anchor), ..self.clone() }
    }

    pub fn get_window(&self, period: Period, at: Timestamp) -> Window {
        let elapsed = at.micros() - self.anchor.micros();
        let mut index = elapsed.div_euclid(period.get_mean_seconds() * 1_000_000);
        loop {
            let [start, end] = [index, index + 1].map(|index| self.get_boundary(period, index));
            if start > at {
                index -= 1;
            } else if end <= at && end < Timestamp::MAX {
                index += 1;
            } else {
                return Window { index, start, end };
            }
        }
    }

    /// The period that contains `now`, which continues or follows `stored`.
    pub fn get_current_period(
        &self,
        period: Period,
        stored: Option<StoredPeriod>,
        now: Timestamp,
    ) -> CurrentPeriod {
        let Some(stored) = stored.filter(|it| it.anchor_version == self.anchor_version) else {
            let ends_at = self.get_window(period, now).end;
            // A new anchor with the same boundary, such as the date of a renewal, ends nothing.
            let is_continued = stored.is_some_and(|stored| stored.ends_at == ends_at);
            return CurrentPeriod { anchor: self.anchor, ends_at, is_continued };
        };
        let anchor = stored.anchor.unwrap_or(self.anchor);
        if now < stored.ends_at {
            return CurrentPeriod { anchor, ends_at: stored.ends_at, is_continued: true };
        }
        let window = self.with_anchor(stored.anchor).get_window(period, now);
        let is_continued = self.is_continuation(window, stored.ends_at);
        CurrentPeriod { anchor, ends_at: window.end, is_continued }
    }

    /// Like [`Self::get_current_period`], but unless `stored` continues, the period is counted
    /// from `anchor`.
    pub fn resume_or_start_period(
        &self,
        period: Period,
        stored: Option<StoredPeriod>,
        anchor: Option<Timestamp>,
        now: Timestamp,
    ) -> CurrentPeriod {
        let current = self.get_current_period(period, stored, now);
        if current.is_continued || anchor.is_none() {
            return current;
        }
        // On a boundary of the customer's anchor, that anchor keeps a day such as the 31st.
        let anchor = anchor.filter(|at| self.get_window(period, *at).start != *at);
        self.with_anchor(anchor).get_current_period(period, None, now)
    }

    /// When the usage of `stored`, which is running, is reset.
    pub fn get_reset_time(&self, period: Period, stored: StoredPeriod) -> Timestamp {
        let next = self.get_current_period(period, Some(stored), stored.ends_at);
        if next.is_continued { next.ends_at } else { stored.ends_at }
    }

    /// Whether `window` is the remainder of the stored period that ended at `ended_at`.
    ///
    /// A change of time zone shifts the boundaries slightly, and the nearest one ends the period.
    /// Otherwise an overlap is a period that release 0.1.0 extended to a new anchor's boundary.
    fn is_continuation(&self, window: Window, ended_at: Timestamp) -> bool {
        let (start, end) = (window.start.micros(), window.end.micros());
        ended_at.micros() > if self.has_changed_zone { start.midpoint(end) } else { start }
    }

    fn get_boundary(&self, period: Period, index: i64) -> Timestamp {
        let span = match period {
            _ if index == 0 => return self.anchor,
            Period::Minute | Period::Hour => {
                return self.anchor.plus_seconds(period.get_mean_seconds() * index);
            }
            Period::Day => Span::new().try_days(index),
            Period::Week => Span::new().try_weeks(index),
            Period::Month => Span::new().try_months(index),
            Period::Year => Span::new().try_years(index),
        };
        // This overflows only after the year 9999.
        let local = span.and_then(|span| self.get_local_anchor().checked_add(span));
        local.map_or(Timestamp::MAX, |local| self.resolve_local_time(local))
    }

    // These two apply the offset themselves, because `jiff::Timestamp` ends a day before
    // `Timestamp::MAX`.
    fn get_local_anchor(&self) -> DateTime {
        let micros = self.anchor.micros();
        let instant = jiff::Timestamp::from_microsecond(micros).unwrap_or(jiff::Timestamp::MAX);
        let offset = self.zone.to_offset(instant).seconds();
        let elapsed =
            SignedDuration::from_micros(micros) + SignedDuration::from_secs(offset.into());
        UNIX_EPOCH.saturating_add(elapsed)
    }

    /// A skipped local time moves forward by the gap, and a repeated one is its first occurrence.
    fn resolve_local_time(&self, local: DateTime) -> Timestamp {
        let (AmbiguousOffset::Unambiguous { offset }
        | AmbiguousOffset::Gap { before: offset, .. }
        | AmbiguousOffset::Fold { before: offset, .. }) =
            self.zone.to_ambiguous_timestamp(local).offset();
        let micros = local.duration_since(UNIX_EPOCH).as_micros() as i64;
        Timestamp::from_micros(micros - i64::from(offset.seconds()) * 1_000_000)
    }
}

#[cfg(test)]
mod tests;
