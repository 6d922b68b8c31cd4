//! Issuing, topping up, claiming and voiding.

use crate::coupons::A_MINUTE_ON;
use crate::harness::*;

fn usd(amount: i64) -> Value {
    json!({"amount": amount, "currency": "USD"})
}

#[tokio::test]
async fn a_claim_keeps_the_cards_expiry_and_price() {
    let app = App::start().await;
    let team = app.customer("team-1");
    let terms = json!({"amount": 100, "price": usd(800), "expires_at": A_MINUTE_ON});
    let card = app.issue_card(terms).await;
    team.claim(&card, Some(101)).await.assert_error(409, "gift_card_exhausted");
    let claim = team.claim(&card, Some(25)).await.ok();
    claim.assert_contains(json!({"amount": 25, "remaining": 75, "available": 25}));
    let grant = team.get(&format!("grants/{}", claim["grant"].text())).await.ok();
    grant
        .assert_contains(json!({"category": "paid", "price": usd(200), "expires_at": A_MINUTE_ON}));
    let read = team.get(&format!("gift-card-claims/{}", claim["id"].text())).await.ok();
    read.assert_contains(json!({"amount": 25, "asset": "credits"}));

    app.set_clock(A_MINUTE_ON).await;
    team.claim(&card, None).await.assert_error(409, "gift_card_closed");
    app.get(&card.path)
        .await
        .ok()
        .assert_contains(json!({"status": "expired", "balance": 75, "available": 0}));
    assert_eq!(team.balance().await, 0);
    assert!(app.customer("team-2").list("gift-card-claims").await.is_empty());
}

#[tokio::test]
async fn every_movement_is_recorded() {
    let app = App::start().await;
    let team = app.customer("team-1");
    let card = app.issue_card(json!({"amount": 50, "price": usd(500), "reason": "order 7"})).await;
    let top_up = |body: Value| app.post(&format!("{}/top-ups", card.path), body);
    team.claim(&card, Some(10)).await.ok();
    let topped = top_up(json!({"amount": 20, "price": usd(100)})).await.ok();
    topped.assert_contains(json!({"balance": 60, "price": usd(500)}));
    let euros = json!({"amount": 1, "price": {"amount": 1, "currency": "EUR"}});
    top_up(euros).await.assert_error(422, "invalid_value");
    top_up(json!({"amount": (1_i64 << 53) - 1})).await.assert_error(409, "total_too_large");
    let items = json!([{"sku": "mug", "quantity": 1, "unit_price": 15}]);
    let bought =
        team.post("purchases", json!({"items": items, "gift_cards": [card.code]})).await.id();

    let void = || app.post(&format!("{}/void", card.path), json!({}));
    void().await.ok().assert_contains(json!({"status": "voided", "voided": 45, "balance": 0}));
    for refused in [void(), top_up(json!({"amount": 1})), team.claim(&card, None)] {
        refused.await.assert_error(409, "gift_card_closed");
    }
    let refund = team.post(&format!("purchases/{bought}/refunds"), json!({})).await.ok();
    refund.assert_contains(json!({"amount": 15, "lapsed": 15}));

    Value::from(app.list(&format!("{}/movements", card.path)).await).assert_contains(json!([
        {"kind": "issue", "amount": 50, "price": usd(500), "reason": "order 7", "customer": null},
        {"kind": "claim", "amount": -10, "balance_after": 40, "customer": "team-1"},
        {"kind": "top_up", "amount": 20, "balance_after": 60},
        {"kind": "spend", "amount": -15, "cause": bought},
        {"kind": "void", "amount": -45, "actor": {"type": "key"}},
        {"kind": "refund", "amount": 15},
        {"kind": "void", "amount": -15, "balance_after": 0},
    ]));
}

#[tokio::test]
async fn a_code_is_shown_once_and_finds_its_card() {
    let app = App::start().await;
    let issue = app.post("gift-cards", json!({"amount": 50, "reference": "order-7"}));
    let issued = issue.clone().await.ok();
    assert_eq!(issue.await.ok(), issued);
    let again = app.post("gift-cards", json!({"amount": 50, "reference": "order-7"})).await;
    again.assert_error(409, "duplicate_reference").assert_contains(json!({"id": issued["id"]}));

    let code = issued["code"].text();
    let look_up = |client: &Client| {
        client.post("gift-cards/lookup", json!({"code": code.to_lowercase().replace('-', " ")}))
    };
    let found = look_up(&app).await.ok();
    found.assert_contains(
        json!({"id": issued["id"], "available": 50, "hint": code[code.len() - 4..], "code": null}),
    );
    assert_eq!(app.list("gift-cards?reference=order-7").await, [found]);
    look_up(&app.tenant("other")).await.assert_error(404, "unknown_code");
    app.customer("team-1").redeem(code).await.assert_error(404, "unknown_code");
}
