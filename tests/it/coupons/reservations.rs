//! Reserving a use, and what becomes of it.

use super::{A_MINUTE_ON, credit, fixed};
use crate::harness::*;

#[tokio::test]
async fn a_reservation_counts_against_every_cap_and_grants_nothing_yet() {
    let app = App::start().await;
    let (x, y) = (app.customer("x"), app.customer("y"));
    let coupon = app.coupon("ONE", credit(50), json!({"max_uses": 1})).await;
    let first = x.reserve("ONE").await.id();
    x.redeem("ONE").await.assert_error(409, "coupon_already_redeemed");
    y.redeem("ONE").await.assert_error(409, "coupon_exhausted");
    x.redemption(&first, "reverse").await.assert_error(409, "not_confirmed");
    assert_eq!(x.balance().await, 0);
    app.get(&coupon).await.ok().assert_contains(json!({"uses": 0, "reserved": 1}));

    x.redemption(&first, "release").await.ok().assert_contains(json!({"status": "released"}));
    let second = x.reserve("ONE").await.id();
    x.redemption(&second, "confirm").await.ok().assert_contains(json!({"status": "confirmed"}));
    for (id, step) in [(&first, "confirm"), (&second, "confirm"), (&second, "release")] {
        x.redemption(id, step).await.assert_error(409, "reservation_closed");
    }
    assert_eq!(x.balance().await, 50);
    app.get(&coupon).await.ok().assert_contains(json!({"uses": 1, "reserved": 0}));
}

#[tokio::test]
async fn a_late_confirm_succeeds_only_if_the_caps_still_allow() {
    let app = App::start().await;
    let (x, y) = (app.customer("x"), app.customer("y"));
    let taken = app.coupon("TAKEN", fixed(5), json!({"max_uses": 1})).await;
    app.coupon("FREE", fixed(5), json!({"max_uses": 1})).await;
    app.coupon("AGAIN", fixed(5), json!({})).await;
    let mut ids = Vec::new();
    for code in ["TAKEN", "FREE", "AGAIN"] {
        ids.push(x.reserve(code).await.id());
    }
    app.set_clock(A_MINUTE_ON).await;
    app.get(&taken).await.ok().assert_contains(json!({"reserved": 0}));
    y.redeem("TAKEN").await.ok();
    x.redeem("AGAIN").await.ok();

    x.redemption(&ids[0], "extend").await.assert_error(409, "reservation_closed");
    x.redemption(&ids[0], "confirm").await.assert_error(409, "coupon_exhausted");
    x.redemption(&ids[1], "confirm").await.ok();
    x.redemption(&ids[2], "confirm").await.assert_error(409, "coupon_already_redeemed");
    x.get(&format!("redemptions/{}", ids[0]))
        .await
        .ok()
        .assert_contains(json!({"status": "lapsed"}));
    app.get(&taken).await.ok().assert_contains(json!({"uses": 1, "reserved": 0}));
}

#[tokio::test]
async fn a_lapsed_reservation_is_reclaimed_while_its_customer_is_locked() {
    let app = App::start().await;
    app.coupon("ONE", fixed(5), json!({"max_uses": 1})).await;
    app.customer("x").reserve("ONE").await.ok();
    let _held = app.database.lock_customer("x").await;
    app.set_clock(A_MINUTE_ON).await;
    app.customer("y").redeem("ONE").await.ok();
    assert_eq!(app.database.count("redemptions WHERE status = 'reserved'").await, 1);
}

#[tokio::test]
async fn an_extension_lengthens_and_a_repeated_reference_returns_the_reservation() {
    let app = App::start().await;
    let x = app.customer("x");
    app.coupon("ONE", fixed(5), json!({"max_uses": 1})).await;
    let body = json!({"code": "one", "total": 9, "reserve_for": 60, "reference": "cart-1"});
    let id = x.post("redemptions", body.clone()).await.id();
    assert_eq!(x.post("redemptions", body.clone()).await.id(), id);
    let mut changed = body.clone();
    changed["total"] = json!(8);
    x.post("redemptions", changed).await.assert_error(409, "duplicate_reference");

    for seconds in [120, 1] {
        let extended = x.post(&format!("redemptions/{id}/extend"), json!({"expires_in": seconds}));
        extended.await.ok().assert_contains(json!({"expires_at": "2030-01-01T00:02:00Z"}));
    }
    app.set_clock(A_MINUTE_ON).await;
    app.customer("y").redeem("ONE").await.assert_error(409, "coupon_exhausted");
    x.redemption(&id, "confirm").await.ok().assert_contains(json!({"reference": "cart-1"}));
    x.post("redemptions", body)
        .await
        .assert_error(409, "duplicate_reference")
        .assert_contains(json!({"id": id}));
    assert_eq!(x.list("redemptions?reference=cart-1").await.len(), 1);
}

#[tokio::test]
async fn more_reservations_than_a_chunk_lapse_and_are_all_reclaimed() {
    const USES: usize = 450;
    let app = App::start().await;
    let terms = json!({"max_uses": USES, "max_uses_per_customer": null});
    let coupon = app.coupon("MANY", fixed(5), terms).await;
    let all_by = async |customer: &str, reserve_for: i64| {
        let request = |n| {
            let path = format!("/v1/customers/{customer}/redemptions");
            let body = json!({"code": "MANY", "total": 9, "reserve_for": reserve_for});
            json!({"path": path, "idempotency_key": format!("{n}"), "body": body})
        };
        for keys in Vec::from_iter(0..USES).chunks(50) {
            let requests: Value = keys.iter().map(request).collect();
            let reply = app.post("batch", json!({"requests": requests})).await.ok();
            reply["responses"]
                .items()
                .iter()
                .for_each(|it| it.assert_contains(json!({"status": 201})));
        }
    };
    all_by("x", 60).await;
    app.set_clock(A_MINUTE_ON).await;
    all_by("y", 0).await;
    app.get(&coupon).await.ok().assert_contains(json!({"uses": USES, "reserved": 0}));
    assert_eq!(app.customer("x").list("redemptions?status=lapsed").await.len(), USES);
}
