//! Limits how many distinct statements commit batches compose.
//!
//! A statement's shape is the set of its fragments. Each connection plans each shape anew, and again
//! after every `ANALYZE`, which costs as much as five executions. Batches that mix commands would
//! produce every combination of fragments, so they share one shape and leave part of it empty.

use std::collections::BTreeSet;

use parking_lot::Mutex;

/// There are few combinations of so few fragments.
const MAX_EXACT_FRAGMENTS: usize = 5;
/// An empty fragment still takes time to initialise.
const MAX_SHARED_FRAGMENTS: usize = 32;

/// The index of a table in the registry, and of a fragment in that table.
pub type FragmentId = (usize, usize);
pub type Shape = BTreeSet<FragmentId>;

/// The union of the large shapes that recent batches needed.
pub struct SharedShape(Mutex<Shape>);

impl SharedShape {
    pub const fn new() -> Self {
        Self(Mutex::new(Shape::new()))
    }

    /// Returns a superset of `needed` for a batch over `customer_count` customers.
    pub fn widen_shape(&self, needed: Shape, customer_count: usize) -> Shape {
        if customer_count <= 1 || needed.len() <= MAX_EXACT_FRAGMENTS {
            return needed;
        }
        let mut shared = self.0.lock();
        shared.extend(&needed);
        if shared.len() > MAX_SHARED_FRAGMENTS {
            *shared = needed;
        }
        shared.clone()
    }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::*;

    fn create_shape(tables: Range<usize>) -> Shape {
        tables.map(|table| (table, 0)).collect()
    }

    #[test]
    fn large_shapes_over_several_customers_share_a_bounded_union() {
        let shared = SharedShape::new();
        let widen = |tables, count| shared.widen_shape(create_shape(tables), count);
        assert_eq!(widen(0..6, 2), create_shape(0..6));
        assert_eq!(widen(4..12, 2), create_shape(0..12));
        assert_eq!(widen(0..6, 2), create_shape(0..12));
        assert_eq!(widen(0..6, 1), create_shape(0..6));
        assert_eq!(widen(0..5, 2), create_shape(0..5));
        assert_eq!(widen(20..41, 2), create_shape(20..41));
    }
}
