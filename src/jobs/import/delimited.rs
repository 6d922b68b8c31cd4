//! The rows of a CSV or TSV file, numbered as a spreadsheet would show them.

use std::io::{BufRead, BufReader, Read};

use csv_core::{ReadRecordResult, ReaderBuilder};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::cell::{Cell, MAX_COLUMNS, MAX_ROW_BYTES, RowVisitor};
use crate::domain::jobs::import::ImportError;

pub const SEPARATORS: [u8; 4] = *b",;\t|";
const NOT_UTF8: &str = "is not UTF-8; save the file as \"CSV UTF-8\" or as xlsx";
const OPEN_QUOTE: &str = "a quotation mark opens a cell here and never closes it";

/// The file is UTF-8, or UTF-16 if it starts with that byte-order mark.
pub fn visit_rows(
    file: impl Read,
    separator: u8,
    visit: &mut RowVisitor,
) -> Result<(), ImportError> {
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
    // With a last line end, only an open quotation mark can leave a row unfinished.
    let mut text = BufReader::with_capacity(64 << 10, text.chain(&b"\n"[..]));
    let mut parser = ReaderBuilder::new().delimiter(separator).build();
    let (mut bytes, mut ends) = (vec![0; MAX_ROW_BYTES], vec![0; MAX_COLUMNS]);
    let (mut row, mut length, mut count, mut cells) = (1, 0, 0, Vec::new());
    let (mut raw, mut last_byte) = (Vec::new(), 0);
    loop {
        let input = text.fill_buf().map_err(|error| ImportError::new(error.to_string()))?;
        let Some(&next) = input.first() else {
            return raw.is_empty().ok_or_else(|| ImportError::new(OPEN_QUOTE).in_row(row));
        };
        // The parser would pass over empty lines without counting them.
        if raw.is_empty() && matches!(next, b'\r' | b'\n') {
            row += u32::from((last_byte, next) != (b'\r', b'\n'));
            last_byte = next;
            text.consume(1);
            continue;
        }

        let (state, read, written, ended) =
            parser.read_record(input, &mut bytes[length..], &mut ends[count..]);
        last_byte = input[..read].last().copied().unwrap_or(last_byte);
        raw.extend_from_slice(&input[..read]);
        text.consume(read);
        (length, count) = (length + written, count + ended);
        match state {
            ReadRecordResult::InputEmpty | ReadRecordResult::End => continue,
            ReadRecordResult::OutputFull => {
                let cause = "is longer than 64 KiB; is a quotation mark left open?";
                return Err(ImportError::new(cause).in_row(row));
            }
            ReadRecordResult::OutputEndsFull => {
                return Err(ImportError::new(format!("has over {MAX_COLUMNS} cells")).in_row(row));
            }
            ReadRecordResult::Record => {}
        }

        cells.clear();
        let starts = [0].iter().chain(&ends);
        for (start, end) in starts.zip(&ends[..count]) {
            let cell = str::from_utf8(&bytes[*start..*end]);
            let cell = cell.map_err(|_| ImportError::new(NOT_UTF8).in_row(row))?;
            if has_unclosed_quote(cell, &raw) {
                return Err(ImportError::new(OPEN_QUOTE).in_row(row));
            }
            cells.push(Cell::text(strip_quotes(cell)));
        }
        if visit(row, &cells).is_break() {
            return Ok(());
        }
        (row, length, count) = (row + 1, 0, 0);
        raw.clear();
    }
}

/// The parser lets the opening mark of a later cell close one that was left open, and reads on.
fn has_unclosed_quote(cell: &str, row: &[u8]) -> bool {
    let quoted = || format!("\"{}\"", cell.replace('"', "\"\""));
    cell.contains(['\n', '\r']) && !String::from_utf8_lossy(row).contains(&quoted())
}

/// After a separator and a space, the parser takes quotation marks for part of the cell.
fn strip_quotes(cell: &str) -> &str {
    let inner = || cell.strip_prefix(' ')?.trim().strip_circumfix('"', '"');
    inner().filter(|inner| !inner.contains('"')).unwrap_or(cell)
}
