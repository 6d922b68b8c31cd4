//! The commands that change and read a customer's plan.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::limit::{Override, Overrides, UniqueLimits};
use super::period::Period;
use super::plan::Plan;
use super::subscription::{PendingPlanChange, PlanSelection};
use super::zone::{Anchor, TimeZone};
use super::{PLAN_RETIRED, UNKNOWN_PLAN};
use crate::domain::command::{ByCustomer, Empty};
use crate::domain::customers::LockedCustomer;
use crate::domain::notes::annotated_request;
use crate::domain::unit_of_work::{One, TenantOwned};
use crate::domain::values::{Patch, Slug, Timestamp};
use crate::domain::{Command, CommandResult, UnitOfWork};

#[derive(Serialize, ToSchema)]
pub struct CustomerPlan {
    /// Null if the customer was given no plan, and there is no default.
    pub plan: Option<Slug>,
    /// The customer was given no plan, and has whichever is the default.
    pub follows_default: bool,
    #[schema(value_type = std::collections::BTreeMap<String, Override>)]
    pub overrides: Overrides,
    /// What periods are counted from.
    #[schema(value_type = Timestamp)]
    pub anchor: Anchor,
    /// The IANA time zone of the periods. Null is the offset of `anchor`.
    #[schema(value_type = Option<String>)]
    pub time_zone: Option<TimeZone>,
    /// When a change with `when: period_end` would take effect.
    pub period_ends_at: Timestamp,
    /// The scheduled change.
    pub next: Option<PendingPlanChange>,
}

impl LockedCustomer {
    /// The end of the longest period that runs, or of the month if none does.
    fn compute_period_end(self, unit: &mut UnitOfWork) -> CommandResult<Timestamp> {
        let usage = self.load_limits(unit)?;
        let quotas = usage.data.iter().filter_map(|it| it.period.zip(it.limit_usage.resets_at));
        let allowances = usage.allowances.iter().map(|it| (it.period, it.resets_at));
        let month = unit.get_customer(self.id)?.get_calendar().get_window(Period::Month, self.now);
        Ok(quotas.chain(allowances).max().map_or(month.end, |(_, end)| end))
    }

    fn load_customer_plan(self, unit: &mut UnitOfWork) -> CommandResult<CustomerPlan> {
        let customer = unit.get_customer(self.id)?;
        let PlanSelection { plan, overrides, time_zone, next, .. } = customer.selection().clone();
        Ok(CustomerPlan {
            plan: customer.load_plan_name(unit)?,
            follows_default: plan.is_none(),
            overrides,
            anchor: customer.get_anchor(),
            time_zone,
            period_ends_at: self.compute_period_end(unit)?,
            next,
        })
    }
}

#[derive(Clone, Copy, Default)]
pub enum When {
    #[default]
    Now,
    PeriodEnd,
    At(Timestamp),
}

impl<'de> Deserialize<'de> for When {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        match String::deserialize(input)?.as_str() {
            "now" => Ok(Self::Now),
            "period_end" => Ok(Self::PeriodEnd),
            time => time.parse().map(Self::At).map_err(|error| {
                D::Error::custom(format_args!("{error}, or be `now` or `period_end`"))
            }),
        }
    }
}

annotated_request! {
    /// Sets the plan, and cancels any scheduled change. An absent field keeps its value.
    #[schema(examples(json!({"plan": "pro", "overrides": {"seats": {"type": "count", "max": 8}}})))]
    pub struct ChangePlan {
        pub plan: Slug,
        /// Limits that replace or add to the plan's, by name; a null limit removes the plan's.
        /// Null clears all overrides.
        #[serde(default)]
        #[schema(value_type = Option<std::collections::BTreeMap<String, Override>>)]
        pub overrides: Patch<UniqueLimits<Override>>,
        /// What periods are counted from. A new anchor ends the running periods. Null keeps it.
        #[schema(value_type = Option<Timestamp>)]
        pub anchor: Option<Anchor>,
        /// The IANA time zone of the periods. Null selects the offset of `anchor`.
        #[serde(default)]
        #[schema(value_type = Option<String>, examples("Asia/Kolkata"))]
        pub time_zone: Patch<TimeZone>,
        /// `now` (the default), `period_end` or an RFC 3339 time. A past time is `now`.
        #[serde(default)]
        #[schema(value_type = String, examples("now", "period_end", "2031-03-01T00:00:00Z"))]
        pub when: When,
    }
}

