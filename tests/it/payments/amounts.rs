//! Which part of a payment bought credit: discounts, tax, shipping, captures and currencies.

use super::shop::*;
use crate::harness::*;

/// Delivers the events in every rotation, forwards and backwards, each time for a new order of
/// 100 credits for 500 US cents. Compares the payment and the balance with `expected`, and the
/// grant's price if it has one.
async fn assert_outcome(build_events: impl Fn(&str, &str) -> Vec<Value>, expected: Value) {
    let app = App::start().await;
    let shop = Shop::stripe(&app).await;
    let event_count = build_events("", "").len();
    for variant in 0..2 * event_count {
        let name = format!("variant-{variant}");
        let customer = app.customer(&name);
        let order = shop.order(&customer).await;
        let mut events = build_events(&name, &order);
        events.rotate_left(variant / 2);
        if variant % 2 == 1 {
            events.reverse();
            fulfil(&customer, &order, &format!("pi_{name}")).await.ok();
        }
        for event in events.iter().chain(&events) {
            shop.send(event).await.ok();
        }
        let grant = customer.list("grants").await.pop().unwrap_or_default();
        let payment = &read_order(&customer, &order).await["payments"][0];
        let balance = customer.balance().await;
        json!({"payment": payment, "balance": balance, "price": grant["price"]})
            .assert_contains(expected.clone());
    }
}

fn build_charge_refund(name: &str, api_version: &str, at: i64, amounts: [i64; 3]) -> Value {
    let [authorized, captured, refunded] = amounts;
    let charge = json!({
        "payment_intent": format!("pi_{name}"), "amount": authorized, "amount_captured": captured,
        "amount_refunded": refunded,
    });
    with(event("charge.refunded", at, charge), json!({"api_version": api_version}))
}

fn build_dispute(name: &str, funds: &str, at: i64, changes: Value) -> Value {
    let dispute = with(dispute(name, 500, funds)["data"]["object"].clone(), changes);
    event(&format!("charge.dispute.funds_{funds}"), at, dispute)
}

#[tokio::test]
async fn the_price_excludes_discount_tax_and_shipping() {
    // 500, less 100, plus 40 of tax, plus shipping of 200 with 20 of tax.
    let session = json!({
        "amount_total": 660, "shipping_cost": {"amount_tax": 20, "amount_total": 220},
        "total_details": {"amount_discount": 100, "amount_shipping": 200, "amount_tax": 60},
    });
    let events = |name: &str, order: &str| {
        vec![
            checkout(name, order, session.clone()),
            intent(name, None, 660),
            refunded(name, 330, 1),
        ]
    };
    let payment = json!({"paid": 660, "surplus": 220, "taken_back": 25});
    assert_outcome(events, json!({"payment": payment, "balance": 75, "price": {"amount": 400}}))
        .await;
}

#[tokio::test]
async fn the_price_excludes_inclusive_tax() {
    let session = json!({"total_details": {"amount_tax": 83, "amount_shipping": null}});
    let events = |name: &str, order: &str| vec![checkout(name, order, session.clone())];
    assert_outcome(events, json!({"balance": 100, "price": {"amount": 417}})).await;
}

#[tokio::test]
async fn an_overpayment_needs_review_and_its_surplus_is_refunded_first() {
    let app = App::start().await;
    let (shop, customer) = (Shop::stripe(&app).await, app.customer("team-1"));
    let order = shop.order_with(&customer, json!({"amount": 1000})).await;
    let session = checkout("1", &order, json!({"amount_subtotal": 1500, "amount_total": 1500}));
    shop.send(&session)
        .await
        .ok()
        .assert_contains(json!({"outcome": "needs_review", "detail": "overpaid"}));
    assert_eq!(customer.balance().await, 0);

    let verdict = json!({"action": "credit", "reason": "three packs by mistake"});
    customer.post(&format!("orders/{order}/resolve"), verdict).await.ok();
    customer.list("grants").await[0].assert_contains(json!({"price": {"amount": 500}}));
    for (total, balance) in [(1000, 1000), (1250, 500), (1500, 0)] {
        shop.send(&refunded("1", total, total)).await.ok();
        assert_eq!(customer.balance().await, balance);
    }
}

#[tokio::test]
async fn the_excess_of_a_payment_intent_is_surplus() {
    let events =
        |name: &str, order: &str| vec![intent(name, Some(order), 600), refunded(name, 100, 1)];
    let payment = json!({"status": "credited", "surplus": 100});
    assert_outcome(events, json!({"payment": payment, "balance": 100, "price": {"amount": 500}}))
        .await;
}

#[tokio::test]
async fn a_partly_captured_checkout_is_underpaid() {
    let events = |name: &str, order: &str| vec![paid(name, order), intent(name, None, 300)];
    assert_outcome(events, json!({"payment": {"doubt": "underpaid", "paid": 300}, "balance": 0}))
        .await;
}

