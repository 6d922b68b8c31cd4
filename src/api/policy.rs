//! Who may call a route, what they may send, and whether the call is audited.

use axum::http::Method;
use serde_json::{Map, Value};

use super::context::RequestContext;
use super::input::{BODY_LIMIT, PathParams};
use crate::domain::ApiError;
use crate::domain::error::FORBIDDEN;
use crate::domain::keys::Role;
use crate::domain::operators::support::SupportRight;

/// Admits nobody and audits every change. All other policies are derived from it.
pub const DENY: RoutePolicy = RoutePolicy {
    is_anonymous: false,
    key_role: None,
    allows_public_key: false,
    user_fields: None,
    support_right: None,
    audit: Audit::AllCallers,
    revokes_credentials: false,
    body_limit: BODY_LIMIT,
};
/// For a route that takes no key, such as a health check.
pub const ANONYMOUS: RoutePolicy = RoutePolicy { is_anonymous: true, ..DENY };
pub const READ: RoutePolicy = DENY.allow_role(Role::Read);
pub const WRITE: RoutePolicy = DENY.allow_role(Role::Write);
pub const ADMIN: RoutePolicy = DENY.allow_role(Role::Admin);
/// A read that a signed-in user may make too.
pub const USER_READ: RoutePolicy = READ.allow_users(&[]);
/// A write that is part of a product's normal traffic, and is not configuration.
pub const TRAFFIC: RoutePolicy = WRITE.audit_only_operators();
/// For a route about the signed-in user, which no key may call.
pub const USER_ONLY: RoutePolicy = DENY.allow_users(&[]).audit_only_operators();
/// A read that uses `POST` to keep a code out of the URL.
pub const LOOKUP: RoutePolicy = RoutePolicy { audit: Audit::Never, ..READ };

#[derive(Clone, Copy)]
pub struct RoutePolicy {
    pub is_anonymous: bool,
    /// The least role that a secret key needs. `None` admits no secret key.
    key_role: Option<Role>,
    allows_public_key: bool,
    /// `None` admits no signed-in user.
    user_fields: Option<&'static [&'static str]>,
    pub support_right: Option<SupportRight>,
    audit: Audit,
    pub revokes_credentials: bool,
    pub body_limit: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Audit {
    AllCallers,
    OnlyOperators,
    Never,
}

impl RoutePolicy {
    const fn allow_role(self, role: Role) -> Self {
        Self { key_role: Some(role), ..self }
    }

    pub const fn allow_public_key(self) -> Self {
        Self { allows_public_key: true, ..self }
    }

    /// Admits signed-in users, who may send only these `fields` of a command. `list.field` is a
    /// field of a list's items, and `member` is always set to the user.
    pub const fn allow_users(self, fields: &'static [&'static str]) -> Self {
        Self { user_fields: Some(fields), ..self }
    }

    /// Admits operators with the role `support`, within the limits of `right`.
    pub const fn allow_support(self, right: SupportRight) -> Self {
        Self { support_right: Some(right), ..self }
    }

    const fn audit_only_operators(self) -> Self {
        Self { audit: Audit::OnlyOperators, ..self }
    }

    /// A success can end a key's access, so it clears the instance's cache of keys.
    pub const fn revoke_credentials(self) -> Self {
        Self { revokes_credentials: true, ..self }
    }

    pub const fn with_body_limit(self, body_limit: usize) -> Self {
        Self { body_limit, ..self }
    }

    pub fn describe_callers(&self) -> String {
        let callers = [
            self.key_role.map(|role| format!("a secret key with the role `{role}`")),
            self.allows_public_key.then(|| "a public key".into()),
            self.user_fields.map(|_| "a signed-in user".into()),
        ];
        callers.into_iter().flatten().collect::<Vec<_>>().join(", or ")
    }

    pub fn is_audited(&self, context: &RequestContext, method: &Method) -> bool {
        method != Method::GET
            && (self.audit == Audit::AllCallers
                || (self.audit == Audit::OnlyOperators && context.is_operator()))
    }

    /// Fails unless the caller may use the route, for the customer that `params` names.
    pub fn authorize_caller(
        &self,
        context: &RequestContext,
        params: &PathParams,
    ) -> Result<(), ApiError> {
        let is_allowed = match (&context.signed_in, context.caller.role) {
            (Some(_), _) => self.user_fields.is_some(),
            (None, Role::Public) => self.allows_public_key,
            (None, role) => self.key_role.is_some_and(|required| role >= required),
        };
        if !is_allowed {
            return Err(FORBIDDEN.with_detail(format!("this needs {}", self.describe_callers())));
        }
        if let (Some(user), Some(customer)) = (&context.signed_in, params.get("customer"))
            && !user.customers.contains(&context.derive_customer_id(customer))
        {
            return Err(ApiError::not_found("customer"));
        }
        Ok(())
    }

    /// Fails if a user's `body` has a field that is not allowed. If the route takes a `member`,
    /// returns the body with that field set to `member`.
    pub fn restrict_user_body(
        &self,
        mut body: Map<String, Value>,
        member: &str,
    ) -> Result<Option<Value>, ApiError> {
        let allowed = self.user_fields.unwrap_or_default();
        check_fields(allowed, "", &body)?;
        if !allowed.contains(&"member") {
            return Ok(None);
        }
        match body.insert("member".into(), member.into()) {
            Some(sent) if sent != member && !sent.is_null() => Err(forbid_field("member")),
            _ => Ok(Some(body.into())),
        }
    }
}

fn check_fields(allowed: &[&str], prefix: &str, sent: &Map<String, Value>) -> Result<(), ApiError> {
    for (name, value) in sent.iter().filter(|(_, value)| !value.is_null()) {
        let field = format!("{prefix}{name}");
        if allowed.contains(&field.as_str()) {
            continue;
        }
        let prefix = format!("{field}.");
        let items = value.as_array().filter(|_| allowed.iter().any(|it| it.starts_with(&prefix)));
        for item in items.ok_or_else(|| forbid_field(&field))? {
            // The parser would also take an item's fields by position, from an array.
            let item =
                item.as_object().ok_or_else(|| ApiError::invalid(&field, "must hold objects"));
            check_fields(allowed, &prefix, item?)?;
        }
    }
    Ok(())
}

fn forbid_field(field: &str) -> ApiError {
    FORBIDDEN.with_detail(format!("{field}: only the backend may choose this")).with("field", field)
}
