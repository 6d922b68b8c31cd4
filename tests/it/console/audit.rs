use super::*;

async fn actions(app: &App) -> Vec<String> {
    app.list("audit-log").await.iter().rev().map(|it| it["action"].text().into()).collect()
}

#[tokio::test]
async fn configuration_is_recorded_and_traffic_is_not() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.grant(10).await;
    team.spend(1).await.ok();
    let key = app.post("keys", json!({"role": "read"}));
    let id = key.clone().await.id();
    assert!(key.await.is_replay());
    app.put("assets/usd", json!({"scale": 2})).dry_run().await.ok();
    app.put("assets/credits", json!({"scale": 2})).await.assert_error(409, "asset_in_use");
    app.put("clock", json!({"now": "2020-01-01T00:00:00Z"}))
        .await
        .assert_error(409, "clock_backwards");
    let batched = json!({"method": "PUT", "path": "/v1/assets/eur", "idempotency_key": "a", "body": {"scale": 2}});
    app.post("batch", json!({"requests": [batched]})).await.ok();
    let step = json!({"method": "PUT", "path": "wallets/credits", "body": {"frozen": true}});
    team.post("transactions", json!({"steps": [step]})).await.ok();

    let expected = ["Set the clock", "Create a key", "Declare an asset", "Configure a wallet"];
    assert_eq!(actions(&app).await, expected);
    Value::from(app.list("audit-log").await).assert_contains(json!([
        {"customer": "team-1", "details": {"asset": "credits", "frozen": true}},
        {"route": "PUT /v1/assets/{asset}", "details": {"asset": "eur", "scale": 2}},
        {"subject": id, "actor": {"type": "key"}, "details": {"role": "read"}},
        {"confirmed": true, "details": {"now": START}},
    ]));
}

#[tokio::test]
async fn an_operators_actions_are_recorded_with_their_reasons_and_no_secret() {
    let app = App::start().await;
    let admin = Operator::create(&app, "admin").await;
    admin.grant("private-id", "5").await.assert_succeeded();
    let source = [("provider", "stripe"), ("secrets:list", "whsec_hidden")];
    admin.act("POST /v1/webhook-sources", &source).await.assert_succeeded();

    let records = Value::from(app.list(&format!("audit-log?actor={}", admin.id)).await);
    records.assert_contains(json!([
        {"action": "Create a source", "details": {"provider": "stripe"}},
        {"actor_name": "admin", "customer": "private-id", "reason": "an apology", "details": {"amount": 5}},
        {"action": "Sign in"},
        {"action": "Choose a password"},
    ]));
    assert!(admin.page("/console/audit").await.contains("an apology"));

    app.customer("private-id").post("erasure", json!({})).await.ok();
    let dump = app.database.dump();
    assert!(!["whsec_hidden", "private-id", "an apology"].iter().any(|text| dump.contains(text)));
}

#[tokio::test]
async fn a_change_that_cannot_be_recorded_is_not_made() {
    let app = App::start().await;
    app.database.run("ALTER TABLE audit_log ADD CHECK (false) NOT VALID").await;
    app.put("assets/usd", json!({"scale": 2})).await.assert_error(500, "internal_error");
    app.put("clock", json!({"now": "2031-01-01T00:00:00Z"}))
        .await
        .assert_error(500, "internal_error");
    assert_eq!(app.list("assets").await.len(), 1);
    assert_eq!(app.get("clock").await.ok()["now"], START);
}

#[tokio::test]
async fn records_cannot_be_changed_and_verify_notices_a_missing_one() {
    let mut app = App::start().await;
    Operator::create(&app, "admin").await.grant("team-1", "5").await.assert_succeeded();
    for change in
        ["DELETE FROM audit_log", "UPDATE audit_log SET actor = NULL", "TRUNCATE audit_log"]
    {
        let refused = app.database.session().await.batch_execute(change).await.unwrap_err();
        assert_eq!(refused.as_db_error().unwrap().message(), "audit_log is append-only");
    }
    app.is_corrupt = true;
    let removal = "ALTER TABLE audit_log DISABLE TRIGGER USER; DELETE FROM audit_log WHERE customer IS NOT NULL";
    app.database.run(removal).await;
    assert!(
        app.service.verify().unwrap_err().to_string().contains("BROKEN operator_grants_audited")
    );
}

#[tokio::test]
async fn a_backend_s_power_over_people_is_recorded_and_a_card_keeps_its_reason() {
    let app = App::start().await;
    let person = crate::users::Person::new(&app, "someone").await;
    let password = json!({"password": "chosen by the backend"});
    app.put(&format!("users/{}/password", person.id), password).await.ok();
    app.delete(&format!("users/{}/sessions", person.id)).await.ok();
    app.customer(&person.customer).post("erasure", json!({})).await.ok();
    app.issue_card(json!({"amount": 5, "reason": "a prize"})).await;

    Value::from(&app.list("audit-log").await[..4]).assert_contains(json!([
        {"reason": "a prize"},
        {"action": "Erase a customer", "confirmed": true},
        {"action": "End a user's sessions", "details": {"id": person.id}},
        {"action": "Reset a password", "details": {"id": person.id}},
    ]));
    assert!(!app.database.dump().contains("chosen by the backend"));
}
