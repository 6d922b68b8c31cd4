//! The calls from wallets into the features that are built on them.
//!
//! A purchase owns its hold and its spend, and a payment's clawback shrinks when its credit
//! expires. No other file of `wallets` imports `purchases` or `payments`.

use uuid::Uuid;

use crate::domain::customers::LockedCustomer;
use crate::domain::ids::{CustomerId, GrantId, HoldId, PurchaseId};
use crate::domain::payments::credit::{Credit, PaymentsByChargedGrant};
use crate::domain::purchases::{Purchase, build_part_of_purchase_error};
use crate::domain::{CommandResult, UnitOfWork};

/// Requests the row that [`ensure_not_purchase`] reads for `hold`.
pub fn prefetch_purchase(unit: &mut UnitOfWork, customer: CustomerId, hold: HoldId) {
    Purchase::prefetch(unit, customer, PurchaseId(hold.0));
}

/// Fails if `id`, a hold's id or a spend's cause, is that of a purchase.
pub fn ensure_not_purchase(
    unit: &mut UnitOfWork,
    customer: CustomerId,
    id: Uuid,
) -> CommandResult<()> {
    match unit.get::<Purchase>(customer, PurchaseId(id))? {
        Some(purchase) => Err(build_part_of_purchase_error(purchase.id).into()),
        None => Ok(()),
    }
}

/// Requests the rows that [`refund_expired_clawbacks`] reads. Returns whether the request is new.
pub fn prefetch_clawback(unit: &mut UnitOfWork, grant: GrantId) -> bool {
    unit.request_once(PaymentsByChargedGrant { grant })
}

/// Refunds the clawbacks for credit that returned to `grants` after they expired or were voided.
pub fn refund_expired_clawbacks(
    unit: &mut UnitOfWork,
    customer: LockedCustomer,
    grants: Vec<GrantId>,
) -> CommandResult<()> {
    // Every grant is tried before any error is returned, so that their rows load together.
    let refund =
        |grant| unit.run_atomically(|unit| Credit::refund_expired_clawback(unit, customer, grant));
    let results: Vec<_> = grants.into_iter().map(refund).collect();
    results.into_iter().collect()
}
