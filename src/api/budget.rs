//! Limits the bytes of request and response bodies that are in memory.
//!
//! A share may hold as many bytes as its pool has free. One share therefore gets at most half of
//! the pool, and several full shares still leave capacity for the next.

use std::sync::Arc;

use foldhash::HashMap;
use parking_lot::Mutex;

use crate::domain::ApiError;
use crate::domain::error::OVERLOADED;
use crate::domain::values::TenantId;

/// A body up to this size takes no lock and is never refused. The connection limit bounds these.
pub const UNMETERED_BYTES: usize = 16 << 10;
const TRUSTED_POOL_BYTES: usize = 96 << 20;
const UNTRUSTED_POOL_BYTES: usize = 32 << 20;

/// Whom a body is charged to. All but `Tenant` are open to anyone, and use a separate pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Share {
    /// A tenant's secret keys and operators.
    Tenant(TenantId),
    /// A tenant's public keys and signed-in users.
    Public(TenantId),
    /// Webhook deliveries and console forms, which are read before they are authenticated.
    Anonymous,
    /// `/docs` and `/openapi.json`.
    ApiDocs,
}

pub struct MemoryBudget {
    trusted: Arc<Mutex<Pool>>,
    untrusted: Arc<Mutex<Pool>>,
}

impl Default for MemoryBudget {
    fn default() -> Self {
        let create_pool = |capacity| Arc::new(Mutex::new(Pool { capacity, ..Pool::default() }));
        Self {
            trusted: create_pool(TRUSTED_POOL_BYTES),
            untrusted: create_pool(UNTRUSTED_POOL_BYTES),
        }
    }
}

impl MemoryBudget {
    /// Returns a reservation of 0 bytes.
    pub fn create_reservation(&self, share: Share) -> MemoryReservation {
        let pool = if matches!(share, Share::Tenant(_)) { &self.trusted } else { &self.untrusted };
        MemoryReservation { pool: pool.clone(), share, bytes: 0 }
    }
}

#[derive(Default)]
struct Pool {
    capacity: usize,
    /// Excludes what a share holds above half of `capacity`, so its excess limits only itself.
    used_bytes: usize,
    share_bytes: HashMap<Share, usize>,
}

impl Pool {
    fn check_capacity(&self, share: Share, added_bytes: usize) -> Result<(), ApiError> {
        let share_bytes = self.share_bytes.get(&share).unwrap_or(&0) + added_bytes;
        (share_bytes + self.used_bytes + added_bytes <= self.capacity).ok_or_else(|| {
            OVERLOADED.with_detail("too many bytes of requests and unread responses are in memory")
        })
    }

    fn resize_reservation(&mut self, share: Share, old_bytes: usize, new_bytes: usize) {
        let before = self.share_bytes.remove(&share).unwrap_or(0);
        let (after, max_share_bytes) = (before + new_bytes - old_bytes, self.capacity / 2);
        self.used_bytes += after.min(max_share_bytes);
        self.used_bytes -= before.min(max_share_bytes);
        if after > 0 {
            self.share_bytes.insert(share, after);
        }
    }
}

/// Bytes that are charged to a share until this is dropped.
pub struct MemoryReservation {
    pool: Arc<Mutex<Pool>>,
    share: Share,
    bytes: usize,
}

impl MemoryReservation {
    /// Fails if [`Self::force_grow`] has taken the share over its limit.
    pub fn check_share_limit(&self) -> Result<(), ApiError> {
        self.pool.lock().check_capacity(self.share, 0)
    }

    /// Raises the reservation to `total_bytes`, unless the share would exceed its limit.
    pub fn try_grow(&mut self, total_bytes: usize) -> Result<(), ApiError> {
        if total_bytes > self.bytes.max(UNMETERED_BYTES) {
            let mut pool = self.pool.lock();
            pool.check_capacity(self.share, total_bytes - self.bytes)?;
            pool.resize_reservation(self.share, self.bytes, total_bytes);
            self.bytes = total_bytes;
        }
        Ok(())
    }

    /// Raises the reservation to `total_bytes`, for data that can no longer be refused.
    pub fn force_grow(&mut self, total_bytes: usize) {
        if total_bytes > self.bytes.max(UNMETERED_BYTES) {
            self.pool.lock().resize_reservation(self.share, self.bytes, total_bytes);
            self.bytes = total_bytes;
        }
    }
}

impl Drop for MemoryReservation {
    fn drop(&mut self) {
        if self.bytes > 0 {
            self.pool.lock().resize_reservation(self.share, self.bytes, 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reserves whole MiB until the share refuses.
    fn fill_share(budget: &MemoryBudget, share: Share) -> MemoryReservation {
        let mut reservation = budget.create_reservation(share);
        while reservation.try_grow(reservation.bytes + (1 << 20)).is_ok() {}
        reservation
    }

    #[test]
    fn each_share_gets_half_of_what_its_pool_has_free() {
        let budget = MemoryBudget::default();
        let shares = [Share::Anonymous, Share::Public(1), Share::Tenant(1), Share::Tenant(2)];
        let reservations = shares.map(|share| fill_share(&budget, share));
        assert_eq!(reservations.each_ref().map(|it| it.bytes >> 20), [16, 8, 48, 24]);
        assert!(budget.create_reservation(Share::Anonymous).try_grow(UNMETERED_BYTES).is_ok());

        drop(reservations);
        assert_eq!(fill_share(&budget, Share::Tenant(2)).bytes >> 20, 48);
        assert!(budget.trusted.lock().share_bytes.is_empty());
    }

    #[test]
    fn a_share_over_its_limit_blocks_only_itself() {
        let budget = MemoryBudget::default();
        let mut excess = budget.create_reservation(Share::Tenant(1));
        excess.force_grow(2 * TRUSTED_POOL_BYTES);
        assert!(excess.check_share_limit().is_err());
        assert_eq!(fill_share(&budget, Share::Tenant(2)).bytes >> 20, 24);
    }
}
