//! The SQL behind items and purchases.

mod lists;
mod tables;

pub use self::lists::*;
use super::registry::Registry;

pub(super) fn register(registry: &mut Registry) {
    tables::register(registry);
    registry.add_invariants(include_str!("invariants.sql"));
}
