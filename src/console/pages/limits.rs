//! A customer's usage of the limits of their plan.

use maud::{Html, html};

use crate::console::request::OperatorRequest;
use crate::console::view::{format_count, render_card, render_empty_state, render_meter};
use crate::domain::plans::limit_usage::LimitType;
use crate::domain::plans::limit_usage::{CustomerLimits, LimitUsage};
use crate::domain::values::Timestamp;

pub fn render_limits(request: &OperatorRequest, limits: &CustomerLimits) -> Html {
    let Some(plan) = limits.plan.as_deref() else {
        return render_card(
            "Limits",
            "",
            render_empty_state("No plan", "A plan's allowances and limits would show here."),
        );
    };
    let render_reset = |time: Option<Timestamp>| {
        html! { span.quiet {
            @if let Some(time) = time { " · resets " (request.format_time_until(time)) }
        } }
    };
    render_card(
        "Limits",
        html! { a href="/console/plans" { "Plan " (plan) } },
        html! { ul.list.inside {
            @for allowance in &limits.allowances { li {
                span { "Allowance" (render_reset(Some(allowance.resets_at))) }
                span.number { (request.format_named_amount(allowance.remaining, &allowance.asset)) " left" }
            } }
            @for limit in &limits.data { li {
                @let LimitUsage { max, used, resets_at, .. } = limit.limit_usage;
                span { (limit.limit) (render_reset(resets_at)) }
                @if limit.kind == LimitType::Flag { span.quiet { "included" } }
                @else if let Some(max) = max {
                    span.number { (format_count(used)) span.quiet { " of " (format_count(max)) } }
                    div.bar.granted[used < max].expired[used >= max] { (render_meter(&limit.limit, used, max)) }
                } @else { span.number { (format_count(used)) span.quiet { ", unlimited" } } }
            } }
        } },
    )
}
