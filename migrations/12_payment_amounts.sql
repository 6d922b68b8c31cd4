-- Which part of a payment bought credit, and which payments a source accepts.

ALTER TABLE webhook_sources
    ADD COLUMN account       text,
    ADD COLUMN payment_links text[] NOT NULL DEFAULT '{}';

ALTER TABLE orders ADD COLUMN payment_link text;

-- `total` and `net` stay null in existing rows, which therefore keep their status and grant price.
ALTER TABLE payments
    ADD COLUMN total                   bigint,
    ADD COLUMN net                     bigint,
    ADD COLUMN captured                bigint,
    ADD COLUMN shipping                bigint NOT NULL DEFAULT 0,
    ADD COLUMN released                bigint NOT NULL DEFAULT 0,
    ADD COLUMN surplus                 bigint NOT NULL DEFAULT 0,
    ADD COLUMN offered_currency        text,
    ADD COLUMN unexpected_payment_link text;

ALTER TABLE payment_reversals ADD COLUMN currency text;

ALTER TABLE grants ADD COLUMN price_origin uuid;
