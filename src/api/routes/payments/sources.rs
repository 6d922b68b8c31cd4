//! Webhook sources, and providers' deliveries to them.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{FromRequest, Request, State};
use axum::http::HeaderMap;
use serde::Deserialize;
use utoipa::openapi::ObjectBuilder;
use uuid::Uuid;

use crate::api::bodies::MeteredBytes;
use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{Path, Query, get_extension};
use crate::api::openapi::{Describe, JSON, OperationBuilder};
use crate::api::pagination::{PageQuery, list_query};
use crate::api::policy::{ADMIN, ANONYMOUS, READ};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::api::state::App;
use crate::deadline::Deadline;
use crate::domain::command::ById;
use crate::domain::ids::{PaymentId, SourceId};
use crate::domain::payments::delivery::{Delivery, Outcome};
use crate::domain::payments::source::{ChangeSource, CreateSource, RetireSource, SourceView};
use crate::domain::{ApiError, CommandResponse};
use crate::repository::Page;
use crate::repository::payments::{self, InboundDeliveryWithBody, sources};
use crate::webhooks::inbound;

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Webhook sources");
    router.add_route(handler!(create_source), ADMIN);
    router.add_route(handler!(list_sources), READ);
    router.add_route(handler!(read_source), READ);
    router.add_route(handler!(change_source), ADMIN);
    router.add_route(handler!(retire_source), ADMIN);
    router.add_route(handler!(list_source_deliveries), READ);
    router.add_route(handler!(read_delivery), ADMIN);
    router.add_route(handler!(take_provider_delivery), ANONYMOUS);
}

/// Create a source
#[utoipa::path(post, path = "/v1/webhook-sources", operation_id = "create_source")]
async fn create_source(command: CommandRequest<CreateSource>) -> CommandResponse {
    command.execute().await
}

/// Change a source
#[utoipa::path(put, path = "/v1/webhook-sources/{id}", operation_id = "change_source")]
async fn change_source(command: CommandRequest<ChangeSource>) -> CommandResponse {
    command.execute().await
}

/// Retire a source
#[utoipa::path(delete, path = "/v1/webhook-sources/{id}", operation_id = "retire_source")]
async fn retire_source(command: CommandRequest<RetireSource>) -> CommandResponse {
    command.execute().await
}

/// The headers and raw bytes that a provider has signed.
struct SignedEvent(HeaderMap, MeteredBytes);

impl FromRequest<Arc<App>> for SignedEvent {
    type Rejection = ApiError;

    async fn from_request(mut request: Request, app: &Arc<App>) -> ApiResult<Self> {
        let deadline: Deadline = *get_extension(request.extensions())?;
        let headers = std::mem::take(request.headers_mut());
        Ok(Self(headers, app.read_anonymous_body(request, inbound::BODY_LIMIT, deadline).await?))
    }
}

impl Describe for SignedEvent {
    fn describe(operation: &mut OperationBuilder) {
        let schema = ObjectBuilder::new().description(Some("The signed event."));
        operation.add_body(JSON, schema.into(), true);
    }
}

/// Take a provider's delivery
#[utoipa::path(
    post,
    path = "/webhooks/{id}",
    operation_id = "take_provider_delivery",
    responses((status = 200, description = "Success", body = Delivery))
)]
async fn take_provider_delivery(
    State(app): State<Arc<App>>,
    Extension(deadline): Extension<Deadline>,
    Path(path): Path<ById<SourceId>>,
    SignedEvent(headers, body): SignedEvent,
) -> ApiResult<CommandResponse> {
    app.inbox.receive(path.id, &headers, &body, deadline).await
}

/// List sources
#[utoipa::path(get, path = "/v1/webhook-sources", operation_id = "list_sources")]
async fn list_sources(
    context: RequestContext,
    Query(query): Query<PageQuery>,
) -> ApiResult<Page<SourceView>> {
    context.run_query(|scope| sources::list_sources(scope, query.paging())).await
}

/// Read a source
#[utoipa::path(get, path = "/v1/webhook-sources/{id}", operation_id = "read_source")]
async fn read_source(
    context: RequestContext,
    Path(path): Path<ById<SourceId>>,
) -> ApiResult<Json<SourceView>> {
    require_source(&context, path.id).await.map(Json)
}

async fn require_source(context: &RequestContext, id: SourceId) -> ApiResult<SourceView> {
    let source = context.run_query(|scope| sources::find_source(scope, id)).await?;
    source.map(SourceView::from).ok_or_else(|| ApiError::not_found("webhook source"))
}

list_query! {
    struct DeliveryQuery {
        outcome: Option<Outcome>,
        #[param(value_type = Option<Uuid>)]
        payment: Option<PaymentId>,
    }
}

/// List a source's deliveries
#[utoipa::path(
    get,
    path = "/v1/webhook-sources/{id}/deliveries",
    operation_id = "list_source_deliveries"
)]
async fn list_source_deliveries(
    context: RequestContext,
    Path(path): Path<ById<SourceId>>,
    Query(query): Query<DeliveryQuery>,
) -> ApiResult<Page<Delivery>> {
    let (source, paging) = (require_source(&context, path.id).await?.id, query.paging());
    context
        .run_query(|scope| {
            payments::list_deliveries(scope, source, query.outcome, query.payment, paging)
        })
        .await
}

#[derive(Deserialize)]
struct ByDelivery {
    id: SourceId,
    delivery: Uuid,
}

/// Read a delivery
#[utoipa::path(
    get,
    path = "/v1/webhook-sources/{id}/deliveries/{delivery}",
    operation_id = "read_delivery"
)]
async fn read_delivery(
    context: RequestContext,
    Path(path): Path<ByDelivery>,
) -> ApiResult<Json<InboundDeliveryWithBody>> {
    let found =
        context.run_query(|scope| payments::find_delivery(scope, path.id, path.delivery)).await?;
    found.ok_or_else(|| ApiError::not_found("delivery")).map(Json)
}
