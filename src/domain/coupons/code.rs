//! A coupon's codes. Each is found by a keyed digest and stored encrypted, so a dump shows none.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::code_text::CodePrefix;
use super::{CODE_TAKEN, CodeText, Coupon};
use crate::domain::command::{ById, Empty};
use crate::domain::ids::{CouponCodeId, CouponId};
use crate::domain::reservations::Pool;
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::{One, Row, TenantOwned};
use crate::domain::values::{Amount, MAX_AMOUNT, TenantId, Timestamp, integer};
use crate::domain::{ApiError, Command, CommandResult, Lock, UnitOfWork};

/// 71 random bits.
const GROUP_COUNT: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct CouponCode {
    pub id: CouponCodeId,
    pub coupon: CouponId,
    pub ciphertext: Vec<u8>,
    pub uses: i64,
    pub reserved: i64,
    pub due_at: Option<Timestamp>,
    pub max_uses: Option<i64>,
    pub retired: bool,
    pub created_at: Timestamp,
    /// As the coupon's.
    pub redemption_count: i64,
}

impl Row for CouponCode {
    type Owner = TenantOwned;
    type Id = CouponCodeId;

    fn key(&self) -> (TenantOwned, CouponCodeId) {
        (TenantOwned, self.id)
    }
}

impl Pool for CouponCode {
    fn count_available(&self) -> i64 {
        self.max_uses.unwrap_or(MAX_AMOUNT) - self.uses - self.reserved
    }

    fn reserved_mut(&mut self) -> (&mut i64, &mut Option<Timestamp>) {
        (&mut self.reserved, &mut self.due_at)
    }

    fn consume(&mut self, amount: i64) {
        self.uses += amount;
    }
}

pub fn derive_code_id(secrets: &Secrets, tenant: TenantId, code: &CodeText) -> CouponCodeId {
    CouponCodeId(code.derive_id("coupon code", secrets, tenant))
}

/// The text of the code with this id.
pub fn decrypt_code(secrets: &Secrets, id: CouponCodeId, ciphertext: &[u8]) -> Option<String> {
    String::from_utf8(secrets.decrypt(id.as_bytes(), ciphertext)?).ok()
}

impl CouponCode {
    /// Held while adding codes that a caller chose. One lock serves any number of them.
    pub fn get_custom_codes_lock(secrets: &Secrets, tenant: TenantId) -> Lock {
        Lock::Digest(secrets.digest(tenant, "chosen codes", &[]))
    }

    pub fn prefetch(unit: &mut UnitOfWork, text: &CodeText) {
        let id = derive_code_id(&unit.context.secrets, unit.context.tenant, text);
        unit.prefetch_rows(One::<Self>::new(TenantOwned, id));
    }

    pub fn find(unit: &mut UnitOfWork, text: &CodeText) -> CommandResult<Option<Self>> {
        unit.get(TenantOwned, derive_code_id(&unit.context.secrets, unit.context.tenant, text))
    }

    pub fn find_by_id(unit: &mut UnitOfWork, id: CouponCodeId) -> CommandResult<Self> {
        Ok(unit.get(TenantOwned, id)?.ok_or_else(|| ApiError::not_found("code"))?)
    }

    /// Gives a coupon a code that a caller chose, and returns the code's id.
    pub fn add_custom(
        unit: &mut UnitOfWork,
        coupon: CouponId,
        text: &CodeText,
        max_uses: Option<i64>,
    ) -> CommandResult<CouponCodeId> {
        unit.require_locks([Self::get_custom_codes_lock(
            &unit.context.secrets,
            unit.context.tenant,
        )])?;
        match Self::find(unit, text)? {
            Some(taken) => Err(ApiError::from(CODE_TAKEN).with("coupon", taken.coupon).into()),
            None => Ok(Self::add(unit, coupon, text, max_uses)),
        }
    }

