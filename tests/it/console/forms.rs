use super::*;

#[tokio::test]
async fn an_admin_grants_refunds_releases_and_freezes() {
    let app = App::start().await;
    let (admin, team) = (Operator::create(&app, "admin").await, app.customer("team-1"));
    admin.grant("team-1", "100").await.assert_succeeded();
    let spend = team.spend(30).await.id();
    let hold = team.post("holds", json!({"amount": 20})).await.id();
    team.put("wallets/credits", json!({"overdraft_limit": 7, "low_balance": 3})).await.ok();

    let refund = format!("POST /v1/customers/team-1/spends/{spend}/refunds");
    admin.act(&refund, &[("amount:amount", "10")]).await.assert_succeeded();
    admin.act(&refund, &[("amount:amount", "21")]).await.alerts(409, "20 credits of this spend");
    admin
        .act(&format!("POST /v1/customers/team-1/holds/{hold}/release"), &[])
        .await
        .assert_succeeded();
    let wallet = "PUT /v1/customers/team-1/wallets/credits";
    admin.act(wallet, &[("frozen:flag", "true")]).await.assert_succeeded();

    let kept = json!({"available": 80, "frozen": true, "overdraft_limit": 7, "low_balance": 3});
    team.wallet().await.assert_contains(kept);
    team.entries().await[0].assert_contains(json!({"actor": {"type": "operator", "id": admin.id}}));
}

#[tokio::test]
async fn amounts_are_typed_in_whole_units() {
    let app = App::start().await;
    let support = Operator::create(&app, "support").await;
    app.put("assets/usd", json!({"scale": 2})).await.ok();
    let grant = |amount| {
        let fields = [("amount:amount", amount), ("asset", "usd"), ("reason", "an outage")];
        support.act("POST /v1/customers/team-1/grants", &fields)
    };
    grant("99.5").await.assert_succeeded();
    grant("0.125").await.alerts(422, "at most 2 decimal places");
    grant("0.51").await.alerts(409, "100 usd a day");
    app.customer("team-1").get("wallets/usd").await.ok().assert_contains(json!({"balance": 9950}));
    assert!(support.page("/console/customers/view?id=team-1").await.contains("99.50"));
}

#[tokio::test]
async fn support_grants_only_promotional_credit_with_a_reason_and_within_the_days_cap() {
    let app = App::start().await;
    let (support, grants) =
        (Operator::create(&app, "support").await, "POST /v1/customers/team-1/grants");
    support.act(grants, &[("amount:amount", "1")]).await.alerts(422, "must say why");
    let paid = [("amount:amount", "1"), ("category", "paid"), ("reason", "why not")];
    support.act(grants, &paid).await.alerts(403, "promotional credit");
    support.grant("team-1", "60").await.assert_succeeded();
    support.grant("team-2", "41").await.alerts(409, "100 credits a day");
    support.grant("team-2", "40").await.assert_succeeded();

    app.set_clock("2030-02-01T00:00:00Z").await;
    support.grant("team-2", "1").await.alerts(409, "a day");
    app.database.run("UPDATE support_grant_usage SET day = day - 1").await;
    support.grant("team-2", "100").await.assert_succeeded();

    let hold = app.customer("team-1").post("holds", json!({"amount": 5})).await.id();
    let release = format!("POST /v1/customers/team-1/holds/{hold}/release");
    support.act(&release, &[("reason", "the job is stuck")]).await.assert_succeeded();
}

#[tokio::test]
async fn only_an_admin_downloads_codes() {
    let app = App::start().await;
    let job = crate::jobs::Job::start(&app, app.post("exports", json!({"kind": "codes"}))).await;
    let result =
        format!("/console/results/{}", job.wait_for_status("completed").await["id"].text());
    for (role, status) in [("viewer", 403), ("support", 403), ("admin", 200)] {
        assert_eq!(Operator::create(&app, role).await.get(&result).await.status, status, "{role}");
    }
}

