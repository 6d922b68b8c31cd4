//! Which plan a customer has. It is kept in the customer's row, which every command reads anyway.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;
use uuid::Uuid;

use super::limit::{Limit, Limits, Override, Overrides};
use super::period::Calendar;
use super::plan::PlanLimit;
use super::zone::{Anchor, TimeZone};
use crate::domain::customers::{Customer, LockedCustomer};
use crate::domain::due::NextTransition;
use crate::domain::unit_of_work::All;
use crate::domain::values::{Slug, Timestamp};
use crate::domain::{CommandResult, UnitOfWork};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlanSelection {
    /// `None` follows the default plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan: Option<Slug>,
    #[serde(skip_serializing_if = "Overrides::is_empty")]
    pub overrides: Overrides,
    /// `None` is the customer's first write.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub anchor: Option<Anchor>,
    /// See [`Calendar::anchor_version`].
    pub anchor_version: i64,
    /// `None` is the offset of `anchor`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_zone: Option<TimeZone>,
    /// Stored periods may have been computed in another time zone.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_changed_zone: bool,
    /// The scheduled change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<PendingPlanChange>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PendingPlanChange {
    pub at: Timestamp,
    pub plan: Slug,
    #[schema(value_type = std::collections::BTreeMap<String, Override>)]
    pub overrides: Overrides,
    #[schema(value_type = Option<Timestamp>)]
    pub anchor: Option<Anchor>,
    #[schema(value_type = Option<String>)]
    pub time_zone: Option<TimeZone>,
}

impl PlanSelection {
    pub(super) fn get_zone(&self) -> jiff::tz::TimeZone {
        match (&self.time_zone, self.anchor) {
            (Some(zone), _) => zone.0.clone(),
            (None, anchor) => anchor.map_or(jiff::tz::TimeZone::UTC, Anchor::to_fixed_zone),
        }
    }

    /// This selection once `change` has taken effect.
    pub(super) fn with_change(&self, change: PendingPlanChange) -> Self {
        let PendingPlanChange { plan, overrides, anchor, time_zone, .. } = change;
        Self { plan: Some(plan), overrides, anchor, time_zone, next: None, ..*self }
    }
}

/// A customer's row is cloned often, so the selection in it is shared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subscription(pub Arc<PlanSelection>);

impl Customer {
    pub fn selection(&self) -> &PlanSelection {
        static NONE: LazyLock<PlanSelection> = LazyLock::new(PlanSelection::default);
        self.subscription.as_ref().map_or(&*NONE, |subscription| &subscription.0)
    }

    pub fn get_anchor(&self) -> Anchor {
        self.selection().anchor.unwrap_or(self.created_at.into())
    }

    pub fn get_calendar(&self) -> Calendar {
        let selection @ &PlanSelection { anchor_version, has_changed_zone, .. } = self.selection();
        let (anchor, zone) = (self.get_anchor().at, selection.get_zone());
        Calendar { anchor, anchor_version, zone, has_changed_zone }
    }

    /// The plan that was chosen, or else the default.
    pub fn load_plan_name(&self, unit: &mut UnitOfWork) -> CommandResult<Option<Slug>> {
        Ok(self.selection().plan.clone().or(unit.get_catalogue()?.default_plan))
    }

    pub fn load_limit(&self, unit: &mut UnitOfWork, name: &Slug) -> CommandResult<Option<Limit>> {
        if let Some(overridden) = self.selection().overrides.get(name) {
            return Ok(overridden.0);
        }
        let Some(plan) = self.load_plan_name(unit)? else { return Ok(None) };
        let plan = unit.derive_plan_id(&plan);
        let plan_limit = unit.find_rows(All::<PlanLimit>::of(unit.derive_limit_id(name)))?;
        Ok(plan_limit
            .iter()
            .find(|plan_limit| plan_limit.plan == plan)
            .map(|plan_limit| plan_limit.terms))
    }

    pub fn load_limits(&self, unit: &mut UnitOfWork) -> CommandResult<Limits> {
        let plan = self.load_plan_name(unit)?;
        let mut limits = unit.get_plan_terms(plan.as_ref())?.limits;
        for (name, overridden) in &self.selection().overrides {
            match overridden.0 {
                Some(limit) => limits.insert(name.clone(), limit),
                None => limits.remove(name),
            };
        }
        Ok(limits)
    }
}

impl UnitOfWork {
    /// Prefetches what [`Customer::load_limit`] reads.
    pub fn prefetch_limit(&mut self, name: &Slug) {
        self.prefetch_rows(All::<PlanLimit>::of(self.derive_limit_id(name)));
    }
}

impl LockedCustomer {
    pub(super) fn save_selection(
        self,
        unit: &mut UnitOfWork,
        selection: PlanSelection,
    ) -> CommandResult<()> {
        let customer = unit.get_customer(self.id)?;
        let before = customer.selection();
        if *before == selection {
            return Ok(());
        }
        let is_scheduled = selection.next.is_some() && selection.next != before.next;
        let event = if is_scheduled { "plan.change_scheduled" } else { "plan.changed" };
        let data = json!({"plan": selection.plan, "previous": before.plan, "next": selection.next});
        unit.emit(event, Some(self.id), self.now, &data);
        unit.put(Customer { subscription: Some(Subscription(selection.into())), ..customer });
        Ok(())
    }
}

pub fn next_due_change(
    unit: &mut UnitOfWork,
    customer: LockedCustomer,
) -> CommandResult<NextTransition> {
    let at = unit.get_customer(customer.id)?.selection().next.as_ref().map(|next| next.at);
    Ok(at.map_or(NextTransition::Nothing, |at| NextTransition::Due {
        at,
        id: customer.id.into(),
        apply: apply_scheduled_change,
    }))
}

fn apply_scheduled_change(
    unit: &mut UnitOfWork,
    customer: LockedCustomer,
    _: Uuid,
) -> CommandResult<()> {
    let selection = unit.get_customer(customer.id)?.selection().clone();
    let Some(change) = selection.next.clone() else { return Ok(()) };
    let transition = customer.switch_plan(unit, selection.with_change(change))?;
    customer.reset_allowances(unit, transition)
}
