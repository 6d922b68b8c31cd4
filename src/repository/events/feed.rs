//! Reads numbered events in order, and drops old ones.

use sqlx::{query, query_scalar};

use super::lines::read_events;
use super::positions::{number_events, run_with_feed_locked};
use crate::db::{Access, Database, Result};
use crate::deadline::Deadline;
use crate::domain::events::Event;
use crate::domain::values::TenantId;
use crate::repository::{MAX_PAGE_BYTES, RowPage, Scope};

const BATCHES_PER_TRIM: i64 = 200;

/// Part of the feed, and the bounds that the feed had then.
pub struct FeedPage {
    pub trimmed: i64,
    pub head: i64,
    pub events: Vec<Event>,
}

/// The events after the one numbered `after`, or the oldest that are kept. A reader who is about
/// to catch up numbers what has committed, and so sees their own writes.
pub async fn read_feed(scope: Scope<'_>, after: Option<i64>, limit: i64) -> Result<FeedPage> {
    let find_unnumbered = query_scalar!(
        "SELECT id FROM event_batches
         WHERE tenant = $1 AND position = 0 AND id > (SELECT floor FROM event_numbering) AND NOT EXISTS (
             SELECT FROM event_feeds WHERE tenant = $1 AND head - $3::bigint >= coalesce($2, trimmed)
         ) ORDER BY id LIMIT 1",
        scope.tenant,
        after,
        limit,
    );
    if scope.find(find_unnumbered).await?.is_some() {
        number_events(scope).await?;
    }

    let query = query!(
        r#"SELECT trimmed, head, before AS "before?", events AS "events?"
           FROM event_feeds LEFT JOIN LATERAL (
               SELECT position - count AS before, events FROM event_batches
               WHERE tenant = $1 AND position > coalesce($2, trimmed)
               ORDER BY position LIMIT $3::bigint
           ) AS next ON before - $3 < coalesce($2, trimmed)
           WHERE tenant = $1 ORDER BY before"#,
        scope.tenant,
        after,
        limit,
    );
    let mut transaction = scope.begin(Access::Write).await?;
    let page = RowPage::fetch(&mut transaction, query, limit, |row| {
        (row.events.as_ref().map_or(0, String::len), row)
    });
    let rows = page.await?.rows;
    let (trimmed, head) = rows.first().map_or_default(|row| (row.trimmed, row.head));
    let batches =
        rows.iter().filter_map(|row| Some((row.before? + 1..).zip(row.events.as_ref()?.lines())));
    let lines = batches.flatten().filter(|(sequence, _)| Some(*sequence) > after);
    // A row is a whole batch, which can exceed a page by itself.
    let mut byte_count = 0;
    let lines = lines.take(limit as usize).take_while(|(_, line)| {
        byte_count += line.len();
        byte_count - line.len() < MAX_PAGE_BYTES
    });
    let lines: Vec<_> = lines.collect();
    if !lines.is_empty() {
        // A number that a failover could give to another event must not become anyone's cursor.
        // Only a commit that has logged something waits for the standby, so this logs a lock.
        transaction
            .execute(query!("SELECT FROM tenants WHERE id = $1 FOR KEY SHARE", scope.tenant))
            .await?;
    }
    transaction.commit().await?;
    Ok(FeedPage { trimmed, head, events: read_events(scope, lines).await? })
}

/// The tenants whose oldest event is more than `retention` seconds old.
pub async fn list_tenants_to_trim(
    database: &Database,
    deadline: Deadline,
    retention: i64,
) -> Result<Vec<TenantId>> {
    let query = query_scalar!(
        "SELECT tenant FROM event_feeds WHERE now() - $1::bigint * interval '1 s' > (
             SELECT created_at FROM event_batches
             WHERE tenant = event_feeds.tenant AND position > event_feeds.trimmed
             ORDER BY position LIMIT 1
         ) LIMIT 100",
        retention,
    );
    database.read(deadline, query).await
}

/// Drops some old events from the start of the feed, never leaving a gap. Returns whether more
/// may be waiting.
pub async fn trim_feed(scope: Scope<'_>, retention: i64) -> Result<bool> {
    let trim = query_scalar!(
        r#"WITH first AS (
               SELECT position, bool_and(created_at < now() - $2::bigint * interval '1 s')
                                     OVER (ORDER BY position) AS is_old
               FROM event_batches
               WHERE tenant = $1 AND position > (SELECT trimmed FROM event_feeds WHERE tenant = $1)
               ORDER BY position LIMIT $3::bigint
           ), dropped AS (
               DELETE FROM event_batches
               WHERE tenant = $1 AND position = ANY (ARRAY(SELECT position FROM first WHERE is_old))
               RETURNING position
           )
           UPDATE event_feeds SET trimmed = greatest(trimmed, (SELECT max(position) FROM dropped))
           WHERE tenant = $1 RETURNING (SELECT count(*) FROM dropped) = $3 AS "has_more!""#,
        scope.tenant,
        retention,
        BATCHES_PER_TRIM,
    );
    run_with_feed_locked(scope, trim).await
}
