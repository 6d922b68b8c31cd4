//! A gift card. Its id is a keyed digest of its code, and the code itself is not kept.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{GIFT_CARD_CLOSED, GIFT_CARD_EXHAUSTED};
use crate::domain::coupons::{CodeText, UNKNOWN_CODE};
use crate::domain::detect_violation;
use crate::domain::ids::{GiftCardId, NoteId};
use crate::domain::notes::Annotations;
use crate::domain::reservations::Pool;
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::{One, Row, TenantOwned};
use crate::domain::values::{
    Currency, Price, Quantity, Slug, TenantId, Timestamp, prorate_amount, string_enum,
};
use crate::domain::{ApiError, CommandResult, Lock, UnitOfWork};

#[derive(Clone, Debug, PartialEq)]
pub struct GiftCard {
    pub id: GiftCardId,
    pub asset: Slug,
    /// The last four characters of the code.
    pub hint: String,
    /// The sum of its movements. It includes what is reserved.
    pub balance: i64,
    pub reserved: i64,
    pub due_at: Option<Timestamp>,
    pub voided: bool,
    pub expires_at: Option<Timestamp>,
    /// `price_amount` was paid for `price_basis` of value.
    pub price_amount: Option<i64>,
    pub price_basis: Option<i64>,
    pub price_currency: Option<Currency>,
    pub created_at: Timestamp,
    pub note: Option<NoteId>,
}

impl Row for GiftCard {
    type Owner = TenantOwned;
    type Id = GiftCardId;

    fn key(&self) -> (TenantOwned, GiftCardId) {
        (TenantOwned, self.id)
    }
}

impl Pool for GiftCard {
    fn count_available(&self) -> i64 {
        self.balance - self.reserved
    }

    fn reserved_mut(&mut self) -> (&mut i64, &mut Option<Timestamp>) {
        (&mut self.reserved, &mut self.due_at)
    }

    /// Only [`GiftCard::record`] changes the balance, so that no movement goes unrecorded.
    fn consume(&mut self, _: i64) {}
}

pub fn derive_card_id(secrets: &Secrets, tenant: TenantId, code: &CodeText) -> GiftCardId {
    GiftCardId(code.derive_id("gift card", secrets, tenant))
}

pub fn build_unknown_card_error() -> ApiError {
    UNKNOWN_CODE.with_detail("no gift card has this code")
}

string_enum! {
    GiftCardStatus { Active, Depleted, Expired, Voided }
}

impl GiftCard {
    pub fn lock(id: GiftCardId) -> Lock {
        Lock::Row("gift_cards", id.into())
    }

    pub fn prefetch(unit: &mut UnitOfWork, code: &CodeText) {
        let id = derive_card_id(&unit.context.secrets, unit.context.tenant, code);
        unit.prefetch_rows(One::<Self>::new(TenantOwned, id));
    }

    pub fn load_locked(unit: &mut UnitOfWork, id: GiftCardId) -> CommandResult<Self> {
        unit.require_locks([Self::lock(id)])?;
        Ok(unit.get(TenantOwned, id)?.ok_or_else(|| ApiError::not_found("gift card"))?)
    }

    /// The card with this code, if it can be used now.
    pub fn load_usable(
        unit: &mut UnitOfWork,
        code: &CodeText,
        now: Timestamp,
    ) -> CommandResult<Self> {
        let id = derive_card_id(&unit.context.secrets, unit.context.tenant, code);
        unit.require_locks([Self::lock(id)])?;
        let card = unit.get::<Self>(TenantOwned, id)?.ok_or_else(build_unknown_card_error)?;
        card.ensure_open(now)?;
        Ok(card)
    }

    pub fn status_at(&self, now: Timestamp) -> GiftCardStatus {
        match self {
            Self { voided: true, .. } => GiftCardStatus::Voided,
            Self { expires_at: Some(end), .. } if *end <= now => GiftCardStatus::Expired,
            Self { balance: 0, .. } => GiftCardStatus::Depleted,
            _ => GiftCardStatus::Active,
        }
    }

    pub fn is_closed(&self, now: Timestamp) -> bool {
        matches!(self.status_at(now), GiftCardStatus::Voided | GiftCardStatus::Expired)
    }

    pub fn ensure_open(&self, now: Timestamp) -> Result<(), ApiError> {
        if !detect_violation(self.is_closed(now)) {
            return Ok(());
        }
        let status = self.status_at(now);
        let detail = format!("the gift card is {status}");
        Err(GIFT_CARD_CLOSED.with_detail(detail).with("gift_card_status", status))
    }

    pub fn build_exhausted_error(&self, unit: &mut UnitOfWork) -> CommandResult<ApiError> {
        let format_amount = unit.load_amount_formatter(&self.asset)?;
        let detail = format!("the gift card has {} to use", format_amount(self.count_available()));
        Ok(GIFT_CARD_EXHAUSTED.with_detail(detail).with("available", self.count_available()))
    }

    /// The balance's share of what was paid.
    pub fn price(&self) -> Option<Price> {
        Some(Price {
            amount: Quantity(self.compute_value(self.balance)),
            currency: self.price_currency.clone()?,
        })
    }

    /// What was paid for this much of the card's value, rounded down.
    pub fn compute_value(&self, amount: i64) -> i64 {
        prorate_amount(self.price_amount.unwrap_or(0), amount, self.price_basis.unwrap_or(0))
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = GiftCard)]
pub struct GiftCardView {
    #[schema(value_type = Uuid)]
    pub id: GiftCardId,
    /// The last four characters of the code.
    pub hint: String,
    pub status: GiftCardStatus,
    pub asset: Slug,
    /// The sum of its movements.
    pub balance: i64,
    /// Set aside for reserved purchases.
    pub reserved: i64,
    /// What can be spent or claimed now: nothing, once the card has expired.
    pub available: i64,
    pub expires_at: Option<Timestamp>,
    /// The balance's share of what was paid.
    pub price: Option<Price>,
    pub created_at: Timestamp,
    #[serde(flatten)]
    pub annotations: Annotations,
}

impl GiftCardView {
    pub fn new(card: GiftCard, now: Timestamp, annotations: Annotations) -> Self {
        Self {
            id: card.id,
            status: card.status_at(now),
            balance: card.balance,
            reserved: card.reserved,
            available: if card.is_closed(now) { 0 } else { card.count_available() },
            expires_at: card.expires_at,
            price: card.price(),
            created_at: card.created_at,
            hint: card.hint,
            asset: card.asset,
            annotations,
        }
    }
}
