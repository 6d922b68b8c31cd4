use crate::harness::*;

#[tokio::test]
async fn a_capture_frees_the_rest_or_needs_the_difference() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.grant(100).await;
    let hold = async || team.post("holds", json!({"amount": 40})).await.id();
    let capture =
        |id: &str, amount| team.post(&format!("holds/{id}/capture"), json!({"amount": amount}));

    capture(&hold().await, 25).await.ok().assert_contains(json!({"amount": 25, "available": 75}));
    let second = hold().await;
    capture(&second, 76).await.assert_error(402, "insufficient_funds");
    team.wallet().await.assert_contains(json!({"held": 40, "available": 35}));
    capture(&second, 75).await.ok().assert_contains(json!({"available": 0}));
    capture(&second, 1).await.assert_error(409, "hold_closed");
}

#[tokio::test]
async fn a_capture_of_zero_ends_the_hold_even_in_a_frozen_wallet() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.grant(100).await;
    let hold = team.post("holds", json!({"amount": 40})).await.id();
    team.put("wallets/credits", json!({"frozen": true})).await.ok();
    let capture = |amount| team.post(&format!("holds/{hold}/capture"), json!({"amount": amount}));

    capture(1).await.assert_error(409, "wallet_frozen");
    capture(0).await.ok().assert_contains(json!({"amount": 0, "available": 100}));
    team.get(&format!("holds/{hold}")).await.ok().assert_contains(json!({"status": "captured"}));
    capture(0).await.assert_error(409, "hold_closed");
}

#[tokio::test]
async fn held_credit_outlives_its_grant_only_to_be_captured() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.post("grants", json!({"amount": 100, "expires_at": "2030-01-01T00:01:00Z"})).await.ok();
    let hold = async || team.post("holds", json!({"amount": 30})).await.id();
    let (captured, released) = (hold().await, hold().await);
    app.set_clock("2030-01-01T00:02:00Z").await;

    team.post(&format!("holds/{captured}/capture"), json!({}))
        .await
        .ok()
        .assert_contains(json!({"amount": 30}));
    team.post(&format!("holds/{released}/release"), json!({}))
        .await
        .ok()
        .assert_contains(json!({"lapsed": 30}));
    assert_eq!(team.balance().await, 0);
}

#[tokio::test]
async fn a_lapsed_hold_is_captured_once_and_only_as_debt() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.grant(10).await;
    let hold = team.post("holds", json!({"amount": 10, "expires_in": 60})).await.id();
    team.post(&format!("holds/{hold}/extend"), json!({"expires_in": 120})).await.ok();
    app.set_clock("2030-01-01T00:01:59Z").await;
    team.spend(4).await.assert_error(402, "insufficient_funds");
    app.set_clock("2030-01-01T00:02:00Z").await;
    team.spend(4).await.ok();

    let capture =
        |shortfall| team.post(&format!("holds/{hold}/capture"), json!({"shortfall": shortfall}));
    capture("refuse").await.assert_error(409, "hold_closed");
    capture("debt").await.ok().assert_contains(json!({"amount": 10, "debt": 4}));
    capture("debt").await.assert_error(409, "hold_closed");
}

#[tokio::test]
async fn abandoned_holds_lapse_across_a_restart() {
    let mut app = App::start().await;
    let team = app.customer("team-1");
    team.grant(100).await;
    assert_outcomes(&race(10, |_| team.post("holds", json!({"amount": 10}))).await, &[("ok", 10)]);
    app.restart(0);
    app.set_clock("2030-01-01T00:15:00Z").await;
    team.spend(100).await.ok();
    assert_eq!(team.list("holds?status=lapsed").await.len(), 10);
}
