package matches

import (
	"cmp"
	"net/http"
	"strconv"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/rules/game"
	matchview "quarterdeck/views/match"
)

func (h *Handlers) makeMove(v *visit.Visit) error {
	version, err := strconv.Atoi(v.FormValue("version"))
	if err != nil {
		return v.Answer(v.Match, refusal.New(refusal.Invalid, "web.match.no-version"))
	}
	return h.move(v, version, cmp.Or(v.FormValue("move"), v.FormValue("typed")))
}

func (h *Handlers) move(v *visit.Visit, version int, text string) error {
	return v.Act(func(player table.Player) (*table.Snapshot, error) {
		return h.Tables.Move(v.Ctx(), v.Match.ID, player, version, text)
	})
}

func (h *Handlers) undo(v *visit.Visit) error {
	return v.Act(func(player table.Player) (*table.Snapshot, error) {
		version, err := strconv.Atoi(v.FormValue("version"))
		if err != nil {
			return v.Match, refusal.New(refusal.Invalid, "web.match.no-version")
		}
		if err := h.Limits.SpendUndo(v, v.Match.ID, player.Seat); err != nil {
			return v.Match, err
		}
		return h.Tables.Undo(v.Ctx(), v.Match.ID, player, version)
	})
}

func (h *Handlers) confirmResign(v *visit.Visit) error {
	view := v.View()
	if !view.Seated() || view.Over || view.Paused {
		return v.RedirectToMatch()
	}
	return web.Render(v, http.StatusOK, matchview.Resign(h.Browsers.Visitor(v), view))
}

func (h *Handlers) resign(v *visit.Visit) error { return h.move(v, v.Match.Version, game.Resign) }

// moveCurtain is the only way to change whose hand a shared device shows.
func (h *Handlers) moveCurtain(v *visit.Visit) error {
	field, move := "lift", h.Seating.Uncover
	if v.Request().PostForm.Has("pass") {
		field, move = "pass", h.Seating.PassDevice
	}
	seat, seatErr := strconv.Atoi(v.FormValue(field))
	version, versionErr := strconv.Atoi(v.FormValue("version"))
	if seatErr != nil || versionErr != nil {
		return v.Answer(v.Match, refusal.New(refusal.Invalid, "web.match.no-holder-named"))
	}
	return v.Answer(move(v.Ctx(), v.Match.ID, v.Device(), game.Seat(seat), version))
}
