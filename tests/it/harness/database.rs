//! A database for one test, and a superuser's hands on it.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use loadtest::Cluster;
use tokio_postgres::Client;
use tokio_postgres::types::FromSqlOwned;

use super::wait_until;

/// All tests share one server. Its janitor removes it when they end.
static CLUSTER: LazyLock<Cluster> = LazyLock::new(|| {
    let settings = ["max_connections=1000", "shared_buffers=128MB", "timezone=Asia/Kathmandu"];
    run_on_new_runtime(async move || Cluster::start(&settings).await.unwrap())
});
static CREATED: AtomicUsize = AtomicUsize::new(0);

/// Runs to its end on a thread and a runtime of its own, so that it can be called from anywhere.
fn run_on_new_runtime<T: Send>(work: impl AsyncFnOnce() -> T + Send) -> T {
    let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    std::thread::scope(|scope| scope.spawn(|| runtime().block_on(work())).join().unwrap())
}

pub struct Database {
    pub name: String,
    pub url: String,
    client: Client,
}

impl Database {
    pub fn cluster() -> &'static Cluster {
        &CLUSTER
    }

    /// Empty: not even migrated.
    pub async fn create() -> Self {
        let name = format!("test_{}", CREATED.fetch_add(1, Relaxed));
        let maker = CLUSTER.connect("postgres").await.unwrap();
        maker.batch_execute(&format!("CREATE DATABASE {name}")).await.unwrap();
        Self { url: CLUSTER.url(&name), client: CLUSTER.connect(&name).await.unwrap(), name }
    }

    /// A session of its own, to keep a transaction or a lock open in.
    pub async fn session(&self) -> Client {
        CLUSTER.connect(&self.name).await.unwrap()
    }

    pub async fn run(&self, script: &str) {
        self.client.batch_execute(script).await.unwrap();
    }

    pub async fn value<T: FromSqlOwned>(&self, query: &str) -> T {
        self.client.query_one(query, &[]).await.unwrap().get(0)
    }

    /// `rows` is what follows `FROM`.
    pub async fn count(&self, rows: &str) -> i64 {
        self.value(&format!("SELECT count(*) FROM {rows}")).await
    }

    /// Takes an existing customer's lock, as another instance would, until the session is dropped.
    pub async fn lock_customer(&self, external_id: &str) -> Client {
        let session = self.session().await;
        let find = "SELECT id FROM customers WHERE external_id = $1 ORDER BY tenant LIMIT 1";
        let id = session.query_one(find, &[&external_id]).await.unwrap().get(0);
        let key = spendonce::repository::batch::advisory_key(id);
        session.execute("SELECT pg_advisory_lock($1)", &[&key]).await.unwrap();
        session
    }

    /// The lock must be the test's, since the instances' workers wait for each other too.
    pub async fn until_someone_waits_for_a_lock(&self) {
        let waiters = "pg_stat_activity AS waiter JOIN pg_stat_activity AS holder USING (datname)
                       WHERE datname = current_database() AND waiter.wait_event_type = 'Lock'
                         AND holder.application_name <> 'spendonce'
                         AND holder.pid = ANY (pg_blocking_pids(waiter.pid))";
        wait_until("someone waits for a lock", async || self.count(waiters).await > 0).await;
    }

    /// Refuses new connections and ends the service's, or lets it connect again.
    pub async fn set_down(&self, down: bool) {
        let allow = format!("ALTER DATABASE {} ALLOW_CONNECTIONS {}", self.name, !down);
        CLUSTER.connect("postgres").await.unwrap().batch_execute(&allow).await.unwrap();
        if down {
            self.run(
                "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
                 WHERE datname = current_database() AND application_name = 'spendonce'",
            )
            .await;
        }
    }

    /// The whole database as `pg_dump` writes it.
    pub fn dump(&self) -> String {
        let mut dump = std::process::Command::new(CLUSTER.program("pg_dump").unwrap());
        let dump = dump.arg(CLUSTER.url(&self.name)).output().unwrap();
        assert!(dump.status.success(), "{}", String::from_utf8_lossy(&dump.stderr));
        String::from_utf8(dump.stdout).unwrap()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let removal = format!("DROP DATABASE {} WITH (FORCE)", self.name);
        // Not waited for: it only frees the disk early, and it forces a checkpoint.
        std::thread::spawn(move || {
            run_on_new_runtime(async || {
                CLUSTER.connect("postgres").await.ok()?.execute(&removal, &[]).await.ok()
            })
        });
    }
}
