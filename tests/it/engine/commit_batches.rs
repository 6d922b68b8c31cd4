//! Batching is invisible: no command waits or fails because of another in its commit batch.

use std::sync::Arc;
use std::time::Duration;

use spendonce::deadline::Deadline;
use spendonce::domain::command::CommandWithPath;
use spendonce::domain::unit_of_work::Actor;
use spendonce::domain::wallets::grant_commands::CreateGrant;
use spendonce::domain::{CommandResponse, CommandResult, DynCommand, UnitOfWork};
use spendonce::engine::{Engine, Mode, Request};
use spendonce::{db, repository};

use super::stall_commits;
use crate::harness::*;

fn batch_of_spends(
    app: &Client,
    customers: impl Iterator<Item = String>,
) -> crate::harness::Request {
    let spend = |customer| {
        let (path, key) =
            (format!("/v1/customers/{customer}/spends"), rand::random::<u64>().to_string());
        json!({"path": path, "idempotency_key": key, "body": {"amount": 1}})
    };
    app.post("batch", json!({"requests": customers.map(spend).collect::<Value>()}))
}

#[tokio::test]
async fn a_customer_who_is_kept_locked_delays_only_their_own_requests() {
    let app = App::start().await;
    let (stuck, free) = (app.customer("stuck"), app.customer("free"));
    join_all([stuck.grant(100), free.grant(100)]).await;
    let lock = app.database.lock_customer("stuck").await;
    let waiting: Vec<_> = (0..30).map(|_| stuck.spend(1).spawn()).collect();
    app.database.until_someone_waits_for_a_lock().await;

    assert_outcomes(&race(30, |_| free.spend(1)).await, &[("ok", 30)]);
    assert_eq!(stuck.balance().await, 100, "reads take no locks");
    stuck.spend(50).timeout(0.2).await.assert_error(503, "deadline_exceeded");
    assert!(waiting.iter().all(|spend| !spend.is_finished()));

    drop(lock);
    for spend in waiting {
        spend.await.unwrap().unwrap().ok();
    }
    assert_eq!(stuck.balance().await, 70);
}

#[tokio::test]
async fn many_requests_for_one_wallet_share_a_commit() {
    let app = App::start().await;
    app.customer("team-1").grant(500).await;
    batch_of_spends(&app, (0..200).map(|_| "team-1".into())).await.ok();
    let commits = "SELECT count(DISTINCT xmin::text) FROM entries WHERE kind = 'spend'";
    assert_eq!(app.database.value::<i64>(commits).await, 1);
}

#[tokio::test]
async fn a_request_that_breaks_a_guard_or_a_statement_fails_alone() {
    let app = App::start().await;
    join_all((0..9).map(async |n| app.customer(&n.to_string()).grant(100 + n).await)).await;
    app.database
        .run(
            "ALTER TABLE entries ADD CHECK (kind <> 'spend' OR balance_after <> 102);
             CREATE FUNCTION skip() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
             CREATE TRIGGER skip BEFORE UPDATE ON wallets FOR EACH ROW WHEN (OLD.balance = 106)
                 EXECUTE FUNCTION skip()",
        )
        .await;
    let statuses = [201, 201, 201, 500, 201, 201, 500, 201, 201].map(|it| json!({"status": it}));
    batch_of_spends(&app, (0..9).map(|n| n.to_string()))
        .await
        .ok()
        .assert_contains(json!({"responses": statuses}));
    assert_eq!(app.database.count("entries WHERE kind = 'spend'").await, 7);
}

struct Panics;

impl DynCommand for Panics {
    fn execute(&self, _: &mut UnitOfWork) -> CommandResult<CommandResponse> {
        panic!("a faulty rule")
    }
}

/// No request can make a rule panic, so this one test drives the engine directly.
#[tokio::test]
async fn a_rule_that_panics_fails_alone() {
    let app = App::start().await;
    let (database, deadline) = (
        db::Database::connect(&app.database.url, 4).await.unwrap(),
        Deadline::after(Duration::from_secs(60)),
    );
    let secrets =
        repository::tenants::load_secrets(&database, deadline, loadtest::SECRET_KEY).await.unwrap();
    let engine = Engine::start(database, Arc::new(secrets), 60).await.unwrap();
    let grant = || -> Box<dyn DynCommand> {
        let path = serde_json::from_value(json!({"customer": "team-1"})).unwrap();
        Box::new(CommandWithPath::<CreateGrant> {
            path,
            body: serde_json::from_value(json!({"amount": 5})).unwrap(),
        })
    };
    let requests = [grant(), Box::new(Panics), grant()].map(|command| {
        let (actor, mode) = (Actor::SYSTEM, Mode::Write);
        Ok(Request { tenant: 1, actor, customer: None, command, idempotency: None, mode, deadline })
    });
    let answers = engine.run_all(requests.into()).await;
    assert_eq!(answers.iter().map(|answer| answer.status).collect::<Vec<_>>(), [201, 500, 201]);
    assert_eq!(app.customer("team-1").balance().await, 10);
}

#[tokio::test]
async fn a_flooding_tenant_is_refused_and_starves_nobody() {
    let app = App::start().await;
    let (quiet, stall) = (app.tenant("quiet").customer("team-1"), stall_commits(&app).await);
    let flood = |batch: usize| {
        let grant = |n| json!({"path": format!("/v1/customers/{batch}/grants"), "idempotency_key": format!("{n}"), "body": {"amount": 1}});
        let requests: Value = (0..1000).map(grant).collect();
        // Under a key of its own, a batch would wait behind the stalled commits before it queued.
        app.post("batch", json!({"requests": requests})).key("").spawn()
    };
    let mut waiting = Vec::new();
    wait_until("the flooding tenant is refused", async || {
        waiting.push(flood(waiting.len()));
        app.customer("bystander").get("wallets/credits").await.outcome() == "overloaded"
    })
    .await;

    quiet.put("wallets/credits", json!({"overdraft_limit": 1})).await.ok();
    assert_eq!(quiet.balance().await, 0);
    drop((stall, waiting));
}
