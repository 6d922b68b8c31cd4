//! Moving a gift card's value into a wallet, with its expiry and price.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::card::derive_card_id;
use super::{CardMovement, GiftCard, MovementKind};
use crate::domain::command::ByCustomer;
use crate::domain::coupons::CodeText;
use crate::domain::coupons::failed_attempts::FailedCodeAttempts;
use crate::domain::ids::{GiftCardId, GrantId};
use crate::domain::notes::{Annotations, annotated_request};
use crate::domain::reservations::Pool;
use crate::domain::secrets::Secrets;
use crate::domain::values::{Amount, Slug, TenantId, Timestamp};
use crate::domain::wallets::grant::Category;
use crate::domain::wallets::{Grant, WalletUpdate};
use crate::domain::{ApiError, Command, CommandResult, Lock, UnitOfWork};

annotated_request! {
    #[schema(examples(json!({"code": "7KN4-XM9C-ADEF-3GHJ-WXY6"})))]
    pub struct ClaimGiftCard {
        pub code: CodeText,
        /// By default, all that the card has free.
        pub amount: Option<Amount>,
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = GiftCardClaim)]
pub struct ClaimView {
    pub id: Uuid,
    #[schema(value_type = Uuid)]
    pub gift_card: GiftCardId,
    pub asset: Slug,
    pub amount: i64,
    /// What the claim left on the card.
    pub remaining: i64,
    #[schema(value_type = Option<Uuid>)]
    pub grant: Option<GrantId>,
    pub created_at: Timestamp,
    #[serde(flatten)]
    pub annotations: Annotations,
}

impl ClaimView {
    pub fn new(claim: CardMovement, asset: Slug, annotations: Annotations) -> Self {
        Self {
            id: claim.id,
            gift_card: claim.card,
            asset,
            amount: -claim.amount,
            remaining: claim.balance_after,
            grant: claim.cause.map(GrantId),
            created_at: claim.created_at,
            annotations,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Claimed {
    #[serde(flatten)]
    pub claim: ClaimView,
    /// What the wallet now has.
    pub available: i64,
}

impl Command for ClaimGiftCard {
    type Path = ByCustomer;
    type Response = Claimed;

    fn locks(&self, _: &ByCustomer, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        vec![GiftCard::lock(derive_card_id(secrets, tenant, &self.code))]
    }

    fn prefetch(&self, path: &ByCustomer, unit: &mut UnitOfWork) {
        let customer = unit.derive_customer_id(&path.customer);
        FailedCodeAttempts::prefetch(unit, customer);
        GiftCard::prefetch(unit, &self.code);
        unit.prefetch_reference(customer, self.reference.as_ref());
    }

    fn execute(&self, path: &ByCustomer, unit: &mut UnitOfWork) -> CommandResult<Claimed> {
        let customer = unit.lock_customer(&path.customer)?;
        let claim = CardMovement::new(unit, customer, MovementKind::Claim, 0);
        let note = customer.store_note(unit, "gift_card_claim", claim.id, self.annotations())?;
        FailedCodeAttempts::ensure_below_limit(unit, customer)?;
        let mut card = GiftCard::load_usable(unit, &self.code, customer.now)?;
        let amount =
            card.reclaim_up_to(unit, self.amount.map_or(card.balance, |amount| amount.0))?;
        if amount < self.amount.map_or(1, |amount| amount.0) {
            return Err(card.build_exhausted_error(unit)?.into());
        }

        let mut update = WalletUpdate::open(unit, customer, &card.asset)?;
        let grant = Grant {
            category: card.price_amount.map_or(Category::Promotional, |_| Category::Paid),
            expires_at: card.expires_at,
            price_amount: card.price_amount,
            price_basis: card.price_basis,
            price_currency: card.price_currency.clone(),
            note,
            ..update.new_grant(amount)
        };
        let grant_id = grant.id;
        update.issue_grant(grant)?;
        let wallet = update.save("wallet.granted", grant_id, amount)?;
        let cause = Some(grant_id.into());
        let claim =
            card.record_movement(unit, CardMovement { amount: -amount, cause, note, ..claim })?;
        let claim = ClaimView::new(claim, card.asset, self.annotations());
        Ok(Claimed { claim, available: wallet.available })
    }

    fn on_error(
        &self,
        path: &ByCustomer,
        error: &ApiError,
        unit: &mut UnitOfWork,
    ) -> CommandResult<()> {
        FailedCodeAttempts::record_failure(unit, &path.customer, error)
    }
}
