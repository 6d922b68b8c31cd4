//! Signing up, reading users and setting passwords.

use axum::extract::Request as HttpRequest;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;
use uuid::Uuid;

use super::attempts::Attempt;
use crate::api::commands::CommandOptions;
use crate::api::context::RequestContext;
use crate::api::extractors::{IdempotencyKey, Path, Query};
use crate::api::pagination::list_query;
use crate::api::policy::{READ, TRAFFIC, USER_ONLY, WRITE};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::auth::passwords;
use crate::domain::command::ById;
use crate::domain::ids::UserId;
use crate::domain::keys::Role;
use crate::domain::responses::KEY_REUSED;
use crate::domain::users::User;
use crate::domain::users::user::{INVALID_CREDENTIALS, Password, SignUp, UserView, digest_address};
use crate::domain::values::Email;
use crate::domain::{ApiError, CommandResponse};
use crate::repository::users::sessions::{self, PasswordSetter};
use crate::repository::users::{self, Profile, UserFilter, throttles};
use crate::repository::{Page, Paging};

pub fn add_routes(router: &mut ApiRouter) {
    router.add_route(handler!(sign_up), TRAFFIC.allow_public_key());
    router.add_route(handler!(list_users), READ);
    router.add_route(handler!(read_user), READ);
    router.add_route(handler!(read_signed_in_user), USER_ONLY);
    router.add_route(handler!(reset_password), WRITE);
    router.add_route(handler!(change_password), USER_ONLY);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"email": "member-1@example.com", "password": "four words are plenty"})))]
struct NewUser {
    email: Email,
    password: Password,
}

/// Sign up
#[utoipa::path(
    post,
    path = "/v1/users",
    operation_id = "sign_up",
    request_body = NewUser,
    responses((status = 201, description = "Success", body = UserView))
)]
async fn sign_up(
    context: RequestContext,
    Query(options): Query<CommandOptions>,
    IdempotencyKey(key): IdempotencyKey,
    request: HttpRequest,
) -> ApiResult<CommandResponse> {
    let (attempt, NewUser { email, password }) = Attempt::begin(&context, request).await?;
    attempt.count_sign_up().await?;

    let (secrets, tenant) = (&context.app.secrets, context.caller.tenant);
    let address = digest_address(secrets, tenant, &email);
    // All visitors share a public key, so there the key belongs to the address.
    let is_public = context.caller.role == Role::Public;
    let owner = if is_public { address } else { Uuid::nil() };
    let key = key.map(|key| format!("{owner}{key}"));
    // Whoever guesses the key learns from a repeat whether they have guessed the password too.
    let guess = match key.as_ref().filter(|_| is_public) {
        Some(key) => {
            Some(attempt.count_guess(secrets.digest(tenant, "sign-up", &[key.as_bytes()])).await?)
        }
        None => None,
    };
    // A retry gets the same hash, and the key is bound to that: a quick digest of the password
    // itself would be a short cut for guessing it.
    let salt = key.as_ref().map_or_else(rand::random, |key| {
        secrets.digest(tenant, "salt", &[address.as_bytes(), key.as_bytes()]).into_bytes()
    });
    let hash = passwords::hash_with_salt(&password, salt, context.deadline).await?;
    // Holding the permit bounds how many attempts are counted and not yet uncounted.
    let _permit = guess.is_some().then_some(attempt);

    let canonical_body = json!({"email": email, "password": hash}).to_string();
    let bind = |key: String| {
        context.bind_key(None, &key, &["POST", "/v1/users"], canonical_body.as_bytes())
    };
    let command = Box::new(SignUp::new(email, hash, &mut rand::rng()));
    let response = context.run_command(command, key.map(bind), options.mode()).await;
    if let Some(throttles) = guess.filter(|_| response.code != Some(KEY_REUSED.name)) {
        // The user may exist now, so no error may say that this attempt did nothing.
        let _ = context.run_query(|scope| throttles::uncount_attempt(scope, &throttles)).await;
    }
    Ok(response)
}

