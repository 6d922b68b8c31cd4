//! Usage of metered limits.

use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::pagination::list_query;
use crate::api::policy::{TRAFFIC, USER_READ};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::CommandResponse;
use crate::domain::command::{ByCustomer, ByCustomerAndId};
use crate::domain::plans::usage::{RecordUsage, ReverseUsage, UsageView};
use crate::domain::values::{Name, Slug};
use crate::repository::plans::{self, Filter};
use crate::repository::{Page, Paging};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Usage");
    router.add_route(handler!(record_usage), TRAFFIC);
    router.add_route(handler!(list_usage), USER_READ);
    router.add_route(handler!(read_usage), USER_READ);
    router.add_route(handler!(reverse_usage), TRAFFIC);
}

/// Record usage
#[utoipa::path(post, path = "/v1/customers/{customer}/usage", operation_id = "record_usage")]
async fn record_usage(command: CommandRequest<RecordUsage>) -> CommandResponse {
    command.execute().await
}

/// Reverse usage
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/usage/{id}/reverse",
    operation_id = "reverse_usage"
)]
async fn reverse_usage(command: CommandRequest<ReverseUsage>) -> CommandResponse {
    command.execute().await
}

list_query! {
    struct UsageQuery {
        /// The name of a metered limit.
        name: Option<Slug>,
        reference: Option<Name>,
    }
}

/// List usage
#[utoipa::path(get, path = "/v1/customers/{customer}/usage", operation_id = "list_usage")]
async fn list_usage(
    context: RequestContext,
    Path(path): Path<ByCustomer>,
    Query(query): Query<UsageQuery>,
) -> ApiResult<Page<UsageView>> {
    let (customer, paging) = (context.derive_customer_id(&path.customer), query.paging());
    let filter = Filter { customer, id: None, limit: query.name, reference: query.reference };
    context.run_query(|scope| plans::list_usage(scope, filter, paging, UsageView::new)).await
}

/// Read usage
#[utoipa::path(get, path = "/v1/customers/{customer}/usage/{id}", operation_id = "read_usage")]
async fn read_usage(
    context: RequestContext,
    Path(path): Path<ByCustomerAndId>,
) -> ApiResult<Json<UsageView>> {
    let customer = context.derive_customer_id(&path.customer);
    let filter = Filter { customer, id: Some(path.id), ..Filter::default() };
    context
        .run_query(|scope| plans::list_usage(scope, filter, Paging::ONE, UsageView::new))
        .await?
        .only("usage")
        .map(Json)
}
