-- Payments in: where they are announced from, what they pay for, and all that was said of them.

CREATE TABLE webhook_sources (
    tenant     integer NOT NULL REFERENCES tenants,
    -- A delivery's URL names no tenant.
    id         uuid NOT NULL UNIQUE,
    provider   text NOT NULL,
    name       text,
    secrets    bytea NOT NULL,
    api_key    bytea,
    revision   bigint NOT NULL,
    created_at timestamptz NOT NULL,
    retired_at timestamptz,
    PRIMARY KEY (tenant, id)
);

CREATE TABLE orders (
    id                uuid NOT NULL,
    customer          uuid NOT NULL,
    source            uuid NOT NULL,
    amount            bigint NOT NULL,
    price_amount      bigint NOT NULL,
    created_at        timestamptz NOT NULL,
    tenant            integer NOT NULL,
    status            text NOT NULL,
    asset             text NOT NULL,
    price_currency    text NOT NULL,
    credit_expires_in bigint,
    note              uuid,
    PRIMARY KEY (tenant, id)
) WITH (fillfactor = 85);
CREATE INDEX orders_customer ON orders (tenant, customer, id) WHERE tenant > 0;

CREATE TYPE credit AS ("grant" uuid, taken_back bigint, charged bigint, clawbacks uuid[]);

-- The id is a digest of the source and the provider's id, so a payment has one row.
CREATE TABLE payments (
    id          uuid NOT NULL,
    source      uuid NOT NULL,
    created_at  timestamptz NOT NULL,
    refunded    bigint NOT NULL,
    disputed    bigint NOT NULL,
    tenant      integer NOT NULL,
    provider_id text NOT NULL,
    status      text NOT NULL,
    alias       uuid,
    "order"     uuid,
    named_by    text,
    offered     bigint,
    priced_by   text,
    paid        bigint,
    currency    text,
    doubt       text,
    verdict     text,
    note        uuid,
    credit      credit,
    PRIMARY KEY (tenant, id),
    -- Only a reviewer can credit a second payment for an order. Unlike a unique index, this is
    -- checked when the statement ends, so one payment can hand its order to another.
    CONSTRAINT order_credited_once EXCLUDE (tenant WITH =, "order" WITH =)
        WHERE (status = 'credited' AND verdict IS NULL) DEFERRABLE,
    CONSTRAINT payment_matches_status CHECK (
        (status = 'needs_review') = (doubt IS NOT NULL)
        AND (status <> 'credited' OR ("order" IS NOT NULL AND credit IS NOT NULL))
    )
);
CREATE INDEX payments_order ON payments (tenant, "order") WHERE "order" IS NOT NULL;
CREATE INDEX payments_alias ON payments (tenant, alias) WHERE alias IS NOT NULL;
CREATE INDEX payments_charging ON payments (tenant, ((credit)."grant")) WHERE (credit).charged > 0;
CREATE INDEX payments_age ON payments (tenant, created_at, id) WHERE tenant > 0;
CREATE INDEX payments_open ON payments (tenant, status, created_at, id) WHERE status <> 'credited';

-- A refund, a dispute, or a running total of refunds.
CREATE TABLE payment_reversals (
    payment   uuid NOT NULL,
    id        uuid NOT NULL,
    amount    bigint NOT NULL,
    made_at   timestamptz NOT NULL,
    undone_at timestamptz,
    tenant    integer NOT NULL,
    kind      text NOT NULL,
    PRIMARY KEY (tenant, payment, id)
);

-- `event` is a digest of the source and the provider's id for the event. The body is sealed.
CREATE TABLE inbound_deliveries (
    event       uuid NOT NULL,
    id          uuid NOT NULL,
    source      uuid NOT NULL,
    received_at timestamptz NOT NULL,
    repeats     bigint NOT NULL,
    tenant      integer NOT NULL,
    outcome     text NOT NULL,
    event_id    text,
    event_type  text,
    detail      text,
    payment     uuid,
    body        bytea,
    PRIMARY KEY (tenant, event)
) WITH (fillfactor = 85);
-- Ciphertext does not compress.
ALTER TABLE inbound_deliveries ALTER body SET STORAGE EXTERNAL;
CREATE INDEX inbound_deliveries_source ON inbound_deliveries (tenant, source, id) WHERE tenant > 0;
CREATE INDEX inbound_deliveries_payment ON inbound_deliveries (tenant, payment)
    WHERE payment IS NOT NULL;
CREATE INDEX inbound_deliveries_bodies ON inbound_deliveries (received_at) WHERE body IS NOT NULL;
