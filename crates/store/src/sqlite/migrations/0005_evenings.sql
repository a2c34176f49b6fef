ALTER TABLE tables ADD COLUMN stand_ins INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tables ADD COLUMN turn_seconds INTEGER;
ALTER TABLE tables ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN hides_invitation INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN hints INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN matches_played INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN wins INTEGER NOT NULL DEFAULT 0;

ALTER TABLE devices ADD COLUMN platform TEXT NOT NULL DEFAULT '"web"';
ALTER TABLE devices ADD COLUMN seen_at INTEGER NOT NULL DEFAULT 0;
UPDATE devices SET seen_at = created_at;

CREATE INDEX devices_by_profile ON devices (profile_id);

-- The latest link that each device has made to sign another in.
CREATE TABLE transfers (
    token_hash  BLOB PRIMARY KEY REFERENCES devices ON DELETE CASCADE,
    secret_hash BLOB NOT NULL UNIQUE,
    created_at  INTEGER NOT NULL,
    used        INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- An endpoint is one browser's, so it belongs to whoever signed in there last.
CREATE TABLE subscriptions (
    token_hash BLOB PRIMARY KEY REFERENCES devices ON DELETE CASCADE,
    endpoint   TEXT NOT NULL UNIQUE,
    p256dh     TEXT NOT NULL,
    auth       TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Keys that the server makes for itself.
CREATE TABLE secrets (
    name   TEXT PRIMARY KEY,
    secret BLOB NOT NULL
) STRICT, WITHOUT ROWID;
