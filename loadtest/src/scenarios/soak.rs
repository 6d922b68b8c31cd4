//! Spends at full speed for a long time, while keys and events expire behind them.

use anyhow::{Result, ensure};

use super::CONNECTIONS;
use super::wallets::{WALLETS, fund, spend};
use crate::bench::{Bench, Deployment};
use crate::load::Pace;

const STAGES: u32 = 10;
const RETENTION_SECONDS: u32 = 60;

/// With its indexes, and the room that dead rows take.
async fn bytes_of(deployment: &Deployment, table: &str) -> Result<f64> {
    let size = "SELECT pg_total_relation_size($1::text::regclass)::float8";
    Ok(deployment.sql.query_one(size, &[&table]).await?.get(0))
}

/// Twenty minutes at the default `--seconds`.
pub async fn run(bench: &mut Bench) -> Result<()> {
    let names = ["SPENDONCE_KEY_RETENTION", "SPENDONCE_EVENT_RETENTION"];
    let configure = |service| {
        names.iter().fold(service, |it, name| loadtest::Service::with(it, name, RETENTION_SECONDS))
    };
    let (deployment, wallets) = (bench.deploy_with(1, configure).await?, bench.size(WALLETS));
    fund(&deployment.target, wallets).await?;

    for stage in 1..=STAGES {
        let pace = Pace::For(12 * bench.duration);
        let run = spend(&deployment.target, wallets, CONNECTIONS, pace).await?;
        ensure!(run.failures.is_empty(), "refused {:?}", run.failures);
        let mut name = format!("Soak {stage} of {STAGES}, MB on disk:");
        for table in ["replies", "event_batches", "wallets", "grants"] {
            name += &format!(" {table} {:.0}", bytes_of(&deployment, table).await? / 1e6);
        }
        bench.report.row(&name, &run, None, deployment.instances[0].resident_megabytes());
    }
    deployment.finish().await
}

pub async fn storage(bench: &mut Bench) -> Result<()> {
    let (deployment, wallets) = (bench.deploy(1).await?, bench.size(WALLETS));
    fund(&deployment.target, wallets).await?;
    let spends = bench.size(500_000);
    let kept = [
        ("entries", "for good"),
        ("replies", "until its key expires"),
        ("event_batches", "until its event expires"),
    ];
    let mut before = Vec::new();
    for (table, _) in kept {
        before.push(bytes_of(&deployment, table).await?);
    }
    spend(&deployment.target, wallets, CONNECTIONS, Pace::Times(spends)).await?;
    for ((table, how_long), before) in kept.into_iter().zip(before) {
        let bytes = (bytes_of(&deployment, table).await? - before) / spends as f64;
        bench.report.note(format!("A spend stores {bytes:.0} bytes {how_long}"));
    }
    deployment.finish().await
}
