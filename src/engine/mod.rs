//! The one write path. Requests queue, are taken in batches, and each batch is locked, loaded,
//! executed and written in one transaction. Nothing here names a feature.

mod admission;
mod attempt;
mod commit_batch;
mod error_counts;
mod execute;
mod queue;
mod queued_command;
mod request;
mod scheduler;
mod workers;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio_util::task::TaskTracker;

pub use self::admission::{Admission, QueueReservation};
use self::commit_batch::{BatchEnvironment, CommitBatch, GRACE_PERIOD};
pub use self::request::{Mode, Request};
pub use self::workers::apply_due_transitions;
use self::{
    admission::Permit, queued_command::QueuedCommand, queued_command::ResponseHandle,
    scheduler::Scheduler,
};
use crate::db::Database;
use crate::deadline::Deadline;
use crate::domain::error::{DEADLINE_EXCEEDED, OUTCOME_UNKNOWN};
use crate::domain::responses::IN_PROGRESS;
use crate::domain::secrets::Secrets;
use crate::domain::{ApiError, CommandResponse};
use crate::repository;

pub struct Engine {
    environment: BatchEnvironment,
    /// How many locks one request should name at most.
    pub max_locks: usize,
    pub admission: Arc<Admission>,
    scheduler: Mutex<Scheduler>,
    batches: TaskTracker,
    probes: Semaphore,
    pub error_counts: error_counts::ErrorCounts,
}

impl Engine {
    pub async fn start(
        database: Database,
        secrets: Arc<Secrets>,
        retention: i64,
    ) -> anyhow::Result<Arc<Self>> {
        let deadline = Deadline::after(Duration::from_secs(30));
        let locks_per_connection =
            repository::server::read_locks_per_connection(&database, deadline).await?;
        // The server's lock table has capacity for that many for each connection.
        let locks = locks_per_connection * database.max_connections();
        let scheduler = Mutex::new(Scheduler::new(database.max_connections(), locks));
        let (admission, batches, probes) = (Arc::default(), TaskTracker::new(), Semaphore::new(2));
        let error_counts = Default::default();
        Ok(Arc::new(Self {
            environment: BatchEnvironment { database, secrets, retention },
            max_locks: locks / 4,
            admission,
            scheduler,
            batches,
            probes,
            error_counts,
        }))
    }

    /// Responds by the request's deadline. A success has been committed durably.
    pub async fn run(self: &Arc<Self>, request: Request) -> CommandResponse {
        let (command, handle) = match self.admission.admit_request(&request) {
            Ok(permit) => QueuedCommand::new(request, permit, &self.environment.secrets),
            Err(error) => return error.into(),
        };
        self.schedule(|scheduler| scheduler.push(command));
        self.await_response(handle).await
    }

    /// Queues the requests together and in order. Each succeeds or fails on its own.
    pub async fn run_all(
        self: &Arc<Self>,
        requests: Vec<Result<Request, ApiError>>,
    ) -> Vec<CommandResponse> {
        self.run_admitted(requests, |request| self.admission.admit_request(request)).await
    }

    /// Like [`Engine::run_all`], in slots that were reserved before the requests were parsed.
    pub async fn run_reserved(
        self: &Arc<Self>,
        mut reservation: QueueReservation,
        requests: Vec<Result<Request, ApiError>>,
    ) -> Vec<CommandResponse> {
        self.run_admitted(requests, move |request| reservation.admit_request(request)).await
    }

    async fn run_admitted(
        self: &Arc<Self>,
        requests: Vec<Result<Request, ApiError>>,
        mut admit_request: impl FnMut(&Request) -> Result<Permit, ApiError>,
    ) -> Vec<CommandResponse> {
        let mut commands = Vec::with_capacity(requests.len());
        let mut admit = |request| {
            let permit = admit_request(&request)?;
            let (command, handle) = QueuedCommand::new(request, permit, &self.environment.secrets);
            commands.push(command);
            Ok(handle)
        };
        let handles: Vec<_> = requests.into_iter().map(|it| it.and_then(&mut admit)).collect();
        // Releases the reserved slots that no request took.
        drop(admit_request);
        self.schedule(|scheduler| commands.into_iter().for_each(|command| scheduler.push(command)));
        let responses = handles.into_iter().map(async |handle| match handle {
            Ok(handle) => self.await_response(handle).await,
            Err(error) => error.into(),
        });
        join_all(responses).await
    }

    /// Returns once no batch is running.
    pub async fn drain(&self) {
        self.batches.close();
        self.batches.wait().await;
    }

    /// Changes the queues, then starts every batch that can now run.
    fn schedule(self: &Arc<Self>, change: impl FnOnce(&mut Scheduler)) {
        let mut scheduler = self.scheduler.lock();
        change(&mut scheduler);
        while let Some(batch) = scheduler.next() {
            self.batches.spawn(self.clone().run_batch(batch));
        }
    }

    async fn run_batch(self: Arc<Self>, batch: CommitBatch) {
        let finish = |batch, size, requeued| self.schedule(|it| it.finish(batch, size, requeued));
        batch.run(&self.environment, finish).await;
    }

    async fn await_response(&self, handle: ResponseHandle) -> CommandResponse {
        let (tenant, mode) = (handle.tenant, handle.mode);
        let response = self.resolve_response(handle).await;
        if let (Some(code), Mode::Write) = (response.code, mode) {
            self.error_counts.add(tenant, code, 1);
        }
        response
    }

    async fn resolve_response(&self, mut handle: ResponseHandle) -> CommandResponse {
        if let Some(response) = handle.wait(handle.deadline).await {
            return response;
        }
        if !handle.commit_state.abandon() {
            if let Some(response) = handle.wait(handle.deadline.extended(GRACE_PERIOD)).await {
                return response;
            }
            if !handle.commit_state.abandon() {
                return ApiError::from(OUTCOME_UNKNOWN).into();
            }
        }
        let code = if self.is_duplicate_in_flight(&handle).await {
            IN_PROGRESS
        } else {
            DEADLINE_EXCEEDED
        };
        ApiError::from(code).into()
    }

    /// Whether an earlier request with the same key is running, here or on another instance.
    async fn is_duplicate_in_flight(&self, handle: &ResponseHandle) -> bool {
        let Some(key) = handle.idempotency else { return false };
        if handle.commit_state.permit.has_earlier_duplicate() {
            return true;
        }
        // Under overload every request runs out of time, and only a few of them may ask.
        let Ok(_probing) = self.probes.try_acquire() else { return false };
        let deadline = Deadline::after(GRACE_PERIOD);
        let probe = repository::responses::is_key_claimed(
            &self.environment.database,
            deadline,
            handle.tenant,
            key,
        );
        // Boxed, or its size would be added to every request's future.
        Box::pin(probe).await.unwrap_or(false)
    }
}
