//! The rows of an xlsx sheet, streamed.

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};
use smol_str::{SmolStr, format_smolstr};

use super::archive::{self, build_unreadable_error};
use super::cell::{Cell, CellKind, MAX_COLUMNS, MAX_ROW_BYTES, RowVisitor};
use super::upload::Upload;
use crate::domain::jobs::import::ImportError;

const MAX_SHEETS: usize = 256;

pub struct Workbook(Xlsx<Upload>);

impl Workbook {
    pub fn open(file: Upload) -> Result<Self, ImportError> {
        archive::check_size(file.clone())?;
        let workbook = Xlsx::new(file).map_err(build_unreadable_error)?;
        if workbook.sheets_metadata().len() > MAX_SHEETS {
            return Err(ImportError::new(format!("the workbook has over {MAX_SHEETS} sheets")));
        }
        Ok(Self(workbook))
    }

    /// The sheet with this name, or else all that are shown.
    pub fn list_sheets(&self, name: Option<&str>) -> Vec<String> {
        let sheets = self.0.sheets_metadata().iter().filter(|it| it.typ == SheetType::WorkSheet);
        let selected = sheets.filter(|sheet| match name {
            Some(name) => sheet.name.to_lowercase() == name.to_lowercase(),
            None => sheet.visible == SheetVisible::Visible,
        });
        selected.map(|sheet| sheet.name.clone()).collect()
    }

    /// Refuses cells below the header that have a value to the eye, and would be read as empty.
    pub fn check_unreadable_cells(&mut self, sheet: &str, header: u32) -> Result<(), ImportError> {
        let error = |line: u32, cause| Err(ImportError::new(cause).in_row(line.saturating_add(1)));
        let merged = self.0.merge_cells_by_sheet_name(sheet).map_err(build_unreadable_error)?;
        if let Some(area) = merged.iter().find(|it| it.start.0 >= header && it.end.0 > it.start.0) {
            return error(area.start.0, "a cell is merged with those below; unmerge and fill them");
        }
        let mut reader = self.0.worksheet_cells_reader(sheet).map_err(build_unreadable_error)?;
        while let Some(cell) =
            reader.next_cell_with_formula_metadata().map_err(build_unreadable_error)?
        {
            if cell.pos.0 >= header && cell.formula.is_some() && cell.value == DataRef::Empty {
                return error(cell.pos.0, "a formula has no value yet; save it from a spreadsheet");
            }
        }
        Ok(())
    }

    pub fn visit_rows(&mut self, sheet: &str, visit: &mut RowVisitor) -> Result<(), ImportError> {
        let mut reader = self.0.worksheet_cells_reader(sheet).map_err(build_unreadable_error)?;
        let (mut row, mut bytes, mut cells) = (0, 0, Vec::new());
        while let Some((cell, style)) =
            reader.next_cell_with_style_id().map_err(build_unreadable_error)?
        {
            let (line, column) = cell.get_position();
            let cell = read_cell(cell.get_value(), reader.styles().get(style));
            if cell.text.is_empty() {
                continue;
            }
            if line.saturating_add(1) != row {
                if !cells.is_empty() && visit(row, &cells).is_break() {
                    return Ok(());
                }
                (row, bytes) = (line.saturating_add(1), 0);
                cells.clear();
            }
            bytes += cell.text.len();
            if bytes > MAX_ROW_BYTES {
                return Err(ImportError::new("is longer than 64 KiB").in_row(row));
            }
            let column = column as usize;
            if column >= MAX_COLUMNS {
                return Err(ImportError::new(format!("has over {MAX_COLUMNS} cells")).in_row(row));
            }
            cells.resize(cells.len().max(column + 1), Cell::default());
            cells[column] = cell;
        }
        let _ = visit(row, &cells);
        Ok(())
    }
}

