//! A code and its coupon, locked, and whether they apply to an order.

use super::coupon::{CouponStatus, derive_coupon_id};
use super::redemption::RedemptionsByLastSlot;
use super::{Benefit, COUPON_EXPIRED, NOT_APPLICABLE, UNKNOWN_CODE};
use super::{CodeText, Coupon, CouponCode, Redemption};
use crate::domain::customers::LockedCustomer;
use crate::domain::detect_violation;
use crate::domain::ids::{CustomerId, RedemptionId};
use crate::domain::reservations::ReservationStatus;
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::{One, TenantOwned};
use crate::domain::values::{Slug, TenantId};
use crate::domain::{ApiError, CommandResult, Lock, UnitOfWork};

pub struct Offer {
    pub coupon: Coupon,
    pub code: CouponCode,
}

/// `condition` names the field of the coupon that stands in the way.
pub fn build_not_applicable_error(condition: &str, message: impl Into<String>) -> ApiError {
    NOT_APPLICABLE.with_detail(message).with("condition", condition)
}

impl Offer {
    /// The right lock if the coupon was made with this code. For any other code it names no row,
    /// and the right one is learnt from the code.
    pub fn predict_lock(secrets: &Secrets, tenant: TenantId, text: &CodeText) -> Lock {
        Coupon::lock(derive_coupon_id(secrets, tenant, text))
    }

    pub fn prefetch(unit: &mut UnitOfWork, customer: CustomerId, text: &CodeText) {
        let coupon = derive_coupon_id(&unit.context.secrets, unit.context.tenant, text);
        CouponCode::prefetch(unit, text);
        unit.prefetch_rows(One::<Coupon>::new(TenantOwned, coupon));
        unit.prefetch_rows(RedemptionsByLastSlot { customer, coupon, depth: 1 });
    }

    pub fn load_locked(unit: &mut UnitOfWork, text: &CodeText) -> CommandResult<Self> {
        let code = CouponCode::find(unit, text)?;
        let code = code.ok_or_else(|| UNKNOWN_CODE.with_detail("no coupon has this code"))?;
        Ok(Self { coupon: Coupon::load_locked(unit, code.coupon)?, code })
    }

    /// Checks the conditions that a redemption and a purchase have in common.
    pub fn validate(
        &self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        asset: &Slug,
        total: Option<i64>,
    ) -> CommandResult<()> {
        if let Err(error) = self.check_availability(customer)
            && detect_violation(true)
        {
            return Err(error.into());
        }
        let coupon = &self.coupon;
        // A credit coupon's request need not have a total, and then names no asset either.
        if let Some(own) = coupon.get_total_asset()
            && own != asset
            && (total.is_some() || !coupon.benefit.is_credit())
        {
            return Err(build_not_applicable_error(
                "asset",
                format!("the coupon is for totals in {own}"),
            )
            .into());
        }
        if let Some(min) = coupon.min_total.filter(|min| total < Some(*min)) {
            let format_amount =
                unit.load_amount_formatter(coupon.get_total_asset().unwrap_or(asset))?;
            let message = format!("the coupon needs a total of {} or more", format_amount(min));
            return Err(build_not_applicable_error("min_total", message)
                .with("min_total", min)
                .into());
        }
        Ok(())
    }

    fn check_availability(&self, customer: LockedCustomer) -> Result<(), ApiError> {
        let coupon = &self.coupon;
        coupon.ensure_not_retired()?;
        if self.code.retired {
            return Err(COUPON_EXPIRED.with_detail("the code was retired"));
        }
        match coupon.status_at(customer.now) {
            CouponStatus::Expired => {
                let error = COUPON_EXPIRED.with_detail("the coupon has expired");
                return Err(error.with("expires_at", coupon.expires_at));
            }
            CouponStatus::Paused => {
                return Err(build_not_applicable_error("paused", "the coupon is paused"));
            }
            CouponStatus::Scheduled => {
                let error = build_not_applicable_error("starts_at", "the coupon has not started");
                return Err(error.with("starts_at", coupon.starts_at));
            }
            _ => {}
        }
        if coupon.customer.is_some_and(|only| only != customer.id) {
            return Err(build_not_applicable_error(
                "customer",
                "the coupon is for another customer",
            ));
        }
        Ok(())
    }

    /// What the coupon takes off `total`. A discount is not used up on nothing.
    pub fn compute_discount(&self, total: Option<i64>) -> Result<i64, ApiError> {
        match total {
            _ if self.coupon.benefit.is_credit() => Ok(0),
            None => Err(build_not_applicable_error(
                "total",
                "the coupon is a discount, so send the total",
            )),
            Some(0) => Err(build_not_applicable_error(
                "total",
                "nothing is left for the coupon to discount",
            )),
            Some(total) => Ok(self.coupon.benefit.compute_discount(total)),
        }
    }

    /// A redemption that holds nothing yet, like one that has lapsed; see
    /// [`Redemption::reserve_or_confirm`].
    pub fn build_redemption(
        &self,
        id: RedemptionId,
        customer: LockedCustomer,
        asset: &Slug,
    ) -> Redemption {
        let (asset, credit) = match &self.coupon.benefit {
            Benefit::Credit { asset, amount, .. } => (asset, Some(amount.0)),
            _ => (asset, None),
        };
        Redemption {
            customer: customer.id,
            id,
            coupon: self.coupon.id,
            code: self.code.id,
            status: ReservationStatus::Lapsed,
            slot: None,
            asset: asset.clone(),
            total: None,
            discount: 0,
            credit,
            grant: None,
            purchase: None,
            created_at: customer.now,
            expires_at: None,
            due_at: None,
            note: None,
            slot_limit: None,
            valid_from: self.coupon.starts_at,
            valid_until: self.coupon.expires_at,
        }
    }
}
