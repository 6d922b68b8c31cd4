//! The encrypted parts of the files that jobs read and write.

use sqlx::{query, query_scalar};
use uuid::Uuid;

use crate::db::{Error, Result};
use crate::domain::jobs::{Part, RETENTION_SECONDS};
use crate::repository::Scope;

/// Stores a part of an upload. It outlasts the job that will be made of it.
pub async fn insert_part(scope: Scope<'_>, job: Uuid, number: i64, bytes: &[u8]) -> Result<()> {
    let insert = query!(
        "INSERT INTO job_file_parts (tenant, job, id, ciphertext, expires_at)
         VALUES ($1, $2, $3, $4, now() + $5::bigint * interval '1 s' + '1 hour')",
        scope.tenant,
        job,
        Part::id(number),
        scope.secrets.encrypt(rand::random(), &Part::build_label(job, number), bytes),
        RETENTION_SECONDS,
    );
    scope.execute(insert).await.map(drop)
}

/// Reads up to `limit` parts from `first` on, joined: fewer if they are large. Returns how many.
pub async fn read_parts(
    scope: Scope<'_>,
    job: Uuid,
    first: i64,
    limit: i64,
) -> Result<(Vec<u8>, i64)> {
    let query = query_scalar!(
        "SELECT ciphertext FROM (
             SELECT id, ciphertext, sum(length(ciphertext)) OVER (ORDER BY id) - length(ciphertext) AS start
             FROM job_file_parts WHERE (tenant, job) = ($1, $2) AND id >= $3 AND id < $4
         ) AS parts WHERE start < 1 << 20 ORDER BY id",
        scope.tenant,
        job,
        Part::id(first),
        Part::id(first + limit.min(256)),
    );
    let parts = scope.read(query).await?;
    let missing = |number| Error::Bug(format!("part {number} of job {job} is missing or damaged"));
    let mut bytes = Vec::new();
    for (number, part) in (first..).zip(&parts) {
        bytes.extend(
            Part::decrypt(scope.secrets, job, number, part).ok_or_else(|| missing(number))?,
        );
    }
    if parts.is_empty() { Err(missing(first)) } else { Ok((bytes, parts.len() as i64)) }
}

/// Deletes the parts before this number.
pub async fn delete_parts(scope: Scope<'_>, job: Uuid, before: i64) -> Result<()> {
    let delete = query!(
        "DELETE FROM job_file_parts WHERE (tenant, job) = ($1, $2) AND id < $3",
        scope.tenant,
        job,
        Part::id(before),
    );
    scope.execute(delete).await.map(drop)
}
