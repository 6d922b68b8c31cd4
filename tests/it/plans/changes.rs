//! Moving a customer between plans.

use super::*;

/// The default `free` gives 100 a month, and `pro` 1,000; `daily` gives 10 a day. Each has a quota
/// of the same size.
pub(super) async fn tiers() -> (App, Client) {
    let app = App::start().await;
    for (name, amount, period) in
        [("free", 100, "month"), ("pro", 1000, "month"), ("daily", 10, "day")]
    {
        let mut plan = build_allowance_plan(amount, period, 0);
        plan["limits"] = json!({"calls": quota(amount, period)});
        plan["default"] = (name == "free").into();
        app.declare_plan(name, plan).await;
    }
    let team = app.customer("team-1");
    (app, team)
}

pub(super) async fn assert_left(team: &Client, credits: i64, calls: i64) {
    let left = (team.balance().await, team.limit("calls").await["remaining"].int());
    assert_eq!(left, (credits, calls));
}

pub(super) async fn use_both(team: &Client, amount: i64) {
    team.spend(amount).await.ok();
    team.calls(amount).await.ok();
}

#[tokio::test]
async fn going_down_and_up_again_keeps_what_was_used() {
    let (app, team) = tiers().await;
    app.declare_plan("small", json!({"limits": {"calls": quota(10, "month")}})).await;
    use_both(&team, 40).await;
    for _ in 0..6 {
        team.change_plan("small").await;
        team.calls(1).await.assert_error(409, "limit_reached");
        team.change_plan("free").await;
    }
    assert_left(&team, 60, 60).await;
}

#[tokio::test]
async fn an_upgrade_tops_up_once_and_keeps_the_anchor() {
    let (app, team) = tiers().await;
    use_both(&team, 40).await;
    app.set_date("01-15").await;
    for _ in 0..3 {
        team.change_plan("pro")
            .await
            .assert_contains(json!({"anchor": START, "follows_default": false}));
        assert_left(&team, 960, 960).await;
        team.delete("plan")
            .await
            .ok()
            .assert_contains(json!({"plan": "free", "follows_default": true}));
        assert_left(&team, 960, 60).await;
    }
    app.set_date("02-01").await;
    assert_left(&team, 100, 100).await;
}

#[tokio::test]
async fn a_customer_who_starts_on_a_plan_never_had_the_default() {
    let (app, team) = tiers().await;
    team.change_plan("daily").await;
    assert_left(&team, 10, 10).await;

    let spend = json!({"path": "spends", "body": {"amount": 3}});
    let change = json!({"method": "PUT", "path": "plan", "body": {"plan": "daily"}});
    for (name, steps, left) in
        [("team-2", json!([change, spend]), 7), ("team-3", json!([spend]), 97)]
    {
        let team = app.customer(name);
        team.post("transactions", json!({"steps": steps})).await.ok();
        assert_eq!(team.balance().await, left);
    }
}

#[tokio::test]
async fn a_change_at_the_periods_end_waits_and_can_be_called_off() {
    let (app, leaving) = tiers().await;
    let staying = app.customer("team-2");
    for team in [&leaving, &staying] {
        team.change_plan("pro").await;
        let later = team.put("plan", json!({"plan": "free", "when": "period_end"})).await.ok();
        later.assert_contains(
            json!({"plan": "pro", "next": {"plan": "free", "at": midnight("02-01")}}),
        );
    }
    staying.change_plan("pro").await.assert_contains(json!({"next": null}));
    app.set_clock("2030-01-31T23:59:59Z").await;
    assert_left(&leaving, 1000, 1000).await;

    app.set_date("02-01").await;
    assert_left(&leaving, 100, 100).await;
    assert_left(&staying, 1000, 1000).await;
    leaving.get("plan").await.ok().assert_contains(json!({"plan": "free", "next": null}));
}

#[tokio::test]
async fn a_change_at_a_given_time_takes_effect_then() {
    let (app, team) = tiers().await;
    let change = |plan: &str, when: &str| team.put("plan", json!({"plan": plan, "when": when}));
    let scheduled = change("daily", "2030-01-10T06:00:00+01:00").await.ok();
    scheduled.assert_contains(json!({"plan": "free", "next": {"at": "2030-01-10T05:00:00Z"}}));
    use_both(&team, 40).await;
    assert_left(&team, 60, 60).await;

    app.set_date("01-20").await;
    assert_left(&team, 10, 10).await;
    let resets = json!([{"resets_at": "2030-01-20T05:00:00Z"}]);
    team.get("limits").await.ok().assert_contains(json!({"data": resets, "allowances": resets}));

    change("pro", &midnight("01-19"))
        .await
        .ok()
        .assert_contains(json!({"plan": "pro", "next": null}));
    assert_left(&team, 960, 960).await;
    let problem = change("pro", "tomorrow").await.assert_error(422, "invalid_value");
    assert!(problem["detail"].text().contains("period_end"), "{problem}");
}

#[tokio::test]
async fn a_change_keeps_absent_fields_and_clears_null_ones() {
    let (app, team) = tiers().await;
    let settings = json!({
        "overrides": {"projects": count(8)},
        "anchor": "2029-12-05T00:00:00+05:30",
        "time_zone": "Asia/Kolkata",
    });
    let mut body = settings.clone();
    body["plan"] = "free".into();
    team.put("plan", body).await.ok();
    team.change_plan("pro").await.assert_contains(settings.clone());
    let scheduled = team.put("plan", json!({"plan": "free", "when": "period_end"})).await.ok();
    scheduled["next"].assert_contains(settings.clone());
    app.set_date("01-05").await;
    let plan = team.get("plan").await.ok();
    plan.assert_contains(json!({"plan": "free"}));
    plan.assert_contains(settings.clone());

    let cleared = json!({"plan": "free", "overrides": null, "time_zone": null, "anchor": null});
    let plan = team.put("plan", cleared).await.ok();
    plan.assert_contains(json!({"time_zone": null, "anchor": settings["anchor"]}));
    assert_eq!(plan["overrides"], json!({}));
}

#[tokio::test]
async fn a_plan_must_exist_and_a_reference_changes_it_once() {
    let (_app, team) = tiers().await;
    team.put("plan", json!({"plan": "gold"})).await.assert_error(422, "unknown_plan");
    let upgrade = json!({"plan": "pro", "reference": "invoice-1"});
    team.put("plan", upgrade.clone()).await.ok();
    team.change_plan("free").await;
    team.put("plan", upgrade).await.assert_error(409, "duplicate_reference");
    team.get("plan").await.ok().assert_contains(json!({"plan": "free"}));
}
