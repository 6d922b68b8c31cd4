//! One row's cells, read by column name and type.

use std::collections::BTreeSet;
use std::str::FromStr;

use super::cell::{Cell, CellKind};
use super::dates::DayBoundary;
use super::header::{ColumnSource, ColumnType, Header};
use super::{dates, numbers};
use crate::domain::jobs::csv::unescape_text;
use crate::domain::jobs::import::ImportError;
use crate::domain::jobs::task::{DateOrder, DecimalMark, LocaleFormat};
use crate::domain::values::Timestamp;

/// What tools write where a value is missing.
const NULL_MARKERS: [&str; 11] =
    ["null", "n/a", "na", "<na>", "nan", "none", "undefined", "-", "\\n", "#n/a", "#nv"];
const CONFUSABLE_SPACES: [char; 4] = ['\u{a0}', '\u{202f}', '\u{200b}', '\u{feff}'];
const TOTALS: [&str; 5] = ["total", "totals", "subtotal", "sum", "summe"];
/// What may stand beside one of those in a row of totals.
const TOTALLED: [&str; 4] = ["of", "amount", "credit", "credits"];

pub struct Record<'a> {
    pub header: &'a Header,
    pub cells: &'a [Cell],
    pub locale_format: LocaleFormat,
}

/// A column's value, if the row or the request gives one.
pub struct Field<T> {
    column: &'static str,
    pub value: Option<T>,
}

impl<T> Field<T> {
    pub fn required(self) -> Result<T, ImportError> {
        self.value.ok_or_else(|| ImportError::new("is empty").in_cell(self.column, ""))
    }
}

impl Record<'_> {
    /// How much text it has, the request's defaults included.
    pub fn count_bytes(&self) -> usize {
        let defaults = self.header.sources.iter().filter_map(|source| source.default.as_ref());
        self.cells.iter().chain(defaults).map(|cell| cell.text.len()).sum()
    }

    fn own_cell(&self, source: &ColumnSource) -> Option<&Cell> {
        self.cells.get(source.index?).filter(|cell| !cell.text.is_empty())
    }

    /// Whether the file has `column`, and if so whether this row's cell in it is filled.
    pub fn is_cell_filled(&self, column: &str) -> Option<bool> {
        let source = self.header.sources.iter().find(|source| source.column.name == column)?;
        source.index.map(|_| self.own_cell(source).is_some())
    }

    pub fn parse_cell<T>(
        &self,
        column: &'static str,
        parse: impl FnOnce(&Cell) -> Result<T, String>,
    ) -> Result<Field<T>, ImportError> {
        let source = self.header.sources.iter().find(|source| source.column.name == column);
        let cell = source.and_then(|source| self.own_cell(source).or(source.default.as_ref()));
        let value = cell.filter(|cell| !cell.text.is_empty()).map(|cell| {
            let parsed = match cell.kind {
                CellKind::Error => Err("holds a spreadsheet's error".into()),
                _ => parse(cell),
            };
            parsed.map_err(|cause| ImportError::new(cause).in_cell(column, &cell.text))
        });
        Ok(Field { column, value: value.transpose()? })
    }

    pub fn parse_text<T: FromStr<Err = String>>(
        &self,
        column: &'static str,
    ) -> Result<Field<T>, ImportError> {
        self.parse_cell(column, |cell| unescape_text(&cell.text).parse())
    }

    /// Text that names something, where a spreadsheet's rewriting would name something else.
    pub fn parse_id<T: FromStr<Err = String>>(
        &self,
        column: &'static str,
    ) -> Result<Field<T>, ImportError> {
        self.parse_cell(column, |Cell { kind, text }| {
            let has_exponent = text.contains("E+") || text.contains("e+");
            let is_rounded = has_exponent && text.replace(',', ".").parse::<f64>().is_ok();
            if *kind == CellKind::Date || is_rounded {
                Err("a spreadsheet has made a date or a rounded number of it; enter it as text"
                    .into())
            } else if *kind == CellKind::FormattedNumber {
                Err("is a number that its format shows as something else; enter it as text".into())
            } else if contains_ignoring_case(text, &NULL_MARKERS) || is_failed_formula(text) {
                Err("stands for a missing value".into())
            } else if text.contains(CONFUSABLE_SPACES) || !unicode_normalization::is_nfc(text) {
                Err("holds an unusual space or a detached accent, so it is not the id it looks like".into())
            } else if column != "reference" && is_total_label(text) {
                Err("looks like a row of totals; remove the row".into())
            } else {
                unescape_text(text).parse()
            }
        })
    }

    /// A number in whole units, as an integer of units that have this many decimal places.
    pub fn parse_number(
        &self,
        column: &'static str,
        places: u32,
        range: std::ops::RangeInclusive<i64>,
    ) -> Result<Field<i64>, ImportError> {
        self.parse_cell(column, |cell| {
            let is_exact = matches!(cell.kind, CellKind::Number | CellKind::FormattedNumber);
            let mark = if is_exact { Some(DecimalMark::Point) } else { self.locale_format.decimal };
            numbers::parse(&cell.text, mark, places, range)
        })
    }

    pub fn parse_time(
        &self,
        column: &'static str,
        boundary: DayBoundary,
    ) -> Result<Field<Timestamp>, ImportError> {
        self.parse_cell(column, |cell| {
            Ok(dates::parse_timestamp(&cell.text, self.locale_format, boundary)?)
        })
    }
}

