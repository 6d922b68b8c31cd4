//! What a caller does to a job: start it, cancel it and resume it.

use std::ops::RangeInclusive;

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{JOB_ENDED, JOB_EXPIRED, NOT_RESUMABLE, RETENTION_SECONDS, TOO_MANY_JOBS};
use super::{Job, JobStatus, JobView, Progress, Task};
use crate::domain::command::{ById, Empty};
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::{Key, RowQuery, owned_by};
use crate::domain::values::{TenantId, integer};
use crate::domain::{
    ApiError, Command, CommandResponse, CommandResult, DynCommand, Lock, UnitOfWork,
};

const MAX_UNFINISHED: usize = 100;

integer! {
    /// The seconds that a job has in all, its wait in the queue included; 3,600 by default.
    Timeout, 1..=86_400
}

impl Default for Timeout {
    fn default() -> Self {
        Self(3600)
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct UnfinishedJobs {
    pub owner: Uuid,
}

impl RowQuery for UnfinishedJobs {
    type Row = Job;

    fn keys(&self) -> RangeInclusive<Key> {
        owned_by(self.owner)
    }

    fn accepts(&self, job: &Job) -> bool {
        job.finished_at.is_none()
    }
}

fn ensure_capacity(unit: &mut UnitOfWork) -> CommandResult<()> {
    unit.require_locks([Lock::Digest(unit.context.digest("jobs", &[]))])?;
    if unit.find_rows(UnfinishedJobs { owner: Uuid::nil() })?.len() >= MAX_UNFINISHED {
        return Err(ApiError::from(TOO_MANY_JOBS).into());
    }
    Ok(())
}

fn save(unit: &mut UnitOfWork, job: Job) -> JobView {
    unit.put(job.clone());
    JobView::new(job, unit.context.clock.real)
}

pub struct StartJob {
    /// Given if parts were uploaded under it.
    pub id: Option<Uuid>,
    pub task: Task,
    pub timeout: Timeout,
}

impl DynCommand for StartJob {
    fn execute(&self, unit: &mut UnitOfWork) -> CommandResult<CommandResponse> {
        self.task.validate(unit)?;
        ensure_capacity(unit)?;
        let id = self.id.unwrap_or_else(|| unit.context.new_id());
        let (now, parts) = (unit.context.clock.real, self.task.uploaded_parts());
        let task = serde_json::to_vec(&self.task).expect("a task is plain JSON");
        let job = Job {
            id,
            kind: self.task.kind(),
            status: JobStatus::Queued,
            attempt: 0,
            interruptions: 0,
            progress: Progress { parts, result_from: parts, ..Progress::default() },
            reason: None,
            task: Some(unit.context.encrypt(id.as_bytes(), &task)),
            created_at: now,
            started_at: None,
            heartbeat_at: now,
            deadline_at: now.plus_seconds(self.timeout.0),
            finished_at: None,
            expires_at: now.plus_seconds(RETENTION_SECONDS),
        };
        Ok(CommandResponse::json(202, &save(unit, job)))
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct CancelJob(Empty);

impl Command for CancelJob {
    type Path = ById;
    type Response = JobView;
    const STATUS: u16 = 202;

    fn locks(&self, path: &ById, _: &Secrets, _: TenantId) -> Vec<Lock> {
        Job::locks(path.id)
    }

    fn execute(&self, path: &ById, unit: &mut UnitOfWork) -> CommandResult<JobView> {
        let mut job = Job::load_locked(unit, path.id)?;
        match job.status_at(unit.context.clock.real) {
            JobStatus::Running => job.status = JobStatus::Cancelling,
            JobStatus::Queued | JobStatus::Interrupted => job.finish_cancelled(unit),
            JobStatus::Cancelling | JobStatus::Cancelled => {}
            ended => return Err(JOB_ENDED.with_detail(format!("the job is {ended}")).into()),
        }
        Ok(save(unit, job))
    }
}

pub struct ResumeJob {
    pub id: Uuid,
    pub timeout: Timeout,
}

impl DynCommand for ResumeJob {
    fn locks(&self, _: &Secrets, _: TenantId) -> Vec<Lock> {
        Job::locks(self.id)
    }

    fn execute(&self, unit: &mut UnitOfWork) -> CommandResult<CommandResponse> {
        use JobStatus::{Cancelled, Failed, Interrupted, TimedOut};
        let (job, now) = (Job::load_locked(unit, self.id)?, unit.context.clock.real);
        let status = job.status_at(now);
        if !matches!(status, Cancelled | Failed | TimedOut | Interrupted) {
            return Err(NOT_RESUMABLE.with_detail(format!("the job is {status}")).into());
        }
        if now >= job.expires_at {
            return Err(ApiError::from(JOB_EXPIRED).into());
        }
        if job.finished_at.is_some() {
            ensure_capacity(unit)?;
        }
        let job = Job {
            status: JobStatus::Queued,
            interruptions: 0,
            reason: None,
            deadline_at: now.plus_seconds(self.timeout.0).min(job.expires_at),
            finished_at: None,
            ..job
        };
        Ok(CommandResponse::json(202, &save(unit, job)))
    }
}
