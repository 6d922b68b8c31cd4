//! Transactions, and queries that run in one of their own.

use std::fmt::Write;
use std::ops::{Deref, DerefMut};
use std::time::Duration;

use sqlx::postgres::{PgArguments, PgRow};
use sqlx::{AssertSqlSafe, Postgres, Row, raw_sql};

use super::settings::{DEFAULTS, RAISE_SYNCHRONOUS_COMMIT};
use super::{Connection, Database, Error, Query, Result};
use crate::deadline::{Deadline, wall_clock};
use crate::domain::values::Timestamp;

const MAX_CLOCK_SKEW_SECONDS: u64 = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    /// Each statement sees what was committed before it began.
    Write,
    /// Read-only. Every statement sees the same snapshot.
    Snapshot,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plans {
    /// Each statement is planned for its arguments.
    Custom,
    /// Each statement finds its rows by key, and is planned once for each connection.
    Generic,
}

#[derive(Clone, Copy)]
pub struct TransactionOptions {
    pub access: Access,
    pub plans: Plans,
    /// The longest wait for any one lock. By default, the time that is left.
    pub lock_timeout: Option<Duration>,
}

impl From<Access> for TransactionOptions {
    fn from(access: Access) -> Self {
        Self { access, plans: Plans::Custom, lock_timeout: None }
    }
}

impl Access {
    pub fn with_generic_plans(self) -> TransactionOptions {
        TransactionOptions { plans: Plans::Generic, ..self.into() }
    }

    pub fn with_lock_timeout(self, timeout: Duration) -> TransactionOptions {
        TransactionOptions { lock_timeout: Some(timeout), ..self.into() }
    }
}

/// Rolls back unless it is committed.
pub struct Transaction(Connection);

impl Connection {
    /// Begins a transaction and runs `statements` in the same round trip. Returns their rows. The
    /// caller of a write transaction must check the clock and raise `synchronous_commit` itself.
    pub async fn begin_with(
        mut self,
        options: TransactionOptions,
        statements: &str,
    ) -> Result<(Transaction, Vec<PgRow>)> {
        let mut script = String::from(match options.access {
            Access::Write => "BEGIN ISOLATION LEVEL READ COMMITTED;",
            Access::Snapshot => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;",
        });
        let mut set = |name, value: &dyn std::fmt::Display| {
            let _ = write!(script, "SET LOCAL {name} = '{value}';");
        };
        if !self.database.supports_autocommit() {
            DEFAULTS.iter().for_each(|(name, value)| set(*name, value));
        }
        if options.plans == Plans::Custom {
            set("plan_cache_mode", &"force_custom_plan");
            set("enable_seqscan", &"on");
        }
        // Zero would mean no limit.
        let to_millis = |time: Duration| (time.as_millis() + 1).min(i32::MAX as u128);
        let remaining = self.deadline.remaining();
        set("statement_timeout", &to_millis(remaining));
        set("lock_timeout", &to_millis(options.lock_timeout.unwrap_or(remaining)));

        self.in_transaction = true;
        let mut transaction = Transaction(self);
        match transaction.fetch_all(raw_sql(AssertSqlSafe(script + statements))).await {
            Ok(rows) => Ok((transaction, rows)),
            Err(error) => Err(transaction.roll_back_for(error).await),
        }
    }

    async fn begin(self, options: TransactionOptions) -> Result<Transaction> {
        if options.access == Access::Snapshot {
            return Ok(self.begin_with(options, "").await?.0);
        }
        let inspect = format!(
            "SELECT (extract(epoch FROM now()) * 1e6)::bigint,
                    current_setting('transaction_read_only')::boolean, {RAISE_SYNCHRONOUS_COMMIT}"
        );
        let (mut transaction, mut rows) = self.begin_with(options, &inspect).await?;
        let server = rows.pop().ok_or(sqlx::Error::RowNotFound)?;
        if server.try_get(1)? {
            transaction.end_statement(Err(Error::Unavailable("it is read-only".into())))?;
        }
        check_clock(Timestamp::from_micros(server.try_get(0)?))?;
        Ok(transaction)
    }
}

