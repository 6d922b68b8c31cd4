//! One attempt at one job: its deadline, its heartbeat, its calls and its ending.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures_util::{FutureExt, StreamExt, TryStreamExt, stream};
use serde::de::DeserializeOwned;
use tokio_util::sync::CancellationToken;

use super::Runner;
use crate::db::Error;
use crate::deadline::Deadline;
use crate::domain::error::{DEADLINE_EXCEEDED, OUTCOME_UNKNOWN, OVERLOADED};
use crate::domain::jobs::attempt::{
    Attempt, CANCELLING, Claimed, EndAttempt, SUPERSEDED, StopReason,
};
use crate::domain::jobs::attempt::{CommitChunk, Work};
use crate::domain::jobs::partitions::{
    CommitPartitionChunk, PARTITION_COUNT, derive_partition_ids,
};
use crate::domain::jobs::{JobStatus, Progress};
use crate::domain::unit_of_work::{Actor, ActorKind};
use crate::domain::values::TenantId;
use crate::domain::{CommandResponse, DynCommand};
use crate::engine::{Mode, Request};
use crate::repository::{Scope, jobs};

/// For one chunk or one query.
const CALL_TIMEOUT: Duration = Duration::from_secs(10);
/// For recording how a job ended, and again for cleaning up. Neither counts against its deadline.
const FINISH_TIMEOUT: Duration = Duration::from_secs(5);
const HEARTBEAT_INTERVAL: Duration = Duration::from_millis(500);
const HEARTBEAT_TIMEOUT: Duration = Duration::from_secs(2);
const OVERLOAD_PAUSE: Duration = Duration::from_millis(250);
const INTERNAL_FAILURE: &str =
    "the service failed; its log has the cause. Once that is fixed, resume the job";

/// Work either goes on, or says why it stops.
pub type JobResult<T> = Result<T, StopReason>;

impl From<Error> for StopReason {
    fn from(error: Error) -> Self {
        if let Error::Rejected { .. } | Error::Bug(_) = error {
            tracing::error!(%error, "a job failed");
            return Self::Failed(INTERNAL_FAILURE.into());
        }
        tracing::warn!(%error, "a job is put back");
        Self::Requeued("the database did not answer, so the job will be tried again".into())
    }
}

impl From<serde_json::Error> for StopReason {
    fn from(error: serde_json::Error) -> Self {
        // The message could quote a caller's text.
        Error::Bug(format!("a job cannot read its own data: {:?}", error.classify())).into()
    }
}

#[derive(Clone)]
pub struct JobRun {
    pub runner: Arc<Runner>,
    pub tenant: TenantId,
    pub attempt: Attempt,
    pub deadline: Deadline,
}

impl JobRun {
    pub fn new(runner: Arc<Runner>, tenant: TenantId, claimed: &Claimed) -> Self {
        let deadline = Deadline::after(Duration::from_micros(claimed.micros_left));
        Self { runner, tenant, attempt: claimed.attempt, deadline }
    }

    /// Does the work until something stops it, and records what did. Work is dropped wherever it
    /// stands: a chunk under way commits before the ending or not at all, as they share a lock.
    pub async fn supervise(
        &self,
        work: impl Future<Output = JobResult<()>>,
        stop: CancellationToken,
    ) {
        let work = AssertUnwindSafe(work).catch_unwind();
        let timed_out = || StopReason::TimedOut("the deadline passed".into());
        let stop_reason = tokio::select! {
            outcome = self.deadline.limit(work) => match outcome {
                Ok(Ok(Ok(()))) => StopReason::Completed,
                Ok(Ok(Err(StopReason::Requeued(_)))) if self.deadline.has_passed() => timed_out(),
                Ok(Ok(Err(stop_reason))) => stop_reason,
                Ok(Err(_panic)) => StopReason::Failed(INTERNAL_FAILURE.into()),
                Err(_) => timed_out(),
            },
            stop_reason = self.keep_alive() => stop_reason,
            () = stop.cancelled() => StopReason::Requeued("its instance shut down".into()),
        };
        tracing::info!(job = %self.attempt.job, ending = ?stop_reason, "a worker left a job");
        if stop_reason != StopReason::Superseded {
            self.end(stop_reason).await;
        }
    }

    /// Renews the lease, and returns once the job is cancelled or has gone to another worker.
    async fn keep_alive(&self) -> StopReason {
        loop {
            tokio::time::sleep(HEARTBEAT_INTERVAL).await;
            let scope = self.scope_until(Deadline::after(HEARTBEAT_TIMEOUT));
            match jobs::renew_lease(scope, self.attempt).await {
                Ok(Some(JobStatus::Cancelling)) => return StopReason::Cancelled,
                Ok(None) => return StopReason::Superseded,
                Ok(Some(_)) | Err(_) => {}
            }
        }
    }

