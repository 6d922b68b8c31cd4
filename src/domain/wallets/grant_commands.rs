//! The commands that give credit and take it back.

use serde::Serialize;
use utoipa::ToSchema;

use super::entry::EntryLinks;
use super::grant::{Category, GrantStatus, GrantView, GrantsByConsumptionOrder};
use super::{EntryKind, GRANT_CLOSED, Grant, Wallet, WalletUpdate};
use crate::domain::assets::credits;
use crate::domain::command::{ByCustomer, ByCustomerAndId};
use crate::domain::ids::GrantId;
use crate::domain::notes::annotated_request;
use crate::domain::values::{Amount, Name, Price, Slug, Timestamp, integer};
use crate::domain::{ApiError, Command, CommandResult, UnitOfWork};

integer! {
    /// Credit with a lower priority is consumed first.
    Priority, 0..=1_000_000
}

pub fn default_priority() -> Priority {
    Priority(50)
}

annotated_request! {
    #[schema(examples(json!({"amount": 100, "expires_at": "2031-03-01T00:00:00Z"})))]
    pub struct CreateGrant {
        pub amount: Amount,
        /// `credits` by default.
        #[serde(default = "credits")]
        pub asset: Slug,
        /// `50` by default.
        #[serde(default = "default_priority")]
        pub priority: Priority,
        #[serde(default)]
        pub category: Category,
        /// Until then the credit is no part of the balance.
        pub starts_at: Option<Timestamp>,
        pub expires_at: Option<Timestamp>,
        /// What was paid for the whole grant.
        pub price: Option<Price>,
    }
}

impl CreateGrant {
    /// When the credit can first be used, unless it would have expired by then.
    pub fn compute_start(&self, now: Timestamp) -> Result<Timestamp, ApiError> {
        let start = self.starts_at.unwrap_or(now).max(now);
        if self.expires_at.is_some_and(|expires_at| expires_at <= start) {
            return Err(ApiError::invalid("expires_at", format!("must be after {start}")));
        }
        Ok(start)
    }

    /// Returns the grant's id, and the wallet as it leaves it.
    pub fn issue(
        &self,
        customer: &Name,
        unit: &mut UnitOfWork,
    ) -> CommandResult<(GrantId, Wallet)> {
        let locked = unit.lock_customer(customer)?;
        let mut update = WalletUpdate::open(unit, locked, &self.asset)?;
        let mut grant = update.new_grant(self.amount.0).with_price(self.price.as_ref());
        let id = grant.id;
        grant.note = locked.store_note(update.unit, "grant", id, self.annotations())?;
        grant.priority = self.priority.0;
        grant.category = self.category;
        grant.starts_at = self.starts_at.unwrap_or(locked.now);
        grant.expires_at = self.expires_at;
        let start = self.compute_start(locked.now)?;

        let event = if start > locked.now { "wallet.scheduled" } else { "wallet.granted" };
        update.issue_grant(grant)?;
        Ok((id, update.save(event, id, self.amount.0)?))
    }
}

#[derive(Serialize, ToSchema)]
pub struct Granted {
    #[serde(flatten)]
    pub grant: GrantView,
    /// How much of the grant went to repay debt.
    pub repaid: i64,
    pub available: i64,
}

impl Command for CreateGrant {
    type Path = ByCustomer;
    type Response = Granted;

    fn prefetch(&self, path: &ByCustomer, unit: &mut UnitOfWork) {
        let customer = unit.derive_customer_id(&path.customer);
        GrantsByConsumptionOrder::prefetch(unit, customer, &self.asset);
        unit.prefetch_reference(customer, self.reference.as_ref());
    }

    fn execute(&self, path: &ByCustomer, unit: &mut UnitOfWork) -> CommandResult<Granted> {
        let (id, wallet) = self.issue(&path.customer, unit)?;
        let grant = Grant::find(unit, wallet.customer, id)?;
        Ok(Granted {
            repaid: grant.amount - grant.remaining,
            available: wallet.available,
            grant: GrantView::new(&grant, wallet.asset, self.annotations()),
        })
    }
}

annotated_request! {
    #[schema(examples(json!({"reason": "granted by mistake"})))]
    pub struct VoidGrant {}
}

#[derive(Serialize, ToSchema)]
pub struct Voided {
    #[serde(flatten)]
    pub grant: GrantView,
    /// How much was left, and is now taken back.
    pub voided: i64,
    pub available: i64,
}

impl Command for VoidGrant {
    type Path = ByCustomerAndId<GrantId>;
    type Response = Voided;
    const STATUS: u16 = 200;

    fn execute(
        &self,
        path: &ByCustomerAndId<GrantId>,
        unit: &mut UnitOfWork,
    ) -> CommandResult<Voided> {
        let customer = unit.lock_customer(&path.customer)?;
        let grant = Grant::find(unit, customer.id, path.id)?;
        let note = customer.store_note(unit, "void", grant.id, self.annotations())?;
        if grant.status == GrantStatus::Voided || grant.has_expired(customer.now) {
            return Err(ApiError::from(GRANT_CLOSED).into());
        }

        let mut update = WalletUpdate::open_by_id(unit, customer, grant.wallet)?;
        let links = EntryLinks { note, ..EntryLinks::caused_by(grant.id) };
        let voided = update.end_grant(&grant, EntryKind::Void, links)?;
        let grant = update.get_grant(grant.id)?;
        let wallet = update.save("wallet.voided", grant.id, voided)?;
        let view =
            GrantView::new(&grant, wallet.asset, customer.load_annotations(unit, grant.note)?);
        Ok(Voided { grant: view, voided, available: wallet.available })
    }
}