fn read_cell(value: &DataRef, style: Option<&Style>) -> Cell {
    let cell = |kind, text| Cell { kind, text };
    match value {
        DataRef::Empty => Cell::default(),
        DataRef::String(text) | DataRef::DurationIso(text) => Cell::text(text),
        DataRef::SharedString(text) => Cell::text(text),
        DataRef::Bool(truth) => Cell::text(if *truth { "TRUE" } else { "FALSE" }),
        DataRef::Error(error) => cell(CellKind::Error, format_smolstr!("{error}")),
        DataRef::Int(value) => read_number(*value as f64, style),
        DataRef::Float(value) => read_number(*value, style),
        DataRef::DateTimeIso(text) => read_date(text, style),
        DataRef::DateTime(moment) if (0.0..3e6).contains(&moment.as_f64()) => {
            let (year, month, day, hour, minute, second, milli) = moment.to_ymd_hms_milli();
            let time = format_args!("{hour:02}:{minute:02}:{second:02}.{milli:03}");
            read_date(&format_smolstr!("{year:04}-{month:02}-{day:02}T{time}"), style)
        }
        DataRef::DateTime(_) => cell(CellKind::Error, "########".into()),
    }
}

fn get_format_shape(style: Option<&Style>) -> SmolStr {
    let format = style.and_then(|style| style.number_format.as_ref());
    format.map_or_default(|format| extract_shape(&format.format_code))
}

/// Midnight is no part of a date whose format shows no hour.
fn read_date(iso_text: &str, style: Option<&Style>) -> Cell {
    let shows_hour = get_format_shape(style).contains(['h', 'H']);
    let text = match iso_text.split_once('T') {
        Some((date, time)) if !shows_hour && time.chars().all(|c| "0:.".contains(c)) => date,
        _ => iso_text,
    };
    Cell { kind: CellKind::Date, text: text.into() }
}

fn read_number(value: f64, style: Option<&Style>) -> Cell {
    let shape = get_format_shape(style);
    if shape.ends_with('%') {
        let text = format_smolstr!("{}%", format_digits(value * 100.0, 0));
        return Cell { kind: CellKind::FormattedNumber, text };
    }
    let is_plain =
        shape.eq_ignore_ascii_case("general") || shape.chars().all(|c| "0#?.,@".contains(c));
    // A format such as 00000 is how an id keeps its leading zeros.
    let width =
        if shape.chars().all(|c| "0#".contains(c)) { shape.matches('0').count() } else { 0 };
    let kind = if is_plain { CellKind::Number } else { CellKind::FormattedNumber };
    Cell { kind, text: format_digits(value, width) }
}

/// What a format shows of a positive number, without its colour, locale and spacing.
fn extract_shape(code: &str) -> SmolStr {
    let mut chars = code.chars().take_while(|c| *c != ';');
    let shown = std::iter::from_fn(|| {
        loop {
            match chars.next()? {
                '_' | '*' => _ = chars.next(),
                '[' => _ = chars.find(|c| *c == ']'),
                '\\' => {}
                other => return Some(other),
            }
        }
    });
    shown.collect::<SmolStr>().trim().into()
}

/// A spreadsheet keeps 15 digits: those after them are noise in a fraction, and lost in an integer.
fn format_digits(value: f64, width: usize) -> SmolStr {
    if value.abs() >= 1e15 {
        return format_smolstr!("{value:E}").replace('E', "E+").into();
    }
    let shown = if value.fract() == 0.0 { Ok(value) } else { format!("{value:.14e}").parse() };
    format_smolstr!("{:0width$}", shown.unwrap_or(value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_drop_binary_noise_and_mark_lost_precision() {
        assert_eq!(format_digits(0.1 + 0.2, 0), "0.3");
        assert_eq!(format_digits(7.0, 3), "007");
        assert_eq!(format_digits(1.5e15, 0), "1.5E+15");
    }

    #[test]
    fn a_date_without_a_time_format_loses_only_midnight() {
        assert_eq!(read_date("2031-03-14T00:00:00.000", None).text, "2031-03-14");
        assert_eq!(read_date("2031-03-14T10:00:00", None).text, "2031-03-14T10:00:00");
    }
}
