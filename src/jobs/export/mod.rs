//! Exports. Each is one consistent cut: the rows of a single snapshot or, for entries, all that
//! the ledger held at one.

pub mod entries;
pub mod layouts;
mod snapshot;

use sqlx::postgres::PgRow;

use self::snapshot::copy_rows;
use super::run::{JobResult, JobRun};
use crate::domain::jobs::csv::Csv;
use crate::domain::jobs::task::{Export, ExportKind};
use crate::domain::jobs::{Progress, Stage};

pub async fn perform(run: &JobRun, export: Export, progress: Progress) -> JobResult<()> {
    let layout = match export.kind {
        ExportKind::Entries => return entries::perform(run, export, progress).await,
        ExportKind::Balances => layouts::BALANCES,
        ExportKind::Redemptions => layouts::REDEMPTIONS,
        ExportKind::Codes => layouts::CODES,
        ExportKind::Statement => layouts::STATEMENT,
    };
    let write = |rows: &[PgRow], progress: &mut Progress| {
        let mut csv = Csv::default();
        for row in rows {
            (layout.write)(row, &run.runner.secrets, &mut csv)?;
            csv.end_row();
        }
        progress.add_count("rows", rows.len() as i64);
        Ok(csv.into_bytes())
    };
    let progress = copy_rows(run, &export, &layout.query, Stage::Writing, progress, write).await?;
    run.checkpoint(Progress { total: Some(progress.done), ..progress }).await.map(drop)
}
