-- Moves what release 0.1.0 created into the schema `spendonce`, from the schema that its
-- search_path chose. Objects are moved by name, since an application may share that schema.
DO $$
DECLARE
    old_schema regnamespace := (
        SELECT relnamespace FROM pg_class WHERE oid = 'spendonce_migrations'::regclass);
    name text;
BEGIN
    -- Release 0.1.0 refuses to start on checksums that it does not know. Without this table it
    -- would create a second, empty set of tables.
    UPDATE spendonce_migrations SET checksum = '';
    IF old_schema = 'spendonce'::regnamespace THEN
        RETURN;
    END IF;

    FOREACH name IN ARRAY ARRAY[
        'master_key', 'tenants', 'api_keys', 'assets', 'customers', 'members', 'notes',
        'replies', 'event_groups', 'wallets', 'grants', 'holds', 'entries', 'repayments',
        'refunded_spends', 'reservations', 'coupons', 'coupon_codes', 'redemptions',
        'guesses', 'gift_cards', 'gift_card_movements', 'items', 'purchases',
        'purchase_refunds', 'catalogues', 'plans', 'plan_limits', 'past_terms',
        'allowances', 'meters', 'usage', 'slots', 'slot_counts', 'users', 'sessions',
        'throttles', 'invitations', 'votes', 'tallies', 'erasures', 'webhook_sources',
        'orders', 'payments', 'payment_reversals', 'inbound_deliveries', 'feeds',
        'numbering', 'webhook_endpoints', 'outbound_deliveries', 'jobs', 'job_parts',
        'track_reports', 'operators', 'operator_sessions', 'goodwill', 'audit_log',
        'daily_totals', 'daily_totals_cursors', 'grants_up_to_date'
    ] LOOP
        EXECUTE format('ALTER TABLE %s.%I SET SCHEMA spendonce', old_schema, name);
    END LOOP;

    FOREACH name IN ARRAY ARRAY[
        'allocation', 'purchase_line', 'applied_coupon', 'card_payment', 'returned_line',
        'member_cap', 'credit'
    ] LOOP
        EXECUTE format('ALTER TYPE %s.%I SET SCHEMA spendonce', old_schema, name);
    END LOOP;

    FOREACH name IN ARRAY ARRAY[
        'guard_failed(text)', 'refuse_change()', 'entry_id(uuid,bigint)',
        'entry_wallet(uuid)', 'entry_sequence(uuid)',
        'first_entry_at(integer,uuid,timestamptz)', 'tenant_time(integer)',
        'lapsed_in(integer,uuid)', 'part_id(bigint)'
    ] LOOP
        EXECUTE format('ALTER FUNCTION %s.%s SET SCHEMA spendonce', old_schema, name);
    END LOOP;
END $$;
