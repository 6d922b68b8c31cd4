//! Races to get round a plan's limits.

use anyhow::Result;
use serde_json::json;

use super::{EffectCounter, RaceResult, RaceRun, Request};

const PLAN: &str = "spendonce-prove";

/// Puts the run's customer on a plan that allows three of everything, and counts one limit's use.
async fn subscribe(race_run: &RaceRun<'_>, limit: &str) -> Result<EffectCounter> {
    let plan = json!({
        "limits": {
            "calls": {"type": "metered", "max": 3, "period": "year"},
            "projects": {"type": "count", "max": 3},
            "seats": {"type": "count", "max": 3},
        },
        "allowances": [{"amount": 30, "period": "year"}],
    });
    race_run.call(Request::put(format!("/v1/plans/{PLAN}"), plan)).await?;
    race_run.call(Request::put(race_run.path("plan"), json!({"plan": PLAN}))).await?;
    Ok(EffectCounter::of(race_run.path(&format!("limits/{limit}")), "/used"))
}

pub async fn quota(race_run: &RaceRun<'_>) -> Result<RaceResult> {
    let used = subscribe(race_run, "calls").await?;
    race_run.race(3, used, |_| race_run.post("usage", json!({"limit": "calls"}))).await
}

pub async fn slots(race_run: &RaceRun<'_>) -> Result<RaceResult> {
    let create = |client_index| {
        Request::put(race_run.path(&format!("resources/projects/{client_index}")), json!({}))
    };
    race_run.race(3, subscribe(race_run, "projects").await?, create).await
}

pub async fn seats(race_run: &RaceRun<'_>) -> Result<RaceResult> {
    let invite = |client_index| {
        race_run.post("invitations", json!({"email": format!("{client_index}@example.com")}))
    };
    race_run.race(3, subscribe(race_run, "seats").await?, invite).await
}

pub async fn allowance(race_run: &RaceRun<'_>) -> Result<RaceResult> {
    subscribe(race_run, "calls").await?;
    race_run
        .race(3, race_run.balance(30, -10), |_| race_run.post("spends", json!({"amount": 10})))
        .await
}
