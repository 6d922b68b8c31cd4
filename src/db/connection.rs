//! A pooled connection whose statements share one deadline.

use std::ops::ControlFlow;
use std::time::Duration;

use futures_util::TryStreamExt;
use sqlx::pool::PoolConnection;
use sqlx::postgres::PgArguments;
use sqlx::{Executor, PgConnection, Postgres};

use super::{Database, Error, Query, Result};
use crate::deadline::Deadline;

const ROLLBACK_TIMEOUT: Duration = Duration::from_secs(1);

/// Returns to the pool when it is dropped, but only once it is known to be idle.
pub struct Connection {
    /// `None` once it has been discarded.
    inner: Option<PoolConnection<Postgres>>,
    pub(super) database: Database,
    pub(super) deadline: Deadline,
    pub(super) in_transaction: bool,
    /// A statement was abandoned before its end. Dropping a future does not stop a query.
    is_busy: bool,
}

impl Database {
    pub async fn acquire(&self, deadline: Deadline) -> Result<Connection> {
        let (database, inner) = (self.clone(), Some(self.take_connection(deadline).await?));
        Ok(Connection { inner, database, deadline, in_transaction: false, is_busy: false })
    }
}

impl Connection {
    /// Passes each row to `consume` as it arrives, until that breaks.
    pub async fn for_each_row<Q: Query>(
        &mut self,
        query: Q,
        mut consume: impl FnMut(Q::Row) -> Result<ControlFlow<()>> + Send,
    ) -> Result<()> {
        let deadline = self.deadline;
        let mut rows = query.stream(self.start_statement()?);
        let consumed = deadline.limit(async move {
            while let Some(row) = rows.try_next().await? {
                if consume(row)?.is_break() {
                    return Ok(false);
                }
            }
            Ok(true)
        });
        let has_ended = consumed.await?;
        self.is_busy = !self.end_statement(has_ended)?;
        Ok(())
    }

    pub async fn fetch_all<Q: Query>(&mut self, query: Q) -> Result<Vec<Q::Row>> {
        let deadline = self.deadline;
        let rows = deadline.limit(query.stream(self.start_statement()?).try_collect()).await?;
        self.end_statement(rows.map_err(Error::from))
    }

    pub async fn fetch_optional<Q: Query>(&mut self, query: Q) -> Result<Option<Q::Row>> {
        Ok(self.fetch_all(query).await?.pop())
    }

    pub async fn fetch_one<Q: Query>(&mut self, query: Q) -> Result<Q::Row> {
        Ok(self.fetch_optional(query).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    /// Returns the number of rows affected.
    pub async fn execute(
        &mut self,
        query: sqlx::query::Query<'_, Postgres, PgArguments>,
    ) -> Result<u64> {
        let deadline = self.deadline;
        let result = deadline.limit(query.execute(self.start_statement()?)).await?;
        self.end_statement(
            result.map_or_else(|error| Err(error.into()), |it| Ok(it.rows_affected())),
        )
    }

    /// Runs `COMMIT`, or a write outside a transaction. It is never cancelled, since a commit that
    /// is cancelled while it waits for a standby reports success.
    pub async fn commit_with<Q: Query>(&mut self, query: Q) -> Result<Option<Q::Row>> {
        let deadline = self.deadline;
        let rows = query.stream(self.start_statement()?).try_collect::<Vec<_>>();
        let rows = deadline.limit(rows).await.map_err(|_| Error::CommitUnknown)?;
        Ok(self.end_statement(rows.map_err(Error::from_commit))?.pop())
    }

    fn start_statement(&mut self) -> Result<&mut PgConnection> {
        self.is_busy = true;
        self.inner
            .as_deref_mut()
            .ok_or_else(|| Error::Unavailable("the connection is closed".into()))
    }

    pub(super) fn end_statement<T>(&mut self, result: Result<T>) -> Result<T> {
        self.is_busy = false;
        // After a decoding error, the connection's cached row types may be out of date.
        if let Err(Error::Unavailable(_) | Error::CommitUnknown | Error::Bug(_)) = result
            && let Some(connection) = self.inner.take()
        {
            self.database.discard(connection);
        }
        result
    }

    /// Releases the connection, after a rollback in a task of its own if it is not idle.
    pub(super) fn release(&mut self) -> Option<tokio::task::JoinHandle<()>> {
        let connection = self.inner.take()?;
        if !self.in_transaction && !self.is_busy {
            self.database.release(connection);
            return None;
        }
        Some(tokio::spawn(roll_back(self.database.clone(), connection)))
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.release();
    }
}

async fn roll_back(database: Database, mut connection: PoolConnection<Postgres>) {
    match Deadline::after(ROLLBACK_TIMEOUT).limit(connection.execute("ROLLBACK")).await {
        Ok(Ok(_)) => database.release(connection),
        _ => database.discard(connection),
    }
}
