//! Values that check themselves as they are parsed, so a rule never meets a bad one.

mod integers;
mod metadata;
mod money;
mod patch;
mod texts;
mod timestamp;

pub(crate) use integers::integer;
pub use integers::{Amount, IntegerIn, MAX_AMOUNT, Quantity, Seconds};
pub use metadata::Metadata;
pub use money::{Price, currency_places, prorate_amount};
pub use patch::Patch;
pub use texts::{Currency, Email, Name, Reason, Slug, check_printable};
pub(crate) use texts::{string_enum, text};
pub use timestamp::Timestamp;

pub type TenantId = i32;

/// Refuses a list whose length is out of range.
pub fn check_length(
    field: &str,
    count: usize,
    range: std::ops::RangeInclusive<usize>,
) -> Result<(), super::ApiError> {
    let message = || format!("must have {} to {} items, got {count}", range.start(), range.end());
    range.contains(&count).ok_or_else(|| super::ApiError::invalid(field, message()))
}
