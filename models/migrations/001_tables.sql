CREATE TABLE keys (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
);

CREATE TABLE profiles (
    id      TEXT PRIMARY KEY,
    name    TEXT NOT NULL,
    created BIGINT NOT NULL
);

CREATE TABLE matches (
    id         TEXT PRIMARY KEY,
    game       TEXT NOT NULL,
    options    TEXT NOT NULL,
    revision   INTEGER NOT NULL,
    seed       TEXT NOT NULL,
    creator_id TEXT NOT NULL,
    rematch_id TEXT NOT NULL,
    created    BIGINT NOT NULL,
    status     TEXT NOT NULL,
    version    INTEGER NOT NULL,
    stamp      INTEGER NOT NULL,
    waiting    INTEGER NOT NULL,
    winners    INTEGER NOT NULL,
    marks      TEXT NOT NULL,
    wake       BIGINT NOT NULL,
    updated    BIGINT NOT NULL
);
CREATE INDEX matches_wake ON matches (wake) WHERE wake > 0;

CREATE TABLE seats (
    match_id   TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    name       TEXT NOT NULL,
    bot        TEXT NOT NULL,
    open       BOOLEAN NOT NULL,
    profile_id TEXT NOT NULL,
    secret     TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
);

CREATE TABLE holds (
    profile_id TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    match_id   TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat       INTEGER NOT NULL,
    by_link    BOOLEAN NOT NULL,
    PRIMARY KEY (profile_id, match_id, seat)
);
CREATE INDEX holds_match ON holds (match_id);

CREATE TABLE moves (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    version  INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    text     TEXT NOT NULL,
    events   TEXT NOT NULL,
    state    BLOB NOT NULL,
    revealed BOOLEAN NOT NULL,
    made     BIGINT NOT NULL,
    PRIMARY KEY (match_id, version)
);
