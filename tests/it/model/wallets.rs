//! Wallet commands go in batches, so that they are executed in commit batches, and every answer
//! must be the model's.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::at;
use super::wallet::{Grant, Outcome, Wallet, sum};
use crate::harness::*;

const SEEDS: u64 = 8;
const BATCHES: usize = 60;

/// A customer's model, and the ids of what it holds, with their places in it.
#[derive(Default)]
struct Customer {
    wallet: Wallet,
    grants: Vec<(usize, String)>,
    spends: Vec<(usize, String)>,
    holds: Vec<(usize, String)>,
}

/// A path under the customer, a body, and what the answer must include.
type Step = (String, Value, Outcome<Value>);

fn step(random: &mut StdRng, customers: &mut [Customer; 2], who: usize) -> Option<Step> {
    let [Customer { wallet, grants, spends, holds }, other] =
        customers.get_disjoint_mut([who, 1 - who]).unwrap();
    let (amount, lifetime) = (random.random_range(1..40), random.random_range(1..30));
    let shortfall = *["refuse", "refuse", "partial", "debt"].choose(random)?;
    let mut recent = |made: &[(usize, String)]| made.rchunks(5).next()?.choose(random).cloned();
    let (grant, spend, hold) = (recent(grants), recent(spends), recent(holds));
    Some(match random.random_range(0..20) {
        0..=4 => {
            let starts = wallet.now + [0, 0, random.random_range(1..10)].choose(random)?;
            let expires = random.random_bool(0.6).then_some(starts + lifetime);
            let (priority, is_paid) = (random.random_range(1..3), random.random());
            wallet.grant([Grant {
                left: amount,
                priority,
                is_paid,
                starts,
                expires,
                is_voided: false,
            }]);
            let body = json!({
                "amount": amount, "priority": priority, "starts_at": at(starts),
                "expires_at": expires.map(at), "category": if is_paid { "paid" } else { "promotional" },
            });
            ("grants".into(), body, Ok(json!({"remaining": wallet.lots.last()?.left})))
        }
        5..=8 => {
            let spent = wallet.spend(Vec::new(), amount, shortfall).map(|it| json!({"amount": it}));
            ("spends".into(), json!({"amount": amount, "shortfall": shortfall}), spent)
        }
        9..=11 => {
            let ((place, id), amount) = (spend?, random.random_bool(0.7).then_some(amount / 3 + 1));
            let refund = wallet.refund(place, amount);
            let refund = refund.map(|(amount, lapsed)| json!({"amount": amount, "lapsed": lapsed}));
            (format!("spends/{id}/refunds"), json!({"amount": amount}), refund)
        }
        12 | 13 => {
            let held = wallet.hold(amount, lifetime).map(|()| json!({"status": "open"}));
            ("holds".into(), json!({"amount": amount, "expires_in": lifetime}), held)
        }
        14 | 15 => {
            let (place, id) = hold?;
            let spent = wallet.capture(place, amount, shortfall).map(|it| json!({"amount": it}));
            (
                format!("holds/{id}/capture"),
                json!({"amount": amount, "shortfall": shortfall}),
                spent,
            )
        }
        16 if amount % 2 == 0 => {
            let (place, id) = hold?;
            let released = wallet.release(place, "released").map(|it| json!({"lapsed": it}));
            (format!("holds/{id}/release"), json!({}), released)
        }
        16 => {
            let (place, id) = hold?;
            let extended = wallet.extend(place, lifetime).map(|()| json!({"status": "open"}));
            (format!("holds/{id}/extend"), json!({"expires_in": lifetime}), extended)
        }
        17 => {
            let (place, id) = grant?;
            (
                format!("grants/{id}/void"),
                json!({}),
                wallet.void(place).map(|it| json!({"voided": it})),
            )
        }
        18 => {
            let sent = wallet.send(amount).map(|lots| other.wallet.grant(lots));
            let body = json!({"to": (1 - who).to_string(), "amount": amount});
            ("transfers".into(), body, sent.map(|()| json!({"amount": amount})))
        }
        _ => {
            (wallet.overdraft, wallet.is_frozen) = (amount, random.random_bool(0.1));
            let body = json!({"overdraft_limit": amount, "frozen": wallet.is_frozen});
            ("wallets/credits".into(), body.clone(), Ok(body))
        }
    })
}

