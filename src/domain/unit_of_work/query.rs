//! The row queries that a command can make. The repository has the SQL for each.

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use foldhash::HashMap;
use uuid::Uuid;

use super::{Key, Row, build_key};

/// A set of rows. Its SQL must load every stored row that `keys` and `accepts` describe: any other
/// row that matches was changed by this batch, and so is in memory already.
pub trait RowQuery: Clone + Eq + Hash + Send + Sync + 'static {
    type Row: Row;

    fn keys(&self) -> RangeInclusive<Key>;

    fn accepts(&self, _: &Self::Row) -> bool {
        true
    }
}

pub fn owned_by(owner: impl Into<Uuid>) -> RangeInclusive<Key> {
    let owner = owner.into();
    (owner, Uuid::nil())..=(owner, Uuid::max())
}

/// The row with one key.
#[derive(Clone, PartialEq)]
pub struct One<R>(pub Key, PhantomData<R>);

/// Every row of one owner.
#[derive(Clone, PartialEq)]
pub struct All<R>(pub Uuid, PhantomData<R>);

impl<R: Row> One<R> {
    pub fn new(owner: R::Owner, id: R::Id) -> Self {
        Self(build_key(owner, id), PhantomData)
    }
}

impl<R: Row> All<R> {
    pub fn of(owner: R::Owner) -> Self {
        Self(owner.into(), PhantomData)
    }
}

impl<R: Row> RowQuery for One<R> {
    type Row = R;

    fn keys(&self) -> RangeInclusive<Key> {
        self.0..=self.0
    }
}

impl<R: Row> RowQuery for All<R> {
    type Row = R;

    fn keys(&self) -> RangeInclusive<Key> {
        owned_by(self.0)
    }
}

// Deriving these would demand them of the row type too.
impl<R: Row> Eq for One<R> {}
impl<R: Row> Eq for All<R> {}

impl<R> Hash for One<R> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<R> Hash for All<R> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

/// The queries of one type that were requested, and whether each is loaded.
pub(super) struct RequestedQueries<L>(HashMap<L, bool>);

impl<L> Default for RequestedQueries<L> {
    fn default() -> Self {
        Self(HashMap::default())
    }
}

pub(super) trait AnyRequestedQueries: Any + Send + Sync {
    fn has_pending(&self) -> bool;
    fn mark_all(&mut self, is_loaded: bool);
}

impl<L: RowQuery> AnyRequestedQueries for RequestedQueries<L> {
    fn has_pending(&self) -> bool {
        self.0.values().any(|is_loaded| !is_loaded)
    }

    fn mark_all(&mut self, is_loaded: bool) {
        self.0.values_mut().for_each(|value| *value = is_loaded);
    }
}

impl<L: RowQuery> RequestedQueries<L> {
    pub fn request(&mut self, query: L) -> bool {
        *self.0.entry(query).or_default()
    }

    pub fn contains(&self, query: &L) -> bool {
        self.0.contains_key(query)
    }

    pub fn is_loaded(&self, query: &L) -> bool {
        self.0.get(query) == Some(&true)
    }

    pub fn take_pending_queries(&mut self) -> Vec<L> {
        let pending = self.0.iter_mut().filter(|(_, loaded)| !**loaded);
        let take = |(query, loaded): (&L, &mut bool)| {
            *loaded = true;
            query.clone()
        };
        let mut pending: Vec<_> = pending.map(take).collect();
        // In the index's order, each probe finds warm the pages of the one before.
        pending.sort_by_cached_key(|query| *query.keys().start());
        pending
    }
}
