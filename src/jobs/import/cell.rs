//! A cell of a file, and the limits on a row of them.

use std::ops::ControlFlow;

use smol_str::SmolStr;

pub const MAX_COLUMNS: usize = 256;

pub const MAX_ROW_BYTES: usize = 64 << 10;

#[derive(Clone, Default, PartialEq)]
pub struct Cell {
    pub kind: CellKind,
    /// A workbook's number has a decimal point, and its date is in ISO 8601.
    pub text: SmolStr,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum CellKind {
    #[default]
    Text,
    Number,
    /// A number that its format shows with more than digits, such as 42 as `C-0042`.
    FormattedNumber,
    Date,
    Error,
}

impl Cell {
    pub fn text(text: &str) -> Self {
        let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
        Self { kind: CellKind::Text, text: text.trim_matches(is_blank).into() }
    }
}

/// Is given each row's number and cells.
pub type RowVisitor<'a> = dyn FnMut(u32, &[Cell]) -> ControlFlow<()> + 'a;
