//! The workers that keep the overview's daily totals.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;

use crate::api::App;
use crate::db::{Error, Result};
use crate::deadline::Deadline;
use crate::domain::values::{TenantId, Timestamp};
use crate::repository::totals::{self, EventChunk, Totals};
use crate::repository::{Scope, tenants};

pub const CREDIT_MEASURES: [&str; 3] = ["granted", "spent", "expired"];
pub const REFUSED: &str = "refused";
const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
struct Event<'a> {
    r#type: &'a str,
    at: &'a str,
    #[serde(borrow)]
    data: Movement<'a>,
}

#[derive(Deserialize)]
struct Movement<'a> {
    asset: &'a str,
    amount: i64,
    #[serde(default)]
    expired: i64,
}

fn scope(app: &App, tenant: TenantId) -> Scope<'_> {
    app.scope(tenant, Deadline::after(TIMEOUT))
}

/// Adds the next events to the totals. Returns whether more are waiting.
pub async fn update_daily_totals(app: Arc<App>) -> Result<bool> {
    let mut more = false;
    for tenant in totals::list_lagging_tenants(&app.database, Deadline::after(TIMEOUT)).await? {
        let scope = scope(&app, tenant);
        let Some(chunk) = EventChunk::read_next(scope).await? else { continue };
        chunk
            .commit_totals(scope, &sum_events(chunk.batches.iter().flat_map(|batch| batch.lines())))
            .await?;
        more |= chunk.is_full;
    }
    Ok(more)
}

fn sum_events<'a>(lines: impl Iterator<Item = &'a str>) -> Totals {
    let mut sums = foldhash::HashMap::<_, i128>::default();
    // An event that does not fit this shape moves no credit. Most of those need not be parsed.
    let lines = lines.filter(|line| line.contains(r#""asset":"#));
    for Event { r#type, at, data } in lines.filter_map(|line| serde_json::from_str(line).ok()) {
        let day = at.parse().map_or(0, Timestamp::day);
        let named = r#type.strip_prefix("wallet.").filter(|it| ["granted", "spent"].contains(it));
        let moved = named.map(|measure| (measure, data.amount));
        for (measure, amount) in moved.into_iter().chain([("expired", data.expired)]) {
            *sums.entry((day, measure, data.asset)).or_default() += i128::from(amount);
        }
    }
    let sums = sums.into_iter().filter(|(_, total)| *total > 0);
    sums.map(|((day, measure, asset), total)| ((day, measure.into(), asset.into()), total))
        .collect()
}

/// Writes the refusals that this instance has counted since the last time.
pub async fn flush_error_counts(app: Arc<App>) -> Result<bool> {
    for (tenant, counts) in app.engine.error_counts.take() {
        let scope = scope(&app, tenant);
        let written = async {
            let day = tenants::read_clock(scope).await?.day();
            let row = |(code, count): (&&str, &u64)| {
                ((day, REFUSED.into(), (*code).into()), (*count).into())
            };
            totals::add_totals(scope, &counts.iter().map(row).collect()).await
        };
        // They are kept for the next time, unless they may have been written after all.
        if written.await.is_err_and(|error| !matches!(error, Error::CommitUnknown)) {
            counts
                .into_iter()
                .for_each(|(code, count)| app.engine.error_counts.add(tenant, code, count));
        }
    }
    Ok(false)
}
