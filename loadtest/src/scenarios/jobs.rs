//! A large import and its export, with live spends beside them, and how soon a job changes hands.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::wallets::{ONE_CREDIT, WALLETS, deploy_funded, pick_customer_path};
use crate::baseline::Baseline;
use crate::bench::Bench;
use crate::load::{Caller, Measured, Pace, Target};

const LIVE_RATE: u32 = 500;

const IMPORT: &str = "POST /v1/imports?kind=grants";

/// The rows go to the wallets that are being spent from, each in turn.
pub async fn into_wallets(bench: &mut Bench) -> Result<()> {
    let wallets = bench.size(WALLETS);
    import_and_export(bench, &format!("{wallets} wallets"), |row| row % wallets).await
}

/// Each row makes a customer and a wallet too.
pub async fn into_new_customers(bench: &mut Bench) -> Result<()> {
    import_and_export(bench, "a new customer each", |row| WALLETS + row).await
}

fn file_of(rows: usize, customer_of: impl Fn(usize) -> usize) -> String {
    let line = |row| format!("team-{},{},promotional,r-{row}\n", customer_of(row), 1 + row % 500);
    std::iter::once("customer,amount,category,reference\n".into())
        .chain((0..rows).map(line))
        .collect()
}

/// A job lasts far longer than a baseline, so it is set beside the mean of one before and one after.
async fn import_and_export(
    bench: &mut Bench,
    whose: &str,
    customer_of: impl Fn(usize) -> usize,
) -> Result<()> {
    let (wallets, mut before) = (bench.size(WALLETS), bench.baseline(Baseline::Spends).await?);
    for rows in [100_000, 1_000_000].map(|rows| bench.size(rows)) {
        let (deployment, mut runs) = (deploy_funded(bench, 1, wallets).await?, Vec::new());
        for (line, body, name, count) in [
            (IMPORT, file_of(rows, &customer_of), "Rows imported", "applied"),
            (
                "POST /v1/exports",
                json!({"kind": "entries"}).to_string(),
                "Entries exported",
                "rows",
            ),
        ] {
            let (job, mut run) = beside_spends(&deployment.target, wallets, line, &body).await?;
            ensure!(run.failures.is_empty(), "live spends were refused: {:?}", run.failures);
            run.count = job["counts"][count].as_u64().context("the job counted nothing")?;
            ensure!(run.count >= rows as u64, "the job left rows out: {job}");
            runs.push((name, run, deployment.instances[0].peak_megabytes()));
        }
        deployment.finish().await?;

        let after = bench.baseline(Baseline::Spends).await?;
        let baseline = Some(after.midpoint(std::mem::replace(&mut before, after)));
        for (name, run, peak) in runs {
            bench.report.row(&format!("{name}: {rows}, {whose}"), &run, baseline, peak);
        }
    }
    bench.report.note(format_args!("Latencies are those of {LIVE_RATE} live spends a second"));
    Ok(())
}

/// How soon an import is taken over from a killed instance, and then stopped through a third.
pub async fn endings(bench: &mut Bench) -> Result<()> {
    let mut deployment = bench.deploy(1).await?;
    let job = start(&deployment.target, IMPORT, &file_of(300_000, |row| row % WALLETS)).await?;
    let is_applying = |job: &Value| job["stage"] == "applying" && job["done"] != 0;
    until(&deployment.target, &job, is_applying).await?;

    deployment.instances[0] = deployment.service.serve()?;
    let killed = Instant::now();
    deployment.target.addresses = vec![deployment.instances[0].address];
    until(&deployment.target, &job, |job| job["attempts"] == 2).await?;
    bench
        .report
        .note(format_args!("A killed worker's job was taken after {:.1?}", killed.elapsed()));

    let third = deployment.instances.push_mut(deployment.service.serve()?);
    deployment.target.addresses = vec![third.address];
    let asked = Instant::now();
    deployment.target.caller(0).await?.call(&format!("POST {job}/cancel"), json!({})).await?;
    until(&deployment.target, &job, |job| job["status"] == "cancelled").await?;
    let took = asked.elapsed();
    bench.report.note(format_args!("Cancelled through another instance, it stopped in {took:.1?}"));
    deployment.finish().await
}

/// Returns the job's path.
pub(super) async fn start(target: &Target, line: &str, body: &str) -> Result<String> {
    let mut caller = target.caller(0).await?;
    let headers = format!("authorization: Bearer {}\r\n", target.key);
    ensure!(caller.send_with(line, headers, body.as_bytes()).await?, "{line}: {}", caller.json());
    Ok(format!("/v1/jobs/{}", caller.created()))
}

pub(super) async fn until(
    target: &Target,
    path: &str,
    holds: impl Fn(&Value) -> bool,
) -> Result<Value> {
    let (mut caller, read) = (target.caller(0).await?, format!("GET {path}"));
    loop {
        tokio::time::sleep(Duration::from_millis(50)).await;
        let job = caller.call(&read, Value::Null).await?;
        if holds(&job) {
            return Ok(job);
        }
        ensure!(job["finished_at"].is_null(), "the job ended otherwise: {job}");
    }
}

/// Returns the completed job, and the latencies of the spends with the job's time, which runs from
/// the first byte of its request.
async fn beside_spends(
    target: &Target,
    wallets: usize,
    line: &str,
    body: &str,
) -> Result<(Value, Measured)> {
    let (live, started) = (std::cell::RefCell::new(Measured::default()), Instant::now());
    let turn = async |caller: &mut Caller, _| {
        caller
            .send(format_args!("POST {}/spends", pick_customer_path(wallets)), ONE_CREDIT)
            .await?;
        // The load is dropped when the job ends, so its figures are taken as they come.
        live.borrow_mut().add(std::mem::take(&mut caller.measured));
        Ok(())
    };
    let job = async {
        until(target, &start(target, line, body).await?, |job| job["status"] == "completed").await
    };
    let job = tokio::select! {
        job = job => job?,
        ended = target.drive(64, Pace::Steady(LIVE_RATE, Duration::from_secs(3600)), turn) => {
            return ended.and_then(|_| anyhow::bail!("the job took over an hour"));
        }
    };
    let mut run = live.into_inner();
    run.elapsed = started.elapsed();
    Ok((job, run))
}
