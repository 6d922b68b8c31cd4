//! What a coupon gives.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::domain::assets::credits;
use crate::domain::values::{Amount, Seconds, Slug, integer};

const BASIS_POINTS_PER_UNIT: i64 = 10_000;

integer! {
    /// Hundredths of a percent: 1500 is 15%.
    BasisPoints, 1..=BASIS_POINTS_PER_UNIT
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Benefit {
    /// Promotional credit in the customer's wallet.
    Credit {
        amount: Amount,
        #[serde(default = "credits")]
        asset: Slug,
        /// Counted from when the redemption is confirmed.
        expires_in: Option<Seconds>,
    },
    /// A share of the total, rounded half up.
    Percent {
        basis_points: BasisPoints,
        max_amount: Option<Amount>,
        /// By default, the coupon's `total_asset`.
        asset: Option<Slug>,
    },
    /// An amount off the total.
    Fixed {
        amount: Amount,
        #[serde(default = "credits")]
        asset: Slug,
    },
}

impl Benefit {
    pub fn is_credit(&self) -> bool {
        matches!(self, Self::Credit { .. })
    }

    pub fn asset(&self) -> Option<&Slug> {
        match self {
            Self::Credit { asset, .. } | Self::Fixed { asset, .. } => Some(asset),
            Self::Percent { asset, .. } => asset.as_ref(),
        }
    }

    /// What comes off `total`, which is never more than all of it.
    pub fn compute_discount(&self, total: i64) -> i64 {
        match *self {
            Self::Credit { .. } => 0,
            Self::Fixed { amount, .. } => amount.0.min(total),
            Self::Percent { basis_points, max_amount, .. } => {
                let exact = i128::from(total) * i128::from(basis_points.0);
                let share = ((exact + i128::from(BASIS_POINTS_PER_UNIT / 2))
                    / i128::from(BASIS_POINTS_PER_UNIT)) as i64;
                max_amount.map_or(share, |max| share.min(max.0))
            }
        }
    }

    /// Coupons stack in this order: percentages before amounts, and the larger first.
    pub fn get_stacking_rank(&self) -> (bool, Reverse<i64>) {
        match self {
            Self::Percent { basis_points, .. } => (false, Reverse(basis_points.0)),
            Self::Fixed { amount, .. } | Self::Credit { amount, .. } => (true, Reverse(amount.0)),
        }
    }
}
