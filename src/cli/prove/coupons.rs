//! Races for a coupon's uses, a gift card's value and an item's stock. Where the clients are
//! different customers, only the lock on the shared row keeps them apart.

use anyhow::Result;
use serde_json::{Value, json};

use super::{EffectCounter, RaceResult, RaceRun, Request};

/// Makes a coupon whose code is the run's name, and counts its uses.
async fn create_coupon(race_run: &RaceRun<'_>, max_uses: Value) -> Result<EffectCounter> {
    let benefit = json!({"type": "credit", "amount": 10});
    let body = json!({"code": race_run.name, "benefit": benefit, "max_uses": max_uses});
    let id = race_run.create_resource(Request::post("/v1/coupons".into(), body)).await?;
    Ok(EffectCounter::of(format!("/v1/coupons/{id}"), "/uses"))
}

pub async fn cap(race_run: &RaceRun<'_>) -> Result<RaceResult> {
    let uses = create_coupon(race_run, json!(5)).await?;
    race_run
        .race(5, uses, |client_index| {
            race_run.post_as(client_index, "redemptions", json!({"code": race_run.name}))
        })
        .await
}

pub async fn reuse(race_run: &RaceRun<'_>) -> Result<RaceResult> {
    let uses = create_coupon(race_run, Value::Null).await?;
    race_run.race(1, uses, |_| race_run.post("redemptions", json!({"code": race_run.name}))).await
}

pub async fn gift_card(race_run: &RaceRun<'_>) -> Result<RaceResult> {
    let card = race_run.call(Request::post("/v1/gift-cards".into(), json!({"amount": 50}))).await?;
    let claim = json!({"code": card.text("code")?, "amount": 10});
    let balance = EffectCounter::of(format!("/v1/gift-cards/{}", card.text("id")?), "/balance");
    let claims = EffectCounter { base: 50, step: -10, ..balance };
    race_run
        .race(5, claims, |client_index| {
            race_run.post_as(client_index, "gift-card-claims", claim.clone())
        })
        .await
}

pub async fn stock(race_run: &RaceRun<'_>) -> Result<RaceResult> {
    let item = format!("/v1/items/{}", race_run.name);
    race_run.call(Request::put(item.clone(), json!({"price": 10, "stock": 5}))).await?;
    let purchase = json!({"items": [{"sku": race_run.name, "quantity": 1}], "external": true});
    let buy = |client_index| race_run.post_as(client_index, "purchases", purchase.clone());
    race_run.race(5, EffectCounter::of(item, "/sold"), buy).await
}
