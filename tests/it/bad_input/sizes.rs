//! What is oversized, deeply nested or slowly sent is refused, and memory stays under a cap.

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::harness::*;

const MEMORY_CAP_MB: f64 = 250.0;
const GRANTS: &str = "/v1/customers/team-1/grants";

fn build_request_head(app: &App, path: &str, more: &str) -> String {
    let key = &app.key;
    format!(
        "POST {path} HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer {key}\r\n\
         idempotency-key: 1\r\n{more}\r\n\r\n"
    )
}

async fn open(app: &App, sent: &str) -> TcpStream {
    let mut stream = TcpStream::connect(app.instances[0].address).await.unwrap();
    // A refusal can come, and the connection close, before all of it has been sent.
    let _ = stream.write_all(sent.as_bytes()).await;
    stream
}

/// Empty if the connection is closed with no answer.
async fn status(stream: &mut TcpStream) -> String {
    let mut answer = [0; 4096];
    let length = stream.read(&mut answer).await.unwrap_or(0);
    String::from_utf8_lossy(&answer[..length]).split(' ').nth(1).unwrap_or_default().into()
}

async fn assert_healthy(app: &App) {
    assert_eq!(app.database.count("entries").await, 0);
    app.customer("team-2").grant(1).await;
    let peak = app.instances[0].peak_megabytes().unwrap_or_default();
    assert!(peak < MEMORY_CAP_MB, "{peak} MB");
}

#[tokio::test]
async fn an_oversized_request_is_refused_before_its_end() {
    let app = App::start().await;
    let endless = format!("fffffff\r\n{}", " ".repeat(70_000));
    for (sent, expected) in [
        (build_request_head(&app, GRANTS, "content-length: 10000000000"), "413"),
        (build_request_head(&app, "/v1/batch", "content-length: 10000000000"), "413"),
        (build_request_head(&app, GRANTS, "transfer-encoding: chunked") + &endless, "413"),
        (build_request_head(&app, GRANTS, &format!("padding: {}", "a".repeat(70_000))), "431"),
        (build_request_head(&app, GRANTS, "a: b\r\n".repeat(1000).trim_end()), "431"),
    ] {
        assert_eq!(status(&mut open(&app, &sent).await).await, expected, "{sent:.200}");
    }
    assert_healthy(&app).await;
}

#[tokio::test]
async fn nesting_as_deep_as_a_body_allows_is_refused() {
    let app = App::start().await;
    let nested = |depth: usize| format!("{}{}", "[".repeat(depth), "]".repeat(depth));
    let grant = format!(r#"{{"amount": 1, "metadata": {{"a": {}}}}}"#, nested(30_000));
    let item = |body: &str| format!(r#"{{"path":"{GRANTS}","idempotency_key":"1","body":{body}}}"#);
    app.post(GRANTS, json!({})).bytes(grant.clone()).await.assert_error(422, "invalid_value");

    let steps = format!(r#"{{"steps": [{{"path": "grants", "body": {grant}}}]}}"#);
    let transaction = app.customer("team-1").post("transactions", json!({})).bytes(steps);
    transaction.await.assert_error(422, "invalid_value");

    let batch = format!(r#"{{"requests": [{}, {}]}}"#, item(&grant), item(&nested(3_000_000)));
    let responses = app.post("batch", json!({})).key("").bytes(batch).await.ok();
    responses.assert_contains(json!({"responses": [{"status": 422}, {"status": 413}]}));
    assert_healthy(&app).await;
}

#[tokio::test]
async fn a_batch_is_never_held_as_one_tree() {
    let app = App::start().await;
    let body = json!({"amount": 1, "metadata": {"a": vec![json!({"": 0}); 1100]}});
    let spend = json!({"path": "/v1/customers/team-1/spends", "body": body}).to_string();
    let batch = format!(r#"{{"requests": [{}]}}"#, vec![spend; 1000].join(","));
    let responses = app.post("batch", json!({})).key("").dry_run().bytes(batch).await.ok();
    assert_eq!(responses["responses"].as_array().map(Vec::len), Some(1000));

    let wide = format!(r#"{{"a":[{}0]}}"#, r#"{"":0},"#.repeat(1_000_000));
    let batch = format!(r#"{{"requests": [{{"path": "{GRANTS}", "body": {wide}}}]}}"#);
    let responses = app.post("batch", json!({})).bytes(batch).await.ok();
    responses.assert_contains(json!({"responses": [{"status": 413}]}));
    assert_healthy(&app).await;
}

#[tokio::test]
async fn large_bodies_that_never_end_share_one_budget_and_meet_their_deadline() {
    let app = App::start().await;
    let sent =
        build_request_head(&app, "/v1/batch", "content-length: 8000000\r\nrequest-timeout: 5");
    let sent = sent + &" ".repeat(7_900_000);
    let stall = async |_| status(&mut open(&app, &sent).await).await;
    let statuses = join_all((0..100).map(stall)).await;
    // Whoever is refused while still sending may find the connection reset instead.
    assert!(statuses.iter().all(|status| ["503", ""].contains(&&**status)), "{statuses:?}");
    assert!(statuses.contains(&"503".into()));
    assert_healthy(&app).await;
}

#[tokio::test]
async fn a_slowly_sent_head_is_cut_off_while_an_idle_connection_is_kept() {
    let app = App::start().await;
    let health = "GET /healthz HTTP/1.1\r\nhost: localhost\r\n\r\n";
    let mut idle = open(&app, health).await;
    assert_eq!(status(&mut idle).await, "200");

    let unfinished = format!("GET /healthz HTTP/1.1\r\npadding: {}", "a".repeat(60_000));
    let mut slow = join_all((0..500).map(|_| open(&app, &unfinished))).await;
    app.get("/readyz").await.ok();
    assert!(join_all(slow.iter_mut().map(status)).await.iter().all(String::is_empty));

    idle.write_all(health.as_bytes()).await.unwrap();
    assert_eq!(status(&mut idle).await, "200");
    assert_healthy(&app).await;
}
