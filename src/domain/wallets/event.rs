//! The data of the events that report a change to a wallet.

use serde::Serialize;
use uuid::Uuid;

use super::Wallet;
use crate::domain::values::Slug;

#[derive(Serialize)]
pub(super) struct WalletEvent<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Uuid>,
    pub asset: &'a Slug,
    pub amount: i64,
    pub balance: i64,
    pub available: i64,
    /// Credit that expired with this change, such as a refund to a grant that has ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expired: Option<i64>,
}

impl<'a> WalletEvent<'a> {
    pub(super) fn new(wallet: &'a Wallet, id: Option<Uuid>, amount: i64) -> Self {
        let Wallet { ref asset, balance, available, .. } = *wallet;
        Self { id, asset, amount, balance, available, expired: None }
    }
}
