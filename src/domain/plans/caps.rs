//! What one member may spend and hold of a shared wallet. Caps are kept in the member's row,
//! which a spend that names a member reads anyway.

use super::LIMIT_REACHED;
use super::limit::compute_remaining;
use super::period::{Calendar, Period, StoredPeriod};
use crate::domain::ApiError;
use crate::domain::customers::Member;
use crate::domain::values::{Slug, Timestamp};

#[derive(Clone, Debug, PartialEq, sqlx::Type)]
#[sqlx(type_name = "member_cap")]
pub struct Cap {
    pub asset: Slug,
    pub period: Period,
    pub max: i64,
    pub ends_at: Timestamp,
    /// The member's spends after the wallet's entry `counted_after`, less their refunds.
    pub spent: i64,
    pub counted_after: i64,
    /// The member's open holds, whenever they were placed.
    pub held: i64,
    /// `spent + held` when the cap was set, reset, or passed with `shortfall: debt`. The database
    /// rejects a sum above both this and `max`.
    pub accepted_use: i64,
}

impl Member {
    /// Ends the caps' periods if the customer's anchor has changed since they were stored.
    pub fn apply_new_anchor(&mut self, calendar: &Calendar, now: Timestamp) {
        let anchor_version = std::mem::replace(&mut self.anchor_version, calendar.anchor_version);
        for cap in self.caps.iter_mut().filter(|_| anchor_version != calendar.anchor_version) {
            let stored = StoredPeriod { anchor_version, ..cap.get_stored_period(calendar) };
            if !calendar.get_current_period(cap.period, Some(stored), now).is_continued {
                // `Cap::advance_period` resets the count, for which it needs the wallet's sequence.
                cap.ends_at = Timestamp::default();
            }
        }
    }
}

impl Cap {
    fn get_stored_period(&self, calendar: &Calendar) -> StoredPeriod {
        StoredPeriod {
            anchor: None,
            anchor_version: calendar.anchor_version,
            ends_at: self.ends_at,
        }
    }

    /// Starts the next period if this one is over. `sequence` is the wallet's.
    pub fn advance_period(&mut self, calendar: &Calendar, now: Timestamp, sequence: i64) {
        let stored = Some(self.get_stored_period(calendar));
        let current = calendar.get_current_period(self.period, stored, now);
        if !current.is_continued {
            (self.spent, self.counted_after, self.accepted_use) = (0, sequence, self.held);
        }
        self.ends_at = current.ends_at;
    }

    pub fn get_reset_time(&self, calendar: &Calendar) -> Timestamp {
        calendar.get_reset_time(self.period, self.get_stored_period(calendar))
    }

    pub fn get_use(&self) -> i64 {
        self.spent.saturating_add(self.held)
    }

    pub fn remaining(&self) -> i64 {
        compute_remaining(self.max, self.get_use())
    }

    pub fn build_limit_error(
        &self,
        calendar: &Calendar,
        required: i64,
        format_amount: impl Fn(i64) -> String,
    ) -> ApiError {
        let (Self { asset, period, max, .. }, left) = (self, self.remaining());
        let [max_text, left_text] = [*max, left].map(format_amount);
        LIMIT_REACHED
            .with_detail(format!(
                "the member's cap of {max_text} per {period} has {left_text} left"
            ))
            .with("asset", asset)
            .with("max", max)
            .with("used", self.get_use())
            .with("remaining", left)
            .with("required", required)
            .with("resets_at", self.get_reset_time(calendar))
    }
}
