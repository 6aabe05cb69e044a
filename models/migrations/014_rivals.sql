ALTER TABLE matches ADD COLUMN listed_until BIGINT NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN public BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE matches ADD COLUMN challenge BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE matches ADD COLUMN equals BOOLEAN NOT NULL DEFAULT FALSE;
-- The home page reads only what it may list, however many matches there are.
CREATE INDEX matches_listed ON matches (listed_until) WHERE listed_until > 0;
CREATE INDEX matches_public ON matches (updated) WHERE public;

ALTER TABLE seats ADD COLUMN lets_watch BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE seats ADD COLUMN rating INTEGER NOT NULL DEFAULT 0;

ALTER TABLE profiles ADD COLUMN ranked BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX profiles_ranked ON profiles (id) WHERE ranked;
CREATE INDEX results_latest ON results (profile_id, finished);

CREATE TABLE blocks (
    profile_id TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    blocked_id TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    id         TEXT NOT NULL,
    name       TEXT NOT NULL,
    created    BIGINT NOT NULL,
    PRIMARY KEY (profile_id, blocked_id)
);
CREATE INDEX blocks_blocked ON blocks (blocked_id);
