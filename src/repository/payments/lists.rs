//! Lists of orders, payments and deliveries.

use serde::Serialize;
use sqlx::{query, query_as, query_scalar};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::db::Result;
use crate::domain::ids::{CustomerId, PaymentId, SourceId};
use crate::domain::notes::Note;
use crate::domain::payments::delivery::{Delivery, Outcome};
use crate::domain::payments::order::{OrderStatus, OrderView};
use crate::domain::payments::payment::{PaymentStatus, PaymentView};
use crate::domain::payments::{Order, Payment};
use crate::domain::values::Name;
use crate::repository::notes::{get_reference_digest, into_annotations};
use crate::repository::{Page, Paging, Scope};

pub async fn list_orders(
    scope: Scope<'_>,
    customer: CustomerId,
    status: Option<OrderStatus>,
    reference: Option<&Name>,
    paging: Paging,
) -> Result<Page<OrderView>> {
    let query = query!(
        r#"SELECT orders AS "order!: Order", notes AS "note?: Note"
           FROM orders LEFT JOIN notes ON (notes.tenant, notes.customer, notes.id) = ($1, $4, note)
           WHERE orders.tenant = $1 AND orders.customer = $4
             AND ($2::uuid IS NULL OR orders.id > $2)
             AND ($5::text IS NULL OR status = $5)
             AND ($6::uuid IS NULL OR notes.reference_digest = $6)
           ORDER BY orders.id LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        customer as _,
        status as _,
        get_reference_digest(scope, reference),
    );
    scope
        .read_page(query, paging, |row| {
            (row.order.id, OrderView::new(row.order, into_annotations(row.note)))
        })
        .await
}

#[derive(Default)]
pub struct PaymentFilter {
    pub id: Option<Uuid>,
    pub source: Option<SourceId>,
    pub status: Option<PaymentStatus>,
}

/// Newest first.
pub async fn list_payments(
    scope: Scope<'_>,
    filter: PaymentFilter,
    paging: Paging,
) -> Result<Page<PaymentView>> {
    let query = query!(
        r#"SELECT payments AS "payment!: Payment", external_id AS "customer?: Name",
                  notes AS "note?: Note"
           FROM payments
           LEFT JOIN orders ON (orders.tenant, orders.id) = ($1, payments."order")
           LEFT JOIN customers ON (customers.tenant, customers.id) = ($1, orders.customer)
           LEFT JOIN notes ON (notes.tenant, notes.customer, notes.id)
                            = ($1, coalesce(orders.customer, $7), payments.note)
           WHERE payments.tenant = $1
             AND ($2::uuid IS NULL OR (payments.created_at, payments.id)
                  < ((SELECT created_at FROM payments WHERE tenant = $1 AND id = $2), $2))
             AND ($4::uuid IS NULL OR payments.id = $4)
             AND ($5::uuid IS NULL OR payments.source = $5)
             AND ($6::text IS NULL OR payments.status = $6)
           ORDER BY payments.created_at DESC, payments.id DESC LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        filter.id,
        filter.source as _,
        filter.status as _,
        Uuid::nil(),
    );
    let page = scope.read_page(query, paging, |row| {
        (row.payment.id, PaymentView::new(row.payment, row.customer, into_annotations(row.note)))
    });
    page.await
}

/// Newest first, without their bodies.
pub async fn list_deliveries(
    scope: Scope<'_>,
    source: SourceId,
    outcome: Option<Outcome>,
    payment: Option<PaymentId>,
    paging: Paging,
) -> Result<Page<Delivery>> {
    let query = query_as!(
        Delivery,
        r#"SELECT event, id, source, event_id AS "event_id: Name", event_type AS "event_type: Name",
                  outcome AS "outcome: Outcome", detail, payment AS "payment: PaymentId",
                  received_at, repeats, NULL::bytea AS body_ciphertext
           FROM inbound_deliveries
           WHERE tenant = $1 AND source = $4 AND ($2::uuid IS NULL OR id < $2)
             AND ($5::text IS NULL OR outcome = $5) AND ($6::uuid IS NULL OR payment = $6)
           ORDER BY id DESC LIMIT $3"#,
        scope.tenant,
        paging.after,
        paging.row_limit(),
        source as _,
        outcome as _,
        payment as _,
    );
    scope.read_page(query, paging, |delivery| (delivery.id, delivery)).await
}

#[derive(Serialize, ToSchema)]
pub struct InboundDeliveryWithBody {
    #[serde(flatten)]
    pub delivery: Delivery,
    /// As it was received. Null once it is 30 days old.
    pub body: Option<String>,
}

pub async fn find_delivery(
    scope: Scope<'_>,
    source: SourceId,
    id: Uuid,
) -> Result<Option<InboundDeliveryWithBody>> {
    let query = query_scalar!(
        r#"SELECT inbound_deliveries AS "delivery!: Delivery" FROM inbound_deliveries
           WHERE (tenant, source, id) = ($1, $2, $3)"#,
        scope.tenant,
        source as _,
        id,
    );
    Ok(scope.find(query).await?.map(|delivery| {
        let body = delivery.decrypt_body(scope.secrets).map(String::from_utf8_lossy_owned);
        InboundDeliveryWithBody { delivery, body }
    }))
}
