//! All that is known of one payment, whichever provider took it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::credit::Credit;
use crate::domain::ids::{GrantId, NoteId, OrderId, PaymentId, SourceId};
use crate::domain::notes::Annotations;
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::{Key, Row, RowQuery, TenantOwned, owned_by};
use crate::domain::values::{Currency, Name, TenantId, Timestamp, string_enum};
use crate::domain::{CommandResult, Lock, UnitOfWork};

string_enum! {
    /// `unmatched`: nothing has named its order yet. `merged`: it was known by its checkout's id,
    /// and goes on under its own.
    PaymentStatus { Unmatched, Credited, NeedsReview, Dismissed, Merged }
}

string_enum! {
    /// Why a payment does not credit its order by itself.
    #[schema(as = Doubt)]
    ReviewReason {
        AnotherSource, AnotherPaymentLink, AnotherCurrency, Underpaid, Overpaid, SecondPayment,
    }
}

string_enum! {
    /// The source of a report about a payment. Where reports disagree, the later variant wins.
    ReportSource { Backend, Payment, Checkout, Reviewer }
}

string_enum! { ReviewAction { Credit, Dismiss } }

#[derive(Clone, Debug, PartialEq)]
pub struct Payment {
    pub id: PaymentId,
    pub source: SourceId,
    pub provider_id: Name,
    /// The id that it would have under the name of its checkout.
    pub alias: Option<PaymentId>,
    pub order: Option<OrderId>,
    pub named_by: Option<ReportSource>,
    /// What must meet the order's price.
    pub offered: Option<i64>,
    /// The currency of `offered` and `net`, if the provider converted them to `currency`.
    pub offered_currency: Option<Currency>,
    pub priced_by: Option<ReportSource>,
    /// What the items brought in: after discounts, without tax and shipping.
    pub net: Option<i64>,
    /// What the buyer was asked to pay, of which `shipping` is a part.
    pub total: Option<i64>,
    pub shipping: i64,
    pub captured: Option<i64>,
    /// The uncaptured amount that the provider counts as refunded.
    pub released: i64,
    /// What the buyer was charged: `captured` once it is known, and until then `total`.
    pub paid: Option<i64>,
    /// The part of `paid` that bought no credit.
    pub surplus: i64,
    pub currency: Option<Currency>,
    /// The payment link that was used, if neither the order nor the source named it at the time.
    pub unexpected_payment_link: Option<Name>,
    pub refunded: i64,
    pub disputed: i64,
    pub status: PaymentStatus,
    pub review_reason: Option<ReviewReason>,
    pub review_decision: Option<ReviewAction>,
    /// The reviewer's annotations.
    pub note: Option<NoteId>,
    pub credit: Option<Credit>,
    pub created_at: Timestamp,
    /// How often its credit was taken back whole because it left an order.
    pub credit_number: i64,
}

impl Row for Payment {
    type Owner = TenantOwned;
    type Id = PaymentId;

    fn key(&self) -> (TenantOwned, PaymentId) {
        (TenantOwned, self.id)
    }
}

pub fn derive_payment_id(
    secrets: &Secrets,
    tenant: TenantId,
    source: SourceId,
    provider_id: &str,
) -> PaymentId {
    PaymentId(secrets.digest(tenant, "payment", &[source.as_bytes(), provider_id.as_bytes()]))
}

impl Payment {
    /// An advisory lock, since the payment may have no row yet.
    pub fn lock(id: PaymentId) -> Lock {
        Lock::Digest(id.into())
    }

    pub fn find_locked(unit: &mut UnitOfWork, id: PaymentId) -> CommandResult<Option<Self>> {
        unit.require_locks([Self::lock(id)])?;
        unit.get(TenantOwned, id)
    }

