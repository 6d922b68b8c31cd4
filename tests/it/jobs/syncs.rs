use super::stripe::{API_KEY, MockBehavior, Stripe};
use super::*;
use crate::payments::shop::{Shop, checkout, event, intent, paid, refunded};

struct SyncFixture {
    app: App,
    stripe: Stripe,
    shop: Shop,
    buyer: Client,
}

impl SyncFixture {
    /// The buyer has paid for 100 credits, and the webhook never came.
    async fn new(call_timeout: &str) -> Self {
        let stripe = Stripe::start().await;
        let settings =
            [("SPENDONCE_STRIPE_URL", &*stripe.url), ("SPENDONCE_STRIPE_TIMEOUT", call_timeout)];
        let app = App::with(1, &settings).await;
        let (shop, buyer) = (Shop::stripe(&app).await, app.customer("buyer"));
        stripe.record(paid("first", &shop.order(&buyer).await));
        let fixture = Self { app, stripe, shop, buyer };
        fixture.set_key(API_KEY).await;
        fixture
    }

    /// Puts the buyer's payment on the second page.
    fn fill_a_page(&self) {
        (0..100).for_each(|n| _ = self.stripe.record(intent(&format!("other-{n}"), None, 1)));
    }

    async fn set_key(&self, key: &str) {
        self.app
            .put(&format!("webhook-sources/{}", self.shop.source), json!({"api_key": key}))
            .await
            .ok();
    }

    fn request(&self) -> Request {
        self.app.post(&format!("webhook-sources/{}/syncs", self.shop.source), json!({}))
    }

    async fn sync(&self, timeout: u32) -> Job {
        Job::start(&self.app, self.request().query(&format!("timeout={timeout}"))).await
    }

    async fn wait_for_call(&self, number: usize) {
        wait_until("Stripe is called", async || self.stripe.calls() >= number).await;
    }

    /// Asserts that the payment is not credited yet, and that resuming credits it once.
    async fn resume(&self, job: &Job) -> Value {
        assert_eq!(self.buyer.balance().await, 0);
        job.build_action_request("resume").await.ok();
        let ended = job.wait_for_status("completed").await;
        assert_eq!(self.buyer.balance().await, 100);
        ended
    }
}

#[tokio::test]
async fn a_sync_applies_what_webhooks_missed_and_nothing_twice() {
    let fixture = SyncFixture::new("30").await;
    let SyncFixture { stripe, shop, buyer, .. } = &fixture;
    fixture.fill_a_page();
    shop.send(&stripe.record(paid("second", &shop.order(buyer).await))).await.ok();
    let refund = stripe.record(refunded("first", 250, 0));
    stripe.record(event("customer.created", 0, json!({})));

    let job = fixture.sync(600).await;
    job.wait_for_status("completed")
        .await
        .assert_contains(json!({"done": 103, "total": 103, "counts": {"credited": 1, "known": 1}}));
    assert_eq!((buyer.balance().await, job.rows().await.len(), stripe.calls()), (150, 103, 2));

    shop.send(&refund).await.ok().assert_contains(json!({"repeats": 1}));
    assert_eq!(
        fixture.sync(600).await.wait_for_status("completed").await["counts"],
        json!({"known": 103})
    );
    assert_eq!(buyer.balance().await, 150);
}

#[tokio::test]
async fn an_event_that_needs_a_person_ends_the_sync_in_review() {
    let fixture = SyncFixture::new("30").await;
    let order = fixture.shop.order(&fixture.buyer).await;
    fixture.stripe.record(checkout(
        "short",
        &order,
        json!({"amount_subtotal": 1, "amount_total": 1}),
    ));
    fixture.stripe.record(event("charge.refunded", 0, json!({})));
    let job = fixture.sync(600).await;
    job.wait_for_status("needs_review").await;
    let outcomes = ["unreadable", "needs_review", "credited"].map(|it| json!({"outcome": it}));
    json!(job.rows().await).assert_contains(json!(outcomes));
    assert_eq!(fixture.buyer.balance().await, 100);
}

#[tokio::test]
async fn a_sync_from_before_stripe_s_retention_ends_in_review() {
    let fixture = SyncFixture::new("30").await;
    let path = format!("webhook-sources/{}/syncs", fixture.shop.source);
    let start_sync = async |days_ago: i64| {
        let from = spendonce::deadline::wall_clock().plus_seconds(-days_ago * 86_400);
        Job::start(&fixture.app, fixture.app.post(&path, json!({"from": from}))).await
    };
    let ended = start_sync(31).await.wait_for_status("needs_review").await;
    assert!(ended["reason"].text().starts_with("Stripe keeps events for 30 days"), "{ended}");
    assert_eq!(fixture.buyer.balance().await, 100);
    start_sync(29).await.wait_for_status("completed").await;
}

#[tokio::test]
async fn a_sync_lists_the_events_of_the_source_s_connected_account() {
    let fixture = SyncFixture::new("30").await;
    let path = format!("webhook-sources/{}", fixture.shop.source);
    fixture.app.put(&path, json!({"account": "acct_1"})).await.ok();
    fixture.sync(600).await.wait_for_status("completed").await;
    assert_eq!(fixture.stripe.get_connected_account().as_deref(), Some("acct_1"));
}

