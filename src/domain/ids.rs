//! Typed ids, and the bit layouts with which an id replaces a second column in an index.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// Declares newtypes that are a `Uuid` in JSON and in SQL.
///
/// They have no `ToSchema`, which would add a named schema to the OpenAPI document. Mark a field
/// with `#[schema(value_type = Uuid)]` instead.
macro_rules! define_ids {
    ($($name:ident),* $(,)?) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, sqlx::Type)]
        #[serde(transparent)]
        #[sqlx(transparent)]
        pub struct $name(pub Uuid);

        impl $name {
            pub fn as_bytes(&self) -> &[u8; 16] {
                self.0.as_bytes()
            }
        }

        impl From<Uuid> for $name {
            fn from(id: Uuid) -> Self {
                Self(id)
            }
        }

        impl From<$name> for Uuid {
            fn from(id: $name) -> Self {
                id.0
            }
        }

        impl FromStr for $name {
            type Err = uuid::Error;

            fn from_str(text: &str) -> Result<Self, uuid::Error> {
                text.parse().map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(&self.0, f)
            }
        }
    )*};
}

define_ids! {
    CouponCodeId,
    CouponId,
    CustomerId,
    EntryId,
    GiftCardId,
    GrantId,
    HoldId,
    InvitationId,
    ItemId,
    MemberId,
    NoteId,
    OrderId,
    PaymentId,
    PurchaseId,
    RedemptionId,
    SourceId,
    UserId,
    WalletId,
}

impl CustomerId {
    /// The value of `customer` in a row that belongs to no customer.
    pub const NIL: Self = Self(Uuid::nil());
}

/// The low bits of an entry's or an event's id are its sequence.
const SEQUENCE_MASK: u128 = (1 << 48) - 1;
pub const LAST_SEQUENCE: i64 = SEQUENCE_MASK as i64;

pub fn get_sequence(id: impl Into<Uuid>) -> i64 {
    (id.into().as_u128() & SEQUENCE_MASK) as i64
}

pub fn with_sequence(id: impl Into<Uuid>, sequence: i64) -> Uuid {
    Uuid::from_u128(id.into().as_u128() & !SEQUENCE_MASK | sequence as u128)
}

/// Gives `id` the first `bits` of `owner`, so that ids sort as their owners do.
pub fn with_owner_prefix(owner: CustomerId, bits: u32, id: Uuid) -> Uuid {
    let own_bits = u128::MAX >> bits;
    Uuid::from_u128(owner.0.as_u128() & !own_bits | id.as_u128() & own_bits)
}
