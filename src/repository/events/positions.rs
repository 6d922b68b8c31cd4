//! Gives committed events their positions in the feed.
//!
//! Only what has committed is numbered, under the lock on the tenant's row in `feeds`. So a slow
//! commit gets a later number and is never skipped, and no open transaction holds the feed up.

use sqlx::{query, query_scalar};

use crate::db::{Access, Database, Query, Result};
use crate::deadline::Deadline;
use crate::domain::events::endpoint::TEST_EVENT;
use crate::domain::values::TenantId;
use crate::repository::Scope;

/// One call stops at the batch in which it passes this many events.
const EVENTS_PER_CALL: i64 = 5_000;

/// The tenants whose events are due to be numbered. A reader of the feed numbers what it needs, so
/// the events of a tenant without an endpoint accumulate for 2 s and share one transaction.
pub async fn list_unnumbered_tenants(
    database: &Database,
    deadline: Deadline,
) -> Result<Vec<TenantId>> {
    let query = query_scalar!(
        "WITH waiting AS (
             SELECT tenant, created_at FROM event_batches
             WHERE position = 0 AND id > (SELECT floor FROM event_numbering) ORDER BY id LIMIT $1
         )
         SELECT tenant FROM waiting GROUP BY tenant
         HAVING min(created_at) < now() - interval '2 s'
             OR (SELECT count(*) FROM waiting) = $1
             OR EXISTS (
                 SELECT FROM webhook_endpoints WHERE tenant = waiting.tenant AND status <> 'retired')",
        EVENTS_PER_CALL,
    );
    database.read(deadline, query).await
}

/// Raises the id from which unnumbered batches are looked for. While some long transaction keeps
/// their old versions from being vacuumed, each search would otherwise pass more of them.
pub async fn raise_floor(database: &Database, deadline: Deadline) -> Result<()> {
    // Each step is a statement of its own, since it must look later than the one before.
    let steps = [
        query!("LOCK event_numbering IN SHARE ROW EXCLUSIVE MODE"),
        query!(
            "UPDATE event_numbering SET writers = '{}'
             WHERE writers <> '{}' AND NOT writers && list_event_writers()"
        ),
        // A sequence starts again if the database was moved by logical replication.
        query!(
            "WITH ids(drawn) AS MATERIALIZED (
                 SELECT last_value - (NOT is_called)::int FROM event_batches_id_seq)
             UPDATE event_numbering
             SET floor = CASE WHEN drawn < next THEN 0 ELSE next END, next = drawn, writers = '{new}'
             FROM ids
             WHERE writers = '{}' AND (floor, next) <> (drawn, drawn) AND NOT EXISTS (
                 SELECT FROM event_batches WHERE position = 0 AND id > floor AND id <= next)"
        ),
        query!("UPDATE event_numbering SET writers = list_event_writers() WHERE writers = '{new}'"),
    ];
    let mut transaction = database.begin(Access::Write, deadline).await?;
    for step in steps {
        transaction.execute(step).await?;
    }
    transaction.commit().await
}

/// Numbers a tenant's oldest unnumbered events, and queues them for its endpoints. Returns whether
/// more may be waiting.
pub async fn number_events(scope: Scope<'_>) -> Result<bool> {
    // The update rewrites at most 2 kB for each commit: longer text is stored out of line, and stays
    // there. It is read only if the tenant has an endpoint. If the head has moved since the statement
    // began, which only a missing lock allows, the guard rejects the statement.
    let number = query_scalar!(
        r#"WITH next AS (
               SELECT * FROM (
                   SELECT id, count, sum(count) OVER (ORDER BY id ROWS UNBOUNDED PRECEDING) AS total
                   FROM (SELECT id, count FROM event_batches
                         WHERE tenant = $1 AND position = 0 AND id > (SELECT floor FROM event_numbering)
                         ORDER BY id LIMIT $2::bigint) AS waiting
               ) AS counted WHERE total - count < $2
           ), numbered AS (
               UPDATE event_batches SET position = (SELECT head FROM event_feeds WHERE tenant = $1) + total
               FROM next WHERE tenant = $1 AND position = 0 AND event_batches.id = next.id
                           AND event_batches.id > (SELECT floor FROM event_numbering)
               RETURNING position - next.count AS before, created_at, events
           ), advanced AS (
               UPDATE event_feeds SET head = head + (SELECT max(total) FROM next)
               WHERE tenant = $1 AND EXISTS (SELECT FROM next)
                 AND head = (SELECT head FROM event_feeds WHERE tenant = $1)
               RETURNING 1
           ), listening AS (
               SELECT id, types, created_at FROM webhook_endpoints
               WHERE tenant = $1 AND status = 'enabled'
           ), lines AS MATERIALIZED (
               SELECT before + index AS position, created_at, line, line::json ->> 'type' AS type
               FROM numbered, string_to_table(events, E'\n') WITH ORDINALITY AS lines(line, index)
               WHERE line <> '' AND EXISTS (SELECT FROM listening)
           ), queued AS (
               INSERT INTO outbound_deliveries (tenant, endpoint, position, event)
               SELECT $1, listening.id, position, line FROM lines, listening
               WHERE CASE type
                   WHEN $3 THEN line::json #>> '{data,id}' = listening.id::text
                   ELSE lines.created_at > listening.created_at AND (
                       types IS NULL OR types && ARRAY[type, split_part(type, '.', 1) || '.*']) END
           )
           SELECT coalesce(max(total), 0) >= $2 AS "has_more!" FROM next
           HAVING CASE WHEN count(*) = 0 OR EXISTS (SELECT FROM advanced) THEN true
                       ELSE guard_failed('event_feeds') END"#,
        scope.tenant,
        EVENTS_PER_CALL,
        TEST_EVENT,
    );
    run_with_feed_locked(scope, number).await
}

/// Runs and commits a statement that returns whether more may be waiting.
pub(super) async fn run_with_feed_locked(
    scope: Scope<'_>,
    statement: impl Query<Row = bool>,
) -> Result<bool> {
    let lock =
        || query!("SELECT FROM event_feeds WHERE tenant = $1 FOR NO KEY UPDATE", scope.tenant);
    let mut transaction = scope.begin(Access::Write.with_generic_plans()).await?;
    if transaction.execute(lock()).await? == 0 {
        let insert = query!(
            "INSERT INTO event_feeds (tenant) VALUES ($1) ON CONFLICT DO NOTHING",
            scope.tenant
        );
        transaction.execute(insert).await?;
        transaction.execute(lock()).await?;
    }
    let has_more = transaction.fetch_optional(statement).await?;
    transaction.commit().await.map(|()| has_more == Some(true))
}
