//! Deadlines, cancellation, kills and shutdowns: each test asserts what is left afterwards.

use super::*;

#[tokio::test]
async fn a_cancelled_import_says_which_rows_took_effect_and_resumes_after_them() {
    let app = App::pair().await;
    let (job, lock) = stuck_import(&app, "").await;
    job.download().await.assert_error(409, "no_result");
    job.build_action_request("resume").await.assert_error(409, "job_not_resumable");
    wait_for_free_partition(&app).await;
    assert!(job.read().await["done"].int() < ALL_BUT_A_CHUNK, "its last report still waits");
    job.build_action_request("cancel").await.ok();
    job.wait_for_status("cancelled").await;
    drop(lock);
    app.customer(&customer_after(&app, 299).await).put("", json!({})).await.ok();
    assert_eq!(assert_applied(&app, &job).await, ALL_BUT_A_CHUNK);

    job.build_action_request("resume").await.ok();
    job.wait_for_status("completed").await;
    assert_eq!(assert_applied(&app, &job).await, 600);
    job.build_action_request("cancel").await.assert_error(409, "job_ended");
    job.build_action_request("resume").await.assert_error(409, "job_not_resumable");
}

#[tokio::test]
async fn a_cancellation_between_stages_applies_nothing() {
    let app = App::start().await;
    // The request to cancel lands with the last checkpoint of the check.
    let script = "CREATE FUNCTION cancel() RETURNS trigger LANGUAGE plpgsql AS $$
                  BEGIN NEW.status = 'cancelling'; RETURN NEW; END $$;
                  CREATE TRIGGER cancel BEFORE UPDATE ON jobs FOR EACH ROW
                  WHEN (NEW.status = 'running' AND NEW.progress->>'done' = '10')
                  EXECUTE FUNCTION cancel()";
    app.database.run(script).await;
    let job = import(&app, PLAIN, file_of(10)).await;
    job.wait_for_status("cancelled")
        .await
        .assert_contains(json!({"stage": "checking", "done": 10}));
    assert_eq!((imported(&app).await, job.rows().await.len()), (0, 0));
}

#[tokio::test]
async fn a_job_that_waits_past_its_deadline_times_out_and_can_be_resumed() {
    let app = App::start().await;
    let (job, lock) = stuck_import(&app, "").await;
    job.build_action_request("cancel").await.ok();
    job.wait_for_status("cancelled").await;
    job.build_action_request("resume").query("timeout=2").await.ok();
    let reason = job.wait_for_status("timed_out").await["reason"].clone();
    assert!(reason.text().contains("while applying"), "{reason}");
    assert!(assert_applied(&app, &job).await < 600);

    drop(lock);
    job.build_action_request("resume").await.ok();
    job.wait_for_status("completed").await;
    assert_eq!(assert_applied(&app, &job).await, 600);
}

#[tokio::test]
async fn a_large_import_that_is_killed_half_way_is_taken_over_and_applies_each_row_once() {
    const ROWS: usize = 100_000;
    let mut app = App::start().await;
    make_customers(&app, 1000).await;
    let lock = block_after(&app, 950).await;
    let rows = (0..ROWS).map(|row| format!("c-{},1,r-{row}\n", 1 + row % 1000));
    let file = rows.fold("customer,amount,reference\n".to_owned(), |file, row| file + &row);
    let job = import(&app, "category=paid", file).await;
    job.wait_until("it applies rows", |job| job["stage"] == "applying").await;
    job.wait_until("it is half-way", |job| job["done"].int() >= 50_000).await;
    app.restart(0);
    drop(lock);

    job.wait_until("it has gone on", |job| job["done"].int() >= 75_000).await;
    job.wait_for_status("completed")
        .await
        .assert_contains(json!({"attempts": 2, "counts": {"applied": ROWS}}));
    let mut listed: Vec<usize> =
        job.rows().await.iter().map(|it| it["row"].parse().unwrap()).collect();
    listed.sort_unstable();
    assert!(listed.into_iter().eq(2..ROWS + 2));
    assert_eq!(app.database.count("wallets WHERE balance = 100").await, 1000);
}

