//! Limits under races between two instances.

use super::caps::{create_capped_wallet, take};
use super::*;

#[tokio::test]
async fn fifty_creations_against_a_limit_of_three_give_three() {
    let app = App::pair().await;
    app.default_plan(json!({"limits": {"projects": count(3)}})).await;
    for round in 0..ROUNDS {
        let team = app.customer(&format!("team-{round}"));
        let replies = race(50, |n| team.project(n)).await;
        assert_outcomes(&replies, &[("ok", 3), ("limit_reached", 47)]);
        assert_eq!(team.list("resources/projects").await.len(), 3);
    }
}

#[tokio::test]
async fn a_quota_of_three_gives_three_to_a_new_customer_and_as_a_period_opens() {
    let app = App::pair().await;
    app.default_plan(json!({"limits": {"calls": quota(3, "day")}})).await;
    for round in 0..ROUNDS {
        let team = app.customer(&format!("team-{round}"));
        for day in [2 * round + 1, 2 * round + 2] {
            app.set_date(&format!("01-{day:02}")).await;
            let replies = race(30, |_| team.calls(1)).await;
            assert_outcomes(&replies, &[("ok", 3), ("limit_reached", 27)]);
        }
    }
}

#[tokio::test]
async fn an_allowance_is_given_once_to_a_new_customer_and_as_a_period_opens() {
    let app = App::pair().await;
    app.default_plan(build_allowance_plan(100, "day", 0)).await;
    for round in 0..ROUNDS {
        let team = app.customer(&format!("team-{round}"));
        for day in [2 * round + 1, 2 * round + 2] {
            app.set_date(&format!("01-{day:02}")).await;
            let replies = race(30, |_| team.spend(10)).await;
            assert_outcomes(&replies, &[("ok", 10), ("insufficient_funds", 20)]);
        }
    }
}

#[tokio::test]
async fn racing_upgrades_and_downgrades_top_up_once() {
    let app = App::pair().await;
    app.default_plan(build_allowance_plan(100, "month", 0)).await;
    app.declare_plan("pro", build_allowance_plan(1000, "month", 0)).await;
    for round in 0..ROUNDS {
        let team = app.customer(&format!("team-{round}"));
        team.spend(1).await.ok();
        let change = |n: usize| team.put("plan", json!({"plan": (["pro", "free"][n / 2 % 2])}));
        assert_outcomes(&race(40, change).await, &[("ok", 40)]);
        assert_eq!(team.balance().await, 999);
    }
}

#[tokio::test]
async fn a_use_is_reversed_once() {
    let app = App::pair().await;
    app.default_plan(json!({"limits": {"calls": quota(100, "day")}})).await;
    for round in 0..ROUNDS {
        let team = app.customer(&format!("team-{round}"));
        team.calls(50).await.ok();
        let reverse = format!("usage/{}/reverse", team.calls(10).await.id());
        let replies = race(20, |_| team.post(&reverse, json!({}))).await;
        assert_outcomes(&replies, &[("ok", 1), ("usage_reversed", 19)]);
        team.limit("calls").await.assert_contains(json!({"used": 50}));
    }
}

#[tokio::test]
async fn a_members_spends_and_holds_stay_within_the_cap() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let team = create_capped_wallet(&app, &format!("team-{round}")).await;
        let replies = race(40, |n| take(&team, ["spends", "holds"][n / 2 % 2], 10)).await;
        assert_outcomes(&replies, &[("ok", 5), ("limit_reached", 35)]);
        team.wallet().await.assert_contains(json!({"available": 950}));
    }
}

#[tokio::test]
async fn of_plans_that_race_to_be_the_default_one_is() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let declare = |n| app.put(&format!("plans/plan-{round}-{n}"), json!({"default": true}));
        assert_outcomes(&race(20, declare).await, &[("ok", 20)]);
        let plans = app.list("plans").await;
        assert_eq!(plans.iter().filter(|plan| plan["default"] == true).count(), 1);
    }
}
