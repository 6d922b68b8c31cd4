//! Benefits, conditions, caps and changes to a coupon.

use super::{credit, fixed, percent};
use crate::harness::*;

#[tokio::test]
async fn discounts_round_half_up_and_never_pass_the_total() {
    let app = App::start().await;
    let buyer = app.customer("buyer-1");
    let capped = with(percent(5000), json!({"max_amount": 300}));
    let cases = [
        (percent(1500), 3490, 524),
        (percent(2500), 1999, 500),
        (percent(10_000), 1999, 1999),
        (percent(1), 4999, 0),
        (percent(10_000), (1 << 53) - 1, (1_i64 << 53) - 1),
        (capped, 1000, 300),
        (fixed(4500), 3000, 3000),
    ];
    for (n, (benefit, total, discount)) in cases.into_iter().enumerate() {
        let code = format!("CODE{n}");
        let coupon = app.coupon(&code, benefit, json!({})).await;
        let redeem = || buyer.post("redemptions", json!({"code": code, "total": total}));
        let expected =
            json!({"status": "confirmed", "discount": discount, "due": total - discount});
        redeem().dry_run().await.ok().assert_contains(expected.clone());
        app.get(&coupon).await.ok().assert_contains(json!({"uses": 0}));
        redeem().await.ok().assert_contains(expected);
        app.get(&coupon).await.ok().assert_contains(json!({"uses": 1, "code": code}));
    }
}

#[tokio::test]
async fn a_coupon_runs_from_its_start_to_its_expiry_in_any_zone() {
    let app = App::start().await;
    let dates =
        json!({"starts_at": "2031-01-01T00:00:00Z", "expires_at": "2031-03-01T00:00:00-05:00"});
    let coupon = app.coupon("WINTER", fixed(5), dates).await;
    let early = app.customer("early").redeem("WINTER").await;
    early
        .assert_error(409, "coupon_not_applicable")
        .assert_contains(json!({"condition": "starts_at"}));
    app.set_clock("2031-03-01T04:59:59Z").await;
    app.customer("in-time").redeem("WINTER").await.ok();
    app.set_clock("2031-03-01T05:00:00Z").await;
    app.customer("late").redeem("WINTER").await.assert_error(409, "coupon_expired");
    app.get(&coupon).await.ok().assert_contains(json!({"status": "expired", "uses": 1}));
}

#[tokio::test]
async fn a_condition_that_fails_or_cannot_be_checked_refuses() {
    let app = App::start().await;
    app.put("assets/eur", json!({"scale": 2})).await.ok();
    let buyer = app.customer("buyer-1");
    let cases = [
        ("min_total", fixed(5), json!({"min_total": 1001}), json!({"total": 1000})),
        ("min_total", credit(5), json!({"min_total": 1}), json!({})),
        ("total", percent(100), json!({}), json!({})),
        ("total", fixed(5), json!({}), json!({"total": 0})),
        ("asset", fixed(5), json!({}), json!({"total": 10, "asset": "eur"})),
        ("customer", fixed(5), json!({"customer": "buyer-2"}), json!({"total": 10})),
        ("items", fixed(5), json!({"items": ["mug"]}), json!({"total": 10})),
        (
            "first_purchase_only",
            fixed(5),
            json!({"first_purchase_only": true}),
            json!({"total": 10}),
        ),
    ];
    for (n, (condition, benefit, terms, order)) in cases.into_iter().enumerate() {
        let code = format!("CODE{n}");
        let coupon = app.coupon(&code, benefit, terms.clone()).await;
        let reply = buyer.post("redemptions", with(order, json!({"code": code}))).await;
        reply
            .assert_error(409, "coupon_not_applicable")
            .assert_contains(json!({"condition": condition}));
        app.get(&coupon).await.ok().assert_contains(with(terms, json!({"uses": 0})));
    }
    buyer.post("redemptions", json!({"code": "CODE0", "total": 1001})).await.ok();
    app.customer("buyer-2").redeem("CODE5").await.ok();
}

#[tokio::test]
async fn a_credit_coupon_is_reversed_whole_or_not_at_all() {
    let app = App::start().await;
    let team = app.customer("team-1");
    let coupon =
        app.coupon("WELCOME", with(credit(50), json!({"expires_in": 60})), json!({})).await;
    let first = team.post("redemptions", json!({"code": "WELCOME"})).await.ok();
    let grant = team.get(&format!("grants/{}", first["grant"].text())).await.ok();
    grant.assert_contains(
        json!({"amount": 50, "category": "promotional", "expires_at": super::A_MINUTE_ON}),
    );

    team.redemption(first["id"].text(), "reverse")
        .await
        .ok()
        .assert_contains(json!({"status": "reversed"}));
    team.redemption(first["id"].text(), "reverse").await.assert_error(409, "not_confirmed");
    assert_eq!(team.balance().await, 0);

    let second = team.redeem("WELCOME").await.id();
    team.spend(1).await.ok();
    team.redemption(&second, "reverse").await.assert_error(409, "benefit_used");
    team.redeem("WELCOME").await.assert_error(409, "coupon_already_redeemed");
    assert_eq!(team.balance().await, 49);
    app.get(&coupon).await.ok().assert_contains(json!({"uses": 1}));
}

