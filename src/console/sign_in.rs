//! Signing in and out, and choosing a password at a one-time link.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{FromRequest, RawQuery, Request, State};
use axum::http::{HeaderMap, Uri, header};
use axum::response::{IntoResponse, Response};
use maud::html;
use uuid::Uuid;

use super::fields::Fields;
use super::request::{
    NO_TENANT, OperatorRequest, SESSION_COOKIE, TIMEOUT, create_context, get_origin, query_sign_in,
};
use super::urls::{redirect, url};
use super::view::{self, PageResult, field};
use crate::api::{Api, App, Problem};
use crate::auth::passwords;
use crate::deadline::Deadline;
use crate::domain::ApiError;
use crate::domain::error::{FORBIDDEN, NOT_FOUND, TOO_MANY_ATTEMPTS, UNAUTHENTICATED};
use crate::domain::operators::{digest_token, normalize_name};
use crate::domain::secrets::new_token;
use crate::domain::values::Name;
use crate::repository::operators::ActiveOperator;
use crate::repository::users::throttles::{self, Throttle};

const SESSION_SECONDS: i64 = 12 * 3600;
const PASSWORD_LENGTH: std::ops::RangeInclusive<usize> = 12..=256;

// Each in ten minutes.
const FAILURES_OF_NAME_FROM_NETWORK: i32 = 10;
const FAILURES_OF_NAME: i32 = 100;
const FAILURES_FROM_NETWORK: i32 = 100;

pub fn redirect_to_sign_in(next: &str) -> Response {
    redirect(&url("/console/login", &[("next", if next == "/console" { "" } else { next })]))
}

pub fn build_signed_out_error() -> ApiError {
    UNAUTHENTICATED.with_detail("you have been signed out, and nothing was done; sign in again")
}

pub async fn show_sign_in_form(RawQuery(query): RawQuery) -> Response {
    render_sign_in_page(&Fields::parse(query.unwrap_or_default().as_bytes()), None)
}

fn render_sign_in_page(sent: &Fields, problem: Option<&Problem>) -> Response {
    let form = html! {
        form.fields method="post" action="/console/login" {
            input type="hidden" name="next" value=(sent.get("next"));
            (field("Name or e-mail", "name").value(sent.get("name")).autocomplete("username").focused())
            (field("Password", "password").kind("password").autocomplete("current-password"))
            details open[!sent.get("tenant").is_empty()] {
                summary { "I use this name in several tenants" }
                (field("Tenant", "tenant").value(sent.get("tenant")).optional())
            }
            button.primary { "Sign in" }
        }
        small { "No password? An admin can send you a link, and so can " code { "spendonce operator" } "." }
    };
    view::render_public_page("Sign in", problem, form)
}

pub async fn submit(State(api): State<Api>, request: Request) -> Result<Response, Response> {
    let app = api.app.clone();
    let (network, headers) = (app.find_client_network(&request), request.headers().clone());
    let sent = Fields::from_request(request, &api).await?;
    let entered = async {
        get_secure_attribute(&headers)?;
        start_session(&app, &headers, &check_password(&app, &sent, network).await?, &sent).await
    };
    entered.await.map_err(|problem| render_sign_in_page(&sent, Some(&problem)))
}

/// An unknown name takes the same steps as a wrong password. Each attempt counts until it has
/// succeeded, so parallel guesses gain nothing.
async fn check_password(
    app: &Arc<App>,
    sent: &Fields,
    network: Option<IpAddr>,
) -> Result<ActiveOperator, Problem> {
    let wrong = || UNAUTHENTICATED.with_detail("the name or the password is wrong");
    let name: Name = normalize_name(sent.get("name")).parse().map_err(|_| wrong())?;
    let tenant = sent.get("tenant").parse::<Name>().ok();
    let deadline = Deadline::after(TIMEOUT);
    let _permit = app.acquire_password_permit(NO_TENANT, deadline).await?;
    let digest = |purpose, text: &str| app.secrets.digest(NO_TENANT, purpose, &[text.as_bytes()]);
    let network = digest("network", &network.map_or_default(|it| it.to_string()));
    let subject = digest("operator", &name);
    let throttles = [
        Throttle { subject, network, max: FAILURES_OF_NAME_FROM_NETWORK },
        Throttle { subject, network: Uuid::nil(), max: FAILURES_OF_NAME },
        Throttle { subject: Uuid::nil(), network, max: FAILURES_FROM_NETWORK },
    ];
    let count =
        app.run_query(NO_TENANT, deadline, |scope| throttles::count_attempt(scope, &throttles));
    if let Some(seconds) = count.await? {
        let detail = format!("there were too many attempts; try again in {seconds} seconds");
        return Err(TOO_MANY_ATTEMPTS.with_detail(detail).into());
    }

    let active_operator =
        query_sign_in(app, |repository| repository.find_by_name(&name, tenant.as_deref())).await?;
    let hash = active_operator
        .as_ref()
        .and_then(|active_operator| active_operator.operator.password_hash.as_deref());
    let matches = passwords::verify(sent.get("password"), hash, deadline).await?;
    let active_operator = active_operator.filter(|_| matches).ok_or_else(wrong)?;
    app.run_query(NO_TENANT, deadline, |scope| throttles::uncount_attempt(scope, &throttles))
        .await?;
    Ok(active_operator)
}

