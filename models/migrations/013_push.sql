CREATE TABLE subscriptions (
    id         TEXT PRIMARY KEY,
    device_id  TEXT NOT NULL UNIQUE REFERENCES devices ON DELETE CASCADE,
    profile_id TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    endpoint   TEXT NOT NULL UNIQUE,
    public_key TEXT NOT NULL,
    auth       TEXT NOT NULL,
    lang       TEXT NOT NULL,
    browser    TEXT NOT NULL,
    platform   TEXT NOT NULL,
    created    BIGINT NOT NULL
);
CREATE INDEX subscriptions_profile ON subscriptions (profile_id);

ALTER TABLE profiles ADD COLUMN tell_by TEXT NOT NULL DEFAULT '';

ALTER TABLE mails ADD COLUMN channel TEXT NOT NULL DEFAULT '';
ALTER TABLE mails ADD COLUMN replaces TEXT NOT NULL DEFAULT '';
DROP INDEX mails_order;
CREATE INDEX mails_order ON mails (channel, failed, due);

CREATE TABLE delivery_faults (
    channel  TEXT PRIMARY KEY,
    reason   TEXT NOT NULL,
    happened BIGINT NOT NULL
);
