//! Payments in: orders for credit, and the payments that providers announce for them.
//!
//! An announcement only adds to what is known of a payment. What the payment is worth follows from
//! all that is known, and the wallet is then brought into line, so the order of arrival and any
//! repeats make no difference.

pub mod amounts;
pub mod credit;
pub mod delivery;
pub mod order;
pub mod payment;
mod reconcile;
pub mod reversal;
pub mod review;
pub mod source;

pub use order::Order;
pub use payment::Payment;
pub use source::{Provider, Source};

super::error::codes! {
    BAD_SIGNATURE = 400 "invalid_signature" "The delivery is not signed with the source's secret";
    UNREADABLE_EVENT = 422 "unreadable_event" "The delivery is authentic, but cannot be used";
    SOURCE_RETIRED = 409 "source_retired" "The webhook source has been retired";
    SOURCE_CHANGED = 409 "source_changed" "The webhook source changed meanwhile; send this again";
    TOO_MANY_SOURCES = 409 "too_many_sources" "A tenant has at most 100 sources that are not retired";
    PAYMENT_USED = 409 "payment_already_used" "The payment belongs to another order, or was dismissed";
    NO_REVIEW = 409 "nothing_to_review" "No payment here waits for a review";
}
