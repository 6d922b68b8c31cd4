//! Who is calling.

mod caller;
mod keys;
pub mod passwords;
pub mod sessions;
mod tenant_semaphores;

use std::sync::Arc;

pub use self::caller::Caller;
pub use self::sessions::SignedIn;
pub use self::tenant_semaphores::{Permit, TenantSemaphores};
use self::{keys::KeyCache, sessions::Sessions};
use crate::db::Database;
use crate::deadline::Deadline;
use crate::domain::ApiError;
use crate::domain::keys::Role;
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::{Actor, ActorKind};

/// How many of one tenant's requests may wait to have a password hashed.
const MAX_PENDING_HASHES: usize = 128;

pub struct Authenticator {
    keys: Arc<KeyCache>,
    sessions: Arc<Sessions>,
    /// Keeps one tenant's flood of passwords from filling the queue that all of them share.
    pub password_semaphores: TenantSemaphores,
}

impl Authenticator {
    pub fn new(database: Database, secrets: Arc<Secrets>) -> Self {
        // One more than is hashed at once, so that the next is ready when a thread comes free.
        let per_tenant = passwords::get_thread_count() + 1;
        Self {
            keys: KeyCache::new(database.clone(), secrets.clone()),
            sessions: Sessions::new(database, secrets),
            password_semaphores: TenantSemaphores::new(
                4 * per_tenant,
                per_tenant,
                MAX_PENDING_HASHES,
            ),
        }
    }

    /// Checks a key or a session's token.
    pub async fn authenticate(
        &self,
        secret: &str,
        deadline: Deadline,
    ) -> Result<(Caller, Option<Arc<SignedIn>>), ApiError> {
        if !secret.starts_with(sessions::TOKEN_PREFIX) {
            return Ok((self.keys.authenticate(secret, deadline).await?, None));
        }
        let user = self.sessions.authenticate(secret, deadline).await?;
        let actor = Actor { kind: ActorKind::User, id: Some(user.user.into()) };
        let caller = Caller { tenant: user.tenant, test: user.test, role: Role::Public, actor };
        Ok((caller, Some(user)))
    }

    /// Makes this instance check every key again.
    pub fn clear_key_cache(&self) {
        self.keys.clear_key_cache();
    }
}
