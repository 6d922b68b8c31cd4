use super::*;

async fn is_signed_out(operator: &Operator) -> bool {
    operator.get("/console").await.headers.get("location").is_some_and(|it| it == "/console/login")
}

#[tokio::test]
async fn the_command_line_prints_a_link_that_works_once() {
    let app = App::start().await;
    let link_from = |arguments: &[&str]| {
        let printed: Value = app.service.succeed(arguments).unwrap().parse().unwrap();
        printed["link"].text().strip_prefix("http://127.0.0.1:8080").unwrap().to_owned()
    };
    let link = link_from(&["operator", "create", "Ops@Example.com", "--role", "admin"]);
    assert!(app.get(&link).await.text.contains("ops@example.com"));
    use_link(&app, &link, "short").await.alerts(422, "12 to 256 characters");
    let operator = Operator::after(&app, &use_link(&app, &link, PASSWORD).await).await;
    use_link(&app, &link, "somebody else's password").await.alerts(404, "has been used");
    sign_in(&app, " OPS@example.com", PASSWORD).await.assert_succeeded();

    let dump = app.database.dump();
    let secrets =
        [PASSWORD, &link[link.len() - 32..], &operator.cookie[operator.cookie.len() - 32..]];
    assert!(dump.contains("$argon2id$") && !secrets.iter().any(|secret| dump.contains(secret)));

    let link = link_from(&["operator", "reset", "ops@example.com"]);
    assert!(is_signed_out(&operator).await);
    sign_in(&app, "ops@example.com", PASSWORD).await.alerts(401, "is wrong");
    app.database.run("UPDATE operators SET link_expires_at = now()").await;
    use_link(&app, &link, PASSWORD).await.alerts(404, "has expired");
}

#[tokio::test]
async fn guessing_is_throttled_and_tells_nothing_about_names() {
    let app = App::pair().await;
    Operator::create(&app, "admin").await;
    for name in ["admin", "nobody"] {
        for _ in 0..10 {
            sign_in(&app, name, "a guess").await.alerts(401, "name or the password is wrong");
        }
        sign_in(&app, name, PASSWORD).await.alerts(429, "too many attempts");
    }
}

#[tokio::test]
async fn a_session_ends_by_leaving_by_age_and_by_disabling() {
    let app = App::start().await;
    let left = Operator::create(&app, "viewer").await;
    let again = async || Operator::after(&app, &sign_in(&app, "viewer", PASSWORD).await).await;
    let aged = again().await;
    left.send("/console/logout", "", &[]).await.assert_succeeded();
    assert!(is_signed_out(&left).await && !is_signed_out(&aged).await);
    app.database.run("UPDATE operator_sessions SET expires_at = now()").await;
    assert!(is_signed_out(&aged).await);

    let (disabled, path) = (again().await, format!("operators/{}", left.id));
    app.put(&path, json!({"disabled": true})).await.ok();
    sign_in(&app, "viewer", PASSWORD).await.alerts(401, "is wrong");
    app.put(&path, json!({"disabled": false})).await.ok();
    assert!(is_signed_out(&disabled).await);
    disabled.grant("team-1", "1").await.alerts(401, "signed out");
}

#[tokio::test]
async fn the_cookie_is_kept_from_scripts_other_sites_and_plain_networks() {
    let app = App::start().await;
    Operator::create(&app, "admin").await;
    let from = |origin| {
        sign_in(&app, "admin", PASSWORD)
            .header("origin", origin)
            .header("sec-fetch-site", "same-origin")
    };
    let entered = from("https://credits.example.com").await;
    let cookie = entered.headers["set-cookie"].to_str().unwrap();
    assert!(cookie.ends_with("; Path=/console; HttpOnly; SameSite=Lax; Secure"), "{cookie}");
    from("http://credits.example.com").await.alerts(403, "needs HTTPS");

    let page = app.get("/console/login").await;
    let policy = page.headers["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
    assert_eq!(page.headers["cache-control"], "no-store");
}

#[tokio::test]
async fn signing_in_leads_back_to_the_page_that_was_wanted_and_never_elsewhere() {
    let app = App::start().await;
    Operator::create(&app, "admin").await;
    let asked = app.get("/console/keys").await;
    assert_eq!(asked.headers["location"], "/console/login?next=%2Fconsole%2Fkeys");
    for (next, followed) in [("/console/keys", "/console/keys"), ("//example.com", "/console")] {
        let fields = [("name", "admin"), ("password", PASSWORD), ("next", next)];
        assert_eq!(post_form(&app, "/console/login", &fields).await.headers["location"], followed);
    }
}

#[tokio::test]
async fn an_operator_sees_one_tenant() {
    let app = App::start().await;
    let other = app.tenant("other");
    app.customer("ours").grant(1).await;
    other.customer("theirs").grant(1).await;
    Operator::create(&app, "admin").await;
    Operator::create(&other, "admin").await;

    sign_in(&app, "admin", PASSWORD).await.alerts(401, "is wrong");
    let fields = [("name", "admin"), ("password", PASSWORD), ("tenant", "other")];
    let operator = Operator::after(&app, &post_form(&app, "/console/login", &fields).await).await;
    let page = operator.page("/console/customers").await;
    assert!(page.contains(">theirs<") && !page.contains(">ours<"));
}
