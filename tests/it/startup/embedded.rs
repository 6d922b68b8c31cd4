//! With nothing configured, the program runs a PostgreSQL of its own.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::Command;

use loadtest::{Cluster, Instance, Service};

use super::create_default_service;
use crate::harness::*;

/// Runs the `curl` line of the first run's welcome, and returns a client with its key.
fn follow_welcome(instance: &mut Instance) -> Client {
    let mut welcome = BufReader::new(instance.take_output().unwrap()).lines().map(Result::unwrap);
    let curl = welcome.find(|line| line.trim().starts_with("curl ")).unwrap();
    let ran = Command::new("sh").args(["-c", &curl]).env("no_proxy", "*").output().unwrap();
    serde_json::from_slice::<Value>(&ran.stdout)
        .unwrap()
        .assert_contains(json!({"available": 100}));
    let key = curl.split_once("Bearer ").unwrap().1.split('\'').next().unwrap();
    Client::new(vec![instance.url()], key).customer("team-1")
}

#[tokio::test]
async fn the_first_run_works_at_once_and_survives_a_kill() {
    let home = Cluster::empty().unwrap();
    let service = create_default_service(&home);
    let mut instance = service.serve().unwrap();
    let team = follow_welcome(&mut instance);
    team.spend(30).await.ok();

    let settings = "SELECT current_setting('fsync') || current_setting('listen_addresses')";
    let settings = home.connect("postgres").await.unwrap().query_one(settings, &[]).await.unwrap();
    assert_eq!(settings.get::<_, &str>(0), "on");
    let second = service.create_tenant("second", false).unwrap();
    team.with_key(&second).grant(1).await;
    service.verify().unwrap();

    instance.end(Signal::KILL).unwrap();
    let instance = service.serve().unwrap();
    assert_eq!(Client::new(vec![instance.url()], &team.key).customer("team-1").balance().await, 70);
}

#[tokio::test]
async fn it_is_sized_to_the_machine_unless_the_operator_says_otherwise() {
    let mut home = Cluster::start(&[]).await.unwrap();
    let sources = async |home: &Cluster| {
        let query = "SELECT string_agg(regexp_replace(sourcefile, '.*/', ''), ' ' ORDER BY name)
                     FROM pg_settings WHERE name IN ('max_wal_size', 'shared_buffers')";
        let session = home.connect("postgres").await.unwrap();
        session.query_one(query, &[]).await.unwrap().get::<_, String>(0)
    };
    assert_eq!(sources(&home).await, "machine.conf machine.conf");

    home.server.take().unwrap().stop().await.unwrap();
    let path = home.directory.cluster().join("postgresql.conf");
    let settings = std::fs::read_to_string(&path).unwrap() + "shared_buffers = 16MB\n";
    std::fs::write(path, settings).unwrap();
    home.restart(&[]).await.unwrap();
    assert_eq!(sources(&home).await, "machine.conf postgresql.conf");
}

#[tokio::test]
async fn a_test_tenant_that_was_made_first_does_not_take_the_welcome_away() {
    let home = Cluster::empty().unwrap();
    let service = create_default_service(&home);
    service.create_tenant("demo", true).unwrap();
    let mut instance = service.serve().unwrap();
    assert_eq!(follow_welcome(&mut instance).balance().await, 100);
}

#[tokio::test]
async fn it_comes_back_when_postgresql_was_killed_too() {
    let home = Cluster::empty().unwrap();
    let mut instance = create_default_service(&home).serve().unwrap();
    let key = follow_welcome(&mut instance).key;
    let record = std::fs::read_to_string(home.directory.cluster().join("postmaster.pid")).unwrap();
    let server = rustix::process::Pid::from_raw(record.lines().next().unwrap().parse().unwrap());
    rustix::process::kill_process(server.unwrap(), Signal::KILL).unwrap();
    assert_eq!(instance.wait().unwrap().code(), Some(2), "it does not outlive its database");

    let instance = create_default_service(&home).serve().unwrap();
    assert_eq!(Client::new(vec![instance.url()], &key).customer("team-1").balance().await, 100);
}

