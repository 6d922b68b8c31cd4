//! Running a batch: one transaction if all goes well, smaller ones if it does not.

use std::collections::BTreeSet;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;

use super::execute::CommandOutcome;
use super::queue::QueueKind;
use super::queued_command::QueuedCommand;
use super::request::Mode;
use crate::db::{Database, Error};
use crate::domain::secrets::Secrets;
use crate::domain::values::TenantId;
use crate::domain::{ApiError, CommandResponse, Lock};

/// How long past its deadline a request waits to learn how a commit under way has ended.
pub const GRACE_PERIOD: Duration = Duration::from_millis(250);
const MAX_FAILURES: u8 = 3;
const RESPONSES_PER_YIELD: usize = 16;
const RECONNECT_DELAY: Duration = Duration::from_millis(100);

/// What every batch of an instance runs with.
pub struct BatchEnvironment {
    pub database: Database,
    pub secrets: Arc<Secrets>,
    /// How long a stored response is repeated, in seconds.
    pub retention: i64,
}

pub struct CommitBatch {
    pub tenant: TenantId,
    pub queue_kind: QueueKind,
    /// How long to wait for any one lock.
    pub lock_timeout: Duration,
    pub max_locks: usize,
    /// What the queue set aside for this batch: its claims or, in [`QueueKind::Wait`], what to wait for.
    pub locks: Vec<Lock>,
    pub commands: Vec<QueuedCommand>,
    pub started_at: std::time::Instant,
}

/// A command that goes back to the queue.
pub enum Requeued {
    Retry(QueuedCommand),
    Park(QueuedCommand),
}

impl CommitBatch {
    /// Calls `finish` with the batch, its size and the commands to requeue, before it sends the
    /// last responses.
    pub async fn run(
        mut self,
        environment: &BatchEnvironment,
        finish: impl FnOnce(Self, usize, Vec<Requeued>),
    ) {
        let size = self.commands.len();
        metrics::histogram!("spendonce_group_size").record(size as f64);
        let (mut parts, mut requeued) = (vec![std::mem::take(&mut self.commands)], Vec::new());
        let mut responses = Vec::with_capacity(size);
        while let Some(mut commands) = parts.pop() {
            send_responses(&mut responses).await;
            commands.retain(QueuedCommand::is_awaited);
            let Some(latest) = commands.iter().map(|command| command.request.deadline).max() else {
                continue;
            };
            let attempt = AssertUnwindSafe(self.attempt(
                environment,
                &mut commands,
                latest.extended(GRACE_PERIOD),
            ));
            let outcome = attempt.catch_unwind().await;
            match outcome.unwrap_or_else(|_| Err(Error::Bug("a command panicked".into()))) {
                Ok((outcomes, busy)) => {
                    for (command, outcome) in commands.into_iter().zip(outcomes) {
                        match outcome {
                            CommandOutcome::Completed(response) => {
                                responses.push((command, response))
                            }
                            _ => requeued.push(requeue_command(command, &busy)),
                        }
                    }
                }
                // Neither splitting the batch nor trying it again would help.
                Err(error @ (Error::CommitUnknown | Error::ServerFault(_))) => {
                    let response = CommandResponse::from(ApiError::from(error));
                    commands.into_iter().for_each(|command| command.finish(response.clone()));
                }
                Err(error) => {
                    commands.iter().for_each(|command| command.commit_state.release());
                    self.recover(error, commands, &mut parts, &mut requeued).await;
                }
            }
        }
        finish(self, size, requeued);
        send_responses(&mut responses).await;
    }

    /// Deals with commands whose transaction is known to have rolled back.
    async fn recover(
        &self,
        error: Error,
        mut commands: Vec<QueuedCommand>,
        parts: &mut Vec<Vec<QueuedCommand>>,
        requeued: &mut Vec<Requeued>,
    ) {
        match error {
            Error::Unavailable(_) => {
                tracing::warn!(%error);
                tokio::time::sleep(RECONNECT_DELAY).await;
                requeued.extend(commands.into_iter().map(Requeued::Retry));
            }
            Error::Deadline => requeued.extend(commands.into_iter().map(Requeued::Retry)),
            Error::LockTimeout if self.queue_kind == QueueKind::Wait && self.locks.len() == 1 => {
                requeued.extend(commands.into_iter().map(Requeued::Park));
            }
            // Which lock it was is unknown. Finding out again keeps the free ones free meanwhile.
            Error::LockTimeout if self.queue_kind != QueueKind::Write => {
                commands.iter_mut().for_each(|command| command.contended.clear());
                requeued.extend(commands.into_iter().map(Requeued::Retry));
            }
            _ if commands.len() > 1 => {
                tracing::warn!(%error, commands = commands.len(), "a batch failed and is split");
                metrics::counter!("spendonce_group_splits_total").increment(1);
                parts.extend([commands.split_off(commands.len() / 2), commands]);
            }
            _ => requeued.extend(commands.pop().and_then(|command| retry_or_fail(command, error))),
        }
    }
}

/// Wakes the callers a few at a time. All at once, their replies would be written before any other
/// batch got a turn, and PostgreSQL would stand idle meanwhile.
async fn send_responses(responses: &mut Vec<(QueuedCommand, CommandResponse)>) {
    for (count, (command, response)) in (1_usize..).zip(responses.drain(..)) {
        command.finish(response);
        if count.is_multiple_of(RESPONSES_PER_YIELD) {
            tokio::task::yield_now().await;
        }
    }
}

/// Deals with a command that lacked a lock, or whose customer has due transitions.
fn requeue_command(mut command: QueuedCommand, busy: &BTreeSet<Lock>) -> Requeued {
    command.commit_state.release();
    if command.request.mode == Mode::Read {
        // Applying due transitions is a write, and a dry run is a read that may do it.
        command.request.mode = Mode::DryRun;
    }
    // Another instance's batch is usually gone by the second try, which is cheaper than a wait.
    let tried_before = !command.contended.is_empty();
    let found_busy: Vec<_> = command.locks.iter().filter(|lock| busy.contains(lock)).collect();
    let parks = tried_before && !found_busy.is_empty();
    command.contended.extend(found_busy);
    command.contended.sort_unstable();
    command.contended.dedup();
    if parks { Requeued::Park(command) } else { Requeued::Retry(command) }
}

/// Deals with a command that failed in a batch of its own.
fn retry_or_fail(mut command: QueuedCommand, error: Error) -> Option<Requeued> {
    if let (Error::LockTimeout, Some(lock)) = (&error, command.locks.iter().min()) {
        command.contended = vec![*lock];
        return Some(Requeued::Park(command));
    }
    command.failures += 1;
    if command.failures < MAX_FAILURES {
        tracing::warn!(%error, "a command failed and is tried again");
        return Some(Requeued::Retry(command));
    }
    command.finish(ApiError::from(error).into());
    None
}
