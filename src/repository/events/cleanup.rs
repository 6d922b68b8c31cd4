//! Removes what has expired.

use sqlx::query;

use crate::repository::registry::{Registry, Retention, Statement};

pub fn register(registry: &mut Registry) {
    registry.add_retention_task(delete_old_deliveries);
}

/// Deliveries whose events have left the feed, except those that are still being tried.
fn delete_old_deliveries(retention: Retention) -> Statement {
    query!(
        "DELETE FROM outbound_deliveries WHERE ctid = ANY (ARRAY(
             SELECT old.ctid FROM webhook_endpoints AS target JOIN event_feeds USING (tenant), LATERAL (
                 SELECT ctid FROM outbound_deliveries
                 WHERE tenant = target.tenant AND endpoint = target.id AND position <= trimmed
                   AND (status <> 'pending' OR target.status <> 'enabled')
                 ORDER BY position LIMIT $1 FOR UPDATE SKIP LOCKED
             ) AS old LIMIT $1))",
        retention.row_limit,
    )
}
