//! The current grant: the one that a wallet is consuming.
//!
//! Its remaining amount is kept in the wallet's row, and its own row is stale until it ends or is
//! replaced. So most spends and holds neither read nor write a grant. Read grants through
//! [`Grant::find`] or [`WalletUpdate::get_grant`], which apply the wallet's amount.

use super::WalletUpdate;
use crate::domain::CommandResult;
use crate::domain::wallets::grant::{GrantStatus, GrantsByConsumptionOrder};
use crate::domain::wallets::{Allocation, Grant, Wallet};

impl Wallet {
    /// Takes `amount` from the current grant, if that is first in consumption order and keeps some
    /// credit.
    pub(super) fn draw_from_current_grant(&mut self, amount: i64) -> Option<Allocation> {
        let suffices =
            self.is_current_grant_first && (1..self.current_grant_remaining).contains(&amount);
        let grant = self.current_grant.filter(|_| suffices)?;
        self.add_to_current_grant(-amount);
        Some(Allocation { grant, amount })
    }

    pub(super) fn add_to_current_grant(&mut self, amount: i64) {
        self.current_grant_remaining += amount;
        self.available += amount;
    }
}

impl WalletUpdate<'_> {
    /// If the consumption order is loaded, this spares the next draw a round trip for it.
    pub(super) fn refresh_current_grant(&mut self) -> CommandResult<()> {
        let head = GrantsByConsumptionOrder::first(self.customer.id, self.wallet.id);
        if self.wallet.is_current_grant_first || !self.unit.is_loaded(&head) {
            return Ok(());
        }
        let first = self.unit.scan_prefix(head)?.0.next().cloned();
        if let Some(first) = first {
            self.set_current_grant(&self.wallet.with_current_remaining(first))?;
        }
        Ok(())
    }

    /// Makes this grant, which must be the first in consumption order, the current one.
    pub(super) fn set_current_grant(&mut self, first: &Grant) -> CommandResult<()> {
        if let Some(displaced) =
            self.wallet.current_grant.filter(|current_grant| *current_grant != first.id)
        {
            let displaced = self.get_grant(displaced)?;
            self.unit.put(displaced);
        }
        self.wallet.current_grant = Some(first.id);
        self.wallet.current_grant_remaining = first.remaining;
        self.wallet.is_current_grant_first = true;
        Ok(())
    }

    /// Writes a grant to its own row or, while it is current, to the wallet's.
    pub(super) fn write_grant(&mut self, before: Option<&Grant>, grant: Grant) {
        let is_active = |grant: &Grant| grant.status == GrantStatus::Active;
        let wallet = &mut self.wallet;
        match (wallet.current_grant == Some(grant.id), is_active(&grant)) {
            (true, true) => return wallet.current_grant_remaining = grant.remaining,
            (true, false) => (wallet.current_grant, wallet.current_grant_remaining) = (None, 0),
            // A new grant may outrank the current one. Which is first is found out later.
            (false, true) if !before.is_some_and(is_active) => {
                wallet.is_current_grant_first = false
            }
            (false, _) => {}
        }
        self.unit.put(grant);
    }
}
