//! Items, and purchases that take stock, coupons, gift cards and credit together.

pub mod create_purchase;
mod discount_stack;
pub mod item;
pub mod purchase;
pub mod quote;
pub mod refund;
pub mod reservation;
pub mod reservation_commands;

pub use item::Item;
pub use purchase::{Purchase, build_part_of_purchase_error, next_due_purchase};

use super::{CommandError, CommandResult};

super::error::codes! {
    UNKNOWN_ITEM = 404 "unknown_item" "No item has this SKU";
    OUT_OF_STOCK = 409 "out_of_stock" "The item does not have that many in stock";
    PRICE_CHANGED = 409 "price_changed" "The total is not the one that was expected";
    ASSET_MISMATCH = 409 "asset_mismatch" "An item or a gift card counts in another asset";
    PART_OF_PURCHASE = 409 "part_of_purchase" "This can only be changed through its purchase";
    REFUND_EXCEEDS_PURCHASE = 409 "refund_exceeds_purchase" "More would come back than was bought";
}

/// Adds `part` and `index` to an error of `rule`: a list in the request and a position in it, or
/// the wallet.
fn with_error_location<T>(
    part: &str,
    index: Option<usize>,
    rule: impl FnOnce() -> CommandResult<T>,
) -> CommandResult<T> {
    rule().map_err(|error| match (error, index) {
        (CommandError::Rejected(error), None) => error.with("part", part).into(),
        (CommandError::Rejected(mut error), Some(index)) => {
            error.detail = format!("{part}[{index}]: {}", error.detail);
            error.with("part", part).with("index", index).into()
        }
        (error, _) => error,
    })
}
