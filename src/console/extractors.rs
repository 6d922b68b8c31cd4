//! Extracts a form's fields and the signed-in operator from a request, or renders why it cannot.

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::response::Response;

use super::fields::Fields;
use super::request::{OperatorRequest, TIMEOUT};
use super::view::render_public_error;
use super::{actions, sign_in};
use crate::api::Api;
use crate::deadline::Deadline;

const MAX_FORM_BYTES: usize = 64 << 10;

impl FromRequest<Api> for Fields {
    type Rejection = Response;

    async fn from_request(request: Request, api: &Api) -> Result<Self, Response> {
        let body =
            api.app.read_anonymous_body(request, MAX_FORM_BYTES, Deadline::after(TIMEOUT)).await;
        let body = body.map_err(|error| render_public_error(&error.into()))?;
        Ok(Self::parse(&body))
    }
}

impl FromRequestParts<Api> for OperatorRequest {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, api: &Api) -> Result<Self, Response> {
        let is_scripted = parts.headers.contains_key(actions::SCRIPT_HEADER);
        match Self::open(parts, api, is_scripted).await {
            Ok(Some(request)) => Ok(request),
            Ok(None) if parts.method.is_safe() => {
                Err(sign_in::redirect_to_sign_in(&parts.uri.to_string()))
            }
            Ok(None) => Err(render_public_error(&sign_in::build_signed_out_error().into())),
            Err(problem) => Err(render_public_error(&problem)),
        }
    }
}
