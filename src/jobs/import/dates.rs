//! Parses dates, times and UTC offsets as people write them.

use std::ops::RangeInclusive;
use std::str::FromStr;

use time::{Date, Month, PrimitiveDateTime, Time};

use crate::domain::jobs::task::DateOrder::{self, DayFirst, MonthFirst};
use crate::domain::jobs::task::LocaleFormat;
use crate::domain::values::Timestamp;

const MONTHS: &str = "january february march april may june july august september october \
    november december";
/// The offsets that time zones have, in minutes east of UTC. All are multiples of 15.
const OFFSET_MINUTES: RangeInclusive<i32> = -12 * 60..=14 * 60;
const INVALID_DATE: &str =
    "is not a date with a four-digit year, like 2031-03-01 or 2031-03-01T12:00Z";
const INVALID_TIME: &str = "has an invalid time or UTC offset; write 12:00 +02:00";
const AMBIGUOUS_DATE: &str = "the day or the month could come first, and the file does not settle \
    which; say so with ?dates=day_first or ?dates=month_first";

/// Which end of its day a date without a time stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum DayBoundary {
    Start,
    EndAttempt,
}

/// Unlike `str::parse`, accepts no sign and only the given number of digits.
fn parse_digits<T: FromStr>(text: &str, length: RangeInclusive<usize>) -> Option<T> {
    let is_valid = length.contains(&text.len()) && text.bytes().all(|it| it.is_ascii_digit());
    text.parse().ok().filter(|_| is_valid)
}

fn split_date_and_time(text: &str) -> (&str, Option<&str>) {
    let Some((before, _)) = text.split_once(':') else { return (text, None) };
    let (date, time) = text.split_at(before.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let date = date.strip_suffix(['T', 't']).unwrap_or(date).trim_end();
    (date.strip_suffix(',').unwrap_or(date), Some(time))
}

/// The three fields of a date, if they are separated as a date's are.
fn split_date_fields(text: &str) -> Option<[&str; 3]> {
    let (mut fields, mut separators, mut rest) = ([""; 3], [""; 3], text);
    for (field, separator) in fields.iter_mut().zip(&mut separators) {
        (*field, rest) =
            rest.split_at(rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len()));
        (*separator, rest) = rest.split_at(rest.find(char::is_alphanumeric).unwrap_or(rest.len()));
    }
    let [first, second, last] = separators.map(str::trim);
    let is_separator = |text| matches!(text, "" | "-" | "/" | ".");
    let is_well_formed = if text.contains(char::is_alphabetic) {
        [first, second].into_iter().all(|it| is_separator(it) || matches!(it, "," | ".,"))
    } else {
        is_separator(first) && first == second
    };
    // Some locales end a date with a dot: 2031. 03. 14.
    let is_complete = rest.is_empty() && (last.is_empty() || [first, last] == ["."; 2]);
    (is_well_formed && is_complete).then_some(fields)
}

fn parse_month(text: &str) -> Option<Month> {
    let find_by_name = || {
        let name = Some(text.to_lowercase()).filter(|name| name.len() >= 3)?;
        (1..).zip(MONTHS.split(' ')).find(|(_, full)| full.starts_with(&name)).map(|(n, _)| n)
    };
    Month::try_from(parse_digits::<u8>(text, 1..=2).or_else(find_by_name)?).ok()
}

fn parse_date(text: &str, order: DateOrder) -> Option<Date> {
    let (year, month, day) = match split_date_fields(text)? {
        [month, day, year] if month.starts_with(char::is_alphabetic) => (year, month, day),
        [year, month, day] if year.len() == 4 => (year, month, day),
        [day, month, year] if month.starts_with(char::is_alphabetic) => (year, month, day),
        [day, month, year] if order == DayFirst => (year, month, day),
        [month, day, year] => (year, month, day),
    };
    let (year, day) = (parse_digits(year, 4..=4)?, parse_digits(day, 1..=2)?);
    Date::from_calendar_date(year, parse_month(month)?, day).ok()
}