#[tokio::test]
async fn rate_limits_and_passing_errors_are_waited_out() {
    let fixture = SyncFixture::new("30").await;
    fixture
        .stripe
        .then(MockBehavior::Refuse(429, &[("retry-after", "1")]))
        .then(MockBehavior::Refuse(503, &[]));
    let counts = json!({"calls_rate_limited": 1, "calls_failed": 1, "credited": 1});
    assert_eq!(fixture.sync(600).await.wait_for_status("completed").await["counts"], counts);
}

#[tokio::test]
async fn a_refusal_that_would_recur_fails_the_sync_at_once() {
    let fixture = SyncFixture::new("30").await;
    fixture.set_key("rk_test_revoked").await;
    let job = fixture.sync(600).await;
    let reason = job.wait_for_status("failed").await["reason"].clone();
    assert!(reason.text().contains("401: give the source an api_key"), "{reason}");

    fixture.set_key(API_KEY).await;
    fixture.stripe.then(MockBehavior::Refuse(500, &[("stripe-should-retry", "false")]));
    job.build_action_request("resume").await.ok();
    job.wait_for_status("failed").await;
    assert_eq!(fixture.stripe.calls(), 2);
    fixture.resume(&job).await;

    let removal = json!({"remove_api_key": true});
    fixture.app.put(&format!("webhook-sources/{}", fixture.shop.source), removal).await.ok();
    fixture.request().await.assert_error(409, "no_api_key");
}

#[tokio::test]
async fn calls_that_keep_timing_out_fail_the_job_and_do_not_time_it_out() {
    let fixture = SyncFixture::new("1").await;
    let _silent: Vec<_> = (0..5).map(|_| fixture.stripe.then_wait()).collect();
    let job = fixture.sync(600).await;
    let ended = job.wait_for_status("failed").await;
    assert!(ended["reason"].text().starts_with("Stripe did not answer in time"), "{ended}");
    assert_eq!(ended["counts"], json!({"calls_unanswered": 5}));
    fixture.resume(&job).await;
}

#[tokio::test]
async fn an_answer_just_at_the_call_s_limit_counts_once_whichever_side_it_falls() {
    let fixture = SyncFixture::new("1").await;
    let go = fixture.stripe.then_wait();
    let job = fixture.sync(600).await;
    fixture.wait_for_call(1).await;
    // The lateness itself is what is tested.
    tokio::time::sleep(std::time::Duration::from_millis(980)).await;
    drop(go);
    job.wait_for_status("completed")
        .await
        .assert_contains(json!({"done": 1, "counts": {"credited": 1}}));
    assert_eq!((fixture.buyer.balance().await, fixture.shop.deliveries().await.len()), (100, 1));
}

#[tokio::test]
async fn a_slow_answer_is_cut_off_by_the_job_s_deadline() {
    let fixture = SyncFixture::new("300").await;
    let _silent = fixture.stripe.then_wait();
    let job = fixture.sync(600).await;
    fixture.wait_for_call(1).await;
    job.build_action_request("cancel").await.ok();
    job.wait_for_status("cancelled").await;

    let silent = fixture.stripe.then_wait();
    job.build_action_request("resume").query("timeout=3").await.ok();
    job.wait_for_status("timed_out").await.assert_contains(json!({"done": 0}));
    drop(silent);
    fixture.resume(&job).await;
}

#[tokio::test]
async fn a_wait_that_would_overrun_the_deadline_is_not_begun() {
    let fixture = SyncFixture::new("30").await;
    fixture.fill_a_page();
    fixture
        .stripe
        .then(MockBehavior::Answer)
        .then(MockBehavior::Refuse(429, &[("retry-after", "7200")]));
    let job = fixture.sync(3600).await;
    let ended = job.wait_for_status("timed_out").await;
    assert!(ended["reason"].text().starts_with("Stripe limits the rate"), "{ended}");
    assert_eq!((ended["done"].int(), job.rows().await.len()), (100, 100));
    fixture.resume(&job).await.assert_contains(json!({"done": 101, "counts": {"known": null}}));
}

#[tokio::test]
async fn a_cancellation_during_a_call_keeps_the_pages_before_it_and_drops_its_answer() {
    let fixture = SyncFixture::new("300").await;
    fixture.fill_a_page();
    let go = fixture.stripe.then(MockBehavior::Answer).then_wait();
    let job = fixture.sync(600).await;
    fixture.wait_for_call(2).await;
    job.build_action_request("cancel").await.ok();
    drop(go);
    job.wait_for_status("cancelled").await.assert_contains(json!({"done": 100}));
    assert_eq!(fixture.shop.deliveries().await.len(), 100);
    fixture.resume(&job).await.assert_contains(json!({"done": 101}));
}

#[tokio::test]
async fn a_kill_between_stripe_s_answer_and_the_checkpoint_credits_once() {
    let mut fixture = SyncFixture::new("30").await;
    let lock = fixture.app.database.lock_customer("buyer").await;
    let job = fixture.sync(600).await;
    fixture.wait_for_call(1).await;
    fixture.app.database.until_someone_waits_for_a_lock().await;
    fixture.app.restart(0);
    drop(lock);
    assert_eq!(job.wait_for_status("completed").await["counts"], json!({"credited": 1}));
    assert_eq!((fixture.buyer.balance().await, fixture.stripe.calls()), (100, 2));
}
