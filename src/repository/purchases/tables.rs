//! The SQL with which commit batches load and write items and purchases.

use crate::domain::due::DUE_CHUNK_SIZE;
use crate::domain::purchases::purchase::{ActivePurchases, DuePurchases};
use crate::domain::purchases::refund::PurchaseRefund;
use crate::domain::purchases::{Item, Purchase};
use crate::repository::batch::Table;
use crate::repository::fields::fields;
use crate::repository::registry::Registry;

pub fn register(registry: &mut Registry) {
    registry.add_table(define_items());
    registry.add_table(define_purchase_refunds());
    registry.add_table(define_purchases());
}

fields!(Item { id, sku, price, asset, stock, reserved, sold, retired, due_at });

fn define_items() -> Table<Item> {
    Table::new("items")
        .select_by_id("SELECT ctid, xmin, items FROM items WHERE tenant = $1 AND id = $2")
        .insert(
            "INSERT INTO items (tenant, id, sku, price, asset, stock, reserved, sold, retired,
                 due_at)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE items AS stored
             SET price = changed.price, asset = changed.asset, stock = changed.stock,
                 reserved = changed.reserved, sold = changed.sold, retired = changed.retired,
                 due_at = changed.due_at
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}

fields!(PurchaseRefund {
    purchase, id, customer, amount, external_due, wallet, cards as card_payment_list, lapsed,
    lines as returned_line_list, restock, created_at, note,
});

fn define_purchase_refunds() -> Table<PurchaseRefund> {
    Table::new("purchase_refunds")
        .select_by_key(
            "SELECT ctid, xmin, purchase_refunds FROM purchase_refunds
             WHERE tenant = $1 AND purchase = $2 AND id = $3",
        )
        .insert(
            "INSERT INTO purchase_refunds (tenant, purchase, id, customer, amount,
                 external_due, wallet, cards, lapsed, lines, restock, created_at, note)
             SELECT $1, * FROM changed",
        )
}

fields!(Purchase {
    customer, id, asset, coupons as applied_coupon_list, total, discount, wallet, due, created_at,
    member, note, status, lines as purchase_line_list, cards as card_payment_list, refunded, spend,
    expires_at, due_at, is_first_only,
});

fn define_purchases() -> Table<Purchase> {
    Table::new("purchases")
        .select_by_key(
            "SELECT ctid, xmin, purchases FROM purchases
             WHERE tenant = $1 AND customer = $2 AND id = $3",
        )
        .select(
            |query: &ActivePurchases| (query.customer, query.depth),
            "SELECT ctid, xmin, purchases FROM purchases
             WHERE tenant = $1 AND customer = $2 AND status IN ('reserved', 'confirmed')
             ORDER BY id LIMIT $3",
        )
        .select(
            |query: &DuePurchases| (query.customer, DUE_CHUNK_SIZE as i64),
            "SELECT ctid, xmin, purchases FROM purchases
             WHERE tenant = $1 AND customer = $2 AND due_at IS NOT NULL
             ORDER BY due_at, id LIMIT $3",
        )
        .insert(
            "INSERT INTO purchases (tenant, customer, id, asset, coupons, total, discount,
                 wallet, due, created_at, member, note, status, lines, cards, refunded, spend,
                 expires_at, due_at, is_first_only)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE purchases AS stored
             SET status = changed.status, lines = changed.lines, cards = changed.cards,
                 refunded = changed.refunded, spend = changed.spend,
                 expires_at = changed.expires_at, due_at = changed.due_at,
                 is_first_only = changed.is_first_only
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
               AND stored.status <> 'released' AND stored.status <> 'refunded'",
        )
}
