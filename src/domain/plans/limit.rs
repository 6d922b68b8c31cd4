//! What a plan says about one thing: a count, a quota or a flag.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::period::Period;
use super::{LIMIT_REACHED, NOT_IN_PLAN};
use crate::domain::ids::CustomerId;
use crate::domain::values::{Quantity, Slug};
use crate::domain::{ApiError, UnitOfWork};

const MAX_LIMITS: usize = 200;

// `deserialize_with` makes `max` required, so that leaving it out never means unlimited.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = LimitTerms)]
pub enum Limit {
    /// How many resources may exist at once.
    Count {
        /// Null is unlimited.
        #[serde(deserialize_with = "Option::deserialize")]
        #[schema(required)]
        max: Option<Quantity>,
    },
    /// How much may be used in each period.
    Metered {
        /// Null is unlimited.
        #[serde(deserialize_with = "Option::deserialize")]
        #[schema(required)]
        max: Option<Quantity>,
        period: Period,
        /// A soft quota counts on past `max`, and refuses nothing.
        #[serde(default)]
        soft: bool,
    },
    /// A feature that the plan includes.
    Flag {},
}

/// One customer's own limit. Null takes the plan's away.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = LimitOverride)]
pub struct Override(pub Option<Limit>);

pub type Limits = BTreeMap<Slug, Limit>;
pub type Overrides = BTreeMap<Slug, Override>;

impl UnitOfWork {
    pub fn derive_limit_id(&self, name: &Slug) -> Uuid {
        self.context.digest("limit", &[name.as_bytes()])
    }

    /// What one customer's count of one limit is kept under.
    pub fn derive_counter_id(&self, customer: CustomerId, name: &Slug) -> Uuid {
        self.context.digest("counter", &[customer.as_bytes(), name.as_bytes()])
    }
}

pub fn compute_remaining(max: i64, used: i64) -> i64 {
    (max - used).max(0)
}

pub fn build_limit_reached_error(name: &Slug, max: i64, used: i64, required: i64) -> ApiError {
    LIMIT_REACHED
        .with_detail(format!("{name}: {used} of {max} are used, and {required} more are needed"))
        .with("limit", name)
        .with("max", max)
        .with("used", used)
        .with("remaining", compute_remaining(max, used))
        .with("required", required)
}

/// The error for a limit that is missing, or whose type is not `expected`.
pub fn build_wrong_type_error(name: &Slug, found: Option<Limit>, expected: &str) -> ApiError {
    match found {
        Some(_) => ApiError::invalid("limit", format!("{name} is not of the type {expected}")),
        None => build_not_in_plan_error(name),
    }
}

pub fn build_not_in_plan_error(name: &Slug) -> ApiError {
    NOT_IN_PLAN.with_detail(format!("the customer's plan has no {name}")).with("limit", name)
}

/// Limits or overrides in a request. A plain map would let the last of two with one name win.
#[derive(Clone)]
pub struct UniqueLimits<T>(pub BTreeMap<Slug, T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for UniqueLimits<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_map(ByName(PhantomData)).map(Self)
    }
}

struct ByName<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ByName<T> {
    type Value = BTreeMap<Slug, T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object of limits by name")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let mut limits = BTreeMap::new();
        while let Some((name, limit)) = fields.next_entry::<Slug, T>()? {
            if limits.insert(name.clone(), limit).is_some() {
                return Err(A::Error::custom(format_args!("duplicate field `{name}`")));
            }
            if limits.len() > MAX_LIMITS {
                return Err(A::Error::custom(format_args!("must have at most {MAX_LIMITS}")));
            }
        }
        Ok(limits)
    }
}
