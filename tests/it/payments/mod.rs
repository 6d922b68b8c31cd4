//! Payments in, as Stripe and a Standard Webhooks sender would announce them.

mod amounts;
mod deliveries;
mod invariants;
mod orderings;
mod orders;
mod races;
mod reversals;
pub mod shop;
mod sources;
