//! Plans, limits, allowances and members' caps.

mod allowances;
mod caps;
mod changes;
mod counted;
mod invariants;
mod periods;
mod plan_edits;
mod quotas;
mod races;

use crate::harness::*;

pub fn count(max: i64) -> Value {
    json!({"type": "count", "max": max})
}

pub fn quota(max: i64, period: &str) -> Value {
    json!({"type": "metered", "max": max, "period": period})
}

/// A plan with nothing but an allowance of credits.
pub fn build_allowance_plan(amount: i64, period: &str, rollover_max: i64) -> Value {
    json!({"allowances": [{"amount": amount, "period": period, "rollover_max": rollover_max}]})
}

impl Client {
    pub async fn declare_plan(&self, name: &str, plan: Value) {
        self.put(&format!("/v1/plans/{name}"), plan).await.ok();
    }

    /// Declares the plan `free` as the default.
    pub async fn default_plan(&self, mut plan: Value) {
        plan["default"] = true.into();
        self.declare_plan("free", plan).await;
    }

    pub async fn change_plan(&self, name: &str) -> Value {
        self.put("plan", json!({"plan": name})).await.ok()
    }

    pub async fn limit(&self, name: &str) -> Value {
        self.get(&format!("limits/{name}")).await.ok()
    }

    /// Uses the quota `calls`.
    pub fn calls(&self, quantity: i64) -> Request {
        self.post("usage", json!({"limit": "calls", "quantity": quantity}))
    }

    /// Takes a slot of the limit `projects`.
    fn project(&self, id: impl std::fmt::Display) -> Request {
        self.put(&format!("resources/projects/{id}"), json!({}))
    }

    /// Moves the clock to midnight on a day of 2030, such as `02-01`.
    async fn set_date(&self, day: &str) {
        self.set_clock(&midnight(day)).await;
    }
}

fn midnight(day: &str) -> String {
    format!("2030-{day}T00:00:00Z")
}
