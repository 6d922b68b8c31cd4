//! Lists of gift cards and their movements.

use sqlx::query;
use uuid::Uuid;

use crate::db::Result;
use crate::domain::gift_cards::card::GiftCardView;
use crate::domain::gift_cards::claim::ClaimView;
use crate::domain::gift_cards::movement::MovementView;
use crate::domain::gift_cards::{CardMovement, GiftCard};
use crate::domain::ids::{CustomerId, GiftCardId};
use crate::domain::notes::Note;
use crate::domain::values::{Name, Slug};
use crate::repository::Filter;
use crate::repository::notes::{get_reference_digest, into_annotations};
use crate::repository::{Page, Paging, Scope};

/// Oldest first.
pub async fn list_cards(
    scope: Scope<'_>,
    filter: Filter,
    paging: Paging,
) -> Result<Page<GiftCardView>> {
    let query = query!(
        r#"SELECT gift_cards AS "card!: GiftCard", notes AS "note?: Note",
                  lapsed_in($1, gift_cards.id) AS "lapsed!", tenant_time($1) AS "now!"
           FROM gift_cards LEFT JOIN notes ON (notes.tenant, notes.customer, notes.id) = ($1, $6, note)
           WHERE gift_cards.tenant = $1
             AND ($2::uuid IS NULL OR (created_at, gift_cards.id)
                  > (SELECT created_at, id FROM gift_cards WHERE (tenant, id) = ($1, $2)))
             AND ($4::uuid IS NULL OR gift_cards.id = $4)
             AND ($5::uuid IS NULL OR notes.reference_digest = $5)
           ORDER BY created_at, gift_cards.id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        filter.id,
        get_reference_digest(scope, filter.reference.as_ref()),
        Uuid::nil(),
    );
    let page = scope.read_page(query, paging, |row| {
        let card = GiftCard { reserved: row.card.reserved - row.lapsed, ..row.card };
        (card.id, GiftCardView::new(card, row.now, into_annotations(row.note)))
    });
    page.await
}

pub async fn list_movements(
    scope: Scope<'_>,
    card: GiftCardId,
    paging: Paging,
) -> Result<Page<MovementView>> {
    let query = query!(
        r#"SELECT movements AS "movement!: CardMovement", notes AS "note?: Note",
                  (SELECT external_id FROM customers
                   WHERE (tenant, id) = ($1, movements.customer)) AS "customer: Name"
           FROM gift_card_movements AS movements
           LEFT JOIN notes ON (notes.tenant, notes.customer, notes.id) = ($1, movements.customer, note)
           WHERE movements.tenant = $1 AND card = $4 AND ($2::uuid IS NULL OR movements.id > $2)
           ORDER BY movements.id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        card as _,
    );
    let page = scope.read_page(query, paging, |row| {
        (row.movement.id, MovementView::new(row.movement, row.customer, into_annotations(row.note)))
    });
    page.await
}

pub async fn list_claims(
    scope: Scope<'_>,
    customer: CustomerId,
    filter: Filter,
    paging: Paging,
) -> Result<Page<ClaimView>> {
    let query = query!(
        r#"SELECT claims AS "claim!: CardMovement", notes AS "note?: Note",
                  (SELECT asset FROM gift_cards WHERE (tenant, id) = ($1, card)) AS "asset!: Slug"
           FROM gift_card_movements AS claims
           LEFT JOIN notes ON (notes.tenant, notes.customer, notes.id) = ($1, $4, note)
           WHERE claims.tenant = $1 AND claims.customer = $4 AND claims.kind = 'claim'
             AND ($2::uuid IS NULL OR claims.id > $2)
             AND ($5::uuid IS NULL OR claims.id = $5)
             AND ($6::uuid IS NULL OR notes.reference_digest = $6)
           ORDER BY claims.id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        customer as _,
        filter.id,
        get_reference_digest(scope, filter.reference.as_ref()),
    );
    let page = scope.read_page(query, paging, |row| {
        (row.claim.id, ClaimView::new(row.claim, row.asset, into_annotations(row.note)))
    });
    page.await
}