fn contains_ignoring_case(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Such as `#REF!`, `#NAME?` and `Err:502`, in whatever language.
fn is_failed_formula(text: &str) -> bool {
    text.strip_circumfix('#', ['!', '?']).is_some_and(|name| !name.contains(char::is_lowercase))
        || text.strip_prefix("Err:").is_some_and(|number| number.parse::<u16>().is_ok())
}

/// Such as `Total:` and `Sum of credits`, or a spreadsheet's `Grand Total` and `Acme Total`.
fn is_total_label(text: &str) -> bool {
    let words = text.trim_end_matches(':').split_whitespace();
    let mut words = words.filter(|word| !contains_ignoring_case(word, &TOTALLED));
    match (words.next(), words.next_back()) {
        (Some(only), None) => contains_ignoring_case(only, &TOTALS),
        (_, last) => last.is_some_and(|last| last.eq_ignore_ascii_case("total")),
    }
}

/// The locale formats that a file's cells have shown, each by a cell that can be read in no other
/// way.
#[derive(Default)]
pub struct FormatEvidence {
    marks: BTreeSet<DecimalMark>,
    orders: BTreeSet<DateOrder>,
}

impl FormatEvidence {
    pub fn add_record(&mut self, record: &Record) {
        for source in &record.header.sources {
            let cell = record.own_cell(source).filter(|cell| cell.kind == CellKind::Text);
            match (source.column.column_type, cell) {
                (ColumnType::Number, Some(cell)) => {
                    self.marks.extend(numbers::infer_decimal_mark(&cell.text))
                }
                (ColumnType::Time, Some(cell)) => {
                    self.orders.extend(dates::infer_order(&cell.text))
                }
                _ => {}
            }
        }
    }

    /// Fills in what the request left open, where the whole file agrees.
    pub fn resolve_format(self, requested: LocaleFormat) -> LocaleFormat {
        fn only<T: Copy + Ord>(seen: &BTreeSet<T>) -> Option<T> {
            seen.first().copied().filter(|_| seen.len() == 1)
        }
        let decimal = requested.decimal.or(only(&self.marks));
        LocaleFormat { decimal, dates: requested.dates.or(only(&self.orders)), ..requested }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn detects_totals_but_not_similar_names() {
        assert!(["Total:", "SUM", "Sum of credits", "Grand Total"].into_iter().all(is_total_label));
        assert!(!["Dim Sum", "Total Wine", "summer"].into_iter().any(is_total_label));
    }

    #[test]
    fn detects_formula_errors_but_not_similar_ids() {
        assert!(["#REF!", "#NAME?", "#DIV/0!", "Err:502"].into_iter().all(is_failed_formula));
        assert!(!["#42", "#team!", "Err:or"].into_iter().any(is_failed_formula));
    }
}
