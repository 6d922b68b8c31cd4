//! What a change of plan does to the periods that are running.

use std::collections::{BTreeMap, BTreeSet};

use super::allowance::Allowance;
use super::limit::Limit;
use super::meter::Meter;
use super::period::Period;
use super::subscription::PlanSelection;
use crate::domain::customers::{Customer, LockedCustomer};
use crate::domain::values::{Slug, Timestamp};
use crate::domain::{CommandResult, UnitOfWork};

/// The anchors of the periods that start at a change of plan.
pub struct Transition {
    /// For an allowance or quota that replaces one of another length.
    replacement_anchor: Timestamp,
    /// For one that the previous plan lacked: the anchor of its periods of the same length.
    running_anchors: BTreeMap<Period, Timestamp>,
    /// For one that the previous plan lacked, if it had no period of that length.
    addition_anchor: Timestamp,
}

impl Transition {
    /// `None` if `period` has the `previous` length, and so keeps its anchor.
    pub fn get_anchor(&self, previous: Option<Period>, period: Period) -> Option<Timestamp> {
        match previous {
            Some(previous) => (previous != period).then_some(self.replacement_anchor),
            None => Some(*self.running_anchors.get(&period).unwrap_or(&self.addition_anchor)),
        }
    }

    fn new(
        unit: &mut UnitOfWork,
        before: &Customer,
        after: &Customer,
        now: Timestamp,
    ) -> CommandResult<Self> {
        let anchor = after.get_anchor().at;
        let mut running_anchors = BTreeMap::new();
        if anchor != before.get_anchor().at {
            return Ok(Self {
                replacement_anchor: anchor,
                running_anchors,
                addition_anchor: anchor,
            });
        }
        for (name, limit) in before.load_limits(unit)? {
            if let Some(reading) = Meter::load_reading(unit, before, &name, Some(limit), now)? {
                running_anchors
                    .insert(reading.meter.period, reading.meter.anchor.unwrap_or(anchor));
            }
        }
        for allowance in Allowance::list_running(unit, before.id)? {
            running_anchors.insert(allowance.period, allowance.anchor.unwrap_or(anchor));
        }
        let addition_anchor = after.selection().anchor.map_or(now, |anchor| anchor.at);
        Ok(Self { replacement_anchor: now, running_anchors, addition_anchor })
    }

    /// Stores the periods of one quota that change, so that the new one keeps its start and the
    /// previous one can be resumed.
    fn switch_meter(
        &self,
        unit: &mut UnitOfWork,
        name: &Slug,
        [before, after]: [(&Customer, Option<Limit>); 2],
        now: Timestamp,
    ) -> CommandResult<()> {
        let query = Meter::build_query(unit, before.0.id, name);
        let previous = Meter::load_reading(unit, before.0, name, before.1, now)?.map(|it| it.meter);
        let anchor = match after.1 {
            Some(Limit::Metered { period, .. }) => {
                self.get_anchor(previous.as_ref().map(|meter| meter.period), period)
            }
            _ => None,
        };
        for meter in unit.find_rows(query.clone())?.into_iter().filter(|it| it.anchor.is_none()) {
            unit.put(Meter { anchor: Some(before.0.get_anchor().at), ..meter });
        }
        let calendar = after.0.get_calendar();
        let next = Meter::resume_or_start(unit, query, &calendar, after.1, anchor, now)?;
        if previous.as_ref().map(|it| it.period) != next.as_ref().map(|it| it.period) {
            // An unused period that would start now has not run, so it cannot be resumed.
            let has_run = |it: &Meter| {
                before.0.get_calendar().with_anchor(it.anchor).get_window(it.period, now).start
                    < now
            };
            // A meter with usage, or without an anchor, is stored already.
            let meters = previous.filter(has_run).into_iter().chain(next);
            meters.filter(|it| it.used == 0 && it.anchor.is_some()).for_each(|it| unit.put(it));
        }
        Ok(())
    }
}

impl LockedCustomer {
    /// Puts `selection` into effect, and switches the quotas' periods. The caller renews the
    /// allowances with the result, which is `None` if the plan and the anchor are unchanged.
    pub(super) fn switch_plan(
        self,
        unit: &mut UnitOfWork,
        mut selection: PlanSelection,
    ) -> CommandResult<Option<Transition>> {
        let before = unit.get_customer(self.id)?;
        let is_new_anchor = selection.anchor.is_some_and(|it| it.at != before.get_anchor().at);
        selection.anchor_version += i64::from(is_new_anchor);
        selection.has_changed_zone |= before.get_calendar().zone != selection.get_zone();
        self.save_selection(unit, selection)?;
        let after = unit.get_customer(self.id)?;
        let is_change =
            is_new_anchor || before.load_plan_name(unit)? != after.load_plan_name(unit)?;

        let (previous_limits, limits) = (before.load_limits(unit), after.load_limits(unit));
        let (previous_limits, limits) = (previous_limits?, limits?);
        let quotas: BTreeSet<_> = (previous_limits.iter().chain(&limits))
            .filter_map(|(name, limit)| matches!(limit, Limit::Metered { .. }).then_some(name))
            .collect();
        let queries: Vec<_> =
            quotas.iter().map(|name| Meter::build_query(unit, self.id, name)).collect();
        unit.require_rows(queries)?;

        let transition = Transition::new(unit, &before, &after, self.now)?;
        for name in quotas {
            let (previous, limit) = (previous_limits.get(name).copied(), limits.get(name).copied());
            if is_change || previous != limit {
                let sides = [(&before, previous), (&after, limit)];
                transition.switch_meter(unit, name, sides, self.now)?;
            }
        }
        Ok(is_change.then_some(transition))
    }
}
