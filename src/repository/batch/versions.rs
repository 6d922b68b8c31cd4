//! The version of all that a customer owns.
//!
//! It is the `xmin` of the customer's row and of their wallets, which every command loads. Each
//! commit under a customer's lock writes one of those rows, so a batch that finds them unchanged
//! knows that nothing else of the customer's has been changed, added or removed.

use std::sync::LazyLock;

use foldhash::HashSet;
use uuid::Uuid;

use super::advisory_key;
use super::load::TenantState;
use super::statement::Statement;
use super::write::{WriteFragment, WriteStatement};
use crate::db::Result;
use crate::domain::UnitOfWork;
use crate::domain::customers::Customer;
use crate::domain::ids::CustomerId;
use crate::domain::unit_of_work::{Row, RowVersion, TenantOwned, build_key, owned_by};
use crate::domain::wallets::Wallet;

/// A decision is as stale after this time as a transaction that has been idle for it.
const MAX_DECISION_AGE_SECONDS: i64 = 5;

static TOUCH_CUSTOMER: LazyLock<WriteFragment<Customer>> = LazyLock::new(|| {
    WriteFragment::new(
        "UPDATE customers AS stored SET due_at = stored.due_at FROM changed
         WHERE stored.tenant = $1 AND stored.id = changed.id
           AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
    )
});

/// The rows of those `customers` whose version the changes in `unit` would leave as it is.
pub fn list_unchanged_customers<'a>(
    unit: &'a UnitOfWork,
    customers: &[CustomerId],
) -> Vec<(&'a Customer, RowVersion)> {
    let Some(table) = unit.get_loaded_table::<Customer>() else { return Vec::new() };
    let wallets = unit.get_touched_table::<Wallet>().into_iter().flat_map(|it| it.changes());
    let mut advanced: HashSet<_> = wallets.map(|change| change.row().customer).collect();
    advanced.extend(table.changes().map(|change| change.row().id));

    let keys =
        customers.iter().filter(|id| !advanced.contains(id)).map(|id| build_key(TenantOwned, *id));
    keys.flat_map(|key| table.versions(key..=key)).collect()
}

/// Rewrites the rows of `customers` with the values that they have.
pub fn advance_versions(
    statement: &mut WriteStatement,
    customers: &[(&Customer, RowVersion)],
) -> Result<()> {
    let (rows, versions): (Vec<_>, Vec<_>) = customers.iter().copied().unzip();
    statement.add("customers", &TOUCH_CUSTOMER, &rows, &versions)
}

/// Returns a SQL condition that locks `customers` without waiting, and holds if neither they nor
/// the tenant's configuration have changed since `unit` was loaded.
pub fn bind_validation(
    statement: &mut Statement,
    unit: &UnitOfWork,
    tenant: TenantState,
    customers: &[CustomerId],
) -> Result<String> {
    let mut versions = Vec::new();
    for id in customers {
        let key = build_key(TenantOwned, *id);
        versions.extend(list_versions::<Customer>(unit, key..=key));
        versions.extend(list_versions::<Wallet>(unit, owned_by(*id)));
    }
    let xmins = statement.bind(Vec::from_iter(versions.iter().map(|version| version.xmin)))?;
    let ids = statement.bind(customers)?;
    let lock_keys =
        statement.bind(Vec::from_iter(customers.iter().map(|id| advisory_key(id.0))))?;
    let config_version = statement.bind(tenant.config_version)?;
    let expires_at = statement.bind(tenant.clock.real.plus_seconds(MAX_DECISION_AGE_SECONDS))?;
    Ok(format!(
        "lock_unchanged_customers($1, ${ids}, ${lock_keys}, ${xmins}) \
         AND clock_timestamp() < ${expires_at} \
         AND EXISTS (SELECT FROM tenants WHERE id = $1 AND config_version = ${config_version})"
    ))
}

fn list_versions<R: Row>(
    unit: &UnitOfWork,
    keys: std::ops::RangeInclusive<(Uuid, Uuid)>,
) -> impl Iterator<Item = RowVersion> {
    let rows = unit.get_loaded_table::<R>().map(|table| table.versions(keys));
    rows.into_iter().flatten().map(|(_, version)| version)
}
