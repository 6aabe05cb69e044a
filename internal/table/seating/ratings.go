package seating

import (
	"context"
	"log/slog"

	"quarterdeck/internal/rating"
	"quarterdeck/internal/table"
	"quarterdeck/models"
)

// NoteRatings is the hook that gives each seat of a rated match its person's rating: when they sit down, and again at the deal.
func (s *Service) NoteRatings(d *table.Draft) error {
	if !d.Rated || d.Status == models.Over {
		return nil
	}
	dealt := d.Play != nil && d.From.Play == nil
	for i, seat := range d.Seats {
		if seat.ProfileID == "" || (seat.Rating != 0 && !dealt) {
			continue
		}
		skill, err := s.store.SkillAt(context.WithoutCancel(d.Context()), seat.ProfileID, d.Game)
		if err != nil {
			slog.Error("reading a rating", "error", err)
			return table.ErrUnreadable
		}
		d.Seats[i].Rating = rating.Points(skill)
	}
	return nil
}
