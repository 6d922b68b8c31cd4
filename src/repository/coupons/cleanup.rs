//! Removes what has expired.

use sqlx::query;

use crate::domain::coupons::failed_attempts::WINDOW_SECONDS;
use crate::repository::registry::{Registry, Retention, Statement};

pub fn register(registry: &mut Registry) {
    registry.add_retention_task(delete_old_code_attempts);
}

fn delete_old_code_attempts(retention: Retention) -> Statement {
    query!(
        "DELETE FROM failed_code_attempts WHERE ctid = ANY (ARRAY(
             SELECT ctid FROM failed_code_attempts WHERE times[cardinality(times)] <= now() - $2::bigint * interval '1 s'
             ORDER BY times[cardinality(times)] LIMIT $1 FOR UPDATE SKIP LOCKED))",
        retention.row_limit,
        WINDOW_SECONDS,
    )
}
