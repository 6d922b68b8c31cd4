//! Facts about the PostgreSQL server.

use sqlx::query_scalar;

use crate::db::{Access, Database, Result};
use crate::deadline::Deadline;

/// Fails unless a write could begin: the server answers, is writable and has the right time.
pub async fn check_writable(database: &Database, deadline: Deadline) -> Result<()> {
    database.begin(Access::Write, deadline).await?.roll_back().await;
    Ok(())
}

/// The server's lock table has room for this many locks for each connection.
pub async fn read_locks_per_connection(database: &Database, deadline: Deadline) -> Result<usize> {
    let query =
        query_scalar!(r#"SELECT current_setting('max_locks_per_transaction')::int AS "count!""#);
    Ok(database.begin(Access::Snapshot, deadline).await?.fetch_one(query).await? as usize)
}
