//! What a worker does to a job: take it, commit its chunks and end it. Each holds the job's
//! locks and checks the attempt, so a worker that was replaced commits nothing.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Job, JobStatus, LEASE_SECONDS, Progress, Task};
use crate::domain::error::codes;
use crate::domain::secrets::Secrets;
use crate::domain::values::TenantId;
use crate::domain::{
    ApiError, CommandError, CommandResponse, CommandResult, DynCommand, Lock, UnitOfWork,
};

/// A job that brings its workers down must not do so for ever.
const MAX_INTERRUPTIONS: i64 = 20;

codes! {
    SUPERSEDED = 409 "job_superseded" "The job is no longer this worker's";
    CANCELLING = 409 "job_cancelling" "The job is being cancelled";
}

/// One worker's attempt at one job.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Attempt {
    pub job: Uuid,
    pub number: i64,
}

impl Attempt {
    pub(super) fn ensure_owns(self, job: &Job) -> Result<(), ApiError> {
        (job.attempt == self.number && job.has_worker()).ok_or_else(|| SUPERSEDED.into())
    }

    pub(super) fn ensure_running(self, job: &Job) -> Result<(), ApiError> {
        self.ensure_owns(job)?;
        if job.status == JobStatus::Cancelling { Err(CANCELLING.into()) } else { Ok(()) }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Claimed {
    pub attempt: Attempt,
    pub task: Task,
    pub progress: Progress,
    /// The database's clock sets the deadline, and the worker's own keeps it from then on.
    pub micros_left: u64,
}

/// Takes a job that has no worker, or ends it if it should not go on. Responds with an optional
/// [`Claimed`].
pub struct ClaimJob(pub Uuid);

impl DynCommand for ClaimJob {
    fn locks(&self, _: &Secrets, _: TenantId) -> Vec<Lock> {
        Job::locks(self.0)
    }

    fn execute(&self, unit: &mut UnitOfWork) -> CommandResult<CommandResponse> {
        let (mut job, now) = (Job::load_locked(unit, self.0)?, unit.context.clock.real);
        let is_leased = job.has_worker() && now < job.heartbeat_at.plus_seconds(LEASE_SECONDS);
        if is_leased || job.finished_at.is_some() {
            return Ok(CommandResponse::json(200, &None::<Claimed>));
        }
        job.interruptions += i64::from(job.has_worker());
        let task = job.task.as_ref().and_then(|ciphertext| {
            serde_json::from_slice(&unit.context.secrets.decrypt(job.id.as_bytes(), ciphertext)?)
                .ok()
        });

        let mut claimed = None;
        if job.status == JobStatus::Cancelling {
            job.finish_cancelled(unit);
        } else if now >= job.deadline_at {
            job.finish_timed_out(unit, "the deadline passed with no worker on the job,");
        } else if job.interruptions >= MAX_INTERRUPTIONS {
            let reason = format!("{MAX_INTERRUPTIONS} workers died on it; see why, then resume it");
            job.finish(unit, JobStatus::Failed, Some(reason));
        } else if let Some(task) = task {
            job.attempt += 1;
            (job.status, job.reason, job.heartbeat_at) = (JobStatus::Running, None, now);
            job.started_at.get_or_insert(now);
            let attempt = Attempt { job: job.id, number: job.attempt };
            let micros_left = job.deadline_at.micros().abs_diff(now.micros());
            claimed = Some(Claimed { attempt, task, progress: job.progress.clone(), micros_left });
        } else {
            let reason = "this version cannot read the job; upgrade every instance, then resume it";
            job.finish(unit, JobStatus::Failed, Some(reason.into()));
        }
        unit.put(job);
        Ok(CommandResponse::json(200, &claimed))
    }
}

/// The changes of one chunk.
pub trait Work: Send + Sync {
    fn locks(&self) -> Vec<Lock> {
        Vec::new()
    }

    fn prefetch(&self, _: &mut UnitOfWork) {}

    /// Makes the changes, counts them, and returns what to add to the job's file.
    fn perform(&self, unit: &mut UnitOfWork, progress: &mut Progress) -> CommandResult<Vec<u8>>;
}

/// Runs `rule` atomically on each item. It tries all of them before returning an error, so that
/// missing rows and locks are fetched together.
pub fn run_each<I, T>(
    unit: &mut UnitOfWork,
    items: &[I],
    rule: impl Fn(&I, &mut UnitOfWork) -> CommandResult<T>,
) -> CommandResult<Vec<Result<T, ApiError>>> {
    let (mut outcomes, mut locks, mut is_loaded) = (Vec::new(), Vec::new(), true);
    for item in items {
        match unit.run_atomically(|unit| rule(item, unit)) {
            Ok(value) => outcomes.push(Ok(value)),
            Err(CommandError::Rejected(error)) => outcomes.push(Err(error)),
            Err(CommandError::RowsNotLoaded) => is_loaded = false,
            Err(CommandError::LocksNotHeld(increment)) => locks.extend(increment),
        }
    }
    if is_loaded {
        unit.require_locks(locks).map(|()| outcomes)
    } else {
        Err(CommandError::RowsNotLoaded)
    }
}

/// Work that only adds to the job's file.
impl Work for Vec<u8> {
    fn perform(&self, _: &mut UnitOfWork, _: &mut Progress) -> CommandResult<Vec<u8>> {
        Ok(self.clone())
    }
}

/// A chunk with its checkpoint. Responds with the [`Progress`] that was committed.
pub struct CommitChunk<W> {
    pub attempt: Attempt,
    /// Replaces the job's. With `None` that stays, and includes what its partitions have reported.
    pub progress: Option<Progress>,
    pub work: W,
}

impl<W: Work> DynCommand for Arc<CommitChunk<W>> {
    fn locks(&self, _: &Secrets, _: TenantId) -> Vec<Lock> {
        [self.work.locks(), Job::locks(self.attempt.job)].concat()
    }

    fn prefetch(&self, unit: &mut UnitOfWork) {
        Job::prefetch(unit, self.attempt.job);
        self.work.prefetch(unit);
    }

    fn execute(&self, unit: &mut UnitOfWork) -> CommandResult<CommandResponse> {
        let mut job = Job::load_locked(unit, self.attempt.job)?;
        self.attempt.ensure_running(&job)?;
        job.progress = self.progress.clone().unwrap_or(job.progress);
        job.heartbeat_at = unit.context.clock.real;
        let output = self.work.perform(unit, &mut job.progress)?;
        job.append(unit, &output);
        let response = CommandResponse::json(200, &job.progress);
        unit.put(job);
        Ok(response)
    }
}

/// Why a worker stops. The texts hold nothing of the caller's.
#[derive(Clone, Debug, PartialEq)]
pub enum StopReason {
    Completed,
    NeedsReview(String),
    Failed(String),
    Cancelled,
    /// Says what ran out of time; the job adds where it stood.
    TimedOut(String),
    /// The job goes back to the queue, and any worker goes on from its checkpoint.
    Requeued(String),
    /// The job has ended, or another worker has it.
    Superseded,
}

pub struct EndAttempt {
    pub attempt: Attempt,
    pub stop_reason: StopReason,
}

impl DynCommand for EndAttempt {
    fn locks(&self, _: &Secrets, _: TenantId) -> Vec<Lock> {
        Job::locks(self.attempt.job)
    }

    fn execute(&self, unit: &mut UnitOfWork) -> CommandResult<CommandResponse> {
        let mut job = Job::load_locked(unit, self.attempt.job)?;
        self.attempt.ensure_owns(&job)?;
        match self.stop_reason.clone() {
            // A cancellation that came too late to stop anything does not hide how the work ended.
            StopReason::Completed => job.finish(unit, JobStatus::Completed, None),
            StopReason::NeedsReview(message) => {
                job.finish(unit, JobStatus::NeedsReview, Some(message))
            }
            StopReason::Failed(message) => job.finish(unit, JobStatus::Failed, Some(message)),
            _ if job.status == JobStatus::Cancelling => job.finish_cancelled(unit),
            StopReason::TimedOut(cause) => job.finish_timed_out(unit, &cause),
            StopReason::Requeued(message) => {
                (job.status, job.reason) = (JobStatus::Queued, Some(message))
            }
            StopReason::Cancelled | StopReason::Superseded => {}
        }
        let response = CommandResponse::json(200, &job.progress);
        unit.put(job);
        Ok(response)
    }
}
