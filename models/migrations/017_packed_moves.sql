-- A finished match's log leaves moves for a few rows here, each with a run of versions.
CREATE TABLE packed_moves (
    match_id      TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    first_version INTEGER NOT NULL,
    last_version  INTEGER NOT NULL,
    log           BLOB NOT NULL,
    states        BLOB NOT NULL,
    PRIMARY KEY (match_id, first_version)
);

ALTER TABLE matches ADD COLUMN packed BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX matches_unpacked ON matches (id) WHERE status = 'over' AND NOT packed;