#[tokio::test]
async fn a_stop_signal_finishes_what_is_in_flight_and_stops_postgresql() {
    for signal in [Signal::TERM, Signal::INT] {
        let home = Cluster::empty().unwrap();
        let mut instance = create_default_service(&home).serve().unwrap();
        let team = follow_welcome(&mut instance);
        let blocker = home.connect("postgres").await.unwrap();
        blocker.batch_execute("BEGIN; LOCK wallets").await.unwrap();
        let in_flight = team.spend(1).spawn();
        let waiting = "SELECT FROM pg_locks WHERE NOT granted AND relation = 'wallets'::regclass";
        wait_until("the spend waits", async || blocker.execute(waiting, &[]).await.unwrap() > 0)
            .await;

        instance.signal(signal).unwrap();
        instance.await_log("stopping").unwrap();
        drop(blocker);
        in_flight.await.unwrap().unwrap().ok();
        assert!(instance.wait().unwrap().success());
        instance.await_log("PostgreSQL has exited").unwrap();
        assert!(!home.directory.cluster().join("postmaster.pid").exists());
    }
}

/// Run by root, the other tests show root's case and this one shows an ordinary user's.
#[tokio::test]
async fn an_ordinary_user_can_run_it() {
    const NOBODY: u32 = 65_534;
    let home = Cluster::empty().unwrap();
    let binary = home.root().join("spendonce");
    assert!(Command::new("cp").arg(BINARY).arg(&binary).status().unwrap().success());
    let service = Service::bare(binary).with("SPENDONCE_DATA_DIR", home.root().display());
    let mut command = service.command(&["--listen", "127.0.0.1:0"]);
    if rustix::process::geteuid().is_root() {
        std::os::unix::fs::chown(home.root(), Some(NOBODY), Some(NOBODY)).unwrap();
        command.uid(NOBODY).gid(NOBODY).current_dir("/");
    }
    let mut instance = Instance::start(command).unwrap();
    assert_eq!(follow_welcome(&mut instance).balance().await, 100);
}

#[tokio::test]
async fn an_instance_takes_over_the_server_of_a_process_that_has_left() {
    let mut home = Cluster::start(&[]).await.unwrap();
    let mut instance = create_default_service(&home).serve().unwrap();
    let team = follow_welcome(&mut instance);
    home.server.take().unwrap().stop().await.unwrap();
    let spend = team.spend(30);
    wait_until("it serves again", async || spend.clone().await.status == 201).await;
    assert_eq!(team.balance().await, 70);
}

#[tokio::test]
async fn no_setting_is_silently_passed_over() {
    let home = Cluster::empty().unwrap();
    let refusal = |service: Service, line| service.succeed(line).unwrap_err().to_string();
    let misplaced = refusal(create_default_service(&home), &["--proxies", "1", "verify"]);
    assert!(misplaced.contains("--proxies belongs after `serve`"), "{misplaced}");

    let both = create_default_service(&home)
        .with("SPENDONCE_DATABASE_URL", "")
        .with("DATABASE_URL", "host=/");
    assert!(refusal(both, &["verify"]).contains("SPENDONCE_SECRET_KEY is needed too"));
}

#[test]
fn the_systemd_unit_writes_the_first_admin_key_to_a_private_file() {
    let unit = include_str!("../../../deploy/spendonce.service");
    let script = unit.lines().find_map(|it| it.strip_circumfix("ExecStart=/bin/sh -c '", '\''));
    let home = Cluster::empty().unwrap();
    let script = script.unwrap().replace("/var/lib/spendonce", home.root().to_str().unwrap());
    let script = script.replace("/usr/local/bin/spendonce", BINARY);
    let shell = Service::bare("/bin/sh").with("SPENDONCE_DATA_DIR", home.root().display());
    let command = shell.with("SPENDONCE_LISTEN", "127.0.0.1:0").command(&["-c", &script]);
    let mut instance = Instance::start(command).unwrap();
    assert!(instance.end(Signal::TERM).unwrap().success());

    let stdout = std::io::read_to_string(instance.take_output().unwrap()).unwrap();
    assert!(stdout.is_empty() && !instance.log().contains("Bearer"), "{stdout}");
    let path = home.root().join("first-run.txt");
    assert!(std::fs::read_to_string(&path).unwrap().contains("Authorization: Bearer so_"));
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o777, 0o600);
}
