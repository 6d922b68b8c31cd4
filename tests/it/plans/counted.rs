//! Counted limits, leases, flags and overrides.

use super::*;

#[tokio::test]
async fn a_slot_is_taken_once_by_id_and_freed_once() {
    let app = App::start().await;
    app.default_plan(json!({"limits": {"projects": count(2)}})).await;
    let team = app.customer("team-1");
    team.project("a")
        .await
        .ok()
        .assert_contains(json!({"id": "a", "created": true, "remaining": 1}));
    team.project("b%2F1")
        .await
        .ok()
        .assert_contains(json!({"id": "b/1", "used": 2, "remaining": 0}));
    team.project("a").await.ok().assert_contains(json!({"created": false, "used": 2}));
    let refusal = team.project("A").await.assert_error(409, "limit_reached");
    refusal.assert_contains(json!({"limit": "projects", "max": 2, "used": 2}));
    app.customer("team-2")
        .project("a")
        .await
        .ok()
        .assert_contains(json!({"created": true, "used": 1}));

    for freed in [true, false] {
        team.delete("resources/projects/a")
            .await
            .ok()
            .assert_contains(json!({"freed": freed, "used": 1}));
    }
    team.get("resources/projects/a").await.assert_error(404, "not_found");
    team.project("c").dry_run().await.ok().assert_contains(json!({"used": 2}));
    json!(team.list("resources/projects").await).assert_contains(json!([{"id": "b/1"}]));
}

#[tokio::test]
async fn one_resource_replaces_another_in_a_transaction() {
    let app = App::start().await;
    app.default_plan(json!({"limits": {"projects": count(1)}})).await;
    let team = app.customer("team-1");
    team.project("a").await.ok();
    let step = |method: &str, id: &str| json!({"method": method, "path": format!("resources/projects/{id}")});
    team.post("transactions", json!({"steps": [step("DELETE", "a"), step("PUT", "a")]})).await.ok();
    team.post("transactions", json!({"steps": [step("DELETE", "a"), step("PUT", "b")]})).await.ok();

    let unpaid = json!([step("DELETE", "b"), {"path": "spends", "body": {"amount": 1}}]);
    team.post("transactions", json!({"steps": unpaid}))
        .await
        .assert_error(402, "insufficient_funds");
    json!(team.list("resources/projects").await).assert_contains(json!([{"id": "b"}]));
}

#[tokio::test]
async fn a_lease_ends_on_time_unless_it_is_renewed() {
    let app = App::start().await;
    app.default_plan(json!({"limits": {"projects": count(3)}})).await;
    let team = app.customer("team-1");
    let lease = |id| team.put(&format!("resources/projects/{id}"), json!({"expires_in": 60}));
    for id in ["renewed", "abandoned", "kept"] {
        lease(id).await.ok().assert_contains(json!({"expires_at": "2030-01-01T00:01:00Z"}));
    }
    app.set_clock("2030-01-01T00:00:59.999999Z").await;
    lease("late").await.assert_error(409, "limit_reached");
    lease("renewed").await.ok().assert_contains(json!({"created": false}));
    team.project("abandoned")
        .await
        .ok()
        .assert_contains(json!({"expires_at": "2030-01-01T00:01:00Z"}));
    let permanent = team.put("resources/projects/kept", json!({"expires_in": null}));
    permanent.await.ok().assert_contains(json!({"expires_at": null}));

    app.set_clock("2030-01-01T00:01:00Z").await;
    lease("late").await.ok().assert_contains(json!({"used": 3}));
    lease("abandoned").await.assert_error(409, "limit_reached");
    app.set_date("01-02").await;
    json!(team.list("resources/projects").await).assert_contains(json!([{"id": "kept"}]));
}

#[tokio::test]
async fn more_leases_than_one_chunk_all_end() {
    let app = App::start().await;
    app.default_plan(json!({"limits": {"jobs": {"type": "count", "max": null}}})).await;
    let lease = |n: usize| {
        let path = format!("/v1/customers/team-1/resources/jobs/{n}");
        json!({"method": "PUT", "path": path, "idempotency_key": path, "body": {"expires_in": 9}})
    };
    // In parts, so that a busy machine still answers each within its deadline.
    for leases in (0..450).map(lease).collect::<Vec<_>>().chunks(50) {
        app.post("batch", json!({"requests": leases})).await.ok();
    }
    let team = app.customer("team-1");
    team.limit("jobs").await.assert_contains(json!({"used": 450, "max": null, "remaining": null}));
    app.set_date("01-02").await;
    team.limit("jobs").await.assert_contains(json!({"used": 0}));
}

#[tokio::test]
async fn lowering_a_limit_deletes_nothing_and_refuses_more() {
    let app = App::start().await;
    app.default_plan(json!({"limits": {"projects": count(3)}})).await;
    let team = app.customer("team-1");
    assert_outcomes(&race(3, |n| team.project(n)).await, &[("ok", 3)]);
    app.default_plan(json!({"limits": {"projects": count(1)}})).await;
    team.limit("projects").await.assert_contains(json!({"max": 1, "used": 3, "remaining": 0}));
    team.project(0).await.ok();
    team.delete("resources/projects/0").await.ok();
    team.project(0).await.assert_error(409, "limit_reached");

    app.default_plan(json!({"limits": null})).await;
    team.project(0).await.assert_error(409, "not_in_plan");
    team.delete("resources/projects/1")
        .await
        .ok()
        .assert_contains(json!({"freed": true, "used": 1}));
}

#[tokio::test]
async fn overrides_replace_add_and_remove_limits_for_one_customer() {
    let app = App::start().await;
    let flag = json!({"type": "flag"});
    let limits = json!({"projects": count(1), "calls": quota(5, "day"), "sso": flag});
    app.default_plan(json!({"limits": limits})).await;
    let (team, other) = (app.customer("team-1"), app.customer("team-2"));
    let overrides = json!({"projects": count(2), "audit": flag, "sso": null});
    team.put("plan", json!({"plan": "free", "overrides": overrides})).await.ok();

    assert_outcomes(&race(3, |n| team.project(n)).await, &[("ok", 2), ("limit_reached", 1)]);
    team.calls(2).await.ok();
    team.get("limits").await.ok().assert_contains(json!({"plan": "free", "data": [
        {"limit": "audit", "type": "flag"},
        {"limit": "calls", "max": 5, "used": 2, "remaining": 3, "resets_at": midnight("01-02")},
        {"limit": "projects", "max": 2, "used": 2, "remaining": 0, "resets_at": null},
    ]}));
    team.get("limits/sso").await.assert_error(409, "not_in_plan");
    other.limit("sso").await.assert_contains(json!({"type": "flag"}));
    other.get("limits/audit").await.assert_error(409, "not_in_plan");
    other.put("resources/calls/a", json!({})).await.assert_error(422, "invalid_value");

    team.put("plan", json!({"plan": "free", "overrides": {}})).await.ok();
    team.limit("projects").await.assert_contains(json!({"max": 1, "used": 2}));
}
