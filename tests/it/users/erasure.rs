//! What erasure ends, and what it leaves. `routes::erasure` looks for traces.

use super::*;

pub async fn erase(customer: &Client) {
    customer.post("erasure", json!({})).await.ok();
    let is_done = async || customer.get("erasure").await.ok()["status"] == "completed";
    wait_until("the erasure is complete", is_done).await;
}

#[tokio::test]
async fn an_erased_user_loses_their_sessions_and_seats_and_frees_their_address() {
    let app = App::pair().await;
    set_seats(&app, 5).await;
    let (team, other) = (app.customer("team-1"), app.customer("team-2"));
    let (person, guest) = (Person::new(&app, "leaver").await, Person::new(&app, "guest").await);
    let (own, guests_way_in) = (app.customer(&person.customer), guest.join(&person).await);
    invite(&person.join(&team).await, "alias").await.ok();
    invite(&other, "leaver").await.ok();

    own.post("erasure", json!({})).dry_run().await.ok();
    person.get("wallets").await.ok();
    erase(&own).await;
    person.get("wallets").await.assert_error(401, "unauthenticated");
    app.post("sessions", login("leaver")).await.assert_error(401, "invalid_credentials");
    guests_way_in.get("wallets").await.assert_error(404, "not_found");
    guest.get("wallets").await.ok();
    assert_eq!((seats_used(&team).await, seats_used(&own).await), (0, 0));
    assert!(team.list("members").await.is_empty());
    other.list("invitations").await[0].assert_contains(json!({"email": null}));
    assert!(!app.database.dump().contains("leaver"));

    assert_ne!(Person::new(&app, "leaver").await.customer, person.customer);
}

#[tokio::test]
async fn once_only_rules_outlive_an_erasure() {
    let app = App::start().await;
    let team = app.customer("team-1");
    let gift = || team.post("grants", json!({"amount": 5, "reference": "welcome"}));
    gift().key("1").await.ok();
    team.put("votes/dark-mode", json!({})).await.ok();
    erase(&team).await;

    let retry = gift().key("1").await;
    assert_eq!((retry.status, retry.is_replay(), retry.body), (201, true, json!({"erased": true})));
    gift().await.assert_error(409, "duplicate_reference");
    team.put("votes/dark-mode", json!({})).await.ok().assert_contains(json!({"count": 1}));
    team.spend(1).await.ok().assert_contains(json!({"available": 4}));
    assert!(!app.database.dump().contains("team-1"));

    team.put("", json!({})).await.ok();
    app.list("customers").await[0].assert_contains(json!({"id": "team-1"}));
}

#[tokio::test]
async fn a_member_of_an_erased_customer_is_named_again_once_invited_again() {
    let app = App::start().await;
    let (team, guest) = (app.customer("team-1"), Person::new(&app, "guest").await);
    team.grant(5).await;
    guest.join(&team).await;
    erase(&team).await;

    team.put("", json!({})).await.ok();
    guest.join(&team).await.spend(1).await.ok();
    team.entries().await[1].assert_contains(json!({"kind": "spend", "member": guest.id}));
}

#[tokio::test]
async fn a_long_history_is_swept_in_chunks_and_survives_a_kill() {
    let mut app = App::start().await;
    let (team, bystander) = (app.customer("team-1"), app.customer("team-2"));
    team.post("grants", json!({"amount": 1, "reason": "remove me"})).await.ok();
    let copies = "INSERT INTO notes (tenant, customer, id, subject, kind, reason)
                  SELECT tenant, customer, lpad(to_hex(n), 32, '0')::uuid, subject, kind, reason
                  FROM notes, generate_series(1, 6000) AS n";
    app.database.run(copies).await;
    bystander.post("grants", json!({"amount": 1, "reason": "keep me"})).await.ok();

    let obstacle = app.database.session().await;
    let lock = "BEGIN; SELECT FROM notes WHERE id = lpad(to_hex(5000), 32, '0')::uuid FOR UPDATE";
    obstacle.batch_execute(lock).await.unwrap();
    let request = team.post("erasure", json!({}));
    request.clone().await.ok().assert_contains(json!({"status": "running"}));
    let left = async |app: &App| app.database.count("notes WHERE reason = 'remove me'").await;
    wait_until("two chunks are done", async || left(&app).await == 2001).await;

    app.restart(0);
    drop(obstacle);
    wait_until("the rest is done", async || left(&app).await == 0).await;
    let again = request.await;
    assert_eq!((again.is_replay(), &again.ok()["status"]), (true, &json!("completed")));
    assert_eq!(app.database.count("notes WHERE reason = 'keep me'").await, 1);
}

#[tokio::test]
async fn erasure_racing_acceptances_leaves_no_member_behind() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let person = Person::new(&app, &format!("leaver-{round}")).await;
        let invitations =
            race(8, |n| invite(&app.customer(&format!("team-{n}")), &person.name)).await;
        let erasure = app.customer(&person.customer).post("erasure", json!({}));
        let request =
            |n: usize| if n == 4 { erasure.clone() } else { person.accept(&invitations[n].body) };
        let replies = race(8, request).await;
        replies[4].ok();
        assert!(replies.iter().all(|reply| reply.status < 500));
        assert_eq!(app.database.count("invitations WHERE status = 'accepted'").await, 0);
    }
}
