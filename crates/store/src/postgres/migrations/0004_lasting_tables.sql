-- A table outlasts its game and its evening.
ALTER TABLE tables
    ADD COLUMN name text,
    ADD COLUMN owner_id bigint NOT NULL DEFAULT 0,
    ADD COLUMN listed_team_id bigint,
    ADD COLUMN tv_code text COLLATE "C",
    ADD COLUMN lasts boolean NOT NULL DEFAULT FALSE,
    ADD COLUMN guarded boolean NOT NULL DEFAULT FALSE,
    ADD COLUMN used_at bigint NOT NULL DEFAULT 0,
    ADD COLUMN other_rules text NOT NULL DEFAULT '{}',
    ADD COLUMN chat_from bigint NOT NULL DEFAULT 0,
    ADD COLUMN season bigint NOT NULL DEFAULT 1,
    ADD COLUMN season_began_after bigint NOT NULL DEFAULT 0,
    ADD COLUMN night_at bigint,
    ADD COLUMN night_zone text,
    ADD COLUMN night_weekly boolean,
    ADD COLUMN remind_at bigint;

DROP INDEX tables_by_activity;
CREATE INDEX tables_by_idleness ON tables (lasts, active_at);
CREATE INDEX tables_by_listed_team ON tables (listed_team_id) WHERE listed_team_id IS NOT NULL;
CREATE INDEX tables_by_reminder ON tables (remind_at) WHERE remind_at IS NOT NULL;
CREATE UNIQUE INDEX tables_by_tv_code ON tables (tv_code) WHERE tv_code IS NOT NULL;

CREATE TABLE regulars (
    table_id   bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    key        bigint NOT NULL,
    profile_id bigint NOT NULL REFERENCES profiles ON DELETE CASCADE,
    has_left   boolean NOT NULL,
    has_played boolean NOT NULL,
    wins       bigint NOT NULL,
    dealing    text NOT NULL DEFAULT '"if_here"',
    wait       bigint NOT NULL DEFAULT 0,
    wish       text,
    PRIMARY KEY (table_id, key)
);

CREATE INDEX regulars_by_profile ON regulars (profile_id);

CREATE TABLE results (
    table_id    bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    number      bigint NOT NULL,
    season      bigint NOT NULL,
    game        text NOT NULL,
    finished_at bigint NOT NULL,
    placings    text NOT NULL,
    PRIMARY KEY (table_id, number)
);

CREATE TABLE set_aside (
    table_id      bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    match_number  bigint NOT NULL,
    game          text NOT NULL,
    rules_version bigint NOT NULL,
    settings      text NOT NULL,
    starter_id    bigint,
    team_id       bigint,
    title         text,
    seats         text NOT NULL,
    PRIMARY KEY (table_id, match_number)
);

CREATE INDEX set_aside_by_team ON set_aside (team_id) WHERE team_id IS NOT NULL;

CREATE TABLE rule_sets (
    profile_id    bigint NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game          text NOT NULL,
    name          text NOT NULL,
    rules_version bigint NOT NULL,
    settings      text NOT NULL,
    PRIMARY KEY (profile_id, game, name)
);

-- Who came where in each match that is still kept. Scenarios' leavers may have come back, and its
-- setup may hold text that PostgreSQL does not take for JSON.
CREATE TEMP TABLE placings AS
SELECT table_id, match_number, seat, profile_id,
    (outcome::jsonb -> 'places' ->> seat::int)::bigint AS place,
    outcome::jsonb -> 'winners' @> to_jsonb(seat) AS won,
    CASE WHEN matches.game != 'scenarios' THEN (setup::jsonb -> 'teams' ->> seat::int)::bigint END AS partnership,
    matches.game != 'scenarios' AND EXISTS (SELECT FROM entries
        WHERE table_id = players.table_id AND match_number = players.match_number
        AND entry LIKE '%"kind":"leave"%' AND entry ~ ('"seat":' || seat || '\D')) AS has_left
FROM match_players AS players JOIN matches USING (table_id, match_number)
WHERE jsonb_array_length(outcome::jsonb -> 'places') > 1 AND table_id IN (SELECT id FROM tables);

CREATE INDEX ON placings (table_id, match_number);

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
    (SELECT jsonb_agg(jsonb_build_array(
        (SELECT min(key) FROM regulars WHERE table_id = own.table_id AND profile_id = own.profile_id),
        place, won, partnership, has_left
     ) ORDER BY seat)::text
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
