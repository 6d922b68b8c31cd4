//! Plans: counted limits, metered quotas, flags, recurring allowances and members' caps.

pub mod allowance;
pub mod cap_commands;
pub mod caps;
pub mod limit;
pub mod limit_usage;
pub mod meter;
pub mod period;
pub mod plan;
pub mod plan_commands;
pub mod renewal;
pub mod resources;
pub mod slots;
pub mod subscription;
pub mod subscription_commands;
pub mod transition;
pub mod usage;
pub mod zone;

pub use caps::Cap;
pub use plan::Catalogue;
pub use renewal::{next_due_edit, next_due_raise, next_due_reset};
pub use slots::{Slot, next_due_lease};
pub use subscription::{Subscription, next_due_change};

super::error::codes! {
    LIMIT_REACHED = 409 "limit_reached" "A limit or a member's cap does not allow this";
    NOT_IN_PLAN = 409 "not_in_plan" "The customer's plan does not include this";
    USAGE_REVERSED = 409 "usage_reversed" "This use was reversed before";
    UNKNOWN_PLAN = 422 "unknown_plan" "The plan has not been declared";
    PLAN_RETIRED = 409 "plan_retired" "The plan takes no more customers";
    PLAN_IS_DEFAULT = 409 "plan_is_default" "The default plan cannot be retired";
    TOO_MANY_PLANS = 409 "too_many_plans" "A tenant has at most 1,000 plans";
}
