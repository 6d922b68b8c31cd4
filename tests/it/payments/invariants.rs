//! Each of `verify`'s checks on payments catches a corruption.

use super::shop::*;
use crate::harness::*;

#[tokio::test]
async fn each_check_catches_its_corruption() {
    let app = App::start().await;
    let (shop, team) = (Shop::stripe(&app).await, app.customer("team-1"));
    let order = shop.order(&team).await;
    for event in [paid("1", &order), refunded("1", 100, 0), paid("2", &order)] {
        shop.send(&event).await.ok();
    }
    let unguard = "ALTER TABLE payments DROP CONSTRAINT IF EXISTS order_credited_once,
                                        DROP CONSTRAINT IF EXISTS payment_matches_status";
    app.database.run(unguard).await;

    for (check, corruption) in [
        ("order_credited_once", "UPDATE payments SET status = 'credited'"),
        ("order_status", "UPDATE orders SET status = 'pending'"),
        ("payment_grants", "UPDATE orders SET amount = 101"),
        ("payment_taken_back", "UPDATE payments SET refunded = 300"),
        ("payment_clawbacks", "UPDATE payments SET credit.charged = 5 WHERE review_reason IS NULL"),
        ("inbound_deliveries", "UPDATE inbound_deliveries SET payment = id"),
    ] {
        app.assert_verify_catches(check, corruption).await;
    }
}
