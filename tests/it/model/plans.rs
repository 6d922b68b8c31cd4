//! No sequence of plan changes, edits and clock moves creates or withholds credit or quota.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::at;
use super::plan::{Plan, Subscriber};
use crate::harness::*;
use crate::plans::{build_allowance_plan, quota};

const SEEDS: u64 = 6;
const STEPS: usize = 100;
const MINUTE: i64 = 60;
const HOUR: i64 = 3600;
/// The most that any plan gives of credit, or of quota, in a minute and in an hour.
const LARGEST: [(i64, i64); 2] = [(MINUTE, 9), (HOUR, 1000)];

fn generate_plan(random: &mut StdRng) -> Plan {
    let (length, largest) = *LARGEST.choose(random).unwrap();
    let mut size = || largest * random.random_range(0..=3) / 3;
    Plan { length, amount: size(), rollover_max: 2 * size(), quota: size() }
}

/// The first plan is the default.
async fn declare(tenant: &Client, place: usize, plan: Plan) {
    let period = if plan.length == MINUTE { "minute" } else { "hour" };
    let mut body = build_allowance_plan(plan.amount, period, plan.rollover_max);
    if plan.amount == 0 {
        body["allowances"] = Value::Null;
    }
    body["limits"] = json!({"calls": quota(plan.quota, period)});
    body["default"] = (place == 0).into();
    tenant.declare_plan(&place.to_string(), body).await;
}

async fn declare_all(tenant: &Client, random: &mut StdRng) -> [Plan; 4] {
    tenant.set_clock(START).await;
    let plans = std::array::from_fn(|_| generate_plan(random));
    for (place, plan) in plans.into_iter().enumerate() {
        declare(tenant, place, plan).await;
    }
    plans
}

/// Returns the outcomes that occurred.
async fn run_sequence(tenant: Client, seed: u64) -> BTreeSet<&'static str> {
    let (mut random, mut outcomes) = (StdRng::seed_from_u64(seed), BTreeSet::new());
    let (team, mut model) = (tenant.customer("team-1"), Subscriber::default());
    model.plans = declare_all(&tenant, &mut random).await;
    team.put("", json!({})).await.ok();
    model.renew_allowance(None, None);
    let mut spends = Vec::new();

    for step in 0..STEPS {
        let (place, now) = (random.random_range(0..4), model.wallet.now);
        let amount = *[1, 4, 30, 400].choose(&mut random).unwrap();
        let (request, expected) = match random.random_range(0..16) {
            0..=3 => {
                let jumps = [7, 50, 400, MINUTE - now % MINUTE, model.period_end() - now];
                (0..*jumps.choose(&mut random).unwrap()).for_each(|_| model.tick());
                tenant.set_clock(&at(model.wallet.now)).await;
                // Nothing is read, so the next step may find several periods unsettled.
                continue;
            }
            4 | 5 => {
                model.change_plan(place);
                let change = team.put("plan", json!({"plan": place.to_string()}));
                (if place == 0 { team.delete("plan") } else { change }, Ok(()))
            }
            6 => {
                let times = [(model.period_end(), "period_end".into()), (now + 45, at(now + 45))];
                let (time, when) = times.choose(&mut random).unwrap();
                model.next = Some((*time, place));
                (team.put("plan", json!({"plan": place.to_string(), "when": when})), Ok(()))
            }
            7 | 8 => {
                model.plans[place] = generate_plan(&mut random);
                declare(&tenant, place, model.plans[place]).await;
                (team.get("plan"), Ok(()))
            }
            9..=11 => {
                let shortfall = *["refuse", "refuse", "debt"].choose(&mut random).unwrap();
                let spent = model.wallet.spend(Vec::new(), amount, shortfall).map(drop);
                (team.post("spends", json!({"amount": amount, "shortfall": shortfall})), spent)
            }
            12 if !spends.is_empty() => {
                let place = spends.len().saturating_sub(place + 1);
                let refunded = model.wallet.refund(place, None).map(drop);
                (team.post(&format!("spends/{}/refunds", spends[place]), json!({})), refunded)
            }
            13 => {
                model.grant(5, None);
                (team.post("grants", json!({"amount": 5, "category": "paid"})), Ok(()))
            }
            _ => (team.calls(amount), model.use_quota(amount)),
        };
        model.renew_allowance(None, None);

        let (reply, expected) = (request.await, expected.err().unwrap_or("ok"));
        assert_eq!(reply.outcome(), expected, "seed {seed}, step {step}");
        outcomes.insert(expected);
        if model.wallet.spends.len() > spends.len() {
            spends.push(reply.id());
        }
        let (wallet, calls, meter) =
            (team.wallet().await, team.limit("calls").await, model.get_meter());
        assert_eq!(
            json!([
                wallet["available"],
                wallet["debt"],
                calls["max"],
                calls["used"],
                calls["resets_at"]
            ]),
            json!([
                model.wallet.available(),
                model.wallet.debt(),
                model.plans[model.chosen].quota,
                meter.used,
                at(meter.ends)
            ]),
            "seed {seed}, step {step}"
        );
    }
    outcomes
}

