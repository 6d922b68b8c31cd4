//! Invitations, members and seats.

use super::*;

async fn status(team: &Client, invitation: &Value) -> Value {
    team.get(&format!("invitations/{}", invitation["id"].text())).await.ok()["status"].take()
}

#[tokio::test]
async fn an_invitation_is_accepted_once_by_the_person_it_names() {
    let app = App::start().await;
    let team = app.customer("team-1");
    let (guest, stranger) = (Person::new(&app, "guest").await, Person::new(&app, "stranger").await);
    let invitation = invite(&team, "GUEST").await.ok();
    invite(&team, "guest").await.assert_error(409, "already_invited");
    guest.customer("team-1").get("wallets").await.assert_error(404, "not_found");

    let taken = stranger.accept(&invitation).await.assert_error(404, "not_found");
    assert_eq!(taken, stranger.accept(&json!({"token": "made up"})).await.body);
    guest.accept(&invitation).dry_run().await.ok();
    guest
        .accept(&invitation)
        .await
        .ok()
        .assert_contains(json!({"customer": "team-1", "member": guest.id}));
    guest.accept(&invitation).await.assert_error(409, "invitation_closed");

    guest.customer("team-1").get("wallets").await.ok();
    guest.get("/v1/users/me").await.ok().assert_contains(json!({"memberships": ["team-1"]}));
    invite(&team, "guest").await.assert_error(409, "already_member");
    invite(&guest, "guest").await.assert_error(409, "already_member");
}

#[tokio::test]
async fn an_invitation_holds_a_seat_until_it_expires_or_is_withdrawn() {
    let app = App::start().await;
    set_seats(&app, 1).await;
    let (team, guest) = (app.customer("team-1"), Person::new(&app, "guest").await);
    let brief = json!({"email": email("guest"), "expires_in": 60});
    let brief = team.post("invitations", brief).await.ok();
    app.set_clock("2030-01-01T00:00:59Z").await;
    invite(&team, "other").await.assert_error(409, "limit_reached");

    app.set_clock("2030-01-01T00:01:00Z").await;
    guest.accept(&brief).await.assert_error(409, "invitation_closed");
    assert_eq!((status(&team, &brief).await, seats_used(&team).await), (json!("expired"), 0));

    let regretted = invite(&team, "guest").await.ok();
    let withdraw = team.delete(&format!("invitations/{}", regretted["id"].text()));
    withdraw.clone().await.ok().assert_contains(json!({"status": "withdrawn"}));
    guest.join(&team).await;
    withdraw.await.ok();
    guest.accept(&regretted).await.assert_error(409, "invitation_closed");

    app.set_clock("2031-01-01T00:00:00Z").await;
    assert_eq!(seats_used(&team).await, 1);
    assert_eq!(team.list("invitations?status=accepted").await.len(), 1);
}

#[tokio::test]
async fn seats_taken_before_the_plan_had_any_count_against_it() {
    let app = App::start().await;
    let team = app.customer("team-1");
    assert_outcomes(&race(3, |n| invite(&team, &format!("guest-{n}"))).await, &[("ok", 3)]);
    set_seats(&app, 3).await;
    invite(&team, "guest-3").await.assert_error(409, "limit_reached");
}

#[tokio::test]
async fn removing_a_member_ends_their_access_their_seat_and_their_invitations() {
    let app = App::pair().await;
    set_seats(&app, 5).await;
    let (owner, guest) = (Person::new(&app, "owner").await, Person::new(&app, "guest").await);
    let team = app.customer(&owner.customer);
    team.grant(10).await;
    team.post("spends", json!({"amount": 1, "member": "robot"})).await.ok();
    let inside = guest.join(&owner).await;
    let spend = inside.spend(1).on(1);
    spend.clone().await.ok();
    let (back_door, kept) =
        (invite(&inside, "alias").await.ok(), invite(&owner, "next").await.ok());

    let members = async || {
        let mut members = team.list("members").await;
        members.sort_by_key(|member| member["email"].as_str().map(str::to_owned));
        Value::from(members)
    };
    let robot = json!({"member": "robot", "email": null, "owner": false});
    let first = json!({"member": owner.id, "email": email("owner"), "owner": true});
    members().await.assert_contains(json!([robot, {"member": guest.id, "owner": false}, first]));

    let remove = |id: &str| team.delete(&format!("members/{id}")).on(0);
    remove(&guest.id).await.ok();
    spend.await.assert_error(404, "not_found");
    members().await.assert_contains(json!([robot, first]));
    assert_eq!(
        [status(&team, &back_door).await, status(&team, &kept).await],
        ["withdrawn", "open"]
    );
    assert_eq!(seats_used(&team).await, 1);
    remove(&guest.id).await.assert_error(404, "not_found");
    remove(&owner.id).await.assert_error(409, "owner_stays");

    guest.join(&owner).await.spend(1).await.ok();
    assert_eq!(members().await.items().len(), 3);
}

#[tokio::test]
async fn a_user_joins_at_most_a_hundred_customers_and_can_still_be_erased() {
    let app = App::start().await;
    let guest = Person::new(&app, "guest").await;
    let invitations = race(101, |n| invite(&app.customer(&format!("team-{n}")), "guest")).await;
    for invitation in &invitations[1..] {
        guest.accept(&invitation.ok()).await.ok();
    }
    guest.accept(&invitations[0].ok()).await.assert_error(409, "too_many_memberships");
    app.customer(&guest.customer).post("erasure", json!({})).await.ok();
    assert_eq!(app.database.count("invitations WHERE status = 'removed'").await, 100);
}

#[tokio::test]
async fn no_customer_has_more_than_ten_thousand_seats() {
    let app = App::start().await;
    let team = app.customer("team-1");
    invite(&team, "guest-1").await.ok();
    app.database.run("UPDATE slot_counts SET used = used + 9998").await;
    invite(&team, "guest-2").await.ok();
    invite(&team, "guest-3").await.assert_error(409, "too_many_members");
    app.database.run("UPDATE slot_counts SET used = used - 9998").await;
}

#[tokio::test]
async fn a_backlog_of_expired_invitations_frees_every_seat() {
    let app = App::start().await;
    set_seats(&app, 450).await;
    let request = |n| {
        let (path, body) =
            ("/v1/customers/team-1/invitations", json!({"email": email(&format!("{n}"))}));
        json!({"path": path, "idempotency_key": format!("{n}"), "body": body})
    };
    app.post("batch", json!({"requests": (0..450).map(request).collect::<Vec<_>>()})).await.ok();
    let team = app.customer("team-1");
    assert_eq!(seats_used(&team).await, 450);
    app.set_clock("2030-01-08T00:00:00Z").await;
    assert_eq!(seats_used(&team).await, 0);
}

#[tokio::test]
async fn a_member_withdraws_only_their_own_invitations() {
    let app = App::start().await;
    let team = app.customer("team-1");
    let member = Person::new(&app, "member-1").await.join(&team).await;
    let withdraw = |id: String| member.delete(&format!("invitations/{id}"));
    withdraw(invite(&team, "member-2").await.id()).await.assert_error(403, "forbidden");
    withdraw(invite(&member, "member-3").await.id()).await.ok();
}
