//! Counted limits: whatever exists holds a slot, for good or on a lease.

use serde_json::json;
use smol_str::SmolStr;
use uuid::Uuid;

use super::limit::{Limit, build_limit_reached_error};
use crate::domain::customers::LockedCustomer;
use crate::domain::detect_violation;
use crate::domain::due::{self, NextTransition};
use crate::domain::ids::{CustomerId, NoteId};
use crate::domain::unit_of_work::{All, One, Row};
use crate::domain::values::{Name, Slug, Timestamp};
use crate::domain::{CommandResult, UnitOfWork};

/// The limit that invitations and members count against.
pub static SEATS: &Slug = &Slug(SmolStr::new_static("seats"));

#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    pub customer: CustomerId,
    pub id: Uuid,
    pub limit_name: Slug,
    /// The caller's id for the resource. A seat has none, and erasure clears it.
    pub external_id: Option<Name>,
    pub created_at: Timestamp,
    /// When the lease ends.
    pub due_at: Option<Timestamp>,
    pub note: Option<NoteId>,
}

impl Row for Slot {
    type Owner = CustomerId;
    type Id = Uuid;

    fn key(&self) -> (CustomerId, Uuid) {
        (self.customer, self.id)
    }
}

/// How many slots of one limit a customer holds. Whoever takes one writes this row, so even
/// without the lock two takers could not both commit.
#[derive(Clone, Debug, PartialEq)]
pub struct SlotCount {
    pub customer: CustomerId,
    pub id: Uuid,
    pub limit_name: Slug,
    pub used: i64,
    /// The limit when a slot was last taken. The database rejects a count above it.
    pub acquired_under_max: Option<i64>,
}

impl Row for SlotCount {
    type Owner = CustomerId;
    type Id = Uuid;

    fn key(&self) -> (CustomerId, Uuid) {
        (self.customer, self.id)
    }
}

impl SlotCount {
    pub fn prefetch(unit: &mut UnitOfWork, customer: CustomerId, name: &Slug) {
        unit.prefetch_rows(One::<Self>::new(customer, unit.derive_counter_id(customer, name)));
    }

    pub fn find(unit: &mut UnitOfWork, customer: CustomerId, name: &Slug) -> CommandResult<Self> {
        let id = unit.derive_counter_id(customer, name);
        let none =
            || Self { customer, id, limit_name: name.clone(), used: 0, acquired_under_max: None };
        Ok(unit.get(customer, id)?.unwrap_or_else(none))
    }
}

impl Slot {
    pub fn prefetch(unit: &mut UnitOfWork, customer: CustomerId, name: &Slug, id: Uuid) {
        unit.prefetch_rows(One::<Self>::new(customer, id));
        unit.prefetch_limit(name);
        SlotCount::prefetch(unit, customer, name);
    }

    pub(super) fn new(
        customer: LockedCustomer,
        name: &Slug,
        id: Uuid,
        until: Option<Timestamp>,
    ) -> Self {
        Self {
            customer: customer.id,
            id,
            limit_name: name.clone(),
            external_id: None,
            created_at: customer.now,
            due_at: until,
            note: None,
        }
    }
}

impl LockedCustomer {
    /// Takes a seat under the id `holder`, until a time or for good; a repeat only sets `until`.
    /// A plan without `seats` refuses none, but they are counted for a later plan that has it.
    pub fn take_seat(
        self,
        unit: &mut UnitOfWork,
        holder: Uuid,
        until: Option<Timestamp>,
    ) -> CommandResult<()> {
        Slot::prefetch(unit, self.id, SEATS, holder);
        if let Some(seat) = unit.get(self.id, holder)? {
            return self.renew_slot(unit, seat, until).map(drop);
        }
        let max = match unit.get_customer(self.id)?.load_limit(unit, SEATS)? {
            Some(Limit::Count { max }) => max.map(|max| max.0),
            _ => None,
        };
        self.take_slot(unit, Slot::new(self, SEATS, holder, until), max)
    }

    /// Frees the seat, if it is still held.
    pub fn free_seat(self, unit: &mut UnitOfWork, holder: Uuid) -> CommandResult<()> {
        SlotCount::prefetch(unit, self.id, SEATS);
        self.free_slot(unit, holder, "resource.freed").map(drop)
    }

    pub(super) fn take_slot(
        self,
        unit: &mut UnitOfWork,
        slot: Slot,
        max: Option<i64>,
    ) -> CommandResult<()> {
        let mut count = SlotCount::find(unit, self.id, &slot.limit_name)?;
        if let Some(max) = max.filter(|max| detect_violation(count.used >= *max)) {
            return Err(build_limit_reached_error(&slot.limit_name, max, count.used, 1).into());
        }
        (count.used, count.acquired_under_max) = (count.used + 1, max);
        let data = json!({"id": slot.id, "limit": slot.limit_name, "used": count.used, "max": max});
        unit.emit("resource.taken", Some(self.id), self.now, &data);
        if max == Some(count.used) {
            unit.emit("limit.reached", Some(self.id), self.now, &data);
        }
        unit.put(count);
        self.save_slot(unit, slot)
    }

    pub(super) fn renew_slot(
        self,
        unit: &mut UnitOfWork,
        mut slot: Slot,
        until: Option<Timestamp>,
    ) -> CommandResult<Slot> {
        if std::mem::replace(&mut slot.due_at, until) != until {
            let data = json!({"id": slot.id, "limit": slot.limit_name, "expires_at": until});
            unit.emit("resource.renewed", Some(self.id), self.now, &data);
            self.save_slot(unit, slot.clone())?;
        }
        Ok(slot)
    }

    /// Returns whether the slot was held.
    pub(super) fn free_slot(
        self,
        unit: &mut UnitOfWork,
        id: Uuid,
        event: &'static str,
    ) -> CommandResult<bool> {
        let Some(slot) = unit.get::<Slot>(self.id, id)? else { return Ok(false) };
        let mut count = SlotCount::find(unit, self.id, &slot.limit_name)?;
        count.used -= 1;
        let data = json!({"id": id, "limit": slot.limit_name, "used": count.used});
        unit.emit(event, Some(self.id), self.now, &data);
        unit.remove(&slot);
        unit.put(count);
        Ok(true)
    }

    fn save_slot(self, unit: &mut UnitOfWork, slot: Slot) -> CommandResult<()> {
        if let Some(until) = slot.due_at {
            self.schedule_transition(unit, until)?;
        }
        unit.put(slot);
        Ok(())
    }
}

due::due_query! {
    /// A customer's leases, those that end first.
    DueLeases of Slot
}

pub fn next_due_lease(
    unit: &mut UnitOfWork,
    customer: LockedCustomer,
) -> CommandResult<NextTransition> {
    let query = DueLeases { customer: customer.id };
    if !due::list_due_rows(unit, query.clone(), customer.now)?.is_empty() {
        unit.require_rows([All::<SlotCount>::of(customer.id)])?;
    }
    let lapse = |unit: &mut UnitOfWork, customer: LockedCustomer, id| {
        customer.free_slot(unit, id, "resource.lapsed").map(drop)
    };
    NextTransition::find(unit, query, lapse)
}
