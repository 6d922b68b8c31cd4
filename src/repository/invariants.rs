//! Runs the features' invariant queries.

use sqlx::{AssertSqlSafe, raw_sql};
use uuid::Uuid;

use super::features::REGISTRY;
use crate::db::{Access, Database, Result};
use crate::deadline::Deadline;

const MAX_EXAMPLES: i64 = 5;

pub struct Invariant {
    pub name: &'static str,
    pub description: &'static str,
    query: &'static str,
}

pub struct InvariantViolation {
    pub invariant: Invariant,
    pub row_count: i64,
    /// The tenant's name and the id of the first few rows at fault.
    pub examples: Vec<(String, Uuid)>,
}

pub fn list_invariants() -> impl Iterator<Item = Invariant> {
    let sections = REGISTRY.invariant_files.iter().flat_map(|file| file.split("-- check ").skip(1));
    sections.filter_map(|section| {
        let (heading, query) = section.split_once('\n')?;
        let (name, description) = heading.split_once(": ")?;
        Some(Invariant { name, description, query: query.trim().trim_end_matches(';') })
    })
}

/// Checks every invariant on one snapshot, so it is safe while writes go on.
pub async fn find_violations(
    database: &Database,
    deadline: Deadline,
) -> Result<Vec<InvariantViolation>> {
    let mut snapshot = database.begin(Access::Snapshot, deadline).await?;
    // The queries join whole tables. With stale statistics a nested loop, or a merge on the tenant
    // alone, could take hours.
    let settings = raw_sql("SET LOCAL enable_nestloop = off; SET LOCAL enable_mergejoin = off");
    snapshot.fetch_all(settings).await?;
    let mut violations = Vec::new();
    for invariant in list_invariants() {
        let text = format!(
            "SELECT count(*) OVER (), coalesce(tenants.name, '?'), broken.id
             FROM ({}) AS broken(tenant, id) LEFT JOIN tenants ON tenants.id = broken.tenant
             LIMIT $1",
            invariant.query
        );
        let query = sqlx::query(AssertSqlSafe(text)).bind(MAX_EXAMPLES);
        let query = query.try_map(|row| sqlx::FromRow::from_row(&row));
        let rows: Vec<(i64, String, Uuid)> = snapshot.fetch_all(query).await?;
        let Some(&(row_count, ..)) = rows.first() else { continue };
        let examples = rows.into_iter().map(|(_, tenant, id)| (tenant, id)).collect();
        violations.push(InvariantViolation { invariant, row_count, examples });
    }
    snapshot.roll_back().await;
    Ok(violations)
}
