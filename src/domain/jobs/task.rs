//! What a job was asked to do.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::NO_API_KEY;
use crate::domain::coupons::Coupon;
use crate::domain::coupons::code_text::CodePrefix;
use crate::domain::ids::{CouponId, SourceId};
use crate::domain::payments::Source;
use crate::domain::values::{Timestamp, string_enum};
use crate::domain::{ApiError, CommandResult, UnitOfWork};

string_enum! {
    JobKind {
        ImportGrants, ImportCodes, ExportEntries, ExportBalances, ExportRedemptions, ExportCodes,
        ExportStatement, GenerateCodes, Sync,
    }
}

impl JobKind {
    pub fn is_export(self) -> bool {
        !matches!(self, Self::ImportGrants | Self::ImportCodes | Self::GenerateCodes | Self::Sync)
    }

    /// Whether its result shows codes, which a key that can only read must not see.
    pub fn shows_codes(self) -> bool {
        matches!(self, Self::ImportCodes | Self::ExportCodes | Self::GenerateCodes)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Task {
    Import(Import),
    Export(Export),
    Generate(GenerationTask),
    Sync(SyncTask),
}

impl Task {
    pub fn kind(&self) -> JobKind {
        match self {
            Self::Import(import) => match import.kind {
                ImportKind::Grants => JobKind::ImportGrants,
                ImportKind::Codes => JobKind::ImportCodes,
            },
            Self::Export(export) => match export.kind {
                ExportKind::Entries => JobKind::ExportEntries,
                ExportKind::Balances => JobKind::ExportBalances,
                ExportKind::Statement => JobKind::ExportStatement,
                ExportKind::Redemptions => JobKind::ExportRedemptions,
                ExportKind::Codes => JobKind::ExportCodes,
            },
            Self::Generate(_) => JobKind::GenerateCodes,
            Self::Sync(_) => JobKind::Sync,
        }
    }

    /// Refuses at once what could only fail later.
    pub(super) fn validate(&self, unit: &mut UnitOfWork) -> CommandResult<()> {
        match self {
            Self::Import(_) => Ok(()),
            Self::Export(Export { kind: ExportKind::Balances, from: Some(_), .. }) => {
                Err(ApiError::invalid("from", "balances are of one moment, which `to` sets").into())
            }
            Self::Export(Export { from: Some(from), to: Some(to), .. }) if to <= from => {
                Err(ApiError::invalid("to", format!("{to} must be after from, {from}")).into())
            }
            Self::Export(_) => Ok(()),
            Self::Generate(codes) => Ok(Coupon::find(unit, codes.coupon)?.ensure_not_retired()?),
            Self::Sync(sync) => {
                match Source::find(unit, sync.source)?.ensure_not_retired()?.api_key {
                    Some(_) => Ok(()),
                    None => Err(ApiError::from(NO_API_KEY).into()),
                }
            }
        }
    }

    /// How many parts were stored before the job was made.
    pub fn uploaded_parts(&self) -> i64 {
        if let Self::Import(import) = self {
            import.bytes.div_ceil(UPLOAD_PART_BYTES) as i64
        } else {
            0
        }
    }
}

/// The size of each part of an upload but the last.
pub const UPLOAD_PART_BYTES: u64 = 1 << 20;

string_enum! {
    ImportKind { Grants, Codes }
}

string_enum! {
    /// The mark between a number's whole part and its fraction.
    DecimalMark { Point, Comma }
}

string_enum! {
    /// How to read a date such as 01/02/2031.
    DateOrder { DayFirst, MonthFirst }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Import {
    pub kind: ImportKind,
    pub bytes: u64,
    pub dry_run: bool,
    #[serde(rename = "spelling")]
    pub locale_format: LocaleFormat,
    pub sheet: Option<String>,
    /// Columns of the file that are passed over.
    pub ignore: Vec<String>,
    /// Values for columns that the file lacks or leaves empty.
    pub defaults: BTreeMap<String, String>,
    /// Whether an `expires_at` without a time is the end of its day. False in tasks stored by 0.1.0.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub includes_expiry_day: bool,
}

/// How a file writes numbers and dates, as far as that is known.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct LocaleFormat {
    pub decimal: Option<DecimalMark>,
    pub dates: Option<DateOrder>,
    /// Seconds east of UTC, for times that name no offset.
    pub utc_offset: i32,
}

string_enum! {
    ExportKind { Entries, Balances, Redemptions, Codes, Statement }
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"kind": "statement", "from": "2031-03-01T00:00:00Z", "to": "2031-04-01T00:00:00Z"})))]
pub struct Export {
    pub kind: ExportKind,
    /// The first moment that counts.
    pub from: Option<Timestamp>,
    /// The first moment that no longer counts.
    pub to: Option<Timestamp>,
}

impl Export {
    pub fn covers(&self, moment: Timestamp) -> bool {
        self.from.is_none_or(|from| from <= moment) && self.to.is_none_or(|to| moment < to)
    }
}

/// More codes than one command makes.
#[derive(Clone, Serialize, Deserialize)]
pub struct GenerationTask {
    pub coupon: CouponId,
    pub count: i64,
    pub prefix: Option<CodePrefix>,
    pub max_uses: i64,
}

/// Fetching the events that a source's webhooks may have missed.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct SyncTask {
    pub source: SourceId,
    pub from: Option<Timestamp>,
}
