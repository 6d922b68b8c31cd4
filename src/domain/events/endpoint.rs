//! An endpoint: a URL that a tenant's events are pushed to.

use std::ops::RangeInclusive;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use url::Url;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{ENDPOINT_CLOSED, TOO_MANY_ENDPOINTS};
use crate::domain::command::{ById, Empty};
use crate::domain::secrets::Secrets;
use crate::domain::signatures::encode_standard_secret;
use crate::domain::unit_of_work::{Key, Row, RowQuery, TenantOwned, owned_by};
use crate::domain::values::{Patch, Timestamp, integer, string_enum, text};
use crate::domain::{
    ApiError, Command, CommandResponse, CommandResult, DynCommand, Lock, UnitOfWork,
};

const MAX_ENDPOINTS: usize = 20;
const MAX_TYPES: usize = 100;
/// Goes to the endpoint that it names, whatever its types, and to no other.
pub const TEST_EVENT: &str = "webhook_endpoint.tested";

text! {
    /// An http or https URL, without a user name or password.
    WebUrl, 2048, "^https?://", |text| {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        match url.filter(|_| !text.contains(|c: char| c.is_control() || c == ' ')) {
            Some(url) if url.username().is_empty() && url.password().is_none() => Ok(()),
            Some(_) => Err("must hold no user name or password"),
            None => Err("must be an http or https URL"),
        }
    }
}

text! {
    /// A type of event, such as `wallet.low`, or a family of them, such as `wallet.*`.
    EventType, 100, r"^[a-z_]+\.([a-z_]+|\*)$", |text| {
        let is_word = |it: &str| !it.is_empty() && it.chars().all(|c| matches!(c, 'a'..='z' | '_'));
        let fits = |(family, name)| is_word(family) && (name == "*" || is_word(name));
        text.split_once('.').is_some_and(fits).ok_or("must read like wallet.low or wallet.*")
    }
}

integer! {
    /// For how many seconds deliveries are signed with the old secret too; a day by default.
    Overlap, 0..=30 * 86_400
}

string_enum! {
    /// Nothing is queued for an endpoint that is not `enabled`.
    EndpointStatus { Enabled, Disabled, Retired }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = WebhookEndpoint)]
pub struct Endpoint {
    pub id: Uuid,
    pub url: WebUrl,
    /// Null stands for all.
    pub types: Option<Vec<EventType>>,
    pub status: EndpointStatus,
    /// The signing key, encrypted.
    #[serde(skip)]
    pub secret: Vec<u8>,
    #[serde(skip)]
    pub old_secret: Option<Vec<u8>>,
    /// Until when the secret before the last rotation signs too.
    pub old_secret_end: Option<Timestamp>,
    pub created_at: Timestamp,
}

impl Row for Endpoint {
    type Owner = TenantOwned;
    type Id = Uuid;

    fn key(&self) -> (TenantOwned, Uuid) {
        (TenantOwned, self.id)
    }
}

impl Endpoint {
    pub fn decrypt_signing_keys(&self, secrets: &Secrets, now: Timestamp) -> Vec<Vec<u8>> {
        let old = self.old_secret.as_ref().filter(|_| self.old_secret_end > Some(now));
        let ciphertext = [&self.secret].into_iter().chain(old);
        ciphertext
            .filter_map(|ciphertext| secrets.decrypt(self.id.as_bytes(), ciphertext))
            .collect()
    }

    fn load_locked(unit: &mut UnitOfWork, id: Uuid) -> CommandResult<Self> {
        lock_endpoints(unit)?;
        Ok(unit.get(TenantOwned, id)?.ok_or_else(|| ApiError::not_found("webhook endpoint"))?)
    }

    fn ensure_not_retired(self) -> Result<Self, ApiError> {
        if self.status == EndpointStatus::Retired { Err(ENDPOINT_CLOSED.into()) } else { Ok(self) }
    }

    fn save(self, unit: &mut UnitOfWork, event: &'static str) -> Self {
        let data = serde_json::json!({"id": self.id, "status": self.status});
        unit.emit(event, None, unit.context.clock.now, &data);
        unit.put(self.clone());
        self
    }

    fn save_with_new_secret(
        mut self,
        unit: &mut UnitOfWork,
        event: &'static str,
    ) -> EndpointWithSecret {
        let key: [u8; 32] = unit.context.random.random();
        self.secret = unit.context.encrypt(self.id.as_bytes(), &key);
        EndpointWithSecret {
            endpoint: self.save(unit, event),
            secret: encode_standard_secret(&key),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct LiveEndpoints {
    pub owner: Uuid,
}

impl RowQuery for LiveEndpoints {
    type Row = Endpoint;

    fn keys(&self) -> RangeInclusive<Key> {
        owned_by(self.owner)
    }

    fn accepts(&self, endpoint: &Endpoint) -> bool {
        endpoint.status != EndpointStatus::Retired
    }
}

fn lock_endpoints(unit: &UnitOfWork) -> CommandResult<()> {
    unit.require_locks([Lock::Digest(unit.context.digest("webhook endpoints", &[]))])
}

#[derive(Serialize, ToSchema)]
pub struct EndpointWithSecret {
    #[serde(flatten)]
    pub endpoint: Endpoint,
    /// It cannot be read again.
    pub secret: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"url": "https://example.com/hooks", "types": ["wallet.low", "order.*"]})))]
pub struct EndpointSettings {
    pub url: WebUrl,
    /// All by default.
    pub types: Option<Vec<EventType>>,
    /// True by default.
    pub enabled: Option<bool>,
}

