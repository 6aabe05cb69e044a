package nights

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/night"
	"quarterdeck/internal/paths"
	"quarterdeck/models"
	nightview "quarterdeck/views/night"
)

// thenConsole carries out one of the console's forms, and shows the console again.
func (h *Handlers) thenConsole(change nightHandler) nightHandler {
	return func(c echo.Context, n *models.Night) error {
		if err := change(c, n); err != nil {
			return h.showHostPage(c, n, err, nightview.ConsolePage)
		}
		return toConsole(c, n)
	}
}

func (h *Handlers) deleteNight(c echo.Context, n *models.Night) error {
	if err := h.Nights.Delete(c.Request().Context(), n.ID); err != nil {
		return err
	}
	return web.SeeOther(c, paths.Home)
}

func (h *Handlers) configureNight(c echo.Context, n *models.Night) error {
	form := c.Request().PostForm
	flag := func(field string) *bool {
		if !form.Has(field) {
			return nil
		}
		return new(form.Get(field) == "true")
	}
	settings := night.Settings{Locked: flag("locked"), InventNames: flag("generated_names"), Chat: flag("chat"), Podium: flag("podium")}
	if form.Has("language") {
		settings.Lang = new(form.Get("language"))
	}
	var featuredErr, secondsErr error
	settings.Featured, featuredErr = optionalNumber(c, "featured")
	settings.DecisionSeconds, secondsErr = optionalNumber(c, "decision_seconds")
	if err := cmp.Or(featuredErr, secondsErr); err != nil {
		return err
	}
	return h.Nights.Configure(c.Request().Context(), n.ID, settings)
}

// optionalNumber is nil for a field that the form lacks.
func optionalNumber(c echo.Context, field string) (number *int, err error) {
	if c.Request().PostForm.Has(field) {
		number = new(int)
		*number, err = web.FormNumber(c, field)
	}
	return number, err
}

func (h *Handlers) pauseNight(c echo.Context, n *models.Night) error {
	return h.Nights.Pause(c.Request().Context(), n.ID, c.FormValue("paused") == "true")
}

func (h *Handlers) limitRound(c echo.Context, n *models.Night) error {
	minutes, err := web.FormNumber(c, "minutes")
	if err != nil {
		return err
	}
	return h.Nights.Limit(c.Request().Context(), n.ID, minutes)
}

func (h *Handlers) announce(c echo.Context, n *models.Night) error {
	if c.FormValue("clear") != "" {
		return h.Nights.Announce(c.Request().Context(), n.ID, "")
	}
	return h.Nights.Announce(c.Request().Context(), n.ID, c.FormValue("message"))
}

func (h *Handlers) seatLatecomers(c echo.Context, n *models.Night) error {
	return h.Nights.SeatLatecomers(c.Request().Context(), n.ID, c.FormValue("person"))
}

func (h *Handlers) endRound(c echo.Context, n *models.Night) error {
	return h.Nights.EndRound(c.Request().Context(), n.ID)
}

func (h *Handlers) releaseAll(c echo.Context, n *models.Night) error {
	return h.Nights.ReleaseAll(c.Request().Context(), n.ID)
}
