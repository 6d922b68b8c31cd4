//! Events out. Every receiver is on loopback.

mod endpoints;
mod feed;
mod invariants;
mod races;
pub mod receiver;
mod retries;
