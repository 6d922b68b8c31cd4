//! The statement, in credit and in money.

use super::*;
use crate::payments::shop::{Shop, checkout, fulfil, refunded};

/// The rows that are in money, less the asset.
async fn list_money_rows(app: &App) -> Vec<String> {
    let statement = file(app, json!({"kind": "statement"})).await;
    let rows = statement.lines().skip(1).filter(|row| !row.contains(",credit,"));
    rows.map(|row| row.replace("credits,", "")).collect()
}

#[tokio::test]
async fn a_statement_reconciles_with_the_entries_and_the_balances() {
    let app = App::start().await;
    let (a, b) = (app.customer("a"), app.customer("b"));
    let price = json!({"amount": 1000, "currency": "usd"});
    a.post("grants", json!({"amount": 300, "category": "paid", "price": price})).await.ok();
    a.post("grants", json!({"amount": 50, "expires_at": "2030-02-15T00:00:00Z"})).await.ok();
    a.spend(10).await.ok();

    app.set_clock("2030-02-01T00:00:00Z").await;
    b.post("spends", json!({"amount": 30, "shortfall": "debt"})).await.ok();
    let mistake = app.customer("c").grant(7).await;
    app.customer("c").post(&format!("grants/{mistake}/void"), json!({})).await.ok();
    app.set_clock("2030-02-20T00:00:00Z").await;
    let spend = a.spend(100).await.id();
    a.post(&format!("spends/{spend}/refunds"), json!({"amount": 20})).await.ok();
    a.post("transfers", json!({"to": "b", "amount": 20})).await.ok();
    app.set_clock("2030-03-01T00:00:00Z").await;
    a.spend(1).await.ok();

    let (from, to) = ("2030-02-01T00:00:00Z", "2030-03-01T00:00:00Z");
    let expected = "asset,category,unit,opening,granted,spent,refunded,expired,voided,transferred,closing\n\
        credits,debt,credit,0,0,-10,0,0,0,0,-10\n\
        credits,paid,credit,300,0,-120,20,0,0,0,200\n\
        credits,paid,USD,10.00,0.00,-4.00,0.67,0.00,0.00,0.00,6.67\n\
        credits,promotional,credit,40,7,0,0,-40,-7,0,0\n";
    assert_eq!(file(&app, json!({"kind": "statement", "from": from, "to": to})).await, expected);

    let entries = export(&app, json!({"kind": "entries", "from": from, "to": to})).await;
    entries.wait_for_status("completed").await;
    let mut sums = BTreeMap::<_, i64>::new();
    for row in entries.rows().await {
        *sums.entry(row["kind"].clone()).or_default() += row["amount"].parse::<i64>().unwrap();
    }
    json!(sums).assert_contains(
        json!({"grant": 7, "spend": -130, "refund": 20, "expiry": -40, "void": -7}),
    );
    let balances = file(&app, json!({"kind": "balances", "to": to})).await;
    let mut balances: Vec<_> = balances.lines().skip(1).collect();
    balances.sort_unstable();
    assert_eq!(balances, ["a,credits,200,,,", "b,credits,-10,0,0,10", "c,credits,0,0,0,0"]);
}

#[tokio::test]
async fn a_statement_counts_gift_cards_that_are_not_claimed() {
    let app = App::start().await;
    let priced = |amount: i64, cents: i64| json!({"amount": amount, "price": {"amount": cents, "currency": "EUR"}});
    let card = app.post("gift-cards", priced(100, 1000)).await.ok();
    app.post("gift-cards", json!({"amount": 7, "expires_at": "2030-02-10T00:00:00Z"})).await.ok();
    let claim = async |amount: i64| {
        let body = json!({"code": card["code"], "amount": amount});
        app.customer("a").post("gift-card-claims", body).await.ok()
    };
    claim(40).await;
    app.set_clock("2030-02-20T00:00:00Z").await;
    app.post(&format!("gift-cards/{}/top-ups", card["id"].text()), priced(40, 200)).await.ok();
    claim(50).await;

    let statement = file(&app, json!({"kind": "statement", "from": "2030-02-01T00:00:00Z"})).await;
    let expected = [
        "credits,gift_cards,credit,67,40,0,0,-7,0,-50,50",
        "credits,gift_cards,EUR,6.00,2.00,0.00,0.00,0.00,0.00,-4.00,4.00",
        "credits,paid,credit,40,50,0,0,0,0,0,90",
        "credits,paid,EUR,4.00,4.00,0.00,0.00,0.00,0.00,0.00,8.00",
    ];
    assert_eq!(statement.lines().skip(1).collect::<Vec<_>>(), expected);
}

