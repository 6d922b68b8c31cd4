//! The commands that send, accept and withdraw an invitation, and that remove a member.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::invitation::{
    InvitationStatus, InvitationView, InvitationsByToken, LiveInvitationsByAddress, Memberships,
};
use super::user::{UsersByCustomer, digest_address, to_member_name};
use super::{Invitation, User};
use crate::domain::command::{ByCustomer, ByCustomerAndId, ByMember, Empty};
use crate::domain::customers::{LockedCustomer, Member, derive_member_id};
use crate::domain::error::{FORBIDDEN, codes};
use crate::domain::ids::{InvitationId, UserId};
use crate::domain::notes::annotated_request;
use crate::domain::plans::slots::{SEATS, Slot, SlotCount};
use crate::domain::secrets::new_token;
use crate::domain::unit_of_work::{ActorKind, TenantOwned};
use crate::domain::values::{Email, Name, Seconds};
use crate::domain::{ApiError, Command, CommandResult, Lock, UnitOfWork};

const TOKEN_PREFIX: &str = "so_invitation_";
const MAX_MEMBERSHIPS: usize = 100;
/// Whatever the plan says, since an erasure frees them all in one transaction.
const MAX_SEATS: i64 = 10_000;

codes! {
    ALREADY_INVITED = 409 "already_invited" "This address has an open invitation";
    ALREADY_MEMBER = 409 "already_member" "This address belongs to a member";
    INVITATION_CLOSED = 409 "invitation_closed" "The invitation was accepted, withdrawn or has expired";
    OWNER_STAYS = 409 "owner_stays" "A user cannot be removed from their own customer";
    TOO_MANY_MEMBERS = 409 "too_many_members" "A customer has at most 10,000 seats";
    TOO_MANY_MEMBERSHIPS = 409 "too_many_memberships" "A user joins at most 100 customers";
}

fn digest_token(unit: &UnitOfWork, token: &str) -> Uuid {
    unit.context.digest("invitation", &[token.as_bytes()])
}

fn get_acting_user(unit: &UnitOfWork) -> Option<UserId> {
    let actor = unit.context.actor;
    actor.id.filter(|_| actor.kind == ActorKind::User).map(UserId)
}

/// A member could otherwise escape their caps by inviting a second account of their own.
fn ensure_inviter_has_no_cap(unit: &mut UnitOfWork, customer: LockedCustomer) -> CommandResult<()> {
    let Some(user) = get_acting_user(unit) else { return Ok(()) };
    let id = derive_member_id(
        &unit.context.secrets,
        unit.context.tenant,
        customer.id,
        &to_member_name(user),
    );
    if unit.get::<Member>(customer.id, id)?.is_some_and(|member| !member.caps.is_empty()) {
        return Err(FORBIDDEN.with_detail("a member who has a spending cap cannot invite").into());
    }
    Ok(())
}

fn ensure_open(invitation: &Invitation) -> Result<(), ApiError> {
    match invitation.status {
        InvitationStatus::Open => Ok(()),
        status => Err(INVITATION_CLOSED.with_detail(format!("its status is {status}"))),
    }
}

fn default_lifetime() -> Seconds {
    Seconds(7 * 86_400)
}

annotated_request! {
    #[schema(examples(json!({"email": "member-2@example.com"})))]
    pub struct CreateInvitation {
        pub email: Email,
        /// `604_800` by default.
        #[serde(default = "default_lifetime")]
        pub expires_in: Seconds,
    }
}

#[derive(Serialize, ToSchema)]
pub struct Invited {
    #[serde(flatten)]
    invitation: InvitationView,
    /// Pass it on to the person. It cannot be read again.
    token: String,
}

impl CreateInvitation {
    fn digest_email(&self, unit: &UnitOfWork) -> Uuid {
        digest_address(&unit.context.secrets, unit.context.tenant, &self.email)
    }
}

impl Command for CreateInvitation {
    type Path = ByCustomer;
    type Response = Invited;

    fn prefetch(&self, path: &ByCustomer, unit: &mut UnitOfWork) {
        let (customer, address) =
            (unit.derive_customer_id(&path.customer), self.digest_email(unit));
        Slot::prefetch(unit, customer, SEATS, address);
        unit.prefetch_rows(LiveInvitationsByAddress { customer, address });
        unit.prefetch_rows(UsersByCustomer { customer });
    }

    fn execute(&self, path: &ByCustomer, unit: &mut UnitOfWork) -> CommandResult<Invited> {
        let locked = unit.lock_customer(&path.customer)?;
        let (customer, address) = (locked.id, self.digest_email(unit));
        ensure_inviter_has_no_cap(unit, locked)?;
        let id = unit.context.new_id();
        let note = locked.store_note(unit, "invitation", id, self.annotations())?;
        if let Some(live) = unit.find_rows(LiveInvitationsByAddress { customer, address })?.pop() {
            let code = if live.user.is_some() { ALREADY_MEMBER } else { ALREADY_INVITED };
            return Err(ApiError::from(code).with("id", live.id).into());
        }
        if unit
            .find_rows(UsersByCustomer { customer })?
            .iter()
            .any(|owner| owner.address == address)
        {
            return Err(ApiError::from(ALREADY_MEMBER).into());
        }
        locked.take_seat(unit, address, None)?;
        let mut seats = SlotCount::find(unit, customer, SEATS)?;
        seats.acquired_under_max =
            Some(seats.acquired_under_max.map_or(MAX_SEATS, |max| max.min(MAX_SEATS)));
        unit.put(seats.clone());
        if seats.used > MAX_SEATS {
            return Err(ApiError::from(TOO_MANY_MEMBERS).into());
        }

        let token = new_token(TOKEN_PREFIX, &mut unit.context.random);
        let expires_at = locked.now.plus_seconds(self.expires_in.0);
        let invitation = Invitation {
            customer,
            id,
            digest: digest_token(unit, &token),
            status: InvitationStatus::Open,
            email: Some(self.email.clone()),
            address,
            invited_by: get_acting_user(unit),
            user: None,
            created_at: locked.now,
            expires_at,
            due_at: Some(expires_at),
            note,
        };
        locked.schedule_transition(unit, expires_at)?;
        unit.put(invitation.clone());
        invitation.emit_event(unit, locked, "invitation.created");
        Ok(Invited { invitation: InvitationView::new(invitation, self.annotations()), token })
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"token": "so_invitation_0123456789abcdefghijABCDEFGHIJ01"})))]
pub struct AcceptInvitation {
    token: Name,
}

