//! All SQL, by feature. `batch` composes the features' fragments into a commit batch's statements.

pub mod assets;
pub mod audit;
pub mod batch;
pub mod columns;
pub mod console;
pub mod coupons;
pub mod customers;
pub mod erasure;
pub mod events;
mod features;
mod fields;
pub mod gift_cards;
pub mod invariants;
pub mod jobs;
pub mod keys;
mod notes;
pub mod operators;
mod pagination;
pub mod payments;
pub mod plans;
pub mod purchases;
mod registry;
mod reservations;
pub mod responses;
pub mod retention;
mod scope;
pub mod server;
pub mod tenants;
pub mod totals;
pub mod users;
pub mod wallets;

pub use self::features::REGISTRY;
pub use self::pagination::{Filter, MAX_PAGE_BYTES, Page, Paging, RowPage};
pub use self::scope::Scope;
