//! Sources, signatures, and what is kept of each delivery.

use super::shop::*;
use crate::harness::*;

#[tokio::test]
async fn a_source_needs_a_usable_secret() {
    let app = App::start().await;
    for (provider, secrets) in [
        ("stripe", json!(null)),
        ("stripe", json!([])),
        ("stripe", json!([""])),
        ("stripe", json!(["whsec_"])),
        ("stripe", json!(["sk_test_example"])),
        ("standard", json!(["whsec_"])),
        ("standard", json!(["whsec_c2hvcnQ="])),
        ("standard", json!(["whsec_not base64"])),
    ] {
        let reply = app.post("webhook-sources", json!({"provider": provider, "secrets": secrets}));
        let problem = reply.await.assert_error(422, "invalid_value");
        assert!(problem["field"].text().starts_with("secrets"), "{problem}");
    }
    assert_eq!(app.list("webhook-sources").await.len(), 0);
}

#[tokio::test]
async fn only_a_fresh_signature_of_the_raw_body_passes() {
    let app = App::start().await;
    let (shop, team) = (Shop::stripe(&app).await, app.customer("team-1"));
    let body = format!("{:#}", paid("1", &shop.order(&team).await));
    let good = stripe_signature(STRIPE_SECRET, now(), &body);
    for signature in [
        String::new(),
        "nonsense".into(),
        format!("t={},v1=", now()),
        good.replace("v1=", "v0="),
        good[..good.len() - 2].into(),
        stripe_signature("whsec_other", now(), &body),
        stripe_signature(STRIPE_SECRET, now(), &body.replace(' ', "")),
        stripe_signature(STRIPE_SECRET, now() - 400, &body),
        stripe_signature(STRIPE_SECRET, now() + 400, &body),
    ] {
        let reply = shop.unsigned(&body).header("stripe-signature", &signature).await;
        reply.assert_error(400, "invalid_signature");
    }
    assert_eq!((shop.deliveries().await.len(), team.balance().await), (0, 0));

    let several = format!("v1=00,v0=ff,{good}");
    shop.unsigned(&body).header("stripe-signature", &several).await.ok();
    assert_eq!(team.balance().await, 100);
}

#[tokio::test]
async fn a_rotation_and_a_retirement_hold_on_every_instance_at_once() {
    let app = App::pair().await;
    let shop = Shop::stripe(&app).await;
    let (path, body) = (format!("webhook-sources/{}", shop.source), intent("1", None, 1));
    let send = async |secret: &str| {
        let signature = stripe_signature(secret, now(), &body.to_string());
        shop.send(&body).header("stripe-signature", &signature).on(1).await
    };
    send(STRIPE_SECRET).await.ok();
    app.put(&path, json!({"secrets": ["whsec_new", STRIPE_SECRET]})).on(0).await.ok();
    send("whsec_new").await.ok();
    send(STRIPE_SECRET).await.ok();
    app.put(&path, json!({"secrets": ["whsec_new"]})).on(0).await.ok();
    send(STRIPE_SECRET).await.assert_error(400, "invalid_signature");
    send("whsec_new").await.ok();
    app.delete(&path).on(0).await.ok();
    json!(shop.deliveries().await).assert_contains(json!([{"repeats": 3}]));
    let late = intent("2", None, 1).to_string();
    let signature = stripe_signature("whsec_new", now(), &late);
    let reply = shop.unsigned(&late).header("stripe-signature", &signature).on(1).await;
    reply.ok().assert_contains(json!({"outcome": "ignored"}));
}

#[tokio::test]
async fn secrets_and_bodies_are_encrypted_and_old_bodies_dropped() {
    let app = App::start().await;
    let (shop, team) = (Shop::stripe(&app).await, app.customer("team-1"));
    let source = format!("webhook-sources/{}", shop.source);
    let changed = app.put(&source, json!({"api_key": "rk_test_example"})).await;
    changed.ok().assert_contains(json!({"has_api_key": true}));
    let details = json!({"customer_details": {"email": "buyer@example.com"}});
    let event = checkout("1", &shop.order(&team).await, details);
    let delivery = format!("{source}/deliveries/{}", shop.send(&event).await.id());
    assert_eq!(app.get(&delivery).await.ok()["body"], event.to_string());

    let dump = app.database.dump();
    for secret in [STRIPE_SECRET, "rk_test_example", "buyer@example.com"] {
        assert!(!dump.contains(secret) && !dump.contains(&hex::encode(secret)), "{secret}");
        assert!(!changed.text.contains(secret));
    }
    app.database.run("UPDATE inbound_deliveries SET received_at = now() - interval '31 d'").await;
    wait_until("the body is gone", async || app.get(&delivery).await.ok()["body"].is_null()).await;
    shop.send(&event).await.ok().assert_contains(json!({"repeats": 1}));
}

