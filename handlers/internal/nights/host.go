package nights

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/night"
	"quarterdeck/models"
)

// nightHandler answers a request to one night, from someone who may make it.
type nightHandler func(echo.Context, *models.Night) error

func isNoNight(err error) bool { return errors.Is(err, night.ErrNoNight) }

var errNotHost = web.WithStatus(http.StatusNotFound, msg.Error("web.night.not-the-host"))

// asHost answers a wrong code as it does a stranger, so it is no way to guess codes.
func (h *Handlers) asHost(handler nightHandler) echo.HandlerFunc {
	return func(c echo.Context) error {
		n, err := h.Nights.Find(c.Request().Context(), c.Param("code"))
		if isNoNight(err) {
			return errNotHost
		}
		if err != nil {
			return err
		}
		switch hosts, err := h.hosts(c, n); {
		case err != nil:
			return err
		case !hosts:
			return errNotHost
		}
		return handler(c, n)
	}
}

func (h *Handlers) hosts(c echo.Context, n *models.Night) (bool, error) {
	profile, err := h.Browsers.Profile(c)
	if err != nil {
		return false, err
	}
	return h.Store.HostsNight(c.Request().Context(), n.ID, profile.ID)
}

// followHostLink redirects at once, so that the host's token is never on a screen.
func (h *Handlers) followHostLink(c echo.Context) error {
	web.KeepAddressPrivate(c)
	n, err := h.Nights.Redeem(c.Request().Context(), c.Param("token"), night.HostToken)
	if err != nil {
		return err
	}
	if c.Request().Method != http.MethodHead {
		profile, err := h.Browsers.EnsureProfile(c)
		if err != nil {
			return err
		}
		if err := h.Store.GrantNight(c.Request().Context(), n.ID, profile.ID); err != nil {
			return err
		}
	}
	return toConsole(c, n)
}
