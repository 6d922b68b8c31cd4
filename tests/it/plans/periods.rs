//! What another period length, a new anchor and a time zone do to the running periods.

use super::changes::{assert_left, tiers, use_both};
use super::*;

async fn assert_reset_time(team: &Client, expected: &str) {
    let resets = json!([{"resets_at": expected}]);
    team.get("limits").await.ok().assert_contains(json!({"data": resets, "allowances": resets}));
}

/// Declares a plan with an allowance and the quota `calls`, both of `amount` per `period`.
async fn declare_tier(app: &App, name: &str, amount: i64, period: &str, rollover_max: i64) {
    let mut plan = build_allowance_plan(amount, period, rollover_max);
    plan["limits"] = json!({"calls": quota(amount, period)});
    app.declare_plan(name, plan).await;
}

#[tokio::test]
async fn a_change_from_yearly_to_monthly_applies_at_once_and_each_month() {
    let (app, team) = tiers().await;
    declare_tier(&app, "yearly", 1200, "year", 0).await;
    declare_tier(&app, "monthly", 5000, "month", 0).await;
    team.change_plan("yearly").await;
    use_both(&team, 1200).await;
    app.set_date("02-01").await;
    team.change_plan("monthly").await;
    for day in ["03-01", "04-01"] {
        assert_left(&team, 5000, 5000).await;
        assert_reset_time(&team, &midnight(day)).await;
        use_both(&team, 5000).await;
        app.set_date(day).await;
    }
}

#[tokio::test]
async fn an_exhausted_weekly_quota_does_not_block_a_monthly_one() {
    let app = App::start().await;
    app.default_plan(json!({"limits": {"calls": quota(5, "week")}})).await;
    app.declare_plan("pro", json!({"limits": {"calls": quota(20, "month")}})).await;
    let overrides = json!({"calls": quota(20, "month")});
    for (name, change) in [
        ("team-1", json!({"plan": "pro"})),
        ("team-2", json!({"plan": "free", "overrides": overrides})),
    ] {
        let team = app.customer(name);
        team.calls(5).await.ok();
        team.put("plan", change).await.ok();
        assert_eq!(team.calls(1).await.status, 201);
        team.limit("calls").await.assert_contains(json!({"max": 20, "used": 1}));
    }
}

#[tokio::test]
async fn another_length_starts_a_full_period_at_the_change() {
    let (app, team) = tiers().await;
    declare_tier(&app, "yearly", 12_000, "year", 0).await;
    use_both(&team, 1).await;
    app.set_date("11-03").await;
    team.change_plan("yearly")
        .await
        .assert_contains(json!({"period_ends_at": "2031-11-03T00:00:00Z"}));
    assert_left(&team, 12_000, 12_000).await;
    use_both(&team, 12_000).await;
    for now in ["2030-12-01T00:00:00Z", "2031-01-01T00:00:00Z", "2031-11-02T23:59:59Z"] {
        app.set_clock(now).await;
        assert_left(&team, 0, 0).await;
    }
    app.set_clock("2031-11-03T00:00:00Z").await;
    assert_left(&team, 12_000, 12_000).await;
    assert_reset_time(&team, "2032-11-03T00:00:00Z").await;
}

#[tokio::test]
async fn an_added_allowance_joins_a_period_of_its_length_or_starts_a_full_one() {
    let app = App::start().await;
    app.default_plan(json!({"limits": {"calls": quota(5, "month")}})).await;
    let cases = [("month", "2030-12-01T00:00:00Z"), ("year", "2031-11-03T00:00:00Z")];
    for (period, _) in cases {
        declare_tier(&app, period, 100, period, 0).await;
        app.customer(period).grant(1).await;
    }
    app.set_date("11-03").await;
    for (period, expected) in cases {
        let team = app.customer(period);
        team.change_plan(period).await;
        assert_reset_time(&team, expected).await;
    }
}

#[tokio::test]
async fn switching_back_and_forth_resumes_each_period() {
    let (app, team) = tiers().await;
    use_both(&team, 40).await;
    app.set_date("01-10").await;
    team.change_plan("daily").await;
    assert_left(&team, 10, 10).await;
    use_both(&team, 3).await;
    for _ in 0..3 {
        team.delete("plan").await.ok();
        assert_left(&team, 60, 60).await;
        assert_reset_time(&team, &midnight("02-01")).await;
        team.change_plan("daily").await;
        assert_left(&team, 7, 7).await;
    }
    team.change_plan("pro").await;
    assert_left(&team, 960, 960).await;
}

