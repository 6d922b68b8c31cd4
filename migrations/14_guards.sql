-- Guards on business values. A row version detects a concurrent write; these reject a wrong
-- decision. Guards that compare a row with its previous state are conditions of the UPDATEs in
-- src/repository. A null limit passes.

ALTER TABLE wallets
    ADD forced_debt      bigint NOT NULL DEFAULT 0,
    ADD debit_count      bigint NOT NULL DEFAULT 0,
    ADD settings_version bigint NOT NULL DEFAULT 0;
UPDATE wallets SET forced_debt = debt, settings_version = (overdraft_limit > 0)::int
WHERE debt > 0 OR overdraft_limit > 0;
-- A wallet that has never had an overdraft owes only what was booked regardless of one.
ALTER TABLE wallets ADD CONSTRAINT wallet_within_limits CHECK (
    greatest(available + held + scheduled, debt) <= 9007199254740991
    AND (debt <= forced_debt OR settings_version > '0')
);

ALTER TABLE slot_counts
    ADD acquired_under_max bigint,
    ADD CONSTRAINT slots_within_limit CHECK (used <= acquired_under_max);

ALTER TYPE member_cap ADD ATTRIBUTE accepted_use bigint;
CREATE FUNCTION get_cap_use(cap member_cap) RETURNS bigint LANGUAGE sql IMMUTABLE
    RETURN least((cap).spent::numeric + (cap).held, 9223372036854775807);
CREATE FUNCTION are_within_caps(caps member_cap[]) RETURNS boolean LANGUAGE sql IMMUTABLE
    RETURN NOT EXISTS (
        SELECT FROM unnest(caps) AS cap WHERE get_cap_use(cap) > greatest(cap.max, cap.accepted_use));
UPDATE members SET caps = ARRAY(
    SELECT (asset, period, max, ends_at, spent, counted_after, held, get_cap_use(cap))::member_cap
    FROM unnest(caps) AS cap
) WHERE cardinality(caps) > 0;
ALTER TABLE members ADD CONSTRAINT member_within_caps
    CHECK (cardinality(caps) = 0 OR are_within_caps(caps));

ALTER TABLE allowances ADD carry_limit bigint NOT NULL DEFAULT 0;
UPDATE allowances SET carry_limit = carried WHERE carried > 0;
-- Exclusions are checked when the statement ends, so one row can hand over to another.
ALTER TABLE allowances
    ADD CONSTRAINT rollover_within_limit CHECK (carried <= carry_limit),
    ADD CONSTRAINT one_running_allowance EXCLUDE (tenant WITH =, customer WITH =, asset WITH =)
        WHERE (due_at IS NOT NULL) DEFERRABLE;

ALTER TABLE catalogues ADD CONSTRAINT plans_within_limit CHECK (plans <= 1000);
ALTER TABLE plans ADD CONSTRAINT one_default_plan EXCLUDE (tenant WITH =) WHERE ("default") DEFERRABLE;

ALTER TABLE coupons
    ADD redemption_count bigint NOT NULL DEFAULT 0,
    ADD settings_version bigint NOT NULL DEFAULT 0;
ALTER TABLE coupon_codes ADD redemption_count bigint NOT NULL DEFAULT 0;
ALTER TABLE redemptions
    ADD slot_limit  bigint,
    ADD valid_from  timestamptz,
    ADD valid_until timestamptz,
    ADD CONSTRAINT redemption_within_customer_limit CHECK (slot BETWEEN 1 AND slot_limit),
    ADD CONSTRAINT redemption_within_dates CHECK (created_at >= valid_from AND created_at < valid_until);

ALTER TABLE purchases
    ADD is_first_only boolean NOT NULL DEFAULT false,
    ADD CONSTRAINT one_first_purchase EXCLUDE (tenant WITH =, customer WITH =)
        WHERE (is_first_only AND status IN ('reserved', 'confirmed')) DEFERRABLE;

ALTER TABLE gift_card_movements
    ADD card_expires_at     timestamptz,
    ADD is_from_reservation boolean NOT NULL DEFAULT false,
    ADD CONSTRAINT movement_before_expiry CHECK (
        kind IN ('issue', 'refund', 'void') OR is_from_reservation OR created_at < card_expires_at);

