//! The accept loop, with its limits and graceful shutdown.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ConnectInfo;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tower::ServiceExt;

use super::service::Api;
use super::timeout_stream::{RequestCounter, TimeoutStream};
use crate::deadline::Deadline;

/// Further clients wait in the kernel's backlog.
const MAX_CONNECTIONS: usize = 10_000;
const MAX_HEAD_BYTES: usize = 64 << 10;
/// For the next request's head. It outlasts the 60 s that load balancers keep a connection idle.
const IDLE_TIMEOUT: Duration = Duration::from_secs(65);
/// A little more than a request's deadline.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(12);

/// Serves until `stop` resolves, then finishes the requests that are in flight.
pub async fn serve(
    api: Api,
    console: axum::Router,
    listener: TcpListener,
    stop: impl Future<Output = ()>,
) {
    let router = api.router.merge(console);
    let (connections, permits) =
        (GracefulShutdown::new(), Arc::new(Semaphore::new(MAX_CONNECTIONS)));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE_TIMEOUT).max_buf_size(MAX_HEAD_BYTES);
    http.max_header_size(MAX_HEAD_BYTES);

    let accept = async {
        while let Ok(permit) = permits.clone().acquire_owned().await {
            let (stream, peer) = match listener.accept().await {
                Ok(accepted) => accepted,
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                    continue;
                }
            };
            let _ = stream.set_nodelay(true);
            let (router, requests) = (router.clone(), RequestCounter::default());
            let stream = TimeoutStream::new(stream, requests.clone());
            let service = service_fn(move |mut request: hyper::Request<Incoming>| {
                let (router, requests) = (router.clone(), requests.clone());
                request.extensions_mut().insert(ConnectInfo(peer));
                async move {
                    requests.increment();
                    let response = router.oneshot(request).await;
                    requests.increment();
                    response
                }
            });
            let connection =
                connections.watch(http.serve_connection(TokioIo::new(stream), service));
            tokio::spawn(async move { (connection.await, permit) });
        }
    };
    tokio::select! {
        () = accept => {}
        () = stop => {}
    }
    drop(listener);
    if Deadline::after(DRAIN_TIMEOUT).limit(connections.shutdown()).await.is_err() {
        tracing::warn!("some connections were still open at shutdown");
    }
}
