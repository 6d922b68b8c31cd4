//! Checking and applying the rows of an import.

use std::hash::Hash;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Progress;
use super::attempt::{Work, run_each};
use super::csv::Csv;
use crate::domain::values::Slug;
use crate::domain::{ApiError, CommandResponse, CommandResult, DynCommand, Lock, UnitOfWork};

pub const RESULT_HEADER: &str = "row,outcome,column,value,cause";

/// What one row of a file asks for.
pub trait ImportRow: Send + Sync + 'static {
    /// Two rows with the same identity mean the same thing, and must have the same terms.
    fn identity(&self) -> impl Hash;
    fn terms(&self) -> impl Hash;
    /// The credit that it gives.
    fn get_credit(&self) -> Option<(&Slug, i64)>;
    fn lock(&self) -> Lock;
    fn prefetch(&self, unit: &mut UnitOfWork);
    /// Whether it has taken effect before. Refuses if that was on other terms, or if it cannot now.
    fn is_repeat(&self, unit: &mut UnitOfWork) -> CommandResult<bool>;
    fn apply(&self, unit: &mut UnitOfWork) -> CommandResult<()>;
}

/// Why a row, or a whole file, cannot be imported. Only `value` quotes the file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ImportError {
    /// As a spreadsheet numbers it.
    pub row: Option<u32>,
    pub column: Option<String>,
    pub value: Option<String>,
    pub cause: String,
}

impl ImportError {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), ..Self::default() }
    }

    #[must_use]
    pub fn in_row(self, row: u32) -> Self {
        Self { row: Some(row), ..self }
    }

    #[must_use]
    pub fn in_cell(self, column: impl ToString, value: &str) -> Self {
        let value = value.chars().take(100).map(|c| if c.is_control() { '\u{fffd}' } else { c });
        Self { column: Some(column.to_string()), value: Some(value.collect()), ..self }
    }

    pub fn write(&self, csv: &mut Csv) {
        csv.optional(self.row).value("error").text(self.column.as_deref());
        csv.text(self.value.as_deref()).text(Some(&self.cause)).end_row();
    }
}

impl From<ApiError> for ImportError {
    fn from(error: ApiError) -> Self {
        let column = error.extensions.get("field").and_then(|field| field.as_str());
        let named = column.and_then(|name| error.detail.strip_prefix(name)?.strip_prefix(": "));
        Self { column: column.map(Into::into), ..Self::new(named.unwrap_or(&error.detail)) }
    }
}

impl std::fmt::Display for ImportError {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match (self.row, &self.column) {
            (Some(row), Some(column)) => write!(f, "row {row}, column {column}: {}", self.cause),
            (Some(row), None) => write!(f, "row {row}: {}", self.cause),
            (None, Some(column)) => write!(f, "column {column}: {}", self.cause),
            (None, None) => f.write_str(&self.cause),
        }
    }
}

/// Whether a row is a repeat, or its error.
pub type RowOutcome = Result<bool, ImportError>;

impl Progress {
    /// Counts a row. `new_outcome` names the outcome of one that is neither a repeat nor invalid.
    pub fn count_row(
        &mut self,
        line: &impl ImportRow,
        row_outcome: &RowOutcome,
        new_outcome: &'static str,
    ) {
        let outcome = match row_outcome {
            Ok(false) => new_outcome,
            Ok(true) => "skipped",
            Err(_) => "errors",
        };
        self.add_count(outcome, 1);
        if let (Ok(false), Some((asset, amount))) = (row_outcome, line.get_credit()) {
            self.add_amount(asset, amount);
        }
    }
}

fn evaluate_rows<L: ImportRow>(
    unit: &mut UnitOfWork,
    rows: &[(u32, L)],
    rule: impl Fn(&L, &mut UnitOfWork) -> CommandResult<bool>,
) -> CommandResult<Vec<RowOutcome>> {
    let row_outcomes = run_each(unit, rows, |(_, line), unit| rule(line, unit))?;
    let with_row_number = |(row_outcome, (row, _)): (Result<_, ApiError>, &(u32, L))| {
        row_outcome.map_err(|error| ImportError::from(error).in_row(*row))
    };
    Ok(row_outcomes.into_iter().zip(rows).map(with_row_number).collect())
}

/// A read that responds with a [`RowOutcome`] for each row.
pub struct CheckRows<L>(pub Arc<Vec<(u32, L)>>);

impl<L: ImportRow> DynCommand for CheckRows<L> {
    fn prefetch(&self, unit: &mut UnitOfWork) {
        self.0.iter().for_each(|(_, line)| line.prefetch(unit));
    }

    fn execute(&self, unit: &mut UnitOfWork) -> CommandResult<CommandResponse> {
        Ok(CommandResponse::json(200, &evaluate_rows(unit, &self.0, L::is_repeat)?))
    }
}

pub struct ApplyRows<L> {
    pub rows: Vec<(u32, L)>,
    pub locks: Vec<Lock>,
}

impl<L: ImportRow> Work for ApplyRows<L> {
    fn locks(&self) -> Vec<Lock> {
        self.locks.clone()
    }

    fn prefetch(&self, unit: &mut UnitOfWork) {
        self.rows.iter().for_each(|(_, line)| line.prefetch(unit));
    }

    fn perform(&self, unit: &mut UnitOfWork, progress: &mut Progress) -> CommandResult<Vec<u8>> {
        let row_outcomes = evaluate_rows(unit, &self.rows, |line, unit| {
            if line.is_repeat(unit)? { Ok(true) } else { line.apply(unit).map(|()| false) }
        })?;
        let mut result = Csv::default();
        for ((row, line), row_outcome) in self.rows.iter().zip(row_outcomes) {
            progress.count_row(line, &row_outcome, "applied");
            match row_outcome {
                Ok(is_repeat) => {
                    result.value(row).value(if is_repeat { "skipped" } else { "applied" });
                    result.text(None).text(None).text(None).end_row();
                }
                Err(error) => error.write(&mut result),
            }
        }
        progress.done += self.rows.len() as i64;
        Ok(result.into_bytes())
    }
}
