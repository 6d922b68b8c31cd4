//! A person's decision on a payment that did not credit by itself.

use super::order::OrderWithPayments;
use super::payment::{PaymentStatus, PaymentView, ReportSource, ReviewAction};
use super::{NO_REVIEW, Order, Payment};
use crate::domain::command::{ByCustomerAndId, ById};
use crate::domain::customers::LockedCustomer;
use crate::domain::ids::{OrderId, PaymentId};
use crate::domain::notes::{Annotations, annotated_request};
use crate::domain::secrets::Secrets;
use crate::domain::values::TenantId;
use crate::domain::{ApiError, Command, CommandResult, Lock, UnitOfWork};

impl Payment {
    /// Returns the customer of its order, if it has one.
    fn resolve(
        &mut self,
        unit: &mut UnitOfWork,
        review_decision: ReviewAction,
        annotations: Annotations,
    ) -> CommandResult<Option<LockedCustomer>> {
        if annotations.reason.is_none() {
            return Err(ApiError::invalid("reason", "is required to resolve a review").into());
        }
        let customer = self.lock_order(unit)?.map(|(customer, _)| customer);
        if customer.is_none() && review_decision == ReviewAction::Credit {
            return Err(
                ApiError::invalid("order", "is required to credit an unmatched payment").into()
            );
        }
        let tenant = unit.get_tenant_as_customer();
        self.note = customer.unwrap_or(tenant).store_note(unit, "review", self.id, annotations)?;
        // Dismissing a payment that has no order does not say that it has none to come.
        (self.review_decision, self.named_by) =
            (Some(review_decision), customer.map(|_| ReportSource::Reviewer));
        self.reconcile(unit)?;
        Ok(customer)
    }
}

annotated_request! {
    /// Closes the review of the order's oldest payment that has one. It needs a `reason`.
    #[schema(examples(json!({"action": "credit", "reason": "the rest came by bank transfer"})))]
    pub struct ResolveOrder {
        pub action: ReviewAction,
    }
}

impl Command for ResolveOrder {
    type Path = ByCustomerAndId<OrderId>;
    type Response = OrderWithPayments;
    const STATUS: u16 = 200;

    fn execute(
        &self,
        path: &ByCustomerAndId<OrderId>,
        unit: &mut UnitOfWork,
    ) -> CommandResult<OrderWithPayments> {
        let (_, order) = Order::load_by_path(unit, path)?;
        let mut payments = Payment::list_by_order(unit, order.id)?.into_iter();
        let in_review = payments.find(|payment| payment.status == PaymentStatus::NeedsReview);
        let mut payment = in_review.ok_or(ApiError::from(NO_REVIEW))?;
        unit.require_locks([Payment::lock(payment.id)])?;
        payment.resolve(unit, self.action, self.annotations())?;
        OrderWithPayments::load(unit, path)
    }
}

annotated_request! {
    /// Decides on a payment that is unmatched, in review or dismissed. It needs a `reason`.
    #[schema(examples(json!({"action": "dismiss", "reason": "paid for something else"})))]
    pub struct ResolvePayment {
        pub action: ReviewAction,
        /// The order that it pays for, if it named none or the wrong one.
        #[schema(value_type = Option<Uuid>)]
        pub order: Option<OrderId>,
    }
}

impl Command for ResolvePayment {
    type Path = ById<PaymentId>;
    type Response = PaymentView;
    const STATUS: u16 = 200;

    fn locks(&self, path: &ById<PaymentId>, _: &Secrets, _: TenantId) -> Vec<Lock> {
        vec![Payment::lock(path.id)]
    }

    fn execute(&self, path: &ById<PaymentId>, unit: &mut UnitOfWork) -> CommandResult<PaymentView> {
        let payment = Payment::find_locked(unit, path.id)?;
        let mut payment = payment.ok_or_else(|| ApiError::not_found("payment"))?;
        if matches!(payment.status, PaymentStatus::Credited | PaymentStatus::Merged) {
            return Err(NO_REVIEW.with_detail(format!("the payment is {}", payment.status)).into());
        }
        if let Some(order) = self.order {
            // One reviewer may correct another.
            payment.named_by = None;
            payment.bind(unit, order, ReportSource::Reviewer)?;
        }
        let locked = payment.resolve(unit, self.action, self.annotations())?;
        let customer = locked.map(|locked| unit.get_customer(locked.id)).transpose()?;
        Ok(PaymentView::new(payment, customer.and_then(|it| it.external_id), self.annotations()))
    }
}
