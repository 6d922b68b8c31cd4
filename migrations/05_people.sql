-- Users and their sign-ins, invitations, votes and erasures.

-- `address` is a digest of the e-mail address without its letter case. `customer` is the user's own.
CREATE TABLE users (
    tenant        integer NOT NULL,
    id            uuid NOT NULL,
    customer      uuid NOT NULL,
    address       uuid NOT NULL,
    created_at    timestamptz NOT NULL,
    email         text NOT NULL,
    password_hash text NOT NULL,
    PRIMARY KEY (tenant, id)
);
-- These columns are never null. Saying so keeps each index from the lookups by another column.
CREATE UNIQUE INDEX email_taken ON users (tenant, address) WHERE address IS NOT NULL;
CREATE UNIQUE INDEX users_customer ON users (tenant, customer) WHERE customer IS NOT NULL;

CREATE TABLE sessions (
    tenant     integer NOT NULL,
    "user"     uuid NOT NULL,
    id         uuid NOT NULL,
    digest     uuid NOT NULL UNIQUE,
    created_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL,
    PRIMARY KEY (tenant, "user", id),
    FOREIGN KEY (tenant, "user") REFERENCES users ON DELETE CASCADE
);
CREATE INDEX sessions_expiry ON sessions (expires_at);

-- Attempts at `subject` (an address, or a kind of request) from `network`, which is nil for any.
CREATE TABLE throttles (
    tenant     integer NOT NULL,
    subject    uuid NOT NULL,
    network    uuid NOT NULL,
    attempts   integer NOT NULL,
    expires_at timestamptz NOT NULL,
    PRIMARY KEY (tenant, subject, network)
);
CREATE INDEX throttles_expiry ON throttles (expires_at);

-- An accepted invitation is its user's membership.
CREATE TABLE invitations (
    tenant     integer NOT NULL,
    customer   uuid NOT NULL,
    id         uuid NOT NULL,
    digest     uuid NOT NULL,
    address    uuid NOT NULL,
    created_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL,
    status     text COLLATE "C" NOT NULL,
    due_at     timestamptz,
    invited_by uuid,
    "user"     uuid,
    email      text,
    note       uuid,
    PRIMARY KEY (tenant, customer, id),
    CONSTRAINT invitation_matches_status CHECK (
        (status = 'open') = (due_at IS NOT NULL)
        AND (status IN ('accepted', 'removed')) = ("user" IS NOT NULL)
    )
);
CREATE UNIQUE INDEX invitations_live ON invitations (tenant, customer, address)
    WHERE status IN ('open', 'accepted');
CREATE UNIQUE INDEX invitations_token ON invitations (tenant, digest) WHERE digest IS NOT NULL;
CREATE INDEX invitations_due ON invitations (tenant, customer, due_at, id) WHERE due_at IS NOT NULL;
CREATE INDEX invitations_address ON invitations (tenant, address, id) WHERE tenant > 0;
CREATE INDEX invitations_user ON invitations (tenant, "user") WHERE "user" IS NOT NULL;

-- `id` is a digest of the subject, here and in `tallies`.
CREATE TABLE votes (
    tenant     integer NOT NULL,
    customer   uuid NOT NULL,
    id         uuid NOT NULL,
    value      bigint NOT NULL,
    updated_at timestamptz NOT NULL,
    subject    text,
    PRIMARY KEY (tenant, customer, id)
);

CREATE TABLE tallies (
    tenant integer NOT NULL,
    id     uuid NOT NULL,
    count  bigint NOT NULL CHECK (count >= 0),
    sum    bigint NOT NULL,
    PRIMARY KEY (tenant, id)
) WITH (fillfactor = 70);

-- `place` and `after` say how far the sweep has come; `address` is that of the erased user.
CREATE TABLE erasures (
    tenant       integer NOT NULL,
    customer     uuid NOT NULL,
    id           uuid NOT NULL,
    created_at   timestamptz NOT NULL,
    completed_at timestamptz,
    address      uuid,
    after        uuid,
    place        text,
    PRIMARY KEY (tenant, customer, id)
);
CREATE INDEX erasures_running ON erasures (created_at) WHERE completed_at IS NULL;
