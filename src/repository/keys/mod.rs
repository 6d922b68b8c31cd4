//! The SQL behind API keys.

mod queries;
mod tables;

pub use self::queries::*;
use super::registry::Registry;

pub(super) fn register(registry: &mut Registry) {
    tables::register(registry);
}
