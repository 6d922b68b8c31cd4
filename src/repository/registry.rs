//! What a feature declares about its data.

use sqlx::Postgres;
use sqlx::postgres::PgArguments;
use sqlx::query::{Query, QueryScalar};
use uuid::Uuid;

use super::batch::{AnyTable, Table};
use super::fields::Fields;
use crate::domain::ids::CustomerId;
use crate::domain::unit_of_work::Row;
use crate::domain::values::TenantId;

#[derive(Default)]
pub struct Registry {
    pub tables: Vec<Box<dyn AnyTable>>,
    pub(super) invariant_files: Vec<&'static str>,
    pub retention_tasks: Vec<RetentionTask>,
    pub(super) erasure_targets: Vec<(&'static str, ErasureTarget)>,
}

/// Returns a statement that removes up to `row_limit` expired rows, and skips locked ones.
pub type RetentionTask = fn(Retention) -> Statement;
pub type Statement = Query<'static, Postgres, PgArguments>;

#[derive(Clone, Copy)]
pub struct Retention {
    /// How long an idempotency key is remembered.
    pub key_seconds: i64,
    pub row_limit: i64,
}

/// Returns a statement that clears a person's text from one chunk of rows, and returns the
/// cursors of those rows.
pub type ErasureTarget = fn(ErasureChunk) -> CursorStatement;
pub type CursorStatement = QueryScalar<'static, Postgres, Uuid, PgArguments>;

/// The first `row_limit` rows whose cursor is greater than `after`.
#[derive(Clone, Copy)]
pub struct ErasureChunk {
    pub tenant: TenantId,
    pub customer: CustomerId,
    /// The digest of the erased user's e-mail address.
    pub address: Option<Uuid>,
    pub after: Uuid,
    pub row_limit: i64,
}

impl Registry {
    pub fn add_table<R: Row + Fields>(&mut self, table: Table<R>) {
        self.tables.push(Box::new(table));
    }

    /// `file` holds queries that return the `tenant` and `id` of each row that violates an
    /// invariant, each under a line `-- check NAME: what must hold`.
    pub fn add_invariants(&mut self, file: &'static str) {
        self.invariant_files.push(file);
    }

    pub fn add_retention_task(&mut self, task: RetentionTask) {
        self.retention_tasks.push(task);
    }

    /// `name` is stored as the progress of a running erasure.
    pub fn add_erasure_target(&mut self, name: &'static str, target: ErasureTarget) {
        self.erasure_targets.push((name, target));
    }
}
