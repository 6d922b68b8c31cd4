//! The SQL with which commit batches load and write users, invitations and votes.

use crate::domain::due::DUE_CHUNK_SIZE;
use crate::domain::users::erasure::Erasure;
use crate::domain::users::invitation::{
    DueInvitations, InvitationStatus, LiveInvitations, LiveInvitationsByAddress,
};
use crate::domain::users::invitation::{InvitationsByToken, Memberships, OpenInvitationsBySender};
use crate::domain::users::user::{UsersByAddress, UsersByCustomer};
use crate::domain::users::votes::{Tally, Vote};
use crate::domain::users::{Invitation, User};
use crate::repository::batch::Table;
use crate::repository::columns::enum_columns;
use crate::repository::fields::fields;
use crate::repository::registry::Registry;

enum_columns!(InvitationStatus);

pub fn register(registry: &mut Registry) {
    registry.add_table(define_users());
    registry.add_table(define_invitations());
    registry.add_table(define_votes());
    registry.add_table(define_tallies());
    registry.add_table(define_erasures());
}

fields!(User { id, customer, address, email, created_at, password_hash });

fn define_users() -> Table<User> {
    Table::new("users")
        .select_by_id("SELECT ctid, xmin, users FROM users WHERE tenant = $1 AND id = $2")
        .select(
            |query: &UsersByAddress| (query.address,),
            "SELECT ctid, xmin, users FROM users WHERE tenant = $1 AND address = $2",
        )
        .select(
            |query: &UsersByCustomer| (query.customer,),
            "SELECT ctid, xmin, users FROM users WHERE tenant = $1 AND customer = $2",
        )
        .insert(
            "INSERT INTO users (tenant, id, customer, address, email, created_at,
                 password_hash)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE users AS stored
             SET password_hash = changed.password_hash
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
        .delete(
            "DELETE FROM users AS stored USING changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}

fields!(Invitation {
    customer,
    id,
    digest,
    email,
    address,
    invited_by,
    created_at,
    expires_at,
    note,
    status,
    user,
    due_at,
});

fn define_invitations() -> Table<Invitation> {
    Table::new("invitations")
        .select_by_key(
            "SELECT ctid, xmin, invitations FROM invitations
             WHERE tenant = $1 AND customer = $2 AND id = $3",
        )
        .select(
            |query: &InvitationsByToken| (query.digest,),
            "SELECT ctid, xmin, invitations FROM invitations WHERE tenant = $1 AND digest = $2",
        )
        .select(
            |query: &LiveInvitations| (query.customer,),
            "SELECT ctid, xmin, invitations FROM invitations
             WHERE tenant = $1 AND customer = $2 AND status IN ('open', 'accepted')",
        )
        .select(
            |query: &LiveInvitationsByAddress| (query.customer, query.address),
            "SELECT ctid, xmin, invitations FROM invitations
             WHERE tenant = $1 AND customer = $2 AND address = $3
               AND status IN ('open', 'accepted')",
        )
        .select(
            |query: &OpenInvitationsBySender| (query.customer, query.user),
            "SELECT ctid, xmin, invitations FROM invitations
             WHERE tenant = $1 AND customer = $2 AND due_at IS NOT NULL AND invited_by = $3",
        )
        .select(
            |query: &Memberships| (query.user,),
            "SELECT ctid, xmin, invitations FROM invitations
             WHERE tenant = $1 AND invitations.user = $2 AND status = 'accepted'",
        )
        .select(
            |query: &DueInvitations| (query.customer, DUE_CHUNK_SIZE as i64),
            "SELECT ctid, xmin, invitations FROM invitations
             WHERE tenant = $1 AND customer = $2 AND due_at IS NOT NULL
             ORDER BY due_at, id LIMIT $3",
        )
        .insert(
            r#"INSERT INTO invitations (tenant, customer, id, digest, email, address, invited_by,
                   created_at, expires_at, note, status, "user", due_at)
               SELECT $1, * FROM changed"#,
        )
        .update(
            r#"UPDATE invitations AS stored
               SET status = changed.status, "user" = changed."user", due_at = changed.due_at
               FROM changed
               WHERE stored.tenant = $1 AND stored.id = changed.id
                 AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
                 AND (stored.status = 'open' OR (stored.status, changed.status) = ('accepted', 'removed'))"#,
        )
}

fields!(Vote { customer, id, subject, value, updated_at });

fn define_votes() -> Table<Vote> {
    Table::new("votes")
        .select_by_key(
            "SELECT ctid, xmin, votes FROM votes WHERE tenant = $1 AND customer = $2 AND id = $3",
        )
        .insert(
            "INSERT INTO votes (tenant, customer, id, subject, value, updated_at)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE votes AS stored
             SET subject = changed.subject, value = changed.value,
                 updated_at = changed.updated_at
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
        .delete(
            "DELETE FROM votes AS stored USING changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}

fields!(Tally { id, count, sum });

fn define_tallies() -> Table<Tally> {
    Table::new("tallies")
        .select_by_id("SELECT ctid, xmin, tallies FROM tallies WHERE tenant = $1 AND id = $2")
        .insert(
            "INSERT INTO tallies (tenant, id, count, sum)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE tallies AS stored
             SET count = changed.count, sum = changed.sum
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}

fields!(Erasure { customer, id, address, created_at, completed_at });

fn define_erasures() -> Table<Erasure> {
    Table::new("erasures")
        .select_by_key(
            "SELECT ctid, xmin, erasures FROM erasures
             WHERE tenant = $1 AND customer = $2 AND id = $3",
        )
        .insert(
            "INSERT INTO erasures (tenant, customer, id, address, created_at, completed_at)
             SELECT $1, * FROM changed",
        )
}
