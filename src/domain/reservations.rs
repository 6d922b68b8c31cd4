//! Setting aside part of something that customers compete for: a coupon's or a code's uses, a
//! gift card's value, an item's stock.
//!
//! A reservation has two halves. The customer's half, a redemption or a purchase, lapses under the
//! customer's lock. The pool's half, a [`Reservation`], is reclaimed under the pool's lock alone.

use uuid::Uuid;

use super::due::DUE_CHUNK_SIZE;
use super::error::codes;
use super::notes::annotated_request;
use super::unit_of_work::{Indexed, Key, One, OrderedRowQuery, Row};
use super::values::{Timestamp, integer, string_enum};
use super::{ApiError, CommandResult, UnitOfWork};

const MAX_SECONDS: i64 = 30 * 86_400;

codes! {
    RESERVATION_CLOSED = 409 "reservation_closed" "There is no open reservation to act on";
    NOT_CONFIRMED = 409 "not_confirmed" "Only what is confirmed can be undone";
    CAP_BELOW_USE = 409 "cap_below_use" "More than that is already used or reserved";
}

string_enum! {
    /// Where a redemption or a purchase stands. Undone, the first is `reversed` and the second
    /// `refunded`.
    #[schema(as = Standing)]
    ReservationStatus { Reserved, Confirmed, Released, Lapsed, Reversed, Refunded }
}

impl ReservationStatus {
    pub fn from_expiry(until: Option<Timestamp>) -> Self {
        if until.is_some() { Self::Reserved } else { Self::Confirmed }
    }

    /// Refuses a step that cannot be taken from here.
    pub fn ensure_transition(self, resource: &str, next: Self) -> Result<(), ApiError> {
        let code = match (self, next) {
            (Self::Reserved, Self::Reserved)
            | (Self::Reserved | Self::Lapsed, Self::Confirmed | Self::Released)
            | (Self::Confirmed, Self::Reversed | Self::Refunded) => return Ok(()),
            (_, Self::Reversed | Self::Refunded) => NOT_CONFIRMED,
            _ => RESERVATION_CLOSED,
        };
        Err(code
            .with_detail(format!("the {resource} is {self}"))
            .with(&format!("{resource}_status"), self))
    }
}

integer! {
    /// How many seconds to reserve for, up to 30 days. 0 confirms at once.
    ReserveFor, 0..=MAX_SECONDS
}

impl ReserveFor {
    pub fn zero() -> Self {
        Self(0)
    }

    pub fn compute_expiry(self, now: Timestamp) -> Option<Timestamp> {
        (self.0 > 0).then(|| now.plus_seconds(self.0))
    }
}

integer! {
    /// Seconds from now, up to 30 days. A reservation is never shortened.
    Lifetime, 1..=MAX_SECONDS
}

annotated_request! {
    #[schema(examples(json!({"expires_in": 600})))]
    pub struct Extension {
        /// 900 by default.
        #[serde(alias = "reserve_for")]
        expires_in: Option<Lifetime>,
    }
}

impl Extension {
    pub fn compute_expiry(
        &self,
        now: Timestamp,
        current_expiry: Option<Timestamp>,
    ) -> Option<Timestamp> {
        current_expiry.max(Some(now.plus_seconds(self.expires_in.map_or(900, |it| it.0))))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reservation {
    pub pool: Uuid,
    /// The redemption or the purchase.
    pub id: Uuid,
    pub amount: i64,
    pub expires_at: Timestamp,
}

impl Reservation {
    pub fn prefetch(unit: &mut UnitOfWork, pool: impl Into<Uuid>, id: impl Into<Uuid>) {
        unit.prefetch_rows(One::<Self>::new(pool.into(), id.into()));
    }
}

impl Row for Reservation {
    type Owner = Uuid;
    type Id = Uuid;

    fn key(&self) -> (Uuid, Uuid) {
        (self.pool, self.id)
    }
}

/// A pool's reservations, those that lapse first.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ReservationsByExpiry {
    pub pool: Uuid,
    pub depth: i64,
}

impl Indexed for ReservationsByExpiry {
    type Row = Reservation;
    type Rank = (Timestamp, Uuid);

