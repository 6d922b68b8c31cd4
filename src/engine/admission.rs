//! Limits how many requests may wait, so that excess load is refused before it is parsed.

use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use foldhash::HashMap;
use parking_lot::Mutex;
use uuid::Uuid;

use super::request::Request;
use crate::domain::ApiError;
use crate::domain::error::OVERLOADED;
use crate::domain::ids::CustomerId;
use crate::domain::values::TenantId;

const PER_INSTANCE: usize = 32_768;
const PER_TENANT: usize = 8_192;
/// Less than a tenant's, so that a blocked customer leaves capacity for the others.
const PER_CUSTOMER: usize = 4_096;

#[derive(Default)]
pub struct Admission {
    counts: Mutex<Counts>,
    /// A copy of `Counts::total`. Below the smallest limit, the early checks need no lock.
    total: AtomicUsize,
}

#[derive(Default)]
struct Counts {
    total: usize,
    tenants: Counter<TenantId>,
    customers: Counter<CustomerId>,
    keys: Counter<Uuid>,
}

/// Slots in a tenant's queue, released when this is dropped.
pub struct QueueReservation {
    admission: Arc<Admission>,
    tenant: TenantId,
    slot_count: usize,
}

/// One request's slot, released when this is dropped.
pub struct Permit {
    admission: Arc<Admission>,
    tenant: TenantId,
    customer: Option<CustomerId>,
    key: Option<Uuid>,
    is_duplicate: bool,
}

impl Admission {
    /// Fails if the tenant's or the instance's queue is full. Reserves nothing.
    pub fn check_tenant(&self, tenant: TenantId) -> Result<(), ApiError> {
        if self.total.load(Relaxed) < PER_TENANT {
            return Ok(());
        }
        self.counts.lock().check_tenant(tenant)
    }

    /// Fails if the customer's queue is full. `get_customer` is called only if it may be.
    pub fn check_customer(
        &self,
        get_customer: impl FnOnce() -> Option<CustomerId>,
    ) -> Result<(), ApiError> {
        if self.total.load(Relaxed) < PER_CUSTOMER {
            return Ok(());
        }
        let customer = get_customer();
        self.counts.lock().check_customer(customer)
    }

    /// Reserves all the slots or none. One free slot is enough, so a batch that passed
    /// [`Self::check_tenant`] is not refused for its size after it has been parsed.
    pub fn reserve_slots(
        self: &Arc<Self>,
        tenant: TenantId,
        slot_count: usize,
    ) -> Result<QueueReservation, ApiError> {
        self.update_counts(|counts| counts.add_slots(tenant, slot_count))?;
        Ok(QueueReservation { admission: self.clone(), tenant, slot_count })
    }

    pub(super) fn admit_request(self: &Arc<Self>, request: &Request) -> Result<Permit, ApiError> {
        self.create_permit(request, |counts| counts.add_slots(request.tenant, 1))
    }

    fn create_permit(
        self: &Arc<Self>,
        request: &Request,
        take_slot: impl FnOnce(&mut Counts) -> Result<(), ApiError>,
    ) -> Result<Permit, ApiError> {
        let Request { tenant, customer, .. } = *request;
        let key = request.idempotency.map(|it| it.key);
        self.update_counts(|counts| {
            counts.check_customer(customer)?;
            take_slot(counts)?;
            if let Some(customer) = customer {
                counts.customers.add(customer, 1);
            }
            let is_duplicate = key.is_some_and(|key| counts.keys.add(key, 1) > 1);
            Ok(Permit { admission: self.clone(), tenant, customer, key, is_duplicate })
        })
    }

    fn update_counts<T>(&self, update: impl FnOnce(&mut Counts) -> T) -> T {
        let mut counts = self.counts.lock();
        let result = update(&mut counts);
        self.total.store(counts.total, Relaxed);
        result
    }
}

impl Counts {
    fn check_tenant(&self, tenant: TenantId) -> Result<(), ApiError> {
        check_limit("tenant", self.tenants.get(&tenant), PER_TENANT)?;
        check_limit("instance", self.total, PER_INSTANCE)
    }

    fn check_customer(&self, customer: Option<CustomerId>) -> Result<(), ApiError> {
        check_limit("customer", customer.map_or(0, |it| self.customers.get(&it)), PER_CUSTOMER)
    }

    fn add_slots(&mut self, tenant: TenantId, slot_count: usize) -> Result<(), ApiError> {
        self.check_tenant(tenant)?;
        self.total += slot_count;
        self.tenants.add(tenant, slot_count);
        Ok(())
    }

    fn remove_slots(&mut self, tenant: TenantId, slot_count: usize) {
        self.total -= slot_count;
        self.tenants.subtract(tenant, slot_count);
    }
}

fn check_limit(owner: &str, count: usize, limit: usize) -> Result<(), ApiError> {
    (count < limit).ok_or_else(|| OVERLOADED.with_detail(format!("this {owner}'s queue is full")))
}

impl QueueReservation {
    /// Moves up to `slot_count` slots to a new reservation.
    pub fn split_off(&mut self, slot_count: usize) -> Self {
        let slot_count = slot_count.min(self.slot_count);
        self.slot_count -= slot_count;
        Self { admission: self.admission.clone(), tenant: self.tenant, slot_count }
    }

    /// Uses a reserved slot if one is left for the request's tenant, and otherwise a free one.
    pub(super) fn admit_request(&mut self, request: &Request) -> Result<Permit, ApiError> {
        if self.slot_count == 0 || request.tenant != self.tenant {
            return self.admission.admit_request(request);
        }
        let permit = self.admission.create_permit(request, |_| Ok(()))?;
        self.slot_count -= 1;
        Ok(permit)
    }
}

impl Drop for QueueReservation {
    fn drop(&mut self) {
        self.admission.update_counts(|counts| counts.remove_slots(self.tenant, self.slot_count));
    }
}

impl Permit {
    /// Whether an earlier request with the same idempotency key is still on this instance.
    pub fn has_earlier_duplicate(&self) -> bool {
        let key = self.key.filter(|_| self.is_duplicate);
        key.is_some_and(|key| self.admission.counts.lock().keys.get(&key) > 1)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.admission.update_counts(|counts| {
            counts.remove_slots(self.tenant, 1);
            self.customer.into_iter().for_each(|customer| counts.customers.subtract(customer, 1));
            self.key.into_iter().for_each(|key| counts.keys.subtract(key, 1));
        });
    }
}

#[derive(Default)]
struct Counter<K>(HashMap<K, usize>);

impl<K: Hash + Eq> Counter<K> {
    fn get(&self, key: &K) -> usize {
        self.0.get(key).copied().unwrap_or(0)
    }

    fn add(&mut self, key: K, amount: usize) -> usize {
        *self.0.entry(key).and_modify(|count| *count += amount).or_insert(amount)
    }

    fn subtract(&mut self, key: K, amount: usize) {
        match self.0.entry(key) {
            Entry::Occupied(entry) if *entry.get() == amount => drop(entry.remove()),
            Entry::Occupied(entry) => *entry.into_mut() -= amount,
            Entry::Vacant(_) => {}
        }
    }
}
