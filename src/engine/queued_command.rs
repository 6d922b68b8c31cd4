//! A request on its way through the engine.

use std::sync::Arc;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::SeqCst;

use tokio::sync::oneshot;

use super::admission::Permit;
use super::request::{Mode, Request};
use crate::deadline::Deadline;
use crate::domain::ids::CustomerId;
use crate::domain::responses::Idempotency;
use crate::domain::secrets::Secrets;
use crate::domain::values::TenantId;
use crate::domain::{CommandResponse, Lock};

pub struct QueuedCommand {
    pub request: Request,
    /// All that it is known to need so far.
    pub locks: Vec<Lock>,
    /// Those of its locks that someone else has held, sorted.
    pub contended: Vec<Lock>,
    /// How often it has failed in a batch of its own.
    pub failures: u8,
    pub commit_state: Arc<CommitState>,
    response_sender: oneshot::Sender<CommandResponse>,
}

/// The caller's end of a command.
pub struct ResponseHandle {
    pub tenant: TenantId,
    pub mode: Mode,
    pub idempotency: Option<Idempotency>,
    pub deadline: Deadline,
    pub commit_state: Arc<CommitState>,
    response: oneshot::Receiver<CommandResponse>,
}

impl QueuedCommand {
    pub fn new(request: Request, permit: Permit, secrets: &Secrets) -> (Self, ResponseHandle) {
        let Request { tenant, customer, idempotency, mode, deadline, .. } = request;
        let key = idempotency.map(|it| it.key);
        let commit_state = Arc::new(CommitState { state: AtomicU8::new(OPEN), permit });
        let mut locks = request.command.locks(secrets, tenant);
        locks.extend(customer.map(Lock::Customer).or(key.map(Lock::Digest)));

        let (response_sender, response) = oneshot::channel();
        let handle = ResponseHandle {
            tenant,
            mode,
            idempotency,
            deadline,
            commit_state: commit_state.clone(),
            response,
        };
        (
            Self {
                request,
                locks,
                contended: Vec::new(),
                failures: 0,
                commit_state,
                response_sender,
            },
            handle,
        )
    }

    /// Whether anyone still waits for the response.
    pub fn is_awaited(&self) -> bool {
        !self.response_sender.is_closed() && !self.request.deadline.has_passed()
    }

    pub fn customers(&self) -> impl Iterator<Item = CustomerId> {
        self.locks.iter().filter_map(Lock::customer)
    }

    pub fn finish(self, response: CommandResponse) {
        // A caller that has hung up can ask again with its key.
        let _ = self.response_sender.send(response);
    }
}

impl ResponseHandle {
    /// `None` if no response came in time, or the command was dropped for being late.
    pub async fn wait(&mut self, until: Deadline) -> Option<CommandResponse> {
        if self.response.is_terminated() {
            return None;
        }
        until.limit(&mut self.response).await.ok()?.ok()
    }
}

const OPEN: u8 = 0;
const CLAIMED: u8 = 1;
const ABANDONED: u8 = 2;

/// Resolves the race between a batch that is about to commit and a caller whose time is up. Only
/// one of them wins, which is what makes "this attempt did nothing" true.
pub struct CommitState {
    state: AtomicU8,
    pub permit: Permit,
}

impl CommitState {
    /// Whether the command may be committed.
    pub fn claim(&self) -> bool {
        self.state.compare_exchange(OPEN, CLAIMED, SeqCst, SeqCst) != Err(ABANDONED)
    }

    /// The transaction that claimed the command is known to have failed.
    pub fn release(&self) {
        let _ = self.state.compare_exchange(CLAIMED, OPEN, SeqCst, SeqCst);
    }

    /// Whether the command is now certain never to be committed.
    pub fn abandon(&self) -> bool {
        self.state.compare_exchange(OPEN, ABANDONED, SeqCst, SeqCst) != Err(CLAIMED)
    }
}
