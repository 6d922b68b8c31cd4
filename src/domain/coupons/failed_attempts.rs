//! The throttle on guessing codes. Its count is a row, so every instance sees the same one.

use super::{TOO_MANY_GUESSES, UNKNOWN_CODE};
use crate::domain::customers::LockedCustomer;
use crate::domain::ids::CustomerId;
use crate::domain::unit_of_work::{One, Row, TenantOwned};
use crate::domain::values::{Name, Timestamp};
use crate::domain::{ApiError, CommandResult, UnitOfWork};

const MAX_FAILED_ATTEMPTS: usize = 20;
pub const WINDOW_SECONDS: i64 = 600;

/// When a customer last sent unknown codes, oldest first.
#[derive(Clone, Debug, PartialEq)]
pub struct FailedCodeAttempts {
    /// The customer's.
    pub id: CustomerId,
    pub times: Vec<Timestamp>,
}

impl Row for FailedCodeAttempts {
    type Owner = TenantOwned;
    type Id = CustomerId;

    fn key(&self) -> (TenantOwned, CustomerId) {
        (TenantOwned, self.id)
    }
}

impl FailedCodeAttempts {
    pub fn prefetch(unit: &mut UnitOfWork, customer: CustomerId) {
        unit.prefetch_rows(One::<Self>::new(TenantOwned, customer));
    }

    fn list_recent(unit: &mut UnitOfWork, customer: CustomerId) -> CommandResult<Vec<Timestamp>> {
        let mut times = unit.get::<Self>(TenantOwned, customer)?.map_or(vec![], |it| it.times);
        times.retain(|time| time.plus_seconds(WINDOW_SECONDS) > unit.context.clock.real);
        Ok(times)
    }

    /// Comes before any code is looked at: an attacker must not learn which code was right.
    pub fn ensure_below_limit(
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
    ) -> CommandResult<()> {
        let times = Self::list_recent(unit, customer.id)?;
        if times.len() < MAX_FAILED_ATTEMPTS {
            return Ok(());
        }
        let elapsed_seconds = (unit.context.clock.real.micros() - times[0].micros()) / 1_000_000;
        let detail = format!("{MAX_FAILED_ATTEMPTS} unknown codes were sent within ten minutes");
        Err(TOO_MANY_GUESSES
            .with_detail(detail)
            .with("retry_after", WINDOW_SECONDS - elapsed_seconds)
            .into())
    }

    /// Counts `error`, if it was for an unknown code.
    pub fn record_failure(
        unit: &mut UnitOfWork,
        customer: &Name,
        error: &ApiError,
    ) -> CommandResult<()> {
        if error.code == UNKNOWN_CODE {
            let id = unit.derive_customer_id(customer);
            let mut times = Self::list_recent(unit, id)?;
            times.push(unit.context.clock.real);
            unit.put(Self { id, times });
        }
        Ok(())
    }
}