list_query! {
    struct UserQuery {
        /// A whole address, in any letter case.
        email: Option<Email>,
    }
}

/// List users
#[utoipa::path(get, path = "/v1/users", operation_id = "list_users")]
async fn list_users(
    context: RequestContext,
    Query(query): Query<UserQuery>,
) -> ApiResult<Page<Profile>> {
    let digest = |email| digest_address(&context.app.secrets, context.caller.tenant, email);
    let filter = UserFilter { id: None, address: query.email.as_ref().map(digest) };
    context.run_query(|scope| users::list_users(scope, filter, query.paging())).await
}

/// Read a user
#[utoipa::path(get, path = "/v1/users/{id}", operation_id = "read_user")]
async fn read_user(
    context: RequestContext,
    Path(path): Path<ById<UserId>>,
) -> ApiResult<Json<Profile>> {
    require_profile(&context, path.id).await.map(Json)
}

async fn require_profile(context: &RequestContext, id: UserId) -> ApiResult<Profile> {
    let filter = UserFilter { id: Some(id), address: None };
    context.run_query(|scope| users::list_users(scope, filter, Paging::ONE)).await?.only("user")
}

/// Read the signed-in user
#[utoipa::path(get, path = "/v1/users/me", operation_id = "read_signed_in_user")]
async fn read_signed_in_user(context: RequestContext) -> ApiResult<Json<Profile>> {
    let id = context.require_user()?.user;
    require_profile(&context, id).await.map(Json)
}

pub async fn require_user_by_id(context: &RequestContext, id: UserId) -> ApiResult<User> {
    context
        .run_query(|scope| users::find_user(scope, id))
        .await?
        .ok_or_else(|| ApiError::not_found("user"))
}

#[derive(Serialize, ToSchema)]
pub struct SessionsEnded {
    pub sessions_ended: usize,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"password": "five words are even better"})))]
struct ResetPassword {
    password: Password,
}

/// Reset a password
#[utoipa::path(put, path = "/v1/users/{id}/password", operation_id = "reset_password")]
async fn reset_password(
    context: RequestContext,
    Path(path): Path<ById<UserId>>,
    Json(body): Json<ResetPassword>,
) -> ApiResult<Json<SessionsEnded>> {
    let user = require_user_by_id(&context, path.id).await?;
    let _permit =
        context.app.acquire_password_permit(context.caller.tenant, context.deadline).await?;
    let ended = set_password(&context, &user, &body.password, PasswordSetter::Backend).await?;
    ended.ok_or_else(|| ApiError::not_found("user")).map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({
    "current_password": "four words are plenty", "password": "five words are even better",
})))]
struct ChangePassword {
    current_password: String,
    password: Password,
}

/// Change the password
#[utoipa::path(
    put,
    path = "/v1/users/me/password",
    operation_id = "change_password",
    request_body = ChangePassword
)]
async fn change_password(
    context: RequestContext,
    request: HttpRequest,
) -> ApiResult<Json<SessionsEnded>> {
    let (attempt, body) = Attempt::begin::<ChangePassword>(&context, request).await?;
    let signed_in = context.require_user()?;
    let email = require_user_by_id(&context, signed_in.user).await?.email;
    let user = attempt.verify_password(&email, &body.current_password).await?;
    let ended =
        set_password(&context, &user, &body.password, PasswordSetter::Session(signed_in.session));
    Ok(Json(ended.await?.ok_or(INVALID_CREDENTIALS)?))
}

async fn set_password(
    context: &RequestContext,
    user: &User,
    password: &Password,
    setter: PasswordSetter,
) -> ApiResult<Option<SessionsEnded>> {
    let hash = passwords::hash(password, context.deadline).await?;
    let ended =
        context.run_query(|scope| sessions::set_password(scope, user, &hash, setter)).await?;
    Ok(ended.map(|sessions_ended| SessionsEnded { sessions_ended }))
}
