//! A customer's usage of their limits and allowances.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::allowance::Allowance;
use super::limit::{Limit, build_not_in_plan_error, compute_remaining};
use super::meter::{Meter, MeterReading};
use super::period::Period;
use super::slots::SlotCount;
use crate::domain::command::{ByCustomer, Empty};
use crate::domain::customers::LockedCustomer;
use crate::domain::values::{Name, Slug, Timestamp, string_enum};
use crate::domain::{Command, CommandResult, UnitOfWork};

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[schema(as = LimitFigures)]
pub struct LimitUsage {
    /// Null is unlimited.
    pub max: Option<i64>,
    /// Above `max` if the quota is soft, or the limit was lowered.
    pub used: i64,
    /// Null is unlimited.
    pub remaining: Option<i64>,
    /// Null unless the limit is metered.
    pub resets_at: Option<Timestamp>,
}

impl LimitUsage {
    pub fn new(max: Option<i64>, used: i64, resets_at: Option<Timestamp>) -> Self {
        Self { max, used, remaining: max.map(|max| compute_remaining(max, used)), resets_at }
    }
}

impl From<MeterReading> for LimitUsage {
    fn from(MeterReading { meter, resets_at }: MeterReading) -> Self {
        Self::new(meter.max, meter.used, Some(resets_at))
    }
}

string_enum! {
    LimitType { Count, Metered, Flag }
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct LimitStanding {
    pub limit: Slug,
    #[serde(rename = "type")]
    pub kind: LimitType,
    #[serde(flatten)]
    pub limit_usage: LimitUsage,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub period: Option<Period>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub soft: Option<bool>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct AllowanceStanding {
    pub asset: Slug,
    pub period: Period,
    /// What plans have given for this period.
    pub amount: i64,
    /// What rolled over from the period before.
    pub carried: i64,
    /// Neither spent nor held.
    pub remaining: i64,
    pub resets_at: Timestamp,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct CustomerLimits {
    pub plan: Option<Slug>,
    /// Every limit, by name.
    pub data: Vec<LimitStanding>,
    /// Always null: the limits fit on one page.
    pub next_cursor: Option<String>,
    pub allowances: Vec<AllowanceStanding>,
}

impl LockedCustomer {
    pub fn load_limits(self, unit: &mut UnitOfWork) -> CommandResult<CustomerLimits> {
        let customer = unit.get_customer(self.id)?;
        let (limits, mut running) =
            (customer.load_limits(unit), Allowance::list_running(unit, self.id)?);
        let limits = limits?;
        running.sort_by(|one, other| one.asset.cmp(&other.asset));
        running.iter().for_each(|allowance| allowance.prefetch_grants(unit));
        // Every limit is read before any error is returned, so that their rows load together.
        let data = limits.into_iter().map(|(name, limit)| self.load_limit_view(unit, name, limit));
        let data = data.collect::<Vec<_>>().into_iter().collect::<CommandResult<_>>()?;

        let plan = customer.load_plan_name(unit)?;
        let terms = unit.get_plan_terms(plan.as_ref())?.allowances;
        let calendar = customer.get_calendar();
        let allowances = running.into_iter().map(|allowance| {
            let Allowance { period, amount, ends_at, .. } = allowance;
            let (carried, stored) = (allowance.carried.max(0), allowance.get_stored_period());
            let is_continued =
                terms.iter().any(|it| it.asset == allowance.asset && it.period == period);
            let resets_at =
                if is_continued { calendar.get_reset_time(period, stored) } else { ends_at };
            let (remaining, asset) = (allowance.sum_remaining(unit)?, allowance.asset);
            Ok(AllowanceStanding { asset, period, amount, carried, remaining, resets_at })
        });
        let allowances = allowances.collect::<CommandResult<_>>()?;
        Ok(CustomerLimits { plan, data, next_cursor: None, allowances })
    }

    fn load_limit_view(
        self,
        unit: &mut UnitOfWork,
        name: Slug,
        limit: Limit,
    ) -> CommandResult<LimitStanding> {
        let customer = unit.get_customer(self.id)?;
        let reading = Meter::load_reading(unit, &customer, &name, Some(limit), self.now)?;
        let (period, soft) = reading.as_ref().map(|it| (it.meter.period, it.meter.soft)).unzip();
        let (kind, limit_usage) = match (reading, limit) {
            (Some(reading), _) => (LimitType::Metered, reading.into()),
            (None, Limit::Count { max }) => {
                let used = SlotCount::find(unit, self.id, &name)?.used;
                (LimitType::Count, LimitUsage::new(max.map(|max| max.0), used, None))
            }
            (None, _) => (LimitType::Flag, LimitUsage::new(None, 0, None)),
        };
        Ok(LimitStanding { limit: name, kind, limit_usage, period, soft })
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct ReadLimits(Empty);

impl Command for ReadLimits {
    type Path = ByCustomer;
    type Response = CustomerLimits;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ByCustomer, unit: &mut UnitOfWork) -> CommandResult<CustomerLimits> {
        unit.lock_customer(&path.customer)?.load_limits(unit)
    }
}

#[derive(Deserialize)]
pub struct ByLimit {
    pub customer: Name,
    pub limit: Slug,
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct ReadLimit(Empty);

impl Command for ReadLimit {
    type Path = ByLimit;
    type Response = LimitStanding;
    const STATUS: u16 = 200;

    fn prefetch(&self, path: &ByLimit, unit: &mut UnitOfWork) {
        let customer = unit.derive_customer_id(&path.customer);
        unit.prefetch_limit(&path.limit);
        unit.prefetch_rows(Meter::build_query(unit, customer, &path.limit));
        SlotCount::prefetch(unit, customer, &path.limit);
    }

    fn execute(&self, path: &ByLimit, unit: &mut UnitOfWork) -> CommandResult<LimitStanding> {
        let customer = unit.lock_customer(&path.customer)?;
        let limit = unit.get_customer(customer.id)?.load_limit(unit, &path.limit)?;
        let limit = limit.ok_or_else(|| build_not_in_plan_error(&path.limit))?;
        customer.load_limit_view(unit, path.limit.clone(), limit)
    }
}
