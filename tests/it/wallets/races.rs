//! Wallets under races between two instances.

use crate::harness::*;

#[tokio::test]
async fn fifty_spends_of_ten_take_exactly_a_hundred() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let team = app.customer(&format!("team-{round}"));
        team.grant(100).await;
        let replies = race(50, |_| team.spend(10)).await;
        assert_outcomes(&replies, &[("ok", 10), ("insufficient_funds", 40)]);
        assert_eq!(team.balance().await, 0);
    }
}

#[tokio::test]
async fn a_new_customers_grants_and_spends_form_one_chain() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let team = app.customer(&format!("team-{round}"));
        let grant = |amount: i64| team.post("grants", json!({"amount": amount}));
        assert_outcomes(&race(100, |_| grant(3)).await, &[("ok", 100)]);
        let mixed = race(200, |n| if n % 4 < 2 { grant(1) } else { team.spend(2) }).await;
        assert_outcomes(&mixed, &[("ok", 200)]);

        let mut balance = 0;
        for (sequence, entry) in (1..).zip(team.entries().await) {
            balance += entry["amount"].int();
            entry.assert_contains(json!({"sequence": sequence, "balance_after": balance}));
        }
        assert_eq!((balance, team.balance().await), (200, 200));
    }
}

#[tokio::test]
async fn transfers_both_ways_at_once_all_succeed() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let names = [format!("east-{round}"), format!("west-{round}")];
        let teams = names.each_ref().map(|name| app.customer(name));
        race(10, |n| teams[n % 2].post("grants", json!({"amount": 50}))).await;
        let transfer = |n: usize| {
            let body = json!({"to": names[1 - n % 2], "amount": 1});
            teams[n % 2].post("transfers", body).on(n / 2)
        };
        assert_outcomes(&race(400, transfer).await, &[("ok", 400)]);
        assert_eq!((teams[0].balance().await, teams[1].balance().await), (250, 250));
    }
}

#[tokio::test]
async fn a_busy_wallet_with_credit_is_never_refused() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let team = app.customer(&format!("team-{round}"));
        team.grant(1_000_000).await;
        let request = |n| match n % 5 {
            0 => team.post("grants", json!({"amount": 1})),
            1 | 2 => team.get("wallets/credits"),
            _ => team.spend(1),
        };
        assert_outcomes(&race(500, request).await, &[("ok", 500)]);
        assert_eq!(team.balance().await, 999_900);
    }
}

#[tokio::test]
async fn captures_and_releases_end_a_hold_once() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let team = app.customer(&format!("team-{round}"));
        team.grant(50).await;
        let hold = team.post("holds", json!({"amount": 40})).await.id();
        let verb = |n: usize| ["capture", "release"][(n / 2 + round) % 2];
        let replies =
            race(20, |n| team.post(&format!("holds/{hold}/{}", verb(n)), json!({}))).await;
        assert_outcomes(&replies, &[("ok", 1), ("hold_closed", 19)]);

        let winner = replies.iter().position(|reply| reply.outcome() == "ok").unwrap();
        let balance = if verb(winner) == "capture" { 10 } else { 50 };
        team.wallet().await.assert_contains(json!({"held": 0, "balance": balance}));
    }
}

#[tokio::test]
async fn racing_refunds_stay_within_the_spend() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let team = app.customer(&format!("team-{round}"));
        team.grant(100).await;
        let refunds = format!("spends/{}/refunds", team.spend(50).await.id());
        let replies = race(20, |_| team.post(&refunds, json!({"amount": 10}))).await;
        assert_outcomes(&replies, &[("ok", 5), ("refund_exceeds_spend", 15)]);
        assert_eq!(team.balance().await, 100);
    }
}

#[tokio::test]
async fn a_reference_is_used_once_whatever_the_keys() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let team = app.customer(&format!("team-{round}"));
        let grant = json!({"amount": 5, "reference": "welcome"});
        let replies = race(20, |_| team.post("grants", grant.clone())).await;
        assert_outcomes(&replies, &[("ok", 1), ("duplicate_reference", 19)]);
        assert!(replies.iter().all(|reply| reply.body["id"] == replies[0].body["id"]));
        assert_eq!(team.balance().await, 5);
    }
}
