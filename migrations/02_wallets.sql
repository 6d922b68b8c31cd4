-- Wallets, their grants and holds, and the ledger.
--
-- No index covers a column that a spend changes, and pages keep room, so a spend updates its
-- wallet in place.

CREATE TYPE allocation AS ("grant" uuid, amount bigint);

CREATE TABLE wallets (
    customer        uuid NOT NULL,
    id              uuid NOT NULL,
    balance         bigint NOT NULL,
    available       bigint NOT NULL,
    held            bigint NOT NULL,
    debt            bigint NOT NULL,
    scheduled       bigint NOT NULL,
    sequence        bigint NOT NULL,
    live_grants     bigint NOT NULL,
    front_remaining bigint NOT NULL,
    debt_booked     bigint NOT NULL,
    debt_cleared    bigint NOT NULL,
    overdraft_limit bigint NOT NULL,
    updated_at      timestamptz NOT NULL,
    tenant          integer NOT NULL,
    frozen          boolean NOT NULL,
    front_is_first  boolean NOT NULL,
    asset           text COLLATE "C" NOT NULL,
    -- The grant that is being burnt. What it has left is `front_remaining`, whatever its row says.
    front           uuid,
    low_balance     bigint,
    PRIMARY KEY (tenant, customer, id),
    -- Nothing is negative, and debt and available credit never stand side by side.
    CONSTRAINT wallet_adds_up CHECK (
        least(available, debt) = '0' AND least(held, front_remaining) >= '0'
        AND balance = available + held - debt
    )
) WITH (fillfactor = 70);

CREATE TABLE grants (
    customer       uuid NOT NULL,
    id             uuid NOT NULL,
    wallet         uuid NOT NULL,
    amount         bigint NOT NULL,
    remaining      bigint NOT NULL,
    priority       bigint NOT NULL,
    starts_at      timestamptz NOT NULL,
    created_at     timestamptz NOT NULL,
    tenant         integer NOT NULL,
    transferable   boolean NOT NULL,
    status         text COLLATE "C" NOT NULL,
    category       text COLLATE "C" NOT NULL,
    expires_at     timestamptz,
    due_at         timestamptz,
    price_amount   bigint,
    price_basis    bigint,
    price_shift    bigint,
    price_currency text,
    note           uuid,
    PRIMARY KEY (tenant, customer, id),
    CONSTRAINT grant_within_amount CHECK (remaining BETWEEN '0' AND amount)
) WITH (fillfactor = 90);
-- Descending, 'promotional' comes before 'paid'.
CREATE INDEX grants_burn_order
    ON grants (tenant, wallet, priority, expires_at, category DESC, created_at, id)
    WHERE status = 'active';
CREATE INDEX grants_due ON grants (tenant, customer, due_at, id) WHERE due_at IS NOT NULL;

CREATE VIEW grants_up_to_date AS
SELECT grants.tenant, grants.id, wallet, status, amount,
       CASE front WHEN grants.id THEN front_remaining ELSE remaining END AS remaining
FROM grants LEFT JOIN wallets
  ON (wallets.tenant, wallets.customer, wallets.id) = (grants.tenant, grants.customer, wallet);

CREATE TABLE holds (
    customer    uuid NOT NULL,
    id          uuid NOT NULL,
    wallet      uuid NOT NULL,
    amount      bigint NOT NULL,
    created_at  timestamptz NOT NULL,
    expires_at  timestamptz NOT NULL,
    due_at      timestamptz,
    tenant      integer NOT NULL,
    status      text COLLATE "C" NOT NULL,
    allocations allocation[] NOT NULL,
    spend       uuid,
    member      uuid,
    note        uuid,
    PRIMARY KEY (tenant, customer, id),
    CONSTRAINT hold_matches_status CHECK (
        (status = 'open') = (due_at IS NOT NULL) AND (status = 'captured') = (spend IS NOT NULL)
    )
);
CREATE INDEX holds_due ON holds (tenant, customer, due_at, id) WHERE due_at IS NOT NULL;

