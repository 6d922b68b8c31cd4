-- For each asset, category and unit: the total up to the period, and then after each kind of move
-- in turn. Differences of these rounded totals add up exactly, which rounded moves would not.
-- $1 is the tenant, and the period runs from $2 up to $3.
DECLARE statement NO SCROLL CURSOR FOR
WITH RECURSIVE ledger AS NOT MATERIALIZED (
    SELECT id, customer, amount, allocations, debt,
           CASE WHEN effective_at < $2 THEN 0
                WHEN kind = 'grant' THEN 1 WHEN kind = 'spend' THEN 2 WHEN kind = 'refund' THEN 3
                WHEN kind = 'expiry' THEN 4 WHEN kind IN ('void', 'clawback') THEN 5 ELSE 6 END AS step
    FROM entries WHERE tenant = $1 AND effective_at < $3
), repaid AS (
    SELECT wallet, paid_by, amount, CASE WHEN created_at < $2 THEN 0 ELSE 2 END AS step
    FROM repayments WHERE tenant = $1 AND created_at < $3
), of_grants(id, step, amount) AS (
    SELECT part."grant", step, CASE WHEN ledger.amount < 0 THEN -part.amount ELSE part.amount END
    FROM ledger, unnest(allocations) AS part
    UNION ALL
    -- Credit that repays debt is spent then, and the debt falls by as much.
    SELECT paid_by, step, -amount FROM repaid
), of_debts(wallet, step, amount) AS (
    SELECT entry_wallet(id), step, CASE WHEN amount < 0 THEN -debt ELSE debt END
    FROM ledger WHERE debt > 0
    UNION ALL
    SELECT wallet, step, amount FROM repaid
), card_loads(card, id, number, unit_price) AS (
    -- An issue, a top-up or a refund that brings its own price sets the price of all that the card then holds.
    SELECT card, id, 1, coalesce(price_amount, 0)::numeric(40, 20) / balance_after
    FROM gift_card_movements WHERE tenant = $1 AND kind = 'issue'
    UNION ALL
    SELECT card, next.id, number + 1,
           (unit_price * (balance_after - amount) + coalesce(price_amount, 0)) / balance_after
    FROM card_loads, LATERAL (
        SELECT id, amount, balance_after, price_amount FROM gift_card_movements
        WHERE (tenant, card) = ($1, card_loads.card) AND id > card_loads.id
          AND (kind = 'top_up' OR price_amount IS NOT NULL)
        ORDER BY id LIMIT 1
    ) AS next
), card_moves AS (
    SELECT card, kind, amount, created_at,
           coalesce(price_amount, CASE WHEN kind IN ('issue', 'top_up') THEN 0
                                       ELSE amount * unit_price END) AS money
    FROM (
        SELECT *, count(*) FILTER (WHERE kind IN ('issue', 'top_up') OR price_amount IS NOT NULL)
                  OVER (PARTITION BY card ORDER BY id) AS number
        FROM gift_card_movements WHERE tenant = $1
    ) AS movements JOIN card_loads USING (card, number)
), moves(asset, category, step, amount, currency, money) AS (
    SELECT asset, grants.category, step, sum(of_grants.amount), upper(priced.price_currency),
           sum(of_grants.amount::numeric(40, 12) * priced.price_amount / priced.price_basis
               * 10.0 ^ coalesce(priced.price_shift, 0))
    FROM of_grants
    JOIN grants ON grants.tenant = $1 AND grants.id = of_grants.id
    JOIN grants AS priced ON priced.tenant = $1 AND priced.id = coalesce(grants.price_origin, grants.id)
    JOIN wallets ON wallets.tenant = $1 AND wallets.id = grants.wallet
    GROUP BY 1, 2, 3, 5
    UNION ALL
    SELECT asset, 'debt', step, sum(amount), NULL, NULL
    FROM of_debts JOIN wallets ON wallets.tenant = $1 AND wallets.id = of_debts.wallet
    GROUP BY 1, 3
    UNION ALL
    -- A card's expiry is no movement: it takes back every one. A claim moves value to a wallet.
    SELECT asset, 'gift_cards', CASE WHEN at < $2 THEN 0 ELSE step END, sum(sign * amount),
           upper(price_currency), sum(sign * money) FILTER (WHERE price_currency IS NOT NULL)
    FROM card_moves JOIN gift_cards ON gift_cards.tenant = $1 AND gift_cards.id = card, LATERAL (
        SELECT 1, card_moves.created_at,
               CASE kind WHEN 'spend' THEN 2 WHEN 'refund' THEN 3 WHEN 'void' THEN 5
                         WHEN 'claim' THEN 6 ELSE 1 END
        UNION ALL
        SELECT -1, greatest(expires_at, card_moves.created_at), 4
        WHERE expires_at <= (SELECT tenant_time($1))
    ) AS move(sign, at, step)
    WHERE at < $3 GROUP BY 1, 3, 5
), figures AS (
    SELECT asset, category, unit.currency, steps.step,
           round(coalesce(sum(unit.amount) FILTER (WHERE moves.step <= steps.step), 0)) AS total
    FROM moves, generate_series(0, 6) AS steps(step),
         LATERAL (VALUES (NULL, amount), (currency, money)) AS unit(currency, amount)
    WHERE unit.amount IS NOT NULL
    GROUP BY 1, 2, 3, 4
)
SELECT asset, scale, category, currency, array_agg(total::text ORDER BY step)
FROM figures JOIN assets ON assets.tenant = $1 AND assets.name = asset
GROUP BY 1, 2, 3, 4 ORDER BY 1, 3, 4 NULLS FIRST
