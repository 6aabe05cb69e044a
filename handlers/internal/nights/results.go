package nights

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/models"
)

func (h *Handlers) sendResults(c echo.Context, n *models.Night) error {
	state, err := h.Nights.State(c.Request().Context(), n)
	if err != nil {
		return err
	}
	results, err := state.CSV(web.Language(c))
	if err != nil {
		return err
	}
	c.Response().Header().Set("Content-Disposition", `attachment; filename="results-`+n.Code+`.csv"`)
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", results)
}
