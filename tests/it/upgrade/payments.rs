use super::Fixture;
use crate::harness::*;
use crate::payments::shop::{STRIPE_SECRET, Shop, intent, paid, refunded};

#[tokio::test]
async fn stored_orders_and_payments_accept_further_events() {
    let (fixture, app) = Fixture::start().await;
    let shop = Shop { admin: app.clone(), source: fixture.get_value("stripe_source").into() };
    let payer = app.customer("payer");
    let balance = payer.balance().await;

    shop.send(&paid("credited", fixture.get_value("order_credited"))).await.ok();
    assert_eq!(payer.balance().await, balance);
    shop.send(&paid("pending", fixture.get_value("order_pending"))).await.ok();
    assert_eq!(payer.balance().await, balance + 100);
    // 200 of this payment's 500 were refunded before the upgrade.
    shop.send(&refunded("refunded", 500, i64::from(u32::MAX))).await.ok();
    assert_eq!(payer.balance().await, balance + 40);
    let path = format!("orders/{}/resolve", fixture.get_value("order_underpaid"));
    payer.post(&path, json!({"action": "credit", "reason": "agreed"})).await.ok();
    assert_eq!(payer.balance().await, balance + 140);
}

#[tokio::test]
async fn credited_payments_keep_their_status_and_price_under_the_stricter_rules() {
    let (fixture, app) = Fixture::start().await;
    let shop = Shop { admin: app.clone(), source: fixture.get_value("stripe_source").into() };
    let payer = app.customer("payer");
    let (balance, grants) = (payer.balance().await, payer.list("grants").await);

    for (name, received) in [("discounted", 250), ("overpaid", 1500), ("linked", 500)] {
        shop.send(&intent(name, None, received))
            .await
            .ok()
            .assert_contains(json!({"outcome": "credited"}));
    }
    shop.send(&refunded("overpaid", 1000, 1)).await.ok();
    shop.send(&refunded("reinstated", 0, 1)).await.ok();
    assert_eq!((payer.balance().await, payer.list("grants").await), (balance, grants));
    shop.send(&refunded("disputed", 0, 1)).await.ok();
    assert_eq!(payer.balance().await, balance);
}

#[tokio::test]
async fn a_retired_source_accepts_refunds_once_it_has_its_secret_again() {
    let (fixture, app) = Fixture::start().await;
    let shop = Shop { admin: app.clone(), source: fixture.get_value("retired_source").into() };
    let (payer, refund) = (app.customer("payer"), refunded("retired", 500, 1));
    let balance = payer.balance().await;

    shop.send(&refund).await.assert_error(400, "invalid_signature");
    let path = format!("webhook-sources/{}", shop.source);
    app.put(&path, json!({"secrets": [STRIPE_SECRET]})).await.ok();
    shop.send(&refund).await.ok();
    assert_eq!(payer.balance().await, balance - 100);
}
