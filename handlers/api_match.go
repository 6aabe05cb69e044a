package handlers

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/live"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/rules/game"
)

func unauthorized(c echo.Context, reason string) error {
	c.Response().Header().Set("WWW-Authenticate", "Bearer")
	return echo.NewHTTPError(http.StatusUnauthorized, reason)
}

func bearerToken(c echo.Context) string {
	header := c.Request().Header.Get("Authorization")
	if scheme, token, _ := strings.Cut(header, " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	return ""
}

// caller finds the match, and the seat of the request's token if it has one.
func (s *site) caller(c echo.Context) (*table.Snapshot, table.Player, error) {
	match, err := s.Tables.Get(c.Request().Context(), c.Param("id"))
	token := bearerToken(c)
	if err != nil || token == "" {
		return match, table.Player{Seat: game.Spectator}, err
	}
	player, valid := match.PlayerOf(token)
	if !valid {
		err = unauthorized(c, "the token is not that of a seat in this match")
	}
	return match, player, err
}

func (s *site) apiShowMatch(c echo.Context) error {
	match, player, err := s.caller(c)
	if err != nil {
		return err
	}
	return sendView(c, match, player.Seat)
}

func (s *site) apiMove(c echo.Context) error {
	match, player, err := s.caller(c)
	if err != nil {
		return err
	}
	if player.Seat == game.Spectator {
		return unauthorized(c, `a move needs a seat's token, as "Authorization: Bearer TOKEN"`)
	}
	var request struct {
		Version *int   `json:"version"`
		Move    string `json:"move"`
	}
	if err := readJSON(c, &request); err != nil {
		return err
	}
	if request.Version == nil {
		return echo.NewHTTPError(http.StatusBadRequest, "version: give the version of the match view that the move was chosen from")
	}
	if match, err = s.Tables.Move(c.Request().Context(), match.ID, player, *request.Version, request.Move); err != nil {
		return err
	}
	return sendView(c, match, player.Seat)
}

func (s *site) apiEvents(c echo.Context) error {
	match, player, err := s.caller(c)
	if err != nil {
		return err
	}
	token := bearerToken(c)
	return s.follow(c, match.ID, false, func(match *table.Snapshot) (*live.Event, error) {
		if still, _ := match.PlayerOf(token); still != player {
			return nil, refusal.Errorf(refusal.Forbidden, "the token was revoked")
		}
		return viewEvent(match, player.Seat)
	})
}

func (s *site) apiExport(c echo.Context) error {
	match, _, err := s.caller(c)
	if err != nil {
		return err
	}
	file, err := s.Tables.Export(c.Request().Context(), match)
	if err != nil {
		return err
	}
	c.Response().Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s-%s.json"`, match.Game, match.ID))
	return c.JSON(http.StatusOK, file)
}
