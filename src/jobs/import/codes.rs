//! The columns of a file of coupon codes.

use super::format::Format;
use super::header::{Column, ColumnType};
use super::record::Record;
use crate::domain::Lock;
use crate::domain::coupons::code::CouponCode;
use crate::domain::jobs::codes::CodeRow;
use crate::domain::jobs::import::ImportError;
use crate::domain::values::MAX_AMOUNT;
use crate::jobs::run::JobRun;

pub struct Codes(Lock);

impl Codes {
    pub fn new(run: &JobRun) -> Self {
        Self(CouponCode::get_custom_codes_lock(&run.runner.secrets, run.tenant))
    }
}

impl Format for Codes {
    type ImportRow = CodeRow;
    const IDENTITY: &str = "code";
    const COLUMNS: &[Column] = &[
        Column::required("code", ColumnType::Text),
        Column::required("coupon", ColumnType::Text),
        Column::optional("max_uses", ColumnType::Number),
    ];

    fn parse_row(&self, record: &Record) -> Result<CodeRow, ImportError> {
        let code = record.parse_id("code")?.required()?;
        let coupon = record
            .parse_cell("coupon", |it| it.text.parse().or(Err("must be a coupon's id".into())));
        let max_uses = record.parse_number("max_uses", 0, 1..=MAX_AMOUNT)?.value.unwrap_or(1);
        Ok(CodeRow { code, coupon: coupon?.required()?, max_uses, lock: self.0 })
    }
}
