//! The SQL behind users, invitations and votes.

mod cleanup;
mod lists;
pub mod sessions;
mod tables;
pub mod throttles;

pub use self::lists::*;
use super::registry::Registry;

pub(super) fn register(registry: &mut Registry) {
    tables::register(registry);
    cleanup::register(registry);
    registry.add_invariants(include_str!("invariants.sql"));
}
