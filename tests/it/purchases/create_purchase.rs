//! Prices, stacking, tenders and refusals.

use super::read_state;
use crate::coupons::{credit, fixed, percent};
use crate::harness::*;

#[tokio::test]
async fn gift_cards_pay_in_order_and_the_wallet_pays_the_rest() {
    let app = App::start().await;
    let buyer = app.customer("buyer-1");
    buyer.grant(100).await;
    app.item("mug", 30, None).await;
    let cards = [app.gift_card(50).await, app.gift_card(50).await];
    let terms = json!({"gift_cards": [cards[0].code, cards[1].code], "member": "ops"});

    let first = buyer.buy(&[("mug", 2)], terms.clone()).await.ok();
    first.assert_contains(
        json!({"paid": 60, "wallet": 0, "gift_cards": [{"amount": 50}, {"amount": 10}]}),
    );
    let second = buyer.buy(&[("mug", 2)], terms).await.ok();
    second.assert_contains(
        json!({"paid": 60, "wallet": 20, "gift_cards": [{"amount": 0}, {"amount": 40}]}),
    );
    assert_eq!(buyer.list("purchases").await, [first, second.clone()]);
    let spend = buyer.get(&format!("spends/{}", second["spend"].text())).await.ok();
    spend.assert_contains(json!({"amount": 20, "cause": second["id"], "member": "ops"}));
    app.get(&cards[1].path).await.ok().assert_contains(json!({"status": "depleted"}));
}

#[tokio::test]
async fn coupons_stack_in_one_order_and_the_lines_add_up() {
    let app = App::start().await;
    for (sku, price) in [("a", 333), ("b", 333), ("c", 334)] {
        app.item(sku, price, None).await;
    }
    app.coupon("TEN", percent(1000), json!({"stackable": true, "min_total": 1000})).await;
    app.coupon("HALF", percent(5000), json!({"stackable": true, "items": ["a", "b"]})).await;
    app.coupon("OFF", fixed(100), json!({"stackable": true, "min_total": 1000})).await;

    // HALF takes 167 and 166, TEN 67 of the 667 left, and OFF 100 of 600.
    let orders =
        [(["OFF", "TEN", "HALF"], [100, 67, 333]), (["TEN", "HALF", "OFF"], [67, 333, 100])];
    for (n, (codes, discounts)) in orders.into_iter().enumerate() {
        let (buyer, terms) =
            (app.customer(&n.to_string()), json!({"coupons": codes, "external": true}));
        let bought = buyer.buy(&[("a", 1), ("b", 1), ("c", 1)], terms).await.ok();
        let coupons = discounts.map(|discount| json!({"discount": discount}));
        bought.assert_contains(json!({"discount": 500, "due": 500, "coupons": coupons}));
        let shares: Vec<_> =
            bought["items"].items().iter().map(|it| it["discount"].int()).collect();
        assert_eq!(shares, [209, 208, 83]);
    }
}

#[tokio::test]
async fn a_refusal_names_its_part_and_takes_nothing() {
    let app = App::start().await;
    let buyer = app.customer("buyer-1");
    buyer.grant(5).await;
    app.put("assets/eur", json!({"scale": 2})).await.ok();
    app.item("mug", 100, Some(5)).await;
    app.item("cap", 100, Some(0)).await;
    app.put("items/hat", json!({"price": 1, "asset": "eur"})).await.ok();
    app.coupon("GOOD", fixed(10), json!({"stackable": true})).await;
    app.coupon("GONE", fixed(11), json!({"stackable": true, "max_uses": 1})).await;
    app.coupon("ALONE", fixed(10), json!({})).await;
    app.coupon("CAPS", fixed(10), json!({"stackable": true, "items": ["cap"]})).await;
    app.coupon("CREDIT", credit(10), json!({"stackable": true})).await;
    app.customer("buyer-2").redeem("GONE").await.ok();
    let (card, void) = (app.gift_card(20).await, app.gift_card(20).await);
    app.post(&format!("{}/void", void.path), json!({})).await.ok();
    let euros = app.issue_card(json!({"amount": 20, "asset": "eur"})).await;
    let before = read_state(&buyer).await;

    let cases = [
        ("items", "cap", "out_of_stock"),
        ("items", "bag", "unknown_item"),
        ("items", "hat", "asset_mismatch"),
        ("coupons", "GONE", "coupon_exhausted"),
        ("coupons", "ALONE", "coupon_not_applicable"),
        ("coupons", "good", "coupon_not_applicable"),
        ("coupons", "CAPS", "coupon_not_applicable"),
        ("coupons", "CREDIT", "coupon_not_applicable"),
        ("coupons", "NONE", "unknown_code"),
        ("gift_cards", &void.code, "gift_card_closed"),
        ("gift_cards", &euros.code, "asset_mismatch"),
    ];
    for reserve_for in [0, 60] {
        let order = json!({
            "items": [{"sku": "mug", "quantity": 1}], "coupons": ["GOOD"], "gift_cards": [card.code],
            "reserve_for": reserve_for,
        });
        for (part, name, code) in cases {
            let mut order = order.clone();
            let added =
                if part == "items" { json!({"sku": name, "quantity": 1}) } else { json!(name) };
            order[part].as_array_mut().unwrap().push(added);
            let problem = buyer.post("purchases", order).await.body;
            problem.assert_contains(json!({"code": code, "part": part, "index": 1}));
        }
        let problem = buyer.post("purchases", order).await.assert_error(402, "insufficient_funds");
        problem.assert_contains(json!({"part": "wallet", "required": 70}));
    }
    let changed = buyer.buy(&[("mug", 1)], json!({"expected_total": 90, "external": true})).await;
    changed.assert_error(409, "price_changed").assert_contains(json!({"total": 100}));
    assert_eq!(read_state(&buyer).await, before);
    assert!(buyer.list("purchases").await.is_empty() && buyer.list("redemptions").await.is_empty());
}

