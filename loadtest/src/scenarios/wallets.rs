//! Spends, holds, transfers and reads, on wallets with two live grants each.

use anyhow::{Result, ensure};

use super::CONNECTIONS;
use crate::baseline::Baseline;
use crate::bench::{Bench, Deployment};
use crate::load::{Caller, Measured, Pace, Target};

pub const WALLETS: usize = 10_000;
pub const ONE_CREDIT: &str = r#"{"amount":1}"#;
const GRANTS: [&str; 2] = [
    r#"{"amount":1000000000,"expires_at":"2100-01-01T00:00:00Z"}"#,
    r#"{"amount":1000000000,"category":"paid"}"#,
];

/// Gives the customers `team-0` and onward their two grants.
pub async fn fund(target: &Target, wallets: usize) -> Result<()> {
    let grant = |n: usize| (format!("/v1/customers/team-{}/grants", n / 2), GRANTS[n % 2]);
    target.bulk(2 * wallets, grant).await.map(drop)
}

/// The path of one of the first `wallets` customers, at random.
pub fn pick_customer_path(wallets: usize) -> String {
    format!("/v1/customers/team-{}", rand::random_range(0..wallets))
}

/// Spends one credit at a time from wallets chosen at random.
pub async fn spend(
    target: &Target,
    wallets: usize,
    connections: usize,
    pace: Pace,
) -> Result<Measured> {
    let turn = async |caller: &mut Caller, _| {
        caller
            .send(format_args!("POST {}/spends", pick_customer_path(wallets)), ONE_CREDIT)
            .await
            .map(drop)
    };
    target.drive(connections, pace, turn).await
}

pub async fn deploy_funded(bench: &Bench, instances: usize, wallets: usize) -> Result<Deployment> {
    let deployment = bench.deploy(instances).await?;
    fund(&deployment.target, wallets).await?;
    Ok(deployment)
}

struct Shape {
    instances: usize,
    wallets: usize,
    connections: usize,
}

const WIDE: Shape = Shape { instances: 1, wallets: WALLETS, connections: CONNECTIONS };

async fn spends(bench: &mut Bench, name: &str, shape: Shape, baseline: Baseline) -> Result<()> {
    let wallets = bench.size(shape.wallets);
    let deployment = deploy_funded(bench, shape.instances, wallets).await?;
    let run =
        spend(&deployment.target, wallets, shape.connections, Pace::For(bench.duration)).await?;
    let booked = "SELECT count(*) FROM entries WHERE kind = 'spend'";
    let booked: i64 = deployment.sql.query_one(booked, &[]).await?.get(0);
    ensure!(booked as u64 == run.count, "{} spends succeeded and {booked} are booked", run.count);
    bench.stop_and_report(name, deployment, &run, baseline).await
}

pub async fn many_wallets(bench: &mut Bench) -> Result<()> {
    spends(bench, "Spends, 10,000 wallets", WIDE, Baseline::Spends).await
}

pub async fn one_wallet(bench: &mut Bench) -> Result<()> {
    spends(bench, "Spends, one wallet", Shape { wallets: 1, ..WIDE }, Baseline::OneWallet).await
}

pub async fn two_instances(bench: &mut Bench) -> Result<()> {
    let shape = Shape { instances: 2, wallets: 1, ..WIDE };
    spends(bench, "Spends, one wallet, two instances", shape, Baseline::OneWallet).await
}

pub async fn one_connection(bench: &mut Bench) -> Result<()> {
    let shape = Shape { connections: 1, ..WIDE };
    spends(bench, "Spends, one connection", shape, Baseline::OneClient).await
}

pub async fn measure_few_connections(bench: &mut Bench) -> Result<()> {
    for connections in [4, 16] {
        let name = format!("Spends, {connections} connections");
        spends(bench, &name, Shape { connections, ..WIDE }, Baseline::Spends).await?;
    }
    Ok(())
}

pub async fn measure_many_wallets_on_two_instances(bench: &mut Bench) -> Result<()> {
    let shape = Shape { instances: 2, ..WIDE };
    spends(bench, "Spends, 10,000 wallets, two instances", shape, Baseline::Spends).await
}

/// Times `turn`, which is told how many funded wallets there are.
async fn over_wallets(
    bench: &mut Bench,
    name: &str,
    connections: usize,
    baseline: Baseline,
    turn: impl AsyncFn(&mut Caller, usize) -> Result<()>,
) -> Result<()> {
    let wallets = bench.size(WALLETS);
    let deployment = deploy_funded(bench, 1, wallets).await?;
    let turn = async |caller: &mut Caller, _| turn(caller, wallets).await;
    let run = deployment.target.drive(connections, Pace::For(bench.duration), turn).await?;
    bench.stop_and_report(name, deployment, &run, baseline).await
}

pub async fn batches(bench: &mut Bench) -> Result<()> {
    let name = "Spends in batches of 1,000, 4 connections";
    let turn = async |caller: &mut Caller, wallets| {
        caller.batch((0..1000).map(|_| (pick_customer_path(wallets) + "/spends", ONE_CREDIT))).await
    };
    over_wallets(bench, name, 4, Baseline::Spends, turn).await
}

pub async fn holds(bench: &mut Bench) -> Result<()> {
    let turn = async |caller: &mut Caller, wallets| {
        let customer = pick_customer_path(wallets);
        caller.send(format_args!("POST {customer}/holds"), r#"{"amount":5}"#).await?;
        let capture = format!("POST {customer}/holds/{}/capture", caller.created());
        caller.send(capture, r#"{"amount":3}"#).await.map(drop)
    };
    over_wallets(bench, "Holds and captures", CONNECTIONS, Baseline::Spends, turn).await
}

pub async fn transfers(bench: &mut Bench) -> Result<()> {
    let turn = async |caller: &mut Caller, wallets: usize| {
        let from = rand::random_range(0..wallets);
        let to = (from + rand::random_range(1..wallets)) % wallets;
        let body = format!(r#"{{"to":"team-{to}","amount":1}}"#);
        caller.send(format_args!("POST /v1/customers/team-{from}/transfers"), &body).await.map(drop)
    };
    over_wallets(bench, "Transfers", CONNECTIONS, Baseline::Spends, turn).await
}

pub async fn reads(bench: &mut Bench) -> Result<()> {
    let turn = async |caller: &mut Caller, wallets| {
        caller
            .send(format_args!("GET {}/wallets/credits", pick_customer_path(wallets)), "")
            .await
            .map(drop)
    };
    over_wallets(bench, "Wallet reads", CONNECTIONS, Baseline::Reads, turn).await
}
