//! Debt, and which grant repaid which spend.
//!
//! All the debt that a wallet ever books lies end to end on one line, and each entry remembers its
//! range. Repayments move a pointer along the line, oldest debt first, so repaying a million spends
//! writes one row. Debt that is cancelled leaves a gap for the pointer to skip.

use std::ops::Range;

use uuid::Uuid;

use super::refund::RefundedSpend;
use super::{Allocation, Entry, Wallet, wallet::get_wallet_id};
use crate::domain::ids::{GrantId, WalletId};
use crate::domain::unit_of_work::{Indexed, Key, Row, build_key};
use crate::domain::values::Timestamp;
use crate::domain::{CommandResult, UnitOfWork};

/// One grant's payment of the debt between two points of the line.
#[derive(Clone, Debug, PartialEq)]
pub struct Repayment {
    pub wallet: WalletId,
    pub id: Uuid,
    pub paid_by: GrantId,
    pub amount: i64,
    pub line_start: i64,
    pub line_end: i64,
    pub created_at: Timestamp,
}

impl Row for Repayment {
    type Owner = WalletId;
    type Id = Uuid;

    fn key(&self) -> (WalletId, Uuid) {
        (self.wallet, self.id)
    }
}

/// The repayments that overlap a range of the line.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RepaymentsInRange {
    pub wallet: WalletId,
    pub line_start: i64,
    pub line_end: i64,
}

impl Indexed for RepaymentsInRange {
    type Row = Repayment;
    type Rank = i64;

    fn get_partition(&self) -> Key {
        build_key(self.wallet, Uuid::nil())
    }

    fn get_row_partition(repayment: &Repayment) -> Option<Key> {
        Some(build_key(repayment.wallet, Uuid::nil()))
    }

    fn get_rank(repayment: &Repayment) -> Self::Rank {
        repayment.line_end
    }
}

/// The gaps that end beyond a point of the line.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct GapsAfter {
    pub wallet: WalletId,
    pub point: i64,
}

impl Indexed for GapsAfter {
    type Row = RefundedSpend;
    type Rank = i64;

    fn get_partition(&self) -> Key {
        build_key(self.wallet, Uuid::nil())
    }

    fn get_row_partition(refunded: &RefundedSpend) -> Option<Key> {
        (refunded.cancelled > 0).then_some(build_key(refunded.wallet, Uuid::nil()))
    }

    fn get_rank(refunded: &RefundedSpend) -> Self::Rank {
        refunded.gap_end
    }
}

impl Entry {
    /// The range of the line that this entry booked, less what was `cancelled` from its end.
    pub fn get_debt_range(&self, cancelled: i64) -> Range<i64> {
        let start = self.debt_start.unwrap_or(0);
        start..start + self.debt.unwrap_or(0) - cancelled
    }

    /// The grants that paid for this entry: at once, then by repaying its debt.
    pub fn list_paying_grants(
        &self,
        unit: &mut UnitOfWork,
        cancelled: i64,
    ) -> CommandResult<Vec<Allocation>> {
        let mut payers = self.allocations.clone();
        let (booked, owed) = (self.get_debt_range(0), self.get_debt_range(cancelled));
        if !owed.is_empty() {
            let (wallet, line_start, line_end) = (get_wallet_id(self.id), booked.start, booked.end);
            let query = RepaymentsInRange { wallet, line_start, line_end };
            let repayments = unit.scan_rows(query, Some(line_start + 1))?;
            let repayments = repayments.take_while(|repayment| repayment.line_start < line_end);
            let shares = repayments.map(|repayment| Allocation {
                grant: repayment.paid_by,
                amount: repayment.line_end.min(owed.end) - repayment.line_start.max(owed.start),
            });
            payers.extend(shares.filter(|share| share.amount > 0));
        }
        Ok(payers)
    }
}

impl Wallet {
    pub fn compute_unpaid(&self, range: Range<i64>) -> i64 {
        (range.end - range.start.max(self.debt_cleared)).max(0)
    }
}

#[cfg(test)]
mod tests;
