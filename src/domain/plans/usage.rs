//! Using a metered quota, and taking a use back.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::USAGE_REVERSED;
use super::limit::{build_limit_reached_error, build_wrong_type_error};
use super::limit_usage::LimitUsage;
use super::meter::{Meter, MeterReading};
use super::period::Period;
use crate::domain::command::{ByCustomer, ByCustomerAndId};
use crate::domain::ids::{CustomerId, NoteId};
use crate::domain::notes::{Annotations, annotated_request};
use crate::domain::unit_of_work::{One, Row};
use crate::domain::values::{Amount, MAX_AMOUNT, Slug, Timestamp};
use crate::domain::wallets::build_total_too_large_error;
use crate::domain::{ApiError, Command, CommandResult, UnitOfWork};

#[derive(Clone, Debug, PartialEq)]
pub struct Usage {
    pub customer: CustomerId,
    pub id: Uuid,
    pub limit_name: Slug,
    /// With `period` and `round`, the count that it is part of.
    pub counter: Uuid,
    pub period: Period,
    pub round: i64,
    pub quantity: i64,
    pub created_at: Timestamp,
    pub reversed_at: Option<Timestamp>,
    pub note: Option<NoteId>,
}

impl Row for Usage {
    type Owner = CustomerId;
    type Id = Uuid;

    fn key(&self) -> (CustomerId, Uuid) {
        (self.customer, self.id)
    }
}

impl Usage {
    fn counts_in(&self, meter: &Meter) -> bool {
        (meter.period, meter.round) == (self.period, self.round)
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Usage)]
pub struct UsageView {
    pub id: Uuid,
    pub limit: Slug,
    pub quantity: i64,
    pub created_at: Timestamp,
    pub reversed_at: Option<Timestamp>,
    #[serde(flatten)]
    pub annotations: Annotations,
}

impl UsageView {
    pub fn new(usage: Usage, annotations: Annotations) -> Self {
        let Usage { id, limit_name, quantity, created_at, reversed_at, .. } = usage;
        Self { id, limit: limit_name, quantity, created_at, reversed_at, annotations }
    }
}

#[derive(Serialize)]
struct UsageEvent<'a> {
    id: Uuid,
    limit: &'a Slug,
    quantity: i64,
    used: i64,
    max: Option<i64>,
}

impl<'a> UsageEvent<'a> {
    fn new(usage: &'a Usage, LimitUsage { used, max, .. }: LimitUsage) -> Self {
        Self { id: usage.id, limit: &usage.limit_name, quantity: usage.quantity, used, max }
    }
}

fn default_quantity() -> Amount {
    Amount(1)
}

annotated_request! {
    #[schema(examples(json!({"limit": "exports"})))]
    pub struct RecordUsage {
        pub limit: Slug,
        /// `1` by default.
        #[serde(default = "default_quantity")]
        pub quantity: Amount,
    }
}

#[derive(Serialize, ToSchema)]
pub struct Used {
    #[serde(flatten)]
    pub usage: UsageView,
    #[serde(flatten)]
    pub limit_usage: LimitUsage,
}

impl Command for RecordUsage {
    type Path = ByCustomer;
    type Response = Used;

    fn prefetch(&self, path: &ByCustomer, unit: &mut UnitOfWork) {
        let customer = unit.derive_customer_id(&path.customer);
        unit.prefetch_limit(&self.limit);
        unit.prefetch_rows(Meter::build_query(unit, customer, &self.limit));
        unit.prefetch_reference(customer, self.reference.as_ref());
    }

