//! What every instance does beside serving requests.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::api::App;
use crate::repository::{REGISTRY, erasure, retention};
use crate::webhooks::outbound::Outbox;
use crate::{console, db, engine, jobs};

const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// They end once `stop` is cancelled.
pub fn start(
    app: &Arc<App>,
    stripe: jobs::stripe::Options,
    key_retention: i64,
    event_retention: i64,
    stop: &CancellationToken,
) -> JoinSet<()> {
    let parts = || (app.database.clone(), app.secrets.clone(), app.engine.clone());
    let mut workers = JoinSet::new();

    let (database, secrets, engine) = parts();
    workers.spawn(jobs::Runner::new(database, secrets, engine, stripe).serve(stop.clone()));
    let (database, secrets, engine) = parts();
    let outbox = Outbox::new(database, secrets, engine, app.networks.clone(), stop.clone());
    workers.spawn(outbox.clone().run());

    workers.spawn(repeat(stop, &outbox, move |outbox| outbox.trim_feeds(event_retention)));
    workers.spawn(repeat(stop, &app.engine, engine::apply_due_transitions));
    for &task in &REGISTRY.retention_tasks {
        let run_task = move |database| retention::run_task(database, task, key_retention);
        workers.spawn(repeat(stop, &app.database, run_task));
    }
    workers.spawn(repeat(stop, &app.database, erasure::advance_any_erasure));
    workers.spawn(repeat(stop, app, console::update_daily_totals));
    workers.spawn(repeat(stop, app, console::flush_error_counts));
    workers
}

/// Runs `task` until `stop` is cancelled: immediately while it finds work, and otherwise every
/// `POLL_INTERVAL`.
fn repeat<T: Clone, C: Fn(T) -> F, F: Future<Output = db::Result<bool>>>(
    stop: &CancellationToken,
    state: &T,
    task: C,
) -> impl Future<Output = ()> + use<T, C, F> {
    let (stop, state) = (stop.clone(), state.clone());
    let forever = async move {
        loop {
            let more = task(state.clone()).await;
            if !more.inspect_err(|error| tracing::warn!(%error, "a worker failed")).unwrap_or(false)
            {
                tokio::time::sleep(POLL_INTERVAL).await;
            }
        }
    };
    async move { _ = stop.run_until_cancelled(forever).await }
}
