//! One simulated client of the API.

use std::fmt::Display;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::{Connection, Measured};

pub struct Caller {
    pub key: String,
    pub connection: Connection,
    pub measured: Measured,
    /// When the next request was due to be sent. Its latency counts from then.
    pub(super) due: Option<tokio::time::Instant>,
}

impl Caller {
    /// Sends a request with a fresh idempotency key, and counts it. Returns whether it succeeded.
    pub async fn send(&mut self, line: impl Display, body: &str) -> Result<bool> {
        let (key, fresh) = (self.key.as_str(), rand::random::<u128>());
        let headers = format!("authorization: Bearer {key}\r\nidempotency-key: {fresh:032x}\r\n");
        self.send_with(line, headers, body.as_bytes()).await
    }

    pub async fn send_with(
        &mut self,
        line: impl Display,
        headers: impl Display,
        body: &[u8],
    ) -> Result<bool> {
        let started = self.due.take().unwrap_or_else(tokio::time::Instant::now);
        let status = self.connection.send(line, headers, body).await?;
        self.measured.record(started.elapsed());
        if status < 300 {
            self.measured.count += 1;
        } else {
            *self
                .measured
                .failures
                .entry(format!("{status} {}", self.json()["code"]))
                .or_default() += 1;
        }
        Ok(status < 300)
    }

    /// The last response's body.
    pub fn json(&self) -> Value {
        serde_json::from_slice(self.connection.body()).unwrap_or_default()
    }

    /// The first id in the last response, found without parsing it.
    pub fn created(&self) -> &str {
        let body = str::from_utf8(self.connection.body()).unwrap_or_default();
        body.split_once(r#""id":""#)
            .and_then(|(_, rest)| rest.split('"').next())
            .unwrap_or_default()
    }

    /// Sends a request that must succeed.
    pub async fn call(&mut self, line: &str, body: Value) -> Result<Value> {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        ensure!(self.send(line, &body).await?, "{line}: {}", self.json());
        Ok(self.json())
    }

    /// Sends commands, as paths and bodies, in one batch. All must succeed, and each is counted.
    pub async fn batch(&mut self, commands: impl Iterator<Item = (String, &str)>) -> Result<()> {
        let items = commands.map(|(path, body)| {
            let (path, fresh) = (json!(path), rand::random::<u128>());
            format!(r#"{{"path":{path},"idempotency_key":"{fresh:032x}","body":{body}}}"#)
        });
        let items: Vec<_> = items.collect();
        let headers = format!("authorization: Bearer {}\r\n", self.key);
        let body = format!(r#"{{"requests":[{}]}}"#, items.join(","));
        self.send_with("POST /v1/batch", headers, body.as_bytes()).await?;

        let reply = str::from_utf8(self.connection.body())?;
        let succeeded = reply.matches(r#"{"status":20"#).count();
        ensure!(succeeded == items.len(), "a batch was refused in part: {reply:.600}");
        self.measured.count += succeeded as u64 - 1;
        Ok(())
    }
}
