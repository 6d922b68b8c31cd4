//! Turns an HTTP request for a command into a request to the engine.

use std::marker::PhantomData;
use std::sync::Arc;

use axum::extract::{FromRequest, Request as HttpRequest};
use axum::http::Method;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::{IntoParams, ToSchema};

use super::bodies::discard_body;
use super::context::RequestContext;
use super::extractors::get_extension;
use super::openapi::{Describe, OperationBuilder};
use super::registry::{CommandParser, MatchedRoute};
use super::responses::ApiResult;
use super::state::App;
use super::{audit, input};
use crate::domain::command::CommandWithPath;
use crate::domain::responses::KEY_REQUIRED;
use crate::domain::users::membership::AsMember;
use crate::domain::users::redaction::WithoutNotes;
use crate::domain::users::user::to_member_name;
use crate::domain::{ApiError, Command, CommandResponse, DynCommand};
use crate::engine::{Mode, Request};

/// The extractor for a route that is a single command. A route whose handler takes one can also be
/// a dry run, a step of a transaction or a request of a batch. Those do not call the handler.
pub struct CommandRequest<C> {
    app: Arc<App>,
    request: Request,
    command: PhantomData<fn() -> C>,
}

impl<C> CommandRequest<C> {
    /// Returns once the command has been committed, or has failed.
    pub async fn execute(self) -> CommandResponse {
        self.app.engine.run(self.request).await
    }
}

/// Every [`Command`] has this. Implement it for one that needs more than its path and body.
pub trait ParseCommand {
    type Body: DeserializeOwned + ToSchema;
    type Response: ToSchema;
    const STATUS: u16;

    fn parse_command(
        context: &RequestContext,
        matched: &MatchedRoute,
        body: &[u8],
    ) -> ApiResult<Box<dyn DynCommand>>;
}

impl<C: Command<Response: ToSchema> + ToSchema> ParseCommand for C {
    type Body = C;
    type Response = C::Response;
    const STATUS: u16 = C::STATUS;

    fn parse_command(
        context: &RequestContext,
        matched: &MatchedRoute,
        body: &[u8],
    ) -> ApiResult<Box<dyn DynCommand>> {
        parse_path_and_body::<C>(context, matched, body)
    }
}

pub fn parse_path_and_body<C: Command>(
    _: &RequestContext,
    matched: &MatchedRoute,
    body: &[u8],
) -> ApiResult<Box<dyn DynCommand>> {
    let (path, body) = (matched.params.parse()?, input::parse_json(body)?);
    Ok(Box::new(CommandWithPath::<C> { path, body }))
}

impl<C: ParseCommand> FromRequest<Arc<App>> for CommandRequest<C> {
    type Rejection = ApiError;

    async fn from_request(request: HttpRequest, app: &Arc<App>) -> ApiResult<Self> {
        let request = read_command(request, C::parse_command).await?;
        Ok(Self { app: app.clone(), request, command: PhantomData })
    }
}

impl<C: ParseCommand> Describe for CommandRequest<C> {
    fn describe(operation: &mut OperationBuilder) {
        operation.parse_command = Some(C::parse_command);
        if operation.method != Method::GET {
            operation.add_query::<CommandOptions>();
            operation.add_idempotency_key();
        }
        if operation.method == Method::POST || operation.method == Method::PUT {
            operation.add_json_body::<C::Body>();
        }
        operation.add_response::<C::Response>(C::STATUS);
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
pub struct CommandOptions {
    /// Returns the response that the command would get now, and changes nothing.
    #[serde(default)]
    dry_run: bool,
}

impl CommandOptions {
    pub fn mode(&self) -> Mode {
        if self.dry_run { Mode::DryRun } else { Mode::Write }
    }
}

pub async fn read_command(mut request: HttpRequest, parse: CommandParser) -> ApiResult<Request> {
    let extensions = std::mem::take(request.extensions_mut());
    let context: &RequestContext = get_extension(&extensions)?;
    let matched: &MatchedRoute = get_extension(&extensions)?;
    let body_limit = matched.route.policy.body_limit;

    let admitted = context.app.engine.admission.check_tenant(context.caller.tenant);
    if let Err(error) = admitted.and_then(|()| check_customer_queue(context, matched)) {
        discard_body(request.body_mut(), body_limit, context.deadline).await;
        return Err(error);
    }
    let (mode, key) = if matched.route.method == Method::GET {
        (Mode::Read, None)
    } else {
        let options: CommandOptions = input::parse_query(request.uri())?;
        (options.mode(), input::parse_idempotency_key(request.headers())?)
    };
    let body = context.read_body(request, body_limit).await?;
    SentCommand { matched, parse, body: &body }.build_request(context, key, mode)
}

/// Fails if the queue of the customer that the path names is full.
pub fn check_customer_queue(context: &RequestContext, matched: &MatchedRoute) -> ApiResult<()> {
    context.app.engine.admission.check_customer(|| matched.derive_customer_id(context))
}

/// A command as it was sent: by itself, in a batch or in a transaction.
pub struct SentCommand<'a> {
    pub matched: &'a MatchedRoute,
    pub parse: CommandParser,
    pub body: &'a [u8],
}

impl SentCommand<'_> {
    pub fn build_request(
        &self,
        context: &RequestContext,
        key: Option<String>,
        mode: Mode,
    ) -> ApiResult<Request> {
        let customer = self.matched.derive_customer_id(context);
        let is_post = self.matched.route.method == Method::POST;
        if key.is_none() && mode == Mode::Write && is_post && customer.is_some() {
            return Err(KEY_REQUIRED.into());
        }
        let command = self.build_command(context)?;
        let target = self.matched.list_target_parts();
        let idempotency = key.map(|key| context.bind_key(customer, &key, &target, self.body));
        Ok(Request { idempotency, ..context.build_request(customer, command, mode) })
    }

    /// Parses the command, and applies the route's policy to it.
    pub fn build_command(&self, context: &RequestContext) -> ApiResult<Box<dyn DynCommand>> {
        let Self { matched, parse, body } = *self;
        // This rejects a repeated field, of which the check of a user's fields would see only one.
        let mut command = parse(context, matched, body)?;
        let Some(user) = context.signed_in.as_ref().map(|it| it.user) else {
            return Ok(audit::wrap_command(context, matched, body, command));
        };
        let (method, policy) = (&matched.route.method, matched.route.policy);
        if let Some(body) =
            policy.restrict_user_body(input::parse_json(body)?, &to_member_name(user))?
        {
            command = parse(context, matched, body.to_string().as_bytes())?;
        }
        command = audit::wrap_command(context, matched, body, command);
        // A `POST` returns only the notes that it was sent.
        if method != Method::POST {
            command = Box::new(WithoutNotes(command));
        }
        Ok(match matched.derive_customer_id(context).filter(|_| method != Method::GET) {
            Some(customer) => Box::new(AsMember { user, customer, command }),
            None => command,
        })
    }
}
