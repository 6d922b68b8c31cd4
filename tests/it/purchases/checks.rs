//! `spendonce verify` catches each kind of corruption, and the schema refuses the plain ones.

use super::lines;
use crate::coupons::{credit, fixed};
use crate::harness::*;

const CORRUPTIONS: &[(&str, &str)] = &[
    ("pool_reservations", "UPDATE items SET reserved = 0"),
    ("open_reservations", "UPDATE reservations SET id = pool"),
    ("coupon_uses", "UPDATE coupon_codes SET uses = uses + 1"),
    ("coupon_slots", "UPDATE redemptions SET slot = 3, slot_limit = 3 WHERE slot = 2"),
    ("coupon_codes", "UPDATE redemptions SET code = id"),
    ("coupon_credit", "UPDATE redemptions SET credit = credit + 1"),
    ("reservation_times", "UPDATE purchases SET expires_at = created_at"),
    ("gift_card_balances", "UPDATE gift_cards SET balance = balance + 1"),
    ("gift_card_claims", "UPDATE gift_card_movements SET amount = -1 WHERE kind = 'claim'"),
    ("gift_card_payments", "DELETE FROM gift_card_movements WHERE kind = 'spend'"),
    ("purchase_totals", "UPDATE purchases SET lines[1].discount = 0"),
    ("purchase_coupons", "UPDATE redemptions SET purchase = NULL"),
    ("purchase_credit", "UPDATE purchases SET spend = NULL"),
    ("purchase_refunds", "UPDATE purchases SET lines[1].returned = 2"),
    ("item_stock", "UPDATE items SET sold = sold + 1"),
];

async fn app_with_history() -> App {
    let app = App::start().await;
    let buyer = app.customer("buyer-1");
    app.item("mug", 20, Some(10)).await;
    app.coupon("GIFT", credit(100), json!({})).await;
    app.coupon("OFF", fixed(5), json!({"max_uses": 2, "max_uses_per_customer": 2})).await;
    buyer.redeem("GIFT").await.ok();
    for reserve_for in [60, 0] {
        let card = app.gift_card(30).await;
        buyer.claim(&card, Some(5)).await.ok();
        let terms =
            json!({"coupons": ["OFF"], "gift_cards": [card.code], "reserve_for": reserve_for});
        let id = buyer.buy(&[("mug", 2)], terms).await.id();
        let one = json!({"items": lines(&[("mug", 1)])});
        let refund = buyer.post(&format!("purchases/{id}/refunds"), one).await;
        assert_eq!(refund.outcome(), if reserve_for == 0 { "ok" } else { "not_confirmed" });
    }
    app
}

#[tokio::test]
async fn verify_names_each_corruption() {
    let files = [
        include_str!("../../../src/repository/coupons/invariants.sql"),
        include_str!("../../../src/repository/gift_cards/invariants.sql"),
        include_str!("../../../src/repository/purchases/invariants.sql"),
    ];
    assert_eq!(CORRUPTIONS.len(), files.concat().matches("-- check ").count());
    let app = app_with_history().await;
    for (check, corruption) in CORRUPTIONS {
        app.assert_verify_catches(check, corruption).await;
    }
}

#[tokio::test]
async fn the_schema_itself_refuses_to_pass_a_cap_or_rewrite_history() {
    let app = app_with_history().await;
    let session = app.database.session().await;
    for (statement, objection) in [
        ("UPDATE coupons SET uses = uses + 1", "coupon_within_cap"),
        ("UPDATE coupon_codes SET max_uses = 1", "code_within_cap"),
        ("UPDATE redemptions SET slot = 1", "redemption_slot"),
        ("UPDATE gift_cards SET balance = reserved - 1", "card_covers_reserved"),
        ("UPDATE items SET stock = reserved - 1", "item_within_stock"),
        ("UPDATE purchases SET refunded = total", "refunds_within_purchase"),
        ("DELETE FROM gift_card_movements", "append-only"),
        ("DELETE FROM purchase_refunds", "append-only"),
    ] {
        let error = session.batch_execute(statement).await.unwrap_err();
        assert!(error.as_db_error().unwrap().message().contains(objection), "{statement}");
    }
}
