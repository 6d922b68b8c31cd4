//! Events going out: numbering them for the feed, and pushing them to endpoints.
//!
//! Each endpoint with deliveries due gets a worker of its own, so a slow receiver holds up no
//! other. All that is owed is in PostgreSQL, and any instance may send any of it.

mod endpoint_worker;
mod outbox;
mod sender;

use std::sync::{Arc, Weak};
use std::time::Duration;

use foldhash::HashMap;
use futures_util::{StreamExt, stream};
use tokio::sync::Notify;
use tokio_util::task::TaskTracker;
use uuid::Uuid;

pub use self::outbox::Outbox;
use self::outbox::{CONNECTIONS, ERROR_RETRY_DELAY, SQL_TIMEOUT};
use crate::db::Result;
use crate::deadline::Deadline;
use crate::repository::events::{feed, positions, queue};

/// Polling costs a command nothing, where a `NOTIFY` would make all commits take turns.
const POLL_INTERVAL: Duration = Duration::from_millis(100);
const MAX_ENDPOINT_WORKERS: usize = 4_096;
/// How long attempts under way may go on once the instance is told to stop.
const GRACE_PERIOD: Duration = Duration::from_secs(2);

impl Outbox {
    /// Numbers and sends events until told to stop.
    pub async fn run(self: Arc<Self>) {
        let (tasks, mut workers) = (TaskTracker::new(), HashMap::default());
        let forever = async {
            loop {
                let numbered = self.assign_positions().await;
                let pause = match self.wake_workers(&tasks, &mut workers).await.and(numbered) {
                    Ok(true) => continue,
                    Ok(false) => POLL_INTERVAL,
                    Err(error) => {
                        tracing::warn!(%error, "events are waiting");
                        ERROR_RETRY_DELAY
                    }
                };
                tokio::time::sleep(pause).await;
            }
        };
        self.stop.run_until_cancelled(forever).await;
        tasks.close();
        let _ = Deadline::after(GRACE_PERIOD).limit(tasks.wait()).await;
    }

    /// Drops some of what is more than `retention` seconds old. Returns whether more may be waiting.
    pub async fn trim_feeds(self: Arc<Self>, retention: i64) -> Result<bool> {
        let (database, deadline) = (&self.database, Deadline::after(SQL_TIMEOUT));
        positions::raise_floor(database, deadline).await?;
        let mut more = false;
        for tenant in feed::list_tenants_to_trim(database, deadline, retention).await? {
            more |= feed::trim_feed(self.scope(tenant), retention).await?;
        }
        Ok(more)
    }

    /// Gives each tenant one round. Returns whether more may be waiting.
    async fn assign_positions(&self) -> Result<bool> {
        let tenants =
            positions::list_unnumbered_tenants(&self.database, Deadline::after(SQL_TIMEOUT))
                .await?;
        let rounds =
            stream::iter(tenants).map(|tenant| positions::number_events(self.scope(tenant)));
        let rounds: Vec<_> = rounds.buffer_unordered(CONNECTIONS).collect().await;
        rounds.into_iter().try_fold(false, |more, round| Ok(more | round?))
    }

    async fn wake_workers(
        self: &Arc<Self>,
        tasks: &TaskTracker,
        workers: &mut HashMap<Uuid, Weak<Notify>>,
    ) -> Result<()> {
        workers.retain(|_, wakeup| wakeup.strong_count() > 0);
        for (tenant, endpoint) in
            queue::list_due_endpoints(&self.database, Deadline::after(SQL_TIMEOUT)).await?
        {
            if let Some(wakeup) = workers.get(&endpoint).and_then(Weak::upgrade) {
                wakeup.notify_one();
            } else if workers.len() < MAX_ENDPOINT_WORKERS {
                let wakeup = Arc::new(Notify::new());
                workers.insert(endpoint, Arc::downgrade(&wakeup));
                tasks.spawn(endpoint_worker::run(self.clone(), tenant, endpoint, wakeup));
            }
        }
        Ok(())
    }
}
