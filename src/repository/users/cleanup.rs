//! Removes what has expired. Clears the text of an erased customer.

use sqlx::{query, query_scalar};

use crate::repository::registry::{CursorStatement, ErasureChunk, Registry, Retention, Statement};

pub fn register(registry: &mut Registry) {
    registry.add_retention_task(delete_expired_sessions);
    registry.add_retention_task(delete_expired_throttles);
    registry.add_erasure_target("votes", clear_votes);
    registry.add_erasure_target("sent_invitations", clear_sent_invitations);
    registry.add_erasure_target("received_invitations", clear_received_invitations);
}

fn delete_expired_sessions(retention: Retention) -> Statement {
    query!(
        "DELETE FROM user_sessions WHERE ctid = ANY (ARRAY(
             SELECT ctid FROM user_sessions WHERE expires_at <= now()
             ORDER BY expires_at LIMIT $1 FOR UPDATE SKIP LOCKED))",
        retention.row_limit,
    )
}

fn delete_expired_throttles(retention: Retention) -> Statement {
    query!(
        "DELETE FROM throttle_counters WHERE ctid = ANY (ARRAY(
             SELECT ctid FROM throttle_counters WHERE expires_at <= now()
             ORDER BY expires_at LIMIT $1 FOR UPDATE SKIP LOCKED))",
        retention.row_limit,
    )
}

fn clear_votes(chunk: ErasureChunk) -> CursorStatement {
    query_scalar!(
        "UPDATE votes SET subject = NULL
         WHERE tenant = $1 AND customer = $2 AND id = ANY (ARRAY(
             SELECT id FROM votes WHERE tenant = $1 AND customer = $2 AND id > $3
             ORDER BY id LIMIT $4))
         RETURNING id",
        chunk.tenant,
        chunk.customer as _,
        chunk.after,
        chunk.row_limit,
    )
}

fn clear_sent_invitations(chunk: ErasureChunk) -> CursorStatement {
    query_scalar!(
        "UPDATE invitations SET email = NULL
         WHERE tenant = $1 AND customer = $2 AND id = ANY (ARRAY(
             SELECT id FROM invitations WHERE tenant = $1 AND customer = $2 AND id > $3
             ORDER BY id LIMIT $4))
         RETURNING id",
        chunk.tenant,
        chunk.customer as _,
        chunk.after,
        chunk.row_limit,
    )
}

fn clear_received_invitations(chunk: ErasureChunk) -> CursorStatement {
    query_scalar!(
        "UPDATE invitations SET email = NULL
         WHERE tenant = $1 AND address = $2 AND id = ANY (ARRAY(
             SELECT id FROM invitations WHERE tenant = $1 AND address = $2 AND id > $3
             ORDER BY id LIMIT $4))
         RETURNING id",
        chunk.tenant,
        chunk.address,
        chunk.after,
        chunk.row_limit,
    )
}