#[derive(Serialize, ToSchema)]
pub struct Joined {
    /// The invitation's.
    #[schema(value_type = Uuid)]
    id: InvitationId,
    customer: Option<Name>,
    member: Name,
}

impl Command for AcceptInvitation {
    type Path = Empty;
    type Response = Joined;
    const STATUS: u16 = 200;

    fn prefetch(&self, _: &Empty, unit: &mut UnitOfWork) {
        unit.prefetch_rows(InvitationsByToken { digest: digest_token(unit, &self.token) });
    }

    fn execute(&self, _: &Empty, unit: &mut UnitOfWork) -> CommandResult<Joined> {
        let unknown = || ApiError::not_found("invitation to this user's address");
        let user = get_acting_user(unit).ok_or_else(unknown)?;
        let found =
            unit.find_rows(InvitationsByToken { digest: digest_token(unit, &self.token) })?.pop();
        let invitation = found.ok_or_else(unknown)?;
        unit.require_locks([Lock::Customer(invitation.customer), Lock::Digest(user.into())])?;
        let user = unit.get::<User>(TenantOwned, user)?;
        let user = user.filter(|it| invitation.address == it.address).ok_or_else(unknown)?;

        ensure_open(&invitation)?;
        if unit.find_rows(Memberships { user: user.id })?.len() >= MAX_MEMBERSHIPS {
            return Err(ApiError::from(TOO_MANY_MEMBERSHIPS).into());
        }
        let (customer, member) =
            (unit.lock_customer_by_id(invitation.customer)?, to_member_name(user.id));
        // An erasure may have left this member's row without its id.
        if let Some(id) = customer.register_member(unit, Some(&member))?
            && let Some(row) = unit.get::<Member>(customer.id, id)?
        {
            unit.put(Member { external_id: Some(member.clone()), ..row });
        }
        let status = InvitationStatus::Accepted;
        let invitation = Invitation { status, user: Some(user.id), due_at: None, ..invitation };
        unit.put(invitation.clone());
        invitation.emit_event(unit, customer, "invitation.accepted");
        Ok(Joined {
            id: invitation.id,
            customer: unit.get_customer(customer.id)?.external_id,
            member,
        })
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct WithdrawInvitation(Empty);

impl Command for WithdrawInvitation {
    type Path = ByCustomerAndId<InvitationId>;
    type Response = InvitationView;
    const STATUS: u16 = 200;

    fn execute(
        &self,
        path: &ByCustomerAndId<InvitationId>,
        unit: &mut UnitOfWork,
    ) -> CommandResult<InvitationView> {
        let customer = unit.lock_customer(&path.customer)?;
        let mut invitation = Invitation::find(unit, customer, path.id)?;
        if let Some(user) =
            get_acting_user(unit).filter(|user| invitation.invited_by != Some(*user))
            && unit
                .iter_rows(UsersByCustomer { customer: customer.id })?
                .all(|owner| owner.id != user)
        {
            return Err(FORBIDDEN
                .with_detail("a member withdraws only the invitations that they sent")
                .into());
        }
        if invitation.status != InvitationStatus::Withdrawn {
            ensure_open(&invitation)?;
            invitation.end(unit, customer)?;
        }
        let annotations = customer.load_annotations(unit, invitation.note)?;
        Ok(InvitationView::new(invitation, annotations))
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct RemoveMember(Empty);

impl Command for RemoveMember {
    type Path = ByMember;
    type Response = Empty;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ByMember, unit: &mut UnitOfWork) -> CommandResult<Empty> {
        let customer = unit.lock_customer(&path.customer)?;
        let mut membership = None;
        if let Ok(user) = path.member.parse() {
            if unit
                .iter_rows(UsersByCustomer { customer: customer.id })?
                .any(|owner| owner.id == user)
            {
                return Err(ApiError::from(OWNER_STAYS).into());
            }
            let mut memberships = unit.find_rows(Memberships { user })?.into_iter();
            membership = memberships.find(|it| it.customer == customer.id).zip(Some(user));
        }
        let member = path.load_member(unit, customer)?;
        let member = member.filter(|member| member.external_id.is_some() && !member.removed);
        if let Some((membership, user)) = membership {
            membership.remove_member(unit, customer, user)?;
            // A user's caps stay, so that another invitation does not lift them.
            if let Some(member) = member {
                unit.put(Member { removed: true, ..member });
            }
        } else {
            let member = member.ok_or_else(|| ApiError::not_found("member"))?;
            let data = serde_json::json!({"id": member.id, "user": null});
            unit.emit("member.removed", Some(customer.id), customer.now, &data);
            unit.put(Member { removed: true, caps: Vec::new(), ..member });
        }
        Ok(Empty {})
    }
}
