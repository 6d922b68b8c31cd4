//! Books and repays debt. [`crate::domain::wallets::debt`] describes the debt line.

use super::WalletUpdate;
use crate::domain::wallets::debt::{GapsAfter, Repayment};
use crate::domain::wallets::entry::Movement;
use crate::domain::wallets::{TOTAL_TOO_LARGE, Wallet};
use crate::domain::{ApiError, CommandResult};

impl WalletUpdate<'_> {
    /// Takes `amount` from the grants as far as they go, and books the rest as debt.
    /// `is_forced` means that the overdraft limit does not apply to it.
    pub(super) fn draw_or_book_debt(
        &mut self,
        amount: i64,
        is_forced: bool,
    ) -> CommandResult<Movement> {
        let debt = (amount - self.wallet.available).max(0);
        let allocations = self.draw(amount - debt)?;
        let start = self.wallet.debt_booked;
        self.wallet.debt_booked = start.checked_add(debt).ok_or(ApiError::from(TOTAL_TOO_LARGE))?;
        self.wallet.debt += debt;
        self.wallet.forced_debt += if is_forced { debt } else { 0 };
        Ok(Movement { allocations, debt, debt_start: (debt > 0).then_some(start) })
    }

    pub(super) fn repay_debt(&mut self) -> CommandResult<()> {
        for payment in self.draw(self.wallet.debt.min(self.wallet.available))? {
            let line_start = self.wallet.debt_cleared;
            self.wallet.debt_cleared = self.compute_cleared_offset(payment.amount)?;
            self.wallet.debt -= payment.amount;
            let id = self.unit.context.new_id();
            self.unit.put(Repayment {
                wallet: self.wallet.id,
                id,
                paid_by: payment.grant,
                amount: payment.amount,
                line_start,
                line_end: self.wallet.debt_cleared,
                created_at: self.customer.now,
            });
        }
        Ok(())
    }

    /// Where the pointer stands once `amount` more is repaid.
    fn compute_cleared_offset(&mut self, amount: i64) -> CommandResult<i64> {
        let Wallet { id, debt, debt_booked, debt_cleared, .. } = self.wallet;
        if amount == debt {
            return Ok(debt_booked);
        }
        let mut point = debt_cleared + amount;
        if debt_booked - debt_cleared > debt {
            // Querying from the loaded offset lets the whole batch share one query.
            let loaded = self.unit.table::<Wallet>().stored(self.customer.id, id);
            let from = loaded.map_or(0, |wallet| wallet.debt_cleared);
            let query = GapsAfter { wallet: id, point: from };
            for gap in self.unit.scan_rows(query, Some(debt_cleared + 1))? {
                if gap.gap_end - gap.cancelled >= point {
                    break;
                }
                point += gap.cancelled;
            }
        }
        Ok(point)
    }
}
