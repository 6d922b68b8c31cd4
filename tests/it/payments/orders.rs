//! Orders: what credits them, and what sends them to review.

use super::shop::*;
use crate::harness::*;

fn resolve(customer: &Client, order: &str, action: &str) -> Request {
    customer.post(&format!("orders/{order}/resolve"), json!({"action": action, "reason": "seen"}))
}

#[tokio::test]
async fn a_payment_settles_its_customer_even_if_a_later_command_brought_the_lock() {
    let app = App::start().await;
    let (shop, team) = (Shop::stripe(&app).await, app.customer("team-1"));
    team.post("grants", json!({"amount": 7, "expires_at": "2030-01-02T00:00:00Z"})).await.ok();
    let underpaid = checkout("1", &shop.order(&team).await, json!({"amount_subtotal": 1}));
    let payment = shop.send(&underpaid).await.ok()["payment"].clone();

    app.set_clock("2030-01-03T00:00:00Z").await;
    let resolve = format!("/v1/payments/{}/resolve", payment.text());
    let requests = json!([
        {"path": resolve, "idempotency_key": "1", "body": {"action": "credit", "reason": "seen"}},
        {"path": "/v1/customers/team-1/spends", "idempotency_key": "2", "body": {"amount": 9}},
    ]);
    app.post("batch", json!({"requests": requests})).await.ok();
    let amounts: Vec<_> = team.entries().await.iter().map(|entry| entry["amount"].int()).collect();
    assert_eq!(amounts, [7, -7, 100, -9]);
}

#[tokio::test]
async fn a_paid_checkout_makes_a_paid_grant() {
    let app = App::start().await;
    let (shop, team) = (Shop::stripe(&app).await, app.customer("team-1"));
    let terms = json!({"credit_expires_in": 86_400, "reference": "cart-1"});
    let order = shop.order_with(&team, terms).await;
    read_order(&team, &order).await.assert_contains(json!({"status": "pending", "payments": []}));
    shop.send(&paid("1", &order)).await.ok();

    let price = json!({"amount": 500, "currency": "USD"});
    let grant = json!({"category": "paid", "price": price, "expires_at": "2030-01-02T00:00:00Z"});
    json!(team.list("grants").await).assert_contains(json!([grant]));
    team.entries().await[0]["actor"].assert_contains(json!({"type": "source", "id": shop.source}));
    json!(team.list("orders?reference=cart-1").await)
        .assert_contains(json!([{"status": "credited"}]));
    json!(app.list("payments").await)
        .assert_contains(json!([{"customer": "team-1", "provider_id": "pi_1"}]));
    app.customer("team-2").get(&format!("orders/{order}")).await.assert_error(404, "not_found");
}

#[tokio::test]
async fn an_unpaid_checkout_credits_only_once_it_is_paid() {
    let app = App::start().await;
    let (shop, team) = (Shop::stripe(&app).await, app.customer("team-1"));
    for (name, ending, status, balance) in
        [("1", "failed", "unpaid", 0), ("2", "succeeded", "paid", 100)]
    {
        let order = shop.order(&team).await;
        shop.send(&checkout(name, &order, json!({"payment_status": "unpaid"}))).await.ok();
        assert_eq!(team.balance().await, 0);
        let later = with(session(name, &order), json!({"payment_status": status}));
        shop.send(&event(&format!("checkout.session.async_payment_{ending}"), 0, later)).await.ok();
        assert_eq!(team.balance().await, balance);
    }
}

#[tokio::test]
async fn a_fully_discounted_checkout_credits_once() {
    let app = App::start().await;
    let (shop, team) = (Shop::stripe(&app).await, app.customer("team-1"));
    let order = shop.order(&team).await;
    let free =
        json!({"payment_intent": null, "amount_total": 0, "payment_status": "no_payment_required"});
    shop.send(&checkout("1", &order, free.clone())).await.ok();
    shop.send(&checkout("1", &order, free)).await.ok();
    fulfil(&team, &order, "cs_1").await.ok().assert_contains(json!({"status": "credited"}));
    assert_eq!(team.balance().await, 100);
}

