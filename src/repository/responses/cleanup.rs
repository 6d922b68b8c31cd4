//! Removes what has expired. Clears the text of an erased customer.

use sqlx::{query, query_scalar};

use crate::repository::registry::{CursorStatement, ErasureChunk, Registry, Retention, Statement};

pub fn register(registry: &mut Registry) {
    registry.add_retention_task(delete_expired_responses);
    registry.add_erasure_target("responses", clear_responses);
}

fn delete_expired_responses(retention: Retention) -> Statement {
    query!(
        "DELETE FROM responses WHERE ctid = ANY (ARRAY(
             SELECT ctid FROM responses WHERE created_at <= now() - $2::bigint * interval '1 s'
             ORDER BY created_at LIMIT $1 FOR UPDATE SKIP LOCKED))",
        retention.row_limit,
        retention.key_seconds,
    )
}

fn clear_responses(chunk: ErasureChunk) -> CursorStatement {
    query_scalar!(
        "UPDATE responses SET body = CASE WHEN status < 400 THEN '' ELSE body END
         WHERE tenant = $1 AND key = ANY (ARRAY(
             SELECT key FROM responses WHERE tenant = $1 AND customer = $2
               AND key BETWEEN rpad(left($2::text, 8), 32, '0')::uuid
                           AND rpad(left($2::text, 8), 32, 'f')::uuid AND key > $3
             ORDER BY key LIMIT $4))
         RETURNING key",
        chunk.tenant,
        chunk.customer as _,
        chunk.after,
        chunk.row_limit,
    )
}
