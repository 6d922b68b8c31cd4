//! The SQL behind reservations.

mod tables;

use super::registry::Registry;

pub(super) fn register(registry: &mut Registry) {
    tables::register(registry);
}
