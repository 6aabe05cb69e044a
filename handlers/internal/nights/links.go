package nights

import (
	"errors"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/night"
	"quarterdeck/internal/paths"
	"quarterdeck/models"
)

func hostPath(n *models.Night) string { return paths.HostLink(night.HostToken(n)) }

func joinPath(n *models.Night) string { return paths.Room(n.Code) }

func projectorPath(n *models.Night) string { return paths.Projector(night.ProjectorToken(n)) }

func toConsole(c echo.Context, n *models.Night) error {
	return web.SeeOther(c, paths.Console(n.Code).Page())
}

func (h *Handlers) toConsoleOf(c echo.Context, nightID string) error {
	n, err := h.Store.Night(c.Request().Context(), nightID)
	if errors.Is(err, models.ErrNotFound) {
		return night.ErrNoNight
	}
	if err != nil {
		return err
	}
	return toConsole(c, n)
}
