package nights

import (
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/night"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/secret"
)

// callHeader holds, in the form of a query, where a page's reader is wanted and the host's message.
const callHeader = "Quarterdeck-Call"

// attended finds the night that the address names, or else today's. The state is nil unless this browser has joined it, or was removed from it.
func (h *Handlers) attended(c echo.Context) (state *night.State, profileID string, err error) {
	profile, err := h.Browsers.Profile(c)
	if err != nil {
		return nil, "", err
	}
	id := c.QueryParam("night")
	if id == "" {
		id, err = h.Nights.Attend(c.Request().Context(), profile.ID)
	}
	if err != nil || !secret.IsID(id) {
		return nil, "", err
	}
	switch state, err = h.Nights.StateOf(c.Request().Context(), id); {
	case isNoNight(err):
		return nil, "", nil
	case err != nil || (len(state.OnDevice(profile.ID)) == 0 && !state.TurnedOut(profile.ID)):
		return nil, "", err
	}
	return state, profile.ID, nil
}

// notePresence hears that a page is open, and tells it where its reader is wanted.
func (h *Handlers) notePresence(c echo.Context) error {
	state, profileID, err := h.attended(c)
	if err != nil {
		return err
	}
	if state != nil {
		if c.QueryParam("night") != "" {
			h.Nights.See(state.ID, profileID)
		}
		call := state.CallFor(profileID)
		fields := url.Values{"key": {call.Key}, "address": {call.Address}, "awaited": {strconv.FormatBool(call.Awaited)}, "lang": {web.Language(c).Tag()}}
		if !state.TurnedOut(profileID) {
			fields.Set("message", state.Message)
		}
		c.Response().Header().Set(callHeader, fields.Encode())
	}
	return c.NoContent(http.StatusNoContent)
}

func (h *Handlers) backToNight(c echo.Context) error {
	state, _, err := h.attended(c)
	switch {
	case err != nil:
		return err
	case state == nil:
		return web.SeeOther(c, paths.EnterCode)
	}
	return web.SeeOther(c, joinPath(&state.Night))
}
