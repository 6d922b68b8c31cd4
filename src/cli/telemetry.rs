//! Logs and metrics.

use std::io::IsTerminal;
use std::time::Duration;

use axum::Router;
use axum::routing::get;
use metrics_exporter_prometheus::{Matcher, PrometheusBuilder};
use tokio::net::TcpListener;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::log_limit::{LogRateLimit, REPORT_TARGET};

const SECONDS: &[f64] = &[0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 2.5, 10.0];
const SIZES: &[f64] = &[1.0, 4.0, 16.0, 64.0, 256.0, 512.0];

/// Logs to standard error: lines of JSON, unless a person is watching.
pub fn start_logging(level: Level) {
    // Below `warn`, libraries log the values that they handle.
    let filter =
        Targets::new().with_target("spendonce", level).with_default(level.min(Level::WARN));
    let filter = filter.with_target(REPORT_TARGET, Level::WARN);
    // At `debug`, the operator has asked for every request.
    let rate_limit = (level < Level::DEBUG).then(LogRateLimit::start);
    let format = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
    let is_watched = std::io::stderr().is_terminal();
    let format =
        if is_watched { format.boxed() } else { format.json().flatten_event(true).boxed() };
    tracing_subscriber::registry().with(format).with(rate_limit).with(filter).init();
}

pub fn serve_metrics(listener: TcpListener) -> anyhow::Result<()> {
    let metrics = PrometheusBuilder::new()
        .set_buckets(SIZES)?
        .set_buckets_for_metric(Matcher::Suffix("_seconds".into()), SECONDS)?
        .install_recorder()?;
    tracing::info!(address = %listener.local_addr()?, "serving metrics");

    let upkeep = metrics.clone();
    tokio::spawn(async move {
        // Samples pile up until they are counted into buckets.
        loop {
            tokio::time::sleep(Duration::from_secs(1)).await;
            upkeep.run_upkeep();
        }
    });
    let router = Router::new().route("/metrics", get(async move || metrics.render()));
    tokio::spawn(axum::serve(listener, router).into_future());
    Ok(())
}
