//! Loaded rows of one type, with the changes made to them and a log to undo those.

use std::any::Any;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use uuid::Uuid;

use super::index::{AnyIndex, Index, Indexed, OrderedRowQuery};
use super::owned_by;

/// A row's owner and id without their types, as tables and indexes store them.
pub type Key = (Uuid, Uuid);

pub fn build_key(owner: impl Into<Uuid>, id: impl Into<Uuid>) -> Key {
    (owner.into(), id.into())
}

/// The [`Row::Owner`] of a row that belongs directly to the tenant.
#[derive(Clone, Copy)]
pub struct TenantOwned;

impl From<TenantOwned> for Uuid {
    fn from(_: TenantOwned) -> Self {
        Self::nil()
    }
}

pub trait Row: Clone + PartialEq + Send + Sync + 'static {
    type Owner: Copy + Into<Uuid>;
    type Id: Into<Uuid>;

    fn key(&self) -> (Self::Owner, Self::Id);

    fn untyped_key(&self) -> Key {
        let (owner, id) = self.key();
        build_key(owner, id)
    }
}

/// Names the version of a row that was loaded, so that a write can insist on it.
#[derive(Clone, Copy, Debug, Default)]
pub struct RowVersion {
    pub ctid: TupleId,
    pub xmin: TransactionId,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TupleId(pub [u8; 6]);

#[derive(Clone, Copy, Debug, Default)]
pub struct TransactionId(pub [u8; 4]);

pub enum Change<'a, R> {
    Insert(&'a R),
    Update { version: RowVersion, old: &'a R, new: &'a R },
    Delete { version: RowVersion, old: &'a R },
}

impl<'a, R> Change<'a, R> {
    /// The row as it will be written or, if it is deleted, as it was loaded.
    pub fn row(&self) -> &'a R {
        let (Self::Insert(row) | Self::Update { new: row, .. } | Self::Delete { old: row, .. }) =
            self;
        row
    }
}

pub struct Table<R> {
    /// Each key's index in `slots`. Rows are large, and would be moved about in the tree itself.
    slot_indexes: BTreeMap<Key, usize>,
    slots: Vec<Slot<R>>,
    undo: Vec<(usize, Draft<R>)>,
    /// Each is built on its first use, and then follows every load, change and undo.
    indexes: Vec<Box<dyn AnyIndex<R>>>,
}

struct Slot<R> {
    stored: Option<(R, RowVersion)>,
    draft: Draft<R>,
}

enum Draft<R> {
    Untouched,
    Put(R),
    Removed,
}

impl<R> Slot<R> {
    fn stored(&self) -> Option<&R> {
        self.stored.as_ref().map(|(row, _)| row)
    }

    fn current(&self) -> Option<&R> {
        self.draft.resolve_row(self.stored())
    }
}

impl<R> Draft<R> {
    fn resolve_row<'a>(&'a self, stored: Option<&'a R>) -> Option<&'a R> {
        match self {
            Self::Untouched => stored,
            Self::Put(row) => Some(row),
            Self::Removed => None,
        }
    }
}

impl<R> Default for Table<R> {
    fn default() -> Self {
        Self {
            slot_indexes: BTreeMap::new(),
            slots: Vec::new(),
            undo: Vec::new(),
            indexes: Vec::new(),
        }
    }
}

impl<R: Row> Table<R> {
    /// A row that was loaded before keeps its first version, which decisions may rest on.
    pub fn load(&mut self, row: R, version: RowVersion) {
        let slot_index = self.slot_index(row.untyped_key());
        let slot = &mut self.slots[slot_index];
        if let (None, Draft::Untouched) = (&slot.stored, &slot.draft) {
            self.indexes
                .iter_mut()
                .for_each(|index| index.update_slot(slot_index, None, Some(&row)));
        }
        slot.stored.get_or_insert((row, version));
    }

    /// The row as it was loaded, whatever this batch has done to it.
    pub fn stored(&self, owner: R::Owner, id: R::Id) -> Option<&R> {
        self.slots[*self.slot_indexes.get(&build_key(owner, id))?].stored()
    }

    /// The rows in `keys` as they were loaded, each with its version.
    pub fn versions(&self, keys: RangeInclusive<Key>) -> impl Iterator<Item = (&R, RowVersion)> {
        let stored = self
            .slot_indexes
            .range(keys)
            .filter_map(|(_, index)| self.slots[*index].stored.as_ref());
        stored.map(|(row, version)| (row, *version))
    }

