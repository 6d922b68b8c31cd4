//! Orders, and the payments for them.

use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::pagination::list_query;
use crate::api::policy::{READ, TRAFFIC, USER_READ, WRITE};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::CommandResponse;
use crate::domain::command::{ByCustomer, ById};
use crate::domain::ids::SourceId;
use crate::domain::payments::order::{CreateOrder, FulfilOrder, OrderStatus, OrderView, ReadOrder};
use crate::domain::payments::payment::{PaymentStatus, PaymentView};
use crate::domain::payments::review::{ResolveOrder, ResolvePayment};
use crate::domain::values::Name;
use crate::repository::payments::{self, PaymentFilter};
use crate::repository::{Page, Paging};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Orders");
    router.add_route(handler!(create_order), TRAFFIC);
    router.add_route(handler!(list_orders), USER_READ);
    router.add_route(handler!(read_order), USER_READ);
    router.add_route(handler!(fulfil_order), TRAFFIC);
    router.add_route(handler!(resolve_order), TRAFFIC);

    router.set_tag("Payments");
    router.add_route(handler!(list_payments), READ);
    router.add_route(handler!(read_payment), READ);
    router.add_route(handler!(resolve_payment), WRITE);
}

/// Create an order
#[utoipa::path(post, path = "/v1/customers/{customer}/orders", operation_id = "create_order")]
async fn create_order(command: CommandRequest<CreateOrder>) -> CommandResponse {
    command.execute().await
}

/// Read an order
#[utoipa::path(get, path = "/v1/customers/{customer}/orders/{id}", operation_id = "read_order")]
async fn read_order(command: CommandRequest<ReadOrder>) -> CommandResponse {
    command.execute().await
}

/// Fulfil an order
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/orders/{id}/fulfil",
    operation_id = "fulfil_order"
)]
async fn fulfil_order(command: CommandRequest<FulfilOrder>) -> CommandResponse {
    command.execute().await
}

/// Resolve an order
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/orders/{id}/resolve",
    operation_id = "resolve_order"
)]
async fn resolve_order(command: CommandRequest<ResolveOrder>) -> CommandResponse {
    command.execute().await
}

/// Resolve a payment
#[utoipa::path(post, path = "/v1/payments/{id}/resolve", operation_id = "resolve_payment")]
async fn resolve_payment(command: CommandRequest<ResolvePayment>) -> CommandResponse {
    command.execute().await
}

list_query! {
    struct OrderQuery {
        status: Option<OrderStatus>,
        reference: Option<Name>,
    }
}

/// List orders
#[utoipa::path(get, path = "/v1/customers/{customer}/orders", operation_id = "list_orders")]
async fn list_orders(
    context: RequestContext,
    Path(path): Path<ByCustomer>,
    Query(query): Query<OrderQuery>,
) -> ApiResult<Page<OrderView>> {
    let (customer, reference) =
        (context.derive_customer_id(&path.customer), query.reference.as_ref());
    context
        .run_query(|scope| {
            payments::list_orders(scope, customer, query.status, reference, query.paging())
        })
        .await
}

list_query! {
    struct PaymentQuery {
        #[param(value_type = Option<Uuid>)]
        source: Option<SourceId>,
        status: Option<PaymentStatus>,
    }
}

/// List payments
#[utoipa::path(get, path = "/v1/payments", operation_id = "list_payments")]
async fn list_payments(
    context: RequestContext,
    Query(query): Query<PaymentQuery>,
) -> ApiResult<Page<PaymentView>> {
    let filter = PaymentFilter { id: None, source: query.source, status: query.status };
    context.run_query(|scope| payments::list_payments(scope, filter, query.paging())).await
}

/// Read a payment
#[utoipa::path(get, path = "/v1/payments/{id}", operation_id = "read_payment")]
async fn read_payment(
    context: RequestContext,
    Path(path): Path<ById>,
) -> ApiResult<Json<PaymentView>> {
    let filter = PaymentFilter { id: Some(path.id), ..PaymentFilter::default() };
    context
        .run_query(|scope| payments::list_payments(scope, filter, Paging::ONE))
        .await?
        .only("payment")
        .map(Json)
}
