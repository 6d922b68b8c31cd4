//! Reading users, invitations, members and votes.

use serde::Serialize;
use sqlx::{query, query_scalar};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::db::Result;
use crate::domain::ids::{CustomerId, MemberId, UserId};
use crate::domain::notes::Note;
use crate::domain::users::invitation::{InvitationStatus, InvitationView};
use crate::domain::users::user::UserView;
use crate::domain::users::votes::{Tally, Vote};
use crate::domain::users::{Invitation, User};
use crate::domain::values::{Email, Name};
use crate::repository::notes::{get_reference_digest, into_annotations};
use crate::repository::{Page, Paging, Scope};

pub async fn find_user(scope: Scope<'_>, id: UserId) -> Result<Option<User>> {
    let query = query_scalar!(
        r#"SELECT users AS "user!: User" FROM users
           WHERE tenant = $1 AND id = $2"#,
        scope.tenant,
        id as _,
    );
    scope.find(query).await
}

pub async fn find_user_by_address(scope: Scope<'_>, address: Uuid) -> Result<Option<User>> {
    let query = query_scalar!(
        r#"SELECT users AS "user!: User" FROM users WHERE tenant = $1 AND address = $2"#,
        scope.tenant,
        address,
    );
    scope.find(query).await
}

#[derive(Default)]
pub struct UserFilter {
    pub id: Option<UserId>,
    pub address: Option<Uuid>,
}

#[derive(Serialize, ToSchema)]
pub struct Profile {
    #[serde(flatten)]
    user: UserView,
    /// The other customers that the user is a member of.
    memberships: Vec<Name>,
}

pub async fn list_users(
    scope: Scope<'_>,
    filter: UserFilter,
    paging: Paging,
) -> Result<Page<Profile>> {
    let query = query!(
        r#"SELECT users AS "user!: User", external_id AS "customer!: Name", ARRAY(
               SELECT joined.external_id FROM invitations
               JOIN customers AS joined ON (joined.tenant, joined.id) = ($1, invitations.customer)
               WHERE invitations.tenant = $1 AND invitations.user = users.id AND status = 'accepted'
                 AND joined.external_id IS NOT NULL
               ORDER BY invitations.id
           ) AS "memberships!: Vec<Name>"
           FROM users JOIN customers ON (customers.tenant, customers.id) = ($1, users.customer)
           WHERE users.tenant = $1 AND ($2::uuid IS NULL OR users.id > $2)
             AND ($4::uuid IS NULL OR users.id = $4) AND ($5::uuid IS NULL OR address = $5)
           ORDER BY users.id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        filter.id as _,
        filter.address,
    );
    let page = scope.read_page(query, paging, |row| {
        let (id, memberships) = (row.user.id, row.memberships);
        (id, Profile { user: UserView::new(row.user, row.customer), memberships })
    });
    page.await
}

#[derive(Default)]
pub struct InvitationFilter {
    pub customer: CustomerId,
    pub id: Option<Uuid>,
    pub status: Option<InvitationStatus>,
    pub reference: Option<Name>,
}

pub async fn list_invitations(
    scope: Scope<'_>,
    filter: InvitationFilter,
    paging: Paging,
) -> Result<Page<InvitationView>> {
    let query = query!(
        r#"SELECT invitations AS "invitation!: Invitation", notes AS "note?: Note" FROM invitations
           LEFT JOIN notes ON (notes.tenant, notes.customer, notes.id) = ($1, $4, note)
           WHERE invitations.tenant = $1 AND invitations.customer = $4
             AND ($2::uuid IS NULL OR invitations.id > $2)
             AND ($5::uuid IS NULL OR invitations.id = $5) AND ($6::text IS NULL OR status = $6)
             AND ($7::uuid IS NULL OR reference_digest = $7)
           ORDER BY invitations.id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        filter.customer as _,
        filter.id,
        filter.status as _,
        get_reference_digest(scope, filter.reference.as_ref()),
    );
    let page = scope.read_page(query, paging, |row| {
        (row.invitation.id, InvitationView::new(row.invitation, into_annotations(row.note)))
    });
    page.await
}

#[derive(Serialize, ToSchema)]
pub struct Membership {
    /// For a user, their id.
    member: Name,
    /// Null for a member who is only named by the backend.
    email: Option<Email>,
    /// Whether this is the user's own customer.
    owner: bool,
}

/// The users who can reach a customer, and the members that the backend has named.
pub async fn list_members(
    scope: Scope<'_>,
    customer: CustomerId,
    only: Option<MemberId>,
    paging: Paging,
) -> Result<Page<Membership>> {
    let query = query!(
        r#"SELECT members.id, external_id AS "member!: Name", users.email AS "email?: Email",
                  coalesce(users.customer = $4, false) AS "owner!"
           FROM members
           CROSS JOIN LATERAL (
               SELECT CASE WHEN external_id ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
                      THEN external_id::uuid END
           ) AS named(id)
           CROSS JOIN LATERAL (
               SELECT bool_or(status = 'accepted') FROM invitations
               WHERE tenant = $1 AND invitations.user = named.id AND customer = $4
           ) AS invited(belongs)
           LEFT JOIN users
               ON (users.tenant, users.id) = ($1, named.id) AND (belongs OR users.customer = $4)
           WHERE members.tenant = $1 AND members.customer = $4 AND external_id IS NOT NULL
             AND ($2::uuid IS NULL OR members.id > $2) AND ($5::uuid IS NULL OR members.id = $5)
             AND belongs IS NOT FALSE AND NOT removed
           ORDER BY members.id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        customer as _,
        only as _,
    );
    let page = scope.read_page(query, paging, |row| {
        (row.id, Membership { member: row.member, email: row.email, owner: row.owner })
    });
    page.await
}

pub async fn find_vote(
    scope: Scope<'_>,
    customer: CustomerId,
    subject: Uuid,
) -> Result<Option<Vote>> {
    let query = query_scalar!(
        r#"SELECT votes AS "vote!: Vote" FROM votes WHERE (tenant, customer, id) = ($1, $2, $3)"#,
        scope.tenant,
        customer as _,
        subject,
    );
    scope.find(query).await
}

pub async fn list_votes(
    scope: Scope<'_>,
    customer: CustomerId,
    paging: Paging,
) -> Result<Page<Vote>> {
    let query = query_scalar!(
        r#"SELECT votes AS "vote!: Vote" FROM votes
           WHERE tenant = $1 AND customer = $4 AND ($2::uuid IS NULL OR id > $2) ORDER BY id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        customer as _,
    );
    scope.read_page(query, paging, |vote| (vote.id, vote)).await
}

pub async fn find_tally(scope: Scope<'_>, id: Uuid) -> Result<Option<Tally>> {
    let query = query_scalar!(
        r#"SELECT tallies AS "tally!: Tally" FROM tallies
           WHERE tenant = $1 AND id = $2"#,
        scope.tenant,
        id,
    );
    scope.find(query).await
}
