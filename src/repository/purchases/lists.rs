//! Lists of items, purchases and refunds.

use sqlx::query;

use crate::db::Result;
use crate::domain::ids::{CustomerId, ItemId, PurchaseId};
use crate::domain::notes::Note;
use crate::domain::purchases::purchase::PurchaseView;
use crate::domain::purchases::refund::{PurchaseRefund, RefundedPurchase};
use crate::domain::purchases::{Item, Purchase};
use crate::domain::reservations::ReservationStatus;
use crate::domain::values::Name;
use crate::repository::Filter;
use crate::repository::notes::{get_reference_digest, into_annotations};
use crate::repository::{Page, Paging, Scope};

pub async fn list_items(
    scope: Scope<'_>,
    id: Option<ItemId>,
    paging: Paging,
) -> Result<Page<Item>> {
    let query = query!(
        r#"SELECT items AS "item!: Item",
                  CASE reserved WHEN 0 THEN 0 ELSE lapsed_in($1, id) END AS "lapsed!"
           FROM items
           WHERE tenant = $1 AND ($2::uuid IS NULL OR id > $2) AND ($4::uuid IS NULL OR id = $4)
           ORDER BY id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        id as _,
    );
    let page = scope.read_page(query, paging, |row| {
        (row.item.id, Item { reserved: row.item.reserved - row.lapsed, ..row.item })
    });
    page.await
}

pub async fn list_purchases(
    scope: Scope<'_>,
    customer: CustomerId,
    status: Option<ReservationStatus>,
    filter: Filter,
    paging: Paging,
) -> Result<Page<PurchaseView>> {
    let query = query!(
        r#"SELECT purchases AS "purchase!: Purchase", notes AS "note?: Note",
                  (SELECT external_id FROM members
                   WHERE (tenant, customer, id) = ($1, $4, purchases.member)) AS "member: Name"
           FROM purchases LEFT JOIN notes ON (notes.tenant, notes.customer, notes.id) = ($1, $4, note)
           WHERE purchases.tenant = $1 AND purchases.customer = $4
             AND ($2::uuid IS NULL OR purchases.id > $2)
             AND ($5::uuid IS NULL OR purchases.id = $5)
             AND ($6::text IS NULL OR status = $6)
             AND ($7::uuid IS NULL OR notes.reference_digest = $7)
           ORDER BY purchases.id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        customer as _,
        filter.id,
        status as _,
        get_reference_digest(scope, filter.reference.as_ref()),
    );
    let page = scope.read_page(query, paging, |row| {
        (row.purchase.id, PurchaseView::new(row.purchase, row.member, into_annotations(row.note)))
    });
    page.await
}

pub async fn list_refunds(
    scope: Scope<'_>,
    purchase: PurchaseId,
    paging: Paging,
) -> Result<Page<RefundedPurchase>> {
    let query = query!(
        r#"SELECT refunds AS "refund!: PurchaseRefund", notes AS "note?: Note"
           FROM purchase_refunds AS refunds
           LEFT JOIN notes ON (notes.tenant, notes.customer, notes.id) = ($1, refunds.customer, note)
           WHERE refunds.tenant = $1 AND purchase = $4 AND ($2::uuid IS NULL OR refunds.id > $2)
           ORDER BY refunds.id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        purchase as _,
    );
    let page = scope.read_page(query, paging, |row| {
        (
            row.refund.id,
            RefundedPurchase { refund: row.refund, annotations: into_annotations(row.note) },
        )
    });
    page.await
}
