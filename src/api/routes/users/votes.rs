//! Votes and their tallies.

use serde::Deserialize;

use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::pagination::PageQuery;
use crate::api::policy::{TRAFFIC, USER_READ};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::command::ByCustomer;
use crate::domain::users::votes::{ByVote, CastVote, Tally, Vote, WithdrawVote, derive_subject_id};
use crate::domain::values::Name;
use crate::domain::{ApiError, CommandResponse};
use crate::repository::{Page, users};

pub fn add_routes(router: &mut ApiRouter) {
    router.add_route(handler!(cast_vote), TRAFFIC.allow_users(&["value"]));
    router.add_route(handler!(withdraw_vote), TRAFFIC.allow_users(&[]));
    router.add_route(handler!(read_vote), USER_READ);
    router.add_route(handler!(list_votes), USER_READ);
    router.add_route(handler!(read_tally), USER_READ);
}

/// Cast a vote
#[utoipa::path(put, path = "/v1/customers/{customer}/votes/{subject}", operation_id = "cast_vote")]
async fn cast_vote(command: CommandRequest<CastVote>) -> CommandResponse {
    command.execute().await
}

/// Withdraw a vote
#[utoipa::path(
    delete,
    path = "/v1/customers/{customer}/votes/{subject}",
    operation_id = "withdraw_vote"
)]
async fn withdraw_vote(command: CommandRequest<WithdrawVote>) -> CommandResponse {
    command.execute().await
}

/// Read a vote
#[utoipa::path(get, path = "/v1/customers/{customer}/votes/{subject}", operation_id = "read_vote")]
async fn read_vote(context: RequestContext, Path(path): Path<ByVote>) -> ApiResult<Json<Vote>> {
    let subject = derive_subject_id(&context.app.secrets, context.caller.tenant, &path.subject);
    let customer = context.derive_customer_id(&path.customer);
    let vote = context.run_query(|scope| users::find_vote(scope, customer, subject)).await?;
    vote.ok_or_else(|| ApiError::not_found("vote")).map(Json)
}

/// List votes
#[utoipa::path(get, path = "/v1/customers/{customer}/votes", operation_id = "list_votes")]
async fn list_votes(
    context: RequestContext,
    Path(path): Path<ByCustomer>,
    Query(query): Query<PageQuery>,
) -> ApiResult<Page<Vote>> {
    let customer = context.derive_customer_id(&path.customer);
    context.run_query(|scope| users::list_votes(scope, customer, query.paging())).await
}

#[derive(Deserialize)]
struct BySubject {
    subject: Name,
}

/// Read a tally
#[utoipa::path(get, path = "/v1/votes/{subject}", operation_id = "read_tally")]
async fn read_tally(
    context: RequestContext,
    Path(path): Path<BySubject>,
) -> ApiResult<Json<Tally>> {
    let id = derive_subject_id(&context.app.secrets, context.caller.tenant, &path.subject);
    Ok(Json(context.run_query(|scope| users::find_tally(scope, id)).await?.unwrap_or_default()))
}
