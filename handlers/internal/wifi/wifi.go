package wifi

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	nightview "quarterdeck/views/night"
)

// claimSwitch leads home in any case, since a restored tab may bring an old ticket.
func (h *Handlers) claimSwitch(c echo.Context) error {
	switch s, word := h.Switch, c.Param("secret"); {
	case s == nil:
	case c.Request().Method == http.MethodHead:
		c.Response().Header().Set(proofHeader, s.key.proof(word))
	case s.spend(word):
		if err := h.Cookies.Remember(c, web.WifiKey, s.pass); err != nil {
			return err
		}
	}
	return web.SeeOther(c, paths.Home)
}

func (h *Handlers) showWifi(c echo.Context) error {
	// An open page keeps asking, and is left alone while nothing has changed.
	if c.QueryParam("shown") == h.networks().Version() {
		return c.NoContent(http.StatusNoContent)
	}
	return h.render(c, http.StatusOK, "")
}

// changeWifi opens the server or, given an address, makes links use it.
func (h *Handlers) changeWifi(c echo.Context) error {
	if !h.Browsers.HasWifiPass(c) {
		return refusal.New(refusal.Forbidden, "web.wifi.not-yours")
	}
	if address := c.FormValue("address"); address != "" {
		if h.Reach == nil || !h.Reach.Choose(address) {
			return h.render(c, http.StatusConflict, web.Language(c).T("web.wifi.gone"))
		}
		return web.SeeOther(c, paths.Wifi)
	}
	if err := h.Switch.open(); err != nil {
		return h.render(c, http.StatusConflict, web.Language(c).Text(msg.Of(err)))
	}
	// With no network yet, the console would look as if nothing had happened.
	if code := c.FormValue("code"); code != "" && !h.networks().Waiting() {
		return web.SeeOther(c, paths.Console(code).Page())
	}
	return web.SeeOther(c, paths.Wifi)
}

func (h *Handlers) render(c echo.Context, status int, refused string) error {
	return web.Render(c, status, nightview.WifiPage(h.Browsers.Visitor(c), nightview.WifiState{
		Networks: h.networks(), Link: h.Origin.Link(""), MayChoose: h.Browsers.HasWifiPass(c), Refusal: refused,
	}))
}

func (h *Handlers) networks() nightview.Networks {
	if h.Reach == nil {
		return nightview.Networks{}
	}
	return h.Reach.Networks()
}
