//! Writing the files that jobs give, so that a spreadsheet takes text for text and numbers for
//! numbers.

use std::fmt::{self, Display, Write};

/// A spreadsheet runs a cell that starts with one of these as a formula.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];
const IN_MEMORY: &str = "writing to memory cannot fail";

pub struct Csv {
    writer: csv::Writer<Vec<u8>>,
    cell: String,
}

impl Default for Csv {
    fn default() -> Self {
        let writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
        Self { writer, cell: String::new() }
    }
}

impl Csv {
    /// A caller's text. An apostrophe keeps it from being a formula, and so one goes before an
    /// apostrophe too.
    pub fn text(&mut self, text: Option<&str>) -> &mut Self {
        let text = text.unwrap_or_default();
        if text.starts_with(FORMULA_STARTS) || text.starts_with('\'') {
            return self.value(format_args!("'{text}"));
        }
        self.writer.write_field(text).expect(IN_MEMORY);
        self
    }

    /// A number, an id, a time or a word of our own.
    pub fn value(&mut self, value: impl Display) -> &mut Self {
        self.cell.clear();
        write!(self.cell, "{value}").expect(IN_MEMORY);
        self.writer.write_field(&self.cell).expect(IN_MEMORY);
        self
    }

    pub fn optional(&mut self, value: Option<impl Display>) -> &mut Self {
        match value {
            Some(value) => self.value(value),
            None => self.text(None),
        }
    }

    pub fn end_row(&mut self) {
        self.writer.write_record(None::<&[u8]>).expect(IN_MEMORY);
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.writer.into_inner().expect(IN_MEMORY)
    }
}

/// Removes the apostrophe that [`Csv::text`] puts before what could be a formula.
pub fn unescape_text(text: &str) -> &str {
    let is_escaped = |rest: &&str| rest.starts_with(FORMULA_STARTS) || rest.starts_with('\'');
    text.strip_prefix('\'').filter(is_escaped).unwrap_or(text)
}

/// An amount in its smallest unit and its decimal places, shown in whole units.
pub struct DecimalAmount(pub i128, pub u32);

impl Display for DecimalAmount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(amount, places) = *self;
        if places == 0 {
            return amount.fmt(f);
        }
        let (sign, unit) = (if amount < 0 { "-" } else { "" }, 10_i128.pow(places));
        let (whole, fraction, width) = (amount.abs() / unit, amount.abs() % unit, places as usize);
        write!(f, "{sign}{whole}.{fraction:0width$}")
    }
}
