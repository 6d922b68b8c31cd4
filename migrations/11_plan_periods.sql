-- A period that starts at a change of plan has its own anchor; null is the customer's. A period
-- whose `anchor_version` is behind the customer's was ended by a new anchor.
ALTER TABLE allowances ADD anchor timestamptz, ADD anchor_version bigint NOT NULL DEFAULT 0;
ALTER TABLE meters ADD anchor timestamptz, ADD anchor_version bigint NOT NULL DEFAULT 0;

-- A removed member's row stays, because entries refer to it.
ALTER TABLE members
    ADD anchor_version bigint NOT NULL DEFAULT 0,
    ADD removed boolean NOT NULL DEFAULT false;
