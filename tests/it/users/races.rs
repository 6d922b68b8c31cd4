//! People under races between two instances.

use super::*;

const WAITING: &str =
    "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";

/// Hashing spaces sign-ups too far apart to collide by themselves, so each takes long to commit.
const SLOW_SIGN_UPS: &str = "
    CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN PERFORM pg_sleep(1); RETURN NULL; END';
    CREATE TRIGGER dawdle AFTER INSERT ON users FOR EACH ROW EXECUTE FUNCTION dawdle()";

/// On a busy machine hashing gives way to other work, so this retries as a client would.
async fn send_with_retry(request: Request) -> Reply {
    wait_until("it is answered", async || request.clone().await.status != 503).await;
    request.await
}

#[tokio::test]
async fn parallel_sign_ups_with_one_address_give_one_account() {
    let app = App::pair().await;
    app.database.run(SLOW_SIGN_UPS).await;
    for round in 0..ROUNDS {
        let sign_up = |_| send_with_retry(app.post("users", login(&format!("member-{round}"))));
        let replies = join_all((0..6).map(sign_up)).await;
        assert_outcomes(&replies, &[("ok", 1), ("email_taken", 5)]);
    }
    assert_eq!(app.database.count("customers").await, ROUNDS as i64);
}

#[tokio::test]
async fn ten_people_racing_for_the_last_seat_give_one_member() {
    let app = App::pair().await;
    set_seats(&app, 2).await;
    let mut people = Vec::new();
    for n in 0..10 {
        people.push(Person::new(&app, &format!("guest-{n}")).await);
    }
    for round in 0..3 * ROUNDS {
        let team = app.customer(&format!("team-{round}"));
        invite(&team, "first").await.ok();
        let invitations = race(10, |n| invite(&team, &people[n].name)).await;
        assert_outcomes(&invitations, &[("ok", 1), ("limit_reached", 9)]);

        let token = &invitations.iter().find(|reply| reply.status == 201).unwrap().body;
        assert_outcomes(
            &race(10, |n| people[n].accept(token)).await,
            &[("ok", 1), ("not_found", 9)],
        );
        assert_eq!((team.list("members").await.len(), seats_used(&team).await), (1, 2));
    }
}

#[tokio::test]
async fn an_invitation_is_either_accepted_once_or_withdrawn() {
    let app = App::pair().await;
    set_seats(&app, 1).await;
    let guest = Person::new(&app, "guest").await;
    for round in 0..3 * ROUNDS {
        let team = app.customer(&format!("team-{round}"));
        let invitation = invite(&team, "guest").await.ok();
        let withdraw = team.delete(&format!("invitations/{}", invitation["id"].text()));
        let request = |n| if n < 9 { guest.accept(&invitation) } else { withdraw.clone() };
        let replies = race(10, request).await;
        assert_outcomes(&replies, &[("ok", 1), ("invitation_closed", 9)]);
        let members = i64::from(replies[9].status != 200);
        assert_eq!(team.list("members").await.len() as i64, members);
        assert_eq!(seats_used(&team).await, members);
    }
}

#[tokio::test]
async fn twenty_customers_voting_five_times_at_once_count_twenty() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let subject = format!("votes/idea-{round}");
        let vote = |n| app.customer(&format!("team-{}", n / 5)).put(&subject, json!({"value": 2}));
        assert_outcomes(&race(100, vote).await, &[("ok", 100)]);
        app.get(&subject).await.ok().assert_contains(json!({"count": 20, "sum": 40}));
    }
}

/// Holds a reset up just before it commits, when it has ended all the sessions that it sees.
const STALL_RESETS: &str = "
    CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN PERFORM pg_advisory_xact_lock(1, 1); RETURN NULL; END';
    CREATE CONSTRAINT TRIGGER stall AFTER UPDATE ON users
        INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION stall()";

#[tokio::test]
async fn a_sign_in_that_overlaps_a_reset_gets_no_session() {
    let app = App::pair().await;
    app.database.run(STALL_RESETS).await;
    for round in 0..ROUNDS {
        let name = format!("member-{round}");
        let user = app.post("users", login(&name)).await.id();
        let gate = app.database.session().await;
        gate.batch_execute("BEGIN; SELECT pg_advisory_xact_lock(1, 1)").await.unwrap();
        let new = json!({"password": "five words are even better"});
        let reset = app.put(&format!("users/{user}/password"), new).on(0).spawn();
        app.database.until_someone_waits_for_a_lock().await;

        let session = app.post("sessions", login(&name)).on(1).spawn();
        let stopped = async || session.is_finished() || app.database.count(WAITING).await == 2;
        wait_until("the sign-in has gone as far as it can", stopped).await;
        gate.batch_execute("COMMIT").await.unwrap();
        reset.await.unwrap().unwrap().ok();
        session.await.unwrap().unwrap().assert_error(401, "invalid_credentials");
    }
}

#[tokio::test]
async fn a_member_who_is_removed_while_their_request_waits_is_refused() {
    let app = App::pair().await;
    let person = Person::new(&app, "member-1").await;
    for round in 0..ROUNDS {
        let name = format!("team-{round}");
        let team = app.customer(&name);
        let member = person.join(&team).await;
        let lock = app.database.lock_customer(&name).await;
        let waiting = "pg_locks WHERE locktype = 'advisory' AND NOT granted
                       AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
        let removal = team.delete(&format!("members/{}", person.id)).on(0).spawn();
        wait_until("the removal waits", async || app.database.count(waiting).await == 1).await;
        let way_back = invite(&member, "alias").on(1).spawn();
        wait_until("both wait", async || app.database.count(waiting).await == 2).await;
        drop(lock);
        removal.await.unwrap().unwrap().ok();
        // Had the invitation come first, the removal withdrew it.
        let way_back = way_back.await.unwrap().unwrap();
        assert!(["ok", "not_found"].contains(&way_back.outcome()), "{}", way_back.text);
        assert_eq!(team.list("invitations?status=open").await, [] as [Value; 0]);
    }
}
