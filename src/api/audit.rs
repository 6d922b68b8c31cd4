//! Writes requests to the audit log.

use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::Request;
use axum::middleware::Next;
use axum::response::Response;
use serde_json::{Map, Value};

use super::context::RequestContext;
use super::input;
use super::registry::MatchedRoute;
use super::responses::{ApiResult, REPLAYED, has_error_code};
use crate::deadline::{Deadline, wall_clock};
use crate::domain::DynCommand;
use crate::domain::audit::{AuditRecord, Audited, AuditedRequest, parse_subject_id};
use crate::domain::error::OUTCOME_UNKNOWN;
use crate::domain::keys::Role;
use crate::domain::operators::support;
use crate::domain::unit_of_work::Context;
use crate::repository::audit;

/// The outcome is recorded even if the request's own deadline has passed.
const CONFIRM_TIMEOUT: Duration = Duration::from_secs(2);

/// Makes an audited command commit its record together with its effect.
pub fn wrap_command(
    context: &RequestContext,
    matched: &MatchedRoute,
    body: &[u8],
    command: Box<dyn DynCommand>,
) -> Box<dyn DynCommand> {
    let route = matched.route;
    // Any other handler is recorded by `record_request`, even if it runs a command.
    if route.parse_command.is_none() || !route.policy.is_audited(context, &route.method) {
        return command;
    }
    let audited_request = describe_request(context, matched, body);
    Box::new(Audited { audited_request, support_right: route.policy.support_right, command })
}

/// Runs a handler that has transactions of its own. The record is written first, so a crash can
/// leave it unconfirmed, but never missing.
pub async fn record_request(
    context: RequestContext,
    matched: MatchedRoute,
    request: Request,
    next: Next,
) -> ApiResult<Response> {
    if context.is_operator() && context.caller.role < Role::Admin {
        return Err(support::build_forbidden_error());
    }
    let query: Vec<(String, String)> = input::parse_query(request.uri())?;
    let is_dry_run = query.iter().any(|(name, value)| name == "dry_run" && value == "true");
    let (request, body) = copy_small_body(&context, request).await?;
    let mut audited_request = describe_request(&context, &matched, &body);
    audited_request.parameters.extend(query.into_iter().map(|(name, value)| (name, value.into())));
    let record = build_record(&context, &audited_request);
    context.run_query(|scope| audit::insert_record(scope, &record)).await?;

    let response = next.run(request).await;
    if has_error_code(&response, OUTCOME_UNKNOWN) {
        return Ok(response);
    }
    let (head, body) = response.into_parts();
    let body = axum::body::to_bytes(body, usize::MAX).await.map_err(|_| OUTCOME_UNKNOWN)?;
    let context = RequestContext { deadline: Deadline::after(CONFIRM_TIMEOUT), ..context };
    // If this fails the record stays unconfirmed, and the caller still learns the outcome.
    let _ = if head.status.is_success() && !head.headers.contains_key(REPLAYED) && !is_dry_run {
        let subject = parse_subject_id(&body);
        context.run_query(|scope| audit::confirm_record(scope, record.id, subject)).await
    } else {
        context.run_query(|scope| audit::delete_record(scope, record.id)).await
    };
    Ok(Response::from_parts(head, body.into()))
}

impl RequestContext {
    /// Records an action that has no API route, such as signing in to the console.
    pub async fn record_action(&self, action: &str, route: &str) -> ApiResult<()> {
        let audited_request = AuditedRequest {
            action: action.into(),
            route: route.into(),
            customer: None,
            fields: Value::Null,
            parameters: Map::new(),
        };
        let record = AuditRecord { is_confirmed: true, ..build_record(self, &audited_request) };
        self.run_query(|scope| audit::insert_record(scope, &record)).await
    }
}

fn describe_request(
    context: &RequestContext,
    matched: &MatchedRoute,
    body: &[u8],
) -> AuditedRequest {
    AuditedRequest {
        action: matched.route.summary.clone(),
        route: format!("{} {}", matched.route.method, matched.route.path),
        customer: matched.derive_customer_id(context),
        fields: serde_json::from_slice(body).unwrap_or_default(),
        parameters: matched.params.parse().unwrap_or_default(),
    }
}

fn build_record(context: &RequestContext, audited_request: &AuditedRequest) -> AuditRecord {
    let RequestContext { app, caller, .. } = context;
    let mut context = Context::new(caller.tenant, app.secrets.clone(), rand::random());
    (context.clock.real, context.actor) = (wall_clock(), caller.actor);
    audited_request.build_record(&mut context)
}

/// A larger body is a file, and is left to stream.
async fn copy_small_body(
    context: &RequestContext,
    request: Request,
) -> ApiResult<(Request, Vec<u8>)> {
    if request.body().size_hint().exact().is_none_or(|size| size > input::BODY_LIMIT as u64) {
        return Ok((request, Vec::new()));
    }
    let (head, body) = request.into_parts();
    let body = context.read_body(Request::new(body), input::BODY_LIMIT).await?;
    Ok((Request::from_parts(head, Body::from(body.to_vec())), body.to_vec()))
}
