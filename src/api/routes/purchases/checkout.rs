//! Purchases and their refunds.

use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::pagination::{PageQuery, list_query};
use crate::api::policy::{TRAFFIC, USER_READ};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::CommandResponse;
use crate::domain::command::{ByCustomer, ByCustomerAndId};
use crate::domain::purchases::create_purchase::CreatePurchase;
use crate::domain::purchases::purchase::PurchaseView;
use crate::domain::purchases::refund::{RefundPurchase, RefundedPurchase};
use crate::domain::purchases::reservation_commands::{
    ConfirmPurchase, ExtendPurchase, ReleasePurchase,
};
use crate::domain::reservations::ReservationStatus;
use crate::domain::values::Name;
use crate::repository::{Filter, Page, Paging, purchases};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Purchases");
    router.add_route(
        handler!(create_purchase),
        TRAFFIC.allow_users(&[
            "items.sku",
            "items.quantity",
            "asset",
            "coupons",
            "gift_cards",
            "expected_total",
            "member",
            "reason",
            "metadata",
        ]),
    );
    router.add_route(handler!(list_purchases), USER_READ);
    router.add_route(handler!(read_purchase), USER_READ);
    router.add_route(handler!(confirm_purchase), TRAFFIC);
    router.add_route(handler!(release_purchase), TRAFFIC);
    router.add_route(handler!(extend_purchase), TRAFFIC);
    router.add_route(handler!(refund_purchase), TRAFFIC);
    router.add_route(handler!(list_purchase_refunds), USER_READ);
}

/// Create a purchase
#[utoipa::path(post, path = "/v1/customers/{customer}/purchases", operation_id = "create_purchase")]
async fn create_purchase(command: CommandRequest<CreatePurchase>) -> CommandResponse {
    command.execute().await
}

/// Confirm a purchase
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/purchases/{id}/confirm",
    operation_id = "confirm_purchase"
)]
async fn confirm_purchase(command: CommandRequest<ConfirmPurchase>) -> CommandResponse {
    command.execute().await
}

/// Release a purchase
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/purchases/{id}/release",
    operation_id = "release_purchase"
)]
async fn release_purchase(command: CommandRequest<ReleasePurchase>) -> CommandResponse {
    command.execute().await
}

/// Extend a purchase
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/purchases/{id}/extend",
    operation_id = "extend_purchase"
)]
async fn extend_purchase(command: CommandRequest<ExtendPurchase>) -> CommandResponse {
    command.execute().await
}

/// Refund a purchase
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/purchases/{id}/refunds",
    operation_id = "refund_purchase"
)]
async fn refund_purchase(command: CommandRequest<RefundPurchase>) -> CommandResponse {
    command.execute().await
}

list_query! {
    struct PurchaseQuery {
        status: Option<ReservationStatus>,
        reference: Option<Name>,
    }
}

/// List purchases
#[utoipa::path(get, path = "/v1/customers/{customer}/purchases", operation_id = "list_purchases")]
async fn list_purchases(
    context: RequestContext,
    Path(path): Path<ByCustomer>,
    Query(query): Query<PurchaseQuery>,
) -> ApiResult<Page<PurchaseView>> {
    let (customer, paging) = (context.refresh_customer(&path.customer).await?, query.paging());
    let filter = Filter { id: None, reference: query.reference };
    context
        .run_query(|scope| purchases::list_purchases(scope, customer, query.status, filter, paging))
        .await
}

/// Read a purchase
#[utoipa::path(
    get,
    path = "/v1/customers/{customer}/purchases/{id}",
    operation_id = "read_purchase"
)]
async fn read_purchase(
    context: RequestContext,
    Path(path): Path<ByCustomerAndId>,
) -> ApiResult<Json<PurchaseView>> {
    require_purchase(&context, path).await.map(Json)
}

async fn require_purchase(
    context: &RequestContext,
    path: ByCustomerAndId,
) -> ApiResult<PurchaseView> {
    let (customer, filter) =
        (context.refresh_customer(&path.customer).await?, Filter::one(path.id));
    let found = context
        .run_query(|scope| purchases::list_purchases(scope, customer, None, filter, Paging::ONE));
    found.await?.only("purchase")
}

/// List a purchase's refunds
#[utoipa::path(
    get,
    path = "/v1/customers/{customer}/purchases/{id}/refunds",
    operation_id = "list_purchase_refunds"
)]
async fn list_purchase_refunds(
    context: RequestContext,
    Path(path): Path<ByCustomerAndId>,
    Query(query): Query<PageQuery>,
) -> ApiResult<Page<RefundedPurchase>> {
    let purchase = require_purchase(&context, path).await?;
    context.run_query(|scope| purchases::list_refunds(scope, purchase.id, query.paging())).await
}
