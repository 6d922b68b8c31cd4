//! Callers that hang up, instances that die or freeze, and a database that goes away.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::stall_commits;
use crate::harness::*;

const IN_TRANSACTION: &str =
    "pg_stat_activity WHERE datname = current_database() AND state LIKE 'idle in transaction%'";

#[tokio::test]
async fn callers_who_hang_up_harm_nothing() {
    let mut app = App::with(1, &[("SPENDONCE_CONNECTIONS", "2")]).await;
    let (noisy, team) = (app.customer("noisy"), app.customer("team-1"));
    noisy.grant(1000).await;
    let mut random = StdRng::seed_from_u64(1);
    for _ in 0..25 {
        let mut pick_timeout = || Duration::from_micros(random.random_range(0..20_000));
        join_all((0..20).map(|_| tokio::time::timeout(pick_timeout(), noisy.spend(1).send())))
            .await;
    }
    assert_outcomes(&race(50, |_| team.post("grants", json!({"amount": 1}))).await, &[("ok", 50)]);
    wait_until("no transaction is left open", async || {
        app.database.count(IN_TRANSACTION).await == 0
    })
    .await;
    app.restart(0);
    assert_eq!(team.balance().await, 50);
}

#[tokio::test]
async fn a_kill_before_the_commit_leaves_the_key_free() {
    let mut app = App::start().await;
    let team = app.customer("team-1");
    team.grant(100).await;
    let (blocker, spend) = (app.database.session().await, team.spend(10));
    blocker.batch_execute("BEGIN; LOCK wallets").await.unwrap();
    let lost = spend.clone().spawn();
    app.database.until_someone_waits_for_a_lock().await;
    app.restart(0);
    assert!(lost.await.unwrap().is_err());
    drop(blocker);

    assert!(!spend.await.is_replay());
    assert_eq!(team.balance().await, 90);
}

#[tokio::test]
async fn a_kill_between_the_commit_and_the_reply_is_replayed() {
    let mut app = App::start().await;
    let team = app.customer("team-1");
    team.grant(100).await;
    let (stall, spend) = (stall_commits(&app).await, team.spend(10));
    let lost = spend.clone().spawn();
    app.database.until_someone_waits_for_a_lock().await;
    app.instances[0].signal(Signal::STOP).unwrap();
    drop(stall);
    wait_until("the spend commits", async || app.database.count("entries").await == 2).await;
    app.restart(0);
    assert!(lost.await.unwrap().is_err());

    assert!(spend.await.is_replay());
    assert_eq!(team.balance().await, 90);
}

#[tokio::test]
async fn no_reply_leaves_before_its_commit_and_a_slow_one_is_called_unknown() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.grant(100).await;
    team.spend(1).await.ok();
    let (stall, spend) = (stall_commits(&app).await, team.spend(10));
    let reply = spend.clone().timeout(3.0).await;
    reply.assert_error(503, "outcome_unknown");
    assert!(reply.headers.contains_key("retry-after"));
    drop(stall);
    spend.await.ok();
    assert_eq!(team.balance().await, 89);
}

#[tokio::test]
async fn a_frozen_instance_loses_its_locks_and_commits_nothing_stale() {
    let app = App::pair().await;
    let team = app.customer("team-1");
    team.grant(10).await;
    let lock = app.database.lock_customer("team-1").await;
    let frozen = team.spend(10).on(0).spawn();
    // The wait is made in turns, so the instance is stopped until it is caught in one.
    let holders = "pg_locks JOIN pg_stat_activity USING (pid)
                   WHERE datname = current_database() AND locktype = 'advisory' AND NOT granted";
    wait_until("it waits", async || {
        app.instances[0].signal(Signal::STOP).unwrap();
        app.database.count(holders).await > 0 || app.instances[0].signal(Signal::CONT).is_err()
    })
    .await;
    drop(lock);

    let spend = team.spend(10).on(1);
    wait_until("the other instance gets through", async || spend.clone().await.status == 201).await;
    app.instances[0].signal(Signal::CONT).unwrap();
    let late = frozen.await.unwrap().unwrap();
    assert!(["insufficient_funds", "deadline_exceeded"].contains(&late.outcome()), "{}", late.text);
    assert_eq!(team.balance().await, 0);
}

#[tokio::test]
async fn an_outage_is_refused_honestly_and_heals_by_itself() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.grant(100).await;
    app.database.set_down(true).await;
    assert_eq!(team.spend(10).timeout(0.5).await.status, 503);
    assert_eq!((app.get("/healthz").await.status, app.get("/readyz").await.status), (200, 503));

    app.database.set_down(false).await;
    wait_until("it is ready", async || app.get("/readyz").await.status == 200).await;
    team.spend(1).await.ok().assert_contains(json!({"available": 99}));
}

#[tokio::test]
async fn commits_are_durable_and_isolated_whatever_the_servers_defaults() {
    let database = Database::create().await;
    for setting in ["synchronous_commit = off", "default_transaction_isolation = serializable"] {
        database.run(&format!("ALTER DATABASE {} SET {setting}", database.name)).await;
    }
    let app = App::on(database, 1, &[]).await;
    let record = "ALTER TABLE entries ADD settings text DEFAULT
                  current_setting('synchronous_commit') || ', ' || current_setting('transaction_isolation')";
    app.database.run(record).await;
    app.customer("team-1").grant(1).await;
    assert_eq!(
        app.database.value::<String>("SELECT settings FROM entries").await,
        "on, read committed"
    );
}
