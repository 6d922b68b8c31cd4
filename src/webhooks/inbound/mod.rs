//! Deliveries from payment providers: checking who signed them, and reading what they mean.

mod parse;
mod standard;
mod stripe;

use std::sync::Arc;
use std::time::Instant;

use axum::http::HeaderMap;
use foldhash::HashMap;
use parking_lot::Mutex;
use tokio::sync::Semaphore;

pub use self::stripe::STRIPE_TYPES;
use crate::db::{Database, Error};
use crate::deadline::{Deadline, wall_clock};
use crate::domain::ids::SourceId;
use crate::domain::payments::delivery::ReceiveDelivery;
use crate::domain::payments::{BAD_SIGNATURE, Provider, SOURCE_CHANGED};
use crate::domain::secrets::Secrets;
use crate::domain::signatures::is_signed;
use crate::domain::unit_of_work::{Actor, ActorKind};
use crate::domain::values::TenantId;
use crate::domain::{ApiError, CommandResponse};
use crate::engine::{Engine, Request};
use crate::repository::payments::sources::{self, TenantSource};

pub const BODY_LIMIT: usize = 1 << 20;
const TOLERANCE_SECONDS: u64 = 300;
const MAX_CACHED: usize = 10_000;
/// A flood of forged deliveries can occupy no more connections than this.
const MAX_CONCURRENT_LOOKUPS: usize = 2;

/// The engine's request for an event that was fetched from Stripe. It takes the same path as a
/// delivery, and each is a repeat of the other. `test` is whether the tenant is a test tenant.
pub fn build_fetched_request(
    tenant: TenantId,
    test: bool,
    source: SourceId,
    event: &[u8],
    deadline: Deadline,
) -> Request {
    let (event, body) = (stripe::parse_event(event, test), event.to_vec());
    build_request(tenant, ReceiveDelivery { source, signed_under: None, event, body }, deadline)
}

fn build_request(tenant: TenantId, receive: ReceiveDelivery, deadline: Deadline) -> Request {
    let actor = Actor { kind: ActorKind::Source, id: Some(receive.source.into()) };
    Request::write(tenant, actor, Box::new(receive), deadline)
}

/// Takes deliveries. It checks them against a copy of their source, and the transaction that
/// stores them checks that the copy is still current.
pub struct Inbox {
    database: Database,
    secrets: Arc<Secrets>,
    engine: Arc<Engine>,
    cache: Mutex<HashMap<SourceId, Arc<Verifier>>>,
    lookups: Semaphore,
}

struct Verifier {
    tenant_source: TenantSource,
    keys: Vec<Vec<u8>>,
    /// When the query that found it was sent.
    read_at: Instant,
}

impl Inbox {
    pub fn new(database: Database, secrets: Arc<Secrets>, engine: Arc<Engine>) -> Self {
        let lookups = Semaphore::new(MAX_CONCURRENT_LOOKUPS);
        Self { database, secrets, engine, cache: Mutex::default(), lookups }
    }

    pub async fn receive(
        &self,
        source: SourceId,
        headers: &HeaderMap,
        body: &[u8],
        deadline: Deadline,
    ) -> Result<CommandResponse, ApiError> {
        let run = async |verifier: &Verifier| {
            let receive = verifier.verify(headers, body)?;
            Ok(self
                .engine
                .run(build_request(verifier.tenant_source.tenant, receive, deadline))
                .await)
        };
        let cached = self.cache.lock().get(&source).cloned();
        if let Some(verifier) = cached
            && let Ok(response) = run(&verifier).await
            && response.code != Some(SOURCE_CHANGED.name)
        {
            return Ok(response);
        }
        let verifier = Box::pin(self.look_up(source, deadline)).await?;
        run(&*verifier.ok_or_else(|| ApiError::not_found("webhook source"))?).await
    }

    async fn look_up(
        &self,
        id: SourceId,
        deadline: Deadline,
    ) -> Result<Option<Arc<Verifier>>, Error> {
        let requested_at = Instant::now();
        let _permit = deadline.limit(self.lookups.acquire()).await?;
        // What someone read while this request waited is as fresh as it needs.
        if let Some(fresh) = self.cache.lock().get(&id).filter(|it| it.read_at > requested_at) {
            return Ok(Some(fresh.clone()));
        }
        let read_at = Instant::now();
        let tenant_source = sources::find_tenant_source(&self.database, deadline, id).await?;
        let mut cache = self.cache.lock();
        cache.remove(&id);
        let Some(tenant_source) = tenant_source else { return Ok(None) };
        if cache.len() >= MAX_CACHED {
            cache.clear();
        }
        let keys = tenant_source.source.decrypt_signing_keys(&self.secrets);
        let verifier = Arc::new(Verifier { tenant_source, keys, read_at });
        Ok(Some(cache.entry(id).or_insert(verifier).clone()))
    }
}

impl Verifier {
    fn verify(&self, headers: &HeaderMap, body: &[u8]) -> Result<ReceiveDelivery, ApiError> {
        let TenantSource { source, test, .. } = &self.tenant_source;
        let signed = match source.provider {
            Provider::Stripe => stripe::parse_signature_headers(headers),
            Provider::Standard => standard::parse_signature_headers(headers),
        }?;
        let parts = signed.id.into_iter().chain([signed.timestamp]).map(str::as_bytes);
        if !is_signed(&self.keys, &parts.chain([body]).collect::<Vec<_>>(), &signed.signatures) {
            let detail = "no signature matches this body and one of the source's secrets";
            return Err(BAD_SIGNATURE.with_detail(detail));
        }
        let age = signed.timestamp.parse().map(|sent| wall_clock().seconds().abs_diff(sent));
        if !age.is_ok_and(|age| age <= TOLERANCE_SECONDS) {
            let detail = format!("the timestamp is more than {TOLERANCE_SECONDS} s from now");
            return Err(BAD_SIGNATURE.with_detail(detail));
        }
        let event = match source.provider {
            Provider::Stripe => stripe::parse_event(body, *test),
            Provider::Standard => standard::parse_event(signed.id.unwrap_or_default(), body),
        };
        let signed_under = Some(source.revision);
        Ok(ReceiveDelivery { source: source.id, signed_under, event, body: body.to_vec() })
    }
}
