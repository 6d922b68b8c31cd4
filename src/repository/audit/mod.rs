//! The SQL behind the audit log.

mod queries;
mod tables;

pub use self::queries::*;
use super::registry::Registry;

pub(super) fn register(registry: &mut Registry) {
    tables::register(registry);
    registry.add_invariants(include_str!("invariants.sql"));
}