    /// Locks a payment, which is blank if nothing has been heard of it before.
    pub fn load_or_create(
        unit: &mut UnitOfWork,
        source: SourceId,
        provider_id: &Name,
    ) -> CommandResult<Self> {
        let id = derive_payment_id(&unit.context.secrets, unit.context.tenant, source, provider_id);
        Ok(Self::find_locked(unit, id)?.unwrap_or_else(|| Self {
            id,
            source,
            provider_id: provider_id.clone(),
            alias: None,
            order: None,
            named_by: None,
            offered: None,
            offered_currency: None,
            priced_by: None,
            net: None,
            total: None,
            shipping: 0,
            captured: None,
            released: 0,
            paid: None,
            surplus: 0,
            currency: None,
            unexpected_payment_link: None,
            refunded: 0,
            disputed: 0,
            status: PaymentStatus::Unmatched,
            review_reason: None,
            review_decision: None,
            note: None,
            credit: None,
            credit_number: 0,
            created_at: unit.context.clock.real,
        }))
    }

    /// Oldest first.
    pub fn list_by_order(unit: &mut UnitOfWork, order: OrderId) -> CommandResult<Vec<Self>> {
        let mut payments = unit.find_rows(PaymentsByOrder { order })?;
        payments.sort_by_key(|payment| payment.created_at);
        Ok(payments)
    }
}

/// The payments that are bound to an order.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PaymentsByOrder {
    pub order: OrderId,
}

impl RowQuery for PaymentsByOrder {
    type Row = Payment;

    fn keys(&self) -> RangeInclusive<Key> {
        owned_by(TenantOwned)
    }

    fn accepts(&self, payment: &Payment) -> bool {
        payment.order == Some(self.order)
    }
}

/// The payment that a checkout turned out to be.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PaymentsByAlias {
    pub alias: PaymentId,
}

impl RowQuery for PaymentsByAlias {
    type Row = Payment;

    fn keys(&self) -> RangeInclusive<Key> {
        owned_by(TenantOwned)
    }

    fn accepts(&self, payment: &Payment) -> bool {
        payment.alias == Some(self.alias)
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Payment)]
pub struct PaymentView {
    #[schema(value_type = Uuid)]
    pub id: PaymentId,
    #[schema(value_type = Uuid)]
    pub source: SourceId,
    pub provider_id: Name,
    pub status: PaymentStatus,
    #[serde(rename = "doubt")]
    pub review_reason: Option<ReviewReason>,
    pub customer: Option<Name>,
    #[schema(value_type = Option<Uuid>)]
    pub order: Option<OrderId>,
    /// The money that was compared with the order's price.
    pub offered: Option<i64>,
    /// Differs from `currency` if the provider converted the price for the buyer.
    pub offered_currency: Option<Currency>,
    /// The money that the buyer was charged, after tax and discounts.
    pub paid: Option<i64>,
    /// The part of `paid` that bought no credit. Refunds and disputes use it up first.
    pub surplus: i64,
    pub currency: Option<Currency>,
    /// The payment link that was used, if neither the order nor the source named it.
    pub unexpected_payment_link: Option<Name>,
    pub refunded: i64,
    pub disputed: i64,
    #[schema(value_type = Option<Uuid>)]
    pub grant: Option<GrantId>,
    /// The credit that is no longer paid for, including any that had expired and is not charged.
    pub taken_back: i64,
    pub created_at: Timestamp,
    /// What the reviewer said.
    #[serde(flatten)]
    pub annotations: Annotations,
}

impl PaymentView {
    pub fn new(payment: Payment, customer: Option<Name>, annotations: Annotations) -> Self {
        let Payment {
            id, source, provider_id, status, review_reason, order, offered, paid, ..
        } = payment;
        let Payment { currency, refunded, disputed, credit, created_at, .. } = payment;
        Self {
            id,
            source,
            provider_id,
            status,
            review_reason,
            customer,
            order,
            offered,
            offered_currency: payment.offered_currency.or_else(|| currency.clone()),
            paid,
            surplus: payment.surplus,
            currency,
            unexpected_payment_link: payment.unexpected_payment_link,
            refunded,
            disputed,
            grant: credit.as_ref().map(|credit| credit.grant),
            taken_back: credit.map_or(0, |credit| credit.taken_back),
            created_at,
            annotations,
        }
    }
}
