//! What the clients do. Wallet commands are recorded one by one; every other feature is
//! exercised by the races of `spendonce prove`, each of which oversubscribes a cap.

use std::cell::Cell;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use rand::RngExt;
use rand::rngs::StdRng;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use spendonce::cli::prove::{RACES, Race, RaceRun, Reply, Request};
use uuid::Uuid;

use super::clients::Clients;
use super::history::{CompletedRace, Effect};

pub const WALLETS: usize = 200;
/// The first few wallets get a quarter of the spends.
const BUSY_WALLETS: usize = 4;
const FUNDS: i64 = 1_000_000_000;
const BATCH: usize = 40;
const RACERS: usize = 12;
/// One client runs these races, or hashing would take all the processor.
const HASH_PASSWORDS: [&str; 2] = ["sign-up", "invitation"];

pub fn customer(wallet: usize) -> String {
    format!("wallet-{wallet}")
}

pub fn path(wallet: usize, rest: &str) -> String {
    format!("/v1/customers/{}/{rest}", customer(wallet))
}

pub async fn prepare(clients: &Clients) -> Result<()> {
    let fund = async |wallet| WalletClient { clients, wallet }.change("grants", FUNDS).await;
    try_join_all((0..WALLETS).map(fund)).await.map(drop)
}

/// One client's work, until it is told to stop.
pub async fn work(clients: &Clients, mut random: StdRng, working: &Cell<bool>) -> Result<()> {
    let races: Vec<_> = RACES.iter().filter(|race| !HASH_PASSWORDS.contains(&race.name)).collect();
    let mut next_race = random.random_range(..races.len());
    while working.get() {
        let wallet_client = WalletClient { clients, wallet: random.random_range(..WALLETS) };
        let amount = random.random_range(2..=100);
        match random.random_range(0..100) {
            0..45 => {
                _ = WalletClient { clients, wallet: pick_wallet(&mut random) }.spend(amount).await?
            }
            45..53 => _ = wallet_client.change("grants", amount).await?,
            53..60 => wallet_client.spend_and_refund(amount).await?,
            60..67 => wallet_client.hold(amount, random.random()).await?,
            67..73 => wallet_client.transfer(amount, random.random_range(1..WALLETS)).await?,
            73..78 => wallet_client.transaction(amount, random.random()).await?,
            78..86 => wallet_client.change_nothing(amount).await?,
            86..96 => batch(clients, &mut random).await?,
            _ => {
                next_race += 1;
                race(clients, races[next_race % races.len()]).await?;
            }
        }
    }
    Ok(())
}

/// One client's work: the races that hash passwords, in turn.
pub async fn work_with_passwords(clients: &Clients, working: &Cell<bool>) -> Result<()> {
    while working.get() {
        for costly in RACES.iter().filter(|race| HASH_PASSWORDS.contains(&race.name)) {
            race(clients, costly).await?;
        }
        tokio::time::sleep(Duration::from_secs(2)).await;
    }
    Ok(())
}

async fn race(clients: &Clients, race: &Race) -> Result<()> {
    let result = (race.run)(&RaceRun::new(clients, RACERS)).await.context(race.name)?;
    let race_run = CompletedRace { race: race.name, stored_at_end: result.stored, result };
    clients.history.borrow_mut().races.push(race_run);
    Ok(())
}

fn pick_wallet(random: &mut StdRng) -> usize {
    let among = if random.random_ratio(1, 4) { BUSY_WALLETS } else { WALLETS };
    random.random_range(..among)
}

#[derive(Deserialize)]
struct CreatedResource {
    id: Uuid,
}

#[derive(Deserialize)]
struct Responses<'a> {
    #[serde(borrow)]
    responses: Vec<Response<'a>>,
}

#[derive(Deserialize)]
struct Response<'a> {
    status: u16,
    #[serde(borrow)]
    body: &'a RawValue,
}

/// The answers to the steps of a transaction or the commands of a batch.
fn responses(reply: &Reply) -> Result<Vec<Reply>> {
    let parsed: Responses = serde_json::from_slice(&reply.body)?;
    let reply = |it: Response| Reply { status: it.status, body: it.body.get().into() };
    Ok(parsed.responses.into_iter().map(reply).collect())
}

/// The wallets never run dry, so a refusal that was not asked for ends the campaign.
fn made(reply: &Reply) -> Result<Uuid> {
    ensure!(reply.is_success(), "a command that had to succeed was refused: {}", reply.json());
    Ok(serde_json::from_slice::<CreatedResource>(&reply.body)?.id)
}

