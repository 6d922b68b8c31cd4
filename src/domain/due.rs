//! Time-driven transitions, such as expiries. They are applied in order before a command reads the
//! customer.

use uuid::Uuid;

use super::customers::{Customer, LockedCustomer};
use super::ids::CustomerId;
use super::unit_of_work::{Actor, OrderedRowQuery, TenantOwned};
use super::values::Timestamp;
use super::{CommandResult, UnitOfWork, coupons, plans, purchases, users, wallets};

/// How many due rows of one kind are loaded and applied in one transaction.
pub const DUE_CHUNK_SIZE: usize = 200;
/// Bounds a transaction even where what is applied makes more fall due.
const MAX_APPLIED: usize = 10 * DUE_CHUNK_SIZE;

/// Each returns a customer's next transition of one kind. Ties go to the earlier in this list.
const SCHEDULES: &[fn(&mut UnitOfWork, LockedCustomer) -> CommandResult<NextTransition>] = &[
    plans::next_due_raise,
    plans::next_due_change,
    // Before the grants, so that it sees what is left of those that expire with the period.
    plans::next_due_reset,
    wallets::next_due_grant,
    wallets::next_due_hold,
    coupons::next_due_redemption,
    purchases::next_due_purchase,
    users::next_due_invitation,
    plans::next_due_lease,
    plans::next_due_edit,
];

pub enum NextTransition {
    Nothing,
    Due {
        at: Timestamp,
        id: Uuid,
        apply: Apply,
    },
    /// The loaded chunk is used up, and more may follow.
    Unknown,
}

/// Must clear or postpone the transition. `LockedCustomer::now` is the time at which it fell due.
type Apply = fn(&mut UnitOfWork, LockedCustomer, Uuid) -> CommandResult<()>;

impl NextTransition {
    /// The first row of a [`due_query!`].
    pub fn find<L>(unit: &mut UnitOfWork, query: L, apply: Apply) -> CommandResult<Self>
    where
        L: OrderedRowQuery<Rank = (Option<Timestamp>, Uuid)>,
    {
        let (mut rows, is_complete) = unit.scan_prefix(query)?;
        Ok(match rows.next().map(L::get_rank) {
            Some((Some(at), id)) => Self::Due { at, id, apply },
            _ if is_complete => Self::Nothing,
            _ => Self::Unknown,
        })
    }
}

/// The loaded rows of a [`due_query!`] that are due at `now`.
pub fn list_due_rows<L>(
    unit: &mut UnitOfWork,
    query: L,
    now: Timestamp,
) -> CommandResult<Vec<L::Row>>
where
    L: OrderedRowQuery<Rank = (Option<Timestamp>, Uuid)>,
{
    let (rows, _) = unit.scan_prefix(query)?;
    Ok(rows.take_while(|row| L::get_rank(row).0 <= Some(now)).cloned().collect())
}

/// Declares the query for the first [`DUE_CHUNK_SIZE`] of a customer's rows by `due_at` and `id`.
macro_rules! due_query {
    ($(#[$meta:meta])* $name:ident of $row:ty) => {
        $(#[$meta])*
        #[derive(Clone, PartialEq, Eq, Hash)]
        pub struct $name {
            pub customer: $crate::domain::ids::CustomerId,
        }

        impl $crate::domain::unit_of_work::Indexed for $name {
            type Row = $row;
            type Rank = (Option<$crate::domain::values::Timestamp>, uuid::Uuid);

            fn get_partition(&self) -> $crate::domain::unit_of_work::Key {
                (self.customer.into(), uuid::Uuid::nil())
            }

            fn get_row_partition(row: &$row) -> Option<$crate::domain::unit_of_work::Key> {
                row.due_at.map(|_| (row.customer.into(), uuid::Uuid::nil()))
            }

            fn get_rank(row: &$row) -> Self::Rank {
                (row.due_at, row.id.into())
            }
        }

        impl $crate::domain::unit_of_work::OrderedRowQuery for $name {
            fn get_depth(&self) -> usize {
                $crate::domain::due::DUE_CHUNK_SIZE
            }
        }
    };
}
pub(crate) use due_query;

#[derive(Debug, PartialEq)]
pub enum DueOutcome {
    Complete,
    /// A chunk was applied. Commit it, then apply the next.
    Backlog,
}

pub fn is_due(unit: &mut UnitOfWork, customer: CustomerId) -> CommandResult<bool> {
    let Some(customer) = unit.get::<Customer>(TenantOwned, customer)? else { return Ok(false) };
    if customer.has_pending_plan_edits(unit)? {
        return Ok(true);
    }
    let Some(due_at) = customer.due_at else { return Ok(false) };
    Ok(due_at <= customer.compute_now(unit)?)
}

pub fn apply_due_transitions(unit: &mut UnitOfWork, id: CustomerId) -> CommandResult<DueOutcome> {
    if !is_due(unit, id)? {
        return Ok(DueOutcome::Complete);
    }
    unit.context.actor = Actor::SYSTEM;
    let outcome = apply_in_order(unit, id)?;
    wallets::alerts::emit_low_balance_events(unit);
    Ok(outcome)
}

fn apply_in_order(unit: &mut UnitOfWork, id: CustomerId) -> CommandResult<DueOutcome> {
    let locked = unit.lock_customer_by_id(id)?;
    let mut applied = 0..MAX_APPLIED;
    let due_at = loop {
        match find_earliest(unit, locked)? {
            _ if applied.next().is_none() => return Ok(DueOutcome::Backlog),
            NextTransition::Unknown => return Ok(DueOutcome::Backlog),
            NextTransition::Nothing => break None,
            NextTransition::Due { at, .. } if at > locked.now => break Some(at),
            NextTransition::Due { at, id, apply } => {
                apply(unit, LockedCustomer { now: at, ..locked }, id)?
            }
        }
    };
    let customer = unit.get_customer(id)?;
    unit.put(Customer { settled_at: locked.now, due_at, ..customer });
    Ok(DueOutcome::Complete)
}

fn find_earliest(unit: &mut UnitOfWork, customer: LockedCustomer) -> CommandResult<NextTransition> {
    // Every schedule is queried before any error is returned, so that their rows load together.
    let candidates: Vec<_> = SCHEDULES.iter().map(|next| next(unit, customer)).collect();
    let candidates = candidates.into_iter().collect::<CommandResult<Vec<_>>>()?;
    let first = candidates.into_iter().min_by_key(|next| match next {
        NextTransition::Unknown => (0, None),
        NextTransition::Due { at, .. } => (1, Some(*at)),
        NextTransition::Nothing => (2, None),
    });
    Ok(first.unwrap_or(NextTransition::Nothing))
}

impl LockedCustomer {
    /// Notes that something of this customer's falls due at `at`.
    pub fn schedule_transition(self, unit: &mut UnitOfWork, at: Timestamp) -> CommandResult<()> {
        let customer = unit.get_customer(self.id)?;
        if customer.due_at.is_none_or(|due_at| at < due_at) {
            unit.put(Customer { due_at: Some(at), ..customer });
        }
        Ok(())
    }
}
