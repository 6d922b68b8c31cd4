//! A command's annotations: a once-ever reference, a reason and metadata. They are kept apart from
//! the ledger, which therefore never has to change when a person is erased.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use utoipa::ToSchema;
use uuid::Uuid;

use super::customers::LockedCustomer;
use super::error::codes;
use super::ids::{CustomerId, NoteId};
use super::secrets::Secrets;
use super::unit_of_work::{Indexed, Key, Row, build_key};
use super::values::{Metadata, Name, Reason, Slug, TenantId};
use super::{CommandResult, Lock, UnitOfWork};

codes! {
    DUPLICATE_REFERENCE = 409 "duplicate_reference" "This reference was used before";
}

/// Declares a command's body, adding the three fields that every command takes.
macro_rules! annotated_request {
    ($(#[$meta:meta])* pub struct $name:ident { $($fields:tt)* }) => {
        #[derive(serde::Deserialize, utoipa::ToSchema)]
        #[serde(deny_unknown_fields)]
        $(#[$meta])*
        pub struct $name {
            $($fields)*
            /// Unique for this customer and kind of command, for ever.
            pub reference: Option<$crate::domain::values::Name>,
            pub reason: Option<$crate::domain::values::Reason>,
            pub metadata: Option<$crate::domain::values::Metadata>,
        }

        impl $name {
            pub fn annotations(&self) -> $crate::domain::notes::Annotations {
                $crate::domain::notes::Annotations {
                    reference: self.reference.clone(),
                    reason: self.reason.clone(),
                    metadata: self.metadata.clone(),
                }
            }
        }
    };
}
pub(crate) use annotated_request;

/// What the caller said with the command.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = Words)]
pub struct Annotations {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reference: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub metadata: Option<Metadata>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub customer: CustomerId,
    pub id: NoteId,
    /// The kind of command.
    pub kind: Slug,
    /// The id that the command answered with.
    pub subject: Uuid,
    pub reference_digest: Option<Uuid>,
    pub reference: Option<Name>,
    pub reason: Option<Reason>,
    pub metadata: Option<Metadata>,
}

impl Row for Note {
    type Owner = CustomerId;
    type Id = NoteId;

    fn key(&self) -> (CustomerId, NoteId) {
        (self.customer, self.id)
    }
}

pub fn digest_reference(secrets: &Secrets, tenant: TenantId, reference: &str) -> Uuid {
    secrets.digest(tenant, "reference", &[reference.as_bytes()])
}

/// A customer's notes with one reference: at most one of each kind.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NotesByReference {
    pub customer: CustomerId,
    pub digest: Uuid,
}

impl NotesByReference {
    pub fn new(unit: &UnitOfWork, customer: CustomerId, reference: &str) -> Self {
        let digest = digest_reference(&unit.context.secrets, unit.context.tenant, reference);
        Self { customer, digest }
    }

    pub fn find(self, unit: &mut UnitOfWork, kind: &str) -> CommandResult<Option<Note>> {
        Ok(unit.scan_rows(self, None)?.find(|note| &*note.kind == kind).cloned())
    }
}

impl Indexed for NotesByReference {
    type Row = Note;
    type Rank = ();

    fn get_partition(&self) -> Key {
        build_key(self.customer, self.digest)
    }

    fn get_row_partition(note: &Note) -> Option<Key> {
        note.reference_digest.map(|digest| build_key(note.customer, digest))
    }

    fn get_rank(_: &Note) {}
}

impl LockedCustomer {
    /// The id of what an earlier command of this kind made under this reference.
    pub fn find_by_reference(
        self,
        unit: &mut UnitOfWork,
        kind: &str,
        by: &str,
    ) -> CommandResult<Option<Uuid>> {
        Ok(NotesByReference::new(unit, self.id, by).find(unit, kind)?.map(|note| note.subject))
    }

    /// Stores a command's annotations, if it has any, and returns the note's id. A repeated
    /// reference outranks other errors, so call this first.
    pub fn store_note(
        self,
        unit: &mut UnitOfWork,
        kind: &'static str,
        subject: impl Into<Uuid>,
        annotations: Annotations,
    ) -> CommandResult<Option<NoteId>> {
        if annotations == Annotations::default() {
            return Ok(None);
        }
        self.insert_note(unit, kind, subject.into(), annotations).map(Some)
    }

    fn insert_note(
        self,
        unit: &mut UnitOfWork,
        kind: &'static str,
        subject: Uuid,
        annotations: Annotations,
    ) -> CommandResult<NoteId> {
        let Annotations { reference, reason, metadata } = annotations;
        let query = reference.as_ref().map(|it| NotesByReference::new(unit, self.id, it));
        if let Some(query) = query
            && let Some(first) = query.find(unit, kind)?
        {
            let detail = format!("this customer already has a {kind} with this reference");
            return Err(DUPLICATE_REFERENCE.with_detail(detail).with("id", first.subject).into());
        }
        let id = unit.context.new_id();
        unit.put(Note {
            customer: self.id,
            id,
            kind: Slug(SmolStr::new_static(kind)),
            subject,
            reference_digest: query.map(|query| query.digest),
            reference,
            reason,
            metadata,
        });
        Ok(id)
    }

    pub fn load_annotations(
        self,
        unit: &mut UnitOfWork,
        note: Option<NoteId>,
    ) -> CommandResult<Annotations> {
        let Some(id) = note else { return Ok(Annotations::default()) };
        let annotations =
            |Note { reference, reason, metadata, .. }| Annotations { reference, reason, metadata };
        Ok(unit.get(self.id, id)?.map_or_default(annotations))
    }
}

impl UnitOfWork {
    /// Stands in for a customer where a command names none. Its id is nil.
    pub fn get_tenant_as_customer(&self) -> LockedCustomer {
        LockedCustomer { id: CustomerId::NIL, now: self.context.clock.now }
    }

    /// [`LockedCustomer::store_note`] for a command that names no customer, and so holds no
    /// customer's lock.
    pub fn store_tenant_note(
        &mut self,
        kind: &'static str,
        subject: impl Into<Uuid>,
        annotations: Annotations,
    ) -> CommandResult<Option<NoteId>> {
        let reference =
            annotations.reference.iter().map(|it| NotesByReference::new(self, CustomerId::NIL, it));
        self.require_locks(reference.map(|it| Lock::Digest(it.digest)))?;
        self.get_tenant_as_customer().store_note(self, kind, subject, annotations)
    }

    pub fn prefetch_reference(&mut self, customer: CustomerId, reference: Option<&Name>) {
        if let Some(reference) = reference {
            self.prefetch_rows(NotesByReference::new(self, customer, reference));
        }
    }
}
