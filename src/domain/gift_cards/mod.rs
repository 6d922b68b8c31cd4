//! Gift cards: value that belongs to whoever knows a code.

pub mod card;
pub mod card_commands;
pub mod claim;
pub mod movement;

pub use card::GiftCard;
pub use movement::{CardMovement, MovementKind};

super::error::codes! {
    GIFT_CARD_CLOSED = 409 "gift_card_closed" "The gift card has expired or was voided";
    GIFT_CARD_EXHAUSTED = 409 "gift_card_exhausted" "The gift card does not have that much left";
}
