use super::Fixture;
use crate::events::receiver::expire_retry_delays;
use crate::harness::*;
use crate::jobs::Job;

#[tokio::test]
async fn unfinished_jobs_complete() {
    let (fixture, app) = Fixture::start().await;
    let admin = fixture.get_admin(&app, "jobs");
    let get_job = |name| Job::from_id(&admin, fixture.get_value(name));

    // 0.1.0 was killed after it had applied three of the six rows.
    let import = get_job("running_import");
    import
        .wait_for_status("completed")
        .await
        .assert_contains(json!({"attempts": 2, "counts": {"applied": 6}}));
    assert_eq!(import.rows().await.len(), 6);
    for number in 1..=6 {
        let grants = admin.customer(&format!("imported-{number}")).list("grants").await;
        json!(grants)
            .assert_contains(json!([{"amount": 1000, "expires_at": "2031-03-14T05:00:00Z"}]));
    }

    let export = get_job("queued_export");
    export.wait_for_status("completed").await;
    assert!((3..=6).contains(&export.rows().await.len()));
    get_job("queued_generation").wait_for_status("completed").await;
    assert_eq!(get_job("queued_generation").rows().await.len(), 1001);
    get_job("failed_sync").build_action_request("resume").await.ok();
    get_job("failed_sync").wait_for_status("completed").await;
}

#[tokio::test]
async fn pending_webhook_is_signed_with_both_secrets_and_the_feed_continues() {
    let (fixture, app) = Fixture::start().await;
    expire_retry_delays(&app).await;
    wait_until("the webhook arrives", async || !fixture.get_webhook_requests().is_empty()).await;
    let request = fixture.get_webhook_requests().remove(0);
    request.event.assert_contains(json!({"type": "webhook_endpoint.tested"}));
    for name in ["endpoint_500_secret", "endpoint_500_old_secret"] {
        assert!(request.is_signed_with(&fixture.get_value(name).into()), "{name}");
    }

    let event_count = app.list("events").await.len();
    app.customer("team").spend(1).await.ok();
    let page = app.get(&format!("events?cursor={event_count}")).await.ok();
    page.assert_contains(json!({"data": [{"sequence": event_count + 1, "type": "wallet.spent"}]}));
}
