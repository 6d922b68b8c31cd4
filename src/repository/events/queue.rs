//! The queue of outbound deliveries, as the instances that send them use it.

use sqlx::query;
use sqlx::types::Json;
use uuid::Uuid;

use super::lines::read_events;
use crate::db::{Access, Database, Result};
use crate::deadline::Deadline;
use crate::domain::events::Event;
use crate::domain::events::attempts::{Attempt, DeliveryStatus};
use crate::domain::events::endpoint::Endpoint;
use crate::domain::values::{TenantId, Timestamp};
use crate::repository::Scope;

/// A delivery that is replayed again and again keeps only its last attempts.
const MAX_ATTEMPTS_KEPT: i32 = 50;

/// The enabled endpoints that have a delivery due. It visits only those that have one pending.
pub async fn list_due_endpoints(
    database: &Database,
    deadline: Deadline,
) -> Result<Vec<(TenantId, Uuid)>> {
    let query = query!(
        r#"WITH RECURSIVE owed AS (
               (SELECT tenant, endpoint, next_at FROM outbound_deliveries
                WHERE next_at IS NOT NULL ORDER BY 1, 2, 3 LIMIT 1)
               UNION ALL
               SELECT next.* FROM owed, LATERAL (
                   SELECT tenant, endpoint, next_at FROM outbound_deliveries
                   WHERE next_at IS NOT NULL AND (tenant, endpoint) > (owed.tenant, owed.endpoint)
                   ORDER BY 1, 2, 3 LIMIT 1
               ) AS next
           )
           SELECT tenant AS "tenant!", endpoint AS "endpoint!" FROM owed
           WHERE next_at <= now() AND 'enabled' = (
               SELECT status FROM webhook_endpoints WHERE (tenant, id) = (owed.tenant, endpoint))"#
    );
    database.look_up(deadline, query.map(|row| (row.tenant, row.endpoint))).await
}

/// How an attempt ended, and what follows for its delivery.
pub struct FinishedAttempt {
    pub position: i64,
    pub attempt: Attempt,
    pub status: DeliveryStatus,
    /// Seconds until the next attempt, if it is still pending.
    pub wait: Option<f64>,
}

pub struct ClaimedDeliveries {
    pub endpoint: Endpoint,
    /// When these attempts began. It also names their lease.
    pub at: Timestamp,
    /// Each with how often it has been tried, this time included.
    pub events: Vec<(Event, i32)>,
}

/// Records attempts that have ended, and leases up to `limit` due deliveries for `lease_seconds`.
pub async fn record_and_claim(
    scope: Scope<'_>,
    endpoint: Uuid,
    finished: &[FinishedAttempt],
    limit: usize,
    lease_seconds: i64,
) -> Result<Option<ClaimedDeliveries>> {
    // An attempt whose delivery has been claimed again since changes nothing.
    let record = query!(
        "UPDATE outbound_deliveries AS delivery
         SET status = done.status, next_at = now() + done.wait * interval '1 s',
             attempts = jsonb_set(attempts, '{-1}', done.attempt)
         FROM unnest($3::bigint[], $4::jsonb[], $5::text[], $6::float8[])
              AS done(position, attempt, status, wait),
              LATERAL (SELECT ctid FROM outbound_deliveries
                       WHERE (tenant, endpoint, position) = ($1, $2, done.position) OFFSET 0) AS found
         WHERE delivery.ctid = found.ctid
           AND (attempts -> -1 ->> 'at')::timestamptz = (done.attempt ->> 'at')::timestamptz",
        scope.tenant,
        endpoint,
        &Vec::from_iter(finished.iter().map(|it| it.position)),
        Vec::from_iter(finished.iter().map(|it| Json(&it.attempt))) as _,
        Vec::from_iter(finished.iter().map(|it| it.status)) as _,
        Vec::from_iter(finished.iter().map(|it| it.wait)) as _,
    );
    // The attempt is written before it is made, so one that a crash cuts short stays `unknown`.
    let claim = query!(
        "UPDATE outbound_deliveries
         SET next_at = now() + $4::bigint * interval '1 s', attempt_count = attempt_count + 1,
             attempts = CASE WHEN jsonb_array_length(attempts) < $5 THEN attempts ELSE attempts - 0 END
                        || jsonb_build_object('at', now(), 'outcome', 'unknown')
         WHERE ctid = ANY (ARRAY(
             SELECT ctid FROM outbound_deliveries
             WHERE tenant = $1 AND endpoint = $2 AND next_at <= now()
               AND 'enabled' = (SELECT status FROM webhook_endpoints WHERE (tenant, id) = ($1, $2))
             ORDER BY next_at, position LIMIT $3 FOR NO KEY UPDATE SKIP LOCKED
         )) RETURNING position, event, attempt_count",
        scope.tenant,
        endpoint,
        limit as i64,
        lease_seconds,
        MAX_ATTEMPTS_KEPT,
    );
    let find_endpoint = query!(
        r#"SELECT webhook_endpoints AS "endpoint!: Endpoint", now() AS "now!"
           FROM webhook_endpoints WHERE (tenant, id) = ($1, $2)"#,
        scope.tenant,
        endpoint,
    );
    let mut transaction = scope.begin(Access::Write.with_generic_plans()).await?;
    if !finished.is_empty() {
        transaction.execute(record).await?;
    }
    let claimed = transaction.fetch_all(claim).await?;
    let found = match claimed.is_empty() {
        true => None,
        false => transaction.fetch_optional(find_endpoint).await?,
    };
    transaction.commit().await?;

    let Some(found) = found else { return Ok(None) };
    let lines = claimed.iter().map(|row| (row.position, &*row.event)).collect();
    let events = read_events(scope, lines)
        .await?
        .into_iter()
        .zip(claimed.iter().map(|row| row.attempt_count));
    Ok(Some(ClaimedDeliveries {
        endpoint: found.endpoint,
        at: found.now,
        events: events.collect(),
    }))
}
