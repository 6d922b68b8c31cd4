//! An order: credit that a customer will get once it is paid for.

use serde::Serialize;
use utoipa::ToSchema;

use super::payment::{PaymentStatus, PaymentView, PaymentsByOrder, ReviewReason};
use super::payment::{PaymentsByAlias, ReportSource, derive_payment_id};
use super::source::PaymentLinkId;
use super::{PAYMENT_USED, Payment, Source};
use crate::domain::assets::credits;
use crate::domain::command::{ByCustomer, ByCustomerAndId, Empty};
use crate::domain::customers::LockedCustomer;
use crate::domain::ids::{CustomerId, NoteId, OrderId, SourceId};
use crate::domain::notes::{Annotations, annotated_request};
use crate::domain::unit_of_work::{One, Row, TenantOwned};
use crate::domain::values::{Amount, Currency, Name, Price, Quantity, Seconds, Slug};
use crate::domain::values::{Timestamp, string_enum};
use crate::domain::{ApiError, Command, CommandResult, UnitOfWork};

string_enum! {
    /// `needs_review` while any of its payments does, even if another has credited it.
    OrderStatus { Pending, Credited, NeedsReview, Dismissed }
}

/// The tenant owns the row, since a provider names an order without its customer. The customer's
/// lock guards it, and the payments that are bound to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub id: OrderId,
    pub customer: CustomerId,
    pub source: SourceId,
    pub amount: i64,
    pub asset: Slug,
    pub price_amount: i64,
    pub price_currency: Currency,
    pub credit_expires_in: Option<i64>,
    pub payment_link: Option<PaymentLinkId>,
    pub status: OrderStatus,
    pub created_at: Timestamp,
    pub note: Option<NoteId>,
}

impl Row for Order {
    type Owner = TenantOwned;
    type Id = OrderId;

    fn key(&self) -> (TenantOwned, OrderId) {
        (TenantOwned, self.id)
    }
}

impl Order {
    pub fn prefetch(unit: &mut UnitOfWork, id: OrderId) {
        unit.prefetch_rows(One::<Self>::new(TenantOwned, id));
        unit.prefetch_rows(PaymentsByOrder { order: id });
    }

    pub fn find(unit: &mut UnitOfWork, id: OrderId) -> CommandResult<Self> {
        Self::prefetch(unit, id);
        Ok(unit.get(TenantOwned, id)?.ok_or_else(|| ApiError::not_found("order"))?)
    }

    pub fn load_by_path(
        unit: &mut UnitOfWork,
        path: &ByCustomerAndId<OrderId>,
    ) -> CommandResult<(LockedCustomer, Self)> {
        let (customer, order) = (unit.lock_customer(&path.customer)?, Self::find(unit, path.id)?);
        if order.customer != customer.id {
            return Err(ApiError::not_found("order").into());
        }
        Ok((customer, order))
    }

    /// Brings the status into line with the order's payments.
    pub(super) fn update_status(
        self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
    ) -> CommandResult<()> {
        let payments = unit.find_rows(PaymentsByOrder { order: self.id })?;
        // A payment is only a second one while the first stands.
        let is_free = payments.iter().all(|it| it.status != PaymentStatus::Credited);
        let waiting = payments
            .iter()
            .filter(|it| is_free && it.review_reason == Some(ReviewReason::SecondPayment));
        if let Some(mut next) = waiting.min_by_key(|it| it.created_at).cloned() {
            unit.require_locks([Payment::lock(next.id)])?;
            return next.reconcile(unit);
        }
        let ranking = [
            (PaymentStatus::NeedsReview, OrderStatus::NeedsReview, "order.needs_review"),
            (PaymentStatus::Credited, OrderStatus::Credited, "order.credited"),
            (PaymentStatus::Dismissed, OrderStatus::Dismissed, "order.dismissed"),
        ];
        let first = ranking.iter().find(|(of, ..)| payments.iter().any(|it| it.status == *of));
        let (status, event) =
            first.map_or((OrderStatus::Pending, "order.reopened"), |it| (it.1, it.2));
        if status != self.status {
            Self { status, ..self }.save(unit, customer, event);
        }
        Ok(())
    }

    fn save(self, unit: &mut UnitOfWork, customer: LockedCustomer, event: &'static str) {
        let data = serde_json::json!({"id": self.id, "asset": self.asset, "amount": self.amount});
        unit.emit(event, Some(customer.id), customer.now, &data);
        unit.put(self);
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Order)]
pub struct OrderView {
    /// Give it to the provider with the payment.
    #[schema(value_type = Uuid)]
    pub id: OrderId,
    pub status: OrderStatus,
    #[schema(value_type = Uuid)]
    pub source: SourceId,
    pub amount: i64,
    pub asset: Slug,
    pub price: Price,
    pub credit_expires_in: Option<i64>,
    pub payment_link: Option<PaymentLinkId>,
    pub created_at: Timestamp,
    #[serde(flatten)]
    pub annotations: Annotations,
}

