//! A customer's limits, and members' caps.

use crate::api::commands::CommandRequest;
use crate::api::policy::{USER_READ, WRITE};
use crate::api::router::{ApiRouter, handler};
use crate::domain::CommandResponse;
use crate::domain::plans::cap_commands::{CapMember, ReadCaps};
use crate::domain::plans::limit_usage::{ReadLimit, ReadLimits};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Limits");
    router.add_route(handler!(read_all_limits), USER_READ);
    router.add_route(handler!(read_limit), USER_READ);
    router.add_route(handler!(cap_member), WRITE);
    router.add_route(handler!(read_member_caps), USER_READ);
}

/// Read all limits
#[utoipa::path(get, path = "/v1/customers/{customer}/limits", operation_id = "read_all_limits")]
async fn read_all_limits(command: CommandRequest<ReadLimits>) -> CommandResponse {
    command.execute().await
}

/// Read a limit
#[utoipa::path(get, path = "/v1/customers/{customer}/limits/{limit}", operation_id = "read_limit")]
async fn read_limit(command: CommandRequest<ReadLimit>) -> CommandResponse {
    command.execute().await
}

/// Cap a member
#[utoipa::path(
    put,
    path = "/v1/customers/{customer}/members/{member}",
    operation_id = "cap_member"
)]
async fn cap_member(command: CommandRequest<CapMember>) -> CommandResponse {
    command.execute().await
}

/// Read a member's caps
#[utoipa::path(
    get,
    path = "/v1/customers/{customer}/members/{member}/caps",
    operation_id = "read_member_caps"
)]
async fn read_member_caps(command: CommandRequest<ReadCaps>) -> CommandResponse {
    command.execute().await
}
