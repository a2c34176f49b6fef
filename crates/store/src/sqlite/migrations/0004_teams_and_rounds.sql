-- Lasting groups of people. `revision` makes two changes at once take turns.
CREATE TABLE teams (
    id            INTEGER PRIMARY KEY,
    revision      INTEGER NOT NULL,
    name          TEXT NOT NULL,
    owner_id      INTEGER NOT NULL REFERENCES profiles,
    invitation    TEXT NOT NULL UNIQUE,
    members_given INTEGER NOT NULL
) STRICT;

CREATE TABLE members (
    team_id    INTEGER NOT NULL REFERENCES teams ON DELETE CASCADE,
    key        INTEGER NOT NULL,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    hidden     INTEGER NOT NULL,
    PRIMARY KEY (team_id, key)
) STRICT, WITHOUT ROWID;

CREATE INDEX members_by_profile ON members (profile_id);

-- What a team or a person says of themselves, and what a model has written from it.
CREATE TABLE contexts (
    id         INTEGER PRIMARY KEY,
    team_id    INTEGER UNIQUE REFERENCES teams ON DELETE CASCADE,
    profile_id INTEGER UNIQUE REFERENCES profiles ON DELETE CASCADE,
    version    INTEGER NOT NULL,
    context    TEXT NOT NULL,
    CHECK ((team_id IS NULL) != (profile_id IS NULL))
) STRICT;

CREATE TABLE writings (
    number     INTEGER PRIMARY KEY,
    context_id INTEGER NOT NULL REFERENCES contexts ON DELETE CASCADE,
    id         TEXT NOT NULL,
    content    TEXT NOT NULL,
    played     INTEGER NOT NULL,
    UNIQUE (id, context_id)
) STRICT;

CREATE INDEX writings_by_context ON writings (context_id);

-- A live table saves its whole row, so these must be able to outlast what they name for a moment.
ALTER TABLE tables ADD COLUMN starter_id INTEGER;
ALTER TABLE tables ADD COLUMN team_id INTEGER;
ALTER TABLE tables ADD COLUMN title TEXT;
ALTER TABLE tables ADD COLUMN context_version INTEGER;
ALTER TABLE tables ADD COLUMN context TEXT;
ALTER TABLE tables ADD COLUMN adjourned INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN lifespan TEXT NOT NULL DEFAULT '"weeks"';
UPDATE tables SET lifespan = '"personal"' WHERE lasting;
DROP INDEX lasting_tables;
ALTER TABLE tables DROP COLUMN lasting;

CREATE INDEX tables_by_host ON tables (host_id);
CREATE INDEX tables_by_team ON tables (team_id) WHERE team_id IS NOT NULL;
CREATE INDEX matches_by_profile ON match_players (profile_id);

-- People's own words are kept beside the log, where they can be erased.
CREATE TABLE remarks (
    table_id   INTEGER NOT NULL,
    seq        INTEGER NOT NULL,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    text       TEXT NOT NULL,
    PRIMARY KEY (table_id, seq),
    FOREIGN KEY (table_id, seq) REFERENCES entries ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX remarks_by_profile ON remarks (profile_id);

CREATE TABLE chat (
    table_id   INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    seat_key   INTEGER NOT NULL,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    text       TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;

-- Results that outlive their match, even one that is never finished.
CREATE TABLE reports (
    id       INTEGER PRIMARY KEY,
    game     TEXT NOT NULL,
    team_id  INTEGER REFERENCES teams ON DELETE SET NULL,
    filed_at INTEGER NOT NULL,
    shared   TEXT NOT NULL
) STRICT;

CREATE INDEX reports_by_team ON reports (team_id);

CREATE TABLE report_parts (
    report_id  INTEGER NOT NULL REFERENCES reports ON DELETE CASCADE,
    seat       INTEGER NOT NULL,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    part       TEXT NOT NULL,
    PRIMARY KEY (report_id, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX report_parts_by_profile ON report_parts (profile_id, report_id);

CREATE TABLE seen (
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    content_id TEXT NOT NULL,
    PRIMARY KEY (profile_id, content_id)
) STRICT, WITHOUT ROWID;
