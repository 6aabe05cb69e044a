package nights

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/msg"
	"quarterdeck/models"
)

func (h *Handlers) sendResults(c echo.Context, n *models.Night) error {
	state, err := h.Nights.State(c.Request().Context(), n)
	if err != nil {
		return err
	}
	results, err := state.CSV(msg.In(c.Request().Context()))
	if err != nil {
		return err
	}
	c.Response().Header().Set("Content-Disposition", `attachment; filename="results-`+n.Code+`.csv"`)
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", results)
}