#[tokio::test]
async fn a_price_is_in_minor_units_of_its_own_currency_alone() {
    let app = App::start().await;
    let shop = Shop::stripe(&app).await;
    for asked in ["JPY", "USD", "UGX"] {
        for given in ["jpy", "usd", "ugx"] {
            let name = format!("{asked}-{given}");
            let (team, price) = (app.customer(&name), json!({"amount": 500, "currency": asked}));
            let order = shop.order_with(&team, json!({"price": price})).await;
            shop.send(&checkout(&name, &order, json!({"currency": given}))).await.ok();
            let (doubt, balance) = if asked.to_lowercase() == given {
                (None, 100)
            } else {
                (Some("another_currency"), 0)
            };
            read_order(&team, &order)
                .await
                .assert_contains(json!({"payments": [{"doubt": doubt}]}));
            assert_eq!(team.balance().await, balance);
        }
    }
}

#[tokio::test]
async fn an_underpayment_waits_for_a_review() {
    let app = App::start().await;
    let shop = Shop::stripe(&app).await;
    for (action, status, balance) in [("credit", "credited", 100), ("dismiss", "dismissed", 0)] {
        let team = app.customer(action);
        let order = shop.order(&team).await;
        resolve(&team, &order, action).await.assert_error(409, "nothing_to_review");
        let short = json!({"amount_subtotal": 499, "amount_total": 600});
        let delivery = shop.send(&checkout(action, &order, short.clone())).await.ok();
        delivery.assert_contains(json!({"outcome": "needs_review", "detail": "underpaid"}));
        let word = fulfil(&team, &order, &format!("pi_{action}"));
        word.await.ok().assert_contains(json!({"status": "needs_review"}));

        let silent = team.post(&format!("orders/{order}/resolve"), json!({"action": action}));
        silent.await.assert_error(422, "invalid_value");
        let resolved = resolve(&team, &order, action).await.ok();
        resolved.assert_contains(json!({"status": status, "payments": [{"reason": "seen"}]}));
        shop.send(&checkout(action, &order, short)).await.ok();
        read_order(&team, &order).await.assert_contains(json!({"status": status}));
        assert_eq!(team.balance().await, balance);
    }
}

#[tokio::test]
async fn a_second_payment_and_another_source_wait_for_a_review() {
    let app = App::start().await;
    let (shop, other) = (Shop::stripe(&app).await, Shop::stripe(&app).await);
    let team = app.customer("team-1");
    let order = shop.order(&team).await;
    other.send(&paid("1", &order)).await.ok().assert_contains(json!({"detail": "another_source"}));
    resolve(&team, &order, "dismiss").await.ok();
    shop.send(&paid("1", &order)).await.ok();
    shop.send(&paid("2", &order)).await.ok().assert_contains(json!({"detail": "second_payment"}));
    shop.send(&refunded("2", 500, 0)).await.ok();
    assert_eq!(app.list("payments?status=needs_review").await.len(), 1);
    resolve(&team, &order, "dismiss").await.ok().assert_contains(json!({"status": "credited"}));
    assert_eq!(team.balance().await, 100);
}

#[tokio::test]
async fn one_payment_never_pays_for_two_orders() {
    let app = App::start().await;
    let (shop, team) = (Shop::stripe(&app).await, app.customer("team-1"));
    let dear = json!({"amount": 9000, "price": {"amount": 40_000, "currency": "usd"}});
    let (cheap, dear) = (shop.order(&team).await, shop.order_with(&team, dear).await);
    fulfil(&team, &dear, "cs_1").await.ok();
    fulfil(&team, &cheap, "cs_1").await.assert_error(409, "payment_already_used");

    // The provider is believed over the backend.
    shop.send(&paid("1", &cheap)).await.ok();
    read_order(&team, &dear).await.assert_contains(json!({"status": "pending"}));
    for name in ["cs_1", "pi_1"] {
        fulfil(&team, &dear, name).await.assert_error(409, "payment_already_used");
    }
    assert_eq!(team.balance().await, 100);
}

