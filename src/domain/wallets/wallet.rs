//! A wallet's totals and settings.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Grant, INSUFFICIENT_FUNDS, WalletUpdate};
use crate::domain::command::Empty;
use crate::domain::ids::{
    CustomerId, EntryId, GrantId, WalletId, with_owner_prefix, with_sequence,
};
use crate::domain::secrets::Secrets;
use crate::domain::unit_of_work::{All, Row};
use crate::domain::values::{Name, Patch, Quantity, Slug, TenantId, Timestamp};
use crate::domain::{ApiError, Command, CommandResult, UnitOfWork};

#[derive(Clone, Debug, PartialEq)]
pub struct Wallet {
    pub customer: CustomerId,
    pub id: WalletId,
    pub asset: Slug,
    pub balance: i64,
    pub available: i64,
    pub held: i64,
    pub debt: i64,
    /// Credit in grants that have not started.
    pub scheduled: i64,
    /// The last entry's.
    pub sequence: i64,
    /// How many grants are active or scheduled.
    pub live_grants: i64,
    /// The grant that is being consumed, what is left of it, and whether it is known to be still
    /// the first in consumption order; see `update::current_grant`.
    pub current_grant: Option<GrantId>,
    pub current_grant_remaining: i64,
    pub is_current_grant_first: bool,
    /// Where the debt line ends, and how far along it repayments have come; see [`super::debt`].
    pub debt_booked: i64,
    pub debt_cleared: i64,
    pub overdraft_limit: i64,
    pub low_balance: Option<i64>,
    pub frozen: bool,
    pub updated_at: Timestamp,
    /// These three only increase, so that the write can check a batch's net change against the
    /// stored settings. This is all debt ever booked regardless of the overdraft limit.
    pub forced_debt: i64,
    /// Counts what a frozen wallet refuses: spends, captures, holds and outgoing transfers.
    pub debit_count: i64,
    /// Counts the changes to `overdraft_limit` and `frozen`.
    pub settings_version: i64,
}

impl Row for Wallet {
    type Owner = CustomerId;
    type Id = WalletId;

    fn key(&self) -> (CustomerId, WalletId) {
        (self.customer, self.id)
    }
}

/// It starts as its customer's does, so a batch's rows lie in the same order in every index.
pub fn derive_wallet_id(
    secrets: &Secrets,
    tenant: TenantId,
    customer: CustomerId,
    asset: &str,
) -> WalletId {
    let digest = secrets.digest(tenant, "wallet", &[customer.as_bytes(), asset.as_bytes()]);
    WalletId(with_sequence(with_owner_prefix(customer, 16, digest), 0))
}

/// An entry's id is its wallet's, with its sequence.
pub fn get_wallet_id(entry: EntryId) -> WalletId {
    WalletId(with_sequence(entry, 0))
}

impl Wallet {
    pub fn empty(unit: &UnitOfWork, customer: CustomerId, asset: &Slug) -> Self {
        Self {
            customer,
            id: derive_wallet_id(&unit.context.secrets, unit.context.tenant, customer, asset),
            asset: asset.clone(),
            balance: 0,
            available: 0,
            held: 0,
            debt: 0,
            scheduled: 0,
            sequence: 0,
            live_grants: 0,
            current_grant: None,
            current_grant_remaining: 0,
            is_current_grant_first: false,
            debt_booked: 0,
            debt_cleared: 0,
            overdraft_limit: 0,
            low_balance: None,
            frozen: false,
            updated_at: Timestamp::default(),
            forced_debt: 0,
            debit_count: 0,
            settings_version: 0,
        }
    }

    pub fn find(
        unit: &mut UnitOfWork,
        customer: CustomerId,
        asset: &Slug,
    ) -> CommandResult<Option<Self>> {
        Ok(unit
            .iter_rows(All::<Self>::of(customer))?
            .find(|wallet| wallet.asset == *asset)
            .cloned())
    }

    pub fn load(unit: &mut UnitOfWork, customer: CustomerId, id: WalletId) -> CommandResult<Self> {
        Ok(unit.get(customer, id)?.ok_or_else(|| ApiError::not_found("wallet"))?)
    }

    pub fn next_entry_id(&self) -> EntryId {
        EntryId(with_sequence(self.id, self.sequence + 1))
    }

