//! The SQL behind events and their endpoints.

mod cleanup;
pub mod deliveries;
pub mod endpoints;
pub mod feed;
mod lines;
pub mod positions;
pub mod queue;
mod tables;

use super::registry::Registry;

pub(super) fn register(registry: &mut Registry) {
    tables::register(registry);
    cleanup::register(registry);
    registry.add_invariants(include_str!("invariants.sql"));
}