#[tokio::test]
async fn credit_that_rolls_over_at_a_change_is_neither_duplicated_nor_lost() {
    let (app, team) = tiers().await;
    declare_tier(&app, "weekly", 20, "week", 25).await;
    let spend = team.spend(40).await.id();
    let hold = team.post("holds", json!({"amount": 5})).await.id();
    team.change_plan("weekly").await;
    team.get("limits")
        .await
        .ok()
        .assert_contains(json!({"allowances": [{"carried": 25, "remaining": 45}]}));
    let refund = team.post(&format!("spends/{spend}/refunds"), json!({"amount": 10}));
    refund.await.ok().assert_contains(json!({"lapsed": 10, "available": 45}));
    let capture = team.post(&format!("holds/{hold}/capture"), json!({}));
    capture.await.ok().assert_contains(json!({"amount": 5, "available": 45}));
    for _ in 0..3 {
        team.change_plan("free").await;
        assert_eq!(team.balance().await, 55);
        team.change_plan("weekly").await;
        assert_eq!(team.balance().await, 45);
    }
    team.spend(45).await.ok();
    team.change_plan("free").await;
    assert_eq!(team.balance().await, 30);
}

#[tokio::test]
async fn a_new_anchor_starts_a_full_period_and_the_same_anchor_changes_nothing() {
    let (app, team) = tiers().await;
    team.change_plan("pro").await;
    team.spend(1000).await.ok();
    let usage = team.calls(1000).await.id();
    app.set_date("01-15").await;
    let set_anchor = |anchor: &str| team.put("plan", json!({"plan": "pro", "anchor": anchor}));
    set_anchor(&midnight("01-15")).await.ok();
    assert_left(&team, 1000, 1000).await;
    let reversal = team.post(&format!("usage/{usage}/reverse"), json!({}));
    reversal.await.ok().assert_contains(json!({"lapsed": 1000}));

    use_both(&team, 400).await;
    for anchor in ["2030-01-15T00:00:00Z", "2030-01-14T19:00:00-05:00", "2029-06-15T00:00:00Z"] {
        set_anchor(anchor).await.ok();
        assert_left(&team, 600, 600).await;
        assert_reset_time(&team, &midnight("02-15")).await;
    }
    set_anchor(&midnight("01-20")).await.ok();
    assert_left(&team, 1000, 1000).await;
    assert_reset_time(&team, &midnight("01-20")).await;
}

#[tokio::test]
async fn the_order_of_a_grant_and_an_anchored_plan_does_not_matter() {
    let (app, granted_first) = tiers().await;
    let granted_last = app.customer("team-2");
    app.set_date("01-20").await;
    granted_first.grant(7).await;
    for team in [&granted_first, &granted_last] {
        let plan = team.put("plan", json!({"plan": "pro", "anchor": "2029-06-05T00:00:00Z"}));
        plan.await.ok().assert_contains(json!({"period_ends_at": midnight("02-05")}));
    }
    granted_last.grant(7).await;
    for next_reset in ["02-05", "03-05"] {
        for team in [&granted_first, &granted_last] {
            assert_left(team, 1007, 1000).await;
            assert_reset_time(team, &midnight(next_reset)).await;
            use_both(team, 1000).await;
        }
        app.set_date(next_reset).await;
    }
}

#[tokio::test]
async fn months_follow_the_offset_of_the_anchor() {
    let (app, team) = tiers().await;
    team.put("plan", json!({"plan": "pro", "anchor": "2031-03-01T00:00:00+05:30"})).await.ok();
    for reset in ["2030-01-31T18:30:00Z", "2030-02-28T18:30:00Z", "2030-03-31T18:30:00Z"] {
        assert_reset_time(&team, reset).await;
        use_both(&team, 1000).await;
        app.set_clock(reset).await;
    }
}

#[tokio::test]
async fn setting_a_time_zone_neither_adds_nor_skips_a_period() {
    let (app, _) = tiers().await;
    let cases = [
        ("Europe/Berlin", "2030-05-01T00:00:00Z", "2030-05-31T23:00:00Z"),
        ("Australia/Sydney", "2030-05-01T01:00:00Z", "2030-06-01T01:00:00Z"),
    ];
    let get_team = |time_zone: &str| app.customer(&time_zone.replace('/', "-"));
    for (time_zone, ..) in cases {
        get_team(time_zone).change_plan("pro").await;
    }
    app.set_date("04-10").await;
    for (time_zone, reset, _) in cases {
        let team = get_team(time_zone);
        use_both(&team, 400).await;
        team.put("plan", json!({"plan": "pro", "time_zone": time_zone})).await.ok();
        assert_left(&team, 600, 600).await;
        assert_reset_time(&team, reset).await;
    }
    app.set_clock("2030-05-01T00:30:00Z").await;
    assert_left(&get_team("Australia/Sydney"), 600, 600).await;
    app.set_date("05-02").await;
    for (time_zone, _, reset) in cases {
        assert_left(&get_team(time_zone), 1000, 1000).await;
        assert_reset_time(&get_team(time_zone), reset).await;
    }

    let unknown = json!({"plan": "pro", "time_zone": "Mars/Olympus"});
    let problem = get_team("unknown").put("plan", unknown).await.assert_error(422, "invalid_value");
    assert!(problem["detail"].text().starts_with("time_zone: must be an IANA"), "{problem}");
}
