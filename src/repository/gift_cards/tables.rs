//! The SQL with which commit batches load and write gift cards.

use crate::domain::gift_cards::{CardMovement, GiftCard, MovementKind};
use crate::repository::batch::Table;
use crate::repository::columns::enum_columns;
use crate::repository::fields::fields;
use crate::repository::registry::Registry;

enum_columns!(MovementKind);

pub fn register(registry: &mut Registry) {
    registry.add_table(define_gift_cards());
    registry.add_table(define_gift_card_movements());
}

fields!(GiftCard {
    id,
    asset,
    hint,
    expires_at,
    created_at,
    note,
    balance,
    reserved,
    due_at,
    voided,
    price_amount,
    price_basis,
    price_currency,
});

fn define_gift_cards() -> Table<GiftCard> {
    Table::new("gift_cards")
        .select_by_id("SELECT ctid, xmin, gift_cards FROM gift_cards WHERE tenant = $1 AND id = $2")
        .insert(
            "INSERT INTO gift_cards (tenant, id, asset, hint, expires_at, created_at, note,
                 balance, reserved, due_at, voided, price_amount, price_basis, price_currency)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE gift_cards AS stored
             SET balance = changed.balance, reserved = changed.reserved,
                 due_at = changed.due_at, voided = changed.voided,
                 price_amount = changed.price_amount, price_basis = changed.price_basis,
                 price_currency = changed.price_currency
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
               AND NOT stored.voided",
        )
}

fields!(CardMovement {
    card,
    id,
    customer,
    kind,
    amount,
    balance_after,
    created_at,
    actor_kind,
    actor,
    cause,
    price_amount,
    price_currency,
    note,
    card_expires_at,
    is_from_reservation,
});

fn define_gift_card_movements() -> Table<CardMovement> {
    Table::new("gift_card_movements")
        .select_by_key(
            "SELECT ctid, xmin, gift_card_movements FROM gift_card_movements
             WHERE tenant = $1 AND card = $2 AND id = $3",
        )
        .insert(
            "INSERT INTO gift_card_movements (tenant, card, id, customer, kind, amount,
                 balance_after, created_at, actor_kind, actor, cause, price_amount,
                 price_currency, note, card_expires_at, is_from_reservation)
             SELECT $1, * FROM changed",
        )
}
