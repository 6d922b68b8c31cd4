//! An endpoint's deliveries, as its tenant lists and replays them.

use serde::{Deserialize, Serialize};
use sqlx::query;
use sqlx::types::Json;
use utoipa::ToSchema;
use uuid::Uuid;

use super::lines::read_events;
use crate::db::{Access, Result};
use crate::domain::events::Event;
use crate::domain::events::attempts::{Attempt, DeliveryStatus};
use crate::domain::ids::get_sequence;
use crate::domain::values::Timestamp;
use crate::repository::{Page, Paging, RowPage, Scope};

pub const MAX_REPLAYED: i64 = 10_000;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct OutboundDelivery {
    pub event: Event,
    pub status: DeliveryStatus,
    pub next_attempt_at: Option<Timestamp>,
    /// Oldest first; the last 50.
    pub attempts: Vec<Attempt>,
}

/// Newest first.
pub async fn list_deliveries(
    scope: Scope<'_>,
    endpoint: Uuid,
    status: Option<DeliveryStatus>,
    event: Option<Uuid>,
    paging: Paging,
) -> Result<Page<OutboundDelivery>> {
    let query = query!(
        r#"SELECT position, event, status AS "status: DeliveryStatus", next_at,
                  attempts AS "attempts: Json<Vec<Attempt>>",
                  length(event) + length(attempts::text) AS "byte_count!"
           FROM outbound_deliveries
           WHERE tenant = $1 AND endpoint = $4 AND ($2::bigint IS NULL OR position < $2)
             AND ($5::text IS NULL OR status = $5 AND ($5 <> 'pending' OR next_at IS NOT NULL))
             AND ($6::bigint IS NULL OR position = $6)
           ORDER BY position DESC LIMIT $3"#,
        scope.tenant,
        paging.after.map(get_sequence),
        paging.row_limit(),
        endpoint,
        status as _,
        event.map(get_sequence),
    );
    let mut snapshot = scope.begin(Access::Snapshot).await?;
    let page =
        RowPage::fetch(&mut snapshot, query, paging.limit, |row| (row.byte_count as usize, row));
    let RowPage { rows, has_more, .. } = page.await?;
    drop(snapshot);

    let events =
        read_events(scope, rows.iter().map(|row| (row.position, &*row.event)).collect()).await?;
    let next_cursor = events.last().filter(|_| has_more).map(|it| it.id.to_string());
    // Any id ends in something that looks like a sequence.
    let shown = events.into_iter().zip(rows).filter(|(it, _)| event.is_none_or(|id| id == it.id));
    let data = shown.map(|(event, row)| OutboundDelivery {
        event,
        status: row.status,
        next_attempt_at: row.next_at,
        attempts: row.attempts.0,
    });
    Ok(Page { data: data.collect(), next_cursor })
}

/// Starts the schedule again, for one event whatever became of it, or else for failed deliveries.
/// Returns for how many.
pub async fn replay_deliveries(
    scope: Scope<'_>,
    endpoint: Uuid,
    event: Option<Uuid>,
) -> Result<i64> {
    if event.is_some()
        && list_deliveries(scope, endpoint, None, event, Paging::ONE).await?.data.is_empty()
    {
        return Ok(0);
    }
    let update = query!(
        "UPDATE outbound_deliveries SET status = 'pending', next_at = now(), attempt_count = 0
         WHERE ctid = ANY (ARRAY(
             SELECT ctid FROM outbound_deliveries WHERE tenant = $1 AND endpoint = $2
               AND (position = $3 OR $3 IS NULL AND status = 'failed')
             ORDER BY position LIMIT $4 FOR UPDATE SKIP LOCKED
         ))",
        scope.tenant,
        endpoint,
        event.map(get_sequence),
        MAX_REPLAYED,
    );
    Ok(scope.execute(update).await? as i64)
}
