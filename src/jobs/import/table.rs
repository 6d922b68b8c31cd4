//! Finding the table in a file: its format, its separator or sheet, and its header.

use std::io::{Read, Seek};
use std::ops::ControlFlow::{self, Break, Continue};

use super::cell::RowVisitor;
use super::header::{Column, Header};
use super::upload::Upload;
use super::workbook::Workbook;
use super::{delimited, record::Record};
use crate::domain::jobs::import::ImportError;
use crate::domain::jobs::task::{Import, LocaleFormat};

/// How many rows of titles and notes may stand above the header.
const MAX_TITLE_ROWS: u32 = 50;
const ZIP: &[u8] = b"PK\x03\x04";
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";

enum File {
    Delimited(Upload),
    Workbook(Box<Workbook>),
}

/// One way to read a file: a separator for text, or a sheet for a workbook.
#[derive(Default)]
struct Layout {
    separator: u8,
    sheet: String,
}

impl File {
    fn open(mut upload: Upload, import: &Import) -> Result<(Self, Vec<Layout>), ImportError> {
        // This also loads the first part, which every copy of the upload then shares.
        let mut start = Vec::new();
        let read = upload.by_ref().take(4).read_to_end(&mut start).and_then(|_| upload.rewind());
        read.map_err(|error| ImportError::new(error.to_string()))?;
        if start == OLD_OFFICE {
            return Err(ImportError::new(
                "this is xls, or has a password; save it as plain xlsx or CSV",
            ));
        }
        if start != ZIP {
            let layout = |separator| Layout { separator, ..Layout::default() };
            return Ok((Self::Delimited(upload), delimited::SEPARATORS.map(layout).into()));
        }
        let workbook = Workbook::open(upload)?;
        let sheets = workbook.list_sheets(import.sheet.as_deref());
        if sheets.is_empty() {
            return Err(ImportError::new("the workbook has no such sheet"));
        }
        let layouts = sheets.into_iter().map(|sheet| Layout { sheet, ..Layout::default() });
        Ok((Self::Workbook(Box::new(workbook)), layouts.collect()))
    }

    fn visit_rows(&mut self, layout: &Layout, visit: &mut RowVisitor) -> Result<(), ImportError> {
        match self {
            Self::Delimited(upload) => {
                delimited::visit_rows(upload.clone(), layout.separator, visit)
            }
            Self::Workbook(workbook) => workbook.visit_rows(&layout.sheet, visit),
        }
    }
}

pub struct Table {
    file: File,
    layout: Layout,
    header: Header,
}

impl Table {
    /// The header is the first of the rows that name the most columns.
    pub fn find(
        upload: Upload,
        import: &Import,
        columns: &'static [Column],
    ) -> Result<Self, ImportError> {
        let (mut file, layouts) = File::open(upload, import)?;
        let (mut found, mut unreadable) = (Vec::new(), None);
        for layout in layouts {
            let mut best: Option<Header> = None;
            let read = file.visit_rows(&layout, &mut |row, cells| {
                let header = Header::new(row, cells, columns, import);
                if header.rank() > best.as_ref().map_or((false, 0), Header::rank) {
                    best = Some(header);
                }
                if row > MAX_TITLE_ROWS { Break(()) } else { Continue(()) }
            });
            unreadable = unreadable.or(read.err());
            found.extend(best.map(|header| (layout, header)));
        }

        let is_workbook = matches!(file, File::Workbook(_));
        if is_workbook && found.iter().filter(|(_, header)| header.rank().0).count() > 1 {
            return Err(ImportError::new(
                "several sheets have these columns; choose one with ?sheet=",
            ));
        }
        let best = found.into_iter().min_by_key(|(_, header)| std::cmp::Reverse(header.rank()));
        let Some((layout, header)) = best else {
            return Err(unreadable.unwrap_or_else(|| Header::build_missing_header_error(columns)));
        };
        header.check(import)?;
        if let File::Workbook(workbook) = &mut file {
            workbook.check_unreadable_cells(&layout.sheet, header.row)?;
        }
        Ok(Self { file, layout, header })
    }

    /// Visits every row but titles, empty ones, and the header and its repeats.
    pub fn visit_records(
        &mut self,
        locale_format: LocaleFormat,
        mut visit: impl FnMut(u32, Result<Record, ImportError>) -> ControlFlow<()>,
    ) -> Result<(), ImportError> {
        let (header, is_delimited) = (&self.header, matches!(self.file, File::Delimited(_)));
        let mut first = None;
        self.file.visit_rows(&self.layout, &mut |row, cells| {
            if header.should_skip(row, cells) {
                return Continue(());
            }
            let mut fits = header.check_row_shape(row, cells, is_delimited);
            if is_delimited && fits.is_ok() {
                fits = header.check_padding(*first.get_or_insert((row, cells.len())), cells.len());
            }
            visit(row, fits.map(|()| Record { header, cells, locale_format }))
        })
    }
}