    /// One net change for each row that differs from what was loaded.
    pub fn changes(&self) -> impl Iterator<Item = Change<'_, R>> {
        let slots = self.slot_indexes.values().map(|slot_index| &self.slots[*slot_index]);
        slots.filter_map(|slot| match (&slot.stored, &slot.draft) {
            (None, Draft::Put(new)) => Some(Change::Insert(new)),
            (Some((old, version)), Draft::Put(new)) if old != new => {
                Some(Change::Update { version: *version, old, new })
            }
            (Some((old, version)), Draft::Removed) => {
                Some(Change::Delete { version: *version, old })
            }
            _ => None,
        })
    }

    /// `None` if the row was neither loaded nor added, and `Some(None)` if it was removed.
    pub(super) fn get(&self, key: Key) -> Option<Option<&R>> {
        let slot = &self.slots[*self.slot_indexes.get(&key)?];
        slot.current().or(slot.stored()).map(|_| slot.current())
    }

    pub fn range(&self, keys: RangeInclusive<Key>) -> impl Iterator<Item = &R> {
        self.slot_indexes
            .range(keys)
            .filter_map(|(_, slot_index)| self.slots[*slot_index].current())
    }

    /// The rows of the query's partition in rank order, from the rank `start` on.
    pub(super) fn scan_index<L: Indexed<Row = R>>(
        &mut self,
        query: &L,
        start: Option<L::Rank>,
    ) -> impl Iterator<Item = &R> + use<'_, R, L> {
        let Self { slots, indexes, .. } = self;
        let index: &Index<L> = get_index(indexes, slots);
        index.scan_slots(query.get_partition(), start).filter_map(|slot| slots[slot].current())
    }

    /// The rank of the last row that `query` loaded, or `None` if it loaded its whole partition.
    pub(super) fn get_last_loaded_rank<L: OrderedRowQuery<Row = R>>(
        &mut self,
        query: &L,
    ) -> Option<L::Rank> {
        let Self { slot_indexes, slots, indexes, .. } = self;
        let compute_rank = || {
            let partition = query.get_partition();
            let rows = slot_indexes
                .range(owned_by(partition.0))
                .filter_map(|(_, slot)| slots[*slot].stored());
            let rows = rows.filter(|row| L::get_row_partition(row) == Some(partition));
            let (mut ranks, last): (Vec<_>, _) =
                (rows.map(L::get_rank).collect(), query.get_depth() - 1);
            (last < ranks.len()).then(|| *ranks.select_nth_unstable(last).1)
        };
        let cache = &mut get_index::<L>(indexes, slots).last_loaded_ranks;
        *cache.entry(query.clone()).or_insert_with(compute_rank)
    }

    pub(super) fn set(&mut self, key: Key, row: Option<R>) {
        let slot_index = self.slot_index(key);
        let previous = self.replace_draft(slot_index, row.map_or(Draft::Removed, Draft::Put));
        self.undo.push((slot_index, previous));
    }

    fn replace_draft(&mut self, slot_index: usize, draft: Draft<R>) -> Draft<R> {
        let slot = &mut self.slots[slot_index];
        let previous = std::mem::replace(&mut slot.draft, draft);
        for index in &mut self.indexes {
            index.update_slot(slot_index, previous.resolve_row(slot.stored()), slot.current());
        }
        previous
    }

    fn slot_index(&mut self, key: Key) -> usize {
        *self.slot_indexes.entry(key).or_insert_with(|| {
            self.slots.push(Slot { stored: None, draft: Draft::Untouched });
            self.slots.len() - 1
        })
    }
}

/// Finds the index for `L` among `indexes`, or builds it from `slots`.
fn get_index<'a, L: Indexed>(
    indexes: &'a mut Vec<Box<dyn AnyIndex<L::Row>>>,
    slots: &[Slot<L::Row>],
) -> &'a mut Index<L> {
    let position = indexes.iter().position(|index| (&**index as &dyn Any).is::<Index<L>>());
    let position = position.unwrap_or_else(|| {
        let mut index = Index::<L>::default();
        for (position, slot) in slots.iter().enumerate() {
            index.update_slot(position, None, slot.current());
        }
        indexes.push(Box::new(index));
        indexes.len() - 1
    });
    (&mut *indexes[position] as &mut dyn Any).downcast_mut().expect("found by its type")
}

pub(super) trait AnyTable: Any + Send + Sync {
    fn undo(&mut self);
    fn is_touched(&self) -> bool;
    fn count_rows(&self) -> usize;
}

impl<R: Row> AnyTable for Table<R> {
    fn undo(&mut self) {
        let Some((slot_index, before)) = self.undo.pop() else { return };
        self.replace_draft(slot_index, before);
    }

    fn count_rows(&self) -> usize {
        self.slots.len()
    }

    fn is_touched(&self) -> bool {
        !self.undo.is_empty()
    }
}