/// Returns the outcomes that occurred.
async fn run_sequence(tenant: Client, seed: u64) -> BTreeSet<&'static str> {
    let (mut random, mut outcomes) = (StdRng::seed_from_u64(seed), BTreeSet::new());
    let mut customers = <[Customer; 2]>::default();
    tenant.set_clock(START).await;
    tenant.customer("0").put("wallets/credits", json!({})).await.ok();

    for batch in 0..BATCHES {
        let (mut requests, mut expected) = (Vec::new(), Vec::new());
        while requests.len() <= batch % 12 {
            let who = random.random_range(0..2);
            let Some((path, body, outcome)) = step(&mut random, &mut customers, who) else {
                continue;
            };
            requests.push(json!({
                "method": if path.starts_with("wallets") { "PUT" } else { "POST" },
                "path": format!("/v1/customers/{who}/{path}"),
                "idempotency_key": format!("{batch}-{}", requests.len()),
                "body": body,
            }));
            expected.push((who, path, outcome, customers[who].wallet.clone()));
        }
        let reply = tenant.post("batch", json!({"requests": requests})).await.ok();
        for (response, (who, path, outcome, after)) in
            reply["responses"].items().iter().zip(expected)
        {
            let (body, customer) = (&response["body"], &mut customers[who]);
            assert_eq!(body["code"].as_str(), outcome.clone().err(), "seed {seed}, {path}: {body}");
            outcomes.insert(outcome.clone().err().unwrap_or("ok"));
            let Ok(expected) = outcome else { continue };
            body.assert_contains(expected);
            assert_eq!(body["available"], after.available(), "seed {seed}, {path}");
            let (ids, count) = match path.rsplit('/').next() {
                Some("grants") => (&mut customer.grants, after.lots.len()),
                Some("spends" | "capture") => (&mut customer.spends, after.spends.len()),
                Some("holds") => (&mut customer.holds, after.holds.len()),
                _ => continue,
            };
            ids.push((count - 1, body["id"].text().into()));
        }

        for _ in 0..random.random_range(0..8) {
            customers.iter_mut().for_each(|customer| customer.wallet.tick());
        }
        tenant.set_clock(&at(customers[0].wallet.now)).await;
        if random.random() {
            compare(&tenant, &customers).await;
        }
    }
    outcomes
}

async fn compare(tenant: &Client, customers: &[Customer]) {
    for (who, Customer { wallet, spends, .. }) in customers.iter().enumerate() {
        let customer = tenant.customer(&who.to_string());
        let (available, held, debt) = (wallet.available(), wallet.held(), wallet.debt());
        customer
            .wallet()
            .await
            .assert_contains(json!({"available": available, "held": held, "debt": debt}));
        let left: Value = wallet.lots.iter().map(|lot| json!({"remaining": lot.left})).collect();
        Value::from(customer.list("grants").await).assert_contains(left);
        if let Some((place, id)) = spends.last() {
            let (spend, shown) =
                (&wallet.spends[*place], customer.get(&format!("spends/{id}")).await.ok());
            let standing = shown["amount"].int() - shown["refunded"].int();
            assert_eq!(
                (shown["unpaid"].int(), standing),
                (spend.unpaid, spend.unpaid + sum(&spend.paid))
            );
        }
    }
}

#[tokio::test]
async fn wallets_behave_as_the_model_does() {
    // One instance: a second one's timer could hold a lock, and a batch is then not in order.
    let app = App::start().await;
    let games = (0..SEEDS).map(|seed| run_sequence(app.tenant(&format!("seed-{seed}")), seed));
    let outcomes: BTreeSet<_> = join_all(games).await.into_iter().flatten().collect();
    let all = [
        "grant_closed",
        "hold_closed",
        "insufficient_funds",
        "ok",
        "refund_exceeds_spend",
        "wallet_frozen",
    ];
    assert_eq!(outcomes, all.into());
}
