//! Jobs: long work that is done in chunks, each committed together with its checkpoint.

pub mod attempt;
pub mod codes;
pub mod csv;
pub mod grants;
pub mod import;
pub mod job_commands;
mod part;
pub mod partitions;
pub mod redaction;
pub mod task;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

pub use self::part::Part;
use self::partitions::{PARTITION_COUNT, PartitionReport, derive_partition_ids};
pub use self::task::{JobKind, Task};
use super::unit_of_work::{All, One, Row, TenantOwned};
use super::values::{Timestamp, string_enum};
use super::{ApiError, CommandResult, Lock, UnitOfWork};

/// For how many seconds after it is made a job keeps its files, and can be resumed.
pub const RETENTION_SECONDS: i64 = 7 * 86_400;
/// After this many seconds without a sign of its worker, a job shows as interrupted.
const HEARTBEAT_TIMEOUT_SECONDS: i64 = 4;
/// After this many, another worker may take it.
pub const LEASE_SECONDS: i64 = 8;

super::error::codes! {
    TOO_MANY_JOBS = 409 "too_many_jobs" "A tenant has at most 100 jobs that have not ended";
    JOB_ENDED = 409 "job_ended" "The job has already ended";
    NOT_RESUMABLE = 409 "job_not_resumable" "Only a job that stopped short of its end can be resumed";
    NO_RESULT = 409 "no_result" "The job has no result to give";
    NO_API_KEY = 409 "no_api_key" "A sync needs a stripe source that has an api_key";
    JOB_EXPIRED = 409 "job_expired" "A job's files are kept for 7 days";
}

string_enum! {
    /// `interrupted` means that its worker is gone, and that no other has taken it yet.
    JobStatus {
        Queued, Running, Cancelling, Interrupted, Completed, Failed, Cancelled, TimedOut, NeedsReview,
    }
}

string_enum! {
    #[derive(Default)]
    Stage {
        #[default] Waiting, Reading, Checking, Applying, Settling, Cutting, Writing, Generating,
        Fetching,
    }
}

/// A job's checkpoint: all that another worker needs to go on from here.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub stage: Stage,
    pub done: i64,
    /// How much of `done` each partition has done since the stage last set these to zero.
    #[serde(rename = "done_by_track")]
    pub done_by_partition: [i64; PARTITION_COUNT],
    pub total: Option<i64>,
    pub counts: BTreeMap<String, i64>,
    pub amounts: BTreeMap<String, i64>,
    /// Where the stage stands, in its own terms. It holds no caller's text.
    pub cursor: serde_json::Value,
    /// How many parts the job has had. Those from `result_from` on are its result.
    pub parts: i64,
    pub result_from: i64,
}

impl Progress {
    /// Starts a stage from its beginning, with an empty result.
    pub fn begin_stage(self, stage: Stage, total: Option<i64>) -> Self {
        Self { stage, total, parts: self.parts, result_from: self.parts, ..Self::default() }
    }

    pub fn add_count(&mut self, count: &str, increment: i64) {
        match self.counts.get_mut(count) {
            Some(count) => *count += increment,
            None => _ = self.counts.insert(count.into(), increment),
        }
    }

    pub fn add_amount(&mut self, asset: &str, increment: i64) {
        let total = self.amounts.entry(asset.into()).or_default();
        *total = total.saturating_add(increment);
    }

