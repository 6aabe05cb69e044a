package visit

import (
	"slices"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/table/rematch"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	"quarterdeck/rules/game"
)

// Viewpoint is all that decides what a browser is shown of a snapshot. Browsers
// with the same viewpoint share one rendering.
type Viewpoint struct {
	Viewer, Curtain game.Seat
	language        *msg.Language
	held, mailed    int
	isHost          bool
	rematch         rematch.Offer
	// recordOf is the profile whose record a finished match shows.
	recordOf string
}

// Viewpoint is the browser's, as the match stands.
func (v *Visit) Viewpoint() Viewpoint {
	at := Viewpoint{Viewer: game.Spectator, Curtain: game.Spectator, language: web.Language(v), mailed: v.Mailed, isHost: v.isHost(), rematch: v.Rematch}
	for _, seat := range v.Held {
		at.held |= 1 << seat
	}
	if v.Match.Status == models.Over && len(v.Held) == 1 {
		at.recordOf = v.Profile.ID
	}
	switch {
	case v.Match.Status == models.Lobby:
	case len(v.Held) == 1:
		at.Viewer = game.Seat(v.Held[0])
	case v.HidesHands():
		at.Viewer, at.Curtain = seating.Showing(v.Match, v.Device())
	case len(v.Held) > 1:
		at.Viewer = v.nextOnDevice()
	}
	return at
}

// HidesHands reports whether this browser is a shared device in a game with secrets.
func (v *Visit) HidesHands() bool { return len(v.Held) > 1 && v.Match.Rules.Secrets }

// Device lists the seats that this browser holds.
func (v *Visit) Device() []game.Seat {
	seats := make([]game.Seat, len(v.Held))
	for i, seat := range v.Held {
		seats[i] = game.Seat(seat)
	}
	return seats
}

// nextOnDevice is the seat that should have a shared device now in a game without secrets, if any.
func (v *Visit) nextOnDevice() game.Seat {
	for _, seat := range []game.Seat{v.heldSeat("pass"), v.As} {
		if _, asked := v.Match.Play.PromptFor(seat); asked {
			return seat
		}
	}
	for _, seat := range v.Match.Play.Waiting() {
		if slices.Contains(v.Held, int(seat)) {
			return seat
		}
	}
	return v.As
}

// showing adds to an address the seat that a shared device shows, where that is no secret.
func (v *Visit) showing(address string, viewer game.Seat) string {
	if len(v.Held) < 2 || v.HidesHands() {
		return address
	}
	return paths.AsSeat(address, int(viewer))
}
