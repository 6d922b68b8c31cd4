//! Health checks for a supervisor or a load balancer.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use crate::api::policy::ANONYMOUS;
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::api::state::App;
use crate::deadline::Deadline;
use crate::repository::server;

const READY_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Serialize, ToSchema)]
struct Health {
    ok: bool,
}

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Health");
    router.add_route(handler!(check_process), ANONYMOUS);
    router.add_route(handler!(check_database), ANONYMOUS);
}

/// Check the process
#[utoipa::path(get, path = "/healthz", operation_id = "check_process")]
async fn check_process() -> ApiResult<Json<Health>> {
    Ok(Json(Health { ok: true }))
}

/// Check the database
#[utoipa::path(get, path = "/readyz", operation_id = "check_database")]
async fn check_database(
    State(app): State<Arc<App>>,
    Extension(deadline): Extension<Deadline>,
) -> ApiResult<Json<Health>> {
    server::check_writable(&app.database, deadline.within(READY_TIMEOUT)).await?;
    Ok(Json(Health { ok: true }))
}
