//! Sending one endpoint's deliveries, several at a time, for as long as any are due.

use std::sync::Arc;
use std::time::Instant;

use tokio::sync::Notify;
use tokio::task::JoinSet;
use uuid::Uuid;

use super::outbox::{ERROR_RETRY_DELAY, Outbox};
use super::sender::{DeliveryResult, TIMEOUT};
use crate::domain::events::Event;
use crate::domain::events::attempts::{self, Attempt, AttemptOutcome, DeliveryStatus, GONE};
use crate::domain::events::endpoint::{DisableGoneEndpoint, WebUrl};
use crate::domain::unit_of_work::Actor;
use crate::domain::values::{TenantId, Timestamp};
use crate::engine::Request;
use crate::repository::events::queue::{self, ClaimedDeliveries, FinishedAttempt};

/// How many attempts run at once. Each success widens the window and anything else narrows it,
/// so a receiver in trouble gets few requests and ties up few sockets.
const MIN_CONCURRENCY: usize = 16;
const MAX_CONCURRENCY: usize = 128;
const LEASE_SECONDS: i64 = 2 * TIMEOUT.as_secs() as i64;

/// `wakeup` is notified when more has fallen due.
pub async fn run(outbox: Arc<Outbox>, tenant: TenantId, endpoint: Uuid, wakeup: Arc<Notify>) {
    let (mut running, mut finished, mut window) = (JoinSet::new(), Vec::new(), MIN_CONCURRENCY);
    loop {
        let is_stopping = outbox.stop.is_cancelled();
        let free_slots = if is_stopping { 0 } else { window.saturating_sub(running.len()) };
        if free_slots > 0 || !finished.is_empty() {
            let permit = outbox.connections.acquire().await;
            let scope = outbox.scope(tenant);
            let claimed =
                queue::record_and_claim(scope, endpoint, &finished, free_slots, LEASE_SECONDS)
                    .await;
            drop(permit);
            match claimed {
                Ok(claimed) => claimed
                    .into_iter()
                    .for_each(|it| start_attempts(&outbox, tenant, it, &mut running)),
                Err(error) => {
                    tracing::warn!(%error, %endpoint, "deliveries are waiting");
                    tokio::time::sleep(ERROR_RETRY_DELAY).await;
                    continue;
                }
            }
            finished.clear();
        }

        let first = tokio::select! {
            first = running.join_next() => first,
            () = wakeup.notified() => continue,
        };
        let Some(first) = first else { return };
        let ended = [first].into_iter().chain(std::iter::from_fn(|| running.try_join_next()));
        for ended in ended.flatten() {
            let has_succeeded = ended.status == DeliveryStatus::Succeeded;
            window = if has_succeeded { window + 1 } else { window / 2 }
                .clamp(MIN_CONCURRENCY, MAX_CONCURRENCY);
            finished.push(ended);
        }
    }
}

/// What the attempts of one claim share.
struct Target {
    outbox: Arc<Outbox>,
    tenant: TenantId,
    endpoint: Uuid,
    url: WebUrl,
    keys: Vec<Vec<u8>>,
    at: Timestamp,
}

fn start_attempts(
    outbox: &Arc<Outbox>,
    tenant: TenantId,
    claim: ClaimedDeliveries,
    running: &mut JoinSet<FinishedAttempt>,
) {
    let ClaimedDeliveries { endpoint, at, events } = claim;
    let (outbox, keys) = (outbox.clone(), endpoint.decrypt_signing_keys(&outbox.secrets, at));
    let target =
        Arc::new(Target { outbox, tenant, endpoint: endpoint.id, url: endpoint.url, keys, at });
    for (event, attempt_count) in events {
        running.spawn(target.clone().attempt(event, attempt_count));
    }
}

impl Target {
    async fn attempt(self: Arc<Self>, event: Event, attempt_count: i32) -> FinishedAttempt {
        let started = Instant::now();
        let DeliveryResult { outcome, status, error, retry_after } =
            self.outbox.sender.send(&self.url, &self.keys, &event).await;
        let milliseconds = Some(started.elapsed().as_millis() as u64);
        metrics::counter!("spendonce_webhook_attempts_total", "outcome" => outcome.to_string())
            .increment(1);
        if status == Some(GONE) {
            self.disable().await;
        }

        let attempt = Attempt { at: self.at, outcome, status, error, milliseconds };
        let (status, wait) =
            match attempts::compute_retry_delay(attempt_count, status, retry_after, rand::random())
            {
                _ if outcome == AttemptOutcome::Succeeded => (DeliveryStatus::Succeeded, None),
                None => (DeliveryStatus::Failed, None),
                wait => (DeliveryStatus::Pending, wait),
            };
        FinishedAttempt { position: event.sequence, attempt, status, wait }
    }

    /// If this fails, the next 410 does it.
    async fn disable(&self) {
        let gone = Box::new(DisableGoneEndpoint { id: self.endpoint, url: self.url.clone() });
        let deadline = self.outbox.scope(self.tenant).deadline;
        let request = Request::write(self.tenant, Actor::SYSTEM, gone, deadline);
        self.outbox.engine.run(request).await;
    }
}
