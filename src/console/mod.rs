//! The operators' console: pages rendered on the server, which read and act by calling the API
//! in the operator's name.

mod actions;
mod assets;
mod extractors;
mod fields;
mod pages;
mod request;
mod sections;
mod sign_in;
mod totals;
mod urls;
mod view;

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::middleware::map_response;
use axum::response::{Redirect, Response};
use axum::routing::{MethodRouter, get, post};
use tower_http::csrf::CsrfLayer;

use self::assets::{LOGO, SCRIPT, STYLE};
use self::pages::page;
use self::request::OperatorRequest;
pub use self::totals::{flush_error_counts, update_daily_totals};
use self::view::PageResult;
use crate::api::Api;
use crate::domain::ApiError;

const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub fn create_router(api: Api) -> Router {
    pages::create_routes()
        .route("/console/", get(Redirect::permanent("/console")))
        .route("/console/login", get(sign_in::show_sign_in_form).post(sign_in::submit))
        .route("/console/welcome", get(sign_in::show_welcome_page).post(sign_in::choose_password))
        .route("/console/logout", post(sign_in::sign_out))
        .route("/console/act", post(actions::submit))
        .route("/console/console.css", serve_asset("text/css; charset=utf-8", STYLE))
        .route("/console/console.js", serve_asset("text/javascript; charset=utf-8", SCRIPT))
        .route("/console/logo.svg", serve_asset("image/svg+xml", LOGO))
        .route("/console/{*unknown}", page(show_not_found))
        .route_layer(CsrfLayer::new())
        .route_layer(map_response(add_security_headers))
        .with_state(api)
}

async fn show_not_found(_: OperatorRequest) -> PageResult {
    Err(ApiError::not_found("page").into())
}

/// Pages link to it with a digest of its content, so it can be cached for good.
fn serve_asset(kind: &'static str, content: &'static str) -> MethodRouter<Api> {
    get(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "max-age=31536000")], content))
}

async fn add_security_headers(mut response: Response) -> Response {
    let headers = [
        (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    for (name, value) in headers {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
