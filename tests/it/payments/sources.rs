//! Which payments a source accepts, and how its settings change.

use super::shop::*;
use crate::harness::*;

fn update_source(shop: &Shop, changes: Value) -> Request {
    shop.admin.put(&format!("webhook-sources/{}", shop.source), changes)
}

#[tokio::test]
async fn a_payment_link_pays_only_if_the_order_or_the_source_names_it() {
    let app = App::start().await;
    let shop = Shop::stripe(&app).await;
    update_source(&shop, json!({"payment_links": ["plink_source"]})).await.ok();
    for (link, doubt, balance) in [
        ("plink_mug", Some("another_payment_link"), 0),
        ("plink_order", None, 100),
        ("plink_source", None, 100),
    ] {
        let customer = app.customer(link);
        let order = shop.order_with(&customer, json!({"payment_link": "plink_order"})).await;
        fulfil(&customer, &order, &format!("cs_{link}")).await.ok();
        let session = checkout(link, &order, json!({"payment_link": link}));
        shop.send(&session).await.ok().assert_contains(json!({"detail": doubt}));
        assert_eq!(customer.balance().await, balance);
    }

    update_source(&shop, json!({"payment_links": null})).await.ok();
    shop.send(&refunded("plink_source", 50, 1)).await.ok();
    assert_eq!(app.customer("plink_source").balance().await, 90);
}

#[tokio::test]
async fn an_unnamed_payment_link_pays_only_for_the_order_in_its_metadata() {
    let app = App::start().await;
    let (shop, customer) = (Shop::stripe(&app).await, app.customer("team-1"));
    let order = shop.order(&customer).await;
    let free = json!({"payment_link": "plink_mug", "amount_total": 0, "payment_intent": null});
    shop.send(&checkout("1", &order, free)).await.ok();
    let payment = json!({"status": "needs_review", "unexpected_payment_link": "plink_mug"});
    read_order(&customer, &order).await.assert_contains(json!({"payments": [payment]}));
    assert_eq!(customer.balance().await, 0);

    let named = json!({"payment_link": "plink_once", "metadata": {"spendonce_order": order}});
    shop.send(&checkout("2", "", named)).await.ok().assert_contains(json!({"outcome": "credited"}));
}

#[tokio::test]
async fn a_connected_account_is_ignored_until_the_source_names_it() {
    let app = App::start().await;
    let (shop, customer) = (Shop::stripe(&app).await, app.customer("team-1"));
    let send = |event: &Value| shop.send(&with(event.clone(), json!({"account": "acct_1"})));
    let payment = paid("1", &shop.order(&customer).await);
    for account in [None, Some("acct_2")] {
        update_source(&shop, json!({"account": account})).await.ok();
        send(&payment).await.ok().assert_contains(json!({"outcome": "ignored"}));
        send(&refunded("2", 100, 1)).await.ok().assert_contains(json!({"outcome": "ignored"}));
    }
    assert_eq!((customer.balance().await, app.list("payments").await.len()), (0, 0));

    update_source(&shop, json!({"account": "acct_1"})).await.ok();
    send(&payment).await.ok().assert_contains(json!({"outcome": "credited"}));
    update_source(&shop, json!({"account": null})).await.ok();
    send(&refunded("1", 100, 1)).await.ok().assert_contains(json!({"outcome": "recorded"}));
    assert_eq!(customer.balance().await, 80);
}

#[tokio::test]
async fn a_retired_source_accepts_reversals_and_no_payments() {
    let app = App::start().await;
    let (shop, customer) = (Shop::stripe(&app).await, app.customer("team-1"));
    let (first_order, second_order) = (shop.order(&customer).await, shop.order(&customer).await);
    shop.send(&paid("1", &first_order)).await.ok();
    app.delete(&format!("webhook-sources/{}", shop.source)).await.ok();

    shop.send(&paid("2", &second_order)).await.ok().assert_contains(json!({"outcome": "ignored"}));
    shop.send(&refunded("1", 500, 1)).await.ok().assert_contains(json!({"outcome": "recorded"}));
    assert_eq!(customer.balance().await, 0);

    update_source(&shop, json!({"api_key": "rk_test_1"})).await.assert_error(409, "source_retired");
    let rotated = update_source(&shop, json!({"secrets": ["whsec_new"]})).await.ok();
    assert!(rotated["retired_at"].is_string());
    shop.send(&refunded("1", 500, 2)).await.assert_error(400, "invalid_signature");
}

#[tokio::test]
async fn an_update_keeps_absent_fields_and_clears_null_ones() {
    let app = App::start().await;
    let shop = Shop::stripe(&app).await;
    let settings = json!({"name": "Shop", "account": "acct_1", "payment_links": ["plink_1"]});
    update_source(&shop, with(settings.clone(), json!({"api_key": "rk_test_1"}))).await.ok();
    let mut expected = with(settings, json!({"has_api_key": true}));
    update_source(&shop, json!({})).await.ok().assert_contains(expected.clone());
    for (field, change) in [
        ("name", json!({"name": null})),
        ("api_key", json!({"has_api_key": false})),
        ("account", json!({"account": null})),
        ("payment_links", json!({"payment_links": []})),
    ] {
        expected = with(expected, change);
        update_source(&shop, json!({field: null})).await.ok().assert_contains(expected.clone());
    }

    let url = json!({"payment_links": ["https://example.com/pay"]});
    for invalid in [json!({"secrets": null}), json!({"account": "shop"}), url] {
        update_source(&shop, invalid).await.assert_error(422, "invalid_value");
    }
    let standard = Shop::standard(&app).await;
    update_source(&standard, json!({"account": "acct_1"})).await.assert_error(422, "invalid_value");
    shop.send(&intent("1", None, 500)).await.ok();
}