#[tokio::test]
async fn a_canceled_authorization_pays_for_nothing() {
    let events = |name: &str, order: &str| {
        vec![paid(name, order), build_charge_refund(name, "2024-06-20", 1, [500, 0, 500])]
    };
    assert_outcome(events, json!({"payment": {"doubt": "underpaid", "paid": 0}, "balance": 0}))
        .await;
}

#[tokio::test]
async fn the_uncaptured_amount_is_no_refund_in_any_api_version() {
    let expected = json!({"payment": {"paid": 500, "refunded": 300}, "balance": 40});
    let before_basil = |name: &str, order: &str| {
        vec![
            intent(name, Some(order), 500),
            refund(name, 200, 1, None),
            build_charge_refund(name, "2025-02-24.acacia", 1, [700, 500, 200]),
            refund(name, 300, 2, None),
            build_charge_refund(name, "2025-02-24.acacia", 2, [700, 500, 500]),
        ]
    };
    assert_outcome(before_basil, expected.clone()).await;
    let from_basil = |name: &str, order: &str| {
        let charge = build_charge_refund(name, "2025-03-31.basil", 2, [700, 500, 300]);
        vec![intent(name, Some(order), 500), charge]
    };
    assert_outcome(from_basil, expected).await;
}

#[tokio::test]
async fn a_converted_checkout_is_priced_in_the_source_currency() {
    let session = json!({
        "currency": "jpy", "amount_subtotal": 800, "amount_total": 400,
        "currency_conversion": {"source_currency": "usd", "amount_subtotal": 500, "amount_total": 250},
    });
    let events = |name: &str, order: &str| {
        let intent = json!({"id": format!("pi_{name}"), "amount_received": 400, "currency": "jpy"});
        let intent = event("payment_intent.succeeded", 0, intent);
        vec![checkout(name, order, session.clone()), intent, refunded(name, 100, 1)]
    };
    let payment =
        json!({"offered": 500, "offered_currency": "usd", "paid": 400, "currency": "jpy"});
    let price = json!({"amount": 250, "currency": "USD"});
    assert_outcome(events, json!({"payment": payment, "balance": 75, "price": price})).await;
}

#[tokio::test]
async fn a_dispute_in_another_currency_covers_the_whole_payment() {
    for (currency, balance) in [("gbp", 0), ("usd", 22)] {
        let events = |name: &str, order: &str| {
            let changes = json!({"amount": 390, "currency": currency});
            vec![paid(name, order), build_dispute(name, "withdrawn", 1, changes)]
        };
        assert_outcome(events, json!({"balance": balance})).await;
    }
}

#[tokio::test]
async fn the_latest_move_of_disputed_funds_counts() {
    // The events are a second apart, or differ only in their balance transactions.
    for (move_count, interval, balance) in [(3, 1, 0), (4, 1, 100), (3, 0, 0)] {
        let events = |name: &str, order: &str| {
            let moves = ["withdrawn", "reinstated"].into_iter().cycle().take(move_count);
            let moves = moves.zip(1..).map(|(funds, number): (_, usize)| {
                let transactions = (interval == 0).then(|| vec![json!({}); number]);
                let changes = json!({"balance_transactions": transactions});
                build_dispute(name, funds, number as i64 * interval, changes)
            });
            moves.chain([paid(name, order)]).collect()
        };
        assert_outcome(events, json!({"balance": balance})).await;
    }
}

#[tokio::test]
async fn a_standard_source_reports_tax_shipping_discounts_and_failed_refunds() {
    let app = App::start().await;
    let (shop, customer) = (Shop::standard(&app).await, app.customer("team-1"));
    let send_payment = async |id: &str, amounts: Value| {
        let data = json!({"payment": id, "order": shop.order(&customer).await, "currency": "usd"});
        shop.send_standard(id, "payment.succeeded", with(data, amounts)).await
    };
    send_payment("p-1", json!({"amount": 600}))
        .await
        .ok()
        .assert_contains(json!({"detail": "overpaid"}));
    send_payment("p-2", json!({"amount": 500, "tax": 501}))
        .await
        .assert_error(422, "unreadable_event");
    let amounts = json!({"amount": 400, "subtotal": 500, "tax": 50, "shipping": 100});
    send_payment("p-3", amounts).await.ok().assert_contains(json!({"outcome": "credited"}));
    customer.list("grants").await[0].assert_contains(json!({"price": {"amount": 250}}));

    for (id, kind, data, balance) in [
        ("msg_1", "payment.refunded", json!({"total_refunded": 250}), 50),
        ("msg_2", "payment.refund_failed", json!({"refund": "r-1", "amount": 250}), 100),
        ("msg_3", "payment.refunded", json!({"total_refunded": 650}), 0),
    ] {
        shop.send_standard(id, kind, with(data, json!({"payment": "p-3"}))).await.ok();
        assert_eq!(customer.balance().await, balance);
    }
}
