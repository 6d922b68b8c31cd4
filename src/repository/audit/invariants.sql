-- check operator_grants_audited: an operator who gave credit for a reason is in the audit log for it
SELECT tenant, id FROM entries
WHERE kind = 'grant' AND actor_kind = 'operator' AND note IS NOT NULL AND NOT EXISTS (
    SELECT FROM audit_log
    WHERE (audit_log.tenant, audit_log.actor) = (entries.tenant, entries.actor)
      AND (audit_log.customer = entries.customer OR route LIKE 'POST /v1/payments/%')
);
