//! The workers behind jobs. Any instance runs any job; `docs/internals/jobs.md` has the protocol.

mod export;
pub mod import;
mod run;
mod runner;
pub mod stripe;
mod sync;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use foldhash::HashMap;
use tokio::task::{Id, JoinError, JoinSet};
use tokio_util::sync::CancellationToken;

use self::run::JobRun;
pub use self::runner::Runner;
use crate::deadline::Deadline;
use crate::domain::jobs::attempt::{ClaimJob, Claimed};
use crate::domain::jobs::import::RESULT_HEADER;
use crate::domain::jobs::task::GenerationTask;
use crate::domain::jobs::{JobKind, Progress, Stage, Task};
use crate::domain::unit_of_work::Actor;
use crate::domain::values::TenantId;
use crate::engine::Request;
use crate::repository::jobs::{self, UnclaimedJob};

const POLL_INTERVAL: Duration = Duration::from_millis(500);
const CLAIM_TIMEOUT: Duration = Duration::from_secs(2);
const MAX_RUNNING: usize = 4;

impl Runner {
    /// Runs jobs until told to stop, and then hands back those that it has.
    pub async fn serve(self, stop: CancellationToken) {
        let (runner, mut running) = (Arc::new(self), Running::default());
        loop {
            if stop.run_until_cancelled(runner.claim_jobs(&mut running, &stop)).await.is_none() {
                break;
            }
            tokio::select! {
                () = tokio::time::sleep(POLL_INTERVAL) => {}
                Some(ended) = running.tasks.join_next_with_id() => running.remove_finished(ended),
                () = stop.cancelled() => break,
            }
        }
        while running.tasks.join_next().await.is_some() {}
    }

    /// Takes as many unclaimed jobs as there is capacity for, and ends those that are over.
    async fn claim_jobs(self: &Arc<Self>, running: &mut Running, stop: &CancellationToken) {
        let found = jobs::list_unclaimed_jobs(&self.database, Deadline::after(CLAIM_TIMEOUT)).await;
        let found = found.inspect_err(|error| tracing::warn!(%error, "cannot look for jobs"));
        // A job can keep a connection while it waits for another.
        let connections = self.database.max_connections();
        let usual = (connections / 4).clamp(1, MAX_RUNNING);
        for job in found.unwrap_or_default() {
            // A job that was under way should not have to wait for one here to end.
            let slots = if job.is_orphan { (2 * usual).min(connections / 2) } else { usual };
            if (job.is_over || running.has_capacity(job.tenant, slots))
                && let Some(claimed) = self.claim(&job).await
            {
                let run = JobRun::new(self.clone(), job.tenant, &claimed);
                let stop = stop.clone();
                let task = running
                    .tasks
                    .spawn(async move { run.supervise(perform(&run, claimed), stop).await });
                running.tenants.insert(task.id(), job.tenant);
            }
        }
        self.running.store(running.tenants.len(), Relaxed);
    }

    async fn claim(&self, job: &UnclaimedJob) -> Option<Claimed> {
        let deadline = Deadline::after(CLAIM_TIMEOUT);
        let request =
            Request::write(job.tenant, Actor::SYSTEM, Box::new(ClaimJob(job.id)), deadline);
        serde_json::from_slice(&self.engine.run(request).await.body).ok()?
    }
}

#[derive(Default)]
struct Running {
    tasks: JoinSet<()>,
    tenants: HashMap<Id, TenantId>,
}

impl Running {
    fn remove_finished(&mut self, ended: std::result::Result<(Id, ()), JoinError>) {
        self.tenants.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
    }

    /// One tenant has at most half of the slots.
    fn has_capacity(&self, tenant: TenantId, slots: usize) -> bool {
        let of_tenant = self.tenants.values().filter(|other| **other == tenant).count();
        self.tenants.len() < slots && of_tenant < slots.div_ceil(2)
    }
}

/// Does a job's work from its checkpoint on. `Ok` means that it is complete.
async fn perform(run: &JobRun, Claimed { task, progress, .. }: Claimed) -> run::JobResult<()> {
    match task {
        Task::Import(import) => import::perform(run, import, progress).await,
        Task::Export(export) => export::perform(run, export, progress).await,
        Task::Generate(codes) => generate(run, codes, progress).await,
        Task::Sync(sync_task) => sync::perform(run, sync_task, progress).await,
    }
}

async fn generate(
    run: &JobRun,
    codes: GenerationTask,
    mut progress: Progress,
) -> run::JobResult<()> {
    (progress.stage, progress.total) = (Stage::Generating, Some(codes.count));
    while progress.done < codes.count {
        progress = run.commit(progress, codes.clone()).await?;
    }
    Ok(())
}

/// The first line of a job's result.
pub fn result_header(kind: JobKind) -> &'static str {
    match kind {
        JobKind::ExportEntries => export::entries::HEADER,
        JobKind::ExportBalances => export::layouts::BALANCES.header,
        JobKind::ExportRedemptions => export::layouts::REDEMPTIONS.header,
        JobKind::ExportCodes => export::layouts::CODES.header,
        JobKind::ExportStatement => export::layouts::STATEMENT.header,
        JobKind::GenerateCodes => "code",
        JobKind::Sync => sync::HEADER,
        JobKind::ImportGrants | JobKind::ImportCodes => RESULT_HEADER,
    }
}
