use super::Fixture;
use crate::harness::*;

/// The tenant's clock stands at 2030-02-10.
#[tokio::test]
async fn running_periods_continue_and_then_reset() {
    let (fixture, app) = Fixture::start().await;
    let admin = fixture.get_admin(&app, "plans");
    let use_quota = |customer| admin.customer(customer).post("usage", json!({"limit": "exports"}));
    let spend_as_member =
        || admin.customer("monthly").post("spends", json!({"amount": 21, "member": "member-1"}));
    use_quota("daily").await.assert_error(409, "limit_reached");
    use_quota("weekly").await.assert_error(409, "limit_reached");
    use_quota("monthly").await.ok().assert_contains(json!({"used": 5}));
    spend_as_member().await.assert_error(409, "limit_reached");

    admin.set_clock("2030-02-11T00:00:00Z").await;
    use_quota("daily").await.ok().assert_contains(json!({"used": 1}));
    use_quota("weekly").await.assert_error(409, "limit_reached");
    spend_as_member().await.ok();

    admin.set_clock("2030-03-01T00:00:00Z").await;
    use_quota("weekly").await.ok().assert_contains(json!({"used": 1}));
    use_quota("yearly").await.ok().assert_contains(json!({"used": 11}));
    let plan = admin.customer("waiting-change").get("plan").await.ok();
    plan.assert_contains(json!({"plan": "free", "next": null}));
    let expected_balances = [
        ("default", 100),
        ("daily", 10),
        ("weekly", 70),
        ("monthly", 1500),
        ("yearly", 1000),
        ("waiting-change", 100),
        ("retired-plan", 30),
    ];
    for (customer, expected) in expected_balances {
        assert_eq!(admin.customer(customer).balance().await, expected, "{customer}");
    }
}

async fn assert_allowance(customer: &Client, remaining: i64, resets_at: &str) {
    let expected = json!({"remaining": remaining, "resets_at": resets_at});
    customer.get("limits").await.ok().assert_contains(json!({"allowances": [expected]}));
}

#[tokio::test]
async fn a_period_that_outlasted_its_plan_or_anchor_runs_to_its_promised_end() {
    let (fixture, app) = Fixture::start().await;
    let admin = fixture.get_admin(&app, "plans");
    let [moved, weekly, yearly] =
        ["moved-anchor", "week-to-month", "year-to-month"].map(|name| admin.customer(name));
    for customer in [&moved, &weekly, &yearly] {
        customer.change_plan("pro").await;
    }
    weekly.limit("exports").await.assert_contains(json!({"max": 5, "used": 5}));
    assert_allowance(&weekly, 50, "2030-02-15T00:00:00Z").await;
    moved.spend(100).await.ok();

    admin.set_clock("2030-03-10T00:00:00Z").await;
    weekly.limit("exports").await.assert_contains(json!({"max": 20, "used": 0}));
    assert_allowance(&moved, 1400, "2030-03-20T00:00:00Z").await;
    assert_allowance(&yearly, 0, "2031-01-01T00:00:00Z").await;

    yearly.put("plan", json!({"plan": "pro", "anchor": "2030-03-10T00:00:00Z"})).await.ok();
    assert_allowance(&yearly, 1000, "2030-04-10T00:00:00Z").await;
    yearly.limit("exports").await.assert_contains(json!({"max": 20, "used": 0}));
}

#[tokio::test]
async fn a_stored_anchor_stays_in_utc_until_a_time_zone_is_set() {
    let (fixture, app) = Fixture::start().await;
    let admin = fixture.get_admin(&app, "plans");
    let customer = admin.customer("offset-anchor");
    let resent =
        customer.put("plan", json!({"plan": "pro", "anchor": "2030-01-01T00:00:00+05:30"}));
    resent.await.ok().assert_contains(json!({"anchor": "2029-12-31T18:30:00Z", "time_zone": null}));
    assert_allowance(&customer, 1500, "2030-02-28T18:30:00Z").await;

    customer.spend(1200).await.ok();
    let change = customer.put("plan", json!({"plan": "pro", "time_zone": "Asia/Kolkata"}));
    change.await.ok().assert_contains(json!({"time_zone": "Asia/Kolkata"}));
    assert_allowance(&customer, 300, "2030-02-28T18:30:00Z").await;
    admin.set_clock("2030-03-01T00:00:00Z").await;
    assert_allowance(&customer, 1300, "2030-03-31T18:30:00Z").await;
}
