//! Holds on credit.

use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::pagination::list_query;
use crate::api::policy::{TRAFFIC, USER_READ};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::CommandResponse;
use crate::domain::command::{ByCustomer, ByCustomerAndId};
use crate::domain::operators::support::SupportRight;
use crate::domain::values::{Name, Slug};
use crate::domain::wallets::hold::{HoldStatus, HoldView};
use crate::domain::wallets::hold_commands::{CaptureHold, CreateHold, ExtendHold, ReleaseHold};
use crate::repository::wallets::lists;
use crate::repository::{Page, Paging};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Holds");
    router.add_route(handler!(create_hold), TRAFFIC);
    router.add_route(handler!(list_holds), USER_READ);
    router.add_route(handler!(read_hold), USER_READ);
    router.add_route(handler!(capture_hold), TRAFFIC);
    router.add_route(handler!(release_hold), TRAFFIC.allow_support(SupportRight::ReleaseHold));
    router.add_route(handler!(extend_hold), TRAFFIC);
}

/// Create a hold
#[utoipa::path(post, path = "/v1/customers/{customer}/holds", operation_id = "create_hold")]
async fn create_hold(command: CommandRequest<CreateHold>) -> CommandResponse {
    command.execute().await
}

/// Capture a hold
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/holds/{id}/capture",
    operation_id = "capture_hold"
)]
async fn capture_hold(command: CommandRequest<CaptureHold>) -> CommandResponse {
    command.execute().await
}

/// Release a hold
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/holds/{id}/release",
    operation_id = "release_hold"
)]
async fn release_hold(command: CommandRequest<ReleaseHold>) -> CommandResponse {
    command.execute().await
}

/// Extend a hold
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/holds/{id}/extend",
    operation_id = "extend_hold"
)]
async fn extend_hold(command: CommandRequest<ExtendHold>) -> CommandResponse {
    command.execute().await
}

list_query! {
    struct HoldQuery {
        asset: Option<Slug>,
        status: Option<HoldStatus>,
        reference: Option<Name>,
    }
}

/// List holds
#[utoipa::path(get, path = "/v1/customers/{customer}/holds", operation_id = "list_holds")]
async fn list_holds(
    context: RequestContext,
    Path(path): Path<ByCustomer>,
    Query(query): Query<HoldQuery>,
) -> ApiResult<Page<HoldView>> {
    let (customer, paging) = (context.refresh_customer(&path.customer).await?, query.paging());
    let HoldQuery { asset, status, reference, .. } = query;
    let filter = lists::Filter { customer, id: None, asset, status, reference };
    context.run_query(|scope| lists::list_holds(scope, filter, paging)).await
}

/// Read a hold
#[utoipa::path(get, path = "/v1/customers/{customer}/holds/{id}", operation_id = "read_hold")]
async fn read_hold(
    context: RequestContext,
    Path(path): Path<ByCustomerAndId>,
) -> ApiResult<Json<HoldView>> {
    let filter = lists::Filter::one(context.refresh_customer(&path.customer).await?, path.id);
    context
        .run_query(|scope| lists::list_holds(scope, filter, Paging::ONE))
        .await?
        .only("hold")
        .map(Json)
}
