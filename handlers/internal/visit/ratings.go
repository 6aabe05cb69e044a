package visit

import (
	"context"
	"slices"

	"quarterdeck/internal/rating"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
	matchview "quarterdeck/views/match"
)

type ratingsKey struct{}

// ratingChanges lists what a finished match did to its players' ratings.
func (v *Visit) ratingChanges(ctx context.Context) ([]matchview.RatingChange, error) {
	if !v.Match.Rated {
		return nil, nil
	}
	return table.Memo(v.Match, ratingsKey{}, func() (shown []matchview.RatingChange, err error) {
		changes, err := v.finder.Store.SkillChanges(ctx, v.Match.ID)
		for _, seat := range v.Match.Seats {
			if i := slices.IndexFunc(changes, func(change models.SkillChange) bool { return change.ProfileID == seat.ProfileID }); i >= 0 {
				shown = append(shown, matchview.RatingChange{Seat: game.Seat(seat.Number), Before: rating.Points(changes[i].Before), After: rating.Points(changes[i].After)})
			}
		}
		return shown, err
	})
}
