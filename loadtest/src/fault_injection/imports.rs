//! Import jobs, one after another. Their workers are killed and paused like everything else.

use std::cell::Cell;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use spendonce::cli::prove::{EffectCounter, RaceResult, Request};
use spendonce::deadline::Deadline;

use super::clients::Clients;
use super::history::CompletedRace;

pub const NAME: &str = "import";
const ROWS: usize = 600;
const TIMEOUT: Duration = Duration::from_secs(180);

/// Each file grants a customer of its own one credit a row, so their balance counts the rows.
pub async fn work(clients: &Clients, working: &Cell<bool>) -> Result<()> {
    for number in (0..).take_while(|_| working.get()) {
        let rows: String = (0..ROWS).map(|row| format!("import-{number},1,paid,{row}\n")).collect();
        let body = format!("customer,amount,category,reference\n{rows}");
        let start = Request { body, ..Request::post("/v1/imports?kind=grants".into(), json!({})) };
        let id = clients.operate(&start).await?.text("id")?;
        let allowed = completed(clients, &id).await?["done"].as_i64().context("no count")?;

        let wallet = format!("/v1/customers/import-{number}/wallets/credits");
        let (counter, error_counts) = (EffectCounter::of(wallet, "/balance"), Default::default());
        let (stored, expected) = (counter.read_count(clients).await?, ROWS as i64);
        let result = RaceResult { sent: ROWS, allowed, stored, expected, error_counts, counter };
        let race_run = CompletedRace { race: NAME, result, stored_at_end: stored };
        clients.history.borrow_mut().races.push(race_run);
    }
    Ok(())
}

/// No fault of the campaign's is a reason for a job to end in any other way.
async fn completed(clients: &Clients, id: &str) -> Result<Value> {
    let (read, deadline) = (Request::get(format!("/v1/jobs/{id}")), Deadline::after(TIMEOUT));
    loop {
        tokio::time::sleep(Duration::from_millis(500)).await;
        let job = clients.send(&read).await?.expect(&read)?;
        if job["status"] == "completed" {
            return Ok(job);
        }
        ensure!(job["finished_at"].is_null() && !deadline.has_passed(), "an import stopped: {job}");
    }
}
