//! Coupon codes in bulk: generated, or imported.

use std::hash::Hash;

use super::attempt::Work;
use super::csv::Csv;
use super::import::ImportRow;
use super::job_commands::{StartJob, Timeout};
use super::task::GenerationTask;
use super::{Progress, Task};
use crate::domain::command::{ById, CommandWithPath};
use crate::domain::coupons::code::{CouponCode, GenerateCodes};
use crate::domain::coupons::{CodeText, Coupon};
use crate::domain::ids::CouponId;
use crate::domain::unit_of_work::{One, TenantOwned};
use crate::domain::values::Slug;
use crate::domain::{ApiError, CommandResult, DynCommand, Lock, UnitOfWork};

/// How many codes one transaction makes.
const CODES_PER_TRANSACTION: i64 = 1000;

/// The command itself for a few codes, and the start of a job for more.
pub fn build_generation_command(path: ById<CouponId>, body: GenerateCodes) -> Box<dyn DynCommand> {
    if body.count.0 <= CODES_PER_TRANSACTION {
        return Box::new(CommandWithPath { path, body });
    }
    let (count, max_uses) = (body.count.0, body.max_uses.map_or(1, |max| max.0));
    let task =
        Task::Generate(GenerationTask { coupon: path.id, count, prefix: body.prefix, max_uses });
    Box::new(StartJob { id: None, task, timeout: Timeout::default() })
}

impl Work for GenerationTask {
    fn prefetch(&self, unit: &mut UnitOfWork) {
        unit.prefetch_rows(One::<Coupon>::new(TenantOwned, self.coupon));
    }

    fn perform(&self, unit: &mut UnitOfWork, progress: &mut Progress) -> CommandResult<Vec<u8>> {
        let (count, prefix) =
            (CODES_PER_TRANSACTION.min(self.count - progress.done), self.prefix.as_ref());
        let mut result = Csv::default();
        for code in CouponCode::generate(unit, self.coupon, count, prefix, self.max_uses)? {
            result.text(Some(code.as_typed())).end_row();
        }
        progress.done += count;
        Ok(result.into_bytes())
    }
}

pub struct CodeRow {
    pub code: CodeText,
    pub coupon: CouponId,
    pub max_uses: i64,
    /// [`CouponCode::get_custom_codes_lock`].
    pub lock: Lock,
}

impl ImportRow for CodeRow {
    fn identity(&self) -> impl Hash {
        &self.code
    }

    fn terms(&self) -> impl Hash {
        (self.coupon, self.max_uses)
    }

    fn get_credit(&self) -> Option<(&Slug, i64)> {
        None
    }

    fn lock(&self) -> Lock {
        self.lock
    }

    fn prefetch(&self, unit: &mut UnitOfWork) {
        CouponCode::prefetch(unit, &self.code);
        unit.prefetch_rows(One::<Coupon>::new(TenantOwned, self.coupon));
    }

    fn is_repeat(&self, unit: &mut UnitOfWork) -> CommandResult<bool> {
        let coupon = unit.get::<Coupon>(TenantOwned, self.coupon)?;
        let (column, message) = match (CouponCode::find(unit, &self.code)?, coupon) {
            (_, None) => ("coupon", "no coupon has this id"),
            (Some(code), _) if code.coupon != self.coupon => ("code", "is another coupon's"),
            (Some(code), _) if code.max_uses != Some(self.max_uses) => {
                ("max_uses", "differs from what this code has already")
            }
            (Some(_), _) => return Ok(true),
            (None, Some(coupon)) if coupon.retired => ("coupon", "was retired"),
            (None, Some(_)) => return Ok(false),
        };
        Err(ApiError::invalid(column, message).into())
    }

    fn apply(&self, unit: &mut UnitOfWork) -> CommandResult<()> {
        let code = CouponCode::add_custom(unit, self.coupon, &self.code, Some(self.max_uses))?;
        let data = serde_json::json!({"id": self.coupon, "code_id": code});
        unit.emit("coupon.code_added", None, unit.context.clock.now, &data);
        Ok(())
    }
}
