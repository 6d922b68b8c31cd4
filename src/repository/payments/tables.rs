//! The SQL with which commit batches load and write payments.

use crate::domain::payments::credit::PaymentsByChargedGrant;
use crate::domain::payments::delivery::{Delivery, Outcome};
use crate::domain::payments::order::OrderStatus;
use crate::domain::payments::payment::{
    PaymentStatus, PaymentsByAlias, PaymentsByOrder, ReportSource, ReviewAction, ReviewReason,
};
use crate::domain::payments::reversal::{Reversal, ReversalKind};
use crate::domain::payments::source::{LiveSources, PaymentLinkId, StripeAccountId};
use crate::domain::payments::{Order, Payment, Provider, Source};
use crate::repository::batch::Table;
use crate::repository::columns::enum_columns;
use crate::repository::columns::text_columns;
use crate::repository::fields::fields;
use crate::repository::registry::Registry;

enum_columns!(
    Provider,
    OrderStatus,
    PaymentStatus,
    ReviewReason,
    ReportSource,
    ReviewAction,
    ReversalKind,
    Outcome
);
text_columns!(PaymentLinkId, StripeAccountId);

pub fn register(registry: &mut Registry) {
    registry.add_table(define_webhook_sources());
    registry.add_table(define_orders());
    registry.add_table(define_payment_reversals());
    registry.add_table(define_inbound_deliveries());
    registry.add_table(define_payments());
}

fields!(Source {
    id, provider, created_at, name, secrets, api_key, account, payment_links as text_list, revision,
    retired_at,
});

fn define_webhook_sources() -> Table<Source> {
    Table::new("webhook_sources")
        .select_by_id(
            "SELECT ctid, xmin, webhook_sources FROM webhook_sources
             WHERE tenant = $1 AND id = $2",
        )
        .select(
            |query: &LiveSources| (query.owner,),
            "SELECT ctid, xmin, webhook_sources FROM webhook_sources
             WHERE tenant = $1 AND retired_at IS NULL",
        )
        .insert(
            "INSERT INTO webhook_sources (tenant, id, provider, created_at, name, secrets,
                 api_key, account, payment_links, revision, retired_at)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE webhook_sources AS stored
             SET name = changed.name, secrets = changed.secrets, api_key = changed.api_key,
                 account = changed.account, payment_links = changed.payment_links,
                 revision = changed.revision, retired_at = changed.retired_at
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
               AND (stored.retired_at IS NULL OR changed.retired_at = stored.retired_at)",
        )
}

fields!(Order {
    id,
    customer,
    source,
    amount,
    asset,
    price_amount,
    price_currency,
    credit_expires_in,
    payment_link,
    created_at,
    note,
    status,
});

fn define_orders() -> Table<Order> {
    Table::new("orders")
        .select_by_id("SELECT ctid, xmin, orders FROM orders WHERE tenant = $1 AND id = $2")
        .insert(
            "INSERT INTO orders (tenant, id, customer, source, amount, asset, price_amount,
                 price_currency, credit_expires_in, payment_link, created_at, note, status)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE orders AS stored
             SET status = changed.status
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}

fields!(Reversal { payment, id, kind, amount, currency, made_at, undone_at });

fn define_payment_reversals() -> Table<Reversal> {
    Table::new("payment_reversals")
        .select_by_key(
            "SELECT ctid, xmin, payment_reversals FROM payment_reversals
             WHERE tenant = $1 AND payment = $2 AND id = $3",
        )
        .select_by_owner(
            "SELECT ctid, xmin, payment_reversals FROM payment_reversals
             WHERE tenant = $1 AND payment = $2",
        )
        .insert(
            "INSERT INTO payment_reversals (tenant, payment, id, kind, amount, currency,
                 made_at, undone_at)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE payment_reversals AS stored
             SET amount = changed.amount, currency = changed.currency,
                 made_at = changed.made_at, undone_at = changed.undone_at
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
               AND changed.amount >= stored.amount",
        )
}

fields!(Delivery {
    event,
    id,
    source,
    event_id,
    event_type,
    outcome,
    detail,
    payment,
    received_at,
    body_ciphertext,
    repeats,
});

fn define_inbound_deliveries() -> Table<Delivery> {
    Table::new("inbound_deliveries")
        .select_by_key(
            "SELECT ctid, xmin, inbound_deliveries FROM inbound_deliveries
             WHERE tenant = $1 AND event = $2 AND id = $3",
        )
        .select_by_owner(
            "SELECT ctid, xmin, inbound_deliveries FROM inbound_deliveries
             WHERE tenant = $1 AND event = $2",
        )
        .insert(
            "INSERT INTO inbound_deliveries (tenant, event, id, source, event_id, event_type,
                 outcome, detail, payment, received_at, body_ciphertext, repeats)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE inbound_deliveries AS stored
             SET repeats = changed.repeats
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}

fields!(Payment {
    id,
    source,
    provider_id,
    created_at,
    alias,
    order,
    named_by,
    offered,
    priced_by,
    paid,
    currency,
    refunded,
    disputed,
    status,
    review_reason,
    review_decision,
    note,
    credit,
    offered_currency,
    net,
    total,
    shipping,
    captured,
    released,
    surplus,
    unexpected_payment_link,
    credit_number,
});

fn define_payments() -> Table<Payment> {
    Table::new("payments")
        .select_by_id("SELECT ctid, xmin, payments FROM payments WHERE tenant = $1 AND id = $2")
        .select(
            |query: &PaymentsByOrder| (query.order,),
            r#"SELECT ctid, xmin, payments FROM payments WHERE tenant = $1 AND "order" = $2"#,
        )
        .select(
            |query: &PaymentsByAlias| (query.alias,),
            "SELECT ctid, xmin, payments FROM payments WHERE tenant = $1 AND alias = $2",
        )
        .select(
            |query: &PaymentsByChargedGrant| (query.grant,),
            r#"SELECT ctid, xmin, payments FROM payments
               WHERE tenant = $1 AND (credit)."grant" = $2 AND (credit).charged > 0"#,
        )
        .insert(
            r#"INSERT INTO payments (tenant, id, source, provider_id, created_at, alias, "order",
                   named_by, offered, priced_by, paid, currency, refunded, disputed, status,
                   review_reason, review_decision, note, credit, offered_currency, net, total, shipping,
                   captured, released, surplus, unexpected_payment_link, credit_number)
               SELECT $1, * FROM changed"#,
        )
        .update(
            r#"UPDATE payments AS stored
               SET alias = changed.alias, "order" = changed."order", named_by = changed.named_by,
                   offered = changed.offered, priced_by = changed.priced_by, paid = changed.paid,
                   currency = changed.currency, refunded = changed.refunded,
                   disputed = changed.disputed, status = changed.status, review_reason = changed.review_reason,
                   review_decision = changed.review_decision, note = changed.note, credit = changed.credit,
                   offered_currency = changed.offered_currency, net = changed.net,
                   total = changed.total, shipping = changed.shipping,
                   captured = changed.captured, released = changed.released,
                   surplus = changed.surplus,
                   unexpected_payment_link = changed.unexpected_payment_link,
                   credit_number = changed.credit_number
               FROM changed
               WHERE stored.tenant = $1 AND stored.id = changed.id
                 AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin"#,
        )
}
