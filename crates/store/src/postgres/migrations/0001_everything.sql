-- The tables of the SQLite store, whose migrations explain them, and what a cluster adds.
-- JSON is kept as text, which stays byte for byte. People's own words are bytea, since text has no NUL.

CREATE TABLE parlor_schema (version bigint NOT NULL);
INSERT INTO parlor_schema VALUES (0);

-- A node's row is its lease on every table that names it.
CREATE TABLE nodes (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    address    text NOT NULL,
    expires_at timestamptz NOT NULL
);

CREATE TABLE secrets (
    name   text PRIMARY KEY,
    secret bytea NOT NULL
);

CREATE TABLE profiles (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name       text NOT NULL,
    created_at bigint NOT NULL
);

CREATE TABLE devices (
    token_hash bytea PRIMARY KEY,
    profile_id bigint NOT NULL REFERENCES profiles ON DELETE CASCADE,
    created_at bigint NOT NULL,
    platform   text NOT NULL DEFAULT '"web"',
    seen_at    bigint NOT NULL
);

CREATE INDEX devices_by_profile ON devices (profile_id);

CREATE TABLE transfers (
    token_hash  bytea PRIMARY KEY REFERENCES devices ON DELETE CASCADE,
    secret_hash bytea NOT NULL UNIQUE,
    created_at  bigint NOT NULL,
    used        boolean NOT NULL
);

CREATE TABLE subscriptions (
    token_hash bytea PRIMARY KEY REFERENCES devices ON DELETE CASCADE,
    endpoint   text NOT NULL UNIQUE,
    p256dh     text NOT NULL,
    auth       text NOT NULL
);

CREATE TABLE keepsakes (
    profile_id bigint NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game       text NOT NULL,
    keepsake   text NOT NULL,
    PRIMARY KEY (profile_id, game)
);

CREATE TABLE tables (
    id               bigint PRIMARY KEY,
    code             text COLLATE "C" NOT NULL UNIQUE,
    -- Its owner, for as long as that node has a lease. Each claim raises the epoch.
    node_id          bigint,
    epoch            bigint NOT NULL DEFAULT 0,
    game             text NOT NULL,
    status           text NOT NULL CHECK (status IN ('lobby', 'playing', 'finished')),
    settings         text NOT NULL,
    teams            bigint NOT NULL,
    seating          text NOT NULL,
    lifespan         text NOT NULL,
    locked           boolean NOT NULL,
    adjourned        boolean NOT NULL,
    host_id          bigint NOT NULL REFERENCES profiles,
    starter_id       bigint,
    team_id          bigint,
    title            text,
    context_version  bigint,
    context          text,
    stand_ins        boolean NOT NULL,
    turn_seconds     bigint,
    paused           boolean NOT NULL,
    hides_invitation boolean NOT NULL,
    hints            boolean NOT NULL,
    matches_played   bigint NOT NULL,
    seats_given      bigint NOT NULL,
    first_seq        bigint NOT NULL,
    active_at        bigint NOT NULL
);

CREATE INDEX tables_by_activity ON tables (active_at);
CREATE INDEX tables_by_host ON tables (host_id);
CREATE INDEX tables_by_team ON tables (team_id) WHERE team_id IS NOT NULL;
CREATE UNIQUE INDEX personal_tables ON tables (host_id, game) WHERE lifespan = '"personal"';

CREATE TABLE seats (
    table_id   bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat       bigint NOT NULL,
    key        bigint NOT NULL,
    profile_id bigint REFERENCES profiles,
    bot_name   text,
    bot_skill  text,
    team       bigint,
    has_left   boolean NOT NULL,
    wins       bigint NOT NULL,
    PRIMARY KEY (table_id, seat)
);

CREATE INDEX seats_by_profile ON seats (profile_id);

CREATE TABLE matches (
    table_id      bigint NOT NULL,
    first_seq     bigint NOT NULL,
    game          text NOT NULL,
    rules_version bigint NOT NULL,
    setup         text NOT NULL,
    started_at    bigint NOT NULL,
    finished_at   bigint,
    outcome       text,
    PRIMARY KEY (table_id, first_seq)
);

