//! One tenant's waiting commands, and which of them make the next batch.

use std::collections::VecDeque;
use std::time::Duration;

use foldhash::{HashMap, HashSet};

use super::queued_command::QueuedCommand;
use super::request::Mode;
use crate::deadline::Deadline;
use crate::domain::Lock;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QueueKind {
    /// Tries for its locks, and never waits for one.
    Write,
    /// Waits for locks that someone else was found to hold.
    Wait,
    Read,
}

#[derive(Default)]
pub struct Queue {
    writes: VecDeque<QueuedCommand>,
    reads: VecDeque<QueuedCommand>,
    /// Commands by the locks that they must wait for. An entry stays while its batch runs.
    parked: HashMap<Vec<Lock>, VecDeque<QueuedCommand>>,
    /// The entries of `parked` that no batch is running for, in turn.
    ready_lock_sets: VecDeque<Vec<Lock>>,
    /// The locks of the write batches that are running. Leaving their other commands in the queue
    /// saves a try that would fail; the database still decides.
    claimed: HashSet<Lock>,
    /// Every queued write is behind a claimed lock.
    stalled: bool,
}

/// The commands of one batch, and the locks that it has claimed or, in [`QueueKind::Wait`], waits for.
pub type BatchContents = (Vec<QueuedCommand>, Vec<Lock>);

impl Queue {
    pub fn push(&mut self, command: QueuedCommand) {
        if command.request.mode == Mode::Read {
            return self.reads.push_back(command);
        }
        self.stalled &= command.locks.iter().any(|lock| self.claimed.contains(lock));
        self.writes.push_back(command);
    }

    /// Puts a command that was taken back at the head of its queue.
    pub fn retry(&mut self, command: QueuedCommand) {
        let queue =
            if command.request.mode == Mode::Read { &mut self.reads } else { &mut self.writes };
        queue.push_front(command);
    }

    pub fn park(&mut self, command: QueuedCommand) {
        let entry = self.parked.entry(command.contended.clone()).or_insert_with(|| {
            self.ready_lock_sets.push_back(command.contended.clone());
            VecDeque::new()
        });
        entry.push_front(command);
    }

