//! Wallets with more grants than a commit batch has passes, so that loading one at a time would
//! fail.

use crate::harness::*;

const GRANT_COUNT: usize = 600;
const EXPIRY: &str = "2030-01-01T00:01:00Z";

/// Sends one batch for `team-1`, and returns the body of each response. All must succeed.
async fn send_batch(app: &App, requests: impl IntoIterator<Item = (String, Value)>) -> Vec<Value> {
    let build_request = |(path, body): (String, Value)| {
        let (path, key) = (format!("/v1/customers/team-1/{path}"), rand::random::<u64>());
        json!({"path": path, "idempotency_key": key.to_string(), "body": body})
    };
    let requests: Value = requests.into_iter().map(build_request).collect();
    let batch = app.post("batch", json!({"requests": requests})).await.ok();
    let get_body = |response: &Value| {
        assert!(response["status"].int() < 300, "{response}");
        response["body"].clone()
    };
    batch["responses"].items().iter().map(get_body).collect()
}

async fn repeat_request(app: &App, count: usize, path: &str, body: Value) -> Vec<Value> {
    send_batch(app, vec![(path.into(), body); count]).await
}

/// Creates paid grants of 1 that end at [`EXPIRY`], and returns their ids in consumption order.
async fn create_grants(app: &App) -> Vec<Value> {
    let body = json!({"amount": 1, "category": "paid", "expires_at": EXPIRY});
    let grants = repeat_request(app, GRANT_COUNT, "grants", body).await;
    grants.iter().map(|grant| grant["id"].clone()).collect()
}

fn list_allocated_grants(responses: &[Value]) -> Vec<Value> {
    let allocations = responses.iter().flat_map(|response| response["allocations"].items());
    allocations.map(|allocation| allocation["grant"].clone()).collect()
}

/// A commit batch that runs out of passes is split, and its halves can still succeed.
fn assert_no_batch_failed(app: &App) {
    let log = app.instances[0].log();
    assert!(!log.contains("more rows"), "{log}");
}

#[tokio::test]
async fn batches_of_spends_holds_and_transfers_follow_the_consumption_order() {
    let app = App::start().await;
    let grants = create_grants(&app).await;
    let mut responses = repeat_request(&app, 20, "spends", json!({"amount": 9})).await;
    responses.extend(repeat_request(&app, 20, "holds", json!({"amount": 9})).await);
    let transfer = json!({"amount": 12, "to": "team-2"});
    responses.extend(repeat_request(&app, 20, "transfers", transfer).await);
    assert_eq!(list_allocated_grants(&responses), grants);
    assert_no_batch_failed(&app);
}

#[tokio::test]
async fn a_batch_of_partial_refunds_returns_credit_last_first() {
    let app = App::start().await;
    let mut grants = create_grants(&app).await;
    let spend = app.customer("team-1").spend(GRANT_COUNT as i64).await.id();
    let path = format!("spends/{spend}/refunds");
    let mut refunds = repeat_request(&app, GRANT_COUNT / 2, &path, json!({"amount": 1})).await;
    app.set_clock(EXPIRY).await;
    refunds.extend(repeat_request(&app, GRANT_COUNT / 2, &path, json!({"amount": 1})).await);
    grants.reverse();
    assert_eq!(list_allocated_grants(&refunds), grants);
    assert_eq!(app.customer("team-1").balance().await, 0);
    assert_no_batch_failed(&app);
}

#[tokio::test]
async fn a_refund_and_lapsing_holds_return_credit_to_many_expired_paid_grants() {
    let app = App::start().await;
    let team = app.customer("team-1");
    create_grants(&app).await;
    let spend = team.spend(300).await.id();
    repeat_request(&app, 150, "holds", json!({"amount": 2, "expires_in": 120})).await;
    app.set_clock("2030-01-01T00:02:00Z").await;

    team.wallet().await.assert_contains(json!({"balance": 0, "held": 0}));
    let refund = team.post(&format!("spends/{spend}/refunds"), json!({})).await.ok();
    refund.assert_contains(json!({"amount": 300, "lapsed": 300}));
    assert_no_batch_failed(&app);
}
