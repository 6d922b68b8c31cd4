//! What the API and the workers ask about jobs outside the engine.

use foldhash::HashSet;
use sqlx::{query, query_as, query_scalar};
use uuid::Uuid;

use crate::db::{Database, Result};
use crate::deadline::Deadline;
use crate::domain::ids::CustomerId;
use crate::domain::jobs::attempt::Attempt;
use crate::domain::jobs::{Job, JobKind, JobStatus, JobView, LEASE_SECONDS};
use crate::domain::values::{TenantId, Timestamp};
use crate::repository::{Page, Paging, Scope};

/// The job, and the time by which to judge it.
pub async fn find_job(scope: Scope<'_>, id: Uuid) -> Result<Option<(Job, Timestamp)>> {
    let query = query!(
        r#"SELECT jobs AS "job!: Job", now() AS "now!" FROM jobs WHERE tenant = $1 AND id = $2"#,
        scope.tenant,
        id,
    );
    scope.find(query.map(|row| (row.job, row.now))).await
}

/// Newest first.
pub async fn list_jobs(
    scope: Scope<'_>,
    kind: Option<JobKind>,
    finished: Option<bool>,
    paging: Paging,
) -> Result<Page<JobView>> {
    let query = query!(
        r#"SELECT jobs AS "job!: Job", now() AS "now!" FROM jobs
           WHERE tenant = $1 AND ($2::uuid IS NULL OR id < $2) AND ($4::text IS NULL OR kind = $4)
             AND ($5::boolean IS NULL OR (finished_at IS NOT NULL) = $5)
           ORDER BY id DESC LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        kind as _,
        finished,
    );
    scope.read_page(query, paging, |row| (row.job.id, JobView::new(row.job, row.now))).await
}

/// A job that has no worker.
pub struct UnclaimedJob {
    pub tenant: TenantId,
    pub id: Uuid,
    /// It only has to be ended.
    pub is_over: bool,
    /// Its worker died.
    pub is_orphan: bool,
}

/// Each tenant's oldest first, and the tenants in round-robin order.
pub async fn list_unclaimed_jobs(
    database: &Database,
    deadline: Deadline,
) -> Result<Vec<UnclaimedJob>> {
    let query = query_as!(
        UnclaimedJob,
        r#"SELECT tenant, id, status = 'cancelling' OR deadline_at <= now() AS "is_over!",
                  status <> 'queued' AS "is_orphan!"
           FROM jobs
           WHERE finished_at IS NULL
             AND (status = 'queued' OR heartbeat_at <= now() - $1::bigint * interval '1 s')
           ORDER BY "is_over!" DESC, "is_orphan!" DESC, rank() OVER (PARTITION BY tenant ORDER BY id), id
           LIMIT 32"#,
        LEASE_SECONDS,
    );
    database.read(deadline, query).await
}

/// Returns the job's status, unless the job is no longer this attempt's.
pub async fn renew_lease(scope: Scope<'_>, attempt: Attempt) -> Result<Option<JobStatus>> {
    let update = query_scalar!(
        r#"UPDATE jobs SET heartbeat_at = clock_timestamp()
           WHERE (tenant, id, attempt) = ($1, $2, $3) AND status IN ('running', 'cancelling')
           RETURNING status AS "status: JobStatus""#,
        scope.tenant,
        attempt.job,
        attempt.number,
    );
    Ok(scope.write(update).await?.pop())
}

/// The customers whose erasure had not completed at `time`.
pub async fn list_customers_erased_since(
    scope: Scope<'_>,
    time: Timestamp,
) -> Result<HashSet<CustomerId>> {
    let query = query_scalar!(
        "SELECT customer FROM erasures WHERE tenant = $1 AND (completed_at IS NULL OR completed_at >= $2)",
        scope.tenant,
        time,
    );
    Ok(scope.read(query).await?.into_iter().map(CustomerId).collect())
}
