//! The queries behind exports. A cursor's rows are read by position, in `jobs::export`.

use sqlx::postgres::{PgArguments, PgRow};
use sqlx::{AssertSqlSafe, Postgres, Row, query, query_as, query_file, query_scalar};
use uuid::Uuid;

use crate::db::{Access, Result, Transaction};
use crate::domain::ids::CustomerId;
use crate::domain::jobs::task::Export;
use crate::domain::values::{TenantId, Timestamp};
use crate::repository::{MAX_PAGE_BYTES, RowPage, Scope};

pub const MAX_PAGE_ROWS: i64 = 2000;
/// A cursor's rows hold no metadata and at most about 2 kB, so one fetch is about a page at most.
const FETCH_ROWS: usize = 500;

pub struct CursorQuery {
    name: &'static str,
    /// Declares the cursor `name`, for a tenant and the start and end of a period.
    declare:
        fn(TenantId, Timestamp, Timestamp) -> sqlx::query::Query<'static, Postgres, PgArguments>,
}

/// How far each wallet's ledger has come. Entries never change, so this fixes a cut through them.
pub const LEDGER_ENDS: CursorQuery = CursorQuery {
    name: "ledger_ends",
    declare: |tenant, from, to| {
        query!(
            "DECLARE ledger_ends NO SCROLL CURSOR FOR
             SELECT wallets.id, sequence, asset, scale, external_id FROM wallets
             JOIN customers ON customers.tenant = $1 AND customers.id = customer
             JOIN assets ON assets.tenant = $1 AND assets.name = asset
             WHERE wallets.tenant = $1 AND sequence > 0 AND updated_at >= $2 AND $2 < $3
             ORDER BY wallets.id",
            tenant,
            from,
            to,
        )
    },
};

/// What is held or owed is known only of a wallet that has not changed since the period's end.
pub const BALANCES: CursorQuery = CursorQuery {
    name: "balances",
    declare: |tenant, from, to| {
        query!(
            "DECLARE balances NO SCROLL CURSOR FOR
             SELECT external_id, asset, scale,
                    CASE WHEN updated_at < $3 THEN balance ELSE coalesce((
                        SELECT balance_after FROM entries
                        WHERE tenant = $1 AND id > wallets.id AND effective_at < $3
                          AND id <= entry_id(wallets.id, wallets.sequence)
                        ORDER BY id DESC LIMIT 1), 0) END,
                    CASE WHEN updated_at < $3 THEN ARRAY[available, held, debt] END
             FROM wallets
             JOIN customers ON customers.tenant = $1 AND customers.id = customer
             JOIN assets ON assets.tenant = $1 AND assets.name = asset
             WHERE wallets.tenant = $1 AND $2::timestamptz < $3",
            tenant,
            from,
            to,
        )
    },
};

pub const REDEMPTIONS: CursorQuery = CursorQuery {
    name: "redemptions",
    declare: |tenant, from, to| {
        query!(
            r#"DECLARE redemptions NO SCROLL CURSOR FOR
               SELECT redemptions.id, coupon, code, "grant", purchase, external_id, status, asset,
                      coalesce(scale, 0), total, discount, credit, redemptions.created_at, reference
               FROM redemptions
               JOIN customers ON customers.tenant = $1 AND customers.id = customer
               LEFT JOIN assets ON assets.tenant = $1 AND assets.name = asset
               LEFT JOIN notes
                 ON (notes.tenant, notes.customer, notes.id) = ($1, redemptions.customer, note)
               WHERE redemptions.tenant = $1
                 AND redemptions.created_at >= $2 AND redemptions.created_at < $3
               ORDER BY redemptions.id"#,
            tenant,
            from,
            to,
        )
    },
};

pub const CODES: CursorQuery = CursorQuery {
    name: "codes",
    declare: |tenant, from, to| {
        query!(
            "DECLARE codes NO SCROLL CURSOR FOR
             SELECT id, coupon, ciphertext, uses,
                    CASE WHEN reserved > 0 THEN reserved - lapsed_in($1, id) ELSE 0 END,
                    max_uses, retired, created_at
             FROM coupon_codes WHERE tenant = $1 AND created_at >= $2 AND created_at < $3
             ORDER BY coupon, id",
            tenant,
            from,
            to,
        )
    },
};

pub const STATEMENT: CursorQuery = CursorQuery {
    name: "statement",
    declare: |tenant, from, to| query_file!("src/repository/jobs/statement.sql", tenant, from, to),
};

/// The rows of one query, all from one snapshot, a page at a time.
pub struct Cursor {
    snapshot: Transaction,
    fetch: String,
}

