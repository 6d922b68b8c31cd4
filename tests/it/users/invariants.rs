//! `verify` notices each way in which the people's tables could go wrong.

use super::*;

/// A check, a table, and a corruption of that table which breaks the check.
const CORRUPTIONS: &[(&str, &str, &str)] = &[
    ("user_customers", "customers", "UPDATE customers SET external_id = NULL"),
    ("user_addresses", "users", "UPDATE users SET address = (SELECT address FROM users LIMIT 1)"),
    ("memberships", "users", "UPDATE users SET address = gen_random_uuid()"),
    ("invitation_addresses", "invitations", "UPDATE invitations SET address = customer"),
    ("invitation_seats", "slots", "UPDATE slots SET id = gen_random_uuid()"),
    ("invitation_expiry", "customers", "UPDATE customers SET due_at = NULL"),
    ("vote_tallies", "tallies", "UPDATE tallies SET sum = sum + 1"),
    ("erased_notes", "notes", "UPDATE notes SET reason = 'still here'"),
];

#[tokio::test]
async fn each_check_catches_its_corruption() {
    let app = App::start().await;
    let (owner, guest) = (Person::new(&app, "owner").await, Person::new(&app, "guest").await);
    guest.join(&owner).await;
    invite(&owner, "next").await.ok();
    owner.put("votes/dark-mode", json!({})).await.ok();
    let gone = app.customer("team-1");
    gone.post("grants", json!({"amount": 1, "reason": "a gift"})).await.ok();
    gone.post("erasure", json!({})).await.ok();
    wait_until("it is erased", async || gone.get("erasure").await.ok()["status"] == "completed")
        .await;

    app.database.remove("guards").await;
    app.database.run("ALTER TABLE user_sessions DROP CONSTRAINT sessions_tenant_user_fkey").await;
    for (check, table, corruption) in CORRUPTIONS {
        app.database.run(&format!("CREATE TEMP TABLE saved AS TABLE {table}; {corruption}")).await;
        let report = app.service.verify().unwrap_err().to_string();
        assert!(report.contains(check), "{check} is not in {report}");
        let restore =
            format!("DELETE FROM {table}; INSERT INTO {table} TABLE saved; DROP TABLE saved");
        app.database.run(&restore).await;
    }
}
