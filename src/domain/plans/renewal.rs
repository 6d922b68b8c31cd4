//! When allowances end, start and are raised: at a reset, a change of plan or an edit.

use uuid::Uuid;

use super::allowance::Allowance;
use super::period::{Calendar, CurrentPeriod};
use super::plan::{AllowanceTerms, PastTerms, TermsReplacedSince};
use super::transition::Transition;
use crate::domain::assets::Asset;
use crate::domain::customers::{Customer, LockedCustomer};
use crate::domain::due::NextTransition;
use crate::domain::unit_of_work::{Actor, All};
use crate::domain::values::{MAX_AMOUNT, Timestamp};
use crate::domain::wallets::Wallet;
use crate::domain::{CommandResult, UnitOfWork};

pub fn next_due_reset(
    unit: &mut UnitOfWork,
    customer: LockedCustomer,
) -> CommandResult<NextTransition> {
    if unit.get_catalogue()?.plans == 0 {
        return Ok(NextTransition::Nothing);
    }
    let at = Allowance::list_running(unit, customer.id)?.iter().map(|it| it.ends_at).min();
    let apply =
        |unit: &mut UnitOfWork, customer: LockedCustomer, _| customer.reset_allowances(unit, None);
    Ok(at.map_or(NextTransition::Nothing, |at| NextTransition::Due {
        at,
        id: customer.id.into(),
        apply,
    }))
}

pub fn next_due_edit(
    unit: &mut UnitOfWork,
    customer: LockedCustomer,
) -> CommandResult<NextTransition> {
    let behind = unit.get_customer(customer.id)?.has_pending_plan_edits(unit)?;
    let apply = |unit: &mut UnitOfWork, customer: LockedCustomer, _| {
        customer.apply_plan_allowances(unit, None)
    };
    Ok(if behind {
        NextTransition::Due { at: customer.now, id: customer.id.into(), apply }
    } else {
        NextTransition::Nothing
    })
}

/// An allowance that an edit raised or added while the customer was idle is granted in the last
/// microsecond of its period, so that it rolls over and repays debt as for an active customer.
pub fn next_due_raise(
    unit: &mut UnitOfWork,
    locked: LockedCustomer,
) -> CommandResult<NextTransition> {
    let customer = unit.get_customer(locked.id)?;
    if !customer.has_pending_plan_edits(unit)? {
        return Ok(NextTransition::Nothing);
    }
    unit.prefetch_rows(All::<Allowance>::of(locked.id));
    let history = TermsHistory::load(unit, &customer)?;
    let running = Allowance::list_running(unit, locked.id)?;
    let is_raised = |it: &&Allowance| {
        history.get_terms_before(it.ends_at).0.iter().any(|terms| it.is_raised_by(terms))
    };
    let mut period_ends: Vec<_> = running.iter().filter(is_raised).map(|it| it.ends_at).collect();

    let is_added = |terms: &&AllowanceTerms| running.iter().all(|it| it.asset != terms.asset);
    for terms in history.current.iter().filter(is_added) {
        let Some(added_at) = history.get_addition_time(terms) else { continue };
        // The ledger's dates must not go back behind a write that raced with the edit.
        let wallet = Wallet::find(unit, locked.id, &terms.asset)?;
        let added_at = wallet.map_or(added_at, |wallet| wallet.updated_at.max(added_at));
        let stored = Allowance::find(unit, locked.id, terms)?.map(|it| it.get_stored_period());
        let period = customer.get_calendar().get_current_period(terms.period, stored, added_at);
        period_ends.push(period.ends_at);
    }
    let end = period_ends.into_iter().filter(|end| *end <= locked.now && *end < Timestamp::MAX);
    let to_due = |end: Timestamp| {
        let at = Timestamp::from_micros(end.micros() - 1);
        NextTransition::Due { at, id: locked.id.into(), apply: apply_raise }
    };
    Ok(end.min().map_or(NextTransition::Nothing, to_due))
}

fn apply_raise(unit: &mut UnitOfWork, locked: LockedCustomer, _: Uuid) -> CommandResult<()> {
    let customer = unit.get_customer(locked.id)?;
    let history = TermsHistory::load(unit, &customer)?;
    let (terms, _) = history.get_terms_before(Timestamp::from_micros(locked.now.micros() + 1));
    Renewal::new(&customer, locked, None).apply(unit, terms)
}

