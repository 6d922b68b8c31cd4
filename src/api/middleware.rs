//! Applies a route's policy around its handler.

use std::sync::Arc;

use axum::extract::rejection::RawPathParamsRejection;
use axum::extract::{RawPathParams, Request, State};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::bodies::meter_response;
use super::context::RequestContext;
use super::input::{self, PathParams};
use super::registry::{MatchedRoute, Route, RouteRegistry};
use super::responses::{ApiResult, has_error_code};
use super::{audit, state::App};
use crate::auth::Caller;
use crate::deadline::Deadline;
use crate::domain::CommandResponse;
use crate::domain::command::Empty;
use crate::domain::error::{INTERNAL, MALFORMED, OVERLOADED};

#[derive(Clone)]
pub struct RouteState {
    pub app: Arc<App>,
    pub route: &'static Route,
    pub registry: &'static RouteRegistry,
}

/// Adds a [`MatchedRoute`] to the request, and a [`RequestContext`] or, if the route is anonymous,
/// a [`Deadline`].
pub async fn apply_policy(
    State(RouteState { app, route, registry }): State<RouteState>,
    params: Result<RawPathParams, RawPathParamsRejection>,
    mut request: Request,
    next: Next,
) -> ApiResult<Response> {
    let params = params.map_err(|rejection| MALFORMED.with_detail(rejection.body_text()))?;
    let matched = MatchedRoute { route, params: PathParams::from_iter(&params), registry };
    let deadline = input::parse_deadline(request.headers())?;
    let response = if route.policy.is_anonymous {
        request.extensions_mut().insert(matched);
        request.extensions_mut().insert(deadline);
        next.run(request).await
    } else {
        run_authenticated(&app, matched, deadline, request, next).await.into_response()
    };
    if has_error_code(&response, OVERLOADED) {
        app.backoff.delay_response(deadline).await;
    }
    Ok(response)
}

async fn run_authenticated(
    app: &Arc<App>,
    matched: MatchedRoute,
    deadline: Deadline,
    request: Request,
    next: Next,
) -> ApiResult<Response> {
    // Only the in-process client can set this extension.
    let (caller, signed_in) = match request.extensions().get::<Caller>().copied() {
        Some(caller) => (caller, None),
        None => {
            let secret = input::parse_bearer(request.headers())?;
            app.authenticator.authenticate(secret, deadline).await?
        }
    };
    let context = RequestContext { app: app.clone(), caller, signed_in, deadline };
    let (route, reservation) = (matched.route, context.create_memory_reservation());
    route.policy.authorize_caller(&context, &matched.params)?;

    // An error is metered too, since it can quote a field name of any length.
    let response = run_handler(context, matched, request, next).await.into_response();
    if route.policy.revokes_credentials && response.status().is_success() {
        app.authenticator.clear_key_cache();
    }
    meter_response(response, reservation, route.method == Method::GET)
}

async fn run_handler(
    context: RequestContext,
    matched: MatchedRoute,
    mut request: Request,
    next: Next,
) -> ApiResult<Response> {
    let route = matched.route;
    if !route.has_query {
        input::parse_query::<Empty>(request.uri())?;
    }
    // A command is audited and redacted by itself, since it may also be part of a batch.
    let is_command = route.parse_command.is_some();
    let is_audited = !is_command && route.policy.is_audited(&context, &route.method);
    let is_redacted = !is_command && context.signed_in.is_some() && route.method == Method::GET;
    let audited = is_audited.then(|| (context.clone(), matched.clone()));
    request.extensions_mut().insert(context);
    request.extensions_mut().insert(matched);

    // Boxed, so that they add nothing to the size of every command's future.
    match audited {
        Some((context, matched)) => {
            Box::pin(audit::record_request(context, matched, request, next)).await
        }
        None if is_redacted => Box::pin(remove_notes(next.run(request).await)).await,
        None => Ok(next.run(request).await),
    }
}

async fn remove_notes(response: Response) -> ApiResult<Response> {
    if !response.status().is_success() {
        return Ok(response);
    }
    let body =
        axum::body::to_bytes(response.into_body(), usize::MAX).await.map_err(|_| INTERNAL)?;
    let response = CommandResponse { body: body.into(), ..CommandResponse::json(200, &()) };
    Ok(response.remove_notes().into_response())
}
