//! Turns stored lines of JSON into events.

use foldhash::HashMap;
use sqlx::query;

use crate::db::{Error, Result};
use crate::domain::events::Event;
use crate::domain::ids::CustomerId;
use crate::domain::values::Name;
use crate::repository::Scope;

/// Reads stored lines, each with its sequence. Customers get their external ids only here, so no
/// copy of one outlives an erasure.
pub async fn read_events(scope: Scope<'_>, lines: Vec<(i64, &str)>) -> Result<Vec<Event>> {
    let read = |(sequence, line)| Event::parse(scope.secrets, scope.tenant, sequence, line);
    let events: serde_json::Result<Vec<_>> = lines.into_iter().map(read).collect();
    let mut events = events.map_err(|error| Error::Bug(format!("a stored event: {error}")))?;
    let ids: Vec<_> = events.iter().filter_map(|event| event.customer_id).collect();
    if ids.is_empty() {
        return Ok(events);
    }
    let query = query!(
        r#"SELECT keys.id AS "id!",
                  (SELECT external_id FROM customers WHERE tenant = $1 AND id = keys.id) AS "name: Name"
           FROM unnest($2::uuid[]) AS keys(id)"#,
        scope.tenant,
        ids as _,
    );
    let rows = scope.database.look_up(scope.deadline, query).await?;
    let names: HashMap<_, _> = rows.into_iter().map(|row| (CustomerId(row.id), row.name)).collect();
    for event in &mut events {
        event.customer = event.customer_id.and_then(|id| names.get(&id)?.clone());
    }
    Ok(events)
}