impl Cursor {
    pub async fn open(scope: Scope<'_>, query: &CursorQuery, export: &Export) -> Result<Self> {
        // The whole result will be read, the caller commits between pages, and the server should
        // drop a query that nobody waits for any more, where its platform can tell.
        let configure = query!(
            "SELECT set_config('cursor_tuple_fraction', '1', true) AS fraction,
                    set_config('work_mem', '32MB', true) AS memory,
                    set_config('idle_in_transaction_session_timeout', '30s', true) AS idle_timeout,
                    CASE WHEN version() ~* 'linux|darwin'
                        THEN set_config('client_connection_check_interval', '1s', true) END AS check"
        );
        let (from, to) = (export.from.unwrap_or_default(), export.to.unwrap_or(Timestamp::MAX));
        let mut snapshot = scope.begin(Access::Snapshot).await?;
        snapshot.fetch_all(configure).await?;
        snapshot.execute((query.declare)(scope.tenant, from, to)).await?;
        Ok(Self { snapshot, fetch: format!("FETCH {FETCH_ROWS} FROM {}", query.name) })
    }

    /// Empty at the end.
    pub async fn fetch_page(&mut self) -> Result<Vec<PgRow>> {
        let (mut page, mut byte_count, mut has_more) = (Vec::new(), 0, true);
        while has_more && page.len() < MAX_PAGE_ROWS as usize && byte_count < MAX_PAGE_BYTES {
            let rows = self.snapshot.fetch_all(sqlx::query(AssertSqlSafe(&*self.fetch))).await?;
            has_more = rows.len() == FETCH_ROWS;
            byte_count += rows.iter().map(count_bytes).sum::<usize>();
            page.extend(rows);
        }
        Ok(page)
    }
}

fn count_bytes(row: &PgRow) -> usize {
    let values = (0..row.len()).filter_map(|column| row.try_get_raw(column).ok()?.as_bytes().ok());
    values.map(<[u8]>::len).sum()
}

pub struct ExportedEntry {
    pub id: Uuid,
    pub kind: String,
    pub amount: i64,
    pub balance_after: i64,
    pub effective_at: Timestamp,
    pub debt: Option<i64>,
    pub actor_kind: String,
    pub actor: Option<Uuid>,
    pub cause: Option<Uuid>,
    pub counterparty: Option<String>,
    pub member: Option<String>,
    pub reference: Option<String>,
    pub reason: Option<String>,
    pub metadata: Option<String>,
}

impl ExportedEntry {
    /// The columns that hold callers' text, in the export's order.
    pub fn list_texts(&self) -> [Option<&str>; 5] {
        [&self.counterparty, &self.member, &self.reference, &self.reason, &self.metadata]
            .map(Option::as_deref)
    }
}

/// A page of up to `limit` entries, after one id and up to another.
pub async fn read_entries(
    scope: Scope<'_>,
    after: Uuid,
    last: Uuid,
    limit: i64,
) -> Result<RowPage<ExportedEntry>> {
    let query = query_as!(
        ExportedEntry,
        r#"SELECT id, kind, amount, balance_after, effective_at, debt, actor_kind, actor, cause,
                  CASE WHEN counterparty IS NOT NULL THEN (
                      SELECT external_id FROM customers WHERE (tenant, id) = ($1, counterparty)
                  ) END AS counterparty,
                  CASE WHEN member IS NOT NULL THEN (
                      SELECT external_id FROM members
                      WHERE (tenant, customer, id) = ($1, entries.customer, entries.member)
                  ) END AS member,
                  reference, reason, metadata
           FROM entries LEFT JOIN LATERAL (
               SELECT reference, reason, metadata::text FROM notes
               WHERE entries.note IS NOT NULL
                 AND (tenant, customer, id) = ($1, entries.customer, entries.note) OFFSET 0
           ) AS annotations ON true
           WHERE tenant = $1 AND id > $2 AND id <= $3 ORDER BY id LIMIT $4"#,
        scope.tenant,
        after,
        last,
        limit,
    );
    let measure = |entry: ExportedEntry| {
        let text_bytes: usize = entry.list_texts().into_iter().flatten().map(str::len).sum();
        (size_of::<ExportedEntry>() + text_bytes, entry)
    };
    let mut connection = scope.database.acquire_for_lookups(scope.deadline).await?;
    RowPage::fetch(&mut connection, query, limit, measure).await
}

/// Some of the customers for whom something has fallen due by `time`.
pub async fn list_due_customers(scope: Scope<'_>, time: Timestamp) -> Result<Vec<CustomerId>> {
    let query = query_scalar!(
        "SELECT id FROM customers WHERE tenant = $1 AND due_at <= $2 LIMIT 250",
        scope.tenant,
        time,
    );
    Ok(scope.read(query).await?.into_iter().map(CustomerId).collect())
}
