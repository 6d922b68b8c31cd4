use super::*;
use crate::engine::stall_commits;

#[tokio::test]
async fn a_worker_that_was_paused_past_its_lease_commits_nothing() {
    let mut app = App::start().await;
    make_customers(&app, 600).await;
    let other_lock = block_after(&app, 599).await;
    let (job, lock) = stuck_import(&app, "").await;
    app.instances[0].signal(Signal::STOP).unwrap();
    let paused = std::mem::replace(&mut app.instances[0], app.service.serve().unwrap());
    app.restart(0);
    // The job is running again, under a new attempt, when the first worker wakes with its chunk.
    job.wait_until("another takes over", |job| job["attempts"].int() >= 2).await;
    drop(lock);
    wait_for_free_partition(&app).await;
    paused.signal(Signal::CONT).unwrap();
    // It learns that it was replaced, unless it first finds that its transaction was ended.
    let ending = paused.await_log("a worker left a job").unwrap()["ending"].to_string();
    assert!(ending.contains("Superseded") || ending.contains("Requeued"), "{ending}");
    job.read().await.assert_contains(json!({"status": "running"}));
    drop(other_lock);
    job.wait_for_status("completed").await;
    assert_eq!(assert_applied(&app, &job).await, 600);
}

#[tokio::test]
async fn a_chunk_of_a_replaced_attempt_is_refused_before_any_heartbeat_tells_its_worker() {
    let app = App::start().await;
    let (_, lock) = stuck_import(&app, "").await;
    wait_for_free_partition(&app).await;
    // From here on heartbeats fail, and the job belongs to a worker that is alive elsewhere.
    let script = "UPDATE jobs SET attempt = attempt + 1, heartbeat_at = now() + interval '1 hour';
                  CREATE FUNCTION no_beats() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                      ASSERT current_query() NOT LIKE 'UPDATE jobs SET heartbeat_at%'; RETURN NULL;
                  END $$;
                  CREATE TRIGGER no_beats BEFORE UPDATE ON jobs EXECUTE FUNCTION no_beats()";
    app.database.run(script).await;
    drop(lock);
    wait_until("its worker gives up", async || app.instances[0].log().contains("Superseded")).await;
    assert_eq!(imported(&app).await, ALL_BUT_A_CHUNK);
}

#[tokio::test]
async fn a_worker_that_is_paused_while_it_holds_locks_loses_them_and_its_chunk() {
    let mut app = App::start().await;
    let (job, lock) = stuck_import(&app, "").await;
    let holder = app.database.session().await;
    holder.batch_execute("SELECT pg_advisory_lock(1)").await.unwrap();
    // A chunk's clock is read with its locks held, and this makes that read wait for the test.
    let script = "ALTER FUNCTION clock_timestamp() RENAME TO original_clock_timestamp;
                  CREATE FUNCTION clock_timestamp() RETURNS timestamptz LANGUAGE sql
                  SET lock_timeout = 0 BEGIN ATOMIC
                      SELECT pg_advisory_xact_lock_shared(1) FROM pg_locks
                      WHERE pid = pg_backend_pid() AND locktype = 'advisory' HAVING count(*) > 20;
                      SELECT original_clock_timestamp();
                  END";
    app.instances[0].end(Signal::TERM).unwrap();
    app.database.run(script).await;
    drop(lock);
    app.restart(0);
    let waiting = "pg_locks JOIN pg_database ON oid = database AND datname = current_database()
                   WHERE locktype = 'advisory' AND objid = 1 AND NOT granted";
    wait_until("a chunk holds its locks", async || app.database.count(waiting).await > 0).await;
    app.instances[0].signal(Signal::STOP).unwrap();
    drop(holder);

    let paused = std::mem::replace(&mut app.instances[0], app.service.serve().unwrap());
    app.restart(0);
    job.wait_for_status("completed").await;
    paused.signal(Signal::CONT).unwrap();
    paused.await_log("a worker left a job").unwrap();
    job.wait_for_status("completed").await;
    assert_eq!(assert_applied(&app, &job).await, 600);
}

#[tokio::test]
async fn a_cancellation_waits_for_the_chunks_that_are_committing_and_counts_them() {
    for _ in 0..ROUNDS {
        let app = App::start().await;
        make_customers(&app, 600).await;
        let _lock = block_after(&app, 299).await;
        // An asset's first use takes a lock that the other partition would wait for.
        app.customer("first").grant(5).await;
        let stall = stall_commits(&app).await;
        let waiters = async |whose: &str| {
            let waiting =
                "pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'";
            app.database.count(&format!("{waiting} AND query {whose}")).await
        };
        let job = import(&app, PLAIN, file_of(600)).await;
        wait_until("both partitions are committing", async || waiters("= 'COMMIT'").await == 2)
            .await;

        let other = app.service.serve().unwrap();
        let cancel = format!("{}/cancel", job.path);
        drop(Client::new(vec![other.url()], &app.key).post(&cancel, json!({})).spawn());
        wait_until("the cancellation has gone as far as it can", async || {
            job.read().await["status"] == "cancelled" || waiters("<> 'COMMIT'").await > 0
        })
        .await;
        drop(stall);
        job.wait_for_status("cancelled").await;
        assert!(assert_applied(&app, &job).await >= 510);
    }
}

#[tokio::test]
async fn one_file_sent_four_times_at_once_grants_each_row_once() {
    let app = App::pair().await;
    for round in 0..ROUNDS as i64 {
        let query = format!("category=paid&reference=r{round}");
        let jobs = join_all((0..4).map(|_| import(&app, &query, file_of(300)))).await;
        let ended = join_all(jobs.iter().map(|job| job.wait_for_status("completed"))).await;
        let applied = ended.iter().filter_map(|job| job["counts"]["applied"].as_i64());
        assert_eq!((applied.sum(), imported(&app).await), (300, 300 * (round + 1)));
    }
}
