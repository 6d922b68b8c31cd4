//! Crashing a cluster, and giving it a synchronous standby to fail over to.

use std::os::unix::fs::{DirBuilderExt, MetadataExt, chown};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rustix::process::{Pid, Signal, kill_process};
use spendonce::deadline::Deadline;
use tokio::process::Command;

use super::Cluster;

const TIMEOUT: Duration = Duration::from_secs(120);

impl Cluster {
    /// Ends the server at once, with no checkpoint: what it had not written out is lost.
    pub async fn crash(&mut self) -> Result<()> {
        let mut server = self.server.take().context("the server is not running")?;
        let id = server.id().and_then(|id| Pid::from_raw(id as i32));
        kill_process(id.context("the server has ended")?, Signal::QUIT)?;
        server.wait_for_failure().await;
        Ok(())
    }

    /// Starts the server again, and returns once it has recovered.
    pub async fn restart(&mut self, settings: &[&str]) -> Result<()> {
        self.server = self.directory.start(settings).await?;
        Ok(())
    }

    /// Copies this server to a standby. From then on each commit waits for that standby.
    pub async fn standby(&self, settings: &[&str]) -> Result<Self> {
        let session = self.connect("postgres").await?;
        session.batch_execute("ALTER SYSTEM SET synchronous_standby_names = '*'").await?;

        let mut standby = Self::empty()?;
        let (copy, original) = (standby.directory.cluster(), self.directory.cluster().metadata()?);
        std::fs::DirBuilder::new().mode(0o700).create(&copy)?;
        chown(&copy, Some(original.uid()), Some(original.gid()))?;
        let mut backup = Command::new(self.program("pg_basebackup")?);
        backup.args(["--checkpoint=fast", "--write-recovery-conf", "--no-sync", "--no-manifest"]);
        backup.arg("--dbname").arg(self.url("postgres")).arg("--pgdata").arg(&copy);
        let output = backup.uid(original.uid()).gid(original.gid()).current_dir("/").output();
        let output = output.await?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

        std::fs::remove_file(copy.join(".s.PGSQL.5432.lock"))?;
        standby.restart(settings).await?;
        session.batch_execute("SELECT pg_reload_conf()").await?;
        self.until_standby_is_synchronous().await?;
        Ok(standby)
    }

    pub async fn until_standby_is_synchronous(&self) -> Result<()> {
        let (session, deadline) = (self.connect("postgres").await?, Deadline::after(TIMEOUT));
        let query = "SELECT FROM pg_stat_replication WHERE sync_state = 'sync'";
        while session.query(query, &[]).await?.is_empty() {
            ensure!(!deadline.has_passed(), "the standby never caught up");
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        Ok(())
    }

    /// Makes this standby a primary. Its commits then wait until it has a standby of its own.
    pub async fn promote(&self) -> Result<()> {
        let session = self.connect("postgres").await?;
        let promoted = session.query_one("SELECT pg_promote(true, 120)", &[]).await?;
        ensure!(promoted.try_get::<_, bool>(0)?, "the standby was not promoted in time");
        Ok(())
    }
}
