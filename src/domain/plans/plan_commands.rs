//! The commands that declare, edit and retire a plan.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;
use uuid::Uuid;

use super::limit::{Limit, UniqueLimits};
use super::plan::{AllowanceTerms, Catalogue, PastTerms, Plan, PlanLimit, PlanTerms};
use super::{PLAN_IS_DEFAULT, PLAN_RETIRED, TOO_MANY_PLANS};
use crate::domain::command::Empty;
use crate::domain::unit_of_work::One;
use crate::domain::values::{Patch, Slug};
use crate::domain::{ApiError, Command, CommandResult, Lock, UnitOfWork};

const MAX_PLANS: i64 = 1000;
const MAX_ALLOWANCES: usize = 50;

#[derive(Deserialize)]
pub struct ByPlan {
    pub plan: Slug,
}

fn lock_plans(unit: &UnitOfWork) -> CommandResult<()> {
    unit.require_locks([Lock::Digest(unit.context.digest("plans", &[]))])
}

/// Declares or updates a plan. An absent field keeps its value, and null clears it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({
    "default": true,
    "limits": {
        "projects": {"type": "count", "max": 3},
        "exports": {"type": "metered", "max": 10, "period": "day"},
        "sso": {"type": "flag"},
    },
    "allowances": [{"amount": 100, "period": "month"}],
})))]
pub struct DeclarePlan {
    /// Makes this the plan of every customer who was given none.
    #[serde(default)]
    #[schema(value_type = Option<bool>)]
    pub default: Patch<bool>,
    /// `false` offers a retired plan again.
    #[serde(default)]
    #[schema(value_type = Option<bool>)]
    pub retired: Patch<bool>,
    /// Replaces all limits. Up to 200, by name.
    #[serde(default)]
    #[schema(value_type = Option<std::collections::BTreeMap<String, Limit>>)]
    pub limits: Patch<UniqueLimits<Limit>>,
    /// Replaces all allowances. At most one for each asset.
    #[serde(default)]
    #[schema(value_type = Option<Vec<AllowanceTerms>>, max_items = 50)]
    pub allowances: Patch<Vec<AllowanceTerms>>,
}

impl DeclarePlan {
    fn build_plan(&self, unit: &UnitOfWork, name: &Slug, stored: Option<&Plan>) -> Plan {
        let limits = self.limits.clone().map(|limits| limits.0);
        let limits = limits.apply_to(stored.map(|it| it.terms.limits.clone()));
        let allowances =
            self.allowances.clone().apply_to(stored.map(|it| it.terms.allowances.clone()));
        Plan {
            id: unit.derive_plan_id(name),
            name: name.clone(),
            default: self.default.apply_to(stored.map(|it| it.default)).unwrap_or_default(),
            retired: self.retired.apply_to(stored.map(|it| it.retired)).unwrap_or_default(),
            terms: PlanTerms {
                limits: limits.unwrap_or_default(),
                allowances: allowances.unwrap_or_default(),
            },
        }
    }
}

fn check_allowances(unit: &mut UnitOfWork, allowances: &[AllowanceTerms]) -> CommandResult<()> {
    let reject = |message: String| Err(ApiError::invalid("allowances", message).into());
    if allowances.len() > MAX_ALLOWANCES {
        return reject(format!(
            "must have at most {MAX_ALLOWANCES} items, got {}",
            allowances.len()
        ));
    }
    for (index, AllowanceTerms { asset, .. }) in allowances.iter().enumerate() {
        if allowances[..index].iter().any(|earlier| earlier.asset == *asset) {
            return reject(format!("{asset} has more than one"));
        }
        unit.use_asset(asset)?;
    }
    Ok(())
}

/// Marks `plan` as retired, and emits the event.
fn retire_plan(unit: &mut UnitOfWork, plan: &mut Plan) -> CommandResult<()> {
    if plan.default {
        return Err(PLAN_IS_DEFAULT.with_detail("make another plan the default first").into());
    }
    plan.retired = true;
    unit.emit("plan.retired", None, unit.context.clock.now, &json!({"plan": plan.name}));
    Ok(())
}

