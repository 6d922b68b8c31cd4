//! The commands that confirm, release and extend a reserved purchase.

use serde::Deserialize;
use utoipa::ToSchema;

use super::Purchase;
use super::purchase::PurchaseView;
use crate::domain::command::ByCustomerAndId;
use crate::domain::customers::LockedCustomer;
use crate::domain::ids::PurchaseId;
use crate::domain::notes::{Annotations, annotated_request};
use crate::domain::reservations::{Extension, ReservationStatus};
use crate::domain::{Command, CommandResult, UnitOfWork};

/// Opens a purchase that is about to become `next`, with all its parts.
fn load_for_transition(
    path: &ByCustomerAndId<PurchaseId>,
    unit: &mut UnitOfWork,
    kind: &'static str,
    annotations: Annotations,
    next: ReservationStatus,
) -> CommandResult<(LockedCustomer, Purchase)> {
    let customer = unit.lock_customer(&path.customer)?;
    let purchase = Purchase::find(unit, customer, path.id)?;
    customer.store_note(unit, kind, path.id, annotations)?;
    purchase.status.ensure_transition("purchase", next)?;
    purchase.lock_and_prefetch(unit, customer)?;
    Ok((customer, purchase))
}

annotated_request! {
    #[schema(examples(json!({})))]
    pub struct ConfirmPurchase {}
}

impl Command for ConfirmPurchase {
    type Path = ByCustomerAndId<PurchaseId>;
    type Response = PurchaseView;
    const STATUS: u16 = 200;

    fn prefetch(&self, path: &ByCustomerAndId<PurchaseId>, unit: &mut UnitOfWork) {
        Purchase::prefetch(unit, unit.derive_customer_id(&path.customer), path.id);
    }

    fn execute(
        &self,
        path: &ByCustomerAndId<PurchaseId>,
        unit: &mut UnitOfWork,
    ) -> CommandResult<PurchaseView> {
        let (customer, mut purchase) = load_for_transition(
            path,
            unit,
            "purchase_confirmation",
            self.annotations(),
            ReservationStatus::Confirmed,
        )?;
        purchase.reserve_or_confirm(unit, customer, None)?;
        purchase.load_view(unit, customer)
    }
}

annotated_request! {
    #[schema(examples(json!({"reason": "the card was declined"})))]
    pub struct ReleasePurchase {}
}

impl Command for ReleasePurchase {
    type Path = ByCustomerAndId<PurchaseId>;
    type Response = PurchaseView;
    const STATUS: u16 = 200;

    fn execute(
        &self,
        path: &ByCustomerAndId<PurchaseId>,
        unit: &mut UnitOfWork,
    ) -> CommandResult<PurchaseView> {
        let (customer, mut purchase) = load_for_transition(
            path,
            unit,
            "purchase_release",
            self.annotations(),
            ReservationStatus::Released,
        )?;
        purchase.release(unit, customer)?;
        purchase.load_view(unit, customer)
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct ExtendPurchase(Extension);

impl Command for ExtendPurchase {
    type Path = ByCustomerAndId<PurchaseId>;
    type Response = PurchaseView;
    const STATUS: u16 = 200;

    fn execute(
        &self,
        path: &ByCustomerAndId<PurchaseId>,
        unit: &mut UnitOfWork,
    ) -> CommandResult<PurchaseView> {
        let (customer, mut purchase) = load_for_transition(
            path,
            unit,
            "purchase_extension",
            self.0.annotations(),
            ReservationStatus::Reserved,
        )?;
        purchase.reserve_or_confirm(
            unit,
            customer,
            self.0.compute_expiry(customer.now, purchase.expires_at),
        )?;
        purchase.load_view(unit, customer)
    }
}
