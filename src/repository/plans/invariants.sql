-- check plan_catalogue: a tenant's catalogue counts its plans, and names the one default
SELECT tenant, coalesce(catalogues.id, '00000000-0000-0000-0000-000000000000')
FROM catalogues FULL JOIN (
    SELECT tenant, count(*) AS declared, string_agg(name, ' ') FILTER (WHERE "default") AS defaults
    FROM plans GROUP BY 1
) AS actual USING (tenant)
WHERE (plans, default_plan) IS DISTINCT FROM (declared, defaults);

-- check plan_limits: the limits that are filed by name are those of their plan
SELECT tenant, plan FROM (
    SELECT tenant, plan, terms, 1 FROM plan_limits
    UNION ALL
    SELECT tenant, id, stated.value, -1 FROM plans, jsonb_each(terms -> 'limits') AS stated
) AS copies(tenant, plan, terms, side)
GROUP BY tenant, plan, terms HAVING sum(side) <> 0;

-- check customer_plans: a customer's plan exists, and so does the one that they will change to
SELECT tenant, id
FROM customers, unnest(ARRAY[subscription ->> 'plan', subscription -> 'next' ->> 'plan']) AS chosen
WHERE subscription IS NOT NULL AND chosen IS NOT NULL
  AND NOT EXISTS (SELECT FROM plans WHERE (tenant, name) = (customers.tenant, chosen));

-- check slot_counts: a counted limit's count is the number of its slots
SELECT tenant, customer
FROM slot_counts FULL JOIN (
    SELECT tenant, customer, limit_name, count(*) AS held FROM slots GROUP BY 1, 2, 3
) AS actual USING (tenant, customer, limit_name)
WHERE used IS DISTINCT FROM coalesce(held, 0);

-- check meters: a quota's count is its period's uses that stand, and a hard one is within its max
SELECT tenant, counter
FROM meters FULL JOIN (
    SELECT DISTINCT ON (tenant, counter, period) tenant, counter, period, round AS latest,
           coalesce(sum(quantity) FILTER (WHERE reversed_at IS NULL), 0) AS total
    FROM usage GROUP BY 1, 2, 3, 4 ORDER BY tenant, counter, period, round DESC
) AS uses USING (tenant, counter, period)
WHERE round IS NULL OR round < latest OR used <> CASE round WHEN latest THEN total ELSE 0 END
   OR (NOT soft AND used > max);

-- check allowance_grants: a period's grants end with it, cannot be transferred, and stay within its allowance
SELECT allowances.tenant, allowances.id
FROM allowances CROSS JOIN unnest(allowances.grants) AS given(id)
LEFT JOIN grants
  ON (grants.tenant, grants.customer, grants.id) = (allowances.tenant, allowances.customer, given.id)
GROUP BY 1, 2
HAVING bool_or((grants.expires_at = allowances.ends_at AND NOT transferable) IS NOT TRUE)
    OR sum(grants.amount) > min(allowances.amount + carried + skipped)
UNION ALL
SELECT tenant, id FROM allowances WHERE banked NOT BETWEEN 0 AND amount + carried + skipped;

-- check allowance_periods: a customer has one running allowance of an asset at a time
SELECT tenant, customer FROM allowances WHERE due_at IS NOT NULL
GROUP BY tenant, customer, asset HAVING count(*) > 1;

-- check plan_due_times: no reset, lease or change of plan falls due before its customer is next settled
SELECT due.tenant, due.id FROM (
    SELECT tenant, id, customer, due_at FROM allowances
    UNION ALL
    SELECT tenant, id, customer, due_at FROM slots
    UNION ALL
    SELECT tenant, id, id, (subscription -> 'next' ->> 'at')::timestamptz FROM customers
) AS due LEFT JOIN customers ON (customers.tenant, customers.id) = (due.tenant, due.customer)
WHERE due.due_at < coalesce(customers.due_at, 'infinity');

-- check member_caps: a cap counts its member's open holds, and their spends since it last started
SELECT members.tenant, members.id
FROM members CROSS JOIN unnest(caps) AS cap
LEFT JOIN wallets
  ON (wallets.tenant, wallets.customer, wallets.asset) = (members.tenant, members.customer, cap.asset)
WHERE cap.held <> (
    SELECT coalesce(sum(amount), 0) FROM holds
    WHERE (tenant, customer, wallet, member) = (members.tenant, members.customer, wallets.id, members.id)
      AND due_at IS NOT NULL
) OR cap.spent <> (
    SELECT coalesce(-sum(amount), 0) FROM entries
    WHERE (tenant, member) = (members.tenant, members.id) AND entry_wallet(id) = wallets.id
      AND id > entry_id(wallets.id, cap.counted_after)
      AND (kind = 'spend' OR (kind = 'refund' AND cause > entry_id(wallets.id, cap.counted_after)))
);
