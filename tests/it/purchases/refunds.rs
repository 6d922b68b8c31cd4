//! Returns, in part and in full.

use super::{lines, read_state};
use crate::coupons::{A_MINUTE_ON, fixed};
use crate::harness::*;

#[tokio::test]
async fn returns_add_up_to_what_was_paid_and_go_to_the_last_tender_first() {
    let app = App::start().await;
    let buyer = app.customer("buyer-1");
    buyer.grant(40).await;
    app.item("mug", 40, Some(3)).await;
    let coupon = app.coupon("OFF", fixed(20), json!({})).await;
    let codes = [app.gift_card(35).await.code, app.gift_card(25).await.code];
    let before = read_state(&buyer).await;
    let id = buyer.buy(&[("mug", 3)], json!({"coupons": ["OFF"], "gift_cards": codes})).await.id();
    let path = format!("purchases/{id}/refunds");
    let send_back = |items| buyer.post(&path, json!({"items": lines(items), "restock": true}));

    send_back(&[("mug", 1)])
        .await
        .ok()
        .assert_contains(json!({"amount": 33, "wallet": 33, "gift_cards": []}));
    let too_many = send_back(&[("mug", 3)]).await.assert_error(409, "refund_exceeds_purchase");
    too_many.assert_contains(json!({"sku": "mug", "returnable": 2}));
    send_back(&[("hat", 1)]).await.assert_error(409, "refund_exceeds_purchase");
    let second = json!({"amount": 33, "wallet": 7, "gift_cards": [{"amount": 25}, {"amount": 1}]});
    send_back(&[("mug", 1)]).await.ok().assert_contains(second);
    app.get(&coupon).await.ok().assert_contains(json!({"uses": 1}));
    let last = send_back(&[("mug", 1)]).await.ok();
    last.assert_contains(json!({"amount": 34, "external_due": 0, "gift_cards": [{"amount": 34}]}));

    assert_eq!(read_state(&buyer).await, before);
    buyer.purchase(&id, "refunds").await.assert_error(409, "refund_exceeds_purchase");
    buyer
        .get(&format!("purchases/{id}"))
        .await
        .ok()
        .assert_contains(json!({"status": "refunded", "refunded": 100}));
    assert_eq!(buyer.list(&path).await[2..], [last]);
    buyer.redeem("OFF").await.ok();
}

#[tokio::test]
async fn what_goes_back_to_an_expired_card_or_grant_lapses() {
    let app = App::start().await;
    let buyer = app.customer("buyer-1");
    let expiring = json!({"amount": 30, "expires_at": A_MINUTE_ON});
    buyer.post("grants", expiring.clone()).await.ok();
    let card = app.issue_card(expiring).await;
    app.item("mug", 50, Some(2)).await;
    let id = buyer.buy(&[("mug", 1)], json!({"gift_cards": [card.code]})).await.id();
    let open = buyer.buy(&[("mug", 1)], json!({"external": true, "reserve_for": 600})).await.id();
    buyer.purchase(&open, "refunds").await.assert_error(409, "not_confirmed");

    app.set_clock(A_MINUTE_ON).await;
    buyer.purchase(&id, "refunds").await.ok().assert_contains(json!({"amount": 50, "lapsed": 50}));
    app.get(&card.path).await.ok().assert_contains(json!({"available": 0}));
    app.get("items/mug").await.ok().assert_contains(json!({"stock": 1}));
    assert_eq!(buyer.balance().await, 0);
}

#[tokio::test]
async fn a_card_that_was_repriced_and_voided_does_not_stop_a_refund() {
    let app = App::start().await;
    app.item("mug", 400, None).await;
    let price = json!({"amount": 1000, "currency": "USD"});
    let (card, buyer) =
        (app.issue_card(json!({"amount": 1000, "price": price})).await, app.customer("buyer-1"));
    let id = buyer.buy(&[("mug", 1)], json!({"gift_cards": [card.code]})).await.id();
    app.post(&format!("{}/top-ups", card.path), json!({"amount": 600})).await.ok();
    app.post(&format!("{}/void", card.path), json!({})).await.ok();
    buyer.purchase(&id, "refunds").await.ok().assert_contains(json!({"lapsed": 400}));
    app.get(&card.path).await.ok().assert_contains(json!({"status": "voided", "balance": 0}));
}
