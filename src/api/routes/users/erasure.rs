//! Erasing a customer.

use std::time::Duration;

use axum::extract::{FromRequest, Request};

use crate::api::commands::{CommandOptions, parse_path_and_body, read_command};
use crate::api::context::RequestContext;
use crate::api::extractors::Path;
use crate::api::openapi::{Describe, OperationBuilder};
use crate::api::policy::{READ, WRITE};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::deadline::Deadline;
use crate::domain::command::ByCustomer;
use crate::domain::error::OUTCOME_UNKNOWN;
use crate::domain::ids::CustomerId;
use crate::domain::users::erasure::{EraseCustomer, ErasureView};
use crate::domain::{ApiError, CommandResponse};
use crate::engine::{self, Mode};
use crate::repository::erasure;

/// After this, or half of the request's time, a worker does the rest of the erasure.
const MAX_INLINE_DURATION: Duration = Duration::from_secs(2);

pub fn add_routes(router: &mut ApiRouter) {
    router.add_route(handler!(erase_customer), WRITE);
    router.add_route(handler!(read_latest_erasure), READ);
}

/// The body is parsed as a command, but the route cannot be part of a batch.
struct ErasureRequest(engine::Request);

impl<S: Sync> FromRequest<S> for ErasureRequest {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> ApiResult<Self> {
        read_command(request, parse_path_and_body::<EraseCustomer>).await.map(Self)
    }
}

impl Describe for ErasureRequest {
    fn describe(operation: &mut OperationBuilder) {
        operation.add_query::<CommandOptions>();
        operation.add_idempotency_key();
        operation.add_json_body::<EraseCustomer>();
    }
}

/// Erase a customer
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/erasure",
    operation_id = "erase_customer",
    responses((status = 201, description = "Success", body = ErasureView))
)]
async fn erase_customer(
    context: RequestContext,
    Path(path): Path<ByCustomer>,
    ErasureRequest(request): ErasureRequest,
) -> ApiResult<CommandResponse> {
    let (mode, response) = (request.mode, context.app.engine.run(request).await);
    if !response.is_success() || mode == Mode::DryRun {
        return Ok(response);
    }

    let customer = context.derive_customer_id(&path.customer);
    let deadline = Deadline::after(MAX_INLINE_DURATION.min(context.deadline.remaining() / 2));
    let advance = || {
        context
            .run_query(|it| erasure::advance_erasure(it.database, it.deadline, it.tenant, customer))
    };
    while !deadline.has_passed() && advance().await.unwrap_or(false) {}
    // The erasure is committed, so no error may say that this attempt did nothing.
    let erasure = require_erasure(&context, customer).await.map_err(|_| OUTCOME_UNKNOWN)?;
    Ok(CommandResponse { replayed: response.replayed, ..CommandResponse::json(201, &erasure) })
}

/// Read the latest erasure
#[utoipa::path(
    get,
    path = "/v1/customers/{customer}/erasure",
    operation_id = "read_latest_erasure"
)]
async fn read_latest_erasure(
    context: RequestContext,
    Path(path): Path<ByCustomer>,
) -> ApiResult<Json<ErasureView>> {
    require_erasure(&context, context.derive_customer_id(&path.customer)).await.map(Json)
}

async fn require_erasure(context: &RequestContext, customer: CustomerId) -> ApiResult<ErasureView> {
    let latest = context.run_query(|scope| erasure::find_latest_erasure(scope, customer)).await?;
    latest.map(ErasureView::from).ok_or_else(|| ApiError::not_found("erasure"))
}
