//! Writes the updated wallet to the unit of work, with its event.

use uuid::Uuid;

use super::WalletUpdate;
use crate::domain::CommandResult;
use crate::domain::values::MAX_AMOUNT;
use crate::domain::wallets::alerts::ThresholdCrossing;
use crate::domain::wallets::dependents::refund_expired_clawbacks;
use crate::domain::wallets::event::WalletEvent;
use crate::domain::wallets::{Wallet, build_total_too_large_error};

impl WalletUpdate<'_> {
    pub(super) fn save_and_emit(
        mut self,
        event: &'static str,
        id: Option<Uuid>,
        amount: i64,
    ) -> CommandResult<Wallet> {
        self.repay_debt()?;
        self.refresh_current_grant()?;
        let Self { unit, customer, mut wallet, was_low, expired_amount, expired_paid_grants } =
            self;
        if wallet.available + wallet.held + wallet.scheduled > MAX_AMOUNT
            || wallet.debt > MAX_AMOUNT
        {
            return Err(build_total_too_large_error().into());
        }
        wallet.updated_at = customer.now;

        let expired = (expired_amount > 0).then_some(expired_amount);
        let data = WalletEvent { expired, ..WalletEvent::new(&wallet, id, amount) };
        unit.emit(event, Some(customer.id), customer.now, &data);
        if wallet.is_low() != was_low {
            let crossing = ThresholdCrossing { customer, wallet: wallet.id, was_low, id, amount };
            unit.threshold_crossings.push(crossing);
        }
        unit.put(wallet.clone());
        if expired_paid_grants.is_empty() {
            return Ok(wallet);
        }
        refund_expired_clawbacks(unit, customer, expired_paid_grants)?;
        Wallet::load(unit, customer.id, wallet.id)
    }
}
