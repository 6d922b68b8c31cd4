//! A tenant's assets.

use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::pagination::PageQuery;
use crate::api::policy::{ADMIN, USER_READ};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::assets::{Asset, ByAsset, DeclareAsset, RetireAsset, derive_asset_id};
use crate::domain::{ApiError, CommandResponse};
use crate::repository::{Page, assets};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Assets");
    router.add_route(handler!(declare_asset), ADMIN);
    router.add_route(handler!(read_asset), USER_READ);
    router.add_route(handler!(list_assets), USER_READ);
    router.add_route(handler!(retire_asset), ADMIN);
}

/// Declare an asset
#[utoipa::path(put, path = "/v1/assets/{asset}", operation_id = "declare_asset")]
async fn declare_asset(command: CommandRequest<DeclareAsset>) -> CommandResponse {
    command.execute().await
}

/// Retire an asset
#[utoipa::path(delete, path = "/v1/assets/{asset}", operation_id = "retire_asset")]
async fn retire_asset(command: CommandRequest<RetireAsset>) -> CommandResponse {
    command.execute().await
}

/// Read an asset
#[utoipa::path(get, path = "/v1/assets/{asset}", operation_id = "read_asset")]
async fn read_asset(context: RequestContext, Path(path): Path<ByAsset>) -> ApiResult<Json<Asset>> {
    let id = derive_asset_id(&context.app.secrets, context.caller.tenant, &path.asset);
    context
        .run_query(|scope| assets::find_asset(scope, id))
        .await?
        .ok_or_else(|| ApiError::not_found("asset"))
        .map(Json)
}

/// List assets
#[utoipa::path(get, path = "/v1/assets", operation_id = "list_assets")]
async fn list_assets(
    context: RequestContext,
    Query(query): Query<PageQuery>,
) -> ApiResult<Page<Asset>> {
    context.run_query(|scope| assets::list_assets(scope, query.paging())).await
}
