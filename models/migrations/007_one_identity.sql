CREATE TABLE devices (
    id         TEXT PRIMARY KEY,
    profile_id TEXT NOT NULL,
    pass       INTEGER NOT NULL,
    oldest     INTEGER NOT NULL,
    changed    BIGINT NOT NULL
);
CREATE INDEX devices_profile ON devices (profile_id);

CREATE TABLE receipts (
    id      TEXT PRIMARY KEY,
    subject TEXT NOT NULL,
    created BIGINT NOT NULL
);
CREATE INDEX receipts_subject ON receipts (subject);

ALTER TABLE profiles ADD COLUMN unclaimed BOOLEAN NOT NULL DEFAULT FALSE;

ALTER TABLE sign_ins ADD COLUMN kind TEXT NOT NULL DEFAULT '';
ALTER TABLE sign_ins ADD COLUMN profile_id TEXT NOT NULL DEFAULT '';
ALTER TABLE sign_ins ADD COLUMN code TEXT NOT NULL DEFAULT '';
ALTER TABLE sign_ins ADD COLUMN asker TEXT NOT NULL DEFAULT '';
ALTER TABLE sign_ins ADD COLUMN tries INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sign_ins ADD COLUMN used_by TEXT NOT NULL DEFAULT '';
CREATE INDEX sign_ins_profile ON sign_ins (profile_id);
CREATE INDEX sign_ins_asker ON sign_ins (asker);
CREATE INDEX sign_ins_code ON sign_ins (code);

ALTER TABLE seats ADD COLUMN declined BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE seats ADD COLUMN lent BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE seats ADD COLUMN reissued BOOLEAN NOT NULL DEFAULT FALSE;

ALTER TABLE chats ADD COLUMN author_id TEXT NOT NULL DEFAULT '';
CREATE INDEX chats_author ON chats (author_id) WHERE author_id <> '';

ALTER TABLE holds ADD COLUMN own BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE holds SET own = TRUE WHERE EXISTS (
    SELECT 1 FROM seats s, profiles p
    WHERE s.match_id = holds.match_id AND s.number = holds.seat AND p.id = holds.profile_id
        AND (s.profile_id = p.id OR (s.confirmed AND s.address = p.address AND p.address <> ''))
);

-- A guest who confirmed an address left its profile without the result. An established rating stands.
INSERT INTO results (profile_id, match_id, game, place, seats, outcome, rated, mu, sigma, finished)
SELECT h.profile_id, r.match_id, r.game, r.place, r.seats, r.outcome,
    r.rated AND NOT EXISTS (SELECT 1 FROM results e WHERE e.profile_id = h.profile_id AND e.game = r.game AND e.rated),
    r.mu, r.sigma, r.finished
FROM holds h
JOIN seats s ON s.match_id = h.match_id AND s.number = h.seat
JOIN results r ON r.match_id = s.match_id AND r.profile_id = s.profile_id
WHERE h.own AND h.profile_id <> s.profile_id
ON CONFLICT DO NOTHING;

CREATE TABLE match_hosts (
    profile_id TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    match_id   TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    PRIMARY KEY (profile_id, match_id)
);
CREATE INDEX match_hosts_match ON match_hosts (match_id);
INSERT INTO match_hosts SELECT p.id, m.id FROM matches m JOIN profiles p ON p.id = m.creator_id;

CREATE TABLE hidden_matches (
    profile_id TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    match_id   TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    PRIMARY KEY (profile_id, match_id)
);
CREATE INDEX hidden_matches_match ON hidden_matches (match_id);

-- Every profile that has ever joined a night, so that deleting the night finds them.
CREATE TABLE night_guests (
    profile_id TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    night_id   TEXT NOT NULL REFERENCES nights ON DELETE CASCADE,
    PRIMARY KEY (profile_id, night_id)
);
CREATE INDEX night_guests_night ON night_guests (night_id);
INSERT INTO night_guests
SELECT p.id, n.night_id FROM night_people n JOIN profiles p ON p.id = n.profile_id
UNION SELECT h.profile_id, n.night_id FROM night_seats n JOIN holds h ON h.match_id = n.match_id;

CREATE TABLE former_holds (
    profile_id TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    match_id   TEXT NOT NULL,
    seat       INTEGER NOT NULL,
    address    TEXT NOT NULL
);
CREATE INDEX former_holds_profile ON former_holds (profile_id);

-- Nothing recorded a sign-in, so a profile is taken for unclaimed if it is just as
-- confirming a seat made it. Should a cookie of it turn up, that claims it.
UPDATE profiles SET unclaimed = TRUE WHERE address <> '' AND epoch = 0 AND emblem = ''
    AND EXISTS (SELECT 1 FROM seats s JOIN matches m ON m.id = s.match_id
        WHERE s.address = profiles.address AND s.address <> '' AND s.confirmed AND m.created <= profiles.created
            AND (s.name = profiles.name OR profiles.name LIKE 'Player _'))
    AND NOT EXISTS (SELECT 1 FROM holds WHERE profile_id = profiles.id AND (by_link OR NOT by_mail))
    AND NOT EXISTS (SELECT 1 FROM match_hosts WHERE profile_id = profiles.id)
    AND NOT EXISTS (SELECT 1 FROM night_hosts WHERE profile_id = profiles.id)
    AND NOT EXISTS (SELECT 1 FROM night_guests WHERE profile_id = profiles.id);
