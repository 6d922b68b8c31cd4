//! Starting jobs, watching them, and fetching what they made.

mod imports;

use axum::body::{Body, Bytes};
use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

pub use self::imports::ImportOptions;
use self::imports::PART_TIMEOUT;
use crate::api::commands::CommandRequest;
use crate::api::context::RequestContext;
use crate::api::extractors::{EmptyBody, IdempotencyKey, JsonWithBytes, Path, Query};
use crate::api::pagination::list_query;
use crate::api::policy::{READ, WRITE};
use crate::api::responses::{ApiResult, Json};
use crate::api::router::{ApiRouter, handler};
use crate::db::Error;
use crate::deadline::Deadline;
use crate::domain::command::ById;
use crate::domain::error::FORBIDDEN;
use crate::domain::ids::SourceId;
use crate::domain::jobs::job_commands::{CancelJob, ResumeJob, StartJob, Timeout};
use crate::domain::jobs::redaction::redact_rows;
use crate::domain::jobs::task::{Export, SyncTask};
use crate::domain::jobs::{Job, JobKind, JobView, Task};
use crate::domain::values::Timestamp;
use crate::domain::{ApiError, CommandResponse, DynCommand};
use crate::engine::Mode;
use crate::repository::{Page, jobs};

pub fn add_routes(router: &mut ApiRouter) {
    router.set_tag("Jobs");
    imports::add_routes(router);
    router.add_schema::<Timeout>();
    router.add_route(handler!(start_export), WRITE);
    router.add_route(handler!(start_sync), WRITE);
    router.add_route(handler!(list_jobs), READ);
    router.add_route(handler!(read_job), READ);
    router.add_route(handler!(download_job_result), READ);
    router.add_route(handler!(cancel_job), WRITE);
    router.add_route(handler!(resume_job), WRITE);
}

/// Cancel a job
#[utoipa::path(post, path = "/v1/jobs/{id}/cancel", operation_id = "cancel_job")]
async fn cancel_job(command: CommandRequest<CancelJob>) -> CommandResponse {
    command.execute().await
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
struct TimeoutQuery {
    timeout: Option<Timeout>,
}

async fn queue_job(
    context: &RequestContext,
    command: Box<dyn DynCommand>,
    key: Option<String>,
    uri: &Uri,
    body: &[u8],
) -> CommandResponse {
    let idempotency = key.map(|key| context.bind_key(None, &key, &["POST", uri.path()], body));
    context.run_command(command, idempotency, Mode::Write).await
}

/// Start an export
#[utoipa::path(
    post,
    path = "/v1/exports",
    operation_id = "start_export",
    responses((status = 202, description = "Success", body = JobView))
)]
async fn start_export(
    context: RequestContext,
    uri: Uri,
    Query(query): Query<TimeoutQuery>,
    IdempotencyKey(key): IdempotencyKey,
    JsonWithBytes(export, body): JsonWithBytes<Export>,
) -> CommandResponse {
    let (task, timeout) = (Task::Export(export), query.timeout.unwrap_or_default());
    queue_job(&context, Box::new(StartJob { id: None, task, timeout }), key, &uri, &body).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({})))]
struct StartSync {
    /// By default, all that Stripe has kept since the source was made. Stripe keeps events for 30
    /// days, so an earlier time ends the job as `needs_review`.
    from: Option<Timestamp>,
}

/// Start a sync
#[utoipa::path(
    post,
    path = "/v1/webhook-sources/{id}/syncs",
    operation_id = "start_sync",
    responses((status = 202, description = "Success", body = JobView))
)]
async fn start_sync(
    context: RequestContext,
    uri: Uri,
    Path(path): Path<ById<SourceId>>,
    Query(query): Query<TimeoutQuery>,
    IdempotencyKey(key): IdempotencyKey,
    JsonWithBytes(sync, body): JsonWithBytes<StartSync>,
) -> CommandResponse {
    let task = Task::Sync(SyncTask { source: path.id, from: sync.from });
    let timeout = query.timeout.unwrap_or_default();
    queue_job(&context, Box::new(StartJob { id: None, task, timeout }), key, &uri, &body).await
}

