//! No route reaches another tenant's data.

use std::collections::BTreeMap;

use super::fixture::{PRIVATE, SETTINGS};
use super::*;
use crate::users::{Person, sign_in};

/// Workers write these in their own time.
const BACKGROUND: &str = "'event_batches', 'event_feeds', 'outbound_deliveries', 'daily_totals', \
                          'daily_totals_cursors'";

/// A digest of the first tenant's rows in each table.
async fn fingerprints(database: &Database) -> BTreeMap<String, Option<String>> {
    let tables = format!(
        "SELECT array_agg(table_name::text) FROM information_schema.columns
         WHERE table_schema = 'spendonce' AND column_name = 'tenant'
           AND table_name NOT IN ({BACKGROUND})"
    );
    let mut digests = BTreeMap::new();
    for table in database.value::<Vec<String>>(&tables).await {
        let digest = format!(
            "SELECT md5(string_agg(it::text, '' ORDER BY it::text)) FROM {table} it WHERE tenant = 1"
        );
        digests.insert(table, database.value(&digest).await);
    }
    digests
}

/// What is left without the text, which holds ids and times that differ between two databases.
fn shape(value: &Value) -> String {
    let mut parts: Vec<_> = match value {
        Value::String(_) => return "text".into(),
        Value::Array(items) => items.iter().map(shape).collect(),
        Value::Object(members) => {
            members.iter().map(|(name, it)| name.clone() + &shape(it)).collect()
        }
        plain => return plain.to_string(),
    };
    parts.sort();
    format!("({})", parts.join(" "))
}

/// Has a new tenant send all of the fixtures' requests, with the fixtures' ids, names and codes.
/// Reads come first and changes run backwards, so that it has not yet made what each of them names.
async fn send_as_other_tenant(app: &App, fixture: &RouteFixture) -> Vec<(Step, Reply)> {
    let admin = app.tenant("intruder");
    Person::new(&admin, PRIVATE).await;
    let has_events = async || !admin.get("events").await.ok()["data"].items().is_empty();
    wait_until("its own sign-up is in its feed", has_events).await;

    let reads = steps().filter(|step| step.method == "GET");
    let changes = steps().rev().filter(|step| step.method != "GET");
    let mut replies = Vec::new();
    for step in reads.chain(changes).filter(|step| !step.names("anyone")) {
        let caller = if step.callers == "user" { &sign_in(&admin, PRIVATE).await } else { &admin };
        replies.push((step, fixture.request(caller, &step).await));
        // Or a later answer would depend on whether an import had given its credit yet.
        wait_until("its jobs have ended", async || {
            admin.list("jobs?finished=false").await.is_empty()
        })
        .await;
    }
    replies
}

#[tokio::test]
async fn a_tenant_is_answered_as_if_it_were_alone_and_changes_nothing_of_anothers() {
    let (shared, alone) = (App::with(1, SETTINGS).await, App::with(1, SETTINGS).await);
    let fixture = RouteFixture::run_all_steps(&shared).await;
    let before = fingerprints(&shared.database).await;
    let (beside, apart) = tokio::join!(
        send_as_other_tenant(&shared, &fixture),
        send_as_other_tenant(&alone, &fixture)
    );
    assert_eq!(fingerprints(&shared.database).await, before);

    let ids: Vec<_> =
        fixture.values.values().filter(|it| it.parse::<uuid::Uuid>().is_ok()).collect();
    for ((step, beside), (_, apart)) in beside.iter().zip(&apart) {
        assert_eq!(beside.outcome(), apart.outcome(), "{step:?}");
        assert!(beside.status < 500, "{step:?}: {}", beside.text);
        if step.method == "GET" {
            assert_eq!(shape(&beside.body), shape(&apart.body), "{step:?}");
        }
        let sent = fixture.path(step) + &fixture.body(step);
        let shown = ids.iter().find(|id| beside.text.contains(**id) && !sent.contains(**id));
        assert_eq!(shown, None, "{step:?}: {}", beside.text);
    }
}
