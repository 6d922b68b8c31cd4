//! The identity and role of an authenticated request.

use crate::domain::keys::Role;
use crate::domain::unit_of_work::{Actor, ActorKind};
use crate::domain::values::TenantId;

#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub tenant: TenantId,
    /// The tenant is a test tenant.
    pub test: bool,
    /// A user has the least.
    pub role: Role,
    pub actor: Actor,
}

impl Caller {
    /// Whose idempotency keys these are. All of a tenant's secret keys are one backend.
    pub fn identity(&self) -> &[u8] {
        match (self.actor.kind, &self.actor.id) {
            (ActorKind::User | ActorKind::Operator, Some(person)) => person.as_bytes(),
            _ if self.role == Role::Public => b"public",
            _ => b"backend",
        }
    }
}
