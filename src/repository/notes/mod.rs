//! The SQL behind callers' annotations.

mod cleanup;
mod queries;
mod tables;

pub use self::queries::*;
use super::registry::Registry;

pub(super) fn register(registry: &mut Registry) {
    tables::register(registry);
    cleanup::register(registry);
}
