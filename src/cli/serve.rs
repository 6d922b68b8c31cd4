//! `spendonce serve`

use std::net::SocketAddr;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use tokio::net::{TcpListener, TcpSocket};
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

use super::storage::{self, Storage};
use super::{operator, telemetry, tenant, workers};
use crate::api::{self, Api, App};
use crate::console;
use crate::deadline::Deadline;
use crate::domain::events::addresses::Networks;
use crate::engine::Engine;
use crate::jobs;
use crate::repository::tenants;

const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(next_help_heading = "Serving")]
pub struct Options {
    /// The address of the API
    #[arg(long, env = "SPENDONCE_LISTEN", default_value = "127.0.0.1:8080")]
    listen: String,
    /// An address for Prometheus to read /metrics from, without a key [default: none]
    #[arg(long, env = "SPENDONCE_METRICS_LISTEN")]
    metrics_listen: Option<String>,
    /// For how many seconds an idempotency key repeats its answer
    #[arg(long, env = "SPENDONCE_KEY_RETENTION", default_value_t = 7 * 86_400)]
    #[arg(value_parser = 1..=3653 * 86_400)]
    key_retention: i64,
    /// The web origins whose pages may call the API, parted by commas, or * for all [default: none]
    #[arg(long, env = "SPENDONCE_CORS_ORIGINS", value_delimiter = ',')]
    cors_origins: Vec<api::Origin>,
    /// How many proxies in front of the service each add to X-Forwarded-For
    #[arg(long, env = "SPENDONCE_PROXIES", default_value_t = 0)]
    proxies: usize,
    /// For how many seconds events stay in the feed
    #[arg(long, env = "SPENDONCE_EVENT_RETENTION", default_value_t = 30 * 86_400)]
    #[arg(value_parser = 60..=3653 * 86_400)]
    event_retention: i64,
    /// Ranges that webhook endpoints may be in besides public addresses, such as 10.1.0.0/16
    #[arg(long, env = "SPENDONCE_ALLOW_NETWORKS", default_value = "", hide_default_value = true)]
    allow_networks: Networks,
    #[command(flatten)]
    stripe: jobs::stripe::Options,
    /// How many threads serve requests [default: half of the cores]
    #[arg(long, env = "SPENDONCE_THREADS", value_parser = 1..=256)]
    threads: Option<i64>,
    /// What to log: error, warn, info, or debug for every request
    #[arg(long, env = "SPENDONCE_LOG", default_value = "info")]
    log: tracing::Level,
}

impl Options {
    /// A request costs PostgreSQL more than it costs the service, and they often share a machine.
    pub fn threads(&self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or(cores.div_ceil(2), |threads| threads as usize)
    }
}

pub async fn run(options: Options, storage: storage::Options) -> anyhow::Result<ExitCode> {
    telemetry::start_logging(options.log);
    raise_open_file_limit();
    let stop = stop_signal()?;
    let listener = listen(&options.listen).await?;
    if let Some(address) = &options.metrics_listen {
        telemetry::serve_metrics(listen(address).await?)?;
    }
    storage.with(async |storage| serve(options, storage, listener, stop).await).await?;
    Ok(ExitCode::SUCCESS)
}

async fn serve(
    options: Options,
    storage: &mut Storage,
    listener: TcpListener,
    stop: CancellationToken,
) -> anyhow::Result<()> {
    let (database, secrets) = (storage.database.clone(), storage.secrets.clone());
    let engine = Engine::start(database.clone(), secrets.clone(), options.key_retention).await?;
    let browsers = api::Browsers::new(&options.cors_origins, options.proxies);
    let app = App::new(database, secrets, engine.clone(), browsers, options.allow_networks);
    let workers =
        workers::start(&app, options.stripe, options.key_retention, options.event_retention, &stop);

    let (api, address) = (Api::new(app.clone()), listener.local_addr()?);
    if storage.directory.is_some()
        && !tenants::has_live_tenant(&app.database, Deadline::after(TIMEOUT)).await?
    {
        print_first_key(&tenant::create(storage, "default", false).await?, address);
        operator::create_first_operator(api.clone(), address).await?;
    }
    tracing::info!(%address, "listening");
    let serving = api::serve(api.clone(), console::create_router(api), listener, stop.cancelled());
    tokio::select! {
        () = serving => {}
        failure = storage.watch(&stop) => failure?,
    }
    workers.join_all().await;
    engine.drain().await;
    console::flush_error_counts(app).await?;
    Ok(())
}

async fn listen(address: &str) -> anyhow::Result<TcpListener> {
    let bind = async {
        let resolved = tokio::net::lookup_host(address).await?.next().context("no such host")?;
        let socket = if resolved.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(true)?;
        socket.bind(resolved)?;
        anyhow::Ok(socket.listen(4096)?)
    };
    bind.await.with_context(|| format!("cannot listen on {address}"))
}

/// Each connection is a file, and the usual soft limit is 1,024.
fn raise_open_file_limit() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
    let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
}

fn stop_signal() -> anyhow::Result<CancellationToken> {
    let stop = CancellationToken::new();
    for kind in [SignalKind::interrupt(), SignalKind::terminate()] {
        let (mut signals, stop) = (signal(kind)?, stop.clone());
        tokio::spawn(async move {
            signals.recv().await;
            tracing::info!("stopping");
            stop.cancel();
        });
    }
    Ok(stop)
}

fn print_first_key(key: &str, address: SocketAddr) {
    println!(
        r#"The tenant "default" is ready. Its admin key is shown only this once:

  {key}

Grant some credit, then see http://{address}/docs for the rest:

  curl http://{address}/v1/customers/team-1/grants -H 'Authorization: Bearer {key}' -H 'Idempotency-Key: first-grant' -H 'Content-Type: application/json' -d '{{"amount": 100}}'
"#
    );
}
