package table

import (
	"maps"
	"slices"

	"quarterdeck/internal/rating"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// prepare makes an edit, and works out all that follows from it. Nothing is stored without it.
func (d *Draft) prepare(edit func(*Draft) error) error {
	return Safely(func() error {
		if err := edit(d); err != nil || d.removed {
			return err
		}
		return d.settle()
	})
}

func (d *Draft) settle() error {
	d.Stamp++
	if !d.Passive {
		d.Updated = d.Wall
	}
	if d.Play != nil {
		if err := d.makeAutomaticMoves(); err != nil {
			return err
		}
		if d.Play.Over() && d.Status != models.Over {
			d.finish()
		}
	}
	for _, step := range d.service.hooks.Settle {
		if err := step(d); err != nil {
			return err
		}
	}
	if d.Rows.Terms = d.TermsChanged(); !d.Rows.Terms {
		// SameSeats knows unchanged seats by their being shared.
		d.Seats, d.Options = d.From.Seats, d.From.Options
	}
	return nil
}

// makeAutomaticMoves makes them in the same change, so nobody is ever told of a question that they answer.
func (d *Draft) makeAutomaticMoves() error {
	for {
		// These moves can pass the turn round the table and back, so each one counts.
		d.Waiting = SeatBits(d.Play.Waiting())
		seat, move := d.service.hooks.AutomaticMove(d)
		if move == nil {
			return nil
		}
		actor := d.Actor
		d.Actor = game.Spectator
		err := d.Apply(seat, move)
		if d.Actor = actor; err != nil {
			return err
		}
	}
}

func (d *Draft) finish() {
	d.Status, d.Winners = models.Over, SeatBits(d.Play.Winners())
	d.Rows.Finish = &models.Finish{Places: d.Play.Standing(), Results: rating.Results}
}

// TermsChanged reports whether the draft has changed more than the match's
// Progress: its settings, its seats, or who holds them.
func (d *Draft) TermsChanged() bool {
	return !sameTerms(&d.Match, &d.From.Match) || len(d.Rows.Holds)+len(d.Rows.Vacated)+len(d.Rows.Unproved) > 0
}

// sameTerms names each field, as it runs for every move. A test holds it to models.Match.
func sameTerms(a, b *models.Match) bool {
	return a.ID == b.ID && a.Game == b.Game && a.Revision == b.Revision && a.Seed == b.Seed && a.Origin == b.Origin &&
		a.CreatorID == b.CreatorID && a.Created == b.Created && a.RematchID == b.RematchID &&
		a.Status == b.Status && a.Winners == b.Winners &&
		a.Hints == b.Hints && a.Rated == b.Rated && a.NoChat == b.NoChat && a.NoUndo == b.NoUndo &&
		a.LeagueID == b.LeagueID && a.Challenge == b.Challenge && a.Listing == b.Listing &&
		a.Hosted == b.Hosted && a.Timing == b.Timing && slices.Equal(a.Seats, b.Seats) && maps.Equal(a.Options, b.Options)
}
