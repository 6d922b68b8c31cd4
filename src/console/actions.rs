//! Carrying out a form. It names a route of the API, and the API decides who may call it.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::Value;

use super::fields::Fields;
use super::request::{DONE_COOKIE, OperatorRequest};
use super::urls::{encode, redirect};
use super::view::PageResult;
use crate::api::Problem;
use crate::domain::ApiError;
use crate::domain::error::{FORBIDDEN, MALFORMED};
use crate::domain::responses::{IN_PROGRESS, KEY_REQUIRED};

/// Is set by the script. For an upload, it holds the form's other fields.
pub const SCRIPT_HEADER: &str = "x-console-form";
/// Gives a refused form a new idempotency key, so that it can be tried again.
const KEY_HEADER: &str = "x-console-key";
const WRITE_ROUTE_PREFIXES: [&str; 3] = ["POST /v1/", "PUT /v1/", "DELETE /v1/"];

pub async fn submit(request: OperatorRequest, fields: Fields) -> Response {
    submit_with(request, fields, async |_, _, body| Ok(body)).await
}

/// For a form whose body takes more to work out.
pub async fn submit_with(
    request: OperatorRequest,
    fields: Fields,
    shape: impl AsyncFnOnce(&OperatorRequest, &Fields, Value) -> Result<Value, Problem>,
) -> Response {
    let outcome = async {
        let key = request.verify_form(&fields)?;
        if !WRITE_ROUTE_PREFIXES.iter().any(|start| fields.get("_do").starts_with(start)) {
            return Err(MALFORMED
                .with_detail("this form names no route that changes something")
                .into());
        }
        let body = fields.body(|asset| request.scale(asset))?;
        let body = shape(&request, &fields, body).await?;
        request.client.send(&fields.route(), key, &body).await
    };
    request.build_response(&fields, outcome.await)
}

impl OperatorRequest {
    /// Checks that the form is from one of this session's pages, and returns its idempotency key.
    pub fn verify_form<'a>(&self, fields: &'a Fields) -> Result<&'a str, ApiError> {
        if blake3::hash(fields.get("_token").as_bytes()) != blake3::hash(self.token.as_bytes()) {
            return Err(FORBIDDEN.with_detail("this form is from another sign-in; reload the page"));
        }
        Some(fields.get("_key")).filter(|key| !key.is_empty()).ok_or_else(|| KEY_REQUIRED.into())
    }

    pub fn build_response(&self, fields: &Fields, outcome: Result<Value, Problem>) -> Response {
        outcome.and_then(|body| self.build_success_response(fields, &body)).unwrap_or_else(
            |problem| {
                let mut response = self.render_error(&problem);
                if problem.status < 500 && problem.code != IN_PROGRESS.name {
                    response.headers_mut().insert(KEY_HEADER, rand::random::<u64>().into());
                }
                response
            },
        )
    }

    fn build_success_response(&self, fields: &Fields, body: &Value) -> PageResult {
        // Whatever form started it, a job is followed on its own page.
        let back =
            if body["stage"].is_string() { "/console/jobs/{id}" } else { fields.get("_back") };
        let back = back.replace("{id}", body["id"].as_str().unwrap_or_default());
        let secret = match &body[fields.get("_reveal")] {
            Value::String(path) if path.starts_with("/console/") => {
                Some(format!("{}{path}", self.origin))
            }
            Value::String(secret) => Some(secret.clone()),
            Value::Array(codes) => {
                Some(codes.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n"))
            }
            _ => None,
        };
        if let Some(secret) = secret {
            return self.reveal(fields.get("_done"), &secret, &back);
        }
        let done = format!(
            "{DONE_COOKIE}={}; Path=/console; Max-Age=60; HttpOnly; SameSite=Lax",
            encode(fields.get("_done"))
        );
        let mut response = ([(header::SET_COOKIE, done)], redirect(&back)).into_response();
        if self.is_scripted {
            // A script cannot read where a redirect leads without following it.
            *response.status_mut() = StatusCode::NO_CONTENT;
        }
        Ok(response)
    }
}
