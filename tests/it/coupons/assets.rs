use super::{credit, fixed, percent};
use crate::harness::*;

#[tokio::test]
async fn a_coupon_with_an_amount_applies_in_one_asset() {
    let app = App::start().await;
    app.put("assets/usd", json!({"scale": 2})).await.ok();
    app.put("assets/jpy", json!({"scale": 0})).await.ok();
    let (minimum, in_usd) = (json!({"min_total": 5000}), json!({"asset": "usd"}));
    let minimum_in_usd = json!({"min_total": 5000, "total_asset": "usd"});
    let cases = [
        (percent(1000), json!({}), &["credits", "usd", "jpy"][..]),
        (percent(1000), minimum.clone(), &["credits"]),
        (with(percent(1000), json!({"max_amount": 300})), json!({}), &["credits"]),
        (with(percent(1000), in_usd.clone()), minimum.clone(), &["usd"]),
        (percent(1000), minimum_in_usd.clone(), &["usd"]),
        (with(credit(5), in_usd), minimum, &["usd"]),
        (credit(5), minimum_in_usd, &["usd"]),
    ];
    for (index, (benefit, terms, accepted_assets)) in cases.into_iter().enumerate() {
        let code = format!("CODE{index}");
        app.coupon(&code, benefit, terms).await;
        for asset in ["credits", "usd", "jpy"] {
            let body = json!({"code": code, "total": 5000, "asset": asset});
            let response = app.customer(asset).post("redemptions", body).await;
            if accepted_assets.contains(&asset) {
                response.ok();
            } else {
                response
                    .assert_error(409, "coupon_not_applicable")
                    .assert_contains(json!({"condition": "asset"}));
            }
        }
    }

    let conflicting = json!({"benefit": fixed(5), "total_asset": "usd"});
    app.post("coupons", conflicting).await.assert_error(422, "invalid_value");
}
