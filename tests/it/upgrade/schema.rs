//! Moving into the schema `spendonce`, beside an application's own tables.

use loadtest::Service;

use super::fixture::Fixture;
use crate::harness::*;

const PUBLIC_TABLES: &str = "SELECT string_agg(tablename, ' ' ORDER BY tablename) FROM pg_tables
                             WHERE schemaname = 'public'";

#[tokio::test]
async fn a_new_installation_leaves_an_applications_tables_alone() {
    let database = Database::create().await;
    database
        .run("CREATE TABLE customers AS SELECT 1 AS id; CREATE TABLE _sqlx_migrations ()")
        .await;
    let app = App::on(database, 1, &[]).await;
    app.customer("team-1").grant(1).await;
    assert_eq!(app.database.value::<String>(PUBLIC_TABLES).await, "_sqlx_migrations customers");
    assert_eq!(app.database.count("public.customers").await, 1);
}

#[tokio::test]
async fn adoption_moves_only_its_own_tables_and_locks_the_old_release_out() {
    let database = Database::create().await;
    let (fixture, url) = (Fixture::load(&database, "public").await, database.url.clone());
    database.run("CREATE TABLE public.articles ()").await;
    let app = fixture.start_app(database, &url);
    assert_eq!(app.database.value::<String>(PUBLIC_TABLES).await, "articles spendonce_migrations");
    assert_eq!(app.database.count("spendonce_migrations WHERE checksum <> ''").await, 0);
}

#[tokio::test]
async fn tables_that_are_in_the_schema_already_are_adopted() {
    let database = Database::create().await;
    let (fixture, url) = (Fixture::load(&database, "spendonce").await, database.url.clone());
    fixture.assert_reads_unchanged(&fixture.start_app(database, &url)).await;
}

#[tokio::test]
async fn an_upgrade_that_waits_blocks_no_table_and_one_that_is_killed_loses_nothing() {
    let database = Database::create().await;
    let (fixture, url) = (Fixture::load(&database, "public").await, database.url.clone());
    // As `pg_dump` does. This table is moved last.
    let reader = database.session().await;
    reader.batch_execute("BEGIN; LOCK daily_totals_cursors IN ACCESS SHARE MODE").await.unwrap();
    let mut upgrade = Service::new(BINARY, &url).command(&["verify"]).spawn().unwrap();
    database.until_someone_waits_for_a_lock().await;
    // The upgrade holds this table's lock while it waits.
    assert!(database.count("public.wallets").await > 0);
    database.until_someone_waits_for_a_lock().await;
    upgrade.kill().unwrap();
    upgrade.wait().unwrap();
    reader.batch_execute("ROLLBACK").await.unwrap();

    fixture.assert_reads_unchanged(&fixture.start_app(database, &url)).await;
}
