//! No reply leaves before what it reports is on the synchronous standby.

use loadtest::{Cluster, Instance, Proxy, Service};

use crate::harness::*;

const SETTINGS: &[&str] = &["shared_buffers=16MB", "wal_retrieve_retry_interval=50ms"];
const WAITING: &str = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'";

struct Replicated {
    admin: Client,
    service: Service,
    _instance: Instance,
    proxy: Proxy,
    primary: Cluster,
    standby: Cluster,
}

impl Replicated {
    async fn start() -> Self {
        let primary = Cluster::start(SETTINGS).await.unwrap();
        let proxy = Proxy::start(&primary).unwrap();
        let service = Service::new(BINARY, &proxy.url("postgres"));
        let key = service.create_tenant("test", true).unwrap();
        let standby = primary.standby(SETTINGS).await.unwrap();
        let instance = service.serve().unwrap();
        let admin = Client::new(vec![instance.url()], &key);
        Self { admin, service, _instance: instance, proxy, primary, standby }
    }

    /// Sends a request while the standby is down, and ends its commit's wait for the standby, as
    /// a crash or an operator would. That leaves the commit visible, and on one disk only.
    async fn commit_on_the_primary_alone(&self, request: Request) {
        let session = self.primary.connect("postgres").await.unwrap();
        let end = format!("SELECT pg_terminate_backend(pid, 10000) {WAITING}");
        let sent = request.spawn();
        wait_until("the request is answered", async || {
            session.execute(&end, &[]).await.is_ok() && sent.is_finished()
        })
        .await;
        sent.await.unwrap().unwrap().assert_error(503, "outcome_unknown");
    }

    /// Checks that the repeat of a request waits for the standby too, and returns its answer.
    async fn repeat_without_the_standby(&mut self, request: Request) -> Reply {
        self.standby.crash().await.unwrap();
        self.commit_on_the_primary_alone(request.clone()).await;
        self.commit_on_the_primary_alone(request.clone()).await;
        self.standby.restart(SETTINGS).await.unwrap();
        self.primary.until_standby_is_synchronous().await.unwrap();
        request.await
    }

    async fn fail_over(&mut self) {
        self.primary.crash().await.unwrap();
        self.standby.promote().await.unwrap();
        self.primary = self.standby.standby(SETTINGS).await.unwrap();
        std::mem::swap(&mut self.primary, &mut self.standby);
        self.proxy.point_at(&self.primary);
    }
}

#[tokio::test]
async fn a_reply_and_its_replay_wait_for_the_standby_and_survive_a_failover() {
    let mut app = Replicated::start().await;
    let team = app.admin.customer("team-1");
    team.grant(100).await;
    let spend = team.spend(30);
    let replay = app.repeat_without_the_standby(spend.clone()).await;
    assert!(replay.is_replay(), "{replay:?}");

    app.fail_over().await;
    assert_eq!(spend.await.text, replay.text);
    assert_eq!(team.balance().await, 70);
    app.service.verify().unwrap();
}

#[tokio::test]
async fn a_repeat_that_changes_nothing_waits_for_the_standby() {
    let mut app = Replicated::start().await;
    let declare = app.admin.put("assets/tokens", json!({"scale": 2}));
    app.repeat_without_the_standby(declare).await.ok();
}

#[tokio::test]
async fn the_feed_shows_nothing_that_the_standby_lacks() {
    let mut app = Replicated::start().await;
    app.standby.crash().await.unwrap();
    let grant = app.admin.customer("team-1").post("grants", json!({"amount": 100}));
    app.commit_on_the_primary_alone(grant).await;
    // The first numbers the event, on the primary alone, and the second finds it numbered.
    for _ in 0..2 {
        app.commit_on_the_primary_alone(app.admin.get("events")).await;
    }
}
