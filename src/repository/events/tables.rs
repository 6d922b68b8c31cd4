//! The SQL with which commit batches load and write events and their endpoints.

use crate::domain::events::attempts::DeliveryStatus;
use crate::domain::events::endpoint::{Endpoint, EndpointStatus, EventType, LiveEndpoints, WebUrl};
use crate::repository::batch::Table;
use crate::repository::columns::enum_columns;
use crate::repository::columns::text_columns;
use crate::repository::fields::fields;
use crate::repository::registry::Registry;

text_columns!(WebUrl, EventType);
enum_columns!(EndpointStatus, DeliveryStatus);

pub fn register(registry: &mut Registry) {
    registry.add_table(define_webhook_endpoints());
}

fields!(Endpoint {
    id, created_at, url, types as text_list, status, secret, old_secret, old_secret_end,
});

fn define_webhook_endpoints() -> Table<Endpoint> {
    Table::new("webhook_endpoints")
        .select_by_id(
            "SELECT ctid, xmin, webhook_endpoints FROM webhook_endpoints
             WHERE tenant = $1 AND id = $2",
        )
        .select(
            |query: &LiveEndpoints| (query.owner,),
            "SELECT ctid, xmin, webhook_endpoints FROM webhook_endpoints
             WHERE tenant = $1 AND status <> 'retired'",
        )
        .insert(
            "INSERT INTO webhook_endpoints (tenant, id, created_at, url, types, status, secret,
                 old_secret, old_secret_end)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE webhook_endpoints AS stored
             SET url = changed.url, types = changed.types, status = changed.status,
                 secret = changed.secret, old_secret = changed.old_secret,
                 old_secret_end = changed.old_secret_end
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
               AND stored.status <> 'retired'",
        )
}
