-- Long work, and the files that it reads and writes.

CREATE TABLE jobs (
    tenant        integer NOT NULL REFERENCES tenants,
    id            uuid NOT NULL,
    kind          text NOT NULL,
    status        text NOT NULL,
    -- Counts the times that a worker took the job. Only the latest may commit.
    attempt       bigint NOT NULL,
    interruptions bigint NOT NULL,
    progress      json NOT NULL,
    reason        text,
    -- Sealed, since it can hold a caller's words. It goes at `expires_at`, with the files.
    task          bytea,
    created_at    timestamptz NOT NULL,
    started_at    timestamptz,
    -- When its worker last gave a sign of life.
    seen_at       timestamptz NOT NULL,
    deadline_at   timestamptz NOT NULL,
    finished_at   timestamptz,
    expires_at    timestamptz NOT NULL,
    PRIMARY KEY (tenant, id),
    CONSTRAINT job_matches_status CHECK (
        (status IN ('queued', 'running', 'cancelling')) = (finished_at IS NULL)
    )
) WITH (fillfactor = 50);
CREATE INDEX jobs_unfinished ON jobs (tenant) WHERE finished_at IS NULL;
CREATE INDEX jobs_expiry ON jobs (expires_at) WHERE task IS NOT NULL;

-- A sealed piece of a file. A job's parts are numbered in one run from 0: an upload's come first,
-- before the job exists, and the result's come last.
CREATE TABLE job_parts (
    tenant     integer NOT NULL,
    job        uuid NOT NULL,
    id         uuid NOT NULL,
    expires_at timestamptz NOT NULL,
    sealed     bytea NOT NULL,
    PRIMARY KEY (tenant, job, id)
);
CREATE INDEX job_parts_expiry ON job_parts (expires_at);
-- Ciphertext does not compress.
ALTER TABLE job_parts ALTER sealed SET STORAGE EXTERNAL;

-- What a chunk on a track did, until its job's row takes it in. `sealed` is its piece of the result.
CREATE TABLE track_reports (
    tenant   integer NOT NULL,
    job      uuid NOT NULL,
    track    uuid NOT NULL,
    progress json NOT NULL,
    sealed   bytea NOT NULL,
    PRIMARY KEY (tenant, job, track)
);
ALTER TABLE track_reports ALTER sealed SET STORAGE EXTERNAL;

CREATE FUNCTION part_id(number bigint) RETURNS uuid LANGUAGE sql IMMUTABLE
    RETURN lpad(to_hex(number), 32, '0')::uuid;
