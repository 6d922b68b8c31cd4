//! Grants, spends, debt, refunds and transfers, one at a time.

use crate::harness::*;

#[tokio::test]
async fn credit_is_consumed_by_priority_then_expiry_then_category_then_age() {
    let app = App::start().await;
    let team = app.customer("team-1");
    let mut grants = Vec::new();
    for terms in [
        json!({"amount": 1, "category": "paid"}),
        json!({"amount": 1}),
        json!({"amount": 1}),
        json!({"amount": 1, "expires_at": "2032-01-01T00:00:00Z"}),
        json!({"amount": 1, "expires_at": "2031-01-01T00:00:00Z", "category": "paid"}),
        json!({"amount": 1, "priority": 10, "category": "paid"}),
    ] {
        grants.push(team.post("grants", terms).await.id());
    }
    let order = [5, 4, 3, 1, 2, 0].map(|place| json!({"grant": grants[place], "amount": 1}));
    team.spend(6).await.ok().assert_contains(json!({"available": 0, "allocations": order}));
}

#[tokio::test]
async fn the_current_grant_is_exact_wherever_it_is_read_and_yields_to_a_better_one() {
    let app = App::start().await;
    let team = app.customer("team-1");
    let left = async || -> Vec<_> {
        team.list("grants").await.iter().map(|grant| grant["remaining"].int()).collect()
    };
    let old = team.grant(100).await;
    let early = team.spend(10).await.id();
    team.spend(20).await.ok();
    assert_eq!(left().await, [70]);

    let urgent = team.post("grants", json!({"amount": 8, "priority": 1})).await.id();
    team.spend(5).await.ok().assert_contains(json!({"allocations": [{"grant": urgent}]}));
    team.post(&format!("spends/{early}/refunds"), json!({})).await.ok();
    assert_eq!(left().await, [80, 3]);

    let across = json!([{"grant": urgent, "amount": 3}, {"grant": old, "amount": 1}]);
    team.spend(4).await.ok().assert_contains(json!({"allocations": across}));
    team.spend(9).await.ok();
    team.post(&format!("grants/{old}/void"), json!({}))
        .await
        .ok()
        .assert_contains(json!({"voided": 70}));
    assert_eq!(left().await, [0, 0]);
}

#[tokio::test]
async fn a_spend_reaches_across_hundreds_of_grants() {
    let app = App::start().await;
    let team = app.customer("team-1");
    race(300, |_| team.post("grants", json!({"amount": 2}))).await;
    let spend = team.spend(599).await.ok();
    assert_eq!((spend["allocations"].items().len(), spend["available"].int()), (300, 1));
}

#[tokio::test]
async fn past_the_overdraft_the_shortfall_decides() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.grant(10).await;
    team.put("wallets/credits", json!({"overdraft_limit": 5})).await.ok();
    let spend = |shortfall| team.post("spends", json!({"amount": 20, "shortfall": shortfall}));

    let refusal = spend("refuse").await.assert_error(402, "insufficient_funds");
    refusal.assert_contains(json!({"required": 20, "available": 10, "shortfall": 5}));
    spend("partial").await.ok().assert_contains(json!({"amount": 15, "debt": 5}));
    spend("debt").await.ok().assert_contains(json!({"amount": 20, "debt": 20}));
    team.wallet().await.assert_contains(json!({"balance": -25, "available": 0, "debt": 25}));

    team.post("grants", json!({"amount": 30}))
        .await
        .ok()
        .assert_contains(json!({"repaid": 25, "available": 5}));
}

#[tokio::test]
async fn a_refund_cancels_debt_and_then_refills_grants_last_first() {
    let app = App::start().await;
    let team = app.customer("team-1");
    let (first, second) = (team.grant(10).await, team.grant(10).await);
    let spend = team.post("spends", json!({"amount": 25, "shortfall": "debt"})).await.id();
    let refund = |body| team.post(&format!("spends/{spend}/refunds"), body);

    let returned = [json!({"grant": second, "amount": 7})];
    refund(json!({"amount": 12}))
        .await
        .ok()
        .assert_contains(json!({"available": 7, "allocations": returned}));
    refund(json!({"amount": 14})).await.assert_error(409, "refund_exceeds_spend");
    team.post(&format!("grants/{first}/void"), json!({})).await.ok();
    refund(json!({}))
        .await
        .ok()
        .assert_contains(json!({"amount": 13, "lapsed": 10, "available": 10}));
    assert_eq!(team.list(&format!("spends/{spend}/refunds")).await.len(), 2);
}

