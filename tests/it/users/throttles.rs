//! Limits on guessing and on signing up.

use super::*;

const BEHIND_A_PROXY: &[(&str, &str)] = &[("SPENDONCE_PROXIES", "1")];

fn send_wrong_password(via: &Client, name: &str) -> Request {
    via.post("sessions", json!({"email": email(name), "password": "a wrong guess"}))
}

fn from(request: Request, hops: &str) -> Request {
    request.header("x-forwarded-for", hops)
}

#[tokio::test]
async fn parallel_guesses_get_ten_tries_whether_or_not_the_address_is_known() {
    let app = App::pair().await;
    let public = key_with(&app, "public").await;
    public.post("users", login("member-1")).await.ok();
    for name in ["member-1", "nobody"] {
        // With no proxy configured, the header is only the client's word.
        let replies =
            race(16, |n| from(send_wrong_password(&public, name), &format!("192.0.2.{n}"))).await;
        assert_outcomes(&replies, &[("invalid_credentials", 10), ("too_many_attempts", 6)]);
    }
    let refused = public.post("sessions", login("member-1")).await;
    let wait = refused.assert_error(429, "too_many_attempts")["retry_after"].int();
    assert!((1..=600).contains(&wait) && refused.headers["retry-after"] == wait.to_string());

    app.database.run("UPDATE throttle_counters SET expires_at = now()").await;
    sign_in(&public, "member-1").await;
}

#[tokio::test]
async fn one_network_cannot_lock_a_person_out() {
    let app = App::with(1, BEHIND_A_PROXY).await;
    let public = key_with(&app, "public").await;
    public.post("users", login("member-1")).await.ok();
    for n in 0..110 {
        let reply =
            from(send_wrong_password(&public, "member-1"), &format!("192.0.2.{n}, 2001:db8::{n}"))
                .await;
        assert_eq!(reply.status, if n < 10 { 401 } else { 429 });
    }
    from(public.post("sessions", login("member-1")), "2001:db8:0:1::1").await.ok();
}

#[tokio::test]
async fn guesses_from_many_networks_are_bounded_until_a_reset() {
    let app = App::with(1, BEHIND_A_PROXY).await;
    let public = key_with(&app, "public").await;
    let user = public.post("users", login("member-1")).await.id();
    from(send_wrong_password(&public, "member-1"), "192.0.2.1")
        .await
        .assert_error(401, "invalid_credentials");
    app.database
        .run("UPDATE throttle_counters SET attempts = 99 WHERE network = uuid(repeat('0', 32))")
        .await;
    from(send_wrong_password(&public, "member-1"), "192.0.2.2")
        .await
        .assert_error(401, "invalid_credentials");
    from(send_wrong_password(&public, "member-1"), "192.0.2.3")
        .await
        .assert_error(429, "too_many_attempts");

    app.put(&format!("users/{user}/password"), json!({"password": PASSWORD})).await.ok();
    sign_in(&public, "member-1").await;
}

#[tokio::test]
async fn a_network_is_bounded_over_all_addresses_and_the_backend_is_not() {
    let app = App::with(1, BEHIND_A_PROXY).await;
    let public = key_with(&app, "public").await;
    let sign_up = |name| public.post("users", login(name));
    sign_up("member-1").await.ok();
    app.database.run("UPDATE throttle_counters SET attempts = 99 WHERE attempts = 1").await;
    sign_up("member-2").await.ok();
    sign_up("member-3").await.assert_error(429, "too_many_attempts");
    from(sign_up("member-3"), "192.0.2.1:4711").await.ok();
    app.post("users", login("member-4")).await.ok();

    send_wrong_password(&public, "member-1").await.assert_error(401, "invalid_credentials");
    app.database.run("UPDATE throttle_counters SET attempts = 299 WHERE attempts = 1").await;
    send_wrong_password(&public, "member-2").await.assert_error(401, "invalid_credentials");
    send_wrong_password(&public, "member-3").await.assert_error(429, "too_many_attempts");
    sign_in(&app, "member-3").await;
}

#[tokio::test]
async fn sign_ins_that_succeed_do_not_count() {
    let app = App::start().await;
    app.post("users", login("member-1")).await.ok();
    for _ in 0..12 {
        sign_in(&app, "member-1").await;
    }
}

#[tokio::test]
async fn a_flood_is_turned_away_while_spends_and_other_tenants_go_on() {
    let app = App::start().await;
    let (team, other) = (app.customer("team-1"), app.tenant("other"));
    team.grant(10).await;
    let mut flood = tokio::task::JoinSet::new();
    for n in 0..400 {
        flood.spawn(send_wrong_password(&app, &format!("member-{n}")).into_future());
    }
    while flood.join_next().await.expect("some are turned away").unwrap().outcome() != "overloaded"
    {
    }

    team.spend(1).await.ok();
    other.post("users", login("member-1")).await.ok();
    // Hashing them all at once would take 7 GB.
    assert!(app.instances[0].peak_megabytes().is_none_or(|peak| peak < 400.0));
}

#[tokio::test]
async fn repeating_a_sign_up_with_other_passwords_counts_as_guessing() {
    let app = App::start().await;
    let public = key_with(&app, "public").await;
    let sign_up = |password: &str| {
        public.post("users", json!({"email": email("member-1"), "password": password})).key("1")
    };
    for _ in 0..12 {
        sign_up(PASSWORD).await.ok();
    }
    for n in 0..10 {
        sign_up(&format!("wrong guess {n}")).await.assert_error(422, "idempotency_key_reused");
    }
    sign_up(PASSWORD).await.assert_error(429, "too_many_attempts");
}
