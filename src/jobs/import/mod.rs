//! Imports. The file is streamed three times: to count its rows and see how it formats numbers and
//! dates, to check every row, and only then to apply them.

mod apply;
mod archive;
mod cell;
mod check;
mod codes;
mod dates;
mod delimited;
mod format;
mod grants;
mod header;
mod numbers;
mod reader;
mod record;
mod table;
mod upload;
mod workbook;

pub use self::dates::parse_offset;
use self::format::Format;
use self::{codes::Codes, grants::Grants, reader::Reader};
use super::run::{JobResult, JobRun};
use crate::domain::ApiError;
use crate::domain::jobs::attempt::StopReason;
use crate::domain::jobs::csv::Csv;
use crate::domain::jobs::import::ImportError;
use crate::domain::jobs::task::{Import, ImportKind};
use crate::domain::jobs::{Progress, Stage};

/// Refuses a query parameter that stands for no column.
pub fn check_defaults(import: &Import) -> Result<(), ApiError> {
    let columns = match import.kind {
        ImportKind::Grants => Grants::COLUMNS,
        ImportKind::Codes => Codes::COLUMNS,
    };
    match import.defaults.keys().find(|name| columns.iter().all(|it| it.name != *name)) {
        Some(name) => {
            let message =
                format!("is neither an option nor one of {}", header::join_names(columns));
            Err(ApiError::invalid(name, message))
        }
        None => Ok(()),
    }
}

pub(super) async fn perform(run: &JobRun, import: Import, progress: Progress) -> JobResult<()> {
    match import.kind {
        ImportKind::Grants => {
            import_as(run, Grants::load(run, &import).await?, import, progress).await
        }
        ImportKind::Codes => import_as(run, Codes::new(run), import, progress).await,
    }
}

async fn import_as<F: Format>(
    run: &JobRun,
    format: F,
    import: Import,
    mut progress: Progress,
) -> JobResult<()> {
    let (dry_run, is_checked) = (import.dry_run, progress.stage == Stage::Applying);
    if !is_checked {
        progress = run.checkpoint(progress.begin_stage(Stage::Reading, None)).await?;
    }
    let reader = Reader::new(run, format, import);
    if !is_checked {
        let (locale_format, rows) = match reader.detect_format().await? {
            Ok(survey) => survey,
            Err(error) => {
                progress.add_count("errors", 1);
                return Err(reject(run, progress, &[error]).await?);
            }
        };
        progress = run.checkpoint(progress.begin_stage(Stage::Checking, Some(rows))).await?;
        let errors = check::check_rows(run, &reader, locale_format, &mut progress).await?;
        if !errors.is_empty() {
            return Err(reject(run, progress, &errors).await?);
        }
        if dry_run {
            return Ok(());
        }
        let cursor = serde_json::to_value(locale_format)?;
        progress = Progress { cursor, ..progress.begin_stage(Stage::Applying, Some(rows)) };
        progress = run.checkpoint(progress).await?;
    }

    match apply::apply_rows(run, &reader, progress).await?.get_count("errors") {
        0 => Ok(()),
        error_count => Err(StopReason::NeedsReview(format!(
            "{error_count} of the rows passed the check and were then refused; the others took \
             effect. The result names them"
        ))),
    }
}

/// Makes the errors the job's result.
async fn reject(run: &JobRun, progress: Progress, errors: &[ImportError]) -> JobResult<StopReason> {
    let mut file = Csv::default();
    errors.iter().for_each(|error| error.write(&mut file));
    let error_count = run.commit(progress, file.into_bytes()).await?.get_count("errors");
    let first = errors.first().map_or_default(ImportError::to_string);
    let more = match error_count - 1 {
        ..=0 => String::new(),
        more => format!(" (and {more} more; the result lists {})", errors.len()),
    };
    Ok(StopReason::Failed(format!(
        "{first}{more}. Nothing was applied; correct the file and send it again"
    )))
}
