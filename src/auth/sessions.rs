//! Checking a session's token. Nothing is cached, so signing out, a new password and leaving a
//! customer take effect at once, on every instance. Tokens that wait together share one query.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{Semaphore, oneshot};
use uuid::Uuid;

use crate::db::Database;
use crate::deadline::{Deadline, REQUEST_TIMEOUT};
use crate::domain::ApiError;
use crate::domain::error::{DEADLINE_EXCEEDED, INTERNAL, UNAUTHENTICATED};
use crate::domain::secrets::Secrets;
pub use crate::repository::users::sessions::SignedIn;
use crate::repository::users::sessions::find_live_sessions;

pub const TOKEN_PREFIX: &str = "so_session_";

/// The token is all that a request brings, so its digest cannot depend on a tenant.
pub fn digest_token(secrets: &Secrets, token: &str) -> Uuid {
    secrets.digest(0, "session", &[token.as_bytes()])
}

type SessionResult = Result<Arc<SignedIn>, ApiError>;

pub(super) struct Sessions {
    database: Database,
    secrets: Arc<Secrets>,
    /// A flood of tokens can occupy no more connections than this.
    lookups: Semaphore,
    /// The digests for the next lookup, which starts after all of them were asked for.
    waiting: Mutex<Vec<(Uuid, oneshot::Sender<SessionResult>)>>,
}

impl Sessions {
    pub fn new(database: Database, secrets: Arc<Secrets>) -> Arc<Self> {
        let lookups = Semaphore::new((database.max_connections() / 8).max(1));
        Arc::new(Self { database, secrets, lookups, waiting: Mutex::default() })
    }

    pub async fn authenticate(self: &Arc<Self>, token: &str, deadline: Deadline) -> SessionResult {
        let (sender, found) = oneshot::channel();
        self.enqueue(digest_token(&self.secrets, token), sender);
        deadline.limit(found).await.map_err(|_| DEADLINE_EXCEEDED)?.map_err(|_| INTERNAL)?
    }

    fn enqueue(self: &Arc<Self>, digest: Uuid, sender: oneshot::Sender<SessionResult>) {
        let mut waiting = self.waiting.lock();
        if waiting.is_empty() {
            // As a task, it answers the others even if this caller hangs up.
            tokio::spawn(self.clone().look_up());
        }
        waiting.push((digest, sender));
    }

    async fn look_up(self: Arc<Self>) {
        let _permit = self.lookups.acquire().await;
        let waiting = std::mem::take(&mut *self.waiting.lock());
        let pending = waiting.into_iter().filter(|(_, sender)| !sender.is_closed());
        let (digests, senders): (Vec<_>, Vec<_>) = pending.unzip();
        let live =
            find_live_sessions(&self.database, Deadline::after(REQUEST_TIMEOUT), &digests).await;
        let live = live.map_err(ApiError::from);
        let unknown = || UNAUTHENTICATED.with_detail("the session is unknown or has ended");
        for (digest, sender) in digests.iter().zip(senders) {
            let live = live.as_ref().map_err(ApiError::clone);
            let _ =
                sender.send(live.and_then(|live| live.get(digest).cloned().ok_or_else(unknown)));
        }
    }
}
