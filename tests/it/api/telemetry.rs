use crate::harness::*;

#[tokio::test]
async fn a_log_line_has_the_requests_id_and_none_of_its_text() {
    let app = App::start().await;
    let spend = app.customer("a-private-id").spend(1).header("x-request-id", "trace-1").await;
    assert_eq!(spend.headers["x-request-id"], "trace-1");
    let line = app.instances[0].await_log("request").unwrap();
    line.assert_contains(
        json!({"request_id": "trace-1", "status": 402, "code": "insufficient_funds"}),
    );
    assert!(!app.instances[0].log().contains("a-private-id"));
}

#[tokio::test]
async fn metrics_are_served_only_on_their_own_address() {
    let app = App::with(1, &[("SPENDONCE_METRICS_LISTEN", "127.0.0.1:0")]).await;
    app.customer("team-1").spend(1).await.assert_error(402, "insufficient_funds");
    app.get("/metrics").await.assert_error(404, "not_found");

    let address = app.instances[0].await_log("serving metrics").unwrap()["address"].clone();
    let metrics = Client::new(vec![format!("http://{}", address.text())], "").get("/metrics").await;
    assert!(
        metrics.text.contains(r#"status="402",code="insufficient_funds"} 1"#),
        "{}",
        metrics.text
    );
}

#[tokio::test]
async fn a_replayed_refusal_is_counted_under_its_code() {
    let app = App::with(1, &[("SPENDONCE_METRICS_LISTEN", "127.0.0.1:0")]).await;
    let spend = app.customer("team-1").spend(1);
    spend.clone().await.assert_error(402, "insufficient_funds");
    assert!(spend.await.is_replay());

    let address = app.instances[0].await_log("serving metrics").unwrap()["address"].clone();
    let metrics = Client::new(vec![format!("http://{}", address.text())], "").get("/metrics").await;
    assert!(metrics.text.contains(r#"code="insufficient_funds"} 2"#), "{}", metrics.text);
}

#[tokio::test]
async fn every_refusal_in_a_flood_is_either_logged_or_counted_as_suppressed() {
    const REQUEST_COUNT: i64 = 2500;
    let app = App::start().await;
    for _ in 0..REQUEST_COUNT / 50 {
        let replies = race(50, |_| app.post("/webhooks/unknown", json!({}))).await;
        assert_outcomes(&replies, &[("not_found", 50)]);
    }
    let (mut logged_count, mut suppressed_count) = (0, 0);
    wait_until("every refusal is accounted for", async || {
        let log = app.instances[0].log();
        let lines: Vec<Value> = log.lines().flat_map(str::parse).collect();
        logged_count = lines.iter().filter(|line| line["status"] == 404).count() as i64;
        suppressed_count = lines.iter().filter_map(|line| line["suppressed_count"].as_i64()).sum();
        logged_count + suppressed_count >= REQUEST_COUNT
    })
    .await;
    assert_eq!(logged_count + suppressed_count, REQUEST_COUNT);
    assert!(logged_count >= 1000 && suppressed_count > 0, "{logged_count} lines were logged");
}
