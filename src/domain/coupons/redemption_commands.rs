//! The commands that redeem a code by itself, for an order that is kept elsewhere or for credit.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::code::derive_code_id;
use super::failed_attempts::FailedCodeAttempts;
use super::offer::{Offer, build_not_applicable_error};
use super::{CodeText, Coupon, Redemption};
use crate::domain::assets::{Asset, credits};
use crate::domain::command::{ByCustomer, ByCustomerAndId};
use crate::domain::customers::LockedCustomer;
use crate::domain::error::FORBIDDEN;
use crate::domain::ids::{CouponCodeId, CouponId, GrantId, NoteId, PurchaseId, RedemptionId};
use crate::domain::notes::{Annotations, annotated_request};
use crate::domain::purchases::build_part_of_purchase_error;
use crate::domain::reservations::{Extension, ReservationStatus, ReserveFor};
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::{ActorKind, One};
use crate::domain::values::{Name, Quantity, Slug, TenantId, Timestamp};
use crate::domain::{ApiError, Command, CommandResult, Lock, UnitOfWork};

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Redemption)]
pub struct RedemptionView {
    #[schema(value_type = Uuid)]
    pub id: RedemptionId,
    pub status: ReservationStatus,
    #[schema(value_type = Uuid)]
    pub coupon: CouponId,
    #[schema(value_type = Uuid)]
    pub code_id: CouponCodeId,
    /// Only in the list of a coupon's redemptions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub customer: Option<Name>,
    /// That of the credit if there is any, else that of the total.
    pub asset: Slug,
    pub total: Option<i64>,
    pub discount: i64,
    /// The total, less the discount.
    pub due: Option<i64>,
    /// What a credit coupon grants once it is confirmed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub credit: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Uuid>)]
    pub grant: Option<GrantId>,
    /// The purchase that it is part of.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Uuid>)]
    pub purchase: Option<PurchaseId>,
    pub created_at: Timestamp,
    /// When the reservation lapses, or would have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expires_at: Option<Timestamp>,
    #[serde(flatten)]
    pub annotations: Annotations,
}

impl RedemptionView {
    pub fn new(redemption: Redemption, annotations: Annotations) -> Self {
        Self {
            id: redemption.id,
            status: redemption.status,
            coupon: redemption.coupon,
            code_id: redemption.code,
            customer: None,
            asset: redemption.asset,
            total: redemption.total,
            discount: redemption.discount,
            due: redemption.total.map(|total| total - redemption.discount),
            credit: redemption.credit,
            grant: redemption.grant,
            purchase: redemption.purchase,
            created_at: redemption.created_at,
            expires_at: redemption.expires_at,
            annotations,
        }
    }
}

fn load_view(
    unit: &mut UnitOfWork,
    customer: LockedCustomer,
    redemption: Redemption,
) -> CommandResult<RedemptionView> {
    let annotations = customer.load_annotations(unit, redemption.note)?;
    Ok(RedemptionView::new(redemption, annotations))
}

annotated_request! {
    #[schema(examples(json!({"code": "SPRING-SALE", "total": 3490, "reserve_for": 900})))]
    pub struct CreateRedemption {
        pub code: CodeText,
        /// The order's total, which a discount and a minimum need.
        pub total: Option<Quantity>,
        /// `credits` by default.
        #[serde(default = "credits")]
        pub asset: Slug,
        /// `0` by default.
        #[serde(default = "ReserveFor::zero")]
        pub reserve_for: ReserveFor,
    }
}

impl CreateRedemption {
    /// The open reservation that this request repeats, under its reference.
    fn find_repeated(
        &self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
    ) -> CommandResult<Option<Redemption>> {
        let Some(reference) = self.reference.as_ref().filter(|_| self.reserve_for.0 > 0) else {
            return Ok(None);
        };
        let Some(id) = customer.find_by_reference(unit, "redemption", reference)? else {
            return Ok(None);
        };
        let code = derive_code_id(&unit.context.secrets, unit.context.tenant, &self.code);
        let first = Redemption::find(unit, customer, id.into())?;
        let is_same = first.code == code && first.total == self.total.map(|total| total.0);
        Ok((is_same && first.status == ReservationStatus::Reserved).then_some(first))
    }
}

impl Command for CreateRedemption {
    type Path = ByCustomer;
    type Response = RedemptionView;

    fn locks(&self, _: &ByCustomer, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        vec![Offer::predict_lock(secrets, tenant, &self.code)]
    }

    fn prefetch(&self, path: &ByCustomer, unit: &mut UnitOfWork) {
        let customer = unit.derive_customer_id(&path.customer);
        FailedCodeAttempts::prefetch(unit, customer);
        Offer::prefetch(unit, customer, &self.code);
        Asset::prefetch(unit, &self.asset);
        unit.prefetch_reference(customer, self.reference.as_ref());
    }

