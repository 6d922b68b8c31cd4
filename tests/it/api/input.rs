//! Bad input gets a clear error, and nothing is written.

use crate::harness::*;

#[tokio::test]
async fn a_bad_body_is_refused_by_name() {
    let app = App::start().await;
    let send = |body: &str| app.customer("team-1").post("grants", json!({})).bytes(body);
    for amount in ["10.85", "-1", "0", "null", "\"NaN\"", "\"10\"", "9007199254740992", "1e400"] {
        let reply = send(&format!(r#"{{"amount": {amount}}}"#)).await;
        reply.assert_error(422, "invalid_value").assert_contains(json!({"field": "amount"}));
    }
    for (field, body) in [
        ("amount", r#"{}"#),
        ("amount", r#"{"amount": 1, "amount": 2}"#),
        ("expire_at", r#"{"amount": 1, "expire_at": "2031-01-01T00:00:00Z"}"#),
        ("expires_at", r#"{"amount": 1, "expires_at": "2031-01-01T00:00:00"}"#),
        ("expires_at", r#"{"amount": 1, "expires_at": "2030-01-01T00:00:00Z"}"#),
        ("reference", r#"{"amount": 1, "reference": "a\u0000b"}"#),
        ("price.currency", r#"{"amount": 1, "price": {"amount": 1, "currency": "dollars"}}"#),
    ] {
        send(body)
            .await
            .assert_error(422, "invalid_value")
            .assert_contains(json!({"field": field}));
    }
    for body in ["{", "[1]", "amount=1", "{\"amount\": 1} x"] {
        send(body).await.assert_error(400, "malformed_request");
    }
    let deep =
        format!(r#"{{"amount": 1, "metadata": {}1{}}}"#, r#"{"a":"#.repeat(5000), "}".repeat(5000));
    assert!([400, 422].contains(&send(&deep).await.status));
    send(&" ".repeat(70_000)).await.assert_error(413, "request_too_large");
    assert_eq!(app.database.count("customers").await + app.database.count("responses").await, 0);
}

#[tokio::test]
async fn a_bad_path_query_or_header_is_refused_by_name() {
    let app = App::start().await;
    let team = app.customer("team-1");
    app.customer("a%00b")
        .spend(1)
        .await
        .assert_error(422, "invalid_value")
        .assert_contains(json!({"field": "customer"}));
    app.customer("%ff").spend(1).await.assert_error(400, "malformed_request");
    team.spend(1).query("dryrun=true").await.assert_error(422, "invalid_value");
    team.spend(1).header("request-timeout", "soon").await.assert_error(400, "malformed_request");
    team.get("grants?limit=1001")
        .await
        .assert_error(422, "invalid_value")
        .assert_contains(json!({"field": "limit"}));
    team.get("grants?cursor=x")
        .await
        .assert_error(422, "invalid_value")
        .assert_contains(json!({"field": "cursor"}));
    team.get("grants/x").await.assert_error(404, "not_found");
    app.get("/nothing").await.assert_error(404, "not_found");
    let reply = team.delete("spends").await;
    reply.assert_error(405, "method_not_allowed");
    assert_eq!(reply.headers["allow"], "POST, GET, HEAD");
}

#[tokio::test]
async fn annotations_come_back_as_they_were_sent() {
    let app = App::start().await;
    let team = app.customer("team-1");
    let annotations = json!({
        "reference": "'); DROP TABLE grants; --", "reason": "<b>ünï</b>\n\"quoted\" \\",
        "metadata": {"big": 9_007_199_254_740_993_u64, "nested": {"list": [1.5, null]}},
    });
    let mut grant = annotations.clone();
    grant["amount"] = json!(1);
    let id = team.post("grants", grant).await.id();
    team.get(&format!("grants/{id}")).await.ok().assert_contains(annotations.clone());
    team.entries().await[0].assert_contains(annotations);
}