CREATE INDEX matches_by_finish ON matches (finished_at) WHERE finished_at IS NOT NULL;

CREATE TABLE match_players (
    table_id   bigint NOT NULL,
    first_seq  bigint NOT NULL,
    seat       bigint NOT NULL,
    profile_id bigint REFERENCES profiles ON DELETE SET NULL,
    bot_name   text,
    bot_skill  text,
    PRIMARY KEY (table_id, first_seq, seat),
    FOREIGN KEY (table_id, first_seq) REFERENCES matches ON DELETE CASCADE
);

CREATE INDEX matches_by_profile ON match_players (profile_id);

CREATE TABLE entries (
    table_id bigint NOT NULL,
    seq      bigint NOT NULL,
    entry    text NOT NULL,
    PRIMARY KEY (table_id, seq)
);

CREATE TABLE remarks (
    table_id   bigint NOT NULL,
    seq        bigint NOT NULL,
    profile_id bigint NOT NULL REFERENCES profiles ON DELETE CASCADE,
    text       bytea NOT NULL,
    PRIMARY KEY (table_id, seq),
    FOREIGN KEY (table_id, seq) REFERENCES entries ON DELETE CASCADE
);

CREATE INDEX remarks_by_profile ON remarks (profile_id);

CREATE TABLE chat (
    table_id   bigint NOT NULL,
    number     bigint NOT NULL,
    seat_key   bigint NOT NULL,
    profile_id bigint NOT NULL REFERENCES profiles ON DELETE CASCADE,
    text       bytea NOT NULL,
    PRIMARY KEY (table_id, number)
);

CREATE INDEX chat_by_profile ON chat (profile_id);

CREATE TABLE teams (
    id            bigint PRIMARY KEY,
    revision      bigint NOT NULL,
    name          text COLLATE "C" NOT NULL,
    owner_id      bigint NOT NULL REFERENCES profiles,
    invitation    text NOT NULL UNIQUE,
    members_given bigint NOT NULL
);

CREATE INDEX teams_by_owner ON teams (owner_id);

CREATE TABLE members (
    team_id    bigint NOT NULL REFERENCES teams ON DELETE CASCADE,
    key        bigint NOT NULL,
    profile_id bigint NOT NULL REFERENCES profiles ON DELETE CASCADE,
    hidden     boolean NOT NULL,
    PRIMARY KEY (team_id, key)
);

CREATE INDEX members_by_profile ON members (profile_id);

CREATE TABLE contexts (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    team_id    bigint UNIQUE REFERENCES teams ON DELETE CASCADE,
    profile_id bigint UNIQUE REFERENCES profiles ON DELETE CASCADE,
    version    bigint NOT NULL,
    context    text NOT NULL,
    CHECK ((team_id IS NULL) != (profile_id IS NULL))
);

CREATE TABLE writings (
    number     bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    context_id bigint NOT NULL REFERENCES contexts ON DELETE CASCADE,
    id         text NOT NULL,
    content    text NOT NULL,
    played     boolean NOT NULL,
    UNIQUE (id, context_id)
);

CREATE INDEX writings_by_context ON writings (context_id);

CREATE TABLE reports (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    game     text NOT NULL,
    team_id  bigint REFERENCES teams ON DELETE SET NULL,
    filed_at bigint NOT NULL,
    shared   text NOT NULL
);

CREATE INDEX reports_by_team ON reports (team_id);

CREATE TABLE report_parts (
    report_id  bigint NOT NULL REFERENCES reports ON DELETE CASCADE,
    seat       bigint NOT NULL,
    profile_id bigint NOT NULL REFERENCES profiles ON DELETE CASCADE,
    part       text NOT NULL,
    PRIMARY KEY (report_id, seat)
);

CREATE INDEX report_parts_by_profile ON report_parts (profile_id, report_id);

CREATE TABLE seen (
    profile_id bigint NOT NULL REFERENCES profiles ON DELETE CASCADE,
    content_id text NOT NULL,
    PRIMARY KEY (profile_id, content_id)
);
