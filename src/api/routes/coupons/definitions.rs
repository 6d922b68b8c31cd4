//! Coupons and their codes.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::api::commands::{CommandRequest, ParseCommand};
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::input;
use crate::api::pagination::{PageQuery, ReferenceQuery};
use crate::api::policy::{LOOKUP, READ, WRITE};
use crate::api::registry::MatchedRoute;
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::command::ById;
use crate::domain::coupons::code::{
    CodeView, GenerateCodes, GeneratedCodes, RetireCode, derive_code_id,
};
use crate::domain::coupons::coupon::CouponView;
use crate::domain::coupons::coupon_commands::{ChangeCoupon, CreateCoupon, RetireCoupon};
use crate::domain::coupons::{CodeText, UNKNOWN_CODE};
use crate::domain::ids::{CouponCodeId, CouponId};
use crate::domain::jobs::JobView;
use crate::domain::jobs::codes::build_generation_command;
use crate::domain::{ApiError, CommandResponse, DynCommand};
use crate::repository::{Filter, Page, Paging, coupons};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Coupons");
    router.add_route(handler!(create_coupon), WRITE);
    router.add_route(handler!(list_coupons), READ);
    router.add_route(handler!(read_coupon), READ);
    router.add_route(handler!(change_coupon), WRITE);
    router.add_route(handler!(retire_coupon), WRITE);
    router.add_route(handler!(generate_codes), WRITE);
    // Whoever reads a code can give its benefit away.
    router.add_route(handler!(list_coupon_codes), WRITE);
    router.add_route(handler!(read_code), WRITE);
    router.add_route(handler!(look_up_code), LOOKUP);
    router.add_route(handler!(retire_code), WRITE);
}

/// Create a coupon
#[utoipa::path(post, path = "/v1/coupons", operation_id = "create_coupon")]
async fn create_coupon(command: CommandRequest<CreateCoupon>) -> CommandResponse {
    command.execute().await
}

/// Change a coupon
#[utoipa::path(put, path = "/v1/coupons/{id}", operation_id = "change_coupon")]
async fn change_coupon(command: CommandRequest<ChangeCoupon>) -> CommandResponse {
    command.execute().await
}

/// Retire a coupon
#[utoipa::path(delete, path = "/v1/coupons/{id}", operation_id = "retire_coupon")]
async fn retire_coupon(command: CommandRequest<RetireCoupon>) -> CommandResponse {
    command.execute().await
}

/// Generate codes
#[utoipa::path(
    post,
    path = "/v1/coupons/{id}/codes",
    operation_id = "generate_codes",
    responses((status = 202, description = "Success", body = JobView))
)]
async fn generate_codes(command: CommandRequest<CodeGeneration>) -> CommandResponse {
    command.execute().await
}

/// Retire a code
#[utoipa::path(delete, path = "/v1/codes/{id}", operation_id = "retire_code")]
async fn retire_code(command: CommandRequest<RetireCode>) -> CommandResponse {
    command.execute().await
}

struct CodeGeneration;

/// A large count becomes a job.
impl ParseCommand for CodeGeneration {
    type Body = GenerateCodes;
    type Response = GeneratedCodes;
    const STATUS: u16 = 201;

    fn parse_command(
        _: &RequestContext,
        matched: &MatchedRoute,
        body: &[u8],
    ) -> ApiResult<Box<dyn DynCommand>> {
        Ok(build_generation_command(matched.params.parse()?, input::parse_json(body)?))
    }
}

/// A code travels in a body, since URLs end up in logs.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"code": "7KN4-XM9C-ADEF-3GHJ"})))]
pub struct CodeLookup {
    pub code: CodeText,
}

async fn query_coupons(
    context: &RequestContext,
    filter: Filter,
    paging: Paging,
) -> ApiResult<Page<CouponView>> {
    let mut page = context.run_query(|scope| coupons::list_coupons(scope, filter, paging)).await?;
    if !context.may_read_codes() {
        page.data.iter_mut().for_each(|coupon| coupon.code = None);
    }
    Ok(page)
}

/// List coupons
#[utoipa::path(get, path = "/v1/coupons", operation_id = "list_coupons")]
async fn list_coupons(
    context: RequestContext,
    Query(query): Query<ReferenceQuery>,
) -> ApiResult<Page<CouponView>> {
    query_coupons(&context, query.filter(), query.paging()).await
}

/// Read a coupon
#[utoipa::path(get, path = "/v1/coupons/{id}", operation_id = "read_coupon")]
async fn read_coupon(
    context: RequestContext,
    Path(path): Path<ById>,
) -> ApiResult<Json<CouponView>> {
    query_coupons(&context, Filter::one(path.id), Paging::ONE).await?.only("coupon").map(Json)
}

pub async fn require_coupon(context: &RequestContext, id: CouponId) -> ApiResult<Option<CouponId>> {
    let coupon = context.run_query(|scope| coupons::find_coupon(scope, id)).await?;
    coupon.map(|coupon| Some(coupon.id)).ok_or_else(|| ApiError::not_found("coupon"))
}

/// List a coupon's codes
#[utoipa::path(get, path = "/v1/coupons/{id}/codes", operation_id = "list_coupon_codes")]
async fn list_coupon_codes(
    context: RequestContext,
    Path(path): Path<ById<CouponId>>,
    Query(query): Query<PageQuery>,
) -> ApiResult<Page<CodeView>> {
    let coupon = require_coupon(&context, path.id).await?;
    context.run_query(|scope| coupons::list_codes(scope, coupon, None, query.paging())).await
}

async fn find_code(context: &RequestContext, id: CouponCodeId) -> ApiResult<Page<CodeView>> {
    context.run_query(|scope| coupons::list_codes(scope, None, Some(id), Paging::ONE)).await
}

/// Read a code
#[utoipa::path(get, path = "/v1/codes/{id}", operation_id = "read_code")]
async fn read_code(
    context: RequestContext,
    Path(path): Path<ById<CouponCodeId>>,
) -> ApiResult<Json<CodeView>> {
    find_code(&context, path.id).await?.only("code").map(Json)
}

/// Look up a code
#[utoipa::path(post, path = "/v1/codes/lookup", operation_id = "look_up_code")]
async fn look_up_code(
    context: RequestContext,
    Json(body): Json<CodeLookup>,
) -> ApiResult<Json<CodeView>> {
    let id = derive_code_id(&context.app.secrets, context.caller.tenant, &body.code);
    let code = find_code(&context, id).await?.data.pop();
    code.ok_or_else(|| UNKNOWN_CODE.with_detail("no coupon has this code")).map(Json)
}
