//! Catching up with Stripe. Its events take the path of webhook deliveries, so each is applied
//! once however it comes. No transaction is open during a call.

use std::time::Duration;

use serde::Deserialize;

use super::run::{JobResult, JobRun};
use super::stripe::{Failure, Page, Stripe};
use crate::db::Error;
use crate::deadline::wall_clock;
use crate::domain::jobs::attempt::{StopReason, Work, run_each};
use crate::domain::jobs::csv::Csv;
use crate::domain::jobs::task::SyncTask;
use crate::domain::jobs::{Progress, Stage};
use crate::domain::values::Name;
use crate::domain::{CommandResponse, CommandResult, Lock, UnitOfWork};
use crate::engine::Request;
use crate::repository::payments::sources::{TenantSource, find_tenant_source};
use crate::webhooks::inbound;

pub const HEADER: &str = "event,type,outcome,detail";
/// Stripe's clock and ours may differ by this many seconds.
const MAX_CLOCK_SKEW_SECONDS: i64 = 300;
/// For how many days Stripe lists an event.
const EVENT_RETENTION_DAYS: i64 = 30;
const MAX_TRIES: u32 = 5;
const INITIAL_BACKOFF: Duration = Duration::from_millis(500);
const MAX_BACKOFF: Duration = Duration::from_secs(30);
/// An event locks its payment under two names, and a customer.
const LOCKS_PER_EVENT: usize = 3;
const REVIEW_OUTCOMES: [&str; 3] = ["needs_review", "unreadable", "failed"];

pub async fn perform(run: &JobRun, sync_task: SyncTask, mut progress: Progress) -> JobResult<()> {
    let tenant_source =
        find_tenant_source(&run.runner.database, run.scope().deadline, sync_task.source).await?;
    let key = tenant_source
        .as_ref()
        .and_then(|tenant_source| tenant_source.source.decrypt_api_key(&run.runner.secrets));
    let Some((TenantSource { test, source, .. }, key)) = tenant_source.zip(key) else {
        return Err(StopReason::Failed(
            "the source was retired, or has no api_key any more".into(),
        ));
    };
    let stripe = Stripe::new(&run.runner.stripe, key, source.account)
        .map_err(|it| Error::Bug(it.to_string()))?;
    let since = sync_task.from.unwrap_or(source.created_at.plus_seconds(-MAX_CLOCK_SKEW_SECONDS));
    let chunk_size = (run.runner.engine.max_locks / (LOCKS_PER_EVENT + 1)).max(1);

    progress = run.checkpoint(Progress { stage: Stage::Fetching, ..progress }).await?;
    while progress.total.is_none() {
        let page = fetch_page(run, &stripe, since.micros() / 1_000_000, &mut progress).await?;
        let before = progress.cursor.clone();
        for events in page.data.chunks(chunk_size) {
            let mut chunk = Events { events: Vec::new(), locks: Vec::new() };
            for event in events.iter().map(|event| event.get()) {
                let header: EventHeader = serde_json::from_str(event)
                    .map_err(|_| StopReason::Failed("Stripe listed an event with no id".into()))?;
                let request = inbound::build_fetched_request(
                    run.tenant,
                    test,
                    source.id,
                    event.as_bytes(),
                    run.deadline,
                );
                chunk.locks.extend(request.command.locks(&run.runner.secrets, run.tenant));
                progress.cursor = (*header.id).into();
                chunk.events.push((header, request));
            }
            progress = run.commit(progress, chunk).await?;
        }
        if !page.has_more {
            progress = run.checkpoint(Progress { total: Some(progress.done), ..progress }).await?;
        } else if progress.cursor == before {
            return Err(StopReason::Failed(
                "Stripe's list says that it goes on, and does not".into(),
            ));
        }
    }

    let mut reasons = Vec::new();
    // Measured now, because the oldest events are fetched last.
    let retained_from = wall_clock().plus_seconds(-EVENT_RETENTION_DAYS * 86_400);
    if let Some(from) = sync_task.from.filter(|from| *from < retained_from) {
        reasons.push(format!(
            "Stripe keeps events for {EVENT_RETENTION_DAYS} days, so those from {from} to \
             {retained_from} could not be fetched; compare that period's payments by hand"
        ));
    }
    let review_count: i64 = REVIEW_OUTCOMES.iter().map(|outcome| progress.get_count(outcome)).sum();
    if review_count > 0 {
        reasons.push(format!(
            "{review_count} of the fetched events cannot be settled without a person; the result \
             names them"
        ));
    }
    reasons.is_empty().ok_or_else(|| StopReason::NeedsReview(reasons.join(". ")))
}

