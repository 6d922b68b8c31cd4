//! Closer to life: many tenants, a few busy customers, a database across a network, and requests
//! that keep arriving whether or not the last ones were answered.

use std::time::Duration;

use anyhow::{Result, ensure};
use loadtest::Proxy;

use super::plans::{ONE_CALL, set_quota};
use super::wallets::{ONE_CREDIT, fund};
use crate::bench::Bench;
use crate::load::{Caller, Pace, Target};

const TENANTS: usize = 100;
const CUSTOMERS: usize = 1000;
const ONE_WAY: Duration = Duration::from_micros(500);
/// So many that a request never waits for one.
const CONNECTIONS: usize = 1024;

/// The first is the most likely, about as Zipf's law has it.
fn sample_zipf(count: usize) -> usize {
    ((count + 1) as f64).powf(rand::random()) as usize - 1
}

pub async fn run(bench: &mut Bench) -> Result<()> {
    let proxy = Proxy::delaying(&bench.cluster, ONE_WAY)?;
    let url = proxy.url(Bench::DATABASE);
    let deployment = bench.deploy_with(1, |service| service.with("DATABASE_URL", url)).await?;
    let (customers, mut keys) = (bench.size(CUSTOMERS), Vec::new());
    for tenant in 0..bench.size(TENANTS) {
        let key = deployment.service.create_tenant(&format!("tenant-{tenant}"), false)?;
        let target = Target { key: key.clone(), ..deployment.target.clone() };
        set_quota(&target, 1_000_000_000).await?;
        fund(&target, customers).await?;
        keys.push(key);
    }

    let turn = async |caller: &mut Caller, number: usize| {
        caller.key.clone_from(&keys[rand::random_range(0..keys.len())]);
        let (who, hold) = (sample_zipf(customers), r#"{"amount":1,"expires_in":2}"#);
        let transfer = format!(r#"{{"amount":1,"to":"team-{}"}}"#, (who + 1) % customers);
        let (method, path, body) = match number % 20 {
            0..10 => ("POST", "spends", ONE_CREDIT),
            10..14 => ("GET", "wallets/credits", ""),
            14..17 => ("POST", "usage", ONE_CALL),
            17 => ("POST", "holds", hold),
            18 => ("POST", "grants", ONE_CREDIT),
            _ => ("POST", "transfers", &*transfer),
        };
        caller.send(format_args!("{method} /v1/customers/team-{who}/{path}"), body).await.map(drop)
    };
    let duration = bench.duration;
    let steady = |rate| (format!("{rate} a second"), Pace::Steady(rate, duration), CONNECTIONS);
    let unpaced = ("256 connections".into(), Pace::For(duration), super::CONNECTIONS);
    for (name, pace, connections) in [steady(500), steady(1500), unpaced] {
        let run = deployment.target.drive(connections, pace, &turn).await?;
        ensure!(run.failures.is_empty(), "refused {:?}", run.failures);
        let peak = deployment.instances[0].peak_megabytes();
        bench.report.row(&format!("Mixed, 100 tenants, {name}"), &run, None, peak);
    }
    deployment.finish().await
}
