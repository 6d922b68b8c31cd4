//! The event `wallet.low`.
//!
//! A balance can pass its threshold and return within one command, or one run of due transitions,
//! as when an allowance is renewed. So each crossing is only noted, and the event depends on the
//! outcome.

use foldhash::HashMap;
use uuid::Uuid;

use super::Wallet;
use super::event::WalletEvent;
use crate::domain::UnitOfWork;
use crate::domain::customers::LockedCustomer;
use crate::domain::ids::WalletId;

/// A change that took a wallet across its `low_balance`, in either direction.
pub struct ThresholdCrossing {
    pub customer: LockedCustomer,
    pub wallet: WalletId,
    pub was_low: bool,
    /// The id and amount in the change's own event.
    pub id: Option<Uuid>,
    pub amount: i64,
}

/// Emits `wallet.low` for each wallet that is low now, and was not at the previous call.
pub fn emit_low_balance_events(unit: &mut UnitOfWork) {
    if unit.threshold_crossings.is_empty() {
        return;
    }
    let crossings = std::mem::take(&mut unit.threshold_crossings);
    let mut was_low_at_start = HashMap::default();
    for crossing in &crossings {
        was_low_at_start.entry(crossing.wallet).or_insert(crossing.was_low);
    }
    for ThresholdCrossing { customer, wallet, id, amount, .. } in crossings.into_iter().rev() {
        if was_low_at_start.remove(&wallet) == Some(false)
            && let Some(wallet) = unit.peek_row::<Wallet>(customer.id, wallet).cloned()
            && wallet.is_low()
        {
            let data = WalletEvent::new(&wallet, id, amount);
            unit.emit("wallet.low", Some(customer.id), customer.now, &data);
        }
    }
}
