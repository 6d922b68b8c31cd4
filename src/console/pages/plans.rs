//! The list of plans.

use maud::html;

use super::plan_editor::render_editor;
use crate::console::request::OperatorRequest;
use crate::console::urls::encode;
use crate::console::view::{
    PageResult, cells, field_name, format_count, render_badge, render_empty_state, render_hidden,
    render_table,
};
use crate::domain::plans::limit::Limit;
use crate::domain::plans::plan::Plan;
use crate::domain::plans::plan_commands::DeclarePlan;

pub async fn show_list(request: OperatorRequest) -> PageResult {
    let plans = request.get_page("/v1/plans", &[]).await?;
    let render_row = |plan: &Plan| {
        let path = format!("/v1/plans/{}", encode(&plan.name));
        let retire = request.form("Retire", format!("DELETE {path}"), "Plan retired");
        let restore = request.form("Restore", format!("PUT {path}"), "Plan restored");
        cells! {
            {
                (plan.name) " "
                @if plan.default { (render_badge("default")) }
                @if plan.retired { (render_badge("retired")) }
            }
            { @for allowance in &plan.terms.allowances { div {
                (request.format_named_amount(allowance.amount.0, &allowance.asset)) " a " (allowance.period)
                @if allowance.rollover_max.0 > 0 { small {
                    "up to " (request.format_amount(allowance.rollover_max.0, &allowance.asset)) " roll over"
                } }
            } } }
            { @for (name, limit) in plan.terms.limits.iter() { div { (name) " " span.quiet { (format_limit(*limit)) } } } }
            { @if request.is_admin() {
                (render_editor(&request, Some(plan)))
                @if plan.retired { (restore.button(render_hidden(field_name!(DeclarePlan { retired }, "flag"), "false"))) }
                @else { (retire.title("Retire this plan?").danger().dialog(html! {
                    p { "Nobody new can be put on " b { (plan.name) } "." }
                })) }
            } }
        }
    };
    let if_empty = render_empty_state(
        "No plans yet",
        "A plan gives credit each period, and limits things such as seats or projects.",
    );
    let table = render_table(
        ["Plan", "Allowance", "Limits", ""],
        plans.data.iter().map(render_row),
        if_empty,
    );
    let create = html! { @if request.is_admin() { (render_editor(&request, None)) } };
    let page = request.page("Plans").about("What each tier includes.").actions(create);
    page.show(request.render_listing(&plans, table))
}

fn format_limit(limit: Limit) -> String {
    match limit {
        Limit::Flag {} => "included".into(),
        Limit::Count { max: None } | Limit::Metered { max: None, .. } => "unlimited".into(),
        Limit::Count { max: Some(max) } => format!("{} at once", format_count(max.0)),
        Limit::Metered { max: Some(max), period, soft } => {
            format!("{} a {period}{}", format_count(max.0), if soft { ", soft" } else { "" })
        }
    }
}
