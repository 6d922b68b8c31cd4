//! Webhook endpoints and their deliveries.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::api::commands::{CommandRequest, ParseCommand};
use crate::api::context::RequestContext;
use crate::api::extractors::{IdempotencyKey, JsonWithBytes, Path, Query};
use crate::api::input;
use crate::api::pagination::{PageQuery, list_query};
use crate::api::policy::{ADMIN, READ};
use crate::api::registry::MatchedRoute;
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::command::{ById, CommandWithPath};
use crate::domain::events::attempts::DeliveryStatus;
use crate::domain::events::endpoint::{
    ChangeEndpoint, CreateEndpoint, Endpoint, EndpointSettings, EndpointStatus, EndpointWithSecret,
    RetireEndpoint, RotateSecret, TestEndpoint, WebUrl,
};
use crate::domain::events::{ADDRESS_NOT_ALLOWED, ENDPOINT_CLOSED};
use crate::domain::{ApiError, CommandResponse, DynCommand};
use crate::repository::Page;
use crate::repository::events::deliveries::{self, MAX_REPLAYED, OutboundDelivery};
use crate::repository::events::endpoints;

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Webhook endpoints");
    router.add_route(handler!(create_endpoint), ADMIN);
    router.add_route(handler!(change_endpoint), ADMIN);
    router.add_route(handler!(list_endpoints), ADMIN);
    router.add_route(handler!(read_endpoint), ADMIN);
    router.add_route(handler!(retire_endpoint), ADMIN);
    router.add_route(handler!(rotate_endpoint_secret), ADMIN);
    router.add_route(handler!(send_test_event), ADMIN);
    router.add_route(handler!(list_endpoint_deliveries), READ);
    router.add_route(handler!(replay_deliveries), ADMIN);
}

/// Create an endpoint
#[utoipa::path(post, path = "/v1/webhook-endpoints", operation_id = "create_endpoint")]
async fn create_endpoint(command: CommandRequest<EndpointCreation>) -> CommandResponse {
    command.execute().await
}

/// Change an endpoint
#[utoipa::path(put, path = "/v1/webhook-endpoints/{id}", operation_id = "change_endpoint")]
async fn change_endpoint(command: CommandRequest<EndpointChange>) -> CommandResponse {
    command.execute().await
}

/// Retire an endpoint
#[utoipa::path(delete, path = "/v1/webhook-endpoints/{id}", operation_id = "retire_endpoint")]
async fn retire_endpoint(command: CommandRequest<RetireEndpoint>) -> CommandResponse {
    command.execute().await
}

/// Rotate an endpoint's secret
#[utoipa::path(
    post,
    path = "/v1/webhook-endpoints/{id}/rotate",
    operation_id = "rotate_endpoint_secret"
)]
async fn rotate_endpoint_secret(command: CommandRequest<RotateSecret>) -> CommandResponse {
    command.execute().await
}

/// Send a test event
#[utoipa::path(post, path = "/v1/webhook-endpoints/{id}/test", operation_id = "send_test_event")]
async fn send_test_event(command: CommandRequest<TestEndpoint>) -> CommandResponse {
    command.execute().await
}

struct EndpointCreation;

impl ParseCommand for EndpointCreation {
    type Body = EndpointSettings;
    type Response = EndpointWithSecret;
    const STATUS: u16 = 201;

    fn parse_command(
        context: &RequestContext,
        matched: &MatchedRoute,
        body: &[u8],
    ) -> ApiResult<Box<dyn DynCommand>> {
        let body = CreateEndpoint(input::parse_json(body)?);
        validate_address(context, &body.0.url)?;
        Ok(Box::new(CommandWithPath { path: matched.params.parse()?, body }))
    }
}

struct EndpointChange;

impl ParseCommand for EndpointChange {
    type Body = ChangeEndpoint;
    type Response = Endpoint;
    const STATUS: u16 = 200;

