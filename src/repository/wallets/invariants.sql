-- check wallet_totals: a balance is available + held - debt, and debt never stands beside available credit
SELECT tenant, id FROM wallets
WHERE balance <> available + held - debt OR least(available, debt) <> 0 OR held < 0;

-- check wallet_entries: a balance is the sum of its entries, which are numbered without gaps
SELECT tenant, id
FROM wallets FULL JOIN (
    SELECT tenant, entry_wallet(id) AS id, sum(amount) AS total, count(*) AS entries,
           max(entry_sequence(id)) AS last
    FROM entries GROUP BY 1, 2
) AS ledger USING (tenant, id)
WHERE (balance, sequence, sequence)
      IS DISTINCT FROM (coalesce(total, 0), coalesce(entries, 0), coalesce(last, 0));

-- check entry_chain: each entry follows from the one before, in balance and in time
SELECT tenant, id FROM (
    SELECT tenant, id,
           balance_after = coalesce(lag(balance_after) OVER wallet, 0) + amount
           AND effective_at >= coalesce(lag(effective_at) OVER wallet, effective_at) AS follows
    FROM entries WINDOW wallet AS (PARTITION BY tenant, entry_wallet(id) ORDER BY id)
) AS chain WHERE NOT follows;

-- check entry_allocations: an entry's amount is its allocations and its debt
SELECT tenant, id FROM entries
WHERE abs(amount) <> coalesce(debt, 0) + (SELECT coalesce(sum(amount), 0) FROM unnest(allocations));

-- check wallet_grants: available and scheduled credit are what the live grants have left
SELECT tenant, id
FROM wallets FULL JOIN (
    SELECT tenant, wallet AS id, count(*) AS live,
           sum(remaining) FILTER (WHERE status = 'active') AS active,
           sum(remaining) FILTER (WHERE status = 'scheduled') AS waiting
    FROM grants_up_to_date WHERE status IN ('active', 'scheduled') GROUP BY 1, 2
) AS lots USING (tenant, id)
WHERE (available, scheduled, live_grants)
      IS DISTINCT FROM (coalesce(active, 0), coalesce(waiting, 0), coalesce(live, 0));

-- check wallet_front: the grant that a wallet is burning is active, and first unless others have come
SELECT tenant, id FROM wallets
WHERE current_grant IS NOT NULL AND current_grant IS DISTINCT FROM (
    SELECT id FROM grants
    WHERE (tenant, wallet, status) = (wallets.tenant, wallets.id, 'active')
      AND (is_current_grant_first OR id = current_grant)
    ORDER BY priority, expires_at, category DESC, created_at, id LIMIT 1
);

-- check grant_history: a grant has left what its entries, repayments and open holds leave it
SELECT tenant, id
FROM grants_up_to_date FULL JOIN (
    SELECT tenant, id, sum(amount) AS total FROM (
        SELECT tenant, part."grant", sign(entries.amount)::bigint * part.amount
        FROM entries, unnest(allocations) AS part
        UNION ALL
        SELECT tenant, part."grant", -part.amount
        FROM holds, unnest(allocations) AS part WHERE status = 'open'
        UNION ALL
        SELECT tenant, paid_by, -amount FROM repayments
    ) AS moves(tenant, id, amount) GROUP BY 1, 2
) AS history USING (tenant, id)
WHERE coalesce(total, 0) IS DISTINCT FROM CASE status WHEN 'scheduled' THEN 0 ELSE remaining END
   OR remaining NOT BETWEEN 0 AND amount
   OR (remaining > 0) <> (status IN ('active', 'scheduled'));

-- check wallet_holds: held credit is the sum of the open holds
SELECT tenant, id
FROM wallets FULL JOIN (
    SELECT tenant, wallet AS id, sum(amount) AS total FROM holds WHERE status = 'open' GROUP BY 1, 2
) AS open USING (tenant, id)
WHERE held IS DISTINCT FROM coalesce(total, 0);

-- check hold_captures: a captured hold has exactly one spend, and any other has none
SELECT holds.tenant, holds.id
FROM holds LEFT JOIN entries
  ON (entries.tenant, entries.cause, entries.kind) = (holds.tenant, holds.id, 'spend')
WHERE entries.id IS DISTINCT FROM holds.spend;

-- check wallet_debt: debt is what was booked, less what was cancelled and repaid
SELECT tenant, id
FROM wallets LEFT JOIN (
    SELECT tenant, id, sum(amount) AS total FROM (
        SELECT tenant, entry_wallet(id), -sign(amount)::bigint * debt FROM entries WHERE debt > 0
        UNION ALL
        SELECT tenant, wallet, -amount FROM repayments
    ) AS moves(tenant, id, amount) GROUP BY 1, 2
) AS line USING (tenant, id)
WHERE debt <> coalesce(total, 0) OR debt > debt_booked - debt_cleared;

-- check refunds: a spend's refunds add up to its record, and stay within it
SELECT tenant, spend
FROM refunded_spends FULL JOIN (
    SELECT tenant, cause AS spend, sum(amount) AS total FROM entries WHERE kind = 'refund' GROUP BY 1, 2
) AS refunds USING (tenant, spend)
LEFT JOIN LATERAL (
    SELECT -amount AS spent FROM entries
    WHERE (tenant, id) = (refunded_spends.tenant, refunded_spends.spend)
) AS original ON true
WHERE (refunded = total AND total <= spent) IS NOT TRUE;

-- check transfers: what one wallet sent, another received, once
SELECT tenant, CASE kind WHEN 'transfer_out' THEN id ELSE cause END
FROM entries WHERE kind IN ('transfer_out', 'transfer_in')
GROUP BY 1, 2 HAVING sum(amount) <> 0 OR count(*) <> 2;

-- check due_times: nothing falls due before its customer is next settled
SELECT due.tenant, due.id FROM (
    SELECT tenant, id, customer, due_at, CASE status WHEN 'active' THEN expires_at
                                                     WHEN 'scheduled' THEN starts_at END AS moment
    FROM grants
    UNION ALL
    SELECT tenant, id, customer, due_at, CASE status WHEN 'open' THEN expires_at END FROM holds
) AS due LEFT JOIN customers ON (customers.tenant, customers.id) = (due.tenant, due.customer)
WHERE due.due_at IS DISTINCT FROM moment OR moment < coalesce(customers.due_at, 'infinity');

-- check wallet_owners: a wallet belongs to a customer, and counts in an asset whose scale is fixed
SELECT tenant, id FROM wallets
WHERE NOT EXISTS (SELECT FROM customers WHERE (tenant, id) = (wallets.tenant, wallets.customer))
   OR NOT EXISTS (SELECT FROM assets WHERE (tenant, name) = (wallets.tenant, wallets.asset) AND used);
