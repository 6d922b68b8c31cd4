//! Who changed what.

use maud::html;
use serde_json::Value;

use super::customers::render_link;
use crate::console::request::OperatorRequest;
use crate::console::view::{
    PageResult, cells, or_empty, render_badge, render_empty_state, render_table, render_time,
    to_sentence_case,
};
use crate::repository::audit::AuditView;

pub async fn show_list(request: OperatorRequest) -> PageResult {
    let filters = ["actor", "customer"].map(|name| (name, request.query.get(name)));
    let records = request.get_page("/v1/audit-log", &filters).await?;
    let render_row = |record: &AuditView| {
        let actor = record.actor.id.map_or_default(|id| id.to_string());
        let actor_kind = to_sentence_case(record.actor.kind);
        cells! {
            {
                (record.action) " " span.quiet { (or_empty(&record.subject_name)) } " "
                @if !record.confirmed { (render_badge("outcome_unknown")) }
                @if let Some(reason) = record.reason.as_deref() { small { "“" (reason) "”" } }
                small { (list_details("", &record.details).join(" · ")) }
            }
            { @if let Some(customer) = &record.customer { (render_link(customer)) } }
            { @if let Some(name) = &record.actor_name {
                a href=(request.current_url_with("actor", &actor)) { (name) } small { (actor_kind) }
            } @else { (actor_kind) } }
            { (render_time(record.at)) }
        }
    };
    let if_empty = render_empty_state("Nothing is recorded", "Changes show here as they are made.");
    let table = render_table(
        ["What", "Customer", "Who", "When (UTC)"],
        records.data.iter().map(render_row),
        if_empty,
    );
    let is_filtered = filters.iter().any(|(_, value)| !value.is_empty());
    request
        .page("Audit log")
        .about("All that operators did, and every change of configuration. Amounts are in the smallest unit.")
        .actions(html! { @if is_filtered { a.button href="/console/audit" { "Show everything" } } })
        .show(request.render_listing(&records, table))
}

/// `benefit.amount 50`, for each value in `value`.
fn list_details(path: &str, value: &Value) -> Vec<String> {
    let list_member =
        |name: &str, inner| list_details(format!("{path}.{name}").trim_start_matches('.'), inner);
    match value {
        Value::Object(members) => {
            members.iter().flat_map(|(name, it)| list_member(name, it)).collect()
        }
        Value::Array(items) => items.iter().flat_map(|item| list_details(path, item)).collect(),
        Value::String(text) => vec![format!("{path} {text}")],
        other => vec![format!("{path} {other}")],
    }
}
