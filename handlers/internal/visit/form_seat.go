package visit

import (
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/rules/game"
)

// FormSeat is the seat that a form speaks for.
func (v *Visit) FormSeat() (game.Seat, error) {
	switch {
	case len(v.Held) == 1:
		return game.Seat(v.Held[0]), nil
	case v.As >= 0:
		return v.As, nil
	case len(v.Held) == 0:
		return 0, refusal.New(refusal.Forbidden, "web.visit.only-watching")
	case v.HidesHands() && v.Viewpoint().Viewer >= 0:
		return v.Viewpoint().Viewer, nil
	}
	return 0, refusal.New(refusal.Invalid, "web.visit.which-seat")
}

// FormPlayer is FormSeat with the right by which it is held.
func (v *Visit) FormPlayer() (table.Player, error) {
	seat, err := v.FormSeat()
	hold, _ := v.Rights.Hold(int(seat))
	return table.PlayerWith(v.Profile, hold), err
}
