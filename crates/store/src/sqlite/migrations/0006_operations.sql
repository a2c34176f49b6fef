CREATE INDEX matches_by_finish ON matches (finished_at) WHERE finished_at IS NOT NULL;
