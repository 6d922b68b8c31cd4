//! The SQL with which commit batches load and write stored responses.

use crate::domain::responses::StoredResponse;
use crate::repository::batch::Table;
use crate::repository::fields::fields;
use crate::repository::registry::Registry;

pub fn register(registry: &mut Registry) {
    registry.add_table(define_responses());
}

fields!(StoredResponse { key, customer, request, created_at, status, body });

fn define_responses() -> Table<StoredResponse> {
    Table::new("responses")
        .select_by_id("SELECT ctid, xmin, responses FROM responses WHERE tenant = $1 AND key = $2")
        .insert(
            "INSERT INTO responses (tenant, key, customer, request, created_at, status, body)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE responses AS stored
             SET request = changed.request, created_at = changed.created_at,
                 status = changed.status, body = changed.body
             FROM changed
             WHERE stored.tenant = $1 AND stored.key = changed.key
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}
