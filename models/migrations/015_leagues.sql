ALTER TABLE matches ADD COLUMN league_id TEXT NOT NULL DEFAULT '';
ALTER TABLE mails ADD COLUMN league_id TEXT NOT NULL DEFAULT '';

CREATE TABLE leagues (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    game       TEXT NOT NULL,
    revision   INTEGER NOT NULL,
    options    TEXT NOT NULL,
    format     TEXT NOT NULL,
    table_size INTEGER NOT NULL,
    pace       TEXT NOT NULL,
    seconds    INTEGER NOT NULL,
    forfeits   BOOLEAN NOT NULL,
    rated      BOOLEAN NOT NULL,
    status     TEXT NOT NULL,
    created    BIGINT NOT NULL,
    stamp      INTEGER NOT NULL,
    unsettled  BOOLEAN NOT NULL
);
CREATE INDEX leagues_unsettled ON leagues (id) WHERE unsettled;

CREATE TABLE league_hosts (
    profile_id TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    league_id  TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    PRIMARY KEY (profile_id, league_id)
);
CREATE INDEX league_hosts_league ON league_hosts (league_id);

CREATE TABLE league_people (
    league_id   TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    id          TEXT PRIMARY KEY,
    number      INTEGER NOT NULL,
    name        TEXT NOT NULL,
    unnamed     BOOLEAN NOT NULL,
    emblem      TEXT NOT NULL,
    bot         TEXT NOT NULL,
    profile_id  TEXT NOT NULL,
    secret      TEXT NOT NULL,
    joined      BOOLEAN NOT NULL,
    withdrawn   BOOLEAN NOT NULL,
    address     TEXT NOT NULL,
    mail_secret TEXT NOT NULL,
    confirmed   BOOLEAN NOT NULL,
    bounce      TEXT NOT NULL,
    lang        TEXT NOT NULL
);
CREATE INDEX league_people_league ON league_people (league_id);
CREATE INDEX league_people_address ON league_people (address) WHERE address <> '';

CREATE TABLE league_holds (
    profile_id TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    person_id  TEXT NOT NULL REFERENCES league_people ON DELETE CASCADE,
    by_link    BOOLEAN NOT NULL,
    by_mail    BOOLEAN NOT NULL,
    own        BOOLEAN NOT NULL,
    PRIMARY KEY (profile_id, person_id)
);
CREATE INDEX league_holds_person ON league_holds (person_id);

CREATE TABLE league_seats (
    league_id TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    fixture   INTEGER NOT NULL,
    seat      INTEGER NOT NULL,
    round     INTEGER NOT NULL,
    tie       INTEGER NOT NULL,
    person_id TEXT NOT NULL,
    match_id  TEXT NOT NULL,
    place     INTEGER NOT NULL,
    absent    BOOLEAN NOT NULL,
    PRIMARY KEY (league_id, fixture, seat)
);
CREATE INDEX league_seats_match ON league_seats (match_id);
CREATE INDEX league_seats_person ON league_seats (person_id);
