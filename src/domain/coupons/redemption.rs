//! A redemption: one use of a coupon, and every step of its life.

use std::cmp::Reverse;

use serde::Serialize;

use super::offer::Offer;
use super::{ALREADY_REDEEMED, BENEFIT_USED, Benefit, COUPON_EXHAUSTED, Coupon, CouponCode};
use crate::domain::customers::LockedCustomer;
use crate::domain::detect_violation;
use crate::domain::due::{self, NextTransition};
use crate::domain::ids::{
    CouponCodeId, CouponId, CustomerId, GrantId, NoteId, PurchaseId, RedemptionId,
};
use crate::domain::reservations::{Pool, Reservation, ReservationStatus};
use crate::domain::unit_of_work::{
    Indexed, Key, One, OrderedRowQuery, Row, TenantOwned, build_key,
};
use crate::domain::values::{Slug, Timestamp};
use crate::domain::wallets::entry::EntryLinks;
use crate::domain::wallets::{EntryKind, Grant, Wallet, WalletUpdate};
use crate::domain::{ApiError, CommandResult, UnitOfWork};

#[derive(Clone, Debug, PartialEq)]
pub struct Redemption {
    pub customer: CustomerId,
    pub id: RedemptionId,
    pub coupon: CouponId,
    pub code: CouponCodeId,
    pub status: ReservationStatus,
    /// Those of a customer's redemptions of a coupon that count fill the slots 1 to n, so the
    /// last slot is their number.
    pub slot: Option<i64>,
    /// That of the credit if there is any, else that of the total.
    pub asset: Slug,
    pub total: Option<i64>,
    pub discount: i64,
    pub credit: Option<i64>,
    pub grant: Option<GrantId>,
    pub purchase: Option<PurchaseId>,
    pub created_at: Timestamp,
    /// Set once it has been reserved.
    pub expires_at: Option<Timestamp>,
    /// `expires_at` while it is reserved.
    pub due_at: Option<Timestamp>,
    pub note: Option<NoteId>,
    /// The coupon's `max_uses_per_customer` when the slot was taken, and its dates when this was
    /// made. The database checks `slot` and `created_at` against them.
    pub slot_limit: Option<i64>,
    pub valid_from: Option<Timestamp>,
    pub valid_until: Option<Timestamp>,
}

impl Row for Redemption {
    type Owner = CustomerId;
    type Id = RedemptionId;

    fn key(&self) -> (CustomerId, RedemptionId) {
        (self.customer, self.id)
    }
}

#[derive(Serialize)]
struct RedemptionEvent {
    id: RedemptionId,
    coupon: CouponId,
    discount: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    purchase: Option<PurchaseId>,
}

impl Redemption {
    pub fn find(
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        id: RedemptionId,
    ) -> CommandResult<Self> {
        Ok(unit.get(customer.id, id)?.ok_or_else(|| ApiError::not_found("redemption"))?)
    }

    /// Prefetches what [`Self::reserve_or_confirm`] and [`Self::release_or_reverse`] read.
    pub fn prefetch(&self, unit: &mut UnitOfWork) {
        unit.prefetch_rows(One::<Coupon>::new(TenantOwned, self.coupon));
        unit.prefetch_rows(One::<CouponCode>::new(TenantOwned, self.code));
        unit.prefetch_rows(self.build_slot_query(1));
        if self.expires_at.is_some() {
            Reservation::prefetch(unit, self.coupon, self.id);
            Reservation::prefetch(unit, self.code, self.id);
        }
    }