#[tokio::test]
async fn every_authentic_delivery_is_kept_with_its_outcome() {
    let app = App::start().await;
    let (shop, team) = (Shop::stripe(&app).await, app.customer("team-1"));
    let order = shop.order(&team).await;
    shop.send(&event("customer.created", 0, json!({"id": 7}))).await.ok();
    shop.send(&with(paid("1", &order), json!({"livemode": true}))).await.ok();
    shop.send(&paid("2", "cart-17")).await.ok();
    let thin = json!({"id": "evt_1", "object": "v2.core.event", "type": "v1.x", "livemode": false});
    let problem = shop.send(&thin).await.assert_error(422, "unreadable_event");
    assert!(problem["detail"].text().contains("snapshot"));
    shop.send_text("<html>").await.assert_error(422, "unreadable_event");
    let negative = checkout("3", &order, json!({"amount_subtotal": -1}));
    let problem = shop.send(&negative).await.assert_error(422, "unreadable_event");
    assert!(problem["detail"].text().contains("data.object.amount_subtotal"));

    let outcomes: Vec<_> = shop.deliveries().await.iter().map(|it| it["outcome"].clone()).collect();
    let newest_first =
        ["unreadable", "unreadable", "unreadable", "unmatched", "ignored", "ignored"];
    assert_eq!(outcomes, newest_first);
    assert_eq!(team.balance().await, 0);
    // The refusal can close the connection while the body is still being sent.
    let oversized = shop.send_text(&" ".repeat((1 << 20) + 1)).send().await;
    assert!(oversized.map_or(true, |reply| reply.status == 413));
    assert_eq!(app.database.count("inbound_deliveries").await, 6);
}

#[tokio::test]
async fn a_nul_is_harmless_in_an_unused_field_and_refused_in_an_id() {
    let app = App::start().await;
    let (shop, team) = (Shop::stripe(&app).await, app.customer("team-1"));
    let order = shop.order(&team).await;
    shop.send(&paid("a\0b", &order)).await.assert_error(422, "unreadable_event");
    let event = checkout("1", &order, json!({"metadata": {"a\0": "\0"}, "locale": "x\0y"}));
    shop.send(&event).await.ok();
    shop.send(&event).await.ok();
    assert_eq!(team.balance().await, 100);
}

#[tokio::test]
async fn a_delivery_while_the_database_is_down_is_not_acknowledged() {
    let app = App::start().await;
    let (shop, team) = (Shop::stripe(&app).await, app.customer("team-1"));
    let event = paid("1", &shop.order(&team).await);
    shop.send(&intent("1", None, 500)).await.ok();
    app.database.set_down(true).await;
    assert_eq!(shop.send(&event).timeout(0.5).await.status, 503);
    app.database.set_down(false).await;
    wait_until("it is taken", async || shop.send(&event).await.status == 200).await;
    assert_eq!(team.balance().await, 100);
}

#[tokio::test]
async fn a_delivery_that_a_rule_refuses_is_kept_and_applied_when_it_comes_again() {
    let app = App::start().await;
    let (shop, team) = (Shop::stripe(&app).await, app.customer("team-1"));
    let event = paid("1", &shop.order(&team).await);
    team.grant((1 << 53) - 1).await;
    shop.send(&event).await.assert_error(409, "total_too_large");
    json!(shop.deliveries().await).assert_contains(json!([{"outcome": "failed"}]));
    team.spend(100).await.ok();
    shop.send(&event).await.ok().assert_contains(json!({"outcome": "credited"}));
}

#[tokio::test]
async fn a_standard_source_credits_and_takes_back() {
    let app = App::start().await;
    let (shop, team) = (Shop::standard(&app).await, app.customer("team-1"));
    let order = shop.order(&team).await;
    let data = json!({"payment": "p-1", "order": order, "amount": 500, "currency": "USD"});
    let succeeded = shop.send_standard("msg_1", "payment.succeeded", data);
    succeeded.clone().header("webhook-id", "msg_2").await.assert_error(400, "invalid_signature");
    let broken = shop.send_standard("msg_1", "payment.succeeded", json!({}));
    broken.await.assert_error(422, "unreadable_event");
    succeeded.clone().await.ok().assert_contains(json!({"outcome": "credited", "repeats": 0}));
    succeeded.await.ok().assert_contains(json!({"repeats": 1}));
    for (id, total) in [("msg_3", 300), ("msg_4", 100)] {
        let data = json!({"payment": "p-1", "total_refunded": total});
        shop.send_standard(id, "payment.refunded", data).await.ok();
    }
    assert_eq!(team.balance().await, 40);
}
