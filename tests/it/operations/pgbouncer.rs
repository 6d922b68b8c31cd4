//! PgBouncer in transaction mode. `PGBOUNCER` names the program, if it is not on the path.

use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use loadtest::Service;

use super::prove_two_instances;
use crate::harness::*;

struct Pooler {
    url: String,
    process: Child,
    _settings: tempfile::NamedTempFile,
}

fn program() -> Command {
    Command::new(std::env::var_os("PGBOUNCER").unwrap_or("pgbouncer".into()))
}

/// Versions before 1.21 cannot follow a prepared statement from one server connection to the next.
fn follows_statements() -> bool {
    let printed = String::from_utf8(program().arg("--version").output().unwrap().stdout).unwrap();
    printed.split('.').nth(1).unwrap().parse::<u32>().unwrap() >= 21
}

impl Pooler {
    async fn start(database: &Database, mode: &str, statements: usize) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let (settings, socket) = (tempfile::NamedTempFile::new(), Database::cluster());
        let (settings, socket) = (settings.unwrap(), socket.directory.cluster());
        let size = if mode == "session" { 50 } else { 6 };
        let mut text = format!(
            "[databases]\n* = host={} user=spendonce\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
             listen_port = {port}\nunix_socket_dir =\nauth_type = any\npool_mode = {mode}\n\
             default_pool_size = {size}\n",
            socket.display()
        );
        if follows_statements() {
            text += &format!("max_prepared_statements = {statements}\n");
        }
        std::fs::write(&settings, text).unwrap();
        std::fs::set_permissions(&settings, PermissionsExt::from_mode(0o644)).unwrap();
        let mut command = program();
        command.arg(settings.path()).uid(socket.metadata().unwrap().uid()).stderr(Stdio::null());
        let url = format!("postgresql://spendonce@127.0.0.1:{port}/{}", database.name);
        let pooler = Self { url, process: command.spawn().unwrap(), _settings: settings };
        wait_until("it listens", async || TcpStream::connect(("127.0.0.1", port)).is_ok()).await;
        pooler
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[tokio::test]
#[ignore = "needs pgbouncer"]
async fn every_race_holds_through_the_pooler() {
    let mode = if follows_statements() { "transaction" } else { "session" };
    println!("pool_mode = {mode}");
    let manual = include_str!("../../../docs/operations/pgbouncer.md");
    let role_settings = manual.lines().filter(|line| line.starts_with("ALTER ROLE spendonce"));
    for settings in [String::new(), role_settings.collect()] {
        let database = Database::create().await;
        // For this database only, since the tests share the role.
        let scope = format!("ROLE spendonce IN DATABASE {}", database.name);
        database.run(&settings.replace("ROLE spendonce", &scope)).await;
        let pooler = Pooler::start(&database, mode, 500).await;
        let connections = spendonce::db::Database::connect(&pooler.url, 2).await.unwrap();
        assert_eq!(
            connections.supports_autocommit(),
            !follows_statements() || !settings.is_empty()
        );
        prove_two_instances(&Service::new(BINARY, &pooler.url));
    }
}

#[tokio::test]
#[ignore = "needs pgbouncer"]
async fn a_pooler_that_would_mix_up_prepared_statements_stops_start_up() {
    let database = Database::create().await;
    let pooler = Pooler::start(&database, "transaction", 0).await;
    for _ in 0..3 {
        let refusal = Service::new(BINARY, &pooler.url).verify().unwrap_err().to_string();
        assert!(refusal.contains("max_prepared_statements"), "{refusal}");
    }
}
