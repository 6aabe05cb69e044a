package nights

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/night"
	"quarterdeck/internal/paths"
	"quarterdeck/models"
	nightview "quarterdeck/views/night"
)

// asPlayer sends anyone who has not joined to the door, which also answers a wrong code.
func (h *Handlers) asPlayer(handler func(echo.Context, *night.State, *models.NightPerson) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		state, person, err := h.lookUpOwn(c)
		switch {
		case isNoNight(err):
			return toRoom(c, "")
		case err != nil:
			return err
		}
		return handler(c, state, person)
	}
}

func toRoom(c echo.Context, _ string) error {
	return web.SeeOther(c, paths.Room(url.PathEscape(c.Param("code"))))
}

func (h *Handlers) showDevice(c echo.Context, state *night.State, person *models.NightPerson) error {
	return h.devicePage(c, http.StatusOK, state, person, "")
}

func (h *Handlers) devicePage(c echo.Context, status int, state *night.State, person *models.NightPerson, refusal string) error {
	n := h.nightOf(state)
	return web.Render(c, status, nightview.Device(h.visitorAt(c, state), n, n.OnDeviceOf(playerIn(n.Players, person.ID)), doorOf(c, state, refusal)))
}

func (h *Handlers) addPartner(c echo.Context, state *night.State, person *models.NightPerson) error {
	if err := h.Nights.AddPartner(c.Request().Context(), state.ID, person.ProfileID, c.FormValue("name")); err != nil {
		status, reason := web.Explain(c, err)
		return h.devicePage(c, status, state, person, reason)
	}
	return toRoom(c, "")
}

func (h *Handlers) notMe(c echo.Context, state *night.State, person *models.NightPerson) error {
	if err := h.Nights.Disown(c.Request().Context(), state.ID, person.ProfileID, c.FormValue("person")); err != nil {
		return err
	}
	return toRoom(c, "")
}
