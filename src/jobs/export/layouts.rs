//! The columns of the exports that are read from one snapshot.

use sqlx::Row;
use sqlx::postgres::PgRow;
use uuid::Uuid;

use crate::db::{Error, Result};
use crate::domain::coupons::code::decrypt_code;
use crate::domain::jobs::csv::{Csv, DecimalAmount};
use crate::domain::secrets::Secrets;
use crate::domain::values::{Timestamp, currency_places};
use crate::repository::jobs::exports::{self, CursorQuery};

pub struct ExportLayout {
    pub header: &'static str,
    pub query: CursorQuery,
    pub write: fn(&PgRow, &Secrets, &mut Csv) -> Result<()>,
}

pub const BALANCES: ExportLayout = ExportLayout {
    header: "customer,asset,balance,available,held,debt",
    query: exports::BALANCES,
    write: |row, _, csv| {
        let to_decimal = build_amount_formatter(row, 2)?;
        csv.text(row.try_get(0)?).text(row.try_get(1)?).value(to_decimal(row.try_get(3)?));
        let shares = row.try_get::<Option<Vec<i64>>, _>(4)?.unwrap_or_default();
        (0..3).for_each(|index| _ = csv.optional(shares.get(index).copied().map(&to_decimal)));
        Ok(())
    },
};

pub const REDEMPTIONS: ExportLayout = ExportLayout {
    header: "id,coupon,code_id,grant,purchase,customer,status,asset,total,discount,credit,\
             created_at,reference",
    query: exports::REDEMPTIONS,
    write: |row, _, csv| {
        let to_decimal = build_amount_formatter(row, 8)?;
        for id in 0..5 {
            csv.optional(row.try_get::<Option<Uuid>, _>(id)?);
        }
        csv.text(row.try_get(5)?).text(row.try_get(6)?).text(row.try_get(7)?);
        for amount in 9..12 {
            csv.optional(row.try_get::<Option<i64>, _>(amount)?.map(&to_decimal));
        }
        csv.value(row.try_get::<Timestamp, _>(12)?).text(row.try_get(13)?);
        Ok(())
    },
};

pub const CODES: ExportLayout = ExportLayout {
    header: "id,coupon,code,uses,reserved,max_uses,retired,created_at",
    query: exports::CODES,
    write: |row, secrets, csv| {
        let id = row.try_get(0)?;
        csv.value(id).value(row.try_get::<Uuid, _>(1)?);
        csv.text(decrypt_code(secrets, id, row.try_get(2)?).as_deref());
        for count in 3..6 {
            csv.optional(row.try_get::<Option<i64>, _>(count)?);
        }
        csv.value(row.try_get::<bool, _>(6)?).value(row.try_get::<Timestamp, _>(7)?);
        Ok(())
    },
};

pub const STATEMENT: ExportLayout = ExportLayout {
    header: "asset,category,unit,opening,granted,spent,refunded,expired,voided,transferred,closing",
    query: exports::STATEMENT,
    write: |row, _, csv| {
        let currency: Option<&str> = row.try_get(3)?;
        let places = currency.map_or(row.try_get::<i64, _>(1)? as u32, currency_places);
        csv.text(row.try_get(0)?).text(row.try_get(2)?).text(currency.or(Some("credit")));
        let mut before = 0;
        for total in row.try_get::<Vec<String>, _>(4)? {
            let total = total
                .parse()
                .map_err(|_| Error::Bug(format!("statement total {total} is not an integer")))?;
            csv.value(DecimalAmount(total - before, places));
            before = total;
        }
        csv.value(DecimalAmount(before, places));
        Ok(())
    },
};

/// Shows amounts by the scale in this column.
fn build_amount_formatter(row: &PgRow, scale: usize) -> Result<impl Fn(i64) -> DecimalAmount> {
    let places = row.try_get::<i64, _>(scale)? as u32;
    Ok(move |amount: i64| DecimalAmount(amount.into(), places))
}
