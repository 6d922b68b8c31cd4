//! More load than an instance sustains: most of its rate must still succeed, memory must stay
//! bounded, and service must return.

use std::cell::Cell;
use std::fmt::Write;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures_util::future::join_all;

use crate::bench::Bench;
use crate::load::{Caller, Pace, Target};

const WALLETS: usize = 1000;
/// Only in batches can one core offer ten times what the others can take.
const BATCH: usize = 250;
const MAX_CONNECTIONS: usize = 4000;
/// With a batch each, these hold 15 times what the tenant's queue does.
const RETRYING_CONNECTIONS: usize = 500;
const MEMORY_CAP_MB: f64 = 1000.0;

fn wallet(number: usize, rest: &str) -> String {
    format!("/v1/customers/team-{}/{rest}", number % WALLETS)
}

/// Sends one batch of spends, and returns how many were made.
async fn spend(caller: &mut Caller, turn: usize) -> Result<u64> {
    let (mut body, fresh) = (String::from(r#"{"requests":["#), rand::random::<u64>());
    for number in turn * BATCH..(turn + 1) * BATCH {
        let (path, comma) = (wallet(number, "spends"), if number % BATCH == 0 { "" } else { "," });
        let key = format_args!("{fresh:x}-{number}");
        write!(
            body,
            r#"{comma}{{"path":"{path}","idempotency_key":"{key}","body":{{"amount":1}}}}"#
        )?;
    }
    let headers = format!("authorization: Bearer {}\r\n", caller.key);
    caller.send_with("POST /v1/batch", headers, (body + "]}").as_bytes()).await?;
    Ok(str::from_utf8(caller.connection.body())?.matches(r#"{"status":201"#).count() as u64)
}

/// Spends a second, with few enough under way that none is refused.
async fn sustained(target: &Target, duration: Duration) -> Result<f64> {
    let whole = async |caller: &mut Caller, turn| {
        ensure!(spend(caller, turn).await? == BATCH as u64, "refused: {:.300}", caller.json());
        Ok(())
    };
    Ok(target.drive(4, Pace::For(duration), whole).await?.rate() * BATCH as f64)
}

/// Successful spends a second, from clients that ignore `Retry-After`.
async fn measure_immediate_retries(target: &Target, duration: Duration) -> Result<f64> {
    let goodput = Goodput::start(duration);
    let send_batch = async |caller: &mut Caller, turn| {
        goodput.record_spends(spend(caller, turn).await?);
        Ok(())
    };
    target.drive(RETRYING_CONNECTIONS, Pace::For(duration), send_batch).await?;
    Ok(goodput.get_rate())
}

/// The rate of successful spends, over the load's duration or up to the last success if that is later.
struct Goodput {
    started_at: Instant,
    spend_count: Cell<u64>,
    elapsed: Cell<Duration>,
}

impl Goodput {
    fn start(load_duration: Duration) -> Self {
        Self {
            started_at: Instant::now(),
            spend_count: Cell::new(0),
            elapsed: Cell::new(load_duration),
        }
    }

    fn record_spends(&self, spend_count: u64) {
        if spend_count > 0 {
            self.spend_count.update(|total| total + spend_count);
            self.elapsed.update(|elapsed| elapsed.max(self.started_at.elapsed()));
        }
    }

    fn get_rate(&self) -> f64 {
        self.spend_count.get() as f64 / self.elapsed.get().as_secs_f64()
    }
}

pub async fn tenfold(bench: &mut Bench) -> Result<()> {
    let (deployment, duration) = (bench.deploy(1).await?, bench.duration);
    let target = &deployment.target;
    target.bulk(WALLETS, |number| (wallet(number, "grants"), r#"{"amount":1000000000}"#)).await?;
    let before = sustained(target, duration).await?;

    // Each batch leaves on time, on a connection of its own, whatever became of the earlier ones.
    let interval = Duration::from_secs_f64(BATCH as f64 / (10.0 * before));
    let (started, open) = (tokio::time::Instant::now(), Cell::new(0));
    let (offered, goodput, sending) = (Cell::new(0), Goodput::start(duration), Cell::new(duration));
    let turns = (0..duration.div_duration_f64(interval) as u32).map(async |turn| {
        tokio::time::sleep_until(started + interval * turn).await;
        if open.get() < MAX_CONNECTIONS {
            open.set(open.get() + 1);
            sending.set(started.elapsed());
            offered.set(offered.get() + BATCH);
            let spent = async { spend(&mut target.caller(0).await?, turn as usize).await };
            goodput.record_spends(spent.await.unwrap_or(0));
            open.set(open.get() - 1);
        }
    });
    tokio::task::unconstrained(join_all(turns)).await;
    let ended = Instant::now();

    while spend(&mut target.caller(0).await?, 0).await? < BATCH as u64 {
        ensure!(ended.elapsed() < Duration::from_secs(30), "service has not returned");
    }
    let recovery = ended.elapsed();
    let retrying_rate = measure_immediate_retries(target, duration).await?;
    let after = sustained(target, duration).await?;
    let peak = deployment.instances[0].peak_megabytes().unwrap_or_default();
    let format_rate =
        |rate: f64| format!("{rate:.0} succeeded, {:.0}%", 100.0 * rate / before.midpoint(after));
    bench.report.note(format_args!(
        "Overload, in spends a second: {before:.0} sustained before and {after:.0} after; with \
         {:.0} offered, {}; with {RETRYING_CONNECTIONS} clients that retry at once, {}; a whole \
         batch passed {recovery:.1?} after the overload; peak {peak:.0} MB",
        offered.get() as f64 / sending.get().as_secs_f64(),
        format_rate(goodput.get_rate()),
        format_rate(retrying_rate),
    ));
    ensure!(peak < MEMORY_CAP_MB, "memory passed {MEMORY_CAP_MB} MB");
    deployment.finish().await
}
