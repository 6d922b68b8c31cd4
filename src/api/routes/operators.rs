//! The console's operators, and the audit log.

use uuid::Uuid;

use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::pagination::{PageQuery, list_query};
use crate::api::policy::ADMIN;
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::command::ById;
use crate::domain::operators::{ChangeOperator, CreateOperator, Operator, ResetOperator};
use crate::domain::values::Name;
use crate::domain::{ApiError, CommandResponse};
use crate::repository::audit::{self, AuditView};
use crate::repository::{Page, operators};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Operators");
    router.add_route(handler!(create_operator), ADMIN);
    router.add_route(handler!(list_operators), ADMIN);
    router.add_route(handler!(read_operator), ADMIN);
    router.add_route(handler!(change_operator), ADMIN);
    router.add_route(handler!(reset_operator_password), ADMIN);
    router.add_route(handler!(list_audit_records), ADMIN);
}

/// Create an operator
#[utoipa::path(post, path = "/v1/operators", operation_id = "create_operator")]
async fn create_operator(command: CommandRequest<CreateOperator>) -> CommandResponse {
    command.execute().await
}

/// Change an operator
#[utoipa::path(put, path = "/v1/operators/{id}", operation_id = "change_operator")]
async fn change_operator(command: CommandRequest<ChangeOperator>) -> CommandResponse {
    command.execute().await
}

/// Reset an operator's password
#[utoipa::path(post, path = "/v1/operators/{id}/reset", operation_id = "reset_operator_password")]
async fn reset_operator_password(command: CommandRequest<ResetOperator>) -> CommandResponse {
    command.execute().await
}

/// List operators
#[utoipa::path(get, path = "/v1/operators", operation_id = "list_operators")]
async fn list_operators(
    context: RequestContext,
    Query(query): Query<PageQuery>,
) -> ApiResult<Page<Operator>> {
    context.run_query(|scope| operators::list_operators(scope, query.paging())).await
}

/// Read an operator
#[utoipa::path(get, path = "/v1/operators/{id}", operation_id = "read_operator")]
async fn read_operator(
    context: RequestContext,
    Path(path): Path<ById>,
) -> ApiResult<Json<Operator>> {
    context
        .run_query(|scope| operators::find_operator(scope, path.id))
        .await?
        .ok_or_else(|| ApiError::not_found("operator"))
        .map(Json)
}

list_query! {
    struct RecordQuery {
        /// An operator's or a key's id.
        actor: Option<Uuid>,
        customer: Option<Name>,
    }
}

/// List audit records
#[utoipa::path(get, path = "/v1/audit-log", operation_id = "list_audit_records")]
async fn list_audit_records(
    context: RequestContext,
    Query(query): Query<RecordQuery>,
) -> ApiResult<Page<AuditView>> {
    let customer = query.customer.as_ref().map(|customer| context.derive_customer_id(customer));
    context
        .run_query(|scope| audit::list_records(scope, query.actor, customer, query.paging()))
        .await
}
