//! Passes over an upload. Each parses on a blocking thread, a little ahead of its consumer.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::format::Format;
use super::record::{FormatEvidence, Record};
use super::table::Table;
use super::upload::Upload;
use crate::db::Error;
use crate::domain::jobs::attempt::StopReason;
use crate::domain::jobs::import::{ImportError, ImportRow};
use crate::domain::jobs::task::{Import, LocaleFormat};
use crate::jobs::run::{JobResult, JobRun};

const MAX_ROWS: i64 = 2_000_000;
const BATCH_ROWS: usize = 1024;
/// A checkpoint counts rows within a window, so changing these would misplace a stored one.
const WINDOW_ROWS: usize = 65_536;
const WINDOW_BYTES: usize = 4 << 20;

/// Rows with their numbers, or their errors.
pub type Batch<L> = Vec<Result<(u32, L), ImportError>>;
/// A pass ends well, with an error of the whole file, or with the job.
type Pass<T> = JoinHandle<JobResult<Result<T, ImportError>>>;

pub struct Reader<F> {
    shared: Arc<Shared<F>>,
    _cancel_on_drop: DropGuard,
}

struct Shared<F> {
    format: F,
    import: Import,
    upload: Upload,
    /// Kept between passes, since a workbook is slow to open.
    table: Mutex<Option<Table>>,
}

impl<F: Format> Reader<F> {
    pub fn new(run: &JobRun, format: F, import: Import) -> Self {
        let cancellation = CancellationToken::new();
        let upload = Upload::new(run, import.bytes, cancellation.clone());
        let shared = Arc::new(Shared { format, import, upload, table: Mutex::default() });
        Self { shared, _cancel_on_drop: cancellation.drop_guard() }
    }

    fn spawn_pass<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut Table, &Shared<F>) -> Result<T, ImportError> + Send + 'static,
    ) -> Pass<T> {
        let shared = self.shared.clone();
        tokio::task::spawn_blocking(move || {
            let mut kept = shared.table.lock();
            let find = || Table::find(shared.upload.clone(), &shared.import, F::COLUMNS);
            let table = kept.take().map_or_else(find, Ok);
            let outcome = table.and_then(|table| read(kept.insert(table), &shared));
            shared.upload.failure.get().map_or(Ok(outcome), |stop_reason| Err(stop_reason.clone()))
        })
    }

    /// How the file formats numbers and dates, and how many rows it has.
    pub async fn detect_format(&self) -> JobResult<Result<(LocaleFormat, i64), ImportError>> {
        let mut pass = self.spawn_pass(|table, Shared { import, .. }| {
            let (mut evidence, mut rows) = (FormatEvidence::default(), 0);
            table.visit_records(import.locale_format, |_, record| {
                record.iter().for_each(|record| evidence.add_record(record));
                rows += 1;
                if rows > MAX_ROWS { Break(()) } else { Continue(()) }
            })?;
            match rows {
                0 => Err(ImportError::new("the file has no rows below its header")),
                1..=MAX_ROWS => Ok((evidence.resolve_format(import.locale_format), rows)),
                _ => Err(ImportError::new(format!("the file has over {MAX_ROWS} rows; split it"))),
            }
        });
        join_pass(&mut pass).await
    }

    /// Every row, in the file's order.
    pub fn read_rows(&self, locale_format: LocaleFormat) -> Batches<F::ImportRow> {
        self.read_batches(locale_format, 0, BATCH_ROWS, |_| {})
    }

    /// The rows after the first `skip`, in windows. Each is sorted by lock, and then as the file is.
    pub fn read_windows(&self, locale_format: LocaleFormat, skip: i64) -> Batches<F::ImportRow> {
        self.read_batches(locale_format, skip, WINDOW_ROWS, |window| {
            window.sort_by_cached_key(|row| row.as_ref().ok().map(|(_, line)| line.lock()));
        })
    }

    fn read_batches(
        &self,
        locale_format: LocaleFormat,
        mut skip: i64,
        max_rows: usize,
        arrange: fn(&mut Batch<F::ImportRow>),
    ) -> Batches<F::ImportRow> {
        let (sender, batches) = mpsc::channel(1);
        let pass = self.spawn_pass(move |table, Shared { format, .. }| {
            let send = |mut batch| {
                arrange(&mut batch);
                // Waiting until it is taken keeps a third batch out of memory.
                let is_taken = sender.blocking_send(batch).is_ok()
                    && Handle::current().block_on(sender.reserve()).is_ok();
                if is_taken { Continue(()) } else { Break(()) }
            };
            let (mut batch, mut bytes) = (Vec::new(), 0);
            table.visit_records(locale_format, |row, record| {
                if skip > 0 {
                    skip -= 1;
                    return Continue(());
                }
                bytes += record.as_ref().map_or(0, Record::count_bytes);
                let line = record.and_then(|record| format.parse_row(&record));
                batch.push(line.map(|line| (row, line)).map_err(|error| error.in_row(row)));
                if batch.len() < max_rows && bytes < WINDOW_BYTES {
                    return Continue(());
                }
                bytes = 0;
                send(std::mem::take(&mut batch))
            })?;
            let _ = send(batch);
            Ok(())
        });
        Batches { batches, pass }
    }
}

async fn join_pass<T>(pass: &mut Pass<T>) -> JobResult<Result<T, ImportError>> {
    pass.await.map_err(|_| Error::Bug("the parser of an upload panicked".into()))?
}

pub struct Batches<L> {
    batches: mpsc::Receiver<Batch<L>>,
    pass: Pass<()>,
}

impl<L> Batches<L> {
    /// `None` once, and only if the file was read to its end.
    pub async fn next(&mut self) -> JobResult<Option<Batch<L>>> {
        let batch = self.batches.recv().await;
        if batch.is_none() {
            join_pass(&mut self.pass)
                .await?
                .map_err(|error| StopReason::Failed(error.to_string()))?;
        }
        Ok(batch)
    }
}
