//! What docs/operations/ tells an operator to do. The tests that need another program are
//! ignored by default, and `.ci/faults` runs them.

mod pgbouncer;
mod tls;

use std::cell::Cell;
use std::process::Command;

use loadtest::{Instance, Service};

use crate::harness::*;

#[track_caller]
fn succeed(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
}

#[tokio::test]
async fn a_dump_taken_under_load_restores_to_a_sound_ledger_that_still_knows_its_keys() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.grant(1_000_000).await;
    let spend = team.spend(30).key("before-the-dump");
    let first = spend.await.text;

    let (copy, file) = (Database::create().await, tempfile::NamedTempFile::new().unwrap());
    let tool = |name| Command::new(Database::cluster().program(name).unwrap());
    let mut dump = tool("pg_dump");
    dump.args(["--format=custom", "--file"]).arg(file.path()).arg(&app.database.url);
    let dumping = tokio::task::spawn_blocking(move || succeed(&mut dump));
    while !dumping.is_finished() {
        assert_outcomes(&race(10, |_| team.spend(1)).await, &[("ok", 10)]);
    }
    dumping.await.unwrap();
    let restore = ["--single-transaction", "--no-owner", "--dbname", &copy.url];
    succeed(tool("pg_restore").args(restore).arg(file.path()));

    let service = Service::new(BINARY, &copy.url);
    service.verify().unwrap();
    let instance = service.serve().unwrap();
    let team = Client::new(vec![instance.url()], &app.key).customer("team-1");
    assert_eq!(team.spend(30).key("before-the-dump").await.text, first);
    let balance = team.balance().await;
    team.spend(5).await.ok().assert_contains(json!({"available": balance - 5}));
    service.verify().unwrap();
}

#[tokio::test]
async fn a_rolling_restart_under_load_loses_no_request() {
    let mut app = App::pair().await;
    let team = app.customer("team-1");
    team.grant(1_000_000).await;
    let (spent, rolling) = (Cell::new(0), Cell::new(true));
    let client = async |mut instance| {
        while rolling.get() {
            let spend = team.spend(1);
            // As a load balancer does when a connection is refused or closed.
            let reply = loop {
                match spend.clone().on(instance).send().await {
                    Ok(reply) => break reply,
                    Err(_) => instance += 1,
                }
            };
            reply.ok();
            assert!(!reply.is_replay(), "an instance took a request and did not answer it");
            spent.set(spent.get() + 1);
            instance += 1;
        }
    };
    let roll = async {
        for instance in [0, 1, 0, 1] {
            let before = spent.get();
            wait_until("spends flow", async || spent.get() > before + 50).await;
            app.instances[instance].signal(Signal::TERM).unwrap();
            wait_until("it has ended", async || app.instances[instance].has_ended()).await;
            assert!(app.instances[instance].wait().unwrap().success());
            app.restart(instance);
        }
        rolling.set(false);
    };
    tokio::join!(join_all((0..16).map(client)), roll);
    assert_eq!(team.balance().await, 1_000_000 - spent.get());
}

/// Runs every race of `spendonce prove` against two new instances.
fn prove_two_instances(service: &Service) {
    let key = service.create_tenant("test", true).unwrap();
    let instances = [(); 2].map(|()| service.serve().unwrap());
    let urls = instances.each_ref().map(Instance::url).join(",");
    let prover = Service::bare(BINARY).with("SPENDONCE_API_KEY", key);
    prover.succeed(&["prove", "--url", &urls]).unwrap();
    service.verify().unwrap();
}
