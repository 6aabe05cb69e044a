package seating

import (
	"context"
	"slices"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// DropCurtains is the hook that covers a hand once its device is wanted by another seat.
func DropCurtains(d *table.Draft) error {
	if d.Play == nil {
		return nil
	}
	for seat := range d.SeatCount() {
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
	return nil
}

// Showing says whose hand a device with these seats shows, or else whom it must be
// passed to. The other of the two, or both, is game.Spectator.
func Showing(match *table.Snapshot, device []game.Seat) (uncovered, curtain game.Seat) {
	first := func(is func(game.Seat) bool) game.Seat {
		if i := slices.IndexFunc(device, is); i >= 0 {
			return device[i]
		}
		return game.Spectator
	}
	uncovered = first(func(seat game.Seat) bool { return match.Marks[seat].Uncovered != 0 })
	next := first(func(seat game.Seat) bool { return match.Marks[seat].Called })
	if _, asked := match.Play.PromptFor(uncovered); next < 0 && !asked {
		next = first(func(seat game.Seat) bool { return match.Waiting&(1<<seat) != 0 })
	}
	if next >= 0 && next != uncovered {
		return game.Spectator, next
	}
	return uncovered, game.Spectator
}

// Uncover shows a seat's hand on a shared device, if the curtain that was drawn at
// that version is still the one that waits for it.
func (s *Service) Uncover(ctx context.Context, id string, device []game.Seat, seat game.Seat, version int) (*table.Snapshot, error) {
	return s.moveCurtain(ctx, id, device, seat, version, func(d *table.Draft) error {
		switch uncovered, curtain := Showing(d.Snapshot, device); seat {
		case uncovered:
			return table.ErrUnchanged
		case curtain:
			cover(d, device)
			d.Marks[seat].Uncovered = table.SeatBits(device)
			return nil
		}
		return errCurtainMoved
	})
}

// PassDevice covers a shared device, and has it wait for a seat that may answer.
func (s *Service) PassDevice(ctx context.Context, id string, device []game.Seat, seat game.Seat, version int) (*table.Snapshot, error) {
	return s.moveCurtain(ctx, id, device, seat, version, func(d *table.Draft) error {
		cover(d, device)
		d.Marks[seat].Called = true
		return nil
	})
}

var errCurtainMoved = refusal.New(refusal.Stale, "seating.curtain.moved-on")

func (s *Service) moveCurtain(ctx context.Context, id string, device []game.Seat, seat game.Seat, version int, move func(*table.Draft) error) (*table.Snapshot, error) {
	return s.tables.Change(ctx, id, func(d *table.Draft) error {
		if d.Play == nil || len(device) < 2 || !slices.Contains(device, seat) {
			return refusal.New(refusal.Forbidden, "seating.curtain.not-shared")
		}
		if _, asked := d.Play.PromptFor(seat); !asked || !d.Fresh(seat, version) {
			return errCurtainMoved
		}
		return move(d)
	})
}

func cover(d *table.Draft, device []game.Seat) {
	for _, seat := range device {
		d.Marks[seat].Uncovered, d.Marks[seat].Called = 0, false
	}
}

// ShareDevice adds the seat of a link to those that a profile plays. One browser
// can then see two hands, so the match is no longer rated.
func (s *Service) ShareDevice(ctx context.Context, profile *models.Profile, hold models.Hold) (*table.Snapshot, error) {
	return s.tables.Change(ctx, hold.MatchID, func(d *table.Draft) error {
		rights, err := s.store.Rights(ctx, profile, &d.Match)
		if err != nil {
			return err
		}
		if _, held := rights.Hold(hold.Seat); held {
			return table.ErrUnchanged
		}
		d.Rated = d.Rated && d.Status == models.Over
		d.Rows.Holds = append(slices.Clone(rights.Holds), hold)
		for _, hold := range d.Rows.Holds {
			cover(d, []game.Seat{game.Seat(hold.Seat)})
		}
		return nil
	})
}
