//! Each of the plans' invariants catches a corruption.

use super::caps::{create_capped_wallet, take};
use super::*;

/// A check, a way to break it, and the way back.
const CORRUPTIONS: &[(&str, &str, &str)] = &[
    ("plan_catalogue", r#"plans SET "default" = false"#, r#"plans SET "default" = true"#),
    (
        "plan_limits",
        r#"plan_limits SET terms = terms || '{"max": 9}'"#,
        r#"plan_limits SET terms = terms || '{"max": 3}'"#,
    ),
    (
        "customer_plans",
        r#"customers SET subscription = '{"plan": "gold"}'"#,
        "customers SET subscription = NULL",
    ),
    ("slot_counts", "slot_counts SET used = 0", "slot_counts SET used = 1"),
    ("meters", "meters SET used = 1", "meters SET used = 2"),
    ("meters", "meters SET round = 2", "meters SET round = 1"),
    ("allowance_grants", "allowances SET banked = 101", "allowances SET banked = 0"),
    ("allowance_grants", "allowances SET amount = 99", "allowances SET amount = 100"),
    (
        "allowance_periods",
        "allowances SET asset = 'credits'",
        "allowances SET asset = 'images' WHERE period = 'week'",
    ),
    ("plan_due_times", "slots SET due_at = '2030-01-01T00:00:01Z'", "slots SET due_at = NULL"),
    ("member_caps", "members SET caps[1].spent = 0", "members SET caps[1].spent = 5"),
    ("member_caps", "members SET caps[1].held = 0", "members SET caps[1].held = 7"),
];

#[tokio::test]
async fn verify_names_what_is_broken() {
    let app = App::start().await;
    app.put("assets/images", json!({"scale": 0})).await.ok();
    app.default_plan(json!({
        "limits": {"projects": count(3), "calls": quota(3, "day")},
        "allowances": [
            {"amount": 100, "period": "month"},
            {"asset": "images", "amount": 100, "period": "week"},
        ],
    }))
    .await;
    let team = create_capped_wallet(&app, "team-1").await;
    for request in
        [team.project(1), team.calls(2), take(&team, "spends", 5), take(&team, "holds", 7)]
    {
        request.await.ok();
    }

    app.database.run("ALTER TABLE allowances DROP CONSTRAINT one_running_allowance").await;
    for (check, corruption, repair) in CORRUPTIONS {
        app.database.run(&format!("UPDATE {corruption}")).await;
        let report = format!("{:#}", app.service.verify().unwrap_err());
        assert!(report.contains(check), "{check} is missing from {report}");
        app.database.run(&format!("UPDATE {repair}")).await;
    }
}
