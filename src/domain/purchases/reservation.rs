//! Reserves, confirms and releases all parts of a purchase.

use uuid::Uuid;

use super::purchase::{ActivePurchases, CardPayment, Line};
use super::{Item, OUT_OF_STOCK, Purchase, with_error_location};
use crate::domain::coupons::offer::build_not_applicable_error;
use crate::domain::coupons::{Coupon, Redemption};
use crate::domain::customers::LockedCustomer;
use crate::domain::detect_violation;
use crate::domain::gift_cards::{CardMovement, GiftCard, MovementKind};
use crate::domain::ids::{CouponId, EntryId, ItemId};
use crate::domain::reservations::{Pool, Reservation, ReservationStatus};
use crate::domain::unit_of_work::{One, Row, TenantOwned};
use crate::domain::values::Timestamp;
use crate::domain::wallets::entry::EntryLinks;
use crate::domain::wallets::hold::HoldStatus;
use crate::domain::wallets::spend::Shortfall;
use crate::domain::wallets::{Hold, WalletUpdate};
use crate::domain::{CommandResult, UnitOfWork};

impl Purchase {
    fn item_ids(&self) -> impl Iterator<Item = ItemId> {
        self.lines.iter().filter_map(|line| line.item)
    }

    /// The cards that pay something, each with its index in the request.
    fn paying_cards(&self) -> impl Iterator<Item = (usize, CardPayment)> {
        self.cards.iter().copied().enumerate().filter(|(_, payment)| payment.amount > 0)
    }

    /// Locks every shared row that a stored purchase has a part in, and loads them together.
    pub(super) fn lock_and_prefetch(
        &self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
    ) -> CommandResult<()> {
        let cards = || self.paying_cards().map(|(_, payment)| payment.card);
        let coupons = self.coupons.iter().map(|applied| Coupon::lock(applied.coupon));
        unit.require_locks(
            self.item_ids().map(Item::lock).chain(cards().map(GiftCard::lock)).chain(coupons),
        )?;

        prefetch_rows::<Item>(unit, TenantOwned, self.item_ids());
        prefetch_rows::<GiftCard>(unit, TenantOwned, cards());
        prefetch_rows::<Redemption>(unit, customer.id, self.coupons.iter().map(|it| it.redemption));
        if self.status != ReservationStatus::Confirmed {
            prefetch_rows::<Hold>(unit, customer.id, [self.hold_id()]);
            self.item_ids().for_each(|item| Reservation::prefetch(unit, item, self.id));
            cards().for_each(|card| Reservation::prefetch(unit, card, self.id));
        }
        for applied in &self.coupons {
            Redemption::find(unit, customer, applied.redemption)?.prefetch(unit);
        }
        Ok(())
    }

    /// Takes every part: for good or, given a time, until then. This makes, extends and confirms,
    /// late or not. What it has reserved is released first, so that it is available again.
    pub(super) fn reserve_or_confirm(
        &mut self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        until: Option<Timestamp>,
    ) -> CommandResult<()> {
        self.unreserve(unit)?;
        for id in self.item_ids() {
            Item::load_locked(unit, id)?.prefetch_lapsed(unit);
        }
        for (index, line) in self.lines.iter().enumerate() {
            with_error_location("items", Some(index), || self.take_stock(unit, line, until))?;
        }
        for (index, applied) in self.coupons.clone().into_iter().enumerate() {
            with_error_location("coupons", Some(index), || {
                self.check_first_purchase(unit, applied.coupon)?;
                Redemption::find(unit, customer, applied.redemption)?
                    .reserve_or_confirm(unit, customer, until)
            })?;
        }
        for (index, payment) in self.paying_cards().collect::<Vec<_>>() {
            let take = || self.take_card(unit, customer, payment, until);
            self.cards[index].worth = with_error_location("gift_cards", Some(index), take)?;
        }
        if self.wallet > 0 {
            self.spend =
                with_error_location("wallet", None, || self.take_credit(unit, customer, until))?;
        }

        let event = match (until, self.status) {
            (None, _) => "purchase.confirmed",
            (_, ReservationStatus::Reserved) => "purchase.extended",
            _ => "purchase.reserved",
        };
        until.map(|until| customer.schedule_transition(unit, until)).transpose()?;
        (self.status, self.due_at) = (ReservationStatus::from_expiry(until), until);
        self.expires_at = until.or(self.expires_at);
        self.save(unit, customer, event);
        Ok(())
    }

    pub(super) fn release(
        &mut self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
    ) -> CommandResult<()> {
        self.unreserve(unit)?;
        self.end_redemptions(unit, customer)?;
        if self.wallet > 0 && self.status == ReservationStatus::Reserved {
            let mut hold = Hold::find(unit, customer, self.hold_id())?;
            let mut update = WalletUpdate::open(unit, customer, &self.asset)?;
            update.release_hold(&mut hold, HoldStatus::Released)?;
            update.save("hold.released", self.id, self.wallet)?;
        }
        (self.status, self.due_at) = (ReservationStatus::Released, None);
        self.save(unit, customer, "purchase.released");
        Ok(())
    }

