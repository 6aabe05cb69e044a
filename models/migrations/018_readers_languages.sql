-- A night with no language leaves each screen to its own browser.
ALTER TABLE nights ADD COLUMN lang TEXT NOT NULL DEFAULT '';

-- Set while lang is only that of whoever sent the invitation.
ALTER TABLE seats ADD COLUMN lang_guessed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE league_people ADD COLUMN lang_guessed BOOLEAN NOT NULL DEFAULT FALSE;