/// Resume a job
#[utoipa::path(
    post,
    path = "/v1/jobs/{id}/resume",
    operation_id = "resume_job",
    responses((status = 202, description = "Success", body = JobView))
)]
async fn resume_job(
    context: RequestContext,
    uri: Uri,
    Path(path): Path<ById>,
    Query(query): Query<TimeoutQuery>,
    IdempotencyKey(key): IdempotencyKey,
    EmptyBody(body): EmptyBody,
) -> CommandResponse {
    let command = ResumeJob { id: path.id, timeout: query.timeout.unwrap_or_default() };
    queue_job(&context, Box::new(command), key, &uri, &body).await
}

list_query! {
    struct JobQuery {
        kind: Option<JobKind>,
        /// Only jobs that have ended, or only those that have not.
        finished: Option<bool>,
    }
}

/// List jobs
#[utoipa::path(get, path = "/v1/jobs", operation_id = "list_jobs")]
async fn list_jobs(
    context: RequestContext,
    Query(query): Query<JobQuery>,
) -> ApiResult<Page<JobView>> {
    context
        .run_query(|scope| jobs::list_jobs(scope, query.kind, query.finished, query.paging()))
        .await
}

async fn require_job(context: &RequestContext, id: Uuid) -> ApiResult<(Job, Timestamp)> {
    context
        .run_query(|scope| jobs::find_job(scope, id))
        .await?
        .ok_or_else(|| ApiError::not_found("job"))
}

/// Read a job
#[utoipa::path(get, path = "/v1/jobs/{id}", operation_id = "read_job")]
async fn read_job(context: RequestContext, Path(path): Path<ById>) -> ApiResult<Json<JobView>> {
    require_job(&context, path.id).await.map(|(job, now)| JobView::new(job, now)).map(Json)
}

/// Download a job's result
#[utoipa::path(
    get,
    path = "/v1/jobs/{id}/result",
    operation_id = "download_job_result",
    responses((status = 200, description = "The file", body = String, content_type = "text/csv"))
)]
async fn download_job_result(
    context: RequestContext,
    Path(path): Path<ById>,
) -> ApiResult<Response> {
    let (job, now) = require_job(&context, path.id).await?;
    if job.kind.shows_codes() && !context.may_read_codes() {
        return Err(
            FORBIDDEN.with_detail("this result shows codes, so it needs a write key or an admin")
        );
    }
    let (id, parts) = (job.id, job.get_result_parts(now)?);
    let columns = crate::jobs::result_header(job.kind);
    let erased =
        context.run_query(|scope| jobs::list_customers_erased_since(scope, job.created_at)).await?;
    // A part that cannot be read closes the connection, so a truncated file is never taken as whole.
    let rest = stream::try_unfold(
        (context, parts, erased),
        move |(mut context, parts, erased)| async move {
            if parts.is_empty() {
                return Ok::<_, ApiError>(None);
            }
            context.deadline = Deadline::after(PART_TIMEOUT);
            let read =
                |scope| jobs::parts::read_parts(scope, id, parts.start, parts.end - parts.start);
            let (mut bytes, count) = context.run_query(read).await?;
            if !erased.is_empty() {
                let redacted = redact_rows(columns, &bytes, |id| {
                    erased.contains(&context.derive_customer_id(id))
                });
                bytes = redacted
                    .map_err(|_| Error::Bug(format!("the result of job {id} is not CSV")))?;
            }
            Ok(Some((Bytes::from(bytes), (context, parts.start + count..parts.end, erased))))
        },
    );
    let first = Bytes::from(format!("{columns}\n"));
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!(r#"attachment; filename="{}-{id}.csv""#, job.kind)),
    ];
    Ok((headers, Body::from_stream(stream::iter([Ok(first)]).chain(rest))).into_response())
}
