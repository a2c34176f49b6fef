-- A lasting table never expires, and a host has at most one of each game.
ALTER TABLE tables ADD COLUMN lasting INTEGER NOT NULL DEFAULT 0;

CREATE INDEX lasting_tables ON tables (host_id, game) WHERE lasting;

-- What a game keeps for a person from one match to the next. Only that game reads it.
CREATE TABLE keepsakes (
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game       TEXT NOT NULL,
    keepsake   TEXT NOT NULL,
    PRIMARY KEY (profile_id, game)
) STRICT, WITHOUT ROWID;
