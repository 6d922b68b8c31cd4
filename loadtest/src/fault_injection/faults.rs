//! The faults. Each is seen to strike, is healed, and is timed until service resumes.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use loadtest::Cut;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rustix::process::Signal;
use serde_json::json;
use spendonce::cli::prove::Request;
use spendonce::deadline::Deadline;
use spendonce::repository::batch::advisory_key;
use tokio::time::sleep;
use tokio_postgres::Client;

use super::clients::{Clients, TIMEOUT};
use super::deployment::{DATABASE, INSTANCES, SETTINGS, TestDeployment};
use super::history::Recovered;
use super::workload::{self, WalletClient};

const FAULT_TIMEOUT: Duration = Duration::from_secs(60);
/// Longer than a frozen instance keeps its locks.
const LONG_PAUSE: Duration = Duration::from_secs(6);
/// What the write statement of a batch that locks first, and of one that does not, contains.
const LOCKED_WRITE: &str = "true AS is_open";
const OPTIMISTIC_WRITE: &str = "lock_unchanged_customers";
const SERVICE: &str = "FROM pg_stat_activity WHERE application_name = 'spendonce'";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    KillInstance,
    PauseInstance,
    CrashPostgres,
    TerminateBackends,
    CutBeforeCommit,
    CutAfterCommit,
    /// The same around the one statement with which a small batch writes and commits.
    CutBeforeAutocommit,
    CutAfterAutocommit,
    /// The primary refuses writes, as a managed server does when its disk is nearly full.
    ReadOnlyPrimary,
    /// Every connection that an instance uses is stuck behind a table lock.
    ExhaustPool,
    /// The instances lose their connections, and PostgreSQL has no room for new ones.
    ExhaustServer,
    /// Someone else holds the busiest customer's lock.
    HoldLock,
    /// The standby is cut off, commits pile up on the primary alone, and the primary is lost.
    FailOver,
}

use Fault::*;

impl Fault {
    pub const ALL: [Self; 13] = [
        KillInstance,
        PauseInstance,
        CrashPostgres,
        TerminateBackends,
        CutBeforeCommit,
        CutAfterCommit,
        CutBeforeAutocommit,
        CutAfterAutocommit,
        ReadOnlyPrimary,
        ExhaustPool,
        ExhaustServer,
        HoldLock,
        FailOver,
    ];

    /// Those that take long to heal come less often.
    fn weight(&self) -> u32 {
        match self {
            FailOver => 1,
            CrashPostgres | ExhaustPool | ExhaustServer | HoldLock | PauseInstance => 2,
            ReadOnlyPrimary => 2,
            CutBeforeAutocommit | CutAfterAutocommit => 3,
            KillInstance | TerminateBackends | CutBeforeCommit | CutAfterCommit => 4,
        }
    }
}

pub struct Planned {
    fault: Fault,
    instance: usize,
    lasts: Duration,
}

/// Every kind comes once, and outlasts the timeouts, before chance takes over.
pub fn plan(count: usize, random: &mut StdRng) -> Vec<Planned> {
    let mut first = Fault::ALL;
    first.shuffle(random);
    let plan = |place| {
        let by_chance =
            *Fault::ALL.choose_weighted(random, Fault::weight).expect("they have weight");
        let fault = first.get(place).copied().unwrap_or(by_chance);
        let lasts = match (place < first.len() || random.random_ratio(1, 20), fault) {
            (true, PauseInstance) => LONG_PAUSE,
            (true, _) => TIMEOUT.mul_f64(1.25),
            (false, _) => Duration::from_millis(random.random_range(50..500)),
        };
        Planned { fault, instance: random.random_range(..INSTANCES), lasts }
    };
    (0..count).map(plan).collect()
}

pub async fn inject(
    planned: &Planned,
    deployment: &mut TestDeployment,
    clients: &Clients,
) -> Result<()> {
    let (fault, began) = (planned.fault, Instant::now());
    inject_and_recover(planned, deployment).await.with_context(|| format!("{fault:?}"))?;
    clients.addresses.set(deployment.addresses());

    let healed = Instant::now();
    let spend_on = async |instance| {
        let spend = Request::post(workload::path(0, "spends"), json!({"amount": 1}));
        WalletClient { clients, wallet: 0 }
            .record_expected(&clients.send_to(|| instance, &spend).await?, -1)
    };
    try_join_all((0..INSTANCES).map(spend_on)).await?;
    let (resumed_after, mut history) = (healed.elapsed(), clients.history.borrow_mut());
    history.faults.push(Recovered { fault, resumed_after });
    let (number, done, lasted) = (history.faults.len(), history.operations(), healed - began);
    println!(
        "{number:>4} at {done:>8}: {fault:?} for {lasted:.1?}, resumed in {resumed_after:.1?}"
    );
    Ok(())
}

