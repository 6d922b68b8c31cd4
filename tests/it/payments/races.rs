//! Payments under races between two instances.

use super::shop::*;
use crate::harness::*;

#[tokio::test]
async fn every_announcement_of_one_payment_at_once_credits_once() {
    let app = App::pair().await;
    let shop = Shop::stripe(&app).await;
    for round in 0..ROUNDS {
        let name = format!("team-{round}");
        let team = app.customer(&name);
        let order = shop.order(&team).await;
        let events = [paid(&name, &order), intent(&name, Some(&order), 500)];
        let request = |n: usize| match n / 2 % 4 {
            2 => fulfil(&team, &order, &format!("pi_{name}")),
            3 => fulfil(&team, &order, &format!("cs_{name}")),
            kind => shop.send(&events[kind]),
        };
        assert_outcomes(&race(40, request).await, &[("ok", 40)]);
        assert_eq!(team.balance().await, 100);
        read_order(&team, &order)
            .await
            .assert_contains(json!({"status": "credited", "payments": [{}]}));
        json!(shop.deliveries().await[..2])
            .assert_contains(json!([{"repeats": 9}, {"repeats": 9}]));
    }
}

#[tokio::test]
async fn twenty_payments_for_one_order_credit_it_once() {
    let app = App::pair().await;
    let shop = Shop::stripe(&app).await;
    for round in 0..ROUNDS {
        let team = app.customer(&format!("team-{round}"));
        let order = shop.order(&team).await;
        let replies = race(20, |n| shop.send(&paid(&format!("{round}-{n}"), &order))).await;
        let credited = replies.iter().filter(|reply| reply.ok()["outcome"] == "credited");
        assert_eq!((credited.count(), team.balance().await), (1, 100));
    }
}

#[tokio::test]
async fn refunds_racing_their_payment_are_all_taken() {
    let app = App::pair().await;
    let shop = Shop::stripe(&app).await;
    for round in 0..ROUNDS {
        let name = format!("team-{round}");
        let team = app.customer(&name);
        let order = shop.order(&team).await;
        let event = |n| if n == 9 { paid(&name, &order) } else { refund(&name, 10, n, None) };
        assert_outcomes(&race(21, |n| shop.send(&event(n as i64))).await, &[("ok", 21)]);
        assert_eq!(team.balance().await, 60);
    }
}
