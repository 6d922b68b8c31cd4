use super::Fixture;
use crate::harness::*;
use crate::wallets::alerts::list_low_balances;

#[tokio::test]
async fn stored_grants_holds_and_debt_stay_usable() {
    let (fixture, app) = Fixture::start().await;
    let build_path =
        |collection, name, action| format!("{collection}/{}/{action}", fixture.get_value(name));
    let team = app.customer("team");
    let balance = team.balance().await;
    team.spend(100).await.ok();
    let refund = team.post(&build_path("spends", "spend", "refunds"), json!({})).await.ok();
    refund.assert_contains(json!({"amount": 20, "lapsed": 5}));
    team.post(&build_path("holds", "open_hold", "capture"), json!({"amount": 8})).await.ok();
    let late_capture = json!({"shortfall": "debt"});
    team.post(&build_path("holds", "lapsed_hold", "capture"), late_capture).await.ok();
    assert_eq!(team.balance().await, balance - 100 + 15 - 8 - 11);
    // One grant of 40 expires, and one of 7 starts.
    app.set_clock("2030-03-01T00:00:00Z").await;
    assert_eq!(team.balance().await, balance - 104 - 40 + 7);

    let debtor = app.customer("debtor");
    debtor.post("grants", json!({"amount": 50})).await.ok().assert_contains(json!({"repaid": 30}));
    debtor.post(&build_path("spends", "debt_spend", "refunds"), json!({})).await.ok();
    debtor.wallet().await.assert_contains(json!({"available": 60, "debt": 0}));

    app.customer("frozen").spend(1).await.assert_error(409, "wallet_frozen");
    let repeated = json!({"amount": 3, "reference": "welcome"});
    app.customer("erased").post("grants", repeated).await.assert_error(409, "duplicate_reference");
    let live_customer = fixture.get_admin(&app, "live").customer("team");
    live_customer.spend(9).await.ok().assert_contains(json!({"available": 90}));
}

#[tokio::test]
async fn stored_codes_reservations_and_purchases_stay_usable() {
    let (fixture, app) = Fixture::start().await;
    let buyer = app.customer("buyer");
    let send_action = |collection, name, action| {
        buyer.post(&format!("{collection}/{}/{action}", fixture.get_value(name)), json!({}))
    };
    send_action("redemptions", "reserved_redemption", "confirm").await.ok();
    buyer.post("redemptions", json!({"code": fixture.get_value("generated_code")})).await.ok();
    assert_eq!(buyer.balance().await, 15);

    let purchase = send_action("purchases", "reserved_purchase", "confirm").await.ok();
    purchase.assert_contains(json!({"status": "confirmed", "discount": 125, "paid": 1125}));
    send_action("purchases", "purchase", "refunds")
        .await
        .ok()
        .assert_contains(json!({"amount": 1075}));
    app.get("items/mug").await.ok().assert_contains(json!({"stock": 8, "reserved": 0}));
    let claim = json!({"code": fixture.get_value("gift_card_code")});
    buyer.post("gift-card-claims", claim).await.ok().assert_contains(json!({"amount": 1075}));
}

#[tokio::test]
async fn a_stored_hold_fires_the_low_balance_alert_when_it_is_captured() {
    let (fixture, app) = Fixture::start().await;
    let mut expected = list_low_balances(&app).await;
    let path = format!("holds/{}/capture", fixture.get_value("large_hold"));
    app.customer("holder").post(&path, json!({})).await.ok();
    expected.push(10);
    assert_eq!(list_low_balances(&app).await, expected);
}

#[tokio::test]
async fn stored_coupons_accept_any_asset_until_one_is_set() {
    let (fixture, app) = Fixture::start().await;
    for code in ["MINIMUM", "CAPPED", "BONUS"] {
        let redeem_code = |asset| {
            let body = json!({"code": code, "total": 5000, "asset": asset});
            app.customer("new-buyer").post("redemptions", body).dry_run()
        };
        redeem_code("eur").await.ok();
        redeem_code("credits").await.ok();

        let path = format!("coupons/{}", fixture.get_value(&format!("coupon_{code}")));
        app.put(&path, json!({"total_asset": "eur"})).await.ok();
        redeem_code("eur").await.ok();
        redeem_code("credits").await.assert_error(409, "coupon_not_applicable");
        app.put(&path, json!({"total_asset": "credits"})).await.assert_error(422, "invalid_value");
    }
}
