use super::*;

#[tokio::test]
async fn a_customers_vote_counts_once_and_can_be_changed_or_withdrawn() {
    let app = App::start().await;
    let (one, two) = (app.customer("team-1"), app.customer("team-2"));
    let tally = async || app.get("votes/dark-mode").await.ok();
    tally().await.assert_contains(json!({"count": 0, "sum": 0}));
    for _ in 0..2 {
        one.put("votes/dark-mode", json!({}))
            .await
            .ok()
            .assert_contains(json!({"count": 1, "sum": 1}));
    }
    two.put("votes/dark-mode", json!({"value": 5})).await.ok();
    two.put("votes/light-mode", json!({})).await.ok();
    one.put("votes/dark-mode", json!({"value": -1})).await.ok();
    tally().await.assert_contains(json!({"count": 2, "sum": 4}));
    one.list("votes").await[0].assert_contains(json!({"subject": "dark-mode", "value": -1}));

    for _ in 0..2 {
        two.delete("votes/dark-mode")
            .await
            .ok()
            .assert_contains(json!({"value": null, "count": 1, "sum": -1}));
    }
    two.get("votes/dark-mode").await.assert_error(404, "not_found");
}

#[tokio::test]
async fn a_user_cannot_outweigh_others() {
    let app = App::start().await;
    let person = Person::new(&app, "member-1").await;
    person.put("votes/dark-mode", json!({"value": 2})).await.assert_error(422, "invalid_value");
    person
        .put("votes/dark-mode", json!({"value": -1}))
        .await
        .ok()
        .assert_contains(json!({"sum": -1}));
}

#[tokio::test]
async fn a_vote_that_must_be_paid_for_goes_with_its_spend() {
    let app = App::start().await;
    let steps = json!({"steps": [
        {"method": "PUT", "path": "votes/dark-mode"}, {"path": "spends", "body": {"amount": 1}},
    ]});
    app.customer("team-1")
        .post("transactions", steps)
        .await
        .assert_error(402, "insufficient_funds");
    app.get("votes/dark-mode").await.ok().assert_contains(json!({"count": 0}));
}
