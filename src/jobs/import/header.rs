//! Matching a file's header with the columns that an import takes.

use super::cell::Cell;
use super::numbers;
use crate::domain::jobs::import::ImportError;
use crate::domain::jobs::task::Import;

const QUOTE: &str = "a cell that holds the separator needs quotation marks";

#[derive(Clone, Copy, PartialEq)]
pub enum ColumnType {
    Text,
    Number,
    Time,
}

pub struct Column {
    pub name: &'static str,
    pub column_type: ColumnType,
    pub is_required: bool,
}

impl Column {
    pub const fn required(name: &'static str, column_type: ColumnType) -> Self {
        Self { name, column_type, is_required: true }
    }

    pub const fn optional(name: &'static str, column_type: ColumnType) -> Self {
        Self { name, column_type, is_required: false }
    }
}

/// Where a column's values come from.
pub struct ColumnSource {
    pub column: &'static Column,
    pub index: Option<usize>,
    pub default: Option<Cell>,
}

pub struct Header {
    pub row: u32,
    pub sources: Vec<ColumnSource>,
    cells: Vec<Cell>,
}

/// `Expires At`, `expiresAt` and `expires_at` are one name.
fn is_same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars()
            .filter(|c| !c.is_whitespace() && !"_-*".contains(*c))
            .flat_map(char::to_lowercase)
    }
    letters(one).eq(letters(other))
}

pub fn join_names(columns: impl IntoIterator<Item = &'static Column>) -> String {
    columns.into_iter().map(|column| column.name).collect::<Vec<_>>().join(", ")
}

/// A column as a spreadsheet names it: A, B, …, AA.
fn get_column_letter(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", get_column_letter(index / 26 - 1)) }
}

impl Header {
    pub fn new(row: u32, cells: &[Cell], columns: &'static [Column], import: &Import) -> Self {
        let source = |column: &'static Column| {
            let is_ignored = import.ignore.iter().any(|name| is_same_name(name, column.name));
            let index = cells.iter().position(|cell| is_same_name(&cell.text, column.name));
            let default = import.defaults.get(column.name).map(|text| Cell::text(text));
            ColumnSource { column, index: index.filter(|_| !is_ignored), default }
        };
        Self { row, sources: columns.iter().map(source).collect(), cells: cells.to_vec() }
    }

    fn find_missing_column(&self) -> Option<&'static str> {
        let lacks = |it: &&ColumnSource| {
            it.column.is_required && it.index.is_none() && it.default.is_none()
        };
        self.sources.iter().find(lacks).map(|source| source.column.name)
    }

    /// Whether it has all that is required, and how many columns it names.
    pub fn rank(&self) -> (bool, usize) {
        let named = self.sources.iter().filter(|source| source.index.is_some()).count();
        (named > 0 && self.find_missing_column().is_none(), named)
    }

    pub fn build_missing_header_error(columns: &'static [Column]) -> ImportError {
        let required = join_names(columns.iter().filter(|column| column.is_required));
        ImportError::new(format!(
            "no header was found in the first 50 rows; it should name {required}"
        ))
    }

    /// An unknown column is refused, so that a misspelt `expires_at` never makes credit permanent.
    pub fn check(&self, import: &Import) -> Result<(), ImportError> {
        if let Some(name) = self.find_missing_column() {
            let cause =
                format!("is missing; add the column, or give every row a value with ?{name}=");
            return Err(ImportError::new(cause).in_row(self.row).in_cell(name, ""));
        }
        for (index, Cell { text, .. }) in self.cells.iter().enumerate() {
            if text.is_empty() || import.ignore.iter().any(|name| is_same_name(name, text)) {
                continue;
            }
            let cause = match self.sources.iter().find(|it| is_same_name(it.column.name, text)) {
                Some(source) if source.index == Some(index) => continue,
                Some(source) => format!("repeats the column {}", source.column.name),
                None => {
                    let known = join_names(self.sources.iter().map(|source| source.column));
                    format!("is none of {known}; rename it, or name it in ?ignore=")
                }
            };
            return Err(ImportError::new(cause)
                .in_row(self.row)
                .in_cell(get_column_letter(index), text));
        }
        Ok(())
    }

    pub fn should_skip(&self, row: u32, cells: &[Cell]) -> bool {
        if row < self.row {
            return !self.is_data(cells);
        }
        cells.iter().all(|cell| cell.text.is_empty()) || cells == self.cells
    }

    /// Tells a row of the table from a title, as is needed where the header was sorted in with them.
    fn is_data(&self, cells: &[Cell]) -> bool {
        let required = self.sources.iter().filter(|it| it.column.is_required && it.index.is_some());
        let text = |source: &ColumnSource| {
            Some(&cells.get(source.index?)?.text).filter(|it| !it.is_empty())
        };
        let is_amount = |it: &ColumnSource| {
            it.column.column_type == ColumnType::Number
                && text(it).is_some_and(|it| numbers::is_number(it))
        };
        let has_amount = required.clone().any(|it| it.column.column_type == ColumnType::Number);
        required.clone().all(|it| text(it).is_some())
            && (!has_amount || required.clone().any(is_amount))
    }

    /// Refuses a row that is out of place, or whose cells may have slipped into other columns.
    pub fn check_row_shape(
        &self,
        row: u32,
        cells: &[Cell],
        is_delimited: bool,
    ) -> Result<(), ImportError> {
        if row < self.row {
            return Err(ImportError::new(
                "looks like data and stands above the header; move or remove it",
            ));
        }
        let has_name = |index: usize| self.cells.get(index).is_some_and(|it| !it.text.is_empty());
        let stray = cells.iter().enumerate().find(|(at, it)| !it.text.is_empty() && !has_name(*at));
        let is_short = (cells.len()..self.cells.len()).any(has_name);
        let is_long =
            cells.len() > self.cells.len() && (stray.is_some() || self.has_split_number(cells));
        if is_delimited && (is_short || is_long) {
            let (found, named) = (cells.len(), self.cells.len());
            return Err(ImportError::new(format!(
                "has {found} cells and the header {named}; {QUOTE}"
            )));
        }
        match stray {
            Some((index, cell)) => Err(ImportError::new("has a value and no header")
                .in_cell(get_column_letter(index), &cell.text)),
            None => Ok(()),
        }
    }

    /// Empty cells past the header are padding if the first row has as many. Otherwise a stray
    /// separator has pushed them there.
    pub fn check_padding(
        &self,
        (first, usual): (u32, usize),
        found: usize,
    ) -> Result<(), ImportError> {
        let is_alike = found == usual || found.max(usual) <= self.cells.len();
        is_alike.ok_or_else(|| {
            ImportError::new(format!("has {found} cells and row {first} has {usual}; {QUOTE}"))
        })
    }

    /// Whether digits follow a number, as when 1,000 has fallen into two cells.
    fn has_split_number(&self, cells: &[Cell]) -> bool {
        let numbers =
            self.sources.iter().filter(|source| source.column.column_type == ColumnType::Number);
        let mut followers = numbers.filter_map(|source| cells.get(source.index? + 1));
        followers.any(|cell| numbers::is_number(&cell.text))
    }
}
