//! Spends and their refunds.

use super::entries::{KindQuery, build_kind_filter, find_entry, list_entries_of_kind};
use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::pagination::PageQuery;
use crate::api::policy::{TRAFFIC, USER_READ};
use crate::api::responses::ApiResult;
use crate::api::router::{ApiRouter, handler};
use crate::domain::CommandResponse;
use crate::domain::command::{ByCustomer, ByCustomerAndId};
use crate::domain::wallets::EntryKind;
use crate::domain::wallets::entry::EntryView;
use crate::domain::wallets::refund::CreateRefund;
use crate::domain::wallets::spend::{CreateSpend, ReadSpend};
use crate::repository::Page;
use crate::repository::wallets::entries;

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Spends");
    router.add_route(
        handler!(create_spend),
        TRAFFIC.allow_users(&["amount", "asset", "member", "reason", "metadata"]),
    );
    router.add_route(handler!(list_spends), USER_READ);
    router.add_route(handler!(read_spend), USER_READ);
    router.add_route(handler!(refund_spend), TRAFFIC);
    router.add_route(handler!(list_spend_refunds), USER_READ);
}

/// Create a spend
#[utoipa::path(post, path = "/v1/customers/{customer}/spends", operation_id = "create_spend")]
async fn create_spend(command: CommandRequest<CreateSpend>) -> CommandResponse {
    command.execute().await
}

/// Read a spend
#[utoipa::path(get, path = "/v1/customers/{customer}/spends/{id}", operation_id = "read_spend")]
async fn read_spend(command: CommandRequest<ReadSpend>) -> CommandResponse {
    command.execute().await
}

/// Refund a spend
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/spends/{id}/refunds",
    operation_id = "refund_spend"
)]
async fn refund_spend(command: CommandRequest<CreateRefund>) -> CommandResponse {
    command.execute().await
}

/// List spends
#[utoipa::path(get, path = "/v1/customers/{customer}/spends", operation_id = "list_spends")]
async fn list_spends(
    context: RequestContext,
    Path(path): Path<ByCustomer>,
    Query(query): Query<KindQuery>,
) -> ApiResult<Page<EntryView>> {
    list_entries_of_kind(context, path.customer, query, EntryKind::Spend).await
}

/// List a spend's refunds
#[utoipa::path(
    get,
    path = "/v1/customers/{customer}/spends/{id}/refunds",
    operation_id = "list_spend_refunds"
)]
async fn list_spend_refunds(
    context: RequestContext,
    Path(path): Path<ByCustomerAndId>,
    Query(query): Query<PageQuery>,
) -> ApiResult<Page<EntryView>> {
    find_entry(&context, &path, EntryKind::Spend).await?.only("spend")?;
    let refunds = build_kind_filter(&context, &path.customer, path.id, EntryKind::Refund);
    let filter = entries::Filter { cause: Some(path.id), ..refunds };
    context.run_query(|scope| entries::list_entries(scope, filter, query.paging())).await
}
