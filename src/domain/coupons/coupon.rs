//! A coupon: a benefit, the conditions on it, and the count of its uses.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Benefit, COUPON_EXPIRED, CodeText};
use crate::domain::ids::{CouponCodeId, CouponId, CustomerId, NoteId};
use crate::domain::notes::Annotations;
use crate::domain::reservations::Pool;
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::{Row, TenantOwned};
use crate::domain::values::{MAX_AMOUNT, Name, Slug, TenantId, Timestamp, string_enum};
use crate::domain::{ApiError, CommandResult, Lock, UnitOfWork};

#[derive(Clone, Debug, PartialEq)]
pub struct Coupon {
    pub id: CouponId,
    /// The code that it was made with.
    pub code: Option<CouponCodeId>,
    pub benefit: Benefit,
    pub uses: i64,
    pub reserved: i64,
    pub due_at: Option<Timestamp>,
    pub max_uses: Option<i64>,
    pub max_uses_per_customer: Option<i64>,
    pub starts_at: Option<Timestamp>,
    pub expires_at: Option<Timestamp>,
    pub min_total: Option<i64>,
    /// Read it through [`Coupon::get_total_asset`].
    pub total_asset: Option<Slug>,
    pub items: Option<Vec<Name>>,
    pub customer: Option<CustomerId>,
    pub first_purchase_only: bool,
    pub stackable: bool,
    pub paused: bool,
    pub retired: bool,
    pub created_at: Timestamp,
    pub note: Option<NoteId>,
    /// These two only increase, so that the write can check a batch's net change against the stored
    /// `paused` and `retired`. This counts new redemptions, and no confirmations.
    pub redemption_count: i64,
    /// Counts the changes to `paused`.
    pub settings_version: i64,
}

impl Row for Coupon {
    type Owner = TenantOwned;
    type Id = CouponId;

    fn key(&self) -> (TenantOwned, CouponId) {
        (TenantOwned, self.id)
    }
}

impl Pool for Coupon {
    fn count_available(&self) -> i64 {
        self.max_uses.unwrap_or(MAX_AMOUNT) - self.uses - self.reserved
    }

    fn reserved_mut(&mut self) -> (&mut i64, &mut Option<Timestamp>) {
        (&mut self.reserved, &mut self.due_at)
    }

    fn consume(&mut self, amount: i64) {
        self.uses += amount;
    }
}

/// The id of the coupon that was made with this code, if there is one. Deriving it lets a
/// redemption lock and load the coupon in its first round trip.
pub fn derive_coupon_id(secrets: &Secrets, tenant: TenantId, code: &CodeText) -> CouponId {
    CouponId(code.derive_id("coupon", secrets, tenant))
}

string_enum! {
    CouponStatus { Scheduled, Active, Paused, Exhausted, Expired, Retired }
}

impl Coupon {
    /// Also guards the coupon's codes.
    pub fn lock(id: CouponId) -> Lock {
        Lock::Row("coupons", id.into())
    }

    pub fn find(unit: &mut UnitOfWork, id: CouponId) -> CommandResult<Self> {
        Ok(unit.get(TenantOwned, id)?.ok_or_else(|| ApiError::not_found("coupon"))?)
    }

    pub fn load_locked(unit: &mut UnitOfWork, id: CouponId) -> CommandResult<Self> {
        unit.require_locks([Self::lock(id)])?;
        Self::find(unit, id)
    }

    pub fn status_at(&self, now: Timestamp) -> CouponStatus {
        match self {
            Self { retired: true, .. } => CouponStatus::Retired,
            Self { expires_at: Some(end), .. } if *end <= now => CouponStatus::Expired,
            Self { paused: true, .. } => CouponStatus::Paused,
            Self { starts_at: Some(start), .. } if *start > now => CouponStatus::Scheduled,
            _ if self.max_uses == Some(self.uses) => CouponStatus::Exhausted,
            _ => CouponStatus::Active,
        }
    }

    pub fn ensure_not_retired(&self) -> Result<(), ApiError> {
        if self.retired {
            Err(COUPON_EXPIRED.with_detail("the coupon was retired"))
        } else {
            Ok(())
        }
    }

    /// The asset that an order's total must be in, and so that of `min_total` and `max_amount`.
    pub fn get_total_asset(&self) -> Option<&Slug> {
        self.benefit.asset().filter(|_| !self.benefit.is_credit()).or(self.total_asset.as_ref())
    }

    pub fn covers(&self, sku: &Name) -> bool {
        self.items.as_ref().is_none_or(|items| items.contains(sku))
    }

    pub fn emit_event(&self, unit: &mut UnitOfWork, event: &'static str) {
        let data = serde_json::json!({"id": self.id, "uses": self.uses, "max_uses": self.max_uses});
        unit.emit(event, None, unit.context.clock.now, &data);
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Coupon)]
pub struct CouponView {
    #[schema(value_type = Uuid)]
    pub id: CouponId,
    /// The code that it was made with. Null for a caller who may not read codes.
    pub code: Option<String>,
    pub status: CouponStatus,
    pub benefit: Benefit,
    /// Confirmed redemptions that were not reversed.
    pub uses: i64,
    /// Open reservations, which count against the caps too.
    pub reserved: i64,
    pub max_uses: Option<i64>,
    pub max_uses_per_customer: Option<i64>,
    pub starts_at: Option<Timestamp>,
    pub expires_at: Option<Timestamp>,
    pub min_total: Option<i64>,
    /// The asset that the order's total must be in. Null accepts any.
    pub total_asset: Option<Slug>,
    pub items: Option<Vec<Name>>,
    pub customer: Option<Name>,
    pub first_purchase_only: bool,
    pub stackable: bool,
    pub paused: bool,
    pub created_at: Timestamp,
    #[serde(flatten)]
    pub annotations: Annotations,
}

impl CouponView {
    pub fn new(
        coupon: Coupon,
        now: Timestamp,
        code: Option<String>,
        customer: Option<Name>,
        annotations: Annotations,
    ) -> Self {
        Self {
            id: coupon.id,
            code,
            status: coupon.status_at(now),
            total_asset: coupon.get_total_asset().cloned(),
            benefit: coupon.benefit,
            uses: coupon.uses,
            reserved: coupon.reserved,
            max_uses: coupon.max_uses,
            max_uses_per_customer: coupon.max_uses_per_customer,
            starts_at: coupon.starts_at,
            expires_at: coupon.expires_at,
            min_total: coupon.min_total,
            items: coupon.items,
            customer,
            first_purchase_only: coupon.first_purchase_only,
            stackable: coupon.stackable,
            paused: coupon.paused,
            created_at: coupon.created_at,
            annotations,
        }
    }
}
