//! Clears the text of an erased customer.

use sqlx::query_scalar;

use crate::repository::registry::{CursorStatement, ErasureChunk, Registry};

pub fn register(registry: &mut Registry) {
    registry.add_erasure_target("notes", clear_notes);
}

fn clear_notes(chunk: ErasureChunk) -> CursorStatement {
    query_scalar!(
        "UPDATE notes SET reference = NULL, reason = NULL, metadata = NULL
         WHERE tenant = $1 AND customer = $2 AND id = ANY (ARRAY(
             SELECT id FROM notes WHERE tenant = $1 AND customer = $2 AND id > $3
             ORDER BY id LIMIT $4))
         RETURNING id",
        chunk.tenant,
        chunk.customer as _,
        chunk.after,
        chunk.row_limit,
    )
}