/// A write under a wrong clock would expire credit and idempotency keys for good.
pub fn check_clock(database_time: Timestamp) -> Result<()> {
    let skew = database_time.seconds().abs_diff(wall_clock().seconds());
    (skew <= MAX_CLOCK_SKEW_SECONDS).ok_or_else(|| {
        Error::ServerFault(format!(
            "its clock reads {database_time}, {skew} s from this instance's; writes pause until \
             they are within {MAX_CLOCK_SKEW_SECONDS} s"
        ))
    })
}

impl Transaction {
    /// The caller must not have ignored an error: `COMMIT` would roll back and report none.
    pub async fn commit(mut self) -> Result<()> {
        let committed = self.0.commit_with(raw_sql("COMMIT")).await;
        self.0.in_transaction = matches!(committed, Err(Error::CommitUnknown));
        committed.map(drop)
    }

    /// Unlike dropping the transaction, this returns only once its locks are free.
    pub async fn roll_back(mut self) {
        if let Some(rollback) = self.0.release() {
            let _ = rollback.await;
        }
    }

    /// Rolls back and returns `error`, so that a retry does not find this attempt's locks busy.
    pub async fn roll_back_for(self, error: Error) -> Error {
        self.roll_back().await;
        error
    }
}

impl Deref for Transaction {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.0
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut Connection {
        &mut self.0
    }
}

impl Database {
    pub async fn begin(
        &self,
        options: impl Into<TransactionOptions>,
        deadline: Deadline,
    ) -> Result<Transaction> {
        Box::pin(self.begin_retrying(options.into(), deadline)).await
    }

    /// A connection that was idle may have been closed by the server, so a second one is tried.
    async fn begin_retrying(
        &self,
        options: TransactionOptions,
        deadline: Deadline,
    ) -> Result<Transaction> {
        match self.acquire(deadline).await?.begin(options).await {
            Err(Error::Unavailable(_)) => self.acquire(deadline).await?.begin(options).await,
            begun => begun,
        }
    }

    /// A connection for reads that find their rows by key and need no common snapshot.
    pub async fn acquire_for_lookups(&self, deadline: Deadline) -> Result<Connection> {
        if self.supports_autocommit() {
            return self.acquire(deadline).await;
        }
        Ok(self.begin(Access::Snapshot.with_generic_plans(), deadline).await?.0)
    }

    /// Runs a query that finds its rows by key, in one round trip.
    pub async fn look_up<Q: Query>(&self, deadline: Deadline, query: Q) -> Result<Vec<Q::Row>> {
        self.acquire_for_lookups(deadline).await?.fetch_all(query).await
    }

    /// Runs a query that changes nothing.
    pub async fn read<Q: Query>(&self, deadline: Deadline, query: Q) -> Result<Vec<Q::Row>> {
        self.begin(Access::Snapshot, deadline).await?.fetch_all(query).await
    }

    /// Runs a statement that returns rows, and commits it.
    pub async fn write<Q: Query>(&self, deadline: Deadline, query: Q) -> Result<Vec<Q::Row>> {
        let mut transaction = self.begin(Access::Write, deadline).await?;
        let rows = transaction.fetch_all(query).await?;
        transaction.commit().await.map(|()| rows)
    }

    /// Runs a statement and commits it. Returns the number of rows affected.
    pub async fn execute(
        &self,
        deadline: Deadline,
        query: sqlx::query::Query<'_, Postgres, PgArguments>,
    ) -> Result<u64> {
        let mut transaction = self.begin(Access::Write, deadline).await?;
        let row_count = transaction.execute(query).await?;
        transaction.commit().await.map(|()| row_count)
    }
}
