-- Coupons, gift cards, items and purchases.
--
-- Coupons, codes, cards and items are pools that customers compete for. Each has `reserved`, the
-- sum of its rows in `reservations`, and `due_at`, before which none of those lapses. The id of
-- whatever a code or an SKU names is a keyed digest of it, so its lock is known without a read.
--
-- Where another index could serve a lookup by key, the primary key comes after it: of two that cost
-- the same, the planner takes the newer.

CREATE TABLE reservations (
    pool       uuid NOT NULL,
    id         uuid NOT NULL, -- the redemption or the purchase
    amount     bigint NOT NULL CONSTRAINT reservation_is_positive CHECK (amount > 0),
    expires_at timestamptz NOT NULL,
    tenant     integer NOT NULL
);
CREATE INDEX reservations_due ON reservations (tenant, pool, expires_at, id);
ALTER TABLE reservations ADD PRIMARY KEY (tenant, pool, id);

CREATE FUNCTION tenant_time(of_tenant integer) RETURNS timestamptz LANGUAGE sql STABLE
    RETURN (SELECT coalesce(clock, now()) FROM tenants WHERE id = of_tenant);

-- The part of a pool's `reserved` that has lapsed, and that no command has reclaimed yet.
CREATE FUNCTION lapsed_in(of_tenant integer, of_pool uuid) RETURNS bigint LANGUAGE sql STABLE
    RETURN (SELECT coalesce(sum(amount), 0) FROM reservations
            WHERE tenant = of_tenant AND pool = of_pool AND expires_at <= tenant_time(of_tenant));

CREATE TABLE coupons (
    id                    uuid NOT NULL,
    uses                  bigint NOT NULL,
    reserved              bigint NOT NULL,
    created_at            timestamptz NOT NULL,
    tenant                integer NOT NULL,
    first_purchase_only   boolean NOT NULL,
    stackable             boolean NOT NULL,
    paused                boolean NOT NULL,
    retired               boolean NOT NULL,
    benefit               jsonb NOT NULL,
    code                  uuid, -- the code that it was made with
    max_uses              bigint,
    max_uses_per_customer bigint,
    starts_at             timestamptz,
    expires_at            timestamptz,
    due_at                timestamptz,
    min_total             bigint,
    items                 text[],
    customer              uuid,
    note                  uuid,
    PRIMARY KEY (tenant, id),
    CONSTRAINT coupon_within_cap CHECK (least(uses, reserved) >= 0 AND uses + reserved <= max_uses)
) WITH (fillfactor = 50);
CREATE INDEX coupons_age ON coupons (tenant, created_at, id) WHERE tenant > 0;

-- A code is guarded by its coupon's lock.
CREATE TABLE coupon_codes (
    id         uuid NOT NULL,
    coupon     uuid NOT NULL,
    uses       bigint NOT NULL,
    reserved   bigint NOT NULL,
    created_at timestamptz NOT NULL,
    tenant     integer NOT NULL,
    retired    boolean NOT NULL,
    sealed     bytea NOT NULL,
    max_uses   bigint,
    due_at     timestamptz,
    PRIMARY KEY (tenant, id),
    CONSTRAINT code_within_cap CHECK (least(uses, reserved) >= 0 AND uses + reserved <= max_uses)
) WITH (fillfactor = 80);
CREATE INDEX coupon_codes_of_coupon ON coupon_codes (tenant, coupon, id) WHERE tenant > 0;

-- A customer's redemptions of one coupon that count against its caps fill the slots 1 to n.
CREATE TABLE redemptions (
    id         uuid NOT NULL,
    customer   uuid NOT NULL,
    coupon     uuid NOT NULL,
    code       uuid NOT NULL,
    discount   bigint NOT NULL,
    created_at timestamptz NOT NULL,
    slot       bigint,
    total      bigint,
    tenant     integer NOT NULL,
    status     text COLLATE "C" NOT NULL,
    asset      text COLLATE "C" NOT NULL,
    credit     bigint,
    "grant"    uuid,
    purchase   uuid,
    expires_at timestamptz,
    due_at     timestamptz,
    note       uuid,
    -- Deferrable, so that one statement can free a slot and move the last redemption into it.
    CONSTRAINT redemption_slot UNIQUE (tenant, customer, coupon, slot) DEFERRABLE,
    CONSTRAINT redemption_matches_status CHECK (
        (status = 'reserved') = (due_at IS NOT NULL)
        AND (status = 'confirmed' OR status = 'reserved') = (slot IS NOT NULL)
    )
);
CREATE INDEX redemptions_due ON redemptions (tenant, customer, due_at, id) WHERE due_at IS NOT NULL;
CREATE INDEX redemptions_coupon ON redemptions (tenant, coupon, id) WHERE tenant > 0;
ALTER TABLE redemptions ADD PRIMARY KEY (tenant, id);

