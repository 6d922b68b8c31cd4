//! The usual race-safe recipe as stored functions, driven by `pgbench` with no service between.

use std::io::Write;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use loadtest::Cluster;

const SCHEMA: &str = include_str!("../baseline/schema.sql");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Baseline {
    /// Over 10,000 wallets.
    Spends,
    OneWallet,
    OneClient,
    Redemptions,
    QuotaUses,
    Reads,
}

impl Baseline {
    pub fn clients(self) -> Vec<usize> {
        if self == Self::OneClient { vec![1] } else { vec![1, 4, 16, 64] }
    }

    /// The rate a second, on fresh tables.
    pub async fn measure(self, cluster: &Cluster, clients: usize, seconds: u64) -> Result<f64> {
        let script = match self {
            Self::Redemptions => include_str!("../baseline/redeem.pgbench"),
            Self::QuotaUses => include_str!("../baseline/consume.pgbench"),
            Self::Reads => include_str!("../baseline/read.pgbench"),
            _ => include_str!("../baseline/spend.pgbench"),
        };
        let mut file = tempfile::NamedTempFile::new()?;
        file.write_all(script.as_bytes())?;
        let customers = if self == Self::OneWallet { 1 } else { 10_000 };
        let (schema, vacuum) = SCHEMA.split_at(SCHEMA.rfind("VACUUM").unwrap_or(SCHEMA.len()));

        let session = cluster.connect("postgres").await?;
        for script in [schema, vacuum, "CHECKPOINT"] {
            session.batch_execute(script).await?;
        }
        let threads = std::thread::available_parallelism()?.get().min(clients);
        let flags = format!("-n -M prepared -T {seconds} -c {clients} -j {threads}");
        let mut pgbench = Command::new(cluster.program("pgbench")?);
        pgbench.args(flags.split(' ')).arg(format!("-Dcustomers={customers}"));
        let ran = pgbench.arg("-f").arg(file.path()).arg(cluster.url("postgres")).output()?;
        ensure!(ran.status.success(), "pgbench: {}", String::from_utf8_lossy(&ran.stderr));
        session.batch_execute("DROP SCHEMA baseline CASCADE").await?;
        let printed = String::from_utf8(ran.stdout)?;
        let rate = printed.split_once("tps = ").and_then(|(_, rest)| rest.split(' ').next());
        Ok(rate.context("pgbench printed no rate")?.parse()?)
    }
}
