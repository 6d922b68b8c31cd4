//! Credit wallets on PostgreSQL that stay right under races, retries and crashes.
//!
//! `docs/internals/architecture.md` is the tour, and gives the order in which the modules use each other.

pub mod api;
pub mod auth;
pub mod cli;
pub mod console;
pub mod db;
pub mod deadline;
pub mod domain;
pub mod engine;
pub mod jobs;
pub mod repository;
pub mod webhooks;
