//! Bounds on what a workbook unpacks to, checked before any of it is held in memory.

use std::io::{self, BufReader, Read};

use quick_xml::events::Event;

use super::upload::Upload;
use crate::domain::jobs::import::ImportError;

/// The sheets are streamed. The rest, mostly the cells' texts, is kept in memory.
const MAX_UNPACKED_MIB: [(&str, u64); 2] = [("sheets", 512), ("texts and styles", 96)];
/// Excel allows 65,490 formats of cells and as many named ones, and 255 characters in a code.
const MAX_FORMATS: usize = 140_000;
const MAX_TAG_BYTES: usize = 1024;

pub fn build_unreadable_error(error: impl std::fmt::Display) -> ImportError {
    let value = error.to_string();
    ImportError { value: Some(value), ..ImportError::new("the file is not a sound xlsx workbook") }
}

/// An archive can lie about its sizes, so they are measured.
pub fn check_size(file: Upload) -> Result<(), ImportError> {
    let mut archive = zip::ZipArchive::new(file).map_err(build_unreadable_error)?;
    let mut remaining_bytes = MAX_UNPACKED_MIB.map(|(_, limit)| limit << 20);
    for index in 0..archive.len() {
        let member = archive.by_index(index).map_err(build_unreadable_error)?;
        let name = member.name_raw().to_ascii_lowercase();
        let class = usize::from(!name.starts_with(b"xl/worksheets/"));
        let size = io::copy(&mut member.take(remaining_bytes[class] + 1), &mut io::sink());
        remaining_bytes[class] = remaining_bytes[class]
            .checked_sub(size.map_err(build_unreadable_error)?)
            .ok_or_else(|| {
                let (what, limit) = MAX_UNPACKED_MIB[class];
                ImportError::new(format!(
                    "the workbook's {what} unpack to over {limit} MiB; save as CSV"
                ))
            })?;
        if name.ends_with(b"styles.xml") {
            check_styles(archive.by_index(index).map_err(build_unreadable_error)?)?;
        }
    }
    Ok(())
}

/// The reader gives each format its own copy of the code and the font that it names.
fn check_styles(styles: impl Read) -> Result<(), ImportError> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(styles));
    let (mut buffer, mut formats) = (Vec::new(), 0);
    loop {
        buffer.clear();
        let tag = match reader.read_event_into(&mut buffer).map_err(build_unreadable_error)? {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        let name = tag.local_name();
        formats += usize::from(matches!(name.as_ref(), "xf" | "font" | "fill" | "border"));
        if formats > MAX_FORMATS || (tag.len() > MAX_TAG_BYTES && name.as_ref() != "styleSheet") {
            return Err(ImportError::new(
                "the workbook's styles are too many or too long; save as CSV",
            ));
        }
    }
}
