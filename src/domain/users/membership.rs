//! Checks a user's membership again when their command executes.

use super::invitation::Memberships;
use super::user::UsersByCustomer;
use crate::domain::ids::{CustomerId, UserId};
use crate::domain::secrets::Secrets;
use crate::domain::values::TenantId;
use crate::domain::{ApiError, CommandResponse, CommandResult, DynCommand, Lock, UnitOfWork};

/// A request is let in on its headers, and its user may be removed before it has its locks.
pub struct AsMember {
    pub user: UserId,
    pub customer: CustomerId,
    pub command: Box<dyn DynCommand>,
}

impl DynCommand for AsMember {
    fn locks(&self, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        self.command.locks(secrets, tenant)
    }

    fn prefetch(&self, unit: &mut UnitOfWork) {
        unit.prefetch_rows(UsersByCustomer { customer: self.customer });
        unit.prefetch_rows(Memberships { user: self.user });
        self.command.prefetch(unit);
    }

    fn execute(&self, unit: &mut UnitOfWork) -> CommandResult<CommandResponse> {
        let Self { user, customer, .. } = *self;
        let is_member = unit.iter_rows(UsersByCustomer { customer })?.any(|owner| owner.id == user)
            || unit.iter_rows(Memberships { user })?.any(|it| it.customer == customer);
        is_member.ok_or_else(|| ApiError::not_found("customer"))?;
        self.command.execute(unit)
    }

    fn on_error(&self, error: &ApiError, unit: &mut UnitOfWork) -> CommandResult<()> {
        self.command.on_error(error, unit)
    }
}