    fn parse_command(
        context: &RequestContext,
        matched: &MatchedRoute,
        body: &[u8],
    ) -> ApiResult<Box<dyn DynCommand>> {
        let body: ChangeEndpoint = input::parse_json(body)?;
        body.url.iter().try_for_each(|url| validate_address(context, url))?;
        Ok(Box::new(CommandWithPath { path: matched.params.parse()?, body }))
    }
}

/// Rejects an address that every delivery would fail on. A name is checked when it is resolved.
fn validate_address(context: &RequestContext, url: &WebUrl) -> ApiResult<()> {
    if url.parse().is_ok_and(|url| context.app.networks.allows_host(&url)) {
        return Ok(());
    }
    let detail = "url: the address is not public, nor in SPENDONCE_ALLOW_NETWORKS";
    Err(ADDRESS_NOT_ALLOWED.with_detail(detail).with("field", "url"))
}

/// List endpoints
#[utoipa::path(get, path = "/v1/webhook-endpoints", operation_id = "list_endpoints")]
async fn list_endpoints(
    context: RequestContext,
    Query(query): Query<PageQuery>,
) -> ApiResult<Page<Endpoint>> {
    context.run_query(|scope| endpoints::list_endpoints(scope, query.paging())).await
}

/// Read an endpoint
#[utoipa::path(get, path = "/v1/webhook-endpoints/{id}", operation_id = "read_endpoint")]
async fn read_endpoint(
    context: RequestContext,
    Path(path): Path<ById>,
) -> ApiResult<Json<Endpoint>> {
    require_endpoint(&context, path.id).await.map(Json)
}

async fn require_endpoint(context: &RequestContext, id: Uuid) -> ApiResult<Endpoint> {
    let endpoint = context.run_query(|scope| endpoints::find_endpoint(scope, id)).await?;
    endpoint.ok_or_else(|| ApiError::not_found("webhook endpoint"))
}

list_query! {
    struct DeliveryQuery {
        status: Option<DeliveryStatus>,
        /// An event's id.
        event: Option<Uuid>,
    }
}

/// List an endpoint's deliveries
#[utoipa::path(
    get,
    path = "/v1/webhook-endpoints/{id}/deliveries",
    operation_id = "list_endpoint_deliveries"
)]
async fn list_endpoint_deliveries(
    context: RequestContext,
    Path(path): Path<ById>,
    Query(query): Query<DeliveryQuery>,
) -> ApiResult<Page<OutboundDelivery>> {
    let (id, paging) = (require_endpoint(&context, path.id).await?.id, query.paging());
    context
        .run_query(|scope| {
            deliveries::list_deliveries(scope, id, query.status, query.event, paging)
        })
        .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({})))]
pub struct ReplayDeliveries {
    /// Sends this event again, whatever became of it. By default, those that failed are.
    pub event: Option<Uuid>,
}

#[derive(Serialize, ToSchema)]
struct Replayed {
    replayed: i64,
    /// One call replays at most 10,000.
    has_more: bool,
}

/// Replay deliveries
#[utoipa::path(
    post,
    path = "/v1/webhook-endpoints/{id}/replay",
    operation_id = "replay_deliveries",
    responses((status = 200, description = "Success", body = Replayed))
)]
async fn replay_deliveries(
    context: RequestContext,
    matched: MatchedRoute,
    Path(path): Path<ById>,
    IdempotencyKey(key): IdempotencyKey,
    JsonWithBytes(body, bytes): JsonWithBytes<ReplayDeliveries>,
) -> CommandResponse {
    let replay = async {
        let endpoint = require_endpoint(&context, path.id).await?;
        if endpoint.status != EndpointStatus::Enabled {
            return Err(ENDPOINT_CLOSED.into());
        }
        let replayed = context
            .run_query(|scope| deliveries::replay_deliveries(scope, endpoint.id, body.event))
            .await?;
        Ok(CommandResponse::json(200, &Replayed { replayed, has_more: replayed == MAX_REPLAYED }))
    };
    let idempotency =
        key.map(|key| context.bind_key(None, &key, &matched.list_target_parts(), &bytes));
    context.run_once(idempotency, replay).await
}
