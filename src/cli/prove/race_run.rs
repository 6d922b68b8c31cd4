//! One run of a race, and what it found.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use serde_json::{Value, json};

use super::{Reply, Request, Transport};

pub struct RaceRun<'a> {
    pub(super) api: &'a dyn Transport,
    /// Part of the id of everything that this run creates, so that runs are independent.
    pub(super) name: String,
    /// How many requests race.
    pub(super) concurrency: usize,
}

impl<'a> RaceRun<'a> {
    /// Every cap is lower, so that some requests must lose.
    pub const MIN_CONCURRENCY: usize = 8;

    pub fn new(api: &'a dyn Transport, concurrency: usize) -> Self {
        Self { api, name: format!("prove-{:016x}", rand::random::<u64>()), concurrency }
    }

    /// A path under the run's own customer.
    pub(super) fn path(&self, rest: &str) -> String {
        format!("/v1/customers/{}/{rest}", self.name)
    }

    /// A path under a customer that only one client uses.
    pub(super) fn path_for_client(&self, client_index: usize, rest: &str) -> String {
        format!("/v1/customers/{}-{client_index}/{rest}", self.name)
    }

    pub(super) fn post(&self, rest: &str, body: Value) -> Request {
        Request::post(self.path(rest), body)
    }

    pub(super) fn post_as(&self, client_index: usize, rest: &str, body: Value) -> Request {
        Request::post(self.path_for_client(client_index, rest), body)
    }

    /// Sends a request that must succeed.
    pub(super) async fn call(&self, request: Request) -> Result<Reply> {
        let reply = self.api.send_until_final(&request).await?;
        reply.expect(&request).map(|_| reply)
    }

    /// Sends a request that must succeed, and returns the id of what it made.
    pub(super) async fn create_resource(&self, request: Request) -> Result<String> {
        self.call(request).await?.text("id")
    }

    pub(super) async fn grant(&self, amount: i64) -> Result<String> {
        self.create_resource(self.post("grants", json!({"amount": amount}))).await
    }

    /// Counts the credit that the run's customer has beyond `base`, in parts of `step`.
    pub(super) fn balance(&self, base: i64, step: i64) -> EffectCounter {
        EffectCounter { base, step, ..EffectCounter::of(self.path("wallets/credits"), "/balance") }
    }

    /// Counts the entries of one kind in the run's wallet.
    pub(super) fn entries(&self, kind: &str) -> EffectCounter {
        EffectCounter::of(
            self.path(&format!("wallets/credits/entries?kind={kind}&limit=1000")),
            "/data",
        )
    }

    /// Sends every client's request at once. `expected` of them should take effect.
    pub(super) async fn race(
        &self,
        expected: i64,
        counter: EffectCounter,
        request: impl Fn(usize) -> Request,
    ) -> Result<RaceResult> {
        let requests: Vec<_> = (0..self.concurrency).map(request).collect();
        let replies = try_join_all(requests.iter().map(|it| self.api.send_until_final(it))).await?;
        let (mut successes, mut error_counts) = (BTreeSet::new(), BTreeMap::new());
        for (Request { path, headers, .. }, reply) in requests.iter().zip(&replies) {
            if reply.is_success() {
                successes.insert((path, headers, &reply.body));
            } else {
                *error_counts.entry(reply.outcome()).or_default() += 1;
            }
        }
        // A replay is the same answer to the same request, so it is not another success.
        let (sent, allowed, stored) =
            (self.concurrency, successes.len() as i64, counter.read_count(self.api));
        Ok(RaceResult { sent, allowed, expected, stored: stored.await?, error_counts, counter })
    }
}

#[derive(Clone, Debug)]
pub struct RaceResult {
    pub sent: usize,
    /// How many effects the answers reported.
    pub allowed: i64,
    /// How many effects the service showed afterwards.
    pub stored: i64,
    pub expected: i64,
    pub error_counts: BTreeMap<String, usize>,
    pub counter: EffectCounter,
}

impl RaceResult {
    /// Too few is a violation too: someone was refused what was there.
    pub fn is_correct(&self) -> bool {
        self.allowed == self.expected && self.stored == self.expected
    }

    /// For a race whose repeats all succeed, so that the answers do not tell who took effect. An
    /// error is a violation there, and counts as one effect fewer.
    pub(super) fn count_from_stored(self) -> Self {
        Self { allowed: self.stored - self.error_counts.values().sum::<usize>() as i64, ..self }
    }
}

/// How to ask the service how many requests of a race took effect.
#[derive(Clone, Debug)]
pub struct EffectCounter {
    pub path: String,
    /// Points to a number, or to a list whose length counts.
    pub(super) pointer: &'static str,
    /// What the figure is with no effect, and what each effect adds to it.
    pub(super) base: i64,
    pub(super) step: i64,
}

impl EffectCounter {
    pub fn of(path: String, pointer: &'static str) -> Self {
        Self { path, pointer, base: 0, step: 1 }
    }

    pub async fn read_count(&self, api: &dyn Transport) -> Result<i64> {
        let request = Request::get(self.path.clone());
        let body = api.send_until_final(&request).await?.expect(&request)?;
        let value = body.pointer(self.pointer);
        let value = value.and_then(|it| it.as_i64().or_else(|| Some(it.as_array()?.len() as i64)));
        let value = value.with_context(|| format!("{}: no {}", self.path, self.pointer))?;
        Ok((value - self.base) / self.step)
    }
}
