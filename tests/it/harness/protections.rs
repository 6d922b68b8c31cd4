//! Taking the protections away, from the database's side, to see that a race test needs them:
//! `WITHOUT=locks cargo test races` should pass, and `WITHOUT=locks,guards` should not.

use std::sync::LazyLock;

use loadtest::Proxy;

use super::Database;

/// Row locks are part of a statement's text, so they are taken out on the wire.
static NO_ROW_LOCKS: LazyLock<Proxy> = LazyLock::new(|| {
    let proxy = Proxy::start(Database::cluster()).unwrap();
    proxy.drop_row_locks();
    proxy
});

/// PostgreSQL's own functions are renamed in this database, and others take their names.
const NO_ADVISORY_LOCKS: &str = "
    ALTER FUNCTION pg_try_advisory_xact_lock(bigint) RENAME TO original_try_advisory_xact_lock;
    ALTER FUNCTION pg_advisory_xact_lock(bigint) RENAME TO original_advisory_xact_lock;
    CREATE FUNCTION pg_try_advisory_xact_lock(bigint) RETURNS boolean LANGUAGE sql RETURN true;
    CREATE FUNCTION pg_advisory_xact_lock(bigint) RETURNS boolean LANGUAGE sql RETURN true";

const NO_GUARDS: &str = "
    CREATE OR REPLACE FUNCTION guard_failed(on_table text) RETURNS boolean LANGUAGE sql RETURN true;
    CREATE OR REPLACE FUNCTION lock_unchanged_customers(
        of_tenant integer, ids uuid[], lock_keys bigint[], loaded_xmins xid[]
    ) RETURNS boolean LANGUAGE sql
        RETURN NOT EXISTS (SELECT FROM unnest(lock_keys) AS key WHERE NOT pg_try_advisory_xact_lock(key));
    DO $$ DECLARE removal text; BEGIN
        FOR removal IN
            SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname)
            FROM pg_constraint
            WHERE connamespace = 'spendonce'::regnamespace AND contype IN ('c', 'p', 'u', 'x')
              AND conrelid::regclass::text NOT IN ('master_key', 'tenants', 'throttle_counters', 'event_feeds')
              AND conindid NOT IN (SELECT conindid FROM pg_constraint WHERE contype = 'f')
        LOOP EXECUTE removal; END LOOP;
        FOR removal IN
            SELECT format('DROP INDEX %I', indexname) FROM pg_indexes
            WHERE schemaname = 'spendonce' AND indexdef LIKE 'CREATE UNIQUE%'
              AND indexname NOT IN (SELECT conname FROM pg_constraint)
        LOOP EXECUTE removal; END LOOP;
    END $$";

impl Database {
    /// Where a service finds this database with the row locks gone, if `protections` names `locks`.
    pub fn url_without(&self, protections: &str) -> String {
        if protections.contains("locks") { NO_ROW_LOCKS.url(&self.name) } else { self.url.clone() }
    }

    /// `protections` names `locks`, `guards` or both. Call it before any instance starts.
    pub async fn remove(&self, protections: &str) {
        for (name, script) in [("locks", NO_ADVISORY_LOCKS), ("guards", NO_GUARDS)] {
            if protections.contains(name) {
                self.run(script).await;
            }
        }
    }
}
