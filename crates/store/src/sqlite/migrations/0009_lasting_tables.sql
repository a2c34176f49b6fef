-- A table outlasts its game and its evening.
ALTER TABLE tables ADD COLUMN name TEXT;
ALTER TABLE tables ADD COLUMN owner_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN listed_team_id INTEGER;
ALTER TABLE tables ADD COLUMN tv_code TEXT;
ALTER TABLE tables ADD COLUMN lasts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN guarded INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN used_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN other_rules TEXT NOT NULL DEFAULT '{}';
ALTER TABLE tables ADD COLUMN chat_from INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN season INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tables ADD COLUMN season_began_after INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN night_at INTEGER;
ALTER TABLE tables ADD COLUMN night_zone TEXT;
ALTER TABLE tables ADD COLUMN night_weekly INTEGER;
ALTER TABLE tables ADD COLUMN remind_at INTEGER;

DROP INDEX tables_by_activity;
CREATE INDEX tables_by_idleness ON tables (lasts, active_at);
CREATE INDEX tables_by_listed_team ON tables (listed_team_id) WHERE listed_team_id IS NOT NULL;
CREATE INDEX tables_by_reminder ON tables (remind_at) WHERE remind_at IS NOT NULL;
CREATE UNIQUE INDEX tables_by_tv_code ON tables (tv_code) WHERE tv_code IS NOT NULL;

-- Those who belong to a table, and those who did and have played there.
CREATE TABLE regulars (
    table_id   INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    key        INTEGER NOT NULL,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    has_left   INTEGER NOT NULL,
    has_played INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    dealing    TEXT NOT NULL DEFAULT '"if_here"',
    wait       INTEGER NOT NULL DEFAULT 0,
    wish       TEXT,
    PRIMARY KEY (table_id, key)
) STRICT, WITHOUT ROWID;

CREATE INDEX regulars_by_profile ON regulars (profile_id);

-- `placings` has [key, place, won, partnership, left] for each seat.
CREATE TABLE results (
    table_id    INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    season      INTEGER NOT NULL,
    game        TEXT NOT NULL,
    finished_at INTEGER NOT NULL,
    placings    TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE set_aside (
    table_id      INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    match_number  INTEGER NOT NULL,
    game          TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    settings      TEXT NOT NULL,
    starter_id    INTEGER,
    team_id       INTEGER,
    title         TEXT,
    seats         TEXT NOT NULL,
    PRIMARY KEY (table_id, match_number)
) STRICT, WITHOUT ROWID;

CREATE INDEX set_aside_by_team ON set_aside (team_id) WHERE team_id IS NOT NULL;

CREATE TABLE rule_sets (
    profile_id    INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game          TEXT NOT NULL,
    name          TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    settings      TEXT NOT NULL,
    PRIMARY KEY (profile_id, game, name)
) STRICT, WITHOUT ROWID;

-- Who came where in each match that is still kept. Scenarios' leavers may have come back.
CREATE TEMP TABLE placings AS
SELECT table_id, match_number, seat, profile_id,
    outcome ->> format('$.places[%d]', seat) AS place,
    seat IN (SELECT value FROM json_each(outcome, '$.winners')) AS won,
    setup ->> format('$.teams[%d]', seat) AS partnership,
    matches.game != 'scenarios' AND EXISTS (SELECT 1 FROM entries
        WHERE table_id = players.table_id AND match_number = players.match_number
        AND entry LIKE '%"leave"%' AND entry ->> 'kind' = 'leave' AND entry ->> 'seat' = seat) AS has_left
FROM match_players AS players JOIN matches USING (table_id, match_number)
WHERE json_valid(outcome) AND json_valid(setup) AND json_array_length(outcome, '$.places') > 1
AND table_id IN (SELECT id FROM tables);

CREATE INDEX temp.placings_by_table ON placings (table_id, match_number);

INSERT INTO regulars (table_id, key, profile_id, has_left, has_played, wins)
SELECT table_id, key, profile_id, has_left, TRUE, wins FROM seats WHERE profile_id IS NOT NULL;

-- Those who have left get keys that the table has not given out yet.
INSERT INTO regulars (table_id, key, profile_id, has_left, has_played, wins)
SELECT table_id, seats_given + row_number() OVER (PARTITION BY table_id ORDER BY profile_id) - 1,
    profile_id, TRUE, TRUE,
    (SELECT count(*) FROM placings
     WHERE table_id = former.table_id AND profile_id = former.profile_id AND won AND NOT has_left)
FROM (SELECT table_id, profile_id FROM match_players WHERE profile_id IS NOT NULL
      EXCEPT SELECT table_id, profile_id FROM regulars) AS former JOIN tables ON id = table_id;

INSERT INTO results
SELECT table_id, row_number() OVER (PARTITION BY table_id ORDER BY match_number), 1, game, finished_at,
    (SELECT json_group_array(json_array(
        (SELECT min(key) FROM regulars WHERE table_id = own.table_id AND profile_id = own.profile_id),
        place, json(iif(won, 'true', 'false')), partnership, json(iif(has_left, 'true', 'false'))
     ) ORDER BY seat)
     FROM placings AS own WHERE table_id = matches.table_id AND match_number = matches.match_number)
FROM matches WHERE (table_id, match_number) IN (SELECT table_id, match_number FROM placings);

-- A tally may count wins whose matches have been deleted since. Each becomes a result with one seat.
WITH RECURSIVE unmatched (table_id, key, remaining) AS (
    SELECT table_id, key, wins - (SELECT count(*) FROM placings
        WHERE table_id = regulars.table_id AND profile_id = regulars.profile_id AND won AND NOT has_left)
    FROM regulars
    UNION ALL SELECT table_id, key, remaining - 1 FROM unmatched WHERE remaining > 1)
INSERT INTO results
SELECT table_id, -row_number() OVER (PARTITION BY table_id ORDER BY remaining, key), 1, game,
    coalesce((SELECT min(started_at) FROM matches WHERE table_id = id), active_at),
    '[[' || key || ',1,true,null,false]]'
FROM unmatched JOIN tables ON id = table_id WHERE remaining > 0 AND lifespan != '"personal"'
AND matches_played > (SELECT count(*) FROM matches WHERE table_id = id AND outcome IS NOT NULL);

UPDATE seats SET wins = 0 WHERE profile_id IS NOT NULL;

-- The code of a Campaign between sittings let nobody in, and must not begin to.
UPDATE tables SET used_at = active_at, guarded = adjourned,
    seats_given = seats_given + (SELECT count(*) FROM regulars WHERE table_id = id AND key >= seats_given),
    owner_id = coalesce((SELECT profile_id FROM regulars WHERE table_id = id AND profile_id = starter_id
        AND NOT has_left AND lifespan = '"campaign"'), host_id),
    lasts = matches_played > 0 AND (SELECT count(*) FROM regulars WHERE table_id = id) > 1;

DROP TABLE placings;
