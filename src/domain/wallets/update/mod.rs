//! Applies balance changes to one wallet within a [`UnitOfWork`].
//!
//! This file has every public operation. Open an update, apply operations, then save it.

mod current_grant;
mod debt;
mod grants;
mod ledger;
mod member_caps;
mod restore;
mod save;

use uuid::Uuid;

use self::grants::MAX_LIVE_GRANTS;
pub(super) use self::restore::prefetch_return;
use super::entry::{EntryLinks, Movement, split_allocations, sum_allocations};
use super::grant::{Category, GrantStatus};
use super::grant_commands::default_priority;
use super::hold::HoldStatus;
use super::spend::{Shortfall, Spend};
use super::{Allocation, Entry, EntryKind, Grant, Hold, REFUND_EXCEEDS_SPEND, Wallet};
use crate::domain::customers::LockedCustomer;
use crate::domain::ids::{GrantId, HoldId, NoteId, PaymentId, WalletId};
use crate::domain::values::{MAX_AMOUNT, Slug, Timestamp};
use crate::domain::{CommandResult, UnitOfWork, detect_violation};

#[must_use = "the wallet does not change until `save` is called"]
pub struct WalletUpdate<'w> {
    /// For other rows. The wallet's own row is stale there until the update is saved.
    pub unit: &'w mut UnitOfWork,
    pub customer: LockedCustomer,
    wallet: Wallet,
    was_low: bool,
    /// The sum of the expiry entries of this update.
    expired_amount: i64,
    /// The paid grants to which this update returned credit after they expired or were voided.
    expired_paid_grants: Vec<GrantId>,
}

impl<'w> WalletUpdate<'w> {
    fn new(unit: &'w mut UnitOfWork, customer: LockedCustomer, wallet: Wallet) -> Self {
        let was_low = wallet.is_low();
        Self { unit, customer, wallet, was_low, expired_amount: 0, expired_paid_grants: Vec::new() }
    }

    /// Creates the wallet if the customer has none in `asset`.
    pub fn open(
        unit: &'w mut UnitOfWork,
        customer: LockedCustomer,
        asset: &Slug,
    ) -> CommandResult<Self> {
        let wallet = match Wallet::find(unit, customer.id, asset)? {
            Some(wallet) => wallet,
            None => {
                unit.use_asset(asset)?;
                Wallet::empty(unit, customer.id, asset)
            }
        };
        Ok(Self::new(unit, customer, wallet))
    }

    pub fn open_by_id(
        unit: &'w mut UnitOfWork,
        customer: LockedCustomer,
        id: WalletId,
    ) -> CommandResult<Self> {
        let wallet = Wallet::load(unit, customer.id, id)?;
        Ok(Self::new(unit, customer, wallet))
    }

    /// The wallet with the changes made so far.
    pub fn wallet(&self) -> &Wallet {
        &self.wallet
    }

    /// One of the wallet's grants, with the changes made so far.
    pub fn get_grant(&mut self, id: GrantId) -> CommandResult<Grant> {
        Ok(self.wallet.with_current_remaining(Grant::load_stored(self.unit, self.customer.id, id)?))
    }

    /// The largest grant that the wallet can take.
    pub fn get_grant_capacity(&self) -> i64 {
        let Wallet { available, held, scheduled, live_grants, .. } = self.wallet;
        if live_grants < MAX_LIVE_GRANTS { MAX_AMOUNT - available - held - scheduled } else { 0 }
    }

    /// Promotional credit that starts now and never expires, to be adjusted and then issued.
    pub fn new_grant(&mut self, amount: i64) -> Grant {
        Grant {
            customer: self.customer.id,
            id: self.unit.context.new_id(),
            wallet: self.wallet.id,
            amount,
            remaining: amount,
            status: GrantStatus::Active,
            priority: default_priority().0,
            category: Category::Promotional,
            transferable: true,
            starts_at: self.customer.now,
            expires_at: None,
            due_at: None,
            price_amount: None,
            price_basis: None,
            price_currency: None,
            price_shift: None,
            price_origin: None,
            created_at: self.customer.now,
            note: None,
            payment: None,
            credit_number: None,
        }
    }

    /// Adds a grant, and its entry unless it starts later.
    pub fn issue_grant(&mut self, mut grant: Grant) -> CommandResult<()> {
        if grant.starts_at > self.customer.now {
            grant.status = GrantStatus::Scheduled;
        } else {
            self.record_start(&grant);
        }
        self.add_grant(grant)
    }

    /// Activates a scheduled grant.
    pub fn start_grant(&mut self, grant: &Grant) -> CommandResult<()> {
        self.record_start(grant);
        self.save_grant(Some(grant), grant.with_remaining(grant.amount))
    }

