//! One caller's requests, spread over the instances in turn.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use futures_util::future::BoxFuture;
use reqwest::Method;

use super::{Json, Reply, Value, json};

#[derive(Clone)]
pub struct Client {
    pub key: String,
    /// What a path that does not start with `/` is relative to.
    base: String,
    shared: Arc<Shared>,
}

struct Shared {
    http: reqwest::Client,
    urls: Mutex<Vec<String>>,
    sent: AtomicUsize,
}

impl Client {
    pub fn new(urls: Vec<String>, key: &str) -> Self {
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]);
        let http = http.redirect(reqwest::redirect::Policy::none()).build().unwrap();
        let shared = Arc::new(Shared { http, urls: Mutex::new(urls), sent: AtomicUsize::new(0) });
        Self { key: key.into(), base: "/v1".into(), shared }
    }

    /// The same caller, with paths relative to one customer: `post("spends", …)`.
    pub fn customer(&self, id: &str) -> Self {
        Self { base: format!("/v1/customers/{id}"), ..self.clone() }
    }

    /// Another caller. An empty key sends no credentials.
    pub fn with_key(&self, key: &str) -> Self {
        Self { key: key.into(), ..self.clone() }
    }

    pub fn get(&self, path: &str) -> Request {
        self.request(Method::GET, path)
    }

    /// With a fresh idempotency key.
    pub fn post(&self, path: &str, body: Value) -> Request {
        let key = format!("{:x}", rand::random::<u128>());
        self.request(Method::POST, path).bytes(body.to_string()).key(&key)
    }

    pub fn put(&self, path: &str, body: Value) -> Request {
        self.request(Method::PUT, path).bytes(body.to_string())
    }

    pub fn delete(&self, path: &str) -> Request {
        self.request(Method::DELETE, path)
    }

    pub fn request(&self, method: Method, path: &str) -> Request {
        let path = match path {
            "" => self.base.clone(),
            _ if path.starts_with('/') => path.into(),
            _ => format!("{}/{path}", self.base),
        };
        let (shared, turn) = (self.shared.clone(), self.shared.sent.fetch_add(1, Relaxed));
        let request = Request { shared, turn, method, path, headers: Vec::new(), body: Vec::new() };
        let bearer =
            if self.key.is_empty() { String::new() } else { format!("Bearer {}", self.key) };
        request.header("authorization", &bearer).header("content-type", "application/json")
    }

    /// Every item of a list, over all its pages.
    pub async fn list(&self, path: &str) -> Vec<Value> {
        let (mut items, mut request) = (Vec::new(), self.get(path));
        loop {
            let page = request.query("limit=1000").await.ok();
            items.extend_from_slice(page["data"].items());
            let cursor = page["next_cursor"].as_str().filter(|_| page["data"] != json!([]));
            let Some(cursor) = cursor else { return items };
            request = self.get(path).query(&format!("cursor={cursor}"));
        }
    }

    pub async fn set_clock(&self, now: &str) {
        self.put("/v1/clock", json!({"now": now})).await.ok();
    }

    /// Grants a customer plain credits, and returns the grant's id.
    pub async fn grant(&self, amount: i64) -> String {
        self.post("grants", json!({"amount": amount})).await.id()
    }

    pub fn spend(&self, amount: i64) -> Request {
        self.post("spends", json!({"amount": amount}))
    }

    pub async fn wallet(&self) -> Value {
        self.get("wallets/credits").await.ok()
    }

    pub async fn balance(&self) -> i64 {
        self.wallet().await["balance"].int()
    }

    pub async fn entries(&self) -> Vec<Value> {
        self.list("wallets/credits/entries").await
    }

    pub(super) fn relocate(&self, instance: usize, url: String) {
        self.shared.urls.lock().unwrap()[instance] = url;
    }
}

/// Is sent when it is awaited. A clone is the same request, with the same key.
#[must_use]
#[derive(Clone)]
pub struct Request {
    shared: Arc<Shared>,
    turn: usize,
    method: Method,
    path: String,
    headers: Vec<(String, String)>,
    body: Vec<u8>,
}

impl Request {
    /// Replaces a header. An empty value removes it.
    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.headers.retain(|(known, _)| known != name);
        self.headers.extend((!value.is_empty()).then(|| (name.into(), value.into())));
        self
    }

    pub fn key(self, key: &str) -> Self {
        self.header("idempotency-key", key)
    }

    pub fn timeout(self, seconds: f64) -> Self {
        self.header("request-timeout", &seconds.to_string())
    }

    pub fn query(mut self, pairs: &str) -> Self {
        self.path.push(if self.path.contains('?') { '&' } else { '?' });
        self.path.push_str(pairs);
        self
    }

    pub fn dry_run(self) -> Self {
        self.query("dry_run=true")
    }

    pub fn bytes(self, body: impl Into<Vec<u8>>) -> Self {
        Self { body: body.into(), ..self }
    }

    /// Sends it to this instance, out of turn.
    pub fn on(self, instance: usize) -> Self {
        Self { turn: instance, ..self }
    }

    /// Starts it now, to be awaited later.
    pub fn spawn(self) -> tokio::task::JoinHandle<reqwest::Result<Reply>> {
        tokio::spawn(self.send())
    }

    /// Unlike awaiting the request, this allows for a broken connection.
    pub async fn send(self) -> reqwest::Result<Reply> {
        let urls = self.shared.urls.lock().unwrap().clone();
        let url = format!("{}{}", urls[self.turn % urls.len()], self.path);
        let request = self.shared.http.request(self.method, url).body(self.body);
        let request = self.headers.iter().fold(request, |it, (name, value)| it.header(name, value));
        Reply::read(request.send().await?).await
    }
}

impl IntoFuture for Request {
    type Output = Reply;
    type IntoFuture = BoxFuture<'static, Reply>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async { self.send().await.unwrap() })
    }
}