    /// Whether to start a batch beside running ones of `usual_size` commands. Half-sized batches would
    /// cost twice the statements, so a further one starts only once it would be as large.
    pub fn has_work(&self, queue_kind: QueueKind, usual_size: usize) -> bool {
        match queue_kind {
            QueueKind::Write => !self.stalled && self.writes.len() >= usual_size.max(1),
            QueueKind::Wait => !self.ready_lock_sets.is_empty(),
            QueueKind::Read => self.reads.len() >= usual_size.max(1),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.writes.is_empty() && self.reads.is_empty() && self.parked.is_empty()
    }

    /// How many sets of locks wait for their turn.
    pub fn ready_lock_sets(&self) -> usize {
        self.ready_lock_sets.len()
    }

    /// While more than one batch's commands wait, drops the oldest that have less than `batch_duration`
    /// left. Otherwise a backlog would have every batch work on commands that time out before its commit.
    pub fn drop_expiring_writes(&mut self, batch_duration: Duration) {
        let expected_end = Deadline::after(batch_duration);
        while self.writes.len() > BatchCapacity::MAX_COMMANDS
            && self
                .writes
                .pop_front_if(|command| command.request.deadline <= expected_end)
                .is_some()
        {}
    }

    pub fn take(&mut self, queue_kind: QueueKind, capacity: BatchCapacity) -> BatchContents {
        match queue_kind {
            QueueKind::Write => self.take_writes(capacity),
            QueueKind::Read => (take_front(&mut self.reads, capacity), Vec::new()),
            QueueKind::Wait => {
                let locks = self.ready_lock_sets.pop_front().unwrap_or_default();
                let commands =
                    self.parked.get_mut(&locks).map(|commands| take_front(commands, capacity));
                (commands.unwrap_or_default(), locks)
            }
        }
    }

    /// Undoes the bookkeeping of [`Queue::take`], once the batch has ended.
    pub fn release(&mut self, queue_kind: QueueKind, locks: Vec<Lock>) {
        self.stalled = false;
        match queue_kind {
            QueueKind::Write => locks.iter().for_each(|lock| _ = self.claimed.remove(lock)),
            QueueKind::Wait
                if self.parked.get(&locks).is_some_and(|commands| !commands.is_empty()) =>
            {
                self.ready_lock_sets.push_back(locks);
            }
            QueueKind::Wait => _ = self.parked.remove(&locks),
            QueueKind::Read => {}
        }
    }

    fn take_writes(&mut self, mut capacity: BatchCapacity) -> BatchContents {
        let (mut commands, mut skipped) = (Vec::new(), Vec::new());
        // A command that is passed over keeps later ones off its locks, so that they stay in order.
        let mut reserved = HashSet::default();
        while let Some(mut command) = self.writes.pop_front() {
            let is_parked = |lock: &&Lock| self.parked.contains_key(std::slice::from_ref(*lock));
            let is_taken = |lock| self.claimed.contains(lock) || reserved.contains(lock);
            if let Some(&lock) = command.locks.iter().find(is_parked) {
                command.contended = vec![lock];
                self.parked.entry(vec![lock]).or_default().push_back(command);
            } else if command.locks.iter().any(is_taken) {
                reserved.extend(command.locks.iter().copied());
                skipped.push(command);
            } else if capacity.try_add(&command) {
                commands.push(command);
            } else {
                skipped.push(command);
                break;
            }
        }
        self.stalled = self.writes.is_empty() && !capacity.is_full;
        skipped.into_iter().rev().for_each(|command| self.writes.push_front(command));
        self.claimed.extend(&capacity.locks);
        (commands, capacity.locks.into_iter().collect())
    }
}

fn take_front(
    queue: &mut VecDeque<QueuedCommand>,
    mut capacity: BatchCapacity,
) -> Vec<QueuedCommand> {
    std::iter::from_fn(|| queue.pop_front_if(|command| capacity.try_add(command))).collect()
}

/// What is left of a batch's bounds as it fills.
pub struct BatchCapacity {
    max_locks: usize,
    commands: usize,
    locks: HashSet<Lock>,
    is_full: bool,
}

impl BatchCapacity {
    const MAX_COMMANDS: usize = 512;

    pub fn new(max_locks: usize) -> Self {
        Self { max_locks, commands: 0, locks: HashSet::default(), is_full: false }
    }

    /// Counts the command in, if there is capacity. There always is for the first.
    fn try_add(&mut self, command: &QueuedCommand) -> bool {
        let locks = self.locks.len() + command.locks.len();
        self.is_full =
            self.commands > 0 && (self.commands == Self::MAX_COMMANDS || locks > self.max_locks);
        if !self.is_full {
            self.commands += 1;
            self.locks.extend(&command.locks);
        }
        !self.is_full
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::domain::command::NoOpCommand;
    use crate::domain::secrets::Secrets;
    use crate::domain::unit_of_work::Actor;
    use crate::engine::{Admission, Request};

    /// Queues writes with these timeouts, and returns how many remain for batches that take 60 s.
    fn count_remaining_writes(timeout_seconds: &[u64]) -> usize {
        let (admission, mut queue) = (Arc::<Admission>::default(), Queue::default());
        let secrets = Secrets::derive(&[0; 32]);
        for seconds in timeout_seconds {
            let deadline = Deadline::after(Duration::from_secs(*seconds));
            let request = Request::write(1, Actor::SYSTEM, Box::new(NoOpCommand), deadline);
            let permit = admission.admit_request(&request).expect("the queue has capacity");
            queue.push(QueuedCommand::new(request, permit, &secrets).0);
        }
        queue.drop_expiring_writes(Duration::from_secs(60));
        queue.writes.len()
    }

    #[test]
    fn writes_that_would_time_out_are_dropped_only_from_a_backlog() {
        assert_eq!(count_remaining_writes(&[vec![30; 100], vec![600; 1000]].concat()), 1000);
        assert_eq!(count_remaining_writes(&[30; 100]), 100);
    }
}
