ALTER TABLE mails ADD COLUMN failed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE mails ADD COLUMN refused BIGINT NOT NULL DEFAULT 0;
CREATE INDEX mails_order ON mails (failed, due);
CREATE INDEX mails_match ON mails (match_id);

ALTER TABLE mailboxes ADD COLUMN zone TEXT NOT NULL DEFAULT '';