    fn get_partition(&self) -> Key {
        (self.pool, Uuid::nil())
    }

    fn get_row_partition(reservation: &Reservation) -> Option<Key> {
        Some((reservation.pool, Uuid::nil()))
    }

    fn get_rank(reservation: &Reservation) -> Self::Rank {
        (reservation.expires_at, reservation.id)
    }
}

impl OrderedRowQuery for ReservationsByExpiry {
    fn get_depth(&self) -> usize {
        self.depth as usize
    }
}

/// A row that the tenant owns and that customers draw on. Every method needs its lock, and the
/// caller saves the row afterwards.
pub trait Pool: Row {
    /// What is neither used nor reserved.
    fn count_available(&self) -> i64;
    /// The sum of its reservations, and a time before which none of them lapses.
    fn reserved_mut(&mut self) -> (&mut i64, &mut Option<Timestamp>);
    fn consume(&mut self, amount: i64);

    /// Prefetches what [`Self::reclaim`] reads, so that many pools cost one round trip.
    fn prefetch_lapsed(&mut self, unit: &mut UnitOfWork) {
        let now = unit.context.clock.now;
        if self.reserved_mut().1.is_some_and(|due_at| due_at <= now) {
            unit.prefetch_rows(ReservationsByExpiry {
                pool: self.untyped_key().1,
                depth: DUE_CHUNK_SIZE as i64,
            });
        }
    }

    /// Drops a chunk of the reservations that have lapsed, and more until there is `has_enough`.
    fn reclaim(
        &mut self,
        unit: &mut UnitOfWork,
        has_enough: impl Fn(&Self) -> bool,
    ) -> CommandResult<()> {
        let now = unit.context.clock.now;
        let mut query =
            ReservationsByExpiry { pool: self.untyped_key().1, depth: DUE_CHUNK_SIZE as i64 };
        while self.reserved_mut().1.is_some_and(|due_at| due_at <= now) {
            let (rows, is_complete) = unit.scan_prefix(query.clone())?;
            let rows: Vec<_> = rows.cloned().collect();
            let (lapsed, live) = rows.split_at(rows.partition_point(|it| it.expires_at <= now));
            for reservation in lapsed {
                *self.reserved_mut().0 -= reservation.amount;
                unit.remove(reservation);
            }
            if is_complete || !live.is_empty() {
                *self.reserved_mut().1 = live.first().map(|it| it.expires_at);
            } else if has_enough(self) {
                break;
            }
            query.depth *= 16;
        }
        Ok(())
    }

    fn reclaim_all(&mut self, unit: &mut UnitOfWork) -> CommandResult<()> {
        self.reclaim(unit, |_| false)
    }

    /// How much of `requested` can be had.
    fn reclaim_up_to(&mut self, unit: &mut UnitOfWork, requested: i64) -> CommandResult<i64> {
        self.reclaim(unit, |pool| pool.count_available() >= requested)?;
        Ok(self.count_available().min(requested))
    }

    /// Uses `amount` or, given a time, reserves it for `id`. Returns whether there was that much.
    fn try_take(
        &mut self,
        unit: &mut UnitOfWork,
        id: impl Into<Uuid>,
        amount: i64,
        until: Option<Timestamp>,
    ) -> CommandResult<bool> {
        if self.reclaim_up_to(unit, amount)? < amount {
            return Ok(false);
        }
        let Some(expires_at) = until else {
            self.consume(amount);
            return Ok(true);
        };
        let (reserved, due_at) = self.reserved_mut();
        *reserved += amount;
        *due_at = Some(due_at.map_or(expires_at, |due_at| due_at.min(expires_at)));
        unit.put(Reservation { pool: self.untyped_key().1, id: id.into(), amount, expires_at });
        Ok(true)
    }

    /// Drops the reservation for `id`, unless it was reclaimed already.
    fn unreserve(&mut self, unit: &mut UnitOfWork, id: impl Into<Uuid>) -> CommandResult<()> {
        if let Some(reservation) = unit.get::<Reservation>(self.untyped_key().1, id.into())? {
            *self.reserved_mut().0 -= reservation.amount;
            unit.remove(&reservation);
        }
        Ok(())
    }
}
