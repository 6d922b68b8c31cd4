//! `spendonce verify` catches each kind of corruption, and the schema refuses the plain ones.

use crate::harness::*;

const CORRUPTIONS: &[(&str, &str)] = &[
    ("wallet_totals", "UPDATE wallets SET held = held + 1"),
    ("wallet_entries", "DELETE FROM entries WHERE kind = 'refund'"),
    ("entry_chain", "UPDATE entries SET balance_after = 1 WHERE kind = 'spend'"),
    ("entry_allocations", "UPDATE entries SET allocations = '{}' WHERE kind = 'grant'"),
    ("wallet_grants", "UPDATE wallets SET live_grants = 9"),
    ("wallet_front", "UPDATE wallets SET current_grant = id"),
    ("grant_history", "UPDATE grants SET remaining = remaining - 1 WHERE remaining > 1"),
    ("grant_history", "UPDATE wallets SET current_grant_remaining = 1"),
    ("wallet_holds", "UPDATE holds SET amount = 1 WHERE status = 'open'"),
    ("hold_captures", "UPDATE holds SET spend = id WHERE status = 'captured'"),
    ("wallet_debt", "DELETE FROM repayments"),
    ("refunds", "UPDATE refunded_spends SET refunded = 1"),
    ("transfers", "UPDATE entries SET cause = id WHERE kind = 'transfer_in'"),
    ("due_times", "UPDATE customers SET due_at = NULL"),
    ("wallet_owners", "DELETE FROM customers"),
];

async fn app_with_history() -> App {
    let app = App::start().await;
    let team = app.customer("team-1");
    let spend = team.post("spends", json!({"amount": 10, "shortfall": "debt"})).await.id();
    team.grant(100).await;
    team.post(&format!("spends/{spend}/refunds"), json!({"amount": 4})).await.ok();
    team.post("holds", json!({"amount": 5})).await.ok();
    let hold = team.post("holds", json!({"amount": 5})).await.id();
    team.post(&format!("holds/{hold}/capture"), json!({})).await.ok();
    team.post("transfers", json!({"to": "team-2", "amount": 7})).await.ok();
    app
}

#[tokio::test]
async fn verify_names_each_corruption() {
    let checks =
        include_str!("../../../src/repository/wallets/invariants.sql").matches("-- check ").count();
    assert_eq!(CORRUPTIONS.chunk_by(|one, next| one.0 == next.0).count(), checks);
    let app = app_with_history().await;
    app.database.run("ALTER TABLE wallets DROP CONSTRAINT wallet_adds_up").await;
    for (check, corruption) in CORRUPTIONS {
        app.assert_verify_catches(check, corruption).await;
    }
}

#[tokio::test]
async fn the_schema_itself_refuses_to_rewrite_history_or_overspend() {
    let app = app_with_history().await;
    let session = app.database.session().await;
    for (statement, objection) in [
        ("UPDATE entries SET amount = 0", "append-only"),
        ("DELETE FROM entries", "append-only"),
        ("TRUNCATE entries", "append-only"),
        ("UPDATE wallets SET available = -1, balance = held - 1", "wallet_adds_up"),
        ("UPDATE wallets SET current_grant_remaining = -1", "wallet_adds_up"),
        ("UPDATE grants SET remaining = -1", "grant_within_amount"),
        ("UPDATE refunded_spends SET refunded = amount + 1", "refunds_within_spend"),
    ] {
        let error = session.batch_execute(statement).await.unwrap_err();
        assert!(error.as_db_error().unwrap().message().contains(objection), "{statement}");
    }
}
