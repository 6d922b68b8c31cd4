-- check gift_card_balances: a card's balance is the sum of its movements, covers what is reserved, and is nothing once voided
SELECT tenant, id
FROM gift_cards FULL JOIN (
    SELECT tenant, card AS id, sum(amount) AS total FROM gift_card_movements GROUP BY 1, 2
) AS ledger USING (tenant, id)
WHERE balance IS DISTINCT FROM total OR reserved > balance OR (voided AND balance <> 0);

-- check gift_card_claims: what a claim took from a card, a grant gave to the customer
SELECT claims.tenant, claims.id
FROM gift_card_movements AS claims LEFT JOIN grants
  ON (grants.tenant, grants.customer, grants.id) = (claims.tenant, claims.customer, claims.cause)
WHERE kind = 'claim' AND grants.amount IS DISTINCT FROM -claims.amount;

-- check gift_card_payments: a card's spends and refunds are those that its purchases record
SELECT tenant, card FROM (
    SELECT tenant, card, cause AS purchase, amount
    FROM gift_card_movements WHERE kind IN ('spend', 'refund')
    UNION ALL
    SELECT tenant, card, id, amount
    FROM purchases, unnest(cards) WHERE status IN ('confirmed', 'refunded')
    UNION ALL
    SELECT tenant, card, purchase, -share.amount FROM purchase_refunds, unnest(cards) AS share
) AS both_sides GROUP BY tenant, card, purchase HAVING sum(amount) <> 0;
