use crate::harness::*;

/// The `balance` in each `wallet.low` event.
pub async fn list_low_balances(app: &App) -> Vec<i64> {
    let events = app.list("events").await.into_iter().filter(|it| it["type"] == "wallet.low");
    events.map(|event| event["data"]["balance"].int()).collect()
}

async fn create_wallet(app: &App, balance: i64) -> Client {
    let team = app.customer("team-1");
    team.grant(balance).await;
    team.put("wallets/credits", json!({"low_balance": 20})).await.ok();
    team
}

async fn hold_and_capture(team: &Client, held: i64, captured: i64) {
    let hold = team.post("holds", json!({"amount": held})).await.id();
    team.post(&format!("holds/{hold}/capture"), json!({"amount": captured})).await.ok();
}

#[tokio::test]
async fn a_hold_counts_only_when_it_is_captured() {
    let app = App::start().await;
    let team = create_wallet(&app, 100).await;
    for _ in 0..3 {
        hold_and_capture(&team, 90, 1).await;
    }
    assert!(list_low_balances(&app).await.is_empty());

    team.spend(67).await.ok();
    hold_and_capture(&team, 15, 12).await;
    assert_eq!(list_low_balances(&app).await, [18]);
}

#[tokio::test]
async fn only_the_outcome_of_a_transaction_counts() {
    let app = App::start().await;
    let team = create_wallet(&app, 30).await;
    let send_transaction = |steps: &[(&str, i64)]| {
        let steps =
            steps.iter().map(|(path, amount)| json!({"path": path, "body": {"amount": amount}}));
        team.post("transactions", json!({"steps": steps.collect::<Value>()}))
    };
    send_transaction(&[("spends", 25), ("grants", 25)]).await.ok();
    send_transaction(&[("spends", 25), ("spends", 25)])
        .await
        .assert_error(402, "insufficient_funds");
    team.spend(25).dry_run().await.ok();
    send_transaction(&[("spends", 15), ("spends", 5)]).await.ok();
    send_transaction(&[("grants", 50), ("spends", 50)]).await.ok();
    assert_eq!(list_low_balances(&app).await, [10]);
}

#[tokio::test]
async fn a_renewal_fires_no_alert_and_an_expiry_does() {
    let app = App::start().await;
    let plan = json!({"allowances": [{"amount": 100, "period": "day"}]});
    app.put("plans/daily", plan).await.ok();
    app.customer("team-1").put("plan", json!({"plan": "daily"})).await.ok();
    let team = create_wallet(&app, 1).await;
    app.set_clock("2030-01-03T00:00:00Z").await;
    assert_eq!(team.balance().await, 101);
    assert!(list_low_balances(&app).await.is_empty());

    team.delete("plan").await.ok();
    app.set_clock("2030-01-06T00:00:00Z").await;
    assert_eq!(team.balance().await, 1);
    assert_eq!(list_low_balances(&app).await, [1]);
}
