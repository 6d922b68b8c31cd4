//! The feed and its deliveries under races between two instances.

use std::collections::HashMap;

use super::receiver::*;
use crate::harness::*;

/// Holds up the commit of any transaction that grants 777, for as long as the test has a lock.
const SLOW_COMMIT: &str = r#"
    CREATE FUNCTION linger() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0 AS $$
        BEGIN PERFORM pg_advisory_xact_lock_shared(7, 7); RETURN NULL; END $$;
    CREATE CONSTRAINT TRIGGER linger AFTER INSERT ON event_batches INITIALLY DEFERRED
        FOR EACH ROW WHEN (NEW.events LIKE '%"amount":777,%') EXECUTE FUNCTION linger()"#;

/// The commit goes through once the session that this returns is dropped.
async fn start_slow_commit(app: &App) -> tokio_postgres::Client {
    let gate = app.database.session().await;
    gate.batch_execute("SELECT pg_advisory_lock(7, 7)").await.unwrap();
    drop(app.customer("slow").post("grants", json!({"amount": 777})).spawn());
    let waiters = "pg_locks JOIN pg_database ON oid = database
                   WHERE (datname, classid, objid, granted) = (current_database(), 7, 7, false)";
    wait_until("the commit lingers", async || app.database.count(waiters).await > 0).await;
    gate
}

/// Reads on from where `seen` ends, on each instance in turn, until it has `count` events.
async fn follow_until(app: &App, seen: &mut Vec<Value>, count: usize) {
    let read_on = async || {
        let page = app.get(&format!("events?limit=37&cursor={}", seen.len())).await.ok();
        seen.extend_from_slice(page["data"].items());
        assert_eq!(page["next_cursor"], seen.len().to_string());
        seen.len() >= count
    };
    wait_until("the reader has caught up", read_on).await;
}

#[tokio::test]
async fn a_reader_gets_every_event_once_past_sixteen_writers_and_a_slow_commit() {
    let app = App::pair().await;
    app.database.run(SLOW_COMMIT).await;
    // An asset's first use takes a lock that every other writer would wait for.
    app.customer("first").grant(1).await;
    let mut seen = Vec::new();
    for round in 0..ROUNDS {
        let gate = start_slow_commit(&app).await;

        // Two writers share each customer, so that its order can go wrong.
        let write = async |writer: usize| {
            for _ in 0..8 {
                app.customer(&format!("team-{}", writer / 2)).grant(1).await;
            }
        };
        let all = 1 + (round + 1) * 129;
        tokio::join!(join_all((0..16).map(write)), follow_until(&app, &mut seen, all - 1));
        drop(gate);
        follow_until(&app, &mut seen, all).await;
    }

    assert_eq!(seen, app.list("events").await);
    let mut balances = HashMap::new();
    for event in &seen {
        let balance = balances.entry(event["customer"].text()).or_insert(0);
        *balance += event["data"]["amount"].int();
        assert_eq!(event["data"]["balance"], *balance);
    }
    assert_eq!((balances["slow"], balances["team-0"]), (3 * 777, 3 * 16));
}

#[tokio::test]
async fn the_floor_waits_for_a_slow_commit() {
    let app = App::pair().await;
    app.database.run(SLOW_COMMIT).await;
    app.customer("first").grant(1).await;
    let gate = start_slow_commit(&app).await;
    // Housekeeping tries to raise the floor before it trims, so each trim shows one more try.
    for _ in 0..4 {
        app.customer("team-1").grant(1).await;
        app.database.run("UPDATE event_batches SET created_at = now() - interval '31 d'").await;
        wait_until("they are trimmed", async || app.database.count("event_batches").await == 0)
            .await;
    }
    drop(gate);
    wait_until("it has committed", async || app.database.count("event_batches").await == 1).await;
    json!(app.list("events").await).assert_contains(json!([{"sequence": 6, "customer": "slow"}]));
    let has_risen = async || app.database.count("event_numbering WHERE floor = 6").await == 1;
    wait_until("the floor has risen", has_risen).await;
}

/// Numbering is too quick to overlap by itself.
const SLOW_NUMBERING: &str = "
    CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN PERFORM pg_sleep(0.1); RETURN NULL; END';
    CREATE TRIGGER dawdle AFTER UPDATE ON event_feeds FOR EACH ROW EXECUTE FUNCTION dawdle()";

#[tokio::test]
async fn readers_that_number_at_once_agree() {
    let app = App::pair().await;
    app.database.run(SLOW_NUMBERING).await;
    for round in 0..ROUNDS {
        let feed = format!("events?cursor={}", 20 * round);
        let request = |n: usize| match n % 4 {
            0 | 1 => app.get(&feed),
            _ => app.customer(&format!("team-{n}")).post("grants", json!({"amount": 1})),
        };
        let replies = race(40, request).await;
        assert_outcomes(&replies, &[("ok", 40)]);
        let all = app.get(&feed).await.ok()["data"].items().to_vec();
        assert_eq!(all.len(), 20);
        let mut pages = replies.iter().filter_map(|reply| reply.body["data"].as_array());
        assert!(pages.all(|page| all.starts_with(page)));
    }
}

#[tokio::test]
async fn two_instances_send_each_event_once_between_them() {
    let app = App::with(2, &[LOOPBACK]).await;
    let receiver = Receiver::with_status(200).await;
    let endpoint = Endpoint::at(&app, &receiver.url).await;
    for round in 1..=ROUNDS {
        let grant = |n| app.customer(&format!("team-{n}")).post("grants", json!({"amount": 1}));
        race(100, grant).await;
        let is_sent = |delivery: &Value| delivery["status"] == "succeeded";
        wait_until("all are sent", async || endpoint.deliveries().await.iter().all(is_sent)).await;
        let mut got: Vec<_> = receiver.list_requests().into_iter().map(|got| got.event).collect();
        got.sort_by_key(|event| event["sequence"].int());
        assert_eq!((got.len(), &*got), (100 * round, &app.list("events").await[1..]));
    }
}

#[tokio::test]
async fn a_threshold_fires_once_for_each_crossing() {
    let app = App::pair().await;
    let team = app.customer("team-1");
    team.grant(10).await;
    team.put("wallets/credits", json!({"low_balance": 5})).await.ok();
    for crossings in 1..=ROUNDS {
        team.grant(20).await;
        team.spend(1).await.ok();
        race(40, |_| team.spend(1)).await;
        let events = app.list("events").await;
        assert_eq!(events.iter().filter(|event| event["type"] == "wallet.low").count(), crossings);
    }
}
