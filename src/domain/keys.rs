//! A tenant's secret keys. Only their digests are stored.

use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::command::{ById, Empty};
use super::error::codes;
use super::secrets::Secrets;
use super::unit_of_work::{Context, Key, Row, RowQuery, TenantOwned, owned_by};
use super::values::{Name, Timestamp, string_enum};
use super::{ApiError, Command, CommandResult, Lock, UnitOfWork};

const MAX_LIVE_KEYS: usize = 1000;

codes! {
    TOO_MANY_KEYS = 409 "too_many_keys" "A tenant has at most 1,000 keys that are not revoked";
    LAST_ADMIN_KEY = 409 "last_admin_key" "Make another admin key before revoking the last one";
}

string_enum! {
    /// `public` may only sign people up and in, so it can be shipped to browsers. From `read` on,
    /// each role may do all that the one before it may.
    Role { Public, Read, Write, Admin }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ApiKey {
    pub id: Uuid,
    #[serde(skip)]
    pub digest: Uuid,
    pub name: Option<Name>,
    pub role: Role,
    /// The last four characters of the secret.
    pub hint: String,
    pub created_at: Timestamp,
    pub revoked_at: Option<Timestamp>,
}

impl Row for ApiKey {
    type Owner = TenantOwned;
    type Id = Uuid;

    fn key(&self) -> (TenantOwned, Uuid) {
        (TenantOwned, self.id)
    }
}

/// The secret is all that a request brings, so its digest cannot depend on a tenant.
pub fn digest_key(secrets: &Secrets, secret: &str) -> Uuid {
    secrets.digest(0, "api key", &[secret.as_bytes()])
}

#[derive(Serialize, ToSchema)]
pub struct IssuedKey {
    #[serde(flatten)]
    pub key: ApiKey,
    /// The secret. It cannot be read again.
    pub api_key: String,
}

impl IssuedKey {
    pub fn new(context: &mut Context, role: Role, name: Option<Name>) -> Self {
        let mode = if context.clock.test { "test" } else { "live" };
        let random = Alphanumeric.sample_string(&mut context.random, 32);
        let public = if role == Role::Public { "public_" } else { "" };
        let api_key = format!("so_{public}{mode}_{random}");
        let key = ApiKey {
            id: context.new_id(),
            digest: digest_key(&context.secrets, &api_key),
            name,
            role,
            hint: random[random.len() - 4..].to_owned(),
            created_at: context.clock.real,
            revoked_at: None,
        };
        Self { key, api_key }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct LiveKeys {
    pub owner: Uuid,
}

impl RowQuery for LiveKeys {
    type Row = ApiKey;

    fn keys(&self) -> std::ops::RangeInclusive<Key> {
        owned_by(self.owner)
    }

    fn accepts(&self, key: &ApiKey) -> bool {
        key.revoked_at.is_none()
    }
}

fn lock_live_keys(unit: &mut UnitOfWork) -> CommandResult<Vec<ApiKey>> {
    unit.require_locks([Lock::Digest(unit.context.digest("api keys", &[]))])?;
    unit.find_rows(LiveKeys { owner: Uuid::nil() })
}

fn emit_event(unit: &mut UnitOfWork, kind: &'static str, key: &ApiKey) {
    let data = serde_json::json!({"id": key.id, "role": key.role});
    unit.emit(kind, None, unit.context.clock.now, &data);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"role": "write", "name": "checkout service"})))]
pub struct CreateKey {
    pub role: Role,
    pub name: Option<Name>,
}

impl Command for CreateKey {
    type Path = Empty;
    type Response = IssuedKey;

    fn execute(&self, _: &Empty, unit: &mut UnitOfWork) -> CommandResult<IssuedKey> {
        if lock_live_keys(unit)?.len() >= MAX_LIVE_KEYS {
            return Err(ApiError::from(TOO_MANY_KEYS).into());
        }
        let issued = IssuedKey::new(&mut unit.context, self.role, self.name.clone());
        unit.put(issued.key.clone());
        emit_event(unit, "key.created", &issued.key);
        Ok(issued)
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct RevokeKey(Empty);

impl Command for RevokeKey {
    type Path = ById;
    type Response = ApiKey;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ById, unit: &mut UnitOfWork) -> CommandResult<ApiKey> {
        let live = lock_live_keys(unit)?;
        let key = unit.get::<ApiKey>(TenantOwned, path.id)?;
        let mut key = key.ok_or_else(|| ApiError::not_found("key"))?;
        if key.revoked_at.is_none() {
            if !live.iter().any(|other| other.role == Role::Admin && other.id != key.id) {
                return Err(ApiError::from(LAST_ADMIN_KEY).into());
            }
            key.revoked_at = Some(unit.context.clock.real);
            unit.put(key.clone());
            emit_event(unit, "key.revoked", &key);
        }
        Ok(key)
    }
}
