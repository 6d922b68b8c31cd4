//! A commit batch in a transaction that takes its locks before it loads.

use std::collections::BTreeSet;
use std::time::Duration;

use foldhash::HashSet;
use sqlx::{AssertSqlSafe, raw_sql};

use super::changes::compose_write;
use super::load::{TenantState, load_rows};
use super::locks;
use super::table::Tables;
use super::write::Durability;
use crate::db::{Access, Connection, Result, Transaction, TransactionOptions, check_clock};
use crate::domain::ids::CustomerId;
use crate::domain::values::TenantId;
use crate::domain::{Lock, UnitOfWork};

pub struct WriteTransaction {
    transaction: Transaction,
    tables: &'static Tables,
    tenant: TenantId,
    held: HashSet<Lock>,
    /// The locks that were tried and that someone else holds.
    busy: BTreeSet<Lock>,
}

impl WriteTransaction {
    /// Begins, waits for `awaited` and tries `tried`, in one round trip. Both lists are sorted.
    pub async fn begin(
        connection: Connection,
        tables: &'static Tables,
        tenant: TenantId,
        lock_timeout: Duration,
        awaited: &[Lock],
        tried: &[Lock],
    ) -> Result<Self> {
        let lock_timeout = Some(lock_timeout);
        let options = TransactionOptions { lock_timeout, ..Access::Write.with_generic_plans() };
        let script = locks::compose_blocking_locks(tenant, awaited)
            + &locks::compose_try_locks(tenant, tried);
        let (transaction, rows) = connection.begin_with(options, &script).await?;
        let held = awaited.iter().copied().collect();
        let mut begun = Self { transaction, tables, tenant, held, busy: BTreeSet::new() };
        begun.record_locks(tried, locks::read_busy(tried, &rows)?);
        Ok(begun)
    }

    /// Takes those of `locks` that are free. Whatever was loaded before may now be stale.
    pub async fn try_lock(&mut self, locks: &[Lock]) -> Result<()> {
        if !locks.is_empty() {
            let script = raw_sql(AssertSqlSafe(locks::compose_try_locks(self.tenant, locks)));
            let rows = self.transaction.fetch_all(script).await?;
            self.record_locks(locks, locks::read_busy(locks, &rows)?);
        }
        Ok(())
    }

    fn record_locks(&mut self, tried: &[Lock], busy: Vec<Lock>) {
        self.held.extend(tried);
        busy.iter().for_each(|lock| _ = self.held.remove(lock));
        self.busy.extend(busy);
    }

    /// Reads the clock and fills a new unit of work. This is a later statement than the one that
    /// took the locks, so it sees all that was committed before they were granted.
    pub async fn load_first(&mut self, unit: &mut UnitOfWork) -> Result<()> {
        unit.context.clock = self.load(unit).await?.clock;
        unit.set_held_locks(self.held.clone());
        check_clock(unit.context.clock.real)
    }

    /// Loads what `unit` has asked for since.
    pub async fn load_more(&mut self, unit: &mut UnitOfWork) -> Result<()> {
        self.load(unit).await.map(drop)
    }

    async fn load(&mut self, unit: &mut UnitOfWork) -> Result<TenantState> {
        let customer_count = self.list_locked_customers().count();
        load_rows(&mut self.transaction, self.tables, unit, customer_count).await
    }

    fn list_locked_customers(&self) -> impl Iterator<Item = CustomerId> {
        self.held.iter().filter_map(Lock::customer)
    }

    /// Writes the changes and events of `unit`.
    pub async fn write(&mut self, unit: &UnitOfWork, durability: Durability) -> Result<()> {
        let mut customers: Vec<_> = self.list_locked_customers().collect();
        customers.sort_unstable();
        let write = compose_write(self.tables, unit, &customers)?;
        let Some(statement) = write.finish("true", durability) else { return Ok(()) };
        self.transaction.execute(statement.into_query()).await.map(drop)
    }

    /// Returns the locks that were found busy.
    pub async fn commit(self) -> Result<BTreeSet<Lock>> {
        self.transaction.commit().await.map(|()| self.busy)
    }

    /// Returns once the locks are free.
    pub async fn roll_back(self) {
        self.transaction.roll_back().await;
    }
}
