//! Erasing a customer. The command removes who they are and all access; the text in their history,
//! which can be long, is then swept in chunks.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::Invitation;
use super::invitation::{LiveInvitations, Memberships};
use super::user::{User, UsersByCustomer};
use crate::domain::command::{ByCustomer, Empty};
use crate::domain::customers::Customer;
use crate::domain::ids::CustomerId;
use crate::domain::unit_of_work::Row;
use crate::domain::values::{Timestamp, string_enum};
use crate::domain::{Command, CommandResult, Lock, UnitOfWork};

#[derive(Clone, Debug, PartialEq)]
pub struct Erasure {
    pub customer: CustomerId,
    pub id: Uuid,
    /// That of the user whose own customer this was, until the sweep is done with it.
    pub address: Option<Uuid>,
    pub created_at: Timestamp,
    pub completed_at: Option<Timestamp>,
}

impl Row for Erasure {
    type Owner = CustomerId;
    type Id = Uuid;

    fn key(&self) -> (CustomerId, Uuid) {
        (self.customer, self.id)
    }
}

string_enum! {
    /// A `running` erasure goes on by itself.
    ErasureStatus { Running, Completed }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Erasure)]
pub struct ErasureView {
    pub id: Uuid,
    pub status: ErasureStatus,
    pub created_at: Timestamp,
    pub completed_at: Option<Timestamp>,
}

impl From<Erasure> for ErasureView {
    fn from(Erasure { id, created_at, completed_at, .. }: Erasure) -> Self {
        let status = completed_at.map_or(ErasureStatus::Running, |_| ErasureStatus::Completed);
        Self { id, status, created_at, completed_at }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
#[schema(examples(json!({})))]
pub struct EraseCustomer(Empty);

impl Command for EraseCustomer {
    type Path = ByCustomer;
    type Response = ErasureView;

    fn execute(&self, path: &ByCustomer, unit: &mut UnitOfWork) -> CommandResult<ErasureView> {
        let locked = unit.lock_customer(&path.customer)?;
        let owner = unit.find_rows(UsersByCustomer { customer: locked.id })?.pop();
        if let Some(owner) = &owner {
            remove_user(unit, owner)?;
        }
        let live = unit.find_rows(LiveInvitations { customer: locked.id })?;
        Invitation::end_all(unit, locked, live)?;
        let customer = unit.get_customer(locked.id)?;
        unit.put(Customer { external_id: None, name: None, email: None, ..customer });

        let erasure = Erasure {
            customer: locked.id,
            id: unit.context.new_id(),
            address: owner.map(|owner| owner.address),
            created_at: unit.context.clock.real,
            completed_at: None,
        };
        unit.put(erasure.clone());
        let data = serde_json::json!({"id": erasure.id});
        unit.emit("customer.erased", Some(locked.id), locked.now, &data);
        Ok(erasure.into())
    }
}

/// Their sessions go with the row.
fn remove_user(unit: &mut UnitOfWork, user: &User) -> CommandResult<()> {
    unit.require_locks([Lock::Digest(user.id.into())])?;
    let memberships = unit.find_rows(Memberships { user: user.id })?;
    unit.require_locks(memberships.iter().map(|it| Lock::Customer(it.customer)))?;
    // All are tried before any error is returned, so that their rows load together.
    let leave = |membership: Invitation| {
        let customer = unit.lock_customer_by_id(membership.customer)?;
        membership.remove_member(unit, customer, user.id)
    };
    let outcomes: Vec<_> = memberships.into_iter().map(leave).collect();
    outcomes.into_iter().collect::<CommandResult<()>>()?;
    unit.remove(user);
    Ok(())
}
