//! The SQL with which commit batches load and write API keys.

use crate::domain::keys::{ApiKey, LiveKeys, Role};
use crate::repository::batch::Table;
use crate::repository::columns::enum_columns;
use crate::repository::fields::fields;
use crate::repository::registry::Registry;

enum_columns!(Role);

pub fn register(registry: &mut Registry) {
    registry.add_table(define_api_keys());
}

fields!(ApiKey { id, digest, name, role, hint, created_at, revoked_at });

fn define_api_keys() -> Table<ApiKey> {
    Table::new("api_keys")
        .select_by_id("SELECT ctid, xmin, api_keys FROM api_keys WHERE tenant = $1 AND id = $2")
        .select(
            |query: &LiveKeys| (query.owner,),
            "SELECT ctid, xmin, api_keys FROM api_keys WHERE tenant = $1 AND revoked_at IS NULL",
        )
        .insert(
            "INSERT INTO api_keys (tenant, id, digest, name, role, hint, created_at,
                 revoked_at)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE api_keys AS stored
             SET revoked_at = changed.revoked_at
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
               AND stored.revoked_at IS NULL",
        )
}
