//! An authentic event from a source: applied once, and kept with what became of it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::amounts::{Amounts, Capture};
use super::payment::{PaymentStatus, ReportSource, derive_payment_id};
use super::reversal::ReversalReport;
use super::{Order, Payment, SOURCE_CHANGED, Source, UNREADABLE_EVENT};
use crate::domain::assets::Asset;
use crate::domain::ids::{OrderId, PaymentId, SourceId};
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::{All, One, Row, TenantOwned};
use crate::domain::values::{Name, TenantId, Timestamp, string_enum};
use crate::domain::{ApiError, CommandResponse, CommandResult, DynCommand, Lock, UnitOfWork};

/// An event, in provider-independent form.
pub enum NormalizedEvent {
    /// It is of no interest, for this reason.
    Ignored(&'static str),
    Unreadable(String),
    /// A report on the payment that has this id at the provider.
    Paid(Name, Paid),
    Reversed(Name, ReversalReport, Option<Capture>),
}

pub struct Paid {
    pub report_source: ReportSource,
    /// The id of the checkout that took the payment.
    pub checkout: Option<Name>,
    pub order: Option<OrderId>,
    /// The payment link in whose URL the buyer, not the seller, named `order`.
    pub payment_link: Option<Name>,
    pub amounts: Amounts,
}

string_enum! {
    /// What became of a delivery when it first came. `recorded` is a refund or dispute, or news of
    /// a dismissed payment. `failed` was refused by a rule, and is applied if it comes again.
    #[schema(as = InboundOutcome)]
    Outcome { Credited, NeedsReview, Unmatched, Recorded, Ignored, Unreadable, Failed }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = InboundDelivery)]
pub struct Delivery {
    /// The digest by which a repeat is known.
    #[serde(skip)]
    pub event: Uuid,
    pub id: Uuid,
    #[schema(value_type = Uuid)]
    pub source: SourceId,
    pub event_id: Option<Name>,
    pub event_type: Option<Name>,
    pub outcome: Outcome,
    pub detail: Option<String>,
    #[schema(value_type = Option<Uuid>)]
    pub payment: Option<PaymentId>,
    /// How often it has come again.
    pub repeats: i64,
    pub received_at: Timestamp,
    /// Encrypted, since it can hold a buyer's name and address.
    #[serde(skip)]
    pub body_ciphertext: Option<Vec<u8>>,
}

impl Row for Delivery {
    type Owner = Uuid;
    type Id = Uuid;

    fn key(&self) -> (Uuid, Uuid) {
        (self.event, self.id)
    }
}

impl Delivery {
    pub fn decrypt_body(&self, secrets: &Secrets) -> Option<Vec<u8>> {
        secrets.decrypt(self.event.as_bytes(), self.body_ciphertext.as_ref()?)
    }
}

/// An event as its provider's module has read it.
pub struct Event {
    pub id: Option<Name>,
    pub kind: Option<Name>,
    /// The connected account that the event comes from.
    pub account: Option<Name>,
    pub normalized: NormalizedEvent,
}

/// Responds with the [`Delivery`].
pub struct ReceiveDelivery {
    pub source: SourceId,
    /// The revision of the source whose secret signed it, unless it was fetched.
    pub signed_under: Option<i64>,
    pub event: Event,
    pub body: Vec<u8>,
}

impl DynCommand for ReceiveDelivery {
    fn locks(&self, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        let lock =
            |name: &Name| Payment::lock(derive_payment_id(secrets, tenant, self.source, name));
        let mut locks: Vec<_> = self.payment_names().map(lock).collect();
        if locks.is_empty() {
            locks.push(Lock::Digest(self.digest(secrets, tenant)));
        }
        locks
    }

    /// Just enough to tell a repeat, and whom to lock if it is none.
    fn prefetch(&self, unit: &mut UnitOfWork) {
        unit.prefetch_rows(One::<Source>::new(TenantOwned, self.source));
        unit.prefetch_rows(All::<Delivery>::of(
            self.digest(&unit.context.secrets, unit.context.tenant),
        ));
        if let NormalizedEvent::Paid(_, Paid { order: Some(order), .. }) = self.event.normalized {
            unit.prefetch_rows(One::<Order>::new(TenantOwned, order));
        }
    }

