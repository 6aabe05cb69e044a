package site

import (
	"context"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
)

// healthPatience is under the five seconds that a load balancer commonly waits.
const healthPatience = 4 * time.Second

func (h *Handlers) showHealth(c echo.Context) error {
	ctx, cancel := context.WithTimeout(c.Request().Context(), healthPatience)
	defer cancel()
	if err := h.Store.Ping(ctx); err != nil {
		web.LogFailure(c, "checking the database", err)
		return c.String(http.StatusServiceUnavailable, "the database does not answer\n") // For programs.
	}
	return c.String(http.StatusOK, "ok\n")
}
