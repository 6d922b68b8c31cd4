//! Spending. A spend is its entry: it has no row of its own until it is refunded.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::entry::EntryLinks;
use super::refund::RefundedSpend;
use super::wallet::get_wallet_id;
use super::{Allocation, Entry, EntryKind, Wallet, WalletUpdate};
use crate::domain::assets::credits;
use crate::domain::command::{ByCustomer, ByCustomerAndId, Empty};
use crate::domain::customers::LockedCustomer;
use crate::domain::ids::{CustomerId, EntryId};
use crate::domain::notes::{Annotations, annotated_request};
use crate::domain::unit_of_work::One;
use crate::domain::values::{Amount, Name, Slug, Timestamp, string_enum};
use crate::domain::{ApiError, Command, CommandResult, UnitOfWork};

string_enum! {
    /// What to do when the credit and the overdraft together fall short: `refuse`, take what
    /// there is (`partial`), or book it all, for work already delivered (`debt`).
    #[derive(Default)]
    Shortfall { #[default] Refuse, Partial, Debt }
}

annotated_request! {
    #[schema(examples(json!({"amount": 30})))]
    pub struct CreateSpend {
        pub amount: Amount,
        /// `credits` by default.
        #[serde(default = "credits")]
        pub asset: Slug,
        #[serde(default)]
        pub shortfall: Shortfall,
        /// Which of the people who share this wallet is spending.
        pub member: Option<Name>,
    }
}

#[derive(Serialize, ToSchema)]
pub struct Spent {
    #[schema(value_type = Uuid)]
    pub id: EntryId,
    pub asset: Slug,
    /// What was spent: less than was asked only with `shortfall: partial`.
    pub amount: i64,
    /// The part of the amount that was booked as debt.
    pub debt: i64,
    /// What the wallet has left.
    pub available: i64,
    pub allocations: Vec<Allocation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub member: Option<Name>,
    #[serde(flatten)]
    pub annotations: Annotations,
}

impl Spent {
    pub fn new(
        entry: Entry,
        wallet: Wallet,
        member: Option<Name>,
        annotations: Annotations,
    ) -> Self {
        Self {
            id: entry.id,
            asset: wallet.asset,
            amount: -entry.amount,
            debt: entry.debt.unwrap_or(0),
            available: wallet.available,
            allocations: entry.allocations,
            member,
            annotations,
        }
    }
}

impl Command for CreateSpend {
    type Path = ByCustomer;
    type Response = Spent;

    fn prefetch(&self, path: &ByCustomer, unit: &mut UnitOfWork) {
        unit.prefetch_reference(unit.derive_customer_id(&path.customer), self.reference.as_ref());
        unit.prefetch_member(&path.customer, self.member.as_ref());
    }

    fn execute(&self, path: &ByCustomer, unit: &mut UnitOfWork) -> CommandResult<Spent> {
        let customer = unit.lock_customer(&path.customer)?;
        let member = customer.register_member(unit, self.member.as_ref())?;
        let mut update = WalletUpdate::open(unit, customer, &self.asset)?;
        let id = update.wallet().next_entry_id();
        let note = customer.store_note(update.unit, "spend", id, self.annotations())?;
        let links = EntryLinks { member, note, ..EntryLinks::default() };
        let entry = update.spend(Vec::new(), self.amount.0, self.shortfall, links)?;
        let wallet = update.save("wallet.spent", entry.id, -entry.amount)?;
        Ok(Spent::new(entry, wallet, self.member.clone(), self.annotations()))
    }
}

/// A past spend, and what has been refunded of it.
pub struct Spend {
    pub entry: Entry,
    pub refunded: RefundedSpend,
}

impl Spend {
    pub fn prefetch(unit: &mut UnitOfWork, customer: CustomerId, id: EntryId) {
        unit.prefetch_rows(One::<Entry>::new(customer, id));
        unit.prefetch_rows(One::<RefundedSpend>::new(get_wallet_id(id), id));
    }

    pub fn find(
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        id: EntryId,
    ) -> CommandResult<Self> {
        Self::prefetch(unit, customer.id, id);
        let entry = unit.get::<Entry>(customer.id, id)?.filter(|it| it.kind == EntryKind::Spend);
        let entry = entry.ok_or_else(|| ApiError::not_found("spend"))?;
        let refunded =
            unit.get(get_wallet_id(id), id)?.unwrap_or_else(|| RefundedSpend::new(&entry));
        Ok(Self { entry, refunded })
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Spend)]
pub struct SpendView {
    #[schema(value_type = Uuid)]
    pub id: EntryId,
    pub asset: Slug,
    pub amount: i64,
    pub refunded: i64,
    /// Debt of this spend that is neither repaid nor cancelled.
    pub unpaid: i64,
    /// The grants that paid: at once, then by repaying its debt.
    pub allocations: Vec<Allocation>,
    /// The hold that was captured, or whatever else the spend is part of.
    pub cause: Option<Uuid>,
    pub member: Option<Name>,
    pub created_at: Timestamp,
    #[serde(flatten)]
    pub annotations: Annotations,
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct ReadSpend(Empty);

impl Command for ReadSpend {
    type Path = ByCustomerAndId<EntryId>;
    type Response = SpendView;
    const STATUS: u16 = 200;

    fn execute(
        &self,
        path: &ByCustomerAndId<EntryId>,
        unit: &mut UnitOfWork,
    ) -> CommandResult<SpendView> {
        let customer = unit.lock_customer(&path.customer)?;
        let Spend { entry, refunded } = Spend::find(unit, customer, path.id)?;
        let wallet = Wallet::load(unit, customer.id, refunded.wallet)?;
        Ok(SpendView {
            id: entry.id,
            amount: refunded.amount,
            refunded: refunded.refunded,
            unpaid: wallet.compute_unpaid(entry.get_debt_range(refunded.cancelled)),
            asset: wallet.asset,
            allocations: entry.list_paying_grants(unit, refunded.cancelled)?,
            cause: entry.cause,
            member: customer.load_member_name(unit, entry.member)?,
            created_at: entry.effective_at,
            annotations: customer.load_annotations(unit, entry.note)?,
        })
    }
}
