package handlers

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/rules/game"
)

func (s *site) undo(v *visit) error {
	return v.act(func(player table.Player) (*table.Snapshot, error) {
		version, err := strconv.Atoi(v.FormValue("version"))
		if err != nil {
			return v.match, refusal.Errorf(refusal.Invalid, "the form does not say which version of the board it came from")
		}
		return s.takeBack(v, v.match, player, version)
	})
}

func (s *site) apiUndo(c echo.Context) error {
	match, player, err := s.caller(c)
	if err != nil {
		return err
	}
	if player.Seat == game.Spectator {
		return unauthorized(c, `an undo needs a seat's token, as "Authorization: Bearer TOKEN"`)
	}
	var request struct {
		Version *int `json:"version"`
	}
	if err := readJSON(c, &request); err != nil {
		return err
	}
	if request.Version == nil {
		return echo.NewHTTPError(http.StatusBadRequest, "version: give the version that the move to be taken back led to")
	}
	if match, err = s.takeBack(c, match, player, *request.Version); err != nil {
		return err
	}
	return sendView(c, match, player.Seat)
}

// takeBack has a limit, because moving and undoing could fill the log without end.
func (s *site) takeBack(c echo.Context, match *table.Snapshot, player table.Player, version int) (*table.Snapshot, error) {
	if err := s.limits.undos.spendFor(c, match.ID+player.Seat.String()); err != nil {
		return match, err
	}
	return s.Tables.Undo(c.Request().Context(), match.ID, player, version)
}

// undoPath is where this browser can take a move back, if it can. On a shared
// device, that ends once the next player has lifted the curtain.
func (v *visit) undoPath(at vantage) string {
	for _, number := range v.held {
		seat := game.Seat(number)
		if v.match.MayUndo(seat) && (seat == at.viewer || at.curtain >= 0 || !v.match.Rules.Secrets) {
			return "/m/" + v.match.ID + "/undo?as=" + strconv.Itoa(number)
		}
	}
	return ""
}
