//! The commands that make a coupon, change it and retire it.

use serde::Deserialize;
use utoipa::ToSchema;

use super::code::decrypt_code;
use super::coupon::{CouponView, derive_coupon_id};
use super::{Benefit, CodeText, Coupon, CouponCode};
use crate::domain::assets::credits;
use crate::domain::command::{ById, Empty};
use crate::domain::customers::{LockedCustomer, derive_customer_id};
use crate::domain::ids::CouponId;
use crate::domain::notes::annotated_request;
use crate::domain::reservations::{CAP_BELOW_USE, Pool};
use crate::domain::secrets::Secrets;
use crate::domain::values::{Amount, Name, Patch, Slug, TenantId, Timestamp, check_length};
use crate::domain::{ApiError, Command, CommandResult, Lock, UnitOfWork};

const MAX_ITEMS: usize = 1000;

fn default_uses_per_customer() -> Option<Amount> {
    Some(Amount(1))
}

fn save(unit: &mut UnitOfWork, coupon: Coupon, event: &'static str) -> CommandResult<CouponView> {
    if let (Some(start), Some(end)) = (coupon.starts_at, coupon.expires_at)
        && end <= start
    {
        return Err(ApiError::invalid("expires_at", format!("must be after {start}")).into());
    }
    coupon.emit_event(unit, event);
    unit.put(coupon.clone());
    load_view(unit, coupon)
}

fn load_view(unit: &mut UnitOfWork, coupon: Coupon) -> CommandResult<CouponView> {
    let code = coupon.code.map(|id| CouponCode::find_by_id(unit, id)).transpose()?;
    let code = code.and_then(|code| decrypt_code(&unit.context.secrets, code.id, &code.ciphertext));
    let customer = coupon.customer.map(|id| unit.get_customer(id)).transpose()?;
    let note_owner =
        LockedCustomer { id: coupon.customer.unwrap_or_default(), ..unit.get_tenant_as_customer() };
    let annotations = note_owner.load_annotations(unit, coupon.note)?;
    Ok(CouponView::new(
        coupon,
        note_owner.now,
        code,
        customer.and_then(|it| it.external_id),
        annotations,
    ))
}

annotated_request! {
    #[schema(examples(json!({
        "code": "SPRING-SALE",
        "benefit": {"type": "percent", "basis_points": 2000},
        "max_uses": 1000,
    })))]
    pub struct CreateCoupon {
        /// Leave it out for a coupon that has only generated or imported codes.
        pub code: Option<CodeText>,
        pub benefit: Benefit,
        /// Over all customers and codes. Unlimited by default.
        pub max_uses: Option<Amount>,
        /// Null for no limit.
        /// `1` by default.
        #[serde(default = "default_uses_per_customer")]
        pub max_uses_per_customer: Option<Amount>,
        pub starts_at: Option<Timestamp>,
        pub expires_at: Option<Timestamp>,
        /// The least total, before any discount.
        pub min_total: Option<Amount>,
        /// The asset that the order's total must be in. With `min_total` or `max_amount`, the
        /// default is the benefit's asset, or else `credits`.
        pub total_asset: Option<Slug>,
        /// The SKUs that it discounts. By default, all.
        #[schema(min_items = 1, max_items = 1000)]
        pub items: Option<Vec<Name>>,
        /// The only customer who can use it.
        pub customer: Option<Name>,
        #[serde(default)]
        pub first_purchase_only: bool,
        /// Whether a purchase may combine it with other stackable coupons.
        #[serde(default)]
        pub stackable: bool,
    }
}

impl Coupon {
    /// Restricts the coupon to totals in `asset`, unless it is restricted to another already.
    fn set_total_asset(&mut self, unit: &mut UnitOfWork, asset: Option<Slug>) -> CommandResult<()> {
        let Some(asset) = asset else { return Ok(()) };
        if let Some(current) = self.get_total_asset().filter(|current| **current != asset) {
            let message = format!("the coupon's amounts are in {current}");
            return Err(ApiError::invalid("total_asset", message).into());
        }
        unit.use_asset(&asset)?;
        self.total_asset = Some(asset);
        Ok(())
    }
}

impl CreateCoupon {
    /// An amount means nothing without an asset, so a coupon that has one gets a default.
    fn resolve_total_asset(&self) -> Option<Slug> {
        let has_amount = self.min_total.is_some()
            || matches!(self.benefit, Benefit::Percent { max_amount: Some(_), .. });
        let default = || self.benefit.asset().cloned().unwrap_or_else(credits);
        self.total_asset.clone().or_else(|| has_amount.then(default))
    }

    fn validate(&self, now: Timestamp) -> Result<(), ApiError> {
        if let Some(items) = &self.items {
            check_length("items", items.len(), 1..=MAX_ITEMS)?;
        }
        if self.benefit.is_credit() && (self.items.is_some() || self.first_purchase_only) {
            let field = if self.first_purchase_only { "first_purchase_only" } else { "items" };
            return Err(ApiError::invalid(field, "a credit coupon is never part of a purchase"));
        }
        if self.expires_at.is_some_and(|end| end <= now) {
            return Err(ApiError::invalid("expires_at", format!("must be after {now}")));
        }
        Ok(())
    }
}

impl Command for CreateCoupon {
    type Path = Empty;
    type Response = CouponView;

    fn locks(&self, _: &Empty, secrets: &Secrets, tenant: TenantId) -> Vec<Lock> {
        let customer = self.customer.iter().map(|it| derive_customer_id(secrets, tenant, it));
        let code = self.code.iter().map(|_| CouponCode::get_custom_codes_lock(secrets, tenant));
        customer.map(Lock::Customer).chain(code).collect()
    }

