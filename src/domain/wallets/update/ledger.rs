//! Appends ledger entries, and keeps the wallet's counters of debits and held credit.

use super::WalletUpdate;
use crate::domain::wallets::entry::{EntryLinks, Movement, sum_allocations};
use crate::domain::wallets::hold::HoldStatus;
use crate::domain::wallets::{Entry, EntryKind, Hold, WALLET_FROZEN};
use crate::domain::{ApiError, CommandResult, detect_violation};

impl WalletUpdate<'_> {
    /// Appends an entry. Nothing else changes the balance.
    pub(super) fn record_entry(
        &mut self,
        kind: EntryKind,
        movement: Movement,
        links: EntryLinks,
    ) -> Entry {
        let amount = kind.sign() * (sum_allocations(&movement.allocations) + movement.debt);
        let id = self.wallet.next_entry_id();
        self.wallet.sequence += 1;
        self.wallet.balance += amount;
        if kind == EntryKind::Expiry {
            self.expired_amount -= amount;
        }
        let actor = self.unit.context.actor;
        let entry = Entry {
            customer: self.customer.id,
            id,
            kind,
            amount,
            balance_after: self.wallet.balance,
            effective_at: self.customer.now,
            allocations: movement.allocations,
            debt: Some(movement.debt).filter(|debt| *debt > 0),
            debt_start: movement.debt_start,
            actor_kind: actor.kind,
            actor: actor.id,
            cause: links.cause,
            counterparty: links.counterparty,
            member: links.member,
            note: links.note,
        };
        self.unit.put(entry.clone());
        entry
    }

    /// Counts a spend, a capture, a hold or an outgoing transfer, unless the wallet is frozen.
    pub(super) fn begin_debit(&mut self) -> Result<(), ApiError> {
        self.wallet.debit_count += 1;
        if detect_violation(self.wallet.frozen) { Err(WALLET_FROZEN.into()) } else { Ok(()) }
    }

    pub(super) fn add_held(&mut self, hold: &Hold, change: i64) -> CommandResult<()> {
        self.wallet.held += change;
        self.count_held(hold.member, change)
    }

    pub(super) fn end_hold(&mut self, hold: &mut Hold, ending: HoldStatus) {
        (hold.status, hold.due_at) = (ending, None);
        self.unit.put(hold.clone());
    }
}
