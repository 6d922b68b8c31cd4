//! The SQL with which commit batches load and write callers' annotations.

use crate::domain::notes::{Note, NotesByReference};
use crate::repository::batch::Table;
use crate::repository::fields::fields;
use crate::repository::registry::Registry;

pub fn register(registry: &mut Registry) {
    registry.add_table(define_notes());
}

fields!(Note { customer, id, kind, subject, reference_digest, reference, reason, metadata });

fn define_notes() -> Table<Note> {
    Table::new("notes")
        .select_by_key(
            "SELECT ctid, xmin, notes FROM notes WHERE tenant = $1 AND customer = $2 AND id = $3",
        )
        .select(
            |query: &NotesByReference| (query.customer, query.digest),
            "SELECT ctid, xmin, notes FROM notes
             WHERE tenant = $1 AND customer = $2 AND reference_digest = $3",
        )
        .insert(
            "INSERT INTO notes (tenant, customer, id, kind, subject, reference_digest,
                 reference, reason, metadata)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE notes AS stored
             SET reference = changed.reference, reason = changed.reason,
                 metadata = changed.metadata
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}
