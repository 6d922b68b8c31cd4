//! A database of its own, instances that serve it, and a test tenant.

use std::ops::Deref;

use loadtest::{Instance, Service};

use super::{Client, Database};

pub const BINARY: &str = env!("CARGO_BIN_EXE_spendonce");
/// Where the test tenant's clock stands at first.
pub const START: &str = "2030-01-01T00:00:00Z";

/// Dereferences to the tenant's admin. When it is dropped, every invariant must hold.
pub struct App {
    pub instances: Vec<Instance>,
    pub service: Service,
    pub database: Database,
    admin: Client,
    /// Set this in a test that breaks an invariant on purpose.
    pub is_corrupt: bool,
}

impl App {
    pub async fn start() -> Self {
        Self::with(1, &[]).await
    }

    /// Two instances, for races.
    pub async fn pair() -> Self {
        Self::with(2, &[]).await
    }

    pub async fn with(instances: usize, variables: &[(&str, &str)]) -> Self {
        Self::on(Database::create().await, instances, variables).await
    }

    pub async fn on(database: Database, instances: usize, variables: &[(&str, &str)]) -> Self {
        let without = std::env::var("WITHOUT").unwrap_or_default();
        let service = Service::new(BINARY, &database.url_without(&without));
        // The default follows the machine's cores, and with one thread some races cannot happen.
        let service = service.with("SPENDONCE_THREADS", "2");
        let service = variables.iter().fold(service, |it, (name, value)| it.with(name, value));
        let key = service.create_tenant("test", true).unwrap();
        database.remove(&without).await;
        let app = Self::serve(database, service, instances, &key);
        app.set_clock(START).await;
        app
    }

    /// Starts instances on a database that has a tenant, whose admin key is `key`.
    pub fn serve(database: Database, service: Service, instance_count: usize, key: &str) -> Self {
        let instances: Vec<_> = (0..instance_count).map(|_| service.serve().unwrap()).collect();
        let admin = Client::new(instances.iter().map(Instance::url).collect(), key);
        Self { instances, service, database, admin, is_corrupt: false }
    }

    /// The admin of another test tenant, whose clock is real until it is set.
    pub fn tenant(&self, name: &str) -> Client {
        self.with_key(&self.service.create_tenant(name, true).unwrap())
    }

    /// Damages one table with an `UPDATE` or a `DELETE`, sees `verify` name the check, and puts
    /// the table back.
    pub async fn assert_verify_catches(&self, check: &str, corruption: &str) {
        let mut words = corruption.split(' ');
        let table = words.find(|word| !["UPDATE", "DELETE", "FROM"].contains(word)).unwrap();
        let keep = format!("CREATE TEMPORARY TABLE kept AS TABLE {table}");
        self.database
            .run(&format!("SET session_replication_role = replica; {keep}; {corruption}"))
            .await;
        let verified = self.service.run(&["verify"]).unwrap();
        let printed = String::from_utf8(verified.stdout).unwrap();
        assert!(printed.contains(&format!("BROKEN {check}:")), "{check} missed it:\n{printed}");
        assert_eq!(verified.status.code(), Some(1));
        let restore = format!("INSERT INTO {table} OVERRIDING SYSTEM VALUE TABLE kept");
        self.database.run(&format!("DELETE FROM {table}; {restore}; DROP TABLE kept")).await;
    }

    /// Kills an instance if it still runs, and starts another that clients find in its place.
    pub fn restart(&mut self, instance: usize) {
        drop(self.instances.remove(instance));
        self.instances.insert(instance, self.service.serve().unwrap());
        self.admin.relocate(instance, self.instances[instance].url());
    }
}

impl Deref for App {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.admin
    }
}

impl Drop for App {
    fn drop(&mut self) {
        if std::thread::panicking() {
            for log in self.instances.iter().map(Instance::log) {
                let faults = log.lines().filter(|line| !line.contains(r#""level":"INFO""#));
                faults.take(20).for_each(|line| eprintln!("{line}"));
            }
        } else if !self.is_corrupt {
            self.service.verify().unwrap();
        }
    }
}
