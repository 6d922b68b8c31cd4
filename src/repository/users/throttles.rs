//! Counters of attempts, which every instance shares. Each starts again ten minutes after its first.

use sqlx::{query, query_scalar};
use uuid::Uuid;

use crate::db::{Access, Result};
use crate::repository::Scope;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Throttle {
    pub subject: Uuid,
    /// Nil counts attempts from anywhere.
    pub network: Uuid,
    pub max: i32,
}

/// Everyone locks throttles in this order, so instances cannot deadlock.
fn sort_throttles(throttles: &[Throttle]) -> Vec<Throttle> {
    let mut throttles = throttles.to_vec();
    throttles.sort_unstable();
    throttles
}

/// Counts an attempt against all of the throttles or, if one is full, against none, and then
/// returns the seconds to wait.
pub async fn count_attempt(scope: Scope<'_>, throttles: &[Throttle]) -> Result<Option<i64>> {
    let mut transaction = scope.begin(Access::Write).await?;
    let mut wait_seconds = None;
    for throttle in sort_throttles(throttles) {
        let increment = query_scalar!(
            "INSERT INTO throttle_counters AS stored (tenant, subject, network, attempts, expires_at)
             VALUES ($1, $2, $3, 1, now() + interval '10 min')
             ON CONFLICT (tenant, subject, network) DO UPDATE SET
                 attempts = CASE WHEN stored.expires_at > now() THEN stored.attempts + 1 ELSE 1 END,
                 expires_at = CASE WHEN stored.expires_at > now()
                              THEN stored.expires_at ELSE excluded.expires_at END
             RETURNING CASE WHEN attempts > $4
                       THEN ceil(extract(epoch FROM expires_at - now()))::bigint END",
            scope.tenant,
            throttle.subject,
            throttle.network,
            throttle.max,
        );
        wait_seconds = wait_seconds.max(transaction.fetch_one(increment).await?);
    }
    match wait_seconds {
        Some(_) => transaction.roll_back().await,
        None => transaction.commit().await?,
    }
    Ok(wait_seconds)
}

/// Takes back an attempt that [`count_attempt`] counted.
pub async fn uncount_attempt(scope: Scope<'_>, throttles: &[Throttle]) -> Result<()> {
    let mut transaction = scope.begin(Access::Write).await?;
    for throttle in sort_throttles(throttles) {
        let decrement = query!(
            "UPDATE throttle_counters SET attempts = attempts - 1
             WHERE (tenant, subject, network) = ($1, $2, $3) AND attempts BETWEEN 1 AND $4",
            scope.tenant,
            throttle.subject,
            throttle.network,
            throttle.max,
        );
        transaction.execute(decrement).await?;
    }
    transaction.commit().await
}
