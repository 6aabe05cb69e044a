package handlers

import (
	"slices"
	"strconv"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/rules/game"
)

// hidesHands reports whether this browser is a shared device in a game with secrets.
func (v *visit) hidesHands() bool { return len(v.held) > 1 && v.match.Rules.Secrets }

func (v *visit) device() []game.Seat {
	seats := make([]game.Seat, len(v.held))
	for i, seat := range v.held {
		seats[i] = game.Seat(seat)
	}
	return seats
}

// moveCurtain is the only way to change whose hand a shared device shows.
func (s *site) moveCurtain(v *visit) error {
	field, move := "lift", s.Tables.Uncover
	if v.Request().PostForm.Has("pass") {
		field, move = "pass", s.Tables.PassDevice
	}
	seat, seatErr := strconv.Atoi(v.FormValue(field))
	version, versionErr := strconv.Atoi(v.FormValue("version"))
	if seatErr != nil || versionErr != nil {
		return v.answer(v.match, refusal.Errorf(refusal.Invalid, "the form does not say who has the device"))
	}
	return v.answer(move(v.ctx(), v.match.ID, v.device(), game.Seat(seat), version))
}

// dropCachedPages changes the cookie, upon which a browser throws away the pages that it kept for Back.
func (v *visit) dropCachedPages() error { return v.site.remember(v, "turn", secret.Text()) }

// nextOnDevice is the seat that should have a shared device now in a game without secrets, if any.
func (v *visit) nextOnDevice() game.Seat {
	for _, seat := range []game.Seat{v.heldSeat("pass"), v.as} {
		if _, asked := v.match.Play.PromptFor(seat); asked {
			return seat
		}
	}
	for _, seat := range v.match.Play.Waiting() {
		if slices.Contains(v.held, int(seat)) {
			return seat
		}
	}
	return v.as
}

// seatQuery starts an address's query with the seat that a shared device shows, where that is no secret.
func (v *visit) seatQuery(viewer game.Seat) string {
	if len(v.held) < 2 || v.hidesHands() || viewer < 0 {
		return ""
	}
	return "as=" + strconv.Itoa(int(viewer)) + "&"
}
