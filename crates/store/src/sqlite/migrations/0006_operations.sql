CREATE INDEX matches_by_finish ON matches (finished_at) WHERE finished_at IS NOT NULL;

-- The latest entries in the order that they came. It has no other index, on purpose: see journal.rs.
CREATE TABLE journal (
    id       INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    seq      INTEGER NOT NULL,
    entry    TEXT NOT NULL
) STRICT;
