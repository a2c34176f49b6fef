CREATE TABLE dilemmas (
    number     bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id         text NOT NULL UNIQUE,
    team_id    bigint REFERENCES teams ON DELETE CASCADE,
    profile_id bigint REFERENCES profiles ON DELETE CASCADE,
    author_id  bigint REFERENCES profiles ON DELETE CASCADE,
    named      boolean NOT NULL,
    model      text,
    draft      boolean NOT NULL,
    content    text NOT NULL,
    CHECK ((team_id IS NULL) != (profile_id IS NULL))
);

CREATE INDEX dilemmas_by_team ON dilemmas (team_id);
CREATE INDEX dilemmas_by_profile ON dilemmas (profile_id);
CREATE INDEX dilemmas_by_author ON dilemmas (author_id);

-- What a model had written and nobody had played becomes a draft. PostgreSQL's JSON cannot hold a NUL.
INSERT INTO dilemmas (id, team_id, profile_id, named, model, draft, content)
SELECT writings.id, team_id, profile_id, FALSE, written -> 'source' ->> 'model', TRUE, (written -> 'work')::text
FROM writings JOIN contexts ON contexts.id = context_id,
    LATERAL (SELECT replace(content, '\u0000', '\u0020')::json -> 'scenario' AS written) AS parsed
WHERE writings.id LIKE 'written-%' AND NOT played ORDER BY number;

DELETE FROM writings WHERE id LIKE 'written-%';
ALTER TABLE writings DROP COLUMN played;

-- Consent has a column, so that it can be withdrawn from every context at once.
ALTER TABLE contexts ADD COLUMN use_model boolean NOT NULL DEFAULT FALSE;
UPDATE contexts SET use_model = TRUE WHERE context LIKE '%"use_model":true%';

CREATE TABLE model_requests (
    made_at bigint NOT NULL
);

CREATE TABLE excerpts (
    table_id     bigint NOT NULL,
    match_number bigint NOT NULL,
    content_id   text NOT NULL,
    profile_id   bigint NOT NULL REFERENCES profiles ON DELETE CASCADE,
    path         text NOT NULL,
    text         text NOT NULL,
    PRIMARY KEY (table_id, match_number, content_id),
    FOREIGN KEY (table_id, match_number) REFERENCES matches ON DELETE CASCADE
);

CREATE INDEX excerpts_by_profile ON excerpts (profile_id);

CREATE TABLE quotations (
    report_id  bigint PRIMARY KEY REFERENCES reports ON DELETE CASCADE,
    profile_id bigint NOT NULL REFERENCES profiles ON DELETE CASCADE,
    text       text NOT NULL
);

CREATE INDEX quotations_by_profile ON quotations (profile_id);

ALTER TABLE reports ADD COLUMN digest bytea;

ALTER TABLE seen ADD COLUMN last_report bigint NOT NULL DEFAULT 0;