    /// Gives a coupon `count` random codes. It takes no lock, so redemptions go on meanwhile. A
    /// clash is left to the primary key, after which the engine draws again.
    pub fn generate(
        unit: &mut UnitOfWork,
        coupon: CouponId,
        count: i64,
        prefix: Option<&CodePrefix>,
        max_uses: i64,
    ) -> CommandResult<Vec<CodeText>> {
        Coupon::find(unit, coupon)?.ensure_not_retired()?;
        let generate = |_| {
            let text = CodeText::generate(&mut unit.context, prefix, GROUP_COUNT);
            Self::add(unit, coupon, &text, Some(max_uses));
            text
        };
        let codes = (0..count).map(generate).collect();
        let data = serde_json::json!({"id": coupon, "count": count});
        unit.emit("coupon.codes_generated", None, unit.context.clock.now, &data);
        Ok(codes)
    }

    fn add(
        unit: &mut UnitOfWork,
        coupon: CouponId,
        text: &CodeText,
        max_uses: Option<i64>,
    ) -> CouponCodeId {
        let id = derive_code_id(&unit.context.secrets, unit.context.tenant, text);
        let ciphertext = unit.context.encrypt(id.as_bytes(), text.as_typed().as_bytes());
        unit.put(Self {
            id,
            coupon,
            ciphertext,
            uses: 0,
            reserved: 0,
            due_at: None,
            max_uses,
            retired: false,
            redemption_count: 0,
            created_at: unit.context.clock.now,
        });
        id
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = CouponCode)]
pub struct CodeView {
    #[schema(value_type = Uuid)]
    pub id: CouponCodeId,
    #[schema(value_type = Uuid)]
    pub coupon: CouponId,
    pub code: Option<String>,
    pub uses: i64,
    pub reserved: i64,
    pub max_uses: Option<i64>,
    pub retired: bool,
    pub created_at: Timestamp,
}

impl CodeView {
    pub fn new(code: CouponCode, secrets: &Secrets) -> Self {
        let CouponCode { id, coupon, uses, reserved, max_uses, retired, created_at, .. } = code;
        let code = decrypt_code(secrets, id, &code.ciphertext);
        Self { id, coupon, code, uses, reserved, max_uses, retired, created_at }
    }
}

integer! {
    /// How many codes to make. More than 1,000 are made by a job, and the answer is 202 with it.
    CodeCount, 1..=10_000_000
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"count": 100, "prefix": "FAIR"})))]
pub struct GenerateCodes {
    pub count: CodeCount,
    pub prefix: Option<CodePrefix>,
    /// How often each code can be used; once by default.
    pub max_uses: Option<Amount>,
}

#[derive(Serialize, ToSchema)]
pub struct GeneratedCodes {
    pub codes: Vec<CodeText>,
}

impl Command for GenerateCodes {
    type Path = ById<CouponId>;
    type Response = GeneratedCodes;

    fn execute(
        &self,
        path: &ById<CouponId>,
        unit: &mut UnitOfWork,
    ) -> CommandResult<GeneratedCodes> {
        let (prefix, max_uses) = (self.prefix.as_ref(), self.max_uses.map_or(1, |max| max.0));
        let codes = CouponCode::generate(unit, path.id, self.count.0, prefix, max_uses)?;
        Ok(GeneratedCodes { codes })
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct RetireCode(Empty);

impl Command for RetireCode {
    type Path = ById<CouponCodeId>;
    type Response = CodeView;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ById<CouponCodeId>, unit: &mut UnitOfWork) -> CommandResult<CodeView> {
        let mut code = CouponCode::find_by_id(unit, path.id)?;
        unit.require_locks([Coupon::lock(code.coupon)])?;
        code.reclaim_all(unit)?;
        if !std::mem::replace(&mut code.retired, true) {
            let data = serde_json::json!({"id": code.coupon, "code_id": code.id});
            unit.emit("coupon.code_retired", None, unit.context.clock.now, &data);
        }
        unit.put(code.clone());
        Ok(CodeView::new(code, &unit.context.secrets))
    }
}