    /// If the ending cannot be recorded, the lease runs out and the next worker comes to it again.
    /// If the clean-up fails, what it left expires with the job.
    async fn end(&self, stop_reason: StopReason) {
        let is_final = matches!(stop_reason, StopReason::Completed | StopReason::NeedsReview(_));
        let end = Box::new(EndAttempt { attempt: self.attempt, stop_reason });
        let deadline = Deadline::after(FINISH_TIMEOUT);
        let request = Request { deadline, ..self.request(end, Mode::Write) };
        let response = self.runner.engine.run(request).await;
        if is_final && let Ok(progress) = serde_json::from_slice::<Progress>(&response.body) {
            let scope = self.scope_until(Deadline::after(FINISH_TIMEOUT));
            if let Err(error) =
                jobs::parts::delete_parts(scope, self.attempt.job, progress.result_from).await
            {
                tracing::warn!(%error, job = %self.attempt.job, "cannot clean up after a job");
            }
        }
    }

    /// For one query.
    pub fn scope(&self) -> Scope<'_> {
        self.scope_until(self.deadline.within(CALL_TIMEOUT))
    }

    pub fn scope_until(&self, deadline: Deadline) -> Scope<'_> {
        let Runner { database, secrets, .. } = &*self.runner;
        Scope { database, secrets, tenant: self.tenant, deadline }
    }

    pub fn request(&self, command: Box<dyn DynCommand>, mode: Mode) -> Request {
        let actor = Actor { kind: ActorKind::Job, id: Some(self.attempt.job) };
        let deadline = self.deadline.within(CALL_TIMEOUT);
        Request { mode, ..Request::write(self.tenant, actor, command, deadline) }
    }

    /// Commits a chunk with its checkpoint, and returns the checkpoint as the work left it.
    pub async fn commit(
        &self,
        progress: Progress,
        work: impl Work + 'static,
    ) -> JobResult<Progress> {
        self.commit_chunk(CommitChunk { attempt: self.attempt, progress: Some(progress), work })
            .await
    }

    async fn commit_chunk(&self, step: CommitChunk<impl Work + 'static>) -> JobResult<Progress> {
        let step = Arc::new(step);
        self.execute_with_retry(Mode::Write, || Box::new(step.clone())).await
    }

    /// Commits a chunk in each partition that has one, and returns the checkpoint after them. They
    /// run concurrently unless other jobs are running, when that could leave no batch for live
    /// requests.
    pub async fn commit_partitions<W: Work + 'static>(
        &self,
        chunks: [Option<W>; PARTITION_COUNT],
    ) -> JobResult<Progress> {
        let attempt = self.attempt;
        let chunks = derive_partition_ids(attempt.job).into_iter().zip(chunks);
        let chunks = chunks.filter_map(|(partition, work)| {
            Some(Arc::new(CommitPartitionChunk { attempt, partition, work: work? }))
        });
        let commits = chunks.map(|chunk| {
            self.execute_with_retry::<()>(Mode::Write, move || Box::new(chunk.clone()))
        });
        let concurrency = if self.runner.running.load(Relaxed) > 1 { 1 } else { PARTITION_COUNT };
        stream::iter(commits.collect::<Vec<_>>())
            .buffer_unordered(concurrency)
            .try_collect::<()>()
            .await?;
        self.commit_chunk(CommitChunk { attempt, progress: None, work: Vec::new() }).await
    }

    pub async fn checkpoint(&self, progress: Progress) -> JobResult<Progress> {
        self.commit(progress, Vec::new()).await
    }

    /// Runs a command, and runs it again for as long as it is known to have done nothing.
    pub async fn execute_with_retry<T: DeserializeOwned>(
        &self,
        mode: Mode,
        command: impl Fn() -> Box<dyn DynCommand>,
    ) -> JobResult<T> {
        loop {
            let response = self.runner.engine.run(self.request(command(), mode)).await;
            if Self::check_response(&response).await? {
                return Ok(serde_json::from_slice(&response.body)?);
            }
        }
    }

    /// Whether the command took effect. If not, this has waited long enough for a retry.
    pub async fn check_response(response: &CommandResponse) -> JobResult<bool> {
        match response.code {
            None => Ok(true),
            Some(code) if code == DEADLINE_EXCEEDED.name || code == OVERLOADED.name => {
                tokio::time::sleep(OVERLOAD_PAUSE).await;
                Ok(false)
            }
            Some(code) if code == CANCELLING.name => Err(StopReason::Cancelled),
            Some(code) if code == SUPERSEDED.name => Err(StopReason::Superseded),
            // The checkpoint that the next attempt finds will tell.
            Some(code) if code == OUTCOME_UNKNOWN.name => Err(Error::CommitUnknown.into()),
            Some(_) if response.status >= 500 => Err(StopReason::Failed(INTERNAL_FAILURE.into())),
            Some(code) => {
                let problem: serde_json::Value = serde_json::from_slice(&response.body)?;
                let detail = problem["detail"].as_str().unwrap_or_default();
                Err(StopReason::Failed(format!("{code}: {detail}")))
            }
        }
    }
}
