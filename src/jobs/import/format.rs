//! The interface of one kind of import file.

use super::header::Column;
use super::record::Record;
use crate::domain::jobs::import::{ImportError, ImportRow};

/// What a kind of import makes of a row.
pub trait Format: Send + Sync + 'static {
    type ImportRow: ImportRow;
    const COLUMNS: &[Column];
    /// The columns behind [`ImportRow::identity`].
    const IDENTITY: &str;

    fn parse_row(&self, record: &Record) -> Result<Self::ImportRow, ImportError>;
}
