//! A hold: credit set aside for work whose cost is not known yet.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::update::prefetch_return;
use super::{Allocation, HOLD_CLOSED, WalletUpdate};
use crate::domain::customers::{LockedCustomer, Member};
use crate::domain::due::{self, NextTransition};
use crate::domain::ids::{CustomerId, EntryId, HoldId, MemberId, NoteId, WalletId};
use crate::domain::notes::Annotations;
use crate::domain::unit_of_work::{One, Row};
use crate::domain::values::{Name, Slug, Timestamp, string_enum};
use crate::domain::{ApiError, CommandError, CommandResult, UnitOfWork};

string_enum! {
    HoldStatus { Open, Captured, Released, Lapsed }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hold {
    pub customer: CustomerId,
    pub id: HoldId,
    pub wallet: WalletId,
    pub amount: i64,
    pub status: HoldStatus,
    pub allocations: Vec<Allocation>,
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
    /// `expires_at` while the hold is open.
    pub due_at: Option<Timestamp>,
    pub spend: Option<EntryId>,
    pub member: Option<MemberId>,
    pub note: Option<NoteId>,
}

impl Row for Hold {
    type Owner = CustomerId;
    type Id = HoldId;

    fn key(&self) -> (CustomerId, HoldId) {
        (self.customer, self.id)
    }
}

impl Hold {
    pub fn find(
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        id: HoldId,
    ) -> CommandResult<Self> {
        Ok(unit.get(customer.id, id)?.ok_or_else(|| ApiError::not_found("hold"))?)
    }

    pub(super) fn ensure_open(&self) -> Result<(), ApiError> {
        if self.status == HoldStatus::Open {
            return Ok(());
        }
        let detail = format!("the hold is {}", self.status);
        Err(HOLD_CLOSED.with_detail(detail).with("hold_status", self.status))
    }
}

due::due_query! {
    /// A customer's open holds, those that lapse first.
    DueHolds of Hold
}

pub fn next_due_hold(
    unit: &mut UnitOfWork,
    customer: LockedCustomer,
) -> CommandResult<NextTransition> {
    NextTransition::find(unit, DueHolds { customer: customer.id }, |unit, customer, id| {
        lapse(unit, customer, id.into())
    })
}

fn lapse(unit: &mut UnitOfWork, customer: LockedCustomer, id: HoldId) -> CommandResult<()> {
    let outcome = unit.run_atomically(|unit| {
        let mut hold = Hold::find(unit, customer, id)?;
        let mut update = WalletUpdate::open_by_id(unit, customer, hold.wallet)?;
        update.release_hold(&mut hold, HoldStatus::Lapsed)?;
        update.save("hold.lapsed", id, hold.amount).map(drop)
    });
    if let Err(CommandError::RowsNotLoaded) = outcome {
        // The holds after this one would each need another pass, so their rows load with its own.
        let customer = unit.lock_customer_by_id(customer.id)?;
        for hold in due::list_due_rows(unit, DueHolds { customer: customer.id }, customer.now)? {
            hold.member.map(|member| unit.prefetch_rows(One::<Member>::new(customer.id, member)));
            prefetch_return(unit, customer, &hold.allocations);
        }
    }
    outcome
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Hold)]
pub struct HoldView {
    #[schema(value_type = Uuid)]
    pub id: HoldId,
    pub asset: Slug,
    pub status: HoldStatus,
    pub amount: i64,
    pub allocations: Vec<Allocation>,
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
    /// The spend that captured it.
    #[schema(value_type = Option<Uuid>)]
    pub spend: Option<EntryId>,
    pub member: Option<Name>,
    #[serde(flatten)]
    pub annotations: Annotations,
}

impl HoldView {
    pub fn new(hold: Hold, asset: Slug, member: Option<Name>, annotations: Annotations) -> Self {
        let Hold { id, status, amount, allocations, created_at, expires_at, spend, .. } = hold;
        Self {
            id,
            asset,
            status,
            amount,
            allocations,
            created_at,
            expires_at,
            spend,
            member,
            annotations,
        }
    }
}
