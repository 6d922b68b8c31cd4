//! Lists of a customer's wallets, grants and holds.

use sqlx::{query, query_scalar};
use uuid::Uuid;

use crate::db::Result;
use crate::domain::ids::CustomerId;
use crate::domain::notes::Note;
use crate::domain::values::{Name, Slug};
use crate::domain::wallets::grant::{GrantStatus, GrantView};
use crate::domain::wallets::hold::{HoldStatus, HoldView};
use crate::domain::wallets::wallet::WalletView;
use crate::domain::wallets::{Grant, Hold, Wallet};
use crate::repository::notes::{get_reference_digest, into_annotations};
use crate::repository::{Page, Paging, Scope};

pub struct Filter<Status> {
    pub customer: CustomerId,
    pub id: Option<Uuid>,
    pub asset: Option<Slug>,
    pub status: Option<Status>,
    pub reference: Option<Name>,
}

impl<Status> Filter<Status> {
    pub fn one(customer: CustomerId, id: Uuid) -> Self {
        Self { customer, id: Some(id), asset: None, status: None, reference: None }
    }
}

pub async fn list_wallets(
    scope: Scope<'_>,
    customer: CustomerId,
    paging: Paging,
) -> Result<Page<WalletView>> {
    let query = query_scalar!(
        r#"SELECT wallets AS "wallet!: Wallet" FROM wallets
           WHERE tenant = $1 AND customer = $4 AND ($2::uuid IS NULL OR id > $2) ORDER BY id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        customer as _,
    );
    scope.read_page(query, paging, |wallet| (wallet.id, wallet.into())).await
}

pub async fn list_grants(
    scope: Scope<'_>,
    filter: Filter<GrantStatus>,
    paging: Paging,
) -> Result<Page<GrantView>> {
    let query = query!(
        r#"SELECT grants AS "grant!: Grant", asset AS "asset: Slug", notes AS "note?: Note",
                  CASE current_grant WHEN grants.id THEN current_grant_remaining ELSE remaining END AS "remaining!"
           FROM grants
           JOIN wallets ON (wallets.tenant, wallets.customer, wallets.id) = ($1, $4, grants.wallet)
           LEFT JOIN notes ON (notes.tenant, notes.customer, notes.id) = ($1, $4, grants.note)
           WHERE grants.tenant = $1 AND grants.customer = $4
             AND ($2::uuid IS NULL OR grants.id > $2)
             AND ($5::uuid IS NULL OR grants.id = $5)
             AND ($6::text IS NULL OR asset = $6)
             AND ($7::text IS NULL OR status = $7)
             AND ($8::uuid IS NULL OR (reference_digest = $8 AND subject = grants.id))
           ORDER BY grants.id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        filter.customer as _,
        filter.id,
        filter.asset as _,
        filter.status as _,
        get_reference_digest(scope, filter.reference.as_ref()),
    );
    let page = scope.read_page(query, paging, |row| {
        let grant = Grant { remaining: row.remaining, ..row.grant };
        (grant.id, GrantView::new(&grant, row.asset, into_annotations(row.note)))
    });
    page.await
}

pub async fn list_holds(
    scope: Scope<'_>,
    filter: Filter<HoldStatus>,
    paging: Paging,
) -> Result<Page<HoldView>> {
    let query = query!(
        r#"SELECT holds AS "hold!: Hold", asset AS "asset: Slug", notes AS "note?: Note",
                  (SELECT external_id FROM members
                   WHERE (tenant, customer, id) = ($1, $4, holds.member)) AS "member: Name"
           FROM holds
           JOIN wallets ON (wallets.tenant, wallets.customer, wallets.id) = ($1, $4, holds.wallet)
           LEFT JOIN notes ON (notes.tenant, notes.customer, notes.id) = ($1, $4, holds.note)
           WHERE holds.tenant = $1 AND holds.customer = $4
             AND ($2::uuid IS NULL OR holds.id > $2)
             AND ($5::uuid IS NULL OR holds.id = $5)
             AND ($6::text IS NULL OR asset = $6)
             AND ($7::text IS NULL OR status = $7)
             AND ($8::uuid IS NULL OR (reference_digest = $8 AND subject = holds.id))
           ORDER BY holds.id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        filter.customer as _,
        filter.id,
        filter.asset as _,
        filter.status as _,
        get_reference_digest(scope, filter.reference.as_ref()),
    );
    let page = scope.read_page(query, paging, |row| {
        (row.hold.id, HoldView::new(row.hold, row.asset, row.member, into_annotations(row.note)))
    });
    page.await
}
