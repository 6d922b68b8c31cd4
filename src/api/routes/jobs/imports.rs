//! Receiving a file. It is stored part by part as it arrives, and the job is made once it is whole.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::Uri;
use http_body_util::BodyExt;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa::openapi::{KnownFormat, ObjectBuilder, SchemaFormat, Type};
use uuid::Uuid;

use crate::api::context::RequestContext;
use crate::api::extractors::{IdempotencyKey, Query};
use crate::api::input;
use crate::api::openapi::{Describe, OperationBuilder};
use crate::api::policy::WRITE;
use crate::api::responses::ApiResult;
use crate::api::router::{ApiRouter, handler};
use crate::deadline::{Deadline, wall_clock};
use crate::domain::error::{DEADLINE_EXCEEDED, MALFORMED, OUTCOME_UNKNOWN, TOO_LARGE};
use crate::domain::jobs::job_commands::{StartJob, Timeout};
use crate::domain::jobs::task::{
    DateOrder, DecimalMark, Import, ImportKind, LocaleFormat, UPLOAD_PART_BYTES,
};
use crate::domain::jobs::{JobView, Task};
use crate::domain::unit_of_work::Context;
use crate::domain::{ApiError, CommandResponse};
use crate::engine::Mode;
use crate::jobs::import;
use crate::repository::jobs;

const MAX_BYTES: u64 = 256 << 20;
/// For storing or fetching one part of a file, and for the next bytes of an upload.
pub const PART_TIMEOUT: Duration = Duration::from_secs(10);
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(600);

/// Any other parameter stands for the column of its name.
#[derive(Deserialize, IntoParams)]
pub struct ImportOptions {
    pub kind: ImportKind,
    pub timeout: Option<Timeout>,
    /// Checks the file and reports its totals, and applies nothing.
    #[serde(default)]
    pub dry_run: bool,
    /// Needed only where the file leaves a number such as 1,000 in doubt.
    pub decimal: Option<DecimalMark>,
    /// Needed only where the file leaves a date such as 01/02/2031 in doubt.
    pub dates: Option<DateOrder>,
    /// The zone of times that name none, such as -05:00; UTC by default.
    pub utc_offset: Option<String>,
    /// Needed only where several sheets of a workbook have the columns.
    pub sheet: Option<String>,
    /// Comma-separated columns to ignore.
    pub ignore: Option<String>,
}

pub fn add_routes(router: &mut ApiRouter) {
    router.add_route(handler!(start_import), WRITE);
    router.add_schema::<ImportKind>();
    router.add_schema::<DecimalMark>();
    router.add_schema::<DateOrder>();
}

/// A request body that is streamed.
struct UploadedFile(Body);

impl<S: Sync> FromRequest<S> for UploadedFile {
    type Rejection = Infallible;

    async fn from_request(request: Request, _: &S) -> Result<Self, Infallible> {
        Ok(Self(request.into_body()))
    }
}

impl Describe for UploadedFile {
    fn describe(operation: &mut OperationBuilder) {
        let file = ObjectBuilder::new().schema_type(Type::String);
        let file = file.format(Some(SchemaFormat::KnownFormat(KnownFormat::Binary)));
        operation.add_body("application/octet-stream", file.into(), true);
    }
}

fn build_import(options: ImportOptions, uri: &Uri) -> ApiResult<(Import, Timeout)> {
    let mut defaults = BTreeMap::new();
    for (name, value) in input::parse_query::<Vec<(String, String)>>(uri)? {
        if defaults.insert(name.clone(), value).is_some() {
            return Err(ApiError::invalid(&name, "is repeated"));
        }
    }
    for option in ImportOptions::into_params(|| Some(Default::default())) {
        defaults.remove(&option.name);
    }
    // A plus sign that was not escaped arrives as a space.
    let utc_offset =
        options.utc_offset.map_or(Some(0), |it| import::parse_offset(&it.replace(' ', "+")));
    let utc_offset = utc_offset.ok_or_else(|| {
        ApiError::invalid("utc_offset", "must be a time zone's offset, like -05:00")
    })?;
    let import = Import {
        kind: options.kind,
        bytes: 0,
        dry_run: options.dry_run,
        locale_format: LocaleFormat { decimal: options.decimal, dates: options.dates, utc_offset },
        sheet: options.sheet,
        ignore: options.ignore.iter().flat_map(|names| names.split(',')).map(Into::into).collect(),
        defaults,
        includes_expiry_day: false,
    };
    import::check_defaults(&import)?;
    Ok((import, options.timeout.unwrap_or_default()))
}

