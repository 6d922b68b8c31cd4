//! A tenant's plans. Editing one writes nothing about any customer: each catches up by itself.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::limit::{Limit, Limits};
use super::period::Period;
use crate::domain::assets::credits;
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::{Key, One, Row, RowQuery, TenantOwned, owned_by};
use crate::domain::values::{Amount, Quantity, Slug, TenantId, Timestamp};
use crate::domain::{CommandResult, UnitOfWork};

/// Credit that a plan gives in each period.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AllowanceTerms {
    /// `credits` by default.
    #[serde(default = "credits")]
    pub asset: Slug,
    pub amount: Amount,
    pub period: Period,
    /// How much unspent allowance is carried into the next period.
    /// `0` by default.
    #[serde(default = "no_rollover")]
    pub rollover_max: Quantity,
}

fn no_rollover() -> Quantity {
    Quantity(0)
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PlanTerms {
    #[schema(value_type = std::collections::BTreeMap<String, Limit>)]
    pub limits: Limits,
    pub allowances: Vec<AllowanceTerms>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Plan {
    #[serde(skip)]
    pub id: Uuid,
    #[serde(rename = "plan")]
    pub name: Slug,
    /// Customers who were given no plan have this one.
    pub default: bool,
    /// Its customers keep it, and no other can be given it.
    pub retired: bool,
    #[serde(flatten)]
    pub terms: PlanTerms,
}

impl Row for Plan {
    type Owner = TenantOwned;
    type Id = Uuid;

    fn key(&self) -> (TenantOwned, Uuid) {
        (TenantOwned, self.id)
    }
}

pub fn derive_plan_id(secrets: &Secrets, tenant: TenantId, name: &str) -> Uuid {
    secrets.digest(tenant, "plan", &[name.as_bytes()])
}

/// A copy of a plan's limit, keyed by the limit's name. A command can request it before it knows
/// the customer's plan, which saves a round trip.
#[derive(Clone, Debug, PartialEq)]
pub struct PlanLimit {
    pub limit_id: Uuid,
    pub plan: Uuid,
    pub terms: Limit,
}

impl Row for PlanLimit {
    type Owner = Uuid;
    type Id = Uuid;

    fn key(&self) -> (Uuid, Uuid) {
        (self.limit_id, self.plan)
    }
}

/// The summary of a tenant's plans that every commit batch reads.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Catalogue {
    /// Nil: a tenant has one.
    pub id: Uuid,
    pub plans: i64,
    pub default_plan: Option<Slug>,
    /// Counts the edits that changed anyone's allowances.
    pub revision: i64,
}

impl Row for Catalogue {
    type Owner = TenantOwned;
    type Id = Uuid;

    fn key(&self) -> (TenantOwned, Uuid) {
        (TenantOwned, self.id)
    }
}

impl Catalogue {
    pub fn prefetch(unit: &mut UnitOfWork) {
        unit.prefetch_rows(One::<Self>::new(TenantOwned, Uuid::nil()));
    }
}

/// Allowances that an edit replaced, for customers whose period began before it.
#[derive(Clone, Debug, PartialEq)]
pub struct PastTerms {
    /// Nil for those of whichever plan was the default.
    pub plan: Uuid,
    /// The catalogue's revision that replaced them.
    pub id: Uuid,
    pub replaced_at: Timestamp,
    pub terms: PlanTerms,
}

impl Row for PastTerms {
    type Owner = Uuid;
    type Id = Uuid;

    fn key(&self) -> (Uuid, Uuid) {
        (self.plan, self.id)
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TermsReplacedSince {
    pub plan: Uuid,
    pub since: Timestamp,
}

impl RowQuery for TermsReplacedSince {
    type Row = PastTerms;

    fn keys(&self) -> RangeInclusive<Key> {
        owned_by(self.plan)
    }

    fn accepts(&self, past: &PastTerms) -> bool {
        past.replaced_at >= self.since
    }
}

impl UnitOfWork {
    pub fn get_catalogue(&mut self) -> CommandResult<Catalogue> {
        Ok(self.get(TenantOwned, Uuid::nil())?.unwrap_or_default())
    }

    pub fn derive_plan_id(&self, name: &Slug) -> Uuid {
        derive_plan_id(&self.context.secrets, self.context.tenant, name)
    }

    pub fn find_plan(&mut self, name: &Slug) -> CommandResult<Option<Plan>> {
        self.get(TenantOwned, self.derive_plan_id(name))
    }

    /// Having no plan is like having an empty one.
    pub fn get_plan_terms(&mut self, name: Option<&Slug>) -> CommandResult<PlanTerms> {
        let plan = name.map(|name| self.find_plan(name)).transpose()?.flatten();
        Ok(plan.map_or_default(|plan| plan.terms))
    }
}