#[tokio::test]
async fn transferred_credit_keeps_its_terms() {
    let app = App::start().await;
    let (sender, recipient) = (app.customer("team-1"), app.customer("team-2"));
    let terms = json!({"category": "paid", "expires_at": "2031-01-01T00:00:00Z"});
    let mut grant = terms.clone();
    (grant["amount"], grant["price"]) = (json!(100), json!({"amount": 500, "currency": "usd"}));
    sender.post("grants", grant).await.ok();
    sender.put("wallets/credits", json!({"overdraft_limit": 50})).await.ok();

    let transfer = |to, amount| sender.post("transfers", json!({"to": to, "amount": amount}));
    transfer("team-2", 101).await.assert_error(402, "insufficient_funds");
    transfer("team-1", 1).await.assert_error(422, "invalid_value");
    let id = transfer("team-2", 40).await.id();
    sender
        .get(&format!("transfers/{id}"))
        .await
        .ok()
        .assert_contains(json!({"counterparty": "team-2"}));
    let received = &recipient.list("grants").await[0];
    received.assert_contains(terms);
    received.assert_contains(json!({"remaining": 40, "price": {"amount": 200}}));
}

#[tokio::test]
async fn a_frozen_wallet_lets_nothing_out() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.put("wallets/credits", json!({"frozen": true})).await.ok();
    team.grant(10).await;
    team.spend(1).await.assert_error(409, "wallet_frozen");
    team.post("holds", json!({"amount": 1})).await.assert_error(409, "wallet_frozen");
    team.post("transfers", json!({"to": "team-2", "amount": 1}))
        .await
        .assert_error(409, "wallet_frozen");
    team.put("wallets/credits", json!({"frozen": false})).await.ok();
    team.spend(1).await.ok();
}

#[tokio::test]
async fn no_total_passes_what_json_can_hold() {
    let app = App::start().await;
    let team = app.customer("team-1");
    let most = (1 << 53) - 1;
    team.grant(most).await;
    team.post("grants", json!({"amount": 1})).await.assert_error(409, "total_too_large");
    let owe = |amount: i64| team.post("spends", json!({"amount": amount, "shortfall": "debt"}));
    owe(most).await.ok();
    owe(most).await.ok();
    owe(1).await.assert_error(409, "total_too_large");
    assert_eq!(team.balance().await, -most);
}

#[tokio::test]
async fn an_assets_scale_is_fixed_once_it_is_used() {
    let app = App::start().await;
    let grant = || app.customer("team-1").post("grants", json!({"amount": 5, "asset": "eur"}));
    grant().await.assert_error(422, "unknown_asset");
    app.put("assets/eur", json!({"scale": 3})).await.ok();
    app.put("assets/eur", json!({"scale": 2})).await.ok();
    grant().await.ok();
    app.put("assets/eur", json!({"scale": 3})).await.assert_error(409, "asset_in_use");
    app.delete("assets/eur").await.assert_error(409, "asset_in_use");
    assert_eq!(app.customer("team-1").balance().await, 0);
}

#[tokio::test]
async fn entries_are_paged_and_filtered() {
    let app = App::start().await;
    let team = app.customer("team-1");
    team.grant(100).await;
    for day in 2..=6 {
        app.set_clock(&format!("2030-01-0{day}T00:00:00Z")).await;
        let body = json!({"amount": day, "member": format!("m{}", day % 2), "reference": format!("r{day}")});
        team.post("spends", body).await.ok();
    }
    let sequences = async |query: &str| {
        let page = team.get("wallets/credits/entries").query(query).await.ok();
        let sequences = page["data"].items().iter().map(|entry| entry["sequence"].int());
        (sequences.collect::<Vec<_>>(), page["next_cursor"].clone())
    };
    assert_eq!(sequences("kind=grant").await, (vec![1], Value::Null));
    assert_eq!(sequences("member=m1").await.0, [3, 5]);
    assert_eq!(sequences("reference=r4").await.0, [4]);
    assert_eq!(sequences("from=2030-01-03T00:00:00Z&to=2030-01-05T00:00:00Z").await.0, [3, 4]);
    let (newest, cursor) = sequences("order=desc&limit=4").await;
    assert_eq!(newest, [6, 5, 4, 3]);
    assert_eq!(sequences(&format!("order=desc&cursor={}", cursor.text())).await.0, [2, 1]);
}

#[tokio::test]
async fn customers_exist_from_their_first_write_under_their_exact_id() {
    let app = App::start().await;
    let odd = app.customer("%C3%9Cn%2F'%3B%20DROP");
    assert_eq!(odd.balance().await, 0);
    odd.spend(1).await.assert_error(402, "insufficient_funds");
    assert_eq!(app.list("customers").await, [] as [Value; 0]);

    odd.put("", json!({"email": "Billing@example.com"})).await.ok();
    app.customer("team").grant(1).await;
    assert_eq!(app.customer("TEAM").balance().await, 0);
    for text in ["bILL", "%C3%BCN/", "%C3%9Cn/"] {
        json!(app.list(&format!("customers?q={text}")).await)
            .assert_contains(json!([{"id": "Ün/'; DROP"}]));
    }
    app.customer("named").put("", json!({"name": "Κωστας İstanbul"})).await.ok();
    for text in ["ΚΩΣΤΑΣ", "κωσ", "İSTANBUL"] {
        json!(app.list(&format!("customers?q={text}")).await)
            .assert_contains(json!([{"id": "named"}]));
    }
    assert_eq!(app.list("customers?q=%25").await.len(), 0);
}
