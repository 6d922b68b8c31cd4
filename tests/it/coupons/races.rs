//! Coupons under races between two instances.

use std::collections::BTreeSet;

use futures_util::{StreamExt, stream};

use super::{credit, fixed};
use crate::harness::*;

#[tokio::test]
async fn five_thousand_customers_get_exactly_a_thousand_uses() {
    let app = App::pair().await;
    for round in 0..2 {
        let code = format!("FLASH{round}");
        let coupon = app.coupon(&code, fixed(5), json!({"max_uses": 1000})).await;
        let redeem = |n| app.customer(&format!("{round}-{n}")).redeem(&code).into_future();
        let replies: Vec<_> =
            stream::iter(0..5000).map(redeem).buffer_unordered(200).collect().await;
        assert_outcomes(&replies, &[("ok", 1000), ("coupon_exhausted", 4000)]);
        app.get(&coupon).await.ok().assert_contains(json!({"uses": 1000}));
    }
}

#[tokio::test]
async fn five_uses_go_to_five_different_customers() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let code = format!("FIVE{round}");
        let coupon = app.coupon(&code, credit(5), json!({"max_uses": 5})).await;
        let replies = race(60, |n| app.customer(&format!("buyer-{}", n / 3)).redeem(&code)).await;
        let refusals = [("coupon_already_redeemed", 10), ("coupon_exhausted", 45)];
        assert_outcomes(&replies, &[("ok", 5), refusals[0], refusals[1]]);
        let winners = app.list(&format!("{coupon}/redemptions")).await;
        assert_eq!(
            winners.iter().map(|it| it["customer"].text()).collect::<BTreeSet<_>>().len(),
            5
        );
    }
}

#[tokio::test]
async fn each_generated_code_is_used_once() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let coupon = app.coupon(&format!("OWN{round}"), fixed(5), json!({})).await;
        let made = app.post(&format!("{coupon}/codes"), json!({"count": 4})).await.ok();
        let redeem = |n: usize| app.customer(&n.to_string()).redeem(made["codes"][n / 10].text());
        assert_outcomes(&race(40, redeem).await, &[("ok", 4), ("coupon_exhausted", 36)]);
    }
}

#[tokio::test]
async fn late_confirms_and_new_redemptions_share_the_cap() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let (code, buyer) = (format!("LATE{round}"), |n: usize| app.customer(&n.to_string()));
        let coupon = app.coupon(&code, fixed(5), json!({"max_uses": 10})).await;
        let reserved = race(10, |n| buyer(n).reserve(&code)).await;
        app.set_clock(&format!("2030-01-01T00:0{}:00Z", round + 1)).await;
        let request = |n: usize| match n % 3 {
            0 => buyer(n / 3).redemption(&reserved[n / 3].id(), "confirm"),
            _ => buyer(100 + n).redeem(&code),
        };
        assert_outcomes(&race(30, request).await, &[("ok", 10), ("coupon_exhausted", 20)]);
        app.get(&coupon).await.ok().assert_contains(json!({"uses": 10, "reserved": 0}));
    }
}

#[tokio::test]
async fn a_reservation_ends_once_and_a_use_is_reversed_once() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let (code, buyer) = (format!("UNDO{round}"), app.customer(&format!("buyer-{round}")));
        let coupon = app.coupon(&code, credit(5), json!({"max_uses_per_customer": 2})).await;
        let (used, reserved) = (buyer.redeem(&code).await.id(), buyer.reserve(&code).await.id());
        let reversals = race(20, |_| buyer.redemption(&used, "reverse")).await;
        assert_outcomes(&reversals, &[("ok", 1), ("not_confirmed", 19)]);

        let step = |n: usize| ["confirm", "release"][(n / 2 + round) % 2];
        let endings = race(20, |n| buyer.redemption(&reserved, step(n))).await;
        assert_outcomes(&endings, &[("ok", 1), ("reservation_closed", 19)]);
        let uses = i64::from(endings.iter().any(|it| it.body["status"] == "confirmed"));
        app.get(&coupon).await.ok().assert_contains(json!({"uses": uses, "reserved": 0}));
        assert_eq!(buyer.balance().await, 5 * uses);
    }
}

#[tokio::test]
async fn undoing_by_many_customers_gives_every_use_back() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let (code, buyer) = (format!("BACK{round}"), |n: usize| app.customer(&n.to_string()));
        let coupon = app.coupon(&code, fixed(5), json!({"max_uses": 40})).await;
        let take = |n| if n < 20 { buyer(n).reserve(&code) } else { buyer(n).redeem(&code) };
        let taken = race(40, take).await;
        let undo =
            |n| buyer(n).redemption(&taken[n].id(), if n < 20 { "release" } else { "reverse" });
        assert_outcomes(&race(40, undo).await, &[("ok", 40)]);
        app.get(&coupon).await.ok().assert_contains(json!({"uses": 0, "reserved": 0}));
    }
}

#[tokio::test]
async fn a_code_is_given_to_one_coupon() {
    let app = App::pair().await;
    for round in 0..2 * ROUNDS {
        let create =
            |_| app.post("coupons", json!({"code": format!("C{round}"), "benefit": fixed(5)}));
        assert_outcomes(&race(20, create).await, &[("ok", 1), ("code_taken", 19)]);
    }
}

#[tokio::test]
async fn parallel_guesses_stop_at_twenty() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let guesser = app.customer(&format!("guesser-{round}"));
        let replies = race(60, |n| guesser.redeem(&format!("GUESS{n}"))).await;
        assert_outcomes(&replies, &[("unknown_code", 20), ("too_many_guesses", 40)]);
    }
}
