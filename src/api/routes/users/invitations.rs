//! Invitations, and the members that they make.

use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query};
use crate::api::pagination::{PageQuery, list_query};
use crate::api::policy::{TRAFFIC, USER_ONLY, USER_READ, WRITE};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::CommandResponse;
use crate::domain::command::{ByCustomer, ByCustomerAndId, ByMember};
use crate::domain::customers::derive_member_id;
use crate::domain::users::invitation::{InvitationStatus, InvitationView};
use crate::domain::users::invitation_commands::{
    AcceptInvitation, CreateInvitation, RemoveMember, WithdrawInvitation,
};
use crate::domain::values::Name;
use crate::repository::users::{self, InvitationFilter, Membership};
use crate::repository::{Page, Paging};

pub fn add_routes(router: &mut ApiRouter) {
    router.add_route(
        handler!(create_invitation),
        TRAFFIC.allow_users(&["email", "expires_in", "reason", "metadata"]),
    );
    router.add_route(handler!(list_invitations), USER_READ);
    router.add_route(handler!(read_invitation), USER_READ);
    router.add_route(handler!(withdraw_invitation), TRAFFIC.allow_users(&[]));
    router.add_route(handler!(accept_invitation), USER_ONLY.allow_users(&["token"]));
    router.add_route(handler!(list_members), USER_READ);
    router.add_route(handler!(read_member), USER_READ);
    router.add_route(handler!(remove_member), WRITE);
}

/// Create an invitation
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/invitations",
    operation_id = "create_invitation"
)]
async fn create_invitation(command: CommandRequest<CreateInvitation>) -> CommandResponse {
    command.execute().await
}

/// Withdraw an invitation
#[utoipa::path(
    delete,
    path = "/v1/customers/{customer}/invitations/{id}",
    operation_id = "withdraw_invitation"
)]
async fn withdraw_invitation(command: CommandRequest<WithdrawInvitation>) -> CommandResponse {
    command.execute().await
}

/// Accept an invitation
#[utoipa::path(post, path = "/v1/invitations/accept", operation_id = "accept_invitation")]
async fn accept_invitation(command: CommandRequest<AcceptInvitation>) -> CommandResponse {
    command.execute().await
}

/// Remove a member
#[utoipa::path(
    delete,
    path = "/v1/customers/{customer}/members/{member}",
    operation_id = "remove_member"
)]
async fn remove_member(command: CommandRequest<RemoveMember>) -> CommandResponse {
    command.execute().await
}

list_query! {
    struct InvitationQuery {
        status: Option<InvitationStatus>,
        reference: Option<Name>,
    }
}

/// List invitations
#[utoipa::path(
    get,
    path = "/v1/customers/{customer}/invitations",
    operation_id = "list_invitations"
)]
async fn list_invitations(
    context: RequestContext,
    Path(path): Path<ByCustomer>,
    Query(query): Query<InvitationQuery>,
) -> ApiResult<Page<InvitationView>> {
    let (customer, paging) = (context.refresh_customer(&path.customer).await?, query.paging());
    let InvitationQuery { status, reference, .. } = query;
    let filter = InvitationFilter { customer, id: None, status, reference };
    context.run_query(|scope| users::list_invitations(scope, filter, paging)).await
}

/// Read an invitation
#[utoipa::path(
    get,
    path = "/v1/customers/{customer}/invitations/{id}",
    operation_id = "read_invitation"
)]
async fn read_invitation(
    context: RequestContext,
    Path(path): Path<ByCustomerAndId>,
) -> ApiResult<Json<InvitationView>> {
    let customer = context.refresh_customer(&path.customer).await?;
    let filter = InvitationFilter { customer, id: Some(path.id), ..Default::default() };
    context
        .run_query(|scope| users::list_invitations(scope, filter, Paging::ONE))
        .await?
        .only("invitation")
        .map(Json)
}

/// List members
#[utoipa::path(get, path = "/v1/customers/{customer}/members", operation_id = "list_members")]
async fn list_members(
    context: RequestContext,
    Path(path): Path<ByCustomer>,
    Query(query): Query<PageQuery>,
) -> ApiResult<Page<Membership>> {
    let customer = context.derive_customer_id(&path.customer);
    context.run_query(|scope| users::list_members(scope, customer, None, query.paging())).await
}

/// Read a member
#[utoipa::path(
    get,
    path = "/v1/customers/{customer}/members/{member}",
    operation_id = "read_member"
)]
async fn read_member(
    context: RequestContext,
    Path(path): Path<ByMember>,
) -> ApiResult<Json<Membership>> {
    let customer = context.derive_customer_id(&path.customer);
    let id = derive_member_id(&context.app.secrets, context.caller.tenant, customer, &path.member);
    context
        .run_query(|scope| users::list_members(scope, customer, Some(id), Paging::ONE))
        .await?
        .only("member")
        .map(Json)
}
