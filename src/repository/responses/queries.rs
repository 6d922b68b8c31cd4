use std::time::Duration;

use sqlx::query;

use crate::db::{Access, Database, Error, Result};
use crate::deadline::Deadline;
use crate::domain::responses::Idempotency;
use crate::domain::values::TenantId;

/// Whether some transaction has written a response to this key, committed or not.
pub async fn is_key_claimed(
    database: &Database,
    deadline: Deadline,
    tenant: TenantId,
    key: Idempotency,
) -> Result<bool> {
    // An insert is the one statement that notices an uncommitted row: it waits for it.
    let probe = query!(
        "INSERT INTO responses (tenant, customer, key, request, created_at, status, body)
         VALUES ($1, $2, $3, $3, now(), 0, '') ON CONFLICT DO NOTHING",
        tenant,
        key.customer as _,
        key.key,
    );
    let options = Access::Write.with_lock_timeout(Duration::ZERO);
    match database.begin(options, deadline).await?.execute(probe).await {
        Err(Error::LockTimeout) => Ok(true),
        inserted => Ok(inserted? == 0),
    }
}
