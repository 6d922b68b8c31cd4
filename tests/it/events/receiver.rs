//! A webhook receiver that answers as a test tells it to.

use std::sync::{Arc, Mutex};

use axum::http::{HeaderMap, StatusCode};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use tokio::net::TcpListener;
use tokio::sync::watch;

use crate::harness::*;

pub const LOOPBACK: (&str, &str) = ("SPENDONCE_ALLOW_NETWORKS", "127.0.0.0/8");

/// A status and headers. With none, requests wait until there is one.
type MockResponse = Option<(u16, Vec<(&'static str, String)>)>;

pub struct Receiver {
    pub url: String,
    got: Arc<Mutex<Vec<ReceivedRequest>>>,
    response: watch::Sender<MockResponse>,
}

#[derive(Clone)]
pub struct ReceivedRequest {
    pub headers: HeaderMap,
    pub text: String,
    pub event: Value,
}

impl ReceivedRequest {
    pub fn is_signed_with(&self, secret: &Value) -> bool {
        let header = |name| self.headers[name].to_str().unwrap();
        let key = BASE64_STANDARD.decode(secret.text().strip_prefix("whsec_").unwrap()).unwrap();
        let mac = Hmac::<sha2::Sha256>::new_from_slice(&key).unwrap();
        let signed = [header("webhook-id"), header("webhook-timestamp"), &self.text].join(".");
        let signature = BASE64_STANDARD.encode(mac.chain_update(signed).finalize().into_bytes());
        header("webhook-signature").split(' ').any(|given| given == format!("v1,{signature}"))
    }
}

impl Receiver {
    pub async fn with_status(status: u16) -> Self {
        let receiver = Self::without_response().await;
        receiver.set_response(status, &[]);
        receiver
    }

    pub async fn without_response() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/hooks", listener.local_addr().unwrap());
        let (got, (response, mut told)) =
            (Arc::<Mutex<Vec<ReceivedRequest>>>::default(), watch::channel(None));
        let log = got.clone();
        let handle = async move |headers: HeaderMap, text: String| {
            log.lock().unwrap().push(ReceivedRequest {
                headers,
                event: text.parse().unwrap_or_default(),
                text,
            });
            let response =
                told.wait_for(MockResponse::is_some).await.ok().and_then(|it| it.clone());
            let (status, headers) = response.unwrap_or((500, Vec::new()));
            (StatusCode::from_u16(status).unwrap(), axum::response::AppendHeaders(headers))
        };
        let handler = move |headers: HeaderMap, text: String| {
            let mut handle = handle.clone();
            async move { handle(headers, text).await }
        };
        tokio::spawn(axum::serve(listener, axum::Router::new().fallback(handler)).into_future());
        Self { url, got, response }
    }

    pub fn set_response(&self, status: u16, headers: &[(&'static str, &str)]) {
        let headers = headers.iter().map(|(name, value)| (*name, value.to_string()));
        self.response.send_replace(Some((status, headers.collect())));
    }

    pub fn list_requests(&self) -> Vec<ReceivedRequest> {
        self.got.lock().unwrap().clone()
    }

    /// Waits for at least this many requests, and returns all so far.
    pub async fn wait_until(&self, count: usize) -> Vec<ReceivedRequest> {
        wait_until("the receiver has enough", async || self.got.lock().unwrap().len() >= count)
            .await;
        self.list_requests()
    }
}

pub struct Endpoint {
    pub path: String,
    pub secret: Value,
    admin: Client,
}

impl Endpoint {
    /// Takes the wallets' events.
    pub async fn at(admin: &Client, url: &str) -> Self {
        Self::with(admin, json!({"url": url, "types": ["wallet.*"]})).await
    }

    pub async fn with(admin: &Client, settings: Value) -> Self {
        let made = admin.post("webhook-endpoints", settings).await;
        let path = format!("webhook-endpoints/{}", made.id());
        Self { path, secret: made.body["secret"].clone(), admin: admin.clone() }
    }

    pub fn post(&self, verb: &str, body: Value) -> Request {
        self.admin.post(&format!("{}/{verb}", self.path), body)
    }

    /// Newest first, with those of every event that has committed.
    pub async fn deliveries(&self) -> Vec<Value> {
        self.admin.list("events").await;
        self.admin.list(&format!("{}/deliveries", self.path)).await
    }

    /// Waits until the newest delivery has had this many attempts end, and returns it.
    pub async fn after_attempts(&self, count: usize) -> Value {
        let has_ended = async || {
            json!(self.deliveries().await)[0]["attempts"][count - 1]["milliseconds"].is_u64()
        };
        wait_until("an attempt has ended", has_ended).await;
        self.deliveries().await.remove(0)
    }
}

/// Lets the time of every wait and lease pass.
pub async fn expire_retry_delays(app: &App) {
    app.database
        .run("UPDATE outbound_deliveries SET next_at = now() WHERE status = 'pending'")
        .await;
}
