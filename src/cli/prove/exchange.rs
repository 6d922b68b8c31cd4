//! A request that can be retried, and its final response.

use anyhow::{Context, Result, ensure};
use futures_util::future::LocalBoxFuture;
use serde_json::Value;

pub trait Transport {
    /// Sends a request, again if need be, until its answer [is final](Reply::is_final).
    fn send_until_final<'a>(&'a self, request: &'a Request) -> LocalBoxFuture<'a, Result<Reply>>;
}

#[derive(Clone, Debug)]
pub struct Request {
    pub method: &'static str,
    pub path: String,
    /// The tenant's admin key, unless this names another.
    pub bearer: Option<String>,
    pub headers: Vec<(&'static str, String)>,
    pub body: String,
}

impl Request {
    pub fn get(path: String) -> Self {
        Self { method: "GET", path, bearer: None, headers: Vec::new(), body: String::new() }
    }

    pub fn put(path: String, body: Value) -> Self {
        Self { method: "PUT", body: body.to_string(), ..Self::get(path) }
    }

    /// With a new idempotency key, which a clone shares.
    pub fn post(path: String, body: Value) -> Self {
        let headers = vec![("idempotency-key", format!("{:032x}", rand::random::<u128>()))];
        Self { method: "POST", headers, ..Self::put(path, body) }
    }

    pub fn without_key(self) -> Self {
        Self { headers: Vec::new(), ..self }
    }

    pub fn delete(path: String) -> Self {
        Self { method: "DELETE", ..Self::get(path) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub status: u16,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn is_success(&self) -> bool {
        self.status < 300
    }

    /// After any other answer, the API asks for the same request again.
    pub fn is_final(&self) -> bool {
        let is_running = || self.status == 409 && self.outcome() == "request_in_progress";
        self.status < 500 && self.status != 429 && !is_running()
    }

    /// Null unless the body is JSON.
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }

    /// `ok`, a refusal's code, or the status of an answer that is not the service's own.
    pub fn outcome(&self) -> String {
        if self.is_success() {
            return "ok".into();
        }
        self.json()["code"].as_str().map_or_else(|| format!("status {}", self.status), Into::into)
    }

    /// The body of a success. Anything else is an error that names the request.
    pub fn expect(&self, request: &Request) -> Result<Value> {
        let (Request { method, path, .. }, status) = (request, self.status);
        ensure!(self.is_success(), "{method} {path}: {status} {}", self.json());
        Ok(self.json())
    }

    pub fn text(&self, member: &str) -> Result<String> {
        let body = self.json();
        Ok(body[member].as_str().with_context(|| format!("no {member} in {body}"))?.into())
    }
}
