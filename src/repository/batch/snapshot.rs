//! A commit batch outside a transaction: it holds no lock between its load and its write.

use sqlx::Row;

use super::changes::compose_write;
use super::load::{TenantState, load_rows};
use super::table::Tables;
use super::versions;
use super::write::Durability;
use crate::db::{Connection, Error, Result, check_clock};
use crate::domain::ids::CustomerId;
use crate::domain::{Lock, UnitOfWork};

pub struct Snapshot<'c> {
    connection: &'c mut Connection,
    tables: &'static Tables,
    /// From the first load.
    tenant: Option<TenantState>,
    /// The customers that the write will lock. `None` for a batch of reads.
    customers: Option<Vec<CustomerId>>,
}

impl<'c> Snapshot<'c> {
    pub fn for_reads(connection: &'c mut Connection, tables: &'static Tables) -> Self {
        Self { connection, tables, tenant: None, customers: None }
    }

    /// Lets `unit` execute as if `customers` were locked.
    pub fn for_writes(
        connection: &'c mut Connection,
        tables: &'static Tables,
        unit: &mut UnitOfWork,
        customers: Vec<CustomerId>,
    ) -> Self {
        unit.set_held_locks(customers.iter().copied().map(Lock::Customer).collect());
        Self { connection, tables, tenant: None, customers: Some(customers) }
    }

    /// Loads all that `unit` has asked for so far. Each statement has a snapshot of its own, so
    /// the rows of earlier ones are loaded again.
    pub async fn load(&mut self, unit: &mut UnitOfWork) -> Result<()> {
        unit.unload();
        let customer_count = self.customers.as_ref().map_or(0, Vec::len);
        let tenant = load_rows(self.connection, self.tables, unit, customer_count).await?;
        unit.context.clock = self.tenant.get_or_insert(tenant).clock;
        self.customers.as_ref().map_or(Ok(()), |_| check_clock(tenant.clock.real))
    }

    /// Locks, validates, writes and commits, in one statement. Returns false, having written
    /// nothing, if a lock is busy or if anything that was loaded has changed.
    pub async fn commit(self, unit: &UnitOfWork, durability: Durability) -> Result<bool> {
        let (Some(tenant), Some(customers)) = (self.tenant, &self.customers) else {
            return Err(Error::Bug("the snapshot was not loaded for writes".into()));
        };
        let mut write = compose_write(self.tables, unit, customers)?;
        let condition = versions::bind_validation(&mut write.statement, unit, tenant, customers)?;
        let Some(statement) = write.finish(&condition, durability) else { return Ok(true) };
        let row = self.connection.commit_with(statement.into_query()).await?;
        // The statement has committed, so no other error may be reported.
        row.and_then(|row| row.try_get(0).ok()).ok_or(Error::CommitUnknown)
    }
}
