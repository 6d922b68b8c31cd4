//! Refunding a spend: its unpaid debt first, then the grants that paid, last first.

use serde::Serialize;
use utoipa::ToSchema;

use super::dependents::ensure_not_purchase;

use super::spend::Spend;
use super::wallet::get_wallet_id;
use super::{Allocation, Entry, WalletUpdate};
use crate::domain::command::ByCustomerAndId;
use crate::domain::ids::{EntryId, WalletId};
use crate::domain::notes::{Annotations, annotated_request};

use crate::domain::unit_of_work::Row;
use crate::domain::values::{Amount, Slug};
use crate::domain::{Command, CommandResult, UnitOfWork};

/// How much of one spend has been refunded.
#[derive(Clone, Debug, PartialEq)]
pub struct RefundedSpend {
    pub wallet: WalletId,
    pub spend: EntryId,
    pub amount: i64,
    pub refunded: i64,
    /// The part of `refunded` that cancelled debt: the length of a gap in the debt line.
    pub cancelled: i64,
    pub gap_end: i64,
}

impl Row for RefundedSpend {
    type Owner = WalletId;
    type Id = EntryId;

    fn key(&self) -> (WalletId, EntryId) {
        (self.wallet, self.spend)
    }
}

impl RefundedSpend {
    pub fn new(spend: &Entry) -> Self {
        Self {
            wallet: get_wallet_id(spend.id),
            spend: spend.id,
            amount: -spend.amount,
            refunded: 0,
            cancelled: 0,
            gap_end: spend.get_debt_range(0).end,
        }
    }
}

annotated_request! {
    #[schema(examples(json!({"amount": 10, "reason": "the render failed"})))]
    pub struct CreateRefund {
        /// By default, all that has not been refunded yet.
        pub amount: Option<Amount>,
    }
}

#[derive(Serialize, ToSchema)]
pub struct Refund {
    #[schema(value_type = Uuid)]
    pub id: EntryId,
    #[schema(value_type = Uuid)]
    pub spend: EntryId,
    pub asset: Slug,
    pub amount: i64,
    /// The part of the amount whose grant had expired or was voided, and so is gone.
    pub lapsed: i64,
    pub available: i64,
    pub allocations: Vec<Allocation>,
    #[serde(flatten)]
    pub annotations: Annotations,
}

impl Command for CreateRefund {
    type Path = ByCustomerAndId<EntryId>;
    type Response = Refund;

    fn prefetch(&self, path: &ByCustomerAndId<EntryId>, unit: &mut UnitOfWork) {
        Spend::prefetch(unit, unit.derive_customer_id(&path.customer), path.id);
    }

    fn execute(
        &self,
        path: &ByCustomerAndId<EntryId>,
        unit: &mut UnitOfWork,
    ) -> CommandResult<Refund> {
        let customer = unit.lock_customer(&path.customer)?;
        let spend = Spend::find(unit, customer, path.id)?;
        if let Some(cause) = spend.entry.cause {
            ensure_not_purchase(unit, customer.id, cause)?;
        }
        let mut update = WalletUpdate::open_by_id(unit, customer, spend.refunded.wallet)?;
        let id = update.wallet().next_entry_id();
        let note = customer.store_note(update.unit, "refund", id, self.annotations())?;
        let (entry, lapsed) = update.refund(spend, self.amount.map(|amount| amount.0), note)?;
        let wallet = update.save("wallet.refunded", id, entry.amount)?;
        Ok(Refund {
            id,
            spend: path.id,
            asset: wallet.asset,
            amount: entry.amount,
            lapsed,
            available: wallet.available,
            allocations: entry.allocations,
            annotations: self.annotations(),
        })
    }
}