    pub(super) fn end_redemptions(
        &self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
    ) -> CommandResult<()> {
        self.coupons.iter().try_for_each(|applied| {
            Redemption::find(unit, customer, applied.redemption)?
                .release_or_reverse(unit, customer, None)
        })
    }

    fn unreserve(&self, unit: &mut UnitOfWork) -> CommandResult<()> {
        if self.expires_at.is_none() {
            return Ok(());
        }
        for id in self.item_ids() {
            let mut item = Item::load_locked(unit, id)?;
            item.unreserve(unit, self.id)?;
            unit.put(item);
        }
        for (_, payment) in self.paying_cards() {
            let mut card = GiftCard::load_locked(unit, payment.card)?;
            card.unreserve(unit, self.id)?;
            unit.put(card);
        }
        Ok(())
    }

    fn take_stock(
        &self,
        unit: &mut UnitOfWork,
        line: &Line,
        until: Option<Timestamp>,
    ) -> CommandResult<()> {
        let Some(id) = line.item else { return Ok(()) };
        let mut item = Item::load_locked(unit, id)?;
        if !item.try_take(unit, self.id, line.quantity, until)? {
            let (Line { quantity, sku, .. }, available) = (line, item.count_available());
            let detail =
                format!("quantity {quantity} exceeds available stock {available} for sku {sku}");
            let error = OUT_OF_STOCK.with_detail(detail).with("sku", sku);
            return Err(error.with("available", available).into());
        }
        if until.is_none() && item.stock == Some(0) {
            item.emit_event(unit, "item.sold_out");
        }
        unit.put(item);
        Ok(())
    }

    /// Like a cap, this is checked again when a purchase is confirmed late.
    fn check_first_purchase(
        &mut self,
        unit: &mut UnitOfWork,
        coupon: CouponId,
    ) -> CommandResult<()> {
        if self.status == ReservationStatus::Reserved
            || !Coupon::find(unit, coupon)?.first_purchase_only
        {
            return Ok(());
        }
        self.is_first_only = true;
        let earlier =
            unit.find_first(|depth| ActivePurchases { customer: self.customer, depth })?;
        if detect_violation(earlier.is_some()) {
            let message = "the coupon is for a customer's first purchase";
            return Err(build_not_applicable_error("first_purchase_only", message).into());
        }
        Ok(())
    }

    /// Returns what the payment is worth in money.
    fn take_card(
        &self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        payment: CardPayment,
        until: Option<Timestamp>,
    ) -> CommandResult<i64> {
        let mut card = GiftCard::load_locked(unit, payment.card)?;
        // Reserved value outlives the card's expiry, as held credit does its grant's.
        if card.voided || self.status != ReservationStatus::Reserved {
            card.ensure_open(customer.now)?;
        }
        if !card.try_take(unit, self.id, payment.amount, until)? {
            return Err(card.build_exhausted_error(unit)?.into());
        }
        if until.is_none() {
            let spend = CardMovement::new(unit, customer, MovementKind::Spend, payment.amount);
            card.record_movement(
                unit,
                CardMovement {
                    cause: Some(self.id.into()),
                    is_from_reservation: self.status == ReservationStatus::Reserved,
                    ..spend
                },
            )?;
        }
        let worth = card.compute_value(payment.amount);
        unit.put(card);
        Ok(worth)
    }

    /// Holds or spends the wallet's part, and returns the spend.
    fn take_credit(
        &self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        until: Option<Timestamp>,
    ) -> CommandResult<Option<EntryId>> {
        let hold =
            self.expires_at.map(|_| Hold::find(unit, customer, self.hold_id())).transpose()?;
        let links =
            EntryLinks { member: self.member, note: self.note, ..EntryLinks::caused_by(self.id) };
        let mut update = WalletUpdate::open(unit, customer, &self.asset)?;
        let was_held = hold.is_some();
        let (event, spend) = match (hold, until) {
            (None, Some(until)) => {
                update.place_hold(self.hold_id(), self.wallet, until, links)?;
                ("hold.placed", None)
            }
            (Some(mut hold), Some(until)) => {
                update.extend_hold(&mut hold, until)?;
                ("hold.extended", None)
            }
            (Some(mut hold), None) if hold.status == HoldStatus::Open => {
                let entry =
                    update.capture_hold(&mut hold, self.wallet, Shortfall::Refuse, links)?;
                ("wallet.spent", Some(entry.id))
            }
            (lapsed, None) => {
                let spend =
                    Some(update.spend(Vec::new(), self.wallet, Shortfall::Refuse, links)?.id);
                if let Some(hold) = lapsed {
                    update.unit.put(Hold { status: HoldStatus::Captured, spend, ..hold });
                }
                ("wallet.spent", spend)
            }
        };
        update.save(event, spend.map_or(self.id.0, Uuid::from), self.wallet)?;
        if was_held && spend.is_some() {
            let data = serde_json::json!({"id": self.id, "spend": spend});
            unit.emit("hold.captured", Some(customer.id), customer.now, &data);
        }
        Ok(spend)
    }
}

fn prefetch_rows<R: Row>(
    unit: &mut UnitOfWork,
    owner: R::Owner,
    ids: impl IntoIterator<Item = R::Id>,
) {
    ids.into_iter().for_each(|id| _ = unit.prefetch_rows(One::<R>::new(owner, id)));
}