pub struct WalletClient<'a> {
    pub clients: &'a Clients,
    pub wallet: usize,
}

impl WalletClient<'_> {
    /// Records what an acknowledged command must have done. The amount is the request's own.
    pub fn record_expected(&self, reply: &Reply, amount: i64) -> Result<Uuid> {
        let effect = Effect { wallet: self.wallet, id: made(reply)?, amount };
        self.clients.history.borrow_mut().expected_effects.push(effect);
        Ok(effect.id)
    }

    async fn post(&self, rest: &str, body: Value) -> Result<Reply> {
        self.clients.operate(&Request::post(path(self.wallet, rest), body)).await
    }

    /// Sends a command that changes the balance by `amount`.
    async fn change(&self, rest: &str, amount: i64) -> Result<Uuid> {
        self.record_expected(&self.post(rest, json!({"amount": amount.abs()})).await?, amount)
    }

    async fn spend(&self, amount: i64) -> Result<Uuid> {
        self.change("spends", -amount).await
    }

    async fn spend_and_refund(&self, amount: i64) -> Result<()> {
        let refunds = format!("spends/{}/refunds", self.spend(amount).await?);
        self.change(&refunds, amount / 2).await.map(drop)
    }

    async fn hold(&self, amount: i64, captures: bool) -> Result<()> {
        let hold = made(&self.post("holds", json!({"amount": amount})).await?)?;
        if captures {
            return self.change(&format!("holds/{hold}/capture"), 1 - amount).await.map(drop);
        }
        made(&self.post(&format!("holds/{hold}/release"), json!({})).await?).map(drop)
    }

    async fn transfer(&self, amount: i64, distance: usize) -> Result<()> {
        let to = WalletClient { wallet: (self.wallet + distance) % WALLETS, ..*self };
        let body = json!({"to": customer(to.wallet), "amount": amount});
        let reply = self.post("transfers", body).await?;
        self.record_expected(&reply, -amount).and(to.record_expected(&reply, amount)).map(drop)
    }

    /// A grant and a spend together. If the spend is too large, the grant must not remain.
    async fn transaction(&self, amount: i64, overspends: bool) -> Result<()> {
        let changes = [("grants", amount), ("spends", if overspends { -2 * FUNDS } else { -1 })];
        let steps = changes.map(|(path, by)| json!({"path": path, "body": {"amount": by.abs()}}));
        let reply = self.post("transactions", json!({"steps": steps})).await?;
        if overspends {
            ensure!(reply.status == 402, "an overspending transaction got {}", reply.json());
            return Ok(());
        }
        made(&reply)?;
        let mut steps = responses(&reply)?.into_iter().zip(changes);
        steps.try_for_each(|(step, (_, by))| self.record_expected(&step, by).map(drop))
    }

    /// A read and a dry run.
    async fn change_nothing(&self, amount: i64) -> Result<()> {
        let read = Request::get(path(self.wallet, "wallets/credits"));
        self.clients.operate(&read).await?.expect(&read)?;
        let dry =
            Request::post(path(self.wallet, "spends?dry_run=true"), json!({"amount": amount}));
        made(&self.clients.operate(&dry.without_key()).await?).map(drop)
    }
}

/// Spends for several customers, sent again as a whole until each has a final answer.
async fn batch(clients: &Clients, random: &mut StdRng) -> Result<()> {
    let spends: Vec<(usize, i64)> =
        (0..BATCH).map(|_| (pick_wallet(random), random.random_range(1..=100))).collect();
    let command = |&(wallet, amount)| {
        let key = format!("{:x}", random.random::<u128>());
        json!({"path": path(wallet, "spends"), "idempotency_key": key, "body": {"amount": amount}})
    };
    let body = json!({"requests": spends.iter().map(command).collect::<Vec<_>>()});
    let request = Request::post("/v1/batch".into(), body).without_key();
    for _ in 0..1000 {
        let replies = responses(&clients.send(&request).await?)?;
        if let Some(open) = replies.iter().find(|reply| !reply.is_final()) {
            *clients.history.borrow_mut().retried_errors.entry(open.outcome()).or_default() += 1;
            continue;
        }
        for (reply, (wallet, amount)) in replies.iter().zip(spends) {
            WalletClient { clients, wallet }.record_expected(reply, -amount)?;
            clients.history.borrow_mut().count(reply);
        }
        clients.history.borrow_mut().batched += BATCH as u64;
        return Ok(());
    }
    anyhow::bail!("a batch was never settled")
}
