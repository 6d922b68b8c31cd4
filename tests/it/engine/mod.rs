mod commit_batches;
mod faults;
mod idempotency;
mod optimistic;
mod plans;

use tokio_postgres::Client as Session;

use crate::harness::App;

/// Makes every commit that wrote an entry wait, until the returned session is dropped.
pub async fn stall_commits(app: &App) -> Session {
    let session = app.database.session().await;
    let stall = "
        SELECT pg_advisory_lock(1, 1);
        CREATE OR REPLACE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0 AS
            $$ BEGIN PERFORM pg_advisory_xact_lock_shared(1, 1); RETURN NULL; END $$;
        DROP TRIGGER IF EXISTS stall ON entries;
        CREATE CONSTRAINT TRIGGER stall AFTER INSERT ON entries INITIALLY DEFERRED
            FOR EACH ROW EXECUTE FUNCTION stall()";
    session.batch_execute(stall).await.unwrap();
    session
}
