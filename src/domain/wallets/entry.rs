//! The ledger: one immutable entry for each change to a balance.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::domain::ids::{CustomerId, EntryId, GrantId, MemberId, NoteId};
use crate::domain::notes::Annotations;
use crate::domain::unit_of_work::{Actor, ActorKind, Row};
use crate::domain::values::{Name, Slug, Timestamp, string_enum};

string_enum! {
    EntryKind { Grant, Spend, Refund, Expiry, Void, TransferOut, TransferIn, Clawback }
}

/// The part of an amount that falls on one grant.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[sqlx(type_name = "allocation")]
pub struct Allocation {
    #[schema(value_type = Uuid)]
    pub grant: GrantId,
    pub amount: i64,
}

pub fn sum_allocations(allocations: &[Allocation]) -> i64 {
    allocations.iter().map(|allocation| allocation.amount).sum()
}

/// Cuts a list into its first `amount` and the rest, splitting an allocation if need be.
pub fn split_allocations(
    allocations: &[Allocation],
    mut amount: i64,
) -> (Vec<Allocation>, Vec<Allocation>) {
    let (mut first, mut rest) = (Vec::new(), Vec::new());
    for &Allocation { grant, amount: whole } in allocations {
        let part = whole.min(amount);
        amount -= part;
        first.extend((part > 0).then_some(Allocation { grant, amount: part }));
        rest.extend((part < whole).then_some(Allocation { grant, amount: whole - part }));
    }
    (first, rest)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub customer: CustomerId,
    pub id: EntryId,
    pub kind: EntryKind,
    /// Negative when the balance falls. Its size is that of the allocations plus `debt`.
    pub amount: i64,
    pub balance_after: i64,
    pub effective_at: Timestamp,
    pub allocations: Vec<Allocation>,
    /// Debt that this entry booked or, if the amount is positive, cancelled.
    pub debt: Option<i64>,
    /// Where booked debt starts on the wallet's debt line.
    pub debt_start: Option<i64>,
    pub actor_kind: ActorKind,
    pub actor: Option<Uuid>,
    pub cause: Option<Uuid>,
    pub counterparty: Option<CustomerId>,
    pub member: Option<MemberId>,
    pub note: Option<NoteId>,
}

impl Row for Entry {
    type Owner = CustomerId;
    type Id = EntryId;

    fn key(&self) -> (CustomerId, EntryId) {
        (self.customer, self.id)
    }
}

/// What an entry refers to, beside its grants.
#[derive(Clone, Copy, Default)]
pub struct EntryLinks {
    pub cause: Option<Uuid>,
    pub counterparty: Option<CustomerId>,
    pub member: Option<MemberId>,
    pub note: Option<NoteId>,
}

impl EntryLinks {
    pub fn caused_by(cause: impl Into<Uuid>) -> Self {
        Self { cause: Some(cause.into()), ..Self::default() }
    }
}

/// What an entry moves: credit in grants, and debt.
#[derive(Default)]
pub struct Movement {
    pub allocations: Vec<Allocation>,
    pub debt: i64,
    pub debt_start: Option<i64>,
}

impl From<Vec<Allocation>> for Movement {
    fn from(allocations: Vec<Allocation>) -> Self {
        Self { allocations, ..Self::default() }
    }
}

impl EntryKind {
    pub(super) fn sign(self) -> i64 {
        match self {
            Self::Grant | Self::Refund | Self::TransferIn => 1,
            Self::Spend | Self::Expiry | Self::Void | Self::TransferOut | Self::Clawback => -1,
        }
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Entry)]
pub struct EntryView {
    /// Also the id of the spend, refund or transfer that this entry records.
    #[schema(value_type = Uuid)]
    pub id: EntryId,
    pub asset: Slug,
    /// Counts from 1 in each wallet, without gaps.
    pub sequence: i64,
    pub kind: EntryKind,
    /// Negative when the balance falls.
    pub amount: i64,
    pub balance_after: i64,
    pub effective_at: Timestamp,
    pub actor: Actor,
    /// The grant that started or ended, the hold that was captured, the spend that was refunded,
    /// or the transfer that arrived.
    pub cause: Option<Uuid>,
    /// The grants that the amount came from or went to.
    pub allocations: Vec<Allocation>,
    /// The part of the amount that was booked as debt, or that cancelled debt.
    pub debt: i64,
    /// The other customer of a transfer.
    pub counterparty: Option<Name>,
    pub member: Option<Name>,
    #[serde(flatten)]
    pub annotations: Annotations,
}
