//! The in-memory rows and pending changes that a commit batch executes against.
//!
//! A command reads rows as if the whole database were in memory. If a row is not loaded or a lock
//! is not held, it returns an error; the engine loads the row or takes the lock, and executes the
//! command again.

mod context;
mod events;
mod index;
mod query;
mod scan;
mod table;
#[cfg(test)]
mod tests;

use std::any::{Any, TypeId};

use foldhash::HashSet;
use uuid::Uuid;

pub use self::context::{Actor, ActorKind, Clock, Context};
pub use self::events::Events;
pub use self::index::{Indexed, OrderedRowQuery};
pub use self::query::{All, One, RowQuery, owned_by};
use self::query::{AnyRequestedQueries, RequestedQueries};
use self::table::AnyTable;
pub use self::table::{
    Change, Key, Row, RowVersion, Table, TenantOwned, TransactionId, TupleId, build_key,
};
use super::ApiError;
use super::values::Timestamp;
use super::wallets::alerts::ThresholdCrossing;
use crate::domain::ids::CustomerId;

pub type CommandResult<T> = Result<T, CommandError>;

#[derive(Debug)]
pub enum CommandError {
    Rejected(ApiError),
    /// Rows were requested that are not loaded.
    RowsNotLoaded,
    /// These locks are needed and not held.
    LocksNotHeld(Vec<Lock>),
}

impl From<ApiError> for CommandError {
    fn from(error: ApiError) -> Self {
        Self::Rejected(error)
    }
}

/// Whoever waits for several locks takes them in the order in which they sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lock {
    /// An advisory lock over all that one customer owns.
    Customer(CustomerId),
    /// An advisory lock on a digest, for something that may have no row yet.
    Digest(Uuid),
    /// `FOR NO KEY UPDATE` on the row with this `id` in this table.
    Row(&'static str, Uuid),
}

impl Lock {
    pub fn id(&self) -> Uuid {
        let (Self::Customer(CustomerId(id)) | Self::Digest(id) | Self::Row(_, id)) = *self;
        id
    }

    pub fn customer(&self) -> Option<CustomerId> {
        if let Self::Customer(id) = *self { Some(id) } else { None }
    }

    /// `None` for an advisory lock.
    pub fn table(&self) -> Option<&'static str> {
        if let Self::Row(table, _) = *self { Some(table) } else { None }
    }
}

/// A state to roll back to.
#[derive(Clone, Copy, Default)]
pub struct Savepoint {
    changes: usize,
    events: events::Savepoint,
    crossing_count: usize,
}

pub struct UnitOfWork {
    pub context: Context,
    pub events: Events,
    /// Those that have not been turned into events yet.
    pub threshold_crossings: Vec<ThresholdCrossing>,
    /// `None` for a read: it sees one snapshot and writes nothing, so it needs no locks.
    held_locks: Option<HashSet<Lock>>,
    /// The customers of the executing command. The engine applies due transitions only for these,
    /// so the command cannot use another customer's lock, even if the batch holds it.
    pub customers: HashSet<CustomerId>,
    tables: Vec<(TypeId, Box<dyn AnyTable>)>,
    requested: Vec<(TypeId, Box<dyn AnyRequestedQueries>)>,
    /// The table that each change was made in, oldest first.
    changed: Vec<usize>,
}

impl UnitOfWork {
    pub fn new(context: Context) -> Self {
        let (events, threshold_crossings, customers, tables, requested, changed) =
            Default::default();
        Self {
            context,
            events,
            threshold_crossings,
            held_locks: None,
            customers,
            tables,
            requested,
            changed,
        }
    }

    pub fn get<R: Row>(&mut self, owner: R::Owner, id: R::Id) -> CommandResult<Option<R>> {
        let query = One::<R>::new(owner, id);
        if let Some(known) = self.table::<R>().get(query.0) {
            return Ok(known.cloned());
        }
        self.require_rows([query]).map(|()| None)
    }

