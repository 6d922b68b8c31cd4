//! The statement that writes a unit of work's changes and events.
//!
//! It has one data-modifying CTE for each table and verb, and returns `gate.is_open`:
//!
//! ```sql
//! WITH gate AS MATERIALIZED (SELECT <condition> AS is_open),
//! w0 AS (
//!     WITH changed AS (SELECT unnest($2) AS id, … LIMIT <all rows if the gate is open>)
//!     UPDATE wallets AS stored SET … FROM changed WHERE … RETURNING 1
//! )
//! SELECT CASE WHEN NOT is_open THEN false
//!             WHEN <w0 has fewer rows than $2> THEN guard_failed('wallets') ELSE true END FROM gate
//! ```

use sqlx::postgres::PgBindIterExt;

use super::statement::{Statement, append};
use crate::db::{RAISE_SYNCHRONOUS_COMMIT, Result};
use crate::domain::UnitOfWork;
use crate::domain::unit_of_work::RowVersion;
use crate::domain::values::TenantId;
use crate::repository::fields::{Field, Fields};

/// What must be durable once a batch has committed.
#[derive(Clone, Copy, PartialEq)]
pub enum Durability {
    Writes,
    /// Also all that was read, even if nothing changed, as a replayed response requires.
    ReadsAndWrites,
}

pub struct WriteFragment<R: 'static> {
    sql: &'static str,
    /// The fields that `sql` names, in order of first occurrence.
    fields: Vec<&'static Field<R>>,
    other_fields: Vec<&'static Field<R>>,
}

impl<R: Fields> WriteFragment<R> {
    pub fn new(sql: &'static str) -> Self {
        let (mut fields, mut other_fields) = (Vec::new(), Vec::from_iter(R::FIELDS));
        for word in sql.split(|it: char| !it.is_alphanumeric() && !"_.\"".contains(it)) {
            let name = word.trim_start_matches("changed.").trim_matches('"');
            fields.extend(other_fields.extract_if(.., |field| field.name == name));
        }
        Self { sql, fields, other_fields }
    }

    /// The name of a field that differs and that this fragment would not write.
    pub fn find_unwritten_change(&self, old: &R, new: &R) -> Option<&'static str> {
        self.other_fields.iter().find(|field| !(field.is_equal)(old, new)).map(|field| field.name)
    }
}

pub struct WriteStatement {
    pub statement: Statement,
    /// One `WHEN` for each CTE. Evaluating them in order runs the CTEs in order.
    row_count_checks: String,
    write_count: usize,
    pub changes_configuration: bool,
}

impl WriteStatement {
    pub fn new(tenant: TenantId) -> Result<Self> {
        let (statement, row_count_checks) = (Statement::new(tenant)?, String::new());
        Ok(Self { statement, row_count_checks, write_count: 0, changes_configuration: false })
    }

    fn is_empty(&self) -> bool {
        self.statement.text.is_empty()
    }

    /// Adds a CTE that must write exactly `rows`. `versions` is empty for new rows.
    pub fn add<R>(
        &mut self,
        table: &str,
        fragment: &WriteFragment<R>,
        rows: &[&R],
        versions: &[RowVersion],
    ) -> Result<()> {
        let mut columns = Vec::with_capacity(fragment.fields.len() + 2);
        for field in &fragment.fields {
            columns.push((field.name, self.statement.bind_with(|it| (field.bind)(rows, it))?));
        }
        if fragment.sql.contains("changed.xmin") {
            let ctids = versions.iter().map(|version| version.ctid);
            columns.push(("ctid", self.statement.bind(ctids.bind_iter())?));
            let xmins = versions.iter().map(|version| version.xmin);
            columns.push(("xmin", self.statement.bind(xmins.bind_iter())?));
        }
        self.append_write(table, fragment.sql, &columns);
        Ok(())
    }

    fn append_write(&mut self, table: &str, sql: &str, columns: &[(&str, usize)]) {
        let (text, index) = (&mut self.statement.text, self.write_count);
        let first = columns.first().map_or(0, |(_, parameter)| *parameter);
        append!(*text, ",\nw{index} AS (WITH changed AS (SELECT ");
        for (name, parameter) in columns {
            let separator = if *parameter == first { "" } else { ", " };
            append!(*text, r#"{separator}unnest(${parameter}) AS "{name}""#);
        }
        // The unknown LIMIT also makes the planner expect one row, so it looks each row up by its
        // `ctid` however small the table was when the statement was planned.
        append!(*text, " LIMIT (SELECT row_limit FROM gate))\n{sql} RETURNING 1)");
        // A conditional UPDATE that matches nothing would not stop the commit.
        append!(
            self.row_count_checks,
            "\nWHEN cardinality(ARRAY(TABLE w{index})) <> cardinality(${first}) \
             THEN guard_failed('{table}')"
        );
        self.write_count += 1;
    }

    pub fn add_events(&mut self, unit: &UnitOfWork) -> Result<()> {
        let (statement, events) = (&mut self.statement, &unit.events);
        if events.count() > 0 {
            let created_at = statement.bind(unit.context.clock.real)?;
            let (count, lines) = (statement.bind(events.count())?, statement.bind(events.lines())?);
            append!(
                statement.text,
                ",\nevents AS (INSERT INTO event_batches (tenant, created_at, count, events) \
                 SELECT $1, ${created_at}, ${count}, ${lines} FROM gate WHERE is_open)"
            );
        }
        Ok(())
    }

    /// The statement writes nothing and returns false unless `condition` holds. `None` means that
    /// there is nothing to send.
    pub fn finish(mut self, condition: &str, durability: Durability) -> Option<Statement> {
        if self.is_empty() {
            if durability == Durability::Writes {
                return None;
            }
            // A commit whose wait for a standby was cut short is visible before it is safe, and
            // only a commit that has logged something waits. This logs a lock that blocks no update.
            self.row_count_checks +=
                " WHEN NOT EXISTS (SELECT FROM tenants WHERE id = $1 FOR KEY SHARE) THEN false";
        }
        let text = &mut self.statement.text;
        if self.changes_configuration {
            *text += ",\nconfigured AS (UPDATE tenants SET config_version = config_version + 1 \
                      FROM gate WHERE id = $1 AND is_open)";
        }
        let gate = format!(
            "WITH gate AS MATERIALIZED (\
                 SELECT is_open, CASE WHEN NOT is_open THEN 0::bigint END AS row_limit, \
                        {RAISE_SYNCHRONOUS_COMMIT} \
                 FROM (SELECT {condition} AS is_open OFFSET 0) AS condition)"
        );
        text.insert_str(0, &gate);
        let checks = self.row_count_checks;
        append!(
            *text,
            "\nSELECT CASE WHEN NOT is_open THEN false {checks} ELSE true END FROM gate"
        );
        Some(self.statement)
    }
}
