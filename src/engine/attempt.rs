//! One attempt at a batch: load, execute, commit.

use std::collections::BTreeSet;

use super::commit_batch::{BatchEnvironment, CommitBatch};
use super::execute::{self, CommandOutcome};
use super::queue::QueueKind;
use super::queued_command::QueuedCommand;
use super::request::Mode;
use crate::db::{Connection, Error, Result};
use crate::deadline::Deadline;
use crate::domain::unit_of_work::Context;
use crate::domain::{Lock, UnitOfWork};
use crate::repository::REGISTRY;
use crate::repository::batch::{Durability, Snapshot, WriteTransaction};

/// Each pass loads all that the batch was seen to lack, so a few are enough for any rule.
const MAX_PASSES: usize = 256;
/// A larger batch is likely to conflict, and gains little from two round trips less.
const MAX_OPTIMISTIC_COMMANDS: usize = 16;
/// Without a transaction each pass loads everything again, so a batch that needs more locks first.
const MAX_OPTIMISTIC_PASSES: usize = 4;

/// An outcome for each command, and the locks that were found busy.
type Outcome = (Vec<CommandOutcome>, BTreeSet<Lock>);

impl CommitBatch {
    pub(super) async fn attempt(
        &self,
        environment: &BatchEnvironment,
        commands: &mut Vec<QueuedCommand>,
        deadline: Deadline,
    ) -> Result<Outcome> {
        if self.queue_kind == QueueKind::Read {
            let connection = environment.database.acquire_for_lookups(deadline).await?;
            return Ok((self.run_reads(environment, commands, connection).await?, BTreeSet::new()));
        }
        let mut connection = environment.database.acquire(deadline).await?;
        if environment.database.supports_autocommit() && self.can_run_optimistically(commands) {
            match self.run_optimistically(environment, commands, &mut connection).await {
                Ok(Some(outcomes)) => return Ok((outcomes, BTreeSet::new())),
                // A row that another batch has just inserted shows as a constraint violation.
                Ok(None) | Err(Error::Rejected { .. }) => {
                    metrics::counter!("spendonce_optimistic_retries_total").increment(1);
                    commands.iter().for_each(|command| command.commit_state.release());
                }
                Err(error) => return Err(error),
            }
        }
        Box::pin(self.run_with_locks(environment, commands, connection)).await
    }

    async fn run_reads(
        &self,
        environment: &BatchEnvironment,
        commands: &[QueuedCommand],
        mut connection: Connection,
    ) -> Result<Vec<CommandOutcome>> {
        let mut unit = self.create_unit_of_work(environment, commands);
        let mut snapshot = Snapshot::for_reads(&mut connection, &REGISTRY.tables);
        for _ in 0..MAX_PASSES {
            snapshot.load(&mut unit).await?;
            if let Some(outcomes) = execute::execute_all(commands, &mut unit, environment.retention)
            {
                return Ok(outcomes);
            }
        }
        Err(too_many_passes())
    }

    /// Whether the batch is small, names only customers' locks, and has not found one of them busy.
    fn can_run_optimistically(&self, commands: &[QueuedCommand]) -> bool {
        let is_uncontended = |command: &QueuedCommand| {
            let customer_count = command.customers().count();
            customer_count > 0
                && customer_count == command.locks.len()
                && command.contended.is_empty()
        };
        self.queue_kind == QueueKind::Write
            && commands.len() <= MAX_OPTIMISTIC_COMMANDS
            && commands.iter().all(is_uncontended)
    }

    /// Two round trips, with no lock held between them. `None` means that nothing was written, and
    /// that the batch must lock first.
    async fn run_optimistically(
        &self,
        environment: &BatchEnvironment,
        commands: &mut Vec<QueuedCommand>,
        connection: &mut Connection,
    ) -> Result<Option<Vec<CommandOutcome>>> {
        let mut unit = self.create_unit_of_work(environment, commands);
        let customers: BTreeSet<_> = commands.iter().flat_map(QueuedCommand::customers).collect();
        let customers = customers.into_iter().collect();
        let mut snapshot = Snapshot::for_writes(connection, &REGISTRY.tables, &mut unit, customers);
        for _ in 0..MAX_OPTIMISTIC_PASSES {
            snapshot.load(&mut unit).await?;
            let Some(outcomes) = execute::execute_all(commands, &mut unit, environment.retention)
            else {
                continue;
            };
            let needs_lock =
                outcomes.iter().any(|outcome| matches!(outcome, CommandOutcome::LocksNotHeld(_)));
            let has_committed = !needs_lock
                && claim_completed(commands, &outcomes)
                && snapshot.commit(&unit, get_durability(commands, &outcomes)).await?;
            return Ok(has_committed.then_some(outcomes));
        }
        Ok(None)
    }

