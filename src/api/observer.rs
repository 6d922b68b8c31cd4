//! The span, the log line and the metrics of each request.

use std::sync::Arc;
use std::time::Duration;

use axum::http::{HeaderMap, HeaderName, Request, Response};
use foldhash::HashMap;
use metrics::{Counter, Histogram};
use parking_lot::Mutex;
use smol_str::SmolStr;
use tower_http::trace::{MakeSpan, OnResponse};
use tracing::Span;

use super::registry::Route;
use super::responses::ErrorCode;

pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// By status and error code. Finding a metric by its labels costs more than updating it.
type MetricsCache = HashMap<(u16, SmolStr), (Counter, Histogram)>;

/// Records the route's template and never the path, which holds the caller's ids.
#[derive(Clone)]
pub struct RequestObserver {
    method: &'static str,
    route: &'static str,
    metrics: Arc<Mutex<MetricsCache>>,
}

impl RequestObserver {
    pub fn new(route: Option<&'static Route>) -> Self {
        let (method, route) = route.map_or(("", "unknown"), |it| (it.method.as_str(), &it.path));
        Self { method, route, metrics: Arc::default() }
    }
}

fn get_request_id(headers: &HeaderMap) -> &str {
    headers.get(REQUEST_ID).and_then(|id| id.to_str().ok()).unwrap_or_default()
}

impl<B> MakeSpan<B> for RequestObserver {
    fn make_span(&mut self, request: &Request<B>) -> Span {
        let Self { method, route, .. } = *self;
        tracing::debug_span!(
            "request",
            request_id = get_request_id(request.headers()),
            method,
            route
        )
    }
}

impl<B> OnResponse<B> for RequestObserver {
    fn on_response(self, response: &Response<B>, latency: Duration, _: &Span) {
        let Self { method, route, metrics } = self;
        let code = response.extensions().get().map_or_default(|ErrorCode(code)| code.clone());
        let (status, seconds) = (response.status().as_u16(), latency.as_secs_f64());
        macro_rules! log {
            ($level:ident) => {
                tracing::$level!(
                    request_id = get_request_id(response.headers()),
                    method,
                    route,
                    status,
                    code = code.as_str(),
                    seconds,
                    "request"
                )
            };
        }
        match status {
            500.. => log!(warn),
            400.. => log!(info),
            _ => log!(debug),
        }

        let mut metrics = metrics.lock();
        let (count, duration) = metrics.entry((status, code.clone())).or_insert_with(|| {
            let (status, code) = (status.to_string(), code.to_string());
            let count = metrics::counter!(
                "spendonce_requests_total",
                "method" => method, "route" => route, "status" => status, "code" => code
            );
            (count, metrics::histogram!("spendonce_request_seconds", "route" => route))
        });
        count.increment(1);
        duration.record(seconds);
    }
}
