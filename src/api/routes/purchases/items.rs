//! Items that can be purchased.

use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::pagination::PageQuery;
use crate::api::policy::{USER_READ, WRITE};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::CommandResponse;
use crate::domain::purchases::Item;
use crate::domain::purchases::item::{BySku, PutItem, RestockItem, RetireItem, derive_item_id};
use crate::repository::{Page, Paging, purchases};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Items");
    router.add_route(handler!(store_item), WRITE);
    router.add_route(handler!(list_items), USER_READ);
    router.add_route(handler!(read_item), USER_READ);
    router.add_route(handler!(restock_item), WRITE);
    router.add_route(handler!(retire_item), WRITE);
}

/// Store an item
#[utoipa::path(put, path = "/v1/items/{sku}", operation_id = "store_item")]
async fn store_item(command: CommandRequest<PutItem>) -> CommandResponse {
    command.execute().await
}

/// Restock an item
#[utoipa::path(post, path = "/v1/items/{sku}/restock", operation_id = "restock_item")]
async fn restock_item(command: CommandRequest<RestockItem>) -> CommandResponse {
    command.execute().await
}

/// Retire an item
#[utoipa::path(delete, path = "/v1/items/{sku}", operation_id = "retire_item")]
async fn retire_item(command: CommandRequest<RetireItem>) -> CommandResponse {
    command.execute().await
}

/// List items
#[utoipa::path(get, path = "/v1/items", operation_id = "list_items")]
async fn list_items(
    context: RequestContext,
    Query(query): Query<PageQuery>,
) -> ApiResult<Page<Item>> {
    context.run_query(|scope| purchases::list_items(scope, None, query.paging())).await
}

/// Read an item
#[utoipa::path(get, path = "/v1/items/{sku}", operation_id = "read_item")]
async fn read_item(context: RequestContext, Path(path): Path<BySku>) -> ApiResult<Json<Item>> {
    let id = derive_item_id(&context.app.secrets, context.caller.tenant, &path.sku);
    context
        .run_query(|scope| purchases::list_items(scope, Some(id), Paging::ONE))
        .await?
        .only("item")
        .map(Json)
}
