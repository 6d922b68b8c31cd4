//! The SQL with which commit batches load and write coupons.

use crate::domain::coupons::failed_attempts::FailedCodeAttempts;
use crate::domain::coupons::redemption::{DueRedemptions, RedemptionsByLastSlot};
use crate::domain::coupons::{Benefit, Coupon, CouponCode, Redemption};
use crate::domain::due::DUE_CHUNK_SIZE;
use crate::repository::batch::Table;
use crate::repository::columns::json_columns;
use crate::repository::fields::fields;
use crate::repository::registry::Registry;

json_columns!(JSONB: Benefit);

pub fn register(registry: &mut Registry) {
    registry.add_table(define_coupons());
    registry.add_table(define_coupon_codes());
    registry.add_table(define_failed_code_attempts());
    registry.add_table(define_redemptions());
}

fields!(Coupon {
    id, code, benefit, min_total, items as text_list, customer, first_purchase_only, stackable,
    created_at, note, uses, reserved, due_at, max_uses, max_uses_per_customer, starts_at,
    expires_at, paused, retired, total_asset, redemption_count, settings_version,
});

fn define_coupons() -> Table<Coupon> {
    Table::new("coupons")
        .select_by_id("SELECT ctid, xmin, coupons FROM coupons WHERE tenant = $1 AND id = $2")
        .insert(
            "INSERT INTO coupons (tenant, id, code, benefit, min_total, items, customer,
                 first_purchase_only, stackable, created_at, note, uses, reserved, due_at,
                 max_uses, max_uses_per_customer, starts_at, expires_at, paused, retired,
                 total_asset, redemption_count, settings_version)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE coupons AS stored
             SET uses = changed.uses, reserved = changed.reserved, due_at = changed.due_at,
                 max_uses = changed.max_uses,
                 max_uses_per_customer = changed.max_uses_per_customer,
                 starts_at = changed.starts_at, expires_at = changed.expires_at,
                 paused = changed.paused, retired = changed.retired,
                 total_asset = changed.total_asset,
                 redemption_count = changed.redemption_count,
                 settings_version = changed.settings_version
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
               AND (NOT stored.retired
                    OR (changed.retired AND changed.redemption_count = stored.redemption_count))
               AND (NOT stored.paused OR changed.redemption_count = stored.redemption_count
                    OR changed.settings_version > stored.settings_version)",
        )
}

fields!(CouponCode {
    id,
    coupon,
    ciphertext,
    max_uses,
    created_at,
    uses,
    reserved,
    due_at,
    retired,
    redemption_count,
});

fn define_coupon_codes() -> Table<CouponCode> {
    Table::new("coupon_codes")
        .select_by_id(
            "SELECT ctid, xmin, coupon_codes FROM coupon_codes WHERE tenant = $1 AND id = $2",
        )
        .insert(
            "INSERT INTO coupon_codes (tenant, id, coupon, ciphertext, max_uses, created_at, uses,
                 reserved, due_at, retired, redemption_count)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE coupon_codes AS stored
             SET uses = changed.uses, reserved = changed.reserved, due_at = changed.due_at,
                 retired = changed.retired, redemption_count = changed.redemption_count
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
               AND (NOT stored.retired
                    OR (changed.retired AND changed.redemption_count = stored.redemption_count))",
        )
}

fields!(FailedCodeAttempts { id, times as timestamp_list });

fn define_failed_code_attempts() -> Table<FailedCodeAttempts> {
    Table::new("failed_code_attempts")
        .select_by_id("SELECT ctid, xmin, failed_code_attempts FROM failed_code_attempts WHERE tenant = $1 AND id = $2")
        .insert(
            "INSERT INTO failed_code_attempts (tenant, id, times)
             SELECT $1, * FROM changed",
        )
        .update(
            "UPDATE failed_code_attempts AS stored
             SET times = changed.times
             FROM changed
             WHERE stored.tenant = $1 AND stored.id = changed.id
               AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin",
        )
}

fields!(Redemption {
    customer,
    id,
    coupon,
    code,
    asset,
    total,
    discount,
    credit,
    purchase,
    created_at,
    note,
    valid_from,
    valid_until,
    status,
    slot,
    grant,
    expires_at,
    due_at,
    slot_limit,
});

fn define_redemptions() -> Table<Redemption> {
    Table::new("redemptions")
        .select_by_key(
            "SELECT ctid, xmin, redemptions FROM redemptions
             WHERE tenant = $1 AND customer = $2 AND id = $3",
        )
        .select(
            |query: &RedemptionsByLastSlot| (query.customer, query.coupon, query.depth),
            "SELECT ctid, xmin, redemptions FROM redemptions
             WHERE tenant = $1 AND customer = $2 AND coupon = $3 AND slot IS NOT NULL
             ORDER BY slot DESC LIMIT $4",
        )
        .select(
            |query: &DueRedemptions| (query.customer, DUE_CHUNK_SIZE as i64),
            "SELECT ctid, xmin, redemptions FROM redemptions
             WHERE tenant = $1 AND customer = $2 AND due_at IS NOT NULL
             ORDER BY due_at, id LIMIT $3",
        )
        .insert(
            r#"INSERT INTO redemptions (tenant, customer, id, coupon, code, asset, total,
                   discount, credit, purchase, created_at, note, valid_from, valid_until, status,
                   slot, "grant", expires_at, due_at, slot_limit)
               SELECT $1, * FROM changed"#,
        )
        .update(
            r#"UPDATE redemptions AS stored
               SET status = changed.status, slot = changed.slot, "grant" = changed."grant",
                   expires_at = changed.expires_at, due_at = changed.due_at,
                   slot_limit = changed.slot_limit
               FROM changed
               WHERE stored.tenant = $1 AND stored.id = changed.id
                 AND stored.ctid = changed.ctid AND stored.xmin = changed.xmin
                 AND stored.status <> 'released' AND stored.status <> 'reversed'"#,
        )
}
