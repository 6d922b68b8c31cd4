//! Reaching the database: the operator's own server, or the private one.

use std::env;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use clap::builder::RangedU64ValueParser;
use tokio_util::sync::CancellationToken;

use crate::db::embedded::{DataDirectory, Server};
use crate::db::{Database, migrate};
use crate::deadline::Deadline;
use crate::domain::secrets::Secrets;
use crate::repository::tenants;

const MIN_SECRET_KEY: usize = 32;
const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
#[command(next_help_heading = "Database")]
#[group(id = "storage")]
pub struct Options {
    /// A PostgreSQL 15 to 19 server; DATABASE_URL is read too [default: a private server]
    #[arg(long, global = true, env = "SPENDONCE_DATABASE_URL", hide_env_values = true)]
    database_url: Option<String>,
    /// Where the private server and its secret key live [default: ~/.local/share/spendonce, or
    /// /var/lib/spendonce as root]
    #[arg(long, global = true, env = "SPENDONCE_DATA_DIR")]
    data_dir: Option<PathBuf>,
    /// How many connections to open at most
    #[arg(long, global = true, env = "SPENDONCE_CONNECTIONS", default_value_t = 16)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(2..=1000))]
    connections: usize,
}

pub struct Storage {
    pub database: Database,
    pub secrets: Arc<Secrets>,
    /// Where the private server is, if that is the database.
    pub directory: Option<DataDirectory>,
    /// The private server, if this process started it.
    server: Option<Server>,
}

impl Storage {
    /// Returns only if the private server fails. If another process runs it, this one takes over
    /// once that has gone.
    pub async fn watch(&mut self, stop: &CancellationToken) -> anyhow::Result<!> {
        let Some(directory) = &self.directory else { return std::future::pending().await };
        loop {
            if let Some(server) = &mut self.server {
                return Err(server.wait_for_failure().await);
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
            if !stop.is_cancelled() {
                self.server = directory.start(&[]).await?;
            }
        }
    }
}

impl Options {
    /// Connects, migrates, and runs `work`. A private server that this started is stopped after.
    pub async fn with<T>(
        self,
        work: impl AsyncFnOnce(&mut Storage) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let variable = |name| env::var(name).ok().filter(|value: &String| !value.is_empty());
        let url = self.database_url.filter(|url| !url.is_empty()).or(variable("DATABASE_URL"));
        let secret_key = variable("SPENDONCE_SECRET_KEY");
        let (url, secret_key, directory, server) = match url {
            Some(url) => {
                let advice = "with DATABASE_URL, SPENDONCE_SECRET_KEY is needed too; \
                              `openssl rand -hex 32` makes one";
                (url, secret_key.context(advice)?, None, None)
            }
            None => {
                let directory =
                    DataDirectory::open(&self.data_dir.map_or_else(default_directory, Ok)?)?;
                let secret_key = secret_key.map_or_else(|| directory.secret_key(), Ok)?;
                let server = join_or_start(&directory).await?;
                (directory.url("postgres"), secret_key, Some(directory), server)
            }
        };
        let long_enough = secret_key.chars().count() >= MIN_SECRET_KEY;
        ensure!(long_enough, "SPENDONCE_SECRET_KEY must have {MIN_SECRET_KEY} characters or more");

        let database = Database::connect(&url, self.connections).await?;
        migrate(&database).await?;
        let secrets =
            tenants::load_secrets(&database, Deadline::after(TIMEOUT), &secret_key).await?;
        let mut storage = Storage { database, secrets: Arc::new(secrets), directory, server };
        let outcome = work(&mut storage).await;

        storage.database.close().await;
        if let Some(server) = storage.server {
            server.stop().await?;
            tracing::info!("PostgreSQL has exited");
        }
        outcome
    }
}

/// Starts the private server, or waits for the process that is starting it.
async fn join_or_start(directory: &DataDirectory) -> anyhow::Result<Option<Server>> {
    let deadline = Deadline::after(TIMEOUT);
    while !deadline.has_passed() {
        let server = directory.start(&[]).await?;
        if server.is_some() || directory.is_serving().await {
            return Ok(server);
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    bail!("another process has the data directory, and its PostgreSQL does not answer")
}

fn default_directory() -> anyhow::Result<PathBuf> {
    // PostgreSQL will run as another user, who cannot enter root's home.
    if nix::unistd::Uid::effective().is_root() {
        return Ok("/var/lib/spendonce".into());
    }
    let shared = env::var_os("XDG_DATA_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let shared = shared.or_else(|| Some(env::home_dir()?.join(".local/share")));
    Ok(shared.context("there is no home directory; set SPENDONCE_DATA_DIR")?.join("spendonce"))
}
