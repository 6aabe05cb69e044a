package matchapi

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/table"
	"quarterdeck/rules/game"
)

// caller finds the match, and the seat of the request's token if it has one.
func (h *Handlers) caller(c echo.Context) (*table.Snapshot, table.Player, error) {
	match, err := h.Tables.Get(c.Request().Context(), c.Param("id"))
	token := web.BearerToken(c)
	if err != nil || token == "" {
		return match, table.Player{Seat: game.Spectator}, err
	}
	player, valid := match.PlayerOf(token)
	if !valid {
		err = web.Unauthorized(c, errors.New("the token is not that of a seat in this match"))
	}
	return match, player, err
}

func (h *Handlers) showMatch(c echo.Context) error {
	match, player, err := h.caller(c)
	if err != nil {
		return err
	}
	return sendView(c, match, player.Seat)
}

func (h *Handlers) move(c echo.Context) error {
	match, player, err := h.caller(c)
	if err != nil {
		return table.BeforeChange(err)
	}
	if player.Seat == game.Spectator {
		return web.Unauthorized(c, errors.New(`a move needs a seat's token, as "Authorization: Bearer TOKEN"`))
	}
	var request struct {
		Version *int   `json:"version"`
		Move    string `json:"move"`
	}
	if err := web.ReadJSON(c, &request); err != nil {
		return err
	}
	if request.Version == nil {
		return web.WithStatus(http.StatusBadRequest, errors.New("version: give the version of the match view that the move was chosen from"))
	}
	if match, err = h.Tables.Move(c.Request().Context(), match.ID, player, *request.Version, request.Move); err != nil {
		return err
	}
	return sendView(c, match, player.Seat)
}

func (h *Handlers) undo(c echo.Context) error {
	match, player, err := h.caller(c)
	if err != nil {
		return err
	}
	if player.Seat == game.Spectator {
		return web.Unauthorized(c, errors.New(`an undo needs a seat's token, as "Authorization: Bearer TOKEN"`))
	}
	var request struct {
		Version *int `json:"version"`
	}
	if err := web.ReadJSON(c, &request); err != nil {
		return err
	}
	if request.Version == nil {
		return web.WithStatus(http.StatusBadRequest, errors.New("version: give the version that the move to be taken back led to"))
	}
	if err := h.Limits.SpendUndo(c, match.ID, player.Seat); err != nil {
		return err
	}
	if match, err = h.Tables.Undo(c.Request().Context(), match.ID, player, *request.Version); err != nil {
		return err
	}
	return sendView(c, match, player.Seat)
}

func (h *Handlers) export(c echo.Context) error {
	match, _, err := h.caller(c)
	if err != nil {
		return err
	}
	named, err := strconv.ParseBool(cmp.Or(c.QueryParam("names"), "false"))
	if err != nil {
		return web.WithStatus(http.StatusBadRequest, errors.New("names: give true or false"))
	}
	file, err := h.Tables.Export(c.Request().Context(), match)
	if err == nil && named {
		file.Names, err = match.NamesForFile()
	}
	if err != nil {
		return err
	}
	c.Response().Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s-%s.json"`, match.Game, match.ID))
	return c.JSON(http.StatusOK, file)
}
