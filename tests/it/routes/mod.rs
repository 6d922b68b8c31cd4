//! What must hold on every route. `loadtest/src/route_fixtures.txt` lists them all, and these tests
//! share it.

mod callers;
mod erasure;
mod fixture;
mod tenants;

use std::collections::BTreeSet;

use loadtest::route_fixtures::{Step, steps};

use self::fixture::RouteFixture;
use crate::harness::*;

#[tokio::test]
async fn the_table_has_every_route() {
    let app = App::start().await;
    let fixture = RouteFixture::begin(&app).await;
    let judged = steps().filter(|step| !step.is_preparation());
    let listed: BTreeSet<_> = judged.map(|step| fixture.route(&step).0).collect();
    let missing: Vec<_> = fixture.routes.keys().filter(|route| !listed.contains(route)).collect();
    assert!(missing.is_empty(), "add these to loadtest/src/route_fixtures.txt: {missing:#?}");
}
