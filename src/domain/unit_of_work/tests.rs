use std::sync::Arc;

use uuid::Uuid;

use super::*;
use crate::domain::secrets::Secrets;

impl UnitOfWork {
    pub fn create_empty() -> Self {
        Self::new(Context::new(1, Arc::new(Secrets::derive(b"test")), [0; 32]))
    }

    /// Runs `rule` against an empty database: whatever it asks for is loaded, and has no rows.
    pub fn run_in_memory<T>(&mut self, rule: impl Fn(&mut Self) -> CommandResult<T>) -> T {
        loop {
            match self.run_atomically(&rule) {
                Err(CommandError::RowsNotLoaded) => {
                    self.requested.iter_mut().for_each(|(_, it)| it.mark_all(true))
                }
                outcome => return outcome.expect("the rule succeeds"),
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Counter {
    id: u128,
    value: i64,
}

impl Row for Counter {
    type Owner = TenantOwned;
    type Id = Uuid;

    fn key(&self) -> (TenantOwned, Uuid) {
        (TenantOwned, Uuid::from_u128(self.id))
    }
}

fn load_counters(ids: impl IntoIterator<Item = u128>) -> UnitOfWork {
    let mut unit = UnitOfWork::create_empty();
    ids.into_iter()
        .for_each(|id| unit.table().load(Counter { id, value: 0 }, RowVersion::default()));
    unit
}

fn list_changes(unit: &mut UnitOfWork) -> Vec<(&'static str, u128, i64)> {
    let describe = |change: Change<Counter>| {
        let verb = match change {
            Change::Insert(_) => "insert",
            Change::Update { .. } => "update",
            Change::Delete { .. } => "delete",
        };
        (verb, change.row().id, change.row().value)
    };
    unit.table().changes().map(describe).collect()
}

#[test]
fn each_row_has_one_net_change() {
    let mut unit = load_counters(1..=3);
    for (id, value) in [(1, 5), (1, 6), (2, 5), (2, 0), (3, 5), (4, 5), (4, 6), (5, 5)] {
        unit.put(Counter { id, value });
    }
    unit.remove(&Counter { id: 3, value: 5 });
    unit.remove(&Counter { id: 5, value: 5 });
    assert_eq!(list_changes(&mut unit), [("update", 1, 6), ("delete", 3, 0), ("insert", 4, 6)]);
}

#[test]
fn a_rule_that_halts_leaves_no_row_or_event() {
    let mut unit = load_counters([1]);
    unit.put(Counter { id: 1, value: 1 });
    let outcome = unit.run_atomically(|unit| {
        unit.put(Counter { id: 1, value: 2 });
        unit.emit("counter.changed", None, Timestamp::default(), &2);
        unit.get::<Counter>(TenantOwned, Uuid::from_u128(2))
    });
    assert!(matches!(outcome, Err(CommandError::RowsNotLoaded)));
    assert_eq!((list_changes(&mut unit), unit.events.count()), (vec![("update", 1, 1)], 0));
}

#[test]
fn a_row_is_absent_only_once_its_query_is_loaded() {
    let mut unit = UnitOfWork::create_empty();
    let get_counter = |unit: &mut UnitOfWork| unit.get::<Counter>(TenantOwned, Uuid::from_u128(1));
    assert!(matches!(get_counter(&mut unit), Err(CommandError::RowsNotLoaded)));
    assert_eq!(unit.take_pending_queries::<One<Counter>>().len(), 1);
    assert!(matches!(get_counter(&mut unit), Ok(None)));

    unit.unload();
    assert!(matches!(get_counter(&mut unit), Err(CommandError::RowsNotLoaded)));
}

#[test]
fn a_command_cannot_use_the_lock_of_another_commands_customer() {
    let (own, other) = (CustomerId(Uuid::from_u128(1)), CustomerId(Uuid::from_u128(2)));
    let mut unit = UnitOfWork::create_empty();
    unit.set_held_locks([own, other].into_iter().map(Lock::Customer).collect());
    unit.customers.insert(own);
    assert!(unit.require_locks([Lock::Customer(own)]).is_ok());
    let needed = [Lock::Customer(other), Lock::Digest(own.into())];
    assert!(
        matches!(unit.require_locks(needed), Err(CommandError::LocksNotHeld(missing)) if missing == needed)
    );
}
