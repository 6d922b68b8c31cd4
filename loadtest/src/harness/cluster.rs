//! A throwaway PostgreSQL server, set up as `spendonce serve` sets up its own.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use spendonce::db::embedded::{DataDirectory, Server};
use tokio_postgres::{Client, NoTls};

/// Waits for its input to close, which happens however this process ends, and then cleans up.
const CLEANUP_SCRIPT: &str = r#"
    read -r _
    record="$1/postgres/postmaster.pid"
    if [ -e "$record" ] && kill -QUIT "$(head -n 1 "$record")"; then
        for _ in $(seq 500); do [ -e "$record" ] && sleep 0.02; done
    fi
    rm -rf "$1""#;

pub struct Cluster {
    pub directory: DataDirectory,
    pub server: Option<Server>,
    cleanup_process: Child,
}

impl Cluster {
    pub async fn start(settings: &[&str]) -> Result<Self> {
        let mut cluster = Self::empty()?;
        cluster.server = cluster.directory.start(settings).await?;
        Ok(cluster)
    }

    /// Only the directory, for someone else to start a server in.
    pub fn empty() -> Result<Self> {
        let root = tempfile::Builder::new().prefix("spendonce-").tempdir()?.keep();
        let mut cleanup_process = Command::new("sh");
        cleanup_process.args(["-c", CLEANUP_SCRIPT, "janitor"]).arg(&root).process_group(0);
        cleanup_process.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Self {
            cleanup_process: cleanup_process.spawn()?,
            directory: DataDirectory::open(&root)?,
            server: None,
        })
    }

    pub fn root(&self) -> &Path {
        self.directory.path()
    }

    pub fn url(&self, database: &str) -> String {
        self.directory.url(database)
    }

    /// One of the running server's own tools, even where only `postgres` is linked into the path.
    pub fn program(&self, name: &str) -> Result<PathBuf> {
        let programs = self.server.as_ref().context("the server is not running")?.programs();
        Ok(programs.path("postgres").canonicalize()?.with_file_name(name))
    }

    pub async fn connect(&self, database: &str) -> Result<Client> {
        let connecting = tokio_postgres::connect(&self.url(database), NoTls).await;
        let (client, connection) = connecting.context("cannot connect to the cluster")?;
        tokio::spawn(connection);
        Ok(client)
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // Waiting closes the janitor's input.
        let _ = self.cleanup_process.wait();
    }
}
