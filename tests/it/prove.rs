//! `spendonce prove`, and what it finds as the protections are taken away one by one.

use std::process::Output;
use std::time::Duration;

use loadtest::{Instance, Proxy, Service};
use spendonce::cli::prove::RACES;

use crate::harness::*;

fn run_prove(app: &App, key: &str, more: &[&str]) -> (Option<i32>, String) {
    let urls: Vec<_> = app.instances.iter().map(Instance::url).collect();
    let prover = Service::bare(BINARY).with("SPENDONCE_API_KEY", key);
    let Output { status, stdout, stderr } =
        prover.run(&[&["prove", "--url", &urls.join(",")], more].concat()).unwrap();
    (status.code(), String::from_utf8([stdout, stderr].concat()).unwrap())
}

/// Two instances whose round trips are slow, so that their transactions are sure to overlap.
async fn start_without(protections: &str) -> (App, Proxy) {
    let mut database = Database::create().await;
    let proxy = Proxy::delaying(Database::cluster(), Duration::from_millis(10)).unwrap();
    proxy.drop_row_locks();
    // Only a migrated database has guards to take away.
    Service::new(BINARY, &database.url).verify().unwrap();
    database.remove(protections).await;
    database.url = proxy.url(&database.name);
    (App::on(database, 2, &[("SPENDONCE_METRICS_LISTEN", "127.0.0.1:0")]).await, proxy)
}

/// The log names each statement that failed, and class 23 is the violation of a constraint. A small
/// batch that fails its version check is not logged, but counted in a metric.
async fn count_guard_failures(app: &App) -> usize {
    let mut retry_count = 0;
    for instance in &app.instances {
        let address = instance.await_log("serving metrics").unwrap()["address"].clone();
        let client = Client::new(vec![format!("http://{}", address.text())], "");
        let metrics = client.get("/metrics").await.text;
        let counter =
            metrics.lines().find_map(|it| it.strip_prefix("spendonce_optimistic_retries_total "));
        retry_count += counter.map_or(0, |count| count.parse::<usize>().unwrap());
    }
    let log: String = app.instances.iter().map(|instance| instance.log() + "\n").collect();
    let is_violation = |line: &&str| line.contains(" (23") && !line.contains("on event_feeds");
    retry_count + log.lines().filter(is_violation).count()
}

#[tokio::test]
async fn a_sound_deployment_passes_and_each_race_is_reported() {
    let app = App::pair().await;
    let (status, printed) = run_prove(&app, &app.key, &[]);
    assert_eq!(status, Some(0), "{printed}");
    assert_eq!(printed.lines().filter(|line| line.ends_with("  ok")).count(), RACES.len());
    let line: Vec<_> = printed.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(line, ["double-spend", "60", "15", "15", "15", "ok"]);
}

#[tokio::test]
async fn a_live_tenant_is_refused_and_nothing_is_written() {
    let app = App::start().await;
    let live = app.service.create_tenant("live", false).unwrap();
    for (key, cause) in [(&*live, "live tenant"), ("so_test_unknown", "401")] {
        let (status, printed) = run_prove(&app, key, &[]);
        assert!(status == Some(2) && printed.contains(cause), "{printed}");
    }
    assert_eq!(app.database.count("customers").await, 0);
}

#[tokio::test]
async fn with_no_locks_the_guards_alone_keep_every_rule() {
    let (app, _proxy) = start_without("locks").await;
    for race in RACES {
        let before = count_guard_failures(&app).await;
        let has_fired = async || {
            let (status, printed) =
                run_prove(&app, &app.key, &["--only", race.name, "--rounds", "2"]);
            assert_eq!(status, Some(0), "{printed}");
            count_guard_failures(&app).await > before
        };
        wait_until(&format!("a guard is needed in {}", race.name), has_fired).await;
    }
}

#[tokio::test]
async fn with_no_locks_and_no_guards_every_race_finds_a_violation() {
    let (mut app, _proxy) = start_without("locks,guards").await;
    app.is_corrupt = true;
    let (status, printed) = run_prove(&app, &app.key, &["--rounds", "30"]);
    assert_eq!(status, Some(1), "{printed}");
    assert_eq!(printed.matches("BREACH").count(), RACES.len(), "{printed}");
}
