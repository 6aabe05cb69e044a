-- Each is a language tag, or empty where none was chosen.
ALTER TABLE profiles ADD COLUMN lang TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN lang TEXT NOT NULL DEFAULT '';
ALTER TABLE mails ADD COLUMN lang TEXT NOT NULL DEFAULT '';