async fn start_session(
    app: &Arc<App>,
    headers: &HeaderMap,
    active_operator: &ActiveOperator,
    sent: &Fields,
) -> PageResult {
    let (token, secure) = (new_token("", &mut rand::rng()), get_secure_attribute(headers)?);
    create_context(app, active_operator).record_action("Sign in", "POST /console/login").await?;
    let session = digest_token(&app.secrets, &token);
    query_sign_in(app, |repository| {
        repository.open_session(session, active_operator, SESSION_SECONDS)
    })
    .await?;
    let cookie = format!("{SESSION_COOKIE}={token}; Path=/console; HttpOnly; SameSite=Lax{secure}");
    Ok(([(header::SET_COOKIE, cookie)], redirect(sent.get("next"))).into_response())
}

/// A session's cookie crosses a network only under TLS.
fn get_secure_attribute(headers: &HeaderMap) -> Result<&'static str, ApiError> {
    let origin: Uri = get_origin(headers).parse().unwrap_or_default();
    let host = origin.host().unwrap_or_default().trim_matches(['[', ']']);
    if origin.scheme_str() == Some("https") {
        Ok("; Secure")
    } else if host == "localhost" || host.parse().is_ok_and(|it: IpAddr| it.is_loopback()) {
        Ok("")
    } else {
        Err(FORBIDDEN.with_detail("the console needs HTTPS, unless you reach it at localhost"))
    }
}

async fn find_linked_operator(app: &App, sent: &Fields) -> Result<ActiveOperator, Problem> {
    let link = digest_token(&app.secrets, sent.get("token"));
    Ok(query_sign_in(app, |repository| repository.find_by_link(link))
        .await?
        .ok_or_else(build_invalid_link_error)?)
}

fn build_invalid_link_error() -> ApiError {
    NOT_FOUND.with_detail("this link has been used or has expired; ask an admin for a new one")
}

/// Only sending the form uses the link up, so a mail scanner that opens it does no harm.
pub async fn show_welcome_page(State(app): State<Arc<App>>, RawQuery(query): RawQuery) -> Response {
    let sent = Fields::parse(query.unwrap_or_default().as_bytes());
    match find_linked_operator(&app, &sent).await {
        Ok(active_operator) => render_welcome_page(&active_operator, &sent, None),
        Err(problem) => view::render_public_error(&problem),
    }
}

fn render_welcome_page(
    active_operator: &ActiveOperator,
    sent: &Fields,
    problem: Option<&Problem>,
) -> Response {
    let length = format!("{} characters or more.", PASSWORD_LENGTH.start());
    let form = html! {
        p { "You will sign in to " b { (active_operator.tenant_name) } " as " b { (active_operator.operator.name) } "." }
        form.fields method="post" action="/console/welcome" {
            input type="hidden" name="token" value=(sent.get("token"));
            input hidden autocomplete="username" value=(active_operator.operator.name);
            (field("Password", "password").kind("password").autocomplete("new-password").hint(&length).focused())
            button.primary { "Save and sign in" }
        }
    };
    view::render_public_page("Choose a password", problem, form)
}

pub async fn choose_password(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    sent: Fields,
) -> Response {
    let active_operator = match find_linked_operator(&app, &sent).await {
        Ok(active_operator) => active_operator,
        Err(problem) => return view::render_public_error(&problem),
    };
    let entered = async {
        get_secure_attribute(&headers)?;
        let (password, link) =
            (sent.get("password"), digest_token(&app.secrets, sent.get("token")));
        if !PASSWORD_LENGTH.contains(&password.chars().count()) {
            let (least, most) = PASSWORD_LENGTH.into_inner();
            let message = format!("must have {least} to {most} characters");
            return Err(ApiError::invalid("password", message).into());
        }
        let hash = passwords::hash(password, Deadline::after(TIMEOUT)).await?;
        if !query_sign_in(&app, |repository| repository.use_link(link, &hash)).await? {
            return Err(build_invalid_link_error().into());
        }
        create_context(&app, &active_operator)
            .record_action("Choose a password", "POST /console/welcome")
            .await?;
        start_session(&app, &headers, &active_operator, &sent).await
    };
    entered
        .await
        .unwrap_or_else(|problem| render_welcome_page(&active_operator, &sent, Some(&problem)))
}

pub async fn sign_out(request: OperatorRequest, sent: Fields) -> Response {
    let left = async {
        request.verify_form(&sent)?;
        query_sign_in(&request.client.api.app, |repository| {
            repository.close_session(request.session)
        })
        .await?;
        request.create_context().record_action("Sign out", "POST /console/logout").await?;
        let cookie = format!("{SESSION_COOKIE}=; Path=/console; Max-Age=0");
        Ok(([(header::SET_COOKIE, cookie)], redirect("/console/login")).into_response())
    };
    left.await.unwrap_or_else(|problem| request.render_error(&problem))
}
