//! What falls due is applied before anyone sees the customer.

use crate::harness::*;

#[tokio::test]
async fn expired_credit_cannot_be_spent_before_any_timer_runs() {
    let app = App::start().await;
    for round in 1..=9 {
        let (team, expiry) =
            (app.customer(&format!("team-{round}")), format!("203{round}-01-01T00:00:00Z"));
        team.post("grants", json!({"amount": 100, "expires_at": expiry})).await.ok();
        team.grant(100).await;
        // The timer looks once a second, so it cannot be what saves nine of these in a row.
        app.set_clock(&format!("203{round}-06-01T00:00:00Z")).await;
        team.spend(101).await.assert_error(402, "insufficient_funds");
        assert_eq!(team.balance().await, 100);
        team.entries().await[2]
            .assert_contains(json!({"kind": "expiry", "amount": -100, "effective_at": expiry}));
    }
}

#[tokio::test]
async fn an_expiry_is_exact_in_any_time_zone() {
    let app = App::with(1, &[("TZ", "Pacific/Auckland")]).await;
    let team = app.customer("team-1");
    team.post("grants", json!({"amount": 5, "expires_at": "2031-03-01T00:00:00-05:00"})).await.ok();
    app.set_clock("2031-03-01T04:59:59Z").await;
    assert_eq!(team.balance().await, 5);
    app.set_clock("2031-03-01T05:00:00Z").await;
    assert_eq!(team.balance().await, 0);
}

#[tokio::test]
async fn the_timer_settles_a_customer_whom_nobody_asks_about() {
    let app = App::start().await;
    let grant = json!({"amount": 5, "starts_at": "2030-02-01T00:00:00Z"});
    app.customer("team-1")
        .post("grants", grant)
        .await
        .ok()
        .assert_contains(json!({"status": "scheduled"}));
    app.set_clock("2030-02-02T00:00:00Z").await;
    wait_until("the grant starts", async || app.database.count("entries").await == 1).await;
}

#[tokio::test]
async fn a_backlog_larger_than_a_chunk_settles_in_order() {
    let app = App::start().await;
    let team = app.customer("team-1");
    let expiry = |n: usize| format!("2030-01-02T00:{:02}:{:02}Z", n * 7 % 10, n % 60);
    race(450, |n| team.post("grants", json!({"amount": 1, "expires_at": expiry(n)}))).await;
    team.grant(3).await;
    app.set_clock("2031-01-01T00:00:00Z").await;
    team.spend(1).await.ok().assert_contains(json!({"available": 2}));
    assert_eq!(team.list("wallets/credits/entries?kind=expiry").await.len(), 450);
}

#[tokio::test]
async fn only_a_test_tenant_has_a_clock_and_it_never_goes_back() {
    let app = App::start().await;
    let set = |client: &Client| client.put("clock", json!({"now": "2029-01-01T00:00:00Z"}));
    set(&app).await.assert_error(409, "clock_backwards");
    app.get("clock").await.ok().assert_contains(json!({"now": START}));
    set(&app.with_key(&app.service.create_tenant("live", false).unwrap()))
        .await
        .assert_error(403, "forbidden");
}