    pub fn get_count(&self, count: &str) -> i64 {
        self.counts.get(count).copied().unwrap_or(0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub id: Uuid,
    pub kind: JobKind,
    /// Never `Interrupted`, since a worker that dies cannot say so; see [`Job::status_at`].
    pub status: JobStatus,
    pub attempt: i64,
    /// How often it was taken over from a silent worker.
    pub interruptions: i64,
    pub progress: Progress,
    /// Holds no caller's text.
    pub reason: Option<String>,
    pub task: Option<Vec<u8>>,
    pub created_at: Timestamp,
    pub started_at: Option<Timestamp>,
    pub heartbeat_at: Timestamp,
    pub deadline_at: Timestamp,
    pub finished_at: Option<Timestamp>,
    pub expires_at: Timestamp,
}

impl Row for Job {
    type Owner = TenantOwned;
    type Id = Uuid;

    fn key(&self) -> (TenantOwned, Uuid) {
        (TenantOwned, self.id)
    }
}

impl Job {
    fn locks(id: Uuid) -> Vec<Lock> {
        derive_partition_ids(id)
            .map(Lock::Digest)
            .into_iter()
            .chain([Lock::Row("jobs", id)])
            .collect()
    }

    fn prefetch(unit: &mut UnitOfWork, id: Uuid) {
        unit.prefetch_rows(One::<Self>::new(TenantOwned, id));
        unit.prefetch_rows(All::<PartitionReport>::of(id));
    }

    fn find(unit: &mut UnitOfWork, id: Uuid) -> CommandResult<Self> {
        Ok(unit.get(TenantOwned, id)?.ok_or_else(|| ApiError::not_found("job"))?)
    }

    /// The job with all that its chunks have done, while none of them is under way.
    fn load_locked(unit: &mut UnitOfWork, id: Uuid) -> CommandResult<Self> {
        unit.require_locks(Self::locks(id))?;
        Self::prefetch(unit, id);
        Self::find(unit, id)?.merge_reports(unit)
    }

    /// Adds to the job's file.
    fn append(&mut self, unit: &mut UnitOfWork, output: &[u8]) {
        if !output.is_empty() {
            let (job, number, expires_at) = (self.id, self.progress.parts, self.expires_at);
            let ciphertext = unit.context.encrypt(&Part::build_label(job, number), output);
            unit.put(Part { job, id: Part::id(number), expires_at, ciphertext });
            self.progress.parts += 1;
        }
    }

    fn has_worker(&self) -> bool {
        matches!(self.status, JobStatus::Running | JobStatus::Cancelling)
    }

    pub fn status_at(&self, now: Timestamp) -> JobStatus {
        let is_heartbeat_stale =
            self.has_worker() && now >= self.heartbeat_at.plus_seconds(HEARTBEAT_TIMEOUT_SECONDS);
        if is_heartbeat_stale { JobStatus::Interrupted } else { self.status }
    }

    /// Where the job stands, for a reason to quote.
    fn describe_progress(&self) -> String {
        let Progress { stage, done, total, .. } = self.progress;
        match total {
            Some(total) => format!("while {stage}, with {done} of {total} done"),
            None => format!("while {stage}, with {done} done"),
        }
    }

    fn finish(&mut self, unit: &mut UnitOfWork, status: JobStatus, reason: Option<String>) {
        (self.status, self.reason) = (status, reason);
        self.finished_at = Some(unit.context.clock.real);
        let Progress { done, total, .. } = self.progress;
        let data = serde_json::json!({
            "id": self.id, "kind": self.kind, "status": status, "done": done, "total": total,
        });
        unit.emit("job.finished", None, unit.context.clock.now, &data);
    }

    fn finish_cancelled(&mut self, unit: &mut UnitOfWork) {
        self.finish(
            unit,
            JobStatus::Cancelled,
            Some(format!("cancelled {}", self.describe_progress())),
        );
    }

    fn finish_timed_out(&mut self, unit: &mut UnitOfWork, cause: &str) {
        let reason =
            format!("{cause} {}; resume it, with a longer timeout", self.describe_progress());
        self.finish(unit, JobStatus::TimedOut, Some(reason));
    }

    /// The numbers of the parts that make the result, once it can be given.
    pub fn get_result_parts(&self, now: Timestamp) -> Result<std::ops::Range<i64>, ApiError> {
        let status = self.status_at(now);
        if now >= self.expires_at {
            Err(JOB_EXPIRED.into())
        } else if self.finished_at.is_none() {
            Err(NO_RESULT.with_detail(format!("the job is {status}; wait until it has ended")))
        } else if self.kind.is_export() && status != JobStatus::Completed {
            Err(NO_RESULT.with_detail(format!("the export is {status}, so its file is not whole")))
        } else {
            Ok(self.progress.result_from..self.progress.parts)
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = Job)]
pub struct JobView {
    pub id: Uuid,
    pub kind: JobKind,
    pub status: JobStatus,
    pub stage: Stage,
    /// How many rows or events of this stage are done.
    pub done: i64,
    /// Null while it is not known.
    pub total: Option<i64>,
    /// How many rows or events had each outcome.
    pub counts: BTreeMap<String, i64>,
    /// What an import has granted, or would grant, in each asset's smallest unit.
    pub amounts: BTreeMap<String, i64>,
    /// Why it stopped, and what to do.
    pub reason: Option<String>,
    /// How often a worker has taken it.
    pub attempts: i64,
    pub created_at: Timestamp,
    pub started_at: Option<Timestamp>,
    pub deadline_at: Timestamp,
    pub finished_at: Option<Timestamp>,
    /// When its files are deleted.
    pub expires_at: Timestamp,
}

impl JobView {
    pub fn new(job: Job, now: Timestamp) -> Self {
        let status = job.status_at(now);
        let interruption = (status == JobStatus::Interrupted).then(|| {
            format!(
                "its worker stopped sending heartbeats {}; another will take over",
                job.describe_progress()
            )
        });
        let Job { id, kind, created_at, started_at, deadline_at, finished_at, .. } = job;
        let Progress { stage, done, total, counts, amounts, .. } = job.progress;
        Self {
            id,
            kind,
            status,
            stage,
            done,
            total,
            counts,
            amounts,
            reason: interruption.or(job.reason),
            attempts: job.attempt,
            created_at,
            started_at,
            deadline_at,
            finished_at,
            expires_at: job.expires_at,
        }
    }
}
