package site

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/ownmatches"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/models"
	siteview "quarterdeck/views/site"
)

// listedNights is how many game nights the home page lists.
const listedNights = 30

func (h *Handlers) showHome(c echo.Context) error {
	actor, err := h.Browsers.Actor(c)
	if err != nil {
		return err
	}
	list, err := ownmatches.List(c.Request().Context(), h.Store, actor.Profile, 1, false)
	if err != nil {
		return err
	}
	var nights []models.OwnNight
	if actor.Profile.ID != "" {
		if nights, err = h.Store.NightsOf(c.Request().Context(), actor.Profile.ID, listedNights); err != nil {
			return err
		}
		// Writing the cookie again starts its 400 days anew.
		if err := h.Browsers.Become(c, actor); err != nil {
			return err
		}
	}
	return web.Render(c, http.StatusOK, siteview.Home(h.Browsers.Visitor(c), list, nights))
}
