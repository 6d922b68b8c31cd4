//! A server that answers, but is read-only, full, being altered or wrong about the time.

use loadtest::Service;

use crate::harness::*;

#[tokio::test]
async fn an_instance_keeps_serving_while_columns_are_added() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.grant(100).await;
    for column in ["first", "second"] {
        team.spend(1).await.ok();
        team.entries().await;
        for table in ["tenants", "customers", "wallets", "entries", "responses"] {
            app.database
                .run(&format!("ALTER TABLE {table} ADD {column} bigint NOT NULL DEFAULT 1"))
                .await;
        }
    }
    team.spend(1).await.ok().assert_contains(json!({"available": 97}));
    assert_eq!(team.entries().await.len(), 4);
    assert!(!app.instances[0].log().contains("failed"), "{}", app.instances[0].log());
}

#[tokio::test]
async fn connections_to_a_read_only_server_are_replaced() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.grant(100).await;
    let alter = format!("ALTER DATABASE {}", app.database.name);
    app.database.run(&format!("{alter} SET default_transaction_read_only = on")).await;
    app.database.set_down(true).await;
    app.database.set_down(false).await;
    app.get("/readyz").await.assert_error(503, "database_unavailable");
    assert_eq!(team.spend(1).timeout(0.5).await.status, 503);

    // This reaches only sessions that start from now on.
    app.database.run(&format!("{alter} RESET default_transaction_read_only")).await;
    team.spend(1).await.ok().assert_contains(json!({"available": 99}));
    wait_until("it is ready", async || app.get("/readyz").await.status == 200).await;
}

#[tokio::test]
async fn a_full_disk_is_not_blamed_on_the_commands() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.grant(1000).await;
    app.database
        .run(
            "CREATE FUNCTION raise_disk_full() RETURNS trigger LANGUAGE plpgsql AS
                 'BEGIN RAISE disk_full; END';
             CREATE TRIGGER disk_full BEFORE INSERT ON entries EXECUTE FUNCTION raise_disk_full()",
        )
        .await;
    let spend = |number: usize| json!({"path": "/v1/customers/team-1/spends", "idempotency_key": number.to_string(), "body": {"amount": 1}});
    let batch =
        app.post("batch", json!({"requests": (0..1000).map(spend).collect::<Value>()})).key("");
    for response in batch.clone().await.ok()["responses"].items() {
        response.assert_contains(json!({"status": 503, "body": {"code": "database_unavailable"}}));
    }
    assert!(!app.instances[0].log().contains("split"));

    app.database.run("DROP TRIGGER disk_full ON entries").await;
    batch.await.ok();
    assert_eq!(team.balance().await, 0);
}

#[tokio::test]
async fn writes_and_workers_pause_while_the_servers_clock_is_wrong() {
    let database = Database::create().await;
    Service::new(BINARY, &database.url).verify().unwrap();
    database.run("CREATE TABLE public.clock_skew AS SELECT interval '0' AS skew").await;
    for (function, volatility) in [("now", "STABLE"), ("clock_timestamp", "VOLATILE")] {
        let replace = format!(
            "ALTER FUNCTION {function}() RENAME TO original_{function};
             CREATE FUNCTION {function}() RETURNS timestamptz LANGUAGE sql {volatility}
                 RETURN original_{function}() + (SELECT skew FROM public.clock_skew)"
        );
        database.run(&replace).await;
    }
    let app = App::on(database, 1, &[]).await;
    let team = app.with_key(&app.service.create_tenant("live", false).unwrap()).customer("team-1");
    let expires_at = spendonce::deadline::wall_clock().plus_seconds(86_400);
    let grant = team.post("grants", json!({"amount": 100, "expires_at": expires_at}));
    grant.clone().await.ok();

    app.database.run("UPDATE public.clock_skew SET skew = '1 year'").await;
    grant.clone().await.assert_error(503, "database_unavailable");
    team.spend(1).await.assert_error(503, "database_unavailable");
    app.get("/readyz").await.assert_error(503, "database_unavailable");
    app.instances[0].await_log("a worker failed").unwrap();

    app.database.run("UPDATE public.clock_skew SET skew = '0'").await;
    assert!(grant.await.is_replay());
    assert_eq!(team.balance().await, 100);
}
