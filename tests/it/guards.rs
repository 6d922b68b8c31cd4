//! With the rules' own checks switched off, the database rejects what they would have refused.

use crate::coupons::fixed;
use crate::harness::*;
use crate::payments::shop::{Shop, intent, paid};
use crate::plans::count;

async fn start_without_checks() -> (App, Client) {
    let app = App::with(1, &[("SPENDONCE_TEST_IGNORE_VIOLATIONS", "1")]).await;
    let team = app.customer("team-1");
    (app, team)
}

/// Asserts that `request` fails because of `guard`, and commits no event.
async fn assert_rejected(app: &App, request: Request, guard: &str) {
    let count_events = async || {
        app.database.value::<i64>("SELECT coalesce(sum(count), 0) FROM event_batches").await
    };
    let event_count = count_events().await;
    request.await.assert_error(500, "internal_error");
    assert!(app.instances[0].log().contains(guard), "{}", app.instances[0].log());
    assert_eq!(count_events().await, event_count);
}

#[tokio::test]
async fn an_overspend_is_rejected() {
    let (app, team) = start_without_checks().await;
    assert_rejected(&app, team.spend(1), "wallet_within_limits").await;
    team.grant(100).await;
    team.put("wallets/credits", json!({"overdraft_limit": 50})).await.ok();
    assert_rejected(&app, team.spend(151), "a guard on wallets").await;
    team.spend(150).await.ok();
    team.post("spends", json!({"amount": 7, "shortfall": "debt"})).await.ok();
    assert_rejected(&app, team.spend(1), "a guard on wallets").await;
}

#[tokio::test]
async fn a_spend_from_a_frozen_wallet_is_rejected() {
    let (app, team) = start_without_checks().await;
    team.grant(100).await;
    team.put("wallets/credits", json!({"frozen": true})).await.ok();
    assert_rejected(&app, team.spend(1), "a guard on wallets").await;
    assert_rejected(&app, team.post("holds", json!({"amount": 1})), "a guard on wallets").await;

    let set_frozen =
        |frozen| json!({"method": "PUT", "path": "wallets/credits", "body": {"frozen": frozen}});
    let steps =
        json!([set_frozen(false), {"path": "spends", "body": {"amount": 1}}, set_frozen(true)]);
    team.post("transactions", json!({"steps": steps})).await.ok();
}

#[tokio::test]
async fn a_fourth_project_of_three_is_rejected() {
    let (app, team) = start_without_checks().await;
    app.default_plan(json!({"limits": {"projects": count(3)}})).await;
    let add_project = |number: usize| team.put(&format!("resources/projects/{number}"), json!({}));
    assert_outcomes(&race(3, add_project).await, &[("ok", 3)]);
    assert_rejected(&app, add_project(3), "slots_within_limit").await;
}

#[tokio::test]
async fn a_use_past_a_members_cap_is_rejected() {
    let (app, team) = start_without_checks().await;
    team.grant(100).await;
    team.put("members/member-1", json!({"caps": [{"max": 10, "period": "month"}]})).await.ok();
    let spend = |amount| team.post("spends", json!({"amount": amount, "member": "member-1"}));
    spend(10).await.ok();
    assert_rejected(&app, spend(1), "member_within_caps").await;
}

#[tokio::test]
async fn a_second_use_by_one_customer_is_rejected() {
    let (app, team) = start_without_checks().await;
    app.coupon("ONCE", fixed(10), json!({"max_uses_per_customer": 1})).await;
    team.redeem("ONCE").await.ok();
    assert_rejected(&app, team.redeem("ONCE"), "redemption_within_customer_limit").await;
}

#[tokio::test]
async fn a_coupon_that_is_paused_retired_or_early_is_rejected() {
    let (app, team) = start_without_checks().await;
    let paused = app.coupon("PAUSED", fixed(10), json!({})).await;
    let reservation = team.reserve("PAUSED").await.id();
    app.put(&paused, json!({"paused": true})).await.ok();
    assert_rejected(&app, app.customer("team-2").redeem("PAUSED"), "a guard on coupons").await;
    team.redemption(&reservation, "confirm").await.ok();

    app.delete(&app.coupon("RETIRED", fixed(10), json!({})).await).await.ok();
    assert_rejected(&app, team.redeem("RETIRED"), "a guard on coupons").await;
    app.coupon("EARLY", fixed(10), json!({"starts_at": "2031-01-01T00:00:00Z"})).await;
    assert_rejected(&app, team.redeem("EARLY"), "redemption_within_dates").await;
}

#[tokio::test]
async fn a_second_first_purchase_and_an_expired_card_are_rejected() {
    let (app, team) = start_without_checks().await;
    team.grant(1000).await;
    app.item("mug", 100, None).await;
    app.coupon(
        "FIRST",
        fixed(10),
        json!({"first_purchase_only": true, "max_uses_per_customer": 2}),
    )
    .await;
    let buy = |terms| team.buy(&[("mug", 1)], terms);
    buy(json!({"coupons": ["FIRST"]})).await.ok();
    assert_rejected(&app, buy(json!({"coupons": ["FIRST"]})), "one_first_purchase").await;

    let card = app.issue_card(json!({"amount": 100, "expires_at": "2030-01-02T00:00:00Z"})).await;
    app.set_clock("2030-01-02T00:00:00Z").await;
    assert_rejected(&app, buy(json!({"gift_cards": [card.code]})), "movement_before_expiry").await;
}

#[tokio::test]
async fn a_second_credit_for_one_payment_is_rejected() {
    let (app, team) = start_without_checks().await;
    let shop = Shop::stripe(&app).await;
    let order = shop.order(&team).await;
    shop.send(&paid("1", &order)).await.ok();
    assert_rejected(&app, shop.send(&intent("1", Some(&order), 500)), "payment_credited_once")
        .await;
    assert_eq!(team.balance().await, 100);
}

#[tokio::test]
async fn sql_that_breaks_a_counted_or_exclusive_rule_is_rejected() {
    let app = App::start().await;
    app.default_plan(json!({"allowances": [{"amount": 5, "period": "day"}]})).await;
    app.declare_plan("pro", json!({})).await;
    app.customer("team-1").grant(1).await;
    let session = app.database.session().await;
    for (guard, statement) in [
        ("admin_key_remains", "UPDATE api_keys SET revoked_at = now()"),
        ("one_default_plan", r#"UPDATE plans SET "default" = true"#),
        ("plans_within_limit", "UPDATE catalogues SET plans = 1001"),
        ("rollover_within_limit", "UPDATE allowances SET carried = 1"),
        ("wallet_within_limits", "UPDATE wallets SET available = 0, debt = 9, balance = -9"),
        ("wallet_within_limits", "UPDATE wallets SET scheduled = 9007199254740991"),
        (
            "one_running_allowance",
            "INSERT INTO allowances (tenant, customer, id, asset, period, amount, carried, skipped,
                                     banked, grants, ends_at, due_at)
             SELECT tenant, customer, gen_random_uuid(), asset, 'week', 0, 0, 0, 0, '{}', ends_at, due_at
             FROM allowances",
        ),
        (
            "sources_within_limit",
            "INSERT INTO webhook_sources (tenant, id, provider, secrets, revision, created_at)
             SELECT 1, gen_random_uuid(), 'stripe', '', 0, now() FROM generate_series(0, 100)",
        ),
    ] {
        let error = session.batch_execute(statement).await.unwrap_err();
        assert!(format!("{error:?}").contains(guard), "{statement}: {error:?}");
    }
}
