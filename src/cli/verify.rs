//! `spendonce verify`

use std::process::ExitCode;
use std::time::Duration;

use super::storage;
use crate::deadline::Deadline;
use crate::repository::invariants::{InvariantViolation, find_violations, list_invariants};

const TIMEOUT: Duration = Duration::from_secs(6 * 3600);

pub async fn run(storage: storage::Options) -> anyhow::Result<ExitCode> {
    let check = async |storage: &mut storage::Storage| {
        Ok(find_violations(&storage.database, Deadline::after(TIMEOUT)).await?)
    };
    let violations = storage.with(check).await?;
    for InvariantViolation { invariant, row_count, examples } in &violations {
        println!("BROKEN {}: {} ({row_count} at fault)", invariant.name, invariant.description);
        examples.iter().for_each(|(tenant, id)| println!("  tenant {tenant:?}, id {id}"));
    }
    let total = list_invariants().count();
    println!("{} of {total} invariants hold", total - violations.len());
    Ok(if violations.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
