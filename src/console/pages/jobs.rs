//! Imports, exports and other long work.

use axum::body::Body;
use axum::http::HeaderMap;
use axum::response::Response;
use maud::{Html, html};

use crate::api::{ImportOptions, parse_response};
use crate::console::actions::SCRIPT_HEADER;
use crate::console::fields::Fields;
use crate::console::request::OperatorRequest;
use crate::console::urls::url;
use crate::console::view::{
    PageResult, capitalise, cells, field, field_name, format_count, render_badge, render_card,
    render_checkbox, render_empty_state, render_facts, render_meter, render_select, render_stat,
    render_table, render_time, to_sentence_case,
};
use crate::domain::jobs::task::Export;
use crate::domain::jobs::{JobStatus, JobView};

const EXPORTS: &[(&str, &str)] = &[
    ("statement", "Statement"),
    ("entries", "Entries"),
    ("balances", "Balances"),
    ("redemptions", "Redemptions"),
    ("codes", "Codes"),
];

pub async fn show_list(request: OperatorRequest) -> PageResult {
    let jobs = request.get_page::<JobView>("/v1/jobs", &[]).await?;
    let render_row = |job: &JobView| {
        cells! {
            { (render_link(job)) }
            { (render_badge(job.status)) }
            { (render_progress(job)) }
            { (render_time(job.created_at)) }
        }
    };
    let if_empty = render_empty_state(
        "No jobs yet",
        "Import a spreadsheet of grants or codes, or export a statement.",
    );
    let table = render_table(
        ["Job", "Status", "Progress", "Started (UTC)"],
        jobs.data.iter().map(render_row),
        if_empty,
    );
    let is_live = jobs.data.iter().any(|job| job.finished_at.is_none());
    let actions = html! { @if request.is_admin() { (render_export_form(&request)) (render_import_form(&request)) } };
    let page =
        request.page("Jobs").about("Imports, exports and syncs. Their files are kept for 7 days.");
    page.actions(actions)
        .show(html! { div data-live=(is_live) { (request.render_listing(&jobs, table)) } })
}

pub fn render_link(job: &JobView) -> Html {
    html! { a href={ "/console/jobs/" (job.id) } { (to_sentence_case(job.kind)) } }
}

fn render_progress(job: &JobView) -> Html {
    let is_running = job.finished_at.is_none();
    html! {
        @if is_running { (to_sentence_case(job.stage)) ": " }
        (format_count(job.done)) @if let Some(total) = job.total { " of " (format_count(total)) }
        @if is_running { (render_meter("Progress", job.done, job.total.unwrap_or(i64::MAX))) }
    }
}

fn render_export_form(request: &OperatorRequest) -> Html {
    request.form("Export", "POST /v1/exports", "Export started").dialog(html! {
        (render_select("What", field_name!(Export { kind }), "", EXPORTS))
        div.row { (field("From", field_name!(Export { from }, "date")).optional()) (field("Before", field_name!(Export { to }, "date")).optional()) }
    })
}

fn render_import_form(request: &OperatorRequest) -> Html {
    let form = request.form("Import", "POST /v1/imports", "Import started").title("Import a file");
    form.with_handler("/console/jobs").primary().dialog(html! {
        noscript { p.notice.warn { "Uploading needs JavaScript. " code { "spendonce import" } " does the same." } }
        (render_select("What", field_name!(ImportOptions { kind }), "", &[("grants", "Grants"), ("codes", "Coupon codes")]))
        (field("File", "file").kind("file").hint("CSV, TSV or xlsx. Grants need the columns customer, amount, category and reference."))
        (render_checkbox("Only check it and show its totals", field_name!(ImportOptions { dry_run }), false))
        details {
            summary { "If the file leaves something open" }
            div.fields {
                div.row {
                    (render_select("Decimal mark", field_name!(ImportOptions { decimal }), "", &[("", "From the file"), ("point", "Point"), ("comma", "Comma")]))
                    (render_select("Dates", field_name!(ImportOptions { dates }), "", &[("", "From the file"), ("day_first", "Day first"), ("month_first", "Month first")]))
                }
                div.row {
                    (render_select("Category", "category", "", &[("", "From the file"), ("promotional", "Promotional"), ("paid", "Paid")]))
                    (field("Time zone", field_name!(ImportOptions { utc_offset })).optional().hint("Such as -05:00."))
                }
                div.row { (field("Sheet", field_name!(ImportOptions { sheet })).optional()) (field("Columns to ignore", field_name!(ImportOptions { ignore })).optional()) }
                (field("Coupon's id, for codes", "coupon").optional())
            }
        }
    })
}

/// The body is the file, and streams through.
pub async fn upload_file(request: OperatorRequest, headers: HeaderMap, file: Body) -> Response {
    let fields = Fields::parse(headers.get(SCRIPT_HEADER).map_or_default(|value| value.as_bytes()));
    let started = async {
        let key = request.verify_form(&fields)?;
        let options = fields.pairs().filter(|(name, _)| !name.starts_with('_'));
        let options: Vec<_> =
            options.map(|(name, it)| (name.trim_end_matches(":flag"), it)).collect();
        parse_response(
            request.client.send_stream(&url("POST /v1/imports", &options), Some(key), file).await?,
        )
        .await
    };
    request.build_response(&fields, started.await)
}

pub async fn download_result(request: OperatorRequest) -> PageResult {
    request
        .client
        .send_stream(&format!("GET /v1/jobs/{}/result", request.id()), None, Body::empty())
        .await
}

pub async fn show_job(request: OperatorRequest) -> PageResult {
    let path = format!("/v1/jobs/{}", request.id());
    let job: JobView = request.client.get(&path).await?;
    let (status, is_live) = (job.status, job.finished_at.is_none());
    // The file streams, so asking for it and reading nothing costs one query.
    let has_result = !is_live && download_result(request.clone()).await.is_ok();
    let actions = html! {
        @if request.is_admin() && is_live {
            (request.form("Cancel", format!("POST {path}/cancel"), "Cancellation requested").danger().button(html! {}))
        } @else if request.is_admin() && status != JobStatus::Completed {
            (request.form("Resume", format!("POST {path}/resume"), "Job resumed").button(html! {}))
        }
        @if has_result { a.button href={ "/console/results/" (request.id()) } { "Download the result" } }
    };
    let details = render_facts(
        ["Status", "Progress", "Started", "Ended", "Deadline", "Attempts"],
        cells! {
            { (render_badge(status)) }
            { (render_progress(&job)) }
            { (render_time(job.started_at)) }
            { (render_time(job.finished_at)) }
            { @if is_live { (render_time(job.deadline_at)) } }
            { @if job.attempts > 1 { (format_count(job.attempts)) } }
        },
    );
    let about = html! { code { (request.id()) } };
    request.page(&to_sentence_case(job.kind)).about(about).actions(actions).show(html! {
        div.fields data-live=(is_live) {
            @if let Some(reason) = job.reason.as_deref() { p.notice.warn { (capitalise(reason)) "." } }
            @if !job.counts.is_empty() || !job.amounts.is_empty() { dl.stats {
                @for (name, number) in &job.counts { (render_stat(&to_sentence_case(name), format_count(*number), "")) }
                @for (asset, amount) in &job.amounts { (render_stat("Credit", request.format_amount(*amount, asset), asset.as_str())) }
            } }
            (render_card("Details", "", details))
        }
    })
}
