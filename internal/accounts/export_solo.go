package accounts

import (
	"context"

	"quarterdeck/internal/daily"
	"quarterdeck/models"
)

// exportSoloPlay adds what a person has done alone.
func (s *Service) exportSoloPlay(ctx context.Context, profile *models.Profile, exported object) error {
	wins, err := s.store.CaptainWins(ctx, profile.ID)
	if err != nil {
		return err
	}
	attempts, err := s.store.PuzzleAttempts(ctx, profile.ID, 0)
	if err != nil {
		return err
	}
	misses, err := s.store.PuzzleMisses(ctx, profile.ID)
	if err != nil {
		return err
	}
	wrong := map[models.PuzzleDay][][]string{}
	for _, miss := range misses {
		wrong[miss.PuzzleDay] = append(wrong[miss.PuzzleDay], daily.SplitLine(miss.Line))
	}
	exported["captains_beaten"] = each(wins, func(win models.CaptainWin) object {
		return object{"game": win.Game, "captain": win.Bot, "match": win.MatchID, "won": win.Won.Time().UTC()}
	})
	exported["puzzles"] = each(attempts, func(attempt models.PuzzleAttempt) object {
		row := object{
			"game": attempt.Game, "day": daily.Day(attempt.Day).String(), "moves": daily.SplitLine(attempt.Line),
			"wrong_tries": append([][]string{}, wrong[attempt.PuzzleDay]...), "helped": attempt.Helped, "last_played": attempt.Touched.Time().UTC(),
		}
		if attempt.Solved != 0 {
			row["solved"] = attempt.Solved.Time().UTC()
		}
		return row
	})
	return nil
}