    /// Four round trips: begin and lock, load, write, commit.
    async fn run_with_locks(
        &self,
        environment: &BatchEnvironment,
        commands: &mut Vec<QueuedCommand>,
        connection: Connection,
    ) -> Result<Outcome> {
        let awaited = if self.queue_kind == QueueKind::Wait { &self.locks[..] } else { &[] };
        let mut requested: BTreeSet<Lock> = awaited.iter().copied().collect();
        let tried = list_new_locks(commands, &mut requested);
        let (tables, timeout) = (&REGISTRY.tables, self.lock_timeout);
        let mut transaction =
            WriteTransaction::begin(connection, tables, self.tenant, timeout, awaited, &tried)
                .await?;
        let written = async {
            let (unit, outcomes) =
                self.execute_locked(environment, commands, &mut transaction, requested).await?;
            transaction.write(&unit, get_durability(commands, &outcomes)).await.map(|()| outcomes)
        };
        match written.await {
            Ok(outcomes) => Ok((outcomes, transaction.commit().await?)),
            Err(error) => {
                // Or the next attempt would find this one's locks busy.
                transaction.roll_back().await;
                Err(error)
            }
        }
    }

    /// Alternates executing and locking, until no command lacks a lock that is worth trying for.
    async fn execute_locked(
        &self,
        environment: &BatchEnvironment,
        commands: &mut Vec<QueuedCommand>,
        transaction: &mut WriteTransaction,
        mut requested: BTreeSet<Lock>,
    ) -> Result<(UnitOfWork, Vec<CommandOutcome>)> {
        loop {
            // Whatever was read before a lock was held may be stale, so each round starts afresh.
            let mut unit = self.create_unit_of_work(environment, commands);
            transaction.load_first(&mut unit).await?;
            loop {
                let outcomes =
                    execute_loading(environment, commands, transaction, &mut unit).await?;
                let discovered = discover_locks(commands, &outcomes);
                let would_hold = requested.len() + discovered.difference(&requested).count();
                if !discovered.is_empty() && (commands.len() == 1 || would_hold <= self.max_locks) {
                    break;
                }
                if claim_completed(commands, &outcomes) {
                    return Ok((unit, outcomes));
                }
            }
            transaction.try_lock(&list_new_locks(commands, &mut requested)).await?;
        }
    }

    fn create_unit_of_work(
        &self,
        environment: &BatchEnvironment,
        commands: &[QueuedCommand],
    ) -> UnitOfWork {
        let mut unit =
            UnitOfWork::new(Context::new(self.tenant, environment.secrets.clone(), rand::random()));
        commands.iter().for_each(|command| execute::prefetch(command, &mut unit));
        unit
    }
}

/// Alternates executing and loading, until no command lacks a row.
async fn execute_loading(
    environment: &BatchEnvironment,
    commands: &[QueuedCommand],
    transaction: &mut WriteTransaction,
    unit: &mut UnitOfWork,
) -> Result<Vec<CommandOutcome>> {
    for _ in 0..MAX_PASSES {
        if let Some(outcomes) = execute::execute_all(commands, unit, environment.retention) {
            return Ok(outcomes);
        }
        transaction.load_more(unit).await?;
    }
    Err(too_many_passes())
}

fn too_many_passes() -> Error {
    Error::Bug(format!("the commands still request rows after {MAX_PASSES} loads"))
}

/// A response to a write may rest on what was read, as a replay does.
fn get_durability(commands: &[QueuedCommand], outcomes: &[CommandOutcome]) -> Durability {
    let is_acknowledged = |(command, outcome): (&QueuedCommand, &CommandOutcome)| {
        command.request.mode == Mode::Write && matches!(outcome, CommandOutcome::Completed(_))
    };
    match commands.iter().zip(outcomes).any(is_acknowledged) {
        true => Durability::ReadsAndWrites,
        false => Durability::Writes,
    }
}

/// The commands' locks that are not yet in `requested`, sorted. They are added to it.
fn list_new_locks(commands: &[QueuedCommand], requested: &mut BTreeSet<Lock>) -> Vec<Lock> {
    let needed = commands.iter().flat_map(|command| &command.locks).copied();
    let mut locks: Vec<_> = needed.filter(|lock| requested.insert(*lock)).collect();
    locks.sort_unstable();
    locks
}

/// Adds the locks that commands turned out to need, and returns them.
fn discover_locks(commands: &mut [QueuedCommand], outcomes: &[CommandOutcome]) -> BTreeSet<Lock> {
    let mut discovered = BTreeSet::new();
    for (command, outcome) in commands.iter_mut().zip(outcomes) {
        let CommandOutcome::LocksNotHeld(locks) = outcome else { continue };
        for lock in locks {
            if !command.locks.contains(lock) {
                command.locks.push(*lock);
                discovered.insert(*lock);
            }
        }
    }
    discovered
}

/// Claims the commands that are about to be committed. If a caller has given up, its command is
/// taken out and the others must be executed again.
fn claim_completed(commands: &mut Vec<QueuedCommand>, outcomes: &[CommandOutcome]) -> bool {
    let mut completed =
        outcomes.iter().map(|outcome| matches!(outcome, CommandOutcome::Completed(_)));
    commands.retain(|command| completed.next() != Some(true) || command.commit_state.claim());
    commands.len() == outcomes.len()
}
