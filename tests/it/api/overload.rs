//! With a queue full, a request is refused before it is parsed.

use tokio::task::JoinHandle;

use crate::engine::stall_commits;
use crate::harness::*;

type PendingBatch = JoinHandle<reqwest::Result<Reply>>;

fn post_invalid_json(client: &Client, path: &str) -> Request {
    client.post(path, json!({})).bytes("{")
}

/// Sends batches of grants, each for the customer that its index gives, until `probe` is refused.
async fn fill_queue(
    app: &App,
    get_customer: fn(usize) -> String,
    probe: Request,
) -> Vec<PendingBatch> {
    let mut batches = Vec::new();
    wait_until("the queue is full", async || {
        let path = format!("/v1/customers/{}/grants", get_customer(batches.len()));
        let build_grant = |index| {
            let key = format!("{}-{index}", batches.len());
            json!({"path": path, "idempotency_key": key, "body": {"amount": 1}})
        };
        let requests: Value = (0..1000).map(build_grant).collect();
        // A batch with a key of its own would wait behind the stalled commits before it queued.
        batches.push(app.post("batch", json!({"requests": requests})).key("").spawn());
        probe.clone().await.outcome() == "overloaded"
    })
    .await;
    batches
}

#[tokio::test]
async fn a_full_tenant_queue_refuses_whole_batches_without_parsing_them() {
    let app = App::start().await;
    let (other_tenant, stall) = (app.tenant("other"), stall_commits(&app).await);
    let probe = post_invalid_json(&app, "batch");
    let batches = fill_queue(&app, |index| format!("team-{index}"), probe.clone()).await;
    post_invalid_json(&app, "customers/idle/spends").await.assert_error(503, "overloaded");
    // The client can read the refusal only if the server has read the whole body.
    probe.clone().bytes(" ".repeat(8 << 20)).await.assert_error(503, "overloaded");
    post_invalid_json(&other_tenant, "batch").await.assert_error(400, "malformed_request");

    drop(stall);
    for batch in join_all(batches).await {
        let reply = batch.unwrap().unwrap();
        assert!(reply.status == 503 || !reply.text.contains("overloaded"), "admitted in part");
    }
    wait_until("the queue has capacity", async || probe.clone().await.status == 400).await;
}

#[tokio::test]
async fn a_full_customer_queue_refuses_only_that_customers_commands() {
    let app = App::start().await;
    let _stall = stall_commits(&app).await;
    fill_queue(&app, |_| "busy".into(), post_invalid_json(&app, "customers/busy/spends")).await;
    let invalid_spends = ["busy", "idle"].map(|customer| {
        json!({"path": format!("/v1/customers/{customer}/spends"), "idempotency_key": "1"})
    });
    let reply = app.post("batch", json!({"requests": invalid_spends})).key("").await;
    reply
        .ok()
        .assert_contains(json!({"responses": [{"body": {"code": "overloaded"}}, {"status": 422}]}));
}
