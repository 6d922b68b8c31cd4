//! Signing in and out.

use axum::extract::Request;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::accounts::{SessionsEnded, require_user_by_id};
use super::attempts::Attempt;
use crate::api::context::RequestContext;
use crate::api::extractors::{EmptyBody, Path, Query};
use crate::api::pagination::PageQuery;
use crate::api::policy::{READ, TRAFFIC, USER_ONLY, WRITE};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::auth::SignedIn;
use crate::auth::sessions::{TOKEN_PREFIX, digest_token};
use crate::domain::CommandResponse;
use crate::domain::command::ById;
use crate::domain::ids::UserId;
use crate::domain::secrets::new_token;
use crate::domain::users::user::INVALID_CREDENTIALS;
use crate::domain::values::{Email, integer};
use crate::repository::users::sessions::{self, Session};
use crate::repository::{Page, Paging};

const MAX_LIFETIME: i64 = 30 * 86_400;

pub fn add_routes(router: &mut ApiRouter) {
    router.add_route(handler!(sign_in), TRAFFIC.allow_public_key());
    router.add_route(handler!(read_session), USER_ONLY);
    router.add_route(handler!(sign_out), USER_ONLY);
    router.add_route(handler!(list_user_sessions), READ);
    router.add_route(handler!(end_user_sessions), WRITE);
}

integer! {
    /// How long a session lasts, in seconds: at most, and by default, 30 days.
    SessionLifetime, 1..=MAX_LIFETIME
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"email": "member-1@example.com", "password": "four words are plenty"})))]
struct SignIn {
    email: Email,
    password: String,
    expires_in: Option<SessionLifetime>,
}

#[derive(Serialize, ToSchema)]
struct IssuedSession {
    #[serde(flatten)]
    session: Session,
    /// Send it as the bearer token. It cannot be read again.
    token: String,
}

/// Sign in
#[utoipa::path(
    post,
    path = "/v1/sessions",
    operation_id = "sign_in",
    request_body = SignIn,
    responses((status = 201, description = "Success", body = IssuedSession))
)]
async fn sign_in(context: RequestContext, request: Request) -> ApiResult<CommandResponse> {
    let (attempt, body) = Attempt::begin::<SignIn>(&context, request).await?;
    let user = attempt.verify_password(&body.email, &body.password).await?;
    drop(attempt);

    let token = new_token(TOKEN_PREFIX, &mut rand::rng());
    let digest = digest_token(&context.app.secrets, &token);
    let lifetime = body.expires_in.map_or(MAX_LIFETIME, |seconds| seconds.0);
    let session =
        context.run_query(|scope| sessions::open_session(scope, &user, digest, lifetime)).await?;
    let session = session.ok_or(INVALID_CREDENTIALS)?;
    Ok(CommandResponse::json(201, &IssuedSession { session, token }))
}

/// Read the session
#[utoipa::path(get, path = "/v1/sessions/current", operation_id = "read_session")]
async fn read_session(context: RequestContext) -> ApiResult<Json<Session>> {
    let SignedIn { user, session, .. } = *context.require_user()?;
    let found =
        context.run_query(|scope| sessions::list_sessions(scope, user, Some(session), Paging::ONE));
    found.await?.only("session").map(Json)
}

/// List a user's sessions
#[utoipa::path(get, path = "/v1/users/{id}/sessions", operation_id = "list_user_sessions")]
async fn list_user_sessions(
    context: RequestContext,
    Path(path): Path<ById<UserId>>,
    Query(query): Query<PageQuery>,
) -> ApiResult<Page<Session>> {
    let user = require_user_by_id(&context, path.id).await?;
    context.run_query(|scope| sessions::list_sessions(scope, user.id, None, query.paging())).await
}

/// Sign out
#[utoipa::path(delete, path = "/v1/sessions/current", operation_id = "sign_out")]
async fn sign_out(context: RequestContext, _: EmptyBody) -> ApiResult<Json<SessionsEnded>> {
    let SignedIn { user, session, .. } = *context.require_user()?;
    Ok(Json(SessionsEnded {
        sessions_ended: context
            .run_query(|scope| sessions::end_sessions(scope, user, Some(session)))
            .await?,
    }))
}

/// End a user's sessions
#[utoipa::path(delete, path = "/v1/users/{id}/sessions", operation_id = "end_user_sessions")]
async fn end_user_sessions(
    context: RequestContext,
    Path(path): Path<ById<UserId>>,
    _: EmptyBody,
) -> ApiResult<Json<SessionsEnded>> {
    let user = require_user_by_id(&context, path.id).await?;
    Ok(Json(SessionsEnded {
        sessions_ended: context
            .run_query(|scope| sessions::end_sessions(scope, user.id, None))
            .await?,
    }))
}