-- When a customer last sent codes that do not exist, oldest first.
CREATE TABLE guesses (
    tenant integer NOT NULL,
    id     uuid NOT NULL, -- the customer
    times  timestamptz[] NOT NULL,
    PRIMARY KEY (tenant, id)
);

CREATE TABLE gift_cards (
    id             uuid NOT NULL,
    balance        bigint NOT NULL,
    reserved       bigint NOT NULL,
    created_at     timestamptz NOT NULL,
    tenant         integer NOT NULL,
    voided         boolean NOT NULL,
    asset          text COLLATE "C" NOT NULL,
    hint           text NOT NULL,
    expires_at     timestamptz,
    due_at         timestamptz,
    price_amount   bigint, -- was paid for `price_basis` of value
    price_basis    bigint,
    price_currency text,
    note           uuid,
    PRIMARY KEY (tenant, id),
    CONSTRAINT card_covers_reserved CHECK (reserved BETWEEN 0 AND balance)
) WITH (fillfactor = 80);
CREATE INDEX gift_cards_age ON gift_cards (tenant, created_at, id) WHERE tenant > 0;
CREATE INDEX gift_cards_note ON gift_cards (tenant, note) WHERE note IS NOT NULL;

CREATE TABLE gift_card_movements (
    card           uuid NOT NULL,
    id             uuid NOT NULL,
    customer       uuid NOT NULL, -- nil where no customer took part
    amount         bigint NOT NULL,
    balance_after  bigint NOT NULL,
    created_at     timestamptz NOT NULL,
    tenant         integer NOT NULL,
    kind           text COLLATE "C" NOT NULL,
    actor_kind     text NOT NULL,
    actor          uuid,
    cause          uuid,
    price_amount   bigint,
    price_currency text,
    note           uuid,
    PRIMARY KEY (tenant, card, id)
);
CREATE INDEX gift_card_claims ON gift_card_movements (tenant, customer, id) WHERE kind = 'claim';
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON gift_card_movements
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE items (
    id       uuid NOT NULL,
    price    bigint NOT NULL,
    sold     bigint NOT NULL,
    reserved bigint NOT NULL,
    tenant   integer NOT NULL,
    retired  boolean NOT NULL,
    sku      text NOT NULL,
    asset    text COLLATE "C" NOT NULL,
    stock    bigint,
    due_at   timestamptz,
    PRIMARY KEY (tenant, id),
    CONSTRAINT item_within_stock CHECK (least(sold, reserved) >= 0 AND reserved <= stock)
) WITH (fillfactor = 70);

CREATE TYPE purchase_line AS (
    sku text, item uuid, quantity bigint, unit_price bigint, discount bigint, returned bigint,
    restocked bigint
);
CREATE TYPE applied_coupon AS (coupon uuid, redemption uuid, discount bigint);
CREATE TYPE card_payment AS (card uuid, amount bigint, worth bigint);
CREATE TYPE returned_line AS (sku text, quantity bigint, amount bigint);

-- A reserved purchase's hold has the purchase's id, which is also the cause of its spend.
CREATE TABLE purchases (
    customer   uuid NOT NULL,
    id         uuid NOT NULL,
    total      bigint NOT NULL,
    discount   bigint NOT NULL,
    wallet     bigint NOT NULL,
    due        bigint NOT NULL,
    refunded   bigint NOT NULL,
    created_at timestamptz NOT NULL,
    tenant     integer NOT NULL,
    status     text COLLATE "C" NOT NULL,
    asset      text COLLATE "C" NOT NULL,
    lines      purchase_line[] NOT NULL,
    coupons    applied_coupon[] NOT NULL,
    cards      card_payment[] NOT NULL,
    spend      uuid,
    expires_at timestamptz,
    due_at     timestamptz,
    member     uuid,
    note       uuid,
    PRIMARY KEY (tenant, customer, id),
    CONSTRAINT purchase_matches_status CHECK ((status = 'reserved') = (due_at IS NOT NULL)),
    CONSTRAINT refunds_within_purchase CHECK (refunded BETWEEN 0 AND total - discount)
);
CREATE INDEX purchases_due ON purchases (tenant, customer, due_at, id) WHERE due_at IS NOT NULL;

CREATE TABLE purchase_refunds (
    purchase     uuid NOT NULL,
    id           uuid NOT NULL,
    customer     uuid NOT NULL,
    amount       bigint NOT NULL,
    external_due bigint NOT NULL,
    wallet       bigint NOT NULL,
    lapsed       bigint NOT NULL,
    created_at   timestamptz NOT NULL,
    tenant       integer NOT NULL,
    restock      boolean NOT NULL,
    lines        returned_line[] NOT NULL,
    cards        card_payment[] NOT NULL,
    note         uuid,
    PRIMARY KEY (tenant, purchase, id)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON purchase_refunds
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
