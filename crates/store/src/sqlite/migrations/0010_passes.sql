-- Whether someone may create tables and teams from outside the operator's network.
ALTER TABLE profiles ADD COLUMN invited INTEGER NOT NULL DEFAULT 0;

UPDATE profiles SET invited = 1;

-- Personal keys, the operator's links and cookies, and the links that the operator gives out.
CREATE TABLE passes (
    secret_hash BLOB PRIMARY KEY,
    kind        TEXT NOT NULL,
    profile_id  INTEGER REFERENCES profiles ON DELETE CASCADE,
    expires_at  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE UNIQUE INDEX passes_by_profile ON passes (profile_id, kind);

-- Whose place it was, if it has been given to another profile. A live table saves its whole row, so this
-- must be able to outlast what it names.
ALTER TABLE regulars ADD COLUMN original_id INTEGER;

CREATE INDEX regulars_by_original ON regulars (original_id) WHERE original_id IS NOT NULL;
