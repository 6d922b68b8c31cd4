//! Resources that count towards a limit.

use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::pagination::ReferenceQuery;
use crate::api::policy::{TRAFFIC, USER_READ};
use crate::api::responses::ApiResult;
use crate::api::router::{ApiRouter, handler};
use crate::domain::CommandResponse;
use crate::domain::plans::limit_usage::ByLimit;
use crate::domain::plans::resources::{FreeResource, ReadResource, ResourceView, TakeResource};
use crate::repository::Page;
use crate::repository::plans::{self, Filter};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Resources");
    router.add_route(handler!(take_slot_for_resource), TRAFFIC);
    router.add_route(handler!(read_resource), USER_READ);
    router.add_route(handler!(free_resource_slot), TRAFFIC);
    router.add_route(handler!(list_resources), USER_READ);
}

/// Take a slot for a resource
#[utoipa::path(
    put,
    path = "/v1/customers/{customer}/resources/{limit}/{resource}",
    operation_id = "take_slot_for_resource"
)]
async fn take_slot_for_resource(command: CommandRequest<TakeResource>) -> CommandResponse {
    command.execute().await
}

/// Read a resource
#[utoipa::path(
    get,
    path = "/v1/customers/{customer}/resources/{limit}/{resource}",
    operation_id = "read_resource"
)]
async fn read_resource(command: CommandRequest<ReadResource>) -> CommandResponse {
    command.execute().await
}

/// Free a resource's slot
#[utoipa::path(
    delete,
    path = "/v1/customers/{customer}/resources/{limit}/{resource}",
    operation_id = "free_resource_slot"
)]
async fn free_resource_slot(command: CommandRequest<FreeResource>) -> CommandResponse {
    command.execute().await
}

/// List resources
#[utoipa::path(
    get,
    path = "/v1/customers/{customer}/resources/{limit}",
    operation_id = "list_resources"
)]
async fn list_resources(
    context: RequestContext,
    Path(path): Path<ByLimit>,
    Query(query): Query<ReferenceQuery>,
) -> ApiResult<Page<ResourceView>> {
    let (customer, paging) = (context.refresh_customer(&path.customer).await?, query.paging());
    let filter = Filter { customer, id: None, limit: Some(path.limit), reference: query.reference };
    context.run_query(|scope| plans::list_slots(scope, filter, paging, ResourceView::new)).await
}
