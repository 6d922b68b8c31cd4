//! A purchase that is reserved as a whole.

use super::read_state;
use crate::coupons::{A_MINUTE_ON, fixed};
use crate::gift_cards::Card;
use crate::harness::*;

/// The last mug, for a minute: 10 off, 40 from a card that expires in 90 s, 50 in credit.
async fn reserved(app: &App) -> (Client, Card, Request) {
    let buyer = app.customer("buyer-1");
    buyer.grant(50).await;
    app.item("mug", 100, Some(1)).await;
    app.coupon("ONE", fixed(10), json!({"max_uses": 1})).await;
    let card = app.issue_card(json!({"amount": 40, "expires_at": "2030-01-01T00:01:30Z"})).await;
    let terms = json!({"coupons": ["ONE"], "gift_cards": [card.code], "reserve_for": 60});
    let order = buyer.buy(&[("mug", 1)], terms);
    (buyer, card, order)
}

#[tokio::test]
async fn every_part_is_set_aside_and_comes_back_on_a_release_or_a_lapse() {
    let app = App::start().await;
    let (buyer, card, order) = reserved(&app).await;
    let (other, before) = (app.customer("buyer-2"), read_state(&buyer).await);
    let id = order.clone().await.id();
    other.buy(&[("mug", 1)], json!({"external": true})).await.assert_error(409, "out_of_stock");
    other.redeem("ONE").await.assert_error(409, "coupon_exhausted");
    other.claim(&card, None).await.assert_error(409, "gift_card_exhausted");
    buyer.spend(1).await.assert_error(402, "insufficient_funds");

    buyer.purchase(&id, "release").await.ok();
    buyer.purchase(&id, "confirm").await.assert_error(409, "reservation_closed");
    assert_eq!(read_state(&buyer).await, before);

    let id = order.key("second").await.id();
    app.set_clock(A_MINUTE_ON).await;
    assert_eq!(read_state(&buyer).await, before);
    buyer.get(&format!("purchases/{id}")).await.ok().assert_contains(json!({"status": "lapsed"}));
}

#[tokio::test]
async fn a_late_confirm_takes_every_part_again_or_none() {
    let app = App::start().await;
    let (buyer, card, order) = reserved(&app).await;
    let id = order.await.id();
    app.set_clock(A_MINUTE_ON).await;
    buyer.spend(1).await.ok();
    let before = read_state(&buyer).await;
    buyer.purchase(&id, "confirm").await.assert_error(402, "insufficient_funds");
    buyer.purchase(&id, "extend").await.assert_error(409, "reservation_closed");
    assert_eq!(read_state(&buyer).await, before);

    buyer.grant(1).await;
    buyer
        .purchase(&id, "confirm")
        .await
        .ok()
        .assert_contains(json!({"status": "confirmed", "paid": 90}));
    app.get(&card.path).await.ok().assert_contains(json!({"balance": 0}));
    app.get("items/mug").await.ok().assert_contains(json!({"stock": 0, "reserved": 0}));
    assert_eq!(buyer.balance().await, 0);
}

#[tokio::test]
async fn the_largest_cart_can_be_confirmed_late_though_others_have_lapsed_on_every_item() {
    let app = App::start().await;
    let skus: Vec<_> = (0..250).map(|n| format!("sku-{n}")).collect();
    join_all(skus.iter().map(|sku| app.item(sku, 1, Some(2)))).await;
    let cart: Vec<_> = skus.iter().map(|sku| (sku.as_str(), 1)).collect();
    let reserve =
        |buyer| app.customer(buyer).buy(&cart, json!({"external": true, "reserve_for": 60}));
    let (late, _) = (reserve("late").await.id(), reserve("gone").await.id());
    app.set_clock(A_MINUTE_ON).await;
    app.customer("late")
        .purchase(&late, "confirm")
        .await
        .ok()
        .assert_contains(json!({"status": "confirmed"}));
    app.get("items/sku-249").await.ok().assert_contains(json!({"stock": 1, "reserved": 0}));
}

#[tokio::test]
async fn an_extension_keeps_every_part_even_past_a_cards_expiry() {
    let app = App::start().await;
    let (buyer, _, order) = reserved(&app).await;
    let id = order.await.id();
    buyer
        .purchase(&id, "extend")
        .await
        .ok()
        .assert_contains(json!({"expires_at": "2030-01-01T00:15:00Z"}));
    app.set_clock("2030-01-01T00:14:59Z").await;
    let held = json!([[{"reserved": 1}], [{"reserved": 1}], [{"reserved": 40}], [{"held": 50}]]);
    read_state(&buyer).await.assert_contains(held);
    buyer.purchase(&id, "confirm").await.ok();
    let taken = json!([[{"stock": 0}], [{"uses": 1}], [{"balance": 0}], [{"balance": 0}]]);
    read_state(&buyer).await.assert_contains(taken);
}

