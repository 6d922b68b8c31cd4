//! A connection or an instance that is lost on either side of `COMMIT`.

use loadtest::{Cut, Proxy};

use crate::harness::*;

const SPEND: &str = "INSERT INTO entries";

pub async fn behind_a_proxy() -> (App, Proxy) {
    let (mut database, proxy) = (Database::create().await, Proxy::start(Database::cluster()));
    let proxy = proxy.unwrap();
    database.url = proxy.url(&database.name);
    (App::on(database, 2, &[]).await, proxy)
}

#[tokio::test]
async fn a_cut_before_commit_loses_the_attempt_and_the_retry_runs() {
    let (app, proxy) = behind_a_proxy().await;
    let team = app.customer("team-1");
    team.grant(100).await;
    let (cut, spend) = (proxy.cut(Cut::BeforeCommit, SPEND), team.spend(30));
    spend.clone().on(0).await.assert_error(503, "outcome_unknown");
    cut.await.unwrap();
    assert_eq!(team.balance().await, 100);

    let retry = spend.on(1).await;
    retry.ok().assert_contains(json!({"available": 70}));
    assert!(!retry.is_replay());
    assert_eq!(team.entries().await.len(), 2);
}

#[tokio::test]
async fn a_cut_after_commit_keeps_the_effect_and_the_retry_replays() {
    let (app, proxy) = behind_a_proxy().await;
    let team = app.customer("team-1");
    team.grant(100).await;
    let (cut, spend) = (proxy.cut(Cut::AfterCommit, SPEND), team.spend(30));
    spend.clone().on(0).await.assert_error(503, "outcome_unknown");
    cut.await.unwrap();
    wait_until("the spend is committed", async || team.balance().await == 70).await;

    let retry = spend.on(1).await;
    retry.ok().assert_contains(json!({"available": 70}));
    assert!(retry.is_replay());
    assert_eq!(team.entries().await.len(), 2);
}

#[tokio::test]
async fn an_instance_killed_before_commit_leaves_its_key_and_lock_free() {
    let app = App::pair().await;
    let team = app.customer("team-1");
    team.grant(100).await;
    let blocker = app.database.session().await;
    blocker.batch_execute("BEGIN; LOCK entries IN SHARE MODE").await.unwrap();
    let spend = team.spend(30);
    let first = spend.clone().on(0).spawn();
    app.database.until_someone_waits_for_a_lock().await;
    app.instances[0].signal(Signal::KILL).unwrap();
    assert!(first.await.unwrap().is_err());
    drop(blocker);

    spend.on(1).await.ok().assert_contains(json!({"available": 70}));
    assert_eq!(app.database.count("entries").await, 2);
}
