//! The tower-http layers around every route.

use std::convert::Infallible;

use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use axum::routing::Route as RouteService;
use tower::{Layer, Service, ServiceBuilder};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::request_id::{
    MakeRequestId, PropagateRequestIdLayer, RequestId, SetRequestIdLayer,
};
use tower_http::sensitive_headers::SetSensitiveRequestHeadersLayer;
use tower_http::trace::TraceLayer;

use super::observer::{REQUEST_ID, RequestObserver};
use super::registry::Route;
use crate::domain::ApiError;
use crate::domain::error::OUTCOME_UNKNOWN;

const MAX_REQUEST_ID_BYTES: usize = 128;

/// A service that axum can route to.
pub trait HttpService:
    Service<Request, Response: IntoResponse + 'static, Error = Infallible, Future: Send + 'static>
    + Clone
    + Send
    + Sync
    + 'static
{
}

impl<S> HttpService for S where
    S: Service<
            Request,
            Response: IntoResponse + 'static,
            Error = Infallible,
            Future: Send + 'static,
        > + Clone
        + Send
        + Sync
        + 'static
{
}

/// `route` is `None` for requests that match no route. `inner` is applied last.
pub fn create_layers<L>(
    route: Option<&'static Route>,
    inner: L,
) -> impl Layer<RouteService, Service: HttpService> + Clone + Send + Sync + 'static
where
    L: Layer<RouteService> + Clone + Send + Sync + 'static,
    L::Service: HttpService + Service<Request, Response = Response>,
{
    let observer = RequestObserver::new(route);
    let trace = TraceLayer::new_for_http()
        .make_span_with(observer.clone())
        .on_response(observer)
        .on_request(())
        .on_body_chunk(())
        .on_eos(())
        .on_failure(());
    ServiceBuilder::new()
        .layer(SetSensitiveRequestHeadersLayer::new([header::AUTHORIZATION, header::COOKIE]))
        .map_request(remove_invalid_request_id)
        .layer(SetRequestIdLayer::new(REQUEST_ID, RandomRequestId))
        .layer(trace)
        .layer(PropagateRequestIdLayer::new(REQUEST_ID))
        .layer(CatchPanicLayer::custom(|_| ApiError::from(OUTCOME_UNKNOWN).into_response()))
        .layer(inner)
}

/// The caller's own id is kept if it is short and printable.
fn remove_invalid_request_id(mut request: Request) -> Request {
    let is_valid = |id: &HeaderValue| {
        (1..=MAX_REQUEST_ID_BYTES).contains(&id.len())
            && id.as_bytes().iter().all(u8::is_ascii_graphic)
    };
    if !request.headers().get(REQUEST_ID).is_none_or(is_valid) {
        request.headers_mut().remove(REQUEST_ID);
    }
    request
}

#[derive(Clone)]
struct RandomRequestId;

impl MakeRequestId for RandomRequestId {
    fn make_request_id<B>(&mut self, _: &Request<B>) -> Option<RequestId> {
        let id = uuid::Uuid::from_u128(rand::random()).simple();
        HeaderValue::from_str(id.encode_lower(&mut [0; 32])).ok().map(RequestId::new)
    }
}