-- An entry's id is its wallet's id with the sequence in the last 48 bits, so the primary key is
-- also the unique (wallet, sequence), and the only index that a spend writes.
CREATE TABLE entries (
    id            uuid NOT NULL,
    customer      uuid NOT NULL,
    amount        bigint NOT NULL,
    balance_after bigint NOT NULL,
    effective_at  timestamptz NOT NULL,
    tenant        integer NOT NULL,
    kind          text COLLATE "C" NOT NULL,
    actor_kind    text NOT NULL,
    allocations   allocation[] NOT NULL,
    actor         uuid,
    cause         uuid,
    counterparty  uuid,
    member        uuid,
    note          uuid,
    debt          bigint,
    debt_start    bigint,
    PRIMARY KEY (tenant, id)
);
CREATE INDEX entries_kind ON entries (tenant, kind, id) WHERE kind <> 'spend';
CREATE INDEX entries_note ON entries (tenant, note) WHERE note IS NOT NULL;
CREATE INDEX entries_member ON entries (tenant, member, id) WHERE member IS NOT NULL;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON entries
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE FUNCTION entry_id(wallet uuid, sequence bigint) RETURNS uuid LANGUAGE sql IMMUTABLE
    RETURN (left(wallet::text, 24) || lpad(to_hex(sequence), 12, '0'))::uuid;
CREATE FUNCTION entry_wallet(entry uuid) RETURNS uuid LANGUAGE sql IMMUTABLE
    RETURN (left(entry::text, 24) || '000000000000')::uuid;
CREATE FUNCTION entry_sequence(entry uuid) RETURNS bigint LANGUAGE sql IMMUTABLE
    RETURN ('x' || right(entry::text, 12))::bit(48)::bigint;

-- The id from which a wallet's entries are dated `moment` or later. Their dates never go back, so
-- a binary search does the work of an index that every spend would have to write.
CREATE FUNCTION first_entry_at(of_tenant integer, wallet uuid, moment timestamptz) RETURNS uuid
LANGUAGE plpgsql STABLE AS $$
DECLARE
    low    bigint := 1;
    high   bigint := (1::bigint << 48) - 1;
    middle bigint;
BEGIN
    WHILE low < high LOOP
        middle := (low + high) / 2;
        IF (SELECT effective_at < moment FROM entries
            WHERE tenant = of_tenant AND id = entry_id(wallet, middle))
        THEN low := middle + 1;
        ELSE high := middle;
        END IF;
    END LOOP;
    RETURN entry_id(wallet, low);
END $$;

-- One grant's payment of a stretch of the wallet's debt line.
CREATE TABLE repayments (
    wallet     uuid NOT NULL,
    id         uuid NOT NULL,
    paid_by    uuid NOT NULL,
    amount     bigint NOT NULL,
    line_start bigint NOT NULL,
    line_end   bigint NOT NULL,
    created_at timestamptz NOT NULL,
    tenant     integer NOT NULL,
    PRIMARY KEY (tenant, wallet, line_end),
    CONSTRAINT repayment_fits_stretch CHECK (amount BETWEEN 1 AND line_end - line_start)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON repayments
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- How much of a spend has been refunded. A spend that never was has no row.
CREATE TABLE refunded_spends (
    wallet    uuid NOT NULL,
    spend     uuid NOT NULL,
    amount    bigint NOT NULL,
    refunded  bigint NOT NULL,
    cancelled bigint NOT NULL,
    gap_end   bigint NOT NULL,
    tenant    integer NOT NULL,
    PRIMARY KEY (tenant, spend),
    CONSTRAINT refunds_within_spend CHECK (cancelled BETWEEN 0 AND refunded AND refunded <= amount)
);
CREATE INDEX refunded_spends_gaps ON refunded_spends (tenant, wallet, gap_end) WHERE cancelled > 0;
