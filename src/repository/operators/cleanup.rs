//! Removes what has expired.

use sqlx::query;

use crate::repository::registry::{Registry, Retention, Statement};

pub fn register(registry: &mut Registry) {
    registry.add_retention_task(delete_expired_sessions);
}

fn delete_expired_sessions(retention: Retention) -> Statement {
    query!(
        "DELETE FROM operator_sessions WHERE ctid = ANY (ARRAY(
             SELECT ctid FROM operator_sessions WHERE expires_at <= now()
             ORDER BY expires_at LIMIT $1 FOR UPDATE SKIP LOCKED))",
        retention.row_limit,
    )
}
