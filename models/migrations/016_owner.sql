ALTER TABLE profiles ADD COLUMN owner BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE profiles ADD COLUMN member BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE profiles ADD COLUMN banned BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE profiles ADD COLUMN invited_by TEXT NOT NULL DEFAULT '';
CREATE INDEX profiles_invited_by ON profiles (invited_by) WHERE invited_by <> '';

CREATE TABLE invitations (
    token      TEXT PRIMARY KEY,
    profile_id TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    places     INTEGER NOT NULL,
    expires    BIGINT NOT NULL
);
CREATE INDEX invitations_profile ON invitations (profile_id);

-- A report outlives its match, which whoever it is about may be able to delete.
CREATE TABLE reports (
    id          TEXT PRIMARY KEY,
    reporter_id TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    subject_id  TEXT NOT NULL,
    match_id    TEXT NOT NULL,
    seat        INTEGER NOT NULL,
    reason      TEXT NOT NULL,
    text        TEXT NOT NULL,
    created     BIGINT NOT NULL
);
CREATE INDEX reports_reporter ON reports (reporter_id);
CREATE INDEX reports_subject ON reports (subject_id);
