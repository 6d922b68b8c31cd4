//! An invitation to share a customer. Once accepted it is its user's membership, and it holds a
//! seat for as long as it is either.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::define_query;
use crate::domain::customers::LockedCustomer;
use crate::domain::due::{NextTransition, due_query, list_due_rows};
use crate::domain::ids::{CustomerId, InvitationId, NoteId, UserId};
use crate::domain::notes::Annotations;
use crate::domain::plans::slots::{SEATS, Slot};
use crate::domain::unit_of_work::Row;
use crate::domain::values::{Email, Timestamp, string_enum};
use crate::domain::{ApiError, CommandResult, UnitOfWork};

string_enum! {
    /// `removed` was accepted, and its user is no longer a member.
    InvitationStatus { Open, Accepted, Withdrawn, Expired, Removed }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub customer: CustomerId,
    pub id: InvitationId,
    /// Of its token.
    pub digest: Uuid,
    pub status: InvitationStatus,
    pub email: Option<Email>,
    pub address: Uuid,
    pub invited_by: Option<UserId>,
    pub user: Option<UserId>,
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
    pub due_at: Option<Timestamp>,
    pub note: Option<NoteId>,
}

impl Row for Invitation {
    type Owner = CustomerId;
    type Id = InvitationId;

    fn key(&self) -> (CustomerId, InvitationId) {
        (self.customer, self.id)
    }
}

define_query!(InvitationsByToken { digest: Uuid } of Invitation, |it| it.digest == digest);
define_query!(LiveInvitations { customer: CustomerId } of Invitation, |it| it.customer == customer && it.is_live());
define_query! {
    LiveInvitationsByAddress { customer: CustomerId, address: Uuid } of Invitation,
    |it| it.customer == customer && it.address == address && it.is_live()
}
define_query! {
    OpenInvitationsBySender { customer: CustomerId, user: UserId } of Invitation,
    |it| it.customer == customer && it.invited_by == Some(user) && it.due_at.is_some()
}
define_query! {
    Memberships { user: UserId } of Invitation,
    |it| it.user == Some(user) && it.status == InvitationStatus::Accepted
}
due_query!(DueInvitations of Invitation);

impl Invitation {
    pub fn find(
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        id: InvitationId,
    ) -> CommandResult<Self> {
        Ok(unit.get(customer.id, id)?.ok_or_else(|| ApiError::not_found("invitation"))?)
    }

    /// Whether it holds a seat.
    pub fn is_live(&self) -> bool {
        matches!(self.status, InvitationStatus::Open | InvitationStatus::Accepted)
    }

    pub fn emit_event(&self, unit: &mut UnitOfWork, customer: LockedCustomer, event: &'static str) {
        let data = serde_json::json!({"id": self.id, "user": self.user});
        unit.emit(event, Some(customer.id), customer.now, &data);
    }

    /// Ends a live invitation, and frees its seat.
    pub fn end(&mut self, unit: &mut UnitOfWork, customer: LockedCustomer) -> CommandResult<()> {
        let (status, event) = match self.due_at {
            None => (InvitationStatus::Removed, "member.removed"),
            Some(at) if at <= customer.now => (InvitationStatus::Expired, "invitation.expired"),
            Some(_) => (InvitationStatus::Withdrawn, "invitation.withdrawn"),
        };
        customer.free_seat(unit, self.address)?;
        (self.status, self.due_at) = (status, None);
        unit.put(self.clone());
        self.emit_event(unit, customer, event);
        Ok(())
    }

    pub fn end_all(
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        all: Vec<Self>,
    ) -> CommandResult<()> {
        all.iter().for_each(|it| Slot::prefetch(unit, customer.id, SEATS, it.address));
        all.into_iter().try_for_each(|mut it| it.end(unit, customer))
    }

    /// Ends a membership, with the invitations that the member sent: each would be a way back in.
    pub fn remove_member(
        self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        user: UserId,
    ) -> CommandResult<()> {
        let mut ended = unit.find_rows(OpenInvitationsBySender { customer: customer.id, user })?;
        ended.push(self);
        Self::end_all(unit, customer, ended)
    }
}

pub fn next_due_invitation(
    unit: &mut UnitOfWork,
    customer: LockedCustomer,
) -> CommandResult<NextTransition> {
    let query = DueInvitations { customer: customer.id };
    for invitation in list_due_rows(unit, query.clone(), customer.now)? {
        Slot::prefetch(unit, customer.id, SEATS, invitation.address);
    }
    let expire = |unit: &mut UnitOfWork, customer, id| {
        Invitation::find(unit, customer, InvitationId(id))?.end(unit, customer)
    };
    NextTransition::find(unit, query, expire)
}

#[derive(Serialize, ToSchema)]
#[schema(as = Invitation)]
pub struct InvitationView {
    #[schema(value_type = Uuid)]
    pub id: InvitationId,
    /// Null once the person or the customer has been erased.
    pub email: Option<Email>,
    pub status: InvitationStatus,
    /// The user who sent it; null for the backend.
    #[schema(value_type = Option<Uuid>)]
    pub invited_by: Option<UserId>,
    /// The user who accepted it.
    #[schema(value_type = Option<Uuid>)]
    pub user: Option<UserId>,
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
    #[serde(flatten)]
    pub annotations: Annotations,
}

impl InvitationView {
    pub fn new(invitation: Invitation, annotations: Annotations) -> Self {
        let Invitation { id, email, status, invited_by, user, created_at, expires_at, .. } =
            invitation;
        Self { id, email, status, invited_by, user, created_at, expires_at, annotations }
    }
}