    /// What a spend can take without being told to book debt.
    pub fn spendable(&self) -> i64 {
        self.available + (self.overdraft_limit - self.debt).max(0)
    }

    pub fn build_insufficient_funds_error(
        &self,
        unit: &mut UnitOfWork,
        required: i64,
        usable: i64,
    ) -> CommandResult<ApiError> {
        let asset = &self.asset;
        let format_amount = unit.load_amount_formatter(asset)?;
        let detail = format!(
            "{} are needed and {} can be used",
            format_amount(required),
            format_amount(usable)
        );
        Ok(INSUFFICIENT_FUNDS
            .with_detail(detail)
            .with("asset", asset)
            .with("required", required)
            .with("available", self.available)
            .with("shortfall", required - usable))
    }

    pub(super) fn with_current_remaining(&self, grant: Grant) -> Grant {
        let is_current = self.current_grant == Some(grant.id);
        Grant {
            remaining: if is_current { self.current_grant_remaining } else { grant.remaining },
            ..grant
        }
    }

    pub fn is_low(&self) -> bool {
        self.low_balance.is_some_and(|threshold| self.balance < threshold)
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Wallet)]
pub struct WalletView {
    pub asset: Slug,
    /// `available + held - debt`, and the sum of the entries.
    pub balance: i64,
    pub available: i64,
    pub held: i64,
    pub debt: i64,
    /// Credit in grants that have not started; no part of the balance.
    pub scheduled: i64,
    pub overdraft_limit: i64,
    pub low_balance: Option<i64>,
    pub frozen: bool,
}

impl From<Wallet> for WalletView {
    fn from(wallet: Wallet) -> Self {
        let Wallet { asset, balance, available, held, debt, scheduled, .. } = wallet;
        let Wallet { overdraft_limit, low_balance, frozen, .. } = wallet;
        Self {
            asset,
            balance,
            available,
            held,
            debt,
            scheduled,
            overdraft_limit,
            low_balance,
            frozen,
        }
    }
}

#[derive(Deserialize)]
pub struct ByWallet {
    pub customer: Name,
    pub asset: Slug,
}

#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct ReadWallet(Empty);

impl Command for ReadWallet {
    type Path = ByWallet;
    type Response = WalletView;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ByWallet, unit: &mut UnitOfWork) -> CommandResult<WalletView> {
        let customer = unit.lock_customer(&path.customer)?;
        if let Some(wallet) = Wallet::find(unit, customer.id, &path.asset)? {
            return Ok(wallet.into());
        }
        unit.find_asset(&path.asset)?.ok_or_else(|| ApiError::not_found("asset"))?;
        Ok(Wallet::empty(unit, customer.id, &path.asset).into())
    }
}

/// An absent setting keeps its value, and null restores its default.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"overdraft_limit": 50, "low_balance": 20})))]
pub struct ConfigureWallet {
    /// How far spends may run into debt; 0 by default.
    #[serde(default)]
    #[schema(value_type = Option<Quantity>)]
    pub overdraft_limit: Patch<Quantity>,
    /// A `wallet.low` event is recorded when `balance` falls below this.
    #[serde(default)]
    #[schema(value_type = Option<Quantity>)]
    pub low_balance: Patch<Quantity>,
    /// A frozen wallet refuses spends, holds, captures and outgoing transfers.
    #[serde(default)]
    #[schema(value_type = Option<bool>)]
    pub frozen: Patch<bool>,
}

impl Command for ConfigureWallet {
    type Path = ByWallet;
    type Response = WalletView;
    const STATUS: u16 = 200;

    fn execute(&self, path: &ByWallet, unit: &mut UnitOfWork) -> CommandResult<WalletView> {
        let customer = unit.lock_customer(&path.customer)?;
        let update = WalletUpdate::open(unit, customer, &path.asset)?;
        let wallet = update.wallet();
        let overdraft_limit = self.overdraft_limit.map(|limit| limit.0);
        let overdraft_limit = overdraft_limit.apply_to(Some(wallet.overdraft_limit)).unwrap_or(0);
        let low_balance = self.low_balance.map(|it| it.0).apply_to(wallet.low_balance);
        let frozen = self.frozen.apply_to(Some(wallet.frozen)).unwrap_or(false);
        Ok(update.save_settings(overdraft_limit, low_balance, frozen)?.into())
    }
}