impl Command for DeclarePlan {
    type Path = ByPlan;
    type Response = Plan;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ByPlan, unit: &mut UnitOfWork) -> CommandResult<Plan> {
        lock_plans(unit)?;
        let (mut catalogue, before) = (unit.get_catalogue()?, unit.find_plan(&path.plan)?);
        let mut plan = self.build_plan(unit, &path.plan, before.as_ref());
        check_allowances(unit, &plan.terms.allowances)?;
        if plan.retired && !before.as_ref().is_some_and(|before| before.retired) {
            retire_plan(unit, &mut plan)?;
        } else if plan.retired && plan.default {
            let detail = "default: a retired plan cannot be the default; send `retired: false` too";
            return Err(PLAN_RETIRED.with_detail(detail).into());
        }
        match before {
            Some(before) if before == plan => return Ok(plan),
            Some(before) => {
                remove_limit_rows(unit, &before)?;
                catalogue.replace_allowances(unit, plan.id, before.terms, &plan.terms);
            }
            None if catalogue.plans >= MAX_PLANS => {
                return Err(ApiError::from(TOO_MANY_PLANS).into());
            }
            None => catalogue.plans += 1,
        }
        if plan.default || catalogue.default_plan.as_ref() == Some(&plan.name) {
            catalogue.set_default(unit, Some(&plan).filter(|plan| plan.default))?;
        }

        for (name, &terms) in &plan.terms.limits {
            unit.put(PlanLimit { limit_id: unit.derive_limit_id(name), plan: plan.id, terms });
        }
        unit.put(catalogue);
        unit.put(plan.clone());
        unit.emit("plan.declared", None, unit.context.clock.now, &plan);
        Ok(plan)
    }
}

fn remove_limit_rows(unit: &mut UnitOfWork, plan: &Plan) -> CommandResult<()> {
    let ids: Vec<_> = plan.terms.limits.keys().map(|name| unit.derive_limit_id(name)).collect();
    unit.require_rows(ids.iter().map(|id| One::<PlanLimit>::new(*id, plan.id)))?;
    for id in ids {
        if let Some(plan_limit) = unit.get::<PlanLimit>(id, plan.id)? {
            unit.remove(&plan_limit);
        }
    }
    Ok(())
}

impl Catalogue {
    fn set_default(&mut self, unit: &mut UnitOfWork, plan: Option<&Plan>) -> CommandResult<()> {
        let before =
            self.default_plan.as_ref().map(|name| unit.find_plan(name)).transpose()?.flatten();
        if let Some(before) = &before {
            unit.put(Plan { default: false, ..before.clone() });
        }
        let before = before.map_or_default(|plan| plan.terms);
        let after = plan.map_or_default(|plan| plan.terms.clone());
        self.replace_allowances(unit, Uuid::nil(), before, &after);
        self.default_plan = plan.map(|plan| plan.name.clone());
        Ok(())
    }

    fn replace_allowances(
        &mut self,
        unit: &mut UnitOfWork,
        plan: Uuid,
        terms: PlanTerms,
        after: &PlanTerms,
    ) {
        if terms.allowances != after.allowances {
            self.revision += 1;
            let (id, replaced_at) =
                (Uuid::from_u128(self.revision as u128), unit.context.clock.now);
            unit.put(PastTerms { plan, id, replaced_at, terms });
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct RetirePlan(Empty);

impl Command for RetirePlan {
    type Path = ByPlan;
    type Response = Plan;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ByPlan, unit: &mut UnitOfWork) -> CommandResult<Plan> {
        lock_plans(unit)?;
        let mut plan = unit.find_plan(&path.plan)?.ok_or_else(|| ApiError::not_found("plan"))?;
        if !plan.retired {
            retire_plan(unit, &mut plan)?;
            unit.put(plan.clone());
        }
        Ok(plan)
    }
}
