//! Spending from a wallet of many small grants, and what that costs other customers.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use serde_json::json;

use super::wallets::ONE_CREDIT;
use crate::bench::Bench;
use crate::load::{Caller, Measured, Pace};

const GRANT_COUNT: usize = 70_000;
const SPEND_COUNT: usize = 500;
const SPEND_AMOUNT: usize = 9;
const BACKGROUND_PACE: Pace = Pace::Steady(200, Duration::from_secs(60));
/// Lets background spends that the batch delayed finish, so that their latency is counted.
const COOLDOWN: Duration = Duration::from_millis(500);

pub async fn measure_batch(bench: &mut Bench) -> Result<()> {
    let deployment = bench.deploy(1).await?;
    let (grant_count, spend_count) = (bench.size(GRANT_COUNT), bench.size(SPEND_COUNT));
    let (target, spends) = (&deployment.target, "/v1/customers/large/spends");
    target.bulk(grant_count, |_| ("/v1/customers/large/grants".into(), ONE_CREDIT)).await?;
    let mut caller = target.caller(0).await?;
    caller.call("POST /v1/customers/other/grants", json!({"amount": 1_000_000})).await?;

    let (started_at, total_amount) = (Instant::now(), spend_count * SPEND_AMOUNT);
    caller.call(&format!("POST {spends}"), json!({"amount": total_amount})).await?;
    let single_duration = started_at.elapsed();

    let background = RefCell::new(Measured::default());
    let spend_as_other = async |caller: &mut Caller, _| {
        caller.send("POST /v1/customers/other/spends", ONE_CREDIT).await?;
        background.borrow_mut().add(std::mem::take(&mut caller.measured));
        Ok(())
    };
    let run_batch = async {
        let (body, started_at) = (json!({"amount": SPEND_AMOUNT}).to_string(), Instant::now());
        caller.batch((0..spend_count).map(|_| (spends.into(), &*body))).await?;
        let duration = started_at.elapsed();
        tokio::time::sleep(COOLDOWN).await;
        anyhow::Ok(duration)
    };
    let batch_duration = tokio::select! {
        duration = run_batch => duration?,
        result = target.drive(16, BACKGROUND_PACE, spend_as_other) => {
            result?;
            bail!("the batch outlasted the background spends");
        }
    };
    let background = background.into_inner();
    ensure!(background.failures.is_empty(), "other spends were refused: {:?}", background.failures);
    bench.report.note(format_args!(
        "A wallet of {grant_count} grants: one spend of {total_amount} took {single_duration:.0?}, \
         a batch of {spend_count} spends of {SPEND_AMOUNT} took {batch_duration:.0?}; another \
         customer's spends meanwhile: p50 {:.1} ms, at most {:.1} ms",
        background.millis(0.5),
        background.millis(1.0),
    ));
    deployment.finish().await
}
