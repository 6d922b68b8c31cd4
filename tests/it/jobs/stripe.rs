//! A stand-in for Stripe's `GET /v1/events`, on loopback, that a test can make misbehave.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use axum::extract::{RawQuery, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use tokio::sync::oneshot;

use crate::harness::*;

pub const API_KEY: &str = "rk_test_example";

/// What to do with one call. Once the script has run out, calls are answered.
pub enum MockBehavior {
    Answer,
    /// Answers once the test says so, and never if the sender is kept.
    Wait(oneshot::Receiver<()>),
    Refuse(u16, &'static [(&'static str, &'static str)]),
}

#[derive(Default)]
struct Account {
    /// Newest first.
    events: Vec<Value>,
    script: VecDeque<MockBehavior>,
    calls: usize,
    /// The `Stripe-Account` header of the last call.
    connected_account: Option<String>,
}

#[derive(Clone)]
pub struct Stripe {
    pub url: String,
    account: Arc<Mutex<Account>>,
}

impl Stripe {
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let stripe = Self { url, account: Arc::default() };
        let routes = axum::Router::new().route("/v1/events", axum::routing::get(list));
        tokio::spawn(axum::serve(listener, routes.with_state(stripe.clone())).into_future());
        stripe
    }

    /// The event happens now.
    pub fn record(&self, mut event: Value) -> Value {
        event["created"] = crate::payments::shop::now().into();
        self.account.lock().unwrap().events.insert(0, event.clone());
        event
    }

    pub fn then(&self, behavior: MockBehavior) -> &Self {
        self.account.lock().unwrap().script.push_back(behavior);
        self
    }

    pub fn then_wait(&self) -> oneshot::Sender<()> {
        let (go, wait) = oneshot::channel();
        self.then(MockBehavior::Wait(wait));
        go
    }

    pub fn get_connected_account(&self) -> Option<String> {
        self.account.lock().unwrap().connected_account.clone()
    }

    pub fn calls(&self) -> usize {
        self.account.lock().unwrap().calls
    }
}

fn error(status: u16, headers: &[(&'static str, &str)]) -> Response {
    let body = json!({"error": {"type": "invalid_request_error", "message": API_KEY}});
    let headers = axum::response::AppendHeaders(headers.to_vec());
    (StatusCode::from_u16(status).unwrap(), headers, axum::Json(body)).into_response()
}

async fn list(
    State(stripe): State<Stripe>,
    headers: HeaderMap,
    RawQuery(query): RawQuery,
) -> Response {
    let query: Vec<(String, String)> =
        serde_urlencoded::from_str(&query.unwrap_or_default()).unwrap();
    let behavior = {
        let mut account = stripe.account.lock().unwrap();
        account.calls += 1;
        account.connected_account =
            headers.get("stripe-account").map(|it| it.to_str().unwrap().into());
        account.script.pop_front()
    };
    match behavior.unwrap_or(MockBehavior::Answer) {
        MockBehavior::Answer => {}
        MockBehavior::Wait(go) => _ = go.await,
        MockBehavior::Refuse(status, headers) => return error(status, headers),
    }
    if headers["authorization"] != format!("Bearer {API_KEY}") {
        return error(401, &[]);
    }

    let (mut limit, mut since, mut types, mut start) = (10, 0, Vec::new(), 0);
    let events = stripe.account.lock().unwrap().events.clone();
    for (name, value) in &query {
        let place = || events.iter().position(|event| event["id"] == **value);
        match (name.as_str(), value.parse::<i64>()) {
            ("limit", Ok(number @ 1..=100)) => limit = number as usize,
            ("created[gte]", Ok(seconds)) => since = seconds,
            ("types[]", _) if types.len() < 20 => types.push(json!(value)),
            ("starting_after", _) if place().is_some() => start = place().unwrap() + 1,
            _ => return error(400, &[]),
        }
    }
    let mut wanted = events[start..].iter().filter(|event| {
        event["created"].int() >= since && (types.is_empty() || types.contains(&event["type"]))
    });
    let data: Vec<_> = wanted.by_ref().take(limit).collect();
    let has_more = wanted.next().is_some();
    axum::Json(json!({"object": "list", "url": "/v1/events", "data": data, "has_more": has_more}))
        .into_response()
}
