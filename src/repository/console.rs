//! The reads that only the console needs.

use sqlx::{query, query_scalar};
use uuid::Uuid;

use super::Scope;
use super::columns::Sum;
use super::notes::get_reference_digest;
use crate::db::{Access, Result};
use crate::domain::ids::{CustomerId, SourceId};
use crate::domain::payments::payment::derive_payment_id;
use crate::domain::values::{Name, Timestamp};

/// A wallet with more entries than this is charted from an even sample of them.
const MAX_CHART_POINTS: i64 = 400;

pub struct Outstanding {
    /// Available or held.
    pub credit: i128,
    pub debt: i128,
    pub wallets: i64,
}

pub async fn sum_outstanding(scope: Scope<'_>, asset: &str) -> Result<Outstanding> {
    let query = query!(
        r#"SELECT coalesce(sum(available + held), 0)::text AS "credit!: Sum",
                  coalesce(sum(debt), 0)::text AS "debt!: Sum",
                  count(*) FILTER (WHERE available + held > 0) AS "wallet_count!"
           FROM wallets WHERE tenant = $1 AND asset = $2"#,
        scope.tenant,
        asset,
    );
    let row = scope.begin(Access::Snapshot).await?.fetch_one(query).await?;
    Ok(Outstanding { credit: row.credit.0, debt: row.debt.0, wallets: row.wallet_count })
}

/// A wallet's balance after its entries, oldest first.
pub async fn sample_balances(
    scope: Scope<'_>,
    customer: CustomerId,
    asset: &str,
) -> Result<Vec<(Timestamp, i64)>> {
    let query = query!(
        "SELECT effective_at, balance_after FROM entries WHERE tenant = $1 AND id = ANY (ARRAY (
             SELECT entry_id(id, 1 + (sequence - 1) * point / $4::bigint)
             FROM wallets, generate_series(0, $4::bigint) AS point
             WHERE (tenant, customer, asset) = ($1, $2, $3) AND sequence > 0
         )) ORDER BY id",
        scope.tenant,
        customer as _,
        asset,
        MAX_CHART_POINTS,
    );
    scope.read(query.map(|row| (row.effective_at, row.balance_after))).await
}

/// The sum of a wallet's entries of each kind. Spends are by far the most, and are not read: they
/// are what the others leave unexplained of the balance.
pub async fn sum_entries_by_kind(
    scope: Scope<'_>,
    customer: CustomerId,
    asset: &str,
) -> Result<Vec<(String, i128)>> {
    let query = query!(
        r#"WITH wallet AS (
               SELECT id, balance, entry_id(id, sequence) AS last FROM wallets
               WHERE (tenant, customer, asset) = ($1, $2, $3)
           ), others AS (
               SELECT other_kind, (
                   SELECT coalesce(sum(amount), 0) FROM entries
                   WHERE tenant = $1 AND kind = other_kind AND kind <> 'spend'
                     AND id BETWEEN wallet.id AND wallet.last
               ) AS total
               FROM wallet, unnest(
                   '{grant, refund, transfer_in, expiry, void, transfer_out, clawback}'::text[]
               ) AS other_kind
           )
           SELECT other_kind AS "kind!", total::text AS "total!: Sum" FROM others
           UNION ALL
           SELECT 'spend', (balance - (SELECT sum(total) FROM others))::text FROM wallet"#,
        scope.tenant,
        customer as _,
        asset,
    );
    scope.read(query.map(|row| (row.kind, row.total.0))).await
}

/// The external ids of some customers for whom a command had this reference.
pub async fn find_customers_by_reference(scope: Scope<'_>, reference: &Name) -> Result<Vec<Name>> {
    let query = query_scalar!(
        r#"SELECT external_id AS "id!: Name" FROM customers
           WHERE tenant = $1 AND external_id IS NOT NULL AND id = ANY (ARRAY (
               SELECT customer FROM notes WHERE tenant = $1 AND reference_digest = $2 LIMIT 10))"#,
        scope.tenant,
        get_reference_digest(scope, Some(reference)),
    );
    scope.read(query).await
}

/// The external ids of the customers who made a payment, known by the provider's id for it, by our
/// own, or by its order's.
pub async fn find_customers_by_payment(scope: Scope<'_>, text: &Name) -> Result<Vec<Name>> {
    let sources = query_scalar!("SELECT id FROM webhook_sources WHERE tenant = $1", scope.tenant);
    let to_payment_id =
        |source| derive_payment_id(scope.secrets, scope.tenant, SourceId(source), text).0;
    let ids = scope.read(sources).await?.into_iter().map(to_payment_id);
    let ids: Vec<Uuid> = ids.chain(text.parse()).collect();
    let query = query_scalar!(
        r#"SELECT external_id AS "id!: Name" FROM customers
           WHERE tenant = $1 AND external_id IS NOT NULL AND id = ANY (ARRAY (
               SELECT customer FROM orders WHERE tenant = $1 AND id = ANY ($2::uuid[] || ARRAY (
                   SELECT "order" FROM payments
                   WHERE tenant = $1 AND (id = ANY ($2) OR alias = ANY ($2))))))"#,
        scope.tenant,
        &ids,
    );
    scope.read(query).await
}

/// The endpoints that have a delivery which was given up, or whose latest retry is still to come.
pub async fn list_failing_endpoints(scope: Scope<'_>) -> Result<Vec<Uuid>> {
    let query = query_scalar!(
        "SELECT id FROM webhook_endpoints AS endpoints
         WHERE tenant = $1 AND status = 'enabled' AND coalesce(
             (SELECT true FROM outbound_deliveries
              WHERE tenant = $1 AND endpoint = endpoints.id AND status = 'failed'
              ORDER BY position LIMIT 1),
             (SELECT attempt_count > 1 OR attempts -> -1 ->> 'outcome' = 'failed' FROM outbound_deliveries
              WHERE tenant = $1 AND endpoint = endpoints.id AND next_at IS NOT NULL
              ORDER BY next_at DESC LIMIT 1))",
        scope.tenant,
    );
    scope.read(query).await
}
