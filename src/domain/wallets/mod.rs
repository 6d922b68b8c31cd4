//! Wallets: grants of credit, and the spends, holds, refunds and transfers that move it.

pub mod alerts;
pub mod debt;
mod dependents;
pub mod entry;
mod event;
pub mod grant;
pub mod grant_commands;
pub mod hold;
pub mod hold_commands;
pub mod refund;
mod update;

pub mod spend;
pub mod transfer;
pub mod wallet;

pub use entry::{Allocation, Entry, EntryKind};
pub use grant::{Grant, next_due_grant};
pub use hold::{Hold, next_due_hold};
pub use update::WalletUpdate;
pub use wallet::Wallet;

super::error::codes! {
    INSUFFICIENT_FUNDS = 402 "insufficient_funds" "The wallet cannot cover the amount";
    WALLET_FROZEN = 409 "wallet_frozen" "The wallet is frozen";
    TOTAL_TOO_LARGE = 409 "total_too_large" "A total would pass 2^53 - 1";
    TOO_MANY_GRANTS = 409 "too_many_grants" "A wallet has at most 100,000 grants with credit left";
    GRANT_CLOSED = 409 "grant_closed" "The grant has expired or was voided";
    HOLD_CLOSED = 409 "hold_closed" "The hold has ended";
    REFUND_EXCEEDS_SPEND = 409 "refund_exceeds_spend" "Refunds would pass what was spent";
}

pub fn build_total_too_large_error() -> super::ApiError {
    super::ApiError::from(TOTAL_TOO_LARGE).with("max", super::values::MAX_AMOUNT)
}
