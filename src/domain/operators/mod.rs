//! The people who may use the console, and the one-time links with which they set a password.

pub mod support;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::command::{ById, Empty};
use super::error::{FORBIDDEN, codes};
use super::keys::Role;
use super::secrets::Secrets;
use super::secrets::new_token;
use super::unit_of_work::{Row, TenantOwned};
use super::values::{Name, Quantity, TenantId, Timestamp, string_enum};
use super::{ApiError, Command, CommandResult, Lock, UnitOfWork};

const LINK_SECONDS: i64 = 24 * 3600;
const DEFAULT_CAP: i64 = 100;

codes! {
    OPERATOR_EXISTS = 409 "operator_exists" "An operator has this name already";
}

string_enum! {
    /// A viewer reads. Support also releases holds and grants promotional credit, up to a cap.
    OperatorRole { Viewer, Support, Admin }
}

impl OperatorRole {
    /// The most that the route policies let them do. [`support`] narrows it for support.
    pub fn to_key_role(self) -> Role {
        match self {
            Self::Viewer => Role::Read,
            Self::Support => Role::Write,
            Self::Admin => Role::Admin,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Operator {
    pub id: Uuid,
    /// In lower case.
    pub name: String,
    pub role: OperatorRole,
    /// How many whole units of each asset they may grant in a UTC day, if their role is support.
    pub daily_cap: i64,
    pub disabled: bool,
    pub created_at: Timestamp,
    /// Raising it ends their sessions.
    #[serde(skip)]
    pub epoch: i64,
    #[serde(skip)]
    pub password_hash: Option<String>,
    #[serde(skip)]
    pub link_digest: Option<Uuid>,
    /// Null unless a link waits to be used.
    pub link_expires_at: Option<Timestamp>,
}

impl Row for Operator {
    type Owner = TenantOwned;
    type Id = Uuid;

    fn key(&self) -> (TenantOwned, Uuid) {
        (TenantOwned, self.id)
    }
}

/// Names match in any letter case.
pub fn normalize_name(name: &str) -> String {
    name.trim().to_lowercase()
}

pub fn derive_operator_id(secrets: &Secrets, tenant: TenantId, name: &str) -> Uuid {
    secrets.digest(tenant, "operator", &[normalize_name(name).as_bytes()])
}

/// A link's or a session's token is all that a request brings, so no tenant is in its digest.
pub fn digest_token(secrets: &Secrets, token: &str) -> Uuid {
    secrets.digest(0, "operator token", &[token.as_bytes()])
}

impl UnitOfWork {
    pub fn lock_operator(&mut self, id: Uuid) -> CommandResult<Operator> {
        self.require_locks([Lock::Digest(id)])?;
        Ok(self.get(TenantOwned, id)?.ok_or_else(|| ApiError::not_found("operator"))?)
    }
}

#[derive(Serialize, ToSchema)]
pub struct OperatorLink {
    #[serde(flatten)]
    pub operator: Operator,
    /// The path at which they choose a password, once and within a day. It cannot be read again.
    pub link: String,
}

fn issue_link(unit: &mut UnitOfWork, mut operator: Operator) -> OperatorLink {
    let token = new_token("", &mut unit.context.random);
    operator.link_digest = Some(digest_token(&unit.context.secrets, &token));
    operator.link_expires_at = Some(unit.context.clock.real.plus_seconds(LINK_SECONDS));
    operator.password_hash = None;
    operator.epoch += 1;
    unit.put(operator.clone());
    OperatorLink { operator, link: format!("/console/welcome?token={token}") }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "support@example.com", "role": "support", "daily_cap": 500})))]
pub struct CreateOperator {
    /// What they sign in with, such as an e-mail address.
    pub name: Name,
    pub role: OperatorRole,
    /// 100 by default.
    pub daily_cap: Option<Quantity>,
}

impl Command for CreateOperator {
    type Path = Empty;
    type Response = OperatorLink;

    fn execute(&self, _: &Empty, unit: &mut UnitOfWork) -> CommandResult<OperatorLink> {
        let name = normalize_name(&self.name);
        if name.is_empty() {
            return Err(ApiError::invalid("name", "must not be blank").into());
        }
        let id = derive_operator_id(&unit.context.secrets, unit.context.tenant, &name);
        unit.require_locks([Lock::Digest(id)])?;
        if unit.get::<Operator>(TenantOwned, id)?.is_some() {
            return Err(ApiError::from(OPERATOR_EXISTS).with("id", id).into());
        }
        let operator = Operator {
            id,
            name,
            role: self.role,
            daily_cap: self.daily_cap.map_or(DEFAULT_CAP, |cap| cap.0),
            disabled: false,
            created_at: unit.context.clock.real,
            epoch: 0,
            password_hash: None,
            link_digest: None,
            link_expires_at: None,
        };
        Ok(issue_link(unit, operator))
    }
}

/// Changes what is given, and keeps the rest.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"role": "viewer"})))]
pub struct ChangeOperator {
    pub role: Option<OperatorRole>,
    pub daily_cap: Option<Quantity>,
    /// Disabling ends their sessions.
    pub disabled: Option<bool>,
}

impl Command for ChangeOperator {
    type Path = ById;
    type Response = Operator;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ById, unit: &mut UnitOfWork) -> CommandResult<Operator> {
        let mut operator = unit.lock_operator(path.id)?;
        if unit.context.actor.id == Some(operator.id) {
            return Err(FORBIDDEN
                .with_detail("ask another admin to change your own access")
                .into());
        }
        operator.role = self.role.unwrap_or(operator.role);
        operator.daily_cap = self.daily_cap.map_or(operator.daily_cap, |cap| cap.0);
        operator.disabled = self.disabled.unwrap_or(operator.disabled);
        operator.epoch += i64::from(operator.disabled);
        unit.put(operator.clone());
        Ok(operator)
    }
}

/// Removes the password, ends their sessions, and makes a new link.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({})))]
pub struct ResetOperator {}

impl Command for ResetOperator {
    type Path = ById;
    type Response = OperatorLink;

    fn execute(&self, path: &ById, unit: &mut UnitOfWork) -> CommandResult<OperatorLink> {
        let operator = unit.lock_operator(path.id)?;
        Ok(issue_link(unit, operator))
    }
}
