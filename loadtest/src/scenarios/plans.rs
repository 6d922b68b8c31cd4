//! A metered quota, and a change to the plan that everyone is on.

use std::time::Instant;

use anyhow::Result;
use serde_json::json;

use super::CONNECTIONS;
use super::wallets::{WALLETS, pick_customer_path};
use crate::baseline::Baseline;
use crate::bench::{Bench, Deployment};
use crate::load::{Caller, Pace, Target};

pub const ONE_CALL: &str = r#"{"limit":"calls"}"#;

pub async fn set_quota(target: &Target, max: i64) -> Result<()> {
    let limits = json!({"calls": {"type": "metered", "max": max, "period": "month"}});
    let plan = json!({"default": true, "limits": limits});
    target.caller(0).await?.call("PUT /v1/plans/free", plan).await.map(drop)
}

async fn deploy_subscribed(bench: &Bench, customers: usize) -> Result<Deployment> {
    let deployment = bench.deploy(1).await?;
    set_quota(&deployment.target, 1_000_000_000).await?;
    let first_use = |n| (format!("/v1/customers/team-{n}/usage"), ONE_CALL);
    deployment.target.bulk(customers, first_use).await?;
    Ok(deployment)
}

pub async fn quota(bench: &mut Bench) -> Result<()> {
    let customers = bench.size(WALLETS);
    let deployment = deploy_subscribed(bench, customers).await?;
    let turn = async |caller: &mut Caller, _| {
        caller
            .send(format_args!("POST {}/usage", pick_customer_path(customers)), ONE_CALL)
            .await
            .map(drop)
    };
    let run = deployment.target.drive(CONNECTIONS, Pace::For(bench.duration), turn).await?;
    bench.stop_and_report("Quota uses", deployment, &run, Baseline::QuotaUses).await
}

pub async fn edit(bench: &mut Bench) -> Result<()> {
    let customers = bench.size(100_000);
    let deployment = deploy_subscribed(bench, customers).await?;
    let started = Instant::now();
    set_quota(&deployment.target, 1000).await?;
    bench
        .report
        .note(format!("Editing a plan of {customers} customers: {:.1?}", started.elapsed()));
    deployment.finish().await
}
