//! Removes what has expired. Clears the text of an erased customer.

use sqlx::{query, query_scalar};

use crate::repository::registry::{CursorStatement, ErasureChunk, Registry, Retention, Statement};

pub fn register(registry: &mut Registry) {
    registry.add_retention_task(clear_old_bodies);
    registry.add_erasure_target("delivery_bodies", clear_delivery_bodies);
}

fn clear_old_bodies(retention: Retention) -> Statement {
    query!(
        "UPDATE inbound_deliveries SET body_ciphertext = NULL WHERE ctid = ANY (ARRAY(
             SELECT ctid FROM inbound_deliveries WHERE body_ciphertext IS NOT NULL AND received_at <= now() - interval '30 days'
             ORDER BY received_at LIMIT $1 FOR UPDATE SKIP LOCKED))",
        retention.row_limit,
    )
}

fn clear_delivery_bodies(chunk: ErasureChunk) -> CursorStatement {
    query_scalar!(
        "UPDATE inbound_deliveries SET body_ciphertext = NULL
         WHERE tenant = $1 AND event = ANY (ARRAY(
             SELECT event FROM inbound_deliveries WHERE tenant = $1 AND payment IN (
                 SELECT payments.id FROM orders
                 JOIN payments ON (payments.tenant, payments.order) = ($1, orders.id)
                 WHERE orders.tenant = $1 AND customer = $2
             ) AND event > $3
             ORDER BY event LIMIT $4))
         RETURNING event",
        chunk.tenant,
        chunk.customer as _,
        chunk.after,
        chunk.row_limit,
    )
}
