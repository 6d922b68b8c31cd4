//! The SQL behind wallets.

pub mod entries;
pub mod lists;
mod tables;

use super::registry::Registry;

pub(super) fn register(registry: &mut Registry) {
    tables::register(registry);
    registry.add_invariants(include_str!("invariants.sql"));
}
