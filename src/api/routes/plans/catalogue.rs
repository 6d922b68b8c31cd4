//! Plans, and each customer's choice of one.

use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::pagination::PageQuery;
use crate::api::policy::{ADMIN, READ, USER_READ, WRITE};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::plans::plan::{Plan, derive_plan_id};
use crate::domain::plans::plan_commands::{ByPlan, DeclarePlan, RetirePlan};
use crate::domain::plans::subscription_commands::{ChangePlan, LeavePlan, ReadCustomerPlan};
use crate::domain::{ApiError, CommandResponse};
use crate::repository::{Page, plans};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Plans");
    router.add_route(handler!(declare_plan), ADMIN);
    router.add_route(handler!(read_plan), READ);
    router.add_route(handler!(list_plans), READ);
    router.add_route(handler!(retire_plan), ADMIN);
    router.add_route(handler!(change_customer_plan), WRITE);
    router.add_route(handler!(read_customer_plan), USER_READ);
    router.add_route(handler!(return_to_default_plan), WRITE);
}

/// Declare a plan
#[utoipa::path(put, path = "/v1/plans/{plan}", operation_id = "declare_plan")]
async fn declare_plan(command: CommandRequest<DeclarePlan>) -> CommandResponse {
    command.execute().await
}

/// Retire a plan
#[utoipa::path(delete, path = "/v1/plans/{plan}", operation_id = "retire_plan")]
async fn retire_plan(command: CommandRequest<RetirePlan>) -> CommandResponse {
    command.execute().await
}

/// Change a customer's plan
#[utoipa::path(put, path = "/v1/customers/{customer}/plan", operation_id = "change_customer_plan")]
async fn change_customer_plan(command: CommandRequest<ChangePlan>) -> CommandResponse {
    command.execute().await
}

/// Read a customer's plan
#[utoipa::path(get, path = "/v1/customers/{customer}/plan", operation_id = "read_customer_plan")]
async fn read_customer_plan(command: CommandRequest<ReadCustomerPlan>) -> CommandResponse {
    command.execute().await
}

/// Return to the default plan
#[utoipa::path(
    delete,
    path = "/v1/customers/{customer}/plan",
    operation_id = "return_to_default_plan"
)]
async fn return_to_default_plan(command: CommandRequest<LeavePlan>) -> CommandResponse {
    command.execute().await
}

/// Read a plan
#[utoipa::path(get, path = "/v1/plans/{plan}", operation_id = "read_plan")]
async fn read_plan(context: RequestContext, Path(path): Path<ByPlan>) -> ApiResult<Json<Plan>> {
    let id = derive_plan_id(&context.app.secrets, context.caller.tenant, &path.plan);
    context
        .run_query(|scope| plans::find_plan(scope, id))
        .await?
        .ok_or_else(|| ApiError::not_found("plan"))
        .map(Json)
}

/// List plans
#[utoipa::path(get, path = "/v1/plans", operation_id = "list_plans")]
async fn list_plans(
    context: RequestContext,
    Query(query): Query<PageQuery>,
) -> ApiResult<Page<Plan>> {
    context.run_query(|scope| plans::list_plans(scope, query.paging())).await
}