    /// Takes what is left out of a grant for good, and returns how much that was.
    pub fn end_grant(
        &mut self,
        grant: &Grant,
        kind: EntryKind,
        links: EntryLinks,
    ) -> CommandResult<i64> {
        if grant.status == GrantStatus::Active {
            let left = vec![Allocation { grant: grant.id, amount: grant.remaining }];
            self.record_entry(kind, left.into(), links);
        }
        let voided = kind == EntryKind::Void;
        let status = if voided { GrantStatus::Voided } else { GrantStatus::Expired };
        self.save_grant(Some(grant), Grant { remaining: 0, status, ..grant.clone() })?;
        Ok(grant.remaining)
    }

    /// Spends `held` credit, which is already out of its grants, and `amount` more.
    pub fn spend(
        &mut self,
        held: Vec<Allocation>,
        amount: i64,
        shortfall: Shortfall,
        links: EntryLinks,
    ) -> CommandResult<Entry> {
        let (spendable, from_hold) = (self.wallet.spendable(), sum_allocations(&held));
        if from_hold + amount > 0 {
            self.begin_debit()?;
        }
        let amount = match shortfall {
            Shortfall::Refuse if amount > 0 => {
                self.ensure_within_caps(links.member, from_hold + amount)?;
                if detect_violation(amount > spendable) {
                    return Err(self
                        .wallet
                        .build_insufficient_funds_error(self.unit, amount, spendable)?
                        .into());
                }
                amount
            }
            Shortfall::Partial => amount
                .min(spendable)
                .min((self.get_cap_remaining(links.member)? - from_hold).max(0)),
            _ => amount,
        };
        let is_forced = shortfall == Shortfall::Debt;
        self.count_spend(links.member, from_hold + amount, is_forced)?;
        let mut movement = self.draw_or_book_debt(amount, is_forced)?;
        movement.allocations.splice(..0, held);
        Ok(self.record_entry(EntryKind::Spend, movement, links))
    }

    /// Refunds `amount` of a spend, or all that is left of it. Returns the refund's entry, and
    /// how much of it lapsed.
    pub fn refund(
        &mut self,
        Spend { entry: spend, mut refunded }: Spend,
        amount: Option<i64>,
        note: Option<NoteId>,
    ) -> CommandResult<(Entry, i64)> {
        let refundable = refunded.amount - refunded.refunded;
        let amount = amount.unwrap_or(refundable);
        if amount > refundable || amount == 0 {
            let format_amount = self.unit.load_amount_formatter(&self.wallet.asset)?;
            let detail =
                format!("{} of this spend can still be refunded", format_amount(refundable));
            return Err(REFUND_EXCEEDS_SPEND
                .with_detail(detail)
                .with("refundable", refundable)
                .into());
        }

        let cancelled =
            amount.min(self.wallet.compute_unpaid(spend.get_debt_range(refunded.cancelled)));
        let payers = spend.list_paying_grants(self.unit, refunded.cancelled)?;
        let returned = refunded.refunded - refunded.cancelled;
        let allocations = self.allocate_refund(&payers, returned, amount - cancelled);

        refunded.refunded += amount;
        refunded.cancelled += cancelled;
        self.unit.put(refunded);
        self.wallet.debt -= cancelled;
        self.count_refund(&spend, amount)?;
        let movement = Movement { allocations, debt: cancelled, debt_start: None };
        let links = EntryLinks { note, member: spend.member, ..EntryLinks::caused_by(spend.id) };
        let entry = self.record_entry(EntryKind::Refund, movement, links);
        let lapsed = self.restore_allocations(&entry.allocations, entry.id.into())?;
        Ok((entry, lapsed))
    }

    /// Takes `amount` from `grant` as far as it goes. The rest is owed, even by a frozen wallet.
    pub fn claw_back(
        &mut self,
        grant: &Grant,
        amount: i64,
        payment: PaymentId,
    ) -> CommandResult<Entry> {
        let own = amount.min(grant.remaining);
        if own > 0 {
            self.save_grant(Some(grant), grant.with_remaining(grant.remaining - own))?;
        }
        let mut movement = self.draw_or_book_debt(amount - own, true)?;
        let own = (own > 0).then_some(Allocation { grant: grant.id, amount: own });
        movement.allocations.splice(..0, own);
        Ok(self.record_entry(EntryKind::Clawback, movement, EntryLinks::caused_by(payment)))
    }

    /// Refunds `amount` of a clawback, as [`Self::refund`] does for a spend.
    pub fn refund_clawback(&mut self, clawback: Spend, amount: i64) -> CommandResult<Entry> {
        let (entry, _) = self.refund(clawback, Some(amount), None)?;
        // Otherwise `save` could re-enter the caller's payment, which is not saved yet.
        self.expired_paid_grants.clear();
        Ok(entry)
    }

    /// Sets available credit aside. The overdraft cannot be held.
    pub fn place_hold(
        &mut self,
        id: HoldId,
        amount: i64,
        until: Timestamp,
        links: EntryLinks,
    ) -> CommandResult<Hold> {
        self.begin_debit()?;
        self.ensure_within_caps(links.member, amount)?;
        if amount > self.wallet.available {
            return Err(self
                .wallet
                .build_insufficient_funds_error(self.unit, amount, self.wallet.available)?
                .into());
        }
        let hold = Hold {
            customer: self.customer.id,
            id,
            wallet: self.wallet.id,
            amount,
            status: HoldStatus::Open,
            allocations: self.draw(amount)?,
            created_at: self.customer.now,
            expires_at: until,
            due_at: Some(until),
            spend: None,
            member: links.member,
            note: links.note,
        };
        self.add_held(&hold, amount)?;
        self.customer.schedule_transition(self.unit, until)?;
        self.unit.put(hold.clone());
        Ok(hold)
    }

