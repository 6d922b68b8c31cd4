use std::sync::Arc;

use uuid::Uuid;

use super::*;
use crate::deadline::Deadline;
use crate::domain::Lock;
use crate::domain::command::NoOpCommand;
use crate::domain::ids::CustomerId;
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::Actor;
use crate::engine::{Admission, Request};

fn push_write(scheduler: &mut Scheduler, tenant: TenantId, customer: u128) {
    let deadline = Deadline::after(Duration::from_secs(600));
    let request = Request::write(tenant, Actor::SYSTEM, Box::new(NoOpCommand), deadline);
    let request = Request { customer: Some(CustomerId(Uuid::from_u128(customer))), ..request };
    let permit = Arc::<Admission>::default().admit_request(&request).expect("the queue is empty");
    scheduler.push(QueuedCommand::new(request, permit, &Secrets::derive(b"test")).0);
}

fn start_batch(scheduler: &mut Scheduler) -> CommitBatch {
    scheduler.next().expect("a batch can start")
}

fn finish_batch(scheduler: &mut Scheduler, batch: CommitBatch) {
    let size = batch.commands.len();
    scheduler.finish(batch, size, Vec::new());
}

#[test]
fn commands_for_a_customer_in_flight_wait_and_then_share_a_batch() {
    let mut scheduler = Scheduler::new(16, 1024);
    push_write(&mut scheduler, 1, 1);
    let first = start_batch(&mut scheduler);
    (0..5).for_each(|_| push_write(&mut scheduler, 1, 1));
    assert!(scheduler.next().is_none());
    finish_batch(&mut scheduler, first);
    assert_eq!(start_batch(&mut scheduler).commands.len(), 5);
}

#[test]
fn a_tenant_gets_only_its_share_of_the_connections() {
    let mut scheduler = Scheduler::new(16, 1024);
    let started = (0..8).filter_map(|customer| {
        push_write(&mut scheduler, 1, customer);
        scheduler.next()
    });
    assert_eq!(started.count(), 3);
    push_write(&mut scheduler, 2, 1);
    assert_eq!(start_batch(&mut scheduler).tenant, 2);
}

#[test]
fn tenants_take_turns() {
    let mut scheduler = Scheduler::new(16, 1024);
    (1..=3).for_each(|tenant| push_write(&mut scheduler, tenant, 1));
    let run_next = |_| {
        let batch = start_batch(&mut scheduler);
        let tenant = batch.tenant;
        finish_batch(&mut scheduler, batch);
        push_write(&mut scheduler, tenant, 1);
        tenant
    };
    assert_eq!(Vec::from_iter((0..6).map(run_next)), [1, 2, 3, 1, 2, 3]);
}

#[test]
fn a_batch_takes_at_most_half_of_the_free_locks() {
    let mut scheduler = Scheduler::new(16, 64);
    (0..200).for_each(|customer| push_write(&mut scheduler, 1, customer));
    let sizes = std::iter::from_fn(|| scheduler.next()).map(|batch| batch.commands.len());
    assert_eq!(sizes.collect::<Vec<_>>(), [32, 16, 8]);
}

#[test]
fn a_busy_lock_is_awaited_in_its_own_batch_and_delays_nobody_else() {
    let mut scheduler = Scheduler::new(16, 1024);
    push_write(&mut scheduler, 1, 1);
    let mut batch = start_batch(&mut scheduler);
    let mut command = batch.commands.remove(0);
    command.contended = command.locks.clone();
    scheduler.finish(batch, 1, vec![Requeued::Park(command)]);
    (1..=2).for_each(|customer| push_write(&mut scheduler, 1, customer));

    let batches = std::iter::from_fn(|| scheduler.next());
    let lock = |customer| vec![Lock::Customer(CustomerId(Uuid::from_u128(customer)))];
    assert_eq!(
        Vec::from_iter(batches.map(|batch| (batch.queue_kind, batch.locks, batch.commands.len()))),
        [(QueueKind::Write, lock(2), 1), (QueueKind::Wait, lock(1), 2)]
    );
}
