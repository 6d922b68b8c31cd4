//! What a support operator may do: release holds, and grant promotional credit up to a daily cap.

use serde_json::Value;
use uuid::Uuid;

use super::Operator;
use crate::domain::error::{FORBIDDEN, codes};
use crate::domain::unit_of_work::Row;
use crate::domain::wallets::grant::Category;
use crate::domain::wallets::grant_commands::CreateGrant;
use crate::domain::{ApiError, CommandResult, UnitOfWork};

/// What a route's policy lets a support operator do. Each needs a `reason`.
#[derive(Clone, Copy, PartialEq)]
pub enum SupportRight {
    GrantPromotionalCredit,
    ReleaseHold,
}

codes! {
    DAILY_CAP_REACHED = 409 "daily_cap_reached" "This is more than the operator may grant today";
}

/// How much of one asset an operator has granted on their latest day.
#[derive(Clone, Debug, PartialEq)]
pub struct SupportGrantUsage {
    pub operator: Uuid,
    /// The asset's.
    pub id: Uuid,
    pub day: i64,
    pub given: i64,
    /// What `given` was checked against, in the asset's smallest unit.
    pub cap: i64,
}

impl Row for SupportGrantUsage {
    type Owner = Uuid;
    type Id = Uuid;

    fn key(&self) -> (Uuid, Uuid) {
        (self.operator, self.id)
    }
}

pub fn build_forbidden_error() -> ApiError {
    FORBIDDEN.with_detail("support can grant promotional credit and release holds; ask an admin")
}

/// Refuses what is beyond support, and counts a grant against the cap. The operator is locked.
pub fn authorize_request(
    unit: &mut UnitOfWork,
    operator: &Operator,
    right: Option<SupportRight>,
    body: &Value,
) -> CommandResult<()> {
    let right = right.ok_or_else(build_forbidden_error)?;
    if body["reason"].as_str().is_none_or(|reason| reason.trim().is_empty()) {
        let message = "is required, since operators with role support must say why";
        return Err(ApiError::invalid("reason", message).into());
    }
    if right == SupportRight::ReleaseHold {
        return Ok(());
    }
    let grant: CreateGrant =
        serde_json::from_value(body.clone()).map_err(|_| build_forbidden_error())?;
    if grant.category != Category::Promotional || grant.price.is_some() {
        return Err(build_forbidden_error().into());
    }

    let asset = unit.find_asset(&grant.asset)?.ok_or_else(|| ApiError::not_found("asset"))?;
    let cap = operator.daily_cap.saturating_mul(10_i64.pow(asset.scale.0 as u32));
    let day = unit.context.clock.real.day();
    let today = unit.get::<SupportGrantUsage>(operator.id, asset.id)?.filter(|it| it.day >= day);
    let (day, before) = today.map_or((day, 0), |it| (it.day, it.given));
    let Some(given) = before.checked_add(grant.amount.0).filter(|given| *given <= cap) else {
        let detail = format!(
            "you can grant {} {} a day, and this would pass that; ask an admin",
            operator.daily_cap, asset.name
        );
        return Err(DAILY_CAP_REACHED.with_detail(detail).into());
    };
    unit.put(SupportGrantUsage { operator: operator.id, id: asset.id, day, given, cap });
    Ok(())
}
