//! Checking secret keys, through a cache short enough that revoking one takes under 5 s.

use std::sync::Arc;
use std::time::Duration;

use foldhash::HashMap;
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::time::Instant;
use uuid::Uuid;

use super::Caller;
use crate::db::{Database, Error};
use crate::deadline::{Deadline, DeadlineExceeded};
use crate::domain::ApiError;
use crate::domain::error::UNAUTHENTICATED;
use crate::domain::keys::digest_key;
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::{Actor, ActorKind};
use crate::repository;

/// A key in use is checked again this often, in the background.
const REFRESH_AFTER: Duration = Duration::from_secs(2);
const CACHE_TTL: Duration = Duration::from_secs(4);
const MAX_CACHED: usize = 100_000;
/// A flood of unknown keys can occupy no more connections than this.
const MAX_CONCURRENT_LOOKUPS: usize = 2;

pub struct KeyCache {
    database: Database,
    secrets: Arc<Secrets>,
    cache: Mutex<HashMap<Uuid, CacheEntry>>,
    lookups: Semaphore,
}

struct CacheEntry {
    caller: Caller,
    /// When the query that found it was sent.
    checked_at: Instant,
    refreshing: bool,
}

impl KeyCache {
    pub fn new(database: Database, secrets: Arc<Secrets>) -> Arc<Self> {
        let lookups = Semaphore::new(MAX_CONCURRENT_LOOKUPS);
        Arc::new(Self { database, secrets, cache: Mutex::default(), lookups })
    }

    pub async fn authenticate(
        self: &Arc<Self>,
        secret: &str,
        deadline: Deadline,
    ) -> Result<Caller, ApiError> {
        let digest = digest_key(&self.secrets, secret);
        if let Some(caller) = self.get_cached(digest) {
            return Ok(caller);
        }
        let _permit = deadline
            .limit(self.lookups.acquire())
            .await
            .map_err(|DeadlineExceeded| Error::Deadline)?;
        // The previous permit holder may have looked up the same key.
        let caller = match self.get_cached(digest) {
            Some(caller) => Some(caller),
            None => Box::pin(self.look_up(digest, deadline)).await?,
        };
        caller.ok_or_else(|| UNAUTHENTICATED.with_detail("the key is unknown or revoked"))
    }

    /// Makes this instance check every key again.
    pub fn clear_key_cache(&self) {
        self.cache.lock().clear();
    }

    fn get_cached(self: &Arc<Self>, digest: Uuid) -> Option<Caller> {
        let mut cache = self.cache.lock();
        let cached = cache.get_mut(&digest)?;
        let age = Some(cached.checked_at.elapsed()).filter(|age| *age < CACHE_TTL)?;
        if age > REFRESH_AFTER && !std::mem::replace(&mut cached.refreshing, true) {
            let this = self.clone();
            tokio::spawn(async move { this.look_up(digest, Deadline::after(CACHE_TTL)).await });
        }
        Some(cached.caller)
    }

    async fn look_up(&self, digest: Uuid, deadline: Deadline) -> Result<Option<Caller>, Error> {
        let checked_at = Instant::now();
        let key = repository::keys::find_live_key(&self.database, deadline, digest).await?;
        let mut cache = self.cache.lock();
        let Some(key) = key else {
            cache.remove(&digest);
            return Ok(None);
        };
        let actor = Actor { kind: ActorKind::Key, id: Some(key.id) };
        let caller = Caller { tenant: key.tenant, test: key.test, role: key.role, actor };
        if cache.len() >= MAX_CACHED {
            cache.clear();
        }
        cache.insert(digest, CacheEntry { caller, checked_at, refreshing: false });
        Ok(Some(caller))
    }
}
