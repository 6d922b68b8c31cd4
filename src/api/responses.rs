//! The types that handlers return.

use axum::body::Body;
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use smol_str::SmolStr;
use utoipa::ToSchema;

use super::openapi::{Describe, OperationBuilder};
use crate::domain::{ApiError, Code, CommandResponse};
use crate::repository::Page;

pub const REPLAYED: HeaderName = HeaderName::from_static("idempotent-replayed");

pub type ApiResult<T> = Result<T, ApiError>;

/// A JSON request body, or a JSON response with status 200.
pub struct Json<T>(pub T);

/// A response extension with the error's code, for the log and the metrics.
#[derive(Clone)]
pub struct ErrorCode(pub SmolStr);

pub fn has_error_code(response: &Response, code: &Code) -> bool {
    matches!(response.extensions().get(), Some(ErrorCode(name)) if name == code.name)
}

impl IntoResponse for CommandResponse {
    fn into_response(self) -> Response {
        let content_type =
            if self.is_success() { "application/json" } else { "application/problem+json" };
        let code = self.get_error_code();
        let mut response = Response::new(Body::from(self.body));
        *response.status_mut() =
            StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        if let Some(code) = code {
            response.extensions_mut().insert(ErrorCode(code));
        }

        let headers = response.headers_mut();
        let mut set_header = |name, value| headers.insert(name, HeaderValue::from_static(value));
        set_header(header::CONTENT_TYPE, content_type);
        if self.replayed {
            set_header(REPLAYED, "true");
        }
        match self.status {
            401 => set_header(header::WWW_AUTHENTICATE, "Bearer"),
            429 | 503 => set_header(header::RETRY_AFTER, "1"),
            _ => None,
        };
        if let Some(seconds) = self.retry_after {
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        response
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let allow = self.extensions.get("allow").and_then(|methods| methods.as_str()?.parse().ok());
        let mut response = CommandResponse::from(self).into_response();
        response.headers_mut().extend(allow.map(|methods: HeaderValue| (header::ALLOW, methods)));
        response
    }
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        CommandResponse::json(200, &self.0).into_response()
    }
}

impl<T: Serialize> IntoResponse for Page<T> {
    fn into_response(self) -> Response {
        Json(self).into_response()
    }
}

impl<T: ToSchema> Describe for ApiResult<Json<T>> {
    fn describe(operation: &mut OperationBuilder) {
        operation.add_response::<T>(200);
    }
}

impl<T: ToSchema> Describe for ApiResult<Page<T>> {
    fn describe(operation: &mut OperationBuilder) {
        operation.add_page_response::<T>();
    }
}

// These say nothing of their content, so `#[utoipa::path]` or the command describes it.
impl Describe for CommandResponse {}
impl Describe for ApiResult<CommandResponse> {}
impl Describe for ApiResult<Response> {}
