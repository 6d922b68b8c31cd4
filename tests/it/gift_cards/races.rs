//! Gift cards under races between two instances.

use crate::harness::*;

#[tokio::test]
async fn claims_and_purchases_take_a_cards_value_once() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let card = app.gift_card(100).await;
        let items = json!([{"sku": "mug", "quantity": 1, "unit_price": 10}]);
        let order = json!({"items": items, "gift_cards": [card.code], "external": true});
        let request = |n: usize| match app.customer(&format!("{round}-{n}")) {
            buyer if n % 4 < 2 => buyer.claim(&card, Some(10)),
            buyer => buyer.post("purchases", order.clone()),
        };
        let replies = race(40, request).await;
        assert!(replies.iter().all(|it| ["ok", "gift_card_exhausted"].contains(&it.outcome())));
        let taken = replies.iter().flat_map(|it| [&it.body["amount"], &it.body["paid"]]);
        assert_eq!(taken.filter_map(Value::as_i64).sum::<i64>(), 100);
        app.get(&card.path).await.ok().assert_contains(json!({"balance": 0}));
    }
}

#[tokio::test]
async fn what_is_claimed_and_voided_is_what_was_issued_and_topped_up() {
    let app = App::pair().await;
    for _ in 0..ROUNDS {
        let card = app.gift_card(100).await;
        let request = |n: usize| match n {
            30 | 31 => app.post(&format!("{}/void", card.path), json!({})),
            _ if n.is_multiple_of(3) => {
                app.post(&format!("{}/top-ups", card.path), json!({"amount": 1}))
            }
            _ => app.customer(&n.to_string()).claim(&card, Some(1)),
        };
        let (mut left, mut voids) = (100, 0);
        for (n, reply) in race(40, request).await.into_iter().enumerate() {
            match reply.outcome() {
                "ok" if n == 30 || n == 31 => {
                    (left, voids) = (left - reply.body["voided"].int(), voids + 1);
                }
                "ok" => left += if n.is_multiple_of(3) { 1 } else { -1 },
                refusal => assert_eq!(refusal, "gift_card_closed"),
            }
        }
        assert_eq!((left, voids), (0, 1));
    }
}
