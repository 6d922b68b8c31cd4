//! One payment, announced by its webhook many times while the buyer's redirect announces it too.

use anyhow::Result;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;

use super::{EffectCounter, RaceResult, RaceRun, Request};
use crate::domain::signatures::{encode_standard_secret, sign};

pub async fn webhook_and_redirect(race_run: &RaceRun<'_>) -> Result<RaceResult> {
    race_run.grant(1).await?;
    let key: [u8; 32] = rand::random();
    let source = json!({"provider": "standard", "secrets": [encode_standard_secret(&key)]});
    let source =
        race_run.create_resource(Request::post("/v1/webhook-sources".into(), source)).await?;
    let order = json!({"source": source, "amount": 10, "price": {"amount": 5, "currency": "usd"}});
    let order = race_run.create_resource(race_run.post("orders", order)).await?;

    let data = json!({"payment": race_run.name, "order": order, "amount": 5, "currency": "usd"});
    let event = json!({"type": "payment.succeeded", "data": data});
    let notify = |client_index: usize| {
        if client_index.is_multiple_of(3) {
            return race_run
                .post(&format!("orders/{order}/fulfil"), json!({"payment": race_run.name}));
        }
        // Some repeat an event, and some are another event about the same payment.
        sign_request(
            Request::post(format!("/webhooks/{source}"), event.clone()),
            &key,
            client_index % 5,
        )
    };
    let result =
        race_run.race(1, EffectCounter { base: 1, ..race_run.entries("grant") }, notify).await;
    race_run.call(Request::delete(format!("/v1/webhook-sources/{source}"))).await?;
    Ok(result?.count_from_stored())
}

fn sign_request(request: Request, key: &[u8], event: usize) -> Request {
    let id = format!("event-{event}");
    let now = crate::deadline::wall_clock().seconds().to_string();
    let mac = sign(key, &[id.as_bytes(), now.as_bytes(), request.body.as_bytes()]);
    let signature = format!("v1,{}", BASE64_STANDARD.encode(mac));
    let headers =
        [("webhook-id", id), ("webhook-timestamp", now), ("webhook-signature", signature)];
    Request { headers: headers.into(), ..request }
}
