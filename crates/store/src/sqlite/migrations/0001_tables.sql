CREATE TABLE profiles (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;

-- One row for each browser or program that is signed in as a profile.
CREATE TABLE devices (
    token_hash BLOB PRIMARY KEY,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE tables (
    id          INTEGER PRIMARY KEY,
    code        TEXT NOT NULL UNIQUE,
    game        TEXT NOT NULL,
    status      TEXT NOT NULL CHECK (status IN ('lobby', 'playing', 'finished')),
    settings    TEXT NOT NULL,
    locked      INTEGER NOT NULL,
    host_id     INTEGER NOT NULL REFERENCES profiles,
    seats_given INTEGER NOT NULL,
    first_seq   INTEGER NOT NULL,
    active_at   INTEGER NOT NULL
) STRICT;

CREATE INDEX tables_by_activity ON tables (active_at);

CREATE TABLE seats (
    table_id   INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat       INTEGER NOT NULL,
    key        INTEGER NOT NULL,
    profile_id INTEGER REFERENCES profiles,
    bot_name   TEXT,
    bot_skill  TEXT,
    has_left   INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX seats_by_profile ON seats (profile_id);

-- Matches outlive their table, so nothing below refers to `tables`.
CREATE TABLE matches (
    table_id      INTEGER NOT NULL,
    first_seq     INTEGER NOT NULL,
    game          TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    setup         TEXT NOT NULL,
    started_at    INTEGER NOT NULL,
    finished_at   INTEGER,
    outcome       TEXT,
    PRIMARY KEY (table_id, first_seq)
) STRICT, WITHOUT ROWID;

-- A log names only seats. Who sat in them is kept here, where it can be erased.
CREATE TABLE match_players (
    table_id   INTEGER NOT NULL,
    first_seq  INTEGER NOT NULL,
    seat       INTEGER NOT NULL,
    profile_id INTEGER REFERENCES profiles ON DELETE SET NULL,
    bot_name   TEXT,
    bot_skill  TEXT,
    PRIMARY KEY (table_id, first_seq, seat),
    FOREIGN KEY (table_id, first_seq) REFERENCES matches ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE entries (
    table_id INTEGER NOT NULL,
    seq      INTEGER NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
) STRICT, WITHOUT ROWID;
