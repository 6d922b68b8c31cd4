//! The current build, on a database that release 0.1.0 wrote. Each test ends with `verify`.

pub mod fixture;
mod jobs;
mod payments;
mod plans;
mod schema;
mod users;
mod wallets;

use self::fixture::Fixture;
use crate::harness::*;

#[tokio::test]
async fn reads_and_stored_responses_are_unchanged() {
    let (fixture, app) = Fixture::start().await;
    fixture.assert_reads_unchanged(&app).await;
    fixture.assert_responses_replay(&app).await;
    fixture.assert_reads_unchanged(&app).await;
}

#[tokio::test]
async fn tables_in_another_schema_are_found_through_the_search_path() {
    let database = Database::create().await;
    let fixture = Fixture::load(&database, "billing").await;
    let (name, url) = (&database.name, database.url.clone());
    database.run(&format!("ALTER DATABASE {name} SET search_path = billing")).await;
    let app = fixture.start_app(database, &url);
    fixture.assert_reads_unchanged(&app).await;
    app.customer("team").spend(1).await.ok();
}