#[tokio::test]
async fn a_refund_to_a_gift_card_is_worth_what_the_spend_was_whatever_came_between() {
    let app = App::start().await;
    let buyer = app.customer("buyer-1");
    let price = |amount: i64| json!({"amount": amount, "currency": "USD"});
    let card = app.issue_card(json!({"amount": 100, "price": price(1003)})).await;
    app.item("mug", 30, None).await;
    let top_up =
        |amount: i64| app.post(&format!("{}/top-ups", card.path), json!({"amount": amount}));
    let terms = json!({"gift_cards": [card.code], "reserve_for": 60});
    let purchase = buyer.buy(&[("mug", 2)], terms).await.id();
    top_up(50).await.ok();
    buyer.purchase(&purchase, "confirm").await.ok();
    top_up(60).await.ok();

    let one_mug = json!({"items": [{"sku": "mug", "quantity": 1}]});
    buyer.post(&format!("purchases/{purchase}/refunds"), one_mug).await.ok();
    app.get(&card.path).await.ok().assert_contains(json!({"balance": 180, "price": price(801)}));
    buyer.purchase(&purchase, "refunds").await.ok();
    buyer.claim(&card, Some(70)).await.ok();
    let expected = [
        "gift_cards,USD,0.00,10.03,-4.01,4.01,0.00,0.00,-3.34,6.69",
        "paid,USD,0.00,3.34,0.00,0.00,0.00,0.00,0.00,3.34",
    ];
    assert_eq!(list_money_rows(&app).await, expected);
}

#[tokio::test]
async fn stripe_s_own_minor_units_are_valued_rightly_and_a_clawback_is_voided() {
    let app = App::start().await;
    let shop = Shop::stripe(&app).await;
    for currency in ["huf", "isk", "jpy", "kwd", "mga", "ugx", "usd"] {
        let (buyer, price) = (app.customer(currency), json!({"amount": 500, "currency": currency}));
        let order = shop.order_with(&buyer, json!({"price": price})).await;
        shop.send(&checkout(currency, &order, json!({"currency": currency}))).await.ok();
        buyer.list("grants").await[0].assert_contains(json!({"price": price}));
    }
    app.customer("isk").post("transfers", json!({"to": "friend", "amount": 40})).await.ok();
    shop.send(&refunded("usd", 100, 1)).await.ok();
    let expected = [
        "paid,HUF,0.00,5.00,0.00,0.00,0.00,0.00,0.00,5.00",
        "paid,ISK,0,5,0,0,0,0,0,5",
        "paid,JPY,0,500,0,0,0,0,0,500",
        "paid,KWD,0.000,0.500,0.000,0.000,0.000,0.000,0.000,0.500",
        "paid,MGA,0.00,500.00,0.00,0.00,0.00,0.00,0.00,500.00",
        "paid,UGX,0,5,0,0,0,0,0,5",
        "paid,USD,0.00,5.00,0.00,0.00,0.00,-1.00,0.00,4.00",
    ];
    assert_eq!(list_money_rows(&app).await, expected);
}

#[tokio::test]
async fn a_discounted_order_counts_the_money_received_whenever_that_is_reported() {
    let app = App::start().await;
    let (shop, buyer) = (Shop::stripe(&app).await, app.customer("buyer"));
    let terms =
        json!({"price": {"amount": 10_000, "currency": "usd"}, "credit_expires_in": 86_400});
    let half_price = json!({"amount_subtotal": 10_000, "amount_total": 5000});
    let order = shop.order_with(&buyer, terms.clone()).await;
    shop.send(&checkout("1", &order, half_price.clone())).await.ok();
    assert_eq!(list_money_rows(&app).await, ["paid,USD,0.00,50.00,0.00,0.00,0.00,0.00,0.00,50.00"]);

    // This order's credit is transferred twice, spent and expired before its discount is reported.
    let late_buyer = app.customer("late-buyer");
    let order = shop.order_with(&late_buyer, terms).await;
    fulfil(&late_buyer, &order, "cs_2").await.ok();
    late_buyer.post("transfers", json!({"to": "a", "amount": 40})).await.ok();
    app.customer("a").post("transfers", json!({"to": "b", "amount": 20})).await.ok();
    app.customer("b").spend(10).await.ok();
    app.set_clock("2030-01-03T00:00:00Z").await;
    assert_eq!(late_buyer.balance().await, 0);
    shop.send(&checkout("2", &order, half_price)).await.ok();
    assert_eq!(
        list_money_rows(&app).await,
        ["paid,USD,0.00,100.00,-5.00,0.00,-95.00,0.00,0.00,0.00"]
    );
}
