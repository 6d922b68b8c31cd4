//! Reading the ledger.

use sqlx::query;
use uuid::Uuid;

use crate::db::Result;
use crate::domain::customers::derive_member_id;
use crate::domain::ids::{CustomerId, LAST_SEQUENCE, WalletId, get_sequence, with_sequence};
use crate::domain::notes::Note;
use crate::domain::unit_of_work::Actor;
use crate::domain::values::{Name, Slug, Timestamp};
use crate::domain::wallets::entry::EntryView;
use crate::domain::wallets::{Entry, EntryKind};
use crate::repository::notes::{get_reference_digest, into_annotations};
use crate::repository::{Page, Paging, Scope};

#[derive(Default)]
pub struct Filter {
    pub customer: CustomerId,
    pub wallet: WalletId,
    pub id: Option<Uuid>,
    pub kind: Option<EntryKind>,
    pub cause: Option<Uuid>,
    pub member: Option<Name>,
    pub reference: Option<Name>,
    pub from: Option<Timestamp>,
    pub to: Option<Timestamp>,
    pub newest_first: bool,
}

pub async fn list_entries(
    scope: Scope<'_>,
    filter: Filter,
    paging: Paging,
) -> Result<Page<EntryView>> {
    let Filter { customer, wallet, .. } = filter;
    let member =
        filter.member.map(|name| derive_member_id(scope.secrets, scope.tenant, customer, &name));
    // The statement is planned for its arguments, so the order reduces to that of the index.
    let query = query!(
        r#"SELECT entries AS "entry!: Entry", notes AS "note?: Note",
                  (SELECT asset FROM wallets
                   WHERE (tenant, customer, id) = ($1, $4, $5)) AS "asset!: Slug",
                  (SELECT external_id FROM members
                   WHERE (tenant, customer, id) = ($1, $4, entries.member)) AS "member: Name",
                  (SELECT external_id FROM customers
                   WHERE (tenant, id) = ($1, entries.counterparty)) AS "counterparty: Name"
           FROM entries
           LEFT JOIN notes ON (notes.tenant, notes.customer, notes.id) = ($1, $4, entries.note)
           WHERE entries.tenant = $1 AND entries.customer = $4 AND entries.id BETWEEN $5 AND $6
             AND ($2::uuid IS NULL OR CASE WHEN $14 THEN entries.id < $2 ELSE entries.id > $2 END)
             AND ($7::uuid IS NULL OR entries.id = $7)
             AND ($8::text IS NULL OR entries.kind = $8)
             AND ($9::uuid IS NULL OR entries.cause = $9)
             AND ($10::uuid IS NULL OR entries.member = $10)
             AND ($11::uuid IS NULL OR notes.reference_digest = $11)
             AND ($12::timestamptz IS NULL OR entries.id >= (SELECT first_entry_at($1, $5, $12)))
             AND ($13::timestamptz IS NULL OR entries.id < (SELECT first_entry_at($1, $5, $13)))
           ORDER BY CASE WHEN $14 THEN entries.id END DESC, CASE WHEN NOT $14 THEN entries.id END
           LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        customer as _,
        wallet as _,
        with_sequence(wallet, LAST_SEQUENCE),
        filter.id,
        filter.kind as _,
        filter.cause,
        member as _,
        get_reference_digest(scope, filter.reference.as_ref()),
        filter.from,
        filter.to,
        filter.newest_first,
    );
    let page = scope.read_page(query, paging, |row| {
        let entry = row.entry;
        let view = EntryView {
            id: entry.id,
            asset: row.asset,
            sequence: get_sequence(entry.id),
            kind: entry.kind,
            amount: entry.amount,
            balance_after: entry.balance_after,
            effective_at: entry.effective_at,
            actor: Actor { kind: entry.actor_kind, id: entry.actor },
            cause: entry.cause,
            allocations: entry.allocations,
            debt: entry.debt.unwrap_or(0),
            counterparty: row.counterparty,
            member: row.member,
            annotations: into_annotations(row.note),
        };
        (view.id, view)
    });
    page.await
}
