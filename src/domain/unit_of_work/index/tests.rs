use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::Arc;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use uuid::Uuid;

use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::{
    Context, Indexed, Key, OrderedRowQuery, Row, RowVersion, TenantOwned,
};
use crate::domain::{CommandResult, UnitOfWork};

thread_local! {
    static RANK_CALL_COUNT: Cell<usize> = const { Cell::new(0) };
}

#[derive(Clone, Debug, PartialEq)]
struct RankedRow(u64);

impl Row for RankedRow {
    type Owner = TenantOwned;
    type Id = Uuid;

    fn key(&self) -> (TenantOwned, Uuid) {
        // Key order differs from rank order.
        (TenantOwned, Uuid::from_u128(self.0.reverse_bits().into()))
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct FirstRows(i64);

impl Indexed for FirstRows {
    type Row = RankedRow;
    type Rank = u64;

    fn get_partition(&self) -> Key {
        Key::default()
    }

    fn get_row_partition(_: &RankedRow) -> Option<Key> {
        Some(Key::default())
    }

    fn get_rank(row: &RankedRow) -> u64 {
        RANK_CALL_COUNT.set(RANK_CALL_COUNT.get() + 1);
        row.0
    }
}

impl OrderedRowQuery for FirstRows {
    fn get_depth(&self) -> usize {
        self.0 as usize
    }
}

/// Alternates executing and loading from `stored`, as the engine does. Returns the number of
/// passes.
fn run_passes(
    stored: &BTreeSet<u64>,
    execute: impl Fn(&mut UnitOfWork) -> CommandResult<()>,
) -> usize {
    let mut unit = UnitOfWork::new(Context::new(1, Arc::new(Secrets::derive(b"test")), [0; 32]));
    let mut pass_count = 1;
    while execute(&mut unit).is_err() {
        for query in unit.take_pending_queries::<FirstRows>() {
            for rank in stored.iter().take(query.get_depth()) {
                unit.table().load(RankedRow(*rank), RowVersion::default());
            }
        }
        unit.restart();
        pass_count += 1;
    }
    pass_count
}

fn pop_first(unit: &mut UnitOfWork) -> CommandResult<Option<u64>> {
    let first = unit.find_first(FirstRows)?;
    Ok(first.inspect(|row| unit.remove(row)).map(|row| row.0))
}

#[test]
fn work_is_linear_in_the_rows_that_are_consumed() {
    let pass_count = run_passes(&(0..70_000).collect(), |unit| {
        (0..4500).try_for_each(|expected| pop_first(unit).map(|it| assert_eq!(it, Some(expected))))
    });
    assert_eq!(pass_count, 7);
    // Scanning the loaded rows for each command would take over 10,000,000 calls.
    assert!(RANK_CALL_COUNT.get() < 100_000, "{} calls", RANK_CALL_COUNT.get());
}

#[test]
fn the_first_row_matches_a_sorted_set_after_inserts_removals_and_rollbacks() {
    for seed in 0..20 {
        let stored: BTreeSet<u64> = (0..seed * 20).map(|number| number * 2).collect();
        run_passes(&stored, |unit| {
            let (mut random, mut expected) = (StdRng::seed_from_u64(seed), stored.clone());
            for _ in 0..100 {
                let (savepoint, expected_before) = (unit.create_savepoint(), expected.clone());
                let rank = random.random_range(0..400) * 2 + 1;
                unit.put(RankedRow(rank));
                expected.insert(rank);
                for _ in 0..random.random_range(0..10) {
                    assert_eq!(pop_first(unit)?, expected.pop_first(), "seed {seed}");
                }
                if random.random_bool(0.3) {
                    unit.rollback_to(savepoint);
                    expected = expected_before;
                }
            }
            Ok(())
        });
    }
}
