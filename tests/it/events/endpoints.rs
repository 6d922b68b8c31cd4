//! What an endpoint is sent, and where nothing is.

use super::receiver::*;
use crate::harness::*;

#[tokio::test]
async fn an_endpoint_gets_the_later_events_of_its_types_signed() {
    let app = App::with(1, &[LOOPBACK]).await;
    let (team, receiver) = (app.customer("team-1"), Receiver::without_response().await);
    team.grant(100).await;
    team.spend(1).await.ok();
    let settings = json!({"url": receiver.url, "types": ["wallet.spent", "hold.*"]});
    let endpoint = Endpoint::with(&app, settings).await;
    app.tenant("other").customer("team-1").post("holds", json!({"amount": 1})).await;
    team.grant(100).await;
    team.spend(3).dry_run().await.ok();
    let spend = team.spend(2).spawn();

    // The receiver has not answered yet, and what it was told of is there.
    let got = receiver.wait_until(1).await.remove(0);
    team.get(&format!("spends/{}", got.event["data"]["id"].text())).await.ok();
    assert_eq!(got.event["data"]["id"], spend.await.unwrap().unwrap().id());
    assert_eq!(got.event, app.get(&format!("events/{}", got.event["id"].text())).await.ok());
    assert_eq!(got.headers["webhook-id"], got.event["id"].text());
    assert!(got.is_signed_with(&endpoint.secret));

    receiver.set_response(204, &[]);
    team.post("holds", json!({"amount": 1})).await.ok();
    let attempts = json!([{"outcome": "succeeded", "status": 204}]);
    endpoint
        .after_attempts(1)
        .await
        .assert_contains(json!({"status": "succeeded", "attempts": attempts}));
    let kinds = json!([{"event": {"type": "hold.placed"}}, {"event": {"type": "wallet.spent"}}]);
    json!(endpoint.deliveries().await).assert_contains(kinds);
    assert!(!app.get(&endpoint.path).await.text.contains("whsec_"));
}

#[tokio::test]
async fn a_test_event_goes_to_its_endpoint_alone_under_both_secrets_of_a_rotation() {
    let app = App::with(1, &[LOOPBACK]).await;
    let receiver = Receiver::with_status(200).await;
    let endpoint = Endpoint::at(&app, &receiver.url).await;
    let other = Endpoint::with(&app, json!({"url": receiver.url, "enabled": false})).await;
    other.post("test", json!({})).await.assert_error(409, "endpoint_closed");
    let bystander = Receiver::with_status(200).await;
    app.put(&other.path, json!({"url": bystander.url})).await.ok();

    let mut old = endpoint.secret.clone();
    for (count, body, overlaps) in [(1, json!({}), true), (2, json!({"overlap": 0}), false)] {
        let new = endpoint.post("rotate", body).await.ok()["secret"].take();
        assert_eq!(endpoint.post("test", json!({})).await.status, 202);
        let got = receiver.wait_until(count).await.remove(count - 1);
        got.event.assert_contains(json!({"type": "webhook_endpoint.tested"}));
        assert_eq!((got.is_signed_with(&new), got.is_signed_with(&old)), (true, overlaps));
        old = new;
    }
    let is_test = |delivery: &Value| delivery["event"]["type"] == "webhook_endpoint.tested";
    assert!(!other.deliveries().await.iter().any(is_test));
}

#[tokio::test]
async fn bad_settings_are_refused() {
    let app = App::with(1, &[LOOPBACK]).await;
    let url = Receiver::with_status(200).await.url;
    for (field, settings) in [
        ("url", json!({"url": "hooks"})),
        ("url", json!({"url": url.replace("http:", "ftp:")})),
        ("url", json!({"url": url.replace("//", "//user:word@")})),
        ("url", json!({"url": format!("{url}\0")})),
        ("types", json!({"url": url, "types": []})),
        ("types[0]", json!({"url": url, "types": ["Wallet Low"]})),
    ] {
        let problem =
            app.post("webhook-endpoints", settings).await.assert_error(422, "invalid_value");
        problem.assert_contains(json!({"field": field}));
    }
    let create = |_| app.post("webhook-endpoints", json!({"url": url, "enabled": false}));
    assert_outcomes(&race(21, create).await, &[("ok", 20), ("too_many_endpoints", 1)]);
}

#[tokio::test]
async fn loopback_is_not_called_unless_the_operator_allows_it() {
    let app = App::start().await;
    let receiver = Receiver::with_status(200).await;
    let by_address = app.post("webhook-endpoints", json!({"url": receiver.url}));
    by_address.await.assert_error(422, "address_not_allowed");

    let endpoint = Endpoint::at(&app, &receiver.url.replace("127.0.0.1", "localhost")).await;
    app.customer("team-1").grant(1).await;
    let by_name = endpoint.after_attempts(1).await["attempts"][0].take();
    // As if it had been made while the range was allowed.
    app.database.run(&format!("UPDATE webhook_endpoints SET url = '{}'", receiver.url)).await;
    app.customer("team-1").grant(1).await;
    for attempt in [by_name, endpoint.after_attempts(1).await["attempts"][0].take()] {
        attempt.assert_contains(json!({"outcome": "failed"}));
        assert!(attempt["error"].text().contains("SPENDONCE_ALLOW_NETWORKS"), "{attempt}");
    }
    assert_eq!(receiver.list_requests().len(), 0);
}

#[tokio::test]
async fn neither_a_redirect_nor_a_proxy_is_followed() {
    let (receiver, elsewhere) =
        (Receiver::without_response().await, Receiver::with_status(200).await);
    receiver.set_response(307, &[("location", &elsewhere.url)]);
    let proxy = elsewhere.url.trim_end_matches("/hooks");
    let variables = [
        LOOPBACK,
        ("http_proxy", proxy),
        ("HTTP_PROXY", proxy),
        ("no_proxy", ""),
        ("NO_PROXY", ""),
    ];
    let app = App::with(1, &variables).await;
    let endpoint = Endpoint::at(&app, &receiver.url.replace("127.0.0.1", "localhost")).await;
    app.customer("team-1").grant(1).await;
    endpoint.after_attempts(1).await["attempts"][0]
        .assert_contains(json!({"outcome": "failed", "status": 307}));
    assert_eq!(elsewhere.list_requests().len(), 0);
}

#[tokio::test]
async fn a_silent_receiver_delays_no_other_and_its_timeout_is_of_unknown_outcome() {
    let app = App::with(1, &[LOOPBACK]).await;
    let (silent, prompt) = (Receiver::without_response().await, Receiver::with_status(200).await);
    let stuck = Endpoint::at(&app, &silent.url).await;
    app.customer("team-1").grant(1).await;
    silent.wait_until(1).await;
    Endpoint::at(&app, &prompt.url).await;
    race(100, |_| app.customer("team-1").post("grants", json!({"amount": 1}))).await;
    prompt.wait_until(100).await;
    assert!(silent.list_requests().len() < 100);

    let oldest = async || stuck.deliveries().await.pop().unwrap();
    wait_until("it times out", async || oldest().await["attempts"][0]["error"].is_string()).await;
    let delivery = oldest().await;
    delivery.assert_contains(json!({"status": "pending"}));
    delivery["attempts"][0].assert_contains(json!({"outcome": "unknown", "status": null}));
}
