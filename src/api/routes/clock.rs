//! A test tenant's clock.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::api::context::RequestContext;
use crate::api::policy::{READ, WRITE};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::domain::error::{CLOCK_BACKWARDS, FORBIDDEN};
use crate::domain::values::Timestamp;
use crate::repository::tenants;

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Test clock");
    router.add_route(handler!(set_clock), WRITE);
    router.add_route(handler!(read_clock), READ);
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"now": "2031-03-01T00:00:00Z"})))]
struct Clock {
    now: Timestamp,
}

#[derive(Serialize, ToSchema)]
struct ClockView {
    now: Timestamp,
    /// Whether this is a test tenant, whose clock can be set.
    test: bool,
}

/// Read the clock
#[utoipa::path(get, path = "/v1/clock", operation_id = "read_clock")]
async fn read_clock(context: RequestContext) -> ApiResult<Json<ClockView>> {
    Ok(Json(ClockView {
        now: context.run_query(tenants::read_clock).await?,
        test: context.caller.test,
    }))
}

/// Set the clock
#[utoipa::path(put, path = "/v1/clock", operation_id = "set_clock")]
async fn set_clock(context: RequestContext, Json(clock): Json<Clock>) -> ApiResult<Json<Clock>> {
    if !context.caller.test {
        return Err(FORBIDDEN.with_detail("only a test tenant has a clock to set"));
    }
    if context.run_query(|scope| tenants::set_clock(scope, clock.now)).await? {
        return Ok(Json(clock));
    }
    let now = context.run_query(tenants::read_clock).await?;
    Err(CLOCK_BACKWARDS.with_detail(format!("now: the clock is already at {now}")).with("now", now))
}
