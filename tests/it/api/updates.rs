//! A `PUT` keeps the fields that it leaves out, and `null` restores a default.

use crate::events::receiver::{LOOPBACK, Receiver};
use crate::harness::*;

/// Sets `settings`, and then checks each field: an update of it alone keeps the others.
async fn assert_fields_are_independent(app: &App, path: &str, settings: Value, defaults: Value) {
    for (field, default) in defaults.as_object().unwrap() {
        app.put(path, settings.clone()).await.ok();
        app.put(path, json!({})).await.ok().assert_contains(settings.clone());
        app.put(path, json!({field: null})).await.ok();
        app.get(path).await.ok().assert_contains(with(settings.clone(), json!({field: default})));
    }
}

#[tokio::test]
async fn a_wallet_and_a_customer_keep_absent_fields() {
    let app = App::start().await;
    let settings = json!({"frozen": true, "overdraft_limit": 50, "low_balance": 10});
    let defaults = json!({"frozen": false, "overdraft_limit": 0, "low_balance": null});
    assert_fields_are_independent(&app, "customers/a/wallets/credits", settings, defaults).await;
    let details = &app.list("audit-log").await[0]["details"];
    assert_eq!(details, &json!({"asset": "credits", "overdraft_limit": null}));

    let settings = json!({"name": "Example Ltd", "email": "billing@example.com"});
    let defaults = json!({"name": null, "email": null});
    assert_fields_are_independent(&app, "customers/a", settings, defaults).await;
}

#[tokio::test]
async fn an_item_keeps_its_asset_stock_and_retirement() {
    let app = App::start().await;
    app.put("assets/eur", json!({"scale": 2})).await.ok();
    let update_item = |body| app.put("items/mug", body);
    update_item(json!({"stock": 5})).await.assert_error(422, "invalid_value");
    update_item(json!({"price": 1250, "asset": "eur", "stock": 5})).await.ok();
    update_item(json!({"price": 1300}))
        .await
        .ok()
        .assert_contains(json!({"asset": "eur", "stock": 5}));
    update_item(json!({"stock": null}))
        .await
        .ok()
        .assert_contains(json!({"price": 1300, "stock": null}));
    let problem = update_item(json!({"asset": "credits"})).await.assert_error(422, "invalid_value");
    problem.assert_contains(json!({"field": "price"}));

    app.delete("items/mug").await.ok();
    update_item(json!({"price": 1})).await.ok().assert_contains(json!({"retired": true}));
    update_item(json!({"retired": false}))
        .await
        .ok()
        .assert_contains(json!({"retired": false, "price": 1}));
}

#[tokio::test]
async fn an_endpoint_keeps_its_url_types_and_status() {
    let (app, receiver) = (App::with(1, &[LOOPBACK]).await, Receiver::with_status(204).await);
    let settings = json!({"url": receiver.url, "types": ["wallet.low"]});
    let created = app.post("webhook-endpoints", with(settings.clone(), json!({"enabled": false})));
    let path = format!("webhook-endpoints/{}", created.await.id());
    assert_fields_are_independent(&app, &path, settings, json!({"types": null})).await;
    app.get(&path).await.ok().assert_contains(json!({"status": "disabled"}));
    app.put(&path, json!({"enabled": true}))
        .await
        .ok()
        .assert_contains(json!({"status": "enabled"}));
}