/// Parses `Z`, `UTC`, `+02`, `-0530` or `UTC+05:30` into seconds east of UTC.
pub fn parse_offset(text: &str) -> Option<i32> {
    if matches!(text, "Z" | "UTC" | "GMT") {
        return Some(0);
    }
    let text = text.strip_prefix("UTC").or(text.strip_prefix("GMT")).unwrap_or(text).trim_start();
    let (sign, digits) = match text.split_at_checked(1)? {
        ("+", digits) => (1, digits),
        ("-", digits) => (-1, digits),
        _ => return None,
    };
    let (hours, minutes) = match digits.split_once(':') {
        Some(parts) => parts,
        None if digits.len() == 4 => digits.split_at_checked(2)?,
        None => (digits, "00"),
    };
    let minutes =
        parse_digits::<i32>(minutes, 2..=2).filter(|it| matches!(it, 0 | 15 | 30 | 45))?;
    let offset = sign * (parse_digits::<i32>(hours, 1..=2)? * 60 + minutes);
    OFFSET_MINUTES.contains(&offset).then_some(offset * 60)
}

/// Returns the time of day, and its UTC offset if it has one.
fn parse_time(text: &str) -> Option<(Time, Option<i32>)> {
    let suffix = text.trim_start_matches(|c: char| c.is_ascii_digit() || ":.".contains(c));
    let mut parts = text.strip_suffix(suffix)?.splitn(3, ':');
    let hour: u8 = parse_digits(parts.next()?, 1..=2)?;
    let minute = parse_digits(parts.next()?, 2..=2)?;
    let second = parts.next().unwrap_or("00");
    let (second, fraction) = second.split_once('.').unwrap_or((second, "0"));
    let nanosecond = parse_digits::<u32>(fraction, 1..=9)? * 10_u32.pow(9 - fraction.len() as u32);

    let suffix = suffix.trim_start().to_uppercase();
    let (hour, zone) = match suffix.split_at_checked(2) {
        Some(("AM", zone)) if (1..=12).contains(&hour) => (hour % 12, zone.trim_start()),
        Some(("PM", zone)) if (1..=12).contains(&hour) => (hour % 12 + 12, zone.trim_start()),
        _ => (hour, &*suffix),
    };
    let time = Time::from_hms_nano(hour, minute, parse_digits(second, 2..=2)?, nanosecond).ok()?;
    Some((time, if zone.is_empty() { None } else { Some(parse_offset(zone)?) }))
}

/// The order of day and month, if `text` is a date in only one.
pub fn infer_order(text: &str) -> Option<DateOrder> {
    let (text, _) = split_date_and_time(text);
    match (parse_date(text, DayFirst), parse_date(text, MonthFirst)) {
        (Some(_), None) => Some(DayFirst),
        (None, Some(_)) => Some(MonthFirst),
        _ => None,
    }
}

