//! The commands that issue a gift card, top it up and void it.

use serde::Serialize;
use utoipa::ToSchema;

use super::card::{GiftCardView, derive_card_id};
use super::{CardMovement, GiftCard, MovementKind};
use crate::domain::assets::credits;
use crate::domain::command::{ById, Empty};
use crate::domain::coupons::CodeText;
use crate::domain::ids::{GiftCardId, NoteId};
use crate::domain::notes::annotated_request;
use crate::domain::reservations::{Pool, Reservation};
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::All;
use crate::domain::values::{Amount, Price, Slug, TenantId, Timestamp};
use crate::domain::{ApiError, Command, CommandResult, Lock, UnitOfWork};

/// 89 random bits, of which the hint shows 18.
const GROUP_COUNT: usize = 5;

fn load_view(unit: &mut UnitOfWork, card: GiftCard) -> CommandResult<GiftCardView> {
    let annotations = unit.get_tenant_as_customer().load_annotations(unit, card.note)?;
    Ok(GiftCardView::new(card, unit.context.clock.now, annotations))
}

fn build_movement(
    unit: &mut UnitOfWork,
    kind: MovementKind,
    size: i64,
    note: Option<NoteId>,
) -> CardMovement {
    CardMovement { note, ..CardMovement::new(unit, unit.get_tenant_as_customer(), kind, size) }
}

annotated_request! {
    #[schema(examples(json!({"amount": 5000, "price": {"amount": 5000, "currency": "USD"}})))]
    pub struct IssueGiftCard {
        pub amount: Amount,
        /// `credits` by default.
        #[serde(default = "credits")]
        pub asset: Slug,
        pub expires_at: Option<Timestamp>,
        /// What was paid for the card. Without it, claimed credit is promotional.
        pub price: Option<Price>,
    }
}

#[derive(Serialize, ToSchema)]
pub struct IssuedGiftCard {
    #[serde(flatten)]
    pub card: GiftCardView,
    /// The secret. It cannot be read again.
    pub code: CodeText,
}

impl Command for IssueGiftCard {
    type Path = Empty;
    type Response = IssuedGiftCard;

    fn execute(&self, _: &Empty, unit: &mut UnitOfWork) -> CommandResult<IssuedGiftCard> {
        let code = CodeText::generate(&mut unit.context, None, GROUP_COUNT);
        let id = derive_card_id(&unit.context.secrets, unit.context.tenant, &code);
        let note = unit.store_tenant_note("gift_card", id, self.annotations())?;
        let now = unit.context.clock.now;
        if self.expires_at.is_some_and(|end| end <= now) {
            return Err(ApiError::invalid("expires_at", format!("must be after {now}")).into());
        }
        unit.use_asset(&self.asset)?;
        let mut card = GiftCard {
            id,
            asset: self.asset.clone(),
            hint: code.as_typed().rsplit('-').take(1).collect(),
            balance: 0,
            reserved: 0,
            due_at: None,
            voided: false,
            expires_at: self.expires_at,
            price_amount: None,
            price_basis: None,
            price_currency: None,
            created_at: now,
            note,
        };
        let issue = build_movement(unit, MovementKind::Issue, self.amount.0, note);
        card.add_value(unit, issue, self.price.as_ref())?;
        Ok(IssuedGiftCard { card: load_view(unit, card)?, code })
    }
}

annotated_request! {
    #[schema(examples(json!({"amount": 1000})))]
    pub struct TopUpGiftCard {
        pub amount: Amount,
        /// What was paid for the top-up.
        pub price: Option<Price>,
    }
}

impl Command for TopUpGiftCard {
    type Path = ById<GiftCardId>;
    type Response = GiftCardView;

    fn locks(&self, path: &ById<GiftCardId>, _: &Secrets, _: TenantId) -> Vec<Lock> {
        vec![GiftCard::lock(path.id)]
    }

    fn execute(
        &self,
        path: &ById<GiftCardId>,
        unit: &mut UnitOfWork,
    ) -> CommandResult<GiftCardView> {
        let mut card = GiftCard::load_locked(unit, path.id)?;
        let note = unit.store_tenant_note("gift_card_top_up", card.id, self.annotations())?;
        card.ensure_open(unit.context.clock.now)?;
        card.reclaim_all(unit)?;
        let top_up = build_movement(unit, MovementKind::TopUp, self.amount.0, note);
        card.add_value(unit, top_up, self.price.as_ref())?;
        load_view(unit, card)
    }
}

annotated_request! {
    /// Takes the whole balance, so a purchase that has reserved some cannot be confirmed.
    #[schema(examples(json!({"reason": "reported stolen"})))]
    pub struct VoidGiftCard {}
}

#[derive(Serialize, ToSchema)]
pub struct VoidedGiftCard {
    #[serde(flatten)]
    pub card: GiftCardView,
    /// How much was left, and is now taken back.
    pub voided: i64,
}

impl Command for VoidGiftCard {
    type Path = ById<GiftCardId>;
    type Response = VoidedGiftCard;
    const STATUS: u16 = 200;

    fn locks(&self, path: &ById<GiftCardId>, _: &Secrets, _: TenantId) -> Vec<Lock> {
        vec![GiftCard::lock(path.id)]
    }

    fn execute(
        &self,
        path: &ById<GiftCardId>,
        unit: &mut UnitOfWork,
    ) -> CommandResult<VoidedGiftCard> {
        let mut card = GiftCard::load_locked(unit, path.id)?;
        let note = unit.store_tenant_note("gift_card_void", card.id, self.annotations())?;
        if card.voided {
            card.ensure_open(unit.context.clock.now)?;
        }
        for reservation in unit.find_rows(All::<Reservation>::of(card.id.into()))? {
            unit.remove(&reservation);
        }
        let voided = card.balance;
        (card.voided, card.reserved, card.due_at) = (true, 0, None);
        let void = build_movement(unit, MovementKind::Void, voided, note);
        card.record_movement(unit, void)?;
        Ok(VoidedGiftCard { card: load_view(unit, card)?, voided })
    }
}
