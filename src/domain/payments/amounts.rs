//! Splits a payment into the money that bought its order's credit and the surplus, which did not.

use super::payment::ReportSource;
use super::{Order, Payment};
use crate::domain::values::{Currency, Price, Quantity, prorate_amount};

/// The amounts that one event reports for a payment, in the provider's minor units.
pub struct Amounts {
    /// The currency of `total` and `shipping`, in which the buyer was charged.
    currency: Currency,
    total: i64,
    /// Includes the tax on shipping.
    shipping: i64,
    /// The currency of `subtotal` and `net`, if the provider converted the price for the buyer.
    source_currency: Option<Currency>,
    /// The list price of the items.
    subtotal: i64,
    /// What the items brought in: after discounts, without tax and shipping.
    net: i64,
}

impl Amounts {
    /// `tax` is the tax on the items, whether `subtotal` includes it or not.
    pub fn new(currency: Currency, subtotal: i64, total: i64, tax: i64, shipping: i64) -> Self {
        let net = (total - tax - shipping).min(subtotal).max(0);
        Self { currency, total, shipping, source_currency: None, subtotal, net }
    }

    /// `subtotal` and `total` are in `source_currency`, from which the price was converted.
    #[must_use]
    pub fn with_conversion(self, source_currency: Currency, subtotal: i64, total: i64) -> Self {
        let net = prorate_amount(total, self.net, self.total).min(subtotal);
        Self { source_currency: Some(source_currency), subtotal, net, ..self }
    }
}

/// What a charge reports of its authorized amount.
#[derive(Clone, Copy)]
pub struct Capture {
    pub captured: i64,
    /// The uncaptured amount, if the provider counts it as refunded.
    pub released: i64,
}

/// A payment, measured against its order.
pub(super) struct Valuation {
    /// The part of `paid` that bought the credit, with its tax.
    cost: i64,
    /// The rest of `paid`: shipping, other items and any excess.
    pub surplus: i64,
    /// The money received for the credit, without tax.
    pub price: Price,
    pub is_in_order_currency: bool,
    pub is_underpaid: bool,
    pub is_overpaid: bool,
}

impl Valuation {
    /// How much of `credit` is unpaid once `returned` has gone back. The surplus goes back first.
    pub fn compute_unpaid_credit(&self, credit: i64, returned: i64) -> i64 {
        prorate_amount(credit, (returned - self.surplus).clamp(0, self.cost), self.cost)
    }
}

impl Payment {
    /// Merges one event's amounts. The result does not depend on the order of the calls.
    pub(super) fn merge_amounts(
        &mut self,
        amounts: &Amounts,
        report_source: ReportSource,
        has_order: bool,
    ) {
        // A bare payment may belong to a checkout, whose discount would make it look underpaid.
        let is_priced = has_order || report_source == ReportSource::Checkout;
        let known = (self.priced_by, self.total.or(self.paid));
        if is_priced && (Some(report_source), Some(amounts.total)) > known {
            (self.priced_by, self.offered) = (Some(report_source), Some(amounts.subtotal));
            (self.total, self.shipping) = (Some(amounts.total), amounts.shipping);
            self.offered_currency.clone_from(&amounts.source_currency);
            (self.net, self.currency) = (Some(amounts.net), Some(amounts.currency.clone()));
            self.paid = self.captured.or(self.total);
        } else if self.priced_by.is_none() {
            self.net = self.net.max(Some(amounts.net));
            self.currency = Some(amounts.currency.clone());
        }
        if report_source == ReportSource::Payment {
            self.merge_capture(Capture { captured: amounts.total, released: 0 });
        }
    }

    pub(super) fn merge_capture(&mut self, capture: Capture) {
        self.captured = self.captured.max(Some(capture.captured));
        self.released = self.released.max(capture.released);
        self.paid = self.captured;
    }

    /// An amount that no event has reported yet is taken to match the order's price.
    pub(super) fn compute_valuation(&self, order: &Order) -> Valuation {
        let price = order.price_amount;
        let paid = self.paid.unwrap_or(price);
        let total = self.total.unwrap_or(paid);
        let offered = self.offered.unwrap_or(total);
        let currency = self.offered_currency.as_ref().or(self.currency.as_ref());
        let currency = currency.unwrap_or(&order.price_currency);
        let is_in_order_currency = currency.eq_ignore_ascii_case(&order.price_currency);

        // Another source may count the same currency in other minor units.
        let has_excess = is_in_order_currency && self.source == order.source && offered > price;
        let prorate =
            |amount| if has_excess { prorate_amount(amount, price, offered) } else { amount };
        let due = prorate((total - self.shipping).max(0));
        let cost = due.min(paid);
        let net = prorate(self.net.unwrap_or(total.min(offered)));
        let net = if cost < due { prorate_amount(net, cost, due) } else { net };

        let is_uncaptured = cost < due || (self.captured == Some(0) && price > 0);
        // The amount of a bare payment may include tax, so only a subtotal can be too high.
        let has_subtotal = self.priced_by == Some(ReportSource::Checkout) && self.total.is_some();
        let currency = if is_in_order_currency { &order.price_currency } else { currency };
        Valuation {
            cost,
            surplus: paid - cost,
            price: Price { amount: Quantity(net), currency: currency.clone() },
            is_in_order_currency,
            is_underpaid: is_uncaptured || self.offered.is_some_and(|offered| offered < price),
            is_overpaid: has_subtotal && has_excess,
        }
    }
}
