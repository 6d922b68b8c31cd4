//! Shares the connections among queue kinds, and among tenants in round-robin order.

use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Unbounded};
use std::time::{Duration, Instant};

use foldhash::HashMap;

use super::commit_batch::{CommitBatch, Requeued};
use super::queue::{BatchCapacity, Queue, QueueKind};
use super::queued_command::QueuedCommand;
use crate::db::LOCK_TIMEOUT;
use crate::domain::values::TenantId;

const QUEUE_KINDS: [QueueKind; 3] = [QueueKind::Write, QueueKind::Wait, QueueKind::Read];
/// Every busy lock of a tenant is waited for once in about this time.
const WAIT_CYCLE: Duration = Duration::from_millis(100);
/// A batch may take twice the locks that its commands name, and this many more.
const SPARE_LOCKS: usize = 8;
/// Caps `Tenant::write_duration`, since one stalled commit does not predict the next batch.
const MAX_WRITE_DURATION: Duration = Duration::from_secs(1);

pub struct Scheduler {
    /// How many batches each queue kind runs at once, and how many of them one tenant may have.
    slots: [usize; 3],
    shares: [usize; 3],
    /// What is left of this instance's part of the server's lock table.
    free_locks: usize,
    queue_kinds: [RoundRobin; 3],
    tenants: HashMap<TenantId, Tenant>,
}

#[derive(Default)]
struct RoundRobin {
    running: usize,
    /// Tenants that have work for this queue kind and have not used up their share.
    ready: BTreeSet<TenantId>,
    last: TenantId,
}

#[derive(Default)]
struct Tenant {
    queue: Queue,
    /// In each queue kind: how many batches are running, and how many commands those took.
    running: [usize; 3],
    in_flight: [usize; 3],
    /// How long the last write batch took.
    write_duration: Duration,
}

impl Scheduler {
    /// The `Wait` queue and plain queries can be slow, so they get a quarter of the
    /// connections each. The other queue kinds share the rest. Writes may fill it, as they must for
    /// many tenants.
    pub fn new(connections: usize, locks: usize) -> Self {
        let quarter = (connections / 4).max(1);
        let (slots, half) = ([2 * quarter, quarter, quarter], quarter.div_ceil(2));
        // With three write batches, PostgreSQL has work while one executes and one is flushed.
        let shares = [(3 * quarter).div_ceil(4), half, half];
        let (queue_kinds, tenants) = Default::default();
        Self { slots, shares, free_locks: locks, queue_kinds, tenants }
    }

    pub fn push(&mut self, command: QueuedCommand) {
        let tenant = command.request.tenant;
        self.tenants.entry(tenant).or_default().queue.push(command);
        self.update_readiness(tenant);
    }

    pub fn next(&mut self) -> Option<CommitBatch> {
        let (queue_kind, id) = QUEUE_KINDS
            .into_iter()
            .find_map(|queue_kind| Some((queue_kind, self.next_tenant(queue_kind)?)))?;
        let tenant = self.tenants.entry(id).or_default();
        let concurrency = self.shares[QueueKind::Wait as usize];
        let rounds = tenant.queue.ready_lock_sets().div_ceil(concurrency).clamp(1, 50) as u32;
        let lock_timeout =
            if queue_kind == QueueKind::Wait { WAIT_CYCLE / rounds } else { LOCK_TIMEOUT };
        // Half of what is free always leaves capacity for the next batch.
        let capacity = if queue_kind == QueueKind::Read { usize::MAX } else { self.free_locks / 2 };
        if queue_kind == QueueKind::Write {
            tenant.queue.drop_expiring_writes(tenant.write_duration);
        }
        let (commands, locks) = tenant.queue.take(queue_kind, BatchCapacity::new(capacity));
        if commands.is_empty() && queue_kind == QueueKind::Write {
            self.update_readiness(id);
            return self.next();
        }
        let named: usize = commands.iter().map(|command| command.locks.len()).sum();
        let max_locks =
            if queue_kind == QueueKind::Read { 0 } else { capacity.min(2 * named + SPARE_LOCKS) };
        self.free_locks -= max_locks;
        tenant.running[queue_kind as usize] += 1;
        tenant.in_flight[queue_kind as usize] += commands.len();
        self.queue_kinds[queue_kind as usize].running += 1;
        self.update_readiness(id);
        Some(CommitBatch {
            tenant: id,
            queue_kind,
            lock_timeout,
            max_locks,
            locks,
            commands,
            started_at: Instant::now(),
        })
    }

    pub fn finish(&mut self, batch: CommitBatch, size: usize, requeued: Vec<Requeued>) {
        let CommitBatch { tenant: id, queue_kind, locks, max_locks, started_at, .. } = batch;
        self.free_locks += max_locks;
        let tenant = self.tenants.entry(id).or_default();
        if queue_kind == QueueKind::Write {
            tenant.write_duration = started_at.elapsed().min(MAX_WRITE_DURATION);
        }
        for entry in requeued.into_iter().rev() {
            match entry {
                Requeued::Retry(command) => tenant.queue.retry(command),
                Requeued::Park(command) => tenant.queue.park(command),
            }
        }
        tenant.queue.release(queue_kind, locks);
        tenant.running[queue_kind as usize] -= 1;
        tenant.in_flight[queue_kind as usize] -= size;
        self.queue_kinds[queue_kind as usize].running -= 1;
        self.update_readiness(id);
    }

    fn next_tenant(&mut self, queue_kind: QueueKind) -> Option<TenantId> {
        let slots = self.slots[queue_kind as usize];
        let round_robin =
            Some(&mut self.queue_kinds[queue_kind as usize]).filter(|it| it.running < slots)?;
        let mut later = round_robin.ready.range((Excluded(round_robin.last), Unbounded));
        round_robin.last = *later.next().or(round_robin.ready.first())?;
        Some(round_robin.last)
    }

    /// Brings the queue kinds' lists up to date with a change to one tenant.
    fn update_readiness(&mut self, id: TenantId) {
        let tenant = self.tenants.entry(id).or_default();
        for (queue_kind, round_robin) in QUEUE_KINDS.into_iter().zip(&mut self.queue_kinds) {
            let running = tenant.running[queue_kind as usize];
            let usual_size = tenant.in_flight[queue_kind as usize] / running.max(1);
            if running < self.shares[queue_kind as usize]
                && tenant.queue.has_work(queue_kind, usual_size)
            {
                round_robin.ready.insert(id);
            } else {
                round_robin.ready.remove(&id);
            }
        }
        if tenant.running == [0; 3] && tenant.queue.is_empty() {
            self.tenants.remove(&id);
        }
    }
}

#[cfg(test)]
mod tests;
