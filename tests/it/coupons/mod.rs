mod assets;
mod codes;
mod races;
mod redemptions;
mod reservations;

use crate::harness::*;

pub fn percent(basis_points: i64) -> Value {
    json!({"type": "percent", "basis_points": basis_points})
}

pub fn fixed(amount: i64) -> Value {
    json!({"type": "fixed", "amount": amount})
}

pub fn credit(amount: i64) -> Value {
    json!({"type": "credit", "amount": amount})
}

/// `base` with the members of `more`.
impl Client {
    /// Makes a coupon, and returns its path.
    pub async fn coupon(&self, code: &str, benefit: Value, terms: Value) -> String {
        let body = with(json!({"code": code, "benefit": benefit}), terms);
        format!("/v1/coupons/{}", self.post("/v1/coupons", body).await.id())
    }

    /// Redeems a code on a total of 1,000.
    pub fn redeem(&self, code: &str) -> Request {
        self.post("redemptions", json!({"code": code, "total": 1000}))
    }

    /// Like [`Client::redeem`], reserving for a minute.
    pub fn reserve(&self, code: &str) -> Request {
        self.post("redemptions", json!({"code": code, "total": 1000, "reserve_for": 60}))
    }

    /// Confirms, releases, extends or reverses a redemption.
    pub fn redemption(&self, id: &str, step: &str) -> Request {
        self.post(&format!("redemptions/{id}/{step}"), json!({}))
    }
}

/// When what was reserved at the start for a minute lapses.
pub const A_MINUTE_ON: &str = "2030-01-01T00:01:00Z";
