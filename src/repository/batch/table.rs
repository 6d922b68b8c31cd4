//! A table's fragments of the load statement and of the write statement.

use std::any::TypeId;

use sqlx::postgres::{PgArguments, PgBindIterExt, PgHasArrayType, PgRow};
use sqlx::{Arguments, Encode, Postgres, Row as _, Type};

use super::write::{WriteFragment, WriteStatement};
use crate::db::{Error, Result};
use crate::domain::UnitOfWork;
use crate::domain::unit_of_work::{All, Change, One, Row, RowQuery, RowVersion};
use crate::repository::fields::{BindResult, Fields};

/// In every fragment, `$1` is the tenant.
pub struct Table<R: 'static> {
    name: &'static str,
    selects: Vec<Select>,
    /// Indexed by [`Verb`].
    writes: [Option<WriteFragment<R>>; 3],
    is_configuration: bool,
}

pub struct Select {
    /// With `$2`, `$3` and `$4` replaced by the columns of `keys`.
    pub sql: String,
    pub query_type: TypeId,
    pub key_count: usize,
    pub bind: Box<BindPendingKeys>,
}

/// Binds the keys of the queries that wait to be loaded.
type BindPendingKeys = dyn Fn(&mut UnitOfWork, &mut PgArguments) -> BindResult + Send + Sync;

/// In this order, a row can take a unique value that another gives up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verb {
    Delete,
    Update,
    Insert,
}

impl Verb {
    pub const ALL: [Self; 3] = [Self::Delete, Self::Update, Self::Insert];

    fn from_change<R>(change: &Change<R>) -> Self {
        match change {
            Change::Delete { .. } => Self::Delete,
            Change::Update { .. } => Self::Update,
            Change::Insert(_) => Self::Insert,
        }
    }
}

impl<R: Row + Fields> Table<R> {
    pub fn new(name: &'static str) -> Self {
        Self { name, selects: Vec::new(), writes: [None, None, None], is_configuration: false }
    }

    /// Answers the row queries of type `Q`. `sql` selects `ctid`, `xmin` and the whole row, and
    /// runs once for each query, with the result of `get_keys` as `$2`, `$3` and `$4`.
    pub fn select<Q, K>(mut self, get_keys: fn(&Q) -> K, sql: &str) -> Self
    where
        Q: RowQuery<Row = R>,
        K: Keys,
    {
        let bind = move |unit: &mut UnitOfWork, arguments: &mut PgArguments| {
            let keys: Vec<K> = unit.take_pending_queries::<Q>().iter().map(get_keys).collect();
            K::bind_arrays(&keys, arguments)
        };
        let replace =
            |sql: String, index| sql.replace(&format!("${index}"), &format!("keys.k{index}"));
        let sql = (2..2 + K::COUNT).fold(sql.to_owned(), replace);
        self.selects.push(Select {
            sql,
            key_count: K::COUNT,
            query_type: TypeId::of::<Q>(),
            bind: Box::new(bind),
        });
        self
    }

    /// Finds a row that the tenant owns. `$2` is its id.
    pub fn select_by_id(self, sql: &str) -> Self {
        self.select(|one: &One<R>| (one.0.1,), sql)
    }

    /// Finds a row by its owner, `$2`, and its id, `$3`.
    pub fn select_by_key(self, sql: &str) -> Self {
        self.select(|one: &One<R>| one.0, sql)
    }

    /// Finds all rows of the owner `$2`.
    pub fn select_by_owner(self, sql: &str) -> Self {
        self.select(|all: &All<R>| (all.0,), sql)
    }

    /// `sql` reads the new rows from `changed`, which has the fields that `sql` names, in order.
    pub fn insert(self, sql: &'static str) -> Self {
        self.declare_write(Verb::Insert, sql)
    }

    /// Like [`Table::insert`], and `changed` also has the `ctid` and `xmin` that were loaded. A
    /// field that `sql` does not name cannot change. Unless every row matches, the commit fails.
    pub fn update(self, sql: &'static str) -> Self {
        self.declare_write(Verb::Update, sql)
    }

    /// Like [`Table::update`], with the rows as they were loaded.
    pub fn delete(self, sql: &'static str) -> Self {
        self.declare_write(Verb::Delete, sql)
    }

