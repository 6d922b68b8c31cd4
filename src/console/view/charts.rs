//! Charts, as SVG that stretches to fit. Their labels are HTML, so that those do not.

use std::fmt::Write;

use maud::{Html, html};

use super::format::{format_day, format_full_day, format_grouped};
use crate::domain::values::Timestamp;

/// The drawing's own width and height.
const SIZE: f64 = 1000.0;

/// A scale from zero or below, in round steps.
struct Axis {
    step: i128,
    lowest: i128,
    highest: i128,
}

impl Axis {
    fn from_values(values: impl Iterator<Item = i128>) -> Self {
        let (min, max) = values.fold((0, 1), |(min, max), it| (it.min(min), it.max(max)));
        let round = (0..36).flat_map(|power| [1, 2, 5].map(|it| it * 10_i128.pow(power)));
        let step = round.into_iter().find(|step| step * 5 >= max - min).unwrap_or(max);
        Self { step, lowest: min.div_euclid(step), highest: (max + step - 1) / step }
    }

    fn y(&self, value: i128) -> f64 {
        let steps_down = self.highest as f64 - value as f64 / self.step as f64;
        (SIZE * steps_down / (self.highest - self.lowest) as f64).round()
    }

    fn render_figure(&self, name: &str, places: u32, x_labels: &[String], drawing: Html) -> Html {
        let ticks: Vec<_> = (self.lowest..=self.highest).rev().map(|it| it * self.step).collect();
        html! { figure.chart {
            div.up aria-hidden="true" { @for tick in &ticks { span { (format_grouped(*tick, places)) } } }
            svg viewBox={ "0 0 " (SIZE) " " (SIZE) } preserveAspectRatio="none" role="img" aria-label=(name) {
                @for tick in &ticks { line x2=(SIZE) y1=(self.y(*tick)) y2=(self.y(*tick)) {} }
                (drawing)
            }
            div.across aria-hidden="true" { @for label in x_labels { span { (label) } } }
        } }
    }
}

/// A bar a day for each measure, whose name is also its colour's class.
pub fn render_daily_chart<const N: usize>(
    measures: [&str; N],
    days: &[(Timestamp, [i128; N])],
    places: u32,
) -> Html {
    let axis = Axis::from_values(days.iter().flat_map(|(_, totals)| *totals));
    let slot = SIZE / days.len() as f64;
    let bar = slot * 0.8 / N as f64;
    let drawing = html! { @for (index, (date, totals)) in days.iter().enumerate() {
        @let left = slot * index as f64;
        g {
            title { (format_day(*date)) @for (measure, total) in measures.iter().zip(totals) {
                "\n" (format_grouped(*total, places)) " " (measure)
            } }
            rect.day x=(format!("{left:.1}")) width=(format!("{slot:.1}")) height=(SIZE) {}
            @for (nth, total) in totals.iter().enumerate().filter(|(_, total)| **total > 0) {
                @let top = axis.y(*total).min(SIZE - 5.0);
                rect class=(measures[nth]) x=(format!("{:.1}", left + slot * 0.1 + bar * nth as f64))
                    y=(top) width=(format!("{bar:.1}")) height=(SIZE - top) {}
            }
        }
    } };
    let labelled = [days.first(), days.get(days.len() / 2), days.last()];
    let x_labels: Vec<_> =
        labelled.into_iter().flatten().map(|(date, _)| format_day(*date)).collect();
    axis.render_figure(
        &format!("Credit {} by day", measures.join(", ")),
        places,
        &x_labels,
        drawing,
    )
}

/// A line that steps from one balance to the next, and runs on until `now`.
pub fn render_balance_chart(balances: &[(Timestamp, i64)], now: Timestamp, places: u32) -> Html {
    let axis = Axis::from_values(balances.iter().map(|(_, balance)| i128::from(*balance)));
    let start = balances.first().map_or(now, |(time, _)| *time);
    let end = balances.last().map_or(now, |(time, _)| now.max(*time));
    let span = (end.micros() - start.micros()).max(1);
    let mut trace = format!("M0 {}", axis.y(0));
    for (time, balance) in balances {
        let x = SIZE * (time.micros() - start.micros()) as f64 / span as f64;
        let _ = write!(trace, "H{x:.1}V{}", axis.y(i128::from(*balance)));
    }
    let drawing = html! {
        path.area d={ (trace) "H" (SIZE) "V" (axis.y(0)) "Z" } {}
        path.trace d={ (trace) "H" (SIZE) } {}
    };
    axis.render_figure(
        "The balance over time",
        places,
        &[format_full_day(start), "Now".into()],
        drawing,
    )
}
