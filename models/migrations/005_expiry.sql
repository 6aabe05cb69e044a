-- Abandoned matches are found without reading the finished ones.
CREATE INDEX matches_unfinished ON matches (id) WHERE status <> 'over';
