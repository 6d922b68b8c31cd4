//! What lists need to show and filter by the caller's annotations.

use uuid::Uuid;

use crate::domain::notes::{Annotations, Note, digest_reference};
use crate::domain::values::Name;
use crate::repository::Scope;

pub fn into_annotations(note: Option<Note>) -> Annotations {
    note.map_or_default(|Note { reference, reason, metadata, .. }| Annotations {
        reference,
        reason,
        metadata,
    })
}

/// What to compare with `notes.reference_digest`, to filter a list by reference.
pub fn get_reference_digest(scope: Scope<'_>, reference: Option<&Name>) -> Option<Uuid> {
    reference.map(|reference| digest_reference(scope.secrets, scope.tenant, reference))
}
