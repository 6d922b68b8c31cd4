//! The SQL with which commit batches load and write wallets.

use crate::domain::due::DUE_CHUNK_SIZE;
use crate::domain::payments::credit::ExpiryEntries;
use crate::domain::plans::cap_commands::OpenHoldsByMember;
use crate::domain::wallets::debt::{GapsAfter, Repayment, RepaymentsInRange};
use crate::domain::wallets::grant::{Category, DueGrants, GrantStatus, GrantsByConsumptionOrder};
use crate::domain::wallets::hold::{DueHolds, HoldStatus};
use crate::domain::wallets::refund::RefundedSpend;
use crate::domain::wallets::{Entry, EntryKind, Grant, Hold, Wallet};
use crate::repository::batch::Table;
use crate::repository::columns::enum_columns;
use crate::repository::fields::fields;
use crate::repository::registry::Registry;

enum_columns!(Category, GrantStatus, HoldStatus, EntryKind);

pub fn register(registry: &mut Registry) {
    registry.add_table(define_wallets());
    registry.add_table(define_entries());
    registry.add_table(define_grants());
    registry.add_table(define_holds());
    registry.add_table(define_repayments());
    registry.add_table(define_refunded_spends());
}

fields!(Wallet {
    customer,
    id,
    asset,
    balance,
    available,
    held,
    debt,
    scheduled,
    sequence,
    live_grants,
    current_grant,
    current_grant_remaining,
    is_current_grant_first,
    debt_booked,
    debt_cleared,
    overdraft_limit,
    low_balance,
    frozen,
    updated_at,
    forced_debt,
    debit_count,
    settings_version,
});

fn define_wallets() -> Table<Wallet> {
    Table::new("wallets")
        .select_by_key(
            "SELECT ctid, xmin, wallets FROM wallets
             WHERE tenant = $1 AND customer = $2 AND id = $3",
        )
        .select_by_owner(
            "SELECT ctid, xmin, wallets FROM wallets WHERE tenant = $1 AND customer = $2",
        )
        .insert(
            "INSERT INTO wallets (tenant, customer, id, asset, balance, available, held, debt,
                 scheduled, sequence, live_grants, current_grant, current_grant_remaining, is_current_grant_first,
                 debt_booked, debt_cleared, overdraft_limit, low_balance, frozen, updated_at,
                 forced_debt, debit_count, settings_version)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE wallets AS stored
             SET balance = changed.balance, available = changed.available, held = changed.held,
                 debt = changed.debt, scheduled = changed.scheduled,
                 sequence = changed.sequence, live_grants = changed.live_grants,
                 current_grant = changed.current_grant, current_grant_remaining = changed.current_grant_remaining,
                 is_current_grant_first = changed.is_current_grant_first, debt_booked = changed.debt_booked,
                 debt_cleared = changed.debt_cleared,
                 overdraft_limit = changed.overdraft_limit, low_balance = changed.low_balance,
                 frozen = changed.frozen, updated_at = changed.updated_at,
                 forced_debt = changed.forced_debt, debit_count = changed.debit_count,
                 settings_version = changed.settings_version
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
               AND (changed.settings_version > stored.settings_version OR (
                   changed.debt <= greatest(stored.debt, stored.overdraft_limit)
                                   + changed.forced_debt - stored.forced_debt
                   AND (NOT stored.frozen OR changed.debit_count = stored.debit_count)))",
        )
}

fields!(Entry {
    customer, id, kind, amount, balance_after, effective_at, allocations as allocation_list, debt,
    debt_start, actor_kind, actor, cause, counterparty, member, note,
});

fn define_entries() -> Table<Entry> {
    Table::new("entries")
        .select_by_key(
            "SELECT ctid, xmin, entries FROM entries
             WHERE tenant = $1 AND customer = $2 AND id = $3",
        )
        .select(
            |query: &ExpiryEntries| (query.wallet, query.grant, query.since),
            r#"SELECT ctid, xmin, entries FROM entries
               WHERE tenant = $1 AND kind IN ('expiry', 'void')
                 AND id BETWEEN (SELECT first_entry_at($1, $2, $4))
                            AND entry_id($2, (1::bigint << 48) - 1)
                 AND $3 IN (SELECT part."grant" FROM unnest(allocations) AS part)"#,
        )
        .insert(
            "INSERT INTO entries (tenant, customer, id, kind, amount, balance_after,
                 effective_at, allocations, debt, debt_start, actor_kind, actor, cause,
                 counterparty, member, note)
             SELECT $1, * FROM changed",
        )
}

fields!(Grant {
    customer,
    id,
    wallet,
    amount,
    priority,
    category,
    transferable,
    starts_at,
    price_basis,
    price_origin,
    created_at,
    note,
    payment,
    credit_number,
    remaining,
    status,
    expires_at,
    due_at,
    price_amount,
    price_currency,
    price_shift,
});

