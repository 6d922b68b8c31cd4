//! Sign-ins and passwords. They move no value, so they are plain SQL, on real time.

use std::sync::Arc;

use foldhash::HashMap;
use serde::Serialize;
use sqlx::{query, query_as};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::db::{Access, Database, Result};
use crate::deadline::Deadline;
use crate::domain::ids::{CustomerId, UserId};
use crate::domain::users::User;
use crate::domain::values::{TenantId, Timestamp};
use crate::repository::{Page, Paging, Scope};

/// A further sign-in ends the oldest.
const MAX_SESSIONS: i64 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Session {
    pub id: Uuid,
    #[schema(value_type = Uuid)]
    pub user: UserId,
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
}

pub struct SignedIn {
    pub session: Uuid,
    pub user: UserId,
    pub tenant: TenantId,
    pub test: bool,
    /// The user's own customer, and those that they have joined.
    pub customers: Vec<CustomerId>,
}

/// The sessions that have these digests and have not ended, by digest.
pub async fn find_live_sessions(
    database: &Database,
    deadline: Deadline,
    digests: &[Uuid],
) -> Result<HashMap<Uuid, Arc<SignedIn>>> {
    // OFFSET 0 keeps each subquery whole, so the plan is a few index probes for each digest.
    let query = query!(
        r#"SELECT session.digest AS "digest!", session.id AS "id!", session.user AS "user!",
                  session.tenant AS "tenant!", own.customer || ARRAY(
                      SELECT customer FROM invitations
                      WHERE tenant = session.tenant AND invitations.user = session.user
                        AND status = 'accepted'
                  ) AS "customers!", (SELECT is_test FROM tenants WHERE id = session.tenant) AS "test!"
           FROM unnest($1::uuid[]) AS keys(digest), LATERAL (
               SELECT digest, id, user_sessions.user, tenant FROM user_sessions
               WHERE digest = keys.digest AND expires_at > now() OFFSET 0
           ) AS session, LATERAL (
               SELECT customer FROM users WHERE (tenant, id) = (session.tenant, session.user) OFFSET 0
           ) AS own"#,
        digests,
    );
    let sessions = database.read(deadline, query).await?.into_iter().map(|row| {
        let (session, user, tenant, test) = (row.id, UserId(row.user), row.tenant, row.test);
        let customers = row.customers.into_iter().map(CustomerId).collect();
        (row.digest, Arc::new(SignedIn { session, user, tenant, test, customers }))
    });
    Ok(sessions.collect())
}

/// `None` if the password has changed since `user` was read. The lock on the user's row makes a
/// change that is under way either refuse this session or end it.
pub async fn open_session(
    scope: Scope<'_>,
    user: &User,
    digest: Uuid,
    seconds: i64,
) -> Result<Option<Session>> {
    let insert = query_as!(
        Session,
        r#"INSERT INTO user_sessions (tenant, "user", id, digest, created_at, expires_at)
           SELECT tenant, id, gen_random_uuid(), $4, now(), now() + $5::bigint * interval '1 s'
           FROM users WHERE tenant = $1 AND id = $2 AND password_hash = $3 FOR NO KEY UPDATE
           RETURNING id, "user", created_at, expires_at"#,
        scope.tenant,
        user.id as _,
        user.password_hash,
        digest,
        seconds,
    );
    let delete_oldest = query!(
        "DELETE FROM user_sessions WHERE tenant = $1 AND user_sessions.user = $2 AND id IN (
             SELECT id FROM user_sessions WHERE tenant = $1 AND user_sessions.user = $2
             ORDER BY created_at DESC OFFSET $3)",
        scope.tenant,
        user.id as _,
        MAX_SESSIONS,
    );
    let mut transaction = scope.begin(Access::Write).await?;
    let session = transaction.fetch_optional(insert).await?;
    transaction.execute(delete_oldest).await?;
    transaction.commit().await.map(|()| session)
}

/// All of a user's sessions, or one.
pub async fn list_sessions(
    scope: Scope<'_>,
    user: UserId,
    only: Option<Uuid>,
    paging: Paging,
) -> Result<Page<Session>> {
    let query = query_as!(
        Session,
        r#"SELECT id, "user", created_at, expires_at FROM user_sessions
           WHERE tenant = $1 AND ($2::uuid IS NULL OR id > $2) AND "user" = $4
             AND id = coalesce($5, id) AND expires_at > now()
           ORDER BY id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        user as _,
        only,
    );
    scope.read_page(query, paging, |session| (session.id, session)).await
}

/// Ends all of a user's sessions, or one, and returns how many.
pub async fn end_sessions(scope: Scope<'_>, user: UserId, only: Option<Uuid>) -> Result<usize> {
    let delete = query!(
        "DELETE FROM user_sessions WHERE tenant = $1 AND user_sessions.user = $2 AND id = coalesce($3, id)",
        scope.tenant,
        user as _,
        only,
    );
    Ok(scope.execute(delete).await? as usize)
}

/// Who sets a password.
#[derive(Clone, Copy)]
pub enum PasswordSetter {
    Backend,
    /// The user, in this session, having shown the password that was read with their row.
    Session(Uuid),
}

/// Ends every session but the setter's, and returns how many. `None` means that the user is gone,
/// or that the password which they showed has been replaced.
pub async fn set_password(
    scope: Scope<'_>,
    user: &User,
    hash: &str,
    setter: PasswordSetter,
) -> Result<Option<usize>> {
    let (shown, kept) = match setter {
        PasswordSetter::Backend => (None, None),
        PasswordSetter::Session(id) => (Some(&user.password_hash), Some(id)),
    };
    let update = query!(
        "UPDATE users SET password_hash = $3
         WHERE tenant = $1 AND id = $2 AND password_hash = coalesce($4, password_hash)",
        scope.tenant,
        user.id as _,
        hash,
        shown,
    );
    let mut transaction = scope.begin(Access::Write).await?;
    if transaction.execute(update).await? == 0 {
        return Ok(None);
    }
    // A later statement, so that it sees a session which the update had to wait for.
    let end_sessions = query!(
        "DELETE FROM user_sessions WHERE tenant = $1 AND user_sessions.user = $2 AND id IS DISTINCT FROM $3",
        scope.tenant,
        user.id as _,
        kept,
    );
    let session_count = transaction.execute(end_sessions).await?;
    let reset_throttles = query!(
        "DELETE FROM throttle_counters WHERE tenant = $1 AND subject = $2",
        scope.tenant,
        user.address
    );
    transaction.execute(reset_throttles).await?;
    transaction.commit().await.map(|()| Some(session_count as usize))
}