#[tokio::test]
async fn a_first_purchase_is_one_that_no_other_stands_before() {
    let app = App::start().await;
    let buyer = app.customer("buyer-1");
    app.item("mug", 100, None).await;
    for code in ["NEW", "NEWER"] {
        app.coupon(code, fixed(10), json!({"first_purchase_only": true})).await;
    }
    let buy = |code: &str, reserve_for: i64| {
        buyer.buy(
            &[("mug", 1)],
            json!({"coupons": [code], "external": true, "reserve_for": reserve_for}),
        )
    };
    let not_first = json!({"code": "coupon_not_applicable", "condition": "first_purchase_only"});
    let lapsing = buy("NEW", 60).await.id();
    buy("NEWER", 0).await.body.assert_contains(not_first.clone());
    app.set_clock(crate::coupons::A_MINUTE_ON).await;
    let bought = buy("NEWER", 0).await.id();
    buyer.purchase(&lapsing, "confirm").await.body.assert_contains(not_first);
    buyer.purchase(&bought, "refunds").await.ok();
    buyer.purchase(&lapsing, "confirm").await.ok();
}

#[tokio::test]
async fn a_new_price_keeps_the_stock() {
    let app = App::start().await;
    let buyer = app.customer("buyer-1");
    app.item("mug", 100, Some(5)).await;
    let own_price = json!([{"sku": "mug", "quantity": 2, "unit_price": 7}]);
    let bought = buyer.post("purchases", json!({"items": own_price, "external": true})).await;
    bought.ok().assert_contains(json!({"total": 14}));
    buyer.buy(&[("mug", 2)], json!({"external": true, "reserve_for": 60})).await.ok();
    let put = |body: Value| app.put("items/mug", body);
    put(json!({"price": 90}))
        .await
        .ok()
        .assert_contains(json!({"stock": 3, "reserved": 2, "sold": 2}));
    put(json!({"price": 90, "stock": 1})).await.assert_error(409, "cap_below_use");

    let restock = || app.post("items/mug/restock", json!({"quantity": 4}));
    restock().await.ok().assert_contains(json!({"stock": 7}));
    app.delete("items/mug").await.ok();
    buyer.buy(&[("mug", 1)], json!({"external": true})).await.assert_error(404, "unknown_item");
    put(json!({"retired": false, "stock": null})).await.ok().assert_contains(json!({"price": 90}));
    restock().await.assert_error(409, "stock_unlimited");
    buyer
        .buy(&[("mug", 1000)], json!({"external": true}))
        .await
        .ok()
        .assert_contains(json!({"due": 90_000}));
}

#[tokio::test]
async fn bad_orders_are_refused_and_the_largest_good_one_is_not() {
    let app = App::start().await;
    let buyer = app.customer("buyer-1");
    let card = app.gift_card(5).await.code;
    let line = |n: usize, quantity: i64, price: i64| json!({"sku": format!("sku-{n}"), "quantity": quantity, "unit_price": price});
    let many = |count| (0..count).map(|n| line(n, 1, 1)).collect::<Value>();
    for order in [
        json!({"items": []}),
        json!({"items": many(251)}),
        json!({"items": [line(0, 0, 1)]}),
        json!({"items": [line(0, 1_000_000_000, (1 << 53) - 1)]}),
        json!({"items": [line(0, 1, 1 << 52), line(1, 1, 1 << 52)]}),
        json!({"items": [line(0, 1, 1), line(0, 1, 1)]}),
        json!({"items": many(1), "gift_cards": [card, card.to_lowercase()]}),
        json!({"items": many(1), "coupons": vec!["A"; 21]}),
        json!({"items": many(1), "reserve_for": 31 * 86_400}),
    ] {
        buyer.post("purchases", order).await.assert_error(422, "invalid_value");
    }
    assert_eq!(app.database.count("purchases").await, 0);
    let largest = json!({"items": many(250), "external": true});
    buyer.post("purchases", largest).await.ok().assert_contains(json!({"due": 250}));
}
