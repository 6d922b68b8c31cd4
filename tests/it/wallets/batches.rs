//! Transactions, batches and dry runs.

use crate::harness::*;

fn steps(spend: i64) -> Value {
    json!({"steps": [
        {"path": "grants", "body": {"amount": 10}},
        {"path": "/v1/customers/team-1/transfers", "body": {"to": "team-2", "amount": 4}},
        {"path": "spends", "body": {"amount": spend}},
    ]})
}

#[tokio::test]
async fn a_transaction_is_all_or_none() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.post("transactions", steps(7))
        .await
        .assert_error(402, "insufficient_funds")
        .assert_contains(json!({"step": 2}));
    assert_eq!(app.database.count("entries").await + app.database.count("event_batches").await, 0);

    let done = team.post("transactions", steps(6)).await.ok();
    done["responses"][2].assert_contains(json!({"status": 201, "body": {"available": 0}}));
    assert_eq!(app.customer("team-2").balance().await, 4);
}

#[tokio::test]
async fn a_step_stays_with_its_customer_and_its_callers_role() {
    let app = App::start().await;
    let writer =
        app.with_key(app.post("keys", json!({"role": "write"})).await.ok()["api_key"].text());
    let run = |path| {
        let step = json!({"path": path, "body": {"amount": 1}});
        writer.customer("team-1").post("transactions", json!({"steps": [step]}))
    };
    run("/v1/customers/team-2/grants").await.assert_error(422, "invalid_value");
    run("transactions").await.assert_error(422, "invalid_value");
    run("../team-2/grants").await.assert_error(404, "not_found");
    run("/v1/keys").await.assert_error(403, "forbidden");
    let many = vec![json!({"path": "grants", "body": {"amount": 1}}); 21];
    writer
        .customer("team-1")
        .post("transactions", json!({"steps": many}))
        .await
        .assert_error(422, "invalid_value");
}

#[tokio::test]
async fn a_batchs_requests_stand_or_fall_alone_and_share_keys_with_their_routes() {
    let app = App::start().await;
    let request = |path: &str, key: &str, amount: i64| {
        let path = format!("/v1/customers/team-1/{path}");
        json!({"path": path, "idempotency_key": key, "body": {"amount": amount}})
    };
    let batch = json!({"requests": [
        request("grants", "a", 10), request("spends", "b", 11), request("spends", "c", -1),
        request("spends", "", 1), request("nothing", "d", 1), request("spends", "e", 3),
        request("spends", "e", 3),
    ]});
    let first = app.post("batch", batch.clone()).await.ok();
    let statuses = [201, 402, 422, 400, 404, 201, 201].map(|status| json!({"status": status}));
    first.assert_contains(json!({"responses": statuses}));
    assert_eq!(app.post("batch", batch).await.ok(), first);
    assert!(app.customer("team-1").spend(3).key("e").await.is_replay());
    assert_eq!(app.customer("team-1").balance().await, 7);
}

#[tokio::test]
async fn a_full_batch_over_a_thousand_customers_succeeds() {
    let app = App::start().await;
    let batch = |count| {
        let grant = |n| json!({"path": format!("/v1/customers/{n}/grants"), "idempotency_key": "k", "body": {"amount": 1}});
        app.post("batch", json!({"requests": (0..count).map(grant).collect::<Value>()}))
    };
    batch(1001).await.assert_error(422, "invalid_value");
    batch(1000)
        .await
        .ok()
        .assert_contains(json!({"responses": vec![json!({"status": 201}); 1000]}));
}

#[tokio::test]
async fn a_dry_run_answers_and_leaves_no_trace() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.grant(10).await;
    let (spend, before) = (team.spend(4), app.database.count("responses").await);
    let rehearsed = spend.clone().dry_run().await.ok();
    team.spend(11).key("").dry_run().await.assert_error(402, "insufficient_funds");
    team.post("transactions", steps(1)).dry_run().await.ok();
    assert_eq!(app.database.count("responses").await, before);
    assert_eq!(app.database.value::<i64>("SELECT sum(count) FROM event_batches").await, 1);

    let real = spend.await;
    assert!(!real.is_replay());
    assert_eq!(real.ok(), rehearsed);
}