impl EndpointStatus {
    /// `None` stands for the default, which is enabled.
    fn from_enabled(enabled: Option<bool>) -> Self {
        if enabled == Some(false) { Self::Disabled } else { Self::Enabled }
    }
}

fn validate_types(types: Option<Vec<EventType>>) -> Result<Option<Vec<EventType>>, ApiError> {
    if let Some(count) = types.as_ref().map(Vec::len).filter(|it| !(1..=MAX_TYPES).contains(it)) {
        let message = format!("must list 1 to {MAX_TYPES}, or be null for all; got {count}");
        return Err(ApiError::invalid("types", message));
    }
    Ok(types)
}

#[derive(Deserialize)]
pub struct CreateEndpoint(pub EndpointSettings);

impl Command for CreateEndpoint {
    type Path = Empty;
    type Response = EndpointWithSecret;

    fn execute(&self, _: &Empty, unit: &mut UnitOfWork) -> CommandResult<EndpointWithSecret> {
        let (url, types) = (self.0.url.clone(), validate_types(self.0.types.clone())?);
        let status = EndpointStatus::from_enabled(self.0.enabled);
        lock_endpoints(unit)?;
        if unit.find_rows(LiveEndpoints { owner: Uuid::nil() })?.len() >= MAX_ENDPOINTS {
            return Err(ApiError::from(TOO_MANY_ENDPOINTS).into());
        }
        let (id, created_at) = (unit.context.new_id(), unit.context.clock.real);
        let (secret, old_secret, old_secret_end) = Default::default();
        let endpoint =
            Endpoint { id, url, types, status, secret, old_secret, old_secret_end, created_at };
        Ok(endpoint.save_with_new_secret(unit, "webhook_endpoint.created"))
    }
}

/// An absent field keeps its value.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"types": ["wallet.low", "order.*"]})))]
pub struct ChangeEndpoint {
    pub url: Option<WebUrl>,
    /// Null stands for all.
    #[serde(default)]
    #[schema(value_type = Option<Vec<EventType>>)]
    pub types: Patch<Vec<EventType>>,
    /// Null stands for true.
    #[serde(default)]
    #[schema(value_type = Option<bool>)]
    pub enabled: Patch<bool>,
}

impl Command for ChangeEndpoint {
    type Path = ById;
    type Response = Endpoint;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ById, unit: &mut UnitOfWork) -> CommandResult<Endpoint> {
        let endpoint = Endpoint::load_locked(unit, path.id)?.ensure_not_retired()?;
        let url = self.url.clone().unwrap_or(endpoint.url);
        let types = validate_types(self.types.clone().apply_to(endpoint.types))?;
        let enabled = self.enabled.apply_to(Some(endpoint.status == EndpointStatus::Enabled));
        let status = EndpointStatus::from_enabled(enabled);
        Ok(Endpoint { url, types, status, ..endpoint }.save(unit, "webhook_endpoint.updated"))
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"overlap": 3600})))]
pub struct RotateSecret {
    overlap: Option<Overlap>,
}

impl Command for RotateSecret {
    type Path = ById;
    type Response = EndpointWithSecret;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ById, unit: &mut UnitOfWork) -> CommandResult<EndpointWithSecret> {
        let mut endpoint = Endpoint::load_locked(unit, path.id)?.ensure_not_retired()?;
        let overlap = self.overlap.map_or(86_400, |seconds| seconds.0);
        endpoint.old_secret = Some(endpoint.secret.clone());
        endpoint.old_secret_end = Some(unit.context.clock.real.plus_seconds(overlap));
        Ok(endpoint.save_with_new_secret(unit, "webhook_endpoint.rotated"))
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
#[schema(examples(json!({})))]
pub struct TestEndpoint(Empty);

impl Command for TestEndpoint {
    type Path = ById;
    type Response = Endpoint;
    const STATUS: u16 = 202;

    fn execute(&self, path: &ById, unit: &mut UnitOfWork) -> CommandResult<Endpoint> {
        let endpoint = Endpoint::load_locked(unit, path.id)?;
        if endpoint.status != EndpointStatus::Enabled {
            return Err(ApiError::from(ENDPOINT_CLOSED).into());
        }
        Ok(endpoint.save(unit, TEST_EVENT))
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct RetireEndpoint(Empty);

impl Command for RetireEndpoint {
    type Path = ById;
    type Response = Endpoint;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ById, unit: &mut UnitOfWork) -> CommandResult<Endpoint> {
        let (endpoint, status) = (Endpoint::load_locked(unit, path.id)?, EndpointStatus::Retired);
        if endpoint.status == status {
            return Ok(endpoint);
        }
        let retired = Endpoint { status, secret: Vec::new(), old_secret: None, ..endpoint };
        Ok(retired.save(unit, "webhook_endpoint.retired"))
    }
}

/// Disables an endpoint that has answered 410, unless it has moved to another URL since.
pub struct DisableGoneEndpoint {
    pub id: Uuid,
    pub url: WebUrl,
}

impl DynCommand for DisableGoneEndpoint {
    fn execute(&self, unit: &mut UnitOfWork) -> CommandResult<CommandResponse> {
        let endpoint = Endpoint::load_locked(unit, self.id)?;
        if endpoint.status == EndpointStatus::Enabled && endpoint.url == self.url {
            let disabled = Endpoint { status: EndpointStatus::Disabled, ..endpoint };
            disabled.save(unit, "webhook_endpoint.disabled");
        }
        Ok(CommandResponse::json(200, &()))
    }
}
