package models

import "gorm.io/gorm"

// guestsAttemptStands chooses, in an upsert, between two attempts at one puzzle: the one that has
// come further, or of two solutions the one that does more for a streak.
const guestsAttemptStands = `(puzzle_attempts.solved = 0 AND (excluded.solved > 0 OR LENGTH(excluded.line) > LENGTH(puzzle_attempts.line)))
	OR (excluded.solved > 0 AND NOT excluded.helped AND (puzzle_attempts.helped OR excluded.solved < puzzle_attempts.solved))`

// copySoloPlay gives a profile (@id) what a guest (@guest) has done alone.
func copySoloPlay(tx *gorm.DB, named args) error {
	const same = " mine.profile_id = @id AND mine.game = guests.game AND mine.day = guests.day "
	return execute(tx, named,
		"INSERT INTO captain_wins SELECT @id, game, bot, match_id, won FROM captain_wins WHERE profile_id = @guest ON CONFLICT DO NOTHING",
		// A guest's wrong tries do not spoil what the profile has solved.
		`INSERT INTO puzzle_misses SELECT @id, game, day, line FROM puzzle_misses guests WHERE profile_id = @guest
			AND NOT EXISTS (SELECT 1 FROM puzzle_attempts mine WHERE`+same+`AND solved > 0) ON CONFLICT DO NOTHING`,
		`INSERT INTO puzzle_attempts SELECT @id, game, day, line, helped, solved, touched FROM puzzle_attempts WHERE profile_id = @guest
			ON CONFLICT (profile_id, game, day) DO UPDATE SET line = excluded.line, helped = excluded.helped, solved = excluded.solved, touched = excluded.touched
			WHERE `+guestsAttemptStands)
}