#[tokio::test]
async fn a_job_whose_worker_died_is_interrupted_and_then_times_out() {
    let mut app = App::start().await;
    let (job, lock) = stuck_import(&app, "").await;
    wait_for_free_partition(&app).await;
    app.instances[0].end(Signal::KILL).unwrap();
    app.service.verify().unwrap();
    drop(lock);
    app.database
        .run("UPDATE jobs SET heartbeat_at = now() - interval '5 s', deadline_at = now()")
        .await;
    // While its row is locked, no worker can come to it.
    let holder = app.database.session().await;
    holder.batch_execute("BEGIN; SELECT FROM jobs FOR UPDATE").await.unwrap();
    app.restart(0);
    job.read().await.assert_contains(json!({"status": "interrupted", "finished_at": null}));
    drop(holder);
    job.wait_for_status("timed_out").await;
    assert_eq!(assert_applied(&app, &job).await, ALL_BUT_A_CHUNK);
}

#[tokio::test]
async fn a_job_that_is_found_only_after_its_files_have_expired_still_counts_every_row() {
    let mut app = App::start().await;
    let (job, _lock) = stuck_import(&app, "").await;
    wait_for_free_partition(&app).await;
    app.instances[0].end(Signal::KILL).unwrap();
    let a_week_passes = "
        UPDATE job_file_parts SET expires_at = expires_at - interval '8 d';
        UPDATE jobs SET heartbeat_at = now() - interval '8 d', deadline_at = now(), expires_at = now()";
    app.database.run(a_week_passes).await;
    let holder = app.database.session().await;
    holder.batch_execute("BEGIN; SELECT FROM jobs FOR UPDATE").await.unwrap();
    app.restart(0);
    let expired = "job_file_parts WHERE expires_at < now()";
    wait_until("its files are gone", async || app.database.count(expired).await == 0).await;
    drop(holder);
    job.wait_for_status("timed_out")
        .await
        .assert_contains(json!({"counts": {"applied": ALL_BUT_A_CHUNK}}));
}

#[tokio::test]
async fn a_shutdown_hands_its_jobs_back() {
    let mut app = App::start().await;
    let (job, lock) = stuck_import(&app, "").await;
    assert!(app.instances[0].end(Signal::TERM).unwrap().success());
    assert_eq!(app.database.value::<String>("SELECT status FROM jobs").await, "queued");
    drop(lock);
    app.restart(0);
    job.wait_for_status("completed").await;
    assert_eq!(assert_applied(&app, &job).await, 600);
}

#[tokio::test]
async fn an_outage_of_the_database_does_not_fail_a_job() {
    let app = App::start().await;
    let (job, lock) = stuck_import(&app, "").await;
    app.database.set_down(true).await;
    drop(lock);
    app.instances[0].await_log("cannot look for jobs").unwrap();
    app.database.set_down(false).await;
    wait_until("the service is back", async || app.get(&job.path).await.status == 200).await;
    job.wait_for_status("completed").await;
    assert_eq!(assert_applied(&app, &job).await, 600);
}

#[tokio::test]
async fn a_kill_during_clean_up_leaves_the_job_completed_and_its_files_expire() {
    let mut app = App::start().await;
    let (job, lock) = stuck_import(&app, "").await;
    let holder = app.database.session().await;
    let upload = "job_file_parts WHERE id = part_id(0)";
    holder.batch_execute(&format!("BEGIN; SELECT FROM {upload} FOR UPDATE")).await.unwrap();
    drop(lock);
    job.wait_for_status("completed").await;
    app.restart(0);
    let stop = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                WHERE datname = current_database() AND query LIKE 'DELETE FROM job_file_parts%'";
    app.database.run(stop).await;
    drop(holder);
    job.wait_for_status("completed").await;
    assert_eq!(assert_applied(&app, &job).await, 600);
    assert_eq!(app.database.count(upload).await, 1);

    app.database
        .run("UPDATE jobs SET expires_at = now(); UPDATE job_file_parts SET expires_at = now()")
        .await;
    job.download().await.assert_error(409, "job_expired");
    let left =
        "(SELECT FROM job_file_parts UNION ALL SELECT FROM jobs WHERE task IS NOT NULL) AS kept";
    wait_until("the files are gone", async || app.database.count(left).await == 0).await;
}

