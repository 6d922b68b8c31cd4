//! Removes what has expired.

use sqlx::query;

use crate::repository::registry::{Registry, Retention, Statement};

pub fn register(registry: &mut Registry) {
    registry.add_retention_task(delete_expired_parts);
    registry.add_retention_task(clear_expired_tasks);
}

/// A part holds up to a megabyte.
const MAX_PARTS_DELETED: i64 = 32;

fn delete_expired_parts(retention: Retention) -> Statement {
    query!(
        "DELETE FROM job_file_parts WHERE ctid = ANY (ARRAY(
             SELECT ctid FROM job_file_parts WHERE expires_at <= now()
             ORDER BY expires_at LIMIT $1 FOR UPDATE SKIP LOCKED))",
        retention.row_limit.min(MAX_PARTS_DELETED),
    )
}

fn clear_expired_tasks(retention: Retention) -> Statement {
    query!(
        "UPDATE jobs SET task = NULL WHERE ctid = ANY (ARRAY(
             SELECT ctid FROM jobs WHERE expires_at <= now() AND task IS NOT NULL
             ORDER BY expires_at LIMIT $1 FOR UPDATE SKIP LOCKED))",
        retention.row_limit,
    )
}