#[tokio::test]
async fn a_voided_card_stops_the_confirm_but_not_the_release() {
    let app = App::start().await;
    let (buyer, card, order) = reserved(&app).await;
    let id = order.await.id();
    app.post(&format!("{}/void", card.path), json!({}))
        .await
        .ok()
        .assert_contains(json!({"voided": 40}));
    let refusal = buyer.purchase(&id, "confirm").await.assert_error(409, "gift_card_closed");
    refusal.assert_contains(json!({"part": "gift_cards", "index": 0}));
    app.service.verify().unwrap();
    buyer.purchase(&id, "release").await.ok();
    buyer.wallet().await.assert_contains(json!({"available": 50}));
}

#[tokio::test]
async fn the_parts_are_undone_only_through_the_purchase() {
    let app = App::start().await;
    let (buyer, _, order) = reserved(&app).await;
    let bought = order.await.ok();
    let (id, redemption) = (bought["id"].text(), bought["coupons"][0]["redemption"].text());
    let assert_rejected = async |path: String| {
        buyer
            .post(&path, json!({}))
            .await
            .assert_error(409, "part_of_purchase")
            .assert_contains(json!({"purchase": id}));
    };
    for step in ["capture", "release", "extend"] {
        assert_rejected(format!("holds/{id}/{step}")).await;
    }
    for step in ["confirm", "release", "extend"] {
        assert_rejected(format!("redemptions/{redemption}/{step}")).await;
    }
    let spend = buyer.purchase(id, "confirm").await.ok()["spend"].clone();
    assert_rejected(format!("spends/{}/refunds", spend.text())).await;
    assert_rejected(format!("redemptions/{redemption}/reverse")).await;
}

#[tokio::test]
async fn a_repeated_reference_returns_the_open_reservation() {
    let app = App::start().await;
    let buyer = app.customer("buyer-1");
    app.item("mug", 100, Some(9)).await;
    let terms = json!({"external": true, "reserve_for": 60, "reference": "cart-1"});
    let buy = |quantity| buyer.buy(&[("mug", quantity)], terms.clone());
    let id = buy(1).await.id();
    assert_eq!(buy(1).await.id(), id);
    buy(2).await.assert_error(409, "duplicate_reference");
    let repriced = json!({"items": [{"sku": "mug", "quantity": 1, "unit_price": 1}]});
    for change in [repriced, json!({"coupons": ["ANOTHER"]})] {
        let changed = buyer.buy(&[("mug", 1)], with(terms.clone(), change));
        changed.await.assert_error(409, "duplicate_reference");
    }
    buyer.purchase(&id, "confirm").await.ok();
    buy(1).await.assert_error(409, "duplicate_reference").assert_contains(json!({"id": id}));
    assert_eq!(buyer.list("purchases?reference=cart-1&status=confirmed").await.len(), 1);
}

#[tokio::test]
async fn a_repeated_reference_with_other_means_of_payment_is_refused() {
    let app = App::start().await;
    let buyer = app.customer("buyer-1");
    app.item("mug", 100, None).await;
    for code in ["FIRST", "OTHER"] {
        app.coupon(code, fixed(10), json!({})).await;
    }
    let (card, other) = (app.gift_card(40).await, app.gift_card(40).await);
    let terms = json!({
        "coupons": ["FIRST"], "gift_cards": [card.code], "external": true,
        "reserve_for": 60, "reference": "cart-1",
    });
    let buy = |change| buyer.buy(&[("mug", 1)], with(terms.clone(), change));
    let id = buy(json!({})).await.id();
    assert_eq!(buy(json!({"coupons": ["first"]})).await.id(), id);
    for change in [
        json!({"coupons": ["OTHER"]}),
        json!({"gift_cards": [other.code]}),
        json!({"external": false}),
    ] {
        buy(change).await.assert_error(409, "duplicate_reference");
    }
}

#[tokio::test]
async fn confirming_announces_the_end_of_the_hold() {
    let app = App::start().await;
    let buyer = app.customer("buyer-1");
    app.item("mug", 100, None).await;
    buyer.grant(200).await;
    buyer.buy(&[("mug", 1)], json!({})).await.ok();
    let id = buyer.buy(&[("mug", 1)], json!({"reserve_for": 60})).await.id();
    buyer.purchase(&id, "confirm").await.ok();
    assert_eq!(app.database.count("event_batches WHERE events LIKE '%hold.captured%'").await, 1);
}
