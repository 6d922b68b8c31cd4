//! The export of the ledger. It first notes where each wallet's entries end, in one snapshot. That
//! cut is kept, so the long part holds no snapshot and can go on from any chunk.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use sqlx::Row;
use sqlx::postgres::PgRow;
use uuid::Uuid;

use super::snapshot::copy_rows;
use crate::db::Result;
use crate::domain::ids::{WalletId, get_sequence, with_sequence};
use crate::domain::jobs::csv::{Csv, DecimalAmount};
use crate::domain::jobs::task::Export;
use crate::domain::jobs::{Progress, Stage};
use crate::domain::wallets::wallet::get_wallet_id;
use crate::jobs::run::{JobResult, JobRun};
use crate::repository::jobs::exports::ExportedEntry;
use crate::repository::jobs::{self, exports};

pub const HEADER: &str = "id,customer,asset,sequence,kind,amount,balance_after,effective_at,debt,\
    actor_type,actor,cause,counterparty,member,reference,reason,metadata";

/// A wallet at the cut: its id, last sequence, asset, the asset's scale, and its customer.
#[derive(Serialize, Deserialize)]
struct WalletEnd(WalletId, i64, SmolStr, i64, Option<SmolStr>);

impl WalletEnd {
    fn read(row: &PgRow) -> Result<Self> {
        let (asset, customer): (&str, Option<&str>) = (row.try_get(2)?, row.try_get(4)?);
        let (id, sequence, scale) = (row.try_get(0)?, row.try_get(1)?, row.try_get(3)?);
        Ok(Self(id, sequence, asset.into(), scale, customer.map(Into::into)))
    }

    fn last_entry(&self) -> Uuid {
        with_sequence(self.0, self.1)
    }
}

/// The part of the cut that is being worked through, and the last entry that was looked at.
#[derive(Serialize, Deserialize)]
struct ExportCursor {
    part: i64,
    after: Uuid,
}

pub async fn perform(run: &JobRun, export: Export, mut progress: Progress) -> JobResult<()> {
    if progress.stage != Stage::Writing {
        progress = record_wallet_ends(run, &export, progress).await?;
    }
    let ExportCursor { part: first, mut after } = serde_json::from_value(progress.cursor.clone())?;
    for part in first..progress.result_from {
        let (ends, _) = jobs::parts::read_parts(run.scope(), run.attempt.job, part, 1).await?;
        let ends: Vec<WalletEnd> = serde_json::from_slice(&ends)?;
        let (Some(first), Some(last)) = (ends.first(), ends.last()) else { continue };
        let read_page = async |after, limit| {
            Ok(exports::read_entries(run.scope(), after, last.last_entry(), limit).await?)
        };

        let mut page = read_page(after.max(first.0.into()), exports::MAX_PAGE_ROWS).await?;
        while let Some(row) = page.rows.last() {
            after = row.id;
            progress.cursor = serde_json::to_value(ExportCursor { part, after })?;
            let commit = async {
                let lines = write_rows(&page.rows, &ends, &export, &mut progress);
                run.commit(progress.clone(), lines).await
            };
            // Rows beyond a page's bytes would be sent by PostgreSQL only to be discarded.
            let limit = page.estimate_row_capacity().min(exports::MAX_PAGE_ROWS);
            (page, progress) = tokio::try_join!(read_page(after, limit), commit)?;
        }
    }
    Ok(())
}

async fn record_wallet_ends(
    run: &JobRun,
    export: &Export,
    progress: Progress,
) -> JobResult<Progress> {
    let encode = |rows: &[PgRow], progress: &mut Progress| {
        let ends = rows.iter().map(WalletEnd::read).collect::<Result<Vec<_>>>()?;
        progress.add_count("entries", ends.iter().map(|end| end.1).sum());
        Ok(serde_json::to_vec(&ends)?)
    };
    let query = &exports::LEDGER_ENDS;
    let cut = copy_rows(run, export, query, Stage::Cutting, progress, encode).await?;
    let cursor = serde_json::to_value(ExportCursor { part: cut.result_from, after: Uuid::nil() })?;
    let total = Some(cut.get_count("entries"));
    run.checkpoint(Progress { cursor, ..cut.begin_stage(Stage::Writing, total) }).await
}

/// Writes the entries that are within the cut and the period.
fn write_rows(
    rows: &[ExportedEntry],
    ends: &[WalletEnd],
    export: &Export,
    progress: &mut Progress,
) -> Vec<u8> {
    let (mut csv, mut written) = (Csv::default(), 0);
    for row in rows {
        let ExportedEntry { id, effective_at, .. } = *row;
        let end = ends
            .binary_search_by_key(&get_wallet_id(id.into()), |end| end.0)
            .map(|index| &ends[index]);
        let Some(WalletEnd(_, _, asset, scale, customer)) =
            end.ok().filter(|it| id <= it.last_entry())
        else {
            continue;
        };
        progress.done += 1;
        if !export.covers(effective_at) {
            continue;
        }
        let to_decimal = |amount: i64| DecimalAmount(amount.into(), *scale as u32);
        csv.value(id).text(customer.as_deref()).text(Some(asset));
        csv.value(get_sequence(id)).text(Some(&row.kind));
        csv.value(to_decimal(row.amount)).value(to_decimal(row.balance_after)).value(effective_at);
        csv.value(to_decimal(row.debt.unwrap_or(0))).text(Some(&row.actor_kind));
        csv.optional(row.actor).optional(row.cause);
        for text in row.list_texts() {
            csv.text(text);
        }
        csv.end_row();
        written += 1;
    }
    progress.add_count("rows", written);
    csv.into_bytes()
}
