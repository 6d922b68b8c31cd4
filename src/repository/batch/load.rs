//! The statement that loads the rows which a unit of work has asked for.
//!
//! It is a `UNION ALL` with one branch for each type of row query and one column for each table:
//!
//! ```sql
//! SELECT -1, NULL::tid, NULL::xid, clock_timestamp(), tenants, NULL::wallets FROM tenants WHERE id = $1
//! UNION ALL
//! SELECT 0, found.ctid, found.xmin, NULL::timestamptz, NULL::tenants, found.value
//! FROM (SELECT unnest($2) AS k2) AS keys, LATERAL (
//!     SELECT ctid, xmin, wallets FROM wallets WHERE tenant = $1 AND customer = keys.k2 OFFSET 0
//! ) AS found(ctid, xmin, value)
//! ```

use std::ops::ControlFlow;

use sqlx::Row;
use sqlx::postgres::PgRow;

use super::shapes::{Shape, SharedShape};
use super::statement::{Statement, append};
use super::table::{AnyTable, Select, Tables};
use crate::db::{Connection, Error, Result};
use crate::domain::UnitOfWork;
use crate::domain::unit_of_work::Clock;
use crate::domain::values::Timestamp;
use crate::repository::fields::fields;

const FIRST_TABLE_COLUMN: usize = 5;

static SHARED_SHAPE: SharedShape = SharedShape::new();

#[derive(PartialEq)]
struct Tenant {
    test_clock: Option<Timestamp>,
    is_test: bool,
    config_version: i64,
}

fields!(Tenant { test_clock, is_test, config_version });

/// What every load reads beside the rows that were asked for.
#[derive(Clone, Copy)]
pub struct TenantState {
    pub clock: Clock,
    pub config_version: i64,
}

/// The tables that a statement reads, each with its row queries and their last parameter.
type Branches<'a> = Vec<(&'a dyn AnyTable, Vec<(&'a Select, usize)>)>;

/// `customer_count` is the number of customers that the batch may write.
pub async fn load_rows(
    connection: &mut Connection,
    tables: &Tables,
    unit: &mut UnitOfWork,
    customer_count: usize,
) -> Result<TenantState> {
    let shape = SHARED_SHAPE.widen_shape(find_pending_selects(tables, unit), customer_count);
    let (statement, branches) = compose_load(tables, unit, &shape)?;

    let mut state = None;
    let load = |row: PgRow| {
        match usize::try_from(row.try_get_unchecked::<i32, _>(0)?) {
            Ok(index) => branches[index].0.load_row(unit, &row, FIRST_TABLE_COLUMN + index)?,
            Err(_) => state = Some(read_tenant_state(&row)?),
        }
        Ok(ControlFlow::Continue(()))
    };
    connection.for_each_row(statement.into_query(), load).await?;
    state.ok_or_else(|| Error::Bug(format!("tenant {} does not exist", unit.context.tenant)))
}

fn find_pending_selects(tables: &Tables, unit: &UnitOfWork) -> Shape {
    let pending = unit.list_pending_query_types();
    let mut shape = Shape::new();
    for (table_index, table) in tables.iter().enumerate() {
        let selects = table.selects().iter().enumerate();
        let selects = selects.filter(|(_, select)| pending.contains(&select.query_type));
        shape.extend(selects.map(|(index, _)| (table_index, index)));
    }
    shape
}

pub fn compose_load<'a>(
    tables: &'a Tables,
    unit: &mut UnitOfWork,
    shape: &Shape,
) -> Result<(Statement, Branches<'a>)> {
    let (mut statement, mut branches) = (Statement::new(unit.context.tenant)?, Branches::new());
    for fragments in Vec::from_iter(shape).chunk_by(|left, right| left.0 == right.0) {
        let table = &*tables[fragments[0].0];
        let mut selects = Vec::new();
        for select in fragments.iter().map(|(_, index)| &table.selects()[*index]) {
            selects.push((select, statement.bind_with(|it| (select.bind)(unit, it))?));
        }
        branches.push((table, selects));
    }
    append_branches(&mut statement.text, &branches);
    Ok((statement, branches))
}

fn append_branches(text: &mut String, branches: &Branches) {
    let append_table_columns = |text: &mut String, found: Option<usize>| {
        for (index, (table, _)) in branches.iter().enumerate() {
            match found == Some(index) {
                true => text.push_str(", found.value"),
                false => text.extend([", NULL::", table.name()]),
            }
        }
    };
    text.push_str("SELECT -1, NULL::tid, NULL::xid, clock_timestamp(), tenants");
    append_table_columns(text, None);
    text.push_str(" FROM tenants WHERE id = $1");
    for (index, (_, selects)) in branches.iter().enumerate() {
        for (Select { sql, key_count, .. }, last_parameter) in selects {
            append!(*text, "\nUNION ALL SELECT {index}, found.ctid, found.xmin");
            text.push_str(", NULL::timestamptz, NULL::tenants");
            append_table_columns(text, Some(index));
            text.push_str(" FROM (SELECT ");
            for key in 0..*key_count {
                let (separator, parameter) =
                    (if key == 0 { "" } else { ", " }, last_parameter + 1 - key_count + key);
                append!(*text, "{separator}unnest(${parameter}) AS k{}", key + 2);
            }
            // OFFSET 0 keeps the subquery whole, so the plan is one index probe for each key.
            append!(*text, ") AS keys, LATERAL ({sql} OFFSET 0) AS found(ctid, xmin, value)");
        }
    }
}

fn read_tenant_state(row: &PgRow) -> Result<TenantState> {
    let (real, tenant): (_, Tenant) = (row.try_get(3)?, row.try_get_unchecked(4)?);
    let clock = Clock { now: tenant.test_clock.unwrap_or(real), real, test: tenant.is_test };
    Ok(TenantState { clock, config_version: tenant.config_version })
}
