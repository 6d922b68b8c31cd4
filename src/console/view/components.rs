//! Cards, tables and the small things in them.

use std::fmt::Display;

use maud::{Html, ToHtml, html};

use super::to_sentence_case;
use crate::console::request::OperatorRequest;
use crate::repository::Page;

/// A table's row: one block of markup for each cell.
macro_rules! cells {
    ($({ $($cell:tt)* })*) => { [$(maud::html! { $($cell)* }),*] };
}
pub(in crate::console) use cells;

/// A heading that starts with `#` is over numbers, and an empty one over buttons.
pub fn render_table<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [Html; N]>,
    if_empty: Html,
) -> Html {
    let rows: Vec<_> = rows.into_iter().collect();
    let columns = headings.map(|it| (it.trim_start_matches('#'), it.starts_with('#')));
    html! { @if rows.is_empty() { (if_empty) } @else {
        table {
            thead { tr { @for (name, is_number) in columns {
                th.number[is_number] scope="col" {
                    @if name.is_empty() { span.unseen { "Actions" } } @else { (name) }
                }
            } } }
            tbody { @for row in rows { tr { @for ((name, is_number), cell) in columns.iter().zip(row) {
                td.number[*is_number] data-label=(name) {
                    @if name.is_empty() { div.actions { (cell) } } @else { (cell) }
                }
            } } } }
        }
    } }
}

/// `header_actions` goes opposite the title.
pub fn render_card(title: &str, header_actions: impl ToHtml, content: Html) -> Html {
    html! { section.card { header { h2 { (title) } div.actions { (header_actions) } } (content) } }
}

pub fn render_empty_state(title: &str, advice: impl ToHtml) -> Html {
    html! { div.empty { strong { (title) } p { (advice) } } }
}

/// Goes in a `dl.stats`.
pub fn render_stat(name: &str, figure: impl ToHtml, note: impl ToHtml) -> Html {
    html! { div.card { dt { (name) } dd { (figure) small { (note) } } } }
}

pub fn is_blank(part: &Html) -> bool {
    part.clone().into_string().is_empty()
}

/// Leaves out the facts that are empty.
pub fn render_facts<const N: usize>(names: [&str; N], values: [Html; N]) -> Html {
    let known = names.into_iter().zip(values).filter(|(_, value)| !is_blank(value));
    html! { dl.facts.inside { @for (name, value) in known { dt { (name) } dd { (value) } } } }
}

pub fn render_badge(status: impl Display) -> Html {
    let status = status.to_string();
    let css_class = match &*status {
        "active" | "enabled" | "completed" | "credited" | "confirmed" | "succeeded" => "good",
        "running" | "open" | "paused" | "invited" | "pending" | "reserved" | "cancelling" => "warn",
        "failed" | "failing" | "frozen" | "needs_review" | "interrupted" | "timed_out" => "bad",
        _ => "quiet",
    };
    html! { span.badge.(css_class) { (to_sentence_case(status)) } }
}

pub fn render_meter(name: &str, value: i64, max: i64) -> Html {
    html! { progress aria-label=(name) value=(value) max=(max.max(1)) {} }
}

impl OperatorRequest {
    /// Links that each set one parameter of this page, given as values and their labels.
    pub fn render_tabs(&self, parameter: &str, current: &str, choices: &[(&str, &str)]) -> Html {
        html! { @if choices.len() > 1 {
            nav.tabs aria-label=(to_sentence_case(parameter)) { @for (value, label) in choices {
                a href=(self.current_url_with(parameter, value)) aria-current=[(*value == current).then_some("true")] {
                    (label)
                }
            } }
        } }
    }

    /// Tabs for a filter that is off until it is chosen.
    pub fn render_filter(&self, parameter: &str, values: &[&str]) -> Html {
        let labels: Vec<_> = values.iter().map(to_sentence_case).collect();
        let choices = values.iter().copied().zip(labels.iter().map(String::as_str));
        let choices: Vec<_> = [("", "All")].into_iter().chain(choices).collect();
        self.render_tabs(parameter, self.query.get(parameter), &choices)
    }

    pub fn render_pager<T>(&self, page: &Page<T>) -> Html {
        let (next, is_first) = (page.next_cursor.as_deref(), self.query.get("cursor").is_empty());
        html! { @if next.is_some() || !is_first {
            footer {
                @if !is_first { a.button href=(self.current_url_with("cursor", "")) { "First page" } }
                @if let Some(next) = next {
                    a.button rel="next" href=(self.current_url_with("cursor", next)) { "Next page" }
                }
            }
        } }
    }

    /// A card that is all one paged table.
    pub fn render_listing<T>(&self, page: &Page<T>, table: Html) -> Html {
        html! { section.card { (table) (self.render_pager(page)) } }
    }
}