#[tokio::test]
async fn a_completed_import_keeps_only_its_result_and_is_announced_once() {
    let app = App::start().await;
    import(&app, PLAIN, file_of(1)).await.wait_for_status("completed").await;
    wait_until("the upload is gone", async || app.database.count("job_file_parts").await == 1)
        .await;
    assert_eq!(app.database.count("event_batches WHERE events LIKE '%job.finished%'").await, 1);
}

#[tokio::test]
async fn verify_catches_a_job_that_disagrees_with_what_it_did() {
    let mut app = App::start().await;
    app.is_corrupt = true;
    import(&app, PLAIN, file_of(3)).await.wait_for_status("completed").await;
    let progress =
        |change: &str| format!("UPDATE jobs SET progress = progress::jsonb || '{change}'");
    for (check, damage) in [
        ("job_endings", progress(r#"{"done": 2}"#)),
        ("imported_grants", progress(r#"{"counts": {"applied": 2}}"#)),
        ("job_results", "DELETE FROM job_file_parts".into()),
    ] {
        let broken = || app.service.verify().is_err_and(|error| error.to_string().contains(check));
        assert!(!broken(), "{check}");
        app.database.run(&damage).await;
        assert!(broken(), "{check}");
    }
}

#[tokio::test]
async fn verify_counts_a_pending_partition_report() {
    let mut app = App::start().await;
    app.is_corrupt = true;
    let (_job, _lock) = stuck_import(&app, "").await;
    wait_for_free_partition(&app).await;
    app.service.verify().unwrap();
    app.database.run("DELETE FROM partition_reports").await;
    assert!(app.service.verify().unwrap_err().to_string().contains("imported_grants"));
}

/// Three imports that cannot get past their first chunk, of which an instance runs two.
async fn three_stuck_imports(app: &App) -> (Vec<Job>, tokio_postgres::Client) {
    make_customers(app, 1).await;
    let (lock, mut jobs) = (block_after(app, 0).await, Vec::new());
    for _ in 0..3 {
        jobs.push(import(app, PLAIN, file_of(1)).await);
    }
    for job in &jobs[..2] {
        job.wait_until("it is stuck", |job| job["stage"] == "applying").await;
    }
    jobs[2].read().await.assert_contains(json!({"status": "queued"}));
    (jobs, lock)
}

const ORPHAN: &str = "UPDATE jobs SET status = 'running', heartbeat_at = now() - interval '1 min'";

#[tokio::test]
async fn a_dead_workers_job_is_taken_over_by_an_instance_whose_slots_are_full() {
    let app = App::start().await;
    let (jobs, lock) = three_stuck_imports(&app).await;
    app.database.run(&format!("{ORPHAN} WHERE status = 'queued'")).await;
    jobs[2].wait_until("it is taken", |job| job["attempts"] == 1).await;
    drop(lock);
    join_all(jobs.iter().map(|job| job.wait_for_status("completed"))).await;
    assert_eq!(imported(&app).await, 1);
}

#[tokio::test]
async fn a_job_that_twenty_workers_died_on_fails() {
    let app = App::start().await;
    let (jobs, _lock) = three_stuck_imports(&app).await;
    app.database.run(&format!("{ORPHAN}, interruptions = 19 WHERE status = 'queued'")).await;
    let job = jobs[2].wait_for_status("failed").await;
    assert!(job["reason"].text().starts_with("20 workers died on it"), "{job}");
}

#[tokio::test]
async fn a_tenant_has_at_most_a_hundred_jobs_that_have_not_ended() {
    let app = App::start().await;
    let (jobs, _lock) = three_stuck_imports(&app).await;
    let another = || app.post("exports", json!({"kind": "balances"}));
    assert_outcomes(&race(100, |_| another()).await, &[("ok", 97), ("too_many_jobs", 3)]);
    jobs[2].build_action_request("cancel").await.ok();
    another().await.ok();
}
