//! Metered quotas and their periods.

use super::*;

async fn with_quota(limit: Value) -> (App, Client) {
    let app = App::start().await;
    app.default_plan(json!({"limits": {"calls": limit}})).await;
    let team = app.customer("team-1");
    (app, team)
}

async fn events(app: &App, kind: &str) -> i64 {
    let lines = "event_batches, string_to_table(rtrim(events, E'\\n'), E'\\n') AS line";
    app.database.count(&format!("{lines} WHERE line::json ->> 'type' = '{kind}'")).await
}

#[tokio::test]
async fn a_hard_quota_refuses_whole_uses_until_its_period_ends() {
    let (app, team) = with_quota(quota(10, "day")).await;
    team.limit("calls").await.assert_contains(json!({"max": 10, "used": 0, "remaining": 10}));
    team.calls(11).await.assert_error(409, "limit_reached");
    assert_eq!(app.database.count("customers").await, 0);

    let first = team.calls(7);
    first.clone().await.ok().assert_contains(json!({"used": 7, "remaining": 3}));
    assert!(first.await.is_replay());
    let refusal = team.calls(4).await.assert_error(409, "limit_reached");
    refusal.assert_contains(json!({"remaining": 3, "required": 4, "resets_at": midnight("01-02")}));
    team.calls(3).await.ok();
    assert_eq!(events(&app, "limit.reached").await, 1);

    app.set_clock("2030-01-01T23:59:59.999999Z").await;
    team.calls(1).await.assert_error(409, "limit_reached");
    app.set_date("01-02").await;
    team.post("usage", json!({"limit": "calls"})).await.ok().assert_contains(json!({"used": 1}));
    team.post("usage", json!({"limit": "other"})).await.assert_error(409, "not_in_plan");
}

#[tokio::test]
async fn a_soft_quota_counts_on_and_says_so_once() {
    let soft = json!({"type": "metered", "max": 10, "period": "month", "soft": true});
    let (app, team) = with_quota(soft).await;
    for (quantity, used, exceeded) in [(10, 10, 0), (5, 15, 1), (5, 20, 1)] {
        team.calls(quantity).await.ok().assert_contains(json!({"used": used, "remaining": 0}));
        assert_eq!(events(&app, "limit.exceeded").await, exceeded);
    }
    assert_eq!(events(&app, "limit.reached").await, 1);
    team.calls((1 << 53) - 1).await.assert_error(409, "total_too_large");
}

#[tokio::test]
async fn a_use_is_reversed_once_and_only_into_its_own_period() {
    let (app, team) = with_quota(quota(10, "day")).await;
    let reverse = |id: &str| team.post(&format!("usage/{id}/reverse"), json!({}));
    let (first, second) = (team.calls(4).await.id(), team.calls(6).await.id());
    let elsewhere = app.customer("team-2").post(&format!("usage/{first}/reverse"), json!({}));
    elsewhere.await.assert_error(404, "not_found");
    reverse(&first).await.ok().assert_contains(json!({"used": 6, "remaining": 4, "lapsed": 0}));
    reverse(&first).await.assert_error(409, "usage_reversed");

    app.set_date("01-02").await;
    team.calls(10).await.ok();
    reverse(&second).await.ok().assert_contains(json!({"used": 10, "lapsed": 6}));
    let read = team.get(&format!("usage/{second}")).await.ok();
    read.assert_contains(json!({"quantity": 6, "reversed_at": midnight("01-02")}));
}

#[tokio::test]
async fn a_reference_counts_once_and_finds_its_use() {
    let (_app, team) = with_quota(quota(10, "day")).await;
    let body = json!({"limit": "calls", "reference": "job-1", "metadata": {"model": "small"}});
    let id = team.post("usage", body.clone()).await.id();
    team.post("usage", body)
        .await
        .assert_error(409, "duplicate_reference")
        .assert_contains(json!({"id": id}));
    team.calls(2).await.ok().assert_contains(json!({"used": 3}));
    let found = json!(team.list("usage?reference=job-1").await);
    found.assert_contains(json!([{"id": id, "metadata": {"model": "small"}}]));
    assert_eq!(team.list("usage?name=calls").await.len(), 2);
    assert_eq!(team.list("usage?name=other").await.len(), 0);
}

#[tokio::test]
async fn periods_count_from_the_anchor_and_short_months_clamp() {
    let app = App::start().await;
    let periods = ["minute", "hour", "day", "week", "month", "year"];
    let limits: Value = periods.iter().map(|period| (*period, quota(1, period))).collect();
    app.declare_plan("all", json!({"limits": limits})).await;
    let resets = async |anchor: &str, period: &str| {
        let team = app.customer(anchor);
        team.put("plan", json!({"plan": "all", "anchor": anchor})).await.ok();
        team.limit(period).await["resets_at"].clone()
    };
    let last_of_january = "2029-01-31T10:20:30Z";
    for (now, anchor, period, expected) in [
        (START, last_of_january, "minute", "2030-01-01T00:00:30Z"),
        (START, last_of_january, "hour", "2030-01-01T00:20:30Z"),
        (START, last_of_january, "day", "2030-01-01T10:20:30Z"),
        (START, last_of_january, "week", "2030-01-02T10:20:30Z"),
        (START, "2044-05-09T23:00:00-05:00", "month", "2030-01-10T04:00:00Z"),
        (START, "2028-02-29T00:00:00Z", "year", "2030-02-28T00:00:00Z"),
        ("2030-01-31T10:20:29Z", last_of_january, "month", "2030-01-31T10:20:30Z"),
        ("2030-01-31T10:20:30Z", last_of_january, "month", "2030-02-28T10:20:30Z"),
        ("2030-02-28T10:20:30Z", last_of_january, "month", "2030-03-31T10:20:30Z"),
        ("2031-03-01T00:00:00Z", "2028-02-29T00:00:00Z", "year", "2032-02-29T00:00:00Z"),
        ("2032-02-01T00:00:00Z", last_of_january, "month", "2032-02-29T10:20:30Z"),
    ] {
        app.set_clock(now).await;
        assert_eq!(resets(anchor, period).await, expected, "{period} from {anchor}, at {now}");
    }
}

#[tokio::test]
async fn a_late_use_does_not_shift_the_reset() {
    let (app, team) = with_quota(quota(10, "month")).await;
    app.set_date("01-10").await;
    team.grant(1).await;
    app.set_date("04-25").await;
    team.calls(1).await.ok().assert_contains(json!({"resets_at": midnight("05-10")}));
}
