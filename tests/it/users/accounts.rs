//! Signing up, in and out, and passwords.

use super::*;

const NEW_PASSWORD: &str = "five words are even better";

fn whoami(client: &Client) -> Request {
    client.get("/v1/users/me")
}

#[tokio::test]
async fn an_address_has_one_account_whatever_its_letter_case() {
    let app = App::start().await;
    let public = key_with(&app, "public").await;
    let user = public.post("users", login("Zo\u{eb}")).await.ok();
    public.post("users", login("ZOE\u{308}")).await.assert_error(409, "email_taken");

    whoami(&sign_in(&public, "zo\u{eb}").await).await.ok().assert_contains(user.clone());
    app.list("users?email=ZO%C3%8B@EXAMPLE.COM").await[0].assert_contains(user);
    app.tenant("other").post("users", login("Zo\u{eb}")).await.ok();
}

#[tokio::test]
async fn bad_sign_ups_are_refused_by_field_and_dry_runs_make_nobody() {
    let app = App::start().await;
    for (field, value) in [
        ("email", json!("nobody")),
        ("email", json!("a\0b@example.com")),
        ("password", json!("seven77")),
        ("password", json!("x".repeat(257))),
        ("customer", json!("team-1")),
    ] {
        let mut body = login("member-1");
        body[field] = value;
        app.post("users", body)
            .await
            .assert_error(422, "invalid_value")
            .assert_contains(json!({"field": field}));
    }
    app.post("users", login("member-1")).dry_run().await.ok();
    assert_eq!(app.database.count("users").await + app.database.count("customers").await, 0);
}

#[tokio::test]
async fn a_sign_up_is_replayed_for_its_own_address_and_a_sign_in_never() {
    let app = App::start().await;
    let public = key_with(&app, "public").await;
    let first = public.post("users", login("member-1")).key("1");
    let (made, again) = (first.clone().await, first.await);
    assert_eq!((again.is_replay(), again.id()), (true, made.id()));

    assert_ne!(public.post("users", login("member-2")).key("1").await.id(), made.id());
    let wrong_body = json!({"email": email("member-1"), "password": NEW_PASSWORD});
    public.post("users", wrong_body).key("1").await.assert_error(422, "idempotency_key_reused");
    app.post("users", login("member-3")).key("1").await.ok();
    app.post("users", login("member-4")).key("1").await.assert_error(422, "idempotency_key_reused");

    let session = public.post("sessions", login("member-1"));
    assert_ne!(session.clone().await.ok()["token"], session.await.ok()["token"]);
}

#[tokio::test]
async fn a_wrong_password_and_an_unknown_address_get_the_same_answer() {
    let app = App::start().await;
    app.post("users", login("member-1")).await.ok();
    let sign_in_wrongly =
        |name| app.post("sessions", json!({"email": email(name), "password": "no"}));
    let (wrong, unknown) = (sign_in_wrongly("member-1").await, sign_in_wrongly("member-2").await);
    wrong.assert_error(401, "invalid_credentials");
    assert_eq!((wrong.status, &wrong.text), (unknown.status, &unknown.text));
    assert!(wrong.headers.keys().eq(unknown.headers.keys()));
}

#[tokio::test]
async fn no_password_or_token_is_stored_or_logged() {
    let app = App::with(1, &[("SPENDONCE_LOG", "debug")]).await;
    let person = Person::new(&app, "member-1").await;
    let invitation = invite(&person, "member-2").await.ok();
    let (dump, log) = (app.database.dump(), app.instances[0].log());
    assert!(dump.contains("$argon2id$") && log.contains("/v1/sessions"));
    for secret in [PASSWORD, &person.key, invitation["token"].text()] {
        assert!(!dump.contains(secret) && !dump.contains(&hex::encode(secret)));
        assert!(!log.contains(secret));
    }
}

#[tokio::test]
async fn a_session_ends_at_once_on_every_instance() {
    let app = App::pair().await;
    let person = Person::new(&app, "member-1").await;
    let other = sign_in(&app, "member-1").await;
    let sessions = format!("users/{}/sessions", person.id);
    assert_eq!(app.list(&sessions).await.len(), 2);

    whoami(&person).on(1).await.ok();
    person.delete("/v1/sessions/current").on(0).await.ok();
    whoami(&person).on(1).await.assert_error(401, "unauthenticated");

    whoami(&other).on(1).await.ok();
    app.delete(&sessions).on(0).await.ok().assert_contains(json!({"sessions_ended": 1}));
    whoami(&other).on(1).await.assert_error(401, "unauthenticated");
}

#[tokio::test]
async fn a_session_expires_by_real_time_and_is_then_removed() {
    let app = App::start().await;
    let person = Person::new(&app, "member-1").await;
    app.set_clock("2040-01-01T00:00:00Z").await;
    whoami(&person).await.ok();

    let mut brief = login("member-1");
    brief["expires_in"] = json!(1);
    let brief = app.with_key(app.post("sessions", brief).await.ok()["token"].text());
    wait_until("the session expires", async || whoami(&brief).await.status == 401).await;
    wait_until("its row is gone", async || app.database.count("user_sessions").await == 1).await;
    whoami(&person).await.ok();
}

#[tokio::test]
async fn the_hundred_and_first_session_ends_the_oldest() {
    let app = App::start().await;
    let person = Person::new(&app, "member-1").await;
    let copies = r#"INSERT INTO user_sessions
                    SELECT tenant, "user", gen_random_uuid(), gen_random_uuid(), now(), expires_at
                    FROM user_sessions, generate_series(1, 99)"#;
    app.database.run(copies).await;
    whoami(&sign_in(&app, "member-1").await).await.ok();
    whoami(&person).await.assert_error(401, "unauthenticated");
    assert_eq!(app.database.count("user_sessions").await, 100);
}

#[tokio::test]
async fn a_change_of_password_ends_the_other_sessions() {
    let app = App::pair().await;
    let person = Person::new(&app, "member-1").await;
    let other = sign_in(&app, "member-1").await;
    let change = |current: &str| {
        let body = json!({"current_password": current, "password": NEW_PASSWORD});
        person.put("/v1/users/me/password", body)
    };
    change("a wrong guess").await.assert_error(401, "invalid_credentials");
    whoami(&other).await.ok();

    change(PASSWORD).await.ok().assert_contains(json!({"sessions_ended": 1}));
    whoami(&person).await.ok();
    whoami(&other).await.assert_error(401, "unauthenticated");
    app.post("sessions", login("member-1")).await.assert_error(401, "invalid_credentials");
    app.post("sessions", json!({"email": email("member-1"), "password": NEW_PASSWORD})).await.ok();
}

#[tokio::test]
async fn a_reset_ends_all_of_that_users_sessions() {
    let app = App::pair().await;
    let (person, other) =
        (Person::new(&app, "member-1").await, Person::new(&app, "member-2").await);
    app.put(&format!("users/{}/password", person.id), json!({"password": NEW_PASSWORD})).await.ok();
    whoami(&person).await.assert_error(401, "unauthenticated");
    whoami(&other).await.ok();
    app.post("sessions", login("member-1")).await.assert_error(401, "invalid_credentials");
    app.post("sessions", json!({"email": email("member-1"), "password": NEW_PASSWORD})).await.ok();
}
