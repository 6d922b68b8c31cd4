//! The SQL with which commit batches load and write jobs.

use crate::domain::jobs::job_commands::UnfinishedJobs;
use crate::domain::jobs::partitions::PartitionReport;
use crate::domain::jobs::{Job, JobKind, JobStatus, Part, Progress};
use crate::repository::batch::Table;
use crate::repository::columns::enum_columns;
use crate::repository::columns::json_columns;
use crate::repository::fields::fields;
use crate::repository::registry::Registry;

enum_columns!(JobKind, JobStatus);
json_columns!(JSON: Progress);

pub fn register(registry: &mut Registry) {
    registry.add_table(define_jobs());
    registry.add_table(define_job_file_parts());
    registry.add_table(define_partition_reports());
}

fields!(Job {
    id,
    kind,
    task,
    created_at,
    expires_at,
    status,
    attempt,
    interruptions,
    progress,
    reason,
    started_at,
    heartbeat_at,
    deadline_at,
    finished_at,
});

fn define_jobs() -> Table<Job> {
    Table::new("jobs")
        .select_by_id("SELECT ctid, xmin, jobs FROM jobs WHERE tenant = $1 AND id = $2")
        .select(
            |query: &UnfinishedJobs| (query.owner,),
            "SELECT ctid, xmin, jobs FROM jobs WHERE tenant = $1 AND finished_at IS NULL",
        )
        .insert(
            "INSERT INTO jobs (tenant, id, kind, task, created_at, expires_at, status, attempt,
                 interruptions, progress, reason, started_at, heartbeat_at, deadline_at,
                 finished_at)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE jobs AS stored
             SET status = changed.status, attempt = changed.attempt,
                 interruptions = changed.interruptions, progress = changed.progress,
                 reason = changed.reason, started_at = changed.started_at,
                 heartbeat_at = changed.heartbeat_at, deadline_at = changed.deadline_at,
                 finished_at = changed.finished_at
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
               AND changed.attempt >= stored.attempt AND stored.status <> 'completed'",
        )
}

fields!(Part { job, id, expires_at, ciphertext });

fn define_job_file_parts() -> Table<Part> {
    Table::new("job_file_parts")
        .select_by_key(
            "SELECT ctid, xmin, job_file_parts FROM job_file_parts
             WHERE tenant = $1 AND job = $2 AND id = $3",
        )
        .insert(
            "INSERT INTO job_file_parts (tenant, job, id, expires_at, ciphertext)
             SELECT $1, * FROM changed",
        )
}

fields!(PartitionReport { job, partition, progress, ciphertext });

fn define_partition_reports() -> Table<PartitionReport> {
    Table::new("partition_reports")
        .select_by_key(
            "SELECT ctid, xmin, partition_reports FROM partition_reports
             WHERE tenant = $1 AND job = $2 AND partition = $3",
        )
        .select_by_owner(
            "SELECT ctid, xmin, partition_reports FROM partition_reports WHERE tenant = $1 AND job = $2",
        )
        .insert(
            "INSERT INTO partition_reports (tenant, job, partition, progress, ciphertext)
             SELECT $1, * FROM changed",
        )
        .delete(
            "DELETE FROM partition_reports AS stored USING changed
             WHERE stored.tenant = $1 AND stored.partition = changed.partition
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}