    fn execute(&self, _: &Empty, unit: &mut UnitOfWork) -> CommandResult<CouponView> {
        let id = match &self.code {
            Some(code) => derive_coupon_id(&unit.context.secrets, unit.context.tenant, code),
            None => unit.context.new_id(),
        };
        let customer = self.customer.as_ref().map(|it| unit.lock_customer(it)).transpose()?;
        // The annotations on one customer's coupon are erased with that customer.
        let note = match customer {
            Some(locked) => locked.store_note(unit, "coupon", id, self.annotations())?,
            None => unit.store_tenant_note("coupon", id, self.annotations())?,
        };
        self.validate(unit.context.clock.now)?;
        self.benefit.asset().map(|asset| unit.use_asset(asset)).transpose()?;
        let code = self.code.as_ref().map(|code| CouponCode::add_custom(unit, id, code, None));
        let mut coupon = Coupon {
            id,
            code: code.transpose()?,
            benefit: self.benefit.clone(),
            uses: 0,
            reserved: 0,
            due_at: None,
            max_uses: self.max_uses.map(|max| max.0),
            max_uses_per_customer: self.max_uses_per_customer.map(|max| max.0),
            starts_at: self.starts_at,
            expires_at: self.expires_at,
            min_total: self.min_total.map(|min| min.0),
            total_asset: None,
            items: self.items.clone(),
            customer: customer.map(|locked| locked.id),
            first_purchase_only: self.first_purchase_only,
            stackable: self.stackable,
            paused: false,
            retired: false,
            redemption_count: 0,
            settings_version: 0,
            created_at: unit.context.clock.now,
            note,
        };
        coupon.set_total_asset(unit, self.resolve_total_asset())?;
        save(unit, coupon, "coupon.created")
    }
}

/// A field that is left out stays as it is, and null removes a cap or a date.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"max_uses": 2000})))]
pub struct ChangeCoupon {
    /// A paused coupon takes no new redemptions. Its reservations can still be confirmed.
    pub paused: Option<bool>,
    /// Cannot go below what is used and reserved.
    #[serde(default)]
    #[schema(value_type = Option<Amount>)]
    pub max_uses: Patch<Amount>,
    /// Cannot be lowered while the coupon has uses or reservations.
    #[serde(default)]
    #[schema(value_type = Option<Amount>)]
    pub max_uses_per_customer: Patch<Amount>,
    #[serde(default)]
    #[schema(value_type = Option<Timestamp>)]
    pub starts_at: Patch<Timestamp>,
    #[serde(default)]
    #[schema(value_type = Option<Timestamp>)]
    pub expires_at: Patch<Timestamp>,
    /// Can be set once, on a coupon that accepts a total in any asset.
    pub total_asset: Option<Slug>,
}

impl Command for ChangeCoupon {
    type Path = ById<CouponId>;
    type Response = CouponView;
    const STATUS: u16 = 200;

    fn locks(&self, path: &ById<CouponId>, _: &Secrets, _: TenantId) -> Vec<Lock> {
        vec![Coupon::lock(path.id)]
    }

    fn execute(&self, path: &ById<CouponId>, unit: &mut UnitOfWork) -> CommandResult<CouponView> {
        let mut before = Coupon::load_locked(unit, path.id)?;
        before.ensure_not_retired()?;
        before.reclaim_all(unit)?;
        let cap = |new: Patch<Amount>, old| new.map(|max| max.0).apply_to(old);
        let mut coupon = Coupon {
            paused: self.paused.unwrap_or(before.paused),
            settings_version: before.settings_version
                + i64::from(self.paused == Some(!before.paused)),
            max_uses: cap(self.max_uses, before.max_uses),
            max_uses_per_customer: cap(self.max_uses_per_customer, before.max_uses_per_customer),
            starts_at: self.starts_at.apply_to(before.starts_at),
            expires_at: self.expires_at.apply_to(before.expires_at),
            ..before.clone()
        };
        coupon.set_total_asset(unit, self.total_asset.clone())?;

        let Coupon { uses, reserved, .. } = coupon;
        let get_customer_limit = |coupon: &Coupon| coupon.max_uses_per_customer.unwrap_or(i64::MAX);
        let field = if coupon.count_available() < 0 {
            "max_uses"
        } else if get_customer_limit(&coupon) < get_customer_limit(&before) && uses + reserved > 0 {
            "max_uses_per_customer"
        } else {
            return save(unit, coupon, "coupon.updated");
        };
        let detail = format!("{field}: the coupon has {uses} uses and {reserved} reservations");
        let error = CAP_BELOW_USE.with_detail(detail).with("field", field);
        Err(error.with("uses", uses).with("reserved", reserved).into())
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct RetireCoupon(Empty);

impl Command for RetireCoupon {
    type Path = ById<CouponId>;
    type Response = CouponView;
    const STATUS: u16 = 200;

    fn locks(&self, path: &ById<CouponId>, _: &Secrets, _: TenantId) -> Vec<Lock> {
        vec![Coupon::lock(path.id)]
    }

    fn execute(&self, path: &ById<CouponId>, unit: &mut UnitOfWork) -> CommandResult<CouponView> {
        let mut coupon = Coupon::load_locked(unit, path.id)?;
        coupon.reclaim_all(unit)?;
        if !std::mem::replace(&mut coupon.retired, true) {
            coupon.emit_event(unit, "coupon.retired");
        }
        unit.put(coupon.clone());
        load_view(unit, coupon)
    }
}
