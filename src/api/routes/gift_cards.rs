//! Gift cards, and claims of them.

use super::coupons::CodeLookup;
use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::pagination::{PageQuery, ReferenceQuery};
use crate::api::policy::{LOOKUP, READ, TRAFFIC, USER_READ, WRITE};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::CommandResponse;
use crate::domain::command::{ByCustomer, ByCustomerAndId, ById};
use crate::domain::gift_cards::card::{GiftCardView, build_unknown_card_error, derive_card_id};
use crate::domain::gift_cards::card_commands::{IssueGiftCard, TopUpGiftCard, VoidGiftCard};
use crate::domain::gift_cards::claim::{ClaimGiftCard, ClaimView};
use crate::domain::gift_cards::movement::MovementView;
use crate::domain::ids::GiftCardId;
use crate::repository::{Filter, Page, Paging, gift_cards};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Gift cards");
    router.add_route(handler!(issue_gift_card), WRITE);
    router.add_route(handler!(list_gift_cards), READ);
    router.add_route(handler!(read_gift_card), READ);
    router.add_route(handler!(look_up_gift_card), LOOKUP);
    router.add_route(handler!(top_up_gift_card), WRITE);
    router.add_route(handler!(void_gift_card), WRITE);
    router.add_route(handler!(list_card_movements), READ);
    router.add_route(
        handler!(claim_gift_card),
        TRAFFIC.allow_users(&["code", "amount", "reason", "metadata"]),
    );
    router.add_route(handler!(list_claims), USER_READ);
    router.add_route(handler!(read_claim), USER_READ);
}

/// Issue a gift card
#[utoipa::path(post, path = "/v1/gift-cards", operation_id = "issue_gift_card")]
async fn issue_gift_card(command: CommandRequest<IssueGiftCard>) -> CommandResponse {
    command.execute().await
}

/// Top up a gift card
#[utoipa::path(post, path = "/v1/gift-cards/{id}/top-ups", operation_id = "top_up_gift_card")]
async fn top_up_gift_card(command: CommandRequest<TopUpGiftCard>) -> CommandResponse {
    command.execute().await
}

/// Void a gift card
#[utoipa::path(post, path = "/v1/gift-cards/{id}/void", operation_id = "void_gift_card")]
async fn void_gift_card(command: CommandRequest<VoidGiftCard>) -> CommandResponse {
    command.execute().await
}

/// Claim a gift card
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/gift-card-claims",
    operation_id = "claim_gift_card"
)]
async fn claim_gift_card(command: CommandRequest<ClaimGiftCard>) -> CommandResponse {
    command.execute().await
}

/// List gift cards
#[utoipa::path(get, path = "/v1/gift-cards", operation_id = "list_gift_cards")]
async fn list_gift_cards(
    context: RequestContext,
    Query(query): Query<ReferenceQuery>,
) -> ApiResult<Page<GiftCardView>> {
    context.run_query(|scope| gift_cards::list_cards(scope, query.filter(), query.paging())).await
}

async fn find_card(context: &RequestContext, id: GiftCardId) -> ApiResult<Page<GiftCardView>> {
    context.run_query(|scope| gift_cards::list_cards(scope, Filter::one(id), Paging::ONE)).await
}

/// Read a gift card
#[utoipa::path(get, path = "/v1/gift-cards/{id}", operation_id = "read_gift_card")]
async fn read_gift_card(
    context: RequestContext,
    Path(path): Path<ById<GiftCardId>>,
) -> ApiResult<Json<GiftCardView>> {
    find_card(&context, path.id).await?.only("gift card").map(Json)
}

/// Look up a gift card
#[utoipa::path(post, path = "/v1/gift-cards/lookup", operation_id = "look_up_gift_card")]
async fn look_up_gift_card(
    context: RequestContext,
    Json(body): Json<CodeLookup>,
) -> ApiResult<Json<GiftCardView>> {
    let id = derive_card_id(&context.app.secrets, context.caller.tenant, &body.code);
    find_card(&context, id).await?.data.pop().ok_or_else(build_unknown_card_error).map(Json)
}

/// List a card's movements
#[utoipa::path(get, path = "/v1/gift-cards/{id}/movements", operation_id = "list_card_movements")]
async fn list_card_movements(
    context: RequestContext,
    Path(path): Path<ById<GiftCardId>>,
    Query(query): Query<PageQuery>,
) -> ApiResult<Page<MovementView>> {
    find_card(&context, path.id).await?.only("gift card")?;
    context.run_query(|scope| gift_cards::list_movements(scope, path.id, query.paging())).await
}

/// List claims
#[utoipa::path(
    get,
    path = "/v1/customers/{customer}/gift-card-claims",
    operation_id = "list_claims"
)]
async fn list_claims(
    context: RequestContext,
    Path(path): Path<ByCustomer>,
    Query(query): Query<ReferenceQuery>,
) -> ApiResult<Page<ClaimView>> {
    let customer = context.derive_customer_id(&path.customer);
    context
        .run_query(|scope| gift_cards::list_claims(scope, customer, query.filter(), query.paging()))
        .await
}

/// Read a claim
#[utoipa::path(
    get,
    path = "/v1/customers/{customer}/gift-card-claims/{id}",
    operation_id = "read_claim"
)]
async fn read_claim(
    context: RequestContext,
    Path(path): Path<ByCustomerAndId>,
) -> ApiResult<Json<ClaimView>> {
    let (customer, filter) = (context.derive_customer_id(&path.customer), Filter::one(path.id));
    context
        .run_query(|scope| gift_cards::list_claims(scope, customer, filter, Paging::ONE))
        .await?
        .only("claim")
        .map(Json)
}
