//! What a caller submits to the engine.

use crate::deadline::Deadline;
use crate::domain::DynCommand;
use crate::domain::ids::CustomerId;
use crate::domain::responses::Idempotency;
use crate::domain::unit_of_work::Actor;
use crate::domain::values::TenantId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Write,
    /// Locked and executed like a write, then undone.
    DryRun,
    /// Executed on a snapshot, without locks.
    Read,
}

pub struct Request {
    pub tenant: TenantId,
    pub actor: Actor,
    /// Is locked, and has their due transitions applied, before the command runs.
    pub customer: Option<CustomerId>,
    pub command: Box<dyn DynCommand>,
    pub idempotency: Option<Idempotency>,
    pub mode: Mode,
    pub deadline: Deadline,
}

impl Request {
    /// With no key, and about no customer.
    pub fn write(
        tenant: TenantId,
        actor: Actor,
        command: Box<dyn DynCommand>,
        deadline: Deadline,
    ) -> Self {
        Self {
            tenant,
            actor,
            customer: None,
            command,
            idempotency: None,
            mode: Mode::Write,
            deadline,
        }
    }
}
