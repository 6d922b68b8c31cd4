//! Numbers and times as people read them. Times are in UTC.

use std::fmt::Display;
use std::ops::Deref;

use maud::{Html, html};
use time::format_description::BorrowedFormatItem;
use time::macros::format_description;

use crate::console::request::OperatorRequest;
use crate::domain::values::Timestamp;

const DAY: &[BorrowedFormatItem] = format_description!("[day padding:none] [month repr:short]");
const DATE: &[BorrowedFormatItem] =
    format_description!("[day padding:none] [month repr:short] [year]");
const DATE_TIME: &[BorrowedFormatItem] =
    format_description!("[day padding:none] [month repr:short] [year], [hour]:[minute]");

/// As it is typed into a form: 123450 with two places is `1234.50`.
pub fn format_decimal(amount: impl Into<i128>, scale: u32) -> String {
    let (amount, unit, width) = (amount.into(), 10_u128.pow(scale), scale as usize);
    let (sign, size) = (if amount < 0 { "−" } else { "" }, amount.unsigned_abs());
    match scale {
        0 => format!("{sign}{size}"),
        _ => format!("{sign}{}.{:0width$}", size / unit, size % unit),
    }
}

/// As it is read: `1,234.50`.
pub fn format_grouped(amount: impl Into<i128>, scale: u32) -> String {
    let mut text = format_decimal(amount, scale);
    let first = text.find(|it: char| it.is_ascii_digit()).unwrap_or(0);
    let point = text.find('.').unwrap_or(text.len());
    for index in (first + 1..point).rev().skip(2).step_by(3) {
        text.insert(index, ',');
    }
    text
}

pub fn format_count(number: i64) -> String {
    format_grouped(number, 0)
}

impl OperatorRequest {
    pub fn format_amount(&self, amount: i64, asset: &str) -> String {
        format_grouped(amount, self.scale(asset))
    }

    /// `1,200 credits`
    pub fn format_named_amount(&self, amount: i64, asset: &str) -> String {
        format!("{} {asset}", self.format_amount(amount, asset))
    }

    /// `in 3 days`, by the tenant's clock.
    pub fn format_time_until(&self, time: Timestamp) -> String {
        let minutes = (time.micros() - self.active_operator.now.micros()).max(0) / 60_000_000;
        match minutes {
            0..2 => "in a minute".into(),
            2..120 => format!("in {minutes} minutes"),
            120..2880 => format!("in {} hours", minutes / 60),
            _ => format!("in {} days", format_grouped(minutes / 1440, 0)),
        }
    }
}

fn format_time(time: Timestamp, format: &[BorrowedFormatItem]) -> String {
    time.utc().format(format).unwrap_or_default()
}

pub fn format_day(time: Timestamp) -> String {
    format_time(time, DAY)
}

pub fn format_full_day(time: Timestamp) -> String {
    format_time(time, DATE)
}

fn render_time_element(time: Option<Timestamp>, format: &[BorrowedFormatItem]) -> Html {
    html! { @if let Some(time) = time {
        time datetime=(time) title=(time) { (format_time(time, format)) }
    } }
}

pub fn render_date(time: impl Into<Option<Timestamp>>) -> Html {
    render_time_element(time.into(), DATE)
}

pub fn render_time(time: impl Into<Option<Timestamp>>) -> Html {
    render_time_element(time.into(), DATE_TIME)
}

pub fn render_expiry(time: Option<Timestamp>) -> Html {
    html! { @if time.is_some() { (render_date(time)) } @else { span.quiet { "Never" } } }
}

pub fn or_empty(text: &Option<impl Deref<Target = str>>) -> &str {
    text.as_deref().unwrap_or_default()
}

/// `needs_review` becomes `Needs review`.
pub fn to_sentence_case(code: impl Display) -> String {
    capitalise(&code.to_string().replace('_', " "))
}

pub fn capitalise(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_in_threes_before_the_point() {
        let cases = [(0, 0), (999, 0), (1000, 0), (-123_456, 0), (5, 2), (-123_456_789, 2)];
        let shown = cases.map(|(amount, scale)| format_grouped(amount, scale));
        assert_eq!(shown, ["0", "999", "1,000", "−123,456", "0.05", "−1,234,567.89"]);
    }
}