    fn execute(&self, path: &ByCustomer, unit: &mut UnitOfWork) -> CommandResult<RedemptionView> {
        let customer = unit.lock_customer(&path.customer)?;
        if let Some(first) = self.find_repeated(unit, customer)? {
            return load_view(unit, customer, first);
        }
        let id = unit.context.new_id();
        let note = customer.store_note(unit, "redemption", id, self.annotations())?;
        FailedCodeAttempts::ensure_below_limit(unit, customer)?;
        let offer = Offer::load_locked(unit, &self.code)?;

        let by_user = unit.context.actor.kind == ActorKind::User;
        if by_user && !offer.coupon.benefit.is_credit() {
            return Err(FORBIDDEN.with_detail("a user can only redeem a credit coupon").into());
        }
        // A user's word on the total proves nothing.
        let total = self.total.filter(|_| !by_user).map(|total| total.0);
        if total.is_some() {
            unit.use_asset(&self.asset)?;
        }
        offer.validate(unit, customer, &self.asset, total)?;
        if offer.coupon.items.is_some() || offer.coupon.first_purchase_only {
            let condition =
                if offer.coupon.items.is_some() { "items" } else { "first_purchase_only" };
            let message = format!("the coupon has {condition}, which only a purchase can check");
            return Err(build_not_applicable_error(condition, message).into());
        }
        let discount = offer.compute_discount(total)?;
        let mut redemption = Redemption {
            total,
            discount,
            note,
            ..offer.build_redemption(id, customer, &self.asset)
        };
        redemption.reserve_or_confirm(
            unit,
            customer,
            self.reserve_for.compute_expiry(customer.now),
        )?;
        Ok(RedemptionView::new(redemption, self.annotations()))
    }

    fn on_error(
        &self,
        path: &ByCustomer,
        error: &ApiError,
        unit: &mut UnitOfWork,
    ) -> CommandResult<()> {
        FailedCodeAttempts::record_failure(unit, &path.customer, error)
    }
}

/// Declares a command that takes a redemption to the status `$next`.
macro_rules! impl_status_command {
    ($command:ident, $kind:literal, $next:ident, $apply:expr) => {
        impl Command for $command {
            type Path = ByCustomerAndId<RedemptionId>;
            type Response = RedemptionView;
            const STATUS: u16 = 200;

            fn prefetch(&self, path: &ByCustomerAndId<RedemptionId>, unit: &mut UnitOfWork) {
                unit.prefetch_rows(One::<Redemption>::new(
                    unit.derive_customer_id(&path.customer),
                    path.id,
                ));
            }

            fn execute(
                &self,
                path: &Self::Path,
                unit: &mut UnitOfWork,
            ) -> CommandResult<RedemptionView> {
                let customer = unit.lock_customer(&path.customer)?;
                let mut redemption = Redemption::find(unit, customer, path.id)?;
                let note = customer.store_note(unit, $kind, path.id, self.annotations())?;
                prepare_transition(unit, &redemption, ReservationStatus::$next)?;
                let apply: Apply<Self> = $apply;
                apply(self, &mut redemption, unit, customer, note)?;
                load_view(unit, customer, redemption)
            }
        }
    };
}

type Apply<C> =
    fn(&C, &mut Redemption, &mut UnitOfWork, LockedCustomer, Option<NoteId>) -> CommandResult<()>;

fn prepare_transition(
    unit: &mut UnitOfWork,
    redemption: &Redemption,
    next: ReservationStatus,
) -> CommandResult<()> {
    if let Some(purchase) = redemption.purchase {
        return Err(build_part_of_purchase_error(purchase).into());
    }
    redemption.status.ensure_transition("redemption", next)?;
    unit.require_locks([Coupon::lock(redemption.coupon)])?;
    redemption.prefetch(unit);
    Ok(())
}

annotated_request! {
    #[schema(examples(json!({})))]
    pub struct ConfirmRedemption {}
}
impl_status_command!(
    ConfirmRedemption,
    "redemption_confirmation",
    Confirmed,
    |_, it, unit, customer, _| { it.reserve_or_confirm(unit, customer, None) }
);

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct ExtendRedemption(Extension);

impl ExtendRedemption {
    fn annotations(&self) -> Annotations {
        self.0.annotations()
    }
}
impl_status_command!(
    ExtendRedemption,
    "redemption_extension",
    Reserved,
    |body, it, unit, customer, _| {
        it.reserve_or_confirm(unit, customer, body.0.compute_expiry(customer.now, it.expires_at))
    }
);

annotated_request! {
    #[schema(examples(json!({"reason": "the card was declined"})))]
    pub struct ReleaseRedemption {}
}
impl_status_command!(
    ReleaseRedemption,
    "redemption_release",
    Released,
    |_, it, unit, customer, note| { it.release_or_reverse(unit, customer, note) }
);

annotated_request! {
    #[schema(examples(json!({"reason": "the order was cancelled"})))]
    pub struct ReverseRedemption {}
}
impl_status_command!(
    ReverseRedemption,
    "redemption_reversal",
    Reversed,
    |_, it, unit, customer, note| { it.release_or_reverse(unit, customer, note) }
);
