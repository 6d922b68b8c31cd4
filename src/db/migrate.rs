//! Brings the schema up to date, in one transaction that any number of instances may race for.

use std::time::Duration;

use anyhow::{Context, ensure};
use sqlx::migrate::MigrateError;
use sqlx::{Connection, Executor, PgConnection, query, query_scalar};

use super::{Database, Error};
use crate::deadline::Deadline;

const TIMEOUT: Duration = Duration::from_secs(600);
const RETRY_DELAY: Duration = Duration::from_secs(1);
const MIN_SERVER_VERSION: i32 = 15;
/// The last migration of release 0.1.0, which recorded its migrations in a table of its own.
const LAST_ADOPTED_VERSION: i64 = 9;

/// sqlx's own lock lasts for the session, which is unsafe through a transaction pooler. Queries
/// on a table queue behind a migration that waits for it, so `lock_timeout` is short.
const BEGIN: &str = "
    BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL statement_timeout = '600s';
    SET LOCAL lock_timeout = 0;
    SET LOCAL idle_in_transaction_session_timeout = '30s';
    SET LOCAL client_min_messages = warning;
    SELECT pg_advisory_xact_lock(hashtext('spendonce'), hashtext('migrations'));
    SET LOCAL lock_timeout = '200ms'";

pub async fn migrate(database: &Database) -> anyhow::Result<()> {
    let migrating = async {
        let mut connection = PgConnection::connect_with(&database.connect_options()).await?;
        check_server(&mut connection).await?;
        loop {
            match run_migrations(&mut connection).await {
                Err(error) if is_lock_timeout(&error) => {
                    tracing::warn!("a migration waits for a table that another session has locked");
                    // Sends the rollback, which releases the locks taken so far.
                    connection.ping().await?;
                    tokio::time::sleep(RETRY_DELAY).await;
                }
                outcome => break outcome?,
            }
        }
        anyhow::Ok(connection.close().await?)
    };
    Deadline::after(TIMEOUT).limit(migrating).await?.context("cannot migrate the database")
}

async fn check_server(connection: &mut PgConnection) -> anyhow::Result<()> {
    let server = query!(
        r#"SELECT current_setting('server_version_num')::int / 10000 AS "version!",
                  current_setting('server_encoding') AS "encoding!",
                  current_setting('fsync')::boolean AS "has_fsync!""#
    );
    let server = server.fetch_one(connection).await?;
    let (version, encoding) = (server.version, server.encoding);
    ensure!(version >= MIN_SERVER_VERSION, "PostgreSQL {version} is too old: use 15 or later");
    ensure!(encoding == "UTF8", "the database's encoding is {encoding}; it must be UTF8");
    if !server.has_fsync {
        tracing::warn!("PostgreSQL runs with fsync off: a power cut can lose commits");
    }
    Ok(())
}

async fn run_migrations(connection: &mut PgConnection) -> Result<(), MigrateError> {
    let mut migrator = sqlx::migrate!();
    // An older instance can restart after a newer one has migrated.
    migrator.set_ignore_missing(true).set_locking(false);

    let mut transaction = connection.begin_with(BEGIN).await?;
    let state = query!(
        r#"SELECT to_regclass('spendonce._sqlx_migrations') IS NOT NULL AS "is_current!",
                  to_regnamespace('spendonce') IS NOT NULL AS "has_schema!""#
    );
    let state = state.fetch_one(&mut *transaction).await?;
    // Even with IF NOT EXISTS, this needs a privilege that the schema's owner may lack.
    if !state.has_schema {
        transaction.execute("CREATE SCHEMA spendonce").await?;
    }
    let find_release =
        query_scalar!(r#"SELECT to_regclass('spendonce_migrations') IS NOT NULL AS "found!""#);
    if !state.is_current && find_release.fetch_one(&mut *transaction).await? {
        transaction.execute(include_str!("adopt.sql")).await?;
        migrator.skip(&mut *transaction, Some(LAST_ADOPTED_VERSION)).await?;
    }
    transaction.execute("SET LOCAL search_path = spendonce").await?;
    migrator.run(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}

fn is_lock_timeout(error: &MigrateError) -> bool {
    let (MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _)) = error else {
        return false;
    };
    Error::is_lock_timeout(error)
}
