package site

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
)

func (h *Handlers) showHealth(c echo.Context) error {
	if err := h.Store.Ping(c.Request().Context()); err != nil {
		web.LogFailure(c, "checking the database", err)
		return c.String(http.StatusServiceUnavailable, "the database does not answer\n") // For programs.
	}
	return c.String(http.StatusOK, "ok\n")
}