    fn declare_write(mut self, verb: Verb, sql: &'static str) -> Self {
        self.writes[verb as usize] = Some(WriteFragment::new(sql));
        self
    }

    /// Customers' commands read this table without a lock, so a change to it must invalidate them.
    pub fn mark_as_configuration(self) -> Self {
        Self { is_configuration: true, ..self }
    }
}

pub type Tables = [Box<dyn AnyTable>];

pub trait AnyTable: Send + Sync {
    fn name(&self) -> &'static str;
    fn selects(&self) -> &[Select];
    fn row_type(&self) -> TypeId;
    fn declares_verb(&self, verb: Verb) -> bool;
    /// The verbs that the changes in `unit` need.
    fn list_needed_verbs(&self, unit: &UnitOfWork) -> Vec<Verb>;
    /// Adds the row in `column` to `unit`.
    fn load_row(&self, unit: &mut UnitOfWork, row: &PgRow, column: usize) -> Result<()>;
    /// Adds the fragment for `verb`, with those changes in `unit` that it writes, if the table
    /// declares one.
    fn add_write(&self, verb: Verb, unit: &UnitOfWork, write: &mut WriteStatement) -> Result<()>;
}

impl<R: Row + Fields> AnyTable for Table<R> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn selects(&self) -> &[Select] {
        &self.selects
    }

    fn row_type(&self) -> TypeId {
        TypeId::of::<R>()
    }

    fn declares_verb(&self, verb: Verb) -> bool {
        self.writes[verb as usize].is_some()
    }

    fn list_needed_verbs(&self, unit: &UnitOfWork) -> Vec<Verb> {
        let mut is_needed = [false; 3];
        for change in unit.get_touched_table::<R>().into_iter().flat_map(|table| table.changes()) {
            is_needed[Verb::from_change(&change) as usize] = true;
        }
        Verb::ALL.into_iter().filter(|verb| is_needed[*verb as usize]).collect()
    }

    fn load_row(&self, unit: &mut UnitOfWork, row: &PgRow, column: usize) -> Result<()> {
        unit.table::<R>().load(row.try_get_unchecked(column)?, read_version(row)?);
        Ok(())
    }

    fn add_write(&self, verb: Verb, unit: &UnitOfWork, write: &mut WriteStatement) -> Result<()> {
        let Some(fragment) = &self.writes[verb as usize] else { return Ok(()) };
        let changes = unit.get_touched_table::<R>().into_iter().flat_map(|table| table.changes());
        let (mut rows, mut versions) = (Vec::new(), Vec::new());
        for change in changes.filter(|change| Verb::from_change(change) == verb) {
            if let Change::Update { old, new, .. } = change
                && let Some(field) = fragment.find_unwritten_change(old, new)
            {
                return Err(Error::Bug(format!("{}.{field} cannot change", self.name)));
            }
            if let Change::Update { version, .. } | Change::Delete { version, .. } = change {
                versions.push(version);
            }
            rows.push(change.row());
        }
        write.changes_configuration |= self.is_configuration && !rows.is_empty();
        write.add(self.name, fragment, &rows, &versions)
    }
}

fn read_version(row: &PgRow) -> Result<RowVersion> {
    Ok(RowVersion { ctid: row.try_get(1)?, xmin: row.try_get(2)? })
}

/// The parameters of a row query, as a tuple.
pub trait Keys: Sized + 'static {
    const COUNT: usize;

    /// Binds one array for each member of the tuple.
    fn bind_arrays(keys: &[Self], arguments: &mut PgArguments) -> BindResult;
}

macro_rules! impl_keys {
    ($count:literal: $($type:ident $index:tt),*) => {
        impl<$($type),*> Keys for ($($type,)*)
        where
            $($type: for<'q> Encode<'q, Postgres> + Type<Postgres> + PgHasArrayType + 'static),*
        {
            const COUNT: usize = $count;

            fn bind_arrays(keys: &[Self], arguments: &mut PgArguments) -> BindResult {
                $(arguments.add(keys.iter().map(|key| &key.$index).bind_iter())?;)*
                Ok(())
            }
        }
    };
}
impl_keys!(1: A 0);
impl_keys!(2: A 0, B 1);
impl_keys!(3: A 0, B 1, C 2);
