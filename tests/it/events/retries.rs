//! What happens when a delivery does not succeed at once.

use spendonce::domain::values::Timestamp;

use super::receiver::*;
use crate::harness::*;

/// An endpoint with one event on its way.
async fn one_event(app: &App, receiver: &Receiver) -> Endpoint {
    let endpoint = Endpoint::at(app, &receiver.url).await;
    app.customer("team-1").grant(1).await;
    endpoint
}

/// The seconds from the start of a delivery's last attempt to its next.
fn wait(delivery: &Value) -> i64 {
    let micros = |time: &Value| time.text().parse::<Timestamp>().unwrap().micros();
    let last = delivery["attempts"].items().last().unwrap();
    (micros(&delivery["next_attempt_at"]) - micros(&last["at"])) / 1_000_000
}

#[tokio::test]
async fn retries_follow_the_schedule_and_a_failed_delivery_can_be_replayed() {
    let app = App::with(1, &[LOOPBACK]).await;
    let receiver = Receiver::with_status(500).await;
    let endpoint = one_event(&app, &receiver).await;
    // The first retry comes by itself.
    for (attempts, minutes) in (2..).zip([5, 30, 120, 300, 600, 840, 1200, 1440]) {
        let wait = wait(&endpoint.after_attempts(attempts).await);
        assert!((minutes * 60..minutes * 66 + 60).contains(&wait), "{attempts}: {wait}");
        expire_retry_delays(&app).await;
    }
    endpoint
        .after_attempts(10)
        .await
        .assert_contains(json!({"status": "failed", "next_attempt_at": null}));
    assert_eq!(app.list(&format!("{}/deliveries?status=failed", endpoint.path)).await.len(), 1);

    receiver.set_response(200, &[]);
    let replay = endpoint.post("replay", json!({}));
    replay.clone().await.ok().assert_contains(json!({"replayed": 1, "has_more": false}));
    let delivery = endpoint.after_attempts(11).await;
    delivery.assert_contains(json!({"status": "succeeded"}));
    replay.await.ok().assert_contains(json!({"replayed": 1}));
    endpoint.post("replay", json!({})).await.ok().assert_contains(json!({"replayed": 0}));
    let event = delivery["event"]["id"].text();
    let look_alike = format!("00000000{}", &event[8..]);
    endpoint
        .post("replay", json!({"event": look_alike}))
        .await
        .ok()
        .assert_contains(json!({"replayed": 0}));
    endpoint
        .post("replay", json!({"event": event}))
        .await
        .ok()
        .assert_contains(json!({"replayed": 1}));
    let got = receiver.wait_until(12).await;
    assert!(got.iter().all(|it| it.text == got[0].text && it.is_signed_with(&endpoint.secret)));
}

#[tokio::test]
async fn retry_after_is_honoured_up_to_a_day() {
    let app = App::with(1, &[LOOPBACK]).await;
    let receiver = Receiver::without_response().await;
    receiver.set_response(429, &[("retry-after", "7200")]);
    let endpoint = one_event(&app, &receiver).await;
    assert!((7200..8000).contains(&wait(&endpoint.after_attempts(1).await)));
    receiver.set_response(503, &[("retry-after", "Fri, 01 Jan 2100 00:00:00 GMT")]);
    expire_retry_delays(&app).await;
    assert!((86_400..96_000).contains(&wait(&endpoint.after_attempts(2).await)));
}

#[tokio::test]
async fn gone_disables_the_endpoint_until_it_is_enabled_again() {
    let app = App::with(1, &[LOOPBACK]).await;
    let receiver = Receiver::with_status(410).await;
    let endpoint = one_event(&app, &receiver).await;
    endpoint.after_attempts(1).await.assert_contains(json!({"status": "failed"}));
    app.get(&endpoint.path).await.ok().assert_contains(json!({"status": "disabled"}));
    app.list("events").await[2].assert_contains(json!({"type": "webhook_endpoint.disabled"}));
    app.customer("team-1").grant(2).await;
    assert_eq!(endpoint.deliveries().await.len(), 1);
    endpoint.post("replay", json!({})).await.assert_error(409, "endpoint_closed");

    receiver.set_response(200, &[]);
    let settings = json!({"url": receiver.url, "types": ["wallet.*"], "enabled": true});
    app.put(&endpoint.path, settings.clone()).await.ok();
    endpoint.post("replay", json!({})).await.ok();
    endpoint.after_attempts(2).await.assert_contains(json!({"status": "succeeded"}));
    app.delete(&endpoint.path).await.ok().assert_contains(json!({"status": "retired"}));
    app.put(&endpoint.path, settings).await.assert_error(409, "endpoint_closed");
}

#[tokio::test]
async fn an_attempt_that_a_crash_cut_short_is_unknown_and_made_again() {
    let mut app = App::with(1, &[LOOPBACK]).await;
    let receiver = Receiver::without_response().await;
    let endpoint = one_event(&app, &receiver).await;
    receiver.wait_until(1).await;
    app.restart(0);
    receiver.set_response(200, &[]);
    expire_retry_delays(&app).await;
    let attempts = json!([{"outcome": "unknown"}, {"outcome": "succeeded"}]);
    endpoint
        .after_attempts(2)
        .await
        .assert_contains(json!({"status": "succeeded", "attempts": attempts}));
}

#[tokio::test]
async fn retention_removes_ended_deliveries_and_keeps_those_still_owed() {
    let app = App::with(1, &[LOOPBACK]).await;
    let receiver = Receiver::with_status(200).await;
    let endpoint = one_event(&app, &receiver).await;
    endpoint.after_attempts(1).await;
    receiver.set_response(503, &[("retry-after", "3600")]);
    app.customer("team-1").grant(2).await;
    endpoint.after_attempts(1).await;

    app.database.run("UPDATE event_batches SET created_at = now() - interval '31 d'").await;
    wait_until("one is left", async || app.database.count("outbound_deliveries").await == 1).await;
    expire_retry_delays(&app).await;
    receiver.wait_until(3).await[2]
        .event
        .assert_contains(json!({"customer": "team-1", "data": {"amount": 2}}));
}
