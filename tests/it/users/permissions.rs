//! What a signed-in user can do with a command: by its route, in a batch and in a transaction.

use super::*;

/// Sends one POST in each of the three ways, and returns each one's status and body.
async fn send_by_each_method(
    user: &Client,
    customer: &str,
    path: &str,
    body: Value,
) -> [(i64, Value); 3] {
    let (user, whole) = (user.customer(customer), format!("/v1/customers/{customer}/{path}"));
    let key = format!("{:x}", rand::random::<u128>());
    let batch = json!({"requests": [{"path": whole, "idempotency_key": key, "body": body}]});
    let replies = [
        user.post(path, body.clone()).await,
        user.post("/v1/batch", batch).await,
        user.post("transactions", json!({"steps": [{"path": path, "body": body}]})).await,
    ];
    replies.map(|reply| match reply.body["responses"].get(0) {
        Some(inner) => (inner["status"].int(), inner["body"].clone()),
        None => (reply.status.into(), reply.body),
    })
}

async fn assert_rejected(user: &Person, path: &str, body: Value, problem: Value) {
    for (_, body) in send_by_each_method(user, &user.customer, path, body).await {
        body.assert_contains(problem.clone());
    }
}

fn build_forbidden_problem(field: &str) -> Value {
    json!({"status": 403, "code": "forbidden", "field": field})
}

#[tokio::test]
async fn a_user_spends_only_as_their_own_member_and_within_their_cap() {
    let app = App::start().await;
    let (team, person) = (app.customer("team-1"), Person::new(&app, "member-1").await);
    team.grant(100).await;
    person.join(&team).await;
    let caps = json!({"caps": [{"max": 9, "period": "month"}]});
    team.put(&format!("members/{}", person.id), caps).await.ok();

    let bodies = [
        json!({"amount": 1}),
        json!({"amount": 1, "member": null, "reference": null}),
        json!({"amount": 1, "member": person.id, "metadata": {"page": 3}}),
    ];
    for body in bodies {
        for (_, spent) in send_by_each_method(&person, "team-1", "spends", body).await {
            spent.assert_contains(json!({"amount": 1, "member": person.id}));
        }
    }
    for (_, refusal) in send_by_each_method(&person, "team-1", "spends", json!({"amount": 1})).await
    {
        refusal.assert_contains(json!({"code": "limit_reached"}));
    }
    team.entries().await[9].assert_contains(json!({"actor": {"type": "user", "id": person.id}}));
}

#[tokio::test]
async fn a_user_cannot_send_the_backends_fields() {
    let app = App::start().await;
    let person = Person::new(&app, "member-1").await;
    app.customer(&person.customer).grant(100).await;
    for (field, value) in [("shortfall", "debt"), ("reference", "signup"), ("member", "other")] {
        assert_rejected(
            &person,
            "spends",
            json!({"amount": 1, field: value}),
            build_forbidden_problem(field),
        )
        .await;
    }
    let steps = json!({"steps": [{"path": "spends", "body": {"amount": 1}}], "reference": "x"});
    person
        .post("transactions", steps)
        .await
        .body
        .assert_contains(build_forbidden_problem("reference"));

    let spend = |text: &str| person.spend(1).bytes(text);
    spend(r#"{"amount": 500, "sh\u006frtfall": "debt"}"#)
        .await
        .body
        .assert_contains(build_forbidden_problem("shortfall"));
    let repeated = r#"{"amount": 500, "shortfall": "debt", "shortfall": null}"#;
    spend(repeated).await.assert_error(422, "invalid_value");
    spend(r#"[500, "credits", "debt", null, null, null, null]"#)
        .await
        .assert_error(400, "malformed_request");
    assert_eq!(person.balance().await, 100);
}

#[tokio::test]
async fn a_user_buys_at_the_stored_price_and_redeems_only_credit() {
    let app = App::start().await;
    let person = Person::new(&app, "member-1").await;
    app.customer(&person.customer).grant(100).await;
    app.put("items/mug", json!({"price": 10})).await.ok();
    let mug = json!([{"sku": "mug", "quantity": 1}]);
    for (_, bought) in
        send_by_each_method(&person, &person.customer, "purchases", json!({"items": mug})).await
    {
        bought.assert_contains(json!({"total": 10, "member": person.id}));
    }
    let (cheap, by_position) =
        (json!({"sku": "mug", "quantity": 1, "unit_price": 0}), json!(["mug", 1, 0]));
    for (body, problem) in [
        (json!({"items": [cheap]}), build_forbidden_problem("items.unit_price")),
        (json!({"items": [by_position]}), json!({"status": 422})),
        (json!({"items": mug, "external": true}), build_forbidden_problem("external")),
        (json!({"items": mug, "reserve_for": 60}), build_forbidden_problem("reserve_for")),
    ] {
        assert_rejected(&person, "purchases", body, problem).await;
    }

    let (credit, off) =
        (json!({"type": "credit", "amount": 5}), json!({"type": "fixed", "amount": 5}));
    app.post("coupons", json!({"code": "BIG-ORDER", "benefit": credit, "min_total": 50}))
        .await
        .ok();
    app.post("coupons", json!({"code": "FIVE-OFF", "benefit": off})).await.ok();
    let claimed = json!({"code": "BIG-ORDER", "total": 50});
    assert_rejected(&person, "redemptions", claimed, build_forbidden_problem("total")).await;
    for code in ["BIG-ORDER", "FIVE-OFF"] {
        assert!(person.post("redemptions", json!({"code": code})).await.status >= 400);
    }
    assert_eq!((person.balance().await, person.list("redemptions").await.len()), (70, 0));
}

#[tokio::test]
async fn a_user_cannot_create_value_or_reach_another_customer() {
    let app = App::start().await;
    let (team, person) = (app.customer("team-1"), Person::new(&app, "member-1").await);
    team.grant(100).await;
    app.customer(&person.customer).grant(10).await;
    let refund = format!("spends/{}/refunds", person.spend(10).await.id());
    for (path, body) in [("grants", json!({"amount": 1})), (&refund, json!({}))] {
        assert_rejected(&person, path, body, json!({"code": "forbidden"})).await;
    }

    for customer in ["team-1", "nobody"] {
        for (status, _) in
            send_by_each_method(&person, customer, "spends", json!({"amount": 1})).await
        {
            assert_eq!(status, 404);
        }
    }
    for path in ["/v1/customers/team-1/spends", "../team-1/spends"] {
        let steps = json!({"steps": [{"path": path, "body": {"amount": 1}}]});
        person.post("transactions", steps).await.assert_error(404, "not_found");
    }
    assert_eq!((team.balance().await, person.balance().await), (100, 0));
}

#[tokio::test]
async fn two_users_of_one_customer_use_the_key_1_independently() {
    let app = App::pair().await;
    let team = app.customer("team-1");
    team.grant(100).await;
    let (one, two) = (Person::new(&app, "member-1").await, Person::new(&app, "member-2").await);
    let callers = [one.join(&team).await, two.join(&team).await, team.clone()];
    let replies = race(12, |n| callers[n % 3].spend(10).key("1")).await;
    let ids: std::collections::BTreeSet<_> = replies.iter().map(Reply::id).collect();
    assert_eq!((ids.len(), team.balance().await), (3, 70));

    // The key is the user's, whichever session brings it.
    let again = sign_in(&app, "member-1").await.customer("team-1").spend(10).key("1").await;
    assert_eq!((again.is_replay(), again.id()), (true, replies[0].id()));
}
