//! A flash sale: everyone wants the same coupon.

use anyhow::Result;
use serde_json::json;

use super::CONNECTIONS;
use super::wallets::{WALLETS, deploy_funded, pick_customer_path};
use crate::baseline::Baseline;
use crate::bench::Bench;
use crate::load::{Caller, Pace};

pub async fn redemptions(bench: &mut Bench) -> Result<()> {
    let deployment = bench.deploy(1).await?;
    let benefit = json!({"type": "percent", "basis_points": 1500});
    let coupon = json!({"code": "FLASH", "benefit": benefit, "max_uses": 1_000_000_000});
    deployment.target.caller(0).await?.call("POST /v1/coupons", coupon).await?;

    let turn = async |caller: &mut Caller, number| {
        let line = format_args!("POST /v1/customers/new-{number}/redemptions");
        caller.send(line, r#"{"code":"FLASH","total":3490}"#).await.map(drop)
    };
    let run = deployment.target.drive(CONNECTIONS, Pace::For(bench.duration), turn).await?;
    let name = "Redemptions of one coupon, new customers";
    bench.stop_and_report(name, deployment, &run, Baseline::Redemptions).await
}

/// Each takes stock of one of ten items, a use of the coupon, and credit.
pub async fn purchases(bench: &mut Bench) -> Result<()> {
    let wallets = bench.size(WALLETS);
    let deployment = deploy_funded(bench, 1, wallets).await?;
    let mut shop = deployment.target.caller(0).await?;
    let benefit = json!({"type": "percent", "basis_points": 1500});
    let coupon = json!({"code": "FLASH", "benefit": benefit, "max_uses_per_customer": 1_000_000});
    shop.call("POST /v1/coupons", coupon).await?;
    for sku in 0..10 {
        let item = json!({"price": 3490, "stock": 1_000_000_000});
        shop.call(&format!("PUT /v1/items/sku-{sku}"), item).await?;
    }

    let turn = async |caller: &mut Caller, number| {
        let sku = number % 10;
        let body =
            format!(r#"{{"items":[{{"sku":"sku-{sku}","quantity":1}}],"coupons":["FLASH"]}}"#);
        caller
            .send(format_args!("POST {}/purchases", pick_customer_path(wallets)), &body)
            .await
            .map(drop)
    };
    let run = deployment.target.drive(CONNECTIONS, Pace::For(bench.duration), turn).await?;
    bench.stop_and_report("Purchases with a coupon", deployment, &run, Baseline::Spends).await
}
