//! Clients as the docs ask for them: each repeats a request, key and all, until it is answered.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::fmt::Write;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::future::LocalBoxFuture;
use rand::RngExt;
use rand::rngs::StdRng;
use spendonce::cli::prove::{Reply, Request, Transport};
use spendonce::deadline::Deadline;

use super::deployment::INSTANCES;
use super::history::{History, NO_RESPONSE, Replay};
use crate::load::Connection;

/// What an attempt gives the service, and how much longer it waits for an answer.
pub const TIMEOUT: Duration = Duration::from_secs(2);
const GRACE: Duration = Duration::from_secs(1);
const RETRY_FOR: Duration = Duration::from_secs(180);
/// The chances that a request is sent twice at once, and that it is sent again later.
const DUPLICATE_PROBABILITY: f64 = 0.02;
const REPLAY_PROBABILITY: f64 = 0.05;
/// How many requests wait to be sent again. A fault usually comes between.
const MAX_PENDING_REPLAYS: usize = 256;

/// Passwords are hashed at a low priority, and the campaign keeps the processors busy.
fn timeout(request: &Request) -> Duration {
    if matches!(&*request.path, "/v1/users" | "/v1/sessions") { 5 * TIMEOUT } else { TIMEOUT }
}

pub struct Clients {
    pub history: RefCell<History>,
    pub addresses: Cell<[SocketAddr; INSTANCES]>,
    idle: [RefCell<Vec<Connection>>; INSTANCES],
    key: String,
    random: RefCell<StdRng>,
    answered: RefCell<VecDeque<(Request, Reply)>>,
}

impl Clients {
    pub fn new(addresses: [SocketAddr; INSTANCES], key: String, random: StdRng) -> Self {
        let (history, idle, answered) = Default::default();
        Self { history, addresses: addresses.into(), idle, key, random: random.into(), answered }
    }

    /// Settles one operation and counts it. Some are sent more often than they need to be.
    pub async fn operate(&self, request: &Request) -> Result<Reply> {
        let has_key = request.headers.iter().any(|(name, _)| *name == "idempotency-key");
        let reply = if has_key && self.sample_probability(DUPLICATE_PROBABILITY) {
            let (reply, duplicate) = tokio::try_join!(self.send(request), self.send(request))?;
            self.history.borrow_mut().replays.push(Replay::new(request, &reply, &duplicate));
            reply
        } else {
            self.send(request).await?
        };
        self.history.borrow_mut().count(&reply);
        if has_key && self.sample_probability(REPLAY_PROBABILITY) {
            self.answered.borrow_mut().push_back((request.clone(), reply.clone()));
            self.replay_all_but(MAX_PENDING_REPLAYS).await?;
        }
        Ok(reply)
    }

    pub async fn replay_all_but(&self, kept: usize) -> Result<()> {
        while self.answered.borrow().len() > kept {
            let Some((request, first)) = self.answered.borrow_mut().pop_front() else { break };
            let again = self.send(&request).await?;
            self.history.borrow_mut().replays.push(Replay::new(&request, &first, &again));
        }
        Ok(())
    }

    /// Tries instances at random until one gives a final answer.
    pub async fn send(&self, request: &Request) -> Result<Reply> {
        self.send_to(|| self.random.borrow_mut().random_range(..INSTANCES), request).await
    }

    pub async fn send_to(&self, instance: impl Fn() -> usize, request: &Request) -> Result<Reply> {
        let (deadline, mut pause) = (Deadline::after(RETRY_FOR), Duration::from_millis(5));
        loop {
            let attempt =
                Deadline::after(timeout(request) + GRACE).limit(self.attempt(instance(), request));
            let retried_error = match attempt.await {
                Ok(Ok(reply)) if reply.is_final() => return Ok(reply),
                Ok(Ok(reply)) => reply.outcome(),
                _ => NO_RESPONSE.into(),
            };
            ensure!(!deadline.has_passed(), "{} was never settled: {retried_error}", request.path);
            *self.history.borrow_mut().retried_errors.entry(retried_error).or_default() += 1;
            tokio::time::sleep(pause).await;
            pause = (pause * 2).min(Duration::from_millis(200));
        }
    }

    async fn attempt(&self, instance: usize, request: &Request) -> Result<Reply> {
        let Request { method, path, bearer, body, .. } = request;
        let (bearer, timeout) = (bearer.as_ref().unwrap_or(&self.key), timeout(request).as_secs());
        let mut headers =
            format!("authorization: Bearer {bearer}\r\nrequest-timeout: {timeout}\r\n");
        for (name, value) in &request.headers {
            write!(headers, "{name}: {value}\r\n")?;
        }
        let idle = self.idle[instance].borrow_mut().pop();
        let mut connection = match idle {
            Some(connection) => connection,
            None => Connection::open(self.addresses.get()[instance]).await?,
        };
        let status = connection.send(format!("{method} {path}"), headers, body.as_bytes()).await;
        let status = status.inspect_err(|_| self.idle[instance].borrow_mut().clear())?;
        let reply = Reply { status, body: connection.body().into() };
        self.idle[instance].borrow_mut().push(connection);
        Ok(reply)
    }

    fn sample_probability(&self, probability: f64) -> bool {
        self.random.borrow_mut().random_bool(probability)
    }
}

impl Transport for Clients {
    fn send_until_final<'a>(&'a self, request: &'a Request) -> LocalBoxFuture<'a, Result<Reply>> {
        Box::pin(self.operate(request))
    }
}
