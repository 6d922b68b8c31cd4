//! One customer's allowance and quota, second by second: it skips no period and keeps no history.

use std::collections::BTreeMap;

use super::wallet::{Grant, Outcome, Wallet};

#[derive(Clone, Copy, Default)]
pub struct Plan {
    /// The period, in seconds.
    pub length: i64,
    /// 0 for a plan without an allowance.
    pub amount: i64,
    pub rollover_max: i64,
    pub quota: i64,
}

/// The latest period of one length, of the allowance or of the quota.
#[derive(Clone, Copy, Default)]
pub struct Period {
    pub ends: i64,
    pub used: i64,
    granted: i64,
    /// Rolled in, less rolled out.
    carried: i64,
    /// Unused credit that returns if the period is resumed.
    suspended: i64,
}

#[derive(Default)]
pub struct Subscriber {
    pub wallet: Wallet,
    pub plans: [Plan; 4],
    pub chosen: usize,
    /// When, and to which plan.
    pub next: Option<(i64, usize)>,
    /// The length of the running allowance.
    running_length: Option<i64>,
    /// By length.
    allowances: BTreeMap<i64, Period>,
    meters: BTreeMap<i64, Period>,
}

/// The running period of `length`, or else a new one counted from `anchor`, which defaults to the
/// previous period's.
fn get_period(
    periods: &BTreeMap<i64, Period>,
    length: i64,
    anchor: Option<i64>,
    now: i64,
) -> Period {
    let last = periods.get(&length).copied().unwrap_or_default();
    let elapsed = (now - anchor.unwrap_or(last.ends)).rem_euclid(length);
    if now < last.ends {
        last
    } else {
        Period { ends: now - elapsed + length, ..Period::default() }
    }
}

impl Subscriber {
    pub fn tick(&mut self) {
        let now = self.wallet.now + 1;
        let is_ending = self.running_length.is_some_and(|it| self.allowances[&it].ends == now);
        let previous = is_ending.then(|| self.end_allowance(now)).flatten();
        let change = self.next.take_if(|(at, _)| *at == now).map(|(_, plan)| plan);
        self.wallet.tick();
        match change {
            Some(plan) if plan != self.chosen => self.switch_plan(plan, previous),
            _ => self.renew_allowance(previous, None),
        }
    }

    pub fn change_plan(&mut self, plan: usize) {
        self.next = None;
        if plan != self.chosen {
            self.switch_plan(plan, None);
        }
    }

    fn switch_plan(&mut self, index: usize, mut previous: Option<i64>) {
        let (now, old, new) = (self.wallet.now, self.plans[self.chosen], self.plans[index]);
        let old_meter = self.get_meter();
        self.chosen = index;
        if old.length != new.length {
            if old_meter.ends - old.length < now {
                self.meters.insert(old.length, old_meter);
            }
            self.meters.insert(new.length, get_period(&self.meters, new.length, Some(now), now));
        }
        if new.amount > 0 && self.running_length.is_some_and(|length| length != new.length) {
            previous = self.end_allowance(now);
        }
        let first_anchor = if old.length == new.length { old_meter.ends } else { now };
        self.renew_allowance(previous, Some(first_anchor));
    }

    /// Expires the allowance's credit at `at`, and returns its length.
    fn end_allowance(&mut self, at: i64) -> Option<i64> {
        let length = self.running_length.take()?;
        let period = self.allowances.get_mut(&length)?;
        for lot in self.wallet.lots.iter_mut().filter(|lot| lot.expires == Some(period.ends)) {
            period.suspended += std::mem::take(&mut lot.left);
            lot.expires = Some(at);
        }
        Some(length)
    }

    /// Grants what the plan owes. `previous` is the length of an allowance that has just ended,
    /// and `first_anchor` applies if there is none.
    pub fn renew_allowance(&mut self, previous: Option<i64>, first_anchor: Option<i64>) {
        let (Plan { length, amount, rollover_max, .. }, now) =
            (self.plans[self.chosen], self.wallet.now);
        if amount == 0 || self.running_length.is_some_and(|running| running != length) {
            return;
        }
        let anchor = previous.map_or(first_anchor, |_| Some(now));
        let mut period = get_period(&self.allowances, length, anchor, now);
        let mut credit = std::mem::take(&mut period.suspended) + (amount - period.granted).max(0);
        period.granted = period.granted.max(amount);
        if let Some(previous) = previous.and_then(|length| self.allowances.get_mut(&length)) {
            let rollover = previous.suspended.min(rollover_max - period.carried).max(0);
            previous.suspended -= rollover;
            previous.carried -= rollover;
            period.carried += rollover;
            credit += rollover;
        }
        self.allowances.insert(length, period);
        self.running_length = Some(length);
        if credit > 0 {
            self.grant(credit, Some(period.ends));
        }
    }

    pub fn grant(&mut self, left: i64, expires: Option<i64>) {
        let (starts, is_paid) = (self.wallet.now, expires.is_none());
        self.wallet.grant([Grant {
            left,
            priority: 50,
            is_paid,
            starts,
            expires,
            is_voided: false,
        }]);
    }

    pub fn get_meter(&self) -> Period {
        get_period(&self.meters, self.plans[self.chosen].length, None, self.wallet.now)
    }

    pub fn use_quota(&mut self, quantity: i64) -> Outcome<()> {
        let (Plan { length, quota, .. }, meter) = (self.plans[self.chosen], self.get_meter());
        if meter.used + quantity > quota {
            return Err("limit_reached");
        }
        self.meters.insert(length, Period { used: meter.used + quantity, ..meter });
        Ok(())
    }

    /// The end of the longest running period.
    pub fn period_end(&self) -> i64 {
        let meter = (self.plans[self.chosen].length, self.get_meter().ends);
        let allowance = self.running_length.map(|length| (length, self.allowances[&length].ends));
        meter.max(allowance.unwrap_or_default()).1
    }
}
