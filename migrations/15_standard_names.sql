-- Standard names for tables and columns. Every statement with which release 0.1.0 writes names one
-- of the old ones, so an instance of it that is still running fails without writing.

ALTER TABLE event_groups RENAME TO event_batches;
ALTER TABLE feeds RENAME TO event_feeds;
ALTER TABLE goodwill RENAME TO support_grant_usage;
ALTER TABLE guesses RENAME TO failed_code_attempts;
ALTER TABLE job_parts RENAME TO job_file_parts;
ALTER TABLE numbering RENAME TO event_numbering;
ALTER TABLE replies RENAME TO responses;
ALTER TABLE sessions RENAME TO user_sessions;
ALTER TABLE throttles RENAME TO throttle_counters;
ALTER TABLE track_reports RENAME TO partition_reports;
ALTER SEQUENCE event_groups_id_seq RENAME TO event_batches_id_seq;

ALTER TABLE audit_log RENAME confirmed TO is_confirmed;
ALTER TABLE coupon_codes RENAME sealed TO ciphertext;
ALTER TABLE customers RENAME outside_id TO external_id;
ALTER TABLE customers RENAME plans_seen TO plans_revision;
ALTER TABLE erasures RENAME place TO target;
ALTER TABLE inbound_deliveries RENAME body TO body_ciphertext;
ALTER TABLE job_file_parts RENAME sealed TO ciphertext;
ALTER TABLE jobs RENAME seen_at TO heartbeat_at;
ALTER TABLE master_key RENAME sealed TO ciphertext;
ALTER TABLE members RENAME outside_id TO external_id;
ALTER TABLE outbound_deliveries RENAME tries TO attempt_count;
ALTER TABLE partition_reports RENAME sealed TO ciphertext;
ALTER TABLE partition_reports RENAME track TO partition;
ALTER TABLE payments RENAME doubt TO review_reason;
ALTER TABLE payments RENAME verdict TO review_decision;
ALTER TABLE slots RENAME outside_id TO external_id;
ALTER TABLE tenants RENAME clock TO test_clock;
ALTER TABLE tenants RENAME test TO is_test;
ALTER TABLE wallets RENAME front TO current_grant;
ALTER TABLE wallets RENAME front_is_first TO is_current_grant_first;
ALTER TABLE wallets RENAME front_remaining TO current_grant_remaining;

-- Indexes, and the constraints behind them, are named after their tables.
ALTER INDEX event_groups_pkey RENAME TO event_batches_pkey;
ALTER INDEX event_groups_unnumbered RENAME TO event_batches_unnumbered;
ALTER INDEX feeds_pkey RENAME TO event_feeds_pkey;
ALTER INDEX goodwill_pkey RENAME TO support_grant_usage_pkey;
ALTER INDEX guesses_pkey RENAME TO failed_code_attempts_pkey;
ALTER INDEX job_parts_pkey RENAME TO job_file_parts_pkey;
ALTER INDEX job_parts_expiry RENAME TO job_file_parts_expiry;
ALTER INDEX numbering_pkey RENAME TO event_numbering_pkey;
ALTER INDEX replies_pkey RENAME TO responses_pkey;
ALTER INDEX replies_age RENAME TO responses_age;
ALTER INDEX sessions_pkey RENAME TO user_sessions_pkey;
ALTER INDEX sessions_digest_key RENAME TO user_sessions_digest_key;
ALTER INDEX sessions_expiry RENAME TO user_sessions_expiry;
ALTER INDEX throttles_pkey RENAME TO throttle_counters_pkey;
ALTER INDEX throttles_expiry RENAME TO throttle_counters_expiry;
ALTER INDEX track_reports_pkey RENAME TO partition_reports_pkey;
ALTER INDEX grants_burn_order RENAME TO grants_consumption_order;
ALTER TABLE support_grant_usage RENAME CONSTRAINT goodwill_within_cap TO support_grants_within_cap;
