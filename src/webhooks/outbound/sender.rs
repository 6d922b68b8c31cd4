//! One signed POST, to an allowed address and nowhere else.

use std::error::Error;
use std::net::SocketAddr;
use std::sync::OnceLock;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::header::{CONTENT_TYPE, RETRY_AFTER};
use reqwest::{Client, Response, Url, redirect};
use time::OffsetDateTime;
use time::format_description::well_known::Rfc2822;

use crate::deadline::wall_clock;
use crate::domain::events::Event;
use crate::domain::events::addresses::Networks;
use crate::domain::events::attempts::AttemptOutcome;
use crate::domain::signatures::sign;

/// For all of an attempt.
pub const TIMEOUT: Duration = Duration::from_secs(15);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// An answer's body means nothing, but reading it to its end keeps the connection usable.
const MAX_RESPONSE_BYTES: usize = 64 << 10;
const NOT_ALLOWED: &str = "the address is not public, nor in SPENDONCE_ALLOW_NETWORKS";

pub struct Sender {
    networks: Networks,
    /// Made on first use, since it reads all the system's certificates.
    client: OnceLock<reqwest::Result<Client>>,
}

/// What came of an attempt.
pub struct DeliveryResult {
    pub outcome: AttemptOutcome,
    pub status: Option<u16>,
    pub error: Option<String>,
    pub retry_after: Option<u64>,
}

impl Sender {
    pub fn new(networks: Networks) -> Self {
        Self { networks, client: OnceLock::new() }
    }

    pub async fn send(&self, url: &str, keys: &[Vec<u8>], event: &Event) -> DeliveryResult {
        // A host that is an address already is not resolved, so it is checked here.
        let Some(url) = Url::parse(url).ok().filter(|url| self.networks.allows_host(url)) else {
            return DeliveryResult::without_response(AttemptOutcome::Failed, NOT_ALLOWED.into());
        };
        let client = match self.client.get_or_init(|| self.build_client()) {
            Ok(client) => client,
            Err(error) => {
                return DeliveryResult::without_response(AttemptOutcome::Failed, root_cause(error));
            }
        };

        let (id, timestamp) = (event.id.to_string(), wall_clock().seconds().to_string());
        let body = serde_json::to_vec(event).expect("events are plain JSON");
        let signatures = keys.iter().map(|key| {
            let signature = sign(key, &[id.as_bytes(), timestamp.as_bytes(), &body]);
            format!("v1,{}", BASE64_STANDARD.encode(signature))
        });
        let request = (client.post(url).header(CONTENT_TYPE, "application/json"))
            .header("webhook-signature", signatures.collect::<Vec<_>>().join(" "))
            .header("webhook-id", id)
            .header("webhook-timestamp", timestamp);
        match request.body(body).send().await {
            Ok(response) => DeliveryResult::from_response(response).await,
            Err(error) if error.is_connect() => {
                DeliveryResult::without_response(AttemptOutcome::Failed, root_cause(&error))
            }
            Err(error) => {
                DeliveryResult::without_response(AttemptOutcome::Unknown, root_cause(&error))
            }
        }
    }

    fn build_client(&self) -> reqwest::Result<Client> {
        Client::builder()
            .dns_resolver(AllowedAddressResolver(self.networks.clone()))
            .redirect(redirect::Policy::none())
            .no_proxy()
            .connect_timeout(CONNECT_TIMEOUT)
            .timeout(TIMEOUT)
            // Less than the 5 s after which Node and Apache close an idle connection.
            .pool_idle_timeout(Duration::from_secs(4))
            .user_agent(concat!("spendonce/", env!("CARGO_PKG_VERSION")))
            .build()
    }
}

impl DeliveryResult {
    fn without_response(outcome: AttemptOutcome, error: String) -> Self {
        Self { outcome, status: None, error: Some(error), retry_after: None }
    }

    async fn from_response(mut response: Response) -> Self {
        let (status, retry_after) = (response.status(), retry_after(&response));
        let mut read = 0;
        while let (..MAX_RESPONSE_BYTES, Ok(Some(chunk))) = (read, response.chunk().await) {
            read += chunk.len();
        }
        let outcome =
            if status.is_success() { AttemptOutcome::Succeeded } else { AttemptOutcome::Failed };
        Self { outcome, status: Some(status.as_u16()), error: None, retry_after }
    }
}

/// The header is either seconds or a date.
fn retry_after(response: &Response) -> Option<u64> {
    let text = response.headers().get(RETRY_AFTER)?.to_str().ok()?;
    text.parse().ok().or_else(|| {
        let moment = OffsetDateTime::parse(text, &Rfc2822).ok()?.unix_timestamp();
        u64::try_from(moment).ok()?.checked_sub(wall_clock().seconds())
    })
}

/// Such as "Connection refused". The outer errors only repeat the URL.
fn root_cause(error: &reqwest::Error) -> String {
    let causes = std::iter::successors(Some(error as &dyn Error), |error| (*error).source());
    let cause = causes.last().map_or_default(ToString::to_string);
    cause.chars().filter(|c| !c.is_control()).take(200).collect()
}

/// Resolves a name to its allowed addresses. The connection goes to one of these very addresses,
/// so a name cannot change its answer between the check and the call.
struct AllowedAddressResolver(Networks);

impl Resolve for AllowedAddressResolver {
    fn resolve(&self, name: Name) -> Resolving {
        let networks = self.0.clone();
        Box::pin(async move {
            let found = tokio::net::lookup_host((name.as_str(), 0)).await?;
            let allowed: Vec<SocketAddr> =
                found.filter(|it| networks.allows_address(it.ip())).collect();
            if allowed.is_empty() {
                return Err(NOT_ALLOWED.into());
            }
            Ok(Box::new(allowed.into_iter()) as Addrs)
        })
    }
}
