//! The credit that a payment gave, and how it is taken back and restored.
//!
//! The grant is never voided, so credit that returns to it later, from a hold or a refunded spend,
//! repays the debt that taking it back left.

use std::ops::RangeInclusive;

use super::{Order, Payment, Provider};
use crate::domain::customers::LockedCustomer;
use crate::domain::ids::{CustomerId, EntryId, GrantId, PaymentId, WalletId};
use crate::domain::unit_of_work::{Key, RowQuery, TenantOwned, owned_by};
use crate::domain::values::{Price, Timestamp};
use crate::domain::wallets::grant::{Category, GrantStatus};
use crate::domain::wallets::refund::RefundedSpend;
use crate::domain::wallets::spend::Spend;
use crate::domain::wallets::{Entry, EntryKind, Grant, WalletUpdate};
use crate::domain::{ApiError, CommandResult, UnitOfWork};

#[derive(Clone, Debug, PartialEq, sqlx::Type)]
#[sqlx(type_name = "credit")]
pub struct Credit {
    pub grant: GrantId,
    /// How much of the grant is no longer paid for.
    pub taken_back: i64,
    /// The part of that which left the balance. The rest had lapsed already.
    pub charged: i64,
    /// The entries that make up `charged`, oldest first.
    pub clawbacks: Vec<EntryId>,
    /// The grant's amount.
    pub amount: i64,
}

impl Credit {
    pub(super) fn issue(
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        payment: &Payment,
        order: &Order,
        provider: Provider,
        price: &Price,
    ) -> CommandResult<Self> {
        let mut update = WalletUpdate::open(unit, customer, &order.asset)?;
        let grant = Grant {
            category: Category::Paid,
            expires_at: order.credit_expires_in.map(|seconds| customer.now.plus_seconds(seconds)),
            price_shift: provider.get_price_shift(&price.currency),
            note: order.note,
            payment: Some(payment.id),
            credit_number: Some(payment.credit_number),
            ..update.new_grant(order.amount).with_price(Some(price))
        };
        let id = grant.id;
        update.issue_grant(grant)?;
        update.save("wallet.granted", id, order.amount)?;
        Ok(Self {
            grant: id,
            taken_back: 0,
            charged: 0,
            clawbacks: Vec::new(),
            amount: order.amount,
        })
    }

    /// Corrects the grant's price, which the provider may report after the order was fulfilled.
    pub(super) fn update_price(
        &self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        provider: Provider,
        price: &Price,
    ) -> CommandResult<()> {
        // The stored row, not `Grant::find`: `remaining` must stay as it is.
        let grant = unit.get::<Grant>(customer.id, self.grant)?;
        let grant = grant.ok_or_else(|| ApiError::not_found("grant"))?;
        let price_shift = provider.get_price_shift(&price.currency);
        unit.put(Grant { price_shift, ..grant.with_price(Some(price)) });
        Ok(())
    }

    /// Takes or restores credit until `unpaid` of the grant is taken back in all.
    pub(super) fn set_unpaid_amount(
        &mut self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        payment: PaymentId,
        unpaid: i64,
    ) -> CommandResult<()> {
        let before = std::mem::replace(&mut self.taken_back, unpaid);
        if unpaid == before {
            return Ok(());
        }
        let grant = Grant::find(unit, customer.id, self.grant)?;
        let due = self.compute_clawback(unit, customer, &grant)?;
        if unpaid > before && due > self.charged {
            let mut update = WalletUpdate::open_by_id(unit, customer, grant.wallet)?;
            let entry = update.claw_back(&grant, due - self.charged, payment)?;
            update.save("wallet.clawed_back", entry.id, -entry.amount)?;
            self.clawbacks.push(entry.id);
            self.charged = due;
        }
        if unpaid < before { self.restore_to(unit, customer, due) } else { Ok(()) }
    }

    /// Refunds the clawback for credit returned to `grant` after it expired or was voided.
    pub fn refund_expired_clawback(
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        grant: GrantId,
    ) -> CommandResult<()> {
        for mut payment in unit.find_rows(PaymentsByChargedGrant { grant })? {
            let grant = Grant::find(unit, customer.id, grant)?;
            if let Some(credit) = &mut payment.credit {
                let due = credit.compute_clawback(unit, customer, &grant)?;
                credit.restore_to(unit, customer, due)?;
            }
            unit.put(payment);
        }
        Ok(())
    }

    fn compute_clawback(
        &self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        grant: &Grant,
    ) -> CommandResult<i64> {
        Ok((self.taken_back - sum_expired(unit, customer, grant)?).max(0))
    }

    fn restore_to(
        &mut self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        due: i64,
    ) -> CommandResult<()> {
        while due < self.charged {
            self.restore(unit, customer, self.charged - due)?;
        }
        Ok(())
    }

    /// Undoes up to `amount` of the last clawback, just as a spend is refunded.
    fn restore(
        &mut self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        amount: i64,
    ) -> CommandResult<()> {
        let missing = || ApiError::not_found("clawback");
        let id = *self.clawbacks.last().ok_or_else(missing)?;
        Spend::prefetch(unit, customer.id, id);
        let entry = unit.get::<Entry>(customer.id, id)?.ok_or_else(missing)?;
        let nothing = RefundedSpend::new(&entry);
        let refunded = unit.get(nothing.wallet, id)?.unwrap_or(nothing);
        let left = refunded.amount - refunded.refunded;
        if amount >= left {
            self.clawbacks.pop();
        }

        let mut update = WalletUpdate::open_by_id(unit, customer, refunded.wallet)?;
        let entry = update.refund_clawback(Spend { entry, refunded }, amount.min(left))?;
        self.charged -= entry.amount;
        update.save("wallet.restored", entry.id, entry.amount).map(drop)
    }
}

/// How much of a grant has expired or was voided.
fn sum_expired(
    unit: &mut UnitOfWork,
    customer: LockedCustomer,
    grant: &Grant,
) -> CommandResult<i64> {
    let since = match grant.expires_at {
        _ if grant.status == GrantStatus::Voided => grant.created_at,
        Some(expires_at) if expires_at <= customer.now => expires_at,
        _ => return Ok(0),
    };
    let query =
        ExpiryEntries { customer: customer.id, wallet: grant.wallet, grant: grant.id, since };
    let parts = unit.find_rows(query)?.into_iter().flat_map(|entry| entry.allocations);
    Ok(parts.filter(|part| part.grant == grant.id).map(|part| part.amount).sum())
}

/// The payment that gave a grant, if it has charged for any of it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PaymentsByChargedGrant {
    pub grant: GrantId,
}

impl RowQuery for PaymentsByChargedGrant {
    type Row = Payment;

    fn keys(&self) -> RangeInclusive<Key> {
        owned_by(TenantOwned)
    }

    fn accepts(&self, payment: &Payment) -> bool {
        payment.credit.as_ref().is_some_and(|it| it.grant == self.grant && it.charged > 0)
    }
}

/// The entries in which some of a grant lapsed, none of which is dated before `since`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ExpiryEntries {
    pub customer: CustomerId,
    pub wallet: WalletId,
    pub grant: GrantId,
    pub since: Timestamp,
}

impl RowQuery for ExpiryEntries {
    type Row = Entry;

    fn keys(&self) -> RangeInclusive<Key> {
        owned_by(self.customer)
    }

    fn accepts(&self, entry: &Entry) -> bool {
        matches!(entry.kind, EntryKind::Expiry | EntryKind::Void)
            && entry.allocations.iter().any(|part| part.grant == self.grant)
    }
}