    /// The row if it is in memory. This neither requests it nor fails.
    pub fn peek_row<R: Row>(&mut self, owner: R::Owner, id: R::Id) -> Option<&R> {
        self.table::<R>().get(build_key(owner, id)).flatten()
    }

    /// The rows that match, in key order, this batch's changes included.
    pub fn iter_rows<L: RowQuery>(
        &mut self,
        query: L,
    ) -> CommandResult<impl Iterator<Item = &L::Row>> {
        self.require_rows([query.clone()])?;
        let rows = self.table::<L::Row>().range(query.keys());
        Ok(rows.filter(move |row| query.accepts(row)))
    }

    /// Copies of the rows that [`UnitOfWork::iter_rows`] shows.
    pub fn find_rows<L: RowQuery>(&mut self, query: L) -> CommandResult<Vec<L::Row>> {
        Ok(self.iter_rows(query)?.cloned().collect())
    }

    /// Requests rows ahead of their use. Returns whether they are loaded already.
    pub fn prefetch_rows<L: RowQuery>(&mut self, query: L) -> bool {
        self.get_requested_queries::<L>().request(query)
    }

    /// Like [`UnitOfWork::prefetch_rows`], but returns whether this is the first request for
    /// `query`.
    pub fn request_once<L: RowQuery>(&mut self, query: L) -> bool {
        let is_new = !self.get_requested_queries::<L>().contains(&query);
        self.prefetch_rows(query);
        is_new
    }

    /// Whether the rows of `query` are loaded. This does not request them.
    pub fn is_loaded<L: RowQuery>(&mut self, query: &L) -> bool {
        self.get_requested_queries::<L>().is_loaded(query)
    }

    /// Returns `RowsNotLoaded` unless all `queries` are loaded, so that they are fetched together.
    pub fn require_rows<L: RowQuery>(
        &mut self,
        queries: impl IntoIterator<Item = L>,
    ) -> CommandResult<()> {
        let missing =
            queries.into_iter().filter(|query| !self.prefetch_rows(query.clone())).count();
        (missing == 0).ok_or(CommandError::RowsNotLoaded)
    }

    /// Returns `LocksNotHeld` unless all `locks` are held. Read what a lock guards only after this.
    pub fn require_locks(&self, locks: impl IntoIterator<Item = Lock>) -> CommandResult<()> {
        let Some(held_locks) = &self.held_locks else { return Ok(()) };
        let is_foreign =
            |lock: &Lock| matches!(lock, Lock::Customer(id) if !self.customers.contains(id));
        let missing: Vec<_> =
            locks.into_iter().filter(|it| !held_locks.contains(it) || is_foreign(it)).collect();
        missing.is_empty().ok_or(CommandError::LocksNotHeld(missing))
    }

    /// Adds a row, or replaces one that was read.
    pub fn put<R: Row>(&mut self, row: R) {
        self.set_row(row.untyped_key(), Some(row));
    }

    pub fn remove<R: Row>(&mut self, row: &R) {
        self.set_row::<R>(row.untyped_key(), None);
    }

    /// Records an event, which commits with the change. `data` holds no caller's text.
    pub fn emit(
        &mut self,
        kind: &'static str,
        customer: Option<CustomerId>,
        at: Timestamp,
        data: &impl serde::Serialize,
    ) {
        self.events.push(kind, customer, at, data);
    }

    pub fn create_savepoint(&self) -> Savepoint {
        let crossing_count = self.threshold_crossings.len();
        Savepoint {
            changes: self.changed.len(),
            events: self.events.create_savepoint(),
            crossing_count,
        }
    }

    pub fn rollback_to(&mut self, savepoint: Savepoint) {
        for table in self.changed.drain(savepoint.changes..).rev() {
            self.tables[table].1.undo();
        }
        self.events.rollback_to(savepoint.events);
        self.threshold_crossings.truncate(savepoint.crossing_count);
    }