    /// Keeps a hold open until at least `until`.
    pub fn extend_hold(&mut self, hold: &mut Hold, until: Timestamp) -> CommandResult<()> {
        hold.ensure_open()?;
        hold.expires_at = hold.expires_at.max(until);
        hold.due_at = Some(hold.expires_at);
        self.unit.put(hold.clone());
        Ok(())
    }

    /// Ends a hold with a spend of `amount`, and frees whatever is left of it.
    pub fn capture_hold(
        &mut self,
        hold: &mut Hold,
        amount: i64,
        shortfall: Shortfall,
        links: EntryLinks,
    ) -> CommandResult<Entry> {
        // The work was delivered although the hold lapsed, so it is charged like any other debt.
        let late = hold.status == HoldStatus::Lapsed && shortfall == Shortfall::Debt;
        if !late {
            hold.ensure_open()?;
        }
        let (held, allocations) =
            if late { (0, &[][..]) } else { (hold.amount, &*hold.allocations) };
        let (taken, freed) = split_allocations(allocations, amount);
        self.add_held(hold, -held)?;
        let entry = self.spend(taken, (amount - held).max(0), shortfall, links)?;
        self.restore_allocations(&freed, hold.id.into())?;
        hold.spend = Some(entry.id);
        self.end_hold(hold, HoldStatus::Captured);
        Ok(entry)
    }

    /// Frees all of a hold, and returns how much of its credit lapsed.
    pub fn release_hold(&mut self, hold: &mut Hold, ending: HoldStatus) -> CommandResult<i64> {
        hold.ensure_open()?;
        self.add_held(hold, -hold.amount)?;
        self.end_hold(hold, ending);
        self.restore_allocations(&hold.allocations, hold.id.into())
    }

    /// Debits `amount` of transferable credit for `recipient`. Returns the entry, and each source
    /// grant with its part, for [`Self::transfer_in`].
    pub fn transfer_out(
        &mut self,
        recipient: LockedCustomer,
        amount: i64,
        note: Option<NoteId>,
    ) -> CommandResult<(Entry, Vec<(Grant, i64)>)> {
        self.begin_debit()?;
        let before = self.wallet.clone();
        if amount > before.available {
            return Err(before
                .build_insufficient_funds_error(self.unit, amount, before.available)?
                .into());
        }
        let is_movable = |grant: &Grant| grant.transferable && !grant.has_expired(recipient.now);
        let allocations = self.draw_from(amount, is_movable)?;
        let movable = sum_allocations(&allocations);
        if movable < amount {
            return Err(before.build_insufficient_funds_error(self.unit, amount, movable)?.into());
        }
        let sources = allocations.iter().map(|it| Ok((self.get_grant(it.grant)?, it.amount)));
        let sources = sources.collect::<CommandResult<_>>()?;
        let links = EntryLinks { counterparty: Some(recipient.id), note, ..EntryLinks::default() };
        Ok((self.record_entry(EntryKind::TransferOut, allocations.into(), links), sources))
    }

    /// Credits the result of another wallet's [`Self::transfer_out`].
    pub fn transfer_in(&mut self, debit: &Entry, sources: Vec<(Grant, i64)>) -> CommandResult<()> {
        let received =
            sources.into_iter().map(|(source, amount)| self.receive_grant(source, amount));
        let received = received.collect::<CommandResult<Vec<_>>>()?;
        let links =
            EntryLinks { counterparty: Some(debit.customer), ..EntryLinks::caused_by(debit.id) };
        self.record_entry(EntryKind::TransferIn, received.into(), links);
        Ok(())
    }

    /// Replaces the wallet's settings, and saves it.
    pub fn save_settings(
        mut self,
        overdraft_limit: i64,
        low_balance: Option<i64>,
        frozen: bool,
    ) -> CommandResult<Wallet> {
        let wallet = &mut self.wallet;
        wallet.settings_version +=
            i64::from((overdraft_limit, frozen) != (wallet.overdraft_limit, wallet.frozen));
        (wallet.overdraft_limit, wallet.low_balance, wallet.frozen) =
            (overdraft_limit, low_balance, frozen);
        self.save_and_emit("wallet.configured", None, 0)
    }

    /// Repays debt from the credit that became available, saves the wallet, and emits `event` with
    /// `id` and `amount`.
    pub fn save(
        self,
        event: &'static str,
        id: impl Into<Uuid>,
        amount: i64,
    ) -> CommandResult<Wallet> {
        self.save_and_emit(event, Some(id.into()), amount)
    }
}
