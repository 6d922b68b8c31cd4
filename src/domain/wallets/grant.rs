//! A grant: an amount of credit with its own priority, start and expiry.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Wallet;
use super::entry::EntryLinks;

use super::wallet::derive_wallet_id;
use super::{EntryKind, WalletUpdate};
use crate::domain::ApiError;
use crate::domain::customers::LockedCustomer;
use crate::domain::due::{self, NextTransition};
use crate::domain::ids::{CustomerId, GrantId, NoteId, PaymentId, WalletId};
use crate::domain::notes::Annotations;
use crate::domain::unit_of_work::{Indexed, Key, OrderedRowQuery, Row, build_key};
use crate::domain::values::{
    Currency, Price, Quantity, Slug, Timestamp, prorate_amount, string_enum,
};
use crate::domain::{CommandResult, UnitOfWork};

string_enum! {
    /// Promotional credit is consumed before paid credit, other things being equal.
    #[derive(Default)]
    Category { #[default] Promotional, Paid }
}

string_enum! {
    GrantStatus { Scheduled, Active, Depleted, Expired, Voided }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grant {
    pub customer: CustomerId,
    pub id: GrantId,
    pub wallet: WalletId,
    pub amount: i64,
    /// Neither spent nor held. A stored row's may lag behind; read it through [`Grant::find`].
    pub remaining: i64,
    pub status: GrantStatus,
    pub priority: i64,
    pub category: Category,
    pub transferable: bool,
    pub starts_at: Timestamp,
    pub expires_at: Option<Timestamp>,
    pub due_at: Option<Timestamp>,
    /// `price_amount` was paid for `price_basis` of credit. A transfer keeps both, so the unit
    /// price is never rounded.
    pub price_amount: Option<i64>,
    pub price_basis: Option<i64>,
    pub price_currency: Option<Currency>,
    /// The power of ten that turns a payment provider's own minor units into those of ISO 4217.
    pub price_shift: Option<i64>,
    /// The grant that transferred credit first came from. A payment can still correct its price.
    pub price_origin: Option<GrantId>,
    pub created_at: Timestamp,
    pub note: Option<NoteId>,
    /// The payment that gave it, and that payment's `credit_number` then. The pair is unique.
    pub payment: Option<PaymentId>,
    pub credit_number: Option<i64>,
}

impl Row for Grant {
    type Owner = CustomerId;
    type Id = GrantId;

    fn key(&self) -> (CustomerId, GrantId) {
        (self.customer, self.id)
    }
}

impl Grant {
    pub fn has_expired(&self, now: Timestamp) -> bool {
        self.expires_at.is_some_and(|expires_at| expires_at <= now)
    }

    pub fn with_remaining(&self, remaining: i64) -> Self {
        let status = if remaining == 0 { GrantStatus::Depleted } else { GrantStatus::Active };
        Self { remaining, status, ..self.clone() }
    }

    pub fn with_price(self, price: Option<&Price>) -> Self {
        Self {
            price_amount: price.map(|price| price.amount.0),
            price_basis: price.map(|_| self.amount),
            price_currency: price.map(|price| price.currency.clone()),
            ..self
        }
    }

    /// This grant's share of what was paid, rounded down.
    pub fn price(&self) -> Option<Price> {
        let amount = Quantity(prorate_amount(self.price_amount?, self.amount, self.price_basis?));
        Some(Price { amount, currency: self.price_currency.clone()? })
    }
}

/// A wallet's active grants, in consumption order.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct GrantsByConsumptionOrder {
    pub customer: CustomerId,
    pub wallet: WalletId,
    pub depth: i64,
}

impl GrantsByConsumptionOrder {
    /// Most spends fit in one grant.
    pub fn first(customer: CustomerId, wallet: WalletId) -> Self {
        Self { customer, wallet, depth: 1 }
    }

    pub fn prefetch(unit: &mut UnitOfWork, customer: CustomerId, asset: &Slug) {
        let wallet = derive_wallet_id(&unit.context.secrets, unit.context.tenant, customer, asset);
        unit.prefetch_rows(Self::first(customer, wallet));
    }
}

impl Indexed for GrantsByConsumptionOrder {
    type Row = Grant;
    type Rank = (i64, bool, Option<Timestamp>, Category, Timestamp, GrantId);

    fn get_partition(&self) -> Key {
        build_key(self.customer, self.wallet)
    }

    fn get_row_partition(grant: &Grant) -> Option<Key> {
        (grant.status == GrantStatus::Active).then_some(build_key(grant.customer, grant.wallet))
    }

    fn get_rank(grant: &Grant) -> Self::Rank {
        let Grant { priority, expires_at, category, created_at, id, .. } = *grant;
        (priority, expires_at.is_none(), expires_at, category, created_at, id)
    }
}

impl OrderedRowQuery for GrantsByConsumptionOrder {
    fn get_depth(&self) -> usize {
        self.depth as usize
    }
}

due::due_query! {
    /// A customer's grants that will start or expire, soonest first.
    DueGrants of Grant
}

pub fn next_due_grant(
    unit: &mut UnitOfWork,
    customer: LockedCustomer,
) -> CommandResult<NextTransition> {
    NextTransition::find(unit, DueGrants { customer: customer.id }, |unit, customer, id| {
        start_or_expire(unit, customer, id.into())
    })
}

fn start_or_expire(
    unit: &mut UnitOfWork,
    customer: LockedCustomer,
    id: GrantId,
) -> CommandResult<()> {
    let grant = Grant::find(unit, customer.id, id)?;
    let mut update = WalletUpdate::open_by_id(unit, customer, grant.wallet)?;
    let event = if grant.status == GrantStatus::Scheduled {
        update.start_grant(&grant)?;
        "wallet.granted"
    } else {
        update.end_grant(&grant, EntryKind::Expiry, EntryLinks::caused_by(id))?;
        "wallet.expired"
    };
    update.save(event, id, grant.remaining).map(drop)
}

impl Grant {
    /// Moves the expiry of a grant that has started to `customer.now`, unless it has ended.
    pub fn expire_early(
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        id: GrantId,
    ) -> CommandResult<()> {
        let grant = Self::find(unit, customer.id, id)?;
        if grant.status == GrantStatus::Voided || grant.has_expired(customer.now) {
            return Ok(());
        }
        let is_active = grant.status == GrantStatus::Active;
        unit.put(Self { expires_at: Some(customer.now), ..grant });
        if is_active { start_or_expire(unit, customer, id) } else { Ok(()) }
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Grant)]
pub struct GrantView {
    #[schema(value_type = Uuid)]
    pub id: GrantId,
    pub asset: Slug,
    pub status: GrantStatus,
    pub amount: i64,
    /// Neither spent nor held.
    pub remaining: i64,
    pub priority: i64,
    pub category: Category,
    pub starts_at: Timestamp,
    pub expires_at: Option<Timestamp>,
    pub price: Option<Price>,
    pub created_at: Timestamp,
    #[serde(flatten)]
    pub annotations: Annotations,
}

impl GrantView {
    pub fn new(grant: &Grant, asset: Slug, annotations: Annotations) -> Self {
        let Grant { id, status, amount, remaining, priority, category, .. } = *grant;
        let Grant { starts_at, expires_at, created_at, .. } = *grant;
        Self {
            id,
            asset,
            status,
            amount,
            remaining,
            priority,
            category,
            starts_at,
            expires_at,
            price: grant.price(),
            created_at,
            annotations,
        }
    }
}

impl Grant {
    pub fn find(unit: &mut UnitOfWork, customer: CustomerId, id: GrantId) -> CommandResult<Self> {
        let grant = Self::load_stored(unit, customer, id)?;
        Ok(Wallet::load(unit, customer, grant.wallet)?.with_current_remaining(grant))
    }

    pub(super) fn load_stored(
        unit: &mut UnitOfWork,
        customer: CustomerId,
        id: GrantId,
    ) -> CommandResult<Self> {
        Ok(unit.get(customer, id)?.ok_or_else(|| ApiError::not_found("grant"))?)
    }
}
