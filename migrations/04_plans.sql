-- Plans, and what customers hold and have used under them.

-- One row for each tenant that has plans. `revision` counts the edits that changed allowances.
CREATE TABLE catalogues (
    tenant       integer PRIMARY KEY REFERENCES tenants,
    id           uuid NOT NULL,
    plans        bigint NOT NULL,
    revision     bigint NOT NULL,
    default_plan text COLLATE "C"
);

CREATE TABLE plans (
    tenant    integer NOT NULL REFERENCES tenants,
    id        uuid NOT NULL,
    "default" boolean NOT NULL,
    retired   boolean NOT NULL,
    name      text COLLATE "C" NOT NULL,
    terms     jsonb NOT NULL,
    PRIMARY KEY (tenant, id)
);

-- The plans' limits again, filed by the limit's name.
CREATE TABLE plan_limits (
    tenant   integer NOT NULL,
    limit_id uuid NOT NULL,
    plan     uuid NOT NULL,
    terms    jsonb NOT NULL,
    PRIMARY KEY (tenant, limit_id, plan)
);

-- Terms whose allowances an edit replaced. A nil plan is whichever was the default.
CREATE TABLE past_terms (
    tenant      integer NOT NULL,
    plan        uuid NOT NULL,
    id          uuid NOT NULL,
    replaced_at timestamptz NOT NULL,
    terms       jsonb NOT NULL,
    PRIMARY KEY (tenant, plan, replaced_at, id)
);

-- These are in rows that a spend reads anyway, so that plans cost it no further lookup.
ALTER TABLE customers ADD plans_seen bigint NOT NULL DEFAULT 0, ADD subscription jsonb;

CREATE TYPE member_cap AS (
    asset         text,
    period        text,
    max           bigint,
    ends_at       timestamptz,
    spent         bigint,
    counted_after bigint,
    held          bigint
);
ALTER TABLE members ADD caps member_cap[] NOT NULL DEFAULT '{}';

CREATE TABLE allowances (
    customer uuid NOT NULL,
    id       uuid NOT NULL,
    amount   bigint NOT NULL,
    carried  bigint NOT NULL,
    skipped  bigint NOT NULL,
    banked   bigint NOT NULL,
    ends_at  timestamptz NOT NULL,
    due_at   timestamptz CHECK (due_at = ends_at),
    tenant   integer NOT NULL,
    asset    text COLLATE "C" NOT NULL,
    period   text COLLATE "C" NOT NULL,
    grants   uuid[] NOT NULL,
    PRIMARY KEY (tenant, customer, id)
);

-- No index covers a column that a use changes, and pages keep room, so it is updated in place.
CREATE TABLE meters (
    counter uuid NOT NULL,
    id      uuid NOT NULL,
    round   bigint NOT NULL,
    used    bigint NOT NULL,
    ends_at timestamptz NOT NULL,
    max     bigint,
    tenant  integer NOT NULL,
    soft    boolean NOT NULL,
    period  text COLLATE "C" NOT NULL,
    PRIMARY KEY (tenant, counter, id),
    CONSTRAINT meter_within_quota CHECK (used >= '0' AND (soft OR used <= max))
) WITH (fillfactor = 70);

CREATE TABLE usage (
    customer    uuid NOT NULL,
    id          uuid NOT NULL,
    counter     uuid NOT NULL,
    round       bigint NOT NULL,
    quantity    bigint NOT NULL,
    created_at  timestamptz NOT NULL,
    tenant      integer NOT NULL,
    period      text COLLATE "C" NOT NULL,
    limit_name  text COLLATE "C" NOT NULL,
    reversed_at timestamptz,
    note        uuid,
    PRIMARY KEY (tenant, customer, id)
);

CREATE TABLE slots (
    customer   uuid NOT NULL,
    id         uuid NOT NULL,
    created_at timestamptz NOT NULL,
    due_at     timestamptz,
    tenant     integer NOT NULL,
    limit_name text COLLATE "C" NOT NULL,
    outside_id text,
    note       uuid,
    PRIMARY KEY (tenant, customer, id)
);
CREATE INDEX slots_of_limit ON slots (tenant, customer, limit_name, id) WHERE tenant > 0;
CREATE INDEX slots_due ON slots (tenant, customer, due_at, id) WHERE due_at IS NOT NULL;

CREATE TABLE slot_counts (
    customer   uuid NOT NULL,
    id         uuid NOT NULL,
    used       bigint NOT NULL CHECK (used >= 0),
    tenant     integer NOT NULL,
    limit_name text COLLATE "C" NOT NULL,
    PRIMARY KEY (tenant, customer, id)
) WITH (fillfactor = 70);