impl Customer {
    /// Whether any plan's allowances were edited since this customer was last seen.
    pub fn has_pending_plan_edits(&self, unit: &mut UnitOfWork) -> CommandResult<bool> {
        Ok(self.plans_revision < unit.get_catalogue()?.revision)
    }
}

impl LockedCustomer {
    /// Gives the customer whatever their plan, as it stands, owes them for the running period.
    pub fn apply_plan_allowances(
        self,
        unit: &mut UnitOfWork,
        transition: Option<Transition>,
    ) -> CommandResult<()> {
        let (customer, plans_revision) =
            (unit.get_customer(self.id)?, unit.get_catalogue()?.revision);
        unit.prefetch_rows(All::<Allowance>::of(self.id));
        let plan = customer.load_plan_name(unit)?;
        let terms = unit.get_plan_terms(plan.as_ref())?.allowances;
        let renewal = Renewal::new(&customer, self, transition);
        unit.put(Customer { plans_revision, ..customer });

        let caller = std::mem::replace(&mut unit.context.actor, Actor::SYSTEM);
        let renewed = renewal.apply(unit, &terms);
        unit.context.actor = caller;
        renewed
    }

    /// Starts the periods that follow those ending at `self.now`, on the terms that held then. So
    /// an edit takes nothing back, however late the transition is applied.
    pub(super) fn reset_allowances(
        self,
        unit: &mut UnitOfWork,
        transition: Option<Transition>,
    ) -> CommandResult<()> {
        let customer = unit.get_customer(self.id)?;
        Allowance::list_running(unit, self.id)?.iter().for_each(|it| it.prefetch_grants(unit));
        let history = TermsHistory::load(unit, &customer)?;
        let (terms, edit) = history.get_terms_before(self.now);
        let change = customer.selection().next.as_ref().map(|next| next.at);
        let idle_until =
            edit.into_iter().chain(change).fold(customer.compute_now(unit)?, Timestamp::min);
        Renewal { idle_until, ..Renewal::new(&customer, self, transition) }.apply(unit, terms)
    }
}

/// The allowances of a customer's plan since `settled_at`.
struct TermsHistory {
    past: Vec<PastTerms>,
    current: Vec<AllowanceTerms>,
}

impl TermsHistory {
    fn load(unit: &mut UnitOfWork, customer: &Customer) -> CommandResult<Self> {
        let chosen = customer.selection().plan.as_ref().map(|plan| unit.derive_plan_id(plan));
        let query =
            TermsReplacedSince { plan: chosen.unwrap_or_default(), since: customer.settled_at };
        unit.prefetch_rows(query.clone());
        let plan = customer.load_plan_name(unit)?;
        let current = unit.get_plan_terms(plan.as_ref())?.allowances;
        Ok(Self { past: unit.find_rows(query)?, current })
    }

    /// The terms just before `at`, and when an edit replaced them.
    fn get_terms_before(&self, at: Timestamp) -> (&[AllowanceTerms], Option<Timestamp>) {
        match self.past.iter().find(|past| past.replaced_at >= at) {
            Some(past) => (&past.terms.allowances, Some(past.replaced_at)),
            None => (&self.current, None),
        }
    }

    /// When an edit last added an allowance of this asset.
    fn get_addition_time(&self, terms: &AllowanceTerms) -> Option<Timestamp> {
        let lacks_asset =
            |past: &&PastTerms| past.terms.allowances.iter().all(|it| it.asset != terms.asset);
        self.past.iter().filter(lacks_asset).map(|past| past.replaced_at).max()
    }
}

struct Renewal {
    customer: LockedCustomer,
    calendar: Calendar,
    /// Until then the customer does nothing, and the terms stay as they are.
    idle_until: Timestamp,
    /// Without one, an allowance of another length starts when the running one ends.
    transition: Option<Transition>,
}

impl Renewal {
    fn new(customer: &Customer, locked: LockedCustomer, transition: Option<Transition>) -> Self {
        Self {
            customer: locked,
            calendar: customer.get_calendar(),
            idle_until: locked.now,
            transition,
        }
    }

