//! The arguments of handlers. Unlike axum's own extractors, these reject a request with a problem
//! document that names the field, and they charge bodies to the caller's memory budget.

use axum::Extension;
use axum::extract::{FromRequest, FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{Extensions, Uri};
use serde::de::DeserializeOwned;
use utoipa::{IntoParams, ToSchema};

use super::bodies::MeteredBytes;
use super::context::RequestContext;
use super::input;
use super::openapi::{Describe, OperationBuilder};
use super::registry::MatchedRoute;
use super::responses::{ApiResult, Json};
use crate::domain::ApiError;
use crate::domain::command::Empty;
use crate::domain::error::INTERNAL;

pub struct Path<T>(pub T);

pub struct Query<T>(pub T);

/// The `Idempotency-Key` header.
pub struct IdempotencyKey(pub Option<String>);

/// A JSON body beside its bytes, to which an idempotency key is bound.
pub struct JsonWithBytes<T>(pub T, pub MeteredBytes);

/// A body that is absent or `{}`.
pub struct EmptyBody(pub MeteredBytes);

/// Returns a value that the middleware has added to the request.
pub fn get_extension<T: Send + Sync + 'static>(extensions: &Extensions) -> ApiResult<&T> {
    extensions.get().ok_or_else(|| INTERNAL.with_detail("the route's policy has not been applied"))
}

async fn read_body(request: Request) -> ApiResult<MeteredBytes> {
    let context: RequestContext = get_extension(request.extensions()).cloned()?;
    let limit = get_extension::<MatchedRoute>(request.extensions())?.route.policy.body_limit;
    context.read_body(request, limit).await
}

impl<S: Sync> FromRequestParts<S> for RequestContext {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        get_extension(&parts.extensions).cloned()
    }
}

impl<S: Sync> FromRequestParts<S> for MatchedRoute {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        get_extension(&parts.extensions).cloned()
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Path<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        get_extension::<MatchedRoute>(&parts.extensions)?.params.parse().map(Self)
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        input::parse_query(&parts.uri).map(Self)
    }
}

impl<S: Sync> FromRequestParts<S> for IdempotencyKey {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        input::parse_idempotency_key(&parts.headers).map(Self)
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for JsonWithBytes<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> ApiResult<Self> {
        let bytes = read_body(request).await?;
        Ok(Self(input::parse_json(&bytes)?, bytes))
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Json<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> ApiResult<Self> {
        input::parse_json(&read_body(request).await?).map(Self)
    }
}

impl<S: Sync> FromRequest<S> for EmptyBody {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> ApiResult<Self> {
        let bytes = read_body(request).await?;
        input::parse_json(&bytes).map(|Empty {}| Self(bytes))
    }
}

impl<T: IntoParams> Describe for Query<T> {
    fn describe(operation: &mut OperationBuilder) {
        operation.add_query::<T>();
    }
}

impl Describe for IdempotencyKey {
    fn describe(operation: &mut OperationBuilder) {
        operation.add_idempotency_key();
    }
}

impl<T: DeserializeOwned + ToSchema> Describe for Json<T> {
    fn describe(operation: &mut OperationBuilder) {
        operation.add_json_body::<T>();
    }
}

impl<T: DeserializeOwned + ToSchema> Describe for JsonWithBytes<T> {
    fn describe(operation: &mut OperationBuilder) {
        operation.add_json_body::<T>();
    }
}

// A path's parameters are described from its template.
impl<T> Describe for Path<T> {}
impl<T> Describe for Extension<T> {}
impl<T> Describe for State<T> {}
impl Describe for EmptyBody {}
impl Describe for MatchedRoute {}
impl Describe for Request {}
impl Describe for RequestContext {}
impl Describe for Uri {}
