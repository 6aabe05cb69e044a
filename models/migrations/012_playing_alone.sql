-- A profile's first win against each captain. It outlasts the match.
CREATE TABLE captain_wins (
    profile_id TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game       TEXT NOT NULL,
    bot        TEXT NOT NULL,
    match_id   TEXT REFERENCES matches ON DELETE SET NULL,
    won        BIGINT NOT NULL,
    PRIMARY KEY (profile_id, game, bot)
);
CREATE INDEX captain_wins_match ON captain_wins (match_id);

-- Days are counted from 1 January 1970, in UTC.
CREATE TABLE daily_puzzles (
    game TEXT NOT NULL,
    day  INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game, day)
);

CREATE TABLE puzzle_attempts (
    profile_id TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game       TEXT NOT NULL,
    day        INTEGER NOT NULL,
    line       TEXT NOT NULL,
    helped     BOOLEAN NOT NULL,
    solved     BIGINT NOT NULL,
    touched    BIGINT NOT NULL,
    PRIMARY KEY (profile_id, game, day)
);

-- A wrong try is a row, so that sending it again adds nothing.
CREATE TABLE puzzle_misses (
    profile_id TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game       TEXT NOT NULL,
    day        INTEGER NOT NULL,
    line       TEXT NOT NULL,
    PRIMARY KEY (profile_id, game, day, line)
);
