//! Whatever happened to a payment, its events end in one state in any order and with any repeats.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::shop::*;
use crate::harness::*;

const SCENARIO_COUNT: u64 = 16;
const ORDERINGS: u64 = 4;

/// All that Stripe and the backend would say of one payment, and where that must end.
struct PaymentScenario {
    requests: Vec<Request>,
    ending: Value,
    balance: i64,
}

/// Plays a payment's life forwards, keeping the truth in plain counters.
fn generate_scenario(
    seed: u64,
    shop: &Shop,
    team: &Client,
    name: &str,
    order: &str,
) -> PaymentScenario {
    let random = &mut StdRng::seed_from_u64(seed);
    let subtotal = *[450, 500, 500, 500, 700].choose(random).unwrap();
    let total = subtotal + random.random_range(-100..=100);
    let shipping = *[0, 120].choose(random).unwrap();
    let amounts = json!({"amount_subtotal": subtotal, "amount_total": total});
    let mut events = vec![
        checkout(
            name,
            order,
            with(amounts, json!({"total_details": {"amount_shipping": shipping}})),
        ),
        intent(name, random.random_bool(0.5).then_some(order), total),
    ];

    let (mut standing, is_itemised) = (Vec::<(i64, i64)>::new(), random.random_bool(0.5));
    let sum = |refunds: &[(i64, i64)]| refunds.iter().map(|(amount, _)| amount).sum::<i64>();
    for time in 1..=random.random_range(0..6) {
        if !standing.is_empty() && random.random_bool(0.4) {
            let (amount, made_at) = standing.swap_remove(random.random_range(0..standing.len()));
            events.push(refund(name, amount, made_at, Some(time)));
        } else if sum(&standing) < total {
            let amount = random.random_range(1..=total - sum(&standing));
            standing.push((amount, time));
            events.push(refunded(name, sum(&standing), time));
            events.extend(is_itemised.then(|| refund(name, amount, time, None)));
        }
    }
    let (amount, steps) = (random.random_range(1..=total + 20), random.random_range(0..5));
    let moves = (1..=steps).zip(["withdrawn", "reinstated"].into_iter().cycle());
    events.extend(
        moves.map(|(time, funds)| with(dispute(name, amount, funds), json!({"created": time}))),
    );
    let (refunded, disputed) = (sum(&standing), if steps % 2 == 1 { amount } else { 0 });

    let mut requests: Vec<_> = events.iter().map(|event| shop.send(event)).collect();
    for prefix in ["pi", "cs"] {
        let word = random.random_bool(0.5);
        requests.extend(word.then(|| fulfil(team, order, &format!("{prefix}_{name}"))));
    }
    let returned = (total.min(refunded + disputed) - shipping).max(0);
    let (status, balance) = match subtotal {
        500 => ("credited", 100 - 100 * returned / (total - shipping)),
        _ => ("needs_review", 0),
    };
    let payment = json!({"paid": total, "refunded": refunded, "disputed": disputed});
    PaymentScenario { requests, ending: json!({"status": status, "payments": [payment]}), balance }
}

#[tokio::test]
async fn any_ordering_with_any_repeats_ends_the_same() {
    let app = App::pair().await;
    let shop = Shop::stripe(&app).await;
    let play = async |seed: u64, ordering: u64| {
        let name = format!("story-{seed}-{ordering}");
        let team = app.customer(&name);
        let order = shop.order(&team).await;
        let PaymentScenario { mut requests, ending, balance } =
            generate_scenario(seed, &shop, &team, &name, &order);

        let random = &mut StdRng::seed_from_u64(seed * ORDERINGS + ordering);
        let repeats: Vec<_> = requests.sample(random, 3).cloned().collect();
        let keyed = repeats.into_iter().enumerate().map(|(n, it)| it.key(&format!("again-{n}")));
        requests.extend(keyed);
        requests.push(team.post("spends", json!({"amount": 30, "shortfall": "debt"})));
        requests.shuffle(random);
        // The last ordering is left to the race.
        for batch in requests.chunks(if ordering + 1 == ORDERINGS { usize::MAX } else { 1 }) {
            let replies = race(batch.len(), |n| batch[n].clone().on(random.random_range(0..2)));
            assert!(replies.await.iter().all(|reply| reply.outcome() == "ok"), "{name}");
        }
        assert_eq!(team.balance().await, balance - 30, "{name}");
        read_order(&team, &order).await.assert_contains(ending);
    };
    for seed in 0..SCENARIO_COUNT {
        join_all((0..ORDERINGS).map(|ordering| play(seed, ordering))).await;
    }
}