/// Fetches the page after the checkpoint, and records each call that fails.
async fn fetch_page(
    run: &JobRun,
    stripe: &Stripe,
    since: i64,
    progress: &mut Progress,
) -> JobResult<Page> {
    let (mut tries, mut backoff) = (0, INITIAL_BACKOFF);
    loop {
        let call = stripe.list_events(since, progress.cursor.as_str(), run.deadline).await;
        let (count, cause, retry_after) = match call {
            Ok(page) => return Ok(page),
            Err(Failure::Permanent(cause)) => {
                return Err(StopReason::Failed(cause + ", then resume the job"));
            }
            Err(_) if run.deadline.has_passed() => {
                return Err(StopReason::TimedOut(
                    "the deadline passed during a call to Stripe,".into(),
                ));
            }
            Err(Failure::RateLimited(retry_after)) => ("calls_rate_limited", None, retry_after),
            Err(Failure::NoResponse(cause)) => ("calls_unanswered", Some(cause.to_owned()), None),
            Err(Failure::Transient(cause)) => ("calls_failed", Some(cause), None),
        };
        progress.add_count(count, 1);
        *progress = run.checkpoint(progress.clone()).await?;

        // Being told to slow down is no failure: only the deadline ends that.
        tries += u32::from(cause.is_some());
        if let Some(cause) = cause.as_ref().filter(|_| tries == MAX_TRIES) {
            return Err(StopReason::Failed(format!(
                "{cause}, {MAX_TRIES} times; resume the job later"
            )));
        }
        let wait =
            backoff.mul_f64(rand::random_range(0.5..1.0)).max(retry_after.unwrap_or_default());
        if wait >= run.deadline.remaining() {
            let cause = cause.as_deref().unwrap_or("Stripe limits the rate of calls");
            return Err(StopReason::TimedOut(format!(
                "{cause}, and waiting would pass the deadline,"
            )));
        }
        tokio::time::sleep(wait).await;
        backoff = MAX_BACKOFF.min(backoff * 2);
    }
}

#[derive(Deserialize)]
struct EventHeader {
    id: Name,
    r#type: Option<Name>,
}

/// What the webhook path answers: a delivery, or a problem.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Received {
    outcome: Option<String>,
    detail: Option<String>,
    repeats: i64,
}

struct Events {
    events: Vec<(EventHeader, Request)>,
    locks: Vec<Lock>,
}

impl Work for Events {
    fn locks(&self) -> Vec<Lock> {
        self.locks.clone()
    }

    fn prefetch(&self, unit: &mut UnitOfWork) {
        self.events.iter().for_each(|(_, request)| request.command.prefetch(unit));
    }

    fn perform(&self, unit: &mut UnitOfWork, progress: &mut Progress) -> CommandResult<Vec<u8>> {
        let responses = run_each(unit, &self.events, |(_, request), unit| {
            unit.context.actor = request.actor;
            request.command.execute(unit)
        })?;
        let mut result = Csv::default();
        for ((header, request), response) in self.events.iter().zip(responses) {
            let fallback = if response.is_ok() { "unreadable" } else { "failed" };
            if let Err(error) = &response {
                request.command.on_error(error, unit)?;
            }
            let response = response.unwrap_or_else(CommandResponse::from);
            let received: Received = serde_json::from_slice(&response.body).unwrap_or_default();
            let known = (received.repeats > 0).then_some("known");
            let outcome = known.or(received.outcome.as_deref()).unwrap_or(fallback);
            progress.add_count(outcome, 1);
            result.text(Some(&header.id)).text(header.r#type.as_deref()).value(outcome);
            result.text(received.detail.as_deref()).end_row();
        }
        progress.done += self.events.len() as i64;
        Ok(result.into_bytes())
    }
}
