//! What the service shows: its feed while the faults go on, and everything else after them.

use std::cell::Cell;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::future::LocalBoxFuture;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use spendonce::cli::prove::{Reply, Request, Transport};
use uuid::Uuid;

use super::clients::Clients;
use super::deployment::TestDeployment;
use super::history::{Effect, Line};
use super::workload::{self, WALLETS};
use crate::load::Receiver;

const PAGE: usize = 1000;
const PUSHED: &str = "wallet.transferred_out";
const READERS: usize = 4;

#[derive(Deserialize)]
struct Page<T> {
    data: Vec<T>,
    next_cursor: Option<String>,
}

/// Returns the next items of a list, and moves the cursor past them.
async fn page<T: DeserializeOwned>(
    clients: &Clients,
    path: &str,
    cursor: &mut Option<String>,
) -> Result<Vec<T>> {
    let after = cursor.as_ref().map_or_default(|cursor| format!("&cursor={cursor}"));
    let reply = clients.send(&Request::get(format!("{path}?limit={PAGE}{after}"))).await?;
    ensure!(reply.is_success(), "{path}: {}", reply.json());
    let Page { data, next_cursor } =
        serde_json::from_slice(&reply.body).context(path.to_owned())?;
    *cursor = next_cursor;
    Ok(data)
}

#[derive(Deserialize)]
struct Event {
    r#type: String,
    customer: Option<String>,
    data: EventData,
}

#[derive(Deserialize)]
struct EventData {
    id: Option<String>,
    amount: Option<i64>,
    balance: Option<i64>,
}

impl Event {
    /// `None` unless it tells of a change to the balance of one of the campaign's own wallets.
    fn line(&self) -> Option<Line> {
        let sign = match self.r#type.strip_prefix("wallet.")? {
            "granted" | "refunded" | "transferred_in" => 1,
            "spent" | "transferred_out" => -1,
            _ => return None,
        };
        let wallet = self.customer.as_ref()?.strip_prefix("wallet-")?.parse().ok()?;
        let (id, amount) = (self.data.id.as_ref()?.parse().ok()?, sign * self.data.amount?);
        Some(Line { effect: Effect { wallet, id, amount }, balance_after: self.data.balance? })
    }
}

/// Has one type of event pushed to a receiver in this process.
pub async fn subscribe(clients: &Clients) -> Result<Receiver> {
    let receiver = Receiver::start().await?;
    let endpoint = json!({"url": receiver.url, "types": [PUSHED]});
    let request = Request::post("/v1/webhook-endpoints".into(), endpoint);
    clients.send(&request).await?.expect(&request).map(|_| receiver)
}

/// Reads the feed with one cursor, from any instance, until it has ended.
pub async fn follow_feed(clients: &Clients, writing: &Cell<bool>) -> Result<()> {
    let mut cursor = None;
    loop {
        let may_grow = writing.get();
        let events: Vec<Event> = page(clients, "/v1/events", &mut cursor).await?;
        if events.is_empty() && !may_grow {
            return Ok(());
        }
        let pushed = events.iter().filter(|event| event.r#type == PUSHED).count();
        clients.history.borrow_mut().webhooks_due += pushed as u64;
        clients.history.borrow_mut().events_read += events.len() as u64;
        clients.history.borrow_mut().feed.extend(events.iter().filter_map(Event::line));
        if events.len() < PAGE / 2 {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }
}

#[derive(Deserialize)]
struct Entry {
    id: Uuid,
    kind: String,
    cause: Option<Uuid>,
    amount: i64,
    balance_after: i64,
}

async fn read_ledger(clients: &Clients, wallet: usize) -> Result<()> {
    let (path, mut cursor) = (workload::path(wallet, "wallets/credits/entries"), None);
    loop {
        let entries: Vec<Entry> = page(clients, &path, &mut cursor).await?;
        let line = |Entry { id, kind, cause, amount, balance_after }| {
            // A client knows these two by their cause: the grant, and the transfer as it left.
            let id = cause.filter(|_| kind == "grant" || kind == "transfer_in").unwrap_or(id);
            Line { effect: Effect { wallet, id, amount }, balance_after }
        };
        clients.history.borrow_mut().ledger.extend(entries.into_iter().map(line));
        if cursor.is_none() {
            return Ok(());
        }
    }
}

/// Sends what is no operation of the campaign, and so is not counted.
struct Uncounted<'a>(&'a Clients);

impl Transport for Uncounted<'_> {
    fn send_until_final<'a>(&'a self, request: &'a Request) -> LocalBoxFuture<'a, Result<Reply>> {
        Box::pin(self.0.send(request))
    }
}

pub async fn read_back(
    clients: &Clients,
    deployment: &TestDeployment,
    receiver: Receiver,
) -> Result<()> {
    let count = "SELECT coalesce(sum(count), 0) FROM event_batches";
    let stored: i64 = deployment.session().await?.query_one(count, &[]).await?.try_get(0)?;
    clients.history.borrow_mut().events_stored = stored as u64;
    clients.replay_all_but(0).await?;

    let wallets = stream::iter(0..WALLETS).map(Ok);
    wallets.try_for_each_concurrent(READERS, |wallet| read_ledger(clients, wallet)).await?;
    let mut races = std::mem::take(&mut clients.history.borrow_mut().races);
    let rereading =
        stream::iter(&mut races).map(Ok).try_for_each_concurrent(READERS, async |race_run| {
            race_run.stored_at_end =
                race_run.result.counter.read_count(&Uncounted(clients)).await?;
            anyhow::Ok(())
        });
    rereading.await?;

    // In this order, a delivery that ends meanwhile is counted twice rather than not at all.
    let count = "SELECT count(*) FROM outbound_deliveries WHERE status = 'pending'";
    let queued: i64 = deployment.session().await?.query_one(count, &[]).await?.try_get(0)?;
    let received = receiver.finish(0, tokio::time::Instant::now()).await?.count;

    let mut history = clients.history.borrow_mut();
    (history.webhooks_heard, history.webhooks_queued) = (received, queued as u64);
    history.races = races;
    history.unverified = deployment.service.verify().err().map(|error| error.to_string());
    Ok(())
}
