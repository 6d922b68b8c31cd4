-- What a commit batch needs to write every table in one statement, without a transaction.

-- A batch binds one array for each column. PostgreSQL has no arrays of arrays, but it has arrays
-- of a domain over an array.
CREATE DOMAIN allocation_list AS allocation[];
CREATE DOMAIN applied_coupon_list AS applied_coupon[];
CREATE DOMAIN card_payment_list AS card_payment[];
CREATE DOMAIN member_cap_list AS member_cap[];
CREATE DOMAIN purchase_line_list AS purchase_line[];
CREATE DOMAIN returned_line_list AS returned_line[];
CREATE DOMAIN text_list AS text[];
CREATE DOMAIN timestamp_list AS timestamptz[];
CREATE DOMAIN uuid_list AS uuid[];

-- Counts the changes to what customers' commands read without a lock: plans and the test clock.
ALTER TABLE tenants ADD config_version bigint NOT NULL DEFAULT 0;

-- A commit that changes no wallet rewrites its customer's row, so pages keep room.
ALTER TABLE customers SET (fillfactor = 80);

-- Takes the customers' advisory locks without waiting. Returns whether all were free, and the
-- customers' and their wallets' rows all have an `xmin` that is among `loaded_xmins`. It is
-- VOLATILE so that each query sees what committed before its lock was granted; the calling
-- statement's snapshot is older than that.
CREATE FUNCTION lock_unchanged_customers(
    of_tenant integer, ids uuid[], lock_keys bigint[], loaded_xmins xid[]
) RETURNS boolean LANGUAGE plpgsql VOLATILE AS $$
DECLARE
    lock_key bigint;
BEGIN
    FOREACH lock_key IN ARRAY lock_keys LOOP
        IF NOT pg_try_advisory_xact_lock(lock_key) THEN
            RETURN false;
        END IF;
    END LOOP;
    -- OFFSET 0 keeps the subquery whole, so the plan is two index probes for each customer.
    PERFORM FROM (SELECT unnest(ids) AS id) AS locked, LATERAL (
        SELECT FROM customers
        WHERE tenant = of_tenant AND id = locked.id AND xmin <> ALL (loaded_xmins)
        UNION ALL
        SELECT FROM wallets
        WHERE tenant = of_tenant AND customer = locked.id AND xmin <> ALL (loaded_xmins)
        OFFSET 0
    ) AS changed;
    RETURN NOT FOUND;
END $$;

-- The transactions that may have drawn an id for a batch of events. Each holds this lock from
-- before it draws the id until its commit can be seen.
CREATE FUNCTION list_event_writers() RETURNS text[] LANGUAGE sql VOLATILE RETURN ARRAY(
    SELECT virtualtransaction FROM pg_locks
    WHERE relation = 'event_groups'::regclass AND mode = 'RowExclusiveLock'
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database()));
