use crate::coupons::{credit, fixed};
use crate::harness::*;

#[tokio::test]
async fn error_messages_write_amounts_with_their_decimals_and_asset() {
    let app = App::start().await;
    app.put("assets/usd", json!({"scale": 2})).await.ok();
    let add_asset = |body| with(body, json!({"asset": "usd"}));
    let team = app.customer("team-1");
    let send = |path: &str, body| team.post(path, add_asset(body));
    app.coupon("CREDIT", add_asset(credit(1000)), json!({})).await;
    app.coupon("MINIMUM", add_asset(fixed(1)), json!({"min_total": 5000})).await;
    let card = send("/v1/gift-cards", json!({"amount": 705})).await.ok();
    let redemption = team.post("redemptions", json!({"code": "CREDIT"})).await.id();
    let spend = send("spends", json!({"amount": 250})).await.id();
    let cap = add_asset(json!({"max": 150, "period": "day"}));
    team.put("members/member-1", json!({"caps": [cap]})).await.ok();
    let items = json!([{"sku": "mug", "quantity": 1, "unit_price": 1999}]);

    let shortfall = "10.00 usd are needed and 7.50 usd can be used";
    let cases = [
        (send("spends", json!({"amount": 1000})), shortfall),
        (send("holds", json!({"amount": 1000})), shortfall),
        (send("transfers", json!({"amount": 1000, "to": "team-2"})), shortfall),
        (
            team.post(&format!("spends/{spend}/refunds"), json!({"amount": 251})),
            "2.50 usd of this spend can still be refunded",
        ),
        (team.redemption(&redemption, "reverse"), "7.50 usd of the 10.00 usd granted are left"),
        (
            send("redemptions", json!({"code": "MINIMUM", "total": 1})),
            "the coupon needs a total of 50.00 usd or more",
        ),
        (
            team.post("gift-card-claims", json!({"code": card["code"], "amount": 706})),
            "the gift card has 7.05 usd to use",
        ),
        (
            send("purchases", json!({"items": items, "expected_total": 5})),
            "the total is 19.99 usd, not 0.05 usd",
        ),
        (
            send("spends", json!({"amount": 151, "member": "member-1"})),
            "the member's cap of 1.50 usd per day has 1.50 usd left",
        ),
    ];
    for (request, expected) in cases {
        assert_eq!(request.await.body["detail"], expected);
    }
}