    fn execute(&self, unit: &mut UnitOfWork) -> CommandResult<CommandResponse> {
        unit.require_locks(self.locks(&unit.context.secrets, unit.context.tenant))?;
        let source = Source::find(unit, self.source)?;
        if self.signed_under.is_some_and(|revision| revision != source.revision) {
            return Err(ApiError::from(SOURCE_CHANGED).into());
        }
        let event = self.digest(&unit.context.secrets, unit.context.tenant);
        let delivery = if let Some(known) = count_repeat(unit, event)? {
            known
        } else if let Some(reason) = self.find_exclusion_reason(unit, &source)? {
            // A separate digest lets the event be applied if it comes again to a changed source.
            let event = unit.context.digest("excluded delivery", &[event.as_bytes()]);
            let known = count_repeat(unit, event)?;
            known.unwrap_or_else(|| {
                self.store_delivery(unit, event, Outcome::Ignored, Some(reason), None)
            })
        } else {
            let (outcome, detail, payment) = self.apply(unit, &source)?;
            self.store_delivery(unit, event, outcome, detail, payment)
        };
        Ok(match &self.event.normalized {
            NormalizedEvent::Unreadable(message) if delivery.outcome == Outcome::Unreadable => {
                UNREADABLE_EVENT.with_detail(message).with("id", delivery.id).into()
            }
            _ => CommandResponse::json(200, &delivery),
        })
    }

    fn on_error(&self, error: &ApiError, unit: &mut UnitOfWork) -> CommandResult<()> {
        let event = unit.context.digest("failed delivery", &[self.source.as_bytes(), &self.body]);
        if error.code != SOURCE_CHANGED && count_repeat(unit, event)?.is_none() {
            self.store_delivery(unit, event, Outcome::Failed, Some(error.to_string()), None);
        }
        Ok(())
    }
}

/// Counting a repeat is a write, so its answer too waits until the first one's commit is durable.
fn count_repeat(unit: &mut UnitOfWork, event: Uuid) -> CommandResult<Option<Delivery>> {
    let known = unit.find_rows(All::<Delivery>::of(event))?.pop();
    let known = known.map(|known| Delivery { repeats: known.repeats + 1, ..known });
    Ok(known.inspect(|known| unit.put(known.clone())))
}

impl ReceiveDelivery {
    /// An unreadable event is known by its body, so that a corrected one under its id is applied.
    fn digest(&self, secrets: &Secrets, tenant: TenantId) -> Uuid {
        let (purpose, name) = match (&self.event.id, &self.event.normalized) {
            (None, _) | (_, NormalizedEvent::Unreadable(_)) => ("unreadable delivery", &*self.body),
            (Some(id), _) => ("delivery", id.as_bytes()),
        };
        secrets.digest(tenant, purpose, &[self.source.as_bytes(), name])
    }

    fn payment_names(&self) -> impl Iterator<Item = &Name> {
        let names = match &self.event.normalized {
            NormalizedEvent::Paid(payment, paid) => [Some(payment), paid.checkout.as_ref()],
            NormalizedEvent::Reversed(payment, ..) => [Some(payment), None],
            _ => [None, None],
        };
        names.into_iter().flatten()
    }

    fn derive_payment_id(&self, unit: &UnitOfWork, name: &Name) -> PaymentId {
        derive_payment_id(&unit.context.secrets, unit.context.tenant, self.source, name)
    }

    /// Why `source` does not accept the event. It always accepts reversals of its own payments.
    fn find_exclusion_reason(
        &self,
        unit: &mut UnitOfWork,
        source: &Source,
    ) -> CommandResult<Option<String>> {
        let account = self.event.account.as_deref();
        let unnamed_account = account.filter(|_| account != source.account.as_deref());
        Ok(match (&self.event.normalized, unnamed_account) {
            (NormalizedEvent::Reversed(name, ..), Some(_))
                if Payment::find_locked(unit, self.derive_payment_id(unit, name))?.is_some() =>
            {
                None
            }
            (_, Some(account)) => Some(format!("the source does not name the account {account}")),
            (NormalizedEvent::Paid(..), None) if source.retired_at.is_some() => {
                Some("a retired source accepts only refunds and disputes".into())
            }
            _ => None,
        })
    }