ALTER TYPE credit ADD ATTRIBUTE amount bigint;
ALTER TABLE payments ADD credit_number bigint NOT NULL DEFAULT 0;
ALTER TABLE grants ADD payment uuid, ADD credit_number bigint;
WITH credited AS (
    UPDATE grants SET payment = payments.id, credit_number = 0 FROM payments
    WHERE (grants.tenant, grants.id) = (payments.tenant, (payments.credit)."grant")
    RETURNING grants.tenant, grants.payment, grants.amount
)
UPDATE payments SET credit.amount = credited.amount FROM credited
WHERE (payments.tenant, payments.id) = (credited.tenant, credited.payment);
CREATE UNIQUE INDEX payment_credited_once ON grants (tenant, payment, credit_number)
    WHERE payment IS NOT NULL;
ALTER TABLE payments ADD CONSTRAINT clawback_within_credit CHECK (
    (credit).charged BETWEEN 0 AND (credit).taken_back AND (credit).taken_back <= (credit).amount);

-- No CHECK can count rows. This locks the tenant, counts its rows that meet a condition, and
-- compares the count with a range. Its arguments are the condition, in which $1 is the row that
-- was written, and the least and the greatest count.
CREATE FUNCTION check_row_count() RETURNS trigger LANGUAGE plpgsql SET search_path = spendonce AS $$
DECLARE
    row_count bigint;
BEGIN
    PERFORM FROM tenants WHERE id = NEW.tenant FOR NO KEY UPDATE;
    EXECUTE format('SELECT count(*) FROM %I WHERE tenant = $1.tenant AND %s', TG_TABLE_NAME, TG_ARGV[0])
        INTO row_count USING NEW;
    IF row_count NOT BETWEEN TG_ARGV[1]::bigint AND TG_ARGV[2]::bigint THEN
        RAISE check_violation USING MESSAGE = format(
            'guard %s expects %s to %s rows, found %s', TG_NAME, TG_ARGV[1], TG_ARGV[2], row_count);
    END IF;
    RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER admin_key_remains AFTER UPDATE OF revoked_at ON api_keys
    INITIALLY DEFERRED FOR EACH ROW WHEN (NEW.role = 'admin')
    EXECUTE FUNCTION check_row_count('revoked_at IS NULL AND role = ''admin''', 1, 1000);
CREATE CONSTRAINT TRIGGER keys_within_limit AFTER INSERT ON api_keys
    INITIALLY DEFERRED FOR EACH ROW
    EXECUTE FUNCTION check_row_count('revoked_at IS NULL', 0, 1000);
CREATE CONSTRAINT TRIGGER assets_within_limit AFTER INSERT ON assets
    INITIALLY DEFERRED FOR EACH ROW
    EXECUTE FUNCTION check_row_count('true', 0, 1000);
CREATE CONSTRAINT TRIGGER endpoints_within_limit AFTER INSERT ON webhook_endpoints
    INITIALLY DEFERRED FOR EACH ROW
    EXECUTE FUNCTION check_row_count('status <> ''retired''', 0, 20);
CREATE CONSTRAINT TRIGGER sources_within_limit AFTER INSERT ON webhook_sources
    INITIALLY DEFERRED FOR EACH ROW
    EXECUTE FUNCTION check_row_count('retired_at IS NULL', 0, 100);
CREATE CONSTRAINT TRIGGER new_jobs_within_limit AFTER INSERT ON jobs
    INITIALLY DEFERRED FOR EACH ROW
    EXECUTE FUNCTION check_row_count('finished_at IS NULL', 0, 100);
CREATE CONSTRAINT TRIGGER resumed_jobs_within_limit AFTER UPDATE OF finished_at ON jobs
    INITIALLY DEFERRED FOR EACH ROW WHEN (OLD.finished_at IS NOT NULL AND NEW.finished_at IS NULL)
    EXECUTE FUNCTION check_row_count('finished_at IS NULL', 0, 100);
CREATE CONSTRAINT TRIGGER memberships_within_limit AFTER INSERT OR UPDATE OF status ON invitations
    INITIALLY DEFERRED FOR EACH ROW WHEN (NEW.status = 'accepted')
    EXECUTE FUNCTION check_row_count('"user" = $1."user" AND status = ''accepted''', 0, 100);
