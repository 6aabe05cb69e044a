package daily

import (
	"context"
	"slices"
	"strings"
	"time"

	"quarterdeck/internal/lesson"
	"quarterdeck/internal/puzzle"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

const (
	// MostMisses is how many wrong tries of one attempt are kept and counted.
	MostMisses = 20
	// lingering is how long after its last move yesterday's attempt is taken to be under way.
	lingering = time.Hour
)

// JoinLine writes a list of moves as it is stored. No move has a comma.
func JoinLine(moves []string) string { return strings.Join(moves, ",") }

// SplitLine reads what JoinLine wrote.
func SplitLine(line string) []string {
	return append([]string{}, strings.FieldsFunc(line, func(r rune) bool { return r == ',' })...)
}

// Record is how a profile stands with one game's puzzles.
type Record struct {
	// Streak counts the days of a run that ends today or yesterday.
	Streak    int
	profileID string
	game      string
	attempts  []models.PuzzleAttempt
}

// Record reads a profile's attempts at the puzzles that are open. A visitor with no profile has none.
func (s *Service) Record(ctx context.Context, profileID string, g *game.Game, today Day) (Record, error) {
	record := Record{profileID: profileID, game: g.ID}
	if profileID == "" {
		return record, nil
	}
	var err error
	if record.attempts, err = s.store.PuzzleAttempts(ctx, profileID, int(today)-OpenDays+1); err != nil {
		return record, err
	}
	run, err := s.store.LatestPuzzleRun(ctx, profileID, g.ID, streakDays)
	if Day(run.Last) >= today-1 {
		record.Streak = run.Length
	}
	return record, err
}

// On is the attempt at a day's puzzle, which may not have begun.
func (r Record) On(day Day) models.PuzzleAttempt {
	which := models.PuzzleDay{Game: r.game, Day: int(day)}
	if i := slices.IndexFunc(r.attempts, func(a models.PuzzleAttempt) bool { return a.PuzzleDay == which }); i >= 0 {
		return r.attempts[i]
	}
	return models.PuzzleAttempt{ProfileID: r.profileID, PuzzleDay: which}
}

// Current is today, unless midnight has come in the middle of yesterday's puzzle.
func (r Record) Current(now time.Time) Day {
	today := DayOf(now)
	if last := r.On(today - 1); last.Solved == 0 && now.Sub(last.Touched.Time()) < lingering && r.On(today).Touched == 0 {
		return today - 1
	}
	return today
}

// Note stores a judged try at an attempt. Noting it again changes nothing more.
func (s *Service) Note(ctx context.Context, from models.PuzzleAttempt, after *puzzle.Attempt, judged puzzle.Judgement) error {
	if judged.Verdict == lesson.Missed {
		return s.store.MissPuzzle(ctx, from, JoinLine(slices.Concat(after.Line, []string{judged.Move})), MostMisses)
	}
	var solved models.Millis
	if after.Solved() {
		solved = models.Now()
	}
	return s.store.AdvancePuzzle(ctx, from, JoinLine(after.Line), solved)
}

// Help lets an attempt be shown its moves, after which it counts for no streak.
func (s *Service) Help(ctx context.Context, attempt models.PuzzleAttempt) error {
	return s.store.HelpPuzzle(ctx, attempt)
}
