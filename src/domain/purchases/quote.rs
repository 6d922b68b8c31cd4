//! Working out a new purchase's discounts, and what its gift cards pay. Nothing is taken yet.

use super::discount_stack::DiscountStack;
use super::purchase::{AppliedCoupon, CardPayment, Line};
use super::{ASSET_MISMATCH, Purchase, with_error_location};
use crate::domain::coupons::offer::{Offer, build_not_applicable_error};
use crate::domain::coupons::{Benefit, CodeText, Coupon, CouponCode, Redemption};
use crate::domain::customers::LockedCustomer;
use crate::domain::gift_cards::GiftCard;
use crate::domain::reservations::Pool;
use crate::domain::values::Slug;
use crate::domain::{ApiError, CommandResult, UnitOfWork};

impl Purchase {
    pub(super) fn ensure_same_asset(&self, what: &str, asset: &Slug) -> Result<(), ApiError> {
        if *asset == self.asset {
            return Ok(());
        }
        let detail = format!("the {what} counts in {asset}, and the purchase in {}", self.asset);
        Err(ASSET_MISMATCH.with_detail(detail).with("asset", asset))
    }

    /// Applies each coupon to what those before it left of the lines that it covers.
    pub(super) fn apply_coupons(
        &mut self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        codes: &[CodeText],
    ) -> CommandResult<()> {
        let offers = self.load_offers(unit, customer, codes)?;
        let mut stack: Vec<_> = offers.iter().enumerate().collect();
        stack.sort_by_key(|(_, Offer { coupon, .. })| {
            (coupon.benefit.get_stacking_rank(), coupon.created_at, coupon.id)
        });

        let mut discounts = DiscountStack::new(self.lines.iter().map(Line::net).collect());
        let mut applied = Vec::new();
        for (index, offer) in stack {
            let coverage: Vec<_> =
                self.lines.iter().map(|it| offer.coupon.covers(&it.sku)).collect();
            let is_fixed = matches!(offer.coupon.benefit, Benefit::Fixed { .. });
            if let Benefit::Fixed { amount, .. } = offer.coupon.benefit {
                discounts.reallocate_for(&coverage, amount.0);
            }
            let total = Some(discounts.sum_remaining(&coverage));
            let discount =
                with_error_location("coupons", Some(index), || Ok(offer.compute_discount(total)?))?;
            discounts.apply_discount(&coverage, discount, is_fixed);
            self.discount += discount;

            let draft = offer.build_redemption(unit.context.new_id(), customer, &self.asset);
            let (coupon, redemption) = (draft.coupon, draft.id);
            applied.push((index, AppliedCoupon { coupon, redemption, discount }));
            unit.put(Redemption { total, discount, purchase: Some(self.id), ..draft });
        }
        for (line, remaining) in self.lines.iter_mut().zip(discounts.remaining) {
            line.discount += line.net() - remaining;
        }
        applied.sort_by_key(|(index, _)| *index);
        self.coupons = applied.into_iter().map(|(_, coupon)| coupon).collect();
        Ok(())
    }

    fn load_offers(
        &self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        codes: &[CodeText],
    ) -> CommandResult<Vec<Offer>> {
        // Learning all the locks at once restarts the batch once, rather than once for each code.
        let found = codes.iter().map(|code| CouponCode::find(unit, code));
        let found = found.collect::<CommandResult<Vec<_>>>()?;
        unit.require_locks(found.iter().flatten().map(|code| Coupon::lock(code.coupon)))?;

        let mut offers = Vec::new();
        for (index, code) in codes.iter().enumerate() {
            let offer = with_error_location("coupons", Some(index), || {
                let offer = Offer::load_locked(unit, code)?;
                offer.validate(unit, customer, &self.asset, Some(self.total))?;
                self.check_applicability(&offer.coupon, &offers, codes.len())?;
                Ok(offer)
            })?;
            offers.push(offer);
        }
        Ok(offers)
    }

    fn check_applicability(
        &self,
        coupon: &Coupon,
        before: &[Offer],
        count: usize,
    ) -> Result<(), ApiError> {
        let (condition, message) = if coupon.benefit.is_credit() {
            ("benefit", "a credit coupon is redeemed by itself")
        } else if count > 1 && !coupon.stackable {
            ("stackable", "the coupon cannot be combined with another")
        } else if before.iter().any(|other| other.coupon.id == coupon.id) {
            ("stackable", "a purchase can use a coupon only once")
        } else if !self.lines.iter().any(|line| coupon.covers(&line.sku)) {
            ("items", "the coupon is for other items")
        } else {
            return Ok(());
        };
        Err(build_not_applicable_error(condition, message))
    }

    /// Lets each card pay what it can of what is left, and returns the rest.
    pub(super) fn apply_cards(
        &mut self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        codes: &[CodeText],
    ) -> CommandResult<i64> {
        let mut rest = self.total - self.discount;
        for (index, code) in codes.iter().enumerate() {
            let payment = with_error_location("gift_cards", Some(index), || {
                let mut card = GiftCard::load_usable(unit, code, customer.now)?;
                self.ensure_same_asset("gift card", &card.asset)?;
                let payment = CardPayment {
                    card: card.id,
                    amount: card.reclaim_up_to(unit, rest)?,
                    worth: 0,
                };
                unit.put(card);
                Ok(payment)
            })?;
            rest -= payment.amount;
            self.cards.push(payment);
        }
        Ok(rest)
    }
}