    fn apply(&self, unit: &mut UnitOfWork, all_terms: &[AllowanceTerms]) -> CommandResult<()> {
        let (customer, anchor_version) = (self.customer, self.calendar.anchor_version);
        all_terms.iter().for_each(|terms| Asset::prefetch(unit, &terms.asset));
        let (mut running, mut ending) = (Vec::new(), Vec::new());
        for allowance in Allowance::list_running(unit, customer.id)? {
            let stored = Some(allowance.get_stored_period());
            let current = self.calendar.get_current_period(allowance.period, stored, customer.now);
            let is_replaced = self.transition.is_some()
                && all_terms
                    .iter()
                    .any(|it| it.asset == allowance.asset && it.period != allowance.period);
            if allowance.ends_at <= customer.now || !current.is_continued || is_replaced {
                allowance.prefetch_grants(unit);
                ending.push(allowance);
            } else {
                let allowance =
                    Allowance { anchor: Some(current.anchor), anchor_version, ..allowance };
                unit.put(allowance.clone());
                running.push(allowance);
            }
        }
        let ended: Vec<_> =
            ending.iter().map(|it| it.end_period(unit)).collect::<CommandResult<_>>()?;
        for terms in all_terms {
            match running.iter().find(|it| it.asset == terms.asset) {
                Some(allowance) => allowance.top_up(unit, customer, terms)?,
                None => {
                    self.open_period(unit, ended.iter().find(|it| it.asset == terms.asset), terms)?
                }
            }
        }
        // After the new grants, so that the balance does not dip and emit `wallet.low`.
        ending.iter().try_for_each(|allowance| allowance.expire_grants(unit, customer))
    }

    /// Starts or resumes the period of `terms`, with what rolls over from `previous`.
    fn open_period(
        &self,
        unit: &mut UnitOfWork,
        previous: Option<&Allowance>,
        terms: &AllowanceTerms,
    ) -> CommandResult<()> {
        let (customer, period) = (self.customer, terms.period);
        let previous_period = previous.map(|previous| previous.period);
        let anchor = match &self.transition {
            Some(transition) => transition.get_anchor(previous_period, period),
            None => previous_period.is_some_and(|it| it != period).then_some(customer.now),
        };
        let last = Allowance::find(unit, customer.id, terms)?;
        let stored = last.as_ref().map(Allowance::get_stored_period);
        let CurrentPeriod { anchor, ends_at, is_continued } =
            self.calendar.resume_or_start_period(period, stored, anchor, customer.now);
        // Only at the end of the year 9999.
        if ends_at <= customer.now {
            return Ok(());
        }

        let resumed = last.filter(|_| is_continued);
        let mut next = resumed.unwrap_or_else(|| Allowance::new(unit, customer.id, terms));
        (next.anchor, next.anchor_version) = (Some(anchor), self.calendar.anchor_version);
        next.ends_at = ends_at;
        if let Some(previous) = previous.filter(|it| !(is_continued && it.id == next.id)) {
            let previous = next.roll_over(previous, terms.rollover_max.0);
            unit.put(previous);
        }
        let raise = (terms.amount.0 - next.amount).max(0);
        next.amount += raise;
        let credit = std::mem::take(&mut next.banked) + raise;
        let credit = self.skip_idle_periods(unit, &mut next, credit, terms)?;
        next.issue_credit(unit, customer, credit)?;
        customer.schedule_transition(unit, next.ends_at)?;
        unit.put(Allowance { due_at: Some(next.ends_at), ..next });
        Ok(())
    }

    /// Merges the periods that have passed unused into `idle`, and returns how much to grant.
    /// Their credit is only counted, except for what repays debt.
    fn skip_idle_periods(
        &self,
        unit: &mut UnitOfWork,
        idle: &mut Allowance,
        first_credit: i64,
        terms: &AllowanceTerms,
    ) -> CommandResult<i64> {
        let calendar = self.calendar.with_anchor(idle.anchor);
        let first = calendar.get_window(terms.period, self.customer.now);
        let resumed = calendar.get_window(terms.period, self.idle_until);
        if resumed.index <= first.index || resumed.start < idle.ends_at {
            return Ok(first_credit);
        }
        let further = resumed.index - first.index - 1;
        let skipped = terms.amount.0.saturating_mul(further).min(2 * MAX_AMOUNT);
        idle.skipped = idle.skipped.saturating_add(skipped);
        let credit = first_credit + skipped;
        let debt = Wallet::find(unit, self.customer.id, &terms.asset)?.map_or(0, |it| it.debt);
        let repaying = credit.min(debt);
        idle.ends_at = resumed.start;
        // Each reset on the way would have capped what was carried into the last of them.
        let last_credit = terms.amount.0 + terms.rollover_max.0;
        let most = if further == 0 { first_credit } else { last_credit };
        idle.banked = (credit - repaying).min(most);
        Ok(repaying)
    }
}
