package models

import (
	"context"
	"maps"

	"gorm.io/gorm"
)

// PuzzleDay names a daily puzzle. Days are counted from 1 January 1970, in UTC.
type PuzzleDay struct {
	Game string
	Day  int
}

type dailyPuzzle struct {
	PuzzleDay `gorm:"embedded"`
	Body      string
}

const ofPuzzle = " game = @game AND day = @day "

func (p PuzzleDay) named(profileID string) args {
	return args{"id": profileID, "game": p.Game, "day": p.Day}
}

// Puzzle reads what KeepPuzzle stored, or gives ErrNotFound.
func (s *Store) Puzzle(ctx context.Context, which PuzzleDay) (string, error) {
	stored, err := one[dailyPuzzle](s.read(ctx).Where(ofPuzzle, which.named("")))
	return stored.Body, err
}

// KeepPuzzle stores a day's puzzle unless it has one, and drops the game's puzzles from before the oldest day.
func (s *Store) KeepPuzzle(ctx context.Context, which PuzzleDay, body string, oldest int) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := execute(tx, args{"game": which.Game, "oldest": oldest}, "DELETE FROM daily_puzzles WHERE game = @game AND day < @oldest"); err != nil {
			return err
		}
		return createMissing(tx, dailyPuzzle{which, body})
	})
}

// PuzzleAttempt is how far a profile has come with a daily puzzle.
type PuzzleAttempt struct {
	ProfileID string
	PuzzleDay `gorm:"embedded"`
	// Line holds the right moves so far.
	Line string
	// Helped is set once the profile has asked to be shown a move.
	Helped bool
	// Solved is zero until then.
	Solved  Millis
	Touched Millis
	// Misses counts the different wrong tries.
	Misses int `gorm:"->"`
}

const attemptsOfProfile = `SELECT *, (SELECT COUNT(*) FROM puzzle_misses m WHERE m.profile_id = a.profile_id AND m.game = a.game AND m.day = a.day) AS misses
	FROM puzzle_attempts a WHERE profile_id = @id`

// PuzzleAttempts lists a profile's attempts from a day on, oldest first.
func (s *Store) PuzzleAttempts(ctx context.Context, profileID string, since int) ([]PuzzleAttempt, error) {
	return scan[PuzzleAttempt](s.read(ctx), args{"id": profileID, "since": since}, attemptsOfProfile+" AND day >= @since ORDER BY day, game")
}

// PuzzleMiss is a wrong try: its Line holds the right moves before it, and then the wrong one.
type PuzzleMiss struct {
	PuzzleDay `gorm:"embedded"`
	Line      string
}

// PuzzleMisses lists all of a profile's wrong tries.
func (s *Store) PuzzleMisses(ctx context.Context, profileID string) ([]PuzzleMiss, error) {
	return scan[PuzzleMiss](s.read(ctx), args{"id": profileID}, "SELECT game, day, line FROM puzzle_misses WHERE profile_id = @id ORDER BY day, game, line")
}

// PuzzleRun is a run of days in a row.
type PuzzleRun struct{ Last, Length int }

// LatestPuzzleRun finds the last run of a game's puzzles that a profile solved
// without help, each within this many days of its start. It is zero if there is none.
func (s *Store) LatestPuzzleRun(ctx context.Context, profileID, game string, within int) (PuzzleRun, error) {
	return value[PuzzleRun](s.read(ctx), args{"id": profileID, "game": game, "within": within},
		`SELECT MAX(day) AS last, COUNT(*) AS length FROM (
			SELECT day, day - ROW_NUMBER() OVER (ORDER BY day) AS run FROM puzzle_attempts
			WHERE profile_id = @id AND game = @game AND NOT helped AND solved > 0 AND solved / 86400000 - day < @within
		) counted GROUP BY run ORDER BY run DESC LIMIT 1`)
}

// openAttempt picks an attempt that is unsolved, and still has the line that its caller read.
const openAttempt = " profile_id = @id AND" + ofPuzzle + "AND solved = 0 AND line = @from "

// editAttempt begins an attempt if need be, and runs a statement. Each caller's can be repeated, and changes nothing more.
func (s *Store) editAttempt(ctx context.Context, from PuzzleAttempt, more args, statement string) error {
	named := from.named(from.ProfileID)
	named["from"], named["now"] = from.Line, Now()
	maps.Copy(named, more)
	return s.submit(ctx, "", func(tx *gorm.DB) error {
		if err := createMissing(tx, PuzzleAttempt{ProfileID: from.ProfileID, PuzzleDay: from.PuzzleDay}); err != nil {
			return err
		}
		// This also locks the attempt.
		return execute(tx, named, "UPDATE puzzle_attempts SET touched = @now WHERE"+openAttempt, statement)
	})
}

// AdvancePuzzle gives an attempt a longer line, unless it has moved on since it was read.
func (s *Store) AdvancePuzzle(ctx context.Context, from PuzzleAttempt, line string, solved Millis) error {
	return s.editAttempt(ctx, from, args{"line": line, "solved": solved}, "UPDATE puzzle_attempts SET line = @line, solved = @solved WHERE"+openAttempt)
}

// MissPuzzle notes a wrong try, unless the attempt has moved on or has as many as the limit.
func (s *Store) MissPuzzle(ctx context.Context, from PuzzleAttempt, line string, limit int) error {
	return s.editAttempt(ctx, from, args{"line": line, "limit": limit},
		"INSERT INTO puzzle_misses SELECT profile_id, game, day, @line FROM puzzle_attempts WHERE"+openAttempt+
			"AND (SELECT COUNT(*) FROM puzzle_misses WHERE profile_id = @id AND"+ofPuzzle+") < @limit ON CONFLICT DO NOTHING")
}

// HelpPuzzle notes that an unsolved attempt has been shown a move.
func (s *Store) HelpPuzzle(ctx context.Context, from PuzzleAttempt) error {
	return s.editAttempt(ctx, from, nil, "UPDATE puzzle_attempts SET helped = TRUE WHERE profile_id = @id AND"+ofPuzzle+"AND solved = 0")
}
