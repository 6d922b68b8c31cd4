-- check pool_reservations: what a coupon, code, card or item has reserved is the sum of its reservations, and none lapses before its due time
SELECT tenant, id FROM (
    SELECT tenant, id, reserved, due_at FROM coupons
    UNION ALL SELECT tenant, id, reserved, due_at FROM coupon_codes
    UNION ALL SELECT tenant, id, reserved, due_at FROM gift_cards
    UNION ALL SELECT tenant, id, reserved, due_at FROM items
) AS pools FULL JOIN (
    SELECT tenant, pool AS id, sum(amount) AS total, min(expires_at) AS soonest
    FROM reservations GROUP BY 1, 2
) AS held USING (tenant, id)
WHERE reserved IS DISTINCT FROM coalesce(total, 0) OR soonest < coalesce(due_at, 'infinity');

-- check open_reservations: until they lapse, reservations are exactly the parts of the reserved redemptions and purchases
SELECT tenant, id FROM (
    SELECT tenant, id, pool, 1 AS amount, expires_at
    FROM redemptions, unnest(ARRAY[coupon, code]) AS pool WHERE status = 'reserved'
    UNION ALL
    SELECT tenant, id, item, quantity, expires_at
    FROM purchases, unnest(lines) WHERE status = 'reserved' AND item IS NOT NULL
    UNION ALL
    SELECT tenant, id, card, amount, expires_at
    FROM purchases, unnest(cards)
    WHERE status = 'reserved' AND amount > 0
      AND NOT EXISTS (SELECT FROM gift_cards WHERE (tenant, id) = (purchases.tenant, card) AND voided)
) AS parts FULL JOIN reservations USING (tenant, id, pool, amount, expires_at)
WHERE (parts.id IS NULL OR reservations.id IS NULL)
  -- A purchase can lapse and be reclaimed between this transaction's start and its snapshot.
  AND expires_at > (SELECT coalesce(test_clock, statement_timestamp()) FROM tenants
                    WHERE tenants.id = coalesce(parts.tenant, reservations.tenant));

-- check coupon_uses: the uses of a coupon and of a code are its confirmed redemptions, and stay within its cap
SELECT tenant, id FROM (
    SELECT tenant, id, uses, reserved, max_uses FROM coupons
    UNION ALL SELECT tenant, id, uses, reserved, max_uses FROM coupon_codes
) AS pools FULL JOIN (
    SELECT tenant, pool AS id, count(*) AS confirmed
    FROM redemptions, unnest(ARRAY[coupon, code]) AS pool WHERE status = 'confirmed' GROUP BY 1, 2
) AS counted USING (tenant, id)
WHERE uses IS DISTINCT FROM coalesce(confirmed, 0) OR uses + reserved > max_uses;

-- check coupon_slots: a customer's redemptions of a coupon fill the slots from 1, and stay within the cap for one customer
SELECT tenant, id FROM (
    SELECT tenant, coupon AS id, count(*) AS counted, count(DISTINCT slot) AS slots,
           max(slot) AS last, count(*) FILTER (WHERE status = 'confirmed') AS confirmed
    FROM redemptions WHERE status IN ('reserved', 'confirmed') GROUP BY tenant, coupon, customer
) AS used LEFT JOIN coupons USING (tenant, id)
WHERE (slots, last) IS DISTINCT FROM (counted, counted) OR confirmed > max_uses_per_customer;

-- check coupon_codes: a code belongs to a coupon, and a redemption's code to the redemption's coupon
SELECT tenant, id FROM coupon_codes
WHERE NOT EXISTS (SELECT FROM coupons WHERE (tenant, id) = (coupon_codes.tenant, coupon))
UNION ALL
SELECT tenant, id FROM redemptions
WHERE NOT EXISTS (SELECT FROM coupon_codes
                  WHERE (tenant, id, coupon) = (redemptions.tenant, code, redemptions.coupon));

-- check coupon_credit: a credit coupon grants its amount once confirmed, and a reversal takes all of it back
SELECT redemptions.tenant, redemptions.id
FROM redemptions LEFT JOIN grants
  ON (grants.tenant, grants.customer, grants.id) = (redemptions.tenant, redemptions.customer, "grant")
WHERE grants.amount IS DISTINCT FROM CASE WHEN redemptions.status IN ('confirmed', 'reversed') THEN credit END
   OR (redemptions.status = 'reversed' AND grants.status <> 'voided');

-- check reservation_times: no redemption or purchase lapses before its customer is next settled
SELECT due.tenant, due.id FROM (
    SELECT tenant, id, customer, due_at, expires_at FROM redemptions WHERE status = 'reserved'
    UNION ALL
    SELECT tenant, id, customer, due_at, expires_at FROM purchases WHERE status = 'reserved'
) AS due LEFT JOIN customers ON (customers.tenant, customers.id) = (due.tenant, due.customer)
WHERE (due.due_at = expires_at AND customers.due_at <= expires_at) IS NOT TRUE;
