//! Money that went back to the buyer. A provider may report one refund both by itself and within
//! a running total, so the two are compared and never added.

use uuid::Uuid;

use super::Payment;
use crate::domain::ids::PaymentId;
use crate::domain::unit_of_work::{All, Row};
use crate::domain::values::{Currency, MAX_AMOUNT, Name, Timestamp, string_enum};
use crate::domain::{CommandResult, UnitOfWork};

string_enum! {
    /// A `total` is the sum of the refunds that stood at one moment.
    ReversalKind { Refund, Dispute, Total }
}

/// What one event says of a reversal.
pub struct ReversalReport {
    pub kind: ReversalKind,
    /// The provider's id. A total has none, and is known by its time.
    pub provider_id: Option<Name>,
    pub amount: i64,
    /// The currency of a dispute, which can differ from the payment's.
    pub currency: Option<Currency>,
    /// When the refund was made, or the dispute's funds were withdrawn.
    pub made_at: Timestamp,
    /// When the refund failed, which is final, or the dispute's funds were reinstated, which is not.
    pub undone_at: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reversal {
    pub payment: PaymentId,
    pub id: Uuid,
    pub kind: ReversalKind,
    pub amount: i64,
    pub currency: Option<Currency>,
    pub made_at: Timestamp,
    pub undone_at: Option<Timestamp>,
}

impl Row for Reversal {
    type Owner = PaymentId;
    type Id = Uuid;

    fn key(&self) -> (PaymentId, Uuid) {
        (self.payment, self.id)
    }
}

impl Payment {
    pub(super) fn add_reversal(
        &mut self,
        unit: &mut UnitOfWork,
        report: &ReversalReport,
    ) -> CommandResult<()> {
        let ReversalReport { kind, amount, made_at, undone_at, .. } = *report;
        let name = report.provider_id.as_ref().map_or(made_at.to_string(), Name::to_string);
        let id = unit.context.digest("reversal", &[&[kind as u8], name.as_bytes()]);
        let currency = report.currency.clone();
        let mut reversal =
            Reversal { payment: self.id, id, kind, amount, currency, made_at, undone_at };

        if let Some(known) = unit.iter_rows(All::<Reversal>::of(self.id))?.find(|it| it.id == id) {
            reversal.amount = amount.max(known.amount);
            // Funds can move several times in one dispute, so the latest move each way counts.
            (reversal.made_at, reversal.undone_at) = if kind == ReversalKind::Dispute {
                (made_at.max(known.made_at), undone_at.max(known.undone_at))
            } else {
                (made_at.min(known.made_at), undone_at.into_iter().chain(known.undone_at).min())
            };
        }
        unit.put(reversal);
        self.sum_reversals(unit)
    }

    /// Sets `refunded` and `disputed`, both in the payment's currency.
    pub(super) fn sum_reversals(&mut self, unit: &mut UnitOfWork) -> CommandResult<()> {
        let mut all = unit.find_rows(All::<Reversal>::of(self.id))?;
        for reversal in &mut all {
            // No exchange rate is reported, so a dispute in another currency covers the payment.
            if let (Some(disputed), Some(charged)) = (&reversal.currency, &self.currency)
                && !disputed.eq_ignore_ascii_case(charged)
            {
                reversal.amount = self.paid.unwrap_or(reversal.amount);
            }
        }
        self.refunded = (sum_refunds(&all) - self.released).max(0);
        self.disputed = sum_amounts(&all, ReversalKind::Dispute, |dispute| {
            dispute.undone_at.is_none_or(|reinstated_at| reinstated_at < dispute.made_at)
        });
        Ok(())
    }
}

fn sum_refunds(all: &[Reversal]) -> i64 {
    let totals = all.iter().filter(|it| it.kind == ReversalKind::Total).map(|total| {
        let failed_since = |refund: &Reversal| {
            refund.undone_at.is_some_and(|end| (refund.made_at..=end).contains(&total.made_at))
        };
        total.amount - sum_amounts(all, ReversalKind::Refund, failed_since)
    });
    totals
        .fold(sum_amounts(all, ReversalKind::Refund, |refund| refund.undone_at.is_none()), i64::max)
}

fn sum_amounts(all: &[Reversal], kind: ReversalKind, counts: impl Fn(&Reversal) -> bool) -> i64 {
    let counted = all.iter().filter(|it| it.kind == kind && counts(it));
    counted.fold(0, |sum, it| MAX_AMOUNT.min(sum + it.amount))
}
