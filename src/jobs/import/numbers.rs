//! Numbers as people write them: `1,234.50`, `1.234,50`, `1 234`. None is rounded or guessed.

use std::ops::RangeInclusive;

use crate::domain::jobs::csv::DecimalAmount;
use crate::domain::jobs::task::DecimalMark::{self, Comma, Point};

const SPACERS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];
const AMBIGUOUS_NUMBER: &str = "the mark could set off thousands or decimals, and the file does not settle \
    which; say so with ?decimal=point or ?decimal=comma";

/// A number's digits, and how many of them are decimals.
type Decimal = (i128, u32);

fn parse_decimal(text: &str, mark: DecimalMark) -> Option<Decimal> {
    let (mark, grouper) = if mark == Point { ('.', ',') } else { (',', '.') };
    let text = text.trim_prefix('+');
    if text.is_empty() || text.ends_with(mark) {
        return None;
    }
    let (whole, fraction) = text.split_once(mark).unwrap_or((text, ""));
    let spacer = whole.chars().find(|c| *c == grouper || SPACERS.contains(c));
    if let Some(spacer) = spacer {
        let sizes: Vec<_> = whole.split(spacer).map(str::len).collect();
        let [first @ 1..=3, middle @ .., 3] = &sizes[..] else { return None };
        let has_groups_of = |size| *first <= size && middle.iter().all(|it| *it == size);
        // In India the groups before the last have two digits: 12,34,567.
        if whole.starts_with('0') || !(has_groups_of(3) || (spacer == ',' && has_groups_of(2))) {
            return None;
        }
    }
    let fraction = fraction.trim_end_matches('0');
    let mut digits = whole.chars().filter(|c| Some(*c) != spacer).chain(fraction.chars());
    let value = digits.try_fold(0_i128, |value, digit| {
        Some(value.saturating_mul(10).saturating_add(digit.to_digit(10)?.into()))
    });
    Some((value?, fraction.len() as u32))
}

pub fn is_number(text: &str) -> bool {
    parse_decimal(text, Point).or(parse_decimal(text, Comma)).is_some()
}

/// The decimal mark, if only one makes a number of this.
pub fn infer_decimal_mark(text: &str) -> Option<DecimalMark> {
    match (parse_decimal(text, Point), parse_decimal(text, Comma)) {
        (Some(_), None) => Some(Point),
        (None, Some(_)) => Some(Comma),
        _ => None,
    }
}

pub fn parse(
    text: &str,
    mark: Option<DecimalMark>,
    places: u32,
    range: RangeInclusive<i64>,
) -> Result<i64, String> {
    let out_of_range = || {
        let [least, most] =
            [range.start(), range.end()].map(|it| DecimalAmount((*it).into(), places));
        format!("must be from {least} to {most}")
    };
    let (digits, decimals) = match (parse_decimal(text, Point), parse_decimal(text, Comma), mark) {
        (Some(number), _, Some(Point)) | (_, Some(number), Some(Comma)) => number,
        (Some(one), Some(other), None) if one != other => return Err(AMBIGUOUS_NUMBER.into()),
        (Some(number), _, None) | (_, Some(number), None) => number,
        (None, None, _) if text.starts_with(['-', '−', '(']) => return Err(out_of_range()),
        (None, None, _) => return Err("is not a number; write it in digits, with no unit".into()),
        (_, _, Some(mark)) => return Err(format!("is not a number with a decimal {mark}")),
    };
    let Some(zeros) = places.checked_sub(decimals) else {
        return Err(format!("has more than {places} decimal places, and is never rounded"));
    };
    let value = i64::try_from(digits.saturating_mul(10_i128.pow(zeros))).ok();
    value.filter(|value| range.contains(value)).ok_or_else(out_of_range)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse_cents(text: &str, mark: Option<DecimalMark>) -> Result<i64, String> {
        parse(text, mark, 2, 1..=1_000_000_000)
    }

    #[test]
    fn reads_what_has_one_meaning() {
        for text in ["1234.5", "1234,50", "1,234.50", "1.234,5", "1 234,50", "1'234.5", "+1234.500"]
        {
            assert_eq!(parse_cents(text, None), Ok(123_450), "{text}");
        }
        assert_eq!(parse_cents("12,34,567", None), Ok(123_456_700));
        assert_eq!(parse_cents("0,500", None), Ok(50));
    }

    #[test]
    fn a_doubt_needs_the_mark() {
        for text in ["1.000", "1,000"] {
            assert_eq!(parse_cents(text, None), Err(AMBIGUOUS_NUMBER.into()));
        }
        assert_eq!(parse_cents("1,000", Some(Point)), Ok(100_000));
        assert_eq!(parse_cents("1,000", Some(Comma)), Ok(100));
    }

    #[test]
    fn rejects_malformed_digit_groups_and_dangling_marks() {
        let texts = "5.|5,|1,000.|+|1,23,456,789|1,234,56,789|123,45,678|14.03.203|1 23 456|1,,000|\
            1 000'000|,100,000|1.000.00|1,000.000,5";
        for text in texts.split('|') {
            assert!(!is_number(text), "{text}");
        }
    }

    #[test]
    fn a_number_must_use_the_given_decimal_mark() {
        assert_eq!(
            (infer_decimal_mark("1,5"), infer_decimal_mark("1,234.5"), infer_decimal_mark("1,000")),
            (Some(Comma), Some(Point), None)
        );
        assert_eq!(
            parse_cents("1,5", Some(Point)),
            Err("is not a number with a decimal point".into())
        );
    }

    #[test]
    fn refuses_the_rest() {
        let huge = "9".repeat(60);
        for text in
            ["0.001", "0", "-5", "5-", "(5)", "1e3", "$5", "NaN", ".", "1,2,3", "1 2", &huge]
        {
            assert!(parse_cents(text, None).is_err(), "{text}");
        }
    }
}
