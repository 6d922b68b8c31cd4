use crate::coupons::fixed;
use crate::harness::*;

#[tokio::test]
async fn an_order_discount_leaves_an_item_to_its_own_coupon() {
    let app = App::start().await;
    app.item("mug", 100, None).await;
    app.item("hat", 200, None).await;
    app.coupon("MUG", fixed(100), json!({"stackable": true, "items": ["mug"]})).await;
    app.coupon("ORDER", fixed(150), json!({"stackable": true})).await;

    for (customer, coupons) in [("a", ["MUG", "ORDER"]), ("b", ["ORDER", "MUG"])] {
        let (buyer, terms) =
            (app.customer(customer), json!({"coupons": coupons, "external": true}));
        let purchase = buyer.buy(&[("mug", 1), ("hat", 1)], terms).await;
        purchase
            .ok()
            .assert_contains(json!({"due": 50, "items": [{"discount": 100}, {"discount": 150}]}));
        buyer
            .purchase(&purchase.id(), "refunds")
            .await
            .ok()
            .assert_contains(json!({"external_due": 50}));
    }
}
