//! How credit has moved, what was refused, and what needs a person.

use std::collections::BTreeMap;

use maud::{Html, html};
use tokio::try_join;

use super::attention;
use crate::console::request::OperatorRequest;
use crate::console::totals::{CREDIT_MEASURES, REFUSED};
use crate::console::view::{
    PageResult, format_grouped, render_card, render_daily_chart, render_empty_state, render_meter,
    render_stat, to_sentence_case,
};
use crate::domain::values::Timestamp;
use crate::repository::console as reads;
use crate::repository::totals::{self, Totals};

const PERIODS: [(&str, &str); 3] = [("7", "7 days"), ("30", "30 days"), ("90", "90 days")];
const REASONS_SHOWN: usize = 8;

pub async fn show_overview(request: OperatorRequest) -> PageResult {
    let chosen = PERIODS.into_iter().find(|(days, _)| *days == request.query.get("days"));
    let (length, period) = chosen.unwrap_or(PERIODS[1]);
    let today = request.active_operator.now.day();
    let first = today + 1 - length.parse().unwrap_or(1);
    let (context, asset) = (request.create_context(), request.asset());
    let (totals, outstanding, attention) = try_join!(
        async { Ok(context.run_query(|scope| totals::read_totals(scope, first)).await?) },
        async { Ok(context.run_query(|scope| reads::sum_outstanding(scope, asset)).await?) },
        attention::render_list(&request),
    )?;

    let total = |day, measure: &str| totals.get(&(day, measure.into(), asset.into())).copied();
    let day = |day: i64| {
        let start = Timestamp::default().plus_seconds(day * 86_400);
        (start, CREDIT_MEASURES.map(|measure| total(day, measure).unwrap_or(0)))
    };
    let days: Vec<_> = (first..=today).map(day).collect();
    let sums = [0, 1, 2].map(|measure| days.iter().map(|(_, it)| it[measure]).sum::<i128>());

    let places = request.scale(asset);
    let assets: Vec<_> = request.scales.keys().map(|it| (it.as_str(), it.as_str())).collect();
    let legend = html! { div.legend { @for measure in CREDIT_MEASURES {
        span { b class=(measure) aria-hidden="true" { "●" } (to_sentence_case(measure)) }
    } } };
    let chart = match sums {
        [0, 0, 0] => render_empty_state(
            "No credit has moved in this time",
            html! {
                "Grant some to a " a href="/console/customers" { "customer" } ", or run "
                code { "spendonce demo" } " for a tenant that is full of examples."
            },
        ),
        _ => html! { div.inside { (render_daily_chart(CREDIT_MEASURES, &days, places)) } },
    };
    let filters = html! { (request.render_tabs("asset", asset, &assets)) (request.render_tabs("days", length, &PERIODS)) };
    request.page("Overview").about("Days and times are in UTC.").actions(filters).show(html! {
        dl.stats {
            (render_stat("Outstanding", format_grouped(outstanding.credit, places), html! {
                "in " (format_grouped(outstanding.wallets, 0)) @if outstanding.wallets == 1 { " wallet" } @else { " wallets" }
                @if outstanding.debt > 0 { " · " (format_grouped(outstanding.debt, places)) " in debt" }
            }))
            @for (measure, sum) in CREDIT_MEASURES.iter().zip(sums) {
                (render_stat(&to_sentence_case(measure), format_grouped(sum, places), html! { (asset) " in " (period) }))
            }
        }
        (render_card("Credit by day", legend, chart))
        div.split {
            (render_card("Needs attention", "", attention))
            (render_card("Refusals by reason", html! { span.quiet { (period) } }, render_error_counts(&totals)))
        }
    })
}

fn render_error_counts(totals: &Totals) -> Html {
    let mut counts = BTreeMap::<&str, i64>::new();
    for ((_, _, code), count) in totals.iter().filter(|((_, measure, _), _)| measure == REFUSED) {
        *counts.entry(code).or_default() += *count as i64;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|(_, count)| -count);
    if counts.len() > REASONS_SHOWN {
        let others = counts.drain(REASONS_SHOWN - 1..).map(|(_, count)| count).sum();
        counts.push(("other_reasons", others));
    }
    let Some(most) = counts.iter().map(|(_, count)| *count).max() else {
        return render_empty_state(
            "Nothing was refused",
            "A spend beyond a balance would show here.",
        );
    };
    html! { ul.list.inside.refusals { @for (code, count) in counts {
        li { (to_sentence_case(code)) span.number { (format_grouped(count, 0)) } (render_meter(code, count, most)) }
    } } }
}
