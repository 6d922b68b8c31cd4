CREATE TYPE allocation AS (
	"grant" uuid,
	amount bigint
);

CREATE TYPE applied_coupon AS (
	coupon uuid,
	redemption uuid,
	discount bigint
);

CREATE TYPE card_payment AS (
	card uuid,
	amount bigint,
	worth bigint
);

CREATE TYPE credit AS (
	"grant" uuid,
	taken_back bigint,
	charged bigint,
	clawbacks uuid[]
);

CREATE TYPE member_cap AS (
	asset text,
	period text,
	max bigint,
	ends_at timestamp with time zone,
	spent bigint,
	counted_after bigint,
	held bigint
);

CREATE TYPE purchase_line AS (
	sku text,
	item uuid,
	quantity bigint,
	unit_price bigint,
	discount bigint,
	returned bigint,
	restocked bigint
);

CREATE TYPE returned_line AS (
	sku text,
	quantity bigint,
	amount bigint
);

CREATE FUNCTION entry_id(wallet uuid, sequence bigint) RETURNS uuid
    LANGUAGE sql IMMUTABLE
    RETURN (("left"((wallet)::text, 24) || lpad(to_hex(sequence), 12, '0'::text)))::uuid;

CREATE FUNCTION entry_sequence(entry uuid) RETURNS bigint
    LANGUAGE sql IMMUTABLE
    RETURN ((('x'::text || "right"((entry)::text, 12)))::bit(48))::bigint;

CREATE FUNCTION entry_wallet(entry uuid) RETURNS uuid
    LANGUAGE sql IMMUTABLE
    RETURN (("left"((entry)::text, 24) || '000000000000'::text))::uuid;

CREATE FUNCTION first_entry_at(of_tenant integer, wallet uuid, moment timestamp with time zone) RETURNS uuid
    LANGUAGE plpgsql STABLE
    AS $$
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

CREATE FUNCTION guard_failed(on_table text) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE check_violation USING MESSAGE = format('a guard on %s refused the write', on_table);
END $$;

CREATE TABLE tenants (
    id integer NOT NULL,
    name text NOT NULL,
    test boolean NOT NULL,
    clock timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT tenants_check CHECK ((test OR (clock IS NULL)))
);

CREATE FUNCTION tenant_time(of_tenant integer) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN (SELECT COALESCE(tenants.clock, now()) AS "coalesce" FROM tenants WHERE (tenants.id = tenant_time.of_tenant));

CREATE TABLE reservations (
    pool uuid NOT NULL,
    id uuid NOT NULL,
    amount bigint NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    tenant integer NOT NULL,
    CONSTRAINT reservation_is_positive CHECK ((amount > 0))
);

CREATE FUNCTION lapsed_in(of_tenant integer, of_pool uuid) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN (SELECT COALESCE(sum(reservations.amount), (0)::numeric) AS "coalesce" FROM reservations WHERE ((reservations.tenant = lapsed_in.of_tenant) AND (reservations.pool = lapsed_in.of_pool) AND (reservations.expires_at <= tenant_time(lapsed_in.of_tenant))));

CREATE FUNCTION part_id(number bigint) RETURNS uuid
    LANGUAGE sql IMMUTABLE
    RETURN (lpad(to_hex(number), 32, '0'::text))::uuid;

CREATE FUNCTION refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE restrict_violation USING MESSAGE = format('%s is append-only', TG_TABLE_NAME);
END $$;

CREATE TABLE allowances (
    customer uuid NOT NULL,
    id uuid NOT NULL,
    amount bigint NOT NULL,
    carried bigint NOT NULL,
    skipped bigint NOT NULL,
    banked bigint NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    tenant integer NOT NULL,
    asset text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C",
    grants uuid[] NOT NULL,
    CONSTRAINT allowances_check CHECK ((due_at = ends_at))
);

CREATE TABLE api_keys (
    tenant integer NOT NULL,
    id uuid NOT NULL,
    digest uuid NOT NULL,
    name text,
    role text NOT NULL,
    hint text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
);

CREATE TABLE assets (
    tenant integer NOT NULL,
    id uuid NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    scale bigint NOT NULL,
    used boolean NOT NULL
);

CREATE TABLE audit_log (
    tenant integer NOT NULL,
    id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    actor_kind text NOT NULL,
    actor uuid,
    action text NOT NULL,
    route text NOT NULL,
    customer uuid,
    subject uuid,
    note uuid,
    details text NOT NULL,
    confirmed boolean NOT NULL
);

CREATE TABLE catalogues (
    tenant integer NOT NULL,
    id uuid NOT NULL,
    plans bigint NOT NULL,
    revision bigint NOT NULL,
    default_plan text COLLATE pg_catalog."C"
);

CREATE TABLE coupon_codes (
    id uuid NOT NULL,
    coupon uuid NOT NULL,
    uses bigint NOT NULL,
    reserved bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    tenant integer NOT NULL,
    retired boolean NOT NULL,
    sealed bytea NOT NULL,
    max_uses bigint,
    due_at timestamp with time zone,
    CONSTRAINT code_within_cap CHECK (((LEAST(uses, reserved) >= 0) AND ((uses + reserved) <= max_uses)))
)
WITH (fillfactor='80');

CREATE TABLE coupons (
    id uuid NOT NULL,
    uses bigint NOT NULL,
    reserved bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    tenant integer NOT NULL,
    first_purchase_only boolean NOT NULL,
    stackable boolean NOT NULL,
    paused boolean NOT NULL,
    retired boolean NOT NULL,
    benefit jsonb NOT NULL,
    code uuid,
    max_uses bigint,
    max_uses_per_customer bigint,
    starts_at timestamp with time zone,
    expires_at timestamp with time zone,
    due_at timestamp with time zone,
    min_total bigint,
    items text[],
    customer uuid,
    note uuid,
    CONSTRAINT coupon_within_cap CHECK (((LEAST(uses, reserved) >= 0) AND ((uses + reserved) <= max_uses)))
)
WITH (fillfactor='50');

CREATE TABLE customers (
    id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    settled_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    tenant integer NOT NULL,
    outside_id text,
    name text,
    email text,
    plans_seen bigint DEFAULT 0 NOT NULL,
    subscription jsonb
);

CREATE TABLE daily_totals (
    tenant integer NOT NULL,
    day bigint NOT NULL,
    measure text NOT NULL,
    subject text NOT NULL,
    total numeric NOT NULL
);

CREATE TABLE daily_totals_cursors (
    tenant integer NOT NULL,
    "position" bigint NOT NULL
);

CREATE TABLE entries (
    id uuid NOT NULL,
    customer uuid NOT NULL,
    amount bigint NOT NULL,
    balance_after bigint NOT NULL,
    effective_at timestamp with time zone NOT NULL,
    tenant integer NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    actor_kind text NOT NULL,
    allocations allocation[] NOT NULL,
    actor uuid,
    cause uuid,
    counterparty uuid,
    member uuid,
    note uuid,
    debt bigint,
    debt_start bigint
);

CREATE TABLE erasures (
    tenant integer NOT NULL,
    customer uuid NOT NULL,
    id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    completed_at timestamp with time zone,
    address uuid,
    after uuid,
    place text
);

CREATE TABLE event_groups (
    "position" bigint DEFAULT 0 NOT NULL,
    id bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    tenant integer NOT NULL,
    count integer NOT NULL,
    events text NOT NULL
)
WITH (autovacuum_vacuum_cost_limit='2000');
ALTER TABLE ONLY event_groups ALTER COLUMN events SET STORAGE EXTERNAL;

ALTER TABLE event_groups ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME event_groups_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE feeds (
    tenant integer NOT NULL,
    head bigint DEFAULT 0 NOT NULL,
    trimmed bigint DEFAULT 0 NOT NULL,
    CONSTRAINT feed_runs_forward CHECK (((trimmed >= 0) AND (trimmed <= head)))
);

CREATE TABLE gift_card_movements (
    card uuid NOT NULL,
    id uuid NOT NULL,
    customer uuid NOT NULL,
    amount bigint NOT NULL,
    balance_after bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    tenant integer NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    actor_kind text NOT NULL,
    actor uuid,
    cause uuid,
    price_amount bigint,
    price_currency text,
    note uuid
);

CREATE TABLE gift_cards (
    id uuid NOT NULL,
    balance bigint NOT NULL,
    reserved bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    tenant integer NOT NULL,
    voided boolean NOT NULL,
    asset text NOT NULL COLLATE pg_catalog."C",
    hint text NOT NULL,
    expires_at timestamp with time zone,
    due_at timestamp with time zone,
    price_amount bigint,
    price_basis bigint,
    price_currency text,
    note uuid,
    CONSTRAINT card_covers_reserved CHECK (((reserved >= 0) AND (reserved <= balance)))
)
WITH (fillfactor='80');

CREATE TABLE goodwill (
    tenant integer NOT NULL,
    operator uuid NOT NULL,
    id uuid NOT NULL,
    day bigint NOT NULL,
    given bigint NOT NULL,
    cap bigint NOT NULL,
    CONSTRAINT goodwill_within_cap CHECK (((given >= 0) AND (given <= cap)))
);

CREATE TABLE grants (
    customer uuid NOT NULL,
    id uuid NOT NULL,
    wallet uuid NOT NULL,
    amount bigint NOT NULL,
    remaining bigint NOT NULL,
    priority bigint NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    tenant integer NOT NULL,
    transferable boolean NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    category text NOT NULL COLLATE pg_catalog."C",
    expires_at timestamp with time zone,
    due_at timestamp with time zone,
    price_amount bigint,
    price_basis bigint,
    price_shift bigint,
    price_currency text,
    note uuid,
    CONSTRAINT grant_within_amount CHECK (((remaining >= '0'::bigint) AND (remaining <= amount)))
)
WITH (fillfactor='90');

CREATE TABLE wallets (
    customer uuid NOT NULL,
    id uuid NOT NULL,
    balance bigint NOT NULL,
    available bigint NOT NULL,
    held bigint NOT NULL,
    debt bigint NOT NULL,
    scheduled bigint NOT NULL,
    sequence bigint NOT NULL,
    live_grants bigint NOT NULL,
    front_remaining bigint NOT NULL,
    debt_booked bigint NOT NULL,
    debt_cleared bigint NOT NULL,
    overdraft_limit bigint NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    tenant integer NOT NULL,
    frozen boolean NOT NULL,
    front_is_first boolean NOT NULL,
    asset text NOT NULL COLLATE pg_catalog."C",
    front uuid,
    low_balance bigint,
    CONSTRAINT wallet_adds_up CHECK (((LEAST(available, debt) = '0'::bigint) AND (LEAST(held, front_remaining) >= '0'::bigint) AND (balance = ((available + held) - debt))))
)
WITH (fillfactor='70');

CREATE VIEW grants_up_to_date AS
 SELECT grants.tenant,
    grants.id,
    grants.wallet,
    grants.status,
    grants.amount,
        CASE wallets.front
            WHEN grants.id THEN wallets.front_remaining
            ELSE grants.remaining
        END AS remaining
   FROM (grants
     LEFT JOIN wallets ON (((wallets.tenant = grants.tenant) AND (wallets.customer = grants.customer) AND (wallets.id = grants.wallet))));

CREATE TABLE guesses (
    tenant integer NOT NULL,
    id uuid NOT NULL,
    times timestamp with time zone[] NOT NULL
);

CREATE TABLE holds (
    customer uuid NOT NULL,
    id uuid NOT NULL,
    wallet uuid NOT NULL,
    amount bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    tenant integer NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    allocations allocation[] NOT NULL,
    spend uuid,
    member uuid,
    note uuid,
    CONSTRAINT hold_matches_status CHECK ((((status = 'open'::text) = (due_at IS NOT NULL)) AND ((status = 'captured'::text) = (spend IS NOT NULL))))
);

CREATE TABLE inbound_deliveries (
    event uuid NOT NULL,
    id uuid NOT NULL,
    source uuid NOT NULL,
    received_at timestamp with time zone NOT NULL,
    repeats bigint NOT NULL,
    tenant integer NOT NULL,
    outcome text NOT NULL,
    event_id text,
    event_type text,
    detail text,
    payment uuid,
    body bytea
)
WITH (fillfactor='85');
ALTER TABLE ONLY inbound_deliveries ALTER COLUMN body SET STORAGE EXTERNAL;

CREATE TABLE invitations (
    tenant integer NOT NULL,
    customer uuid NOT NULL,
    id uuid NOT NULL,
    digest uuid NOT NULL,
    address uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    due_at timestamp with time zone,
    invited_by uuid,
    "user" uuid,
    email text,
    note uuid,
    CONSTRAINT invitation_matches_status CHECK ((((status = 'open'::text) = (due_at IS NOT NULL)) AND ((status = ANY (ARRAY['accepted'::text, 'removed'::text])) = ("user" IS NOT NULL))))
);

CREATE TABLE items (
    id uuid NOT NULL,
    price bigint NOT NULL,
    sold bigint NOT NULL,
    reserved bigint NOT NULL,
    tenant integer NOT NULL,
    retired boolean NOT NULL,
    sku text NOT NULL,
    asset text NOT NULL COLLATE pg_catalog."C",
    stock bigint,
    due_at timestamp with time zone,
    CONSTRAINT item_within_stock CHECK (((LEAST(sold, reserved) >= 0) AND (reserved <= stock)))
)
WITH (fillfactor='70');

CREATE TABLE job_parts (
    tenant integer NOT NULL,
    job uuid NOT NULL,
    id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    sealed bytea NOT NULL
);
ALTER TABLE ONLY job_parts ALTER COLUMN sealed SET STORAGE EXTERNAL;

CREATE TABLE jobs (
    tenant integer NOT NULL,
    id uuid NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    attempt bigint NOT NULL,
    interruptions bigint NOT NULL,
    progress json NOT NULL,
    reason text,
    task bytea,
    created_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone,
    seen_at timestamp with time zone NOT NULL,
    deadline_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    expires_at timestamp with time zone NOT NULL,
    CONSTRAINT job_matches_status CHECK (((status = ANY (ARRAY['queued'::text, 'running'::text, 'cancelling'::text])) = (finished_at IS NULL)))
)
WITH (fillfactor='50');

CREATE TABLE master_key (
    only_row boolean DEFAULT true NOT NULL,
    sealed bytea NOT NULL,
    CONSTRAINT master_key_only_row_check CHECK (only_row)
);

CREATE TABLE members (
    tenant integer NOT NULL,
    customer uuid NOT NULL,
    id uuid NOT NULL,
    outside_id text,
    caps member_cap[] DEFAULT '{}'::member_cap[] NOT NULL
);

CREATE TABLE meters (
    counter uuid NOT NULL,
    id uuid NOT NULL,
    round bigint NOT NULL,
    used bigint NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    max bigint,
    tenant integer NOT NULL,
    soft boolean NOT NULL,
    period text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT meter_within_quota CHECK (((used >= '0'::bigint) AND (soft OR (used <= max))))
)
WITH (fillfactor='70');

CREATE TABLE notes (
    tenant integer NOT NULL,
    customer uuid NOT NULL,
    id uuid NOT NULL,
    subject uuid NOT NULL,
    reference_digest uuid,
    kind text NOT NULL,
    reference text,
    reason text,
    metadata json
);

CREATE TABLE numbering (
    only_row boolean DEFAULT true NOT NULL,
    floor bigint DEFAULT 0 NOT NULL,
    next bigint DEFAULT 0 NOT NULL,
    writers text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT numbering_only_row_check CHECK (only_row)
);

CREATE TABLE operator_sessions (
    digest uuid NOT NULL,
    tenant integer NOT NULL,
    operator uuid NOT NULL,
    epoch bigint NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE operators (
    tenant integer NOT NULL,
    id uuid NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    daily_cap bigint NOT NULL,
    disabled boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    epoch bigint NOT NULL,
    password_hash text,
    link_digest uuid,
    link_expires_at timestamp with time zone
);

CREATE TABLE orders (
    id uuid NOT NULL,
    customer uuid NOT NULL,
    source uuid NOT NULL,
    amount bigint NOT NULL,
    price_amount bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    tenant integer NOT NULL,
    status text NOT NULL,
    asset text NOT NULL,
    price_currency text NOT NULL,
    credit_expires_in bigint,
    note uuid
)
WITH (fillfactor='85');

CREATE TABLE outbound_deliveries (
    endpoint uuid NOT NULL,
    "position" bigint NOT NULL,
    next_at timestamp with time zone DEFAULT now(),
    tenant integer NOT NULL,
    tries integer DEFAULT 0 NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    event text NOT NULL,
    attempts jsonb DEFAULT '[]'::jsonb NOT NULL,
    CONSTRAINT delivery_matches_status CHECK (((status = 'pending'::text) = (next_at IS NOT NULL)))
);

CREATE TABLE past_terms (
    tenant integer NOT NULL,
    plan uuid NOT NULL,
    id uuid NOT NULL,
    replaced_at timestamp with time zone NOT NULL,
    terms jsonb NOT NULL
);

CREATE TABLE payment_reversals (
    payment uuid NOT NULL,
    id uuid NOT NULL,
    amount bigint NOT NULL,
    made_at timestamp with time zone NOT NULL,
    undone_at timestamp with time zone,
    tenant integer NOT NULL,
    kind text NOT NULL
);

CREATE TABLE payments (
    id uuid NOT NULL,
    source uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    refunded bigint NOT NULL,
    disputed bigint NOT NULL,
    tenant integer NOT NULL,
    provider_id text NOT NULL,
    status text NOT NULL,
    alias uuid,
    "order" uuid,
    named_by text,
    offered bigint,
    priced_by text,
    paid bigint,
    currency text,
    doubt text,
    verdict text,
    note uuid,
    credit credit,
    CONSTRAINT payment_matches_status CHECK ((((status = 'needs_review'::text) = (doubt IS NOT NULL)) AND ((status <> 'credited'::text) OR (("order" IS NOT NULL) AND (credit IS NOT NULL)))))
);

CREATE TABLE plan_limits (
    tenant integer NOT NULL,
    limit_id uuid NOT NULL,
    plan uuid NOT NULL,
    terms jsonb NOT NULL
);

CREATE TABLE plans (
    tenant integer NOT NULL,
    id uuid NOT NULL,
    "default" boolean NOT NULL,
    retired boolean NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    terms jsonb NOT NULL
);

CREATE TABLE purchase_refunds (
    purchase uuid NOT NULL,
    id uuid NOT NULL,
    customer uuid NOT NULL,
    amount bigint NOT NULL,
    external_due bigint NOT NULL,
    wallet bigint NOT NULL,
    lapsed bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    tenant integer NOT NULL,
    restock boolean NOT NULL,
    lines returned_line[] NOT NULL,
    cards card_payment[] NOT NULL,
    note uuid
);

CREATE TABLE purchases (
    customer uuid NOT NULL,
    id uuid NOT NULL,
    total bigint NOT NULL,
    discount bigint NOT NULL,
    wallet bigint NOT NULL,
    due bigint NOT NULL,
    refunded bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    tenant integer NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    asset text NOT NULL COLLATE pg_catalog."C",
    lines purchase_line[] NOT NULL,
    coupons applied_coupon[] NOT NULL,
    cards card_payment[] NOT NULL,
    spend uuid,
    expires_at timestamp with time zone,
    due_at timestamp with time zone,
    member uuid,
    note uuid,
    CONSTRAINT purchase_matches_status CHECK (((status = 'reserved'::text) = (due_at IS NOT NULL))),
    CONSTRAINT refunds_within_purchase CHECK (((refunded >= 0) AND (refunded <= (total - discount))))
);

CREATE TABLE redemptions (
    id uuid NOT NULL,
    customer uuid NOT NULL,
    coupon uuid NOT NULL,
    code uuid NOT NULL,
    discount bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    slot bigint,
    total bigint,
    tenant integer NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    asset text NOT NULL COLLATE pg_catalog."C",
    credit bigint,
    "grant" uuid,
    purchase uuid,
    expires_at timestamp with time zone,
    due_at timestamp with time zone,
    note uuid,
    CONSTRAINT redemption_matches_status CHECK ((((status = 'reserved'::text) = (due_at IS NOT NULL)) AND (((status = 'confirmed'::text) OR (status = 'reserved'::text)) = (slot IS NOT NULL))))
);

CREATE TABLE refunded_spends (
    wallet uuid NOT NULL,
    spend uuid NOT NULL,
    amount bigint NOT NULL,
    refunded bigint NOT NULL,
    cancelled bigint NOT NULL,
    gap_end bigint NOT NULL,
    tenant integer NOT NULL,
    CONSTRAINT refunds_within_spend CHECK ((((cancelled >= 0) AND (cancelled <= refunded)) AND (refunded <= amount)))
);

CREATE TABLE repayments (
    wallet uuid NOT NULL,
    id uuid NOT NULL,
    paid_by uuid NOT NULL,
    amount bigint NOT NULL,
    line_start bigint NOT NULL,
    line_end bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    tenant integer NOT NULL,
    CONSTRAINT repayment_fits_stretch CHECK (((amount >= 1) AND (amount <= (line_end - line_start))))
);

CREATE TABLE replies (
    created_at timestamp with time zone NOT NULL,
    tenant integer NOT NULL,
    status smallint NOT NULL,
    customer uuid NOT NULL,
    key uuid NOT NULL,
    request uuid NOT NULL,
    body bytea NOT NULL
)
WITH (autovacuum_vacuum_cost_limit='2000');

CREATE TABLE sessions (
    tenant integer NOT NULL,
    "user" uuid NOT NULL,
    id uuid NOT NULL,
    digest uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE slot_counts (
    customer uuid NOT NULL,
    id uuid NOT NULL,
    used bigint NOT NULL,
    tenant integer NOT NULL,
    limit_name text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT slot_counts_used_check CHECK ((used >= 0))
)
WITH (fillfactor='70');

CREATE TABLE slots (
    customer uuid NOT NULL,
    id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    tenant integer NOT NULL,
    limit_name text NOT NULL COLLATE pg_catalog."C",
    outside_id text,
    note uuid
);

CREATE TABLE spendonce_migrations (
    name text NOT NULL,
    checksum bytea NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE tallies (
    tenant integer NOT NULL,
    id uuid NOT NULL,
    count bigint NOT NULL,
    sum bigint NOT NULL,
    CONSTRAINT tallies_count_check CHECK ((count >= 0))
)
WITH (fillfactor='70');

ALTER TABLE tenants ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tenants_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE throttles (
    tenant integer NOT NULL,
    subject uuid NOT NULL,
    network uuid NOT NULL,
    attempts integer NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE track_reports (
    tenant integer NOT NULL,
    job uuid NOT NULL,
    track uuid NOT NULL,
    progress json NOT NULL,
    sealed bytea NOT NULL
);
ALTER TABLE ONLY track_reports ALTER COLUMN sealed SET STORAGE EXTERNAL;

CREATE TABLE usage (
    customer uuid NOT NULL,
    id uuid NOT NULL,
    counter uuid NOT NULL,
    round bigint NOT NULL,
    quantity bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    tenant integer NOT NULL,
    period text NOT NULL COLLATE pg_catalog."C",
    limit_name text NOT NULL COLLATE pg_catalog."C",
    reversed_at timestamp with time zone,
    note uuid
);

CREATE TABLE users (
    tenant integer NOT NULL,
    id uuid NOT NULL,
    customer uuid NOT NULL,
    address uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    email text NOT NULL,
    password_hash text NOT NULL
);

CREATE TABLE votes (
    tenant integer NOT NULL,
    customer uuid NOT NULL,
    id uuid NOT NULL,
    value bigint NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    subject text
);

CREATE TABLE webhook_endpoints (
    tenant integer NOT NULL,
    id uuid NOT NULL,
    url text NOT NULL,
    types text[],
    status text NOT NULL,
    secret bytea NOT NULL,
    old_secret bytea,
    old_secret_end timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);

CREATE TABLE webhook_sources (
    tenant integer NOT NULL,
    id uuid NOT NULL,
    provider text NOT NULL,
    name text,
    secrets bytea NOT NULL,
    api_key bytea,
    revision bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    retired_at timestamp with time zone
);

INSERT INTO allowances VALUES
	('53146af4-ac7d-f378-4d85-ef8d30cdc26b', '6ada3f05-ec69-de31-ce51-aef752b65b08', 1200, 0, 0, 0, '2031-01-01 00:00:00+00', '2031-01-01 00:00:00+00', 1, 'credits', 'year', '{0664b214-3b6e-5300-0003-dd5594c6ccea}'),
	('c1435fdb-1f72-1491-d4a0-1b935b4b115f', '705fe8d5-31a2-b2a7-38d7-2af7e75a6d46', 1200, 0, 0, 0, '2031-01-01 00:00:00+00', '2031-01-01 00:00:00+00', 1, 'credits', 'year', '{0664b214-3bc7-3700-0003-c037f0686304}'),
	('6d1971e5-4460-36c3-335b-db4fb70632d1', '93c1b955-4d85-e06e-7081-e1f042f442bf', 70, 0, 0, 0, '2030-02-15 00:00:00+00', '2030-02-15 00:00:00+00', 1, 'credits', 'week', '{0664b214-3fc1-0600-0003-599b6d9b5f43}'),
	('831459f7-8b0e-866e-4960-0ca8e7b446a8', '7ea5d290-d3de-afb7-6e38-25e7fac7a07d', 70, 0, 0, 0, '2030-02-15 00:00:00+00', '2030-02-15 00:00:00+00', 1, 'credits', 'week', '{0664b214-40df-9e00-0003-c62130184a5e}'),
	('2c33da65-8384-b6cc-cee5-2bb02f90bbf8', 'e83da85c-34f4-655b-41a6-295b3ddd19a0', 10, 0, 0, 0, '2030-02-11 00:00:00+00', '2030-02-11 00:00:00+00', 1, 'credits', 'day', '{0664b214-420b-0800-0003-9c80cadaf71f}'),
	('0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', 'fc819ed6-c07d-a90e-e132-20dc93bc8d9e', 1000, 300, 0, 0, '2030-03-01 00:00:00+00', '2030-03-01 00:00:00+00', 1, 'credits', 'month', '{0664b214-447b-e500-0003-6fe339d590c0}'),
	('55589bf9-c5ba-f11d-7046-45891aa8e713', '35238be4-7492-4c11-b835-94c8aa0e7233', 1000, 500, 0, 0, '2030-02-28 18:30:00+00', '2030-02-28 18:30:00+00', 1, 'credits', 'month', '{0664b214-447b-e500-0001-c0374bbee6ef}'),
	('5e52bde2-3e55-d459-876d-41cc453d5789', '77265ba1-d869-c605-cd47-52acbf3529d9', 1000, 500, 0, 0, '2030-03-01 00:00:00+00', '2030-03-01 00:00:00+00', 1, 'credits', 'month', '{0664b214-447b-e500-0004-347f8e0de58a}'),
	('8e74549f-d077-7f61-7d7c-aed26972050c', 'ef0a7762-b11c-5797-a0d7-d99ddb0443eb', 1000, 500, 0, 0, '2030-03-01 00:00:00+00', '2030-03-01 00:00:00+00', 1, 'credits', 'month', '{0664b214-447b-e500-0005-e6299b42912a}'),
	('ada4a48e-43a5-a52e-93ff-309e6f1b35a2', 'd85169c0-e370-853a-bf4a-13eb91bb8f03', 50, 0, 0, 0, '2030-03-01 00:00:00+00', '2030-03-01 00:00:00+00', 1, 'credits', 'month', '{0664b214-447b-e500-0007-87de3fd4c0a9}'),
	('e06c0808-75b9-ec4c-4e66-73188ec39058', 'f237103e-d84a-7132-55e0-507ff4b216d4', 100, 0, 0, 0, '2030-03-01 00:00:00+00', '2030-03-01 00:00:00+00', 1, 'credits', 'month', '{0664b214-447b-e500-0006-d9929b37522e}'),
	('ed9ce0af-9344-60b3-fe5c-9064e031fa6a', 'e4140adb-f302-998b-c3cd-116fa7eef49f', 100, 0, 0, 0, '2030-03-01 00:00:00+00', '2030-03-01 00:00:00+00', 1, 'credits', 'month', '{0664b214-447b-e500-0002-bff6ce9f2e83}');

INSERT INTO api_keys VALUES
	(1, '0664b214-356a-d900-0001-726106bc277b', '2e794da2-865e-37a3-f83d-0c705da8361e', NULL, 'admin', 'hFZj', '2027-01-10 07:24:26.265305+00', NULL),
	(2, '0664b214-615e-cf00-0001-fb2aaede5838', '271f0e3b-e5a2-090d-48aa-6313d51750f1', NULL, 'admin', 'Xtr6', '2027-01-10 07:24:29.145807+00', NULL),
	(3, '0664b214-6634-0100-0001-4e40806fe2d8', '97984125-d193-14bb-45bd-2abe7251656f', NULL, 'admin', '1ryh', '2027-01-10 07:24:29.462529+00', NULL),
	(3, '0664b214-6804-5f00-0002-79dcd016f5a6', '7a64393b-bc93-2196-8973-408b0690c88c', 'reports', 'read', 'wCKP', '2027-01-10 07:24:29.581407+00', NULL),
	(3, '0664b214-68b0-b900-0002-b7f09c55be67', '41c56236-a6d5-b717-3e2a-1da237755c4b', NULL, 'write', 'GcWH', '2027-01-10 07:24:29.625529+00', '2027-01-10 07:24:29.674778+00'),
	(4, '0664b215-3eff-8400-0001-d688528a7cc5', 'c7a03a2e-154f-f572-b05c-68dd208e9b28', NULL, 'admin', 'RdBa', '2027-01-10 07:24:43.670404+00', NULL);

INSERT INTO assets VALUES
	(1, '71352999-1a93-7f3f-9132-dbedc528436d', 'credits', 0, true),
	(2, '5d1919b5-37b7-970b-2bcb-1dc8dab4ed31', 'credits', 0, true),
	(3, 'f9d1ff3a-53d4-642d-0a95-833c116a55d6', 'unused', 3, false),
	(3, '3b70b9d4-374c-bf37-7860-4f34c0e70244', 'credits', 0, true),
	(3, '7667b582-c654-51a7-e4f6-1d0da00c84e7', 'eur', 2, true),
	(4, 'ac98aa83-504c-6b6b-bbf5-404eddfa89db', 'credits', 0, true);

INSERT INTO audit_log VALUES
	(1, '0664b214-35f1-ba00-0001-de25e047dc61', '2027-01-10 07:24:26.299834+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Set the clock', 'PUT /v1/clock', NULL, NULL, NULL, '{"now":"2030-01-01T00:00:00Z"}', true),
	(1, '0664b214-36e9-b900-0001-687526ec759b', '2027-01-10 07:24:26.363321+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Declare a plan', 'PUT /v1/plans/{plan}', NULL, NULL, NULL, '{"allowances":[{"amount":100,"period":"month"}],"default":true,"limits":{"exports":{"max":2,"period":"month","type":"metered"}},"plan":"free"}', true),
	(1, '0664b214-37ce-3c00-0001-def0d96a2a0c', '2027-01-10 07:24:26.42182+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Declare a plan', 'PUT /v1/plans/{plan}', NULL, NULL, NULL, '{"allowances":[{"amount":1000,"period":"month","rollover_max":500}],"default":false,"limits":{"emails":{"max":2,"period":"hour","soft":true,"type":"metered"},"exports":{"max":20,"period":"month","type":"metered"},"projects":{"max":3,"type":"count"},"sso":{"type":"flag"}},"plan":"pro"}', true),
	(1, '0664b214-384f-0000-0001-df3638b53fe9', '2027-01-10 07:24:26.454784+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Declare a plan', 'PUT /v1/plans/{plan}', NULL, NULL, NULL, '{"allowances":[{"amount":1200,"period":"year"}],"default":false,"limits":{"exports":{"max":100,"period":"year","type":"metered"}},"plan":"annual"}', true),
	(1, '0664b214-38ae-6b00-0001-0e583e2b20e8', '2027-01-10 07:24:26.479211+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Declare a plan', 'PUT /v1/plans/{plan}', NULL, NULL, NULL, '{"allowances":[{"amount":70,"period":"week"}],"default":false,"limits":{"exports":{"max":5,"period":"week","type":"metered"}},"plan":"weekly"}', true),
	(1, '0664b214-38fc-6e00-0001-5943a09cf606', '2027-01-10 07:24:26.499182+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Declare a plan', 'PUT /v1/plans/{plan}', NULL, NULL, NULL, '{"allowances":[{"amount":10,"period":"day"}],"default":false,"limits":{"exports":{"max":3,"period":"day","type":"metered"}},"plan":"daily"}', true),
	(1, '0664b214-3949-5700-0001-b3f258b72c13', '2027-01-10 07:24:26.518871+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Declare a plan', 'PUT /v1/plans/{plan}', NULL, NULL, NULL, '{"allowances":[{"amount":50,"period":"month"}],"default":false,"limits":{"exports":{"max":1,"period":"month","type":"metered"}},"plan":"legacy"}', true),
	(1, '0664b214-3ac0-2c00-0001-acabf40a5d43', '2027-01-10 07:24:26.614828+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Change a customer''s plan', 'PUT /v1/customers/{customer}/plan', '0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', NULL, NULL, '{"overrides":{"projects":{"max":4,"type":"count"}},"plan":"pro"}', true),
	(1, '0664b214-3b1d-f900-0001-64a80fd0db5c', '2027-01-10 07:24:26.638841+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Change a customer''s plan', 'PUT /v1/customers/{customer}/plan', '55589bf9-c5ba-f11d-7046-45891aa8e713', NULL, NULL, '{"anchor":"2030-01-01T00:00:00+05:30","plan":"pro"}', true),
	(1, '0664b214-3b6e-5300-0001-6010bd0eabb2', '2027-01-10 07:24:26.659411+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Change a customer''s plan', 'PUT /v1/customers/{customer}/plan', '53146af4-ac7d-f378-4d85-ef8d30cdc26b', NULL, NULL, '{"plan":"annual"}', true),
	(1, '0664b214-3bc7-3700-0001-59aec612a946', '2027-01-10 07:24:26.682167+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Change a customer''s plan', 'PUT /v1/customers/{customer}/plan', 'c1435fdb-1f72-1491-d4a0-1b935b4b115f', NULL, NULL, '{"plan":"annual"}', true),
	(1, '0664b214-3c32-5400-0001-28f9c9773a1e', '2027-01-10 07:24:26.709588+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Change a customer''s plan', 'PUT /v1/customers/{customer}/plan', '5e52bde2-3e55-d459-876d-41cc453d5789', NULL, NULL, '{"plan":"pro"}', true),
	(1, '0664b214-3c8f-2100-0001-9bdbc9d2388e', '2027-01-10 07:24:26.733345+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Change a customer''s plan', 'PUT /v1/customers/{customer}/plan', '8e74549f-d077-7f61-7d7c-aed26972050c', NULL, NULL, '{"plan":"pro"}', true),
	(1, '0664b214-3cde-dd00-0001-ad55660583ce', '2027-01-10 07:24:26.753757+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Change a customer''s plan', 'PUT /v1/customers/{customer}/plan', 'e06c0808-75b9-ec4c-4e66-73188ec39058', NULL, NULL, '{"plan":"free"}', true),
	(1, '0664b214-3d2e-7200-0001-d1fffb8cd46a', '2027-01-10 07:24:26.77413+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Change a customer''s plan', 'PUT /v1/customers/{customer}/plan', 'ada4a48e-43a5-a52e-93ff-309e6f1b35a2', NULL, NULL, '{"plan":"legacy"}', true),
	(1, '0664b214-3f43-7d00-0001-225cfebac856', '2027-01-10 07:24:26.910589+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Set the clock', 'PUT /v1/clock', NULL, NULL, NULL, '{"now":"2030-02-08T00:00:00Z"}', true),
	(1, '0664b214-3fc1-0600-0001-dbb6a6254294', '2027-01-10 07:24:26.942726+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Change a customer''s plan', 'PUT /v1/customers/{customer}/plan', '6d1971e5-4460-36c3-335b-db4fb70632d1', NULL, NULL, '{"plan":"weekly"}', true),
	(1, '0664b214-40df-9e00-0001-00517eb56510', '2027-01-10 07:24:27.016094+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Change a customer''s plan', 'PUT /v1/customers/{customer}/plan', '831459f7-8b0e-866e-4960-0ca8e7b446a8', NULL, NULL, '{"plan":"weekly"}', true),
	(1, '0664b214-41b5-5d00-0001-751727215768', '2027-01-10 07:24:27.070813+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Set the clock', 'PUT /v1/clock', NULL, NULL, NULL, '{"now":"2030-02-10T00:00:00Z"}', true),
	(1, '0664b214-420b-0800-0001-f3c924544a61', '2027-01-10 07:24:27.092744+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Change a customer''s plan', 'PUT /v1/customers/{customer}/plan', '2c33da65-8384-b6cc-cee5-2bb02f90bbf8', NULL, NULL, '{"plan":"daily"}', true),
	(1, '0664b214-4317-dd00-0001-a7848afe734d', '2027-01-10 07:24:27.161565+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Change a customer''s plan', 'PUT /v1/customers/{customer}/plan', 'c1435fdb-1f72-1491-d4a0-1b935b4b115f', NULL, NULL, '{"plan":"pro"}', true),
	(1, '0664b214-4398-fc00-0001-f10cd945409c', '2027-01-10 07:24:27.19462+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Change a customer''s plan', 'PUT /v1/customers/{customer}/plan', '831459f7-8b0e-866e-4960-0ca8e7b446a8', NULL, NULL, '{"plan":"pro"}', true),
	(1, '0664b214-4646-7500-0001-3b866350ec03', '2027-01-10 07:24:27.370101+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Change a customer''s plan', 'PUT /v1/customers/{customer}/plan', 'e06c0808-75b9-ec4c-4e66-73188ec39058', NULL, NULL, '{"plan":"annual"}', true),
	(1, '0664b214-4711-9800-0001-d469072c98ff', '2027-01-10 07:24:27.422104+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Change a customer''s plan', 'PUT /v1/customers/{customer}/plan', '5e52bde2-3e55-d459-876d-41cc453d5789', NULL, NULL, '{"plan":"free","when":"period_end"}', true),
	(1, '0664b214-4770-7d00-0001-b66f57e6f198', '2027-01-10 07:24:27.446397+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Change a customer''s plan', 'PUT /v1/customers/{customer}/plan', '8e74549f-d077-7f61-7d7c-aed26972050c', NULL, NULL, '{"anchor":"2030-01-20T00:00:00Z","plan":"pro"}', true),
	(1, '0664b214-47da-ad00-0001-bdf2f0182bc6', '2027-01-10 07:24:27.473581+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Declare a plan', 'PUT /v1/plans/{plan}', NULL, NULL, NULL, '{"allowances":[{"amount":30,"period":"month"}],"default":false,"limits":{"exports":{"max":1,"period":"month","type":"metered"}},"plan":"legacy"}', true),
	(1, '0664b214-485f-0700-0001-de51b1f3aaa2', '2027-01-10 07:24:27.507463+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Retire a plan', 'DELETE /v1/plans/{plan}', NULL, NULL, NULL, '{"plan":"legacy"}', true),
	(1, '0664b214-4888-4000-0001-0117a6e41991', '2027-01-10 07:24:27.518016+00', 'key', '0664b214-356a-d900-0001-726106bc277b', 'Cap a member', 'PUT /v1/customers/{customer}/members/{member}', '0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', NULL, NULL, '{"caps":[{"max":50,"period":"day"},{"max":200,"period":"month"}]}', true),
	(3, '0664b214-66a9-3b00-0001-38febed6abe0', '2027-01-10 07:24:29.492539+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Set the clock', 'PUT /v1/clock', NULL, NULL, NULL, '{"now":"2030-01-01T00:00:00Z"}', true),
	(3, '0664b214-6739-c200-0001-e91fc6d6f906', '2027-01-10 07:24:29.529538+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Declare an asset', 'PUT /v1/assets/{asset}', NULL, NULL, NULL, '{"asset":"eur","scale":2}', true),
	(3, '0664b214-67a7-3400-0001-1e5197dae3f5', '2027-01-10 07:24:29.557556+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Declare an asset', 'PUT /v1/assets/{asset}', NULL, NULL, NULL, '{"asset":"unused","scale":3}', true),
	(3, '0664b214-6804-5f00-0001-990e4aed881e', '2027-01-10 07:24:29.581407+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Create a key', 'POST /v1/keys', NULL, '0664b214-6804-5f00-0002-79dcd016f5a6', NULL, '{"role":"read"}', true),
	(3, '0664b214-68b0-b900-0001-40ee24367dcb', '2027-01-10 07:24:29.625529+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Create a key', 'POST /v1/keys', NULL, '0664b214-68b0-b900-0002-b7f09c55be67', NULL, '{"role":"write"}', true),
	(3, '0664b214-6971-1a00-0001-ad0943b4be50', '2027-01-10 07:24:29.674778+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Revoke a key', 'DELETE /v1/keys/{id}', NULL, '0664b214-68b0-b900-0002-b7f09c55be67', NULL, '{"id":"0664b214-68b0-b900-0002-b7f09c55be67"}', true),
	(3, '0664b214-748d-8000-0001-818506829754', '2027-01-10 07:24:30.402944+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Configure a wallet', 'PUT /v1/customers/{customer}/wallets/{asset}', '3ef71598-d8f6-cf60-ff2e-79f89d5cc67e', NULL, NULL, '{"asset":"credits","frozen":true,"overdraft_limit":5}', true),
	(3, '0664b214-7520-b500-0001-2814db8cb284', '2027-01-10 07:24:30.440629+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Configure a wallet', 'PUT /v1/customers/{customer}/wallets/{asset}', '9672040c-fdd0-d713-4898-217a7ed12812', NULL, NULL, '{"asset":"credits","low_balance":10,"overdraft_limit":100}', true),
	(3, '0664b214-ae5c-e400-0001-2807c963738d', '2027-01-10 07:24:34.191588+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Create an operator', 'POST /v1/operators', NULL, '9a2df816-24cf-2ae3-3930-9e76f2731e88', NULL, '{"role":"support"}', true),
	(3, '0664b214-776f-c100-0001-595879e9489f', '2027-01-10 07:24:30.591937+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Configure a wallet', 'PUT /v1/customers/{customer}/wallets/{asset}', '72f7c570-3ee0-bac9-8e49-c47f56f53641', NULL, NULL, '{"asset":"credits","low_balance":20}', true),
	(3, '0664b214-78a4-dd00-0001-a15cdea8555d', '2027-01-10 07:24:30.671069+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Erase a customer', 'POST /v1/customers/{customer}/erasure', '59271654-2bd8-9af4-9df3-ef6adbe9336d', '0664b214-78be-2d00-0001-9d5170fafec2', NULL, '{}', true),
	(3, '0664b214-7fc8-7500-0001-76a802fe86e7', '2027-01-10 07:24:31.138933+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Store an item', 'PUT /v1/items/{sku}', NULL, '5d3c2427-7370-b037-64f7-d2e8f3368c23', NULL, '{"asset":"eur","price":1250,"sku":"mug","stock":10}', true),
	(3, '0664b214-8048-0c00-0001-d427b0097862', '2027-01-10 07:24:31.171596+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Store an item', 'PUT /v1/items/{sku}', NULL, 'ce9b511c-b133-7d8a-a068-0f3fae634a17', NULL, '{"price":3,"sku":"sticker"}', true),
	(3, '0664b214-8607-a600-0001-67f0ce0816ca', '2027-01-10 07:24:31.548326+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Set the clock', 'PUT /v1/clock', NULL, NULL, NULL, '{"now":"2030-02-10T00:00:00Z"}', true),
	(3, '0664b214-9b32-2200-0001-aa223f530aed', '2027-01-10 07:24:32.935458+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Create a source', 'POST /v1/webhook-sources', NULL, '0664b214-9b32-2200-0002-0b76527b2ed1', NULL, '{"provider":"stripe"}', true),
	(3, '0664b214-9cca-9d00-0001-05f37e40fc7f', '2027-01-10 07:24:33.040029+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Retire a source', 'DELETE /v1/webhook-sources/{id}', NULL, '0664b214-9b32-2200-0002-0b76527b2ed1', NULL, '{"id":"0664b214-9b32-2200-0002-0b76527b2ed1"}', true),
	(3, '0664b214-79dd-8d00-0001-d7ff527a01a7', '2027-01-10 07:24:30.751117+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Create a coupon', 'POST /v1/coupons', NULL, 'b91bef59-ba9a-a7a4-c926-3fc1f210e3c0', NULL, '{"benefit":{"amount":5,"type":"credit"},"max_uses_per_customer":9}', true),
	(3, '0664b214-7a80-b500-0001-c030d9d04385', '2027-01-10 07:24:30.792885+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Create a coupon', 'POST /v1/coupons', NULL, 'acb04c03-8755-5423-dc8b-cf2777e7d590', NULL, '{"benefit":{"basis_points":1000,"type":"percent"},"max_uses":50,"stackable":true}', true),
	(3, '0664b214-7ade-4e00-0001-cbcf5f6fff37', '2027-01-10 07:24:30.816846+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Create a coupon', 'POST /v1/coupons', NULL, 'f33a98bd-646c-51fd-8236-3b8cd1cb2e77', NULL, '{"benefit":{"amount":100,"asset":"eur","type":"fixed"},"stackable":true}', true),
	(3, '0664b214-7b4e-9900-0001-25eae7e649f5', '2027-01-10 07:24:30.845593+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Create a coupon', 'POST /v1/coupons', NULL, '0923b40b-5536-5dab-4eeb-123d9ecc06a4', NULL, '{"benefit":{"amount":100,"asset":"eur","type":"fixed"}}', true),
	(3, '0664b214-7bb5-e800-0001-7531c57bef8b', '2027-01-10 07:24:30.87204+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Create a coupon', 'POST /v1/coupons', NULL, '019f8e1f-1f78-b26d-85fc-66a47c5af95a', NULL, '{"benefit":{"basis_points":1000,"type":"percent"},"min_total":5000}', true),
	(3, '0664b214-7c12-f300-0001-721abf5e3e4a', '2027-01-10 07:24:30.895859+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Create a coupon', 'POST /v1/coupons', NULL, 'c145d1df-1081-565d-43a5-b9e911e10637', NULL, '{"benefit":{"basis_points":1000,"max_amount":300,"type":"percent"}}', true),
	(3, '0664b214-7c77-8d00-0001-79163f5c5a0b', '2027-01-10 07:24:30.921613+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Create a coupon', 'POST /v1/coupons', NULL, 'f9273691-b5be-46a2-5861-fac816556048', NULL, '{"benefit":{"amount":5,"type":"credit"},"min_total":5000}', true),
	(3, '0664b214-7cc2-c700-0001-537d23f85f44', '2027-01-10 07:24:30.940871+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Create a coupon', 'POST /v1/coupons', NULL, '0b76bd82-6fc4-cf76-0409-082f935bfaaa', NULL, '{"benefit":{"basis_points":1000,"type":"percent"}}', true),
	(3, '0664b214-7d11-6d00-0001-59787757ff4e', '2027-01-10 07:24:30.961005+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Retire a coupon', 'DELETE /v1/coupons/{id}', NULL, '0b76bd82-6fc4-cf76-0409-082f935bfaaa', NULL, '{"id":"0b76bd82-6fc4-cf76-0409-082f935bfaaa"}', true),
	(3, '0664b214-7da1-d300-0001-920fe8624497', '2027-01-10 07:24:30.997971+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Generate codes', 'POST /v1/coupons/{id}/codes', NULL, NULL, NULL, '{"count":2,"id":"b91bef59-ba9a-a7a4-c926-3fc1f210e3c0"}', true),
	(3, '0664b214-7dd7-3300-0001-d0ee7ba38870', '2027-01-10 07:24:31.011635+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Issue a gift card', 'POST /v1/gift-cards', NULL, '060ff560-8ccf-9047-e86b-37a61acb4216', NULL, '{"amount":3000,"asset":"eur","price":{"amount":2700,"currency":"EUR"}}', true),
	(3, '0664b214-7e81-ec00-0001-173eac9c9485', '2027-01-10 07:24:31.05534+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Top up a gift card', 'POST /v1/gift-cards/{id}/top-ups', NULL, '060ff560-8ccf-9047-e86b-37a61acb4216', NULL, '{"amount":500,"id":"060ff560-8ccf-9047-e86b-37a61acb4216"}', true),
	(3, '0664b214-7ee0-cf00-0001-c691c2f1b45c', '2027-01-10 07:24:31.079631+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Issue a gift card', 'POST /v1/gift-cards', NULL, '847ca32b-4343-8eda-34bf-e3c6563e6bb8', NULL, '{"amount":5}', true),
	(3, '0664b214-7f3f-5300-0001-8e936530849d', '2027-01-10 07:24:31.103827+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Void a gift card', 'POST /v1/gift-cards/{id}/void', NULL, '847ca32b-4343-8eda-34bf-e3c6563e6bb8', NULL, '{"id":"847ca32b-4343-8eda-34bf-e3c6563e6bb8"}', true),
	(3, '0664b214-89ca-3a00-0001-561de67b06a2', '2027-01-10 07:24:31.794746+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Create a source', 'POST /v1/webhook-sources', NULL, '0664b214-89ca-3a00-0002-f0f99732487b', NULL, '{"provider":"stripe"}', true),
	(3, '0664b214-8a55-5b00-0001-ce5ae1c45b1e', '2027-01-10 07:24:31.830363+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Create a source', 'POST /v1/webhook-sources', NULL, '0664b214-8a55-5b00-0002-a0648e90fab0', NULL, '{"provider":"standard"}', true),
	(3, '0664b214-af13-4600-0001-ac14b1e89893', '2027-01-10 07:24:34.238278+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Create an operator', 'POST /v1/operators', NULL, '1f95975f-83d2-6059-e9a5-54a8bc9001b6', NULL, '{"role":"viewer"}', true),
	(3, '0664b214-b251-2000-0001-2876f96e8bf8', '2027-01-10 07:24:34.45072+00', 'operator', '9a2df816-24cf-2ae3-3930-9e76f2731e88', 'Choose a password', 'POST /console/welcome', NULL, NULL, NULL, '{}', true),
	(3, '0664b214-b27e-0500-0001-8c1bfa0b9ae5', '2027-01-10 07:24:34.462213+00', 'operator', '9a2df816-24cf-2ae3-3930-9e76f2731e88', 'Sign in', 'POST /console/login', NULL, NULL, NULL, '{}', true),
	(3, '0664b214-b3c3-4e00-0001-62f08b72b2d3', '2027-01-10 07:24:34.545486+00', 'operator', '9a2df816-24cf-2ae3-3930-9e76f2731e88', 'Create a grant', 'POST /v1/customers/{customer}/grants', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-b3c3-4e00-0002-e9d2c5a300dc', '0664b214-b3c3-4e00-0003-f4e6eb8dfd41', '{"amount":2}', true),
	(3, '0664b214-b4c4-cd00-0001-3cb266191393', '2027-01-10 07:24:34.611405+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Create an endpoint', 'POST /v1/webhook-endpoints', NULL, '0664b214-b4c4-cd00-0002-2e2f01b0e000', NULL, '{"types":["vote.*"]}', true),
	(3, '0664b214-b570-6000-0001-fffaf6d77f56', '2027-01-10 07:24:34.655328+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Rotate an endpoint''s secret', 'POST /v1/webhook-endpoints/{id}/rotate', NULL, '0664b214-b4c4-cd00-0002-2e2f01b0e000', NULL, '{"id":"0664b214-b4c4-cd00-0002-2e2f01b0e000"}', true),
	(3, '0664b214-b60d-7e00-0001-93d9ccc3a412', '2027-01-10 07:24:34.69555+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Send a test event', 'POST /v1/webhook-endpoints/{id}/test', NULL, '0664b214-b4c4-cd00-0002-2e2f01b0e000', NULL, '{"id":"0664b214-b4c4-cd00-0002-2e2f01b0e000"}', true),
	(3, '0664b214-bd5d-1a00-0001-36e49a5a74d6', '2027-01-10 07:24:35.174682+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Create an endpoint', 'POST /v1/webhook-endpoints', NULL, '0664b214-bd5d-1a00-0002-9c500b74db9d', NULL, '{"types":["vote.*"]}', true),
	(3, '0664b214-bdff-1900-0001-d7f771d7d5f7', '2027-01-10 07:24:35.216153+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Rotate an endpoint''s secret', 'POST /v1/webhook-endpoints/{id}/rotate', NULL, '0664b214-bd5d-1a00-0002-9c500b74db9d', NULL, '{"id":"0664b214-bd5d-1a00-0002-9c500b74db9d"}', true),
	(3, '0664b214-be86-6100-0001-7d3ee394d301', '2027-01-10 07:24:35.250785+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Send a test event', 'POST /v1/webhook-endpoints/{id}/test', NULL, '0664b214-bd5d-1a00-0002-9c500b74db9d', NULL, '{"id":"0664b214-bd5d-1a00-0002-9c500b74db9d"}', true),
	(3, '0664b215-12ee-b500-0001-dc292690202f', '2027-01-10 07:24:40.782517+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Create an endpoint', 'POST /v1/webhook-endpoints', NULL, '0664b215-12ee-b500-0002-41ceee05a608', NULL, '{"types":["vote.*"]}', true),
	(3, '0664b215-1351-e600-0001-0b46254f59e2', '2027-01-10 07:24:40.80791+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Rotate an endpoint''s secret', 'POST /v1/webhook-endpoints/{id}/rotate', NULL, '0664b215-12ee-b500-0002-41ceee05a608', NULL, '{"id":"0664b215-12ee-b500-0002-41ceee05a608"}', true),
	(3, '0664b215-13a4-9500-0001-43145e5b04dc', '2027-01-10 07:24:40.829077+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Send a test event', 'POST /v1/webhook-endpoints/{id}/test', NULL, '0664b215-12ee-b500-0002-41ceee05a608', NULL, '{"id":"0664b215-12ee-b500-0002-41ceee05a608"}', true),
	(3, '0664b215-1b91-0d00-0001-51de6e41abcd', '2027-01-10 07:24:41.348365+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Start an export', 'POST /v1/exports', NULL, '0664b215-1bbd-9c00-0001-d40194248471', NULL, '{"kind":"statement"}', true),
	(3, '0664b215-2645-f300-0001-f7420ab5e1a5', '2027-01-10 07:24:42.050035+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Start an export', 'POST /v1/exports', NULL, '0664b215-2685-ed00-0001-375400b1f7e9', NULL, '{"kind":"balances"}', true),
	(3, '0664b215-2f3e-f600-0001-d7529052929d', '2027-01-10 07:24:42.63807+00', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', 'Start an export', 'POST /v1/exports', NULL, '0664b215-2f6f-1100-0001-d07b11053aba', NULL, '{"kind":"codes"}', true),
	(4, '0664b215-3f7d-8800-0001-8d5fe6797ee5', '2027-01-10 07:24:43.702664+00', 'key', '0664b215-3eff-8400-0001-d688528a7cc5', 'Set the clock', 'PUT /v1/clock', NULL, NULL, NULL, '{"now":"2030-01-01T00:00:00Z"}', true),
	(4, '0664b215-3fea-af00-0001-b514eaf99b97', '2027-01-10 07:24:43.730607+00', 'key', '0664b215-3eff-8400-0001-d688528a7cc5', 'Create a source', 'POST /v1/webhook-sources', NULL, '0664b215-3fea-af00-0002-887cd296b87c', NULL, '{"provider":"stripe"}', true),
	(4, '0664b215-4065-2400-0001-f79dcd6a5293', '2027-01-10 07:24:43.761956+00', 'key', '0664b215-3eff-8400-0001-d688528a7cc5', 'Change a source', 'PUT /v1/webhook-sources/{id}', NULL, '0664b215-3fea-af00-0002-887cd296b87c', NULL, '{"id":"0664b215-3fea-af00-0002-887cd296b87c"}', true),
	(4, '0664b215-40c4-2a00-0001-d98bad9256f5', '2027-01-10 07:24:43.786282+00', 'key', '0664b215-3eff-8400-0001-d688528a7cc5', 'Start a sync', 'POST /v1/webhook-sources/{id}/syncs', NULL, '0664b215-40f5-9900-0001-622267c3c970', NULL, '{"id":"0664b215-3fea-af00-0002-887cd296b87c"}', true),
	(4, '0664b215-4b86-0100-0001-1b1f9aad8e30', '2027-01-10 07:24:44.491265+00', 'key', '0664b215-3eff-8400-0001-d688528a7cc5', 'Create a coupon', 'POST /v1/coupons', NULL, '0664b215-4b86-0100-0002-e33cf3ea6dd7', NULL, '{"benefit":{"amount":1,"type":"credit"}}', true),
	(4, '0664b215-4fa0-3f00-0001-360ebeb7aa13', '2027-01-10 07:24:44.760127+00', 'key', '0664b215-3eff-8400-0001-d688528a7cc5', 'Start an import', 'POST /v1/imports', NULL, '0664b215-4fa8-3600-0001-9d078db8274c', NULL, '{"category":"promotional","kind":"grants"}', true),
	(4, '0664b215-571b-4400-0001-cb378beaa3d0', '2027-01-10 07:24:45.250372+00', 'key', '0664b215-3eff-8400-0001-d688528a7cc5', 'Start an export', 'POST /v1/exports', NULL, '0664b215-5e98-7d00-0001-7a2123ea6ecd', NULL, '{"kind":"entries"}', true),
	(4, '0664b215-5f34-aa00-0001-dcda4a42f473', '2027-01-10 07:24:45.781162+00', 'key', '0664b215-3eff-8400-0001-d688528a7cc5', 'Generate codes', 'POST /v1/coupons/{id}/codes', NULL, '0664b215-5f34-aa00-0002-af377fe03f7e', NULL, '{"count":1001,"id":"0664b215-4b86-0100-0002-e33cf3ea6dd7"}', true);

INSERT INTO catalogues VALUES
	(1, '00000000-0000-0000-0000-000000000000', 6, 2, 'free');

INSERT INTO coupon_codes VALUES
	('b0be0016-8f7e-716a-d8a8-8336e1aeded4', '0923b40b-5536-5dab-4eeb-123d9ecc06a4', 0, 0, '2030-01-01 00:00:00+00', 3, false, '\xdf3a01519613ebfcbeb9177b567fb43fbec7c6d3fb984d4337266cefcdde52ce95', NULL, NULL),
	('769b3fea-c90a-d07f-49a9-6f8f7d3f2213', 'c145d1df-1081-565d-43a5-b9e911e10637', 0, 0, '2030-01-01 00:00:00+00', 3, false, '\xbbe0173e7266fa2fe9cf9b41df1def88526928e2e1509827e05afce242fec6e60857', NULL, NULL),
	('96d2d916-c8db-af3c-9b37-8b2f23c62fb4', 'f9273691-b5be-46a2-5861-fac816556048', 0, 0, '2030-01-01 00:00:00+00', 3, false, '\xc19b9bb8fa86f02140c4123946d659a898c82cebf46e547ce38fc4e0eb67f5bd63', NULL, NULL),
	('de9ea01a-306a-72a5-397a-bef4be46117f', '0b76bd82-6fc4-cf76-0409-082f935bfaaa', 0, 0, '2030-01-01 00:00:00+00', 3, false, '\x06aa848f685dd161aab4658739b15702437fc487f96351a0f00cc3622ec5bc09149d26', NULL, NULL),
	('dc36336a-32a9-af9d-e3ac-776c570b1c5e', 'b91bef59-ba9a-a7a4-c926-3fc1f210e3c0', 0, 0, '2030-01-01 00:00:00+00', 3, false, '\x6267240cf4cd922114895ecafac709517d7e2cfe8d58ef69645958123bff1c0d247e6c6be27056f3804360e4f92412', 1, NULL),
	('f581e251-f0d5-57a1-03f2-56118d7df663', 'b91bef59-ba9a-a7a4-c926-3fc1f210e3c0', 0, 0, '2030-01-01 00:00:00+00', 3, false, '\x5e8b1da9b38c67cf7f198840105b9a45f999ab64cae63a445be880945453310da691171bfcdaa0c9a305eee02b0b64', 1, NULL),
	('e1daba0a-dcbf-0736-f938-96cd8418308f', '019f8e1f-1f78-b26d-85fc-66a47c5af95a', 1, 0, '2030-01-01 00:00:00+00', 3, false, '\xd74b58f1dfbd9873d41575a21a859b7970d82cd896bdba10c830d7cc9fac37a8264637', NULL, NULL),
	('f7e588f8-d5c1-045f-34fd-799233cea0df', 'f33a98bd-646c-51fd-8236-3b8cd1cb2e77', 1, 0, '2030-01-01 00:00:00+00', 3, false, '\x731a316ea0efeedbf6ba8a6a44cc79424d8ed8bd847ad3ba3fa3f7e640a810', NULL, NULL),
	('d1c64d38-9c41-3761-4fd2-bf209344d765', 'b91bef59-ba9a-a7a4-c926-3fc1f210e3c0', 1, 1, '2030-01-01 00:00:00+00', 3, false, '\xc6792076222a16f6695323711c4691b45b3da1bba41c90fbc450c15722727880efb91a', NULL, '2030-03-12 00:00:00+00'),
	('c1765d7c-9692-2bec-6fdd-8af6f40a4dc2', 'acb04c03-8755-5423-dc8b-cf2777e7d590', 1, 1, '2030-01-01 00:00:00+00', 3, false, '\xd86706575d02bee4df89404883c4420240b302c0f45098d72dd7403b9aa7104a3a', NULL, '2030-03-12 00:00:00+00');

INSERT INTO coupons VALUES
	('0923b40b-5536-5dab-4eeb-123d9ecc06a4', 0, 0, '2030-01-01 00:00:00+00', 3, false, false, false, false, '{"type": "fixed", "asset": "eur", "amount": 100}', 'b0be0016-8f7e-716a-d8a8-8336e1aeded4', NULL, 1, NULL, NULL, NULL, NULL, NULL, 'f76a9b81-257f-1782-a873-eef0d0e49db4', '0664b214-7b4e-9900-0002-b977f3256211'),
	('c145d1df-1081-565d-43a5-b9e911e10637', 0, 0, '2030-01-01 00:00:00+00', 3, false, false, false, false, '{"type": "percent", "asset": null, "max_amount": 300, "basis_points": 1000}', '769b3fea-c90a-d07f-49a9-6f8f7d3f2213', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('f9273691-b5be-46a2-5861-fac816556048', 0, 0, '2030-01-01 00:00:00+00', 3, false, false, false, false, '{"type": "credit", "asset": "credits", "amount": 5, "expires_in": null}', '96d2d916-c8db-af3c-9b37-8b2f23c62fb4', NULL, 1, NULL, NULL, NULL, 5000, NULL, NULL, NULL),
	('0b76bd82-6fc4-cf76-0409-082f935bfaaa', 0, 0, '2030-01-01 00:00:00+00', 3, false, false, false, true, '{"type": "percent", "asset": null, "max_amount": null, "basis_points": 1000}', 'de9ea01a-306a-72a5-397a-bef4be46117f', NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('019f8e1f-1f78-b26d-85fc-66a47c5af95a', 1, 0, '2030-01-01 00:00:00+00', 3, false, false, false, false, '{"type": "percent", "asset": null, "max_amount": null, "basis_points": 1000}', 'e1daba0a-dcbf-0736-f938-96cd8418308f', NULL, NULL, NULL, NULL, NULL, 5000, NULL, NULL, NULL),
	('f33a98bd-646c-51fd-8236-3b8cd1cb2e77', 1, 0, '2030-01-01 00:00:00+00', 3, false, true, false, false, '{"type": "fixed", "asset": "eur", "amount": 100}', 'f7e588f8-d5c1-045f-34fd-799233cea0df', NULL, 1, NULL, NULL, NULL, NULL, '{mug}', NULL, NULL),
	('b91bef59-ba9a-a7a4-c926-3fc1f210e3c0', 1, 1, '2030-01-01 00:00:00+00', 3, false, false, false, false, '{"type": "credit", "asset": "credits", "amount": 5, "expires_in": null}', 'd1c64d38-9c41-3761-4fd2-bf209344d765', NULL, 9, NULL, NULL, '2030-03-12 00:00:00+00', NULL, NULL, NULL, NULL),
	('acb04c03-8755-5423-dc8b-cf2777e7d590', 1, 1, '2030-01-01 00:00:00+00', 3, false, true, false, false, '{"type": "percent", "asset": null, "max_amount": null, "basis_points": 1000}', 'c1765d7c-9692-2bec-6fdd-8af6f40a4dc2', 50, NULL, NULL, NULL, '2030-03-12 00:00:00+00', NULL, NULL, NULL, NULL),
	('0664b215-4b86-0100-0002-e33cf3ea6dd7', 0, 0, '2030-01-01 00:00:00+00', 4, false, false, false, false, '{"type": "credit", "asset": "credits", "amount": 1, "expires_in": null}', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL);

INSERT INTO customers VALUES
	('d776fa91-94d0-6740-7a74-ba7e50114146', '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', NULL, 4, 'imported-6', NULL, NULL, 0, NULL),
	('8104e6cb-6a24-0cb7-0d11-2a4b474ec89c', '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', '2031-03-14 05:00:00+00', 4, 'imported-3', NULL, NULL, 0, NULL),
	('9322ac7e-8537-3d1c-4fe9-1aea2671d0f5', '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', '2031-03-14 05:00:00+00', 4, 'imported-4', NULL, NULL, 0, NULL),
	('0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '2030-01-01 00:00:00+00', '2030-02-10 00:00:00+00', '2030-02-10 01:00:00+00', 1, 'monthly', NULL, NULL, 2, '{"plan": "pro", "overrides": {"projects": {"max": 4, "type": "count"}}}'),
	('ed9ce0af-9344-60b3-fe5c-9064e031fa6a', '2030-01-01 00:00:00+00', '2030-02-10 00:00:00+00', '2030-03-01 00:00:00+00', 1, 'default', NULL, NULL, 2, NULL),
	('55589bf9-c5ba-f11d-7046-45891aa8e713', '2030-01-01 00:00:00+00', '2030-02-10 00:00:00+00', '2030-02-28 18:30:00+00', 1, 'offset-anchor', NULL, NULL, 2, '{"plan": "pro", "anchor": "2029-12-31T18:30:00Z"}'),
	('53146af4-ac7d-f378-4d85-ef8d30cdc26b', '2030-01-01 00:00:00+00', '2030-02-10 00:00:00+00', '2031-01-01 00:00:00+00', 1, 'yearly', NULL, NULL, 2, '{"plan": "annual"}'),
	('c1435fdb-1f72-1491-d4a0-1b935b4b115f', '2030-01-01 00:00:00+00', '2030-02-10 00:00:00+00', '2031-01-01 00:00:00+00', 1, 'year-to-month', NULL, NULL, 2, '{"plan": "pro"}'),
	('5e52bde2-3e55-d459-876d-41cc453d5789', '2030-01-01 00:00:00+00', '2030-02-10 00:00:00+00', '2030-03-01 00:00:00+00', 1, 'waiting-change', NULL, NULL, 2, '{"next": {"at": "2030-03-01T00:00:00Z", "plan": "free", "anchor": null, "overrides": {}}, "plan": "pro"}'),
	('8e74549f-d077-7f61-7d7c-aed26972050c', '2030-01-01 00:00:00+00', '2030-02-10 00:00:00+00', '2030-03-01 00:00:00+00', 1, 'moved-anchor', NULL, NULL, 2, '{"plan": "pro", "anchor": "2030-01-20T00:00:00Z"}'),
	('e06c0808-75b9-ec4c-4e66-73188ec39058', '2030-01-01 00:00:00+00', '2030-02-10 00:00:00+00', '2030-03-01 00:00:00+00', 1, 'month-to-year', NULL, NULL, 2, '{"plan": "annual"}'),
	('ada4a48e-43a5-a52e-93ff-309e6f1b35a2', '2030-01-01 00:00:00+00', '2030-02-10 00:00:00+00', '2030-03-01 00:00:00+00', 1, 'retired-plan', NULL, NULL, 2, '{"plan": "legacy"}'),
	('6d1971e5-4460-36c3-335b-db4fb70632d1', '2030-02-08 00:00:00+00', '2030-02-10 00:00:00+00', '2030-02-15 00:00:00+00', 1, 'weekly', NULL, NULL, 2, '{"plan": "weekly"}'),
	('831459f7-8b0e-866e-4960-0ca8e7b446a8', '2030-02-08 00:00:00+00', '2030-02-10 00:00:00+00', '2030-02-15 00:00:00+00', 1, 'week-to-month', NULL, NULL, 2, '{"plan": "pro"}'),
	('2c33da65-8384-b6cc-cee5-2bb02f90bbf8', '2030-02-10 00:00:00+00', '2030-02-10 00:00:00+00', '2030-02-11 00:00:00+00', 1, 'daily', NULL, NULL, 2, '{"plan": "daily"}'),
	('dbf6a546-dd2e-b242-34ae-5761c480d0e6', '2027-01-10 07:24:29.201484+00', '2027-01-10 07:24:29.201484+00', NULL, 2, 'team', NULL, NULL, 0, NULL),
	('3ef71598-d8f6-cf60-ff2e-79f89d5cc67e', '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', NULL, 3, 'frozen', NULL, NULL, 0, NULL),
	('9672040c-fdd0-d713-4898-217a7ed12812', '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', NULL, 3, 'debtor', NULL, NULL, 0, NULL),
	('72f7c570-3ee0-bac9-8e49-c47f56f53641', '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', '2030-04-01 00:00:00+00', 3, 'holder', NULL, NULL, 0, NULL),
	('59271654-2bd8-9af4-9df3-ef6adbe9336d', '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', NULL, 3, NULL, NULL, NULL, 0, NULL),
	('f76a9b81-257f-1782-a873-eef0d0e49db4', '2030-01-01 00:00:00+00', '2030-02-10 00:00:00+00', '2030-03-12 00:00:00+00', 3, 'buyer', NULL, NULL, 0, NULL),
	('f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '2030-02-10 00:00:00+00', '2030-02-10 00:00:00+00', NULL, 3, 'payer', NULL, NULL, 0, NULL),
	('e104565d-9721-e8a9-4c58-bc8dadaad29e', '2030-02-10 00:00:00+00', '2030-02-10 00:00:00+00', NULL, 3, 'user-eea33c8d234b8b4af449c26c6bca3905', NULL, NULL, 0, NULL),
	('041ffc23-5fac-b3c9-264d-80ecd30e5849', '2030-01-01 00:00:00+00', '2030-02-10 00:00:00+00', '2030-02-17 00:00:00+00', 3, 'team', 'Example Ltd', 'billing@example.com', 0, NULL),
	('ff0d190f-566c-ea14-0776-59ea7808d69a', '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', NULL, 4, 'imported-1', NULL, NULL, 0, NULL),
	('efaaa046-1f9b-3d11-ac8d-2622d77e0e0e', '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', NULL, 4, 'imported-2', NULL, NULL, 0, NULL),
	('a9fc16c4-3fb9-2014-c931-696399640177', '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', '2031-03-14 05:00:00+00', 4, 'imported-5', NULL, NULL, 0, NULL);

INSERT INTO daily_totals VALUES
	(1, 21915, 'granted', 'credits', 6650),
	(1, 21915, 'spent', 'credits', 2140),
	(1, 21953, 'granted', 'credits', 140),
	(1, 21945, 'expired', 'credits', 1000),
	(1, 21945, 'granted', 'credits', 1500),
	(1, 21946, 'expired', 'credits', 2510),
	(1, 21946, 'granted', 'credits', 4550),
	(1, 21953, 'spent', 'credits', 40),
	(1, 21955, 'granted', 'credits', 10),
	(1, 21955, 'spent', 'credits', 34),
	(2, 20828, 'granted', 'credits', 100),
	(2, 20828, 'spent', 'credits', 1),
	(3, 21915, 'refused', 'insufficient_funds', 1),
	(3, 21915, 'granted', 'eur', 4500),
	(3, 21915, 'spent', 'credits', 105),
	(3, 21955, 'refused', 'unknown_code', 1),
	(3, 21915, 'granted', 'credits', 1202),
	(3, 21915, 'spent', 'eur', 650),
	(3, 21955, 'refused', 'unreadable_event', 1),
	(3, 21955, 'granted', 'credits', 902),
	(4, 21915, 'granted', 'credits', 3000);

INSERT INTO daily_totals_cursors VALUES
	(1, 78),
	(2, 2),
	(3, 158),
	(4, 13);

INSERT INTO entries VALUES
	('ed9ce10f-aee4-dabd-20ff-000000000001', 'ed9ce0af-9344-60b3-fe5c-9064e031fa6a', 100, 100, '2030-01-01 00:00:00+00', 1, 'grant', 'system', '{"(0664b214-3990-0800-0001-e91b54b84780,100)"}', NULL, '0664b214-3990-0800-0001-e91b54b84780', NULL, NULL, NULL, NULL, NULL),
	('ed9ce10f-aee4-dabd-20ff-000000000002', 'ed9ce0af-9344-60b3-fe5c-9064e031fa6a', -40, 60, '2030-01-01 00:00:00+00', 1, 'spend', 'key', '{"(0664b214-3990-0800-0001-e91b54b84780,40)"}', '0664b214-356a-d900-0001-726106bc277b', NULL, NULL, NULL, NULL, NULL, NULL),
	('0a3c9843-97c8-6bfc-8d7a-000000000001', '0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', 1000, 1000, '2030-01-01 00:00:00+00', 1, 'grant', 'system', '{"(0664b214-3ac0-2c00-0003-53e737af1602,1000)"}', NULL, '0664b214-3ac0-2c00-0003-53e737af1602', NULL, NULL, NULL, NULL, NULL),
	('555800e6-e53d-3280-981e-000000000001', '55589bf9-c5ba-f11d-7046-45891aa8e713', 1000, 1000, '2030-01-01 00:00:00+00', 1, 'grant', 'system', '{"(0664b214-3b1d-f900-0003-6e56e3185dc3,1000)"}', NULL, '0664b214-3b1d-f900-0003-6e56e3185dc3', NULL, NULL, NULL, NULL, NULL),
	('53140098-a29f-2270-1aeb-000000000001', '53146af4-ac7d-f378-4d85-ef8d30cdc26b', 1200, 1200, '2030-01-01 00:00:00+00', 1, 'grant', 'system', '{"(0664b214-3b6e-5300-0003-dd5594c6ccea,1200)"}', NULL, '0664b214-3b6e-5300-0003-dd5594c6ccea', NULL, NULL, NULL, NULL, NULL),
	('c143f8e8-a4fd-f2b2-04e7-000000000001', 'c1435fdb-1f72-1491-d4a0-1b935b4b115f', 1200, 1200, '2030-01-01 00:00:00+00', 1, 'grant', 'system', '{"(0664b214-3bc7-3700-0003-c037f0686304,1200)"}', NULL, '0664b214-3bc7-3700-0003-c037f0686304', NULL, NULL, NULL, NULL, NULL),
	('5e52824b-f20a-67a7-bb60-000000000001', '5e52bde2-3e55-d459-876d-41cc453d5789', 1000, 1000, '2030-01-01 00:00:00+00', 1, 'grant', 'system', '{"(0664b214-3c32-5400-0003-afddb7516c0f,1000)"}', NULL, '0664b214-3c32-5400-0003-afddb7516c0f', NULL, NULL, NULL, NULL, NULL),
	('8e7411e0-ae81-adf8-50fb-000000000001', '8e74549f-d077-7f61-7d7c-aed26972050c', 1000, 1000, '2030-01-01 00:00:00+00', 1, 'grant', 'system', '{"(0664b214-3c8f-2100-0003-a253af0fc55d,1000)"}', NULL, '0664b214-3c8f-2100-0003-a253af0fc55d', NULL, NULL, NULL, NULL, NULL),
	('e06c36ff-6b96-47c6-0547-000000000001', 'e06c0808-75b9-ec4c-4e66-73188ec39058', 100, 100, '2030-01-01 00:00:00+00', 1, 'grant', 'system', '{"(0664b214-3cde-dd00-0003-296d28e2b2da,100)"}', NULL, '0664b214-3cde-dd00-0003-296d28e2b2da', NULL, NULL, NULL, NULL, NULL),
	('ada4e326-262c-ec89-7e7a-000000000001', 'ada4a48e-43a5-a52e-93ff-309e6f1b35a2', 50, 50, '2030-01-01 00:00:00+00', 1, 'grant', 'system', '{"(0664b214-3d2e-7200-0003-fb219e843ac9,50)"}', NULL, '0664b214-3d2e-7200-0003-fb219e843ac9', NULL, NULL, NULL, NULL, NULL),
	('0a3c9843-97c8-6bfc-8d7a-000000000002', '0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', -700, 300, '2030-01-01 00:00:00+00', 1, 'spend', 'key', '{"(0664b214-3ac0-2c00-0003-53e737af1602,700)"}', '0664b214-356a-d900-0001-726106bc277b', NULL, NULL, NULL, NULL, NULL, NULL),
	('53140098-a29f-2270-1aeb-000000000002', '53146af4-ac7d-f378-4d85-ef8d30cdc26b', -200, 1000, '2030-01-01 00:00:00+00', 1, 'spend', 'key', '{"(0664b214-3b6e-5300-0003-dd5594c6ccea,200)"}', '0664b214-356a-d900-0001-726106bc277b', NULL, NULL, NULL, NULL, NULL, NULL),
	('c143f8e8-a4fd-f2b2-04e7-000000000002', 'c1435fdb-1f72-1491-d4a0-1b935b4b115f', -1200, 0, '2030-01-01 00:00:00+00', 1, 'spend', 'key', '{"(0664b214-3bc7-3700-0003-c037f0686304,1200)"}', '0664b214-356a-d900-0001-726106bc277b', NULL, NULL, NULL, NULL, NULL, NULL),
	('6d1951f3-4957-858f-a7f0-000000000001', '6d1971e5-4460-36c3-335b-db4fb70632d1', 70, 70, '2030-02-08 00:00:00+00', 1, 'grant', 'system', '{"(0664b214-3fc1-0600-0003-599b6d9b5f43,70)"}', NULL, '0664b214-3fc1-0600-0003-599b6d9b5f43', NULL, NULL, NULL, NULL, NULL),
	('6d1951f3-4957-858f-a7f0-000000000002', '6d1971e5-4460-36c3-335b-db4fb70632d1', -20, 50, '2030-02-08 00:00:00+00', 1, 'spend', 'key', '{"(0664b214-3fc1-0600-0003-599b6d9b5f43,20)"}', '0664b214-356a-d900-0001-726106bc277b', NULL, NULL, NULL, NULL, NULL, NULL),
	('83144796-ec9a-08e8-d187-000000000001', '831459f7-8b0e-866e-4960-0ca8e7b446a8', 70, 70, '2030-02-08 00:00:00+00', 1, 'grant', 'system', '{"(0664b214-40df-9e00-0003-c62130184a5e,70)"}', NULL, '0664b214-40df-9e00-0003-c62130184a5e', NULL, NULL, NULL, NULL, NULL),
	('83144796-ec9a-08e8-d187-000000000002', '831459f7-8b0e-866e-4960-0ca8e7b446a8', -20, 50, '2030-02-08 00:00:00+00', 1, 'spend', 'key', '{"(0664b214-40df-9e00-0003-c62130184a5e,20)"}', '0664b214-356a-d900-0001-726106bc277b', NULL, NULL, NULL, NULL, NULL, NULL),
	('2c336c4b-aefe-887d-56bb-000000000001', '2c33da65-8384-b6cc-cee5-2bb02f90bbf8', 10, 10, '2030-02-10 00:00:00+00', 1, 'grant', 'system', '{"(0664b214-420b-0800-0003-9c80cadaf71f,10)"}', NULL, '0664b214-420b-0800-0003-9c80cadaf71f', NULL, NULL, NULL, NULL, NULL),
	('2c336c4b-aefe-887d-56bb-000000000002', '2c33da65-8384-b6cc-cee5-2bb02f90bbf8', -4, 6, '2030-02-10 00:00:00+00', 1, 'spend', 'key', '{"(0664b214-420b-0800-0003-9c80cadaf71f,4)"}', '0664b214-356a-d900-0001-726106bc277b', NULL, NULL, NULL, NULL, NULL, NULL),
	('0a3c9843-97c8-6bfc-8d7a-000000000003', '0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', 1300, 1600, '2030-02-01 00:00:00+00', 1, 'grant', 'system', '{"(0664b214-447b-e500-0003-6fe339d590c0,1300)"}', NULL, '0664b214-447b-e500-0003-6fe339d590c0', NULL, NULL, NULL, NULL, NULL),
	('0a3c9843-97c8-6bfc-8d7a-000000000004', '0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', -300, 1300, '2030-02-01 00:00:00+00', 1, 'expiry', 'system', '{"(0664b214-3ac0-2c00-0003-53e737af1602,300)"}', NULL, '0664b214-3ac0-2c00-0003-53e737af1602', NULL, NULL, NULL, NULL, NULL),
	('555800e6-e53d-3280-981e-000000000002', '55589bf9-c5ba-f11d-7046-45891aa8e713', 1500, 2500, '2030-01-31 18:30:00+00', 1, 'grant', 'system', '{"(0664b214-447b-e500-0001-c0374bbee6ef,1500)"}', NULL, '0664b214-447b-e500-0001-c0374bbee6ef', NULL, NULL, NULL, NULL, NULL),
	('555800e6-e53d-3280-981e-000000000003', '55589bf9-c5ba-f11d-7046-45891aa8e713', -1000, 1500, '2030-01-31 18:30:00+00', 1, 'expiry', 'system', '{"(0664b214-3b1d-f900-0003-6e56e3185dc3,1000)"}', NULL, '0664b214-3b1d-f900-0003-6e56e3185dc3', NULL, NULL, NULL, NULL, NULL),
	('5e52824b-f20a-67a7-bb60-000000000002', '5e52bde2-3e55-d459-876d-41cc453d5789', 1500, 2500, '2030-02-01 00:00:00+00', 1, 'grant', 'system', '{"(0664b214-447b-e500-0004-347f8e0de58a,1500)"}', NULL, '0664b214-447b-e500-0004-347f8e0de58a', NULL, NULL, NULL, NULL, NULL),
	('5e52824b-f20a-67a7-bb60-000000000003', '5e52bde2-3e55-d459-876d-41cc453d5789', -1000, 1500, '2030-02-01 00:00:00+00', 1, 'expiry', 'system', '{"(0664b214-3c32-5400-0003-afddb7516c0f,1000)"}', NULL, '0664b214-3c32-5400-0003-afddb7516c0f', NULL, NULL, NULL, NULL, NULL),
	('8e7411e0-ae81-adf8-50fb-000000000002', '8e74549f-d077-7f61-7d7c-aed26972050c', 1500, 2500, '2030-02-01 00:00:00+00', 1, 'grant', 'system', '{"(0664b214-447b-e500-0005-e6299b42912a,1500)"}', NULL, '0664b214-447b-e500-0005-e6299b42912a', NULL, NULL, NULL, NULL, NULL),
	('8e7411e0-ae81-adf8-50fb-000000000003', '8e74549f-d077-7f61-7d7c-aed26972050c', -1000, 1500, '2030-02-01 00:00:00+00', 1, 'expiry', 'system', '{"(0664b214-3c8f-2100-0003-a253af0fc55d,1000)"}', NULL, '0664b214-3c8f-2100-0003-a253af0fc55d', NULL, NULL, NULL, NULL, NULL),
	('ada4e326-262c-ec89-7e7a-000000000002', 'ada4a48e-43a5-a52e-93ff-309e6f1b35a2', 50, 100, '2030-02-01 00:00:00+00', 1, 'grant', 'system', '{"(0664b214-447b-e500-0007-87de3fd4c0a9,50)"}', NULL, '0664b214-447b-e500-0007-87de3fd4c0a9', NULL, NULL, NULL, NULL, NULL),
	('ada4e326-262c-ec89-7e7a-000000000003', 'ada4a48e-43a5-a52e-93ff-309e6f1b35a2', -50, 50, '2030-02-01 00:00:00+00', 1, 'expiry', 'system', '{"(0664b214-3d2e-7200-0003-fb219e843ac9,50)"}', NULL, '0664b214-3d2e-7200-0003-fb219e843ac9', NULL, NULL, NULL, NULL, NULL),
	('e06c36ff-6b96-47c6-0547-000000000002', 'e06c0808-75b9-ec4c-4e66-73188ec39058', 100, 200, '2030-02-01 00:00:00+00', 1, 'grant', 'system', '{"(0664b214-447b-e500-0006-d9929b37522e,100)"}', NULL, '0664b214-447b-e500-0006-d9929b37522e', NULL, NULL, NULL, NULL, NULL),
	('e06c36ff-6b96-47c6-0547-000000000003', 'e06c0808-75b9-ec4c-4e66-73188ec39058', -100, 100, '2030-02-01 00:00:00+00', 1, 'expiry', 'system', '{"(0664b214-3cde-dd00-0003-296d28e2b2da,100)"}', NULL, '0664b214-3cde-dd00-0003-296d28e2b2da', NULL, NULL, NULL, NULL, NULL),
	('ed9ce10f-aee4-dabd-20ff-000000000003', 'ed9ce0af-9344-60b3-fe5c-9064e031fa6a', 100, 160, '2030-02-01 00:00:00+00', 1, 'grant', 'system', '{"(0664b214-447b-e500-0002-bff6ce9f2e83,100)"}', NULL, '0664b214-447b-e500-0002-bff6ce9f2e83', NULL, NULL, NULL, NULL, NULL),
	('ed9ce10f-aee4-dabd-20ff-000000000004', 'ed9ce0af-9344-60b3-fe5c-9064e031fa6a', -60, 100, '2030-02-01 00:00:00+00', 1, 'expiry', 'system', '{"(0664b214-3990-0800-0001-e91b54b84780,60)"}', NULL, '0664b214-3990-0800-0001-e91b54b84780', NULL, NULL, NULL, NULL, NULL),
	('0a3c9843-97c8-6bfc-8d7a-000000000005', '0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', -30, 1270, '2030-02-10 00:00:00+00', 1, 'spend', 'key', '{"(0664b214-447b-e500-0003-6fe339d590c0,30)"}', '0664b214-356a-d900-0001-726106bc277b', NULL, NULL, '663a431f-a882-1117-6ee1-d9202d54b5fd', NULL, NULL, NULL),
	('dbf61352-3f4e-1676-e96f-000000000001', 'dbf6a546-dd2e-b242-34ae-5761c480d0e6', 100, 100, '2027-01-10 07:24:29.201484+00', 2, 'grant', 'key', '{"(0664b214-6238-4c00-0001-8b8b6f17e3fb,100)"}', '0664b214-615e-cf00-0001-fb2aaede5838', '0664b214-6238-4c00-0001-8b8b6f17e3fb', NULL, NULL, NULL, NULL, NULL),
	('dbf61352-3f4e-1676-e96f-000000000002', 'dbf6a546-dd2e-b242-34ae-5761c480d0e6', -1, 99, '2027-01-10 07:24:29.258488+00', 2, 'spend', 'key', '{"(0664b214-6238-4c00-0001-8b8b6f17e3fb,1)"}', '0664b214-615e-cf00-0001-fb2aaede5838', NULL, NULL, NULL, NULL, NULL, NULL),
	('041fc439-fece-b9d5-4644-000000000001', '041ffc23-5fac-b3c9-264d-80ecd30e5849', 1000, 1000, '2030-01-01 00:00:00+00', 3, 'grant', 'key', '{"(0664b214-6a8e-df00-0001-97fce5d0f365,1000)"}', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-6a8e-df00-0001-97fce5d0f365', NULL, NULL, '0664b214-6a8e-df00-0002-60ce07275f0a', NULL, NULL),
	('041fc439-fece-b9d5-4644-000000000002', '041ffc23-5fac-b3c9-264d-80ecd30e5849', 5, 1005, '2030-01-01 00:00:00+00', 3, 'grant', 'key', '{"(0664b214-6b64-6b00-0001-1bd9acafb630,5)"}', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-6b64-6b00-0001-1bd9acafb630', NULL, NULL, NULL, NULL, NULL),
	('041fc439-fece-b9d5-4644-000000000003', '041ffc23-5fac-b3c9-264d-80ecd30e5849', 40, 1045, '2030-01-01 00:00:00+00', 3, 'grant', 'key', '{"(0664b214-6bf5-c600-0001-5add5886451f,40)"}', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-6bf5-c600-0001-5add5886451f', NULL, NULL, NULL, NULL, NULL),
	('041f53ee-0d31-7211-d411-000000000001', '041ffc23-5fac-b3c9-264d-80ecd30e5849', 2500, 2500, '2030-01-01 00:00:00+00', 3, 'grant', 'key', '{"(0664b214-6d02-9900-0001-3aaea90adcf3,2500)"}', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-6d02-9900-0001-3aaea90adcf3', NULL, NULL, '0664b214-6d02-9900-0002-aa31be7aaa9c', NULL, NULL),
	('041fc439-fece-b9d5-4644-000000000004', '041ffc23-5fac-b3c9-264d-80ecd30e5849', 9, 1054, '2030-01-01 00:00:00+00', 3, 'grant', 'key', '{"(0664b214-6d73-f000-0001-7b86e53ed825,9)"}', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-6d73-f000-0001-7b86e53ed825', NULL, NULL, NULL, NULL, NULL),
	('041fc439-fece-b9d5-4644-000000000005', '041ffc23-5fac-b3c9-264d-80ecd30e5849', -9, 1045, '2030-01-01 00:00:00+00', 3, 'void', 'key', '{"(0664b214-6d73-f000-0001-7b86e53ed825,9)"}', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-6d73-f000-0001-7b86e53ed825', NULL, NULL, NULL, NULL, NULL),
	('041fc439-fece-b9d5-4644-000000000006', '041ffc23-5fac-b3c9-264d-80ecd30e5849', -30, 1015, '2030-01-01 00:00:00+00', 3, 'spend', 'key', '{"(0664b214-6b64-6b00-0001-1bd9acafb630,5)","(0664b214-6a8e-df00-0001-97fce5d0f365,25)"}', '0664b214-6634-0100-0001-4e40806fe2d8', NULL, NULL, '2966e433-a367-9fd2-870d-c7b74eca702f', '0664b214-6e8a-4400-0001-61c0fa2efdca', NULL, NULL),
	('041fc439-fece-b9d5-4644-000000000007', '041ffc23-5fac-b3c9-264d-80ecd30e5849', 10, 1025, '2030-01-01 00:00:00+00', 3, 'refund', 'key', '{"(0664b214-6a8e-df00-0001-97fce5d0f365,10)"}', '0664b214-6634-0100-0001-4e40806fe2d8', '041fc439-fece-b9d5-4644-000000000006', NULL, '2966e433-a367-9fd2-870d-c7b74eca702f', NULL, NULL, NULL),
	('041fc439-fece-b9d5-4644-000000000008', '041ffc23-5fac-b3c9-264d-80ecd30e5849', -4, 1021, '2030-01-01 00:00:00+00', 3, 'spend', 'key', '{"(0664b214-6a8e-df00-0001-97fce5d0f365,4)"}', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-700e-b100-0001-ae077adc981e', NULL, NULL, NULL, NULL, NULL),
	('041fc439-fece-b9d5-4644-000000000009', '041ffc23-5fac-b3c9-264d-80ecd30e5849', -25, 996, '2030-01-01 00:00:00+00', 3, 'transfer_out', 'key', '{"(0664b214-6a8e-df00-0001-97fce5d0f365,25)"}', '0664b214-6634-0100-0001-4e40806fe2d8', NULL, '3ef71598-d8f6-cf60-ff2e-79f89d5cc67e', NULL, NULL, NULL, NULL),
	('3ef7f456-606c-ee38-8cc2-000000000001', '3ef71598-d8f6-cf60-ff2e-79f89d5cc67e', 25, 25, '2030-01-01 00:00:00+00', 3, 'transfer_in', 'key', '{"(0664b214-726f-2d00-0001-68857e819f8f,25)"}', '0664b214-6634-0100-0001-4e40806fe2d8', '041fc439-fece-b9d5-4644-000000000009', '041ffc23-5fac-b3c9-264d-80ecd30e5849', NULL, NULL, NULL, NULL),
	('041fc439-fece-b9d5-4644-00000000000a', '041ffc23-5fac-b3c9-264d-80ecd30e5849', -1, 995, '2030-01-01 00:00:00+00', 3, 'spend', 'key', '{"(0664b214-6a8e-df00-0001-97fce5d0f365,1)"}', '0664b214-6634-0100-0001-4e40806fe2d8', NULL, NULL, NULL, NULL, NULL, NULL),
	('96726298-22b1-6b36-8579-000000000001', '9672040c-fdd0-d713-4898-217a7ed12812', -30, -30, '2030-01-01 00:00:00+00', 3, 'spend', 'key', '{}', '0664b214-6634-0100-0001-4e40806fe2d8', NULL, NULL, NULL, NULL, 30, 0),
	('96726298-22b1-6b36-8579-000000000002', '9672040c-fdd0-d713-4898-217a7ed12812', 5, -25, '2030-01-01 00:00:00+00', 3, 'refund', 'key', '{}', '0664b214-6634-0100-0001-4e40806fe2d8', '96726298-22b1-6b36-8579-000000000001', NULL, NULL, NULL, 5, NULL),
	('96726298-22b1-6b36-8579-000000000003', '9672040c-fdd0-d713-4898-217a7ed12812', -40, -65, '2030-01-01 00:00:00+00', 3, 'spend', 'key', '{}', '0664b214-6634-0100-0001-4e40806fe2d8', NULL, NULL, NULL, NULL, 40, 30),
	('96726298-22b1-6b36-8579-000000000004', '9672040c-fdd0-d713-4898-217a7ed12812', 35, -30, '2030-01-01 00:00:00+00', 3, 'grant', 'key', '{"(0664b214-76b3-2800-0001-270502dd36e1,35)"}', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-76b3-2800-0001-270502dd36e1', NULL, NULL, NULL, NULL, NULL),
	('72f71a72-3a84-5779-e97f-000000000001', '72f7c570-3ee0-bac9-8e49-c47f56f53641', 100, 100, '2030-01-01 00:00:00+00', 3, 'grant', 'key', '{"(0664b214-7725-a200-0001-227ad8900fe4,100)"}', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-7725-a200-0001-227ad8900fe4', NULL, NULL, NULL, NULL, NULL),
	('5927acab-28df-6c17-cc7d-000000000001', '59271654-2bd8-9af4-9df3-ef6adbe9336d', 3, 3, '2030-01-01 00:00:00+00', 3, 'grant', 'key', '{"(0664b214-7814-6100-0001-dc228688531c,3)"}', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-7814-6100-0001-dc228688531c', NULL, NULL, '0664b214-7814-6100-0002-9e9a8ed05977', NULL, NULL),
	('f76a11a1-743f-55c8-57ea-000000000001', 'f76a9b81-257f-1782-a873-eef0d0e49db4', 2000, 2000, '2030-01-01 00:00:00+00', 3, 'grant', 'key', '{"(0664b214-80a7-de00-0002-056beac5ab09,2000)"}', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-80a7-de00-0002-056beac5ab09', NULL, NULL, NULL, NULL, NULL),
	('f76a1605-d76a-ea07-206f-000000000001', 'f76a9b81-257f-1782-a873-eef0d0e49db4', 5, 5, '2030-01-01 00:00:00+00', 3, 'grant', 'key', '{"(0664b214-814b-e900-0002-8225c430e051,5)"}', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-814b-e900-0002-8225c430e051', NULL, NULL, NULL, NULL, NULL),
	('f76a1605-d76a-ea07-206f-000000000002', 'f76a9b81-257f-1782-a873-eef0d0e49db4', 5, 10, '2030-01-01 00:00:00+00', 3, 'grant', 'key', '{"(0664b214-81d0-8c00-0002-f594ae16953b,5)"}', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-81d0-8c00-0002-f594ae16953b', NULL, NULL, NULL, NULL, NULL),
	('f76a1605-d76a-ea07-206f-000000000003', 'f76a9b81-257f-1782-a873-eef0d0e49db4', -5, 5, '2030-01-01 00:00:00+00', 3, 'void', 'key', '{"(0664b214-81d0-8c00-0002-f594ae16953b,5)"}', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-81d0-8c00-0002-f594ae16953b', NULL, NULL, NULL, NULL, NULL),
	('f76a11a1-743f-55c8-57ea-000000000002', 'f76a9b81-257f-1782-a873-eef0d0e49db4', -650, 1350, '2030-01-01 00:00:00+00', 3, 'spend', 'key', '{"(0664b214-80a7-de00-0002-056beac5ab09,650)"}', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-84c4-d300-0001-9d10be5bf112', NULL, NULL, NULL, NULL, NULL),
	('f76a11a1-743f-55c8-57ea-000000000003', 'f76a9b81-257f-1782-a873-eef0d0e49db4', 650, 2000, '2030-01-01 00:00:00+00', 3, 'refund', 'key', '{"(0664b214-80a7-de00-0002-056beac5ab09,650)"}', '0664b214-6634-0100-0001-4e40806fe2d8', 'f76a11a1-743f-55c8-57ea-000000000002', NULL, NULL, NULL, NULL, NULL),
	('f8dabd6b-4633-39e9-d04c-000000000001', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 100, 100, '2030-02-10 00:00:00+00', 3, 'grant', 'source', '{"(0664b214-8c10-ea00-0001-13f613867c76,100)"}', '0664b214-89ca-3a00-0002-f0f99732487b', '0664b214-8c10-ea00-0001-13f613867c76', NULL, NULL, NULL, NULL, NULL),
	('f8dabd6b-4633-39e9-d04c-000000000002', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 100, 200, '2030-02-10 00:00:00+00', 3, 'grant', 'source', '{"(0664b214-8d0b-c100-0001-44811e78d4f2,100)"}', '0664b214-89ca-3a00-0002-f0f99732487b', '0664b214-8d0b-c100-0001-44811e78d4f2', NULL, NULL, NULL, NULL, NULL),
	('f8dabd6b-4633-39e9-d04c-000000000003', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 100, 300, '2030-02-10 00:00:00+00', 3, 'grant', 'source', '{"(0664b214-8ddc-3200-0001-dc641a89bcf4,100)"}', '0664b214-89ca-3a00-0002-f0f99732487b', '0664b214-8ddc-3200-0001-dc641a89bcf4', NULL, NULL, NULL, NULL, NULL),
	('f8dabd6b-4633-39e9-d04c-000000000004', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 100, 400, '2030-02-10 00:00:00+00', 3, 'grant', 'source', '{"(0664b214-8f18-cb00-0001-f2b0199917e3,100)"}', '0664b214-89ca-3a00-0002-f0f99732487b', '0664b214-8f18-cb00-0001-f2b0199917e3', NULL, NULL, NULL, NULL, NULL),
	('f8dabd6b-4633-39e9-d04c-000000000005', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 100, 500, '2030-02-10 00:00:00+00', 3, 'grant', 'source', '{"(0664b214-9010-2200-0001-20a14877e7e2,100)"}', '0664b214-89ca-3a00-0002-f0f99732487b', '0664b214-9010-2200-0001-20a14877e7e2', NULL, NULL, NULL, NULL, NULL),
	('f8dabd6b-4633-39e9-d04c-000000000006', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 100, 600, '2030-02-10 00:00:00+00', 3, 'grant', 'source', '{"(0664b214-90f9-1300-0001-b7c77d79ce23,100)"}', '0664b214-89ca-3a00-0002-f0f99732487b', '0664b214-90f9-1300-0001-b7c77d79ce23', NULL, NULL, NULL, NULL, NULL),
	('f8dabd6b-4633-39e9-d04c-000000000007', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 100, 700, '2030-02-10 00:00:00+00', 3, 'grant', 'source', '{"(0664b214-920e-6700-0001-aacae76185c1,100)"}', '0664b214-89ca-3a00-0002-f0f99732487b', '0664b214-920e-6700-0001-aacae76185c1', NULL, NULL, NULL, NULL, NULL),
	('f8dabd6b-4633-39e9-d04c-00000000000a', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', -100, 660, '2030-02-10 00:00:00+00', 3, 'clawback', 'source', '{"(0664b214-8ddc-3200-0001-dc641a89bcf4,100)"}', '0664b214-89ca-3a00-0002-f0f99732487b', '2ac44970-a057-b3e0-0749-61a1a9a9c7a6', NULL, NULL, NULL, NULL, NULL),
	('f8dabd6b-4633-39e9-d04c-00000000000b', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', -100, 560, '2030-02-10 00:00:00+00', 3, 'clawback', 'source', '{"(0664b214-8f18-cb00-0001-f2b0199917e3,100)"}', '0664b214-89ca-3a00-0002-f0f99732487b', 'aee172a5-b6a5-dd59-aac9-4fcd83bcae08', NULL, NULL, NULL, NULL, NULL),
	('f8dabd6b-4633-39e9-d04c-00000000000c', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 100, 660, '2030-02-10 00:00:00+00', 3, 'refund', 'source', '{"(0664b214-8f18-cb00-0001-f2b0199917e3,100)"}', '0664b214-89ca-3a00-0002-f0f99732487b', 'f8dabd6b-4633-39e9-d04c-00000000000b', NULL, NULL, NULL, NULL, NULL),
	('f8dabd6b-4633-39e9-d04c-00000000000d', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 100, 760, '2030-02-10 00:00:00+00', 3, 'grant', 'source', '{"(0664b214-9c49-de00-0001-2e8b92a71656,100)"}', '0664b214-9b32-2200-0002-0b76527b2ed1', '0664b214-9c49-de00-0001-2e8b92a71656', NULL, NULL, NULL, NULL, NULL),
	('f8dabd6b-4633-39e9-d04c-000000000008', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 100, 800, '2030-02-10 00:00:00+00', 3, 'grant', 'key', '{"(0664b214-9646-c100-0001-4ede1a534c40,100)"}', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-9646-c100-0001-4ede1a534c40', NULL, NULL, NULL, NULL, NULL),
	('f8dabd6b-4633-39e9-d04c-000000000009', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', -40, 760, '2030-02-10 00:00:00+00', 3, 'clawback', 'source', '{"(0664b214-8d0b-c100-0001-44811e78d4f2,40)"}', '0664b214-89ca-3a00-0002-f0f99732487b', 'ce805da3-5eef-bb52-ba71-a2fc0343e1b9', NULL, NULL, NULL, NULL, NULL),
	('f8dabd6b-4633-39e9-d04c-00000000000e', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 2, 762, '2030-02-10 00:00:00+00', 3, 'grant', 'operator', '{"(0664b214-b3c3-4e00-0002-e9d2c5a300dc,2)"}', '9a2df816-24cf-2ae3-3930-9e76f2731e88', '0664b214-b3c3-4e00-0002-e9d2c5a300dc', NULL, NULL, '0664b214-b3c3-4e00-0003-f4e6eb8dfd41', NULL, NULL),
	('8104aa26-895d-9978-e0ff-000000000001', '8104e6cb-6a24-0cb7-0d11-2a4b474ec89c', 1000, 1000, '2030-01-01 00:00:00+00', 4, 'grant', 'job', '{"(0664b215-53b8-ab00-0001-fc37b66e7cb2,1000)"}', '0664b215-4fa8-3600-0001-9d078db8274c', '0664b215-53b8-ab00-0001-fc37b66e7cb2', NULL, NULL, '0664b215-53b8-ab00-0002-7c4d6ec25068', NULL, NULL),
	('9322d078-6823-8972-65a4-000000000001', '9322ac7e-8537-3d1c-4fe9-1aea2671d0f5', 1000, 1000, '2030-01-01 00:00:00+00', 4, 'grant', 'job', '{"(0664b215-53b8-ab00-0003-b21d9ce7cb23,1000)"}', '0664b215-4fa8-3600-0001-9d078db8274c', '0664b215-53b8-ab00-0003-b21d9ce7cb23', NULL, NULL, '0664b215-53b8-ab00-0004-4319441eaa49', NULL, NULL),
	('a9fccedc-1380-fb74-feb6-000000000001', 'a9fc16c4-3fb9-2014-c931-696399640177', 1000, 1000, '2030-01-01 00:00:00+00', 4, 'grant', 'job', '{"(0664b215-53b8-ab00-0005-2f8fa2956d7e,1000)"}', '0664b215-4fa8-3600-0001-9d078db8274c', '0664b215-53b8-ab00-0005-2f8fa2956d7e', NULL, NULL, '0664b215-53b8-ab00-0006-0be56a448dd7', NULL, NULL);

INSERT INTO erasures VALUES
	(3, '59271654-2bd8-9af4-9df3-ef6adbe9336d', '0664b214-78be-2d00-0001-9d5170fafec2', '2027-01-10 07:24:30.677549+00', '2027-01-10 07:24:30.726505+00', NULL, NULL, NULL);

INSERT INTO event_groups OVERRIDING SYSTEM VALUE VALUES
	(1, 1, '2027-01-10 07:24:26.363321+00', 1, 1, '{"type":"plan.declared","customer":null,"at":"2030-01-01T00:00:00Z","data":{"plan":"free","default":true,"retired":false,"limits":{"exports":{"type":"metered","max":2,"period":"month","soft":false}},"allowances":[{"asset":"credits","amount":100,"period":"month","rollover_max":0}]}}
'),
	(2, 2, '2027-01-10 07:24:26.42182+00', 1, 1, '{"type":"plan.declared","customer":null,"at":"2030-01-01T00:00:00Z","data":{"plan":"pro","default":false,"retired":false,"limits":{"emails":{"type":"metered","max":2,"period":"hour","soft":true},"exports":{"type":"metered","max":20,"period":"month","soft":false},"projects":{"type":"count","max":3},"sso":{"type":"flag"}},"allowances":[{"asset":"credits","amount":1000,"period":"month","rollover_max":500}]}}
'),
	(3, 3, '2027-01-10 07:24:26.454784+00', 1, 1, '{"type":"plan.declared","customer":null,"at":"2030-01-01T00:00:00Z","data":{"plan":"annual","default":false,"retired":false,"limits":{"exports":{"type":"metered","max":100,"period":"year","soft":false}},"allowances":[{"asset":"credits","amount":1200,"period":"year","rollover_max":0}]}}
'),
	(4, 4, '2027-01-10 07:24:26.479211+00', 1, 1, '{"type":"plan.declared","customer":null,"at":"2030-01-01T00:00:00Z","data":{"plan":"weekly","default":false,"retired":false,"limits":{"exports":{"type":"metered","max":5,"period":"week","soft":false}},"allowances":[{"asset":"credits","amount":70,"period":"week","rollover_max":0}]}}
'),
	(5, 5, '2027-01-10 07:24:26.499182+00', 1, 1, '{"type":"plan.declared","customer":null,"at":"2030-01-01T00:00:00Z","data":{"plan":"daily","default":false,"retired":false,"limits":{"exports":{"type":"metered","max":3,"period":"day","soft":false}},"allowances":[{"asset":"credits","amount":10,"period":"day","rollover_max":0}]}}
'),
	(6, 6, '2027-01-10 07:24:26.518871+00', 1, 1, '{"type":"plan.declared","customer":null,"at":"2030-01-01T00:00:00Z","data":{"plan":"legacy","default":false,"retired":false,"limits":{"exports":{"type":"metered","max":1,"period":"month","soft":false}},"allowances":[{"asset":"credits","amount":50,"period":"month","rollover_max":0}]}}
'),
	(8, 7, '2027-01-10 07:24:26.536968+00', 1, 2, '{"type":"wallet.granted","customer":"ed9ce0af-9344-60b3-fe5c-9064e031fa6a","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-3990-0800-0001-e91b54b84780","asset":"credits","amount":100,"balance":100,"available":100}}
{"type":"wallet.spent","customer":"ed9ce0af-9344-60b3-fe5c-9064e031fa6a","at":"2030-01-01T00:00:00Z","data":{"id":"ed9ce10f-aee4-dabd-20ff-000000000002","asset":"credits","amount":40,"balance":60,"available":60}}
'),
	(9, 8, '2027-01-10 07:24:26.597952+00', 1, 1, '{"type":"usage.recorded","customer":"ed9ce0af-9344-60b3-fe5c-9064e031fa6a","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-3a7e-4000-0001-9141bff612ad","limit":"exports","quantity":1,"used":1,"max":2}}
'),
	(11, 9, '2027-01-10 07:24:26.614828+00', 1, 2, '{"type":"plan.changed","customer":"0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0","at":"2030-01-01T00:00:00Z","data":{"next":null,"plan":"pro","previous":null}}
{"type":"wallet.granted","customer":"0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-3ac0-2c00-0003-53e737af1602","asset":"credits","amount":1000,"balance":1000,"available":1000}}
'),
	(44, 30, '2027-01-10 07:24:27.121079+00', 1, 1, '{"type":"wallet.spent","customer":"2c33da65-8384-b6cc-cee5-2bb02f90bbf8","at":"2030-02-10T00:00:00Z","data":{"id":"2c336c4b-aefe-887d-56bb-000000000002","asset":"credits","amount":4,"balance":6,"available":6}}
'),
	(46, 31, '2027-01-10 07:24:27.143576+00', 1, 2, '{"type":"usage.recorded","customer":"2c33da65-8384-b6cc-cee5-2bb02f90bbf8","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-42d1-9800-0001-15465378eaa7","limit":"exports","quantity":3,"used":3,"max":3}}
{"type":"limit.reached","customer":"2c33da65-8384-b6cc-cee5-2bb02f90bbf8","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-42d1-9800-0001-15465378eaa7","limit":"exports","quantity":3,"used":3,"max":3}}
'),
	(66, 38, '2027-01-10 07:24:27.473581+00', 1, 1, '{"type":"plan.declared","customer":null,"at":"2030-02-10T00:00:00Z","data":{"plan":"legacy","default":false,"retired":false,"limits":{"exports":{"type":"metered","max":1,"period":"month","soft":false}},"allowances":[{"asset":"credits","amount":30,"period":"month","rollover_max":0}]}}
'),
	(68, 40, '2027-01-10 07:24:27.518016+00', 1, 1, '{"type":"member.capped","customer":"0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0","at":"2030-02-10T00:00:00Z","data":{"caps":[{"asset":"credits","max":50,"period":"day"},{"asset":"credits","max":200,"period":"month"}],"id":"663a431f-a882-1117-6ee1-d9202d54b5fd"}}
'),
	(69, 41, '2027-01-10 07:24:27.578465+00', 1, 1, '{"type":"wallet.spent","customer":"0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0","at":"2030-02-10T00:00:00Z","data":{"id":"0a3c9843-97c8-6bfc-8d7a-000000000005","asset":"credits","amount":30,"balance":1270,"available":1270}}
'),
	(70, 42, '2027-01-10 07:24:27.649803+00', 1, 1, '{"type":"hold.placed","customer":"0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-4a8b-0b00-0001-e348f1986a1a","asset":"credits","amount":5,"balance":1270,"available":1265}}
'),
	(71, 43, '2027-01-10 07:24:27.722417+00', 1, 1, '{"type":"usage.recorded","customer":"0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-4ba6-b100-0001-cfadec71c871","limit":"exports","quantity":4,"used":4,"max":20}}
'),
	(26, 74, '2027-01-10 07:24:30.35076+00', 3, 1, '{"type":"vote.cast","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"value":3}}
'),
	(37, 83, '2027-01-10 07:24:30.605633+00', 3, 2, '{"type":"hold.placed","customer":"72f7c570-3ee0-bac9-8e49-c47f56f53641","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-77a5-4100-0001-a3187d6f1a6a","asset":"credits","amount":90,"balance":100,"available":10}}
{"type":"wallet.low","customer":"72f7c570-3ee0-bac9-8e49-c47f56f53641","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-77a5-4100-0001-a3187d6f1a6a","asset":"credits","amount":90,"balance":100,"available":10}}
'),
	(39, 85, '2027-01-10 07:24:30.677549+00', 3, 1, '{"type":"customer.erased","customer":"59271654-2bd8-9af4-9df3-ef6adbe9336d","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-78be-2d00-0001-9d5170fafec2"}}
'),
	(40, 86, '2027-01-10 07:24:30.751117+00', 3, 1, '{"type":"coupon.created","customer":null,"at":"2030-01-01T00:00:00Z","data":{"id":"b91bef59-ba9a-a7a4-c926-3fc1f210e3c0","max_uses":null,"uses":0}}
'),
	(41, 87, '2027-01-10 07:24:30.792885+00', 3, 1, '{"type":"coupon.created","customer":null,"at":"2030-01-01T00:00:00Z","data":{"id":"acb04c03-8755-5423-dc8b-cf2777e7d590","max_uses":50,"uses":0}}
'),
	(42, 88, '2027-01-10 07:24:30.816846+00', 3, 1, '{"type":"coupon.created","customer":null,"at":"2030-01-01T00:00:00Z","data":{"id":"f33a98bd-646c-51fd-8236-3b8cd1cb2e77","max_uses":null,"uses":0}}
'),
	(54, 100, '2027-01-10 07:24:31.138933+00', 3, 1, '{"type":"item.updated","customer":null,"at":"2030-01-01T00:00:00Z","data":{"asset":"eur","id":"5d3c2427-7370-b037-64f7-d2e8f3368c23","price":1250,"stock":10}}
'),
	(95, 121, '2027-01-10 07:24:32.106811+00', 3, 1, '{"type":"order.created","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-8e8d-3b00-0001-8b84bffa1bc4"}}
'),
	(13, 10, '2027-01-10 07:24:26.638841+00', 1, 2, '{"type":"plan.changed","customer":"55589bf9-c5ba-f11d-7046-45891aa8e713","at":"2030-01-01T00:00:00Z","data":{"next":null,"plan":"pro","previous":null}}
{"type":"wallet.granted","customer":"55589bf9-c5ba-f11d-7046-45891aa8e713","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-3b1d-f900-0003-6e56e3185dc3","asset":"credits","amount":1000,"balance":1000,"available":1000}}
'),
	(15, 11, '2027-01-10 07:24:26.659411+00', 1, 2, '{"type":"plan.changed","customer":"53146af4-ac7d-f378-4d85-ef8d30cdc26b","at":"2030-01-01T00:00:00Z","data":{"next":null,"plan":"annual","previous":null}}
{"type":"wallet.granted","customer":"53146af4-ac7d-f378-4d85-ef8d30cdc26b","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-3b6e-5300-0003-dd5594c6ccea","asset":"credits","amount":1200,"balance":1200,"available":1200}}
'),
	(152, 160, '2027-01-10 07:24:40.782517+00', 3, 1, '{"type":"webhook_endpoint.created","customer":null,"at":"2030-02-10T00:00:00Z","data":{"id":"0664b215-12ee-b500-0002-41ceee05a608","status":"enabled"}}
'),
	(153, 161, '2027-01-10 07:24:40.80791+00', 3, 1, '{"type":"webhook_endpoint.rotated","customer":null,"at":"2030-02-10T00:00:00Z","data":{"id":"0664b215-12ee-b500-0002-41ceee05a608","status":"enabled"}}
'),
	(155, 163, '2027-01-10 07:24:40.875209+00', 3, 1, '{"type":"webhook_endpoint.disabled","customer":null,"at":"2030-02-10T00:00:00Z","data":{"id":"0664b215-12ee-b500-0002-41ceee05a608","status":"disabled"}}
'),
	(27, 18, '2027-01-10 07:24:26.815274+00', 1, 1, '{"type":"usage.recorded","customer":"0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-3dcf-2a00-0001-7ab96e322a4b","limit":"exports","quantity":3,"used":3,"max":20}}
'),
	(28, 19, '2027-01-10 07:24:26.84228+00', 1, 1, '{"type":"wallet.spent","customer":"53146af4-ac7d-f378-4d85-ef8d30cdc26b","at":"2030-01-01T00:00:00Z","data":{"id":"53140098-a29f-2270-1aeb-000000000002","asset":"credits","amount":200,"balance":1000,"available":1000}}
'),
	(29, 20, '2027-01-10 07:24:26.866544+00', 1, 1, '{"type":"usage.recorded","customer":"53146af4-ac7d-f378-4d85-ef8d30cdc26b","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-3e97-7000-0001-257a07ed096b","limit":"exports","quantity":10,"used":10,"max":100}}
'),
	(30, 21, '2027-01-10 07:24:26.87987+00', 1, 1, '{"type":"wallet.spent","customer":"c1435fdb-1f72-1491-d4a0-1b935b4b115f","at":"2030-01-01T00:00:00Z","data":{"id":"c143f8e8-a4fd-f2b2-04e7-000000000002","asset":"credits","amount":1200,"balance":0,"available":0}}
'),
	(31, 22, '2027-01-10 07:24:26.896048+00', 1, 1, '{"type":"usage.recorded","customer":"c1435fdb-1f72-1491-d4a0-1b935b4b115f","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-3f0a-b000-0001-491bd4096846","limit":"exports","quantity":10,"used":10,"max":100}}
'),
	(4, 170, '2027-01-10 07:24:44.491265+00', 4, 1, '{"type":"coupon.created","customer":null,"at":"2030-01-01T00:00:00Z","data":{"id":"0664b215-4b86-0100-0002-e33cf3ea6dd7","max_uses":null,"uses":0}}
'),
	(33, 23, '2027-01-10 07:24:26.942726+00', 1, 2, '{"type":"plan.changed","customer":"6d1971e5-4460-36c3-335b-db4fb70632d1","at":"2030-02-08T00:00:00Z","data":{"next":null,"plan":"weekly","previous":null}}
{"type":"wallet.granted","customer":"6d1971e5-4460-36c3-335b-db4fb70632d1","at":"2030-02-08T00:00:00Z","data":{"id":"0664b214-3fc1-0600-0003-599b6d9b5f43","asset":"credits","amount":70,"balance":70,"available":70}}
'),
	(34, 24, '2027-01-10 07:24:26.979244+00', 1, 1, '{"type":"wallet.spent","customer":"6d1971e5-4460-36c3-335b-db4fb70632d1","at":"2030-02-08T00:00:00Z","data":{"id":"6d1951f3-4957-858f-a7f0-000000000002","asset":"credits","amount":20,"balance":50,"available":50}}
'),
	(36, 25, '2027-01-10 07:24:26.993613+00', 1, 2, '{"type":"usage.recorded","customer":"6d1971e5-4460-36c3-335b-db4fb70632d1","at":"2030-02-08T00:00:00Z","data":{"id":"0664b214-4087-cd00-0001-2083ea0aefa5","limit":"exports","quantity":5,"used":5,"max":5}}
{"type":"limit.reached","customer":"6d1971e5-4460-36c3-335b-db4fb70632d1","at":"2030-02-08T00:00:00Z","data":{"id":"0664b214-4087-cd00-0001-2083ea0aefa5","limit":"exports","quantity":5,"used":5,"max":5}}
'),
	(38, 26, '2027-01-10 07:24:27.016094+00', 1, 2, '{"type":"plan.changed","customer":"831459f7-8b0e-866e-4960-0ca8e7b446a8","at":"2030-02-08T00:00:00Z","data":{"next":null,"plan":"weekly","previous":null}}
{"type":"wallet.granted","customer":"831459f7-8b0e-866e-4960-0ca8e7b446a8","at":"2030-02-08T00:00:00Z","data":{"id":"0664b214-40df-9e00-0003-c62130184a5e","asset":"credits","amount":70,"balance":70,"available":70}}
'),
	(5, 171, '2027-01-10 07:24:44.515204+00', 4, 1, '{"type":"customer.updated","customer":"ff0d190f-566c-ea14-0776-59ea7808d69a","at":"2030-01-01T00:00:00Z","data":{}}
'),
	(6, 172, '2027-01-10 07:24:44.529298+00', 4, 1, '{"type":"customer.updated","customer":"efaaa046-1f9b-3d11-ac8d-2622d77e0e0e","at":"2030-01-01T00:00:00Z","data":{}}
'),
	(7, 173, '2027-01-10 07:24:44.549801+00', 4, 1, '{"type":"customer.updated","customer":"8104e6cb-6a24-0cb7-0d11-2a4b474ec89c","at":"2030-01-01T00:00:00Z","data":{}}
'),
	(39, 27, '2027-01-10 07:24:27.042541+00', 1, 1, '{"type":"wallet.spent","customer":"831459f7-8b0e-866e-4960-0ca8e7b446a8","at":"2030-02-08T00:00:00Z","data":{"id":"83144796-ec9a-08e8-d187-000000000002","asset":"credits","amount":20,"balance":50,"available":50}}
'),
	(41, 28, '2027-01-10 07:24:27.055651+00', 1, 2, '{"type":"usage.recorded","customer":"831459f7-8b0e-866e-4960-0ca8e7b446a8","at":"2030-02-08T00:00:00Z","data":{"id":"0664b214-417a-2300-0001-a036c1ebc4aa","limit":"exports","quantity":5,"used":5,"max":5}}
{"type":"limit.reached","customer":"831459f7-8b0e-866e-4960-0ca8e7b446a8","at":"2030-02-08T00:00:00Z","data":{"id":"0664b214-417a-2300-0001-a036c1ebc4aa","limit":"exports","quantity":5,"used":5,"max":5}}
'),
	(43, 29, '2027-01-10 07:24:27.092744+00', 1, 2, '{"type":"plan.changed","customer":"2c33da65-8384-b6cc-cee5-2bb02f90bbf8","at":"2030-02-10T00:00:00Z","data":{"next":null,"plan":"daily","previous":null}}
{"type":"wallet.granted","customer":"2c33da65-8384-b6cc-cee5-2bb02f90bbf8","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-420b-0800-0003-9c80cadaf71f","asset":"credits","amount":10,"balance":10,"available":10}}
'),
	(154, 162, '2027-01-10 07:24:40.829077+00', 3, 1, '{"type":"webhook_endpoint.tested","customer":null,"at":"2030-02-10T00:00:00Z","data":{"id":"0664b215-12ee-b500-0002-41ceee05a608","status":"enabled"}}
'),
	(2, 168, '2027-01-10 07:24:43.761956+00', 4, 1, '{"type":"webhook_source.updated","customer":null,"at":"2030-01-01T00:00:00Z","data":{"id":"0664b215-3fea-af00-0002-887cd296b87c","provider":"stripe"}}
'),
	(17, 12, '2027-01-10 07:24:26.682167+00', 1, 2, '{"type":"plan.changed","customer":"c1435fdb-1f72-1491-d4a0-1b935b4b115f","at":"2030-01-01T00:00:00Z","data":{"next":null,"plan":"annual","previous":null}}
{"type":"wallet.granted","customer":"c1435fdb-1f72-1491-d4a0-1b935b4b115f","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-3bc7-3700-0003-c037f0686304","asset":"credits","amount":1200,"balance":1200,"available":1200}}
'),
	(19, 13, '2027-01-10 07:24:26.709588+00', 1, 2, '{"type":"plan.changed","customer":"5e52bde2-3e55-d459-876d-41cc453d5789","at":"2030-01-01T00:00:00Z","data":{"next":null,"plan":"pro","previous":null}}
{"type":"wallet.granted","customer":"5e52bde2-3e55-d459-876d-41cc453d5789","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-3c32-5400-0003-afddb7516c0f","asset":"credits","amount":1000,"balance":1000,"available":1000}}
'),
	(21, 14, '2027-01-10 07:24:26.733345+00', 1, 2, '{"type":"plan.changed","customer":"8e74549f-d077-7f61-7d7c-aed26972050c","at":"2030-01-01T00:00:00Z","data":{"next":null,"plan":"pro","previous":null}}
{"type":"wallet.granted","customer":"8e74549f-d077-7f61-7d7c-aed26972050c","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-3c8f-2100-0003-a253af0fc55d","asset":"credits","amount":1000,"balance":1000,"available":1000}}
'),
	(23, 15, '2027-01-10 07:24:26.753757+00', 1, 2, '{"type":"plan.changed","customer":"e06c0808-75b9-ec4c-4e66-73188ec39058","at":"2030-01-01T00:00:00Z","data":{"next":null,"plan":"free","previous":null}}
{"type":"wallet.granted","customer":"e06c0808-75b9-ec4c-4e66-73188ec39058","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-3cde-dd00-0003-296d28e2b2da","asset":"credits","amount":100,"balance":100,"available":100}}
'),
	(25, 16, '2027-01-10 07:24:26.77413+00', 1, 2, '{"type":"plan.changed","customer":"ada4a48e-43a5-a52e-93ff-309e6f1b35a2","at":"2030-01-01T00:00:00Z","data":{"next":null,"plan":"legacy","previous":null}}
{"type":"wallet.granted","customer":"ada4a48e-43a5-a52e-93ff-309e6f1b35a2","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-3d2e-7200-0003-fb219e843ac9","asset":"credits","amount":50,"balance":50,"available":50}}
'),
	(26, 17, '2027-01-10 07:24:26.79036+00', 1, 1, '{"type":"wallet.spent","customer":"0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0","at":"2030-01-01T00:00:00Z","data":{"id":"0a3c9843-97c8-6bfc-8d7a-000000000002","asset":"credits","amount":700,"balance":300,"available":300}}
'),
	(47, 32, '2027-01-10 07:24:27.161565+00', 1, 1, '{"type":"plan.changed","customer":"c1435fdb-1f72-1491-d4a0-1b935b4b115f","at":"2030-02-10T00:00:00Z","data":{"next":null,"plan":"pro","previous":"annual"}}
'),
	(48, 33, '2027-01-10 07:24:27.19462+00', 1, 1, '{"type":"plan.changed","customer":"831459f7-8b0e-866e-4960-0ca8e7b446a8","at":"2030-02-10T00:00:00Z","data":{"next":null,"plan":"pro","previous":"weekly"}}
'),
	(62, 34, '2027-01-10 07:24:27.252709+00', 1, 14, '{"type":"wallet.granted","customer":"55589bf9-c5ba-f11d-7046-45891aa8e713","at":"2030-01-31T18:30:00Z","data":{"id":"0664b214-447b-e500-0001-c0374bbee6ef","asset":"credits","amount":1500,"balance":2500,"available":2500}}
{"type":"wallet.expired","customer":"55589bf9-c5ba-f11d-7046-45891aa8e713","at":"2030-01-31T18:30:00Z","data":{"id":"0664b214-3b1d-f900-0003-6e56e3185dc3","asset":"credits","amount":1000,"balance":1500,"available":1500,"expired":1000}}
{"type":"wallet.granted","customer":"ed9ce0af-9344-60b3-fe5c-9064e031fa6a","at":"2030-02-01T00:00:00Z","data":{"id":"0664b214-447b-e500-0002-bff6ce9f2e83","asset":"credits","amount":100,"balance":160,"available":160}}
{"type":"wallet.expired","customer":"ed9ce0af-9344-60b3-fe5c-9064e031fa6a","at":"2030-02-01T00:00:00Z","data":{"id":"0664b214-3990-0800-0001-e91b54b84780","asset":"credits","amount":60,"balance":100,"available":100,"expired":60}}
{"type":"wallet.granted","customer":"0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0","at":"2030-02-01T00:00:00Z","data":{"id":"0664b214-447b-e500-0003-6fe339d590c0","asset":"credits","amount":1300,"balance":1600,"available":1600}}
{"type":"wallet.expired","customer":"0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0","at":"2030-02-01T00:00:00Z","data":{"id":"0664b214-3ac0-2c00-0003-53e737af1602","asset":"credits","amount":300,"balance":1300,"available":1300,"expired":300}}
{"type":"wallet.granted","customer":"5e52bde2-3e55-d459-876d-41cc453d5789","at":"2030-02-01T00:00:00Z","data":{"id":"0664b214-447b-e500-0004-347f8e0de58a","asset":"credits","amount":1500,"balance":2500,"available":2500}}
{"type":"wallet.expired","customer":"5e52bde2-3e55-d459-876d-41cc453d5789","at":"2030-02-01T00:00:00Z","data":{"id":"0664b214-3c32-5400-0003-afddb7516c0f","asset":"credits","amount":1000,"balance":1500,"available":1500,"expired":1000}}
{"type":"wallet.granted","customer":"8e74549f-d077-7f61-7d7c-aed26972050c","at":"2030-02-01T00:00:00Z","data":{"id":"0664b214-447b-e500-0005-e6299b42912a","asset":"credits","amount":1500,"balance":2500,"available":2500}}
{"type":"wallet.expired","customer":"8e74549f-d077-7f61-7d7c-aed26972050c","at":"2030-02-01T00:00:00Z","data":{"id":"0664b214-3c8f-2100-0003-a253af0fc55d","asset":"credits","amount":1000,"balance":1500,"available":1500,"expired":1000}}
{"type":"wallet.granted","customer":"e06c0808-75b9-ec4c-4e66-73188ec39058","at":"2030-02-01T00:00:00Z","data":{"id":"0664b214-447b-e500-0006-d9929b37522e","asset":"credits","amount":100,"balance":200,"available":200}}
{"type":"wallet.expired","customer":"e06c0808-75b9-ec4c-4e66-73188ec39058","at":"2030-02-01T00:00:00Z","data":{"id":"0664b214-3cde-dd00-0003-296d28e2b2da","asset":"credits","amount":100,"balance":100,"available":100,"expired":100}}
{"type":"wallet.granted","customer":"ada4a48e-43a5-a52e-93ff-309e6f1b35a2","at":"2030-02-01T00:00:00Z","data":{"id":"0664b214-447b-e500-0007-87de3fd4c0a9","asset":"credits","amount":50,"balance":100,"available":100}}
{"type":"wallet.expired","customer":"ada4a48e-43a5-a52e-93ff-309e6f1b35a2","at":"2030-02-01T00:00:00Z","data":{"id":"0664b214-3d2e-7200-0003-fb219e843ac9","asset":"credits","amount":50,"balance":50,"available":50,"expired":50}}
'),
	(63, 35, '2027-01-10 07:24:27.370101+00', 1, 1, '{"type":"plan.changed","customer":"e06c0808-75b9-ec4c-4e66-73188ec39058","at":"2030-02-10T00:00:00Z","data":{"next":null,"plan":"annual","previous":"free"}}
'),
	(64, 36, '2027-01-10 07:24:27.422104+00', 1, 1, '{"type":"plan.change_scheduled","customer":"5e52bde2-3e55-d459-876d-41cc453d5789","at":"2030-02-10T00:00:00Z","data":{"next":{"anchor":null,"at":"2030-03-01T00:00:00Z","overrides":{},"plan":"free"},"plan":"pro","previous":"pro"}}
'),
	(65, 37, '2027-01-10 07:24:27.446397+00', 1, 1, '{"type":"plan.changed","customer":"8e74549f-d077-7f61-7d7c-aed26972050c","at":"2030-02-10T00:00:00Z","data":{"next":null,"plan":"pro","previous":"pro"}}
'),
	(67, 39, '2027-01-10 07:24:27.507463+00', 1, 1, '{"type":"plan.retired","customer":null,"at":"2030-02-10T00:00:00Z","data":{"plan":"legacy"}}
'),
	(1, 51, '2027-01-10 07:24:29.529538+00', 3, 1, '{"type":"asset.declared","customer":null,"at":"2030-01-01T00:00:00Z","data":{"asset":"eur","scale":2,"used":false}}
'),
	(2, 52, '2027-01-10 07:24:29.557556+00', 3, 1, '{"type":"asset.declared","customer":null,"at":"2030-01-01T00:00:00Z","data":{"asset":"unused","scale":3,"used":false}}
'),
	(3, 53, '2027-01-10 07:24:29.581407+00', 3, 1, '{"type":"key.created","customer":null,"at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-6804-5f00-0002-79dcd016f5a6","role":"read"}}
'),
	(115, 132, '2027-01-10 07:24:32.424005+00', 3, 1, '{"type":"order.created","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-9364-4500-0001-00c1ad5b2447"}}
'),
	(117, 133, '2027-01-10 07:24:32.462352+00', 3, 2, '{"type":"payment.needs_review","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"doubt":"underpaid","id":"b5effc41-cf97-e50f-a4cf-26ccccd592f3","order":"0664b214-9364-4500-0001-00c1ad5b2447"}}
{"type":"order.needs_review","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-9364-4500-0001-00c1ad5b2447"}}
'),
	(119, 134, '2027-01-10 07:24:32.496105+00', 3, 2, '{"type":"payment.dismissed","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"doubt":null,"id":"b5effc41-cf97-e50f-a4cf-26ccccd592f3","order":"0664b214-9364-4500-0001-00c1ad5b2447"}}
{"type":"order.dismissed","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-9364-4500-0001-00c1ad5b2447"}}
'),
	(139, 149, '2027-01-10 07:24:33.570287+00', 3, 1, '{"type":"user.created","customer":"e104565d-9721-e8a9-4c58-bc8dadaad29e","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-a4e1-ef00-0001-d2761cc18408"}}
'),
	(141, 150, '2027-01-10 07:24:34.02445+00', 3, 2, '{"type":"resource.taken","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-02-10T00:00:00Z","data":{"id":"da37b689-761b-3d73-1cfb-b79b8550c24d","limit":"seats","max":null,"used":1}}
{"type":"invitation.created","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-abd0-0200-0001-e335534f9573","user":null}}
'),
	(142, 151, '2027-01-10 07:24:34.081474+00', 3, 1, '{"type":"invitation.accepted","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-abd0-0200-0001-e335534f9573","user":"0664b214-a4e1-ef00-0001-d2761cc18408"}}
'),
	(144, 152, '2027-01-10 07:24:34.124874+00', 3, 2, '{"type":"resource.taken","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-02-10T00:00:00Z","data":{"id":"641fea64-f366-3afa-0c88-b531c8688b9e","limit":"seats","max":null,"used":2}}
{"type":"invitation.created","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-ad58-4a00-0001-3d062ae7b90e","user":null}}
'),
	(146, 154, '2027-01-10 07:24:34.611405+00', 3, 1, '{"type":"webhook_endpoint.created","customer":null,"at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-b4c4-cd00-0002-2e2f01b0e000","status":"enabled"}}
'),
	(147, 155, '2027-01-10 07:24:34.655328+00', 3, 1, '{"type":"webhook_endpoint.rotated","customer":null,"at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-b4c4-cd00-0002-2e2f01b0e000","status":"enabled"}}
'),
	(156, 164, '2027-01-10 07:24:41.943033+00', 3, 1, '{"type":"job.finished","customer":null,"at":"2030-02-10T00:00:00Z","data":{"done":10,"id":"0664b215-1bbd-9c00-0001-d40194248471","kind":"export_statement","status":"completed","total":10}}
'),
	(74, 44, '2027-01-10 07:24:27.752783+00', 1, 3, '{"type":"usage.recorded","customer":"0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-4c1d-4f00-0001-f57159534d5a","limit":"emails","quantity":3,"used":3,"max":2}}
{"type":"limit.reached","customer":"0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-4c1d-4f00-0001-f57159534d5a","limit":"emails","quantity":3,"used":3,"max":2}}
{"type":"limit.exceeded","customer":"0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-4c1d-4f00-0001-f57159534d5a","limit":"emails","quantity":3,"used":3,"max":2}}
'),
	(75, 45, '2027-01-10 07:24:27.78228+00', 1, 1, '{"type":"usage.recorded","customer":"0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-4c90-8800-0001-58618a7e308a","limit":"exports","quantity":1,"used":5,"max":20}}
'),
	(76, 46, '2027-01-10 07:24:27.812698+00', 1, 1, '{"type":"usage.reversed","customer":"0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-4c90-8800-0001-58618a7e308a","limit":"exports","quantity":1,"used":4,"max":20}}
'),
	(157, 165, '2027-01-10 07:24:42.531092+00', 3, 1, '{"type":"job.finished","customer":null,"at":"2030-02-10T00:00:00Z","data":{"done":9,"id":"0664b215-2685-ed00-0001-375400b1f7e9","kind":"export_balances","status":"completed","total":9}}
'),
	(77, 47, '2027-01-10 07:24:27.846362+00', 1, 1, '{"type":"resource.taken","customer":"0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0","at":"2030-02-10T00:00:00Z","data":{"id":"f8d6ad15-35d5-0c87-2cc3-d921c3cc5c56","limit":"projects","max":4,"used":1}}
'),
	(78, 48, '2027-01-10 07:24:27.892053+00', 1, 1, '{"type":"resource.taken","customer":"0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0","at":"2030-02-10T00:00:00Z","data":{"id":"7d47bf6e-3ea3-1f7c-1875-dfe860d7f4b9","limit":"projects","max":4,"used":2}}
'),
	(158, 166, '2027-01-10 07:24:43.233703+00', 3, 1, '{"type":"job.finished","customer":null,"at":"2030-02-10T00:00:00Z","data":{"done":10,"id":"0664b215-2f6f-1100-0001-d07b11053aba","kind":"export_codes","status":"completed","total":10}}
'),
	(1, 49, '2027-01-10 07:24:29.201484+00', 2, 1, '{"type":"wallet.granted","customer":"dbf6a546-dd2e-b242-34ae-5761c480d0e6","at":"2027-01-10T07:24:29.201484Z","data":{"id":"0664b214-6238-4c00-0001-8b8b6f17e3fb","asset":"credits","amount":100,"balance":100,"available":100}}
'),
	(2, 50, '2027-01-10 07:24:29.258488+00', 2, 1, '{"type":"wallet.spent","customer":"dbf6a546-dd2e-b242-34ae-5761c480d0e6","at":"2027-01-10T07:24:29.258488Z","data":{"id":"dbf61352-3f4e-1676-e96f-000000000002","asset":"credits","amount":1,"balance":99,"available":99}}
'),
	(1, 167, '2027-01-10 07:24:43.730607+00', 4, 1, '{"type":"webhook_source.created","customer":null,"at":"2030-01-01T00:00:00Z","data":{"id":"0664b215-3fea-af00-0002-887cd296b87c","provider":"stripe"}}
'),
	(4, 54, '2027-01-10 07:24:29.625529+00', 3, 1, '{"type":"key.created","customer":null,"at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-68b0-b900-0002-b7f09c55be67","role":"write"}}
'),
	(5, 55, '2027-01-10 07:24:29.674778+00', 3, 1, '{"type":"key.revoked","customer":null,"at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-68b0-b900-0002-b7f09c55be67","role":"write"}}
'),
	(6, 56, '2027-01-10 07:24:29.700103+00', 3, 1, '{"type":"customer.updated","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{}}
'),
	(3, 169, '2027-01-10 07:24:44.372987+00', 4, 1, '{"type":"job.finished","customer":null,"at":"2030-01-01T00:00:00Z","data":{"done":0,"id":"0664b215-40f5-9900-0001-622267c3c970","kind":"sync","status":"failed","total":null}}
'),
	(7, 57, '2027-01-10 07:24:29.747935+00', 3, 1, '{"type":"wallet.granted","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-6a8e-df00-0001-97fce5d0f365","asset":"credits","amount":1000,"balance":1000,"available":1000}}
'),
	(8, 58, '2027-01-10 07:24:29.802603+00', 3, 1, '{"type":"wallet.granted","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-6b64-6b00-0001-1bd9acafb630","asset":"credits","amount":5,"balance":1005,"available":1005}}
'),
	(9, 59, '2027-01-10 07:24:29.839814+00', 3, 1, '{"type":"wallet.granted","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-6bf5-c600-0001-5add5886451f","asset":"credits","amount":40,"balance":1045,"available":1045}}
'),
	(10, 60, '2027-01-10 07:24:29.87224+00', 3, 1, '{"type":"wallet.scheduled","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-6c74-7000-0001-f4ebf1f167bd","asset":"credits","amount":7,"balance":1045,"available":1045}}
'),
	(11, 61, '2027-01-10 07:24:29.908633+00', 3, 1, '{"type":"wallet.granted","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-6d02-9900-0001-3aaea90adcf3","asset":"eur","amount":2500,"balance":2500,"available":2500}}
'),
	(12, 62, '2027-01-10 07:24:29.937648+00', 3, 1, '{"type":"wallet.granted","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-6d73-f000-0001-7b86e53ed825","asset":"credits","amount":9,"balance":1054,"available":1054}}
'),
	(13, 63, '2027-01-10 07:24:29.965611+00', 3, 1, '{"type":"wallet.voided","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-6d73-f000-0001-7b86e53ed825","asset":"credits","amount":9,"balance":1045,"available":1045}}
'),
	(14, 64, '2027-01-10 07:24:30.0089+00', 3, 1, '{"type":"wallet.spent","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"id":"041fc439-fece-b9d5-4644-000000000006","asset":"credits","amount":30,"balance":1015,"available":1015}}
'),
	(15, 65, '2027-01-10 07:24:30.053635+00', 3, 1, '{"type":"wallet.refunded","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"id":"041fc439-fece-b9d5-4644-000000000007","asset":"credits","amount":10,"balance":1025,"available":1025}}
'),
	(16, 66, '2027-01-10 07:24:30.108337+00', 3, 1, '{"type":"hold.placed","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-700e-b100-0001-ae077adc981e","asset":"credits","amount":10,"balance":1025,"available":1015}}
'),
	(21, 70, '2027-01-10 07:24:30.217174+00', 3, 1, '{"type":"hold.placed","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-71b7-d600-0001-4cdc8132da61","asset":"credits","amount":11,"balance":1021,"available":1010}}
'),
	(22, 71, '2027-01-10 07:24:30.244333+00', 3, 1, '{"type":"hold.placed","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-7221-ed00-0001-d4949cdbfd0d","asset":"credits","amount":50,"balance":1021,"available":960}}
'),
	(25, 73, '2027-01-10 07:24:30.308497+00', 3, 1, '{"type":"wallet.spent","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"id":"041fc439-fece-b9d5-4644-00000000000a","asset":"credits","amount":1,"balance":995,"available":934}}
'),
	(18, 67, '2027-01-10 07:24:30.157636+00', 3, 2, '{"type":"wallet.spent","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"id":"041fc439-fece-b9d5-4644-000000000008","asset":"credits","amount":4,"balance":1021,"available":1021}}
{"type":"hold.captured","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-700e-b100-0001-ae077adc981e","spend":"041fc439-fece-b9d5-4644-000000000008"}}
'),
	(19, 68, '2027-01-10 07:24:30.183936+00', 3, 1, '{"type":"hold.placed","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-7136-0000-0001-9f33c9e62fe9","asset":"credits","amount":10,"balance":1021,"available":1011}}
'),
	(20, 69, '2027-01-10 07:24:30.199483+00', 3, 1, '{"type":"hold.released","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-7136-0000-0001-9f33c9e62fe9","asset":"credits","amount":10,"balance":1021,"available":1021}}
'),
	(24, 72, '2027-01-10 07:24:30.264109+00', 3, 2, '{"type":"wallet.transferred_out","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:00:00Z","data":{"id":"041fc439-fece-b9d5-4644-000000000009","asset":"credits","amount":25,"balance":996,"available":935}}
{"type":"wallet.transferred_in","customer":"3ef71598-d8f6-cf60-ff2e-79f89d5cc67e","at":"2030-01-01T00:00:00Z","data":{"id":"041fc439-fece-b9d5-4644-000000000009","asset":"credits","amount":25,"balance":25,"available":25}}
'),
	(27, 75, '2027-01-10 07:24:30.402944+00', 3, 1, '{"type":"wallet.configured","customer":"3ef71598-d8f6-cf60-ff2e-79f89d5cc67e","at":"2030-01-01T00:00:00Z","data":{"asset":"credits","amount":0,"balance":25,"available":25}}
'),
	(29, 76, '2027-01-10 07:24:30.440629+00', 3, 2, '{"type":"wallet.configured","customer":"9672040c-fdd0-d713-4898-217a7ed12812","at":"2030-01-01T00:00:00Z","data":{"asset":"credits","amount":0,"balance":0,"available":0}}
{"type":"wallet.low","customer":"9672040c-fdd0-d713-4898-217a7ed12812","at":"2030-01-01T00:00:00Z","data":{"asset":"credits","amount":0,"balance":0,"available":0}}
'),
	(30, 77, '2027-01-10 07:24:30.465743+00', 3, 1, '{"type":"wallet.spent","customer":"9672040c-fdd0-d713-4898-217a7ed12812","at":"2030-01-01T00:00:00Z","data":{"id":"96726298-22b1-6b36-8579-000000000001","asset":"credits","amount":30,"balance":-30,"available":0}}
'),
	(31, 78, '2027-01-10 07:24:30.490682+00', 3, 1, '{"type":"wallet.refunded","customer":"9672040c-fdd0-d713-4898-217a7ed12812","at":"2030-01-01T00:00:00Z","data":{"id":"96726298-22b1-6b36-8579-000000000002","asset":"credits","amount":5,"balance":-25,"available":0}}
'),
	(32, 79, '2027-01-10 07:24:30.523773+00', 3, 1, '{"type":"wallet.spent","customer":"9672040c-fdd0-d713-4898-217a7ed12812","at":"2030-01-01T00:00:00Z","data":{"id":"96726298-22b1-6b36-8579-000000000003","asset":"credits","amount":40,"balance":-65,"available":0}}
'),
	(33, 80, '2027-01-10 07:24:30.543656+00', 3, 1, '{"type":"wallet.granted","customer":"9672040c-fdd0-d713-4898-217a7ed12812","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-76b3-2800-0001-270502dd36e1","asset":"credits","amount":35,"balance":-30,"available":0}}
'),
	(34, 81, '2027-01-10 07:24:30.572962+00', 3, 1, '{"type":"wallet.granted","customer":"72f7c570-3ee0-bac9-8e49-c47f56f53641","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-7725-a200-0001-227ad8900fe4","asset":"credits","amount":100,"balance":100,"available":100}}
'),
	(35, 82, '2027-01-10 07:24:30.591937+00', 3, 1, '{"type":"wallet.configured","customer":"72f7c570-3ee0-bac9-8e49-c47f56f53641","at":"2030-01-01T00:00:00Z","data":{"asset":"credits","amount":0,"balance":100,"available":100}}
'),
	(38, 84, '2027-01-10 07:24:30.634081+00', 3, 1, '{"type":"wallet.granted","customer":"59271654-2bd8-9af4-9df3-ef6adbe9336d","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-7814-6100-0001-dc228688531c","asset":"credits","amount":3,"balance":3,"available":3}}
'),
	(64, 106, '2027-01-10 07:24:31.387223+00', 3, 1, '{"type":"coupon.redeemed","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-8392-5700-0001-a4ca604d118e","coupon":"019f8e1f-1f78-b26d-85fc-66a47c5af95a","discount":600}}
'),
	(65, 107, '2027-01-10 07:24:31.423692+00', 3, 1, '{"type":"coupon.reserved","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-8420-cc00-0001-5b537d22f9c9","coupon":"b91bef59-ba9a-a7a4-c926-3fc1f210e3c0","discount":0}}
'),
	(74, 109, '2027-01-10 07:24:31.517807+00', 3, 4, '{"type":"item.restocked","customer":null,"at":"2030-01-01T00:00:00Z","data":{"asset":"eur","id":"5d3c2427-7370-b037-64f7-d2e8f3368c23","price":1250,"stock":9}}
{"type":"wallet.refunded","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:00:00Z","data":{"id":"f76a11a1-743f-55c8-57ea-000000000003","asset":"eur","amount":650,"balance":2000,"available":2000}}
{"type":"gift_card.refunded","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:00:00Z","data":{"amount":425,"asset":"eur","balance":425,"id":"060ff560-8ccf-9047-e86b-37a61acb4216","movement":"0664b214-8590-6f00-0002-85e2849220e5"}}
{"type":"purchase.refunded","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-84c4-d300-0001-9d10be5bf112","asset":"eur","total":2500,"discount":350,"due":0,"refunded":1075}}
'),
	(81, 113, '2027-01-10 07:24:31.830363+00', 3, 1, '{"type":"webhook_source.created","customer":null,"at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-8a55-5b00-0002-a0648e90fab0","provider":"standard"}}
'),
	(82, 114, '2027-01-10 07:24:31.862385+00', 3, 1, '{"type":"order.created","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-8ad2-7100-0001-6f3cffb8fe68"}}
'),
	(83, 115, '2027-01-10 07:24:31.892262+00', 3, 1, '{"type":"order.created","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-8b47-2600-0001-98db6325bd54"}}
'),
	(91, 119, '2027-01-10 07:24:32.033567+00', 3, 1, '{"type":"order.created","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-8d6f-1f00-0001-0b408ecaaeab"}}
'),
	(145, 153, '2027-01-10 07:24:34.545486+00', 3, 1, '{"type":"wallet.granted","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-b3c3-4e00-0002-e9d2c5a300dc","asset":"credits","amount":2,"balance":762,"available":762}}
'),
	(149, 157, '2027-01-10 07:24:35.174682+00', 3, 1, '{"type":"webhook_endpoint.created","customer":null,"at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-bd5d-1a00-0002-9c500b74db9d","status":"enabled"}}
'),
	(150, 158, '2027-01-10 07:24:35.216153+00', 3, 1, '{"type":"webhook_endpoint.rotated","customer":null,"at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-bd5d-1a00-0002-9c500b74db9d","status":"enabled"}}
'),
	(151, 159, '2027-01-10 07:24:35.250785+00', 3, 1, '{"type":"webhook_endpoint.tested","customer":null,"at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-bd5d-1a00-0002-9c500b74db9d","status":"enabled"}}
'),
	(8, 174, '2027-01-10 07:24:44.579211+00', 4, 1, '{"type":"customer.updated","customer":"9322ac7e-8537-3d1c-4fe9-1aea2671d0f5","at":"2030-01-01T00:00:00Z","data":{}}
'),
	(9, 175, '2027-01-10 07:24:44.588701+00', 4, 1, '{"type":"customer.updated","customer":"a9fc16c4-3fb9-2014-c931-696399640177","at":"2030-01-01T00:00:00Z","data":{}}
'),
	(10, 176, '2027-01-10 07:24:44.604348+00', 4, 1, '{"type":"customer.updated","customer":"d776fa91-94d0-6740-7a74-ba7e50114146","at":"2030-01-01T00:00:00Z","data":{}}
'),
	(43, 89, '2027-01-10 07:24:30.845593+00', 3, 1, '{"type":"coupon.created","customer":null,"at":"2030-01-01T00:00:00Z","data":{"id":"0923b40b-5536-5dab-4eeb-123d9ecc06a4","max_uses":null,"uses":0}}
'),
	(44, 90, '2027-01-10 07:24:30.87204+00', 3, 1, '{"type":"coupon.created","customer":null,"at":"2030-01-01T00:00:00Z","data":{"id":"019f8e1f-1f78-b26d-85fc-66a47c5af95a","max_uses":null,"uses":0}}
'),
	(45, 91, '2027-01-10 07:24:30.895859+00', 3, 1, '{"type":"coupon.created","customer":null,"at":"2030-01-01T00:00:00Z","data":{"id":"c145d1df-1081-565d-43a5-b9e911e10637","max_uses":null,"uses":0}}
'),
	(46, 92, '2027-01-10 07:24:30.921613+00', 3, 1, '{"type":"coupon.created","customer":null,"at":"2030-01-01T00:00:00Z","data":{"id":"f9273691-b5be-46a2-5861-fac816556048","max_uses":null,"uses":0}}
'),
	(47, 93, '2027-01-10 07:24:30.940871+00', 3, 1, '{"type":"coupon.created","customer":null,"at":"2030-01-01T00:00:00Z","data":{"id":"0b76bd82-6fc4-cf76-0409-082f935bfaaa","max_uses":null,"uses":0}}
'),
	(48, 94, '2027-01-10 07:24:30.961005+00', 3, 1, '{"type":"coupon.retired","customer":null,"at":"2030-01-01T00:00:00Z","data":{"id":"0b76bd82-6fc4-cf76-0409-082f935bfaaa","max_uses":null,"uses":0}}
'),
	(49, 95, '2027-01-10 07:24:30.997971+00', 3, 1, '{"type":"coupon.codes_generated","customer":null,"at":"2030-01-01T00:00:00Z","data":{"count":2,"id":"b91bef59-ba9a-a7a4-c926-3fc1f210e3c0"}}
'),
	(50, 96, '2027-01-10 07:24:31.011635+00', 3, 1, '{"type":"gift_card.issued","customer":null,"at":"2030-01-01T00:00:00Z","data":{"amount":3000,"asset":"eur","balance":3000,"id":"060ff560-8ccf-9047-e86b-37a61acb4216","movement":"0664b214-7dd7-3300-0002-c18d75f25fc3"}}
'),
	(51, 97, '2027-01-10 07:24:31.05534+00', 3, 1, '{"type":"gift_card.topped_up","customer":null,"at":"2030-01-01T00:00:00Z","data":{"amount":500,"asset":"eur","balance":3500,"id":"060ff560-8ccf-9047-e86b-37a61acb4216","movement":"0664b214-7e81-ec00-0002-b373a2b29290"}}
'),
	(52, 98, '2027-01-10 07:24:31.079631+00', 3, 1, '{"type":"gift_card.issued","customer":null,"at":"2030-01-01T00:00:00Z","data":{"amount":5,"asset":"credits","balance":5,"id":"847ca32b-4343-8eda-34bf-e3c6563e6bb8","movement":"0664b214-7ee0-cf00-0002-dce6fb13b438"}}
'),
	(53, 99, '2027-01-10 07:24:31.103827+00', 3, 1, '{"type":"gift_card.voided","customer":null,"at":"2030-01-01T00:00:00Z","data":{"amount":5,"asset":"credits","balance":0,"id":"847ca32b-4343-8eda-34bf-e3c6563e6bb8","movement":"0664b214-7f3f-5300-0002-3af1a3ae8029"}}
'),
	(55, 101, '2027-01-10 07:24:31.171596+00', 3, 1, '{"type":"item.updated","customer":null,"at":"2030-01-01T00:00:00Z","data":{"asset":"credits","id":"ce9b511c-b133-7d8a-a068-0f3fae634a17","price":3,"stock":null}}
'),
	(63, 105, '2027-01-10 07:24:31.321469+00', 3, 2, '{"type":"wallet.voided","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-81d0-8c00-0002-f594ae16953b","asset":"credits","amount":5,"balance":5,"available":5}}
{"type":"coupon.reversed","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-81d0-8c00-0001-5447f0c5d810","coupon":"b91bef59-ba9a-a7a4-c926-3fc1f210e3c0","discount":0}}
'),
	(70, 108, '2027-01-10 07:24:31.465683+00', 3, 5, '{"type":"coupon.redeemed","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-84c4-d300-0003-eeb1464a712c","coupon":"f33a98bd-646c-51fd-8236-3b8cd1cb2e77","discount":100,"purchase":"0664b214-84c4-d300-0001-9d10be5bf112"}}
{"type":"coupon.redeemed","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-84c4-d300-0002-5f258b05aa56","coupon":"acb04c03-8755-5423-dc8b-cf2777e7d590","discount":250,"purchase":"0664b214-84c4-d300-0001-9d10be5bf112"}}
{"type":"gift_card.spent","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:00:00Z","data":{"amount":1500,"asset":"eur","balance":0,"id":"060ff560-8ccf-9047-e86b-37a61acb4216","movement":"0664b214-84c4-d300-0004-9d1dc847cd8f"}}
{"type":"wallet.spent","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:00:00Z","data":{"id":"f76a11a1-743f-55c8-57ea-000000000002","asset":"eur","amount":650,"balance":1350,"available":1350}}
{"type":"purchase.confirmed","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-84c4-d300-0001-9d10be5bf112","asset":"eur","total":2500,"discount":350,"due":0,"refunded":0}}
'),
	(80, 112, '2027-01-10 07:24:31.794746+00', 3, 1, '{"type":"webhook_source.created","customer":null,"at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-89ca-3a00-0002-f0f99732487b","provider":"stripe"}}
'),
	(57, 102, '2027-01-10 07:24:31.196126+00', 3, 2, '{"type":"wallet.granted","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-80a7-de00-0002-056beac5ab09","asset":"eur","amount":2000,"balance":2000,"available":2000}}
{"type":"gift_card.claimed","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:00:00Z","data":{"amount":2000,"asset":"eur","balance":1500,"id":"060ff560-8ccf-9047-e86b-37a61acb4216","movement":"0664b214-80a7-de00-0001-13ca67fa1060"}}
'),
	(13, 177, '2027-01-10 07:24:45.028523+00', 4, 3, '{"type":"wallet.granted","customer":"8104e6cb-6a24-0cb7-0d11-2a4b474ec89c","at":"2030-01-01T00:00:00Z","data":{"id":"0664b215-53b8-ab00-0001-fc37b66e7cb2","asset":"credits","amount":1000,"balance":1000,"available":1000}}
{"type":"wallet.granted","customer":"9322ac7e-8537-3d1c-4fe9-1aea2671d0f5","at":"2030-01-01T00:00:00Z","data":{"id":"0664b215-53b8-ab00-0003-b21d9ce7cb23","asset":"credits","amount":1000,"balance":1000,"available":1000}}
{"type":"wallet.granted","customer":"a9fc16c4-3fb9-2014-c931-696399640177","at":"2030-01-01T00:00:00Z","data":{"id":"0664b215-53b8-ab00-0005-2f8fa2956d7e","asset":"credits","amount":1000,"balance":1000,"available":1000}}
'),
	(59, 103, '2027-01-10 07:24:31.238121+00', 3, 2, '{"type":"wallet.granted","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-814b-e900-0002-8225c430e051","asset":"credits","amount":5,"balance":5,"available":5}}
{"type":"coupon.redeemed","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-814b-e900-0001-ecd19fa09b91","coupon":"b91bef59-ba9a-a7a4-c926-3fc1f210e3c0","discount":0}}
'),
	(61, 104, '2027-01-10 07:24:31.272076+00', 3, 2, '{"type":"wallet.granted","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-81d0-8c00-0002-f594ae16953b","asset":"credits","amount":5,"balance":10,"available":10}}
{"type":"coupon.redeemed","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:00:00Z","data":{"id":"0664b214-81d0-8c00-0001-5447f0c5d810","coupon":"b91bef59-ba9a-a7a4-c926-3fc1f210e3c0","discount":0}}
'),
	(76, 110, '2027-01-10 07:24:31.57767+00', 3, 2, '{"type":"coupon.lapsed","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-01-01T00:01:00Z","data":{"id":"0664b214-8420-cc00-0001-5b537d22f9c9","coupon":"b91bef59-ba9a-a7a4-c926-3fc1f210e3c0","discount":0}}
{"type":"coupon.reserved","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-867a-4600-0001-73f3decda55f","coupon":"b91bef59-ba9a-a7a4-c926-3fc1f210e3c0","discount":0}}
'),
	(79, 111, '2027-01-10 07:24:31.632975+00', 3, 3, '{"type":"coupon.reserved","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-8752-4f00-0002-e7432dc64238","coupon":"acb04c03-8755-5423-dc8b-cf2777e7d590","discount":125,"purchase":"0664b214-8752-4f00-0001-66ae6a46e5a4"}}
{"type":"hold.placed","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-8752-4f00-0001-66ae6a46e5a4","asset":"eur","amount":700,"balance":2000,"available":1300}}
{"type":"purchase.reserved","customer":"f76a9b81-257f-1782-a873-eef0d0e49db4","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-8752-4f00-0001-66ae6a46e5a4","asset":"eur","total":1250,"discount":125,"due":0,"refunded":0}}
'),
	(86, 116, '2027-01-10 07:24:31.943914+00', 3, 3, '{"type":"wallet.granted","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-8c10-ea00-0001-13f613867c76","asset":"credits","amount":100,"balance":100,"available":100}}
{"type":"payment.credited","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"doubt":null,"id":"4c43ef6b-32d7-5677-aa88-cb497708f35c","order":"0664b214-8b47-2600-0001-98db6325bd54"}}
{"type":"order.credited","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-8b47-2600-0001-98db6325bd54"}}
'),
	(87, 117, '2027-01-10 07:24:31.990557+00', 3, 1, '{"type":"order.created","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-8cc7-1d00-0001-9fcc06723d9b"}}
'),
	(90, 118, '2027-01-10 07:24:32.008129+00', 3, 3, '{"type":"wallet.granted","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-8d0b-c100-0001-44811e78d4f2","asset":"credits","amount":100,"balance":200,"available":200}}
{"type":"payment.credited","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"doubt":null,"id":"ce805da3-5eef-bb52-ba71-a2fc0343e1b9","order":"0664b214-8cc7-1d00-0001-9fcc06723d9b"}}
{"type":"order.credited","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-8cc7-1d00-0001-9fcc06723d9b"}}
'),
	(94, 120, '2027-01-10 07:24:32.06149+00', 3, 3, '{"type":"wallet.granted","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-8ddc-3200-0001-dc641a89bcf4","asset":"credits","amount":100,"balance":300,"available":300}}
{"type":"payment.credited","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"doubt":null,"id":"2ac44970-a057-b3e0-0749-61a1a9a9c7a6","order":"0664b214-8d6f-1f00-0001-0b408ecaaeab"}}
{"type":"order.credited","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-8d6f-1f00-0001-0b408ecaaeab"}}
'),
	(99, 123, '2027-01-10 07:24:32.173583+00', 3, 1, '{"type":"order.created","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-8f92-0f00-0001-bcbfa3769638"}}
'),
	(102, 124, '2027-01-10 07:24:32.205858+00', 3, 3, '{"type":"wallet.granted","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-9010-2200-0001-20a14877e7e2","asset":"credits","amount":100,"balance":500,"available":500}}
{"type":"payment.credited","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"doubt":null,"id":"7263b784-7f7e-b040-637b-1ed4aa28949b","order":"0664b214-8f92-0f00-0001-bcbfa3769638"}}
{"type":"order.credited","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-8f92-0f00-0001-bcbfa3769638"}}
'),
	(103, 125, '2027-01-10 07:24:32.233602+00', 3, 1, '{"type":"order.created","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-907c-8200-0001-c36d14f69e11"}}
'),
	(148, 156, '2027-01-10 07:24:34.69555+00', 3, 1, '{"type":"webhook_endpoint.tested","customer":null,"at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-b4c4-cd00-0002-2e2f01b0e000","status":"enabled"}}
'),
	(98, 122, '2027-01-10 07:24:32.142539+00', 3, 3, '{"type":"wallet.granted","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-8f18-cb00-0001-f2b0199917e3","asset":"credits","amount":100,"balance":400,"available":400}}
{"type":"payment.credited","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"doubt":null,"id":"aee172a5-b6a5-dd59-aac9-4fcd83bcae08","order":"0664b214-8e8d-3b00-0001-8b84bffa1bc4"}}
{"type":"order.credited","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-8e8d-3b00-0001-8b84bffa1bc4"}}
'),
	(107, 127, '2027-01-10 07:24:32.297577+00', 3, 1, '{"type":"order.created","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-9176-6900-0001-fe7a12a0b41d"}}
'),
	(110, 128, '2027-01-10 07:24:32.336487+00', 3, 3, '{"type":"wallet.granted","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-920e-6700-0001-aacae76185c1","asset":"credits","amount":100,"balance":700,"available":700}}
{"type":"payment.credited","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"doubt":null,"id":"17ba9f6d-c606-c88a-5d04-279f92fc5af9","order":"0664b214-9176-6900-0001-fe7a12a0b41d"}}
{"type":"order.credited","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-9176-6900-0001-fe7a12a0b41d"}}
'),
	(111, 129, '2027-01-10 07:24:32.362764+00', 3, 1, '{"type":"order.created","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-9275-0c00-0001-fd970eed0db2"}}
'),
	(113, 130, '2027-01-10 07:24:32.387783+00', 3, 2, '{"type":"payment.needs_review","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"doubt":"underpaid","id":"48482702-6a3d-fe7c-2ddb-2d5ae00dfca8","order":"0664b214-9275-0c00-0001-fd970eed0db2"}}
{"type":"order.needs_review","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-9275-0c00-0001-fd970eed0db2"}}
'),
	(106, 126, '2027-01-10 07:24:32.265491+00', 3, 3, '{"type":"wallet.granted","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-90f9-1300-0001-b7c77d79ce23","asset":"credits","amount":100,"balance":600,"available":600}}
{"type":"payment.credited","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"doubt":null,"id":"1fea2db5-0742-5d55-3f3b-a68fcc982226","order":"0664b214-907c-8200-0001-c36d14f69e11"}}
{"type":"order.credited","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-907c-8200-0001-c36d14f69e11"}}
'),
	(114, 131, '2027-01-10 07:24:32.404421+00', 3, 1, '{"type":"hold.lapsed","customer":"041ffc23-5fac-b3c9-264d-80ecd30e5849","at":"2030-01-01T00:15:00Z","data":{"id":"0664b214-71b7-d600-0001-4cdc8132da61","asset":"credits","amount":11,"balance":995,"available":945}}
'),
	(129, 141, '2027-01-10 07:24:32.709868+00', 3, 1, '{"type":"payment.unmatched","customer":null,"at":"2030-02-10T00:00:00Z","data":{"doubt":null,"id":"d0e3e472-8a35-ce8a-f7f9-8602b75688d3","order":null}}
'),
	(130, 142, '2027-01-10 07:24:32.741775+00', 3, 1, '{"type":"wallet.clawed_back","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"id":"f8dabd6b-4633-39e9-d04c-00000000000a","asset":"credits","amount":100,"balance":660,"available":660}}
'),
	(131, 143, '2027-01-10 07:24:32.785673+00', 3, 1, '{"type":"wallet.clawed_back","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"id":"f8dabd6b-4633-39e9-d04c-00000000000b","asset":"credits","amount":100,"balance":560,"available":560}}
'),
	(132, 144, '2027-01-10 07:24:32.827905+00', 3, 1, '{"type":"wallet.restored","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"id":"f8dabd6b-4633-39e9-d04c-00000000000c","asset":"credits","amount":100,"balance":660,"available":660}}
'),
	(133, 145, '2027-01-10 07:24:32.935458+00', 3, 1, '{"type":"webhook_source.created","customer":null,"at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-9b32-2200-0002-0b76527b2ed1","provider":"stripe"}}
'),
	(134, 146, '2027-01-10 07:24:32.970322+00', 3, 1, '{"type":"order.created","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-9bba-5200-0001-4c9181a71a2f"}}
'),
	(137, 147, '2027-01-10 07:24:33.00707+00', 3, 3, '{"type":"wallet.granted","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-9c49-de00-0001-2e8b92a71656","asset":"credits","amount":100,"balance":760,"available":760}}
{"type":"payment.credited","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"doubt":null,"id":"530c0c03-6cd8-662d-bc27-1bc3ba3d8055","order":"0664b214-9bba-5200-0001-4c9181a71a2f"}}
{"type":"order.credited","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-9bba-5200-0001-4c9181a71a2f"}}
'),
	(138, 148, '2027-01-10 07:24:33.040029+00', 3, 1, '{"type":"webhook_source.retired","customer":null,"at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-9b32-2200-0002-0b76527b2ed1","provider":"stripe"}}
'),
	(121, 135, '2027-01-10 07:24:32.520636+00', 3, 2, '{"type":"payment.needs_review","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"doubt":"second_payment","id":"69504d5a-3122-b7ba-47b8-d2786eeecd21","order":"0664b214-8b47-2600-0001-98db6325bd54"}}
{"type":"order.needs_review","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-8b47-2600-0001-98db6325bd54"}}
'),
	(122, 136, '2027-01-10 07:24:32.550537+00', 3, 1, '{"type":"payment.unmatched","customer":null,"at":"2030-02-10T00:00:00Z","data":{"doubt":null,"id":"4d5b3ffc-391e-99e7-37c6-d73c52181a17","order":null}}
'),
	(123, 137, '2027-01-10 07:24:32.566425+00', 3, 1, '{"type":"order.created","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-9590-9900-0001-cf69ba621dce"}}
'),
	(124, 138, '2027-01-10 07:24:32.595959+00', 3, 1, '{"type":"order.created","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-9603-f700-0001-88dfc3d71492"}}
'),
	(127, 139, '2027-01-10 07:24:32.613057+00', 3, 3, '{"type":"wallet.granted","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-9646-c100-0001-4ede1a534c40","asset":"credits","amount":100,"balance":800,"available":800}}
{"type":"payment.credited","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"doubt":null,"id":"e369cc95-455d-2c0d-27c2-b0ccdd656a4c","order":"0664b214-9603-f700-0001-88dfc3d71492"}}
{"type":"order.credited","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"amount":100,"asset":"credits","id":"0664b214-9603-f700-0001-88dfc3d71492"}}
'),
	(128, 140, '2027-01-10 07:24:32.648276+00', 3, 1, '{"type":"wallet.clawed_back","customer":"f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc","at":"2030-02-10T00:00:00Z","data":{"id":"f8dabd6b-4633-39e9-d04c-000000000009","asset":"credits","amount":40,"balance":760,"available":760}}
');

INSERT INTO feeds VALUES
	(1, 78, 0),
	(2, 2, 0),
	(3, 158, 0),
	(4, 13, 0);

INSERT INTO gift_card_movements VALUES
	('060ff560-8ccf-9047-e86b-37a61acb4216', '0664b214-7dd7-3300-0002-c18d75f25fc3', '00000000-0000-0000-0000-000000000000', 3000, 3000, '2030-01-01 00:00:00+00', 3, 'issue', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', NULL, 2700, 'EUR', NULL),
	('060ff560-8ccf-9047-e86b-37a61acb4216', '0664b214-7e81-ec00-0002-b373a2b29290', '00000000-0000-0000-0000-000000000000', 500, 3500, '2030-01-01 00:00:00+00', 3, 'top_up', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', NULL, NULL, NULL, NULL),
	('847ca32b-4343-8eda-34bf-e3c6563e6bb8', '0664b214-7ee0-cf00-0002-dce6fb13b438', '00000000-0000-0000-0000-000000000000', 5, 5, '2030-01-01 00:00:00+00', 3, 'issue', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', NULL, NULL, NULL, NULL),
	('847ca32b-4343-8eda-34bf-e3c6563e6bb8', '0664b214-7f3f-5300-0002-3af1a3ae8029', '00000000-0000-0000-0000-000000000000', -5, 0, '2030-01-01 00:00:00+00', 3, 'void', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', NULL, NULL, NULL, NULL),
	('060ff560-8ccf-9047-e86b-37a61acb4216', '0664b214-80a7-de00-0001-13ca67fa1060', 'f76a9b81-257f-1782-a873-eef0d0e49db4', -2000, 1500, '2030-01-01 00:00:00+00', 3, 'claim', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-80a7-de00-0002-056beac5ab09', NULL, NULL, NULL),
	('060ff560-8ccf-9047-e86b-37a61acb4216', '0664b214-84c4-d300-0004-9d1dc847cd8f', 'f76a9b81-257f-1782-a873-eef0d0e49db4', -1500, 0, '2030-01-01 00:00:00+00', 3, 'spend', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-84c4-d300-0001-9d10be5bf112', NULL, NULL, NULL),
	('060ff560-8ccf-9047-e86b-37a61acb4216', '0664b214-8590-6f00-0002-85e2849220e5', 'f76a9b81-257f-1782-a873-eef0d0e49db4', 425, 425, '2030-01-01 00:00:00+00', 3, 'refund', 'key', '0664b214-6634-0100-0001-4e40806fe2d8', '0664b214-84c4-d300-0001-9d10be5bf112', NULL, NULL, NULL);

INSERT INTO gift_cards VALUES
	('847ca32b-4343-8eda-34bf-e3c6563e6bb8', 0, 0, '2030-01-01 00:00:00+00', 3, true, 'credits', 'JJDH', NULL, NULL, NULL, NULL, NULL, NULL),
	('060ff560-8ccf-9047-e86b-37a61acb4216', 425, 425, '2030-01-01 00:00:00+00', 3, false, 'eur', 'PHMR', NULL, '2030-03-12 00:00:00+00', 2700, 3500, 'EUR', NULL);

INSERT INTO goodwill VALUES
	(3, '9a2df816-24cf-2ae3-3930-9e76f2731e88', '3b70b9d4-374c-bf37-7860-4f34c0e70244', 20828, 2, 100);

INSERT INTO grants VALUES
	('53146af4-ac7d-f378-4d85-ef8d30cdc26b', '0664b214-3b6e-5300-0003-dd5594c6ccea', '53140098-a29f-2270-1aeb-000000000000', 1200, 1200, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 1, false, 'active', 'promotional', '2031-01-01 00:00:00+00', '2031-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL),
	('c1435fdb-1f72-1491-d4a0-1b935b4b115f', '0664b214-3bc7-3700-0003-c037f0686304', 'c143f8e8-a4fd-f2b2-04e7-000000000000', 1200, 0, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 1, false, 'depleted', 'promotional', '2031-01-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('6d1971e5-4460-36c3-335b-db4fb70632d1', '0664b214-3fc1-0600-0003-599b6d9b5f43', '6d1951f3-4957-858f-a7f0-000000000000', 70, 70, 50, '2030-02-08 00:00:00+00', '2030-02-08 00:00:00+00', 1, false, 'active', 'promotional', '2030-02-15 00:00:00+00', '2030-02-15 00:00:00+00', NULL, NULL, NULL, NULL, NULL),
	('831459f7-8b0e-866e-4960-0ca8e7b446a8', '0664b214-40df-9e00-0003-c62130184a5e', '83144796-ec9a-08e8-d187-000000000000', 70, 70, 50, '2030-02-08 00:00:00+00', '2030-02-08 00:00:00+00', 1, false, 'active', 'promotional', '2030-02-15 00:00:00+00', '2030-02-15 00:00:00+00', NULL, NULL, NULL, NULL, NULL),
	('2c33da65-8384-b6cc-cee5-2bb02f90bbf8', '0664b214-420b-0800-0003-9c80cadaf71f', '2c336c4b-aefe-887d-56bb-000000000000', 10, 10, 50, '2030-02-10 00:00:00+00', '2030-02-10 00:00:00+00', 1, false, 'active', 'promotional', '2030-02-11 00:00:00+00', '2030-02-11 00:00:00+00', NULL, NULL, NULL, NULL, NULL),
	('0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '0664b214-3ac0-2c00-0003-53e737af1602', '0a3c9843-97c8-6bfc-8d7a-000000000000', 1000, 0, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 1, false, 'expired', 'promotional', '2030-02-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('55589bf9-c5ba-f11d-7046-45891aa8e713', '0664b214-3b1d-f900-0003-6e56e3185dc3', '555800e6-e53d-3280-981e-000000000000', 1000, 0, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 1, false, 'expired', 'promotional', '2030-01-31 18:30:00+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('5e52bde2-3e55-d459-876d-41cc453d5789', '0664b214-3c32-5400-0003-afddb7516c0f', '5e52824b-f20a-67a7-bb60-000000000000', 1000, 0, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 1, false, 'expired', 'promotional', '2030-02-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('8e74549f-d077-7f61-7d7c-aed26972050c', '0664b214-3c8f-2100-0003-a253af0fc55d', '8e7411e0-ae81-adf8-50fb-000000000000', 1000, 0, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 1, false, 'expired', 'promotional', '2030-02-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('ada4a48e-43a5-a52e-93ff-309e6f1b35a2', '0664b214-3d2e-7200-0003-fb219e843ac9', 'ada4e326-262c-ec89-7e7a-000000000000', 50, 0, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 1, false, 'expired', 'promotional', '2030-02-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('e06c0808-75b9-ec4c-4e66-73188ec39058', '0664b214-3cde-dd00-0003-296d28e2b2da', 'e06c36ff-6b96-47c6-0547-000000000000', 100, 0, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 1, false, 'expired', 'promotional', '2030-02-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('ed9ce0af-9344-60b3-fe5c-9064e031fa6a', '0664b214-3990-0800-0001-e91b54b84780', 'ed9ce10f-aee4-dabd-20ff-000000000000', 100, 0, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 1, false, 'expired', 'promotional', '2030-02-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '0664b214-447b-e500-0003-6fe339d590c0', '0a3c9843-97c8-6bfc-8d7a-000000000000', 1300, 1300, 50, '2030-02-01 00:00:00+00', '2030-02-01 00:00:00+00', 1, false, 'active', 'promotional', '2030-03-01 00:00:00+00', '2030-03-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL),
	('55589bf9-c5ba-f11d-7046-45891aa8e713', '0664b214-447b-e500-0001-c0374bbee6ef', '555800e6-e53d-3280-981e-000000000000', 1500, 1500, 50, '2030-01-31 18:30:00+00', '2030-01-31 18:30:00+00', 1, false, 'active', 'promotional', '2030-02-28 18:30:00+00', '2030-02-28 18:30:00+00', NULL, NULL, NULL, NULL, NULL),
	('5e52bde2-3e55-d459-876d-41cc453d5789', '0664b214-447b-e500-0004-347f8e0de58a', '5e52824b-f20a-67a7-bb60-000000000000', 1500, 1500, 50, '2030-02-01 00:00:00+00', '2030-02-01 00:00:00+00', 1, false, 'active', 'promotional', '2030-03-01 00:00:00+00', '2030-03-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL),
	('8e74549f-d077-7f61-7d7c-aed26972050c', '0664b214-447b-e500-0005-e6299b42912a', '8e7411e0-ae81-adf8-50fb-000000000000', 1500, 1500, 50, '2030-02-01 00:00:00+00', '2030-02-01 00:00:00+00', 1, false, 'active', 'promotional', '2030-03-01 00:00:00+00', '2030-03-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL),
	('ada4a48e-43a5-a52e-93ff-309e6f1b35a2', '0664b214-447b-e500-0007-87de3fd4c0a9', 'ada4e326-262c-ec89-7e7a-000000000000', 50, 50, 50, '2030-02-01 00:00:00+00', '2030-02-01 00:00:00+00', 1, false, 'active', 'promotional', '2030-03-01 00:00:00+00', '2030-03-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL),
	('e06c0808-75b9-ec4c-4e66-73188ec39058', '0664b214-447b-e500-0006-d9929b37522e', 'e06c36ff-6b96-47c6-0547-000000000000', 100, 100, 50, '2030-02-01 00:00:00+00', '2030-02-01 00:00:00+00', 1, false, 'active', 'promotional', '2030-03-01 00:00:00+00', '2030-03-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL),
	('ed9ce0af-9344-60b3-fe5c-9064e031fa6a', '0664b214-447b-e500-0002-bff6ce9f2e83', 'ed9ce10f-aee4-dabd-20ff-000000000000', 100, 100, 50, '2030-02-01 00:00:00+00', '2030-02-01 00:00:00+00', 1, false, 'active', 'promotional', '2030-03-01 00:00:00+00', '2030-03-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL),
	('dbf6a546-dd2e-b242-34ae-5761c480d0e6', '0664b214-6238-4c00-0001-8b8b6f17e3fb', 'dbf61352-3f4e-1676-e96f-000000000000', 100, 100, 50, '2027-01-10 07:24:29.201484+00', '2027-01-10 07:24:29.201484+00', 2, true, 'active', 'promotional', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('041ffc23-5fac-b3c9-264d-80ecd30e5849', '0664b214-6a8e-df00-0001-97fce5d0f365', '041fc439-fece-b9d5-4644-000000000000', 1000, 1000, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 3, true, 'active', 'paid', NULL, NULL, 500, 1000, NULL, 'USD', '0664b214-6a8e-df00-0002-60ce07275f0a'),
	('041ffc23-5fac-b3c9-264d-80ecd30e5849', '0664b214-6bf5-c600-0001-5add5886451f', '041fc439-fece-b9d5-4644-000000000000', 40, 40, 60, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 3, true, 'active', 'promotional', '2030-03-01 00:00:00+00', '2030-03-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL),
	('041ffc23-5fac-b3c9-264d-80ecd30e5849', '0664b214-6c74-7000-0001-f4ebf1f167bd', '041fc439-fece-b9d5-4644-000000000000', 7, 7, 50, '2030-03-01 00:00:00+00', '2030-01-01 00:00:00+00', 3, true, 'scheduled', 'promotional', NULL, '2030-03-01 00:00:00+00', NULL, NULL, NULL, NULL, NULL),
	('041ffc23-5fac-b3c9-264d-80ecd30e5849', '0664b214-6d02-9900-0001-3aaea90adcf3', '041f53ee-0d31-7211-d411-000000000000', 2500, 2500, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 3, true, 'active', 'promotional', NULL, NULL, NULL, NULL, NULL, NULL, '0664b214-6d02-9900-0002-aa31be7aaa9c'),
	('041ffc23-5fac-b3c9-264d-80ecd30e5849', '0664b214-6d73-f000-0001-7b86e53ed825', '041fc439-fece-b9d5-4644-000000000000', 9, 0, 90, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 3, true, 'voided', 'promotional', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('041ffc23-5fac-b3c9-264d-80ecd30e5849', '0664b214-6b64-6b00-0001-1bd9acafb630', '041fc439-fece-b9d5-4644-000000000000', 5, 0, 1, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 3, true, 'depleted', 'promotional', '2030-01-05 00:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL),
	('3ef71598-d8f6-cf60-ff2e-79f89d5cc67e', '0664b214-726f-2d00-0001-68857e819f8f', '3ef7f456-606c-ee38-8cc2-000000000000', 25, 25, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 3, true, 'active', 'paid', NULL, NULL, 500, 1000, NULL, 'USD', NULL),
	('9672040c-fdd0-d713-4898-217a7ed12812', '0664b214-76b3-2800-0001-270502dd36e1', '96726298-22b1-6b36-8579-000000000000', 35, 0, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 3, true, 'depleted', 'promotional', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('72f7c570-3ee0-bac9-8e49-c47f56f53641', '0664b214-7725-a200-0001-227ad8900fe4', '72f71a72-3a84-5779-e97f-000000000000', 100, 100, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 3, true, 'active', 'promotional', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('59271654-2bd8-9af4-9df3-ef6adbe9336d', '0664b214-7814-6100-0001-dc228688531c', '5927acab-28df-6c17-cc7d-000000000000', 3, 3, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 3, true, 'active', 'promotional', NULL, NULL, NULL, NULL, NULL, NULL, '0664b214-7814-6100-0002-9e9a8ed05977'),
	('f76a9b81-257f-1782-a873-eef0d0e49db4', '0664b214-80a7-de00-0002-056beac5ab09', 'f76a11a1-743f-55c8-57ea-000000000000', 2000, 2000, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 3, true, 'active', 'paid', NULL, NULL, 2700, 3500, NULL, 'EUR', NULL),
	('f76a9b81-257f-1782-a873-eef0d0e49db4', '0664b214-814b-e900-0002-8225c430e051', 'f76a1605-d76a-ea07-206f-000000000000', 5, 5, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 3, true, 'active', 'promotional', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('f76a9b81-257f-1782-a873-eef0d0e49db4', '0664b214-81d0-8c00-0002-f594ae16953b', 'f76a1605-d76a-ea07-206f-000000000000', 5, 0, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 3, true, 'voided', 'promotional', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-8c10-ea00-0001-13f613867c76', 'f8dabd6b-4633-39e9-d04c-000000000000', 100, 100, 50, '2030-02-10 00:00:00+00', '2030-02-10 00:00:00+00', 3, true, 'active', 'paid', NULL, NULL, 500, 100, NULL, 'USD', NULL),
	('f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-9010-2200-0001-20a14877e7e2', 'f8dabd6b-4633-39e9-d04c-000000000000', 100, 100, 50, '2030-02-10 00:00:00+00', '2030-02-10 00:00:00+00', 3, true, 'active', 'paid', NULL, NULL, 500, 100, NULL, 'USD', NULL),
	('f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-90f9-1300-0001-b7c77d79ce23', 'f8dabd6b-4633-39e9-d04c-000000000000', 100, 100, 50, '2030-02-10 00:00:00+00', '2030-02-10 00:00:00+00', 3, true, 'active', 'paid', NULL, NULL, 500, 100, NULL, 'USD', NULL),
	('f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-8d0b-c100-0001-44811e78d4f2', 'f8dabd6b-4633-39e9-d04c-000000000000', 100, 60, 50, '2030-02-10 00:00:00+00', '2030-02-10 00:00:00+00', 3, true, 'active', 'paid', NULL, NULL, 500, 100, NULL, 'USD', NULL),
	('f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-9c49-de00-0001-2e8b92a71656', 'f8dabd6b-4633-39e9-d04c-000000000000', 100, 100, 50, '2030-02-10 00:00:00+00', '2030-02-10 00:00:00+00', 3, true, 'active', 'paid', NULL, NULL, 500, 100, NULL, 'USD', NULL),
	('f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-920e-6700-0001-aacae76185c1', 'f8dabd6b-4633-39e9-d04c-000000000000', 100, 100, 50, '2030-02-10 00:00:00+00', '2030-02-10 00:00:00+00', 3, true, 'active', 'paid', NULL, NULL, 500, 100, NULL, 'USD', NULL),
	('f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-8ddc-3200-0001-dc641a89bcf4', 'f8dabd6b-4633-39e9-d04c-000000000000', 100, 0, 50, '2030-02-10 00:00:00+00', '2030-02-10 00:00:00+00', 3, true, 'depleted', 'paid', NULL, NULL, 500, 100, NULL, 'USD', NULL),
	('f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-8f18-cb00-0001-f2b0199917e3', 'f8dabd6b-4633-39e9-d04c-000000000000', 100, 100, 50, '2030-02-10 00:00:00+00', '2030-02-10 00:00:00+00', 3, true, 'active', 'paid', NULL, NULL, 500, 100, NULL, 'USD', NULL),
	('f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-9646-c100-0001-4ede1a534c40', 'f8dabd6b-4633-39e9-d04c-000000000000', 100, 100, 50, '2030-02-10 00:00:00+00', '2030-02-10 00:00:00+00', 3, true, 'active', 'paid', NULL, NULL, 500, 100, NULL, 'USD', NULL),
	('f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-b3c3-4e00-0002-e9d2c5a300dc', 'f8dabd6b-4633-39e9-d04c-000000000000', 2, 2, 50, '2030-02-10 00:00:00+00', '2030-02-10 00:00:00+00', 3, true, 'active', 'promotional', NULL, NULL, NULL, NULL, NULL, NULL, '0664b214-b3c3-4e00-0003-f4e6eb8dfd41'),
	('8104e6cb-6a24-0cb7-0d11-2a4b474ec89c', '0664b215-53b8-ab00-0001-fc37b66e7cb2', '8104aa26-895d-9978-e0ff-000000000000', 1000, 1000, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 4, true, 'active', 'promotional', '2031-03-14 05:00:00+00', '2031-03-14 05:00:00+00', NULL, NULL, NULL, NULL, '0664b215-53b8-ab00-0002-7c4d6ec25068'),
	('9322ac7e-8537-3d1c-4fe9-1aea2671d0f5', '0664b215-53b8-ab00-0003-b21d9ce7cb23', '9322d078-6823-8972-65a4-000000000000', 1000, 1000, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 4, true, 'active', 'promotional', '2031-03-14 05:00:00+00', '2031-03-14 05:00:00+00', NULL, NULL, NULL, NULL, '0664b215-53b8-ab00-0004-4319441eaa49'),
	('a9fc16c4-3fb9-2014-c931-696399640177', '0664b215-53b8-ab00-0005-2f8fa2956d7e', 'a9fccedc-1380-fb74-feb6-000000000000', 1000, 1000, 50, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', 4, true, 'active', 'promotional', '2031-03-14 05:00:00+00', '2031-03-14 05:00:00+00', NULL, NULL, NULL, NULL, '0664b215-53b8-ab00-0006-0be56a448dd7');

INSERT INTO guesses VALUES
	(3, 'f76a9b81-257f-1782-a873-eef0d0e49db4', '{"2027-01-10 07:24:31.654486+00"}');

INSERT INTO holds VALUES
	('0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '0664b214-4a8b-0b00-0001-e348f1986a1a', '0a3c9843-97c8-6bfc-8d7a-000000000000', 5, '2030-02-10 00:00:00+00', '2030-02-10 01:00:00+00', '2030-02-10 01:00:00+00', 1, 'open', '{"(0664b214-447b-e500-0003-6fe339d590c0,5)"}', NULL, '663a431f-a882-1117-6ee1-d9202d54b5fd', NULL),
	('041ffc23-5fac-b3c9-264d-80ecd30e5849', '0664b214-700e-b100-0001-ae077adc981e', '041fc439-fece-b9d5-4644-000000000000', 10, '2030-01-01 00:00:00+00', '2030-01-01 00:15:00+00', NULL, 3, 'captured', '{"(0664b214-6a8e-df00-0001-97fce5d0f365,10)"}', '041fc439-fece-b9d5-4644-000000000008', NULL, NULL),
	('041ffc23-5fac-b3c9-264d-80ecd30e5849', '0664b214-7136-0000-0001-9f33c9e62fe9', '041fc439-fece-b9d5-4644-000000000000', 10, '2030-01-01 00:00:00+00', '2030-01-01 00:15:00+00', NULL, 3, 'released', '{"(0664b214-6a8e-df00-0001-97fce5d0f365,10)"}', NULL, NULL, NULL),
	('041ffc23-5fac-b3c9-264d-80ecd30e5849', '0664b214-7221-ed00-0001-d4949cdbfd0d', '041fc439-fece-b9d5-4644-000000000000', 50, '2030-01-01 00:00:00+00', '2030-04-01 00:00:00+00', '2030-04-01 00:00:00+00', 3, 'open', '{"(0664b214-6a8e-df00-0001-97fce5d0f365,50)"}', NULL, NULL, NULL),
	('72f7c570-3ee0-bac9-8e49-c47f56f53641', '0664b214-77a5-4100-0001-a3187d6f1a6a', '72f71a72-3a84-5779-e97f-000000000000', 90, '2030-01-01 00:00:00+00', '2030-04-01 00:00:00+00', '2030-04-01 00:00:00+00', 3, 'open', '{"(0664b214-7725-a200-0001-227ad8900fe4,90)"}', NULL, NULL, NULL),
	('f76a9b81-257f-1782-a873-eef0d0e49db4', '0664b214-8752-4f00-0001-66ae6a46e5a4', 'f76a11a1-743f-55c8-57ea-000000000000', 700, '2030-02-10 00:00:00+00', '2030-03-12 00:00:00+00', '2030-03-12 00:00:00+00', 3, 'open', '{"(0664b214-80a7-de00-0002-056beac5ab09,700)"}', NULL, NULL, NULL),
	('041ffc23-5fac-b3c9-264d-80ecd30e5849', '0664b214-71b7-d600-0001-4cdc8132da61', '041fc439-fece-b9d5-4644-000000000000', 11, '2030-01-01 00:00:00+00', '2030-01-01 00:15:00+00', NULL, 3, 'lapsed', '{"(0664b214-6a8e-df00-0001-97fce5d0f365,11)"}', NULL, NULL, NULL);

INSERT INTO inbound_deliveries VALUES
	('ed76de7e-9770-25a9-7409-ca3e5011d902', '0664b214-8c10-ea00-0002-c791f5f27ec5', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:31.943914+00', 0, 3, 'credited', 'evt_credited', 'checkout.session.completed', NULL, '4c43ef6b-32d7-5677-aa88-cb497708f35c', '\x8dfe690c0162ece08c566ecaabc53fc982c2761dd31f137e84b69c19549d74759ec599c95675b3bfc189e6715acab7984dfd4008402208faa77ae3f97a4cd883de29d1c97792521bdf0dcb4f34ae83c233d8b34bf0d67ff9403f88307d3f1a9ebb924f71032bc6ff92b6e2663c6db65469849ea012cfe50aa7b85be3a38ab2563b558440aec16aa89d86545ca1caa162a7677ea3bd099f4035e484ace889ed2724b550f85027b3ae5e1bf1540cf77c367903797363248b33bbac4b1627a802fc29f59a5ecc8986388c1d8171266bc25f8d16ea1281aa94917c40f20855538b74354f3f5127ebf8beab3e95347c81f41e6e588bc63c0ce80c3140b40c13b1da682ea6f877945e1c9d2f0fb6982be6c427d0a5d441a92682b8755ef63b2d73b594fce5f219e263bc9940f33ae7901b856eb6ea3ecbaba0c8620d9b185b3438af9e9a00724ca93c7cb65956171fa1fc51311c88a06de4248f727fc214195f0d7c0b597d1477bffeac'),
	('37669e90-1d46-447c-3f5a-d45f036da8ca', '0664b214-8d0b-c100-0002-dc35b8b5932f', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.008129+00', 0, 3, 'credited', 'evt_refunded', 'checkout.session.completed', NULL, 'ce805da3-5eef-bb52-ba71-a2fc0343e1b9', '\x97f122caa114f685e5df760ae1855b7d422c7700dee50f91ca29bcf6417a0e7ab711a6946b75aa29623130ed6e6a49977d84d1fcdcd697b30b7a2bc4a8e9e5fba083a61e31544b98178aae18be8df0e228cc5cf07df5a17fa3884d1d5b67c3f1004b64987ba7594db5867fc21982c73dc9173f59871dca4867795f2a275b8dd16e37f754b9b6bb8adf9d2e4c1590fa2ce87c16bf0b34ee5e1e488dece1168e2a3fc479378afff77f819afd9bbe7f42be5771530e3f20d087e0ad151c75bdbb6013465fb40593ad88573a324451feff2dc951a8efe6b790b08ee14cf5d500818832b7739f5c9673e8323273bdb10403f373f1e1a6955f259f04812a49307812e0a5764477816a7dffa6b393520545534fc20e48c21b6ae81e65fca3a54cd66735c91f75b0ce8ce0052ce429a0fd3d6443d10e2b495e8cb219c5e2aab6b949cebed39989ab3c350d7747929c89e95fd88523bd603e1648670b7a0833b93b2a22021c2d65ce535fa7'),
	('b35dbc5d-8025-ed28-9cd5-9d3c0e06b9ee', '0664b214-8ddc-3200-0002-74ed21a291bd', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.06149+00', 0, 3, 'credited', 'evt_disputed', 'checkout.session.completed', NULL, '2ac44970-a057-b3e0-0749-61a1a9a9c7a6', '\xd194228f27b924ed700667bbef346ae694018141d3ad7da1ad8db7ccf55789caf2806fc49a14ca791d5e21e9a6184dc5465491a945e5e87d18ddb7316da2f675ee9f491f67200d3e3f69528a536b89c891f7d579015ff98e596955845d164bf4a55e76d6b1d02fa85d2e8c4b08963b32d1af2cd26a26f8b10dd477b7442ec9d3bb352612d04bf6e7b5bd394a55b74d3472f763990dfc4a2aa404d81f8685d23c704aa3b21f451e57d0ef7e58e4b6416fdabbb0fe971077d1ec4e35155d64648d6579ff7dbc008d3b70a6073d523f74573e200f207c1fafe5a2391b52213295d8b8ed45b10d10faa6161914988cf22a9c40e7538a7626053361988ac662f992df87645b2a94f302bcdb31b070ec70e18328a253332b4922c3cea84058a4f394f16cfd4d457f927ad673df8e01309fe852ee82d2e0149cc2a5f5e76ed2c92611a97813df631394885f0837d6837582f2f100238d2a5c0143f463d66c964631a80be8bbe112e81300'),
	('cfa88880-0b68-08cc-3b7d-e41000b82c77', '0664b214-8f18-cb00-0002-36709eb7dfb0', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.142539+00', 0, 3, 'credited', 'evt_reinstated', 'checkout.session.completed', NULL, 'aee172a5-b6a5-dd59-aac9-4fcd83bcae08', '\x495648bbf8cdad454b5c6205e50b338cb235a7d85b191befaf2f90f5462be2e24b2aa21af3ffa4e4130aee486893c0591cf44cafd1f2ae725bcd94ec9f6afa83ff6d29d06a100cbaf0d683bf6869e2a4945ab0bbe7a8d4d31be332d47fb46dd0a579b51d8db39edee96aa1b9c86ea8d95b5118a942aeb8cfa0b0ee95b7ecdd49d594b54be44339bcf8465757077b635fe3be723f71e4ae6d35dd9f3d6334cb41cd354ff21b33559eb617ffdbd03f7f7ff5e35d97c96e5ad58845e0d2c3443ebcbfe966ee2bd76d0ef17cf6313158f1fe191d8154285efc48b8caa60737e776813250e2473fea07253638c40c582d04d9679d9a10eeea44dbbe8503b813c1cab4f05234bae19d0f1d39680b924011f69ae72ca279eaef22c43a6d967eea6936168c091580aa30c2f27a21ff046a2b49ee5c09c52ac0810cd792a4fa890fdefe10216b22c6fdf945fe8a195c0d14cab76df13db12cff14242243d14687003703eaf508860b576d49d1256b81b5a7'),
	('2b5a8834-a3a3-7779-cd82-b1f337d74f78', '0664b214-9010-2200-0002-4b445ceb41fb', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.205858+00', 0, 3, 'credited', 'evt_discounted', 'checkout.session.completed', NULL, '7263b784-7f7e-b040-637b-1ed4aa28949b', '\x6203cbc3a51e4f0c5820a91d66d907e14a5a50e7223ee882bf643c2154415a1ab6eaec2985c3a34343fef6111c1511fedf9388712df886c90efd2bf02b38c03ffdbaaa262e646fdb129d45f3ac90078a8c0f4e602572ada31eccc1a0621c67c9bc22652fa7e7d26aa2d8e174943d7658bd3870993f69a80349d47514795350aa792381511b87348d6d06b244a929e15d35bbe8edad664ed17ec95158966d84a48a77e1677c32becd05297f9452a620af3b0f803bd87754ec263cd097801c23f6545e5631769965d0be9f2a1cf8242aabf24b2b64583fbc10fcf299a4f8da5fda6767610e51afca1867a0020bd94e16fd37b5707be632fdc23fb8bf6fc5fadbf2953045ceb0812f3a2204fc8eca975aab887e0664a9ecd55d30f5429d9106c7781afd58d34d45e703ab0a9f367a637941cbca7e5a4d0c9f943dcffd0418587b85e97f364fe0345215d82fa4de645ddfa4265d072ffb756a633e591917e2faa117b6080d049b33e4609bba75e49c'),
	('82b898f3-e815-cc48-fbad-1f777316bc1f', '0664b214-90f9-1300-0002-bbbdeb2afd1e', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.265491+00', 0, 3, 'credited', 'evt_overpaid', 'checkout.session.completed', NULL, '1fea2db5-0742-5d55-3f3b-a68fcc982226', '\x5a4c96d26c41a8c9a311c6554a749cb4dae3acaf3703d5ca2fdd369cf96166a073e602507cc8c22e62d9896e48f571975b4e1b2415b7df3f9008120a90a76d8c537bd119602c5e10071910927532d7afa4ee36e3fa84f17a71a9ad203363841c309ff316d9b92c9c7957bc8c01dae92a39c2db02476bf4f0c22c850d593d4073f83f84ad674c0f38f4a0edd9992ab405bff2e685890f1c8cbd8cfec6df2c4973863be98626e34b608962dc2c6e6daf4ea419584d292e27da3d0966813704c3604fc95010f0f0a57d2b8bda801474ab8cd945be298a11eab41550a44e159d89893ccf7bac5895cb0cd2db4d63c69ea9062aabfbf69d43e02a5f1888816b46c2cf507bde1afdb3f67d71763be2528e8c80723c4f575000c7d6158f33be3ba21356eda71ddfd60b16ac33c338f0fea348b8c4b1a38b8cfe74b45ee7c9a7e51840b8e4aaa41710bb998929451e5a9b8d691f6821da717b4960f71bc9de048c848d42092b9aa21ec8ca5fd9'),
	('b9d65838-d2d9-2e6c-3901-af4a6bba629c', '0664b214-920e-6700-0002-9876cdd1a34f', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.336487+00', 0, 3, 'credited', 'evt_linked', 'checkout.session.completed', NULL, '17ba9f6d-c606-c88a-5d04-279f92fc5af9', '\x77e89fb5f393abf608963a05b00f5820b12765ddfccb22fb80a630dddc3144fa18ae467cdad0f86a5eebc590c5a2aa139fc81278c3e6ce9c986ae46600515fb110780345fd6e1183de5b3166bcdce2bec7fbf4170da916f127d7323f901cbfce029c0465173862ba7befbe606899d743020ec6a7d330b25b726c4ce52c65da9063419f741bef1760d5f5304d0eb878fb8eb64b3d961ae8ea8bd748d98ecede8d0ed406dc425536601787f6a8327897c2ab32b570295c583625a1e941885520f08241d4cd98936d2e6ce9dff6308a4a41247bfd1aab052b71e8a9a2b60adda2d2d39218acb1fe936b299062f3d51e1f5ea246a094afcb20f836f78259aae369510d501be177f34737d7191786e93588b90e4d98d1ed2879333ba4afe464ade0f41afb537a18c03696dee99c27631acb28e8c232e47cd15e4a5229e3239a0290c17d3dbf23a70e7d95ad1d66afa2cba9a557137c5040a3a453d23b3749aa2302595d8f995f8b1117aaa5b348c1ca5f8714de60b2549a3fc95c273311f2'),
	('49c0018b-1cd7-e42f-d672-ea6d6942d637', '0664b214-92d6-c700-0001-f7d1ef044493', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.387783+00', 0, 3, 'needs_review', 'evt_underpaid', 'checkout.session.completed', 'underpaid', '48482702-6a3d-fe7c-2ddb-2d5ae00dfca8', '\x7861654858c476dc8adaf1854979f04c90b302515f0ed4841f4374a9f4928e821d848e5da1da94b0e570fcb2802094bd16cb32f2002bcfceeba034a264c143e6b97a18cf1d8140e28eb4b9a841aac412c0157c437677e84767d512ea778d7976a9161e5a7be7238eeaf23654a2cb9e9b8577803654bdcf13b6c7648ba80198d1ae1b032cf15ba2da33d6d5a650df32b5fcb576a025eecf7f73892aaf35bb3131a53e54fab8ec0b4d4e4540470e314ee0c103e02617f611d67d14a9a90f42d7ce3eec33bc1aacd9e135eccd15ba7b8edf10ce178000f43bcca3fa6f9dff9aca2e07668bc6ad991dec7b56fa75589705a2c8c98ae65c1efe56d8378debac948b68e2478a94696db6fecaf78ebd23505d4b92d928627b1e545fc86b66a386d7655c340afad84d14bfd2afe4b0f79139cfae19d54184ecf7fbfab3b5b8b5603a34f9a48192a954bd14a8f24804498978371906202b1d04b90c59502abf67df4b5c1fbac1e39f04267a4760ff'),
	('192835a6-2384-7be2-a43c-70f2fa479f47', '0664b214-93fa-1000-0001-11d974aeb033', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.462352+00', 0, 3, 'needs_review', 'evt_dismissed', 'checkout.session.completed', 'underpaid', 'b5effc41-cf97-e50f-a4cf-26ccccd592f3', '\x50b2869441d41e8a3f0b9f57af801d44509b9e0381f52dfcd6833daa02f09986723420538ac18f858e5321de95726f90a931888dcf2202a79de8f66bd361329c21f23ab91e2584bdeae03f0c013ef38a1962f48f385f92b226dff62bf8caee04edb57042341db68f3f1f5a1587acf59488bc54c4cd4c3b33579d0faa212b79d193d77e2fba044459a4f9cb1f3fa7585147d5f729feba6a1a97339f668adff8ae13b82ef90115cb0036c9f4944b5f2db0aeafec812671d446d4aad5c56a3427cadee47d572ba8d474b987538c8e325fabc090f42e79e90e6a07c83681fb837142b04268d782cf62db81ab8215b3080990cb277a18f3ef181288fefb62427692fccb3d5fdc74a795ad6c1527829b98c8a5f44a55e666b84d07a914af1b4ec20e9d31921565e20603156f88aa4f773a27fafdd63603d6ec826962b4d96493f9077a39d91b858c3adfb4e670221a91c64d4f68f2a7c1e1a826028d39d3d67e553811334689b85b990bcfe53a'),
	('cd7add2d-39e1-c60e-21e3-3f75c64c8e52', '0664b214-94dd-bc00-0001-83ad974d8539', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.520636+00', 0, 3, 'needs_review', 'evt_second', 'checkout.session.completed', 'second_payment', '69504d5a-3122-b7ba-47b8-d2786eeecd21', '\xfb9c704facbb2c7ef96679596bad7057685bb279302476e6122de2c8c973d495ec6802322b581c6a50cfe35e114891948c21c7c0131ef343ee982403ca38db69ba4b3e51ac3877b24e44eed045858b758d12b162d8a16067d9c0f54d2d78649fd6df88b7814f3d82aa7070b2a10b4a11188371a0fd902aecb1c099cf5b6acc075a3587dd24745f040d0de126d9eed0ebe7eda0dde1429f277ac69f299d8b077419646509741fa77c9914aa53d6a63b751bbf8ca48bd3d61c1c46f1af80c29bd745077acab831f0714eb6f6e49d26c5f75f23b44e24f870de8edaafe036b2fc7711e1cba0cc96c5a7a4fd6cf9d6f1384e9776daea0dfd6f5640abaf82ca559b478651fdf8a5db8f7da3de9b100d6fcf4317c93fff7e057251ad8678113567eb126704f10e36fcbdb77045e32d9484b47537799674049fdb7e40e20ede3f897bbac1951ece548800f043b4e6377a46647babceebd83ef7de5ece89095054b6adae53'),
	('8ddf5037-2ca1-def8-ff1f-3b38c948ff2a', '0664b214-9552-8900-0001-9ca57484e3c5', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.550537+00', 0, 3, 'unmatched', 'evt_unmatched', 'checkout.session.completed', NULL, '4d5b3ffc-391e-99e7-37c6-d73c52181a17', '\x535a3b793d71067a8325fe5f13b2ddf141e70970c72053d6eeac392fe89e4e65aea2f273493b1c74a70c11329677722868313996e9c1a2deaf8ab9e58c81ed79b7185b5134e0b9eee8a7c58aca9f1407ee837d970526e932b31bcbd7041d84081f979e3ec16539e8dd667ada306a1cf38f325a0bf4daf60d410b0b9c82b940743ac6fb5053e4b025bdfacd44b888d5e9e902679f82871774d5709b354ede79e05d9321a208f1f860c75397365deda95299e3a9fda652e224afb559a45db0df7b4410514ff2620264eb84e2831e22a4d8bc8338ae4f7807acae63f622fc50110461eecc0525fb7ba4136dca57ac0290cd60fc8593474d9da0f5a4c6c966e50ae09ea826136193d5dedea1156751ff43747362d4e4aba420304573ad71a7cb78897c6a5d87702a124fdb9465175ea96bb737faa5f4b3f38e2c48df3fd89571f0a629958ea277d4cde11ceb0bbd06'),
	('30df216d-bd61-b38f-baaf-38aa10fb6745', '0664b214-95c9-f700-0001-da092095f27a', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.581111+00', 0, 3, 'ignored', 'evt_unpaid', 'checkout.session.completed', 'the checkout is not paid yet', NULL, '\x3522a8c531bb985dc97fe44ebc3be8a8b1e431047b67ea33d2458e36a0beaae6309a74d75cb91fba862cb05b6c10002d076effe2e74e18d8928244c2b083974188bb8bbe8b7247314e785ba873d3564562aadfb5d5ef09d32f4bb0f38f2c416e24b9d945d628cd1025b98a6129d10246ed87562c81d4d8298cd2f3d36779874ab3818132310efadc18fa8f7dabffc56b0fc2586e4d64ee7c7a61ae29ef02fe69eed4564c1257ae49c052bcb18075502020523ce33411d786ee56597e8f7be9b8615cba5778a65fbea681db89bb6ea45df274c84b7fbb7ec3700218bb0bdf840f3e94764fa592054bc9f26456424cd2f43a85cfecc0addc18e13a087a9530416029aad0573e63178712b107892f56022a93a96b47ff1453b75506e490fe7d566563b586ed1c16ce2f82e87cd2ec6501a01cdc7d48d5796921ba2adf972496c8fca4903ecd16c23d2db92db46758ba066881aa4af459b84c4f9f17c29100574db9b5188c'),
	('7e65787a-4751-7bf6-c3f2-1b3e11ec4782', '0664b214-9770-bf00-0001-7adb4efe99c6', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.689343+00', 0, 3, 'recorded', 'evt_refunded_charge.refunded', 'charge.refunded', NULL, 'ce805da3-5eef-bb52-ba71-a2fc0343e1b9', '\x57be342b63da506bc0a7944cfb2a29ee6a3c08227ade9aeebe8890271c57ff15a7e1abe5eec7e3343af838ca69fd38bb53d4ca6e5e881f5c0d1f497955de9ebad13e14ca71908e654af535a9f2d36dc9802a4618ffb13f96138d8a970854563b76e54891165f7da58d160f9a5d0c881f533236c8b10415fcccec04f5eaf18e908dcdb916145b4c2b004d9cb8179968cfcd4bacd061c92ac014bc7e14727b979644fdad1579a55a236db85b153ccd2e616235f2c1972893af17fae34ef7b4bf6e5cdc627934b7db82ca2ff586195b21a7de89a8542feae6814977d7847424f17c8ea3db21a77844bcef24fef38e23af9a1ec408d367fe1a8d16'),
	('bef9f332-4352-8973-5e03-678251da3add', '0664b214-96d0-5400-0001-244daa52dff4', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.648276+00', 0, 3, 'recorded', 'evt_refunded_refund.created', 'refund.created', NULL, 'ce805da3-5eef-bb52-ba71-a2fc0343e1b9', '\xab6f25fc43321732df87efb57c628ee8e4dd656170aa6603361f99ec1a13c95ba21da1a2726d855f1fae7bd4336fe5218b8678cec7449024ff7cf8e7f20e28744ab1e660438154f32a3c17fd3c2a09537f5deb2756e30c1c3f05e0e417fa9a959a10cd180855e9fd4d278157ba2179deae95939e3ef10aae2a3a8b69e5fb3cc6317a4e32db52c80cc70dce2fa119c161a54608abb481b7679d4954ee87ea9278a02fb97a53e511203a9c7debac5ea1d26f8fcea9187120bfdf672e6c34a9a6e693861e162f1956d68f4ee5a0c458c0220507cc48aa963040dd655223c71d768b965646b4685adc8453a8ee0f4cd141d720e42cfbee71c2e06fc17f1604f6960c1755eb184b'),
	('91ae562d-86ba-4676-628a-75255a0bab66', '0664b214-9a3f-c700-0001-7deea3400aa8', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.873415+00', 0, 3, 'ignored', 'evt_invoice', 'invoice.paid', 'events of this type are not used', NULL, '\xb88abff92c454ea92ca5c566bb64ae0315b7234587a3c11cd83012f0391ab7f916d434d48ae82f83ed13227d8dcc0986a9f12845ea13bc282c741b2cb528e8790f4e227612c2c978155abf6935431863556bc8fac78a18529b2c4e7aad817b6883f91213ff6398a97c90925e6d381d79f2495acb201672e20b07896460b88027a8ae1d7e4a368268f212fdfc372aab16bf8ea6b61ba6ea'),
	('d1860172-da71-2712-c8dc-950032a0b37d', '0664b214-97c0-ec00-0001-acf1cba48f0b', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.709868+00', 0, 3, 'unmatched', 'evt_early_refund.created', 'refund.created', NULL, 'd0e3e472-8a35-ce8a-f7f9-8602b75688d3', '\xfd746082ce288cd04a4dd319b6c08537d3101e06fc08517beb13d2a9763e3fc7c88add5ac5d7cfcb4856699b07ebd8b7bd3526ee591134a48e410818254da624e6f70b7b8938f2d9cdd07d657dbeeeeece7be3f7adf19f5045a92a6690633c37e973856a5b3633d983fcedcf11687c63ae835142189a957d25ecf0e20f91848a8c784a1abe5fe80d740ea070c8bd4e7d75a9296ff174bea9472aef4f449a16902e6d4367eaef629567f566ba6d8b3f8585c34a80883dbec76ab0de0cbc41eaba98d9697ffc5cd4c4c5ae62d0dfd3d1de6aaf2f95b45c23851933b1529307e6ec63af81d20a2236b8a4f60e08fd8de2bd44cd8a314dd14af98f625d44'),
	('8fe53834-5afe-b911-b0c3-9f8278da3f7a', '0664b214-983d-8f00-0001-a0516ef697bf', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.741775+00', 0, 3, 'recorded', 'evt_disputed_charge.dispute.funds_withdrawn', 'charge.dispute.funds_withdrawn', NULL, '2ac44970-a057-b3e0-0749-61a1a9a9c7a6', '\x71c51ed9316e354cab33564c193b3a1828b3c8ebda52668997b8c46436326cfe8356620b4da8d2dffdf5c82d68d89f34aaa614e3721cd17f0440f09357535f4cf86a6f926f812ec175032e9c6c365883322ea2d437f0d197ed1c71e0cf678ca39c9c00c96e1ec691da61fda6356f68effb8b9a76cbc3c21c75bde9639678525a51462052c33ec13dfb8e92c91d9f02e2581c830adb98f18dc5ba58b207bba1e2b23b91141c10278ae66846e3c803815cd4954c3379f8c801147e659a051333f9249704267d8117a76a52978c259dafba8e300c71096ecdf9afd29338be8b053078bcfc9f23cbfdd24953eb9d0bab327bf55f7b7db1ec4fee5165ad8619ef8f1522695895674bf583144439e8cb48edbbfa57fdd19d03489ffe319887a110dafd1fb1b70f3782e46a'),
	('d17d3847-5083-2134-669e-598ad0fe5681', '0664b214-98e9-0900-0001-58f7611f496d', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.785673+00', 0, 3, 'recorded', 'evt_reinstated_charge.dispute.funds_withdrawn', 'charge.dispute.funds_withdrawn', NULL, 'aee172a5-b6a5-dd59-aac9-4fcd83bcae08', '\x3c6712e090b4852c3942ea37733f98f2570cf5310ef4511188dbb40bf2b557a2b4d7e6de9e1b64bf5730053b3bf524e501590f4912b713fc2764b56ccfd5bd7c9086d5572414d2b25782746101464dd7e4a01b727cb5b9c1955a0f5310c75158187371ae2e56822eb6dead772ac0faed015116db3ca3c97669d046b140467e74dbf293d86c8912ebec901f073a39ea7d918b64d0a2eb7380d91cfb4745d06c3e0343c113cfa3a27020418da5dc0d6bd42adb8a553b75dd41d2245dc9231bdb31c69d233594a0ce0d92b29df511935ffbdf9c69e0f18c21f0405694b9c1b2d2779b34903ebcd9b659480bcd5d7118b05c9c7f124b4f750980ab546083bb2f65bc432d581035ed493466aadcb5dce479abd18897c20e5ce50d8477a174e4bbf7ba95879de8603561627b107a393e71'),
	('3b50af8d-bbcf-132b-ecc8-320497a3981e', '0664b214-998e-0100-0001-ca32606d1d4e', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.827905+00', 0, 3, 'recorded', 'evt_reinstated_charge.dispute.funds_reinstated', 'charge.dispute.funds_reinstated', NULL, 'aee172a5-b6a5-dd59-aac9-4fcd83bcae08', '\xaf16a43d70f839ea1ccbbabd26c1cfec0440954e004f29a259a88ea479ffa41a5ff5ac2926de2eabceb261fd3d1b6de30098fdf1695d8e9f04c1cfe79bc5e53b98a8f7604e5c4d093566ef1781f2a7c808791639fb2dd0fb1555400bc5caa729cb9b88d1b8eb90f82e6818cfcd33e33f5f0a980f62437d7b48f08bb2d310f50c9c1bc45c965f04e71dc6b3bec931b9c4d88badd5c3ccd5a297d2c277528eea7cbe5818ba09718207510005d1f861a86e66f045b9c372a7298e131a979d5fdff36a890156dcd2aa4eb8d179927ee7bd8ca466343e8b2bc23ad1b4177b341334b6e5bfde00534a12e5e4699a0c1244de5a07f202b8217047cd6a36408bcedb8e9fd4ed074c34086f146b18508f3aee34d48da5248c64c490a3f01baeadcafc9008fe4785d1bb30af'),
	('74cce1ff-4e28-5e51-8abc-033795fda8ec', '0664b214-9a7e-c800-0001-f24a047ecc6d', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.889544+00', 0, 3, 'ignored', 'evt_subscription', 'customer.subscription.created', 'events of this type are not used', NULL, '\x81c2f30e797b659e997a1e4ec9d7b3946239e57b3fb6064f2c1bb5b44f7de3d04f6af812fb3200fd1d4457c0b13ded0c713970454b461b0eb5ea7a242b3b2997a67ffdce11ab8891ca6b7f551696d1cbfd8a698790ebe517325b6301579150f633f8c226c11cf704cc7f4de7e314cb74a7ee9940129d981da71cde5487c65a21268c18d292c12d57511aa306b7593f9ab09f2c4ccc50faa9bc07e02a3cd3cb56de5543a018535e5f3e683fbc5acb'),
	('9bb92fcc-fb65-3b1d-ccdb-c8a65cdd2836', '0664b214-9add-8100-0001-73ed46fef440', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.913793+00', 0, 3, 'unreadable', 'evt_unreadable', 'payment_intent.succeeded', 'missing field `id`', NULL, '\x136137f7aedcde86138ede9a51891e7d5a1f01bcd3f3b1e0a75bee93a921496fd9ecc2cc0839fa96fa2d9dda4ad975ab928ba984ff2c5e73410760d9516d8a05282e521fcdea2a5ff77a9e2176d696763aa882a8e7fda630061023899e9289b1730479079a3f42a1901fadc310ea0862d85ba8c28c02c2b4db27068d5a373710500710ac0e7d0c39d00624efe36b4167b4589a2c8c6b7596979b'),
	('658cad1d-24ba-34a5-f11f-f1989382bc96', '0664b214-9c49-de00-0002-ee88b5d6edd8', '0664b214-9b32-2200-0002-0b76527b2ed1', '2027-01-10 07:24:33.00707+00', 0, 3, 'credited', 'evt_retired', 'checkout.session.completed', NULL, '530c0c03-6cd8-662d-bc27-1bc3ba3d8055', '\xd6d9699179dda561c9586f6b655503f93e7eb37147277e6b434576b1304d6f4461e7780fbb9be2e6e2cc7f01768c327292dd930f3ea21b2673f618b6fd2c403528caa4e39ec01fce220d82540af4aa9f4e6d13275b84756248e813857ae846c0381aa59565c84be873fc8478783df8a40807daa9734e4bd4e429018ae3deb9f7ec0cf338d3033884a05c0818a7a171beda60091fb8756cf216f08835d7b1224980e50844e541ba31a2cc7f567d2149d5f4d44480d47e5d7fc6ce4447b76f14ea4aa837299598cc2a755d9627cea2da41b661fdcfa9432c6fba74371949b7dbeea7bc22e308c988013cbeaa7ebb87ea72079040ddd5fefc2f6b40dcc45031fa274119f241f9d700d57a15c70e452573d03bc838529621386cb81a43a4389991a43545bc8b454b3c4e5c55c3d29e9b77a8f485da5d7abbd50533d4a95c62117b7cf336a054e842eace194ae2e9e5b60edc4e5dc0c29676dae520255ffb0eaef71652335dc9');

INSERT INTO invitations VALUES
	(3, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '0664b214-abd0-0200-0001-e335534f9573', '9971ca67-0209-5b31-ae4c-4aa488f2e909', 'da37b689-761b-3d73-1cfb-b79b8550c24d', '2030-02-10 00:00:00+00', '2030-02-17 00:00:00+00', 'accepted', NULL, NULL, '0664b214-a4e1-ef00-0001-d2761cc18408', 'member@example.com', NULL),
	(3, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '0664b214-ad58-4a00-0001-3d062ae7b90e', '63102c99-da25-9100-8b2a-2ff25e4eadba', '641fea64-f366-3afa-0c88-b531c8688b9e', '2030-02-10 00:00:00+00', '2030-02-17 00:00:00+00', 'open', '2030-02-17 00:00:00+00', NULL, NULL, 'invited@example.com', NULL);

INSERT INTO items VALUES
	('ce9b511c-b133-7d8a-a068-0f3fae634a17', 3, 0, 0, 3, false, 'sticker', 'credits', NULL, NULL),
	('5d3c2427-7370-b037-64f7-d2e8f3368c23', 1250, 1, 1, 3, false, 'mug', 'eur', 9, '2030-03-12 00:00:00+00');

INSERT INTO job_parts VALUES
	(3, '0664b215-1bbd-9c00-0001-d40194248471', '00000000-0000-0000-0000-000000000000', '2027-01-17 07:24:41.359772+00', '\x36a2093d168f4d5fcd699049c79cfe445adec62e48b25f22f300b13e6497a017921bb3ce45fc35fe79919dcbb51e9e6f99ea6847db37342fdd30a1924454953e580ff07fc7b6ee585cf98df8a94195ac531d36ab60a4b75ddbd6d4b4ed34ddcb407bfd951b3c60cce6eec9537ce2122d8dbcd42be498a72b516d30d2c636278ce6d617f7e3925bfb74c8c52d28d84ac0aea8a9237aad2ad843a9e6d6b93e6fe627bf37b344f619b0388c15405ab5971e580b33861a011a27b4b0d2f16a9d5f33610de0ad2593d9e0bc0d8a57dd08c70cbd6f5d46f927254052a123cde923b11b3933393c1f0f8bf83097414e02d9f845d5468b2b1e4e0aa3fd2c3ce58e694b276bb94c56df9de2720e0682b55ef50e1c88bea95b45023e2c5d50e1eca20e5ac98ffb1448f8f8b70751d953185f4055972e8b01bd0b5d9597112e1b34050660c086d34361c929cc867f00818035b92f6a85e6b6cb27b69bcc5bb7eceffa8a043ebb886b98b8ffb32b8954927dcba07648d488fa8d21eff932e6178b4caaf1522086d7f53eb7593cce0b9b8720617d602973a5c4069eedfd9f28aa261c6cbb7e845beb208dae890e28a8172cbbf7736313afc6470a1bc1292cf128752abb4b241cbd2aa663dff371a0d6b56c0ae07ba71863374d3e9510bf677321c0bbb636cb638e2ebcc4c6da186ec0d4414995a86f9fe50d83de08bae8ef573e80565375adb833e85d347b600dbf497104000d7c66634f3e7e01f228a4b38e3b45b9a759ed2a71aa13961b6ffc87795cb2b6dc65d9058aad752fad34d342c3f25d4a966340c3ef7e783dcbe472b3'),
	(3, '0664b215-2685-ed00-0001-375400b1f7e9', '00000000-0000-0000-0000-000000000000', '2027-01-17 07:24:42.066413+00', '\x8d7c2bb221481afd77bcac9a572daf08af5c1e6aef8e2cfcc8a4148315c5a4d7b39276097a5dce9d8108895690ce0c425b2ea06fa949c6bd73ffbf066415189688516974e972c56ec699fbb8d790cd39a266b000e9b8df1232b70505bfb6eb6b0827c69c17abdc79562cba60b355c9b9bc932ede05a79acdc4e15233b03fb1810f5c3ce1c5198032232ab722ccd0b4485919504814364289155d5cc087d8e199d13a7990d1e26b6d8784b580b691af7781ee9a83713b0aa1fc85e31ade9c65d85efcf1328abef155bd871cb6cf82d6e3a229be8fcff685745e4e8017401323dbbe6d5143578c34a5426d35db83b7c4d4d606829f4dbfbd0a5d55eeddc188caccc5f8195d'),
	(3, '0664b215-2f6f-1100-0001-d07b11053aba', '00000000-0000-0000-0000-000000000000', '2027-01-17 07:24:42.650385+00', '\xb033cd50df2845a9e333c7d84874f0386f56c63bc1c9823559a97c8176c5fb6c994fe6119e73ad27bf029d8da5ac6f0c085c840ac3c56f3addfd1172afa3eb1f887dee0e478d25bb00a3e9218f2f46479a09a16e9ddf5a9530dd345e9515ccd2520cc353ed3dd2bdc1826c45d1258cfadde59b3f99d612e64530c9df2584ecbec54addf6980e488e5d3332b4a0911c3af1845b3207c644ed08f32e319e4378281f25a29d5a2d8d5055943fc3d9728ecfc0e1591d460b94b8de93c6089a3e3d8ee92745893a6c8b886195b11c61a9f030e6eb9d251e5aa2587cde692ed544c1d4212247614b10c734f88efd939eaa46956cfb3137a5c65fbaec0ab93545e3e4753b49a7aca8c6ad8c4b788b5920f09deb52ca5f1015170de0b97752e686607c6842efa1fe69c45963e455d688a1707db87abd61a73925ec74203de6cbd3c49f44ed21d72e26c895d32d900632c02a8d21fdc0aa69fa458797ca947b964de2f1add37399d40c25c40b884af87fe5a1be06d50064d36edcc0d7c58730d89f2ee2985bd8eacb3721c1c32b5429f491a13634141124317eb2f35cd1bbefcc19da4714077322a3ceb4320149b76c5e7b5539acadcfceaee351d04597cf0a46cb8a9f88942ff9a4f7afaf464b5b53442bd5d4e29353a80db41b8ffc01c0adb77d0fe92cf31e96294277f58d4ddd579bb0b7974179106eda3335eb549e2048011a37c5014c7f5a1d6bf77b269758a475c4d5b54fc7cf167994d23587f378743c976af08a4e471a4f5e022f16626a25fd5e5eb6d2efd631bcf7d324e2f01f1ad92bc7d3bbd8ab9d313bf0e7648a2e8a821ae47271aa20a8be0e60d8522401b052450d035e2474129375b0e0c76b34cabdb5905df47ead03cff746f513951cd77f16c08c22f944fe379ced4ff193045ccd238e23bd199698254b75a5e3b10bc9741e830213a9e2ae8c1b2d9d33f90dcc81ff1c4532964ea82764ae8cac2aabb5b661e4666da9d0c4c37f91de96e78a4ccbd3465a6bd206a00b0c712b639364065115d75f4cf5a9b5dfc1bba713eb36753dc1d7e7e4c41c636171b16f484c39374a044854a561e768827898a260c2a5bbb9a8e43dc3fd65dec91e950a745ec3989877f69e13992ecba06edf1b7b03c471465d70f71b3524fba37208b00e1a2d9e561d87559894e61b4734689115cc6afdfa3001ad2f4a2092e3e15537af6185a4a8a6e6a233390b8438a67077addd4c8886b8fd4cf9ec508af433ab8a042596c989b849ce4e3cfc42a0f992e008e1d2c80a6708d5caf0a35726b98feba9a6bc2ae8bf109f42e14067ab776181019fe58e6e31ba011229f1073be7e6c31cd8ce222dec1d669d720031c146b7efed8c6d3ade36c738ddde37e7fae91d6f6cf2ee1d1c05e00cd395f616a5c47af407958b3b8c4fceb2b39755792f163e2c8781f213119d168da993d47468599461ee3eda9076adfd6e44fde84f4b7ac7741e8c7bb8942c824bfb7397faf7f2fc633c27849d6f9c2bd9f18ace0f241c70eaa9a439c97778479152c906b03f9870a5b77e6666cef09890ce42c538432e3a3d9f7afcdc6b245f59d69744fefb568f3e60f7e8d39d845c6fece9fe38f81d6a76ed0fa31c4cf1d1733a5d301a3d3391f1c906a8445f00bfb69af4043902653d58e67f2261939f8a54'),
	(4, '0664b215-4fa8-3600-0001-9d078db8274c', '00000000-0000-0000-0000-000000000000', '2027-01-17 08:24:44.763316+00', '\x313e002509681f3cd5ddc7bd11d998c0648930f51a3aff0cc0ec46ff0e6eaed19bf6231f8b5c95013330dec93a716baa286665e2ed8b599c242cb66354deadd93c3074e0553f6c03267d89248ba537454f6ce6f2f9dec5dc565913029c6b9e89ddc4b3dc58a601e2068a16820f4cbecee3dc18c5d857113431eb154ee62c5691b4bbb86df9008d5ac79f60924886256a893a96e33f5163a993a2e3ae5639bb08aa5b2c8feb15b457cc3d1cd8ac7a58031409676d6386608b4deb14b70e56612d23e6873e9e56f5dd1c98006ba5788902c31ed608a26aeeadc6ed6c95f3c6ec7cfbf0bb3e4e17279dc9dbd25bdeed56c2956949c59aa64c3ec071658777');

INSERT INTO jobs VALUES
	(3, '0664b215-2685-ed00-0001-375400b1f7e9', 'export_balances', 'completed', 1, 0, '{"stage":"writing","done":9,"done_by_track":[0,0],"total":9,"counts":{"rows":9},"amounts":{},"cursor":null,"parts":1,"result_from":0}', NULL, '\x5b20e7ab48a97060f7707f7112b2a8627e2c6aaaf610a2ad9af29e859641440106e7c3b36b0e829869b6e37732f7fc3addc4517d781d1f970c13b7ebe548f26c7e36bad2567c8c38432b6e1f28fdc001', '2027-01-10 07:24:42.066413+00', '2027-01-10 07:24:42.462931+00', '2027-01-10 07:24:42.523145+00', '2027-01-10 08:24:42.066413+00', '2027-01-10 07:24:42.531092+00', '2027-01-17 07:24:42.066413+00'),
	(3, '0664b215-1bbd-9c00-0001-d40194248471', 'export_statement', 'completed', 1, 0, '{"stage":"writing","done":10,"done_by_track":[0,0],"total":10,"counts":{"rows":10},"amounts":{},"cursor":null,"parts":1,"result_from":0}', NULL, '\x97e9c6ee9b02c7edced82c7c7c4c3364188ae63142c298a4370c04fecfdf2ff8fc3981c92414c411495af92b490a0f5f766474cae609f3f841e6a717c3610a6ed0de330f73e67ee585562e011f22f3a94a', '2027-01-10 07:24:41.359772+00', '2027-01-10 07:24:41.838311+00', '2027-01-10 07:24:41.934906+00', '2027-01-10 08:24:41.359772+00', '2027-01-10 07:24:41.943033+00', '2027-01-17 07:24:41.359772+00'),
	(3, '0664b215-2f6f-1100-0001-d07b11053aba', 'export_codes', 'completed', 1, 0, '{"stage":"writing","done":10,"done_by_track":[0,0],"total":10,"counts":{"rows":10},"amounts":{},"cursor":null,"parts":1,"result_from":0}', NULL, '\x3b9308b220c9fed678e52d597cd104cdfaf8765406e46977fb89d94365d77e08cd38043345fdc1326fdabe6a08425f33a3e1e63edc39f01796e639f218aa6d906b9f887987161eb96ac286fc4e', '2027-01-10 07:24:42.650385+00', '2027-01-10 07:24:43.046531+00', '2027-01-10 07:24:43.221449+00', '2027-01-10 08:24:42.650385+00', '2027-01-10 07:24:43.233703+00', '2027-01-17 07:24:42.650385+00'),
	(4, '0664b215-4fa8-3600-0001-9d078db8274c', 'import_grants', 'running', 1, 0, '{"stage":"applying","done":0,"done_by_track":[0,0],"total":6,"counts":{},"amounts":{},"cursor":{"dates":"day_first","decimal":"comma","utc_offset":-18000},"parts":1,"result_from":1}', NULL, '\x02693d5bc7a3fb03d817bd949693befd228d0d230f59d3859bb6b7505c6e437d43f06a65555e8bdf6b654ea5c235265a9c214ffc557d0e97ea0d39b51ed3e69368a86785244dcdce1ed4670d1856d24121fb6c70e421fc203523fb45b2e8e9cc7e2119858a97068679b11394b64172d8b64a57b7453ab420a845b9cad2ebaf6a6625bcc0e0bcb2d7706d4ef89f09b8f85897dc440a774644d79d3c1fb206dab6eeca56df9ce487d1bd25a2626dc3a83e97c945314cd87c0ff5be00bc359ad0c76f1f83f8291a3931f36757c0eedc4c1cd987489e5994bbec89b2de66fbdf939f2741432b50657ada', '2027-01-10 07:24:44.77454+00', '2027-01-10 07:24:44.897669+00', '2027-01-10 07:24:45.434746+00', '2027-01-10 08:24:44.77454+00', NULL, '2027-01-17 07:24:44.77454+00'),
	(4, '0664b215-40f5-9900-0001-622267c3c970', 'sync', 'failed', 1, 0, '{"stage":"fetching","done":0,"done_by_track":[0,0],"total":null,"counts":{},"amounts":{},"cursor":null,"parts":0,"result_from":0}', 'Stripe answered 401: give the source an api_key that may read events, then resume the job', '\xa15b523cc9b8685ab497cbc833ddbb8007787664855cbe16fbfe439eb8ee4146fd7d384135c4e9a382360b9f9404e9447e587b732e037c4de11b0bd2a2d6e20c3075bbc577136c6ebe4b3d83fe902ab99f311b26b56e685a80f8009529fadc3cc89c', '2027-01-10 07:24:43.798937+00', '2027-01-10 07:24:44.267009+00', '2027-01-10 07:24:44.35448+00', '2027-01-10 08:24:43.798937+00', '2027-01-10 07:24:44.372987+00', '2027-01-17 07:24:43.798937+00'),
	(4, '0664b215-5e98-7d00-0001-7a2123ea6ecd', 'export_entries', 'queued', 0, 0, '{"stage":"waiting","done":0,"done_by_track":[0,0],"total":null,"counts":{},"amounts":{},"cursor":null,"parts":0,"result_from":0}', NULL, '\xc8c481a39a88d15766db39e771dec92931d0c9b0fb18f0f2d9aa123f649ac86a505db9557248a19343ef1bb8bfffaca4296922123d929eeaa16b412a070bdd920a6fa0ab6790b971aea4a994128b81', '2027-01-10 07:24:45.741181+00', NULL, '2027-01-10 07:24:45.741181+00', '2027-01-10 08:24:45.741181+00', NULL, '2027-01-17 07:24:45.741181+00'),
	(4, '0664b215-5f34-aa00-0002-af377fe03f7e', 'generate_codes', 'queued', 0, 0, '{"stage":"waiting","done":0,"done_by_track":[0,0],"total":null,"counts":{},"amounts":{},"cursor":null,"parts":0,"result_from":0}', NULL, '\x4f043e5981a602fc612cf6486fa8e472e9e28647ac67961773a8af45bb58b918772569bd486c2775a5bb5ea1639fbe6f49a0b8538a969b86f597ccd43f0d6686c1a5ebe92e9a5c7b1554f857f0ae51db7e3b91b071165d0e728625906666911b3705a2819c9a5b352801874b13d3397d693b5be94770091306f03a6af602779a99db', '2027-01-10 07:24:45.781162+00', NULL, '2027-01-10 07:24:45.781162+00', '2027-01-10 08:24:45.781162+00', NULL, '2027-01-17 07:24:45.781162+00');

INSERT INTO master_key VALUES
	(true, '\x2263b44b2bf9d41ab8db66fadcdcfa7ac429e209ffdf1305bd9c3945ca97d4c9565655e40f132a2f6de3080c90a0d77fc76feb5f899ce1bba064a4dc');

INSERT INTO members VALUES
	(1, '0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '663a431f-a882-1117-6ee1-d9202d54b5fd', 'member-1', '{"(credits,day,50,\"2030-02-11 00:00:00+00\",30,4,5)","(credits,month,200,\"2030-03-01 00:00:00+00\",30,4,5)"}'),
	(3, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '2966e433-a367-9fd2-870d-c7b74eca702f', 'member-1', '{}'),
	(3, 'e104565d-9721-e8a9-4c58-bc8dadaad29e', 'ad7283a3-cf2b-84b0-b054-2095acd299a4', '0664b214-a4e1-ef00-0001-d2761cc18408', '{}'),
	(3, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '11fcaa36-702f-c6dd-4b14-70cec68b7543', '0664b214-a4e1-ef00-0001-d2761cc18408', '{}');

INSERT INTO meters VALUES
	('a5dad913-3589-48f0-28b7-c004b9159508', '00000000-0000-0000-0000-000000000004', 1, 1, '2030-02-01 00:00:00+00', 2, 1, false, 'month'),
	('b888a5e9-a79b-8428-fbd4-c3640737e8e2', '00000000-0000-0000-0000-000000000005', 1, 10, '2031-01-01 00:00:00+00', 100, 1, false, 'year'),
	('b736f818-a9ad-ab85-fdda-f7365ea36d79', '00000000-0000-0000-0000-000000000005', 1, 10, '2031-01-01 00:00:00+00', 100, 1, false, 'year'),
	('18859211-640b-41f6-ce94-4cf14c4443d7', '00000000-0000-0000-0000-000000000003', 1, 5, '2030-02-15 00:00:00+00', 5, 1, false, 'week'),
	('e4ed4045-aa11-1ed3-d7c9-fb20207cea9f', '00000000-0000-0000-0000-000000000003', 1, 5, '2030-02-15 00:00:00+00', 5, 1, false, 'week'),
	('6853f9f1-cd8e-8fdf-415f-f2e430d4dc23', '00000000-0000-0000-0000-000000000002', 1, 3, '2030-02-11 00:00:00+00', 3, 1, false, 'day'),
	('5dbc580f-8a0e-3c69-b59a-ab54712fb76b', '00000000-0000-0000-0000-000000000001', 1, 3, '2030-02-10 01:00:00+00', 2, 1, true, 'hour'),
	('3418b67b-e52f-5897-a26a-35fdbcbf19ed', '00000000-0000-0000-0000-000000000004', 2, 4, '2030-03-01 00:00:00+00', 20, 1, false, 'month');

INSERT INTO notes VALUES
	(3, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '0664b214-6a8e-df00-0002-60ce07275f0a', '0664b214-6a8e-df00-0001-97fce5d0f365', '24330267-2a99-a507-7887-b675fe957c8b', 'grant', 'pack', NULL, NULL),
	(3, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '0664b214-6d02-9900-0002-aa31be7aaa9c', '0664b214-6d02-9900-0001-3aaea90adcf3', NULL, 'grant', NULL, 'Größe 😀', '{"a":[1.5,null]}'),
	(3, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '0664b214-6e8a-4400-0001-61c0fa2efdca', '041fc439-fece-b9d5-4644-000000000006', '67fc616e-058d-7b12-b728-27ad22937b3b', 'spend', 'job-1', NULL, NULL),
	(3, '59271654-2bd8-9af4-9df3-ef6adbe9336d', '0664b214-7814-6100-0002-9e9a8ed05977', '0664b214-7814-6100-0001-dc228688531c', 'b7bc8435-a249-c366-b9cc-dc7f181defbc', 'grant', NULL, NULL, NULL),
	(3, 'f76a9b81-257f-1782-a873-eef0d0e49db4', '0664b214-7b4e-9900-0002-b977f3256211', '0923b40b-5536-5dab-4eeb-123d9ecc06a4', NULL, 'coupon', NULL, 'a late delivery', NULL),
	(3, 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-947d-e900-0001-722b0e28e17a', 'b5effc41-cf97-e50f-a4cf-26ccccd592f3', NULL, 'review', NULL, 'too low', NULL),
	(3, 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-b3c3-4e00-0003-f4e6eb8dfd41', '0664b214-b3c3-4e00-0002-e9d2c5a300dc', NULL, 'grant', NULL, 'an apology', NULL),
	(4, '8104e6cb-6a24-0cb7-0d11-2a4b474ec89c', '0664b215-53b8-ab00-0002-7c4d6ec25068', '0664b215-53b8-ab00-0001-fc37b66e7cb2', 'f00eb1c4-5b4f-8ba3-e985-c2e11608e365', 'grant', 'spring', NULL, NULL),
	(4, '9322ac7e-8537-3d1c-4fe9-1aea2671d0f5', '0664b215-53b8-ab00-0004-4319441eaa49', '0664b215-53b8-ab00-0003-b21d9ce7cb23', 'f00eb1c4-5b4f-8ba3-e985-c2e11608e365', 'grant', 'spring', NULL, NULL),
	(4, 'a9fc16c4-3fb9-2014-c931-696399640177', '0664b215-53b8-ab00-0006-0be56a448dd7', '0664b215-53b8-ab00-0005-2f8fa2956d7e', 'f00eb1c4-5b4f-8ba3-e985-c2e11608e365', 'grant', 'spring', NULL, NULL);

INSERT INTO numbering VALUES
	(true, 168, 176, '{}');

INSERT INTO operator_sessions VALUES
	('7f880c53-916b-d023-4b13-0ab6004fbbc6', 3, '9a2df816-24cf-2ae3-3930-9e76f2731e88', 1, '2027-01-10 19:24:34.471267+00');

INSERT INTO operators VALUES
	(3, '1f95975f-83d2-6059-e9a5-54a8bc9001b6', 'viewer', 'viewer', 100, false, '2027-01-10 07:24:34.238278+00', 1, NULL, '6af3d84e-f584-95eb-b9a6-3de2722a9288', '2027-01-11 07:24:34.238278+00'),
	(3, '9a2df816-24cf-2ae3-3930-9e76f2731e88', 'support@example.com', 'support', 100, false, '2027-01-10 07:24:34.191588+00', 1, '$argon2id$v=19$m=19456,t=2,p=1$l2xgSAVe9eGLGi4PSyXlSQ$KHnDEt+w+BhnBFGHz3Ci54Xd3htiTvo7onT9iIdQfrc', NULL, NULL);

INSERT INTO orders VALUES
	('0664b214-8ad2-7100-0001-6f3cffb8fe68', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-89ca-3a00-0002-f0f99732487b', 100, 500, '2030-02-10 00:00:00+00', 3, 'pending', 'credits', 'USD', NULL, NULL),
	('0664b214-8cc7-1d00-0001-9fcc06723d9b', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-89ca-3a00-0002-f0f99732487b', 100, 500, '2030-02-10 00:00:00+00', 3, 'credited', 'credits', 'USD', NULL, NULL),
	('0664b214-8d6f-1f00-0001-0b408ecaaeab', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-89ca-3a00-0002-f0f99732487b', 100, 500, '2030-02-10 00:00:00+00', 3, 'credited', 'credits', 'USD', NULL, NULL),
	('0664b214-8e8d-3b00-0001-8b84bffa1bc4', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-89ca-3a00-0002-f0f99732487b', 100, 500, '2030-02-10 00:00:00+00', 3, 'credited', 'credits', 'USD', NULL, NULL),
	('0664b214-8f92-0f00-0001-bcbfa3769638', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-89ca-3a00-0002-f0f99732487b', 100, 500, '2030-02-10 00:00:00+00', 3, 'credited', 'credits', 'USD', NULL, NULL),
	('0664b214-907c-8200-0001-c36d14f69e11', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-89ca-3a00-0002-f0f99732487b', 100, 500, '2030-02-10 00:00:00+00', 3, 'credited', 'credits', 'USD', NULL, NULL),
	('0664b214-9176-6900-0001-fe7a12a0b41d', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-89ca-3a00-0002-f0f99732487b', 100, 500, '2030-02-10 00:00:00+00', 3, 'credited', 'credits', 'USD', NULL, NULL),
	('0664b214-9275-0c00-0001-fd970eed0db2', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-89ca-3a00-0002-f0f99732487b', 100, 500, '2030-02-10 00:00:00+00', 3, 'needs_review', 'credits', 'USD', NULL, NULL),
	('0664b214-9364-4500-0001-00c1ad5b2447', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-89ca-3a00-0002-f0f99732487b', 100, 500, '2030-02-10 00:00:00+00', 3, 'dismissed', 'credits', 'USD', NULL, NULL),
	('0664b214-8b47-2600-0001-98db6325bd54', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-89ca-3a00-0002-f0f99732487b', 100, 500, '2030-02-10 00:00:00+00', 3, 'needs_review', 'credits', 'USD', NULL, NULL),
	('0664b214-9590-9900-0001-cf69ba621dce', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-89ca-3a00-0002-f0f99732487b', 100, 500, '2030-02-10 00:00:00+00', 3, 'pending', 'credits', 'USD', NULL, NULL),
	('0664b214-9603-f700-0001-88dfc3d71492', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-89ca-3a00-0002-f0f99732487b', 100, 500, '2030-02-10 00:00:00+00', 3, 'credited', 'credits', 'USD', NULL, NULL),
	('0664b214-9bba-5200-0001-4c9181a71a2f', 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', '0664b214-9b32-2200-0002-0b76527b2ed1', 100, 500, '2030-02-10 00:00:00+00', 3, 'credited', 'credits', 'USD', NULL, NULL);

INSERT INTO outbound_deliveries VALUES
	('0664b214-b4c4-cd00-0002-2e2f01b0e000', 148, NULL, 3, 1, 'succeeded', '{"type":"webhook_endpoint.tested","customer":null,"at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-b4c4-cd00-0002-2e2f01b0e000","status":"enabled"}}', '[{"at": "2027-01-10T07:24:34.818977Z", "error": null, "status": 204, "outcome": "succeeded", "milliseconds": 168}]'),
	('0664b214-bd5d-1a00-0002-9c500b74db9d', 151, '2027-01-10 07:30:05.271863+00', 3, 2, 'pending', '{"type":"webhook_endpoint.tested","customer":null,"at":"2030-02-10T00:00:00Z","data":{"id":"0664b214-bd5d-1a00-0002-9c500b74db9d","status":"enabled"}}', '[{"at": "2027-01-10T07:24:35.386395Z", "error": null, "status": 500, "outcome": "failed", "milliseconds": 9}, {"at": "2027-01-10T07:24:40.529871Z", "error": null, "status": 500, "outcome": "failed", "milliseconds": 6}]'),
	('0664b215-12ee-b500-0002-41ceee05a608', 154, NULL, 3, 1, 'failed', '{"type":"webhook_endpoint.tested","customer":null,"at":"2030-02-10T00:00:00Z","data":{"id":"0664b215-12ee-b500-0002-41ceee05a608","status":"enabled"}}', '[{"at": "2027-01-10T07:24:40.858351Z", "error": null, "status": 410, "outcome": "failed", "milliseconds": 7}]');

INSERT INTO past_terms VALUES
	(1, '00000000-0000-0000-0000-000000000000', '00000000-0000-0000-0000-000000000001', '2030-01-01 00:00:00+00', '{"limits": {}, "allowances": []}'),
	(1, '45f2e83a-1d4d-dcea-b210-3813bb93c129', '00000000-0000-0000-0000-000000000002', '2030-02-10 00:00:00+00', '{"limits": {"exports": {"max": 1, "soft": false, "type": "metered", "period": "month"}}, "allowances": [{"asset": "credits", "amount": 50, "period": "month", "rollover_max": 0}]}');

INSERT INTO payment_reversals VALUES
	('ce805da3-5eef-bb52-ba71-a2fc0343e1b9', 'e6f4bd3e-80cc-b171-5948-2f7f6845708f', 200, '1970-01-01 00:00:01+00', NULL, 3, 'refund'),
	('ce805da3-5eef-bb52-ba71-a2fc0343e1b9', '724654c7-a6bc-0f95-8a01-7135487fc23d', 200, '2027-01-10 07:24:32+00', NULL, 3, 'total'),
	('d0e3e472-8a35-ce8a-f7f9-8602b75688d3', '2d7db4c6-1408-96f7-20dc-be87fa85e4e3', 100, '1970-01-01 00:00:01+00', NULL, 3, 'refund'),
	('2ac44970-a057-b3e0-0749-61a1a9a9c7a6', '44e35ae6-6e18-6260-7825-24bdbb69ee08', 500, '1970-01-01 00:00:01+00', NULL, 3, 'dispute'),
	('aee172a5-b6a5-dd59-aac9-4fcd83bcae08', '6c038703-4906-59c4-9ab4-e497f737f00f', 500, '1970-01-01 00:00:01+00', '2027-01-10 07:24:32+00', 3, 'dispute');

INSERT INTO payments VALUES
	('4c43ef6b-32d7-5677-aa88-cb497708f35c', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:31.943914+00', 0, 0, 3, 'pi_credited', 'credited', '207ad8eb-4778-dd2b-540e-d6dcf355a574', '0664b214-8b47-2600-0001-98db6325bd54', 'checkout', 500, 'checkout', 500, 'usd', NULL, NULL, NULL, '(0664b214-8c10-ea00-0001-13f613867c76,0,0,{})'),
	('7263b784-7f7e-b040-637b-1ed4aa28949b', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.205858+00', 0, 0, 3, 'pi_discounted', 'credited', '68461463-47b1-1452-9541-4cc98aa356af', '0664b214-8f92-0f00-0001-bcbfa3769638', 'checkout', 500, 'checkout', 250, 'usd', NULL, NULL, NULL, '(0664b214-9010-2200-0001-20a14877e7e2,0,0,{})'),
	('1fea2db5-0742-5d55-3f3b-a68fcc982226', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.265491+00', 0, 0, 3, 'pi_overpaid', 'credited', '899ef2bb-1117-b24f-88e4-9274351b5139', '0664b214-907c-8200-0001-c36d14f69e11', 'checkout', 1500, 'checkout', 1500, 'usd', NULL, NULL, NULL, '(0664b214-90f9-1300-0001-b7c77d79ce23,0,0,{})'),
	('17ba9f6d-c606-c88a-5d04-279f92fc5af9', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.336487+00', 0, 0, 3, 'pi_linked', 'credited', 'd358eed5-8ab5-5c2a-bce2-f409ff93f2fc', '0664b214-9176-6900-0001-fe7a12a0b41d', 'checkout', 500, 'checkout', 500, 'usd', NULL, NULL, NULL, '(0664b214-920e-6700-0001-aacae76185c1,0,0,{})'),
	('48482702-6a3d-fe7c-2ddb-2d5ae00dfca8', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.387783+00', 0, 0, 3, 'pi_underpaid', 'needs_review', '2dbdbb22-c101-7be3-31dc-d8b806ed91b6', '0664b214-9275-0c00-0001-fd970eed0db2', 'checkout', 100, 'checkout', 100, 'usd', 'underpaid', NULL, NULL, NULL),
	('b5effc41-cf97-e50f-a4cf-26ccccd592f3', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.462352+00', 0, 0, 3, 'pi_dismissed', 'dismissed', '97e0b443-a21a-37a0-7d8b-a07d70a5e583', '0664b214-9364-4500-0001-00c1ad5b2447', 'reviewer', 100, 'checkout', 100, 'usd', NULL, 'dismiss', '0664b214-947d-e900-0001-722b0e28e17a', NULL),
	('69504d5a-3122-b7ba-47b8-d2786eeecd21', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.520636+00', 0, 0, 3, 'pi_second', 'needs_review', 'c5e240a1-da18-8a62-18b6-f6da65a80098', '0664b214-8b47-2600-0001-98db6325bd54', 'checkout', 500, 'checkout', 500, 'usd', 'second_payment', NULL, NULL, NULL),
	('4d5b3ffc-391e-99e7-37c6-d73c52181a17', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.550537+00', 0, 0, 3, 'pi_unmatched', 'unmatched', '1d098a3e-cb99-efeb-ec61-ca58a157738f', NULL, NULL, 500, 'checkout', 500, 'usd', NULL, NULL, NULL, NULL),
	('e369cc95-455d-2c0d-27c2-b0ccdd656a4c', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.613057+00', 0, 0, 3, 'cs_fulfilled', 'credited', NULL, '0664b214-9603-f700-0001-88dfc3d71492', 'backend', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '(0664b214-9646-c100-0001-4ede1a534c40,0,0,{})'),
	('ce805da3-5eef-bb52-ba71-a2fc0343e1b9', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.008129+00', 200, 0, 3, 'pi_refunded', 'credited', '3b31d5ab-be26-5bf1-27f8-ee3767e11070', '0664b214-8cc7-1d00-0001-9fcc06723d9b', 'checkout', 500, 'checkout', 500, 'usd', NULL, NULL, NULL, '(0664b214-8d0b-c100-0001-44811e78d4f2,40,40,{f8dabd6b-4633-39e9-d04c-000000000009})'),
	('d0e3e472-8a35-ce8a-f7f9-8602b75688d3', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.709868+00', 100, 0, 3, 'pi_early', 'unmatched', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2ac44970-a057-b3e0-0749-61a1a9a9c7a6', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.06149+00', 0, 500, 3, 'pi_disputed', 'credited', '8e809e78-61bc-dbf2-6e27-1c1c05e7f529', '0664b214-8d6f-1f00-0001-0b408ecaaeab', 'checkout', 500, 'checkout', 500, 'usd', NULL, NULL, NULL, '(0664b214-8ddc-3200-0001-dc641a89bcf4,100,100,{f8dabd6b-4633-39e9-d04c-00000000000a})'),
	('aee172a5-b6a5-dd59-aac9-4fcd83bcae08', '0664b214-89ca-3a00-0002-f0f99732487b', '2027-01-10 07:24:32.142539+00', 0, 0, 3, 'pi_reinstated', 'credited', '6471d2e9-c8ee-4822-9c72-b21ae521732a', '0664b214-8e8d-3b00-0001-8b84bffa1bc4', 'checkout', 500, 'checkout', 500, 'usd', NULL, NULL, NULL, '(0664b214-8f18-cb00-0001-f2b0199917e3,0,0,{})'),
	('530c0c03-6cd8-662d-bc27-1bc3ba3d8055', '0664b214-9b32-2200-0002-0b76527b2ed1', '2027-01-10 07:24:33.00707+00', 0, 0, 3, 'pi_retired', 'credited', '7d196928-74ea-3a7c-c8f7-256dea717d11', '0664b214-9bba-5200-0001-4c9181a71a2f', 'checkout', 500, 'checkout', 500, 'usd', NULL, NULL, NULL, '(0664b214-9c49-de00-0001-2e8b92a71656,0,0,{})');

INSERT INTO plan_limits VALUES
	(1, 'b8bc36bc-c0cd-f398-f343-84cbf3d3727b', 'b0aa89db-68bb-b765-fe99-101b369af11a', '{"max": 2, "soft": false, "type": "metered", "period": "month"}'),
	(1, '3725bc90-d6ce-b347-d893-8d734f36c8ee', 'd10dc15a-1607-c5f7-b72f-c2c5868b2ebc', '{"max": 3, "type": "count"}'),
	(1, '59a88832-d570-9ac8-3bc8-f3f73d44e680', 'd10dc15a-1607-c5f7-b72f-c2c5868b2ebc', '{"max": 2, "soft": true, "type": "metered", "period": "hour"}'),
	(1, '5af63e00-85b1-abc8-d295-938de8a7714a', 'd10dc15a-1607-c5f7-b72f-c2c5868b2ebc', '{"type": "flag"}'),
	(1, 'b8bc36bc-c0cd-f398-f343-84cbf3d3727b', 'd10dc15a-1607-c5f7-b72f-c2c5868b2ebc', '{"max": 20, "soft": false, "type": "metered", "period": "month"}'),
	(1, 'b8bc36bc-c0cd-f398-f343-84cbf3d3727b', 'a9502f4c-4e76-3506-e3cb-7253ab428313', '{"max": 100, "soft": false, "type": "metered", "period": "year"}'),
	(1, 'b8bc36bc-c0cd-f398-f343-84cbf3d3727b', 'f0ad782f-5160-057f-a186-065899495d2f', '{"max": 5, "soft": false, "type": "metered", "period": "week"}'),
	(1, 'b8bc36bc-c0cd-f398-f343-84cbf3d3727b', '5b904e64-0c86-13c7-d94f-04715e2bcc3a', '{"max": 3, "soft": false, "type": "metered", "period": "day"}'),
	(1, 'b8bc36bc-c0cd-f398-f343-84cbf3d3727b', '45f2e83a-1d4d-dcea-b210-3813bb93c129', '{"max": 1, "soft": false, "type": "metered", "period": "month"}');

INSERT INTO plans VALUES
	(1, 'b0aa89db-68bb-b765-fe99-101b369af11a', true, false, 'free', '{"limits": {"exports": {"max": 2, "soft": false, "type": "metered", "period": "month"}}, "allowances": [{"asset": "credits", "amount": 100, "period": "month", "rollover_max": 0}]}'),
	(1, 'd10dc15a-1607-c5f7-b72f-c2c5868b2ebc', false, false, 'pro', '{"limits": {"sso": {"type": "flag"}, "emails": {"max": 2, "soft": true, "type": "metered", "period": "hour"}, "exports": {"max": 20, "soft": false, "type": "metered", "period": "month"}, "projects": {"max": 3, "type": "count"}}, "allowances": [{"asset": "credits", "amount": 1000, "period": "month", "rollover_max": 500}]}'),
	(1, 'a9502f4c-4e76-3506-e3cb-7253ab428313', false, false, 'annual', '{"limits": {"exports": {"max": 100, "soft": false, "type": "metered", "period": "year"}}, "allowances": [{"asset": "credits", "amount": 1200, "period": "year", "rollover_max": 0}]}'),
	(1, 'f0ad782f-5160-057f-a186-065899495d2f', false, false, 'weekly', '{"limits": {"exports": {"max": 5, "soft": false, "type": "metered", "period": "week"}}, "allowances": [{"asset": "credits", "amount": 70, "period": "week", "rollover_max": 0}]}'),
	(1, '5b904e64-0c86-13c7-d94f-04715e2bcc3a', false, false, 'daily', '{"limits": {"exports": {"max": 3, "soft": false, "type": "metered", "period": "day"}}, "allowances": [{"asset": "credits", "amount": 10, "period": "day", "rollover_max": 0}]}'),
	(1, '45f2e83a-1d4d-dcea-b210-3813bb93c129', false, true, 'legacy', '{"limits": {"exports": {"max": 1, "soft": false, "type": "metered", "period": "month"}}, "allowances": [{"asset": "credits", "amount": 30, "period": "month", "rollover_max": 0}]}');

INSERT INTO purchase_refunds VALUES
	('0664b214-84c4-d300-0001-9d10be5bf112', '0664b214-8590-6f00-0001-fec8552b38be', 'f76a9b81-257f-1782-a873-eef0d0e49db4', 1075, 0, 650, 0, '2030-01-01 00:00:00+00', 3, true, '{"(mug,1,1075)"}', '{"(060ff560-8ccf-9047-e86b-37a61acb4216,425,327)"}', NULL);

INSERT INTO purchases VALUES
	('f76a9b81-257f-1782-a873-eef0d0e49db4', '0664b214-84c4-d300-0001-9d10be5bf112', 2500, 350, 650, 0, 1075, '2030-01-01 00:00:00+00', 3, 'confirmed', 'eur', '{"(mug,5d3c2427-7370-b037-64f7-d2e8f3368c23,2,1250,350,1,1)"}', '{"(f33a98bd-646c-51fd-8236-3b8cd1cb2e77,0664b214-84c4-d300-0003-eeb1464a712c,100)","(acb04c03-8755-5423-dc8b-cf2777e7d590,0664b214-84c4-d300-0002-5f258b05aa56,250)"}', '{"(060ff560-8ccf-9047-e86b-37a61acb4216,1500,1157)"}', 'f76a11a1-743f-55c8-57ea-000000000002', NULL, NULL, NULL, NULL),
	('f76a9b81-257f-1782-a873-eef0d0e49db4', '0664b214-8752-4f00-0001-66ae6a46e5a4', 1250, 125, 700, 0, 0, '2030-02-10 00:00:00+00', 3, 'reserved', 'eur', '{"(mug,5d3c2427-7370-b037-64f7-d2e8f3368c23,1,1250,125,0,0)"}', '{"(acb04c03-8755-5423-dc8b-cf2777e7d590,0664b214-8752-4f00-0002-e7432dc64238,125)"}', '{"(060ff560-8ccf-9047-e86b-37a61acb4216,425,327)"}', NULL, '2030-03-12 00:00:00+00', '2030-03-12 00:00:00+00', NULL, NULL);

INSERT INTO redemptions VALUES
	('0664b214-814b-e900-0001-ecd19fa09b91', 'f76a9b81-257f-1782-a873-eef0d0e49db4', 'b91bef59-ba9a-a7a4-c926-3fc1f210e3c0', 'd1c64d38-9c41-3761-4fd2-bf209344d765', 0, '2030-01-01 00:00:00+00', 1, NULL, 3, 'confirmed', 'credits', 5, '0664b214-814b-e900-0002-8225c430e051', NULL, NULL, NULL, NULL),
	('0664b214-81d0-8c00-0001-5447f0c5d810', 'f76a9b81-257f-1782-a873-eef0d0e49db4', 'b91bef59-ba9a-a7a4-c926-3fc1f210e3c0', 'd1c64d38-9c41-3761-4fd2-bf209344d765', 0, '2030-01-01 00:00:00+00', NULL, NULL, 3, 'reversed', 'credits', 5, '0664b214-81d0-8c00-0002-f594ae16953b', NULL, NULL, NULL, NULL),
	('0664b214-8392-5700-0001-a4ca604d118e', 'f76a9b81-257f-1782-a873-eef0d0e49db4', '019f8e1f-1f78-b26d-85fc-66a47c5af95a', 'e1daba0a-dcbf-0736-f938-96cd8418308f', 600, '2030-01-01 00:00:00+00', 1, 6000, 3, 'confirmed', 'eur', NULL, NULL, NULL, NULL, NULL, NULL),
	('0664b214-84c4-d300-0002-5f258b05aa56', 'f76a9b81-257f-1782-a873-eef0d0e49db4', 'acb04c03-8755-5423-dc8b-cf2777e7d590', 'c1765d7c-9692-2bec-6fdd-8af6f40a4dc2', 250, '2030-01-01 00:00:00+00', 1, 2500, 3, 'confirmed', 'eur', NULL, NULL, '0664b214-84c4-d300-0001-9d10be5bf112', NULL, NULL, NULL),
	('0664b214-84c4-d300-0003-eeb1464a712c', 'f76a9b81-257f-1782-a873-eef0d0e49db4', 'f33a98bd-646c-51fd-8236-3b8cd1cb2e77', 'f7e588f8-d5c1-045f-34fd-799233cea0df', 100, '2030-01-01 00:00:00+00', 1, 2250, 3, 'confirmed', 'eur', NULL, NULL, '0664b214-84c4-d300-0001-9d10be5bf112', NULL, NULL, NULL),
	('0664b214-8420-cc00-0001-5b537d22f9c9', 'f76a9b81-257f-1782-a873-eef0d0e49db4', 'b91bef59-ba9a-a7a4-c926-3fc1f210e3c0', 'd1c64d38-9c41-3761-4fd2-bf209344d765', 0, '2030-01-01 00:00:00+00', NULL, NULL, 3, 'lapsed', 'credits', 5, NULL, NULL, '2030-01-01 00:01:00+00', NULL, NULL),
	('0664b214-867a-4600-0001-73f3decda55f', 'f76a9b81-257f-1782-a873-eef0d0e49db4', 'b91bef59-ba9a-a7a4-c926-3fc1f210e3c0', 'd1c64d38-9c41-3761-4fd2-bf209344d765', 0, '2030-02-10 00:00:00+00', 2, NULL, 3, 'reserved', 'credits', 5, NULL, NULL, '2030-03-12 00:00:00+00', '2030-03-12 00:00:00+00', NULL),
	('0664b214-8752-4f00-0002-e7432dc64238', 'f76a9b81-257f-1782-a873-eef0d0e49db4', 'acb04c03-8755-5423-dc8b-cf2777e7d590', 'c1765d7c-9692-2bec-6fdd-8af6f40a4dc2', 125, '2030-02-10 00:00:00+00', 2, 1250, 3, 'reserved', 'eur', NULL, NULL, '0664b214-8752-4f00-0001-66ae6a46e5a4', '2030-03-12 00:00:00+00', '2030-03-12 00:00:00+00', NULL);

INSERT INTO refunded_spends VALUES
	('041fc439-fece-b9d5-4644-000000000000', '041fc439-fece-b9d5-4644-000000000006', 30, 10, 0, 0, 3),
	('96726298-22b1-6b36-8579-000000000000', '96726298-22b1-6b36-8579-000000000001', 30, 5, 5, 30, 3),
	('f76a11a1-743f-55c8-57ea-000000000000', 'f76a11a1-743f-55c8-57ea-000000000002', 650, 650, 0, 0, 3),
	('f8dabd6b-4633-39e9-d04c-000000000000', 'f8dabd6b-4633-39e9-d04c-00000000000b', 100, 100, 0, 0, 3);

INSERT INTO repayments VALUES
	('96726298-22b1-6b36-8579-000000000000', '0664b214-76b3-2800-0002-d72d180cf156', '0664b214-76b3-2800-0001-270502dd36e1', 35, 0, 40, '2030-01-01 00:00:00+00', 3);

INSERT INTO replies VALUES
	('2027-01-10 07:24:26.536968+00', 1, 201, 'ed9ce0af-9344-60b3-fe5c-9064e031fa6a', 'ed9ce0af-0161-a5dc-7b89-d009e368817e', '4ac3382f-e485-4be8-6a94-d205ce78f87d', '\xfcee65366afdd268a4b9f910c06f75f44b994188f81eef395fa1f0bc7a17a36336a6ec683688bdea9c78538cea529610097c1684e56822e20270d4491b7adbbc63ab6cdd532337da825c1b2bf1b85db1bbf528e5cb0262a5efc3eadf1dd6c61b98253d90edf2fbbd9bda320ece167c0340abb31aba77acb0817472077a55935011b349bf49df32ee994275a56dfe4a380c5fa27efa3cdfd720ed8fc0d6e45c13f285258f8070451581060fbb5870531660bfe797ee9718f65baf0fff8eae48412ff90f6c9fafdf9cdc5f491d'),
	('2027-01-10 07:24:26.597952+00', 1, 201, 'ed9ce0af-9344-60b3-fe5c-9064e031fa6a', 'ed9ce0af-030f-ad21-0327-699b870ad1a3', '44946d80-7885-7249-8101-f8d2e05d3f4a', '\x91ea51565b6d1dd072c70fe0a0af88a571db76d157af59499f216ede91d4c61261ba68ae26fb83fd88f4479af95e9494292f42aa1bbfc356ab596baca985581d285de6e73f6639f9eaeaac2eb18060e711c0f5b5450ac04728557f68fb8976c395cdfa9d011f090664588c46512745f6d1bd5ea6abc7d432db9f1a092873f4816323da2cb67603cf47b89ced08cfc5a270839dee553c9a889cbd188241530c3fa723529cc175065175e3e5138bb055d57ab9bbad6fc4378c716fbbb51b832b9ab1ddcc5963f21aa811a1e47084aa82da6207af02bb215c88a91d2f805a96c2565e'),
	('2027-01-10 07:24:26.79036+00', 1, 201, '0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '0a3c80ae-d976-c8a9-7d91-440ddb1bd43e', '243c02a0-d13d-b28b-42ad-7584fefec874', '\x8d2fc9c99ffa3ccddd1ceb51ba2bf5f0e87a82cf84957ae453521a2278efe2daf416926094b4231c874ee438735181f3bec8704b1a92c58d210f5fd7f5842234a0191e0bbc0798085b45caa85b90ec5ee3ab1362ec18d0fdb2a7912aa51a64f9a527ec5b2017ba96a1a07f981f0d37b0f6bb34ce8b872c1167077dbc40395af2bcc84dd98ee4994f3150ea6ccdb13a016a8bcdf3847bbfaa273f725b155a0d4772244917084760e5d9aab2f8eebd325dae8f5b540ea04ccfe07922e2f1111b179dfe5d2ca381b693a1dc9db838a0c2'),
	('2027-01-10 07:24:26.815274+00', 1, 201, '0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '0a3c80ae-a049-ac9f-4e31-22ed80a51b45', '45ce640b-8519-930d-58cb-21bdb9d2d22e', '\x006a3c59717043f757dba7097ce9ba9ff567337e983dca058cbf35159d6f64daf24f3c325b96227b59cf4587987bf26383f8a58637cfa4344ec36b59634a639166f879647b91011ca4c1846d68ae212e7e6e4bc9d2773597ffbca6613f31c09377dbb372172d78d5623993906323506078642968517e60b4b7e42966a8c91c4cb09a36a00e31f3cc53eae113abe9a9dd37a13150c42e627a66102e5a03e0aa26042129fdfdb583ffe283e8b75148a7947f5e74974f9dac77608d97763de804f7f888329dad6aaebfaa01ecdc9d5aa752d8ca5b4c9ec8e1be4ddc828346081dd7f7a23d'),
	('2027-01-10 07:24:26.84228+00', 1, 201, '53146af4-ac7d-f378-4d85-ef8d30cdc26b', '53146af4-568c-0299-df0c-10880a7993c3', '6de0c047-d542-d226-df1f-442a319a70f8', '\xf0b20652d946405afb78406a17ac9ce8ab77793737fc0ae6f9f1974d4ef730817a7f6007bde156d488c844fdf9a3d82aa01de82598195c1a1c9ad6f379686719475efc56611a8aea2e29afb6c36fd5d66143ba189e45a35437bc23011a10c7c2e7ba985d878767bf13182949a891a03e0f26c8b0d5264001a360ce025d6a97b44ee845be98863185734b5d3ea87f5b786ee84c6956021e2dae17b9b6e623e663f1bc9cf2a13ec65a622ede61924529db988f12fb0b45d8f75e9b70c6e53d143cbb5a7c013c94eb16b51f1a79524dde95'),
	('2027-01-10 07:24:26.866544+00', 1, 201, '53146af4-ac7d-f378-4d85-ef8d30cdc26b', '53146af4-f5ec-3a10-689d-f0c068ba9446', 'd750c83a-a9ea-d254-d4e5-47031fcc3963', '\xb784776413bd99a79c2a09c54400232a0196ccb47af25c8d512e16827f41d8eaa4ddf47c0036669f4bf753e7f99be5caf78a3399edbf005b487ec2783e98834e9ce93a5b855f9b121620f22db20a3dbff374c83a8e731fe55cfc9d7a743e90fe3637e8831f694062a0a564aaa7b35496e49854ddba6e385ccbe02d6bbd002f4c1cde9e24d393fcb1e352240db5cc0e337c79060ca0a9be8258fbbea230dadbc1bc04229b7c323de9e89a2e8f3bfbafc85b200c189f6da2e4f26303a96a2894b3ee60b62d3dd5526708af9e7a7ccc6baab532a3573b0b012a195f3493a1a20d4ba6054ec9e41b'),
	('2027-01-10 07:24:26.87987+00', 1, 201, 'c1435fdb-1f72-1491-d4a0-1b935b4b115f', 'c1435fdb-cd8b-5956-4a59-609cb850aa37', '5d4a100e-6f23-ea4f-0ebc-8de9a80ccd6b', '\x209760aa45e1c35e805f0ac14b2785f0ae23442116b22d83e53270176bdb3734cdd46f160ecccd6598bffd5f36345d5400fa738f26f93639778ed550d3762f4a171d480b237faf1eb0985a9f45fffa25d055189b5ac7aeef22df2145386d488ca42a8fce871055ffd74c42253a5ba299fcef54d5ca7b752ae21b2bdfbd65544f96af94e4974d41e7ab67d3414e327c76cefe1b11e85573eb6be0703a8008ccc77313c837f354017c6ba84d73cca583d9b73a2fcd1c21a25b67b3654a4f7776c26cfe63b451955e68f43885fd3de9d5'),
	('2027-01-10 07:24:26.896048+00', 1, 201, 'c1435fdb-1f72-1491-d4a0-1b935b4b115f', 'c1435fdb-774f-034c-fa44-4434893c933c', '538416b3-8fda-e42f-7d5c-6d2477e4af3f', '\x1badbc6497e78cf9ef19f15e570f2ccd66c9f58a78c81ef6f00e1c052cb670b3a1b55b16a3298b6547cddeba2add4a45926f05e6519bf5929bd70c7b023a0119a7b61751cbebac121315b0dee0168c214f3973c14832d331b9f7511cd38ecd06a8d0fa942b7cbfc91af5dba78fe35ed2b51409e43a1e92bbb74ec7346d97614425c6b52ce64ff10c3806172c852d38dafdf4a726dd17874b78ddc1a20438f990b411eca1b2293008d6133b5c29d34ff3680d748d1d302f7c3f9e7d00980bec910617f1bcec01681cb3ab5400532cdc9795b8d02283722bfa284c2022fe3e918f9582cda5ba85'),
	('2027-01-10 07:24:26.979244+00', 1, 201, '6d1971e5-4460-36c3-335b-db4fb70632d1', '6d1971e5-01b3-2dce-4f6a-dcc153d5b7a3', 'b1f4cfae-b9ec-bbcb-14e7-452153538d1b', '\x88665cf6f5db4dbe6392b2a57c6fb05a3f225a3685addc4cef22a3ee4d060c43be0009a17f21701213e713600b920f03144905da1257ead54a7af443df7af6ab3dafb24d9ed653db62aa51c58b657292114dadd475f51aab12b55524dc2622b47900ce53991080bbb8ebee0917d587cfd519d1b762d48aa45de0a4ee636ac5d38bdb7cc5ef47d832a502ab0bfc8875d64bbace2479c3b921647cac0c6aa465c41d1b60fc867118e21168c1daf5f280e30144d4f62d2cdade0e81b556690a7106a5b2c325ae3688fe48ff4451'),
	('2027-01-10 07:24:26.993613+00', 1, 201, '6d1971e5-4460-36c3-335b-db4fb70632d1', '6d1971e5-bf36-d8ea-6f2c-b800ca3ea0c7', '357765f9-9053-8f70-a3a3-069ce125adab', '\xdf6967059937c3fbec9698129d032f8504de95f05abc4eae8abcc754b14bea5d14f32c2741d064c3a4cf666d1d0edda3db903432e7b15ac001b87a9d2fe0a4164a14b418d72c34d8c7305d03bb6afefce8041bbdb616ffa1556f43f22cd53773ef3beb83677f76852b00a3fa898b4fbcf831bc59f8dc12647636aaf2b230b9ce0e72e6c4f94aee792cdd5393bfc5118b932c4160b8be327d8c094aaba66ce04c8caad474532ff5dcafea16b837e42ffdbe5374c107a76ddcdae15ad297cdd5714895198007644c12c8b0bf776d56564b49d0558081702f5836d984a920e7d6ad99'),
	('2027-01-10 07:24:27.042541+00', 1, 201, '831459f7-8b0e-866e-4960-0ca8e7b446a8', '831459f7-9f3f-71d8-4f92-05bdee43ec93', '935ffae8-2aeb-2a1b-c920-1f4de0cf5a55', '\xb328a824d12efb5f5bdd1bf5edb02a984c112bb7a2af3b8df4177a4242e5f854d896a9422c4607bf622b1d26d6907b431939fe86f7a8239ba7ec0b1042cbdb9ce00416900a5acc9e3b3b800c2050d918f8758b182260d36113aa32ba534db3411a61b52bf66460ed4c080d19f9965831cb2dc006790b18aa33e6a19e47d93f879d07f23ac963b73d3fa7d4c7895852e18aaf43c59eee715916bfeb009a28488e7b6033b85266e44ae3820793a581e606053cfd94fef9055883838b1fe762430bc0926d2cf0f38909ca1a1acd'),
	('2027-01-10 07:24:27.055651+00', 1, 201, '831459f7-8b0e-866e-4960-0ca8e7b446a8', '831459f7-10cb-497f-d7b8-c06c5f72d42d', '8a8509c9-8a17-7808-226e-b13f612008f6', '\x654835f4da0253509da944f14eaae7dc7e02ce8579c63a4ab3726fd16ad8b5c3f3d5fdb48902ed3eaf7cdaca573d29ba0243ff18779aed259ce1386e23ce124dde575b983aee6281b345fb29cb5154424caa35ff92aa369316849ea845cb16517597ebe8749101a6ceedac165824533a0fd199f134bddf84b196d85a9fde85fafbbd0dccac834f6ab12dec01c9a535ae5c014c558a0c61cea908ebaf4cc5f13e7614fb763b6d91b64df2ad523a3268722e5affa4675f6a1502c5aafe31d7a3954823b9731ce1ccfed8744e2a141406cd0a71e562f01713d21802e58c934bf0e4a0'),
	('2027-01-10 07:24:27.121079+00', 1, 201, '2c33da65-8384-b6cc-cee5-2bb02f90bbf8', '2c33da65-bd14-7444-ef59-5a369dab2550', '14b129da-29b0-7458-647a-74c2bc0f1a2c', '\x17a57d2c89077a1961c9c503050e9781426c47c0330ac4da2912791930ff45efa0f46e6ca209f4e4b7300c8eadaaca338b414a8e6bc40533a5b24710e162a09581883b43508799e6a275dc60a852ef7dd4f228aa15f49dc2e07221cc8f8c77d5d3993b5105dbc58da0a7ccde9fe33fc72783b52653b68e11790a09e8b56942c91eadb41e54139f66ce0ea00243508ee45010f23748c8d69d91ae0ea5902cebe8261dbc5013a2777f1689a6c5932166997acc0490f1557390ca9b0069b72eda14dabc56161ee6508f91'),
	('2027-01-10 07:24:27.143576+00', 1, 201, '2c33da65-8384-b6cc-cee5-2bb02f90bbf8', '2c33da65-2d1f-d3a9-9ea9-c7ecff050616', 'fe6cebdb-b0c0-cfe8-7710-b8f9ab328bd8', '\xdfb4cdda787a30702c4cee495065f2ebebaa381002222abd51ce721a1eea8ad54c9af6867ae3f01310c0884b9be59828d03ff45a84026bb6d9a9079ace8cab480ce55cc2af597f8b92ccf069d4dbd6491b491756d07621ea52a4329931eff1caf028a73ba89b7ee692f48ee0e7153a69d608a600087da8cc096770a23a32ff486c51423474900b9242fa617aa066ebc341a3c2fe56f33ef67b38d23fe9ad8a62dda5f71986cb15d744de78d2eee0fe96431545ee68789c72517ed0ede8863d713d83eef3dcd8fd95be737e1c2ea6c8004c38ea3c8159ccb306564f97c488ce4f92'),
	('2027-01-10 07:24:27.578465+00', 1, 201, '0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '0a3c80ae-70ba-d6f2-a9c9-20f1508c8e26', '2a2e55bb-b4e0-f05c-a3c7-a1337960a395', '\xfc37b29acdb689374528ea7984bb9dc6d931dd5ad77d48759eb6b98943c41d2e299e2e8774c96cf0408ae68b21bf7a556cda44f261f055e3ef32370b1ef5917e6ce2f932de44223cca39ce82266c5341848b8a884caf2733f0aa5183bbc40b5ea97e8829aa7bb0dbd09a9b9a6523ff3ba52ca8c3a4b307ba390fc15e8424a5259a081fa7c206e5334e7166a6d904f325dedfd4b634f5725f28b2bfe8f4411c79f11e9d5a781a747db573bc0e472205e6c1541c6df3db6f2057c3ff444f251aca6824f99ddaf0b636702e85b385df93bd4fedee382e813e5471af159a1a5c2ec76b07'),
	('2027-01-10 07:24:27.649803+00', 1, 201, '0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '0a3c80ae-07ca-f40a-ea5c-18c4638ea0a3', '8ef8bd69-919c-11d6-d951-ab3df8f77243', '\x58b21a00c4b9ff07e25c55714c9838896b0cb4b3010a9b7b4b5175c49f3a19169d114ecc196d937ff774a7bab4d3c122a75c7510c18d250649a223544d6e360b59eb080ffadd367158be20187d96f9bb811153d8ec5b17b8570f7c0c23d8f5a01c371ae6d974d5d4cf9a62c82b16d4690223e013f45b187220d26182a34d459e4e5c778cdbd1dfc2973c7475cc27f614929de67e564d150759eea6f197c53537ee15920ca3833cdcf189b0a89c132911fb2c83bd1b3fab1b944bae6456cf866790e65d7067185c6d9a1fa1e5d861c66dd9916a52c1ae87d058bd24307071da7efe8220d9502d8771f9ab3dffeff391ee0538fbfb2b1a8e22d467acf4ea23554071e799b836c66c940beae8e6797ef81aa3c27688880f8bda8e9be0a98ed51fcc91d16fa07f4d0be196f8f14e93eba2e042a286b4c5133fbbca45dc8061f22dcd86072a7194181c'),
	('2027-01-10 07:24:27.722417+00', 1, 201, '0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '0a3c80ae-b114-d839-c8e4-4a423cf12146', '3f3b79e5-4c4a-60af-9279-a97561fdf5b6', '\xc9eb039384bce4ba7586f8455f1095145f850ebac2fecafc9a84cb521a2349a43b4425fc48a53fa2ccfd44365d824d3fb33b44829c371cf8d79ca5b1070aeefeb2fa2acbe6c1568de147f71649d6c55706154b5098ae66021daf65232da251379bb58a55880655542fc048f4272c2bec3af601e2dd7a12810a12acd50a6457b965b4dd00d4cd0b80ff50df2fdffde51ac754a94bb94f2fbb7b2492a2119769ab1aa5caf9b5c6399702cb8878ee11c9274f85108061f6adb97e92c17666e5687d89f4936562771d44a5a219cd0e42e0e0d7fd780c6b782dc6817f80aa7e7ac5cefaa771'),
	('2027-01-10 07:24:27.752783+00', 1, 201, '0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '0a3c80ae-9e84-b629-82e1-3385c912bb6e', '43f14f32-e41e-0757-d183-757f8efcfd28', '\x1f8b8eee24c1679382191b6bcde4ae3d9274aa0100247078510c5e83886be38de7f55d19902452ed6f9916a0e8ae258d036a2af1ef15d4563f22edd19407de06da3646d2e1e273c03c79492544e3cbd78cfb74e1e790b3caa5cab5148fc76e1681d4555bad1469016965a6ffe911526f2fde3b8c30739eb30f24adb899fcf1b124b2afa4fd5f8f3c4b94fa14ea8f0a120b1b52d3e06a682a1b1b03e5dfdec0fc8fd7e4df3ac9305aaffdcd70fc941ae78e924853de34ff83be100ddf6b40c70d336b5dc3d7b850e8060cebdba9d52f94aa05d253cbd8355768dad53a3d830ff8'),
	('2027-01-10 07:24:27.78228+00', 1, 201, '0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '0a3c80ae-43f3-6bbd-b524-e78f589b3a14', '3885ee0e-a7e0-4ceb-04b3-7bdbe411e22e', '\xe8e27732447230c676f042ef3394f294d7174faf77bac879171594eb39af7251e7af687d21d0fe7f9100cc3dcea527f1944b66fb27abf67b5ec0d261f8a733842367460ffaae29338c64bdbf69809e10cc55ad3cd1ec23ffcd9c29985c2f4ad06a6cde9ffd68f022a8956efb6390c338730e12307bb012a3bfd444efcd020fd647f76de5b639394d18a4f435580578355764669e8727e979cdc83121ad4879e3133166637e8d3eae5dd87c047966445f1a6b1d3043b2427d87fbdc8499ad233ca56ac81631170453b8f0b3bd689c02aa836dab60d73931cfe060a64834c0974d2495d6'),
	('2027-01-10 07:24:27.812698+00', 1, 200, '0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '0a3c80ae-e752-13cd-391e-b0bbb7f571a7', '63236960-89a3-d592-9919-3f3b7207fc88', '\xc3829c7cc0f412199b1aade1e73148aa2ded14baab0522c80eedc2e787a6f089ab104783966aed7e5a10853b77ee213f4641843775fe0023e4f46ac439f4f46f5bf745fde23eb58aca07a4f716c7886094af25309319d6de0ac2e8d41d7815520b1ba71f3fb27b38c37d94bf19e8f47a422bfa1f754440968a15bf518cd371bb77b2d05bd32b750a54ad0c27ed3349e43236bad579b7e52df83b59ab510b0e85fdf2cbd35ec8b3ffccbdb182ddf5d8387d394a93f26c54a083f8a3c26355a993115abe6861efd3a67781659d7e707bd7790263eaffd44268d9ad69479e574be3cf98f230e1f2984871c7198bebd7b8746648908d06e5bc3fc38ca1923d7f2df1'),
	('2027-01-10 07:24:29.201484+00', 2, 201, 'dbf6a546-dd2e-b242-34ae-5761c480d0e6', 'dbf6a546-0f49-e6cf-dc45-c4a281305f2d', '01474293-8366-e849-a37e-c7091015a661', '\x711f4fdb1603ac60c3ba881e1fe927ca8465427ba11ccbca2ef714a9cb2f371ffca432b186a1b43e854edd7ebca716e6ca73226657760e2074c9b10299c580227d47e6278ac0e5e0210b3a2d4466190ae4d0cc22a1a73f89748fe30130293990dfeb9f66a812e183cd0968546a87ae5d62ef07cd94daef57c498d9e485a09e1ddba2b356d8c20e455cc827a4009c393cc730397acd8839d0d15b67a889a815a62a19b3926bc42d4b95f20365621f05cbfaec230e82c0981e045e83af78816a5d29aecba7be3a105e2cf4c8ffba8ab05bc4b48a2e1cb8fc56f9d041c030fb8854a0151fa8a314af8183ae437939f12bca161c3f4f4ef32e889185510fadf33cdff112ce92c431ce4746c6f72e68fbdefe2c9b01f171410e586b3c34f4176b1484089fa285fe6898caa70e799cae96dbbe4bf53840d7de350a66d1bbcfa12eb250'),
	('2027-01-10 07:24:29.258488+00', 2, 201, 'dbf6a546-dd2e-b242-34ae-5761c480d0e6', 'dbf6a546-4a4b-d944-d795-0fae63a11058', 'e9831cdd-2331-2f2f-5a8c-992cc87a12de', '\x1fd25fe058da61dcaeafa72cf44ab977561737c1ffa5857c572a64fa38a8f6a8cbacace6d816b2abf19b3b2c03cf207128d9d2510aad55912f09b9c2a335eea4c3e21bbbdbd36f6c16facb4dc88aba7e33d22ebdb7cdc6cec656fdadd46be5f45de1d2e25d1787831a5a5ca3cc270571ce589bc8ff334bde0dea417e765b5df2e7a4ccd13a538e86fef0d198aaeed2aaffca30f98d85372bf1fb675c38b88efe8efe2c06704679099e8fb09b377b4d6befee9ded90b8eaf910c44cc98f7cbf695f9ff5abef6460fd79d3'),
	('2027-01-10 07:24:29.581407+00', 3, 201, '00000000-0000-0000-0000-000000000000', '5d5930de-efce-0f1c-1887-3ac64caa025c', 'e32fa2d1-0640-a9c8-001d-bc7357cac9af', '\x1ce4540e351e0675f9f39666fe9a975fd1c1ea86ea4371a3c6b99f1f01d61b18e33dcfa129bb60bd56bf31249bc699ed161ba2d6519bf610c4e7c63f7709c11dddb7d4a2f5632dbcf066fba5b0dc69f965d4fe87c61e147a5e735506b6a1799d465a580181026bba7da077e29ae1f7a03aeb38083256f0bdeff362835263af500338549eafa36b32f1e2aa28737d996c3ae45097e7f69216e816d5f1983361f44adc21afd2dbe4ce76b039a58310293a4c13498c65e9db295eed6e91ed5b098d259590d86c1d2c4a2cd3b8a42f7c9adcec7bfcb7103fbe2cafb3ba969c8a300d49380a117cae0e5a'),
	('2027-01-10 07:24:29.625529+00', 3, 201, '00000000-0000-0000-0000-000000000000', '448b802b-637c-6d13-b219-da728fa094bc', '6eec11ca-a827-e62c-d735-fb68d447987a', '\x1a1c9b2ae39de964c1e54a0b7f691672b487c764ac32df6ad5bdde43a0932022178b43e3d0af7723163118c89d6d92a0c6ff423936e47b4eb59f63b576dab23973435a24f0cdd85f26181b823895dc668931700b97527e996298cb95bcde2102612579fcd327d011fb432c924e0cda1223a7225fa37e96de35e6cb8ea85872734f1cd614beec5f985fca430af74676c40e8a0f507f1a6dbfada8cb000a6f1ecff1c5dcb650f0332c04bd099aadf9a262da1f8cbb38a3c5cc54e7db737cfac7dca988d4b9870f9fa680ca022d24665f3c29069d5d80fb6e4483d259d16cc76833462a4eeb'),
	('2027-01-10 07:24:29.747935+00', 3, 201, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-1254-b6e6-e68a-a07cc162d4b1', 'ed900b8c-6bb5-b64d-0d57-1b577925710c', '\x8f58f557dd60cf982d49ee60307afe3b7a2cd4d780608c9a03872daec26e00ca2bcb83606177b746b7b8ba2b796e81472c19aa1b5552efb6fdcd36123b21eb7e12f16cba1dfe68dad9a4cc4f283b557a49c2be6205fc87e4d01256dab0098bd4c18cc2d3fa6a833d4a9a32bac01542bd72657dd98ff73ccce6e7e46dabe860d156e6765a182e5c8680464e63eab060a233f4c7a6da07d38a423229bda1731a971b51d4fd21d5582aac2dd3701d2821763ec9da0d17d5ba59fde552483731b35f3ba91f3a412c28cc75c6c6a2fd7eb3694e73a154c333c61294f1d52bae2d4dd9f03f2a3f49ebbbdc65fbc5b2d6be9e9b79ef5e559c7b2215e2cb4794a704319eaee3bc0edf649530e837f862b79acb3eec5cf383f367d010ff76dad1d9db028e4539b3c1bc30448251d71d62abe0949b7227212433bef78c82d922018143c73277a60acc8a2b9fe5d807a899911b726e77a590c3cf776a61e9232ea0'),
	('2027-01-10 07:24:29.802603+00', 3, 201, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-3b5a-5e85-5296-ac4a23b891f6', 'b58ed0f1-d57f-4329-88f3-8ed31887df39', '\x9486ef9443416d2e4c73d8b6c1645d7e49f21ce856cc60614704985852bc3e3bc8db5242b3ca6d7edf03aa002537ae1ab29ce63720b5dace1547680e21dac84ad0581f2f14118598acc1c095c48eec3c4d2f88b25e0e4ef529740674f03892dd2094863f3cc18bd5ad2c308f99a2f67176743102b81afe3a4109a532fd8ec758774c824cedc30212ed16bf285e3947800dac30d9cfa19ab58700421154aee50cfef482c086b1c2c6f638bb7f35d04a0b8f4b93c6947aad4ec5373fadcff5143c7d17202580d2730f27696e8212e5c0dacb7abb3bc189ea9b99bf19a419c98837bd88ac2ca2575a565d1fad6c2bab376b4711a283c225af5ace89e0d398dff3d202837b0484b2ee085daac9becefd07cc8ca3c4298b01af6c005546b83506381c2eece9414292a67355c470ac0d8d6eccc702a4d3004828f19eeb78655c65d1e1'),
	('2027-01-10 07:24:29.839814+00', 3, 201, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-2c25-a969-548f-b15ad4fd482b', '5b29e93b-2e70-b28e-6d5e-6607a5aba6ea', '\x46020bc336eb65c4d60d7da3bee9b6f3aefd9e1b23230cc347228b329093e4d38dc7575e60f999770dd462689fd3da1a90fb4d894204bf770534ff8971c18242c4ffbd78f89ebabe06f75b66e33fca3d2c512828c6b0470191b6702c4259fd7e88074d2b22f290030f8199d131a14d32acc69968cda599dd30e5daf63f63519717e2c3fbdee18dd37176a55abdb6c281acdc90a56c366e37f5b04eaf54ca86944f8546d6aded8456d68e94ff20c92abbcb41b6d028dfc5306da9bbd1f16b60736b8233460d26af9602a72fae5b2929220b9423ff3e2eb3f7c367e4887287b5394128de26951983e0ffed08fffeadb851bd3a1d9ca8979d604b5f00d4ecb4a02aaad5632c20c09842074f8e1f160c64835700920e84e70838c7d4a35e5458671e7f951108cdd2490547d1fab1a05a91d45463a244a65fda1984247adc6f5d93f19e665a'),
	('2027-01-10 07:24:29.87224+00', 3, 201, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-fee2-6f37-7762-bbe7f569e91b', '4448bcee-f5f5-cf8c-6ebb-232607e21c7c', '\xb5bab7d7b67f73d852a6754517670bddede817c757697173f98e59e164caec5504c30211519dd26b789cb27fa5a7f0b0d01055b9e06547e61dd5d6b22b5ada9d9a085c75e22446cd435d649c35dca2fb8c9c2d9d5972a441ac94c56965ac56dc0c1657afe594d6003c826552b3a4019ea182cdd0bceb93d7bfaf37d26cb7ed5285757ecbecdaf480eb7b6f8676383204a9917177ce4b37936f36a769d503526e7c0909717b94720343dd3f73bbaa3fd5351912ed7b9d3c41acd8048aae25fb822f0788734bc12834312a14affbeb09bf3a48af610e955fdccb9c8e8252b3dd9d29f61ad90fb9ee60ced2e5cbc75eed138e23dcc41d1f0c700c33e6a212c3d6c03a6049b213c362f2e1a173008edd7a58e6c8335a7ff464478c9b9ca76e05f65b4b4dd4c12899bedcfc82fe2416958fc51245'),
	('2027-01-10 07:24:29.908633+00', 3, 201, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-3378-adec-7509-1177ac0eafdc', '597bb1ea-da99-e566-ae1c-1f793801388b', '\x19c00e80e31dc81b15ff5aa45f4033e78c443e2310f5c9e7f24dc7a252d7b76902c5ef0be8a7851375a76c1c317e6ddfa58227be6ea7a231a89367ee9fdd669ccb3a144223c03a44ddc77ec0453134c577ec3ffc993c6d850f19b819af5834b8fd93b091e74abcbb3cc8a25875778f6f5be35e43ca30a562e602e9f42713103cd80d223ee5929356975876e23906a20c9b7c474269191c81a124659307b625b1068d8f0fac98f3f75fc0eee824f364a763791ccc647cf695ed0831f6ce8f0b680de7324728b9ff630538b67138f03051fc8fa7836cdd1d14c17def1ed1e86cc77c1616cec74dec83204dce09676cf6dc2f98d0585aa317c9953a2cf534d0a93405b2143600ebdcb65c9fb9f7249a535fe1f1fb4520c9728790b487ebd74d0c79581caa3084c89ca1d3e2d28e8356640d71e874472d2ee4905cfb676453f6f7acac7f80d1c33ca2bb89077361916611af473a3791ca656c9bda2a6519d67c011e8798274e98'),
	('2027-01-10 07:24:29.937648+00', 3, 201, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-57d6-45e1-d0ac-e46d1f762608', '7116d053-9a72-8795-c9a5-ba76cbc1dd83', '\xb82c7149c30d864094e1e00d5a027de16dd415681cde43c1f511e8265b36036523ec17d87c115f2f4b908b31318d8910f6a14df4d9334733450d4a3693624585b2a471a5956ff23c0e3e25e004d591bbd033f7677e95d7061bed89490d9095a1ba1df4a09346d26962f5042135976dc35a266001216d5f6d656de87ef837d5568be77af1150c4b39aa11c9a363f7aae9b2152c1bcd181b1a9a287f3c3920e7a423ced540ef1af69d844fb28ca9a39bd9811ee204c68d858ca488e07f41bd2e3c0d9cc1ba220cadb243f703931ecba9d42f792bf027ff91b6b303849c543a48726383152478376c17e16a82ac942efdfce553d36825550477bad6a52f59b9cac1b8a6fcab7cebf976584622894cdbd7d5208503a002956b993c06d1c43c807b8e81e5d8f5cf65694b01e3862e24ff64'),
	('2027-01-10 07:24:29.965611+00', 3, 200, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-82a5-ca6b-1bdc-98c518df5035', '4bca594f-11d5-49d9-e9cd-377769cdb729', '\x997e2e6ca15f59c9b1ca8211ae7bffe1c0ac78cb44a6153057004aef15b04dc969a07a8b32d09b50256f28ef349134a126607fcfdf1eefc648d30bf4e87604c98359253525a30be85dfeb586db1a8e0ebb1abd3249ea24b955a83ffbab3bbd3b6a26dfc05b4c81a378a56afaebf8b0bce066121d91a592a765a32c18f10033468a4f4426db9dbf6f00789446c3f510a1b21f7a2fa3126da6ae0a16d698fb3e104acc79ba622aae1faea4fb60114a60b0d88e23682d39a79e948069b2bf4d3f11f6f2d90b0e86b313712c1cb1c776894b60f588326651b0126dc68f0792ff55ca7784a0e9618caf877355d2c4d80b13113678353a31353a540675d710e34cac06765ddf7e63de17566c376c3b84ba1b17139350531ba419a56018c04841a1a6af10103355c423ae582003b92138cdc9'),
	('2027-01-10 07:24:30.0089+00', 3, 201, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-a0ed-ebff-9940-3405758a548d', '82b2100e-2edf-8621-6cd9-b487d1ec0527', '\xce661ef60e5bdb2d460dbc77967b5923504f305ada549bbe2f3595beae40761a58e1473eef119a244642af55e5637235f7768988b8e8e196020eaf6c0b612ba4e9e26c2e5883aa80289bcb1e3f65a8b1264b9655a84264ae01d083de06562b982bace45dbc2a396e0815a77cf0bdc7df1e689bfc736e24a28a4c091544ac0a44b58c39f68fff672f6a901674f8b7dcf287a621ebf001ebc8511c3130684a600b30a4314441d3c62f69931d935606e7422aa4d4f1e8903c65dff84d811c75faf1dc64ddd93b0f3a45449e7c0df7b74388f3caa16a36c5b7356ef6900ca6b9813ae4b2028f7a6a76ad3fe033c114ab2a646e7190295d67e71efceb2ba8d460ffcaaef3849c7fb768476ef695c6c5832739dbf1ab47dd0a28e013d2bcb623ef348328df6ef92fab1da568ecc7adc9637daec8ee'),
	('2027-01-10 07:24:30.053635+00', 3, 201, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-a2d1-0ed1-0781-0d96caa40693', 'c938062d-c359-8dbe-0019-7fadd193fe35', '\xcec80c3f5ff8bcbd01d15f066f422731639e4ba4005bd17fb0e881aaca692801e4d3b06a26c40beecc211379353e33056c087a17a4895782b656af2d155c301336eeaa3f98c3aff78def128488b815c1269a9016a57d6d99f1b290029912e2f80eabf40b571090aa46d263b68b9edbf1c7490b04f089f2ea0f1453d4febd8d49f63fe38c6c9baa60b59cf291cbf6dc0f3284168eb136e076bb23c3a5798af4fcaf2fc3accde417581ba3011979dec1535b2e25099d1fc5b5bbb8b86989bd6482e620eb0e0528253c419652c8c128cc2f0141d575d61b916143c87dd2c302a86554914a17e8ed27568aa995dbd9cf2e75041750d85d4125dc900af9ec274e74'),
	('2027-01-10 07:24:30.084921+00', 3, 402, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-66a3-ffde-7c32-b69b21a91bb5', '9f5d424b-4b72-58f2-31d4-bc58d00ead54', '\xe433b67fffe7202ea95a33cd7208f2244b66b74f2e6d930119beb69a72d7a8fd29d83135f563186458c715fb43911dea83e87642efe6fb1c2cebad6411a225492b04ca6752be88634e2b4be3e3e05bae7e53668f45e147dbd6d96d3a568ea2421f845270b8f6182455a909075de2c9e2a6a294419112d096b3e8eec44ff0b0f405904c9bac898a1a2af69191b3df77740b3098cf58762eceabdcbb047ae4cd2777354ef72462fc2a0199696a1d5ee770032522c024a59a2ddc9234e3a7bb3d311e294e5502cafc8dc46a3ce9afc84853608c93ee460baf4c43ae38e31b2f8a4029a27c92ece2024102d14b75d3d9bcfc4f50f286ecd3539857e4e81ad885508317ad092834f7156a310fabcf4271856f455a2551c3eac236dca778d88bee15c641892d55'),
	('2027-01-10 07:24:30.108337+00', 3, 201, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-50a5-5668-1a88-7b8cad99fa7a', 'e29aa311-b550-6312-46e6-775b0c67461e', '\x3ce17f937c963af32f47924def01380299d707015b90e64720cf689628f87c07200f4c57b3d90b8ef7ac965facf9724bfe43258ff215aea0f072557afe06f036efff8d2cbab7627ac86f06d42c40839a1ec60f84af10070fd0a2991425e72fbf66af83c0f9e3021d1254784a04945f6d36afb017bfd3a6546bea7b067f7c0676678d663c93719d6c20073487623c3855333ff4a3537deefe7eca5de98a09d28ccdab03a7cf46501294541c7d5f493041f0d58afeaa1c84d0bfb6b56656072a8ce7c0e59db8e886472ed6b9b731c3c001020b07c6023301872f49d26250e2f6e5f82469a4676acdd77db2c1ea2b5ef6d231a059011d26bedc8c19374dfdfddd5ee2d9dc698862934ed655c85c86f8017c803068bd8dc7f741b79357209359354a7b3ab6dce8bee315ab984142aa1beb78ed92e133c70a3cee65bd3a5c23cb23fa7b46c3'),
	('2027-01-10 07:24:30.157636+00', 3, 201, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-ba4b-7cee-2790-ba385d95c426', '5a8df1df-ee49-6614-1e66-dbe9faceeefb', '\x2da1a1c845ec338098c5699064177cce27664df228b467cf55cceb1fb5cec1f6cd1c42999e042db10806849edbb2574abc512a9bf35a2138a7732f7910b7e4dc24d226597ffb3622808ebce4d513fa35f62902336b02754372a2aa02da67a72b3e6d20a0b3ea2ab30f3dc37288f44a3231be9fb6562930fc695368b40ed086dde80f2773b1c87c5b44ce35495b8d2ffe2cb8a2311edd4578d3436815cc109c5d914f1c382fd3ced64be28b89ab59d035546b7539a09d153ce69b4fb709d34d9e6c77b4c6a234f2f2c557e742'),
	('2027-01-10 07:24:30.183936+00', 3, 201, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-ed30-c9f8-9a12-114dffef63d4', 'e29aa311-b550-6312-46e6-775b0c67461e', '\x2bda3801f816254bc7a6bbcfe4516b626708daac7ff14b8b51831c4de19b5094d92fec6e6a0b516d4331b9fd0fc634ee0187b4421ff9351997d3f55221a17dcb49175f1bff823a2127a1bf7a44c8febc66a6dd5f357d98d882f045c52a40977680408a4bd35ec01d6cfb8529ccb14896775ea42390b35d13a9d34b73c8242cb27834159833bfb2057ede23a497d5f00b34905811ceb68c8a0578cbf69ed26c5cdd49e1a7fa1297386f9796bf82f590c832c672ac3aad149c9f68586f5b0853c0278c7ea3d38f06d27208bfbce26a256772ba3bab470094cfb3892921bbcf081f271474acece9dd2813712735de9f262a544d59321823e63b1177e937337665d4ed348225b275d9354c9371d0d928f352a308207589288e5d56564a360d7447348c20ce95452a6f0b57be1b88e5ff2fc9545dcee8aadbeb0e6847f2f05f6d5d8f2c9a4a'),
	('2027-01-10 07:24:30.199483+00', 3, 200, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-341a-ba7a-0b5d-d582b829e6e7', '2d71925e-c315-3742-97ed-d5658b0e94a0', '\x6abcd79f009200dca5305d185eb126ab415df7dd49f8cf3cf8c4afae261426e6661b0c78f39fe3657948dc9ef990020b3581c9854767781ec76f3d82d4706e35f3b13099b85568aa5e794217ee920cc4b0e683798e903d9265f6b10ed38d362fe156692ca48460d8225316151327fa4dbaaa902b0b80f13928a8d93873e8e066bbf86d8ac7ecb8f0570b1e433aad524359190756e1887ef3f72bf655b7e1676055e8d279eec4deaf8977728d31cfcc7c2fcfe751d230019a7400492ef7a8e214fda0ac0b3fb461e142255f907af406b913c76a265220bdde37f34469e244e7d032f3d9abcc05324833b1bcb52840affe22d65a49a62d32e4ff0e84f89d78b2ff897b33207e83e17819b24c292c9afdbf4a312cda7fceca0511214e6ff0557f951a018d53ce87b4916d0512ddf87ea0e45fe10835d98f31e84a2aad187e1596d07159e7cd566ba7'),
	('2027-01-10 07:24:35.174682+00', 3, 201, '00000000-0000-0000-0000-000000000000', '62b16a34-b62e-bbb6-ab2f-dec1bb260932', '0a8cef50-2105-3901-1c87-4f133642e108', '\xd495e6f317bf80e60551d6bc048511c30157f29198374642a4b3e619920499d509cb9fac03f24398a6ed3daf9ec18dcffafdb9a82c9f482c3c0594eaab14907eeb742c337666b840d1351f3b9b5a371e2782212c2ca599d07199ff1403c9eac32fde2981add6c4f0922bf4a44048e4e7c4ddf9d368b69767072cb747bfd5127a9901a292521ba871bba8fb2a06762dee9fa753adf11637bace4d24969904fce6f8253edf7e58968faa065e9c53e9f9fb4f1c90ef2333bbb6b01d3f6d5654bba6abc0143d27a819548b90fc00b1174ab2ddcb2c0f276a6c000a9018d3b2e7396999800405e2f09823894f0e0fa84c57cb6b5b553e4ff225899f0ac95de6d8dc38a97aa18d2a33075de16336f94354721932'),
	('2027-01-10 07:24:35.216153+00', 3, 200, '00000000-0000-0000-0000-000000000000', 'ff40c569-b242-bac7-da3e-f1297814356f', '3f46051d-5e5d-a73a-723f-aa453bb16463', '\xef2ec685db688ce46b568b3c6dc7dcaea698a65403487ea27ac4055546b7d44e3346852ac46de28739c6fe36ec94ffef37a359147f3819643c1f5b960382a576a756fd3e5157ba0c263577a25a4547356e2600fbd466c820166f65b7e1a8d9ca6d2c113788eddbb69d3cded9e8c6a723c69f9bd049f22329606b8d11fa989852dbe6e763a29913b9e45c64e3af57db39d250b62076f0a255efab65e467c598a1c490e7e05573412aa900ad8ec5dfa334537cd4c54c3d7bbf024c858877c195ed3c97421cd103718f0adea9e8d6d15445e1ebc7b44ef1efa624eedd977c8e52261882fc359d615bef68ee20c670b74e2244a9e9680b94d318084a5baaa4cc23673ab329339344aa5fc4bce80d65a126583b9647693b93f9124dace421cb167721c839d40413eadef397b7'),
	('2027-01-10 07:24:35.250785+00', 3, 202, '00000000-0000-0000-0000-000000000000', 'a2f87328-2393-857e-98c9-ae887ced586f', '75b8230a-f405-cce5-9096-8736eb34cebe', '\x5b480a79f7004bb9ac8085394837f6701388c735c2dedb6301e11694303b376d1729a7382de8f7e6caf4f853e28d0da3662f3f7eeece699fc53240d2d737dd39047fae089708b05044d8d05efa16504b4a9a384ebcf921c0488e04458d67a27ab3ac908ea14161e4f157d2a0b1d06e249a68ac028aa6a788e39ad0a87a5b3a22ddeb8ab7e5c652df58470bc7491af4d49245d5e46d4c583b8d4c37323b8bfb0db4291f5dac963fdf44c8c98193033968ca5c443f0f3254b94acd462ab152faf7deb6996c20aa69b6f47fd16270cb0abf7d5130340835f3e0b76fc0511cb878a9e601959b9173a8bdf645cf13'),
	('2027-01-10 07:24:30.217174+00', 3, 201, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-ba10-ad52-85be-7e9e5b44eecd', '25dde5f8-2ec6-783d-742e-ecdecea603cb', '\x515ddbefd42dce0496d797d2a2dfabc531df4a00ab22a9296fba4eb7a91b1508748197637d9d3be6517d41a95545072f680dc1ab47ce126fead4d2082534a047376acee11f5ae6c83792d2f85ee599b12a99f01d6abb53e8f4444e14d2273233bfa451af7c61c6d999b2d94c79a831916ad7233ff63de1f3a46a318cb88a9a864e3d8b9644854ea53b6327d3f072b12813ec6436594ce2e99785c4edd4710cca0e0abfcd647135b1e240a550233a9f2c28c668cc09220b695f606692daeb3e198291eca8e589e545208becc5664ae46f19db3f2833b4f507339f2989ddb4ab82e3ca50c0faec8c1be71d283b63e1048c2435f7434ec0b58eef2b8639898aa2fc8ba3cb9e35d5f18dcf5f9e860d7504066678aedcba37e1f9f2a4ab1c5e0514382bd0d7c3b99298ff5cfc06c9692ffa0fa8924e7d21c025792abb1f51226cfc6265e4ed'),
	('2027-01-10 07:24:30.244333+00', 3, 201, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-3013-a8bc-7ea9-a6af5adcdc35', '1167ae2e-064a-b879-302b-46b60608b814', '\x4ec751263f68308e496c228993b5d2c4cc0900b6fe8b3d7b759349a1fed897aaa756161a24b330f668ebde2e3c7377efa9251a73067a0fa886347e34f93cd9c211ec819951c9f3892a6a833efb99e7ab4119aef3b47f67dc9fce378bb8d72270723acd7720cd6ec0609b828aee4e2c9891da44d2f399121b7349ec8779cffb59e060f97b6c22a8e31f02df2eb4370ef028498607024705e29d1dbe9086ade927b9a6584f1f326bc7343bd23d3b33e692ac9eaa07ed000593a99a44ac97dee9552251c651deea23fa3843e592b3b560c38178738510729c6f9c664e5231417e4fdedf5aa081417794e8427f5e95368fc57aeeb4e483348414d3ddce870438f4ad6dcf810eb1245269c1f66334d3ab2d74cdba290a04c1e713369472e2c3fba044fc08f074e65d9780e6483711607c99c9969b832686da6b573b413046a080ce9ad94d'),
	('2027-01-10 07:24:30.264109+00', 3, 201, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-e0a6-11df-fbdf-2bded49caa7d', '7b5ccddd-c8d0-d1e1-dc72-b07cbcd670fd', '\xbb414751d18172b40686c34530e491ccb3db89cf79576dc29b92257a47b42cb79c355d632ea8b6bf406f032415a583938b1c6a2532c95bcbba969cc6b68312ea66e058688fa9b1c9beb92609e4a2402a9d4eb47d23d71f4d90098d0d38340daf393331fb868544da3989cc054b17ec28ea30c9c3a1fb3150869e06593b8b9d6bc4402b3502cef4263eaaf28ce0ba931bfedf8fb707c5e7e67b7404cbcfdc7b93444025165a1e11eb03c9b7608c9f804b218c9a8d1d49be4ed3e6d43fc92da166f4ff45975f54bccf75bab85a167f5a8c8d76'),
	('2027-01-10 07:24:30.308497+00', 3, 201, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-16fd-4684-983c-849b3a0d1d8e', '096b391b-f6ad-6c8b-c74c-78c8b2464085', '\x279f093078465d4d87606ec7f742ed4f4cbf18660cda172dc01a908ce2dfce84ac931c4fcf950e37fa2b16b380dbd96f2545a266fbfde0e8543e370ff3177b0b64a1d05c6266acbf8e893dac164dd5ead7092e805c50567f5dc953a4805f2fe13f28639267a98cfcd80e658862bdc6a22858b4c4a0b1411647e5342af8e762264fd4d870670723daa63d768c46a46371bbe88972c1a7c6201eec0bdb15be183755ce12a5a8b3aff3c770589624c0db51cb86b60cd6adfd690a859779626cec047bd8c731dd4e2e9a2f6b79d12ade2d66eb3b823c32a92cfd3829bb0603c7561ccba1ac7e53f99513ddfc7a74b719b7a5db40670f9f8ff6c4fb2e9850932600d701e22b8f5042a388fc2e3d151930a59a54beadd86a7c9c5031fc0fcaca'),
	('2027-01-10 07:24:30.465743+00', 3, 201, '9672040c-fdd0-d713-4898-217a7ed12812', '9672040c-4766-75f2-24c8-46be08a91a3b', '174b63d0-4fd6-e1ee-a20d-dcb69a647a37', '\x1bdfb7f9d4dd4158421985fe476a79cc585afaa214e06dd8ed893f48ab35946181a2ec39b0360535775f7b81d57a61336472a2ca1bb54ec247a17c948cc0f53199782cf7ced23bc4f6cf5cbe911bdd67be53d6617c428f91274d9e7301e40307e60c58922373115ab4be30d600ffc174c3b111e39f679ea20dad779e6eb7a78d40255eccf8e66a25bef01cf6d75bb0c4'),
	('2027-01-10 07:24:30.490682+00', 3, 201, '9672040c-fdd0-d713-4898-217a7ed12812', '9672040c-d108-a64f-4497-4ce84ddb912a', '9d9b6474-3ffb-ce88-e942-1e75fb103ebe', '\xb2c3a203dbfe8d676591df5f2b378e29a80ffcc68d04b501f3e472ebbacf92bdf685c99b2f74dd571c4b49a55161a57e40bf0fcc9f03ab8b72eb992e55f94eca8e8af5f34ba2ff88e3ca544ff6c0b183681cb76d05041c5a7ca41ede6d6baee96b431e71e0a4456b7ed39c0b20965f7f1b316dd4ef9ff9ca565db3c1ca7c3f3c1f92a8b79c96cac4f81cf19dac7e9ce76abe9853ed08c7a812d418b0059244f2eb0dff673391c2cd00ea2e08a6b88bf62d1168fa248dd18c14dbcd427a9b44'),
	('2027-01-10 07:24:30.523773+00', 3, 201, '9672040c-fdd0-d713-4898-217a7ed12812', '9672040c-ce69-ce71-d01d-a5d78d303a79', '154d3689-9593-dd63-a660-15199b0b3fee', '\x9ee44d9eba27ca08371f8e020fb019610cdfcc7901fa1e7f466fce00a3d141c172728db006e03730dca7eb38ef4b0a8d9d803784f7d5fb707f810be7c9779517788f40e034d32c71cb264b8c57d4ca5a548bf3017771b916c73d329eec4a3a24595f79ef9d7a924e4e2a0e7aa3bf821eebc8dee6e811d4b151431b30c13e068eb6c561eeb4993fcf924bc37c05a754da'),
	('2027-01-10 07:24:30.543656+00', 3, 201, '9672040c-fdd0-d713-4898-217a7ed12812', '9672040c-5acc-ffeb-6bef-6b16085f0adf', '94a55cb5-f822-e426-d640-de0a2da180f5', '\x604665c6f8b40163c63df354ce74646cde604e221751df04a671dabdfcfe360f5b825c59034f48067e93cd67367b74062ea5d003fe21b2605648c85de02a522f76282a1b2176a951df7d3d31aaeb229ce99d7eb9589e79d53d3e822dc744dce1f5cd58e525f9b957ef9a25b9d0fc5daf90863aebfa0907964712176449324ce252daf03db1bb8d199710739e28124ce4c3307233377ff9be526e9e09f95b80bf8e2a1202ebe1347f4528f930acde8acb35cb5fa242794262abc195ee2e60e9c4f276a2a820a92251438f461e094528fe7da81efda63ea799705c7ac9874f1838a94db7355b054ffa90e2c5e632982de34027274d7496593c5e59b062a978bbb4985f886c34c47a76f92bf7d926455bae3daf8babeb3f42b02b355b817706b762caaf5c72f665dadc6fc171d153f7f344'),
	('2027-01-10 07:24:30.572962+00', 3, 201, '72f7c570-3ee0-bac9-8e49-c47f56f53641', '72f7c570-1e8f-8eef-3e5f-a172eb932e24', '8534c7d8-3a91-f3ec-2add-f490c940c422', '\xe78cda8b76e687b955224f19c252eb359efc651b9fc0ac104f19b877a828fb56a8b07f45999069867669f19fb6e3f8beb8541e39b754db5787773de5355c50ec6414a524c56f6dff9aa48a99bf007372be1a3d977af0196fbc707900a41ae1f866f916413d05291331a9c715a4755c2cc2b9cdea843ac1ecb5adb0dddeba9e43e6b34aae40cf591a074d5ee019d9c4dcd9dc9d4b12e93a1cef0c22013d979ee8a781087cd2ff420aee032b6f6c146b000830d4f564616e3cec7824265f0510087cedcfa493f847c7f8346d245fbb30b83c9b0c0352d56c4c0acc7c9e652f3e6b38210ee0f761a5aa3bcdfd340799fcf427d0df8bce2750afe176fd3efd1c7e196e753ab336db8afdca09f5eeed732ee30722fbde3cc8f22ac9d147d7ef5b0a5cb33ab048ece326eb7d8e44a186eaa903dbd3'),
	('2027-01-10 07:24:30.605633+00', 3, 201, '72f7c570-3ee0-bac9-8e49-c47f56f53641', '72f7c570-3b1d-5d0e-9f1a-c9694fb50635', 'd9301ffb-e689-af6d-24c0-b44fdc25347d', '\x5dab0219ef41fece69b4cd25e3445f5dd3ed181df07dc004c35c85f6edb0852e092f9a726ef0b3fa806c97da40effd52fb7fd8e914a19f2d2a2963d6b906f5ad846509ba981e08f484b47690d524d9f7189eaa7dfbfcfcec3dbe90f6e87c5994657c9c1aef0671688fea826527b65ff4b32b5a63a759047521e62dddb5a284161d4aa1f45a8661afe54361a5993f237847266ea4832dd26f6f76d5448ef70c33cc3636c36f3927f0289b01d7389eef6fb5ecfc695dd1d35a9fb23b97d29399a6071bd86e5cec290c3783a5cfb1f7df17d84854474ac49ea16bac6376ca0c2b34aebeca7d8f5a4e2c958eea135361c7a6791612049b3f41a63e0c1591ae4c906418b614d8d920903269f8c0a8875a0afe0d2a56191ea0b0ffb6427c00683e1c61247d2d4248b8d37e6bc14773edf756e6710947f2cc746c0396f225f10465aef845'),
	('2027-01-10 07:24:30.677549+00', 3, 201, '59271654-2bd8-9af4-9df3-ef6adbe9336d', '59271654-8a62-eb27-70ad-55c64e2a98bf', '2ff6c7d6-0612-e760-da07-e647dd51d74a', '\x'),
	('2027-01-10 07:24:30.634081+00', 3, 201, '59271654-2bd8-9af4-9df3-ef6adbe9336d', '59271654-ae73-8415-ce85-7c2780932a96', '6f8714e0-fb74-3a4a-ca40-f9b5914e05db', '\x'),
	('2027-01-10 07:24:30.751117+00', 3, 201, '00000000-0000-0000-0000-000000000000', '770f1bb5-bb70-437e-9f6b-fa55f9b1883f', 'ec4d6c75-61c5-905b-ce28-ab04d4c22bb9', '\xdce9229eb72a667e1dccf680368bb6eb18c2d6f2c0f54cde9dd0e34fd3944f3c3aadba4606c3da12e97b0de7474a40392053cb6c4e85682ea27a1c1179cea83660c4565dc4ac470f7faaa149234c1c4ae412d9c774a5fb86d4a0be43b07c650e44500f8b694bcf322c8042d70b5c206b63845d2e106116f332df22dfc7afd232785b41d22068792ebe711e8c88cd090176da321bf38090ade0925e571e003b586518568280c4b2aa9c2dc0b59f0ca86beb239ae2016c7493496626f6ecb398b53d5cc0d2c976a9891bf4f5cad863dcebe554dcb11d4af2612e53636f48f77aec8e1533c675bbf29e43f2ace10a8d77cc28e071c46fe559ac4f936527075fdd0bec386367e3285b7c88f7e2daeea40fdf0bf86f0c684c7bb96ee42efdc015f9cdf698f1eac327744198bbaf0805751fc84f68ff1871e88c541827fe6960766ea81f12dee900c4e53fb306728cb066c64f45c2a61c0f6cc9f532d8cdd1bf897ad600b64b54012ae014e2fd4774857b9ced0e181075f1ad0e60e2d130f1d265ecc95c6f55af899b97db1cb7548bc96cb59d1abd3405f490267227d49ba22fe93f3d9b2baac50234453dda'),
	('2027-01-10 07:24:30.792885+00', 3, 201, '00000000-0000-0000-0000-000000000000', 'c1e47a82-0901-0282-593c-b587a207597b', 'b82dfc85-8ba1-cede-ea45-8f75ccc5abd2', '\xade81fc0baf9c07e4d30018ea7a339e9fe648f0dd5d050dafe94855c3db94ca2e1a9c2a95403e0bdafd350f159e72e43cb25230f1bf7c6a1c07be3b174a332a0fc7e69d3181dc1ca8a9e4c1f9ecb5fbe459bf3309846807fbc1b05317a50d0397e70ac8bcdbb2d3d6d30185cf9a09f0a59135550ecd241bf794bd021963b9620961ec1336bbe92b649bab38d15566c4c7e81f2cb306fd71c3de2ce39a6ea31f5b03f27c9a293d09ca104f28c4637ea53ddceb86e074fc9bc2ae753d70cc2b50826557eec38216e222b3fbdc9a5b7b2f329beb882a77c5fe4dd3508d7d0c66770f99a70d0e7a730d662392e61bfe31258ca8fff664c9c8d0cdbb33fbdcdfaadb16477f1a179a4b0bc09cba3a02c354627748959462c258a48104bbd31f99194df4405b6aa411d88d2394cda4efb3d46006dcc15c03531c135b250288e45074329d016c8eb2fa596738fb974bec4b69a6a30fe3b9d6628548afbcc3dbfe73601e5a6190cbc0cd669a631663733797271d9433449a72af65fa6d5b3f84318c871d967d9c9d55b65e89c476ae8727e75638e71eae0169745dc2c7aac3aa4ae91a8e05ddd8a92d6196684ef763f26'),
	('2027-01-10 07:24:30.816846+00', 3, 201, '00000000-0000-0000-0000-000000000000', '5b14abde-ec48-8bab-fced-b98e51de2293', '67e8ee26-c233-f759-e40f-6657a68f8a99', '\x73cf6ae747a46bf1c0953ec2e013be9f976f7515d5b541f94e482d174820787d114cbe778fabe66e6a9a49f35c1b1c0570d4fc987a770deeba0e6d4278124a43843aa5a1c6d7a35cdc7079b28ffda314a6e70c9aeccc5d14a0d424dbaefc827d5b67083b962862476701035f1199d94897898fc3e9bc270fa2e7b6624a7a8ce2893fd3851e8b43293ae6c08f11788d03d4b12e3ae65497db47bf3b10dc6bebd789b0732bf78a37159d60172aa9959d8340ac433f5e3eb3771529542b1315f9d3c54f3458b417c436fc685f229276e4cd9b059e00470436141949d1048221436af43f8f7502c73bea6268f6a8338f3e2b7133ac9808d1e01ca9eeb2de2a6b8b6b48ec34576f28c81d9f96bedbbc0010aa10278c5914901f719225efb8ca1bddbaeda91d83fe42c9f4f882dc6737e915d01ef3bc545a17917db7d4845fb50c56b949e301e6fe07c6c18712c0783ce6dd85c9d27ff2488b5b4e1c682f3dbaed9967f9fb79aa5938164566db510790de9f267a3431683978f3fc5551a572bc048ee26ae8ad49d1630275fe9b244aa886ad9b38f8'),
	('2027-01-10 07:24:30.845593+00', 3, 201, '00000000-0000-0000-0000-000000000000', 'b0909bd5-1fd3-1684-bedc-93587779474a', '1c0e6aaf-086c-f063-fdcc-3c0d539e403e', '\xc066c589a020ccd55aa45b853691b5f94ccf0db81ab7be044b4e6d613bbf9ee76b3eb14728f059f572d5ab0d5ea174abe69b3703d7c0564ca187290c1719eeecbfc6153355c5180b44f9e4d8fbd1a4ce2372497d92b95f335988f807b98f62d08ceffc3e816549fd22a91b38926eec3da8f71cfe0fe43f03c51b1d325f6580e863a74cb1f22d8affa38db05f57155a556acd90c419ea52b08f6f0a11abfb2074eb40523d82d7e27b34a934a8d341cb57a2a81f207133b4295927d3071647fa714ce932cfa7be060e2f8696bd0e50f52559f46af2c827d8711907454e9bc55a5e8a63e4d6cce1282fc9615c478132baa2c1ed3d6ded1f6573c52b919e5eba6f9998c3e649ac1c760930af8f54690226a0f3d9b331e1a5fb86dbfa67ec1bd18b1207c7c53550a2ed4d6eaf148f44221f693c4035b7af55171203d007b362f92fb22941b7eca0b5b84e91b4c8194c8e2dbc917840caa276b55b26e22c1d30b614fba1b664a623b3293542b18eb2c939305488986f91d1862cf521c29be05d22cda9b2ba4be7a287190feb3b3dd30b1324cd5652d3ea020d476cbab8744d4180da13579fe5aa0f87576bfa9f9eae259f19d8'),
	('2027-01-10 07:24:30.87204+00', 3, 201, '00000000-0000-0000-0000-000000000000', '9d2ef3a6-c003-e39f-bc77-769f327ea9a8', '75e50ed2-d001-c750-4738-501741e8ac9f', '\xdd6ebc6c0809c35d934b74cc0c0efc88246db9e75c044b26dda35d9cd4f2cfdaf4d0d35b5147aa38c243f1af6a88d0ba41a5190bf0993321104165ba368db2ad6ecb379cae65359dd6be0cd9abd6e2ea0a8d6683c622d7e74e88e7aef8cd0139b92e87f2a296b3bf7bebb58ae12709755262dd43a458bd539721f32c739b02f6c0cc900a4cd7a050f69b924d796a7f5d7c23fb5404d12704ac9f2b40c34aecb378a885a70b4b56ffa099a0f3d23d87c10995ad1937b7ce508c4889dca3b043ba3654dc80d98574c6022a9aeff4da4c77b3faa83b8e52cab48a40fb6c2b679a95a6b16df51ebad9b20b7256283123de5ca2666334421acdac3dd79a9e3a471fb7103617d1b3fa0dcdc45c867a5325669f3f684b7208075d292588828079cea24fb25b1101cd8576bd7e0dbcc1b71ed1847dc62272875da5a84530fe33d73ee56970723be17e50dbb79a5a46c0fae4475d2dbed250748700af5c428e2de1f6637e21dc572c2aa83e6af89d23fe0337cfb83600712c2e07ba1f9384bb651dd925f99fa1b1bf60be63b6d5a53a595b5aae9c4540e8ac60e786615d3b47075f013213352cee5f79c96f861f3bf2bea7ddd93ed3'),
	('2027-01-10 07:24:30.895859+00', 3, 201, '00000000-0000-0000-0000-000000000000', '78d60004-7a0d-fffe-3822-5ddd4cd562f5', '0f8b6b99-9eec-b710-742c-aa09fad7257d', '\x34d43b2e3a695a96068617c56acd6fa7300f87c17fdc97edfbf967244da3f5b24795bc74c33f91266fc03fc049c59e4a6b8d2922e17e98899e6209f52cb9eaac486cda3847ef6cf8aeb6edfbd20e31e670b7a1a1b89ddc78a173e6f0561bcd8361d25ba3a6c33d9bf8d5f6d9069554b307f9a6164a475bda731a2c96233b894ad5dd6bf49342684ec716bc4d483969bbf60d2afb2b1afbacd9cfd3ca2217ce6d6df50d3b297a94ab07061d76784444f7f688865e9d29e0fa5587fc118ff813e8bebc6394024775da57ff3a0630d378631a797546fab6afed90b150267b4f6b247a6ad4ece82a1d04a8054be9ea519217099916319e72ab93e6dcc35cfee8edb9a25cde3e372f9dd7e584436fc7cc50a146fe39f2491bf39be02dafe3c2ca54c9832c60198a2844f2571d60523d8d41e8944c4b90ce1df7d178c6b258be63cca1c5bd756b23b62a69323ee3ec92d03180954ff1976e36bd77b0ba1432df375f89df4513716aa4bb0d630cf98a6ead8d1b8af7a847d59221981f36b6b4c7c3c488d9c08d6dcd6a0d102fdd7d975434b43d03f3db0470f1b87b3358a7596b9a3c706c1cfe70bc2f08d2fb8135937e4b5b'),
	('2027-01-10 07:24:30.921613+00', 3, 201, '00000000-0000-0000-0000-000000000000', '899b1ab7-a622-9bff-bba3-09de2e24f938', '04d60dc6-bce8-d38d-9eb1-06d20ba8c084', '\x664f68eb153e5246b7af65680b69f989d47a8b9f936d9fc6dedefbcec9135fd17ccb1dc52f58a2345590afbda914aa6950fa1efdcafeed1d83125fe8e422d65db09c9daf3cb2332ec071dde4f1dd4ed8302e1543b754334c1acc60e761d5deb81bd6c7ec2755632d996976d427ee172e1ff9fdf8d477e642244eccdd57b4e6329dacd03232a708cde823c905dc70faf9e6542071952d155df997c8a0f735f85723b5b1e5258f4f60894e1171bf12a72d10b1a4f0b6dde4a6b494bc064d2f9c4707cfacde04db4806bd3b8232a09571aed7925d893a5ae7d41e88b6e1535aaf58be555c0afd02475ccbeef2c0080f1bd851f6a2a3c01e61640d71b0c32bb4da45e348fb38b9038b7417b31277cd287ef2d9c14d49d7e1a6403688c027dfe0c3a8ca9ae687d832499d0e7687b740f12856f49375c5bb2fd2c860a04ac748948b0dfb0c04e90e2ab48cc88c254d81414d22e1bd2a8d28e66bf60ad4e88f173264df0e7c4b7e7c3fe6d124346abc226a3733ce6a8a57eed41fa6baa20c98479840f3a6d38963c0e1a4b896958825d24ad9421a634a6b2a13f5c830c5d28adfe23ce1de0c51f70e247f'),
	('2027-01-10 07:24:31.387223+00', 3, 201, 'f76a9b81-257f-1782-a873-eef0d0e49db4', 'f76a9b81-a9ee-b7e3-284d-5f4c2b4ffcef', '0446671d-c775-deaf-035c-0e2a7a12b92d', '\x1496d1e59b6aa4275796ac21f391edb88eb5c3b46d151aae7298f2213323a93b006f53a348cc9dbc2a521f42d5ec13493e1947e2b80bf04de2ba3d88c4644913cd7b3ea2ee7a57044cef93c169df74ea95e6e5c10f8480b0831b19a69d2af7820305af1499363c34d6fa87e7140f05e0cacb287c5f62d37d356d1b91916cc2aff0026bcc8f30bdee7e90d213c1180451e1b773411e18e26d94e952d8a48705f7b55c6690297938fa23e81397a50e1d5c4b7d1d1ae86a924278d8fdbe02894f5a1bc1c27512615f9339c40ff32f6cd93ea62eb68e27fceeee0e9691191c1c1d222aca58a164f4c49fbe5aabef7ba8ca0ca085a79704515d878205ecc3783ab3d9e7eddc249a2bebede4d69d13d7b4a6b9f672427dcf72b7fa'),
	('2027-01-10 07:24:30.940871+00', 3, 201, '00000000-0000-0000-0000-000000000000', '9397f541-4757-b35c-b5b5-b7e063bf7750', '3353e9fe-bff0-1ce7-0396-7c9de448e3a0', '\x94d235e2729039f7766bcc3e6746716c42efc868f05d0a946430f920ad761a96be9831b6877d465cb24e5029a3a0ad4d54bc96dc7ac1dc4e9819adbeecceb5990f26def60f95417a752cb02d420396d64fd4ac613138430b7c5dc939b290fafd212a17c1732b7a2fa878b049cc10d4ef77a1ebbd4db1f01bb520c04b60ba5aa1029197da92f67d3732cf06013875c659995f01a4c9be98197415276804b3afd268dbfbf314530bcab819bf0ff8691bfe2e8d10fe8ef7ab89c75fb13283bec19283914910d553e025de33fffd167394d851f81c59e3ffac5e276ff26af6a69f3391dacdea85d4abb43e5ff102f52565c6ec28b058204da1ec58c014a1891c3e00d3e38ff7a34a1c159078b2dae999ee5a58f0f27167b5f0d7c497eb72be165133291ad358deddafc3307d52e99276b7a8822c8521f6a3b49742777d0d199c4dee860ab14cd4df9cb65b9a4f1936a9a5b13ca0f2842227c6410737d783d249b63f5d0956641244a5e13e6fca334eae783e2b5f311574937b5e1cc12857bc2e8009c13ed01a26f1df1ce3a42e46375de65905969c6eb9c0df888aa8d1a01b7445ff3a618401becbb864fb22410d4fa8'),
	('2027-01-10 07:24:30.997971+00', 3, 201, '00000000-0000-0000-0000-000000000000', '0569665c-fce5-abf0-1b63-e639a9f1b17a', 'e7cf62ed-e7c5-411d-f6a7-519e5cc8a953', '\x10da0c2c574ab7bdca8dac28995de5bb532148d6d6e4b7983ecd53eac0a552e1afecb7ea82fd5659499dd0b77a1ec3a5d80aec5180d3ecb01847dd4476e700074f9cb867fc29d600ddc0522294524b5f4def56'),
	('2027-01-10 07:24:31.011635+00', 3, 201, '00000000-0000-0000-0000-000000000000', '759fe32c-7f5c-d857-3145-83d3350adddb', 'ec4bfe63-9ea5-120a-d300-c3d0bc3f981c', '\xf43a28e61174988df14907d551fe35f65fe016d3a26a3bae1924842f8f9c1047fcf7cc6a32a8b3ca7d01c47b79ab5264da8605232dbc3ffe58070b7ba3e0a1ac84a11f4898e98bbbdbdfb1efebcc6ec50dbc23e21207904641ea23c27aae6a80df7d88922f9c746a18b464e7edefeb1e141804802c05b1e48a903d080d4cf390de365de99f3b8fdefe65e8437808148e3181cedd3c370a8d21b4295e34b6a6e2e0d00ef7ac620fe6514953680e520443a3c5652f6208b5eec05cfe6fb65fa00dac681d068f09cc01374b8446d33e41041b590f82652af457409cda9eb9ccd68097455d53f62aaa1787c8254bc65ef100615d9d16b47415db0e8e8efd34779488f079adb5d47ee74111224690ef8393f8b92f6431ea585bc4f8e5ce8edba992e887d41802f8'),
	('2027-01-10 07:24:31.05534+00', 3, 201, '00000000-0000-0000-0000-000000000000', '56039a8f-c6fb-2457-e947-80cc39c2b56c', '9bf4ddad-ceaf-c389-0dba-58342f6687a9', '\x708141ba8d82450bdc789adc42f5cb817cf77c0c0131c5de95f4d2688ba14b08b0ecbd7d09d9c01b49e62b3524e25abb30be20fed03711a7e5c8157636875ff070ffa40dc67c235705b643e33c7379f0cfa310be71bb3c39139eb3bb89eaa6404667bb77c02ad3894a4408d1f6e3ed4201f6c28f31e8c439e177b6f7b6b15f3e044c25ec3c582c24a435c199e148d279ed451b279445a13d506df0cca2d4f025299229f521095acb1f59961d2b30187db32dafbf8b6bdf7baa471c3bee9def9731bba8d5d724d3df659f57fdfa82f8cf92009a2478f89e0ad1e279164b32a686493eecf0eb42208d64abf87050a17f5b72b569e630319bf0f54f17fbb8655735443b83'),
	('2027-01-10 07:24:31.079631+00', 3, 201, '00000000-0000-0000-0000-000000000000', 'a735e924-547e-98a2-d641-c03dc934a968', 'f4d087fd-c4bd-2be4-57f2-bc94ff8d6feb', '\x68da1d3bd1155b2f8f8a664953887702c441526c6a3292f7010ddd3746dd81df37171e9a9b4e602affffd0f373954a766c7a22da4245b127afbade4c7fbbc414f28da0fa7569a0e81d3382b7ebbf1b1185de8a00d14dabf81a21d4710b5b343b30e449cefae28eb3708aa6a5832242a0ddb688ef2b72499acf61ba7bdbfeb34480e35ce602e5bc4e55da19ad90c02bb5ca0ea9962165e2d804789634bae302e426586449e4f83d9619f4a68ae483b1312e292a87d82964c5e4cddb251501f1f0a4d3ab4d68c6766ce3443d4b668fd3acb8cc5568f483f5b6b5e1b71a459992abe41885e2c0cf5f9fafa2853716253f1b0bc23e042e20c1b26eb5690207e0d8b4d880f1e9c53aea'),
	('2027-01-10 07:24:31.103827+00', 3, 200, '00000000-0000-0000-0000-000000000000', '9170cf49-94fd-94ca-0603-c6ead9cf3cce', 'cce08d86-c65d-1794-8171-ccdcdef00855', '\x3e0cf19a03641378d771b7594c23a956700612a5a166382d8d6c102bc4e3a493793e07b5359a1ebed12dfe635d7c9e0f8dd7860987fc6f3ba1f6a336bfe47e97b039450346aeaa9588ebacb53e65080443021793165449e98bed73be1d996df8461310046b17c4cc520a3fe57adc56fc0e7cce65407099de183e36842d23569353ba97fe85f86df2135fcda3bd31b1d1ab86a41bf7f5ed03ae40b7cb14ee12f8aff6631fb30d843374aaad0978ccd0f8027ab20b2360b159cc5270965eee7d5b1c300b038e2936593fb7ab41c09398a2b57c2d0bf740a0ca162a6e88dc57f04488aaa52678b113a491b72cbe189dcfb4'),
	('2027-01-10 07:24:31.321469+00', 3, 200, 'f76a9b81-257f-1782-a873-eef0d0e49db4', 'f76a9b81-b95a-39b8-e6c5-84f8f0fed83a', '8483480c-0a55-d0ac-a6cc-58d1124f64c6', '\xf9f8adf40926e1b226f071fe7499c997b0acd7fdbf078d82569b8471ba064f680e47d116216a522b6a4b7a6435543845a18ad89746357eee8500e957630c09cab324898a170108660a60308dcd3f018b11fe10c0eaec7b69b513e051e681a026c02232595873a511d08ef8c9c4cbe2ef8325eba8d4cd1a8bc1bb3821f63cc259b250f96c7dd34971fe3e9ff55b2593763939b843ee53e8d10699e0755013b45f9210f293debe017f068f135c500d98c9aaf76f473ed1df9aca9b1aa24d5679517c33ef6bf17b8658e1c7eb1d1122879729ce1c7c4e08d84749c0cd252593c76e212f55b5b3f22f158b3d380d2450ef8eb217e76ac0e918519e3ed4ac2683976cf3386fa4a2512d54ec8623d66e09aece6cb11f4ff0cf88cf4aa380f41e82d478b2d33602720325d6bcc0796618205766cca1af018033fe40eb6efad18cb8b2966ec5b6601773f84ee0103bb2bdcaf06df57e37'),
	('2027-01-10 07:24:31.654486+00', 3, 404, 'f76a9b81-257f-1782-a873-eef0d0e49db4', 'f76a9b81-1d70-90e6-9bf2-3aaa19668fcb', '6d916d3c-256d-52f1-e845-363e16a77bca', '\x86a9279b858aafb564f406470a076164e9fd39c2502a46233bdf9cfaa25aecda97857c731ba122ad5c389fc61b26338234cf243a01a02f2c6c93ed12f930f6d3a518019efd73f62d3350b672d079ffb9d5614905ac0902d0b6b3750b434bf1d57e613962b55371d3419abbb96ccce17076c6c38c31d64dca193feed36a05f036ef39472a07e8703e5f952c0f7f30d6fa0da120ab23403079eb410a404bf515ef6193ceec54c16268a896e23ffbc974'),
	('2027-01-10 07:24:31.794746+00', 3, 201, '00000000-0000-0000-0000-000000000000', 'bfa2520a-af17-b401-4a44-43f88071f87d', '8cd4a1e9-e50e-3a90-0a9b-87d89ff413c8', '\x6d6fb99b9a2691ef3f5c5706b3dbb2a4886c23c2f9e2a8867db5780be63ee3d853940d995253f13fbb6f7d23cf2bcbaeccfa888c15d262e429033b9d0cea129e63ea57c5e8a6854dac4869ccd2de375fb28f983eec6148a9557b255cb3d761256fbd52fd318381b0a6f0ef4ce35046614657c41354164686b7e1acd6da89ceb9cd8b5f8954383c9de6d4999e2a96bffa3d9d5e50c851dd4579ab6d79e6c5b94d5f0fcb0895ef0008c2be4ba2b944fff90cf5db4243ef88f7e3ab1b52abff166e9ea30ec7de4ab126678a0c387496953d0c3cc748b31ee7e6fb5414b99e523a4ed4e4dd103c6b6ba1510a35295fe019dc099a'),
	('2027-01-10 07:24:31.830363+00', 3, 201, '00000000-0000-0000-0000-000000000000', '46237d0b-1480-8dfe-a87e-139448bc0699', 'dfa935f4-bd94-18c0-ab88-a6acabbe6c12', '\x085919f34851d471ae3c2b6ef8042689f54143d8522dd7f9c95a83477ac818114144fc48251d8b9f8f626fbcc6b945bc5c944e716ad081a606737c60c2b809b5c6c16c5ac4393ef731624088edc824dd53cac924d96271de1ab508543b0fe485a5a7710dd1782387789e2b5840bbe6230906442bd449880d70a101964ea42439804088a42d42af38ab446537e53df24ffd61be4bf206b12708c3ed019568e64b75aac7e8ea7da549f90070d16a12d8ebe6313565eb1f1f500bf007986aa44cdf2c705eaf22f60915005a25ed84c1e63fbeca796a37bfb06b026adfd30a0d3fbc4930717ad8f12d9402916ec71468142524ee61ae'),
	('2027-01-10 07:24:31.862385+00', 3, 201, 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 'f8dacd42-bb99-03bb-1542-4a5dbee36e33', 'a741d989-33b1-67df-b42d-2759f9c47a30', '\x7cf10c495f1c3a85e9d9ccd59fa835de7a6f705aaa24e691f4447c523b7226995be1f4c7b3427b7ed79e69c0a36118f8bef232d2cfaaff5f53d6712d95d1c3c15624fcdae8e277ed9d0f7be46a1887c80577be0b7a7d45b370251d864a681bff9234201fbccc59513246131c7bbf51e32ffe206a0b91395774d0e48d693d4272b0461c85d569c1161572250baf0e31de983df2d951ff1338ef1231359e213493bb7050ba7136d7024ecad62ec3f434b123062840ae070d64456146c9a757a5a3d941d2100920698b96110b4e9925f2f7aca8b20fa70d6f028b0a0152b8a6eb829c50c358438eb774e7df152527528640c583942a93d17cf946c077ff662cb0d05f875a63f62c643ad956a47ad6615c0a'),
	('2027-01-10 07:24:31.892262+00', 3, 201, 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 'f8dacd42-adb8-8069-a369-9bcd4fa8976a', 'a741d989-33b1-67df-b42d-2759f9c47a30', '\xf93bd5b760e8a0503075a90ed9d6c61e1fc110d68b55eaa1236be99f33c4b8f5006dd65c4677c801761d9e9e85b1625ec399aa9fc37ea003bbc55bd9c404b415a12e3bbd1b089969a6cbce1eb2132fa51e6299325a708c40c6eabf0b5b38595bc4652c5946d1a80307ffc14a7d26a47017a3d861fd3b6fb9a35eae48a08b07a099100e9c98682b78d1889b964d2003e236e1029638331309e88f152ad6cee5fa4d50b2a5ba351e770b46087c22cc611b3c4ca5dfda7c231f4dfeb30bee20761e05f633d5ef2602957ec753bbcd699a99c7251a4e75084ecc55d05848fb5d29b58cb69f5eae3979f9a2c9da99a1d3d7f870ecc003e3ba187aa882794cb89cda79a3892f2187e83588046080e547b97476'),
	('2027-01-10 07:24:32.033567+00', 3, 201, 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 'f8dacd42-fe5f-cb77-5034-a9cab62f9b01', 'a741d989-33b1-67df-b42d-2759f9c47a30', '\x1158ac8e372f30549a78608075a6c811555c64f17ccf0b41ee4543cd48d3d67ce6d9eeca807d085017175f0ad6de44cdcedc9ee37e3eb1692ff088dab887f5cb73053de4fc7ad018ed5c9ec46dedfdcbd357e96bcbe2fecbc9bf5f63a4578a68e5c1001b9745afb1a61c3fe1180baf4a835b8f58b209638325c36f46a79e5d2eccac69e0dca4840dbd6394656e148eba7cd388226bc4c676e31d1b68627fe0bb55b9de72601f546a032dcb6dc69445106596b9b2cbca07baf25abd368911924b65c4cd4adaa7b7824544abaaa2d94a3bfdc83f7352d192ada4f4ae89fc5b67bb36b0da1e7cfb37be118e084ce2a0fdc0ef1a17944e7210a1c54e74009134a525ba9dc3e30bf439dc7fbfdb6d1b2976f4'),
	('2027-01-10 07:24:32.106811+00', 3, 201, 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 'f8dacd42-b11a-ca6d-5014-c375555c3fed', 'a741d989-33b1-67df-b42d-2759f9c47a30', '\x8f82ff7a3a520527dc2a959a25a711b3acc6d215f4457a24ff6f2b576bd50ae7fa2b3eae046193bfb2fcbf6b55064ae308ca5d064783291bcca946de6b45136f3a7ef88ab4312436ee0d762c01f9fb79be9e4917c770e399bfafc21ed82a7d80587b4d35d77ebe0797c6b8c104ba8f447ed177e0252061b0986107d76676cd8f9c0237aa163f308f8c814a5417223ec8159e2548ef4a5858c16928c0a8b8015d2e07b9b7684db429d48741ea069556ec68f5c93bd21806dbd28a3cca28c624ab88d7434f2e9cc7ddfd618d3aed993b68670942468cd904654aed17037537cc04198ab46ded2c297c7a73fee353a8c1b523a0ca51d72bcb5b583ea4f6ce6f2a86be737c46d9c70e77353e691e56e6a675'),
	('2027-01-10 07:24:32.297577+00', 3, 201, 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 'f8dacd42-8a4f-dc80-0ea9-993fcc3bf44d', 'a741d989-33b1-67df-b42d-2759f9c47a30', '\xc3e97e79e3dae2708ab02838cf58f7bc980b5118c0b7066abc2f6933fcb041d880bfb581112a91241bf4e31a755f46ce7aff1e3814eeb83e650ac3ed08c34eef192ce88afc62dadd327b5961420a6cc8f71d4129100a5034da6745a797d2159f30cc32eddda24531c9d838a7e6f69683ed6474f50f4970045ea7022d1450f19868273f042c8fd0c7f0a1631b7a280fc8b957bde0fa5be4a90af2e09218f3a71dba191829c456c7d52f8e39d618f9c6d45fd0655cab7fed9f45eb88749a7f45042fdcb55db66888e61183a2bb75864a1ab4f7dc635d4f9c70f1f96684d8f81a95f5a1a90f6e35b6ea1d8ce15cca8ae01f44234831ae6a9c30296e4fcb9033143c89718a156089ae0c71fa59a0634e1fd8'),
	('2027-01-10 07:24:32.362764+00', 3, 201, 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 'f8dacd42-1609-1f14-19ea-f952edce0730', 'a741d989-33b1-67df-b42d-2759f9c47a30', '\x14a1b65d0ef1dca86a0274895022183149850271390c48ae8f9f39d63b3b7cf0630ba859235ad4cb80ecf92a37b5959ce2c90e5f0a69aca9a72f6e55b3b19b89113fb13281bb76abaa925f5633c669b926d23b3ca31a83bcd17684619350131a1e0109eae98813343d0a4d575b3ff3c4c909c0d38230cc4c0d851c9fb753e418f5cfd48b1b5a5c4107b5efcd12eec39589401fd6c4be27f425e06717c9ee78e49564d0934d144f416f31417b565836129948fb00e40874d43de355cb4cf2d41c82d707faa5ef9ef04ea00c5132cd44bcaba97197bf841f18751f9798d421ea7801acc7332a6cf122f4353f9a6f642e2a85dfe7a6deca98daee56c73fbcaadec323122818a1f45d48db1980e9694d0b9b'),
	('2027-01-10 07:24:31.196126+00', 3, 201, 'f76a9b81-257f-1782-a873-eef0d0e49db4', 'f76a9b81-8c4e-38b1-2a21-8ffedf484bf3', '62640e7b-10bd-739a-e6f7-8a9e75275482', '\xaafcc0ce605c694b1709ef5c94eacd82053a78ccde4f3faa0b4305e936f8e0234c6ea6549889408860380f1984425d2d5c4bac62f52ae8705d4d5f2b7b800bd4285ce278fd1bc9a265b158f30d75aaeb7985684303e1105b50c7f5f53c2a9fbb6a99ef3c78e72b464d871a2ae33e85f4220dd657578a326c45cafcf10510bf1e0d163a85b2f6d5caaf8cddd833d7c8fecbdc379d733666f70633548a3cf797147d522728f75b793b1ad1e378f72cc4feff5f7b3b03cb07036384d5e1ce4846317732aecfb4498839e078ae62d09f4af9bb91433598e1f0218031b38b4823ca7d3db42a49c27ad9a920fbcabd3888dd4d02342dc7f972ec7517551add8f78ff82828e1cbbc419494a8a55ed8da2'),
	('2027-01-10 07:24:31.238121+00', 3, 201, 'f76a9b81-257f-1782-a873-eef0d0e49db4', 'f76a9b81-c640-df94-e432-8c021ce6fc79', '4cfa0da8-1bbc-f6f6-45ce-bdc35b7aaa90', '\x0cbda23019eca86e13e3e02e027f6b701bc241ee30867507c5b424e00ca93c3d6b948bd11c904e7efac8fb27253636a2fd86ec5dd44e69fe03eca15924a5ac870f6f4127911a96d459abf9eb6408b364d88a68ccb41c6d4ac57d86da802ebe5d3345c1405262dbe7c8fea8356ca9837f61334c2122f4bdfdf5abc061d7c3a449219201bc1e67ff6e24ae28f1035ac7858b58cccbb2a29ddc56a8668e70ba0a82c755c9d1baca0dcc569031ce334b31c9872fb9830657e608e11b8cde03de48465e1c43a7418c1da424a19174f6a2eb34b5632ac426eb02694bbeaf517d9acf93932e871ff8d9ae47099f8bf2ac842167ff3b73e1f621b1e110e3a4486c4b475f696f00678aad58affc55b6845016a746f1f0b8a4fba9fb710e51f2ec344c9dc8ca35317103cad4af51d7a7f8ce047d70b47633c35e0aa6d03bc51f13395fcaa33f74f948ba0a6edf21511132622a20b8828f9fbe'),
	('2027-01-10 07:24:31.272076+00', 3, 201, 'f76a9b81-257f-1782-a873-eef0d0e49db4', 'f76a9b81-ad5d-f6c6-b0de-d5d3555c5fd0', '4cfa0da8-1bbc-f6f6-45ce-bdc35b7aaa90', '\x320d4c29aa2d4fddd8d3f2828604c457b68028d5d8e6f26b12024f32da21c82f2ec405e181049e4d254ebdeed2b806cd0981c13db96ecd713a76b50069d2a9e2b5ac22790019f321dc3cd4b8b7bd91826f283744846e35abeac55a1832cd048d3f92b9f586ab7383bf4837aae5dcf977c94bdc05bf30ae77d9a6211e266c09e85924b126bb7156bb6cafdade9491c29949101dd19babec396b083e9715a6774aaeb40a9dfdd3174a5e910dc3341840d018e1e7e8d0e9ed49b03583edcb14f5a9f9b51d44a86c938e0ff8167d3a4390fc5ea0bfe650a5da233c9f89927e333dbf4c6daf54648fc8fe8d5274a27dfdf439dad0fa3cd4a2f1ed5ea8716620af432f829f78f1a5244ae3faa1059b33515aceb1fea55c2e339b36ee5662ae5c353872fdd7b37e96443e90fa2e1e48799361507fc9bbf6906704abfb9b00ea4dc8751c8e3c0a72cb026195c4503495d06934b0ab29c8cd'),
	('2027-01-10 07:24:31.423692+00', 3, 201, 'f76a9b81-257f-1782-a873-eef0d0e49db4', 'f76a9b81-9e7d-ccfe-5ca9-a981aeef8656', 'b0259a15-cdf8-11e6-d775-90f1f3bc238e', '\x2f3274421dd66564257b06f0e6b358880850d647a0a222e3f335781b551ced3e60a0c9dc23477b69f36a2c4ab242a8afad0eb23ff3fdb4a9e924f52ebe75479d42b1b3734148b73c5e0ffdb865258f6d6338a2513a61851b9dc95ffa7a3f176d8d4c99fa08972f0b863ec19e781bcac41bbf934fab6d017fa7d88a63a87b16c4f2fb35199204ddb1d25c38f7a8dcb8071cb8013722106f310218cf8231bd798f9b1f273dac88db95df7ff7c5eb23877e0034085b42ec90a30895c6185e7c5ee242708919937c7e50f92713074509cdc9072a4076baeabe7998f6112b59ee99f895eb00f5aebe73276935f05186fd819ca0e6266d532aeb847f941949206ef766b9c477508a741d29ca851cd1c1297a195c57a4d86788b9344f653035927ec28c0aa6456e84af06d5d3c9aa1a77b73896a35f26b152e430474b7aca133d248705a1a7bde9865eece4'),
	('2027-01-10 07:24:31.465683+00', 3, 201, 'f76a9b81-257f-1782-a873-eef0d0e49db4', 'f76a9b81-6901-389c-13fa-63b291d68d25', 'b7ae3902-2e8f-4cd1-8f87-170603e49324', '\x02186fa89e75ac90af97f901976c6e72b84c1cc77dff0b6e529818a74890c01ab221563490f4a37c2d58bec3652fe10f1f3c320d49130e84d8f9e2cf7ade4a5e9d810452089643364761a9c1a57edc16144c3b29810bfc3b620e3834d003e8d599e6dfe595c1545a819b6bdf521dab6d070ce391f4492e01c49dae927425482d34a7b828f71ead5770276262cf40ea00bef69aee45f54391236264d41f3f3a00a57a53437e2a96b7b4e706d3a3713ea1ad946ff50bdc5c74a0bf6404ec6c80e30cae7dc517b22b1a93348ba8298bd3d7abd91a7c925cc3cda0b67103fa302f0efa143542708d752d99b237e735495e3c6a8c8170c134a34903074b7c3fa40c7e705dfa8dc944cf0339e5d2cab6f37332589ae53b5e71a3ff29ed82ece14d9fb77bbf3b97b9db3b38a34d1afb230f419de8d4d557b8dbba7566191e22a546c5ba273f5307c3e4f3842e9985c71e73b3ec9315b41a65e0e1dde994595d039fe08daea604b7a59a97e3d1a1b99f878c9dcdd1207f0fecde6fdc0454e21cd2b1bb3b48887b751288367826325c11509c106481c9b118589669214f67f4ccdafa8375339d6bca806042fd299709f9c1253a0e49e63a64cc78dac7f1390a2e027efa5a4188ff500c41cb309db621902d90a6ff140fe9477d6825514b3a02a08c6a168031c4b9988557000df4d492b1d6a3b2e8bca2d0e2a267f7ee9f02ea0befb48829aa67a5f10416b5ee299e78d35a387a515dc10ea50c4cd70477c7049d0daad0b3b4debe3195ba28ef861886af4c872e0816db8baedf2f54ac2d4b5c617f0b3737799f1b72d4c54eace57ec0e02b4a2294c7fc347c6c1a2c6703d8a0471d6c3f46dd59d209460de43890363a65b1a2118b6bb9e4a90f018da502484d1e9d850bdabaf788cd451d966a3704234b97df51605b1d5ff968c54cfe74886dddd355a79ab9d864385acd75d4cdcbd49ee34f780e6ead'),
	('2027-01-10 07:24:31.517807+00', 3, 201, 'f76a9b81-257f-1782-a873-eef0d0e49db4', 'f76a9b81-4f13-7f42-dfbf-8bef5e0465a9', '7479b4e5-50f7-660a-e06c-66c7bbb6bbb9', '\xce191b96a3941b64cd1f8decf9c567b15b9bea478e62140a7dcd8f72a134bb5f537b580e35382c19e6201149188edd43cffe20432f86e066035b66ae6bcf287313e8b0b96be73070c9501435389923f9489a8923c38884654ae083091f310bd58c52b1b4ac4b24774aad25c9faaecfd12566bbf592cba74513c0bd33df0e00531a8433bb3ab64dd9a2d3822e90f9cd2febeb74292a5823000e64ff8f5834e1474589cbc38234115914986528269382e36121f021215b19ad40921694daaa2c929549a2c49200b56753fc845d5d70baf158d897aebd43f069a7d753148f71ba204b9a1ecc82207ad7fbc63d535c0a81445bf129b29e904946bbaf31765c6cb97d9004d857e67a8f46417b28054bc313eb1e428515e3b1e3c07ea20ec5b6985184efd9486590fc7b86bb13584427d3223130aeab250594b5073d5460a14387b947f3d43cc2033fd787e971ef9464c4915eee686511bcb4b5d8005ecad81eb6611f76c6e00779fc76ab7f'),
	('2027-01-10 07:24:31.57767+00', 3, 201, 'f76a9b81-257f-1782-a873-eef0d0e49db4', 'f76a9b81-a792-cbe9-f168-f3991eadb2de', '49dad320-42c1-15c9-23ef-af498ff6bb54', '\x772e4f7b000ee20724f1590055db11123f2fc4d9dcf7f5cd3741e061327c61515df9299a938032f14ede24d1d66740ecb4ec64ea62d40ff820a8622df28cd539f48b61899c89f42fd83a8bee3589ef05136422e43a82c16e0d30a5efc0fe36f286dc1d876fe1bc1de3a3d1e0a9848a6c59cf0221e4c5c7b2931371e195bc85bbefeefabb977a4b8d3e8a917bd9bd50cbc11f39f79c61c9e7f3cac070e0be8261aa615d1c7f73227ef7c8b0a55c425aa4e0594bad6a75b4b43aad0fae109c5588247c4e32da6f4f16d302b79a5089e6e45d3b51e1a232f0e692615f1690fb5346894ef7259919850d317c59c5511d816c2fa9e611fc9ddbaef719340a77e68ee61caf69aa087ead064c0828d96d08726e3db8a309110e35fdcd206e37ea7bdbda275ac3e1c16e69a1f18c25deb8185e9fcf00ff2f34b0a664691cd10587a0d2188cfb8714afaa71b7'),
	('2027-01-10 07:24:31.632975+00', 3, 201, 'f76a9b81-257f-1782-a873-eef0d0e49db4', 'f76a9b81-bf57-b09e-dcbf-acf8ac19f548', '362be3ee-486f-d138-fd6d-392ee822cefc', '\xc8d6cfdee4fb32ae124120a02579f2d5efa27f3b4121837b8205727e8ddadbbe0e933857b54cfad1638c112eeeaac737e4fe90760dab673599ab6ec6a6a0c0f8b930f9f85c602d0e1ed43a12eba34d58418e16c125ab865887a3c1fa08073b7b86b3af5d8043c53c087d1744a0a54decf4a56929a5b545256d7ca3454eaef0e0eb09c4908b28b4f7388b129c5cc106f7e5460c230c1b12d125cb0ef63e2c6d7901ea2b1dbac6a279847ebdaad3e59407db52f5dbfcbdcafcd6f74829a928a8b38467d2b060b915b7f851ff82f56b12df4f2805943513bd0e03fd89f521c75d53356c1dfd298bd659ae323cd89881f5a0da6d36ab190821725fe6cece7da0f9704fbfe08694bc38e24c0d86bfd5120f3fa5418551186cc4a8deffbf04671ba151efd2cc9142b3f563a62128de8a88f18801cbd5df8bbf005f4bf9c82ad44a80cd208d950340a3ac3de777c059b5837cd198b087a7338aab2ac53845805f906e39845041958795bd788ad7adbdf9dffd80019d5c23bb58904e3b6273f0e1bdeee68e42d34de0d785f614a7fdb3317fc662cc6c61adedd4662b772bbcdb29d5d36309b86fc1ace76d9b88305b1b086ec89075f0627c6d5552857e0ac85ae19bdf7704224aece1d6a31f0a91a191863ec89f33970107dbfe37770fd5f7010aa64e49450b272c60bd93c64f7f04a3a2d9ecde728ad561e156677360b8ec3b959248fa84a1596562ff60399bd631c3b6194cbc1c88d5151922ff9013a3ff21f781b47d0fca632765510cee15ccb2cb230d3567378165565832505e246790791a'),
	('2027-01-10 07:24:31.990557+00', 3, 201, 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 'f8dacd42-8f03-1dac-400f-d632656fd191', 'a741d989-33b1-67df-b42d-2759f9c47a30', '\x5199e423ee07dc711c7ddb6d3c39c4bd5c1b51d695a0c84d76111764a6ec4801a7b13acf370cd6fd75d622964e6f5829f37a8c6e4b3938457513d0a8781a59b6f68ef1d145745ccedbfe6ac31d49a8ded732b0fb7de62fce9563885655cabf875aa7fb4c6757b7b2533f629be2009fe3bf99ea6a0ddd14b7ea8ebf4b59b3f51a9274405d79f534f9f464b3dd470f35cb4337adcd5511d66ae3af3b7b1f0b64928289b90ad1eafc4c8e36b217bab1ede290dc50400ed0c6bcf25a6c02f21021ff330ce04bbc991a17be4374eda400dc3faff40fdbcbbe0c41856baa03c78b4a4cde94d4f5f9f53f98303d52ab590bb4da24eeea6720ff21cebf476dc5682a9fc63b1ec0b0e392b537bdd9866bd534068f'),
	('2027-01-10 07:24:32.173583+00', 3, 201, 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 'f8dacd42-6b69-ef92-b16a-5770fc5afe4e', 'a741d989-33b1-67df-b42d-2759f9c47a30', '\x97a756cc2a72cd9369215f6bd01e3ef475a44f9d7a53b0c68d6c394110159feef52336186a91462a6f9aba1e8bc3702c98a2d946c4c5edf97b658bc6c2d0562799f25c5fce91c85a27c4c5e620889b416a84a5b44ee77771493ea858d8620b0a0cbb95e5dc7a6ad484cc670b66006e5fe883e28f65a5b0426ec3f77e1162d3e823683ca68695cb1a9ed3f9789e0bca990c4d2bbc6b54ce368c3d7dfad85a9dc992785b6db89352977fd3e336dd998de479cfc6c7f55136f7695eff4d37d023cb3c6c8c40e4ebee323b8223a8e58f1e8b12f9135b45972d8d3669d30bb62d8f15ecb12633eea6067e0b5828eb75d643471f38c0f0c0bcbfa5f9e1f9c506c373f886438c7fc1941b7a620751ffa44b990a'),
	('2027-01-10 07:24:32.233602+00', 3, 201, 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 'f8dacd42-edd3-3f70-5abf-e202d006588f', 'a741d989-33b1-67df-b42d-2759f9c47a30', '\xbc772c1886b6dba6c9375af2132a7759ce7bcc6606b0ccf256fd18c68e02d3e0aa51b35ff48712ca314929996a3b01132eca9b10dfd44d2cc76d1508555a6801d6d46092a1550398f9b77c153fc4751feccb0882264cc7efbfd290ab3408bb127b3444b0237f15e32d315b65359368e0d3bff225247fe4ed87ad212bc55feec2485c2f7f2ef5d738f4be92bdfb2774b07d0bd85b6753f7e9d26a43a2efbe5e320c7dec81d8d8feabf3ef4d480d4eb31a223e2721edb15ae6354b61c774c74678563c1e86c94fd052ab6b3a770692722027d3eaf241d5286eecc2255ee1ada60e0bab97e9de6fc0660df5a8aa0ccbb6a626f685f7a3a96ba2daa7a7a5e25f7774677dcc38ea404a2b7151eb11d2f245e8'),
	('2027-01-10 07:24:32.935458+00', 3, 201, '00000000-0000-0000-0000-000000000000', '160788f4-bdaa-d5a3-a333-cc2d21d286e1', '8cd4a1e9-e50e-3a90-0a9b-87d89ff413c8', '\xe5e30ef5f412c82016bd8052743884f4ffb189821a11a6aea8380a199ea94e1ac3c549627eda36dae28319daecab8375375495d83681ebfe351174337db1fe9f81beb4f81e3b9adb996d0c2d6c24db1f5b6e8d9e8bf44705bdc122195ac9d8d1c35a50757f79f95f176b340455f01ec3a249487f6e9185097c251895705b1633d8a7d89fc09d63b33b8fef86106062cd797efd6f04b8e20e4af471b923226eef875e9f3f535b3372b8e8374ac3c321c63ac3de0ae375ab8d7993e737cb12cdc4c9974fc804f98ff62eefc15a674576dfe24f311d7283716265ec65850adb759282cb71ca28ef9529eeb1948037712b12ba41'),
	('2027-01-10 07:24:32.970322+00', 3, 201, 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 'f8dacd42-0691-1f3a-d043-8c0137972d21', 'b3e15a64-b5b3-e2b1-3750-2dfe368352df', '\x0a99aefc12ecfaa2e272ffc63e5019bdc4868dfb519f0d29b846b86dbfd558cfc6b70b3ba096d222fc24e3dcaea8b1770fef382178b7875fd7f2d95eb16a86f9c798b20ff283bc34b0fe145fee2283303c1fe5e8118f6f7653ce502af8f04355802c002efa1966c1047691ff7a17a4940740f2d5f7ae91efdfd7ae6afcdeed7a53956f1954b831d0fe87bd46c8a1b80a46c885f723c59a4fe3a4b7c9f369093d5635ddd689619d37b168537dcea8bfda4fc590de8da5c12527859febdf15aa63c09aea692d29f1d2069fae167896460077ad3c1b2729fc823ffe32b8615471d3ffd82b7cb3c5a0f603c3d8d2b4e858d8c7e30f76feeb81e9c21e2177843428ee36bc60d7a7ddacc87b202a2dcecbc70c'),
	('2027-01-10 07:24:32.424005+00', 3, 201, 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 'f8dacd42-a262-6ba7-9d35-12f0d4ade42c', 'a741d989-33b1-67df-b42d-2759f9c47a30', '\x7c0ed9b29bec97a78eb127cb1c2714fbfeedc403d7037f85702dbcadaef83d29ca3b9fe8216fd0504a9df5365a6f4d32e6dbe8f1c9424ffcdcf94ed8efc68958ad586b461b1c278e862d9d3a417a6767c5c5203923bc2cc84e0f67a16cbb86d3b1b9e3e3f37de515d7a033f33a515868d04ca61b312ac859ae510cb1e0e5f84e230f6022389a47660ff268c43c29cd9e2683fc7ff7e24d05e3e4426a3533923ab075e7c47ea4e8eb727b797dd15a622e210bcb67e4a619debc6494e09b05db585a6627a7a803a2d75143fa2d1d2793ce800019aabf94086e4e42eb9176d5f98c5d7629e0a95d8e672a95a9cf103a1cbc18718b7d9043619c4fb85ece39704c60d7622f412fd661f2f214bb7fcc3e783d'),
	('2027-01-10 07:24:32.496105+00', 3, 200, 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 'f8dacd42-0e8a-cd78-4d65-7b05a60d546d', 'c60d5def-3759-0153-abb3-faf9ef9c7280', '\x2c2b125f7d0d86058d7e751882c92fe4c6a8929b6d10a461d5d825ca111b2cda16a068d4365048c017d4b827568658b09ee42ae130b65d87ebfdd653d42f6c8e846635d0d011505f8221ec68ee49750f3c8faa2b4666322965b3019588622b7d7f8044ba15bfe58758d140bc6f66c4842289aef1969b74c836f199d52ef488e19a6c00522889b4962faee9052ae01fdad84cfe756a99816b7704a390bc262f97c1b79db91c8e34f77759187f6fa998a38618bd2c8e15bd252faed2580775b7ee2c2b212f03087cd5ae60092a9c5a3b8a80ecc2a9ad35735d4976715870ca226c5bc1ce2f83aa39023f423eacdf50dcc78281c098f1965517fd6580e2c2e426e2d69f4697faf886f0d57fd11226aa3198cf9d85c94606335334957e2160cc8860d704672acd0b815bef7e21ffe1a3a1e66a84bc0bd562f9fe54e5604739bbb905a63919f788646b5994e023e16658f439eca8df97764134d577a8800df057afb6cd7cee60546189bc1e552e53f3074c3cd3904dcc567da5277491ed1201f45842fbea45070588a9b945772e453618f9efa27549eb4af865cdc2ad0e953f5cba99cc0bebc21ee5a2b65403ba0719a7a350acaefbbf3dea5b0c8bb459f4d4133448d0481eaa59fa288b8a56f3da3106c22eba42550cc6e62558a2c890b8f372a5b3fc80b0389ebd3584c1f3d1707ded9c7b96115bf9e1ea6aeae1e9d41a7fda0b8acbd5c877c755099c3aec849f42ec8442eda23aa15e71341349acacc258f211547dd18fc2e30f86e318af5bd2f3f80bbd6f30a7408f4d2f666a758bb51da66df7647e49ac187987949b01ccda42662613ff2662d8dc520a2e8cce9fa4d10c62660392f0b8616158d23b8dfafa96b1dcb87cc153ec54415450bc7601137189b7f82ca4c2ade2376dc271e31aadc6911c07da8415a61487791551fe27b6'),
	('2027-01-10 07:24:32.566425+00', 3, 201, 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 'f8dacd42-a7b8-0668-bb3a-112d742b6f61', 'a741d989-33b1-67df-b42d-2759f9c47a30', '\xc2b1bdc2a0183adfd9c9612e665ac31ffbfd29cae034cb348c7fc706f6ffb2166f09e07d4717158fe28d3b2e5d9e7624982a314db44f3a34e86809e51dfae5b21916b53638654dcc4c90578c1599b1507c891a1de4f855b67332502cba879fc40007ce4f03209b5117abef8c6e57e6c6ab772b318236374dba1a1e77dfe5bc3ae5599604ff93db802a4b1a3546df923b68c2b0bc5dfd79e20bbeaaa881bdc1c365e0017b46ee69e5a8984d76a723412220abf4ccaccccbe08fe8865a5ccb274c5bfce20fbe7237e77a2a15f47ea4495df3c8564b0f83b1ba323709d683c5011d064a5db6f0d096b70585c29d8655e34fafc351030b813b25a7aef69febb6f7189547aefc876f158b1b5c09b36e736787'),
	('2027-01-10 07:24:32.595959+00', 3, 201, 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 'f8dacd42-e874-e091-5a5f-7837971d69ad', 'a741d989-33b1-67df-b42d-2759f9c47a30', '\x90f5695312c7902a5728b165db2f5711f30bdfdec3c0c3d8873e155910ef61b9016a909c86664560f5f74100e1a7aa6c7f56001fe70c5faebc41ae08e2ebd18c22a15d6c756e339fde3ed782350012a3c8831b301187e2f9136e54f1373ec1a61212ac6c2cb79c0ff220d4387b37e17bbb540baf84d50179f3150f5cca6428d55ba63a20b11d4b4ca79966c91ec579c22800e398e40cb97b5bf79e555e671b31e528d0002b75bed6e81f21985474c01d2eadf6408026b48ce790e72d0de2aa84b69a76a038ba26d260f11fbb7d3b9557d04070d4d27a743c5e889f643e8c5a9391b679067e4cfd339b1685e0fcefa72cf7325b534c17ff62861c85bbc5d38f8946e727bd0b1148d8599c84e28e82a1b6'),
	('2027-01-10 07:24:32.613057+00', 3, 200, 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 'f8dacd42-881f-4c4e-a301-59af7faf98ed', '3a5caa67-590d-276f-ca1c-4ef4b1e2ea98', '\xa7ad5a135cb4d00cdf2e274852715f0524dd5b9c24f61c3fb162928f69eba6c0720154508bf713c36064a6a4f334f71da899123922ff488811592385faeb1a5c2461e5efba9aa50cb22c6c955c0f3644895c8c7c0a806776d3ac604a9c1a8e872131d99fec08453ccb37539bc0ebe086367fef530a83c26d66dc39f8ab51254ee86c3fd1e2d1124f49a6a328cf2271362432224903df894e18d6df3d1ccc65e6ac5fb0a1b45899ccd92efbaf073a984bc09460db6bd4f36863be98c88eb5b47c4b4e09ee05a0632baea6f1c1cf97ff3cc96a77954f07bfee91a88674287a1657b6060f0eae865217e7fa47e7ed6282ebc9ac32b3f354417189b0ffa4c41439b014bf8420820a72ce4454109ccd1b0cac00481fc61727ce540b37bca199e77249dc7426f734daa0260946d180a65c2041ed60b97cf3aebbb2929fe34bcec2bbd9288d9cc51d79c48aececc1f7cd9bc8cefdfe94b81339425b92b70f70365cd2b2e8c1ef3825a20a3c6b2b4c108241089623304286f5e2734da6fd24270dadf9d3e6435995e36100126bd64754f3f2cb05bdea2cbfe2b458455f9d4868a95119893a1fa4e10f4f090207d29d63d8e1ef948e8433a8fb63badac62bbdcb6f1edda489502e63a7ac175d4c99a5cbe99a1792811d3bbc7bf25baf2e7eb6bb8c8fb6bfbe1cfef8ac481dd05db562dff78864c024bfaef7345c571e8c548d2cb1f39f9a6fc36b4176996ecba43557f81dfa7f063a0f9bc3ac9294dbd721ea79b2e9ae0dd13d854ebfffe24107634b215ee83ddc1f355e81763e85d15ec4f7abf5fe61d0cb78ea2814c5697bda93b4860edb68f56537f6d26cd20b4d43c622d98443a71aad9e2c05d96db2d3efb106988935cf4e1a1bdc214dae5e1d0fec976b1202580e35dc4962c68f8a294d1911472cca1b7c02bfc1201b1b0f1f914e14a562cd20999cb4622073e86693d772'),
	('2027-01-10 07:24:33.570287+00', 3, 201, '00000000-0000-0000-0000-000000000000', '71eb6af4-12be-1592-b836-c3d987cf861d', '615c27cf-1234-cc8e-01c0-141cd614edda', '\x77c84869aeab8715e63a831dd25c1ad5f84048610695aecddeaa5bb812160209fbf053fa1f2cb43de551bb9f84f0256f810bf9645804a464b58dd164f28a09f7593906621b7d4a875b28a9ea3cab6c5aaa10ddcd472d0e64087e59c15c3c7e21530043926f8a1aa26e8372297b79eaf8b2d74484c21f11fc142e10a3cbef98dfb55a83ea172d5da6c1e4a43477809c8cf4ae02d7332ebb5fe9b6bbd9262a6b106d2deca2e0b3d399271556e81a778910640b7f45d90907d96034b9f1b5'),
	('2027-01-10 07:24:34.02445+00', 3, 201, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-5c87-fd12-cfc6-bc7024b5f13c', '0d4357dd-abf2-ad2f-eb62-df4f1d4f455b', '\xa3de6f52441cd1e23d17d26517784a6e4aeace86235d3072d00b06fd3de479943ae887977c70dfd5e267677422a9ea11163ba693578a7802a192aab709692db8910150b6f8361173cdc0c9b81ec7ca80ae3f8c9fca0b27ec4c635d480142afac259cab51c1842a8bb7e15184158d0371725862368820b09ebab33f82db0e421c671ae553f462c7cd5fe4ee4afe8a6481074c5a7087da592eb5af195638c0f0fc33362fea6ef693fa4b84f7b791e7e9e54a81a4376b0f55f55be7f6ee4a5471066da534060a8c315d844918dae289f0b5715d2ea4c0e2ebb8080f57fba6473c18a9394b9b572a07b47735098dfb05d135364a5d4ec5d1790ffc2d09bfba2d32dbe6b9f751601e6f5a67947b32eac096af14483e227f'),
	('2027-01-10 07:24:34.081474+00', 3, 200, '00000000-0000-0000-0000-000000000000', '81815510-92fe-54a6-a0bf-4aed118c5550', '741d9e57-d229-d686-74eb-c209283e92a0', '\x7d04db7db498a56c2e4cc2181578590c7013d8e14c2a965d4b277925d225d59f7675175343f8ecd7de5d297fcf5ae0e4bc4e61d2f404c47928779d381abbfbf625a3dedfd66d643ece2812890d206c4b30704330e434881c3565e8b0fa0fcb9efa7f9f9e8150374d47a6d9ea6111435a517dc09355b6f74f58bbfbdf20592f00924661614ebf2b60f2359c'),
	('2027-01-10 07:24:34.238278+00', 3, 201, '00000000-0000-0000-0000-000000000000', '49a8850c-db52-7afc-a63d-5b17517330c3', 'd818b319-22ca-94f3-eee2-a6d9b378f779', '\x1f101de7df7e43cebf3c48e5d9aaf9126303064218221a4d11fb5c4d2972b1f08eb6907b556e789db69f0f8d88b9b4def1630118a15a1e3218260ab5e4c621bf260a825be5343050a0150c3c864d25b3c0f2d795e520825f305a34d4926bc7261fb838ddde5b090ea7c91e7af57a92b406bc48bbfa796a47a2fa600757cb803d6cee565ebdbc388e71fa596f48de48287f7250e9fda909bb25b67afb74cd1d20e0ef9590873f9db32de2f014214d238b6ae65caeed096f3e33f313c0628a0a485d88e33298ff8c5514caeb171c14f624f263aca8f3204cc1e02271205688e8bd6956d59448c60d426c47663560aeb676ab99d4b3566c7d693871bf9699ace8c92d4c8d89ad6e6af0ec7c68129f24b305083715f65cbb39fc264661efffa33c98589fe41fde59'),
	('2027-01-10 07:24:34.124874+00', 3, 201, '041ffc23-5fac-b3c9-264d-80ecd30e5849', '041ffc23-dbc9-7856-51aa-75cba58602d2', '026d0fea-f88b-eea5-a113-3b32a5b34508', '\x0059862bed3b5ce906d5be458fe3a18acf21a221810f74e1fd4117cd8ec630efecbac4bd30689b9b1d428257e8e69c285a622895c5f8446764141dd6c95d5063b128b2bf42b1a9071b045d922a91a57531adcd1c35099b65289c3ed12f770f8a1c091ec957fdf64247883053bb11f46e72a8edf98721d3f11e360ee93ce2dbc6de1ed9e11f58168a1744bcd7affb6fae04eaf5d917fca05094a79924f304eef56a7ca4c98626607bfe2cb0edb733d053c5242500347e5026e37374162216d63e65d9048b6a5076a090663504423a2a42f7a38d0889344e01fdc84d0c79249f2cdc06ca2af148cb2f20981d93fa3acd37458b02c1459a71820457264c1b975f09c6da2e63e283b094f61f470e5ebd883f5f5fa0a57e12'),
	('2027-01-10 07:24:34.191588+00', 3, 201, '00000000-0000-0000-0000-000000000000', 'dcdf0f56-6fa9-cf82-2f7b-e15f370d3c70', '8d1b8cf5-0ea3-8723-f5c6-654281f2f3aa', '\x6e06957a74175b3d9e60091a105240d9709ac196ba33dffc9b6b5e38d12972283c461e94bf60e1d8fbaf6c2aabbe2a5470a0198d377ef423c171042e71ca11d77f137bd6d545d3307687861316e4e92a07ca50a8c92b8f9a0dbad24aea5163a07936efdd7c855172c1c763b21b40280cd3fd705db86927f195007dd13a2b79f5ff028a22f63184812bbb0a634e57b48ee182dc4d34dd9d6664e80c1f79db99849e8b6cea287af117823b5e70254676dfe7bf75ba2947962b8c16211c806ad353ff013f325494d8e4436c3f188b25380b993d81c741f35c2a6213ee3564a7e6127a24453f9a7ede41199cfeb8674311f74e6a5acfbb6977858a632e480266759ae10c0cdba5470fd1b64ffcb7d4ed778f0bc2450d4c37b49061464029456d72dac2659ae3af794d68f11aa8a393688de40dffaeba'),
	('2027-01-10 07:24:34.545486+00', 3, 201, 'f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 'f8dacd42-e537-4728-9e9c-119daa8a8e32', 'fc2626e8-16af-5e07-f486-95d459610b4d', '\xadf51286d3fce69e1dda35ed597a598f3537f90bd4a103991addb475c8e31b469ea5b1c1ec9255eca007b626acf81ab22f32b1cd6d1438494276225184a94f65e483258834d0d6e8025cbeb8fded916fa0d4c5200744208812ccac4563b4a002de80482f035abc41b787ce954ebe17b71efbc5667973fce20aec4868cc97b1641686bc267dfe196fb132af2a3eb41791d72419013d884390691bbea8e3d143488e6fc7f1813053318131818cbbe28a15f92127e795a74c57ad623e4e145158dccc2fab1152ecce91d5ae51dfa145602c56ff524e8efe60e7524b8bca05f4d38c53b23c778bf238bf8cd793c1e12ead81a3712b476ce5a1587f828e43a726c7aee3e9a1a4eaeb6ff80b626e433390d4fd843abdef3e487a443a73825b7c649fefa41516effbf8ad28c92d31419145c991eaf3ba1fa072109bc4e6f5bd2722b7200ed7db99'),
	('2027-01-10 07:24:34.611405+00', 3, 201, '00000000-0000-0000-0000-000000000000', '71a2ada8-2b4d-627f-b4ab-ce50fe6e1725', '3f1809de-f4ea-f379-3aa9-d787ee06dc5d', '\xb3cba5a0dd7a98833117f2800cee83a95ae015d40fbe80c243e2e694ab0b37001f27a16f81ed4825e2b3c55a483b1a4d30748040b3bc408dc0e196dd759f2a6288110ae510a775f824870a068009403cae64f65ff4db216bcef56f34d8cde4c51fdd4053ca82489d3bd6f94f611adc56d9cb4afbf65a684e81340326a8f65b6e4115bc57293ad06cf861270037d4450e09c5f72e99a722b55d5e4c5e27f7ac685d3aa38b595582dca412ac1b66e4cd5c90c293bea61857d4af24e8b549fd8a8b396acca215e4f26133330cccd76e7ff4861bfaec51050f53d1d5e0675abb894a030d2baad51c6c6d17c5bdd74359cd8cdc244714982dadf3d61c0ea39d91d0758e4fa1ef1d3a405ab380d6db2bec50a89a'),
	('2027-01-10 07:24:34.655328+00', 3, 200, '00000000-0000-0000-0000-000000000000', '704fee74-2261-883f-d296-d3cb12e5a91b', '74e068cc-d8a0-ec32-58ec-21d729f23745', '\x1c8f93e3131f33760f0f7dba6aa6f1b3c0285ef9f9c474fead143d7317fdb0ff2e8a1aa3ae8c5aca96ac519728f807988d6084c3e5a47dbc6c5fac5a5adf63bda27a16c4c6d842e0f8384e12417512f7e6e9a0c758ff6791f655eaecdbc3a7636ac70362154a8206b10cfb0966a21bafa2639c00742fa235ab1c3126961d2acdf6896eb66555e8129690cc2d104e48861001ff4a12e4acc2649e2a8fc4a16ae2e059d6a1c0a60d28d57eb4494f5ff4c303851a132e9b186936410e23724692918d8161fd2492480fe56c5c991be3c887f3a2ade9d45ba6d00aa74dba55384987abef659154ab644b3a9963bda849b6963c694c86ccb6f9d10f5483508b7b5b16b14a80e5b6a029641a8ffb1fcf9057ed3e5ed2933bac14d5c080be13db9d4ec0b173a166ab9865c968a4'),
	('2027-01-10 07:24:34.69555+00', 3, 202, '00000000-0000-0000-0000-000000000000', 'c0c88d3c-446a-ab90-a229-80d9e7183604', 'b9cd0112-ea0d-5724-4656-a2b955cde963', '\xac03f1482f66260deb1627fc0efabe9c5c1f9d1ed26f59a9b54d3e2e5dddd0f3dd7c183fe8a66bb4fc6830072daab38f3b58d81850d8ab18a5af5f5a9a61b3dd65b58318757b577c12c69cab18c6f1b396f55b436cc0bb48f08f09fa8b91d60f58356d3366511fa6bfcf847bcb25d9026b9abdec6cede07cfd016b371bb49b82f4d963c0240ff390096ae09694d5b7f624232ebb13e884869b60a5de3fe47352ca9682ce1b2eb0605a5ef9143ae44aa6ca5426dc3618c0dd3fe91bf6951fcbd2ac7e143b0626ad47a6dd3ff1a802c19c798ea6b78f2eeb10e5717cd63b2237ab3f52d590d142d793ee4f909a'),
	('2027-01-10 07:24:40.782517+00', 3, 201, '00000000-0000-0000-0000-000000000000', '94854c3e-b202-2e0b-7475-f27b449b0421', 'e6eec1ba-53cf-381f-03a0-2f2cf8a85460', '\x71d321e06387e30fdf66323e58c8ddebb3e310f0701db710e08b849573c9c2c95fd5aabe6d135dcf0bf05e59183064cdb7c5b5e7d23d76dacd5aa73f0e61647376198325d9cd37990df03412af70a90ec11de4d55ea5adf887f721617ae4950dec3598e57fd577f80b9ee12c6254e6556754eb2fc86cb2e59d653db73d004beccdf282d77266cc7afb2cd2487fc0cb1ca3f0901df4a677104b9eef8c01a9abad90f6c984d44a89022c1f3c4e84bd75dc0f1742f32965a9b500b42246899d219873794ca925e43c0790420f03146e13461d5e52ce449aecf0817a13725c2299aa422cfd7d17aa0ba9a475a33bc01301967580b968b4af29ea420eee202d7320e797773999e93e178a88fd6ddcb757682a45'),
	('2027-01-10 07:24:40.80791+00', 3, 200, '00000000-0000-0000-0000-000000000000', '1738fe31-fdd3-a789-bb8c-ca69b04213a4', '91fa8e9b-828a-c06a-0052-fc9bb0effc2c', '\x114591cb1e19fc40a06afe803705d4bbdd2e13536b3b8938019c1f02c6f4b1bce7bb543313cabdebf3987c20458b2f068a54e4480ab2b13d00b91509d819f50648989914c0127bb2bec27bd7e8e23475c5d4ba60d8b1d52850856fb8e9155194c97ab95668bdfd9351ae722016854811a30c9899111cb191e905a794368349d49d0825f3766d94509ba4a946b2f1fb133c5b319b9a32c5bb50d24f6aafd46fb534e99d29f2f1d8d823def51617dc522e1eb770847b1f0a72dfe3f575cce9be86b2f5352745faccb800f276a4d4fa39194f52a3de6ad74f70ff527b83cbc081a2bde6cb153b3bf4cf76423d26d482a5b4bca2023bf04d463589e925780275090021ae161349c1579743d11693b6d7f05cf98acc443fa5cb0f367843b520e7ec25e5c80b423c180949f5'),
	('2027-01-10 07:24:40.829077+00', 3, 202, '00000000-0000-0000-0000-000000000000', '8354ac4e-0c4e-7cae-c548-b445982c552d', '409265b7-db93-f812-e346-202cbba8e6db', '\x0c5c0ef7f02af00b27a5b8da107ac9b7b1d037d7e04153ac8e8d6c6508c9d18d8fbf3bfdea5e60f94dcb9ee833f02c5cabef81e33797c86f1cd0af44fead3ea4d1035908dbc695407e2bfd6b1555f9d2b10674a5564e077b45678426900a830fa2ec38b4287f5d583e1603789da263aa956730e5a2c599b9a4b4d9c483cc579378111151b1799af96d3a6904df49fdae5f88d68dd32c826cd471c60b3de8052c442672a87cff487377ebef26af544d2414ecff8f3b1e4880414572e1befc0b39a1807db1c16bfb5fecfaa0178621350fc18705924541931ddc2effc376d21f95fa9bce6c1d33c47ac5a387'),
	('2027-01-10 07:24:41.359772+00', 3, 202, '00000000-0000-0000-0000-000000000000', 'ab533135-8149-c51f-6913-09953793b133', '793b1fcb-f17e-328d-32af-7571bdfe6828', '\x138ff29ae92a0ffaadbedecdab9c4d5365c54dcaea726a1061bf92b043153792df0506296f9d8648110ecd46fde05276c1d0dd3372e036171abf4c40f1422be99930baad95366288f67601779d2f6dbc88144a033fa8014268beb990199aa79ee212b2a0825a5f328deaf7ee51369547ab2c162b87ce65a47ce00563f4949b5098ae6d2f07b9e23569709ff11a63f716f6419a1ac73a3753d72a48fbeb53c51c04151ec9a57f989ef379934ea41a4d1ee90821961888b57fdd230a932b398f686e0f653f2537fd743337c2c3a6a897dcd07d20f184293c7783d541e31965b456bcc9966b84626e0f9043f520c84fefecf397fc429f968b544a20518af76d1494f3a09dd992130c573c6ac0e17b790c4a78e1124e0726cc1284ef3911f4387674aa42d7619a18be36e2000db8950e8d99cf55ee884c9816b75a4ae9eede822872a9a0a2535ae0ee51870efb961f246fb45c554761f253694f27e3fbfa813bc066979ca7527b076606cb5934e24efb6bc0435a7ba6322adaba'),
	('2027-01-10 07:24:42.066413+00', 3, 202, '00000000-0000-0000-0000-000000000000', 'bd527a90-38cc-8638-ef9f-41f4bf0c8a8a', '6e98d72d-1bfe-2d25-4abe-1392543df203', '\x3af36f84eaa2e533e04e698c10de06f753a4b51d5516ab97b7c66e90b3569b7043b78cd25fe7b0ca4fb59f8b283f679dcc37d9a15c3b0674255087e763b4334c53476ed4d6e5f20d1370f7cbd5426e371cdd15746f9511369af362f7cab4b0920c37112d4095fa8c41af0bd958b6d51e1f120e4a51b6e2a3c06a1444771e37c333d825b6a5cb4853eb172558ad6a5e737845e0376a35ee53c6c6be75d913cf76f6ecf4a5904817ec68b6762e710d736709ae3bed167e13a0819d7914a8b30e4928b18cb4f3f526723b5b3ad1fd15226fc47d4392949001a3157cfb26953a7a48e3cf4b1325cd103cd0bd3d50451caaf89cec9e0e5aaf1a0cbd814cd060dac0a735ffb5b57528efe69ea7e59518ad39b9c8d368e41b36b704cd1ea7499519fa08a27def0b3e61840bb28b5ed939f89ba430761d346ea0e5ab506ad198889bd414d945fb1f2e9ea5aa089a81b109b6a950109c16acf8940a966e24c1dd0b216b3c3593ce13228fd43cb3c67105642d61426616ef9229023b'),
	('2027-01-10 07:24:42.650385+00', 3, 202, '00000000-0000-0000-0000-000000000000', '07d63e5d-18d2-5771-6e77-44a74c59d0d8', '5ab69398-b701-6c5f-6da0-d0e3ebe6c95a', '\x2eb48fc8c2a07e37b74103994998efc7ab2a528746f05ec6bcc09dde5fcd5937a04f40c0e504383df071e94d5a1d10cd13a7029784fdac5dc2330ea719996bbe893bb3bd874a96fa4c938fb2111f7422ebeececb987d176f7d8fcef2b14b74313339192be065658de57ba8b949ffb55375adb744b7d239814711e47d502b3dc925bfd54101e87296e3bd8def78dd14188bf448a578d51472e580855b9cfdd9e12c62e334cb63086f200085b834acb5d7c1593d5147e05af0606b516afc533ac762085bfd696ba355514ea4f2f821c5c86febd91fe1e774c2b11b3e062afdba871d4f6c15afdcb0b451251e2e2c8d8c4bbcdf8b3ba869878c2b0307a9bc6b728eaf99c4153d69e996a1ed5454532cd402edf919ab6a3b9a42fdedc4c7bdafd047980357e9df8473ce68cb997cf3b51eb347eb3cda7082b7474a7f49577b7bd4a3ea11263362bce871a8eb4e78954d345ce129deb9bda27f1af28e8b027e3c927d1787a90ca5779096fe4733369f1b5e217df111f1'),
	('2027-01-10 07:24:43.730607+00', 4, 201, '00000000-0000-0000-0000-000000000000', '1dd0b9bb-a235-35a7-bdfb-2d6c852c7536', '64ee102f-2760-98c1-49db-88e946ffe9b9', '\x5b0f05b8d402be3b2cbb10856f9f65d19b3619c4b2e64e9450441500f95c5f41ebae787d564327792112549507b4eeb3804294e2b5f1a1fbbef03f2b43aef10733abe25db83c94eedf5f1e40d744e12821a2a2b8c0702c41929f1187ad9c4e77d5a86b2b0ac79d9923fffde98e894c1a4d0033d00fd7ebf6058c94e40a53dd548f888a97914603bd7eadf65a6587341529cbbd895870009213483036673d3005e55065cfc53ebc69b159b36aa0c88c3c226b8aafb04bf94ceea59e0fac3bef2da245fe70f2fa7862585f5b6db4de1b45cab836e17600f5d6accb3c1edafa4b2f0afcaf209bc49fc4329480fb8714dfe629e4'),
	('2027-01-10 07:24:43.798937+00', 4, 202, '00000000-0000-0000-0000-000000000000', '39e60d1e-9bf2-f22a-5c15-9189ba57ffa3', 'fd68e29c-0b0e-5f99-062d-9f2b22c8836e', '\x2c91730c973353705881da0e8d6bb3fd23f70016991b2cb9ec4adf955aeb80df29d6b29cdc38687e6ac16551830187e1ed790c41e066d0228cb8e120c8c221a835b388b1901629c12a61c028c04cc41b12903750c2ec5c49e517fb4d4b31b4322695fdbbbbdb239292242edd0db170acef31d516720356757623e44c5369c2a17b93eb75ccf57a1785de6c362f4a4d70047dfdb27478d4da1813a4b993ade85803d1d7cb10b4bda5f21b9614ed1cd1d550dc3166aebf6dd2f0436b47d4ab598f4993e506e1944f2b1f8450f07dc8c56afced96bcc86c92b2a900941ebc106ba48ec3ddee0135254ef4e32d78ac285439b94d97d033717a88f6e63c050e3bbb59a403a8bfcb6c8acf13c0aa1f3418eff792ac56eeba54435887cd90a9e0e103285cb7a64a44f74991663ae764eb620e2cbda6c4eb6aea81aebcdc9404bc1fa92c070f202cb714b9ba6f2da02358e23324c3884d4e805dc710783c1df02865f10ca2bb9fce648657b844d6db1b'),
	('2027-01-10 07:24:44.491265+00', 4, 201, '00000000-0000-0000-0000-000000000000', '8a647feb-c709-a90c-bd26-fa0cca439c47', 'b59875e2-922c-1e74-b7f1-e29b8427feab', '\xfba5a50b05beb54f14fab34cf5c875b7b374b311cd6a2e097bdade5db72ae25e75434b5ef9d104214407a34874be36b5bc08cd580190c166c8d3d7bdd285b14f4a258741cc1349f8cef3b29ac50920b8c4bcc3abc71e6bf9f8f27db146854dedb997fbae2dbd7b548ec89b08e34a36be0ab72866363209538c34974dc1ae6ae884590282abda7b694dbf96447067357118b1aa31b75a5635a27de1fb41c5565de3811c9cdd8c92c866f81e990cce479ffeb030d3b36880dd4f398c2669b27ccfcff1b00b350370474977f6e9f10434c4f980a1aa15372999648a3c4e21688a71bd7e7e6cf1bc7c4192be7134af2075adeca780c70f65cfcae1871696fa422a34ff1256d25fa91c25517d56d34d9221d9c237ac9a0b2f0297e24b599fa70ae259d47cce0403cba9a936b547250c698f857d758986d8af668d1c45297deee1e8298acdaf11453020506aecc0420a1bcebdf38acbdb899ea4749c65c228109cf953ce7fc45f4b0343baace8cee518ed7cc878c0cba1f4d0bd70424881cf81a7f58f6dfc554d54d150d30bec70f5525724ff132f9260854d6ec2ce63787a0770649aa18560c2'),
	('2027-01-10 07:24:44.77454+00', 4, 202, '00000000-0000-0000-0000-000000000000', '6fc3bb93-fdf9-60af-faf0-262c50e3ced7', '023e4b17-207a-276a-b6b8-eaac9af8e2b8', '\xdf57be0dec43a8573dd0c1966877315bd249db24068e7a7a59e0aeec2e941f6d9e48f2fe87b59c409d82b24bf92e33a4579f223aad0ca08fd1702f34cf9ab81f4c02ca0592a55b0660e77533ea3c531c4db5a4e38bfd822cb74ce255256c8a96b79a174efcce3d27996eeb5a5dee6e0567287b06e929ef5f9047bea62f1250aff7cefa08135d2bbd15f83e15a085011d1d52799b99ca71cffe36b88862a5f5d4853b0c5be1ed5c8e35d39ef2593f283222c473635bd5f3fea843eab45ae7a13f4f06a7610b003857bd818fe4e34e9f45d299514965d807ba234772224458de9fc82f0a8cc7d8029c935035d762bf85ba9e42a2e255073f5ac5c844759adb0110867bb349e9480fc15afb878c24ed18b2c7909dbf4e346cfd61f110f575fe58e5bc6b9ae9f16fabbb40f34cff97c4a1f7f73c37c935d86a29aff3b628e9635a79f39bcd6ab10d14ba6313c37658f38ead9ebcef0900cdbda6ba7e561ae7212a758b89cc94000c608939dd1a9958d8b16fd27a'),
	('2027-01-10 07:24:45.741181+00', 4, 202, '00000000-0000-0000-0000-000000000000', '8cfeb036-39d8-942e-07df-c59e3c75e2cb', '52646f01-c1dc-78b1-e50b-e7e3d390bbb4', '\x38cba9b563867da9d27e387094d2b7b4c2fd9c696266d37d15255e607dd2aacfb1a46eb405dee6d31d0e976944f09b49bba89bd9b81bae043c74783d6676a1af6480f829bd5809e2651101ba8635234fef7add6b42f95e964545a296d500d721f0e11899ce75725996081f235af55c692a2cf4a1d9fdb77909699344e79bab017ee0c44a8960ad28c2a117236bec8d973549bfcdb1ac66a43be12da6192b4a58ad53d38ee886d8f6780dda6d45144d16d901b6a0aecbd8b9d37404600d1d8063ed15ba9c19941281c21f112d178ce45d257f8b82b594c42deb7db9463792c8eb9181497e2e18d6a389f06367f384ebe5330f1359ab25c7ef2495d9e93c3fe261263eb16ce535209347ac0d4742fc5c36184a7a31e70e31bdbcbe21484e5692631d456a4c37129de6e08d622690785178033d97c7f8e0d9449b4cfa01549766373049a564bf17662f4874e0ee508bd2cd7bf10bc05b3a01cc080306b397d7d13be014513628e5e3ca3854546b7e3b203d57576e2276cc'),
	('2027-01-10 07:24:45.781162+00', 4, 202, '00000000-0000-0000-0000-000000000000', 'aeb15efd-0441-1005-102d-ff22c90d8914', '1dd4a823-f357-f400-6bbe-f5d61fc6413e', '\xf17c3e15ef0bbedfe61848f99891f58d2866a9fc94e4465fbc208a292ecac057aa02de8389161190731a58d12543f9830503b7a946642a075266a1d91bebc17425bd673da9de180499f6c945960f867f8c1012ec6af89f02a10973313819eefe7c15cb57cb64b5affe11165b5ffa923376675b76576bcbba17290cc991d91f2d8a0a07ea518199768521a4bffe6493199c9c1075bd506c988093ff7d7e06e744c5d3b46e296b4e6e652c060a56a9e85a722b9ab3d12e0e41d5c6d5a086e43e1bb937b2949277cb8a34e2a22b9e3a1d5e7f41a1713c69a332fff6a9e8e09d3fc44f3323e9c9ccf43667a8a6a70bead0f9e862deeb9f4f4399dd316c7b7bf0eb1cbdad143ecf3f573bdcf4b44e4b6f21490b3059f4cb76fbacb586c494828d6cb7717070c7e9ae55ce1c81faf8c5d57bda5a8bf3afa12376deb3a00c4e134990621faec56264f6197da9a831c156268dc0ef7d770025e03ce38aa903e184906886b7d6aa2870ae5201209e385efdd7f57483614b42f0e8');

INSERT INTO reservations VALUES
	('b91bef59-ba9a-a7a4-c926-3fc1f210e3c0', '0664b214-867a-4600-0001-73f3decda55f', 1, '2030-03-12 00:00:00+00', 3),
	('d1c64d38-9c41-3761-4fd2-bf209344d765', '0664b214-867a-4600-0001-73f3decda55f', 1, '2030-03-12 00:00:00+00', 3),
	('060ff560-8ccf-9047-e86b-37a61acb4216', '0664b214-8752-4f00-0001-66ae6a46e5a4', 425, '2030-03-12 00:00:00+00', 3),
	('5d3c2427-7370-b037-64f7-d2e8f3368c23', '0664b214-8752-4f00-0001-66ae6a46e5a4', 1, '2030-03-12 00:00:00+00', 3),
	('acb04c03-8755-5423-dc8b-cf2777e7d590', '0664b214-8752-4f00-0002-e7432dc64238', 1, '2030-03-12 00:00:00+00', 3),
	('c1765d7c-9692-2bec-6fdd-8af6f40a4dc2', '0664b214-8752-4f00-0002-e7432dc64238', 1, '2030-03-12 00:00:00+00', 3);

INSERT INTO sessions VALUES
	(3, '0664b214-a4e1-ef00-0001-d2761cc18408', '92861df3-a6fe-42fd-9a9f-05fc1c18e518', '23823bda-6e8c-eda3-c102-a04a595b3944', '2027-01-10 07:24:33.841842+00', '2027-02-09 07:24:33.841842+00');

INSERT INTO slot_counts VALUES
	('0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', 'bebfec19-7f78-da2b-aae5-371c6a59d530', 2, 1, 'projects'),
	('041ffc23-5fac-b3c9-264d-80ecd30e5849', 'a645def6-d795-739e-34e3-8c7437fb4aec', 2, 3, 'seats');

INSERT INTO slots VALUES
	('0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', 'f8d6ad15-35d5-0c87-2cc3-d921c3cc5c56', '2030-02-10 00:00:00+00', NULL, 1, 'projects', 'site', NULL),
	('0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '7d47bf6e-3ea3-1f7c-1875-dfe860d7f4b9', '2030-02-10 00:00:00+00', '2030-02-10 01:00:00+00', 1, 'projects', 'lease', NULL),
	('041ffc23-5fac-b3c9-264d-80ecd30e5849', 'da37b689-761b-3d73-1cfb-b79b8550c24d', '2030-02-10 00:00:00+00', NULL, 3, 'seats', NULL, NULL),
	('041ffc23-5fac-b3c9-264d-80ecd30e5849', '641fea64-f366-3afa-0c88-b531c8688b9e', '2030-02-10 00:00:00+00', NULL, 3, 'seats', NULL, NULL);

INSERT INTO spendonce_migrations VALUES
	('01_core', '\xe8edfe95bf5b29df5e36ebc95d7fd95d926a6551285b3ccffcb4737135f9b676', '2027-01-10 07:24:25.04325+00'),
	('02_wallets', '\xebc131e8efdff028b5842600dcffd6d5a628ba23f445f653fe95db579b8fe402', '2027-01-10 07:24:25.04325+00'),
	('03_coupons', '\xa9e522708c91c711500a01bed0c4241fefbae7b23534f18d494afb43ffb4f3ac', '2027-01-10 07:24:25.04325+00'),
	('04_plans', '\xa3d876e5d2cdac6763660d0423342bd2c33421de01cf948e3dbb95dc2898753d', '2027-01-10 07:24:25.04325+00'),
	('05_people', '\x7a2112c24a122419a6f440f04b5f479a209aca0cdaf16c620ff0f0ce711f088e', '2027-01-10 07:24:25.04325+00'),
	('06_payments', '\xebd17984c260a3320ed2083af6341f98af20dcdc164fa6fa84658e449013032d', '2027-01-10 07:24:25.04325+00'),
	('07_events', '\x468c5094e9ae7220039e6f6a9f7ff7d3b8905cfb053576c406f5fd0ebd314b2b', '2027-01-10 07:24:25.04325+00'),
	('08_jobs', '\xf558d63e11a9a1ba1c7ce6186395aaab09de1e67d9f5defa9056741978e8912d', '2027-01-10 07:24:25.04325+00'),
	('09_console', '\xf8862b6105f5dc1fcc6fad864c9ff4cd06dce8b148f4f81c979325e1fb4cd4c2', '2027-01-10 07:24:25.04325+00');

INSERT INTO tallies VALUES
	(3, 'f6257a0c-2357-6225-03cb-972f0921b224', 1, 3);

INSERT INTO tenants OVERRIDING SYSTEM VALUE VALUES
	(1, 'plans', true, '2030-02-10 00:00:00+00', '2027-01-10 07:24:26.265305+00'),
	(2, 'live', false, NULL, '2027-01-10 07:24:29.145807+00'),
	(3, 'shop', true, '2030-02-10 00:00:00+00', '2027-01-10 07:24:29.462529+00'),
	(4, 'jobs', true, '2030-01-01 00:00:00+00', '2027-01-10 07:24:43.670404+00');

INSERT INTO throttles VALUES
	(3, 'da37b689-761b-3d73-1cfb-b79b8550c24d', '00000000-0000-0000-0000-000000000000', 1, '2027-01-10 07:34:33.63056+00'),
	(3, 'da37b689-761b-3d73-1cfb-b79b8550c24d', 'ffffffff-ffff-ffff-ffff-ffffffffffff', 1, '2027-01-10 07:34:33.63056+00');

INSERT INTO track_reports VALUES
	(4, '0664b215-4fa8-3600-0001-9d078db8274c', '00019d07-8db8-274c-0664-b2154fa83600', '{"stage":"waiting","done":3,"done_by_track":[0,0],"total":null,"counts":{"applied":3},"amounts":{"credits":3000},"cursor":null,"parts":0,"result_from":0}', '\x2ebaf0e9b1839d47859e53de3d7318701faf211066c7ecf3fbf2494d01ede392eb864bbcc533474cabe97bdc9e41e037696a324ddb9669f794dc2f06218b3b2c83ac0f');

INSERT INTO usage VALUES
	('ed9ce0af-9344-60b3-fe5c-9064e031fa6a', '0664b214-3a7e-4000-0001-9141bff612ad', 'a5dad913-3589-48f0-28b7-c004b9159508', 1, 1, '2030-01-01 00:00:00+00', 1, 'month', 'exports', NULL, NULL),
	('0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '0664b214-3dcf-2a00-0001-7ab96e322a4b', '3418b67b-e52f-5897-a26a-35fdbcbf19ed', 1, 3, '2030-01-01 00:00:00+00', 1, 'month', 'exports', NULL, NULL),
	('53146af4-ac7d-f378-4d85-ef8d30cdc26b', '0664b214-3e97-7000-0001-257a07ed096b', 'b888a5e9-a79b-8428-fbd4-c3640737e8e2', 1, 10, '2030-01-01 00:00:00+00', 1, 'year', 'exports', NULL, NULL),
	('c1435fdb-1f72-1491-d4a0-1b935b4b115f', '0664b214-3f0a-b000-0001-491bd4096846', 'b736f818-a9ad-ab85-fdda-f7365ea36d79', 1, 10, '2030-01-01 00:00:00+00', 1, 'year', 'exports', NULL, NULL),
	('6d1971e5-4460-36c3-335b-db4fb70632d1', '0664b214-4087-cd00-0001-2083ea0aefa5', '18859211-640b-41f6-ce94-4cf14c4443d7', 1, 5, '2030-02-08 00:00:00+00', 1, 'week', 'exports', NULL, NULL),
	('831459f7-8b0e-866e-4960-0ca8e7b446a8', '0664b214-417a-2300-0001-a036c1ebc4aa', 'e4ed4045-aa11-1ed3-d7c9-fb20207cea9f', 1, 5, '2030-02-08 00:00:00+00', 1, 'week', 'exports', NULL, NULL),
	('2c33da65-8384-b6cc-cee5-2bb02f90bbf8', '0664b214-42d1-9800-0001-15465378eaa7', '6853f9f1-cd8e-8fdf-415f-f2e430d4dc23', 1, 3, '2030-02-10 00:00:00+00', 1, 'day', 'exports', NULL, NULL),
	('0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '0664b214-4ba6-b100-0001-cfadec71c871', '3418b67b-e52f-5897-a26a-35fdbcbf19ed', 2, 4, '2030-02-10 00:00:00+00', 1, 'month', 'exports', NULL, NULL),
	('0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '0664b214-4c1d-4f00-0001-f57159534d5a', '5dbc580f-8a0e-3c69-b59a-ab54712fb76b', 1, 3, '2030-02-10 00:00:00+00', 1, 'hour', 'emails', NULL, NULL),
	('0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '0664b214-4c90-8800-0001-58618a7e308a', '3418b67b-e52f-5897-a26a-35fdbcbf19ed', 2, 1, '2030-02-10 00:00:00+00', 1, 'month', 'exports', '2030-02-10 00:00:00+00', NULL);

INSERT INTO users VALUES
	(3, '0664b214-a4e1-ef00-0001-d2761cc18408', 'e104565d-9721-e8a9-4c58-bc8dadaad29e', 'da37b689-761b-3d73-1cfb-b79b8550c24d', '2030-02-10 00:00:00+00', 'member@example.com', '$argon2id$v=19$m=19456,t=2,p=1$Lt0G/QEetGFbCGFKAzgvZg$h/KC3kzKx7Q4k4tlgi9ch3T5JR+qutCvr5rR8W4YGLU');

INSERT INTO votes VALUES
	(3, '041ffc23-5fac-b3c9-264d-80ecd30e5849', 'f6257a0c-2357-6225-03cb-972f0921b224', 3, '2030-01-01 00:00:00+00', 'dark-mode');

INSERT INTO wallets VALUES
	('3ef71598-d8f6-cf60-ff2e-79f89d5cc67e', '3ef7f456-606c-ee38-8cc2-000000000000', 25, 25, 0, 0, 0, 1, 1, 0, 0, 0, 5, '2030-01-01 00:00:00+00', 3, true, false, 'credits', NULL, NULL),
	('53146af4-ac7d-f378-4d85-ef8d30cdc26b', '53140098-a29f-2270-1aeb-000000000000', 1000, 1000, 0, 0, 0, 2, 1, 1000, 0, 0, 0, '2030-01-01 00:00:00+00', 1, false, true, 'credits', '0664b214-3b6e-5300-0003-dd5594c6ccea', NULL),
	('c1435fdb-1f72-1491-d4a0-1b935b4b115f', 'c143f8e8-a4fd-f2b2-04e7-000000000000', 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, '2030-01-01 00:00:00+00', 1, false, false, 'credits', NULL, NULL),
	('6d1971e5-4460-36c3-335b-db4fb70632d1', '6d1951f3-4957-858f-a7f0-000000000000', 50, 50, 0, 0, 0, 2, 1, 50, 0, 0, 0, '2030-02-08 00:00:00+00', 1, false, true, 'credits', '0664b214-3fc1-0600-0003-599b6d9b5f43', NULL),
	('831459f7-8b0e-866e-4960-0ca8e7b446a8', '83144796-ec9a-08e8-d187-000000000000', 50, 50, 0, 0, 0, 2, 1, 50, 0, 0, 0, '2030-02-08 00:00:00+00', 1, false, true, 'credits', '0664b214-40df-9e00-0003-c62130184a5e', NULL),
	('2c33da65-8384-b6cc-cee5-2bb02f90bbf8', '2c336c4b-aefe-887d-56bb-000000000000', 6, 6, 0, 0, 0, 2, 1, 6, 0, 0, 0, '2030-02-10 00:00:00+00', 1, false, true, 'credits', '0664b214-420b-0800-0003-9c80cadaf71f', NULL),
	('55589bf9-c5ba-f11d-7046-45891aa8e713', '555800e6-e53d-3280-981e-000000000000', 1500, 1500, 0, 0, 0, 3, 1, 0, 0, 0, 0, '2030-01-31 18:30:00+00', 1, false, false, 'credits', NULL, NULL),
	('5e52bde2-3e55-d459-876d-41cc453d5789', '5e52824b-f20a-67a7-bb60-000000000000', 1500, 1500, 0, 0, 0, 3, 1, 0, 0, 0, 0, '2030-02-01 00:00:00+00', 1, false, false, 'credits', NULL, NULL),
	('8e74549f-d077-7f61-7d7c-aed26972050c', '8e7411e0-ae81-adf8-50fb-000000000000', 1500, 1500, 0, 0, 0, 3, 1, 0, 0, 0, 0, '2030-02-01 00:00:00+00', 1, false, false, 'credits', NULL, NULL),
	('ada4a48e-43a5-a52e-93ff-309e6f1b35a2', 'ada4e326-262c-ec89-7e7a-000000000000', 50, 50, 0, 0, 0, 3, 1, 0, 0, 0, 0, '2030-02-01 00:00:00+00', 1, false, false, 'credits', NULL, NULL),
	('e06c0808-75b9-ec4c-4e66-73188ec39058', 'e06c36ff-6b96-47c6-0547-000000000000', 100, 100, 0, 0, 0, 3, 1, 0, 0, 0, 0, '2030-02-01 00:00:00+00', 1, false, false, 'credits', NULL, NULL),
	('ed9ce0af-9344-60b3-fe5c-9064e031fa6a', 'ed9ce10f-aee4-dabd-20ff-000000000000', 100, 100, 0, 0, 0, 4, 1, 0, 0, 0, 0, '2030-02-01 00:00:00+00', 1, false, false, 'credits', NULL, NULL),
	('041ffc23-5fac-b3c9-264d-80ecd30e5849', '041f53ee-0d31-7211-d411-000000000000', 2500, 2500, 0, 0, 0, 1, 1, 2500, 0, 0, 0, '2030-01-01 00:00:00+00', 3, false, true, 'eur', '0664b214-6d02-9900-0001-3aaea90adcf3', NULL),
	('0a3c80ae-13e6-91c3-d8d2-a0dc67f3ecd0', '0a3c9843-97c8-6bfc-8d7a-000000000000', 1270, 1265, 5, 0, 0, 5, 1, 1265, 0, 0, 0, '2030-02-10 00:00:00+00', 1, false, true, 'credits', '0664b214-447b-e500-0003-6fe339d590c0', NULL),
	('dbf6a546-dd2e-b242-34ae-5761c480d0e6', 'dbf61352-3f4e-1676-e96f-000000000000', 99, 99, 0, 0, 0, 2, 1, 99, 0, 0, 0, '2027-01-10 07:24:29.258488+00', 2, false, true, 'credits', '0664b214-6238-4c00-0001-8b8b6f17e3fb', NULL),
	('f76a9b81-257f-1782-a873-eef0d0e49db4', 'f76a11a1-743f-55c8-57ea-000000000000', 2000, 1300, 700, 0, 0, 3, 1, 1300, 0, 0, 0, '2030-02-10 00:00:00+00', 3, false, true, 'eur', '0664b214-80a7-de00-0002-056beac5ab09', NULL),
	('9672040c-fdd0-d713-4898-217a7ed12812', '96726298-22b1-6b36-8579-000000000000', -30, 0, 0, 30, 0, 4, 0, 0, 70, 40, 100, '2030-01-01 00:00:00+00', 3, false, false, 'credits', NULL, 10),
	('72f7c570-3ee0-bac9-8e49-c47f56f53641', '72f71a72-3a84-5779-e97f-000000000000', 100, 10, 90, 0, 0, 1, 1, 10, 0, 0, 0, '2030-01-01 00:00:00+00', 3, false, true, 'credits', '0664b214-7725-a200-0001-227ad8900fe4', 20),
	('59271654-2bd8-9af4-9df3-ef6adbe9336d', '5927acab-28df-6c17-cc7d-000000000000', 3, 3, 0, 0, 0, 1, 1, 3, 0, 0, 0, '2030-01-01 00:00:00+00', 3, false, true, 'credits', '0664b214-7814-6100-0001-dc228688531c', NULL),
	('f76a9b81-257f-1782-a873-eef0d0e49db4', 'f76a1605-d76a-ea07-206f-000000000000', 5, 5, 0, 0, 0, 3, 1, 0, 0, 0, 0, '2030-01-01 00:00:00+00', 3, false, false, 'credits', NULL, NULL),
	('f8dacd42-a829-c7f6-aaf7-1f00a3bb72bc', 'f8dabd6b-4633-39e9-d04c-000000000000', 762, 762, 0, 0, 0, 14, 9, 2, 0, 0, 0, '2030-02-10 00:00:00+00', 3, false, true, 'credits', '0664b214-b3c3-4e00-0002-e9d2c5a300dc', NULL),
	('8104e6cb-6a24-0cb7-0d11-2a4b474ec89c', '8104aa26-895d-9978-e0ff-000000000000', 1000, 1000, 0, 0, 0, 1, 1, 0, 0, 0, 0, '2030-01-01 00:00:00+00', 4, false, false, 'credits', NULL, NULL),
	('041ffc23-5fac-b3c9-264d-80ecd30e5849', '041fc439-fece-b9d5-4644-000000000000', 995, 945, 50, 0, 7, 10, 3, 905, 0, 0, 0, '2030-01-01 00:15:00+00', 3, false, true, 'credits', '0664b214-6a8e-df00-0001-97fce5d0f365', NULL),
	('9322ac7e-8537-3d1c-4fe9-1aea2671d0f5', '9322d078-6823-8972-65a4-000000000000', 1000, 1000, 0, 0, 0, 1, 1, 0, 0, 0, 0, '2030-01-01 00:00:00+00', 4, false, false, 'credits', NULL, NULL),
	('a9fc16c4-3fb9-2014-c931-696399640177', 'a9fccedc-1380-fb74-feb6-000000000000', 1000, 1000, 0, 0, 0, 1, 1, 0, 0, 0, 0, '2030-01-01 00:00:00+00', 4, false, false, 'credits', NULL, NULL);

INSERT INTO webhook_endpoints VALUES
	(3, '0664b214-b4c4-cd00-0002-2e2f01b0e000', '{mock_origin}/204', '{vote.*}', 'enabled', '\x8acf3e30a9979a158448e6c3e64acc05d73a8b4681358f939498e1b77329e9fbd79a6aa21fe3726118ea25024f0b7d9ed9aff1b55f58068a3a08c466', '\x1cf6bbe382c2f7e716c046e584f7e43356cfc4eee023673c529d029b7dbe0e0f48b62ee7348a996ff7b12c200e59144861798603fbd0c4498c601bf1', '2027-01-11 07:24:34.655328+00', '2027-01-10 07:24:34.611405+00'),
	(3, '0664b214-bd5d-1a00-0002-9c500b74db9d', '{mock_origin}/500', '{vote.*}', 'enabled', '\xa3514c2c6e77aca70a3e6f0377b65e4261f32b15233c368b3e206e32060042814fc055ee2abfe2667067dbdff33d8d391729c2598c4278b9233a932b', '\xc3887dbbc3c1c9a04dcc77340f3fccef988329ad09924894a3bf7886b3d72c1107de3d6c679f21b0a50c249b5de6b156ccad64a3925c261b3e0a267a', '2027-01-11 07:24:35.216153+00', '2027-01-10 07:24:35.174682+00'),
	(3, '0664b215-12ee-b500-0002-41ceee05a608', '{mock_origin}/410', '{vote.*}', 'disabled', '\xe106611368211cdb1f6457d7d0778b620e18215218036c65afda5e46c7df1fa4738ec14b0b2f4733d4114a0052bc7683e0248d1f7436f36411511a71', '\x59b127aedce547d47884e05e7e80c731aaedbd6bb0e5dd5e1323c5357ca684cb8a5f97a7c18c814ba1884fc1c93bd38fea5889e1812449ecf06945c8', '2027-01-11 07:24:40.80791+00', '2027-01-10 07:24:40.782517+00');

INSERT INTO webhook_sources VALUES
	(3, '0664b214-89ca-3a00-0002-f0f99732487b', 'stripe', NULL, '\x7dc600d0803b259515c77d873ebdb95d1d4a25f4d1a61d60e5e04a9a53d6606378954d6ca3e1807ce15fc2e622bcfefcfaec0e174d673f935d84e5e938bba26003c45ecd71f5adae02c43a390274170119814f02e03edfefec3e2fa0bb3495a8abaf65b22ccaa0e6b70921', NULL, 1, '2027-01-10 07:24:31.794746+00', NULL),
	(3, '0664b214-8a55-5b00-0002-a0648e90fab0', 'standard', NULL, '\xf459db87d9270260b95cf0a4a17a553b2bc11f13e62b1b51028f5e81acb3ec8f1ad43c3c7f47796116cd53f70ca04d4fdb59203e7999cc15fd83932fbac1f2c56b613b9a44ae238e7b656ba2ea00456ff28bdbd09066515cce027a569136960db83234d90ef56eddd71cb22cbb3b72a02f1c83c53876ac8a5ca91babebce22ba7bf9fecb609b44bc38ea626e16afe7de857d3cc6', NULL, 1, '2027-01-10 07:24:31.830363+00', NULL),
	(3, '0664b214-9b32-2200-0002-0b76527b2ed1', 'stripe', NULL, '\x', NULL, 2, '2027-01-10 07:24:32.935458+00', '2027-01-10 07:24:33.040029+00'),
	(4, '0664b215-3fea-af00-0002-887cd296b87c', 'stripe', NULL, '\xfc8e57b8e28706925d2f817e912cf1a3ed874ae4236af687ec4f950a436f8c15046391bd511e8a0c46b98695d3f2c4b162cf5cf58aebb0782b3a573d60394e098a8834c596d3b2319edbb32464d506bc40cadefe9cd6df2e7165215943987bb5b2148b92fad8c9bc88f7c8', '\x49a63765310e41b40c8bbd84d18f5fbcce9f7fc13e78721c8b1ec452aab430c8af4341b56118ffed2f76e9', 2, '2027-01-10 07:24:43.730607+00', NULL);

SELECT pg_catalog.setval('event_groups_id_seq', 177, true);

SELECT pg_catalog.setval('tenants_id_seq', 4, true);

ALTER TABLE ONLY allowances
    ADD CONSTRAINT allowances_pkey PRIMARY KEY (tenant, customer, id);

ALTER TABLE ONLY api_keys
    ADD CONSTRAINT api_keys_digest_key UNIQUE (digest);

ALTER TABLE ONLY api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY assets
    ADD CONSTRAINT assets_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY catalogues
    ADD CONSTRAINT catalogues_pkey PRIMARY KEY (tenant);

ALTER TABLE ONLY coupon_codes
    ADD CONSTRAINT coupon_codes_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY coupons
    ADD CONSTRAINT coupons_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY customers
    ADD CONSTRAINT customers_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY daily_totals_cursors
    ADD CONSTRAINT daily_totals_cursors_pkey PRIMARY KEY (tenant);

ALTER TABLE ONLY daily_totals
    ADD CONSTRAINT daily_totals_pkey PRIMARY KEY (tenant, day, measure, subject);

ALTER TABLE ONLY entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (tenant, customer, id);

ALTER TABLE ONLY event_groups
    ADD CONSTRAINT event_groups_pkey PRIMARY KEY (tenant, "position", id);

ALTER TABLE ONLY feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (tenant);

ALTER TABLE ONLY gift_card_movements
    ADD CONSTRAINT gift_card_movements_pkey PRIMARY KEY (tenant, card, id);

ALTER TABLE ONLY gift_cards
    ADD CONSTRAINT gift_cards_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY goodwill
    ADD CONSTRAINT goodwill_pkey PRIMARY KEY (tenant, operator, id);

ALTER TABLE ONLY grants
    ADD CONSTRAINT grants_pkey PRIMARY KEY (tenant, customer, id);

ALTER TABLE ONLY guesses
    ADD CONSTRAINT guesses_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY holds
    ADD CONSTRAINT holds_pkey PRIMARY KEY (tenant, customer, id);

ALTER TABLE ONLY inbound_deliveries
    ADD CONSTRAINT inbound_deliveries_pkey PRIMARY KEY (tenant, event);

ALTER TABLE ONLY invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (tenant, customer, id);

ALTER TABLE ONLY items
    ADD CONSTRAINT items_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY job_parts
    ADD CONSTRAINT job_parts_pkey PRIMARY KEY (tenant, job, id);

ALTER TABLE ONLY jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY master_key
    ADD CONSTRAINT master_key_pkey PRIMARY KEY (only_row);

ALTER TABLE ONLY members
    ADD CONSTRAINT members_pkey PRIMARY KEY (tenant, customer, id);

ALTER TABLE ONLY meters
    ADD CONSTRAINT meters_pkey PRIMARY KEY (tenant, counter, id);

ALTER TABLE ONLY notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (tenant, customer, id);

ALTER TABLE ONLY numbering
    ADD CONSTRAINT numbering_pkey PRIMARY KEY (only_row);

ALTER TABLE ONLY operator_sessions
    ADD CONSTRAINT operator_sessions_pkey PRIMARY KEY (digest);

ALTER TABLE ONLY operators
    ADD CONSTRAINT operators_link_digest_key UNIQUE (link_digest);

ALTER TABLE ONLY operators
    ADD CONSTRAINT operators_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY payments
    ADD CONSTRAINT order_credited_once EXCLUDE USING btree (tenant WITH =, "order" WITH =) WHERE (((status = 'credited'::text) AND (verdict IS NULL))) DEFERRABLE;

ALTER TABLE ONLY orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY outbound_deliveries
    ADD CONSTRAINT outbound_deliveries_pkey PRIMARY KEY (tenant, endpoint, "position");

ALTER TABLE ONLY past_terms
    ADD CONSTRAINT past_terms_pkey PRIMARY KEY (tenant, plan, replaced_at, id);

ALTER TABLE ONLY payment_reversals
    ADD CONSTRAINT payment_reversals_pkey PRIMARY KEY (tenant, payment, id);

ALTER TABLE ONLY payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY plan_limits
    ADD CONSTRAINT plan_limits_pkey PRIMARY KEY (tenant, limit_id, plan);

ALTER TABLE ONLY plans
    ADD CONSTRAINT plans_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY purchase_refunds
    ADD CONSTRAINT purchase_refunds_pkey PRIMARY KEY (tenant, purchase, id);

ALTER TABLE ONLY purchases
    ADD CONSTRAINT purchases_pkey PRIMARY KEY (tenant, customer, id);

ALTER TABLE ONLY redemptions
    ADD CONSTRAINT redemption_slot UNIQUE (tenant, customer, coupon, slot) DEFERRABLE;

ALTER TABLE ONLY redemptions
    ADD CONSTRAINT redemptions_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY refunded_spends
    ADD CONSTRAINT refunded_spends_pkey PRIMARY KEY (tenant, spend);

ALTER TABLE ONLY repayments
    ADD CONSTRAINT repayments_pkey PRIMARY KEY (tenant, wallet, line_end);

ALTER TABLE ONLY replies
    ADD CONSTRAINT replies_pkey PRIMARY KEY (tenant, key);

ALTER TABLE ONLY reservations
    ADD CONSTRAINT reservations_pkey PRIMARY KEY (tenant, pool, id);

ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_digest_key UNIQUE (digest);

ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (tenant, "user", id);

ALTER TABLE ONLY slot_counts
    ADD CONSTRAINT slot_counts_pkey PRIMARY KEY (tenant, customer, id);

ALTER TABLE ONLY slots
    ADD CONSTRAINT slots_pkey PRIMARY KEY (tenant, customer, id);

ALTER TABLE ONLY spendonce_migrations
    ADD CONSTRAINT spendonce_migrations_pkey PRIMARY KEY (name);

ALTER TABLE ONLY tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY tenants
    ADD CONSTRAINT tenant_name_taken UNIQUE (name);

ALTER TABLE ONLY tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (id);

ALTER TABLE ONLY throttles
    ADD CONSTRAINT throttles_pkey PRIMARY KEY (tenant, subject, network);

ALTER TABLE ONLY track_reports
    ADD CONSTRAINT track_reports_pkey PRIMARY KEY (tenant, job, track);

ALTER TABLE ONLY usage
    ADD CONSTRAINT usage_pkey PRIMARY KEY (tenant, customer, id);

ALTER TABLE ONLY users
    ADD CONSTRAINT users_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY votes
    ADD CONSTRAINT votes_pkey PRIMARY KEY (tenant, customer, id);

ALTER TABLE ONLY wallets
    ADD CONSTRAINT wallets_pkey PRIMARY KEY (tenant, customer, id);

ALTER TABLE ONLY webhook_endpoints
    ADD CONSTRAINT webhook_endpoints_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY webhook_sources
    ADD CONSTRAINT webhook_sources_id_key UNIQUE (id);

ALTER TABLE ONLY webhook_sources
    ADD CONSTRAINT webhook_sources_pkey PRIMARY KEY (tenant, id);

CREATE INDEX audit_log_actor ON audit_log USING btree (tenant, actor, id) WHERE (tenant > 0);

CREATE INDEX audit_log_customer ON audit_log USING btree (tenant, customer, id) WHERE (customer IS NOT NULL);

CREATE INDEX coupon_codes_of_coupon ON coupon_codes USING btree (tenant, coupon, id) WHERE (tenant > 0);

CREATE INDEX coupons_age ON coupons USING btree (tenant, created_at, id) WHERE (tenant > 0);

CREATE INDEX customers_due ON customers USING btree (tenant, due_at) WHERE (due_at IS NOT NULL);

CREATE UNIQUE INDEX email_taken ON users USING btree (tenant, address) WHERE (address IS NOT NULL);

CREATE INDEX entries_kind ON entries USING btree (tenant, kind, id) WHERE (kind <> 'spend'::text);

CREATE INDEX entries_member ON entries USING btree (tenant, member, id) WHERE (member IS NOT NULL);

CREATE INDEX entries_note ON entries USING btree (tenant, note) WHERE (note IS NOT NULL);

CREATE INDEX erasures_running ON erasures USING btree (created_at) WHERE (completed_at IS NULL);

CREATE INDEX event_groups_unnumbered ON event_groups USING btree (id) WHERE ("position" = 0);

CREATE INDEX gift_card_claims ON gift_card_movements USING btree (tenant, customer, id) WHERE (kind = 'claim'::text);

CREATE INDEX gift_cards_age ON gift_cards USING btree (tenant, created_at, id) WHERE (tenant > 0);

CREATE INDEX gift_cards_note ON gift_cards USING btree (tenant, note) WHERE (note IS NOT NULL);

CREATE INDEX grants_burn_order ON grants USING btree (tenant, wallet, priority, expires_at, category DESC, created_at, id) WHERE (status = 'active'::text);

CREATE INDEX grants_due ON grants USING btree (tenant, customer, due_at, id) WHERE (due_at IS NOT NULL);

CREATE INDEX holds_due ON holds USING btree (tenant, customer, due_at, id) WHERE (due_at IS NOT NULL);

CREATE INDEX inbound_deliveries_bodies ON inbound_deliveries USING btree (received_at) WHERE (body IS NOT NULL);

CREATE INDEX inbound_deliveries_payment ON inbound_deliveries USING btree (tenant, payment) WHERE (payment IS NOT NULL);

CREATE INDEX inbound_deliveries_source ON inbound_deliveries USING btree (tenant, source, id) WHERE (tenant > 0);

CREATE INDEX invitations_address ON invitations USING btree (tenant, address, id) WHERE (tenant > 0);

CREATE INDEX invitations_due ON invitations USING btree (tenant, customer, due_at, id) WHERE (due_at IS NOT NULL);

CREATE UNIQUE INDEX invitations_live ON invitations USING btree (tenant, customer, address) WHERE (status = ANY (ARRAY['open'::text, 'accepted'::text]));

CREATE UNIQUE INDEX invitations_token ON invitations USING btree (tenant, digest) WHERE (digest IS NOT NULL);

CREATE INDEX invitations_user ON invitations USING btree (tenant, "user") WHERE ("user" IS NOT NULL);

CREATE INDEX job_parts_expiry ON job_parts USING btree (expires_at);

CREATE INDEX jobs_expiry ON jobs USING btree (expires_at) WHERE (task IS NOT NULL);

CREATE INDEX jobs_unfinished ON jobs USING btree (tenant) WHERE (finished_at IS NULL);

CREATE UNIQUE INDEX notes_reference ON notes USING btree (tenant, reference_digest, customer, kind) WHERE (reference_digest IS NOT NULL);

CREATE UNIQUE INDEX operators_name ON operators USING btree (name, tenant) WHERE (name IS NOT NULL);

CREATE INDEX orders_customer ON orders USING btree (tenant, customer, id) WHERE (tenant > 0);

CREATE INDEX outbound_deliveries_due ON outbound_deliveries USING btree (tenant, endpoint, next_at, "position") WHERE (next_at IS NOT NULL);

CREATE INDEX outbound_deliveries_failed ON outbound_deliveries USING btree (tenant, endpoint, "position") WHERE (status = 'failed'::text);

CREATE INDEX payments_age ON payments USING btree (tenant, created_at, id) WHERE (tenant > 0);

CREATE INDEX payments_alias ON payments USING btree (tenant, alias) WHERE (alias IS NOT NULL);

CREATE INDEX payments_charging ON payments USING btree (tenant, ((credit)."grant")) WHERE ((credit).charged > 0);

CREATE INDEX payments_open ON payments USING btree (tenant, status, created_at, id) WHERE (status <> 'credited'::text);

CREATE INDEX payments_order ON payments USING btree (tenant, "order") WHERE ("order" IS NOT NULL);

CREATE INDEX purchases_due ON purchases USING btree (tenant, customer, due_at, id) WHERE (due_at IS NOT NULL);

CREATE INDEX redemptions_coupon ON redemptions USING btree (tenant, coupon, id) WHERE (tenant > 0);

CREATE INDEX redemptions_due ON redemptions USING btree (tenant, customer, due_at, id) WHERE (due_at IS NOT NULL);

CREATE INDEX refunded_spends_gaps ON refunded_spends USING btree (tenant, wallet, gap_end) WHERE (cancelled > 0);

CREATE INDEX replies_age ON replies USING btree (created_at);

CREATE INDEX reservations_due ON reservations USING btree (tenant, pool, expires_at, id);

CREATE INDEX sessions_expiry ON sessions USING btree (expires_at);

CREATE INDEX slots_due ON slots USING btree (tenant, customer, due_at, id) WHERE (due_at IS NOT NULL);

CREATE INDEX slots_of_limit ON slots USING btree (tenant, customer, limit_name, id) WHERE (tenant > 0);

CREATE INDEX throttles_expiry ON throttles USING btree (expires_at);

CREATE UNIQUE INDEX users_customer ON users USING btree (tenant, customer) WHERE (customer IS NOT NULL);

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE ON audit_log FOR EACH ROW WHEN (old.confirmed) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON entries FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON gift_card_movements FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON purchase_refunds FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON repayments FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER kept BEFORE TRUNCATE ON audit_log FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

ALTER TABLE ONLY api_keys
    ADD CONSTRAINT api_keys_tenant_fkey FOREIGN KEY (tenant) REFERENCES tenants(id);

ALTER TABLE ONLY assets
    ADD CONSTRAINT assets_tenant_fkey FOREIGN KEY (tenant) REFERENCES tenants(id);

ALTER TABLE ONLY catalogues
    ADD CONSTRAINT catalogues_tenant_fkey FOREIGN KEY (tenant) REFERENCES tenants(id);

ALTER TABLE ONLY feeds
    ADD CONSTRAINT feeds_tenant_fkey FOREIGN KEY (tenant) REFERENCES tenants(id);

ALTER TABLE ONLY jobs
    ADD CONSTRAINT jobs_tenant_fkey FOREIGN KEY (tenant) REFERENCES tenants(id);

ALTER TABLE ONLY operator_sessions
    ADD CONSTRAINT operator_sessions_tenant_operator_fkey FOREIGN KEY (tenant, operator) REFERENCES operators(tenant, id);

ALTER TABLE ONLY operators
    ADD CONSTRAINT operators_tenant_fkey FOREIGN KEY (tenant) REFERENCES tenants(id);

ALTER TABLE ONLY plans
    ADD CONSTRAINT plans_tenant_fkey FOREIGN KEY (tenant) REFERENCES tenants(id);

ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_tenant_user_fkey FOREIGN KEY (tenant, "user") REFERENCES users(tenant, id) ON DELETE CASCADE;

ALTER TABLE ONLY webhook_endpoints
    ADD CONSTRAINT webhook_endpoints_tenant_fkey FOREIGN KEY (tenant) REFERENCES tenants(id);

ALTER TABLE ONLY webhook_sources
    ADD CONSTRAINT webhook_sources_tenant_fkey FOREIGN KEY (tenant) REFERENCES tenants(id);
