-- Tenants, their keys and customers, stored replies and events.
--
-- Tables that a customer's commands write have no foreign keys, since each would cost a lookup per row;
-- `spendonce verify` checks those references instead.
--
-- A command's lookups are planned once, perhaps while a table is so small that any index will do,
-- and keep that plan as it grows. So an index that only lists use says `WHERE tenant > 0`: a list is
-- planned for its tenant and can prove that, and a lookup cannot.
--
-- Replies and events expire as fast as they are written, which is faster than autovacuum goes on
-- the budget that all tables share. So each has a budget of its own.

-- The key behind every digest and ciphertext, sealed under the operator's secret key.
CREATE TABLE master_key (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    sealed   bytea NOT NULL
);

CREATE TABLE tenants (
    id         integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name       text NOT NULL CONSTRAINT tenant_name_taken UNIQUE,
    test       boolean NOT NULL,
    -- Where a test tenant's clock stands. Until it is first set, time is real.
    clock      timestamptz CHECK (test OR clock IS NULL),
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE api_keys (
    tenant     integer NOT NULL REFERENCES tenants,
    id         uuid NOT NULL,
    digest     uuid NOT NULL UNIQUE,
    name       text,
    role       text NOT NULL,
    hint       text NOT NULL,
    created_at timestamptz NOT NULL,
    revoked_at timestamptz,
    PRIMARY KEY (tenant, id)
);

CREATE TABLE assets (
    tenant integer NOT NULL REFERENCES tenants,
    id     uuid NOT NULL,
    name   text COLLATE "C" NOT NULL,
    scale  bigint NOT NULL,
    used   boolean NOT NULL,
    PRIMARY KEY (tenant, id)
);

CREATE TABLE customers (
    id         uuid NOT NULL,
    created_at timestamptz NOT NULL,
    settled_at timestamptz NOT NULL,
    due_at     timestamptz,
    tenant     integer NOT NULL,
    outside_id text,
    name       text,
    email      text,
    PRIMARY KEY (tenant, id)
);
CREATE INDEX customers_due ON customers (tenant, due_at) WHERE due_at IS NOT NULL;

CREATE TABLE members (
    tenant     integer NOT NULL,
    customer   uuid NOT NULL,
    id         uuid NOT NULL,
    outside_id text,
    PRIMARY KEY (tenant, customer, id)
);

-- The caller's own words on a command.
CREATE TABLE notes (
    tenant           integer NOT NULL,
    customer         uuid NOT NULL,
    id               uuid NOT NULL,
    subject          uuid NOT NULL,
    reference_digest uuid,
    kind             text NOT NULL,
    reference        text,
    reason           text,
    metadata         json,
    PRIMARY KEY (tenant, customer, id)
);
-- The digest comes before the customer, so that this also finds whose a reference is.
CREATE UNIQUE INDEX notes_reference ON notes (tenant, reference_digest, customer, kind)
    WHERE reference_digest IS NOT NULL;

-- The first answer to each idempotency key. `key` is a digest of it, the customer and the caller. It
-- starts with the customer's first four bytes, so the primary key also finds a customer's replies.
CREATE TABLE replies (
    created_at timestamptz NOT NULL,
    tenant     integer NOT NULL,
    status     smallint NOT NULL,
    customer   uuid NOT NULL,
    key        uuid NOT NULL,
    request    uuid NOT NULL,
    body       bytea NOT NULL,
    PRIMARY KEY (tenant, key)
) WITH (autovacuum_vacuum_cost_limit = 2000);
CREATE INDEX replies_age ON replies (created_at);

-- The events of one transaction, a line of JSON each. `id` is drawn while the customers' locks are
-- held, so it orders each customer's events. `position` is 0 until the group is numbered for the
-- feed, which happens after its commit.
CREATE TABLE event_groups (
    position   bigint NOT NULL DEFAULT 0,
    id         bigint GENERATED ALWAYS AS IDENTITY,
    created_at timestamptz NOT NULL,
    tenant     integer NOT NULL,
    count      integer NOT NULL,
    events     text NOT NULL,
    PRIMARY KEY (tenant, position, id)
) WITH (autovacuum_vacuum_cost_limit = 2000);
-- Compressing them would cost a spend more than writing them does.
ALTER TABLE event_groups ALTER events SET STORAGE EXTERNAL;

-- A conditional write that matches too few rows calls this, so that the commit cannot follow.
CREATE FUNCTION guard_failed(on_table text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    RAISE check_violation USING MESSAGE = format('a guard on %s refused the write', on_table);
END $$;

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE restrict_violation USING MESSAGE = format('%s is append-only', TG_TABLE_NAME);
END $$;
