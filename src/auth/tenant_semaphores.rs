//! A semaphore with a limit for each tenant, so that no tenant can take all permits.

use std::sync::{Arc, Weak};

use foldhash::HashMap;
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::deadline::Deadline;
use crate::domain::ApiError;
use crate::domain::error::{DEADLINE_EXCEEDED, OVERLOADED};
use crate::domain::values::TenantId;

pub struct TenantSemaphores {
    total: Arc<Semaphore>,
    per_tenant: usize,
    max_pending: usize,
    tenants: Mutex<HashMap<TenantId, Weak<Semaphore>>>,
}

/// Released when it is dropped.
pub struct Permit {
    _permits: [OwnedSemaphorePermit; 2],
}

impl TenantSemaphores {
    /// Has `total` permits, of which one tenant may hold `per_tenant`. A tenant with `max_pending`
    /// holders and waiters is rejected immediately.
    pub fn new(total: usize, per_tenant: usize, max_pending: usize) -> Self {
        Self {
            total: Arc::new(Semaphore::new(total)),
            per_tenant,
            max_pending,
            tenants: Mutex::default(),
        }
    }

    pub async fn acquire(&self, tenant: TenantId, deadline: Deadline) -> Result<Permit, ApiError> {
        let tenant_semaphore = {
            let mut tenants = self.tenants.lock();
            let semaphore = tenants.entry(tenant).or_default();
            // Each holder and waiter holds one reference.
            if semaphore.strong_count() >= self.max_pending {
                return Err(OVERLOADED.into());
            }
            let tenant_semaphore =
                semaphore.upgrade().unwrap_or_else(|| Arc::new(Semaphore::new(self.per_tenant)));
            *semaphore = Arc::downgrade(&tenant_semaphore);
            tenant_semaphore
        };
        let both = async {
            Some([
                tenant_semaphore.acquire_owned().await.ok()?,
                self.total.clone().acquire_owned().await.ok()?,
            ])
        };
        Ok(Permit { _permits: deadline.limit(both).await.ok().flatten().ok_or(DEADLINE_EXCEEDED)? })
    }
}
