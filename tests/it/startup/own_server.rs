//! With `DATABASE_URL`, the program uses the operator's server.

use loadtest::Service;

use super::run_expecting_failure;
use crate::harness::*;

#[tokio::test]
async fn several_instances_migrate_at_once_and_agree_on_their_secrets() {
    for _ in 0..ROUNDS {
        let database = Database::create().await;
        let service = Service::new(BINARY, &database.url);
        let instances = std::thread::scope(|scope| {
            [(); 4].map(|()| scope.spawn(|| service.serve().unwrap())).map(|it| it.join().unwrap())
        });
        let key = service.create_tenant("shop", false).unwrap();
        let team =
            Client::new(instances.iter().map(|it| it.url()).collect(), &key).customer("team-1");
        race(4, |_| team.post("grants", json!({"amount": 1}))).await;
        assert_eq!(team.balance().await, 4);
    }
}

#[tokio::test]
async fn a_missing_short_or_wrong_secret_key_stops_start_up() {
    let app = App::start().await;
    for (key, cause) in [
        ("", "is needed too"),
        ("short", "32 characters"),
        (&"x".repeat(32), "is not the secret key"),
    ] {
        let service = app.service.clone().with("SPENDONCE_SECRET_KEY", key);
        assert!(
            run_expecting_failure(&service, &["serve", "--listen", "127.0.0.1:0"]).contains(cause)
        );
    }
}

#[tokio::test]
async fn a_newer_schema_is_accepted_and_an_altered_migration_is_not() {
    let mut app = App::start().await;
    app.database.run("INSERT INTO _sqlx_migrations VALUES (99, 'later', now(), true, '', 0)").await;
    app.restart(0);
    app.database.run("UPDATE _sqlx_migrations SET checksum = ''").await;
    assert!(run_expecting_failure(&app.service, &["verify"]).contains("has been modified"));
    app.is_corrupt = true;
}
