//! A tenant's API keys.

use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::pagination::PageQuery;
use crate::api::policy::ADMIN;
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::command::ById;
use crate::domain::keys::{ApiKey, CreateKey, RevokeKey};
use crate::domain::{ApiError, CommandResponse};
use crate::repository::{Page, keys};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Keys");
    router.add_route(handler!(create_key), ADMIN);
    router.add_route(handler!(read_key), ADMIN);
    router.add_route(handler!(list_keys), ADMIN);
    router.add_route(handler!(revoke_key), ADMIN.revoke_credentials());
}

/// Create a key
#[utoipa::path(post, path = "/v1/keys", operation_id = "create_key")]
async fn create_key(command: CommandRequest<CreateKey>) -> CommandResponse {
    command.execute().await
}

/// Revoke a key
#[utoipa::path(delete, path = "/v1/keys/{id}", operation_id = "revoke_key")]
async fn revoke_key(command: CommandRequest<RevokeKey>) -> CommandResponse {
    command.execute().await
}

/// Read a key
#[utoipa::path(get, path = "/v1/keys/{id}", operation_id = "read_key")]
async fn read_key(context: RequestContext, Path(path): Path<ById>) -> ApiResult<Json<ApiKey>> {
    context
        .run_query(|scope| keys::find_key(scope, path.id))
        .await?
        .ok_or_else(|| ApiError::not_found("key"))
        .map(Json)
}

/// List keys
#[utoipa::path(get, path = "/v1/keys", operation_id = "list_keys")]
async fn list_keys(
    context: RequestContext,
    Query(query): Query<PageQuery>,
) -> ApiResult<Page<ApiKey>> {
    context.run_query(|scope| keys::list_keys(scope, query.paging())).await
}
