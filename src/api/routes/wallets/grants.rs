//! Grants of credit.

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
use crate::domain::wallets::grant::{GrantStatus, GrantView};
use crate::domain::wallets::grant_commands::{CreateGrant, VoidGrant};
use crate::repository::wallets::lists;
use crate::repository::{Page, Paging};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Grants");
    router.add_route(
        handler!(create_grant),
        TRAFFIC.allow_support(SupportRight::GrantPromotionalCredit),
    );
    router.add_route(handler!(list_grants), USER_READ);
    router.add_route(handler!(read_grant), USER_READ);
    router.add_route(handler!(void_grant), TRAFFIC);
}

/// Create a grant
#[utoipa::path(post, path = "/v1/customers/{customer}/grants", operation_id = "create_grant")]
async fn create_grant(command: CommandRequest<CreateGrant>) -> CommandResponse {
    command.execute().await
}

/// Void a grant
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/grants/{id}/void",
    operation_id = "void_grant"
)]
async fn void_grant(command: CommandRequest<VoidGrant>) -> CommandResponse {
    command.execute().await
}

list_query! {
    struct GrantQuery {
        asset: Option<Slug>,
        status: Option<GrantStatus>,
        reference: Option<Name>,
    }
}

/// List grants
#[utoipa::path(get, path = "/v1/customers/{customer}/grants", operation_id = "list_grants")]
async fn list_grants(
    context: RequestContext,
    Path(path): Path<ByCustomer>,
    Query(query): Query<GrantQuery>,
) -> ApiResult<Page<GrantView>> {
    let (customer, paging) = (context.refresh_customer(&path.customer).await?, query.paging());
    let GrantQuery { asset, status, reference, .. } = query;
    let filter = lists::Filter { customer, id: None, asset, status, reference };
    context.run_query(|scope| lists::list_grants(scope, filter, paging)).await
}

/// Read a grant
#[utoipa::path(get, path = "/v1/customers/{customer}/grants/{id}", operation_id = "read_grant")]
async fn read_grant(
    context: RequestContext,
    Path(path): Path<ByCustomerAndId>,
) -> ApiResult<Json<GrantView>> {
    let filter = lists::Filter::one(context.refresh_customer(&path.customer).await?, path.id);
    context
        .run_query(|scope| lists::list_grants(scope, filter, Paging::ONE))
        .await?
        .only("grant")
        .map(Json)
}
