use super::Period::{Day, Hour, Minute, Month, Week, Year};
use super::*;
use crate::domain::plans::zone::{self, Anchor};

fn create_calendar(anchor: &str, time_zone: Option<&str>) -> Calendar {
    let anchor: Anchor = anchor.parse().unwrap();
    let named_zone = time_zone.map(|name| name.parse::<zone::TimeZone>().unwrap().0);
    let zone = named_zone.unwrap_or_else(|| anchor.to_fixed_zone());
    Calendar { anchor: anchor.at, anchor_version: 0, zone, has_changed_zone: false }
}

/// Asserts that `expected` are the boundaries that follow the anchor.
fn assert_boundaries(calendar: &Calendar, period: Period, expected: &[&str]) {
    let mut start = calendar.anchor;
    for text in expected {
        let end: Timestamp = text.parse().unwrap();
        for at in [start, Timestamp::from_micros(end.micros() - 1)] {
            let window = calendar.get_window(period, at);
            assert_eq!((window.start, window.end), (start, end), "{at} is before {text}");
        }
        start = end;
    }
}

#[test]
fn months_follow_the_offset_of_the_anchor() {
    let calendar = create_calendar("2031-03-01T00:00:00+05:30", None);
    let expected = ["2031-04-01T00:00:00+05:30", "2031-05-01T00:00:00+05:30"];
    assert_boundaries(&calendar, Month, &expected);
}

#[test]
fn short_months_end_on_their_last_local_day() {
    let calendar = create_calendar("2032-01-31T23:00:00-08:00", Some("America/Los_Angeles"));
    let expected =
        ["2032-02-29T23:00:00-08:00", "2032-03-31T23:00:00-07:00", "2032-04-30T23:00:00-07:00"];
    assert_boundaries(&calendar, Month, &expected);

    let calendar = create_calendar("2028-02-29T00:00:00+09:00", None);
    let expected = ["2029-02-28", "2030-02-28", "2031-02-28", "2032-02-29"]
        .map(|day| format!("{day}T00:00:00+09:00"));
    assert_boundaries(&calendar, Year, &expected.each_ref().map(String::as_str));
}

#[test]
fn a_boundary_in_a_gap_moves_forward_and_shifts_no_other() {
    let calendar = create_calendar("2030-03-09T02:30:00-05:00", Some("America/New_York"));
    assert_boundaries(&calendar, Day, &["2030-03-10T03:30:00-04:00", "2030-03-11T02:30:00-04:00"]);
    assert_boundaries(&calendar, Week, &["2030-03-16T02:30:00-04:00"]);

    // Samoa skipped 30 December 2011.
    let calendar = create_calendar("2011-12-29T10:00:00-10:00", Some("Pacific/Apia"));
    assert_boundaries(&calendar, Day, &["2011-12-31T10:00:00+14:00", "2012-01-01T10:00:00+14:00"]);
}

#[test]
fn a_repeated_local_time_is_one_boundary() {
    let calendar = create_calendar("2030-11-02T01:30:00-04:00", Some("America/New_York"));
    assert_boundaries(&calendar, Day, &["2030-11-03T01:30:00-04:00", "2030-11-04T01:30:00-05:00"]);

    let calendar = create_calendar("2030-11-03T01:30:00-05:00", Some("America/New_York"));
    assert_boundaries(&calendar, Day, &["2030-11-04T01:30:00-05:00"]);
}

#[test]
fn hours_keep_their_duration_across_a_transition() {
    let calendar = create_calendar("2030-11-03T00:30:00-04:00", Some("America/New_York"));
    assert_boundaries(&calendar, Hour, &["2030-11-03T01:30:00-04:00", "2030-11-03T01:30:00-05:00"]);
}

#[test]
fn windows_contain_their_time_at_both_ends_of_the_range() {
    let last = Timestamp::from_micros(Timestamp::MAX.micros() - 1);
    for anchor in ["1970-01-01T00:00:00-23:59", "9999-12-31T23:59:59Z", "9999-12-31T23:59:59+23:59"]
    {
        for time_zone in [None, Some("Pacific/Kiritimati"), Some("America/Adak")] {
            let calendar = create_calendar(anchor, time_zone);
            for period in [Minute, Hour, Day, Week, Month, Year] {
                for at in [Timestamp::default(), last] {
                    let window = calendar.get_window(period, at);
                    assert!((window.start..window.end).contains(&at), "{anchor} {period} {at}");
                }
                assert_eq!(calendar.get_window(period, Timestamp::MAX).end, Timestamp::MAX);
            }
        }
    }
}

#[test]
fn a_change_of_zone_ends_the_period_at_the_nearest_boundary() {
    let ends_at = "2030-05-01T00:00:00Z".parse().unwrap();
    let stored = StoredPeriod { anchor: None, anchor_version: 0, ends_at };
    // The boundary moves an hour earlier in the first zone, and an hour later in the second.
    for (anchor, time_zone, expected) in [
        ("2030-01-01T00:00:00Z", "Europe/Berlin", "2030-05-01T00:00:00Z"),
        ("2030-01-01T00:00:00Z", "Australia/Sydney", "2030-05-01T01:00:00Z"),
    ] {
        let calendar =
            Calendar { has_changed_zone: true, ..create_calendar(anchor, Some(time_zone)) };
        assert_eq!(calendar.get_reset_time(Month, stored).to_string(), expected, "{time_zone}");
    }
}

#[test]
fn only_iana_names_are_time_zones() {
    for name in ["", "Etc/Unknown", "+05:30", "Mars/Olympus", "../etc/passwd"] {
        assert!(name.parse::<zone::TimeZone>().is_err(), "{name}");
    }
    for (name, expected) in [("asia/kolkata", "Asia/Kolkata"), ("UTC", "UTC")] {
        assert_eq!(serde_json::json!(name.parse::<zone::TimeZone>().unwrap()), expected);
    }
}
