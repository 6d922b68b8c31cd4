use super::*;

#[tokio::test]
async fn every_field_of_a_grant_can_be_a_column() {
    let app = App::start().await;
    app.put("/v1/assets/gold", json!({"scale": 2})).await.ok();
    let file = "customer,amount,category,reference,asset,priority,starts_at,expires_at,price,currency,reason,metadata\n\
        a,12.5,paid,r1,gold,7,2030-02-01,2031-03-01T00:00:00-05:00,19.99,usd,\"one, two\",\"{\"\"k\"\":1}\"\n\
        b,3,paid,r1,,,,,500,JPY,,\n";
    let job = import(&app, "reason=otherwise", file).await;
    job.wait_for_status("completed").await.assert_contains(json!({
        "kind": "import_grants", "stage": "applying", "done": 2, "total": 2, "reason": null,
        "counts": {"applied": 2}, "amounts": {"gold": 1250, "credits": 3},
    }));
    app.customer("a").list("grants").await[0].assert_contains(json!({
        "asset": "gold", "amount": 1250, "category": "paid", "reference": "r1", "priority": 7,
        "starts_at": "2030-02-01T00:00:00Z", "expires_at": "2031-03-01T05:00:00Z",
        "price": {"amount": 1999, "currency": "USD"}, "reason": "one, two", "metadata": {"k": 1},
    }));
    let b = app.customer("b");
    b.list("grants").await[0]
        .assert_contains(json!({"price": {"amount": 500}, "reason": "otherwise"}));
    b.entries().await[0]
        .assert_contains(json!({"actor": {"type": "job", "id": job.read().await["id"]}}));

    let again = import(&app, "reason=otherwise", file).await;
    assert_eq!(again.wait_for_status("completed").await["counts"], json!({"skipped": 2}));
}

#[tokio::test]
async fn a_bad_row_stops_the_whole_file_until_it_is_mended() {
    let app = App::start().await;
    let job = import(&app, PLAIN, file_of(1000).replace("c-599,1", "c-599,one")).await;
    let reason = job.wait_for_status("failed").await["reason"].clone();
    assert!(reason.text().starts_with("row 600, column amount: is not a number"), "{reason}");
    json!(job.rows().await)
        .assert_contains(json!([{"row": "600", "column": "amount", "value": "one"}]));
    assert_eq!(app.database.count("grants").await, 0);

    let job = import(&app, PLAIN, file_of(1000)).await;
    job.wait_for_status("completed").await;
    assert_eq!(assert_applied(&app, &job).await, 1000);
}

#[tokio::test]
async fn a_repeated_row_is_skipped_and_a_changed_one_is_an_error() {
    let app = App::start().await;
    app.customer("a").post("grants", json!({"amount": 5, "reference": "r"})).await.ok();
    let job = import(&app, PLAIN, "customer,amount\na,6\nb,1\nb,2\n").await;
    job.wait_for_status("failed").await.assert_contains(json!({"counts": {"errors": 2}}));
    let errors = job.rows().await;
    json!(errors).assert_contains(json!([{"row": "2", "column": "amount"}, {"row": "4"}]));
    assert!(errors[1]["cause"].contains("of row 3"));

    let job = import(&app, PLAIN, "customer,amount\na,5\nb,1\nb,1\n").await;
    job.wait_for_status("completed").await;
    let outcomes = ["skipped", "applied", "skipped"].map(|outcome| json!({"outcome": outcome}));
    json!(job.rows().await).assert_contains(json!(outcomes));
    assert_eq!((app.customer("a").balance().await, app.customer("b").balance().await), (5, 1));
}

#[tokio::test]
async fn a_dry_run_reports_totals_and_changes_nothing() {
    let app = App::start().await;
    let query = format!("{PLAIN}&dry_run=true");
    let job = import(&app, &query, "customer,amount\na,5\nb,7\nb,7\n").await;
    let totals = json!({"counts": {"valid": 2, "skipped": 1}, "amounts": {"credits": 12}});
    job.wait_for_status("completed").await.assert_contains(totals);
    assert_eq!(app.database.count("customers").await, 0);

    let job = import(&app, &query, "customer,amount,expires_at\na,5,2029-01-01\n").await;
    job.wait_for_status("failed").await;
    json!(job.rows().await).assert_contains(json!([{"row": "2", "column": "expires_at"}]));
}

#[tokio::test]
async fn a_row_that_is_refused_after_the_check_needs_review() {
    let app = App::start().await;
    let (job, lock) = stuck_import(&app, "").await;
    let row = spoil_a_later_row(&app).await.to_string();
    drop(lock);
    job.wait_for_status("needs_review")
        .await
        .assert_contains(json!({"counts": {"applied": 599, "errors": 1}}));
    let errors: Vec<_> =
        job.rows().await.into_iter().filter(|it| it["outcome"] == "error").collect();
    json!(errors).assert_contains(json!([{"row": row, "column": "amount"}]));
    assert_eq!(imported(&app).await, 599);
}

#[tokio::test]
async fn an_upload_of_several_parts_is_read_whole_and_encrypted() {
    let app = App::start().await;
    let padding = "x".repeat(30_000);
    let rows = (0..36).map(|n| format!("private-{n},1,{padding}\n"));
    let file = rows.fold("customer,amount,Notes\n".to_owned(), |file, row| file + &row);
    let job =
        import(&app, &format!("{PLAIN}&ignore=notes&reason=private"), file + "private,?,\n").await;
    job.wait_for_status("failed")
        .await
        .assert_contains(json!({"counts": {"valid": 36, "errors": 1}}));
    let dump = app.database.dump();
    assert!(!dump.contains("private") && !dump.contains("70726976617465"));
}

#[tokio::test]
async fn a_key_makes_one_job_of_one_file() {
    let app = App::start().await;
    let first = upload(&app, PLAIN, file_of(2)).key("k").await;
    let again = upload(&app, PLAIN, file_of(2)).key("k").await;
    assert_eq!((again.id(), again.is_replay()), (first.id(), true));
    upload(&app, PLAIN, file_of(3)).key("k").await.assert_error(422, "idempotency_key_reused");
    assert_eq!(app.list("/v1/jobs").await.len(), 1);
    assert_eq!(
        app.database.count("job_file_parts WHERE job NOT IN (SELECT id FROM jobs)").await,
        0
    );
}

#[tokio::test]
async fn a_bad_request_makes_no_job() {
    let app = App::start().await;
    upload(&app, PLAIN, "").await.assert_error(400, "malformed_request");
    for query in
        ["expires=2031-01-01", "timeout=0", "decimal=dot", "utc_offset=CET", "asset=a&asset=b"]
    {
        upload(&app, query, file_of(1)).await.assert_error(422, "invalid_value");
    }
    assert!(app.list("/v1/jobs").await.is_empty());
}

#[tokio::test]
async fn a_job_is_its_tenant_s_alone() {
    let app = App::start().await;
    let job = import(&app, PLAIN, file_of(1)).await;
    job.wait_for_status("completed").await;
    let other = Job { client: app.tenant("other"), path: job.path.clone() };
    for request in [
        other.client.get(&job.path),
        other.download(),
        other.build_action_request("cancel"),
        other.build_action_request("resume"),
    ] {
        request.await.assert_error(404, "not_found");
    }
    assert!(other.client.list("/v1/jobs").await.is_empty());
}