    /// Undoes every change, and keeps what was loaded.
    pub fn restart(&mut self) {
        self.rollback_to(Savepoint::default());
        self.context.restart();
    }

    /// Runs `rule`, and rolls back its changes if it returns an error.
    pub fn run_atomically<T>(
        &mut self,
        rule: impl FnOnce(&mut Self) -> CommandResult<T>,
    ) -> CommandResult<T> {
        let before = self.create_savepoint();
        rule(self).inspect_err(|_| self.rollback_to(before))
    }

    pub fn table<R: Row>(&mut self) -> &mut Table<R> {
        self.get_indexed_table().1
    }

    fn set_row<R: Row>(&mut self, key: Key, row: Option<R>) {
        let (slot_index, table) = self.get_indexed_table();
        table.set(key, row);
        self.changed.push(slot_index);
    }

    fn get_indexed_table<R: Row>(&mut self) -> (usize, &mut Table<R>) {
        let slot_index =
            find_or_insert_index::<R, _>(&mut self.tables, || Box::new(Table::<R>::default()));
        let table: &mut dyn Any = &mut *self.tables[slot_index].1;
        (slot_index, table.downcast_mut().expect("found by its type"))
    }

    fn get_requested_queries<L: RowQuery>(&mut self) -> &mut RequestedQueries<L> {
        let slot_index = find_or_insert_index::<L, _>(&mut self.requested, || {
            Box::new(RequestedQueries::<L>::default())
        });
        (&mut *self.requested[slot_index].1 as &mut dyn Any)
            .downcast_mut()
            .expect("found by its type")
    }
}

/// Where the entry for the type `T` is, once it has been added if need be.
fn find_or_insert_index<T: 'static, E>(
    entries: &mut Vec<(TypeId, E)>,
    make: impl FnOnce() -> E,
) -> usize {
    entries.iter().position(|(of, _)| *of == TypeId::of::<T>()).unwrap_or_else(|| {
        entries.push((TypeId::of::<T>(), make()));
        entries.len() - 1
    })
}

/// The methods with which the repository loads and saves a unit of work.
impl UnitOfWork {
    pub fn set_held_locks(&mut self, locks: HashSet<Lock>) {
        self.held_locks = Some(locks);
    }

    /// The queries that wait to be loaded. From now on they count as loaded.
    pub fn take_pending_queries<L: RowQuery>(&mut self) -> Vec<L> {
        let requested = self.requested.iter_mut().find(|(of, _)| *of == TypeId::of::<L>());
        let requested =
            requested.and_then(|(_, requested)| (&mut **requested as &mut dyn Any).downcast_mut());
        requested.map_or_default(RequestedQueries::take_pending_queries)
    }

    /// Undoes every change and drops every row, so that all queries so far are loaded again.
    pub fn unload(&mut self) {
        self.restart();
        self.tables.clear();
        self.requested.iter_mut().for_each(|(_, requested)| requested.mark_all(false));
    }

    pub fn count_rows(&self) -> usize {
        self.tables.iter().map(|(_, table)| table.count_rows()).sum()
    }

    pub fn get_loaded_table<R: Row>(&self) -> Option<&Table<R>> {
        let (_, table) = self.tables.iter().find(|(of, _)| *of == TypeId::of::<R>())?;
        (&**table as &dyn Any).downcast_ref()
    }

    pub fn get_touched_table<R: Row>(&self) -> Option<&Table<R>> {
        self.get_loaded_table::<R>().filter(|table| table.is_touched())
    }

    pub fn list_touched_row_types(&self) -> impl Iterator<Item = TypeId> {
        self.tables.iter().filter(|(_, table)| table.is_touched()).map(|(of, _)| *of)
    }

    pub fn list_pending_query_types(&self) -> Vec<TypeId> {
        self.requested
            .iter()
            .filter(|(_, queries)| queries.has_pending())
            .map(|(of, _)| *of)
            .collect()
    }
}
