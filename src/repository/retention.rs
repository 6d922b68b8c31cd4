//! Removes what has expired, a chunk at a time.

use std::time::Duration;

use super::registry::{Retention, RetentionTask};
use crate::db::{Database, Result};
use crate::deadline::Deadline;

const ROW_LIMIT: i64 = 2_000;
/// A task that removes this many rows runs again at once.
const MIN_BACKLOG: u64 = 32;
const TIMEOUT: Duration = Duration::from_secs(5);

/// Returns whether more rows may have expired.
pub async fn run_task(database: Database, task: RetentionTask, key_seconds: i64) -> Result<bool> {
    let statement = task(Retention { key_seconds, row_limit: ROW_LIMIT });
    Ok(database.execute(Deadline::after(TIMEOUT), statement).await? >= MIN_BACKLOG)
}
