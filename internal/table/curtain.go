package table

import (
	"context"
	"slices"

	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// dropCurtains covers a hand once its device is wanted by another seat.
func (d *draft) dropCurtains() {
	for seat := range d.seats() {
		marks := &d.Marks[seat]
		if marks.Uncovered == 0 && !marks.Called {
			continue
		}
		if _, asked := d.Play.PromptFor(seat); !asked {
			marks.Called = false
			if marks.Uncovered&d.Waiting != 0 {
				marks.Uncovered = 0
			}
		}
	}
}

// Showing says whose hand a device with these seats shows, or else whom it must be
// passed to. The other of the two, or both, is game.Spectator.
func (s *Snapshot) Showing(device []game.Seat) (uncovered, curtain game.Seat) {
	first := func(is func(game.Seat) bool) game.Seat {
		if i := slices.IndexFunc(device, is); i >= 0 {
			return device[i]
		}
		return game.Spectator
	}
	uncovered = first(func(seat game.Seat) bool { return s.Marks[seat].Uncovered != 0 })
	next := first(func(seat game.Seat) bool { return s.Marks[seat].Called })
	if _, asked := s.Play.PromptFor(uncovered); next < 0 && !asked {
		next = first(func(seat game.Seat) bool { return s.Waiting&(1<<seat) != 0 })
	}
	if next >= 0 && next != uncovered {
		return game.Spectator, next
	}
	return uncovered, game.Spectator
}

// Uncover shows a seat's hand on a shared device, if the curtain that was drawn at
// that version is still the one that waits for it.
func (s *Service) Uncover(ctx context.Context, id string, device []game.Seat, seat game.Seat, version int) (*Snapshot, error) {
	return s.moveCurtain(ctx, id, device, seat, version, func(d *draft) error {
		switch uncovered, curtain := d.Showing(device); seat {
		case uncovered:
			return errUnchanged
		case curtain:
			d.cover(device)
			d.Marks[seat].Uncovered = bitsOf(device)
			return nil
		}
		return errCurtainMoved
	})
}

// PassDevice covers a shared device, and has it wait for a seat that may answer.
func (s *Service) PassDevice(ctx context.Context, id string, device []game.Seat, seat game.Seat, version int) (*Snapshot, error) {
	return s.moveCurtain(ctx, id, device, seat, version, func(d *draft) error {
		d.cover(device)
		d.Marks[seat].Called = true
		return nil
	})
}

var errCurtainMoved = refusal.Errorf(refusal.Stale, "the match has moved on since that page, so no hand was shown")

func (s *Service) moveCurtain(ctx context.Context, id string, device []game.Seat, seat game.Seat, version int, move func(*draft) error) (*Snapshot, error) {
	return s.change(ctx, id, func(d *draft) error {
		if d.Play == nil || len(device) < 2 || !slices.Contains(device, seat) {
			return refusal.Errorf(refusal.Forbidden, "this device is not shared with that seat")
		}
		if _, asked := d.Play.PromptFor(seat); !asked || !d.Fresh(seat, version) {
			return errCurtainMoved
		}
		return move(d)
	})
}

func (d *draft) cover(device []game.Seat) {
	for _, seat := range device {
		d.Marks[seat].Uncovered, d.Marks[seat].Called = 0, false
	}
}

// ShareDevice adds the seat of a link to those that a profile plays. One browser
// can then see two hands, so the match is no longer rated.
func (s *Service) ShareDevice(ctx context.Context, profile *models.Profile, hold models.Hold) (*Snapshot, error) {
	return s.change(ctx, hold.MatchID, func(d *draft) error {
		rights, err := s.store.Rights(ctx, profile, &d.Match)
		if err != nil {
			return err
		}
		if _, held := rights.Hold(hold.Seat); held {
			return errUnchanged
		}
		d.editTerms()
		d.Rated = d.Rated && d.Status == models.Over
		d.change.Holds = append(slices.Clone(rights.Holds), hold)
		for _, hold := range d.change.Holds {
			d.cover([]game.Seat{game.Seat(hold.Seat)})
		}
		return nil
	})
}
