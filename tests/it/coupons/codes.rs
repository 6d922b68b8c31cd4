//! Matching codes, generating them, and the throttle on guessing them.

use std::collections::BTreeSet;

use super::{credit, fixed};
use crate::harness::*;

#[tokio::test]
async fn a_code_matches_however_it_is_typed() {
    let app = App::start().await;
    let coupon = app.coupon("Straße-20", fixed(5), json!({"max_uses_per_customer": null})).await;
    let buyer = app.customer("buyer-1");
    for typed in
        ["STRASSE20", " straße 20\n", "ＳＴＲＡＳＳＥ－２０", "stra\u{ad}sse\u{2013}20\u{200b}"]
    {
        buyer.redeem(typed).await.ok();
        let duplicate = json!({"code": typed, "benefit": fixed(1)});
        app.post("coupons", duplicate).await.assert_error(409, "code_taken");
    }
    buyer.redeem("STRASE20").await.assert_error(404, "unknown_code");
    app.get(&coupon).await.ok().assert_contains(json!({"code": "Straße-20", "uses": 4}));
}

#[tokio::test]
async fn generated_codes_have_caps_of_their_own_and_stay_out_of_a_dump() {
    let app = App::start().await;
    let id = app.post("coupons", json!({"benefit": credit(5), "max_uses": 3})).await.id();
    let path = format!("coupons/{id}/codes");
    let made = app.post(&path, json!({"count": 1000, "prefix": "FAIR"})).await.ok();
    let codes: Vec<_> = made["codes"].items().iter().map(Json::text).collect();
    let listed = app.list(&path).await;
    let listed: BTreeSet<_> = listed.iter().map(|code| code["code"].text()).collect();
    assert_eq!((listed.len(), &listed), (1000, &codes.iter().copied().collect()));
    let random: String = codes.iter().map(|code| code.strip_prefix("FAIR-").unwrap()).collect();
    let alphabet: BTreeSet<_> = random.replace('-', "").chars().collect();
    assert!((alphabet.len() as f64).log2() * random.replace('-', "").len() as f64 >= 60_000.0);
    assert!(!random.contains(['0', 'O', '1', 'I', 'L']));

    let buyer = |n: usize| app.customer(&format!("buyer-{n}"));
    buyer(1).redeem(&codes[0].to_lowercase()).await.ok();
    buyer(2)
        .redeem(codes[0])
        .await
        .assert_error(409, "coupon_exhausted")
        .assert_contains(json!({"cap": "code"}));
    buyer(1).redeem(codes[1]).await.assert_error(409, "coupon_already_redeemed");
    let twice = app.post(&path, json!({"count": 1, "max_uses": 2})).await.ok();
    buyer(2).redeem(twice["codes"][0].text()).await.ok();
    buyer(3).redeem(twice["codes"][0].text()).await.ok();
    buyer(4)
        .redeem(codes[1])
        .await
        .assert_error(409, "coupon_exhausted")
        .assert_contains(json!({"cap": "coupon"}));

    let leaked = app.post("codes/lookup", json!({"code": codes[2]})).await.ok();
    leaked.assert_contains(json!({"coupon": id, "uses": 0, "max_uses": 1}));
    let leaked = format!("codes/{}", leaked["id"].text());
    app.delete(&leaked).await.ok();
    app.get(&leaked).await.ok().assert_contains(json!({"retired": true}));
    buyer(4).redeem(codes[2]).await.assert_error(409, "coupon_expired");

    let (card, dump) = (app.gift_card(5).await.code, app.database.dump().to_uppercase());
    for code in [codes[0], codes[999], &card] {
        for form in [code.to_owned(), code.replace('-', ""), code.replace('-', "").to_lowercase()] {
            assert!(
                !dump.contains(&form.to_uppercase()) && !dump.contains(&hex::encode_upper(form))
            );
        }
    }
}

#[tokio::test]
async fn twenty_unknown_codes_of_any_kind_throttle_a_customer_for_ten_minutes() {
    let app = App::pair().await;
    let guesser = app.customer("guesser");
    app.coupon("REAL", credit(5), json!({})).await;
    let items = json!([{"sku": "mug", "quantity": 1, "unit_price": 5}]);
    let step = json!({"path": "redemptions", "body": {"code": "GUESS"}});
    for _ in 0..4 {
        for guess in [
            guesser.redeem("GUESS").dry_run(),
            guesser.post("transactions", json!({"steps": [step]})),
            guesser.post("gift-card-claims", json!({"code": "GUESS"})),
            guesser.post("purchases", json!({"items": items, "coupons": ["GUESS"]})),
            guesser.post("purchases", json!({"items": items, "gift_cards": ["GUESS"]})),
        ] {
            guess.await.assert_error(404, "unknown_code");
        }
    }

    let real = guesser.redeem("REAL");
    let throttled = real.clone().await;
    throttled.assert_error(429, "too_many_guesses");
    let wait: i64 = throttled.headers["retry-after"].to_str().unwrap().parse().unwrap();
    assert!((2..=600).contains(&wait), "{wait}");
    app.customer("someone-else").redeem("REAL").await.ok();
    guesser.post("purchases", json!({"items": items, "external": true})).await.ok();

    app.set_clock("2031-01-01T00:00:00Z").await;
    real.clone().await.assert_error(429, "too_many_guesses");
    app.database
        .run("UPDATE failed_code_attempts SET times[1] = times[1] - interval '10 min'")
        .await;
    real.await.ok();
    app.database
        .run("UPDATE failed_code_attempts SET times = ARRAY[now() - interval '11 min']")
        .await;
    wait_until("old guesses are forgotten", async || {
        app.database.count("failed_code_attempts").await == 0
    })
    .await;
}
