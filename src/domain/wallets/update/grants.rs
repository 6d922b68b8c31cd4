//! Saves grants with the wallet's totals, and draws credit from them in consumption order.

use std::ops::ControlFlow;

use super::WalletUpdate;
use crate::domain::error::INTERNAL;
use crate::domain::wallets::entry::{EntryLinks, sum_allocations};
use crate::domain::wallets::grant::{GrantStatus, GrantsByConsumptionOrder};
use crate::domain::wallets::{Allocation, EntryKind, Grant, TOO_MANY_GRANTS};
use crate::domain::{ApiError, CommandResult};

pub(super) const MAX_LIVE_GRANTS: i64 = 100_000;

impl WalletUpdate<'_> {
    /// Saves a new grant. The caller records its entry.
    pub(super) fn add_grant(&mut self, grant: Grant) -> CommandResult<()> {
        if self.wallet.live_grants >= MAX_LIVE_GRANTS {
            return Err(ApiError::from(TOO_MANY_GRANTS).into());
        }
        self.save_grant(None, grant)
    }

    /// Every change to a grant comes through here, which keeps the wallet's totals in step.
    pub(super) fn save_grant(
        &mut self,
        before: Option<&Grant>,
        mut grant: Grant,
    ) -> CommandResult<()> {
        grant.due_at = match grant.status {
            GrantStatus::Scheduled => Some(grant.starts_at),
            GrantStatus::Active => grant.expires_at,
            _ => None,
        };
        if let Some(due_at) = grant.due_at
            && before.is_none_or(|before| before.due_at != grant.due_at)
        {
            self.customer.schedule_transition(self.unit, due_at)?;
        }
        for (sign, version) in before.map(|it| (-1, it)).into_iter().chain([(1, &grant)]) {
            match version.status {
                GrantStatus::Scheduled => self.wallet.scheduled += sign * version.remaining,
                GrantStatus::Active => self.wallet.available += sign * version.remaining,
                _ => continue,
            }
            self.wallet.live_grants += sign;
        }
        self.write_grant(before, grant);
        Ok(())
    }

    pub(super) fn record_start(&mut self, grant: &Grant) {
        let whole = vec![Allocation { grant: grant.id, amount: grant.amount }];
        let links = EntryLinks { note: grant.note, ..EntryLinks::caused_by(grant.id) };
        self.record_entry(EntryKind::Grant, whole.into(), links);
    }

    /// Adds a grant of `amount` with the terms and the price of `source`, another customer's.
    pub(super) fn receive_grant(
        &mut self,
        source: Grant,
        amount: i64,
    ) -> CommandResult<Allocation> {
        let grant = Grant {
            priority: source.priority,
            category: source.category,
            expires_at: source.expires_at,
            price_amount: source.price_amount,
            price_basis: source.price_basis,
            price_currency: source.price_currency,
            price_shift: source.price_shift,
            price_origin: source.price_origin.or(source.price_amount.map(|_| source.id)),
            ..self.new_grant(amount)
        };
        let allocation = Allocation { grant: grant.id, amount };
        self.add_grant(grant)?;
        Ok(allocation)
    }

    /// Takes `amount`, which must be available, out of the grants in consumption order.
    pub(super) fn draw(&mut self, amount: i64) -> CommandResult<Vec<Allocation>> {
        if let Some(allocation) = self.wallet.draw_from_current_grant(amount) {
            return Ok(vec![allocation]);
        }
        let allocations = self.draw_from(amount, |_| true)?;
        let allocated = sum_allocations(&allocations);
        if allocated < amount {
            let wallet_id = self.wallet.id;
            let detail = format!(
                "active grants of wallet {wallet_id} total {allocated}, expected at least {amount}"
            );
            return Err(INTERNAL.with_detail(detail).into());
        }
        Ok(allocations)
    }

    /// Takes up to `amount` out of the eligible grants, loading only as many as that needs.
    pub(super) fn draw_from(
        &mut self,
        mut amount: i64,
        eligible: impl Fn(&Grant) -> bool,
    ) -> CommandResult<Vec<Allocation>> {
        if amount == 0 {
            return Ok(Vec::new());
        }
        let (customer, wallet) = (self.customer.id, &self.wallet);
        let (mut parts, mut has_skipped) = (Vec::new(), false);
        let build_query = |depth| GrantsByConsumptionOrder { customer, wallet: wallet.id, depth };
        self.unit.visit_ranked(build_query, |grant| {
            let grant = wallet.with_current_remaining(grant.clone());
            if eligible(&grant) {
                let part = grant.remaining.min(amount);
                amount -= part;
                parts.push((grant, part));
            } else {
                has_skipped = true;
            }
            if amount > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;

        let take_part = |(grant, part): (Grant, i64)| {
            if part < grant.remaining && !has_skipped {
                self.set_current_grant(&grant)?;
            }
            self.save_grant(Some(&grant), grant.with_remaining(grant.remaining - part))?;
            Ok(Allocation { grant: grant.id, amount: part })
        };
        parts.into_iter().map(take_part).collect()
    }
}