#[tokio::test]
async fn a_reversal_frees_a_use_for_its_customer_whichever_it_was() {
    let app = App::start().await;
    let team = app.customer("team-1");
    let coupon = app.coupon("THRICE", fixed(5), json!({"max_uses_per_customer": 3})).await;
    let first = team.redeem("THRICE").await.id();
    assert_outcomes(
        &race(3, |_| team.redeem("THRICE")).await,
        &[("ok", 2), ("coupon_already_redeemed", 1)],
    );
    team.redemption(&first, "reverse").await.ok();
    team.redeem("THRICE").await.ok();
    team.redeem("THRICE").await.assert_error(409, "coupon_already_redeemed");

    app.put(&coupon, json!({"max_uses_per_customer": null})).await.ok();
    team.redeem("THRICE").await.ok();
    assert_eq!(team.list("redemptions?status=confirmed").await.len(), 4);
    let reversed = app.list(&format!("{coupon}/redemptions?status=reversed")).await;
    Value::from(reversed).assert_contains(json!([{"id": first, "customer": "team-1"}]));
    app.customer("team-2").redemption(&first, "reverse").await.assert_error(404, "not_found");
}

#[tokio::test]
async fn a_coupon_is_paused_raised_and_retired() {
    let app = App::start().await;
    let buyer = |n: usize| app.customer(&format!("buyer-{n}"));
    let terms = json!({"max_uses": 2, "max_uses_per_customer": 2});
    let coupon = app.coupon("SALE", fixed(5), terms).await;
    buyer(1).redeem("SALE").await.ok();
    let reserved = buyer(2).reserve("SALE").await.id();
    buyer(3).redeem("SALE").await.assert_error(409, "coupon_exhausted");
    for lower in ["max_uses", "max_uses_per_customer"] {
        let refusal = app.put(&coupon, json!({lower: 1})).await.assert_error(409, "cap_below_use");
        refusal.assert_contains(json!({"field": lower, "uses": 1, "reserved": 1}));
    }

    app.put(&coupon, json!({"max_uses": 3, "paused": true})).await.ok();
    let paused = buyer(3).redeem("SALE").await.assert_error(409, "coupon_not_applicable");
    paused.assert_contains(json!({"condition": "paused"}));
    buyer(2).redemption(&reserved, "confirm").await.ok();
    app.put(&coupon, json!({"paused": false})).await.ok().assert_contains(json!({"max_uses": 3}));
    buyer(3).redeem("SALE").await.ok();
    app.get(&coupon).await.ok().assert_contains(json!({"status": "exhausted", "uses": 3}));
    assert_eq!(app.database.count("event_batches WHERE events LIKE '%coupon.exhausted%'").await, 1);

    app.delete(&coupon).await.ok().assert_contains(json!({"status": "retired"}));
    buyer(4).redeem("SALE").await.assert_error(409, "coupon_expired");
    app.put(&coupon, json!({"max_uses": 9})).await.assert_error(409, "coupon_expired");
}

#[tokio::test]
async fn coupons_are_listed_in_pages_and_by_reference() {
    let app = App::start().await;
    for n in 0..3 {
        app.set_clock(&format!("2030-01-0{}T00:00:00Z", n + 2)).await;
        let terms = json!({"reference": format!("mailing-{n}"), "metadata": {"n": n}});
        app.coupon(&format!("CODE{n}"), fixed(5), terms).await;
    }
    let page = app.get("coupons?limit=2").await.ok();
    page.assert_contains(json!({"data": [{"code": "CODE0"}, {"code": "CODE1"}]}));
    let rest = app.get(&format!("coupons?cursor={}", page["next_cursor"].text())).await.ok();
    rest.assert_contains(json!({"data": [{"code": "CODE2"}], "next_cursor": null}));
    let found = app.get("coupons?reference=mailing-1").await.ok();
    found.assert_contains(json!({"data": [{"code": "CODE1", "metadata": {"n": 1}}]}));
    let again = json!({"benefit": fixed(5), "reference": "mailing-1"});
    let refusal = app.post("coupons", again).await.assert_error(409, "duplicate_reference");
    assert_eq!(refusal["id"], found["data"][0]["id"]);

    let other = app.tenant("other");
    assert!(other.list("coupons").await.is_empty());
    other.customer("buyer-1").redeem("CODE0").await.assert_error(404, "unknown_code");
}

#[tokio::test]
async fn a_bad_coupon_is_refused_by_the_name_of_its_field() {
    let app = App::start().await;
    let later = "2031-01-01T00:00:00Z";
    for (field, terms) in [
        ("benefit", json!({"benefit": percent(10_001)})),
        ("benefit", json!({"benefit": with(fixed(5), json!({"expires_in": 5}))})),
        ("code", json!({"code": " - "})),
        ("code", json!({"code": "A\u{0}B"})),
        ("code", json!({"code": "A".repeat(129)})),
        ("max_uses", json!({"max_uses": 0})),
        ("items", json!({"items": []})),
        ("items", json!({"items": ["mug"], "benefit": credit(5)})),
        ("expires_at", json!({"expires_at": START})),
        ("expires_at", json!({"starts_at": later, "expires_at": later})),
    ] {
        let reply = app.post("coupons", with(json!({"benefit": fixed(5)}), terms)).await;
        reply.assert_error(422, "invalid_value").assert_contains(json!({"field": field}));
    }
    let undeclared = json!({"benefit": with(credit(5), json!({"asset": "gems"}))});
    app.post("coupons", undeclared).await.assert_error(422, "unknown_asset");
    assert!(app.list("coupons").await.is_empty());
}

#[tokio::test]
async fn a_user_redeems_only_credit_coupons() {
    let app = App::start().await;
    let user = crate::users::Person::new(&app, "user-1").await;
    app.coupon("CREDIT", credit(5), json!({})).await;
    app.coupon("DISCOUNT", fixed(5), json!({})).await;
    let redeem = |code: &str| user.post("redemptions", json!({"code": code}));
    let refusal = redeem("DISCOUNT").await.assert_error(403, "forbidden");
    assert!(refusal["detail"].text().contains("credit coupon"), "{refusal}");
    redeem("CREDIT").await.ok();
    assert_eq!(user.balance().await, 5);
}
