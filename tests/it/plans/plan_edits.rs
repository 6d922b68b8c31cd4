//! Declaring, editing and retiring plans.

use super::*;

#[tokio::test]
async fn an_edit_takes_nothing_back_and_a_raise_tops_up() {
    let app = App::start().await;
    let (follower, subscriber) = (app.customer("team-1"), app.customer("team-2"));
    follower.grant(1).await;
    app.default_plan(build_allowance_plan(100, "month", 0)).await;
    subscriber.change_plan("free").await;
    subscriber.grant(1).await;
    for (day, amount, expected) in [
        ("01-02", 100, 101),
        ("01-03", 10, 101),
        ("01-04", 150, 151),
        ("01-05", 20, 151),
        ("02-01", 20, 21),
    ] {
        app.set_date(day).await;
        app.default_plan(build_allowance_plan(amount, "month", 0)).await;
        assert_eq!((follower.balance().await, subscriber.balance().await), (expected, expected));
    }
}

#[tokio::test]
async fn a_customer_who_is_settled_late_gets_the_terms_of_each_period() {
    let app = App::start().await;
    app.default_plan(build_allowance_plan(100, "month", 1000)).await;
    let teams = [app.customer("follower"), app.customer("subscriber")];
    teams[1].change_plan("free").await;
    let mut locks = Vec::new();
    for (team, name) in teams.iter().zip(["follower", "subscriber"]) {
        team.spend(100).await.ok();
        // While this is held, no timer can settle them.
        locks.push(app.database.lock_customer(name).await);
    }
    for (day, amount) in [("01-15", 50), ("04-01", 7), ("05-10", 1)] {
        app.set_date(day).await;
        app.default_plan(build_allowance_plan(amount, "month", 1000)).await;
    }
    drop(locks);
    for team in teams {
        assert_eq!(team.balance().await, 3 * 50 + 7);
    }
}

#[tokio::test]
async fn an_edit_writes_nothing_about_a_hundred_thousand_customers() {
    let app = App::start().await;
    app.default_plan(build_allowance_plan(100, "month", 0)).await;
    app.customer("team-1").spend(30).await.ok();
    app.database
        .run(
            "INSERT INTO customers (tenant, id, created_at, settled_at, plans_revision)
             SELECT tenant, gen_random_uuid(), created_at, settled_at, plans_revision
             FROM customers, generate_series(1, 100000)",
        )
        .await;
    let versions = "SELECT sum(xmin::text::bigint)::bigint FROM customers";
    let before: i64 = app.database.value(versions).await;
    app.default_plan(build_allowance_plan(200, "month", 0)).await;
    assert_eq!(app.database.value::<i64>(versions).await, before);
    assert_eq!(app.customer("team-1").balance().await, 170);
}

#[tokio::test]
async fn a_spend_under_a_plan_writes_no_row_of_the_plans() {
    let app = App::start().await;
    app.default_plan(build_allowance_plan(100, "month", 0)).await;
    let team = app.customer("team-1");
    let spend = || team.post("spends", json!({"amount": 1, "member": "member-1"}));
    spend().await.ok();
    let versions = "SELECT concat_ws(' ', customers.xmin, members.xmin, allowances.xmin)
                    FROM customers, members, allowances";
    let before: String = app.database.value(versions).await;
    spend().await.ok().assert_contains(json!({"available": 98}));
    assert_eq!(app.database.value::<String>(versions).await, before);
}

#[tokio::test]
async fn there_is_one_default_and_a_retired_plan_keeps_its_customers() {
    let app = App::start().await;
    let (follower, subscriber) = (app.customer("team-1"), app.customer("team-2"));
    follower.get("limits").await.ok().assert_contains(json!({"plan": null, "data": []}));
    app.default_plan(json!({"limits": {"projects": count(1)}})).await;
    subscriber.change_plan("free").await;
    app.delete("plans/free").await.assert_error(409, "plan_is_default");

    app.declare_plan("new", json!({"default": true, "limits": {"projects": count(2)}})).await;
    app.delete("plans/free").await.ok().assert_contains(json!({"default": false, "retired": true}));
    follower.limit("projects").await.assert_contains(json!({"max": 2}));
    subscriber.limit("projects").await.assert_contains(json!({"max": 1}));
    subscriber.change_plan("free").await;
    follower.put("plan", json!({"plan": "free"})).await.assert_error(409, "plan_retired");

    app.declare_plan("new", json!({"default": false})).await;
    follower.project("a").await.assert_error(409, "not_in_plan");
    app.get("plans/new").await.ok().assert_contains(json!({"limits": {"projects": count(2)}}));
    assert_eq!(app.list("plans").await.len(), 2);
    app.tenant("other").get("plans/new").await.assert_error(404, "not_found");
}

