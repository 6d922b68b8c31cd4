//! Several commands in one request: a transaction is all or none, a batch each on its own.

use std::borrow::Cow;

use axum::extract::Request as HttpRequest;
use axum::http::Method;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::api::bodies::discard_body;
use crate::api::commands::{
    CommandOptions, CommandRequest, ParseCommand, SentCommand, check_customer_queue,
};
use crate::api::context::RequestContext;
use crate::api::extractors::{IdempotencyKey, Query};
use crate::api::input;
use crate::api::policy::TRAFFIC;
use crate::api::registry::{MatchedRoute, RouteRegistry};
use crate::api::responses::ApiResult;
use crate::api::router::{ApiRouter, handler};
use crate::domain::command::{ByCustomer, NoOpCommand};
use crate::domain::error::{OVERLOADED, TOO_LARGE};
use crate::domain::notes::annotated_request;
use crate::domain::responses::KEY_REQUIRED;
use crate::domain::transactions::{Response, Transaction, TransactionReply};
use crate::domain::values::{check_length, string_enum};
use crate::domain::{ApiError, CommandResponse, DynCommand};
use crate::engine::{Mode, Request};

const MAX_STEPS: usize = 20;
const MAX_REQUESTS: usize = 1000;
const TRANSACTION_BODY_LIMIT: usize = 256 << 10;
const BATCH_BODY_LIMIT: usize = 8 << 20;

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Transactions and batches");
    // Each step or request is also checked against the policy of its own route.
    router.add_route(
        handler!(run_transaction),
        TRAFFIC
            .allow_users(&["steps", "reason", "metadata"])
            .with_body_limit(TRANSACTION_BODY_LIMIT),
    );
    router.add_route(handler!(run_batch), TRAFFIC.allow_users(&["requests"]));
}

/// Run a transaction
#[utoipa::path(
    post,
    path = "/v1/customers/{customer}/transactions",
    operation_id = "run_transaction"
)]
async fn run_transaction(command: CommandRequest<RunTransaction>) -> CommandResponse {
    command.execute().await
}

string_enum! {
    #[derive(Default)]
    Verb {
        #[default]
        #[serde(rename = "POST")]
        Post,
        #[serde(rename = "PUT")]
        Put,
        #[serde(rename = "DELETE")]
        Delete,
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Step {
    #[serde(default)]
    method: Verb,
    /// The command's whole path, or the part after the customer, such as `spends`.
    path: String,
    #[schema(value_type = Option<std::collections::HashMap<String, serde_json::Value>>)]
    body: Option<Box<RawValue>>,
}

annotated_request! {
    #[schema(examples(json!({"steps": [
        {"path": "grants", "body": {"amount": 100}},
        {"path": "spends", "body": {"amount": 30}},
    ]})))]
    pub struct RunTransaction {
        #[schema(min_items = 1, max_items = 20)]
        steps: Vec<Step>,
    }
}

impl ParseCommand for RunTransaction {
    type Body = Self;
    type Response = TransactionReply;
    const STATUS: u16 = 201;

    fn parse_command(
        context: &RequestContext,
        matched: &MatchedRoute,
        body: &[u8],
    ) -> ApiResult<Box<dyn DynCommand>> {
        let ByCustomer { customer } = matched.params.parse()?;
        let transaction: Self = input::parse_json(body)?;
        check_length("steps", transaction.steps.len(), 1..=MAX_STEPS)?;
        let parse_step = |step: &Step| {
            let path = match step.path.trim_start_matches('/') {
                whole if whole.starts_with("v1/") => Cow::from(&step.path),
                rest => {
                    let customer = utf8_percent_encode(&customer, NON_ALPHANUMERIC);
                    format!("/v1/customers/{customer}/{rest}").into()
                }
            };
            let step_route = find_route(matched.registry, step.method, &path)?;
            let command = authorize_command(context, &step_route, &step.body)?;
            let is_nested = std::ptr::eq(step_route.route, matched.route);
            if is_nested || step_route.params.get("customer") != Some(&customer) {
                return Err(ApiError::invalid(
                    "path",
                    "must be a single command for this customer",
                ));
            }
            command.build_command(context)
        };
        let steps = transaction.steps.iter().enumerate();
        let steps =
            steps.map(|(index, step)| parse_step(step).map_err(|it| it.with("step", index)));
        let steps = steps.collect::<Result<_, _>>()?;
        Ok(Box::new(Transaction { customer, steps, annotations: transaction.annotations() }))
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct BatchRequest {
    #[serde(default)]
    method: Verb,
    path: String,
    #[schema(required, nullable = false)]
    idempotency_key: Option<String>,
    #[schema(value_type = Option<std::collections::HashMap<String, serde_json::Value>>)]
    body: Option<Box<RawValue>>,
}

impl BatchRequest {
    fn compute_hash(&self, context: &RequestContext) -> uuid::Uuid {
        let (verb, key) = (self.method.to_string(), self.idempotency_key.as_deref());
        let body = self.body.as_deref().map_or_default(RawValue::get);
        // A body that no route takes is not worth parsing.
        let (raw, body) = if body.len() > TRANSACTION_BODY_LIMIT { (body, "") } else { ("", body) };
        context.compute_request_hash(
            &[&verb, &self.path, key.unwrap_or_default(), raw],
            body.as_bytes(),
        )
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"requests": [
    {"path": "/v1/customers/team-1/spends", "idempotency_key": "job-1", "body": {"amount": 3}},
    {"path": "/v1/customers/team-2/spends", "idempotency_key": "job-2", "body": {"amount": 5}},
]})))]
struct Batch {
    #[schema(min_items = 1, max_items = 1000)]
    requests: Vec<BatchRequest>,
}

