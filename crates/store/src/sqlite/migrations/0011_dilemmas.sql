-- What a team or a person has written to play, or a model has drafted for them.
CREATE TABLE dilemmas (
    number     INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    team_id    INTEGER REFERENCES teams ON DELETE CASCADE,
    profile_id INTEGER REFERENCES profiles ON DELETE CASCADE,
    author_id  INTEGER REFERENCES profiles ON DELETE CASCADE,
    named      INTEGER NOT NULL,
    model      TEXT,
    draft      INTEGER NOT NULL,
    content    TEXT NOT NULL,
    CHECK ((team_id IS NULL) != (profile_id IS NULL))
) STRICT;

CREATE INDEX dilemmas_by_team ON dilemmas (team_id);
CREATE INDEX dilemmas_by_profile ON dilemmas (profile_id);
CREATE INDEX dilemmas_by_author ON dilemmas (author_id);

-- What a model had written and nobody had played becomes a draft.
INSERT INTO dilemmas (id, team_id, profile_id, named, model, draft, content)
SELECT writings.id, team_id, profile_id, FALSE, content ->> '$.scenario.source.model', TRUE, content -> '$.scenario.work'
FROM writings JOIN contexts ON contexts.id = context_id
WHERE writings.id LIKE 'written-%' AND NOT played ORDER BY number;

DELETE FROM writings WHERE id LIKE 'written-%';
ALTER TABLE writings DROP COLUMN played;

-- Consent has a column, so that it can be withdrawn from every context at once.
ALTER TABLE contexts ADD COLUMN use_model INTEGER NOT NULL DEFAULT 0;
UPDATE contexts SET use_model = TRUE WHERE context LIKE '%"use_model":true%';

CREATE TABLE model_requests (
    made_at INTEGER NOT NULL
) STRICT;

-- People's own words in a match's settings, kept where they can be erased.
CREATE TABLE excerpts (
    table_id     INTEGER NOT NULL,
    match_number INTEGER NOT NULL,
    content_id   TEXT NOT NULL,
    profile_id   INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    path         TEXT NOT NULL,
    text         TEXT NOT NULL,
    PRIMARY KEY (table_id, match_number, content_id),
    FOREIGN KEY (table_id, match_number) REFERENCES matches ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX excerpts_by_profile ON excerpts (profile_id);

-- A report's shared part with such words in it. The report itself has it without them.
CREATE TABLE quotations (
    report_id  INTEGER PRIMARY KEY REFERENCES reports ON DELETE CASCADE,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    text       TEXT NOT NULL
) STRICT;

CREATE INDEX quotations_by_profile ON quotations (profile_id);

-- A short form that is worked out when first needed. A migration may clear it.
ALTER TABLE reports ADD COLUMN digest BLOB;

ALTER TABLE seen ADD COLUMN last_report INTEGER NOT NULL DEFAULT 0;
