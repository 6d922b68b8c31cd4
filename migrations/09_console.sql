-- Operators, the audit log, and the daily totals behind the console's charts.

CREATE TABLE operators (
    tenant          integer NOT NULL REFERENCES tenants,
    id              uuid NOT NULL,
    name            text NOT NULL,
    role            text NOT NULL,
    daily_cap       bigint NOT NULL,
    disabled        boolean NOT NULL,
    created_at      timestamptz NOT NULL,
    -- A session is good only while this stands where it did at sign-in.
    epoch           bigint NOT NULL,
    password_hash   text,
    link_digest     uuid UNIQUE,
    link_expires_at timestamptz,
    PRIMARY KEY (tenant, id)
);
CREATE UNIQUE INDEX operators_name ON operators (name, tenant) WHERE name IS NOT NULL;

CREATE TABLE operator_sessions (
    digest     uuid PRIMARY KEY,
    tenant     integer NOT NULL,
    operator   uuid NOT NULL,
    epoch      bigint NOT NULL,
    expires_at timestamptz NOT NULL,
    FOREIGN KEY (tenant, operator) REFERENCES operators
);

-- How much of one asset a support operator has granted on their latest day.
CREATE TABLE goodwill (
    tenant   integer NOT NULL,
    operator uuid NOT NULL,
    id       uuid NOT NULL,
    day      bigint NOT NULL,
    given    bigint NOT NULL,
    cap      bigint NOT NULL,
    PRIMARY KEY (tenant, operator, id),
    CONSTRAINT goodwill_within_cap CHECK (given BETWEEN 0 AND cap)
);

CREATE TABLE audit_log (
    tenant     integer NOT NULL,
    id         uuid NOT NULL,
    at         timestamptz NOT NULL,
    actor_kind text NOT NULL,
    actor      uuid,
    action     text NOT NULL,
    route      text NOT NULL,
    customer   uuid,
    subject    uuid,
    note       uuid,
    details    text NOT NULL,
    -- False from before a change that runs outside the engine until its outcome is known.
    confirmed  boolean NOT NULL,
    PRIMARY KEY (tenant, id)
);
CREATE INDEX audit_log_actor ON audit_log (tenant, actor, id) WHERE tenant > 0;
CREATE INDEX audit_log_customer ON audit_log (tenant, customer, id) WHERE customer IS NOT NULL;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON audit_log
    FOR EACH ROW WHEN (OLD.confirmed) EXECUTE FUNCTION refuse_change();
CREATE TRIGGER kept BEFORE TRUNCATE ON audit_log EXECUTE FUNCTION refuse_change();

-- `day` counts from 1970 in UTC. `subject` is an asset or, for refusals, a code.
CREATE TABLE daily_totals (
    tenant  integer NOT NULL,
    day     bigint NOT NULL,
    measure text NOT NULL,
    subject text NOT NULL,
    total   numeric NOT NULL,
    PRIMARY KEY (tenant, day, measure, subject)
);

-- The last group of events that the totals include.
CREATE TABLE daily_totals_cursors (
    tenant   integer PRIMARY KEY,
    position bigint NOT NULL
);
