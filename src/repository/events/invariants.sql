-- check feed_numbering: numbered events run from the feed's start to its head, without gap or overlap
SELECT tenant, entry_id('00000000-0000-0000-0000-000000000000', coalesce(head, 0))
FROM event_feeds FULL JOIN (
    SELECT tenant, min(position - count) AS first, max(position) AS last,
           bool_or(position - count <> previous) AS is_broken
    FROM (
        SELECT tenant, position, count,
               lag(position) OVER (PARTITION BY tenant ORDER BY position) AS previous
        FROM event_batches WHERE position > 0
    ) AS chain GROUP BY 1
) AS kept USING (tenant)
WHERE is_broken OR (trimmed, head) IS DISTINCT FROM (coalesce(first, head), coalesce(last, trimmed));

-- check feed_floor: no event waits for its number where numbering no longer looks
SELECT tenant, entry_id('00000000-0000-0000-0000-000000000000', id) FROM event_batches
WHERE position = 0 AND id <= (SELECT floor FROM event_numbering);

-- check event_counts: a group holds as many events as it is numbered for
SELECT tenant, entry_id('00000000-0000-0000-0000-000000000000', position) FROM event_batches
WHERE count <> octet_length(events) - octet_length(replace(events, E'\n', ''));

-- check outbound_deliveries: a delivery is of a numbered event to an endpoint, and succeeded only if its last attempt did
SELECT tenant, endpoint FROM outbound_deliveries AS delivery LEFT JOIN event_feeds USING (tenant)
WHERE (position BETWEEN 1 AND head) IS NOT TRUE
   OR (status = 'succeeded' AND attempts -> -1 ->> 'outcome' IS DISTINCT FROM 'succeeded')
   OR NOT EXISTS (SELECT FROM webhook_endpoints WHERE (tenant, id) = (delivery.tenant, endpoint));
