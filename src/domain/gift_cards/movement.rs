//! A gift card's ledger: one immutable movement for each change to its balance.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::GiftCard;
use crate::domain::customers::LockedCustomer;
use crate::domain::ids::{CustomerId, GiftCardId, NoteId};
use crate::domain::notes::Annotations;
use crate::domain::unit_of_work::{Actor, ActorKind, Row};
use crate::domain::values::{Currency, MAX_AMOUNT, Name, Price, Quantity, Timestamp, string_enum};
use crate::domain::wallets::build_total_too_large_error;
use crate::domain::{ApiError, CommandResult, UnitOfWork};

string_enum! {
    MovementKind { Issue, TopUp, Claim, Spend, Refund, Void }
}

#[derive(Clone, Debug, PartialEq)]
pub struct CardMovement {
    pub card: GiftCardId,
    pub id: Uuid,
    /// Nil where no customer took part.
    pub customer: CustomerId,
    pub kind: MovementKind,
    /// Negative when the balance falls.
    pub amount: i64,
    pub balance_after: i64,
    pub created_at: Timestamp,
    pub actor_kind: ActorKind,
    pub actor: Option<Uuid>,
    pub cause: Option<Uuid>,
    pub price_amount: Option<i64>,
    pub price_currency: Option<Currency>,
    pub note: Option<NoteId>,
    /// From this time on, the database rejects a top-up, a claim, and a spend that was not reserved.
    pub card_expires_at: Option<Timestamp>,
    pub is_from_reservation: bool,
}

impl Row for CardMovement {
    type Owner = GiftCardId;
    type Id = Uuid;

    fn key(&self) -> (GiftCardId, Uuid) {
        (self.card, self.id)
    }
}

impl CardMovement {
    /// A movement of `size`, to be adjusted and then recorded. `customer` is whose request it is.
    pub fn new(
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        kind: MovementKind,
        size: i64,
    ) -> Self {
        let adds = matches!(kind, MovementKind::Issue | MovementKind::TopUp | MovementKind::Refund);
        Self {
            card: GiftCardId::default(),
            id: unit.context.new_id(),
            customer: customer.id,
            kind,
            amount: if adds { size } else { -size },
            balance_after: 0,
            created_at: customer.now,
            actor_kind: unit.context.actor.kind,
            actor: unit.context.actor.id,
            cause: None,
            price_amount: None,
            price_currency: None,
            note: None,
            card_expires_at: None,
            is_from_reservation: false,
        }
    }
}

impl GiftCard {
    /// Adds value. The card's price becomes that of what it had and what is added, together.
    pub fn add_value(
        &mut self,
        unit: &mut UnitOfWork,
        movement: CardMovement,
        price: Option<&Price>,
    ) -> CommandResult<()> {
        let current_price = self.price();
        if let (Some(current_price), Some(price)) = (&current_price, price)
            && !current_price.currency.eq_ignore_ascii_case(&price.currency)
        {
            let message = format!("the card was paid for in {}", current_price.currency);
            return Err(ApiError::invalid("price.currency", message).into());
        }
        if let Some(first) = current_price.as_ref().or(price) {
            let paid = current_price
                .iter()
                .chain(price)
                .fold(0, |sum, it| it.amount.0.saturating_add(sum));
            if paid > MAX_AMOUNT {
                return Err(build_total_too_large_error().into());
            }
            self.price_amount = Some(paid);
            self.price_basis = Some(self.balance + movement.amount);
            self.price_currency = Some(first.currency.clone());
        }
        let (price_amount, price_currency) =
            price.map(|price| (price.amount.0, price.currency.clone())).unzip();
        self.record_movement(unit, CardMovement { price_amount, price_currency, ..movement })
            .map(drop)
    }

    /// Appends a movement, saves the card and emits its event. Nothing else changes the balance.
    pub fn record_movement(
        &mut self,
        unit: &mut UnitOfWork,
        movement: CardMovement,
    ) -> CommandResult<CardMovement> {
        self.balance += movement.amount;
        if self.balance > MAX_AMOUNT {
            return Err(build_total_too_large_error().into());
        }
        let movement = CardMovement {
            card: self.id,
            balance_after: self.balance,
            card_expires_at: self.expires_at,
            ..movement
        };
        let event = match movement.kind {
            MovementKind::Issue => "gift_card.issued",
            MovementKind::TopUp => "gift_card.topped_up",
            MovementKind::Claim => "gift_card.claimed",
            MovementKind::Spend => "gift_card.spent",
            MovementKind::Refund => "gift_card.refunded",
            MovementKind::Void => "gift_card.voided",
        };
        let data = serde_json::json!({
            "id": self.id,
            "movement": movement.id,
            "asset": self.asset,
            "amount": movement.amount.abs(),
            "balance": self.balance,
        });
        let customer = Some(movement.customer).filter(|customer| *customer != CustomerId::NIL);
        unit.emit(event, customer, movement.created_at, &data);
        unit.put(self.clone());
        unit.put(movement.clone());
        Ok(movement)
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = GiftCardMovement)]
pub struct MovementView {
    pub id: Uuid,
    #[schema(value_type = Uuid)]
    pub gift_card: GiftCardId,
    pub kind: MovementKind,
    /// Negative when the balance falls.
    pub amount: i64,
    pub balance_after: i64,
    pub customer: Option<Name>,
    /// The purchase that it paid for or came back from, or the grant that a claim made.
    pub cause: Option<Uuid>,
    /// What was paid for an issue or a top-up, or for a refund's value if the card's price differs.
    pub price: Option<Price>,
    pub actor: Actor,
    pub created_at: Timestamp,
    #[serde(flatten)]
    pub annotations: Annotations,
}

impl MovementView {
    pub fn new(movement: CardMovement, customer: Option<Name>, annotations: Annotations) -> Self {
        let price = movement.price_amount.zip(movement.price_currency);
        Self {
            id: movement.id,
            gift_card: movement.card,
            kind: movement.kind,
            amount: movement.amount,
            balance_after: movement.balance_after,
            customer,
            cause: movement.cause,
            price: price.map(|(amount, currency)| Price { amount: Quantity(amount), currency }),
            actor: Actor { kind: movement.actor_kind, id: movement.actor },
            created_at: movement.created_at,
            annotations,
        }
    }
}
