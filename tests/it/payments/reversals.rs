//! Refunds and disputes, and what they do to a wallet.

use super::shop::*;
use crate::harness::*;

/// A customer who has bought 100 credits for 500, which expire after a day.
async fn create_paid_order(app: &App) -> (Shop, Client) {
    let (shop, team) = (Shop::stripe(app).await, app.customer("team-1"));
    let order = shop.order_with(&team, json!({"credit_expires_in": 86_400})).await;
    shop.send(&paid("1", &order)).await.ok();
    (shop, team)
}

#[tokio::test]
async fn a_refund_before_its_payment_nets_nothing() {
    let mut app = App::start().await;
    let (shop, team) = (Shop::stripe(&app).await, app.customer("team-1"));
    let order = shop.order(&team).await;
    shop.send(&refunded("1", 500, 0)).await.ok();
    app.restart(0);
    shop.send(&paid("1", &order)).await.ok();
    json!(team.entries().await)
        .assert_contains(json!([{"amount": 100}, {"kind": "clawback", "amount": -100}]));
}

#[tokio::test]
async fn a_lost_dispute_and_a_refunded_spend_leave_no_debt() {
    let app = App::start().await;
    let (shop, team) = create_paid_order(&app).await;
    let spend = team.spend(100).await.id();
    team.put("wallets/credits", json!({"frozen": true})).await.ok();
    shop.send(&dispute("1", 520, "withdrawn")).await.ok();
    team.wallet().await.assert_contains(json!({"balance": -100, "debt": 100}));
    team.post(&format!("spends/{spend}/refunds"), json!({})).await.ok();
    team.wallet().await.assert_contains(json!({"balance": 0, "debt": 0, "available": 0}));
}

#[tokio::test]
async fn held_and_transferred_credit_becomes_debt_until_the_dispute_is_won() {
    let app = App::start().await;
    let (shop, team) = create_paid_order(&app).await;
    team.post("holds", json!({"amount": 30})).await.ok();
    team.post("transfers", json!({"to": "team-2", "amount": 20})).await.ok();
    shop.send(&dispute("1", 500, "withdrawn")).await.ok();
    team.wallet().await.assert_contains(json!({"available": 0, "held": 30, "debt": 50}));
    team.grant(10).await;
    shop.send(&dispute("1", 500, "reinstated")).await.ok();
    team.wallet().await.assert_contains(json!({"available": 60, "held": 30, "debt": 0}));
    json!(team.list("grants").await).assert_contains(json!([{"remaining": 50}, {"remaining": 10}]));
}

#[tokio::test]
async fn a_refund_takes_the_purchased_grant_first_and_rounds_down() {
    let app = App::start().await;
    let (shop, team) = create_paid_order(&app).await;
    team.post("grants", json!({"amount": 7, "priority": 0})).await.ok();
    shop.send(&refund("1", 249, 1, None)).await.ok();
    json!(team.list("grants").await).assert_contains(json!([{"remaining": 51}, {"remaining": 7}]));
}

#[tokio::test]
async fn what_expired_is_not_charged() {
    let app = App::start().await;
    let (shop, team) = create_paid_order(&app).await;
    team.spend(30).await.ok();
    shop.send(&refunded("1", 100, 1)).await.ok();
    app.set_clock("2030-01-03T00:00:00Z").await;
    shop.send(&refunded("1", 350, 2)).await.ok();
    assert_eq!(team.balance().await, 0);
    shop.send(&dispute("1", 150, "withdrawn")).await.ok();
    assert_eq!(team.balance().await, -30);
    shop.send(&dispute("1", 150, "reinstated")).await.ok();
    assert_eq!(team.balance().await, 0);
}

#[tokio::test]
async fn what_was_voided_is_not_charged() {
    let app = App::start().await;
    let (shop, team) = create_paid_order(&app).await;
    team.spend(30).await.ok();
    let void = format!("grants/{}/void", team.list("grants").await[0]["id"].text());
    team.post(&void, json!({})).await.ok();
    shop.send(&refunded("1", 500, 1)).await.ok();
    assert_eq!(team.balance().await, -30);
}

#[tokio::test]
async fn a_failed_refund_is_restored_and_the_next_is_taken() {
    let app = App::start().await;
    let (shop, team) = create_paid_order(&app).await;
    for (event, balance) in [
        (refunded("1", 200, 10), 60),
        (refund("1", 200, 10, None), 60),
        (refund("1", 200, 10, Some(20)), 100),
        (refunded("1", 50, 30), 90),
    ] {
        shop.send(&event).await.ok();
        assert_eq!(team.balance().await, balance);
    }
}

#[tokio::test]
async fn credit_that_lapses_after_it_was_charged_is_not_owed() {
    let app = App::start().await;
    let (shop, team) = create_paid_order(&app).await;
    let spend = team.spend(50).await.id();
    let hold = |amount: i64, days: i64| {
        team.post("holds", json!({"amount": amount, "expires_in": days * 86_400}))
    };
    let (released, _lapsing) = (hold(20, 9).await.id(), hold(15, 3).await.id());
    shop.send(&refunded("1", 500, 1)).await.ok();
    team.wallet().await.assert_contains(json!({"held": 35, "debt": 85}));

    app.set_clock("2030-01-03T00:00:00Z").await;
    team.post(&format!("holds/{released}/release"), json!({})).await.ok();
    team.wallet().await.assert_contains(json!({"held": 15, "debt": 65}));
    app.set_clock("2030-01-05T00:00:00Z").await;
    team.wallet().await.assert_contains(json!({"held": 0, "debt": 50}));
    team.grant(30).await;
    let refund = team.post(&format!("spends/{spend}/refunds"), json!({})).await.ok();
    refund.assert_contains(json!({"lapsed": 50, "available": 30}));
    team.wallet().await.assert_contains(json!({"balance": 30, "debt": 0}));
}
