//! Redemptions of coupons.

use super::definitions::require_coupon;
use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::pagination::list_query;
use crate::api::policy::{READ, TRAFFIC, USER_READ};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::CommandResponse;
use crate::domain::command::{ByCustomer, ByCustomerAndId, ById};
use crate::domain::coupons::redemption_commands::{
    ConfirmRedemption, CreateRedemption, ExtendRedemption, RedemptionView, ReleaseRedemption,
    ReverseRedemption,
};
use crate::domain::ids::CouponId;
use crate::domain::reservations::ReservationStatus;
use crate::domain::values::Name;
use crate::repository::coupons::{self, RedemptionFilter};
use crate::repository::{Page, Paging};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Redemptions");
    router.add_route(handler!(redeem_code), TRAFFIC.allow_users(&["code", "reason", "metadata"]));
    router.add_route(handler!(list_redemptions), USER_READ);
    router.add_route(handler!(read_redemption), USER_READ);
    router.add_route(handler!(confirm_redemption), TRAFFIC);
    router.add_route(handler!(release_redemption), TRAFFIC);
    router.add_route(handler!(extend_redemption), TRAFFIC);
    router.add_route(handler!(reverse_redemption), TRAFFIC);
    router.add_route(handler!(list_coupon_redemptions), READ);
}

/// Redeem a code
#[utoipa::path(post, path = "/v1/customers/{customer}/redemptions", operation_id = "redeem_code")]
async fn redeem_code(command: CommandRequest<CreateRedemption>) -> CommandResponse {
    command.execute().await
}

/// Confirm a redemption
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/redemptions/{id}/confirm",
    operation_id = "confirm_redemption"
)]
async fn confirm_redemption(command: CommandRequest<ConfirmRedemption>) -> CommandResponse {
    command.execute().await
}

/// Release a redemption
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/redemptions/{id}/release",
    operation_id = "release_redemption"
)]
async fn release_redemption(command: CommandRequest<ReleaseRedemption>) -> CommandResponse {
    command.execute().await
}

/// Extend a redemption
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/redemptions/{id}/extend",
    operation_id = "extend_redemption"
)]
async fn extend_redemption(command: CommandRequest<ExtendRedemption>) -> CommandResponse {
    command.execute().await
}

/// Reverse a redemption
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/redemptions/{id}/reverse",
    operation_id = "reverse_redemption"
)]
async fn reverse_redemption(command: CommandRequest<ReverseRedemption>) -> CommandResponse {
    command.execute().await
}

list_query! {
    struct RedemptionQuery {
        #[param(value_type = Option<Uuid>)]
        coupon: Option<CouponId>,
        status: Option<ReservationStatus>,
        reference: Option<Name>,
    }
}

/// List redemptions
#[utoipa::path(
    get,
    path = "/v1/customers/{customer}/redemptions",
    operation_id = "list_redemptions"
)]
async fn list_redemptions(
    context: RequestContext,
    Path(path): Path<ByCustomer>,
    Query(query): Query<RedemptionQuery>,
) -> ApiResult<Page<RedemptionView>> {
    let (customer, paging) =
        (Some(context.refresh_customer(&path.customer).await?), query.paging());
    let RedemptionQuery { coupon, status, reference, .. } = query;
    let filter = RedemptionFilter { customer, coupon, id: None, status, reference };
    context.run_query(|scope| coupons::list_redemptions(scope, filter, paging)).await
}

/// Read a redemption
#[utoipa::path(
    get,
    path = "/v1/customers/{customer}/redemptions/{id}",
    operation_id = "read_redemption"
)]
async fn read_redemption(
    context: RequestContext,
    Path(path): Path<ByCustomerAndId>,
) -> ApiResult<Json<RedemptionView>> {
    let customer = Some(context.refresh_customer(&path.customer).await?);
    let filter = RedemptionFilter { customer, id: Some(path.id), ..Default::default() };
    context
        .run_query(|scope| coupons::list_redemptions(scope, filter, Paging::ONE))
        .await?
        .only("redemption")
        .map(Json)
}

list_query! {
    struct StatusQuery {
        status: Option<ReservationStatus>,
    }
}

/// List a coupon's redemptions
#[utoipa::path(
    get,
    path = "/v1/coupons/{id}/redemptions",
    operation_id = "list_coupon_redemptions"
)]
async fn list_coupon_redemptions(
    context: RequestContext,
    Path(path): Path<ById<CouponId>>,
    Query(query): Query<StatusQuery>,
) -> ApiResult<Page<RedemptionView>> {
    let coupon = require_coupon(&context, path.id).await?;
    let filter = RedemptionFilter { coupon, status: query.status, ..Default::default() };
    context.run_query(|scope| coupons::list_redemptions(scope, filter, query.paging())).await
}
