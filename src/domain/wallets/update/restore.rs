//! Restores credit to the grants that it came from, after a hold or a refund.

use uuid::Uuid;

use super::WalletUpdate;
use crate::domain::customers::LockedCustomer;
use crate::domain::wallets::dependents::prefetch_clawback;
use crate::domain::wallets::entry::{EntryLinks, sum_allocations};
use crate::domain::wallets::grant::{Category, GrantStatus};
use crate::domain::wallets::{Allocation, EntryKind, Grant};

use crate::domain::unit_of_work::One;
use crate::domain::{CommandResult, UnitOfWork};

const READ_AHEAD_FACTOR: usize = 16;

/// Skips the last `offset` of credit in `payers` and takes `amount` before it, last first. Also
/// returns the index of the earliest payer that it reached.
fn slice_from_end(
    payers: &[Allocation],
    mut offset: i64,
    mut amount: i64,
) -> (Vec<Allocation>, usize) {
    let (mut parts, mut index) = (Vec::new(), payers.len());
    while amount > 0 && index > 0 {
        index -= 1;
        let skipped = offset.min(payers[index].amount);
        let part = amount.min(payers[index].amount - skipped);
        (offset, amount) = (offset - skipped, amount - part);
        parts.extend((part > 0).then_some(Allocation { amount: part, ..payers[index] }));
    }
    (parts, index)
}

/// Requests the rows that returning `allocations` will read. Returns whether any request is new.
pub fn prefetch_return<'a>(
    unit: &mut UnitOfWork,
    customer: LockedCustomer,
    allocations: impl IntoIterator<Item = &'a Allocation>,
) -> bool {
    let needs_payment = |grant: &Grant| {
        grant.category == Category::Paid
            && (grant.status == GrantStatus::Voided || grant.has_expired(customer.now))
    };
    let mut has_new_request = false;
    for &Allocation { grant, .. } in allocations {
        has_new_request |= match unit.peek_row::<Grant>(customer.id, grant).map(needs_payment) {
            None => unit.request_once(One::<Grant>::new(customer.id, grant)),
            Some(true) => prefetch_clawback(unit, grant),
            Some(false) => false,
        };
    }
    has_new_request
}

impl WalletUpdate<'_> {
    /// The allocations that a refund of `amount` returns to `payers`, last first, after the
    /// `returned` of earlier refunds. Requests the rows that restoring them reads.
    pub(super) fn allocate_refund(
        &mut self,
        payers: &[Allocation],
        returned: i64,
        amount: i64,
    ) -> Vec<Allocation> {
        let (allocations, start) = slice_from_end(payers, returned, amount);
        let current_grant = self.wallet.current_grant;
        let others = allocations.iter().filter(|it| Some(it.grant) != current_grant);
        if prefetch_return(self.unit, self.customer, others) {
            // A later refund of this spend learns its grants only once this one has succeeded.
            // Reading ahead in proportion to those so far keeps a batch of them to a few passes.
            let count = READ_AHEAD_FACTOR * (payers.len() - start - allocations.len());
            prefetch_return(self.unit, self.customer, &payers[start.saturating_sub(count)..start]);
        }
        allocations
    }

    /// Puts credit that the balance already counts back in its grants. What belongs to a grant
    /// that has ended lapses; returns how much that is.
    pub(super) fn restore_allocations(
        &mut self,
        allocations: &[Allocation],
        cause: Uuid,
    ) -> CommandResult<i64> {
        let current_grant = self.wallet.current_grant;
        let (to_current, to_others): (Vec<Allocation>, Vec<_>) =
            allocations.iter().partition(|it| Some(it.grant) == current_grant);
        self.wallet.add_to_current_grant(sum_allocations(&to_current));
        prefetch_return(self.unit, self.customer, &to_others);
        let (mut expired, mut voided) = (Vec::new(), Vec::new());
        for allocation in to_others {
            let grant = self.get_grant(allocation.grant)?;
            if grant.status == GrantStatus::Voided {
                voided.push(allocation);
            } else if grant.has_expired(self.customer.now) {
                expired.push(allocation);
            } else {
                let refilled = grant.with_remaining(grant.remaining + allocation.amount);
                self.save_grant(Some(&grant), refilled)?;
                continue;
            }
            self.expired_paid_grants.extend((grant.category == Category::Paid).then_some(grant.id));
        }
        let lapsed = sum_allocations(&expired) + sum_allocations(&voided);
        for (kind, parts) in [(EntryKind::Expiry, expired), (EntryKind::Void, voided)] {
            if !parts.is_empty() {
                self.record_entry(kind, parts.into(), EntryLinks::caused_by(cause));
            }
        }
        Ok(lapsed)
    }
}
