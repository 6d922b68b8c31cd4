//! The SQL that takes locks.
//!
//! It shares a round trip with `BEGIN`, and such a script cannot have parameters. Its literals are
//! integers and UUIDs only.

use sqlx::Row;
use sqlx::postgres::PgRow;
use uuid::Uuid;

use super::statement::append;
use crate::db::{Error, Result};
use crate::domain::Lock;
use crate::domain::values::TenantId;

/// The argument of `pg_advisory_xact_lock` that stands for a customer or a digest.
pub fn advisory_key(digest: Uuid) -> i64 {
    digest.as_u64_pair().0 as i64
}

/// Statements that wait for each of the sorted `locks` in turn, and return no rows.
pub fn compose_blocking_locks(tenant: TenantId, locks: &[Lock]) -> String {
    let mut script = String::new();
    for (table, keys, _) in split_by_table(locks) {
        match table {
            None => append!(
                script,
                "SELECT FROM unnest({keys}) AS key WHERE pg_advisory_xact_lock(key) IS NULL;"
            ),
            Some(table) => append!(
                script,
                "SELECT FROM unnest({keys}) AS key WHERE
                 NOT (SELECT true FROM {table} WHERE tenant = {tenant} AND id = key FOR NO KEY UPDATE);"
            ),
        }
    }
    script
}

/// Statements that take those of the sorted `locks` that are free, and return the index of each
/// of the others.
pub fn compose_try_locks(tenant: TenantId, locks: &[Lock]) -> String {
    let mut script = String::new();
    for (table, keys, offset) in split_by_table(locks) {
        append!(
            script,
            "SELECT {offset} + n - 1 FROM unnest({keys}) WITH ORDINALITY AS t(key, n) "
        );
        match table {
            None => script += "WHERE NOT pg_try_advisory_xact_lock(key);",
            Some(table) => {
                let row = format!("SELECT true FROM {table} WHERE tenant = {tenant} AND id = key");
                append!(
                    script,
                    "WHERE ({row} FOR NO KEY UPDATE SKIP LOCKED) IS DISTINCT FROM ({row});"
                );
            }
        }
    }
    script
}

/// Reads the result of [`compose_try_locks`].
pub fn read_busy(locks: &[Lock], rows: &[PgRow]) -> Result<Vec<Lock>> {
    let read_lock = |row: &PgRow| {
        let index: i64 = row.try_get(0)?;
        locks.get(index as usize).copied().ok_or_else(|| Error::Bug(format!("no lock {index}")))
    };
    rows.iter().map(read_lock).collect()
}

/// For each run of locks on one table, or of advisory locks: the table, an array literal of the
/// keys, and the index of the first.
fn split_by_table(locks: &[Lock]) -> impl Iterator<Item = (Option<&'static str>, String, usize)> {
    let mut offset = 0;
    locks.chunk_by(|left, right| left.table() == right.table()).map(move |run| {
        let table = run[0].table();
        let mut keys = String::from("'{");
        for lock in run {
            match table {
                None => append!(keys, "{},", advisory_key(lock.id())),
                Some(_) => append!(keys, "{},", lock.id()),
            }
        }
        keys.pop();
        keys += if table.is_none() { "}'::bigint[]" } else { "}'::uuid[]" };
        offset += run.len();
        (table, keys, offset - run.len())
    })
}