#[tokio::test]
async fn an_edit_keeps_absent_fields_and_clears_null_ones() {
    let app = App::start().await;
    let edit = |body| app.put("plans/free", body);
    app.default_plan(build_allowance_plan(100, "month", 0)).await;
    let limits = json!({"projects": count(3)});
    let expected = json!({"default": true, "limits": limits, "allowances": [{"amount": 100}]});
    edit(json!({"limits": limits})).await.ok().assert_contains(expected.clone());
    edit(json!({})).await.ok().assert_contains(expected);
    edit(json!({"retired": true})).await.assert_error(409, "plan_is_default");
    let cleared = edit(json!({"default": null, "allowances": null})).await.ok();
    cleared.assert_contains(json!({"default": false, "limits": limits, "allowances": []}));

    app.delete("plans/free").await.ok();
    let retired = edit(json!({"limits": null})).await.ok();
    assert_eq!((&retired["retired"], &retired["limits"]), (&json!(true), &json!({})));
    edit(json!({"default": true})).await.assert_error(409, "plan_retired");
    edit(json!({"retired": false})).await.ok();
    app.customer("team-1").change_plan("free").await;
}

#[tokio::test]
async fn an_edited_length_applies_to_a_quota_at_once_and_to_an_allowance_at_its_end() {
    let app = App::start().await;
    let plan = |amount, period| {
        let allowances = build_allowance_plan(amount, period, 0)["allowances"].clone();
        json!({"allowances": allowances, "limits": {"calls": quota(amount, period)}})
    };
    app.default_plan(plan(100, "month")).await;
    let team = app.customer("team-1");
    team.calls(100).await.ok();
    app.default_plan(plan(1200, "year")).await;
    team.calls(1).await.ok().assert_contains(json!({"max": 1200, "used": 1}));
    team.change_plan("free").await;
    assert_eq!(team.balance().await, 100);

    app.set_date("02-01").await;
    let expected = json!({"remaining": 1200, "resets_at": "2031-02-01T00:00:00Z"});
    team.get("limits").await.ok().assert_contains(json!({"allowances": [expected]}));
}

#[tokio::test]
async fn an_added_allowance_is_the_same_for_idle_and_active_customers() {
    let app = App::start().await;
    app.default_plan(json!({})).await;
    let (active, idle) = (app.customer("team-1"), app.customer("team-2"));
    for team in [&active, &idle] {
        team.post("spends", json!({"amount": 30, "shortfall": "debt"})).await.ok();
    }
    app.set_date("02-15").await;
    app.default_plan(build_allowance_plan(100, "month", 1000)).await;
    assert_eq!(active.balance().await, 70);
    app.set_date("05-10").await;
    assert_eq!((active.balance().await, idle.balance().await), (370, 370));
}

#[tokio::test]
async fn a_bad_plan_is_refused_by_name() {
    let app = App::start().await;
    let monthly = json!({"amount": 1, "period": "month"});
    let many: Value = (0..201).map(|n| (format!("flag-{n}"), json!({"type": "flag"}))).collect();
    let limit = |limit: Value| json!({"limits": {"a": limit}}).to_string();
    for (body, cause) in [
        (limit(json!({"type": "count"})), "limits.a.max"),
        (limit(json!({"type": "count", "max": -1})), "-1 is not from 0"),
        (limit(json!({"type": "count", "max": 1, "soft": true})), "soft"),
        (limit(json!({"type": "flag", "max": 1})), "max"),
        (limit(json!({"type": "metered", "max": 1})), "limits.a.period"),
        (limit(quota(1, "fortnight")), "fortnight"),
        (limit(Value::Null), "limits.a"),
        (r#"{"limits": {"a": {"type": "flag"}, "a": {"type": "flag"}}}"#.into(), "limits.a"),
        (json!({"limits": many}).to_string(), "at most 200"),
        (json!({"allowances": [monthly, monthly]}).to_string(), "credits has more than one"),
        (build_allowance_plan(0, "month", 0).to_string(), "allowances[0].amount"),
    ] {
        let problem =
            app.put("plans/bad", json!({})).bytes(body).await.assert_error(422, "invalid_value");
        assert!(problem["detail"].text().contains(cause), "{problem} does not name {cause}");
    }
    let unknown = json!({"allowances": [{"asset": "gems", "amount": 1, "period": "day"}]});
    app.put("plans/bad", unknown).await.assert_error(422, "unknown_asset");
    assert_eq!(app.list("plans").await.len(), 0);
}

#[tokio::test]
async fn a_raise_rolls_over_and_repays_debt_whether_or_not_anyone_looks() {
    let app = App::start().await;
    app.default_plan(build_allowance_plan(100, "month", 5000)).await;
    let (watched, idle) = (app.customer("team-1"), app.customer("team-2"));
    for team in [&watched, &idle] {
        team.post("spends", json!({"amount": 400, "shortfall": "debt"})).await.ok();
    }
    let lock = app.database.lock_customer("team-2").await;
    for (day, amount, balance) in [("01-15", 1000, 600), ("03-10", 1200, 2800)] {
        app.set_date(day).await;
        app.default_plan(build_allowance_plan(amount, "month", 5000)).await;
        assert_eq!(watched.balance().await, balance);
    }
    app.set_date("04-01").await;
    drop(lock);
    assert_eq!((watched.balance().await, idle.balance().await), (4000, 4000));
}
