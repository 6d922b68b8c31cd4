//! Purchases under races between two instances.

use super::{lines, read_state};
use crate::coupons::fixed;
use crate::harness::*;

#[tokio::test]
async fn ten_in_stock_are_sold_or_reserved_ten_times() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let sku = format!("mug-{round}");
        app.item(&sku, 5, Some(10)).await;
        let buy = |n: usize| {
            let terms = json!({"external": true, "reserve_for": n / 2 % 2 * 60});
            app.customer(&n.to_string()).buy(&[(&sku, 1)], terms)
        };
        assert_outcomes(&race(50, buy).await, &[("ok", 10), ("out_of_stock", 40)]);
        let item = app.get(&format!("items/{sku}")).await.ok();
        assert_eq!(item["stock"], item["reserved"]);
    }
}

#[tokio::test]
async fn the_same_parts_in_opposite_orders_never_deadlock() {
    let app = App::pair().await;
    let terms = json!({"stackable": true, "max_uses_per_customer": null});
    app.coupon("ONE", fixed(1), terms.clone()).await;
    // A generated code's lock is learnt only after the others are held.
    let two = app.coupon("TWO", fixed(2), terms).await;
    let made = app.post(&format!("{two}/codes"), json!({"count": 1, "max_uses": 1000})).await.ok();
    for round in 1..=ROUNDS {
        join_all(["a", "b"].map(|sku| app.item(sku, 5, Some(60)))).await;
        let cards = [app.gift_card(210).await.code, app.gift_card(210).await.code];
        let buy = |n: usize| {
            let (mut items, mut cards) = ([("a", 1), ("b", 1)], cards.clone());
            let mut codes = ["ONE", ["TWO", made["codes"][0].text()][n / 4 % 2]];
            if n / 2 % 2 == 1 {
                items.reverse();
                codes.reverse();
                cards.reverse();
            }
            let terms = json!({"coupons": codes, "gift_cards": cards});
            app.customer(&(n % 15).to_string()).buy(&items, terms)
        };
        assert_outcomes(&race(60, buy).await, &[("ok", 60)]);
        let (sold, used) = (json!({"stock": 0, "sold": 60 * round}), json!({"uses": 60 * round}));
        Value::from(app.list("items").await).assert_contains(json!([sold, sold]));
        Value::from(app.list("coupons").await).assert_contains(json!([used, used]));
        assert!(app.list("gift-cards").await.iter().all(|card| card["balance"] == 0));
    }
    let deadlocks = "SELECT deadlocks FROM pg_stat_database WHERE datname = current_database()";
    assert_eq!(app.database.value::<i64>(deadlocks).await, 0);
}

#[tokio::test]
async fn a_purchase_ends_once_and_each_unit_comes_back_once() {
    let app = App::pair().await;
    app.item("mug", 10, Some(5)).await;
    for round in 0..ROUNDS {
        let (buyer, code) = (app.customer(&format!("buyer-{round}")), format!("OFF{round}"));
        buyer.grant(30).await;
        app.coupon(&code, fixed(3), json!({})).await;
        let card = app.gift_card(17).await.code;
        let terms = json!({"coupons": [code], "gift_cards": [card], "reserve_for": 60});
        let before = read_state(&buyer).await;
        for step in ["release", "confirm"] {
            let id = buyer.buy(&[("mug", 5)], terms.clone()).await.id();
            let endings = race(20, |_| buyer.purchase(&id, step)).await;
            assert_outcomes(&endings, &[("ok", 1), ("reservation_closed", 19)]);
            let one = json!({"items": lines(&[("mug", 1)]), "restock": true});
            let returns = race(20, |_| buyer.post(&format!("purchases/{id}/refunds"), one.clone()));
            let expected: &[_] = match step {
                "release" => &[("not_confirmed", 20)],
                _ => &[("ok", 5), ("refund_exceeds_purchase", 15)],
            };
            assert_outcomes(&returns.await, expected);
            assert_eq!(read_state(&buyer).await, before);
        }
    }
}

#[tokio::test]
async fn only_one_purchase_is_a_customers_first() {
    let app = App::pair().await;
    let codes: Vec<_> = (0..10).map(|n| format!("NEW{n}")).collect();
    for code in &codes {
        app.coupon(code, fixed(1), json!({"first_purchase_only": true})).await;
    }
    for round in 0..2 * ROUNDS {
        let buyer = app.customer(&format!("buyer-{round}"));
        let buy = |n: usize| {
            let items = json!([{"sku": codes[n], "quantity": 1, "unit_price": 5}]);
            buyer
                .post("purchases", json!({"items": items, "coupons": [codes[n]], "external": true}))
        };
        assert_outcomes(&race(10, buy).await, &[("ok", 1), ("coupon_not_applicable", 9)]);
    }
}
