//! Copies the rows of one snapshot into a job's file.

use sqlx::postgres::PgRow;

use crate::domain::command::NoOpCommand;
use crate::domain::jobs::task::Export;
use crate::domain::jobs::{Progress, Stage};
use crate::engine::{Mode, Request};
use crate::jobs::run::{JobResult, JobRun};
use crate::repository::jobs::exports::{self, Cursor, CursorQuery};
use crate::repository::{jobs, tenants};

/// Copies a query's rows into the job's file, a part for each page. A snapshot does not outlive
/// its worker, so a later attempt starts this afresh and drops the earlier parts.
pub async fn copy_rows(
    run: &JobRun,
    export: &Export,
    query: &CursorQuery,
    stage: Stage,
    progress: Progress,
    encode: impl Fn(&[PgRow], &mut Progress) -> JobResult<Vec<u8>>,
) -> JobResult<Progress> {
    let progress = run.checkpoint(progress.begin_stage(Stage::Settling, None)).await?;
    jobs::parts::delete_parts(run.scope(), run.attempt.job, progress.result_from).await?;
    apply_due_transitions(run).await?;
    let mut progress = run.checkpoint(progress.begin_stage(stage, None)).await?;
    let mut cursor = Cursor::open(run.scope_until(run.deadline), query, export).await?;
    let mut rows = cursor.fetch_page().await?;
    while !rows.is_empty() {
        progress.done += rows.len() as i64;
        let commit = async {
            let part = encode(&rows, &mut progress)?;
            run.commit(progress.clone(), part).await
        };
        (rows, progress) = tokio::try_join!(async { Ok(cursor.fetch_page().await?) }, commit)?;
    }
    Ok(progress)
}

/// Applies all that has fallen due by now, as a read of each customer would.
async fn apply_due_transitions(run: &JobRun) -> JobResult<()> {
    let now = tenants::read_clock(run.scope()).await?;
    loop {
        let customers = exports::list_due_customers(run.scope(), now).await?;
        let requests = customers.into_iter().map(|id| {
            Ok(Request { customer: Some(id), ..run.request(Box::new(NoOpCommand), Mode::Write) })
        });
        let responses = run.runner.engine.run_all(requests.collect()).await;
        let Some(worst) = responses.iter().max_by_key(|response| response.status) else {
            return Ok(());
        };
        JobRun::check_response(worst).await?;
    }
}