#[tokio::test]
async fn an_unmatched_payment_can_be_given_its_order() {
    let app = App::start().await;
    let (shop, team) = (Shop::stripe(&app).await, app.customer("team-1"));
    let (order, stranger) = (shop.order(&team).await, app.tenant("other"));
    let theirs = Shop::stripe(&stranger).await;
    theirs.send(&paid("1", &order)).await.ok().assert_contains(json!({"outcome": "unmatched"}));
    shop.send(&paid("1", "cart-17")).await.ok();
    shop.send(&refunded("1", 100, 0)).await.ok();

    let unmatched = app.list("payments?status=unmatched").await;
    let path = format!("payments/{}/resolve", unmatched[0]["id"].text());
    let resolve = |changes| app.post(&path, with(json!({"reason": "found it"}), changes));
    resolve(json!({"action": "credit"})).await.assert_error(422, "invalid_value");
    resolve(json!({"action": "dismiss"})).await.ok();
    json!(app.list("payments").await)
        .assert_contains(json!([{"status": "dismissed", "reason": "found it"}]));
    let credit = json!({"action": "credit", "order": order});
    stranger.post(&path, credit.clone()).await.assert_error(404, "not_found");
    resolve(credit.clone())
        .await
        .ok()
        .assert_contains(json!({"customer": "team-1", "taken_back": 20}));
    resolve(credit).await.assert_error(409, "nothing_to_review");
    assert_eq!(team.balance().await, 80);
}

#[tokio::test]
async fn what_stripe_says_after_a_redirect_leaves_one_rightful_credit() {
    let app = App::start().await;
    let shop = Shop::stripe(&app).await;
    let fulfilled = async |customer: &str, payment: &str| {
        let team = app.customer(customer);
        let order = shop.order(&team).await;
        team.post(&format!("orders/{order}/fulfil"), json!({"payment": payment})).await.ok();
        (team, order)
    };

    let (team, order) = fulfilled("first-falls", "pi_1").await;
    shop.send(&paid("2", &order)).await.ok();
    let underpaid = json!({"amount_subtotal": 1, "amount_total": 1});
    shop.send(&checkout("1", &order, underpaid)).await.ok();
    assert_eq!(team.balance().await, 100);

    let (team, order) = fulfilled("own-twin-dismissed", "cs_3").await;
    shop.send(&intent("3", Some(&order), 500)).await.ok();
    resolve(&team, &order, "dismiss").await.ok();
    shop.send(&paid("3", &order)).await.ok();
    assert_eq!(team.balance().await, 100);

    let yen = json!({"id": "pi_4", "amount_received": 500, "currency": "jpy"});
    shop.send(&event("payment_intent.succeeded", 0, yen)).await.ok();
    assert_eq!(fulfilled("another-currency", "pi_4").await.0.balance().await, 0);
}

#[tokio::test]
async fn a_checkout_whose_refunds_could_not_be_traced_waits_for_a_person() {
    let app = App::start().await;
    let (shop, team) = (Shop::stripe(&app).await, app.customer("team-1"));
    let order = shop.order(&team).await;
    shop.send(&checkout("1", &order, json!({"payment_intent": null}))).await.ok();
    assert_eq!(team.balance().await, 0);
    let payment = &app.list("payments?status=unmatched").await[0];
    let verdict = json!({"action": "credit", "order": order, "reason": "a subscription"});
    app.post(&format!("payments/{}/resolve", payment["id"].text()), verdict).await.ok();
    assert_eq!(team.balance().await, 100);
}

#[tokio::test]
async fn dismissing_an_early_intent_does_not_undo_its_checkout() {
    let app = App::start().await;
    let (shop, team) = (Shop::stripe(&app).await, app.customer("team-1"));
    let order = shop.order(&team).await;
    fulfil(&team, &order, "cs_1").await.ok();
    shop.send(&intent("1", None, 500)).await.ok();
    let payment = &app.list("payments?status=unmatched").await[0];
    let verdict = json!({"action": "dismiss", "reason": "a duplicate"});
    app.post(&format!("payments/{}/resolve", payment["id"].text()), verdict).await.ok();
    shop.send(&paid("1", &order)).await.ok();
    assert_eq!(team.balance().await, 100);
}