impl OrderView {
    pub fn new(order: Order, annotations: Annotations) -> Self {
        let Order { id, status, source, amount, asset, credit_expires_in, created_at, .. } = order;
        let price = Price { amount: Quantity(order.price_amount), currency: order.price_currency };
        Self {
            id,
            status,
            source,
            amount,
            asset,
            price,
            credit_expires_in,
            payment_link: order.payment_link,
            created_at,
            annotations,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct OrderWithPayments {
    #[serde(flatten)]
    pub order: OrderView,
    /// Oldest first.
    pub payments: Vec<PaymentView>,
}

impl OrderWithPayments {
    pub(super) fn load(
        unit: &mut UnitOfWork,
        path: &ByCustomerAndId<OrderId>,
    ) -> CommandResult<Self> {
        let (customer, order) = Order::load_by_path(unit, path)?;
        let payments = Payment::list_by_order(unit, order.id)?.into_iter().map(|payment| {
            let annotations = customer.load_annotations(unit, payment.note)?;
            Ok(PaymentView::new(payment, Some(path.customer.clone()), annotations))
        });
        let payments = payments.collect::<CommandResult<_>>()?;
        let annotations = customer.load_annotations(unit, order.note)?;
        Ok(Self { order: OrderView::new(order, annotations), payments })
    }
}

annotated_request! {
    #[schema(examples(json!({
        "source": "06b2d1f0-3c5e-4a00-0001-9f3c2a7b5d10",
        "amount": 1000,
        "price": {"amount": 500, "currency": "usd"},
    })))]
    pub struct CreateOrder {
        /// The webhook source that will announce the payment.
        #[schema(value_type = Uuid)]
        pub source: SourceId,
        /// The credit that is bought.
        pub amount: Amount,
        /// `credits` by default.
        #[serde(default = "credits")]
        pub asset: Slug,
        /// In the provider's own minor units, before tax and discounts.
        pub price: Price,
        /// Counted from when the order is credited.
        pub credit_expires_in: Option<Seconds>,
        /// A payment link that may pay for this order, besides the source's `payment_links`.
        pub payment_link: Option<PaymentLinkId>,
    }
}

impl Command for CreateOrder {
    type Path = ByCustomer;
    type Response = OrderView;

    fn prefetch(&self, path: &ByCustomer, unit: &mut UnitOfWork) {
        unit.prefetch_rows(One::<Source>::new(TenantOwned, self.source));
        unit.prefetch_reference(unit.derive_customer_id(&path.customer), self.reference.as_ref());
    }

    fn execute(&self, path: &ByCustomer, unit: &mut UnitOfWork) -> CommandResult<OrderView> {
        let (customer, id) = (unit.lock_customer(&path.customer)?, unit.context.new_id());
        let note = customer.store_note(unit, "order", id, self.annotations())?;
        let source = Source::find(unit, self.source)?.ensure_not_retired()?;
        source.ensure_stripe_if(self.payment_link.is_some(), "payment_link")?;
        unit.use_asset(&self.asset)?;
        let order = Order {
            id,
            customer: customer.id,
            source: source.id,
            amount: self.amount.0,
            asset: self.asset.clone(),
            price_amount: self.price.amount.0,
            price_currency: self.price.currency.clone(),
            credit_expires_in: self.credit_expires_in.map(|seconds| seconds.0),
            payment_link: self.payment_link.clone(),
            status: OrderStatus::Pending,
            created_at: customer.now,
            note,
        };
        order.clone().save(unit, customer, "order.created");
        Ok(OrderView::new(order, self.annotations()))
    }
}

#[derive(Serialize, serde::Deserialize, ToSchema)]
#[serde(transparent)]
pub struct ReadOrder(Empty);

impl Command for ReadOrder {
    type Path = ByCustomerAndId<OrderId>;
    type Response = OrderWithPayments;
    const STATUS: u16 = 200;

    fn execute(
        &self,
        path: &ByCustomerAndId<OrderId>,
        unit: &mut UnitOfWork,
    ) -> CommandResult<OrderWithPayments> {
        OrderWithPayments::load(unit, path)
    }
}

annotated_request! {
    /// The backend's word that the order is paid. It stands unless the provider says otherwise.
    #[schema(examples(json!({"payment": "pi_example"})))]
    pub struct FulfilOrder {
        /// The provider's id for the payment. For Stripe, the PaymentIntent's or the Checkout
        /// Session's.
        pub payment: Name,
    }
}

impl Command for FulfilOrder {
    type Path = ByCustomerAndId<OrderId>;
    type Response = OrderWithPayments;
    const STATUS: u16 = 200;

    fn prefetch(&self, path: &ByCustomerAndId<OrderId>, unit: &mut UnitOfWork) {
        Order::prefetch(unit, path.id);
    }

    fn execute(
        &self,
        path: &ByCustomerAndId<OrderId>,
        unit: &mut UnitOfWork,
    ) -> CommandResult<OrderWithPayments> {
        let (customer, order) = Order::load_by_path(unit, path)?;
        customer.store_note(unit, "fulfilment", order.id, self.annotations())?;
        let context = &unit.context;
        let named =
            derive_payment_id(&context.secrets, context.tenant, order.source, &self.payment);
        unit.require_locks([Payment::lock(named)])?;
        unit.prefetch_rows(One::<Payment>::new(TenantOwned, named));
        let known = unit.find_rows(PaymentsByAlias { alias: named })?.pop();
        let provider_id = known.map_or(self.payment.clone(), |payment| payment.provider_id);

        let mut payment = Payment::load_or_create(unit, order.source, &provider_id)?;
        payment.bind(unit, order.id, ReportSource::Backend)?;
        if payment.order != Some(order.id) {
            return Err(ApiError::from(PAYMENT_USED).into());
        }
        payment.reconcile(unit)?;
        OrderWithPayments::load(unit, path)
    }
}
