-- check purchase_totals: the lines add up to the total and the discount, the coupons to the discount, and the tenders to the rest
SELECT tenant, id FROM purchases
WHERE (total, discount, true) IS DISTINCT FROM (
          SELECT (sum(quantity * unit_price)::bigint, sum(line.discount)::bigint,
                  bool_and(line.discount BETWEEN 0 AND quantity * unit_price
                           AND returned BETWEEN restocked AND quantity))
          FROM unnest(lines) AS line)
   OR discount <> (SELECT coalesce(sum(applied.discount), 0) FROM unnest(coupons) AS applied)
   OR total - discount <> wallet + due + (SELECT coalesce(sum(amount), 0) FROM unnest(cards));

-- check purchase_coupons: a purchase's redemptions stand as it does
SELECT tenant, id FROM (
    SELECT tenant, redemption AS id, purchases.id AS purchase, applied.discount, due_at,
           CASE status WHEN 'refunded' THEN 'reversed' ELSE status END AS status
    FROM purchases, unnest(coupons) AS applied
) AS parts FULL JOIN (SELECT * FROM redemptions WHERE purchase IS NOT NULL) AS used USING (tenant, id)
WHERE (parts.purchase, parts.discount) IS DISTINCT FROM (used.purchase, used.discount)
   -- The two lapse one after the other, perhaps in different chunks.
   OR (parts.status <> used.status AND NOT ARRAY[parts.status, used.status] <@ '{reserved,lapsed}');

-- check purchase_credit: the wallet's part of a confirmed purchase is one spend, refunded only through the purchase
SELECT purchases.tenant, purchases.id
FROM purchases
LEFT JOIN entries ON (entries.tenant, entries.id, cause) = (purchases.tenant, purchases.spend, purchases.id)
LEFT JOIN refunded_spends ON (refunded_spends.tenant, refunded_spends.spend) = (purchases.tenant, purchases.spend)
WHERE coalesce(-entries.amount, 0)
      <> CASE WHEN status IN ('confirmed', 'refunded') THEN purchases.wallet ELSE 0 END
   OR coalesce(refunded_spends.refunded, 0) <> (
          SELECT coalesce(sum(wallet), 0) FROM purchase_refunds
          WHERE (tenant, purchase) = (purchases.tenant, purchases.id));

-- check purchase_refunds: a purchase's refunds add up to the discounted price of what was returned
SELECT tenant, id
FROM purchases FULL JOIN (
    SELECT tenant, purchase AS id, sum(amount) AS paid_back,
           bool_and(amount = external_due + wallet
                    + (SELECT coalesce(sum(share.amount), 0) FROM unnest(cards) AS share)) AS shared
    FROM purchase_refunds GROUP BY 1, 2
) AS refunds USING (tenant, id)
WHERE refunded IS DISTINCT FROM coalesce(paid_back, 0) OR NOT shared
   OR refunded <> (SELECT sum(div((quantity * unit_price - line.discount)::numeric * returned, quantity))
                   FROM unnest(lines) AS line);

-- check item_stock: an item has sold what its confirmed purchases kept, and its stock covers what is reserved
SELECT tenant, id
FROM items FULL JOIN (
    SELECT tenant, item AS id, sum(quantity - restocked) AS taken FROM purchases, unnest(lines)
    WHERE status IN ('confirmed', 'refunded') AND item IS NOT NULL GROUP BY 1, 2
) AS bought USING (tenant, id)
WHERE sold IS DISTINCT FROM coalesce(taken, 0) OR reserved > stock;
