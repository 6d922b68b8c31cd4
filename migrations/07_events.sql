-- Events out: the feed's numbering, endpoints, and what is owed to each.

-- Events are numbered from 1 without gaps, and a group's `position` is that of its last event.
-- The feed holds those after `trimmed`, up to `head`.
CREATE TABLE feeds (
    tenant  integer PRIMARY KEY REFERENCES tenants,
    head    bigint NOT NULL DEFAULT 0,
    trimmed bigint NOT NULL DEFAULT 0,
    CONSTRAINT feed_runs_forward CHECK (trimmed BETWEEN 0 AND head)
);
CREATE INDEX event_groups_unnumbered ON event_groups (id) WHERE position = 0;

-- Every group with an id up to `floor` is numbered. `next` becomes the floor once the transactions
-- in `writers`, which may have drawn an id up to it, have ended and their groups are numbered.
CREATE TABLE numbering (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    floor    bigint NOT NULL DEFAULT 0,
    next     bigint NOT NULL DEFAULT 0,
    writers  text[] NOT NULL DEFAULT '{}'
);
INSERT INTO numbering DEFAULT VALUES;

CREATE TABLE webhook_endpoints (
    tenant         integer NOT NULL REFERENCES tenants,
    id             uuid NOT NULL,
    url            text NOT NULL,
    types          text[],
    status         text NOT NULL,
    secret         bytea NOT NULL,
    old_secret     bytea,
    old_secret_end timestamptz,
    created_at     timestamptz NOT NULL,
    PRIMARY KEY (tenant, id)
);

-- One event on its way to one endpoint. While an attempt runs, `next_at` is the end of its lease.
CREATE TABLE outbound_deliveries (
    endpoint uuid NOT NULL,
    position bigint NOT NULL,
    next_at  timestamptz DEFAULT now(),
    tenant   integer NOT NULL,
    -- Attempts since it was queued or replayed.
    tries    integer NOT NULL DEFAULT 0,
    status   text NOT NULL DEFAULT 'pending',
    event    text NOT NULL,
    attempts jsonb NOT NULL DEFAULT '[]',
    PRIMARY KEY (tenant, endpoint, position),
    CONSTRAINT delivery_matches_status CHECK ((status = 'pending') = (next_at IS NOT NULL))
);
CREATE INDEX outbound_deliveries_due ON outbound_deliveries (tenant, endpoint, next_at, position)
    WHERE next_at IS NOT NULL;
CREATE INDEX outbound_deliveries_failed ON outbound_deliveries (tenant, endpoint, position)
    WHERE status = 'failed';
