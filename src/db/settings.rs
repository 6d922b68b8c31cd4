//! The server settings that the service's statements rely on.

use std::time::Duration;

use anyhow::ensure;
use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection, query, query_scalar};

/// The default `lock_timeout`. A commit batch only tries its locks, so it rarely waits at all.
pub const LOCK_TIMEOUT: Duration = Duration::from_millis(250);

/// Set for each session or, behind a transaction pooler, for each transaction. The values are
/// spelled as `current_setting` returns them.
pub(super) const DEFAULTS: &[(&str, &str)] = &[
    ("search_path", "spendonce"),
    ("default_transaction_isolation", "read committed"),
    ("statement_timeout", "11s"),
    ("lock_timeout", "250ms"),
    // An instance that freezes loses its locks after this time.
    ("idle_in_transaction_session_timeout", "5s"),
    // A statement that finds its rows by key is planned once, and a plan made while a table was
    // empty must still use the index.
    ("plan_cache_mode", "force_generic_plan"),
    ("enable_seqscan", "off"),
    ("jit", "off"),
];

/// A backend that is blocked sending to a frozen instance is not idle, and would keep its locks.
const TCP_SETTINGS: &[(&str, &str)] =
    &[("tcp_user_timeout", "10s"), ("tcp_keepalives_idle", "10s")];

/// An expression that makes the current transaction durable. Only `off` is raised, since the
/// other levels are the operator's choice of standby.
pub const RAISE_SYNCHRONOUS_COMMIT: &str = "CASE current_setting('synchronous_commit') \
    WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END";

/// What a connection's session-level settings are worth.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sessions {
    /// Each connection has a server session of its own.
    Dedicated,
    /// A pooler shares server sessions among clients, so a `SET` would leak to others.
    Pooled { has_defaults: bool },
}

pub(super) async fn apply_to_session(connection: &mut PgConnection) -> sqlx::Result<()> {
    let (names, values): (Vec<_>, Vec<_>) = DEFAULTS.iter().chain(TCP_SETTINGS).copied().unzip();
    let apply = query!(
        "SELECT set_config(name, value, false) FROM unnest($1::text[], $2::text[]) AS s(name, value)",
        names as _,
        values as _,
    );
    apply.fetch_all(connection).await.map(drop)
}

/// Connects twice, and finds out from the names of prepared statements whether a pooler is in
/// between. A pooler that does not rename them could run one client's statement for another.
pub(super) async fn probe_sessions(options: &PgConnectOptions) -> anyhow::Result<Sessions> {
    let mut first = PgConnection::connect_with(options).await?;
    let mut second = PgConnection::connect_with(options).await?;
    let marker = format!("SELECT {}", rand::random::<u64>());
    let find = format!(
        "SELECT FROM pg_prepared_statements WHERE statement = '{marker}' AND name LIKE 'sqlx%'"
    );
    let is_visible = async |connection: &mut PgConnection| {
        let row = connection.fetch_optional(AssertSqlSafe(&*find)).await?;
        sqlx::Result::Ok(row.is_some())
    };
    let is_mixed_up = match query(AssertSqlSafe(&*marker)).execute(&mut first).await {
        // duplicate_prepared_statement
        Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some("42P05") => true,
        prepared => prepared.and(is_visible(&mut second).await)?,
    };
    ensure!(
        !is_mixed_up,
        "the connection pooler mixes up prepared statements. In transaction mode, PgBouncer must \
         be 1.21 or later, with max_prepared_statements = 500; or use session mode"
    );
    let sessions = match is_visible(&mut first).await? {
        true => Sessions::Dedicated,
        false => Sessions::Pooled { has_defaults: has_defaults(&mut first).await? },
    };
    first.close().await?;
    second.close().await?;
    Ok(sessions)
}

async fn has_defaults(connection: &mut PgConnection) -> sqlx::Result<bool> {
    let (names, values): (Vec<_>, Vec<_>) = DEFAULTS.iter().copied().unzip();
    let compare = query_scalar!(
        r#"SELECT bool_and(current_setting(name) = value) AS "has_defaults!"
           FROM unnest($1::text[], $2::text[]) AS s(name, value)"#,
        names as _,
        values as _,
    );
    compare.fetch_one(connection).await
}
