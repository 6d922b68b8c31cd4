//! Calls the API from within the process, for a caller who is already authenticated. The request
//! passes through the same router as any other: policies, idempotency, auditing, logs and metrics.

use axum::body::Body;
use axum::extract::Request;
use axum::http::header::CONTENT_TYPE;
use axum::response::Response;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tower::ServiceExt;

use super::service::Api;
use crate::auth::Caller;
use crate::domain::ApiError;
use crate::domain::error::{INTERNAL, MALFORMED};

#[derive(Clone)]
pub struct InProcessClient {
    pub api: Api,
    pub caller: Caller,
}

/// An error as a client receives it.
#[derive(Debug, serde::Deserialize, thiserror::Error)]
#[error("{code}: {detail}")]
pub struct Problem {
    pub status: u16,
    pub code: String,
    pub detail: String,
}

impl From<ApiError> for Problem {
    fn from(ApiError { code, detail, .. }: ApiError) -> Self {
        Self { status: code.status, code: code.name.into(), detail }
    }
}

impl From<crate::db::Error> for Problem {
    fn from(error: crate::db::Error) -> Self {
        ApiError::from(error).into()
    }
}

impl InProcessClient {
    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Problem> {
        parse_response(self.send_stream(&format!("GET {path}"), None, Body::empty()).await?).await
    }

    /// `request_line` is a method and a path, such as `POST /v1/keys`.
    pub async fn send(
        &self,
        request_line: &str,
        key: &str,
        body: &Value,
    ) -> Result<Value, Problem> {
        parse_response(self.send_stream(request_line, Some(key), body.to_string().into()).await?)
            .await
    }

    /// For a request or a response that is a file.
    pub async fn send_stream(
        &self,
        request_line: &str,
        key: Option<&str>,
        body: Body,
    ) -> Result<Response, Problem> {
        let (method, path) = request_line.split_once(' ').unwrap_or_default();
        let request = Request::builder().method(method).uri(path).extension(self.caller);
        let request = key.into_iter().fold(request, |it, key| it.header("idempotency-key", key));
        let request =
            request.body(body).map_err(|error| MALFORMED.with_detail(error.to_string()))?;
        let Ok(response) = self.api.router.clone().oneshot(request).await;
        if response.headers().get(CONTENT_TYPE).is_some_and(|it| it == "application/problem+json") {
            return Err(parse_response(response).await?);
        }
        Ok(response)
    }
}

pub async fn parse_response<T: DeserializeOwned>(response: Response) -> Result<T, Problem> {
    let body = axum::body::to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
    Ok(serde_json::from_slice(&body).map_err(|error| INTERNAL.with_detail(error.to_string()))?)
}