#[tokio::test]
async fn plans_behave_as_the_model_does() {
    let app = App::start().await;
    let games = (0..SEEDS).map(|seed| run_sequence(app.tenant(&format!("seed-{seed}")), seed));
    let outcomes: BTreeSet<_> = join_all(games).await.into_iter().flatten().collect();
    let all = ["insufficient_funds", "limit_reached", "ok", "refund_exceeds_spend"];
    assert_eq!(outcomes, all.into());
}

/// Changes plans and anchors, and uses everything that is available each time. Each period that the
/// customer enters must yield exactly the largest amount among its plans. Only a new anchor makes
/// periods of one length overlap, so switching adds nothing. Returns how often one was resumed.
async fn drain_plans(tenant: Client, seed: u64) -> usize {
    let mut random = StdRng::seed_from_u64(seed);
    tenant.set_clock(START).await;
    let tiers = [(MINUTE, 3), (MINUTE, 9), (HOUR, 300), (HOUR, 1000)];
    for (index, (length, amount)) in tiers.into_iter().enumerate() {
        declare(&tenant, index, Plan { length, amount, rollover_max: 0, quota: amount }).await;
    }
    let (team, mut now, mut previous_length) = (tenant.customer("team-1"), 0, 0);
    // The end, largest amount and customer's anchor of the latest period of each length.
    let mut periods = BTreeMap::<i64, (i64, i64, i64)>::new();
    let (mut anchor, mut resume_count) = (0, 0);
    for step in 0..STEPS / 2 {
        let index = random.random_range(0..tiers.len());
        let (length, amount) = tiers[index];
        let is_new_anchor = step % 12 == 11;
        anchor += if is_new_anchor { random.random_range(1..HOUR) } else { 0 };
        let anchored_end = now + length - (now - anchor).rem_euclid(length);
        let (ends, granted, period_anchor) = periods.entry(length).or_default();
        let is_running = if *period_anchor == anchor { now < *ends } else { anchored_end == *ends };
        if !is_running {
            (*ends, *granted) = (if is_new_anchor { anchored_end } else { now + length }, 0);
        } else if length != previous_length {
            resume_count += 1;
        }
        *period_anchor = anchor;
        let expected = (amount - *granted).max(0);
        *granted += expected;
        team.put("plan", json!({"plan": index.to_string(), "anchor": at(anchor)})).await.ok();
        assert_eq!(use_everything(&team).await, [expected; 2], "seed {seed}, step {step}");

        let later = now + [0, 20, 20, 40].choose(&mut random).unwrap();
        let later = if step % 20 == 19 { *ends } else { later.min(*ends) };
        tenant.set_clock(&at(later)).await;
        if later == *ends {
            (*ends, *granted) = (later + length, amount);
            assert_eq!(use_everything(&team).await, [amount; 2], "seed {seed}, step {step}");
        }
        (now, previous_length) = (later, length);
    }
    resume_count
}

/// Returns the credit that was spent and the quota that was used.
async fn use_everything(team: &Client) -> [i64; 2] {
    let everything = json!({"amount": 1_000_000, "shortfall": "partial"});
    let credit = team.post("spends", everything).await.ok()["amount"].int();
    let calls = team.limit("calls").await["remaining"].int();
    if calls > 0 {
        team.calls(calls).await.ok();
    }
    [credit, calls]
}

#[tokio::test]
async fn each_period_yields_exactly_the_largest_amount_among_its_plans() {
    let app = App::start().await;
    let runs = (0..SEEDS).map(|seed| drain_plans(app.tenant(&format!("seed-{seed}")), seed));
    let resume_counts = join_all(runs).await;
    assert!(resume_counts.iter().all(|count| *count >= 3), "only {resume_counts:?}");
}
