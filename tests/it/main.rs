//! The real program, over HTTP, against a real PostgreSQL that the tests start themselves.

// Helpers outside `#[test]` functions fail a test by panicking, too.
#![allow(clippy::unwrap_used)]

mod harness;

mod api;
mod bad_input;
mod console;
mod coupons;
mod docs;
mod engine;
mod events;
mod faults;
mod gift_cards;
#[cfg(debug_assertions)]
mod guards;
mod jobs;
mod model;
mod operations;
mod payments;
mod plans;
mod prove;
mod purchases;
mod routes;
mod startup;
mod upgrade;
mod users;
mod wallets;