    fn execute(&self, path: &ByCustomer, unit: &mut UnitOfWork) -> CommandResult<Used> {
        let (locked, name) = (unit.lock_customer(&path.customer)?, &self.limit);
        let id = unit.context.new_id();
        let note = locked.store_note(unit, "usage", id, self.annotations())?;
        let customer = unit.get_customer(locked.id)?;
        let limit = customer.load_limit(unit, name)?;
        let reading = Meter::load_reading(unit, &customer, name, limit, locked.now)?;
        let MeterReading { mut meter, resets_at } =
            reading.ok_or_else(|| build_wrong_type_error(name, limit, "metered"))?;

        let (before, quantity) = (meter.used, self.quantity.0);
        meter.used += quantity;
        if let Some(max) = meter.max.filter(|max| meter.used > *max && !meter.soft) {
            return Err(build_limit_reached_error(name, max, before, quantity)
                .with("resets_at", resets_at)
                .into());
        }
        if meter.used > MAX_AMOUNT {
            return Err(build_total_too_large_error().into());
        }

        let usage = Usage {
            customer: locked.id,
            id,
            limit_name: name.clone(),
            counter: meter.counter,
            period: meter.period,
            round: meter.round,
            quantity,
            created_at: locked.now,
            reversed_at: None,
            note,
        };
        let limit_usage = LimitUsage::new(meter.max, meter.used, Some(resets_at));
        let crosses = |threshold: i64| before < threshold && threshold <= meter.used;
        let events = [
            ("usage.recorded", true),
            ("limit.reached", meter.max.is_some_and(crosses)),
            ("limit.exceeded", meter.max.is_some_and(|max| crosses(max + 1))),
        ];
        for (event, _) in events.into_iter().filter(|(_, happened)| *happened) {
            unit.emit(event, Some(locked.id), locked.now, &UsageEvent::new(&usage, limit_usage));
        }
        unit.put(meter);
        unit.put(usage.clone());
        Ok(Used { usage: UsageView::new(usage, self.annotations()), limit_usage })
    }
}

annotated_request! {
    #[schema(examples(json!({"reason": "the export failed"})))]
    pub struct ReverseUsage {}
}

#[derive(Serialize, ToSchema)]
pub struct UsageReversed {
    #[serde(flatten)]
    pub used: Used,
    /// The quantity if its period has closed, so that nothing came back; otherwise 0.
    pub lapsed: i64,
}

impl Command for ReverseUsage {
    type Path = ByCustomerAndId;
    type Response = UsageReversed;
    const STATUS: u16 = 200;

    fn prefetch(&self, path: &ByCustomerAndId, unit: &mut UnitOfWork) {
        unit.prefetch_rows(One::<Usage>::new(unit.derive_customer_id(&path.customer), path.id));
    }

    fn execute(
        &self,
        path: &ByCustomerAndId,
        unit: &mut UnitOfWork,
    ) -> CommandResult<UsageReversed> {
        let locked = unit.lock_customer(&path.customer)?;
        let usage = unit.get::<Usage>(locked.id, path.id)?;
        let mut usage = usage.ok_or_else(|| ApiError::not_found("usage"))?;
        locked.store_note(unit, "usage_reversal", usage.id, self.annotations())?;
        if usage.reversed_at.replace(locked.now).is_some() {
            return Err(ApiError::from(USAGE_REVERSED).into());
        }

        let name = &usage.limit_name;
        unit.prefetch_limit(name);
        let meters = unit.find_rows(Meter::build_query(unit, locked.id, name))?;
        let counted = meters.into_iter().find(|meter| usage.counts_in(meter));
        if let Some(meter) = &counted {
            unit.put(Meter { used: meter.used - usage.quantity, ..meter.clone() });
        }
        let customer = unit.get_customer(locked.id)?;
        let limit = customer.load_limit(unit, name)?;
        let reading = Meter::load_reading(unit, &customer, name, limit, locked.now)?;
        let is_restored =
            counted.is_some_and(|it| it.is_running(&customer.get_calendar(), locked.now));
        let limit_usage = reading.map_or(LimitUsage::new(Some(0), 0, None), LimitUsage::from);

        let event = UsageEvent::new(&usage, limit_usage);
        unit.emit("usage.reversed", Some(locked.id), locked.now, &event);
        unit.put(usage.clone());
        let (lapsed, annotations) = (
            if is_restored { 0 } else { usage.quantity },
            locked.load_annotations(unit, usage.note)?,
        );
        Ok(UsageReversed {
            used: Used { usage: UsageView::new(usage, annotations), limit_usage },
            lapsed,
        })
    }
}
