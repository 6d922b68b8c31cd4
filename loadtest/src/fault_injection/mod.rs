//! The fault campaign: clients that retry work three instances while things break, and a checker
//! then compares what they were told with what the service kept.

mod checker;
mod clients;
mod deployment;
mod faults;
mod history;
mod imports;
mod observe;
mod workload;

use std::cell::Cell;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use futures_util::future::try_join_all;
use rand::SeedableRng;
use rand::rngs::StdRng;

use self::{clients::Clients, deployment::TestDeployment};

#[derive(clap::Args)]
#[group(id = "campaign")]
pub struct Options {
    /// The least number of operations; each command of a batch is one, and a retry is none
    #[arg(long, default_value_t = 20_000, value_parser = 1..=20_000_000)]
    operations: i64,
    /// How many faults to spread over them
    #[arg(long, default_value_t = 13, value_parser = 0..=2_000)]
    faults: i64,
    /// How many clients work at once
    #[arg(long, default_value_t = 16, value_parser = 1..=1_000)]
    clients: i64,
    /// Fixes each client's choices and the faults, though not how they interleave [default: random]
    #[arg(long)]
    seed: Option<u64>,
}

pub async fn run(options: Options, binary: PathBuf) -> Result<()> {
    let seed = options.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let mut seeds = StdRng::seed_from_u64(seed);
    println!("seed {seed}");
    let (mut deployment, key) = TestDeployment::start(binary).await?;
    let clients = Clients::new(deployment.addresses(), key, seeds.fork());
    let receiver = observe::subscribe(&clients).await?;
    workload::prepare(&clients).await?;

    let (started, working, writing) = (Instant::now(), Cell::new(true), Cell::new(true));
    let plan = faults::plan(options.faults as usize, &mut seeds);
    let injecting = async {
        let share = options.operations as u64 / (plan.len() as u64 + 1);
        for (number, planned) in (1..).zip(&plan) {
            wait_for_operations(&clients, share * number).await;
            faults::inject(planned, &mut deployment, &clients).await?;
        }
        wait_for_operations(&clients, options.operations as u64).await;
        working.set(false);
        anyhow::Ok(())
    };
    let workers: Vec<_> =
        (0..options.clients).map(|_| workload::work(&clients, seeds.fork(), &working)).collect();
    let importing = imports::work(&clients, &working);
    let signing_up = workload::work_with_passwords(&clients, &working);
    let load = async {
        tokio::try_join!(injecting, try_join_all(workers), importing, signing_up)?;
        writing.set(false);
        Ok(started.elapsed())
    };
    // Under the task's budget, all but the first few connections would be polled in vain.
    let campaign = async { tokio::try_join!(load, observe::follow_feed(&clients, &writing)) };
    let (elapsed, ()) = tokio::task::unconstrained(campaign).await?;

    observe::read_back(&clients, &deployment, receiver).await?;
    let history = clients.history.take();
    println!("\n{history}under load for {:.0} s", elapsed.as_secs_f64());
    let (violations, gaps) = (checker::violations(&history), checker::list_coverage_gaps(&history));
    violations.iter().take(50).for_each(|violation| println!("BREACH {violation}"));
    match (violations.len(), gaps.is_empty()) {
        (0, true) => println!("PASSED"),
        (0, false) => bail!("INCONCLUSIVE: never occurred: {}", gaps.join(", ")),
        (count, _) => bail!("FAILED: {count} breaches, with seed {seed}"),
    }
    Ok(())
}

/// Always waits a little, so that each fault meets requests under way.
async fn wait_for_operations(clients: &Clients, operations: u64) {
    loop {
        tokio::time::sleep(Duration::from_millis(100)).await;
        if clients.history.borrow().operations() >= operations {
            return;
        }
    }
}