fn define_grants() -> Table<Grant> {
    Table::new("grants")
        .select_by_key(
            "SELECT ctid, xmin, grants FROM grants
             WHERE tenant = $1 AND customer = $2 AND id = $3",
        )
        // The wallet's id is a digest of the customer, and naming both would draw the planner away
        // from the index that is in consumption order.
        .select(
            |query: &GrantsByConsumptionOrder| (query.wallet, query.depth),
            "SELECT ctid, xmin, grants FROM grants
             WHERE tenant = $1 AND wallet = $2 AND status = 'active'
             ORDER BY priority, expires_at, category DESC, created_at, id LIMIT $3",
        )
        .select(
            |query: &DueGrants| (query.customer, DUE_CHUNK_SIZE as i64),
            "SELECT ctid, xmin, grants FROM grants
             WHERE tenant = $1 AND customer = $2 AND due_at IS NOT NULL
             ORDER BY due_at, id LIMIT $3",
        )
        .insert(
            "INSERT INTO grants (tenant, customer, id, wallet, amount, priority, category,
                 transferable, starts_at, price_basis, price_origin, created_at, note, payment,
                 credit_number, remaining, status, expires_at, due_at, price_amount,
                 price_currency, price_shift)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE grants AS stored
             SET remaining = changed.remaining, status = changed.status,
                 expires_at = changed.expires_at, due_at = changed.due_at,
                 price_amount = changed.price_amount, price_currency = changed.price_currency,
                 price_shift = changed.price_shift
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
               AND (stored.status <> 'expired' AND stored.status <> 'voided'
                    OR (changed.status, changed.remaining) = (stored.status, stored.remaining))",
        )
}

fields!(Hold {
    customer, id, wallet, amount, allocations as allocation_list, created_at, member, note, status,
    expires_at, due_at, spend,
});

fn define_holds() -> Table<Hold> {
    Table::new("holds")
        .select_by_key(
            "SELECT ctid, xmin, holds FROM holds WHERE tenant = $1 AND customer = $2 AND id = $3",
        )
        .select(
            |query: &DueHolds| (query.customer, DUE_CHUNK_SIZE as i64),
            "SELECT ctid, xmin, holds FROM holds
             WHERE tenant = $1 AND customer = $2 AND due_at IS NOT NULL
             ORDER BY due_at, id LIMIT $3",
        )
        .select(
            |query: &OpenHoldsByMember| (query.customer, query.member),
            "SELECT ctid, xmin, holds FROM holds
             WHERE tenant = $1 AND customer = $2 AND due_at IS NOT NULL AND member = $3",
        )
        .insert(
            "INSERT INTO holds (tenant, customer, id, wallet, amount, allocations, created_at,
                 member, note, status, expires_at, due_at, spend)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE holds AS stored
             SET status = changed.status, expires_at = changed.expires_at,
                 due_at = changed.due_at, spend = changed.spend
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
               AND (stored.status = 'open' OR (stored.status, changed.status) = ('lapsed', 'captured'))",
        )
}

fields!(Repayment { wallet, id, paid_by, amount, line_start, line_end, created_at });

fn define_repayments() -> Table<Repayment> {
    Table::new("repayments")
        .select_by_key(
            "SELECT ctid, xmin, repayments FROM repayments
             WHERE tenant = $1 AND wallet = $2 AND id = $3",
        )
        // Repayments do not overlap, so the scan can stop at the first that reaches the range's end.
        .select(
            |query: &RepaymentsInRange| (query.wallet, query.line_start, query.line_end),
            "SELECT ctid, xmin, repayments FROM repayments
             WHERE tenant = $1 AND wallet = $2 AND line_end > $3 AND line_end <= coalesce((
                 SELECT min(line_end) FROM repayments
                 WHERE tenant = $1 AND wallet = $2 AND line_end >= $4
             ), $4)",
        )
        .insert(
            "INSERT INTO repayments (tenant, wallet, id, paid_by, amount, line_start, line_end,
                 created_at)
             SELECT $1, * FROM changed",
        )
}

fields!(RefundedSpend { wallet, spend, amount, gap_end, refunded, cancelled });

fn define_refunded_spends() -> Table<RefundedSpend> {
    Table::new("refunded_spends")
        .select_by_key(
            "SELECT ctid, xmin, refunded_spends FROM refunded_spends
             WHERE tenant = $1 AND wallet = $2 AND spend = $3",
        )
        .select(
            |query: &GapsAfter| (query.wallet, query.point),
            "SELECT ctid, xmin, refunded_spends FROM refunded_spends
             WHERE tenant = $1 AND wallet = $2 AND cancelled > 0 AND gap_end > $3",
        )
        .insert(
            "INSERT INTO refunded_spends (tenant, wallet, spend, amount, gap_end, refunded,
                 cancelled)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE refunded_spends AS stored
             SET refunded = changed.refunded, cancelled = changed.cancelled
             FROM changed
             WHERE stored.tenant = $1 AND stored.spend = changed.spend
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
               AND changed.refunded > stored.refunded",
        )
}
