package solo

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/daily"
	"quarterdeck/internal/puzzle"
	"quarterdeck/rules"
	soloview "quarterdeck/views/solo"
)

func (h *Handlers) showHome(c echo.Context) error {
	profile, err := h.Browsers.Profile(c)
	if err != nil {
		return err
	}
	ladders, err := h.ladders(c, profile, rules.Games...)
	if err != nil {
		return err
	}
	today := daily.DayOf(time.Now())
	var weeks []soloview.Week
	for _, g := range puzzle.Games {
		record, err := h.Daily.Record(c.Request().Context(), profile.ID, g, today)
		if err != nil {
			return err
		}
		weeks = append(weeks, *weekOf(g, record, today))
	}
	return web.Render(c, http.StatusOK, soloview.Home(h.Browsers.Visitor(c), weeks, ladders))
}
