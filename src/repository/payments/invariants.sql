-- check order_credited_once: at most one payment credits an order without a reviewer's word
SELECT tenant, "order" FROM payments WHERE status = 'credited' AND review_decision IS NULL
GROUP BY 1, 2 HAVING count(*) > 1;

-- check order_status: an order's status follows from its payments, and each payment's order exists
SELECT tenant, id
FROM orders FULL JOIN (
    SELECT tenant, "order" AS id, CASE WHEN bool_or(status = 'needs_review') THEN 'needs_review'
                                       WHEN bool_or(status = 'credited') THEN 'credited'
                                       ELSE 'dismissed' END AS expected
    FROM payments WHERE "order" IS NOT NULL GROUP BY 1, 2
) AS paid USING (tenant, id)
WHERE status IS DISTINCT FROM coalesce(expected, 'pending');

-- check payment_grants: a credited payment has a grant of its own, for its order's customer and amount
SELECT payments.tenant, payments.id
FROM (
    SELECT *, count(*) OVER (PARTITION BY tenant, (credit)."grant") AS sharing
    FROM payments WHERE status = 'credited' OR credit IS NOT NULL
) AS payments
LEFT JOIN orders ON (orders.tenant, orders.id) = (payments.tenant, payments."order")
LEFT JOIN grants
  ON (grants.tenant, grants.customer, grants.id) = (orders.tenant, orders.customer, (credit)."grant")
WHERE (grants.amount = orders.amount AND sharing = 1) IS NOT TRUE;

-- check payment_taken_back: the credit taken back is the share of its cost that was refunded or disputed
SELECT payments.tenant, payments.id
FROM payments JOIN orders ON (orders.tenant, orders.id) = (payments.tenant, payments."order"),
     LATERAL (SELECT coalesce(paid, price_amount) - surplus, greatest(refunded + disputed - surplus, 0))
         AS money(cost, returned)
WHERE (credit).taken_back <> CASE
          WHEN payments.status <> 'credited' THEN amount
          WHEN cost = 0 THEN 0
          ELSE div(amount::numeric * least(cost, returned), cost) END
   OR (credit).charged NOT BETWEEN 0 AND (credit).taken_back;

-- check payment_clawbacks: what a payment has charged is what its clawbacks took, less what was restored
SELECT tenant, id FROM payments
WHERE (credit).charged <> (
    SELECT coalesce(sum(-entries.amount - coalesce(restored.refunded, 0)), 0)
    FROM entries LEFT JOIN refunded_spends AS restored
      ON (restored.tenant, restored.spend) = (entries.tenant, entries.id)
    WHERE entries.tenant = payments.tenant AND entries.id = ANY ((credit).clawbacks)
      AND kind = 'clawback'
);

-- check inbound_deliveries: each event is kept once, with the payment that it was applied to
SELECT tenant, event FROM inbound_deliveries AS delivery
GROUP BY 1, 2 HAVING count(*) > 1 OR bool_or(payment IS NOT NULL AND NOT EXISTS (
    SELECT FROM payments WHERE (tenant, id) = (delivery.tenant, delivery.payment)
));
