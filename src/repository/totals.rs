//! Totals by day, which are added up beside the ledger so that a spend writes nothing for them.

use std::collections::BTreeMap;

use sqlx::{query, query_scalar};

use super::Scope;
use super::columns::Sum;
use crate::db::{Access, Database, Result, Transaction};
use crate::deadline::Deadline;
use crate::domain::values::TenantId;

/// A chunk ends with the batch in which it passes this many events.
const EVENTS_PER_CHUNK: i64 = 5_000;

/// By day, measure and subject.
pub type Totals = BTreeMap<(i64, String, String), i128>;

pub async fn read_totals(scope: Scope<'_>, first_day: i64) -> Result<Totals> {
    let query = query!(
        r#"SELECT day, measure, subject, total::text AS "total!: Sum" FROM daily_totals
           WHERE tenant = $1 AND day >= $2"#,
        scope.tenant,
        first_day,
    );
    let rows = scope.read(query).await?.into_iter();
    Ok(rows.map(|row| ((row.day, row.measure, row.subject), row.total.0)).collect())
}

pub async fn add_totals(scope: Scope<'_>, totals: &Totals) -> Result<()> {
    add_and_commit(scope.begin(Access::Write).await?, scope.tenant, totals).await
}

/// Rows are locked in the order of their keys, so instances cannot deadlock.
async fn add_and_commit(
    mut transaction: Transaction,
    tenant: TenantId,
    totals: &Totals,
) -> Result<()> {
    let upsert = query!(
        "INSERT INTO daily_totals (tenant, day, measure, subject, total)
         SELECT $1, * FROM unnest($2::bigint[], $3::text[], $4::text[], $5::text[]::numeric[])
         ON CONFLICT (tenant, day, measure, subject)
         DO UPDATE SET total = daily_totals.total + excluded.total",
        tenant,
        &Vec::from_iter(totals.keys().map(|key| key.0)),
        &Vec::from_iter(totals.keys().map(|key| key.1.clone())),
        &Vec::from_iter(totals.keys().map(|key| key.2.clone())),
        &Vec::from_iter(totals.values().map(i128::to_string)),
    );
    transaction.execute(upsert).await?;
    transaction.commit().await
}

/// The tenants that have numbered events which their totals do not include.
pub async fn list_lagging_tenants(
    database: &Database,
    deadline: Deadline,
) -> Result<Vec<TenantId>> {
    let query = query_scalar!(
        r#"SELECT id AS "id!" FROM tenants LEFT JOIN daily_totals_cursors AS counted ON tenant = id
           WHERE coalesce(counted.position, 0)
                 < (SELECT max(position) FROM event_batches WHERE tenant = tenants.id)"#
    );
    database.read(deadline, query).await
}

/// The next events of one tenant. The totals made of them commit together with the cursor, and
/// only if nobody else has moved it, so each event counts once.
pub struct EventChunk {
    from: i64,
    to: i64,
    /// A line of JSON for each event.
    pub batches: Vec<String>,
    pub is_full: bool,
}

impl EventChunk {
    pub async fn read_next(scope: Scope<'_>) -> Result<Option<Self>> {
        let query = query!(
            r#"WITH counted AS (
                   SELECT coalesce(max(position), 0) AS position FROM daily_totals_cursors
                   WHERE tenant = $1
               )
               SELECT (TABLE counted) AS "cursor!", position, events, total AS "total!" FROM (
                   SELECT position, events, count, sum(count) OVER (ORDER BY position) AS total
                   FROM event_batches WHERE tenant = $1 AND position > (TABLE counted)
                   ORDER BY position LIMIT $2
               ) AS next WHERE total - count < $2::bigint ORDER BY position"#,
            scope.tenant,
            EVENTS_PER_CHUNK,
        );
        let rows = scope.read(query).await?;
        let Some(last) = rows.last() else { return Ok(None) };
        let (from, to, is_full) = (last.cursor, last.position, last.total >= EVENTS_PER_CHUNK);
        Ok(Some(Self {
            from,
            to,
            batches: rows.into_iter().map(|row| row.events).collect(),
            is_full,
        }))
    }

    pub async fn commit_totals(&self, scope: Scope<'_>, totals: &Totals) -> Result<()> {
        let advance_cursor = query!(
            "INSERT INTO daily_totals_cursors AS counted (tenant, position) VALUES ($1, $3)
             ON CONFLICT (tenant) DO UPDATE SET position = $3 WHERE counted.position = $2",
            scope.tenant,
            self.from,
            self.to,
        );
        let mut transaction = scope.begin(Access::Write).await?;
        if transaction.execute(advance_cursor).await? == 0 {
            return Ok(());
        }
        add_and_commit(transaction, scope.tenant, totals).await
    }
}
