package pushes

import (
	"encoding/json"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/push"
	"quarterdeck/static"
)

const maxSubscription = 8 << 10

// subscribe answers a script, which shows a refusal's sentence in its own page.
func (h *Handlers) subscribe(c echo.Context) error {
	if err := h.storeSubscription(c); err != nil {
		status, reason := web.Explain(c, err)
		return c.JSON(status, map[string]string{"error": reason})
	}
	return c.NoContent(http.StatusNoContent)
}

func (h *Handlers) storeSubscription(c echo.Context) error {
	// Browsers add fields of their own, so unknown ones are let be.
	var offered push.Offered
	web.LimitBody(c, maxSubscription)
	if err := json.NewDecoder(c.Request().Body).Decode(&offered); err != nil {
		return web.UnreadableBody(err)
	}
	profile, err := h.Browsers.Profile(c)
	if err != nil {
		return err
	}
	if shown := c.QueryParam("profile"); shown != "" && shown != profile.ID {
		return push.ErrChangedMeanwhile
	}
	if profile, err = h.Browsers.EnsureProfile(c); err != nil {
		return err
	}
	actor, err := h.Browsers.Actor(c)
	if err != nil {
		return err
	}
	return h.Push.Subscribe(c.Request().Context(), profile, actor.Device, offered, c.Request().UserAgent())
}

// serveWorker keeps one address for every version, since a browser looks there for the next.
func serveWorker(c echo.Context) error {
	file := static.Find("js/push-worker.js")
	return web.Send(c, http.StatusOK, file.ContentType, file.Content, file.Gzipped)
}
