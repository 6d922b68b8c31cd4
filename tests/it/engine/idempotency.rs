use super::stall_commits;
use crate::harness::*;

#[tokio::test]
async fn a_repeat_gets_the_first_answer_however_its_json_is_laid_out() {
    let app = App::pair().await;
    let team = app.customer("team-1");
    team.grant(100).await;
    let spend = |key, body: &str| team.spend(0).key(key).bytes(body);
    let first = spend("k", r#"{"amount":10,"metadata":{"a":1,"b":2}}"#).await;
    let again = spend("\"k\"", r#" { "metadata": {"b": 2, "a": 1}, "amount": 10 } "#).await;
    assert_eq!((first.is_replay(), again.is_replay()), (false, true));
    assert_eq!((again.status, &again.text), (201, &first.text));

    spend("k", r#"{"amount":11}"#).await.assert_error(422, "idempotency_key_reused");
    team.post("holds", first.body.clone()).key("k").await.assert_error(422, "invalid_value");
    team.post("holds", json!({"amount": 10}))
        .key("k")
        .await
        .assert_error(422, "idempotency_key_reused");
    assert_eq!(team.balance().await, 90);
}

#[tokio::test]
async fn a_rules_refusal_is_replayed_and_a_bad_request_leaves_the_key_free() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.spend(5).key("refused").await.assert_error(402, "insufficient_funds");
    team.spend(-5).key("free").await.assert_error(422, "invalid_value");
    team.with_key("wrong").spend(5).key("free").await.assert_error(401, "unauthenticated");
    team.grant(100).await;

    let replay = team.spend(5).key("refused").await;
    replay.assert_error(402, "insufficient_funds");
    assert!(replay.is_replay());
    team.spend(5).key("free").await.ok();
}

#[tokio::test]
async fn a_post_for_a_customer_needs_a_key_of_sane_length() {
    let app = App::start().await;
    let grant = || app.customer("team-1").post("grants", json!({"amount": 1}));
    grant().key("").await.assert_error(400, "idempotency_key_required");
    grant().key(&"k".repeat(256)).await.assert_error(400, "malformed_request");
    grant().key(&"k".repeat(255)).await.ok();
}

#[tokio::test]
async fn a_key_belongs_to_a_tenants_backend_and_one_customer() {
    let app = App::start().await;
    let grant =
        |client: &Client, id| client.customer(id).post("grants", json!({"amount": 1})).key("1");
    let key = async |role| {
        app.with_key(app.post("keys", json!({"role": role})).await.ok()["api_key"].text())
    };
    grant(&app, "team-1").await.ok();
    assert!(!grant(&app, "team-2").await.is_replay());
    assert!(!grant(&app.tenant("other"), "team-1").await.is_replay());
    assert!(grant(&key("write").await, "team-1").await.is_replay());
    grant(&key("read").await, "team-1").await.assert_error(403, "forbidden");
}

#[tokio::test]
async fn races_under_one_key_have_one_effect() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let team = app.customer(&format!("team-{round}"));
        team.grant(100).await;
        let replies = race(20, |n| team.spend([10, 20][n / 2 % 2]).key("one")).await;
        assert_outcomes(&replies, &[("ok", 10), ("idempotency_key_reused", 10)]);
        let firsts = replies.iter().filter(|reply| reply.status == 201 && !reply.is_replay());
        assert_eq!((firsts.count(), team.entries().await.len()), (1, 2));
    }
}

#[tokio::test]
async fn a_repeat_waits_for_the_first_and_says_so_at_its_deadline() {
    let app = App::pair().await;
    let team = app.customer("team-1");
    team.grant(100).await;
    join_all([0, 1].map(|instance| team.spend(1).on(instance).into_future())).await;
    let (stall, spend) = (stall_commits(&app).await, team.spend(10));
    let first = spend.clone().on(0).spawn();
    app.database.until_someone_waits_for_a_lock().await;

    spend.clone().on(0).timeout(0.3).await.assert_error(409, "request_in_progress");
    wait_until("the other instance sees it too", async || {
        let reply = spend.clone().on(1).timeout(0.2).await;
        assert!(["request_in_progress", "deadline_exceeded"].contains(&reply.outcome()));
        reply.status == 409
    })
    .await;
    let patient = spend.on(1).spawn();
    drop(stall);
    let (first, patient) = (first.await.unwrap().unwrap(), patient.await.unwrap().unwrap());
    assert_eq!((first.status, patient.is_replay(), patient.text), (201, true, first.text));
}

#[tokio::test]
async fn an_expired_key_runs_again_and_is_swept() {
    let app = App::start().await;
    let team = app.customer("team-1");
    let grant = team.post("grants", json!({"amount": 1}));
    grant.clone().await.ok();
    team.grant(1).await;
    app.database
        .run("UPDATE responses SET created_at = now() - interval '7 days' + interval '1 hour'")
        .await;
    assert!(grant.clone().await.is_replay());

    app.database.run("UPDATE responses SET created_at = now() - interval '7 days'").await;
    assert!(!grant.await.is_replay());
    assert_eq!(team.balance().await, 3);
    wait_until("the old reply is swept", async || app.database.count("responses").await == 1).await;
}

#[tokio::test]
async fn a_dump_holds_no_key_and_no_secret() {
    let app = App::start().await;
    let made = app.post("keys", json!({"role": "write"})).key("idempotency-key-text").await.ok();
    let dump = app.database.dump();
    for secret in [made["api_key"].text(), &app.key, "idempotency-key-text"] {
        assert!(!dump.contains(secret) && !dump.contains(&hex::encode(secret)));
    }
}
