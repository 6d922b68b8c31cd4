//! What one member may spend and hold of a shared wallet.

use super::*;

/// A wallet of 1,000, of which `member-1` may use 50 a day.
pub(super) async fn create_capped_wallet(app: &App, name: &str) -> Client {
    let team = app.customer(name);
    team.grant(1000).await;
    cap(&team, json!([{"max": 50, "period": "day"}])).await.ok();
    team
}

fn cap(team: &Client, caps: Value) -> Request {
    team.put("members/member-1", json!({"caps": caps}))
}

pub(super) fn take(team: &Client, path: &str, amount: i64) -> Request {
    team.post(path, json!({"amount": amount, "member": "member-1"}))
}

async fn remaining(team: &Client) -> i64 {
    team.get("members/member-1/caps").await.ok()["caps"][0]["remaining"].int()
}

#[tokio::test]
async fn a_cap_binds_one_member_for_one_period() {
    let app = App::start().await;
    let team = create_capped_wallet(&app, "team-1").await;
    let spend = take(&team, "spends", 45).await.id();
    let refusal = take(&team, "spends", 6).await.assert_error(409, "limit_reached");
    refusal.assert_contains(json!({"max": 50, "remaining": 5, "resets_at": midnight("01-02")}));
    team.post("spends", json!({"amount": 100, "member": "member-2"})).await.ok();
    team.spend(100).await.ok();

    let refund = || team.post(&format!("spends/{spend}/refunds"), json!({"amount": 10}));
    refund().await.ok();
    assert_eq!(remaining(&team).await, 15);
    app.set_date("01-02").await;
    take(&team, "spends", 50).await.ok();
    refund().await.ok();
    assert_eq!(remaining(&team).await, 0);
}

#[tokio::test]
async fn shortfall_decides_at_a_cap_as_it_does_at_an_empty_wallet() {
    let app = App::start().await;
    let team = create_capped_wallet(&app, "team-1").await;
    for (shortfall, spent) in [("partial", 50), ("debt", 70)] {
        let body = json!({"amount": 70, "member": "member-1", "shortfall": shortfall});
        team.post("spends", body).await.ok().assert_contains(json!({"amount": spent, "debt": 0}));
    }
    team.get("members/member-1/caps").await.ok().assert_contains(json!({"caps": [{"used": 120}]}));
}

#[tokio::test]
async fn a_hold_counts_until_it_ends_even_into_the_next_period() {
    let app = App::start().await;
    let team = create_capped_wallet(&app, "team-1").await;
    let end = |hold: &str, verb: &str, body| team.post(&format!("holds/{hold}/{verb}"), body);
    let released = take(&team, "holds", 30).await.id();
    take(&team, "holds", 21).await.assert_error(409, "limit_reached");
    end(&released, "release", json!({})).await.ok();
    take(&team, "holds", 10).await.ok();
    let long = take(&team, "holds", 40).await.id();
    end(&long, "extend", json!({"expires_in": 200_000})).await.ok();

    app.set_date("01-02").await;
    assert_eq!(remaining(&team).await, 10);
    end(&long, "capture", json!({"amount": 51})).await.assert_error(409, "limit_reached");
    end(&long, "capture", json!({"amount": 45})).await.ok();
    assert_eq!(remaining(&team).await, 5);
}

#[tokio::test]
async fn a_new_cap_sees_open_holds_and_a_changed_one_keeps_its_count() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.grant(1000).await;
    let hold = take(&team, "holds", 30).await.id();
    let daily = |max: i64| json!({"max": max, "period": "day"});
    cap(&team, json!([daily(10)]))
        .await
        .ok()
        .assert_contains(json!({"caps": [{"held": 30, "remaining": 0}]}));
    team.post(&format!("holds/{hold}/capture"), json!({})).await.ok();

    cap(&team, json!([daily(50), {"max": 25, "period": "week"}])).await.ok();
    take(&team, "spends", 21)
        .await
        .assert_error(409, "limit_reached")
        .assert_contains(json!({"max": 50}));
    take(&team, "spends", 20).await.ok();
    app.set_date("01-02").await;
    take(&team, "spends", 6)
        .await
        .assert_error(409, "limit_reached")
        .assert_contains(json!({"max": 25}));

    cap(&team, json!([daily(1), daily(2)])).await.assert_error(422, "invalid_value");
    cap(&team, json!([])).await.ok();
    take(&team, "spends", 500).await.ok();
}

#[tokio::test]
async fn a_new_anchor_resets_a_cap_and_keeps_its_holds() {
    let app = App::start().await;
    app.default_plan(json!({})).await;
    let team = create_capped_wallet(&app, "team-1").await;
    take(&team, "spends", 40).await.ok();
    take(&team, "holds", 10).await.ok();
    let change = json!({"plan": "free", "anchor": "2030-01-01T00:00:00+05:30"});
    team.put("plan", change.clone()).await.ok();
    take(&team, "spends", 40).await.ok();
    team.put("plan", change).await.ok();
    let refusal = take(&team, "spends", 1).await.assert_error(409, "limit_reached");
    refusal.assert_contains(json!({"used": 50, "resets_at": "2030-01-01T18:30:00Z"}));
}

#[tokio::test]
async fn a_member_without_a_user_is_removed_and_keeps_their_history() {
    let app = App::start().await;
    let team = create_capped_wallet(&app, "team-1").await;
    take(&team, "spends", 40).await.ok();
    let hold = take(&team, "holds", 10).await.id();
    let uuid = "3f0c9b52-7a41-4c6e-9d18-2b5e8a7c1f04";
    team.post("spends", json!({"amount": 1, "member": uuid})).await.ok();
    for member in ["member-1", uuid] {
        let path = format!("members/{member}");
        team.delete(&path).await.ok();
        team.get(&path).await.assert_error(404, "not_found");
        team.delete(&path).await.assert_error(404, "not_found");
    }
    team.post(&format!("holds/{hold}/capture"), json!({})).await.ok();
    assert_eq!(team.list("members").await.len(), 0);
    let entries = team.entries().await;
    assert_eq!(entries.iter().filter(|entry| entry["member"] == "member-1").count(), 2);

    take(&team, "spends", 500).await.ok();
    json!(team.list("members").await).assert_contains(json!([{"member": "member-1"}]));
    team.delete("members/unknown").await.assert_error(404, "not_found");
}
