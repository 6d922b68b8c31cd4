//! Derives a payment's status from all its reports, and updates its order and wallet to match.

use super::credit::Credit;
use super::payment::{PaymentStatus, PaymentsByOrder, ReportSource, ReviewAction, ReviewReason};
use super::{Order, Payment, Source};
use crate::domain::customers::LockedCustomer;
use crate::domain::detect_violation;
use crate::domain::ids::{OrderId, PaymentId};
use crate::domain::unit_of_work::TenantOwned;
use crate::domain::{CommandResult, UnitOfWork};

impl Payment {
    /// Binds the payment to an order, unless a source of equal or higher rank has named one
    /// already.
    pub(super) fn bind(
        &mut self,
        unit: &mut UnitOfWork,
        order: OrderId,
        by: ReportSource,
    ) -> CommandResult<()> {
        if Some(by) > self.named_by {
            if self.order != Some(order) {
                self.unbind(unit)?;
            }
            (self.order, self.named_by) = (Some(order), Some(by));
        }
        Ok(())
    }

    /// Takes the place of the payment that the backend reported under this one's checkout id.
    pub(super) fn merge_duplicate_payment(
        &mut self,
        unit: &mut UnitOfWork,
        alias: PaymentId,
    ) -> CommandResult<()> {
        self.alias = Some(alias);
        let Some(mut duplicate) = Self::find_locked(unit, alias)? else { return Ok(()) };
        let (Some(order), Some(by)) = (duplicate.order, duplicate.named_by) else { return Ok(()) };
        self.bind(unit, order, by)?;
        if duplicate.status == PaymentStatus::Credited
            && self.order == Some(order)
            && self.credit.is_none()
        {
            // It keeps the duplicate's position as the first payment, whatever was decided about it
            // meanwhile.
            (self.status, self.review_decision) =
                (PaymentStatus::Credited, duplicate.review_decision);
        }
        duplicate.status = PaymentStatus::Merged;
        if self.order == Some(order) && self.credit.is_none() {
            self.lock_order(unit)?;
            self.credit = duplicate.credit.take();
            self.review_decision = self.review_decision.or(duplicate.review_decision);
            self.note = self.note.or(duplicate.note);
            unit.put(Self { order: None, named_by: None, review_reason: None, ..duplicate });
            return Ok(());
        }
        duplicate.unbind(unit)
    }

    /// Saves the payment, with the status and the credit that it now deserves.
    pub(super) fn reconcile(&mut self, unit: &mut UnitOfWork) -> CommandResult<()> {
        let before = unit.get::<Self>(TenantOwned, self.id)?.map(|it| it.status);
        let bound = self.lock_order(unit)?;
        self.review_reason = match (&bound, self.review_decision) {
            (Some((_, order)), None) => self.find_review_reason(unit, order)?,
            _ => None,
        };
        let event;
        (self.status, event) = match (self.review_decision, self.review_reason, &bound) {
            (Some(ReviewAction::Dismiss), ..) => (PaymentStatus::Dismissed, "payment.dismissed"),
            (_, Some(_), _) => (PaymentStatus::NeedsReview, "payment.needs_review"),
            (_, _, Some(_)) => (PaymentStatus::Credited, "payment.credited"),
            (_, _, None) => (PaymentStatus::Unmatched, "payment.unmatched"),
        };

        if let Some((customer, order)) = &bound {
            self.update_credit(unit, *customer, order)?;
        }
        if before != Some(self.status) {
            let customer = bound.as_ref().map(|(customer, _)| customer);
            let at = customer.map_or(unit.context.clock.now, |customer| customer.now);
            let data = serde_json::json!({"id": self.id, "order": self.order, "doubt": self.review_reason});
            unit.emit(event, customer.map(|customer| customer.id), at, &data);
        }
        unit.put(self.clone());
        bound.map_or(Ok(()), |(customer, order)| order.update_status(unit, customer))
    }

    fn find_review_reason(
        &self,
        unit: &mut UnitOfWork,
        order: &Order,
    ) -> CommandResult<Option<ReviewReason>> {
        let order_payments = unit.find_rows(PaymentsByOrder { order: order.id })?;
        let is_second = self.status != PaymentStatus::Credited
            && order_payments
                .iter()
                .any(|it| it.id != self.id && it.status == PaymentStatus::Credited);
        let valuation = self.compute_valuation(order);
        let review_reasons = [
            (ReviewReason::AnotherSource, self.source != order.source),
            (ReviewReason::AnotherPaymentLink, self.unexpected_payment_link.is_some()),
            (ReviewReason::AnotherCurrency, !valuation.is_in_order_currency),
            (ReviewReason::Underpaid, valuation.is_underpaid),
            (ReviewReason::Overpaid, valuation.is_overpaid),
            (ReviewReason::SecondPayment, is_second),
        ];
        Ok(review_reasons
            .into_iter()
            .find_map(|(review_reason, applies)| applies.then_some(review_reason)))
    }

    fn update_credit(
        &mut self,
        unit: &mut UnitOfWork,
        to: LockedCustomer,
        order: &Order,
    ) -> CommandResult<()> {
        let is_credited = self.status == PaymentStatus::Credited;
        let valuation = self.compute_valuation(order);
        self.surplus = valuation.surplus;
        let (provider, price) = (Source::find(unit, self.source)?.provider, &valuation.price);
        match &self.credit {
            _ if is_credited && !detect_violation(self.credit.is_some()) => {
                self.credit = Some(Credit::issue(unit, to, self, order, provider, price)?);
            }
            Some(credit) if self.net.is_some() => credit.update_price(unit, to, provider, price)?,
            _ => {}
        }
        let unpaid = if is_credited {
            valuation.compute_unpaid_credit(order.amount, self.refunded + self.disputed)
        } else {
            order.amount
        };
        self.credit
            .as_mut()
            .map_or(Ok(()), |credit| credit.set_unpaid_amount(unit, to, self.id, unpaid))
    }

    /// Leaves its order, and takes back all the credit that it gave.
    fn unbind(&mut self, unit: &mut UnitOfWork) -> CommandResult<()> {
        let Some((customer, order)) = self.lock_order(unit)? else { return Ok(()) };
        if let Some(mut credit) = self.credit.take() {
            self.credit_number += 1;
            credit.set_unpaid_amount(unit, customer, self.id, order.amount)?;
        }
        if self.status != PaymentStatus::Merged {
            self.status = PaymentStatus::Unmatched;
        }
        (self.order, self.named_by, self.review_reason, self.surplus) = (None, None, None, 0);
        unit.put(self.clone());
        order.update_status(unit, customer)
    }

    pub(super) fn lock_order(
        &self,
        unit: &mut UnitOfWork,
    ) -> CommandResult<Option<(LockedCustomer, Order)>> {
        let Some(order) = self.order else { return Ok(None) };
        let order = Order::find(unit, order)?;
        Ok(Some((unit.lock_customer_by_id(order.customer)?, order)))
    }
}
