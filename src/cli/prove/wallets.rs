//! Races for a wallet's credit, and for one key or reference.

use anyhow::Result;
use serde_json::json;

use super::{RaceResult, RaceRun, Request};

pub async fn double_spend(race_run: &RaceRun<'_>) -> Result<RaceResult> {
    race_run.grant(50).await?;
    race_run
        .race(5, race_run.balance(50, -10), |_| race_run.post("spends", json!({"amount": 10})))
        .await
}

pub async fn hold_capture(race_run: &RaceRun<'_>) -> Result<RaceResult> {
    race_run.grant(1000).await?;
    let hold = race_run.create_resource(race_run.post("holds", json!({"amount": 40}))).await?;
    let capture = |_| race_run.post(&format!("holds/{hold}/capture"), json!({}));
    race_run.race(1, race_run.entries("spend"), capture).await
}

pub async fn over_refund(race_run: &RaceRun<'_>) -> Result<RaceResult> {
    race_run.grant(30).await?;
    let spend = race_run.create_resource(race_run.post("spends", json!({"amount": 30}))).await?;
    let refund = |_| race_run.post(&format!("spends/{spend}/refunds"), json!({"amount": 10}));
    race_run.race(3, race_run.balance(0, 10), refund).await
}

/// One request, many times.
pub async fn key_repeat(race_run: &RaceRun<'_>) -> Result<RaceResult> {
    race_run.grant(1).await?;
    let grant = race_run.post("grants", json!({"amount": 10}));
    race_run.race(1, race_run.balance(1, 10), |_| grant.clone()).await
}

/// Different requests under one key.
pub async fn key_reuse(race_run: &RaceRun<'_>) -> Result<RaceResult> {
    race_run.grant(1_000_000).await?;
    let first = race_run.post("spends", json!({}));
    let spend = |client_index| Request {
        body: json!({"amount": client_index + 1}).to_string(),
        ..first.clone()
    };
    race_run.race(1, race_run.entries("spend"), spend).await
}

pub async fn reference(race_run: &RaceRun<'_>) -> Result<RaceResult> {
    race_run.grant(1).await?;
    let bonus = |_| race_run.post("grants", json!({"amount": 10, "reference": "welcome"}));
    race_run.race(1, race_run.balance(1, 10), bonus).await
}