#[tokio::test]
async fn no_other_route_lets_a_viewer_or_support_change_anything() {
    let app = App::start().await;
    let operators =
        [Operator::create(&app, "viewer").await, Operator::create(&app, "support").await];
    operators[0].grant("team-1", "1").await.alerts(403, "role");
    let recorded = app.database.count("audit_log").await;

    let description = app.get("/openapi.json").await.body;
    let paths = description["paths"].as_object().unwrap();
    for (path, methods) in paths.iter().filter(|(path, _)| path.starts_with("/v1/")) {
        let path = path.replace("{id}", &operators[0].id).replace(['{', '}'], "");
        for (method, operation) in
            methods.as_object().unwrap().iter().filter(|(it, _)| *it != "get")
        {
            let schema = &operation["requestBody"]["content"]["application/json"]["schema"]["$ref"];
            let schema =
                description.pointer(schema.as_str().unwrap_or("#/").trim_start_matches('#'));
            let example = schema.and_then(|schema| schema["examples"][0].as_object());
            let typed = |(name, value): (&String, &Value)| match value {
                Value::String(text) => (name.clone(), text.clone()),
                number => (format!("{name}:number"), number.to_string()),
            };
            let fields =
                example.into_iter().flatten().filter(|(_, it)| it.is_string() || it.is_u64());
            let fields: Vec<_> = fields.filter(|(name, _)| *name != "reason").map(typed).collect();
            let fields: Vec<_> =
                fields.iter().map(|(name, it)| (name.as_str(), it.as_str())).collect();
            for operator in &operators {
                let line = format!("{} {path}", method.to_uppercase());
                let status = operator.act(&line, &fields).await.status;
                assert!((400..500).contains(&status), "{line}: {status}");
            }
        }
    }
    assert_eq!(app.database.count("audit_log").await, recorded);
    assert_eq!(app.database.count("customers").await, 0);
    assert_eq!(operators[1].get("/console/keys").await.status, 403);
}

#[tokio::test]
async fn a_form_from_another_site_or_session_does_nothing() {
    let app = App::start().await;
    let (admin, viewer) =
        (Operator::create(&app, "admin").await, Operator::create(&app, "viewer").await);
    for (header, value) in [("sec-fetch-site", "same-site"), ("origin", "https://example.com")] {
        assert_eq!(admin.grant("team-1", "5").header(header, value).await.status, 403);
        assert_eq!(sign_in(&app, "admin", PASSWORD).header(header, value).await.status, 403);
    }
    for token in [String::new(), viewer.token] {
        Operator { token, ..admin.clone() }
            .grant("team-1", "5")
            .await
            .alerts(403, "another sign-in");
    }
    assert_eq!(app.customer("team-1").balance().await, 0);
    app.with_key("")
        .get("keys")
        .header("cookie", &admin.cookie)
        .await
        .assert_error(401, "unauthenticated");
}

#[tokio::test]
async fn a_new_key_is_shown_once_and_an_admin_cannot_lock_themselves_out() {
    let app = App::start().await;
    let admin = Operator::create(&app, "admin").await;
    let shown = admin.act("POST /v1/keys", &[("role", "read"), ("_reveal", "api_key")]).await;
    let key = find_all_between(&shown.text, r#"tabindex="0">"#, "</pre>")[0];
    app.with_key(key).get("assets").await.ok();
    assert!(!admin.page("/console/keys").await.contains(key));

    let change = format!("PUT /v1/operators/{}", admin.id);
    admin.act(&change, &[("disabled:flag", "true")]).await.alerts(403, "another admin");
}

#[tokio::test]
async fn an_operator_cannot_replay_the_backends_answers() {
    let app = App::start().await;
    let support = Operator::create(&app, "support").await;
    app.post("gift-cards", json!({"amount": 5})).key("card-1").await.ok();
    let fields = [("amount:number", "5"), ("_key", "card-1"), ("_reveal", "code")];
    support.act("POST /v1/gift-cards", &fields).await.alerts(403, "ask an admin");
}

#[tokio::test]
async fn an_upload_is_followed_cancelled_and_resumed() {
    let app = App::start().await;
    let (admin, team) = (Operator::create(&app, "admin").await, app.customer("team-1"));
    team.grant(1).await;
    let lock = app.database.lock_customer("team-1").await;
    let form = encoded(&[("_token", &admin.token), ("_key", "1"), ("kind", "grants")]);
    let upload = admin.send("/console/jobs", "", &[]).header("x-console-form", &form);
    let started = upload.bytes("customer,amount,category,reference\nteam-1,41,paid,a\n").await;
    let page = started.headers["location"].to_str().unwrap();
    assert!(admin.page(page).await.contains(r#"data-live="true""#));

    let line = |verb| format!("POST {}/{verb}", page.replace("/console", "/v1"));
    admin.act(&line("cancel"), &[]).await.assert_succeeded();
    wait_until("it can be resumed", async || admin.page(page).await.contains(">Resume<")).await;
    drop(lock);
    admin.act(&line("resume"), &[]).await.assert_succeeded();
    wait_until("it is done", async || admin.page(page).await.contains(">Completed<")).await;
    assert_eq!(team.balance().await, 42);
}
