//! Votes: one for each customer and subject, and a running tally for each subject.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::domain::command::Empty;
use crate::domain::customers::LockedCustomer;
use crate::domain::ids::CustomerId;
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::{ActorKind, One, Row, TenantOwned};
use crate::domain::values::{Name, TenantId, Timestamp, integer};
use crate::domain::{ApiError, Command, CommandResult, Lock, UnitOfWork};

integer! {
    /// What a vote adds to the sum. A signed-in user gives -1, 0 or 1.
    Weight, -1_000_000..=1_000_000
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Vote {
    #[serde(skip)]
    pub customer: CustomerId,
    #[serde(skip)]
    pub id: Uuid,
    /// Null once the customer has been erased.
    pub subject: Option<Name>,
    pub value: i64,
    pub updated_at: Timestamp,
}

impl Row for Vote {
    type Owner = CustomerId;
    type Id = Uuid;

    fn key(&self) -> (CustomerId, Uuid) {
        (self.customer, self.id)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct Tally {
    #[serde(skip)]
    pub id: Uuid,
    pub count: i64,
    pub sum: i64,
}

impl Row for Tally {
    type Owner = TenantOwned;
    type Id = Uuid;

    fn key(&self) -> (TenantOwned, Uuid) {
        (TenantOwned, self.id)
    }
}

pub fn derive_subject_id(secrets: &Secrets, tenant: TenantId, subject: &str) -> Uuid {
    secrets.digest(tenant, "subject", &[subject.as_bytes()])
}

#[derive(Deserialize)]
pub struct ByVote {
    pub customer: Name,
    pub subject: Name,
}

impl ByVote {
    fn derive_id(&self, unit: &UnitOfWork) -> Uuid {
        derive_subject_id(&unit.context.secrets, unit.context.tenant, &self.subject)
    }

    fn locks(&self, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        vec![Lock::Digest(derive_subject_id(secrets, tenant, &self.subject))]
    }

    fn prefetch(&self, unit: &mut UnitOfWork) {
        unit.prefetch_rows(One::<Vote>::new(
            unit.derive_customer_id(&self.customer),
            self.derive_id(unit),
        ));
        unit.prefetch_rows(One::<Tally>::new(TenantOwned, self.derive_id(unit)));
    }

    /// Replaces the customer's vote, or with `None` takes it back.
    fn set_vote(&self, unit: &mut UnitOfWork, value: Option<i64>) -> CommandResult<Voted> {
        let (LockedCustomer { id: customer, now }, id) =
            (unit.lock_customer(&self.customer)?, self.derive_id(unit));
        unit.require_locks([Lock::Digest(id)])?;
        let mut tally = unit.get(TenantOwned, id)?.unwrap_or(Tally { id, ..Tally::default() });
        let old = unit.get::<Vote>(customer, id)?;
        if old.as_ref().map(|vote| vote.value) == value {
            return Ok(Voted { value, tally });
        }
        if let Some(old) = &old {
            (tally.count, tally.sum) = (tally.count - 1, tally.sum - old.value);
            unit.remove(old);
        }
        if let Some(value) = value {
            (tally.count, tally.sum) = (tally.count + 1, tally.sum + value);
            let subject = Some(self.subject.clone());
            unit.put(Vote { customer, id, subject, value, updated_at: now });
        }
        unit.put(tally.clone());
        let event = if value.is_some() { "vote.cast" } else { "vote.withdrawn" };
        unit.emit(event, Some(customer), now, &serde_json::json!({"value": value}));
        Ok(Voted { value, tally })
    }
}

#[derive(Serialize, ToSchema)]
pub struct Voted {
    /// The customer's vote; null once it is withdrawn.
    value: Option<i64>,
    #[serde(flatten)]
    tally: Tally,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"value": 1})))]
pub struct CastVote {
    /// `1` by default.
    value: Option<Weight>,
}

impl Command for CastVote {
    type Path = ByVote;
    type Response = Voted;
    const STATUS: u16 = 200;

    fn locks(&self, path: &ByVote, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        path.locks(secrets, tenant)
    }

    fn prefetch(&self, path: &ByVote, unit: &mut UnitOfWork) {
        path.prefetch(unit);
    }

    fn execute(&self, path: &ByVote, unit: &mut UnitOfWork) -> CommandResult<Voted> {
        let value = self.value.map_or(1, |weight| weight.0);
        if unit.context.actor.kind == ActorKind::User && value.abs() > 1 {
            return Err(ApiError::invalid(
                "value",
                format!("must be -1, 0 or 1 for a signed-in user, got {value}"),
            )
            .into());
        }
        path.set_vote(unit, Some(value))
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct WithdrawVote(Empty);

impl Command for WithdrawVote {
    type Path = ByVote;
    type Response = Voted;
    const STATUS: u16 = 200;

    fn locks(&self, path: &ByVote, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        path.locks(secrets, tenant)
    }

    fn prefetch(&self, path: &ByVote, unit: &mut UnitOfWork) {
        path.prefetch(unit);
    }

    fn execute(&self, path: &ByVote, unit: &mut UnitOfWork) -> CommandResult<Voted> {
        path.set_vote(unit, None)
    }
}
