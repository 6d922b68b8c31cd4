//! What the clients were told, and what the service showed afterwards.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use spendonce::cli::prove::{RaceResult, Reply, Request};
use uuid::Uuid;

use super::faults::Fault;

/// The error of an attempt whose connection failed or stayed silent.
pub const NO_RESPONSE: &str = "no answer";

#[derive(Default)]
pub struct History {
    /// Final answers, as `ok` or a refusal's code.
    pub outcomes: BTreeMap<String, u64>,
    /// Attempts that had to be made again, by what they met.
    pub retried_errors: BTreeMap<String, u64>,
    /// How many of the operations were commands in a batch.
    pub batched: u64,
    /// What the acknowledged requests must have done. A refused request promises nothing.
    pub expected_effects: Vec<Effect>,
    pub replays: Vec<Replay>,
    pub races: Vec<CompletedRace>,
    pub faults: Vec<Recovered>,

    /// Each wallet's entries at the end, in order.
    pub ledger: Vec<Line>,
    /// The wallets' events, in the order that a reader got them while the faults went on.
    pub feed: Vec<Line>,
    /// Events of any type: how many that reader got, and how many the database holds.
    pub events_read: u64,
    pub events_stored: u64,
    /// Of the events that an endpoint asked for: how many the feed's reader got, how many
    /// different ones the receiver got, and how many still wait for another attempt.
    pub webhooks_due: u64,
    pub webhooks_heard: u64,
    pub webhooks_queued: u64,
    /// What `spendonce verify` said, if it failed.
    pub unverified: Option<String>,
}

/// A change to one wallet's balance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effect {
    pub wallet: usize,
    /// Of the grant, spend, refund or transfer.
    pub id: Uuid,
    pub amount: i64,
}

#[derive(Clone, Copy)]
pub struct Line {
    pub effect: Effect,
    pub balance_after: i64,
}

/// Digests of two final answers to one key.
pub struct Replay {
    pub path: String,
    pub answers: [u64; 2],
}

pub struct CompletedRace {
    pub race: &'static str,
    pub result: RaceResult,
    /// What the finding's reading gave after the last fault.
    pub stored_at_end: i64,
}

pub struct Recovered {
    pub fault: Fault,
    /// From the healing until every instance had made a spend.
    pub resumed_after: Duration,
}

impl Replay {
    pub fn new(request: &Request, first: &Reply, again: &Reply) -> Self {
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        let answers = [first, again].map(|reply| hasher.hash_one((reply.status, &reply.body)));
        Self { path: request.path.clone(), answers }
    }
}

impl History {
    pub fn count(&mut self, reply: &Reply) {
        *self.outcomes.entry(reply.outcome()).or_default() += 1;
    }

    pub fn operations(&self) -> u64 {
        self.outcomes.values().sum()
    }
}

impl fmt::Display for History {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{} operations, {} of them in batches", self.operations(), self.batched)?;
        self.outcomes.iter().try_for_each(|(name, count)| writeln!(out, "{count:>10}  {name}"))?;
        writeln!(out, "{} attempts made again", self.retried_errors.values().sum::<u64>())?;
        self.retried_errors
            .iter()
            .try_for_each(|(name, count)| writeln!(out, "{count:>10}  {name}"))?;
        writeln!(out, "{} faults, and the longest wait for service after one", self.faults.len())?;
        for fault in Fault::ALL {
            let healed = self.faults.iter().filter(|healed| healed.fault == fault);
            let longest = healed.clone().map(|it| it.resumed_after).max().unwrap_or_default();
            writeln!(out, "{:>10}  {fault:?}, {:.2} s", healed.count(), longest.as_secs_f64())?;
        }
        let (received, due) = (self.webhooks_heard, self.webhooks_due);
        writeln!(
            out,
            "{received} of {due} webhooks received, {} still queued",
            self.webhooks_queued
        )?;
        let (effects, events) = (self.expected_effects.len(), self.events_read);
        let (replays, races) = (self.replays.len(), self.races.len());
        writeln!(
            out,
            "{effects} changes of balance, {events} events, {replays} replays, {races} races"
        )
    }
}