pub fn parse_timestamp(
    text: &str,
    locale_format: LocaleFormat,
    boundary: DayBoundary,
) -> Result<Timestamp, &'static str> {
    let (date, time) = split_date_and_time(text);
    // Every locale that writes dates with dots puts the day before the month.
    let date = match locale_format.dates.or(date.contains('.').then_some(DayFirst)) {
        Some(order) => parse_date(date, order),
        None => match (parse_date(date, DayFirst), parse_date(date, MonthFirst)) {
            (Some(one), Some(other)) if one != other => return Err(AMBIGUOUS_DATE),
            (one, other) => one.or(other),
        },
    };
    let date = date.ok_or(INVALID_DATE)?;
    let extra_seconds =
        if time.is_none() && boundary == DayBoundary::EndAttempt { 86_400 } else { 0 };
    let (time, offset) =
        time.map_or(Some((Time::MIDNIGHT, None)), parse_time).ok_or(INVALID_TIME)?;
    let local =
        (PrimitiveDateTime::new(date, time).assume_utc().unix_timestamp_nanos() / 1000) as i64;
    let micros = local - i64::from(offset.unwrap_or(locale_format.utc_offset)) * 1_000_000;
    let timestamp = Some(Timestamp::from_micros(micros)).filter(|it| it.micros() == micros);
    Ok(timestamp.ok_or("must be in the years 1970 to 9999")?.plus_seconds(extra_seconds))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<String, &'static str> {
        parse_timestamp(text, LocaleFormat::default(), DayBoundary::Start).map(|it| it.to_string())
    }

    #[test]
    fn accepts_unambiguous_dates() {
        let dates = "2031-03-14|2031/3/14|14/03/2031|3/14/2031|14.03.2031|14. 3. 2031|2031. 03. 14.|\
            14-Mar-2031|14 March 2031|March 14, 2031|Mar. 14, 2031|3/14/2031, 12:00 AM";
        for text in dates.split('|') {
            assert_eq!(parse(text).as_deref(), Ok("2031-03-14T00:00:00Z"), "{text}");
        }
    }

    #[test]
    fn accepts_times_and_offsets() {
        let times = "T13:30|t13:30:00z| 13:30:00 UTC| 1:30 pm| 1:30\u{202f}PM GMT|T19:00:00+0530|\
             T08:30:00.000-05| 15:30 UTC+2| 19:15 +5:45";
        for time in times.split('|') {
            let text = format!("2031-03-14{time}");
            assert_eq!(parse(&text).as_deref(), Ok("2031-03-14T13:30:00Z"), "{text}");
        }
        let precise = parse("2031-03-14T13:30:00.123456789Z");
        assert_eq!(precise.as_deref(), Ok("2031-03-14T13:30:00.123456Z"));
    }

    #[test]
    fn rejects_malformed_dates() {
        let dates = "1/2/31|47921|2031-02-30|é:é|2031--03--14|-2031-03-14|2031-03-14-|14-03/2031|\
            2031-+3-+14|2031-003-014|14/03/02031|14,03,2031|2031-03-14-05:00|2031-03-14 -05:00|\
            2031-03-14TT12:00|2031-03-14 12|14 Ma 2031|2031-03|12:00";
        for text in dates.split('|') {
            assert_eq!(parse(text), Err(INVALID_DATE), "{text}");
        }
        assert_eq!(parse("1969-01-01"), Err("must be in the years 1970 to 9999"));
    }

    #[test]
    fn rejects_malformed_times() {
        let times = "12:5|012:00|12:005|12:00:5|12:00:05.|12:00:.5|12:00:60|24:00|13:00 PM|0:30 AM|\
            12:00 CST|12:00 A M|09:00 - 11:00|12:00:00+23:59|12:00:00:00|12:";
        for time in times.split('|') {
            assert_eq!(parse(&format!("2031-03-14T{time}")), Err(INVALID_TIME), "{time}");
        }
    }

    #[test]
    fn accepts_only_offsets_that_time_zones_have() {
        for (text, minutes) in [("GMT", 0), ("+2", 120), ("-0930", -570), ("UTC+14:00", 840)] {
            assert_eq!(parse_offset(text), Some(minutes * 60), "{text}");
        }
        for text in "|+|05:00|++2|-+5|+123|+5:3|+02:|+02:+0|+05:03|+15|-13|Z+02|+é1|+1é1".split('|')
        {
            assert_eq!(parse_offset(text), None, "{text}");
        }
    }

    #[test]
    fn an_ambiguous_date_needs_the_order() {
        assert_eq!((parse("01/02/2031"), infer_order("01/02/2031")), (Err(AMBIGUOUS_DATE), None));
        assert_eq!(infer_order("1/13/2031 10:00"), Some(MonthFirst));
        let locale_format = LocaleFormat { dates: Some(MonthFirst), ..LocaleFormat::default() };
        let parsed = parse_timestamp("01/02/2031", locale_format, DayBoundary::Start);
        assert_eq!(parsed, "2031-01-02T00:00:00Z".parse());
    }

    #[test]
    fn the_day_boundary_applies_only_without_a_time() {
        let locale_format = LocaleFormat { utc_offset: 3600, ..LocaleFormat::default() };
        let parse_end = |text| parse_timestamp(text, locale_format, DayBoundary::EndAttempt);
        assert_eq!(parse_end("2031-03-14"), "2031-03-15T00:00:00+01:00".parse());
        assert_eq!(parse_end("2031-03-14 00:00"), "2031-03-14T00:00:00+01:00".parse());
        let last_day =
            parse_timestamp("9999-12-31", LocaleFormat::default(), DayBoundary::EndAttempt);
        assert_eq!(last_day, Ok(Timestamp::MAX));
    }
}
