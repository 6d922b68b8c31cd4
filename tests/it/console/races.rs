use super::*;

fn count(replies: &[Reply], status: u16) -> usize {
    replies.iter().filter(|reply| reply.status == status).count()
}

#[tokio::test]
async fn a_form_that_is_sent_many_times_acts_once() {
    let app = App::pair().await;
    let admin = Operator::create(&app, "admin").await;
    for round in 0..ROUNDS {
        let customer = format!("team-{round}");
        let click = admin.grant(&customer, "25");
        assert_eq!(count(&race(10, |n| click.clone().on(n)).await, 303), 10);
        assert_eq!(app.customer(&customer).balance().await, 25);
        assert_eq!(app.list(&format!("audit-log?customer={customer}")).await.len(), 1);
    }
}

#[tokio::test]
async fn parallel_grants_to_different_customers_stay_within_the_cap() {
    let app = App::pair().await;
    let support = Operator::create(&app, "support").await;
    for round in 0..ROUNDS {
        let replies = race(30, |n| support.grant(&format!("team-{round}-{n}"), "10")).await;
        assert_eq!((count(&replies, 303), count(&replies, 409)), (10, 20));
        app.database.run("UPDATE support_grant_usage SET day = day - 1").await;
    }
}

#[tokio::test]
async fn a_link_sets_one_password() {
    let app = App::pair().await;
    for round in 0..ROUNDS {
        let made = app
            .post("operators", json!({"name": format!("ops-{round}"), "role": "viewer"}))
            .await
            .ok();
        let replies =
            race(4, |n| use_link(&app, made["link"].text(), &format!("{PASSWORD} {n}"))).await;
        assert_eq!((count(&replies, 303), count(&replies, 404)), (1, 3));
    }
}

#[tokio::test]
async fn two_instances_count_each_event_and_refusal_once() {
    let app = App::pair().await;
    let team = app.customer("team-1");
    for _ in 0..ROUNDS {
        team.grant(40).await;
        assert_outcomes(
            &race(50, |_| team.spend(1)).await,
            &[("ok", 40), ("insufficient_funds", 10)],
        );
    }
    let totals = "SELECT coalesce(string_agg(measure || ' ' || total, ', ' ORDER BY measure), '') FROM daily_totals";
    let expected = format!("granted {0}, refused {1}, spent {0}", 40 * ROUNDS, 10 * ROUNDS);
    wait_until("the totals are right", async || {
        app.database.value::<String>(totals).await == expected
    })
    .await;
}
