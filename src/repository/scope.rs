//! Queries for one tenant outside the engine.

use sqlx::Postgres;
use sqlx::postgres::PgArguments;

use crate::db::{Database, Query, Result, Transaction, TransactionOptions};
use crate::deadline::Deadline;
use crate::domain::secrets::Secrets;
use crate::domain::values::TenantId;

#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub database: &'a Database,
    pub secrets: &'a Secrets,
    pub tenant: TenantId,
    pub deadline: Deadline,
}

impl Scope<'_> {
    pub async fn begin(self, options: impl Into<TransactionOptions>) -> Result<Transaction> {
        self.database.begin(options, self.deadline).await
    }

    pub async fn read<Q: Query>(self, query: Q) -> Result<Vec<Q::Row>> {
        self.database.read(self.deadline, query).await
    }

    /// Runs a query for at most one row.
    pub async fn find<Q: Query>(self, query: Q) -> Result<Option<Q::Row>> {
        Ok(self.read(query).await?.pop())
    }

    pub async fn write<Q: Query>(self, query: Q) -> Result<Vec<Q::Row>> {
        self.database.write(self.deadline, query).await
    }

    /// Returns the number of rows affected.
    pub async fn execute(
        self,
        query: sqlx::query::Query<'_, Postgres, PgArguments>,
    ) -> Result<u64> {
        self.database.execute(self.deadline, query).await
    }
}
