//! Lists of coupons, codes and redemptions.

use sqlx::{query, query_scalar};
use uuid::Uuid;

use crate::db::Result;
use crate::domain::coupons::code::{CodeView, decrypt_code};
use crate::domain::coupons::coupon::CouponView;
use crate::domain::coupons::redemption_commands::RedemptionView;
use crate::domain::coupons::{Coupon, CouponCode, Redemption};
use crate::domain::ids::{CouponCodeId, CouponId, CustomerId};
use crate::domain::notes::Note;
use crate::domain::reservations::ReservationStatus;
use crate::domain::values::Name;
use crate::repository::Filter;
use crate::repository::notes::{get_reference_digest, into_annotations};
use crate::repository::{Page, Paging, Scope};

pub async fn find_coupon(scope: Scope<'_>, id: CouponId) -> Result<Option<Coupon>> {
    let query = query_scalar!(
        r#"SELECT coupons AS "coupon!: Coupon" FROM coupons
           WHERE tenant = $1 AND id = $2"#,
        scope.tenant,
        id as _,
    );
    scope.find(query).await
}

/// Oldest first.
pub async fn list_coupons(
    scope: Scope<'_>,
    filter: Filter,
    paging: Paging,
) -> Result<Page<CouponView>> {
    let query = query!(
        r#"SELECT coupons AS "coupon!: Coupon", notes AS "note?: Note",
                  lapsed_in($1, coupons.id) AS "lapsed!", tenant_time($1) AS "now!",
                  (SELECT ciphertext FROM coupon_codes WHERE (tenant, id) = ($1, coupons.code)),
                  (SELECT external_id FROM customers
                   WHERE (tenant, id) = ($1, coupons.customer)) AS "customer: Name"
           FROM coupons LEFT JOIN notes
             ON (notes.tenant, notes.customer, notes.id) = ($1, coalesce(coupons.customer, $6), note)
           WHERE coupons.tenant = $1
             AND ($2::uuid IS NULL OR (created_at, coupons.id)
                  > (SELECT created_at, id FROM coupons WHERE (tenant, id) = ($1, $2)))
             AND ($4::uuid IS NULL OR coupons.id = $4)
             AND ($5::uuid IS NULL OR notes.reference_digest = $5)
           ORDER BY created_at, coupons.id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        filter.id,
        get_reference_digest(scope, filter.reference.as_ref()),
        Uuid::nil(),
    );
    let page = scope.read_page(query, paging, |row| {
        let coupon = Coupon { reserved: row.coupon.reserved - row.lapsed, ..row.coupon };
        let code = coupon.code.zip(row.ciphertext);
        let code = code.and_then(|(id, ciphertext)| decrypt_code(scope.secrets, id, &ciphertext));
        (
            coupon.id,
            CouponView::new(coupon, row.now, code, row.customer, into_annotations(row.note)),
        )
    });
    page.await
}

/// The codes of one coupon, or the code with one id.
pub async fn list_codes(
    scope: Scope<'_>,
    coupon: Option<CouponId>,
    id: Option<CouponCodeId>,
    paging: Paging,
) -> Result<Page<CodeView>> {
    let query = query!(
        r#"SELECT coupon_codes AS "code!: CouponCode",
                  CASE reserved WHEN 0 THEN 0 ELSE lapsed_in($1, id) END AS "lapsed!"
           FROM coupon_codes
           WHERE tenant = $1 AND ($2::uuid IS NULL OR id > $2)
             AND ($4::uuid IS NULL OR coupon = $4) AND ($5::uuid IS NULL OR id = $5)
           ORDER BY id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        coupon as _,
        id as _,
    );
    let page = scope.read_page(query, paging, |row| {
        let code = CouponCode { reserved: row.code.reserved - row.lapsed, ..row.code };
        (code.id, CodeView::new(code, scope.secrets))
    });
    page.await
}

#[derive(Default)]
pub struct RedemptionFilter {
    pub customer: Option<CustomerId>,
    pub coupon: Option<CouponId>,
    pub id: Option<Uuid>,
    pub status: Option<ReservationStatus>,
    pub reference: Option<Name>,
}

/// Across customers, due transitions have not been applied, so the query tells what has lapsed.
pub async fn list_redemptions(
    scope: Scope<'_>,
    filter: RedemptionFilter,
    paging: Paging,
) -> Result<Page<RedemptionView>> {
    let query = query!(
        r#"SELECT redemptions AS "redemption!: Redemption", notes AS "note?: Note",
                  current.status AS "status!: ReservationStatus",
                  (SELECT external_id FROM customers
                   WHERE (tenant, id) = ($1, redemptions.customer) AND $4::uuid IS NULL
                  ) AS "customer: Name"
           FROM redemptions
           CROSS JOIN LATERAL (
               SELECT CASE WHEN due_at <= (SELECT tenant_time($1)) THEN 'lapsed' ELSE status END
           ) AS current(status)
           LEFT JOIN notes
             ON (notes.tenant, notes.customer, notes.id) = ($1, redemptions.customer, note)
           WHERE redemptions.tenant = $1 AND ($2::uuid IS NULL OR redemptions.id > $2)
             AND ($4 IS NULL OR redemptions.customer = $4)
             AND ($5::uuid IS NULL OR coupon = $5)
             AND ($6::uuid IS NULL OR redemptions.id = $6)
             AND ($7::text IS NULL OR current.status = $7)
             AND ($8::uuid IS NULL OR notes.reference_digest = $8)
           ORDER BY redemptions.id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        filter.customer as _,
        filter.coupon as _,
        filter.id,
        filter.status as _,
        get_reference_digest(scope, filter.reference.as_ref()),
    );
    let page = scope.read_page(query, paging, |row| {
        let id = row.redemption.id;
        let view = RedemptionView::new(row.redemption, into_annotations(row.note));
        (id, RedemptionView { status: row.status, customer: row.customer, ..view })
    });
    page.await
}