    /// Counts it against every cap: for good or, given a time, until then. This makes, extends and
    /// confirms, late or not. What it has reserved is released first, so that it is available
    /// again.
    pub fn reserve_or_confirm(
        &mut self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        until: Option<Timestamp>,
    ) -> CommandResult<()> {
        let Offer { mut coupon, mut code } = self.unreserve(unit)?;
        if self.slot.is_none() {
            let used = self.find_last_slot(unit)?.and_then(|last| last.slot).unwrap_or(0);
            if let Some(max) =
                coupon.max_uses_per_customer.filter(|max| detect_violation(used >= *max))
            {
                let detail = format!("the customer has used or reserved {used} of {max}");
                return Err(ALREADY_REDEEMED.with_detail(detail).with("max", max).into());
            }
            (self.slot, self.slot_limit) = (Some(used + 1), coupon.max_uses_per_customer);
        }
        let is_new =
            i64::from(self.status == ReservationStatus::Lapsed && self.expires_at.is_none());
        coupon.redemption_count += is_new;
        code.redemption_count += is_new;
        if !coupon.try_take(unit, self.id, 1, until)? {
            return Err(build_exhausted_error("coupon", coupon.max_uses).into());
        }
        if !code.try_take(unit, self.id, 1, until)? {
            return Err(build_exhausted_error("code", code.max_uses).into());
        }

        let event = match (until, self.status) {
            (None, _) => "coupon.redeemed",
            (_, ReservationStatus::Reserved) => "coupon.extended",
            _ => "coupon.reserved",
        };
        match until {
            Some(until) => customer.schedule_transition(unit, until)?,
            None => self.grant_credit(unit, customer, &coupon.benefit)?,
        }
        (self.status, self.due_at) = (ReservationStatus::from_expiry(until), until);
        self.expires_at = until.or(self.expires_at);
        self.save(unit, customer, event);
        if until.is_none() && coupon.max_uses == Some(coupon.uses) {
            coupon.emit_event(unit, "coupon.exhausted");
        }
        unit.put(coupon);
        unit.put(code);
        Ok(())
    }

    /// Releases a reservation, or reverses a use.
    pub fn release_or_reverse(
        &mut self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        note: Option<NoteId>,
    ) -> CommandResult<()> {
        let Offer { mut coupon, mut code } = self.unreserve(unit)?;
        let (status, event) = if self.status == ReservationStatus::Confirmed {
            self.void_credit(unit, customer, note)?;
            coupon.consume(-1);
            code.consume(-1);
            (ReservationStatus::Reversed, "coupon.reversed")
        } else {
            (ReservationStatus::Released, "coupon.released")
        };
        unit.put(coupon);
        unit.put(code);
        self.release_slot(unit, customer, status, event)
    }

    fn unreserve(&self, unit: &mut UnitOfWork) -> CommandResult<Offer> {
        let mut coupon = Coupon::load_locked(unit, self.coupon)?;
        let mut code = CouponCode::find_by_id(unit, self.code)?;
        if self.expires_at.is_some() {
            coupon.unreserve(unit, self.id)?;
            code.unreserve(unit, self.id)?;
        }
        Ok(Offer { coupon, code })
    }

    /// Gives up its slot, and moves the last redemption into the gap.
    fn release_slot(
        &mut self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        status: ReservationStatus,
        event: &'static str,
    ) -> CommandResult<()> {
        if self.slot.is_some()
            && let Some(last) = self.find_last_slot(unit)?
        {
            unit.put(Self { slot: self.slot, ..last });
        }
        (self.status, self.slot, self.due_at) = (status, None, None);
        self.save(unit, customer, event);
        Ok(())
    }

    fn save(&self, unit: &mut UnitOfWork, customer: LockedCustomer, event: &'static str) {
        let Self { id, coupon, discount, purchase, .. } = *self;
        let data = RedemptionEvent { id, coupon, discount, purchase };
        unit.emit(event, Some(customer.id), customer.now, &data);
        unit.put(self.clone());
    }

    fn build_slot_query(&self, depth: i64) -> RedemptionsByLastSlot {
        RedemptionsByLastSlot { customer: self.customer, coupon: self.coupon, depth }
    }

