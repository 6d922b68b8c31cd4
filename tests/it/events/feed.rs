//! The feed, as one reader sees it.

use loadtest::Service;

use crate::harness::*;

async fn kinds(app: &Client) -> Vec<String> {
    app.list("events").await.iter().map(|event| event["type"].text().into()).collect()
}

#[tokio::test]
async fn the_feed_shows_committed_changes_under_the_callers_ids() {
    let app = App::start().await;
    let team = app.customer("team-1");
    app.get("events").await.ok().assert_contains(json!({"data": [], "next_cursor": "0"}));
    let grant = team.grant(100).await;
    team.spend(5).dry_run().await.ok();
    team.spend(500).await.assert_error(402, "insufficient_funds");

    let events = app.list("events").await;
    json!(events).assert_contains(json!([{
        "sequence": 1, "type": "wallet.granted", "customer": "team-1", "timestamp": START,
        "data": {"id": grant, "amount": 100, "balance": 100},
    }]));
    let path = format!("events/{}", events[0]["id"].text());
    assert_eq!(app.get(&path).await.ok(), events[0]);
    let stranger = app.tenant("other");
    assert_eq!(stranger.list("events").await.len(), 0);
    stranger.customer("team-1").grant(1).await;
    stranger.get(&path).await.assert_error(404, "not_found");
}

#[tokio::test]
async fn a_cursor_pages_through_a_batch_and_can_be_polled_again() {
    let app = App::start().await;
    let team = app.customer("team-1");
    let steps: Vec<_> = (1..=5).map(|n| json!({"path": "grants", "body": {"amount": n}})).collect();
    team.post("transactions", json!({"steps": steps})).await.ok();
    team.grant(6).await;
    team.grant(7).await;

    let mut cursor = String::new();
    for expected in [&[1, 2][..], &[3, 4], &[5, 6], &[7], &[], &[]] {
        let page = app.get(&format!("events?limit=2&cursor={cursor}")).await.ok();
        let amounts: Vec<_> =
            page["data"].items().iter().map(|it| it["data"]["amount"].int()).collect();
        assert_eq!(amounts, expected);
        cursor = page["next_cursor"].text().into();
    }
    team.grant(8).await;
    app.get(&format!("events?cursor={cursor}")).await.ok()["data"]
        .assert_contains(json!([{"sequence": 8}]));
    for cursor in ["9", "-1", "soon", "9223372036854775807"] {
        app.get(&format!("events?cursor={cursor}")).await.assert_error(422, "invalid_value");
    }
}

#[tokio::test]
async fn a_long_transaction_elsewhere_does_not_hold_the_feed_up() {
    let app = App::start().await;
    let elsewhere = app.database.session().await;
    let open = "BEGIN ISOLATION LEVEL REPEATABLE READ; CREATE TABLE other (); TABLE event_batches";
    elsewhere.batch_execute(open).await.unwrap();
    app.customer("team-1").grant(1).await;
    let unnumbered = async || app.database.count("event_batches WHERE position = 0").await;
    wait_until("it is numbered with no reader", async || unnumbered().await == 0).await;
    assert_eq!(kinds(&app).await, ["wallet.granted"]);
}

#[tokio::test]
async fn a_cursor_survives_a_dump_and_restore() {
    let app = App::start().await;
    for amount in 1..=3 {
        app.customer("team-1").grant(amount).await;
    }
    let before = app.list("events").await;

    let (copy, dump) = (Database::create().await, tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&dump, app.database.dump()).unwrap();
    let psql = Database::cluster().program("psql").unwrap();
    let mut restore = std::process::Command::new(psql);
    restore.args(["-Xq", "-v", "ON_ERROR_STOP=1", "-d", &copy.url, "-f"]).arg(dump.path());
    assert!(restore.output().unwrap().status.success());

    let service = Service::new(BINARY, &copy.url);
    let instance = service.serve().unwrap();
    let restored = Client::new(vec![instance.url()], &app.key);
    restored.customer("team-1").grant(4).await;
    let after = restored.get("events?cursor=2").await.ok();
    after["data"].assert_contains(json!([before[2], {"sequence": 4, "data": {"amount": 4}}]));
    service.verify().unwrap();
}

#[tokio::test]
async fn a_cursor_past_the_retention_gets_a_clear_error() {
    let app = App::start().await;
    for amount in 1..=4 {
        app.customer("team-1").grant(amount).await;
    }
    app.list("events").await;
    let age = "UPDATE event_batches SET created_at = now() - interval '31 d' WHERE position <> 3";
    app.database.run(age).await;
    wait_until("old events are gone", async || app.get("events?cursor=1").await.status != 200)
        .await;

    let problem = app.get("events?cursor=1").await.assert_error(410, "cursor_expired");
    problem.assert_contains(json!({"oldest_cursor": "2"}));
    for path in ["events", "events?cursor=2"] {
        app.get(path).await.ok()["data"].assert_contains(json!([{"sequence": 3}, {"sequence": 4}]));
    }
    app.database.run("UPDATE event_batches SET created_at = now() - interval '31 d'").await;
    wait_until("all are gone", async || app.database.count("event_batches").await == 0).await;
    app.get("events?cursor=4").await.ok().assert_contains(json!({"data": [], "next_cursor": "4"}));
    app.customer("team-1").grant(5).await;
    app.get("events?cursor=4").await.ok()["data"].assert_contains(json!([{"sequence": 5}]));
}

#[tokio::test]
async fn an_erased_customer_is_no_longer_named() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.grant(1).await;
    app.list("events").await[0].assert_contains(json!({"customer": "team-1"}));
    team.post("erasure", json!({})).await.ok();
    assert!(!app.get("events").await.text.contains("team-1"));
}