    fn apply(
        &self,
        unit: &mut UnitOfWork,
        source: &Source,
    ) -> CommandResult<(Outcome, Option<String>, Option<PaymentId>)> {
        let mut payment;
        match &self.event.normalized {
            NormalizedEvent::Ignored(message) => {
                return Ok((Outcome::Ignored, Some((*message).into()), None));
            }
            NormalizedEvent::Unreadable(message) => {
                return Ok((Outcome::Unreadable, Some(message.clone()), None));
            }
            NormalizedEvent::Paid(name, paid) => {
                let order = self.lock_and_prefetch_order(unit, paid)?;
                payment = Payment::load_or_create(unit, self.source, name)?;
                self.merge_report(unit, source, &mut payment, paid, order.as_ref())?;
            }
            NormalizedEvent::Reversed(name, report, capture) => {
                payment = Payment::load_or_create(unit, self.source, name)?;
                if let Some(capture) = capture {
                    payment.merge_capture(*capture);
                }
                payment.add_reversal(unit, report)?;
            }
        }
        payment.reconcile(unit)?;
        let outcome = match (payment.status, &self.event.normalized) {
            (PaymentStatus::Unmatched, _) => Outcome::Unmatched,
            (PaymentStatus::Credited, NormalizedEvent::Paid(..)) => Outcome::Credited,
            (PaymentStatus::NeedsReview, NormalizedEvent::Paid(..)) => Outcome::NeedsReview,
            _ => Outcome::Recorded,
        };
        Ok((
            outcome,
            payment.review_reason.map(|review_reason| review_reason.to_string()),
            Some(payment.id),
        ))
    }

    /// Locks the customer of the order that is named, and then asks at once for all that crediting
    /// it reads. Returns the order, if it exists.
    fn lock_and_prefetch_order(
        &self,
        unit: &mut UnitOfWork,
        report: &Paid,
    ) -> CommandResult<Option<Order>> {
        let order =
            report.order.map(|id| unit.get::<Order>(TenantOwned, id)).transpose()?.flatten();
        if let Some(order) = &order {
            unit.require_locks([Lock::Customer(order.customer)])?;
            Order::prefetch(unit, order.id);
            Asset::prefetch(unit, &order.asset);
        }
        for name in self.payment_names() {
            unit.prefetch_rows(One::<Payment>::new(
                TenantOwned,
                self.derive_payment_id(unit, name),
            ));
        }
        Ok(order)
    }

    fn merge_report(
        &self,
        unit: &mut UnitOfWork,
        source: &Source,
        payment: &mut Payment,
        report: &Paid,
        order: Option<&Order>,
    ) -> CommandResult<()> {
        payment.merge_amounts(&report.amounts, report.report_source, order.is_some());
        if payment.disputed > 0 {
            payment.sum_reversals(unit)?;
        }
        if let Some(order) = order {
            if Some(report.report_source) > payment.named_by {
                let allowed = || order.payment_link.iter().chain(&source.payment_links);
                let is_unexpected = |link: &Name| allowed().all(|it| **it != **link);
                payment.unexpected_payment_link = report.payment_link.clone().filter(is_unexpected);
            }
            payment.bind(unit, order.id, report.report_source)?;
        }
        let alias = report.checkout.as_ref().map(|checkout| self.derive_payment_id(unit, checkout));
        alias
            .filter(|id| *id != payment.id)
            .map_or(Ok(()), |alias| payment.merge_duplicate_payment(unit, alias))
    }

    fn store_delivery(
        &self,
        unit: &mut UnitOfWork,
        event: Uuid,
        outcome: Outcome,
        detail: Option<String>,
        payment: Option<PaymentId>,
    ) -> Delivery {
        let delivery = Delivery {
            event,
            id: unit.context.new_id(),
            source: self.source,
            event_id: self.event.id.clone(),
            event_type: self.event.kind.clone(),
            outcome,
            detail,
            payment,
            repeats: 0,
            received_at: unit.context.clock.real,
            body_ciphertext: Some(unit.context.encrypt(event.as_bytes(), &self.body)),
        };
        unit.put(delivery.clone());
        delivery
    }
}
