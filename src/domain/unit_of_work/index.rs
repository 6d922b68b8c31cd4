//! Secondary indexes over the loaded rows, so that a rule reads only the rows that it uses.

use std::any::Any;
use std::collections::BTreeSet;
use std::hash::Hash;
use std::ops::Bound::{Included, Unbounded};
use std::ops::RangeInclusive;

use foldhash::HashMap;

use super::{Key, Row, RowQuery, owned_by};

/// A query of one partition of a table, whose rows are ordered by `rank`.
pub trait Indexed: Clone + Eq + Hash + Send + Sync + 'static {
    type Row: Row;
    type Rank: Ord + Copy + Send + Sync;

    /// The rows' owner, and an id that selects among the owner's rows.
    fn get_partition(&self) -> Key;
    /// `None` if no query of this type matches `row`.
    fn get_row_partition(row: &Self::Row) -> Option<Key>;
    fn get_rank(row: &Self::Row) -> Self::Rank;
}

impl<L: Indexed> RowQuery for L {
    type Row = <L as Indexed>::Row;

    fn keys(&self) -> RangeInclusive<Key> {
        owned_by(self.get_partition().0)
    }

    fn accepts(&self, row: &Self::Row) -> bool {
        L::get_row_partition(row) == Some(self.get_partition())
    }
}

/// A query whose SQL loads only the first `depth` rows of its partition.
pub trait OrderedRowQuery: Indexed {
    fn get_depth(&self) -> usize;
}

/// A partition, a rank and the row's slot in its table. A rank of `None` is only a range bound.
type IndexEntry<L> = (Key, Option<<L as Indexed>::Rank>, usize);

pub(super) struct Index<L: Indexed> {
    entries: BTreeSet<IndexEntry<L>>,
    /// The rank of the last row that each query loaded, or `None` if it loaded all of them.
    pub last_loaded_ranks: HashMap<L, Option<L::Rank>>,
}

impl<L: Indexed> Default for Index<L> {
    fn default() -> Self {
        Self { entries: BTreeSet::new(), last_loaded_ranks: HashMap::default() }
    }
}

impl<L: Indexed> Index<L> {
    /// The slots of a partition's rows in rank order, from the rank `start` on.
    pub fn scan_slots(
        &self,
        partition: Key,
        start: Option<L::Rank>,
    ) -> impl Iterator<Item = usize> + use<'_, L> {
        let entries = self.entries.range((Included((partition, start, 0)), Unbounded));
        entries.take_while(move |entry| entry.0 == partition).map(|entry| entry.2)
    }

    fn build_entry(slot: usize, row: Option<&L::Row>) -> Option<IndexEntry<L>> {
        Some((L::get_row_partition(row?)?, row.map(L::get_rank), slot))
    }
}

pub(super) trait AnyIndex<R>: Any + Send + Sync {
    /// Records that the row in `slot` changes from `old` to `new`.
    fn update_slot(&mut self, slot: usize, old: Option<&R>, new: Option<&R>);
}

impl<L: Indexed> AnyIndex<L::Row> for Index<L> {
    fn update_slot(&mut self, slot: usize, old: Option<&L::Row>, new: Option<&L::Row>) {
        let (old, new) = (Self::build_entry(slot, old), Self::build_entry(slot, new));
        if old != new {
            old.map(|entry| self.entries.remove(&entry));
            self.entries.extend(new);
        }
    }
}

#[cfg(test)]
mod tests;
