//! The SQL behind jobs.

mod cleanup;
pub mod exports;
pub mod parts;
mod queries;
mod tables;

pub use self::queries::*;
use super::registry::Registry;

pub(super) fn register(registry: &mut Registry) {
    tables::register(registry);
    cleanup::register(registry);
    registry.add_invariants(include_str!("invariants.sql"));
}
