use std::collections::BTreeSet;

use super::*;

/// Fails the commit of every checkpoint past this many rows, until the trigger is dropped.
async fn fail_commits_after(app: &App, rows: i64, error: &str) {
    let script = format!(
        "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$
         BEGIN RAISE {error}; END $$;
         CREATE TRIGGER stall BEFORE UPDATE ON jobs FOR EACH ROW
         WHEN ((NEW.progress->>'done')::int > {rows} AND NEW.progress->>'stage' = 'writing')
         EXECUTE FUNCTION stall()"
    );
    app.database.run(&script).await;
}

#[tokio::test]
async fn an_export_of_entries_keeps_its_cut_through_writes_and_a_kill() {
    let mut app = App::pair().await;
    let rows = (0..5000).map(|n| format!("c-{},1,r{n}\n", n % 50));
    let grants = rows.fold("customer,amount,reference\n".to_owned(), |file, row| file + &row);
    import(&app, "category=paid", grants).await.wait_for_status("completed").await;
    fail_commits_after(&app, 2000, "query_canceled").await;
    let job = export(&app, json!({"kind": "entries"})).await;
    job.wait_until("a part is written", |job| job["stage"] == "writing" && job["done"] == 2000)
        .await;
    job.download().await.assert_error(409, "no_result");

    app.restart(0);
    app.restart(1);
    let spends = race(50, |n| app.customer(&format!("c-{n}")).spend(1)).await;
    assert_outcomes(&spends, &[("ok", 50)]);
    app.customer("late").grant(1).await;
    app.database.run("DROP TRIGGER stall ON jobs").await;
    job.wait_for_status("completed").await.assert_contains(json!({"done": 5000, "total": 5000}));

    let rows = job.rows().await;
    assert_eq!(rows.iter().map(|row| &row["reference"]).collect::<BTreeSet<_>>().len(), 5000);
    assert_eq!(rows.len(), 5000);
    assert!(rows.iter().all(|row| row["kind"] == "grant" && row["effective_at"] == START));
    assert_eq!(job.download().on(0).await.text, job.download().on(1).await.text);
}

#[tokio::test]
async fn a_resumed_export_of_balances_is_of_one_moment() {
    let app = App::start().await;
    import(&app, PLAIN, file_of(2100)).await.wait_for_status("completed").await;
    fail_commits_after(&app, 2000, "data_exception").await;
    let job = export(&app, json!({"kind": "balances"})).await;
    job.wait_for_status("failed").await.assert_contains(json!({"done": 2000}));
    job.download().await.assert_error(409, "no_result");

    for from in 2..12 {
        let transfer = json!({"to": "c-1", "amount": 1});
        app.customer(&format!("c-{from}")).post("transfers", transfer).await.ok();
    }
    app.database.run("DROP TRIGGER stall ON jobs").await;
    job.build_action_request("resume").await.ok();
    job.wait_for_status("completed").await;
    let balances: Vec<i64> =
        job.rows().await.iter().map(|it| it["balance"].parse().unwrap()).collect();
    assert_eq!(
        (balances.len(), balances.iter().sum(), balances.iter().max()),
        (2100, 2100, Some(&11))
    );
}

#[tokio::test]
async fn numbers_stay_numbers_and_text_stays_text() {
    let app = App::start().await;
    let customer = app.customer("=1+1");
    customer.grant(50).await;
    customer
        .post("spends", json!({"amount": 42, "reason": "-2,\"x\"\n", "member": "@m"}))
        .await
        .ok();
    let job = export(&app, json!({"kind": "entries"})).await;
    job.wait_for_status("completed").await;
    json!(job.rows().await[1]).assert_contains(json!({
        "customer": "'=1+1", "amount": "-42", "balance_after": "8", "sequence": "2",
        "reason": "'-2,\"x\"\n", "member": "'@m", "actor_type": "key",
    }));

    // What an export escaped, an import reads back.
    let balances = file(&app, json!({"kind": "balances"})).await.replace("balance", "amount");
    let query = format!("{PLAIN}&ignore=available,held,debt");
    import(&app, &query, balances).await.wait_for_status("completed").await;
    assert_eq!(customer.balance().await, 16);
}

#[tokio::test]
async fn an_export_shows_whole_units_and_what_has_fallen_due() {
    let app = App::start().await;
    app.put("/v1/assets/gold", json!({"scale": 2})).await.ok();
    let a = app.customer("a");
    a.post("grants", json!({"amount": 1205, "asset": "gold"})).await.ok();
    a.post("grants", json!({"amount": 1, "asset": "gold", "expires_at": "2030-01-02T00:00:00Z"}))
        .await
        .ok();
    app.set_clock("2030-01-02T00:00:00Z").await;
    let balances = file(&app, json!({"kind": "balances"})).await;
    assert_eq!(
        balances,
        "customer,asset,balance,available,held,debt\na,gold,12.05,12.05,0.00,0.00\n"
    );

    let backwards = json!({"kind": "entries", "from": START, "to": START});
    app.post("/v1/exports", backwards).await.assert_error(422, "invalid_value");
}

#[tokio::test]
async fn an_export_that_starts_again_drops_what_it_had_written() {
    let app = App::start().await;
    import(&app, PLAIN, file_of(2100)).await.wait_for_status("completed").await;
    fail_commits_after(&app, 2000, "data_exception").await;
    let job = export(&app, json!({"kind": "balances"})).await;
    job.wait_for_status("failed").await;
    job.build_action_request("resume").await.ok();
    job.wait_for_status("failed").await.assert_contains(json!({"attempts": 2}));
    let parts = "job_file_parts WHERE job = (SELECT id FROM jobs WHERE status = 'failed')";
    assert_eq!(app.database.count(parts).await, 1);
}

#[tokio::test]
async fn an_earlier_export_omits_an_erased_customer_s_text() {
    let app = App::start().await;
    let erased = app.customer("private-id");
    erased.post("grants", json!({"amount": 9, "reason": "private reason"})).await.ok();
    erased.post("transfers", json!({"to": "friend", "amount": 2})).await.ok();
    let job = exported(&app, json!({"kind": "entries"})).await;
    let before = job.download().await.text;
    assert_eq!(before.matches("private").count(), 4);

    erased.post("erasure", json!({})).await.ok();
    let after = job.download().await.text;
    assert_eq!(after, before.replace("private-id", "").replace("private reason", ""));
    assert_eq!(after, file(&app, json!({"kind": "entries"})).await);
}
