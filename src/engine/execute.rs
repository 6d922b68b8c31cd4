//! Executes a batch's commands against a unit of work, in arrival order. No I/O.

use foldhash::HashSet;

use super::queued_command::QueuedCommand;
use super::request::Mode;
use crate::domain::customers::Customer;
use crate::domain::due::{self, DueOutcome};
use crate::domain::ids::CustomerId;
use crate::domain::wallets::alerts::emit_low_balance_events;
use crate::domain::{CommandError, CommandResponse, CommandResult, Lock, UnitOfWork};

/// A pass takes time in proportion to the rows that are loaded. With more than this, the runtime
/// moves its other tasks to another thread meanwhile.
const MAX_ROWS_ON_WORKER_THREAD: usize = 5_000;

pub enum CommandOutcome {
    Completed(CommandResponse),
    /// It needs these locks as well.
    LocksNotHeld(Vec<Lock>),
    /// Its customer has due transitions that must be committed first.
    TransitionsPending,
}

pub fn prefetch(command: &QueuedCommand, unit: &mut UnitOfWork) {
    command.customers().for_each(|customer| Customer::prefetch(unit, customer));
    if let Some(idempotency) = &command.request.idempotency {
        idempotency.prefetch(unit);
    }
    command.request.command.prefetch(unit);
}

/// Executes every command from the start, since what an earlier one does changes the later ones.
/// `None` means that some command needs rows that are not loaded.
pub fn execute_all(
    commands: &[QueuedCommand],
    unit: &mut UnitOfWork,
    retention: i64,
) -> Option<Vec<CommandOutcome>> {
    if unit.count_rows() > MAX_ROWS_ON_WORKER_THREAD {
        return tokio::task::block_in_place(|| run_pass(commands, unit, retention));
    }
    run_pass(commands, unit, retention)
}

fn run_pass(
    commands: &[QueuedCommand],
    unit: &mut UnitOfWork,
    retention: i64,
) -> Option<Vec<CommandOutcome>> {
    unit.restart();
    let mut pass =
        Pass { unit, retention, up_to_date: HashSet::default(), unloaded: HashSet::default() };
    let outcome = |command| match pass.execute(command) {
        Ok(Some(response)) => Some(CommandOutcome::Completed(response)),
        Ok(None) => Some(CommandOutcome::TransitionsPending),
        Err(CommandError::Rejected(error)) => Some(CommandOutcome::Completed(error.into())),
        Err(CommandError::RowsNotLoaded) => None,
        Err(CommandError::LocksNotHeld(locks)) => Some(CommandOutcome::LocksNotHeld(locks)),
    };
    // Every command runs before any may stop the pass, so that their rows load together.
    let outcomes: Vec<_> = commands.iter().map(outcome).collect();
    outcomes.into_iter().collect()
}

struct Pass<'w> {
    unit: &'w mut UnitOfWork,
    retention: i64,
    up_to_date: HashSet<CustomerId>,
    /// Customers whose due transitions lack rows. Each of their commands would fail in the same
    /// way.
    unloaded: HashSet<CustomerId>,
}

impl Pass<'_> {
    fn execute(&mut self, command: &QueuedCommand) -> CommandResult<Option<CommandResponse>> {
        let request = &command.request;
        self.unit.customers.clear();
        self.unit.customers.extend(command.customers());
        self.unit.require_locks(command.locks.iter().copied())?;
        if let Some(key) = &request.idempotency
            && let Some(first) = key.load_response(self.unit, self.retention)?
        {
            return Ok(Some(first));
        }
        for customer in command.customers() {
            if !self.apply_due_transitions(customer, request.mode)? {
                return Ok(None);
            }
        }

        self.unit.context.actor = request.actor;
        let before = self.unit.create_savepoint();
        let response = match self.unit.run_atomically(|unit| request.command.execute(unit)) {
            Ok(response) if request.mode == Mode::Write => response,
            Ok(response) => {
                self.unit.rollback_to(before);
                response
            }
            Err(CommandError::Rejected(error)) => {
                self.unit.run_atomically(|unit| request.command.on_error(&error, unit))?;
                error.into()
            }
            Err(error) => return Err(error),
        };
        emit_low_balance_events(self.unit);
        if let (Some(key), Mode::Write) = (&request.idempotency, request.mode) {
            key.store_response(self.unit, &response);
        }
        Ok(Some(response))
    }

    /// Whether nothing is due for the customer any more.
    fn apply_due_transitions(&mut self, customer: CustomerId, mode: Mode) -> CommandResult<bool> {
        if self.up_to_date.contains(&customer) {
            return Ok(true);
        }
        if self.unloaded.contains(&customer) {
            return Err(CommandError::RowsNotLoaded);
        }
        let up_to_date = match mode {
            Mode::Read => !due::is_due(self.unit, customer)?,
            _ => {
                let outcome =
                    self.unit.run_atomically(|unit| due::apply_due_transitions(unit, customer));
                self.unloaded.extend(
                    matches!(outcome, Err(CommandError::RowsNotLoaded)).then_some(customer),
                );
                outcome? == DueOutcome::Complete
            }
        };
        if up_to_date {
            self.up_to_date.insert(customer);
        }
        Ok(up_to_date)
    }
}
