ALTER TABLE matches ADD COLUMN night_id TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN announcement TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN closes BIGINT NOT NULL DEFAULT 0;
CREATE INDEX matches_night ON matches (night_id) WHERE night_id <> '';

CREATE TABLE nights (
    id               TEXT PRIMARY KEY,
    code             TEXT NOT NULL UNIQUE,
    name             TEXT NOT NULL,
    host_secret      TEXT NOT NULL,
    projector_secret TEXT NOT NULL,
    created          BIGINT NOT NULL,
    stamp            INTEGER NOT NULL,
    unsettled        BOOLEAN NOT NULL,
    locked           BOOLEAN NOT NULL,
    invent_names     BOOLEAN NOT NULL,
    chat             BOOLEAN NOT NULL,
    message          TEXT NOT NULL,
    featured         INTEGER NOT NULL,
    podium           BOOLEAN NOT NULL,
    paused           BIGINT NOT NULL,
    resumed          BIGINT NOT NULL,
    closes           BIGINT NOT NULL
);
CREATE INDEX nights_unsettled ON nights (id) WHERE unsettled;

CREATE TABLE night_hosts (
    profile_id TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    night_id   TEXT NOT NULL REFERENCES nights ON DELETE CASCADE,
    PRIMARY KEY (profile_id, night_id)
);
CREATE INDEX night_hosts_night ON night_hosts (night_id);

CREATE TABLE night_people (
    night_id   TEXT NOT NULL REFERENCES nights ON DELETE CASCADE,
    id         TEXT NOT NULL,
    number     INTEGER NOT NULL,
    name       TEXT NOT NULL,
    joined     BOOLEAN NOT NULL,
    profile_id TEXT NOT NULL,
    seen       BIGINT NOT NULL,
    PRIMARY KEY (night_id, id)
);
CREATE INDEX night_people_profile ON night_people (profile_id);

CREATE TABLE night_rounds (
    night_id   TEXT NOT NULL REFERENCES nights ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    game       TEXT NOT NULL,
    options    TEXT NOT NULL,
    table_size INTEGER NOT NULL,
    stopped    BOOLEAN NOT NULL,
    PRIMARY KEY (night_id, number)
);

CREATE TABLE night_seats (
    match_id     TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat         INTEGER NOT NULL,
    night_id     TEXT NOT NULL REFERENCES nights ON DELETE CASCADE,
    round        INTEGER NOT NULL,
    table_number INTEGER NOT NULL,
    person_id    TEXT NOT NULL,
    place        INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX night_seats_night ON night_seats (night_id);
