//! Checks and counts a member's spends, holds and refunds against their caps.

use super::WalletUpdate;
use crate::domain::customers::Member;
use crate::domain::ids::{MemberId, get_sequence};
use crate::domain::plans::Cap;
use crate::domain::plans::period::Calendar;
use crate::domain::wallets::Entry;
use crate::domain::{ApiError, CommandResult, detect_violation};

impl WalletUpdate<'_> {
    /// The most that the member's caps let them take from this wallet.
    pub(super) fn get_cap_remaining(&mut self, member: Option<MemberId>) -> CommandResult<i64> {
        let mut room = i64::MAX;
        self.for_each_cap(member, |cap, _| {
            room = room.min(cap.remaining());
            Ok(())
        })?;
        Ok(room)
    }

    pub(super) fn ensure_within_caps(
        &mut self,
        member: Option<MemberId>,
        amount: i64,
    ) -> CommandResult<()> {
        if amount <= self.get_cap_remaining(member)? {
            return Ok(());
        }
        let format_amount = self.unit.load_amount_formatter(&self.wallet.asset)?;
        self.for_each_cap(member, |cap, calendar| {
            if detect_violation(amount > cap.remaining()) {
                Err(cap.build_limit_error(calendar, amount, &format_amount))
            } else {
                Ok(())
            }
        })
    }

    /// Call this before the spend's entry is recorded. `is_forced` lets it pass the caps.
    pub(super) fn count_spend(
        &mut self,
        member: Option<MemberId>,
        amount: i64,
        is_forced: bool,
    ) -> CommandResult<()> {
        self.for_each_cap(member, |cap, _| {
            cap.spent = cap.spent.saturating_add(amount);
            if is_forced {
                cap.accepted_use = cap.accepted_use.max(cap.get_use());
            }
            Ok(())
        })
    }

    pub(super) fn count_held(
        &mut self,
        member: Option<MemberId>,
        change: i64,
    ) -> CommandResult<()> {
        self.for_each_cap(member, |cap, _| {
            cap.held += change;
            Ok(())
        })
    }

    /// A refund frees capacity only in the period that counted its spend.
    pub(super) fn count_refund(&mut self, spend: &Entry, amount: i64) -> CommandResult<()> {
        let sequence = get_sequence(spend.id);
        self.for_each_cap(spend.member, |cap, _| {
            cap.spent -= if sequence > cap.counted_after { amount } else { 0 };
            Ok(())
        })
    }

    /// Visits the member's caps on this wallet as they stand now, and saves them.
    fn for_each_cap(
        &mut self,
        member: Option<MemberId>,
        mut visit: impl FnMut(&mut Cap, &Calendar) -> Result<(), ApiError>,
    ) -> CommandResult<()> {
        let Some(id) = member else { return Ok(()) };
        let member = self.unit.get::<Member>(self.customer.id, id)?;
        let Some(mut member) = member.filter(|it| !it.caps.is_empty()) else { return Ok(()) };
        let calendar = self.unit.get_customer(self.customer.id)?.get_calendar();
        member.apply_new_anchor(&calendar, self.customer.now);
        for cap in member.caps.iter_mut().filter(|cap| cap.asset == self.wallet.asset) {
            cap.advance_period(&calendar, self.customer.now, self.wallet.sequence);
            visit(cap, &calendar)?;
        }
        self.unit.put(member);
        Ok(())
    }
}
