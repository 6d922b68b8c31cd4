//! Checking every row: by itself, against the rows above it, and against what is stored.

use std::collections::hash_map::Entry;
use std::hash::{BuildHasher, RandomState};
use std::pin::pin;
use std::sync::Arc;

use foldhash::HashMap;
use futures_util::{TryStreamExt, stream};

use super::format::Format;
use super::reader::{Batch, Reader};
use crate::domain::jobs::Progress;
use crate::domain::jobs::import::{CheckRows, ImportError, ImportRow, RowOutcome};
use crate::domain::jobs::task::LocaleFormat;
use crate::engine::Mode;
use crate::jobs::run::{JobResult, JobRun};

/// Further errors are only counted.
const MAX_REPORTED_ERRORS: usize = 10_000;
/// PostgreSQL looks up one batch while the one before it is counted.
const CONCURRENT_BATCHES: usize = 2;

/// Sixteen bytes for each row: hashes of its identity and its terms, and its number. Applying a row
/// compares the real thing, so a collision here cannot lose one.
struct SeenRows {
    hasher: RandomState,
    rows: HashMap<u64, (u32, u32)>,
}

impl SeenRows {
    /// `None` for the first row with this identity.
    fn row_outcome<F: Format>(&mut self, row: u32, line: &F::ImportRow) -> Option<RowOutcome> {
        let terms = self.hasher.hash_one(line.terms()) as u32;
        let (first_terms, first) = match self.rows.entry(self.hasher.hash_one(line.identity())) {
            Entry::Occupied(first) => *first.get(),
            Entry::Vacant(index) => *index.insert((terms, row)),
        };
        let cause = || format!("has the {} of row {first}, and differs from it", F::IDENTITY);
        let row_outcome =
            || if terms == first_terms { Ok(true) } else { Err(ImportError::new(cause())) };
        (first != row).then(|| row_outcome().map_err(|error| error.in_row(row)))
    }
}

/// A batch: the errors of the rows that cannot be read, the others, and the outcome of each of
/// those.
struct Checked<L> {
    found: Vec<ImportError>,
    rows: Arc<Vec<(u32, L)>>,
    stored: Vec<RowOutcome>,
}

async fn check_against_stored<L: ImportRow>(
    run: &JobRun,
    batch: Batch<L>,
) -> JobResult<Checked<L>> {
    let mut found = Vec::new();
    let rows = batch.into_iter().filter_map(|row| row.map_err(|error| found.push(error)).ok());
    let rows = Arc::new(rows.collect::<Vec<_>>());
    let stored = run.execute_with_retry(Mode::Read, || Box::new(CheckRows(rows.clone()))).await?;
    Ok(Checked { found, rows, stored })
}

/// Returns the first errors, in the file's order.
pub async fn check_rows<F: Format>(
    run: &JobRun,
    reader: &Reader<F>,
    locale_format: LocaleFormat,
    progress: &mut Progress,
) -> JobResult<Vec<ImportError>> {
    let mut seen = SeenRows { hasher: RandomState::new(), rows: HashMap::default() };
    seen.rows.reserve(progress.total.unwrap_or(0) as usize);
    let batches = stream::try_unfold(reader.read_rows(locale_format), |mut batches| async move {
        Ok(batches.next().await?.map(|batch| (batch, batches)))
    });
    let mut checked = pin!(
        batches.map_ok(|batch| check_against_stored(run, batch)).try_buffered(CONCURRENT_BATCHES)
    );
    let mut errors = Vec::new();
    while let Some(Checked { mut found, rows, stored }) = checked.try_next().await? {
        progress.done += (found.len() + rows.len()) as i64;
        found.iter().for_each(|_| progress.add_count("errors", 1));
        for ((row, line), stored) in rows.iter().zip(stored) {
            let row_outcome = seen.row_outcome::<F>(*row, line).unwrap_or(stored);
            progress.count_row(line, &row_outcome, "valid");
            found.extend(row_outcome.err());
        }
        found.sort_by_key(|error| error.row);
        errors.extend(found.into_iter().take(MAX_REPORTED_ERRORS - errors.len()));
        *progress = run.checkpoint(progress.clone()).await?;
    }
    Ok(errors)
}
