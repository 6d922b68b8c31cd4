//! Transfers between customers.

use super::entries::{KindQuery, find_entry, list_entries_of_kind};
use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::policy::{TRAFFIC, USER_READ};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::CommandResponse;
use crate::domain::command::{ByCustomer, ByCustomerAndId};
use crate::domain::wallets::EntryKind;
use crate::domain::wallets::entry::EntryView;
use crate::domain::wallets::transfer::CreateTransfer;
use crate::repository::Page;

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Transfers");
    router.add_route(handler!(create_transfer), TRAFFIC);
    router.add_route(handler!(list_transfers), USER_READ);
    router.add_route(handler!(read_transfer), USER_READ);
}

/// Create a transfer
#[utoipa::path(post, path = "/v1/customers/{customer}/transfers", operation_id = "create_transfer")]
async fn create_transfer(command: CommandRequest<CreateTransfer>) -> CommandResponse {
    command.execute().await
}

/// List transfers
#[utoipa::path(get, path = "/v1/customers/{customer}/transfers", operation_id = "list_transfers")]
async fn list_transfers(
    context: RequestContext,
    Path(path): Path<ByCustomer>,
    Query(query): Query<KindQuery>,
) -> ApiResult<Page<EntryView>> {
    list_entries_of_kind(context, path.customer, query, EntryKind::TransferOut).await
}

/// Read a transfer
#[utoipa::path(
    get,
    path = "/v1/customers/{customer}/transfers/{id}",
    operation_id = "read_transfer"
)]
async fn read_transfer(
    context: RequestContext,
    Path(path): Path<ByCustomerAndId>,
) -> ApiResult<Json<EntryView>> {
    find_entry(&context, &path, EntryKind::TransferOut).await?.only("transfer").map(Json)
}
