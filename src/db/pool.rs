//! The connection pool.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use sqlx::pool::PoolConnection;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, PgPool, Postgres};
use tokio::time::Instant;

use super::Result;
use super::settings::{self, Sessions};
use crate::deadline::Deadline;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const INVALID_URL: &str = "the database URL must look like postgresql://user@host:port/database; \
                           several hosts are not supported";
/// A connection that has been idle for longer is pinged before its next use.
const MAX_UNTESTED_IDLE: Duration = Duration::from_secs(1);
/// A commit batch prepares one statement for each combination of tables.
const STATEMENT_CACHE_CAPACITY: usize = 300;

#[derive(Clone)]
pub struct Database(Arc<Pool>);

struct Pool {
    connections: PgPool,
    sessions: Sessions,
    recent: Mutex<Recent>,
}

/// Connections that were just used, newest last. sqlx's pool pings on release and on acquire, and
/// rotates through its connections: two more round trips, and a backend with cold caches.
#[derive(Default)]
struct Recent {
    connections: Vec<(PoolConnection<Postgres>, Instant)>,
    /// Tasks that wait for sqlx's pool. While there are any, connections are released to it.
    waiter_count: usize,
}

struct Waiter<'a>(&'a Mutex<Recent>);

impl Drop for Waiter<'_> {
    fn drop(&mut self) {
        self.0.lock().waiter_count -= 1;
    }
}

impl Database {
    /// Fails unless the server answers. Connections are then opened as they are needed.
    pub async fn connect(url: &str, max_connections: usize) -> anyhow::Result<Self> {
        let options: PgConnectOptions = url.parse().context(INVALID_URL)?;
        let name = options.get_application_name().unwrap_or("spendonce").to_owned();
        let options = options
            .application_name(&name)
            // PgBouncer refuses this start-up parameter.
            .extra_float_digits(None)
            .statement_cache_capacity(STATEMENT_CACHE_CAPACITY)
            .disable_statement_logging();
        let probe = Deadline::after(2 * CONNECT_TIMEOUT).limit(settings::probe_sessions(&options));
        let sessions = (probe.await.map_err(anyhow::Error::from).flatten()).with_context(|| {
            format!("cannot connect to PostgreSQL at the host {:?}", options.get_host())
        })?;

        let mut pool = PgPoolOptions::new()
            .max_connections(max_connections.try_into()?)
            .acquire_timeout(CONNECT_TIMEOUT)
            .acquire_slow_threshold(CONNECT_TIMEOUT)
            .max_lifetime(None);
        if sessions == Sessions::Dedicated {
            pool = pool.after_connect(|it, _| Box::pin(settings::apply_to_session(it)));
        }
        let connections = pool.connect_lazy_with(options);
        Ok(Self(Arc::new(Pool { connections, sessions, recent: Mutex::default() })))
    }

    pub fn max_connections(&self) -> usize {
        self.0.connections.options().get_max_connections() as usize
    }

    /// Whether sessions have the settings that a statement outside a transaction relies on.
    pub fn supports_autocommit(&self) -> bool {
        self.0.sessions != Sessions::Pooled { has_defaults: false }
    }

    pub(super) async fn take_connection(
        &self,
        deadline: Deadline,
    ) -> Result<PoolConnection<Postgres>> {
        match self.take_recent() {
            Ok(connection) => Ok(connection),
            Err(_waiter) => Ok(deadline.limit(self.wait_for_connection()).await??),
        }
    }

    /// Boxed, or the code that opens a connection would be part of every caller's future.
    fn wait_for_connection(&self) -> BoxFuture<'_, sqlx::Result<PoolConnection<Postgres>>> {
        Box::pin(self.0.connections.acquire())
    }

    fn take_recent(&self) -> std::result::Result<PoolConnection<Postgres>, Waiter<'_>> {
        let mut recent = self.0.recent.lock();
        match recent.connections.pop_if(|(_, since)| since.elapsed() < MAX_UNTESTED_IDLE) {
            Some((connection, _)) => Ok(connection),
            None => {
                recent.connections.clear();
                recent.waiter_count += 1;
                Err(Waiter(&self.0.recent))
            }
        }
    }

    /// Takes back a connection that is known to be idle.
    pub(super) fn release(&self, connection: PoolConnection<Postgres>) {
        let mut recent = self.0.recent.lock();
        if recent.waiter_count == 0 && !self.0.connections.is_closed() {
            recent.connections.push((connection, Instant::now()));
        }
    }

    /// Closes a connection. Its fault may be the server's, so the others are pinged before use.
    pub(super) fn discard(&self, connection: PoolConnection<Postgres>) {
        drop(connection.detach());
        self.0.recent.lock().connections.clear();
    }

    pub(super) fn connect_options(&self) -> Arc<PgConnectOptions> {
        self.0.connections.connect_options()
    }

    /// Waits up to a second for the connections that are in use.
    pub async fn close(&self) {
        let closing = self.0.connections.close();
        self.0.recent.lock().connections.clear();
        let _ = Deadline::after(Duration::from_secs(1)).limit(closing).await;
    }
}