/// Start an import
#[utoipa::path(
    post,
    path = "/v1/imports",
    operation_id = "start_import",
    responses((status = 202, description = "Success", body = JobView))
)]
async fn start_import(
    mut context: RequestContext,
    uri: Uri,
    Query(options): Query<ImportOptions>,
    IdempotencyKey(key): IdempotencyKey,
    UploadedFile(file): UploadedFile,
) -> ApiResult<CommandResponse> {
    let (mut import, timeout) = build_import(options, &uri)?;
    let request_timeout = context.deadline.remaining();
    let mut ids = Context::new(context.caller.tenant, context.app.secrets.clone(), rand::random());
    ids.clock.real = wall_clock();
    let id = ids.new_id();

    let received = store_file(&mut context, id, file).await;
    // The request's own time starts once the file is in.
    context.deadline = Deadline::after(request_timeout);
    let response = match received {
        Ok(file) => {
            import.bytes = file.count();
            let options_json = serde_json::to_string(&import).expect("an import is plain JSON");
            // Set after `options_json`, whose hash must match those of stored responses.
            import.includes_expiry_day = true;
            let target = ["POST", "/v1/imports", &options_json, &file.finalize().to_hex()];
            let idempotency = key.map(|key| context.bind_key(None, &key, &target, b"{}"));
            let start = Box::new(StartJob { id: Some(id), task: Task::Import(import), timeout });
            context.run_command(start, idempotency, Mode::Write).await
        }
        Err(error) => error.into(),
    };
    if response.replayed || response.code.is_some_and(|code| code != OUTCOME_UNKNOWN.name) {
        // If this fails too, the parts expire.
        context.deadline = Deadline::after(PART_TIMEOUT);
        let _ = context.run_query(|scope| jobs::parts::delete_parts(scope, id, i64::MAX)).await;
    }
    Ok(response)
}

/// Stores the body, and returns its hash and length.
async fn store_file(
    context: &mut RequestContext,
    job: Uuid,
    mut body: Body,
) -> ApiResult<blake3::Hasher> {
    let too_large = || TOO_LARGE.with_detail("a file has at most 256 MiB").with("max", MAX_BYTES);
    if body.size_hint().lower() > MAX_BYTES {
        return Err(too_large());
    }
    let mut reservation = context.create_memory_reservation();
    let (deadline, part) = (Deadline::after(UPLOAD_TIMEOUT), UPLOAD_PART_BYTES as usize);
    let (mut file, mut pending, mut stored) = (blake3::Hasher::new(), Vec::new(), 0);
    loop {
        let frame = deadline.within(PART_TIMEOUT).limit(body.frame()).await;
        let frame =
            frame.map_err(|_| DEADLINE_EXCEEDED.with_detail("the file did not arrive in time"))?;
        let frame = frame.transpose().map_err(|_| MALFORMED.with_detail("the file broke off"))?;
        if let Some(bytes) = frame.as_ref().and_then(|frame| frame.data_ref()) {
            // A part is in memory as received, encrypted, and encoded for the database.
            reservation.try_grow(3 * (pending.len() + bytes.len()).min(part))?;
            pending.extend_from_slice(bytes);
            if file.update(bytes).count() > MAX_BYTES {
                return Err(too_large());
            }
        }
        while pending.len() >= part || (frame.is_none() && !pending.is_empty()) {
            let size = pending.len().min(part);
            context.deadline = deadline.within(PART_TIMEOUT);
            context
                .run_query(|scope| jobs::parts::insert_part(scope, job, stored, &pending[..size]))
                .await?;
            pending.drain(..size);
            stored += 1;
        }
        match (frame, file.count()) {
            (None, 0) => {
                return Err(MALFORMED.with_detail("the body must be the file, and is empty"));
            }
            (None, _) => return Ok(file),
            (Some(_), _) => {}
        }
    }
}
