//! Recurring credit, and what rolls over.

use super::*;

async fn with_allowance(plan: Value) -> (App, Client) {
    let app = App::start().await;
    app.default_plan(plan).await;
    let team = app.customer("team-1");
    (app, team)
}

#[tokio::test]
async fn three_idle_months_give_one_allowance_and_leave_paid_credit() {
    let (app, team) = with_allowance(build_allowance_plan(100, "month", 0)).await;
    assert_eq!(team.balance().await, 100);
    assert_eq!(app.database.count("customers").await, 0);
    let paid = team.post("grants", json!({"amount": 500, "category": "paid"})).await.id();
    team.spend(30).await.ok().assert_contains(json!({"available": 570}));

    app.set_date("04-15").await;
    assert_eq!(team.balance().await, 600);
    team.get(&format!("grants/{paid}")).await.ok().assert_contains(json!({"remaining": 500}));
    json!(team.entries().await).assert_contains(json!([
        {"kind": "grant", "amount": 100, "actor": {"type": "system"}},
        {"kind": "grant", "amount": 500, "actor": {"type": "key"}},
        {"kind": "spend", "amount": -30},
        {"kind": "expiry", "amount": -70, "effective_at": midnight("02-01")},
        {"kind": "grant", "amount": 100, "effective_at": midnight("04-01")},
    ]));
}

#[tokio::test]
async fn rollover_is_capped_and_the_same_whether_or_not_anyone_looks() {
    let (app, watched) = with_allowance(build_allowance_plan(100, "month", 250)).await;
    watched.spend(60).await.ok();
    for (day, balance) in [("02-01", 140), ("03-01", 240), ("04-01", 340), ("05-01", 350)] {
        app.set_date(day).await;
        assert_eq!(watched.balance().await, balance);

        let tenant = app.tenant(day);
        tenant.set_clock(START).await;
        tenant.default_plan(build_allowance_plan(100, "month", 250)).await;
        let idle = tenant.customer("team-1");
        idle.spend(60).await.ok();
        tenant.set_date(day).await;
        assert_eq!(idle.balance().await, balance);
    }
    let standing = json!({"amount": 100, "carried": 250, "resets_at": midnight("06-01")});
    watched.get("limits").await.ok().assert_contains(json!({"allowances": [standing]}));
}

#[tokio::test]
async fn millions_of_idle_periods_are_skipped_and_repay_debt() {
    let (app, team) = with_allowance(build_allowance_plan(2, "minute", 5)).await;
    team.post("spends", json!({"amount": 1002, "shortfall": "debt"})).await.ok();
    app.set_clock("2030-01-01T01:00:00Z").await;
    assert_eq!(team.balance().await, -880);
    app.set_clock("2060-01-01T00:00:00Z").await;
    assert_eq!(team.balance().await, 7);
    assert_eq!(team.entries().await.len(), 6);
}

#[tokio::test]
async fn what_returns_to_a_closed_period_lapses() {
    let (app, team) = with_allowance(build_allowance_plan(100, "month", 100)).await;
    let spend = team.spend(50).await.id();
    let refund = || team.post(&format!("spends/{spend}/refunds"), json!({"amount": 10}));
    refund().await.ok().assert_contains(json!({"lapsed": 0, "available": 60}));
    let hold = team.post("holds", json!({"amount": 20, "expires_in": 9_000_000})).await.id();

    app.set_date("02-01").await;
    refund().await.ok().assert_contains(json!({"lapsed": 10, "available": 140}));
    let release = team.post(&format!("holds/{hold}/release"), json!({}));
    release.await.ok().assert_contains(json!({"lapsed": 20, "available": 140}));
}

#[tokio::test]
async fn an_allowance_is_neither_transferred_nor_given_again_when_voided() {
    let (app, team) = with_allowance(build_allowance_plan(100, "month", 100)).await;
    team.grant(5).await;
    let transfer = |amount: i64| team.post("transfers", json!({"to": "team-2", "amount": amount}));
    transfer(6).await.assert_error(402, "insufficient_funds");
    transfer(5).await.ok();
    assert_eq!(app.customer("team-2").balance().await, 105);

    let allowance = &team.list("grants?status=active").await[0];
    team.post(&format!("grants/{}/void", allowance["id"].text()), json!({})).await.ok();
    team.change_plan("free").await;
    assert_eq!(team.balance().await, 0);
    app.set_date("02-01").await;
    assert_eq!(team.balance().await, 100);
}

#[tokio::test]
async fn each_asset_has_its_own_period() {
    let app = App::start().await;
    app.put("assets/images", json!({"scale": 0})).await.ok();
    app.default_plan(json!({"allowances": [
        {"amount": 100, "period": "month"},
        {"asset": "images", "amount": 3, "period": "day", "rollover_max": 1000},
    ]}))
    .await;
    let team = app.customer("team-1");
    team.spend(100).await.ok();
    app.set_date("02-10").await;
    let wallets = team.get("limits").await.ok()["allowances"].clone();
    wallets.assert_contains(json!([{"asset": "credits", "remaining": 100}, {"remaining": 3 * 41}]));
}

#[tokio::test]
async fn a_full_wallet_and_the_end_of_time_block_nobody() {
    let max = (1 << 53) - 1;
    let (app, team) = with_allowance(build_allowance_plan(100, "year", 0)).await;
    team.spend(100).await.ok();
    team.grant(max - 40).await;
    app.set_clock("2031-01-01T00:00:00Z").await;
    assert_eq!(team.balance().await, max);
    app.set_clock("9999-12-31T23:59:59.999999Z").await;
    team.spend(1).await.ok().assert_contains(json!({"available": max - 41}));
}