    fn find_last_slot(&self, unit: &mut UnitOfWork) -> CommandResult<Option<Self>> {
        unit.find_first(|depth| self.build_slot_query(depth))
    }

    fn grant_credit(
        &mut self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        benefit: &Benefit,
    ) -> CommandResult<()> {
        let Benefit::Credit { amount, asset, expires_in } = benefit else { return Ok(()) };
        // The coupon has checked the asset, which saves a new customer the round trip.
        if Wallet::find(unit, customer.id, asset)?.is_none() {
            unit.put(Wallet::empty(unit, customer.id, asset));
        }
        let mut update = WalletUpdate::open(unit, customer, asset)?;
        let expires_at = expires_in.map(|seconds| customer.now.plus_seconds(seconds.0));
        let grant = Grant { expires_at, note: self.note, ..update.new_grant(amount.0) };
        let id = grant.id;
        self.grant = Some(id);
        update.issue_grant(grant)?;
        update.save("wallet.granted", id, amount.0).map(drop)
    }

    fn void_credit(
        &self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        note: Option<NoteId>,
    ) -> CommandResult<()> {
        let Some(id) = self.grant else { return Ok(()) };
        let mut update = WalletUpdate::open(unit, customer, &self.asset)?;
        let grant = update.get_grant(id)?;
        if grant.remaining < grant.amount {
            let format_amount = unit.load_amount_formatter(&self.asset)?;
            let [remaining, granted] = [grant.remaining, grant.amount].map(format_amount);
            let detail = format!("{remaining} of the {granted} granted are left");
            return Err(BENEFIT_USED.with_detail(detail).with("remaining", grant.remaining).into());
        }
        update.end_grant(
            &grant,
            EntryKind::Void,
            EntryLinks { note, ..EntryLinks::caused_by(id) },
        )?;
        update.save("wallet.voided", id, grant.amount).map(drop)
    }
}

fn build_exhausted_error(subject: &str, max_uses: Option<i64>) -> ApiError {
    let detail = format!("every use of the {subject} is taken or reserved");
    COUPON_EXHAUSTED.with_detail(detail).with("cap", subject).with("max", max_uses)
}

/// A customer's redemptions of one coupon that count, from the last slot down.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RedemptionsByLastSlot {
    pub customer: CustomerId,
    pub coupon: CouponId,
    pub depth: i64,
}

impl Indexed for RedemptionsByLastSlot {
    type Row = Redemption;
    type Rank = Reverse<Option<i64>>;

    fn get_partition(&self) -> Key {
        build_key(self.customer, self.coupon)
    }

    fn get_row_partition(redemption: &Redemption) -> Option<Key> {
        redemption.slot.map(|_| build_key(redemption.customer, redemption.coupon))
    }

    fn get_rank(redemption: &Redemption) -> Self::Rank {
        Reverse(redemption.slot)
    }
}

impl OrderedRowQuery for RedemptionsByLastSlot {
    fn get_depth(&self) -> usize {
        self.depth as usize
    }
}

due::due_query! {
    /// A customer's reserved redemptions, those that lapse first.
    DueRedemptions of Redemption
}

pub fn next_due_redemption(
    unit: &mut UnitOfWork,
    customer: LockedCustomer,
) -> CommandResult<NextTransition> {
    let query = DueRedemptions { customer: customer.id };
    let lapsed = due::list_due_rows(unit, query.clone(), customer.now)?;
    unit.require_rows(
        lapsed.iter().flat_map(|it| [it.build_slot_query(1), it.build_slot_query(16)]),
    )?;
    NextTransition::find(unit, query, |unit, customer, id| lapse(unit, customer, id.into()))
}

fn lapse(unit: &mut UnitOfWork, customer: LockedCustomer, id: RedemptionId) -> CommandResult<()> {
    Redemption::find(unit, customer, id)?.release_slot(
        unit,
        customer,
        ReservationStatus::Lapsed,
        "coupon.lapsed",
    )
}