async fn inject_and_recover(planned: &Planned, deployment: &mut TestDeployment) -> Result<()> {
    let (&Planned { fault, instance, lasts }, session) = (planned, deployment.session().await?);
    match fault {
        KillInstance => {
            deployment.instances[instance].end(Signal::KILL)?;
            sleep(lasts).await;
            let service = deployment.service.clone();
            deployment.instances[instance] =
                tokio::task::spawn_blocking(move || service.serve()).await??;
        }
        PauseInstance => {
            deployment.instances[instance].signal(Signal::STOP)?;
            sleep(lasts).await;
            deployment.instances[instance].signal(Signal::CONT)?;
        }
        CrashPostgres => {
            deployment.primary.crash().await?;
            deployment.primary.restart(SETTINGS).await?;
            deployment.primary.until_standby_is_synchronous().await?;
        }
        TerminateBackends => terminate(&session, "state <> 'idle'").await?,
        CutBeforeCommit => cut(deployment, Cut::BeforeCommit, LOCKED_WRITE).await?,
        CutAfterCommit => cut(deployment, Cut::AfterCommit, LOCKED_WRITE).await?,
        CutBeforeAutocommit => cut(deployment, Cut::BeforeCommit, OPTIMISTIC_WRITE).await?,
        CutAfterAutocommit => cut(deployment, Cut::AfterCommit, OPTIMISTIC_WRITE).await?,
        ReadOnlyPrimary => {
            session.batch_execute("ALTER SYSTEM SET default_transaction_read_only = on").await?;
            session.batch_execute("SELECT pg_reload_conf()").await?;
            wait_for_row(
                &session,
                "SELECT WHERE current_setting('transaction_read_only')::boolean",
            )
            .await?;
            sleep(lasts).await;
            session.batch_execute("ALTER SYSTEM RESET default_transaction_read_only").await?;
            session.batch_execute("SELECT pg_reload_conf()").await?;
        }
        ExhaustPool => {
            // Every transaction of the engine reads its tenant's clock.
            session.batch_execute("BEGIN; LOCK tenants").await?;
            let stuck = "SELECT FROM pg_locks WHERE relation = 'tenants'::regclass AND NOT granted";
            wait_for_row(&session, stuck).await?;
            sleep(lasts).await;
            session.batch_execute("ROLLBACK").await?;
        }
        ExhaustServer => exhaust_server(deployment, &session, lasts).await?,
        HoldLock => {
            let find = "SELECT id FROM customers WHERE external_id = $1";
            let key =
                advisory_key(session.query_one(find, &[&workload::customer(0)]).await?.get(0));
            session.execute("SELECT pg_advisory_lock($1)", &[&key]).await?;
            sleep(lasts).await;
            session.batch_execute("SELECT pg_advisory_unlock_all()").await?;
        }
        FailOver => fail_over(deployment, &session).await?,
    }
    Ok(())
}

async fn cut(deployment: &TestDeployment, cut: Cut, marker: &'static str) -> Result<()> {
    let cuts = (0..INSTANCES).map(|_| deployment.proxy.cut(cut, marker));
    Deadline::after(FAULT_TIMEOUT).limit(try_join_all(cuts)).await??;
    Ok(())
}

async fn exhaust_server(
    deployment: &TestDeployment,
    session: &Client,
    lasts: Duration,
) -> Result<()> {
    let (mut hogs, deadline) = (Vec::new(), Deadline::after(FAULT_TIMEOUT));
    let end_all = format!("SELECT pg_terminate_backend(pid, 5000) {SERVICE}");
    // A running instance would reconnect before its slots are taken.
    let signal_all = |signal| deployment.instances.iter().try_for_each(|it| it.signal(signal));
    signal_all(Signal::STOP)?;
    loop {
        let left = session.query(&end_all, &[]).await?.len();
        while let Ok(hog) = deployment.session().await {
            hogs.push(hog);
        }
        if left == 0 {
            signal_all(Signal::CONT)?;
            sleep(lasts).await;
            return Ok(());
        }
        ensure!(!deadline.has_passed(), "the instances always found a connection");
    }
}

async fn fail_over(deployment: &mut TestDeployment, session: &Client) -> Result<()> {
    let on_standby = deployment.standby.connect(DATABASE).await?;
    on_standby.batch_execute("ALTER SYSTEM SET primary_conninfo = ''").await?;
    on_standby.batch_execute("SELECT pg_reload_conf()").await?;
    wait_for_row(session, "SELECT WHERE NOT EXISTS (SELECT FROM pg_stat_replication)").await?;
    // These commits become visible although the standby lacks them. Retries now find them.
    for _ in 0..3 {
        terminate(session, "wait_event = 'SyncRep'").await?;
        sleep(Duration::from_millis(100)).await;
    }

    deployment.primary.crash().await?;
    deployment.standby.promote().await?;
    let new_standby = deployment.standby.standby(SETTINGS).await?;
    deployment.primary = std::mem::replace(&mut deployment.standby, new_standby);
    deployment.proxy.point_at(&deployment.primary);
    Ok(())
}

/// Ends the service's backends that meet the condition, once there are any.
async fn terminate(session: &Client, condition: &str) -> Result<()> {
    wait_for_row(session, &format!("SELECT pg_terminate_backend(pid) {SERVICE} AND {condition}"))
        .await
}

async fn wait_for_row(session: &Client, query: &str) -> Result<()> {
    let deadline = Deadline::after(FAULT_TIMEOUT);
    while session.query(query, &[]).await?.is_empty() {
        ensure!(!deadline.has_passed(), "there was never a row for {query}");
        sleep(Duration::from_millis(5)).await;
    }
    Ok(())
}
