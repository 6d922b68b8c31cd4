//! Naming and finding customers.

use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::pagination::list_query;
use crate::api::policy::{READ, TRAFFIC, USER_READ};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::command::ByCustomer;
use crate::domain::customers::{CustomerView, DescribeCustomer};
use crate::domain::{ApiError, CommandResponse};
use crate::repository::{Page, customers};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Customers");
    router.add_route(handler!(describe_customer), TRAFFIC);
    router.add_route(handler!(read_customer), USER_READ);
    router.add_route(handler!(list_customers), READ);
}

/// Describe a customer
#[utoipa::path(put, path = "/v1/customers/{customer}", operation_id = "describe_customer")]
async fn describe_customer(command: CommandRequest<DescribeCustomer>) -> CommandResponse {
    command.execute().await
}

/// Read a customer
#[utoipa::path(get, path = "/v1/customers/{customer}", operation_id = "read_customer")]
async fn read_customer(
    context: RequestContext,
    Path(path): Path<ByCustomer>,
) -> ApiResult<Json<CustomerView>> {
    let id = context.derive_customer_id(&path.customer);
    let unknown_customer =
        CustomerView { id: Some(path.customer), name: None, email: None, created_at: None };
    Ok(Json(
        context
            .run_query(|scope| customers::find_customer(scope, id))
            .await?
            .map_or(unknown_customer, CustomerView::from),
    ))
}

list_query! {
    struct SearchQuery {
        /// Part of an id, name or e-mail address, in any letter case.
        q: Option<String>,
    }
}

/// List customers
#[utoipa::path(get, path = "/v1/customers", operation_id = "list_customers")]
async fn list_customers(
    context: RequestContext,
    Query(query): Query<SearchQuery>,
) -> ApiResult<Page<CustomerView>> {
    let text = query.q.as_deref().filter(|text| !text.is_empty()).map(str::parse).transpose();
    let text = text.map_err(|reason| ApiError::invalid("q", reason))?;
    context
        .run_query(|scope| customers::search_customers(scope, text.as_ref(), query.paging()))
        .await
}