impl ChangePlan {
    fn build_change(&self, current: &PlanSelection, at: Timestamp) -> PendingPlanChange {
        let overrides = self.overrides.clone().map(|overrides| overrides.0);
        // The same instant in another offset is the same anchor, and keeps the stored offset.
        let new_anchor = self.anchor.filter(|new| current.anchor.is_none_or(|it| it.at != new.at));
        PendingPlanChange {
            at,
            plan: self.plan.clone(),
            overrides: overrides.apply_to(Some(current.overrides.clone())).unwrap_or_default(),
            anchor: new_anchor.or(current.anchor),
            time_zone: self.time_zone.clone().apply_to(current.time_zone.clone()),
        }
    }

    fn check_plan(&self, unit: &mut UnitOfWork, current: &PlanSelection) -> CommandResult<()> {
        let name = &self.plan;
        let plan = unit.find_plan(name)?.ok_or_else(|| {
            let detail = format!("plan: declare {name} first, with PUT /v1/plans/{name}");
            UNKNOWN_PLAN.with_detail(detail).with("field", "plan")
        })?;
        if plan.retired && current.plan.as_ref() != Some(name) {
            return Err(PLAN_RETIRED.with_detail(format!("{name} takes no more customers")).into());
        }
        Ok(())
    }
}

impl Command for ChangePlan {
    type Path = ByCustomer;
    type Response = CustomerPlan;
    const STATUS: u16 = 200;

    fn prefetch(&self, _: &ByCustomer, unit: &mut UnitOfWork) {
        unit.prefetch_rows(One::<Plan>::new(TenantOwned, unit.derive_plan_id(&self.plan)));
    }

    fn execute(&self, path: &ByCustomer, unit: &mut UnitOfWork) -> CommandResult<CustomerPlan> {
        // A customer who starts on this plan never had the default one, nor its allowances.
        let customer = unit.lock_customer_without_allowances(&path.customer)?;
        let id: Uuid = unit.context.new_id();
        customer.store_note(unit, "plan_change", id, self.annotations())?;
        let current = unit.get_customer(customer.id)?.selection().clone();
        self.check_plan(unit, &current)?;

        let at = match self.when {
            When::PeriodEnd => unit.lock_customer(&path.customer)?.compute_period_end(unit)?,
            When::At(at) if at > customer.now => unit.lock_customer(&path.customer).map(|_| at)?,
            When::At(_) | When::Now => customer.now,
        };
        let change = self.build_change(&current, at);
        if at > customer.now {
            customer.save_selection(unit, PlanSelection { next: Some(change), ..current })?;
            customer.schedule_transition(unit, at)?;
        } else {
            let transition = customer.switch_plan(unit, current.with_change(change))?;
            customer.apply_plan_allowances(unit, transition)?;
        }
        customer.load_customer_plan(unit)
    }
}

/// Goes back to following the default plan, without overrides. The anchor and time zone stay.
#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct LeavePlan(Empty);

impl Command for LeavePlan {
    type Path = ByCustomer;
    type Response = CustomerPlan;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ByCustomer, unit: &mut UnitOfWork) -> CommandResult<CustomerPlan> {
        let customer = unit.lock_customer(&path.customer)?;
        let current = unit.get_customer(customer.id)?.selection().clone();
        let selection =
            PlanSelection { plan: None, overrides: Overrides::new(), next: None, ..current };
        let transition = customer.switch_plan(unit, selection)?;
        customer.apply_plan_allowances(unit, transition)?;
        customer.load_customer_plan(unit)
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct ReadCustomerPlan(Empty);

impl Command for ReadCustomerPlan {
    type Path = ByCustomer;
    type Response = CustomerPlan;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ByCustomer, unit: &mut UnitOfWork) -> CommandResult<CustomerPlan> {
        unit.lock_customer(&path.customer)?.load_customer_plan(unit)
    }
}
