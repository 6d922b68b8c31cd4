//! Clears an erased customer's text out of their history, a chunk at a time.

use std::time::Duration;

use sqlx::{query, query_scalar};
use uuid::Uuid;

use super::Scope;
use super::batch::advisory_key;
use super::features::REGISTRY;
use super::registry::ErasureChunk;
use crate::db::{Access, Database, Result};
use crate::deadline::Deadline;
use crate::domain::ids::CustomerId;
use crate::domain::users::erasure::Erasure;
use crate::domain::values::TenantId;

const LOCK_TIMEOUT: Duration = Duration::from_secs(1);
const ROW_LIMIT: i64 = 2_000;

/// Takes a customer's oldest running erasure one transaction further, under the customer's lock.
/// Returns whether there was one.
pub async fn advance_erasure(
    database: &Database,
    deadline: Deadline,
    tenant: TenantId,
    customer: CustomerId,
) -> Result<bool> {
    let mut transaction =
        database.begin(Access::Write.with_lock_timeout(LOCK_TIMEOUT), deadline).await?;
    transaction
        .execute(query!("SELECT FROM pg_advisory_xact_lock($1)", advisory_key(customer.into())))
        .await?;
    let find = query!(
        "SELECT id, address, target, after FROM erasures
         WHERE tenant = $1 AND customer = $2 AND completed_at IS NULL ORDER BY id LIMIT 1",
        tenant,
        customer as _,
    );
    let Some(erasure) = transaction.fetch_optional(find).await? else { return Ok(false) };

    // A target that this build does not know means starting again, which does no harm.
    let targets = &REGISTRY.erasure_targets;
    let start = targets.iter().position(|(name, _)| Some(*name) == erasure.target.as_deref());
    let (address, after) = (erasure.address, start.and(erasure.after).unwrap_or_default());
    let mut chunk = ErasureChunk { tenant, customer, address, after, row_limit: ROW_LIMIT };
    let mut unfinished = None;
    for (name, clear) in &targets[start.unwrap_or(0)..] {
        let cleared = transaction.fetch_all(clear(chunk)).await?;
        if cleared.len() as i64 == ROW_LIMIT {
            unfinished = cleared.into_iter().max().map(|last| (*name, last));
            break;
        }
        chunk.after = Uuid::nil();
    }
    let (target, after) = unfinished.unzip();
    // Rewriting the customer's row invalidates a commit batch that loaded the text before this.
    let record = query!(
        "WITH invalidated AS (UPDATE customers SET due_at = due_at WHERE tenant = $1 AND id = $2)
         UPDATE erasures SET target = $4::text, after = $5,
             completed_at = CASE WHEN $4 IS NULL THEN clock_timestamp() END,
             address = CASE WHEN $4 IS NOT NULL THEN address END
         WHERE (tenant, customer, id) = ($1, $2, $3)",
        tenant,
        customer as _,
        erasure.id,
        target,
        after,
    );
    transaction.execute(record).await?;
    transaction.commit().await.map(|()| true)
}

/// Advances any one running erasure. Returns whether more may be waiting.
pub async fn advance_any_erasure(database: Database) -> Result<bool> {
    let deadline = Deadline::after(Duration::from_secs(10));
    // At random, so that a customer whom someone keeps locked does not hold up the others.
    let find = query!(
        "SELECT tenant, customer FROM erasures WHERE completed_at IS NULL ORDER BY random() LIMIT 1"
    );
    let Some(erasure) = database.read(deadline, find).await?.pop() else { return Ok(false) };
    advance_erasure(&database, deadline, erasure.tenant, erasure.customer.into()).await
}

pub async fn find_latest_erasure(
    scope: Scope<'_>,
    customer: CustomerId,
) -> Result<Option<Erasure>> {
    let query = query_scalar!(
        r#"SELECT erasures AS "erasure!: Erasure" FROM erasures
           WHERE tenant = $1 AND customer = $2 ORDER BY id DESC LIMIT 1"#,
        scope.tenant,
        customer as _,
    );
    scope.find(query).await
}
