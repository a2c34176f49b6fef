ALTER TABLE profiles ADD COLUMN invited boolean NOT NULL DEFAULT TRUE;

ALTER TABLE profiles ALTER COLUMN invited SET DEFAULT FALSE;

CREATE TABLE passes (
    secret_hash bytea PRIMARY KEY,
    kind        text NOT NULL,
    profile_id  bigint REFERENCES profiles ON DELETE CASCADE,
    expires_at  bigint NOT NULL
);

CREATE UNIQUE INDEX passes_by_profile ON passes (profile_id, kind);

ALTER TABLE regulars ADD COLUMN original_id bigint;

CREATE INDEX regulars_by_original ON regulars (original_id) WHERE original_id IS NOT NULL;
