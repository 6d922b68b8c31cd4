//! Recurring credit. An allowance is ordinary grants that expire with their period, and a record
//! of how much that period has been given, which no change of plan makes it forget.

use uuid::Uuid;

use super::period::{Period, StoredPeriod};
use super::plan::AllowanceTerms;
use crate::domain::customers::LockedCustomer;
use crate::domain::ids::{CustomerId, GrantId};
use crate::domain::unit_of_work::{All, One, Row};
use crate::domain::values::{Slug, Timestamp};
use crate::domain::wallets::{Grant, WalletUpdate};
use crate::domain::{CommandResult, UnitOfWork};

/// The latest period of one length in which a customer had an allowance of one asset.
#[derive(Clone, Debug, PartialEq)]
pub struct Allowance {
    pub customer: CustomerId,
    pub id: Uuid,
    pub asset: Slug,
    pub period: Period,
    /// `None` is the customer's anchor.
    pub anchor: Option<Timestamp>,
    pub anchor_version: i64,
    pub ends_at: Timestamp,
    /// `ends_at` while the period runs. Of an asset's periods, at most one does.
    pub due_at: Option<Timestamp>,
    /// The largest amount of any plan that the customer had in the period.
    pub amount: i64,
    /// What rolled over into this period, less what rolled out of it when it ended.
    pub carried: i64,
    /// The allowances of further periods that passed unused, and were made part of this one.
    pub skipped: i64,
    /// Unused credit that is in no grant: that of skipped periods, or of a period that has ended.
    pub banked: i64,
    pub grants: Vec<GrantId>,
    /// The largest `rollover_max` under which credit rolled in. The database rejects more `carried`.
    pub carry_limit: i64,
}

impl Row for Allowance {
    type Owner = CustomerId;
    type Id = Uuid;

    fn key(&self) -> (CustomerId, Uuid) {
        (self.customer, self.id)
    }
}

impl Allowance {
    /// An allowance of the asset and length of `terms` that has no period or credit yet.
    pub(super) fn new(unit: &UnitOfWork, customer: CustomerId, terms: &AllowanceTerms) -> Self {
        let parts = [customer.as_bytes(), terms.asset.as_bytes(), &[terms.period as u8]];
        Self {
            customer,
            id: unit.context.digest("allowance", &parts),
            asset: terms.asset.clone(),
            period: terms.period,
            anchor: None,
            anchor_version: 0,
            ends_at: Timestamp::default(),
            due_at: None,
            amount: 0,
            carried: 0,
            skipped: 0,
            banked: 0,
            carry_limit: 0,
            grants: Vec::new(),
        }
    }

    pub(super) fn find(
        unit: &mut UnitOfWork,
        customer: CustomerId,
        terms: &AllowanceTerms,
    ) -> CommandResult<Option<Self>> {
        let mut all = unit.iter_rows(All::<Self>::of(customer))?;
        Ok(all.find(|it| it.asset == terms.asset && it.period == terms.period).cloned())
    }

    pub fn get_stored_period(&self) -> StoredPeriod {
        StoredPeriod {
            anchor: self.anchor,
            anchor_version: self.anchor_version,
            ends_at: self.ends_at,
        }
    }

    pub fn list_running(unit: &mut UnitOfWork, customer: CustomerId) -> CommandResult<Vec<Self>> {
        let mut all = unit.find_rows(All::<Self>::of(customer))?;
        all.retain(|allowance| allowance.due_at.is_some());
        Ok(all)
    }

    pub fn prefetch_grants(&self, unit: &mut UnitOfWork) {
        for id in &self.grants {
            unit.prefetch_rows(One::<Grant>::new(self.customer, *id));
        }
    }

    /// What is neither spent nor held.
    pub fn sum_remaining(&self, unit: &mut UnitOfWork) -> CommandResult<i64> {
        self.grants.iter().try_fold(self.banked, |left, id| {
            Ok(left + Grant::find(unit, self.customer, *id)?.remaining)
        })
    }

    /// Ends the period. Its unused credit is banked, to roll over or to be resumed.
    pub(super) fn end_period(&self, unit: &mut UnitOfWork) -> CommandResult<Self> {
        let banked = self.sum_remaining(unit)?;
        let closed = Self { due_at: None, banked, grants: Vec::new(), ..self.clone() };
        unit.put(closed.clone());
        Ok(closed)
    }

    /// Moves banked credit from `previous` into this period, and returns `previous` without it.
    /// `carried` is a net amount, so credit that rolled out of a period can roll back into it.
    pub(super) fn roll_over(&mut self, previous: &Self, rollover_max: i64) -> Self {
        let amount = previous.banked.min(rollover_max - self.carried).max(0);
        self.carry_limit = self.carry_limit.max(rollover_max);
        self.carried += amount;
        self.banked += amount;
        let (carried, banked) = (previous.carried - amount, previous.banked - amount);
        Self { carried, banked, ..previous.clone() }
    }

    /// Expires the grants of a period that ends before `ends_at`.
    pub(super) fn expire_grants(
        &self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
    ) -> CommandResult<()> {
        self.grants.iter().try_for_each(|id| Grant::expire_early(unit, customer, *id))
    }

    pub(super) fn is_raised_by(&self, terms: &AllowanceTerms) -> bool {
        (&terms.asset, terms.period) == (&self.asset, self.period) && terms.amount.0 > self.amount
    }

    pub(super) fn top_up(
        &self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        terms: &AllowanceTerms,
    ) -> CommandResult<()> {
        if self.is_raised_by(terms) {
            let mut raised = Self { amount: terms.amount.0, ..self.clone() };
            raised.issue_credit(unit, customer, terms.amount.0 - self.amount)?;
            unit.put(raised);
        }
        Ok(())
    }

    /// Grants as much of `amount` as the wallet can take: an error here would block the customer
    /// permanently.
    pub(super) fn issue_credit(
        &mut self,
        unit: &mut UnitOfWork,
        customer: LockedCustomer,
        amount: i64,
    ) -> CommandResult<()> {
        let mut update = WalletUpdate::open(unit, customer, &self.asset)?;
        let amount = amount.min(update.get_grant_capacity());
        if amount > 0 {
            let expires_at = Some(self.ends_at);
            let grant = Grant { transferable: false, expires_at, ..update.new_grant(amount) };
            let id = grant.id;
            update.issue_grant(grant)?;
            update.save("wallet.granted", id, amount)?;
            self.grants.push(id);
        }
        Ok(())
    }
}
