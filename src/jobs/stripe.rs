//! One call to Stripe's list of events, and what its failures mean.

use std::time::Duration;

use reqwest::{Client, Response, StatusCode, Url};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::deadline::Deadline;
use crate::domain::payments::source::StripeAccountId;
use crate::webhooks::inbound::STRIPE_TYPES;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// For the first bytes of an answer, and for each next ones.
const READ_TIMEOUT: Duration = Duration::from_secs(20);
const MAX_PAGE_BYTES: usize = 16 << 20;
const TIMED_OUT: &str = "Stripe did not answer in time";

/// These are the operator's. No tenant has a say in which address is called.
#[derive(Clone, clap::Args)]
#[group(id = "stripe")]
pub struct Options {
    /// Where syncs find Stripe's API
    #[arg(long, env = "SPENDONCE_STRIPE_URL", default_value = "https://api.stripe.com")]
    stripe_url: Url,
    /// For how many seconds a sync waits for one answer from Stripe
    #[arg(long, env = "SPENDONCE_STRIPE_TIMEOUT", default_value_t = 30, value_parser = 1..=300)]
    stripe_timeout: i64,
}

/// Newest first.
#[derive(Deserialize)]
pub struct Page {
    pub data: Vec<Box<RawValue>>,
    pub has_more: bool,
}

/// The texts are ours. Stripe's own can quote a part of the key.
pub enum Failure {
    /// It is not known what became of the call. It only reads, so it can be repeated.
    NoResponse(&'static str),
    RateLimited(Option<Duration>),
    /// The same call may well succeed.
    Transient(String),
    Permanent(String),
}

pub struct Stripe {
    http: Client,
    url: String,
    timeout: Duration,
    key: String,
    /// The connected account whose events are listed.
    account: Option<StripeAccountId>,
}

impl Stripe {
    pub fn new(
        options: &Options,
        key: String,
        account: Option<StripeAccountId>,
    ) -> reqwest::Result<Self> {
        let http = Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
        let http = http.connect_timeout(CONNECT_TIMEOUT).read_timeout(READ_TIMEOUT).build()?;
        let url = format!("{}/v1/events", options.stripe_url.as_str().trim_end_matches('/'));
        Ok(Self {
            http,
            url,
            timeout: Duration::from_secs(options.stripe_timeout as u64),
            key,
            account,
        })
    }

    /// The events of interest that were made at `since` or later, and are older than `after`.
    pub async fn list_events(
        &self,
        since: i64,
        after: Option<&str>,
        deadline: Deadline,
    ) -> Result<Page, Failure> {
        let mut request = self.http.get(&self.url).bearer_auth(&self.key);
        if let Some(account) = self.account.as_deref() {
            request = request.header("stripe-account", account);
        }
        let request = request.query(&[("limit", 100), ("created[gte]", since)]);
        let request = request.query(&STRIPE_TYPES.map(|kind| ("types[]", kind)));
        let request = request.query(&[("starting_after", after)]);
        let call = async { read_page(request.send().await?).await };
        deadline
            .within(self.timeout)
            .limit(call)
            .await
            .unwrap_or(Err(Failure::NoResponse(TIMED_OUT)))
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        tracing::warn!(?error, "a call to Stripe failed");
        if error.is_builder() {
            Self::Permanent("the source's api_key cannot be sent".into())
        } else if error.is_connect() {
            Self::Transient("Stripe could not be reached".into())
        } else {
            Self::NoResponse(if error.is_timeout() {
                TIMED_OUT
            } else {
                "Stripe's response was incomplete"
            })
        }
    }
}

async fn read_page(mut response: Response) -> Result<Page, Failure> {
    let status = response.status();
    let header = |name| response.headers().get(name)?.to_str().ok();
    let is_retryable = status.is_server_error() || status == StatusCode::CONFLICT;
    let is_retryable =
        header("stripe-should-retry").map_or(is_retryable, |advice| advice == "true");
    let describe_status = |advice| format!("Stripe answered {}{advice}", status.as_u16());
    match status {
        StatusCode::OK => {}
        StatusCode::TOO_MANY_REQUESTS => {
            let seconds = header("retry-after").and_then(|seconds| seconds.parse().ok());
            return Err(Failure::RateLimited(seconds.map(Duration::from_secs)));
        }
        StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => {
            return Err(Failure::Permanent(describe_status(
                ": give the source an api_key that may read events",
            )));
        }
        _ if is_retryable => return Err(Failure::Transient(describe_status(""))),
        _ => return Err(Failure::Permanent(describe_status(": see the request in Stripe's logs"))),
    }

    let mut body = Vec::new();
    while let Some(bytes) = response.chunk().await? {
        body.extend_from_slice(&bytes);
        if body.len() > MAX_PAGE_BYTES {
            return Err(Failure::Permanent("a page of Stripe's events is over 16 MiB".into()));
        }
    }
    serde_json::from_slice(&body)
        .map_err(|_| Failure::Transient("Stripe's response is not a list of events".into()))
}