#[derive(Serialize, ToSchema)]
struct BatchReply {
    /// One for each request, in order.
    responses: Vec<Response>,
}

/// Run a batch
#[utoipa::path(
    post,
    path = "/v1/batch",
    operation_id = "run_batch",
    request_body = Batch,
    responses((status = 200, description = "Success", body = BatchReply))
)]
async fn run_batch(
    context: RequestContext,
    batch_route: MatchedRoute,
    Query(options): Query<CommandOptions>,
    IdempotencyKey(key): IdempotencyKey,
    mut request: HttpRequest,
) -> ApiResult<CommandResponse> {
    let (engine, tenant) = (&context.app.engine, context.caller.tenant);
    // A small batch can have a large response, which cannot be rejected once it has committed.
    let admitted = context.create_memory_reservation().check_share_limit();
    if let Err(error) = admitted.and_then(|()| engine.admission.check_tenant(tenant)) {
        discard_body(request.body_mut(), BATCH_BODY_LIMIT, context.deadline).await;
        return Err(error);
    }
    let mode = options.mode();
    let body = context.read_body(request, BATCH_BODY_LIMIT).await?;
    // The queue may have filled while the body arrived.
    engine.admission.check_tenant(tenant)?;
    let Batch { requests } = input::parse_json(&body)?;
    check_length("requests", requests.len(), 1..=MAX_REQUESTS)?;
    let slot_count = requests.len() + usize::from(key.is_some());
    let mut slots = engine.admission.reserve_slots(tenant, slot_count)?;

    // The requests' own keys repeat their responses, so the batch's key only has to be bound.
    let mut replayed = false;
    if let Some(key) = key {
        let hashes: String =
            requests.iter().map(|it| it.compute_hash(&context).to_string()).collect();
        let idempotency = Some(context.bind_key(None, &key, &["POST", "/v1/batch", &hashes], b""));
        let binding =
            Request { idempotency, ..context.build_request(None, Box::new(NoOpCommand), mode) };
        match engine.run_reserved(slots.split_off(1), vec![Ok(binding)]).await.remove(0) {
            response if response.is_success() => replayed = response.replayed,
            error => return Ok(error),
        }
    }

    let build_request = |request: BatchRequest| {
        let matched = find_route(batch_route.registry, request.method, &request.path)?;
        let command = authorize_command(&context, &matched, &request.body)?;
        check_customer_queue(&context, &matched)?;
        let key = input::validate_key(request.idempotency_key.unwrap_or_default())?;
        if key.is_none() && mode == Mode::Write {
            return Err(
                KEY_REQUIRED.with_detail("every request of a batch needs an idempotency_key")
            );
        }
        command.build_request(&context, key, mode)
    };
    let responses =
        engine.run_reserved(slots, requests.into_iter().map(build_request).collect()).await;
    if responses.iter().all(|response| response.code == Some(OVERLOADED.name)) {
        context.app.backoff.delay_response(context.deadline).await;
    }
    let body = BatchReply { responses: responses.into_iter().map(Response::from).collect() };
    Ok(CommandResponse { replayed, ..CommandResponse::json(200, &body) })
}

fn find_route(registry: &'static RouteRegistry, verb: Verb, path: &str) -> ApiResult<MatchedRoute> {
    if path.contains('?') {
        return Err(ApiError::invalid("path", "must have no query"));
    }
    let method = match verb {
        Verb::Post => Method::POST,
        Verb::Put => Method::PUT,
        Verb::Delete => Method::DELETE,
    };
    registry.find_route(&method, path)
}

/// Checks a command as its own route would.
fn authorize_command<'a>(
    context: &RequestContext,
    matched: &'a MatchedRoute,
    body: &'a Option<Box<RawValue>>,
) -> ApiResult<SentCommand<'a>> {
    let policy = matched.route.policy;
    policy.authorize_caller(context, &matched.params)?;
    let Some(parse) = matched.route.parse_command else {
        return Err(ApiError::invalid("path", "this route can only be called by itself"));
    };
    let body = body.as_deref().map_or_default(RawValue::get).as_bytes();
    if body.len() > policy.body_limit {
        return Err(
            TOO_LARGE.with_detail(format!("body: the limit is {} bytes", policy.body_limit))
        );
    }
    Ok(SentCommand { matched, parse, body })
}
