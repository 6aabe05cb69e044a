package wifi

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	nightview "quarterdeck/views/night"
)

// claimSwitch leads home in any case, since a restored tab may bring an old secret.
func (h *Handlers) claimSwitch(c echo.Context) error {
	s := h.Switch
	if s != nil && c.Request().Method == http.MethodGet && secret.Equal(c.Param("secret"), s.secret) && s.claimed.CompareAndSwap(false, true) {
		if err := h.Cookies.Remember(c, web.WifiKey, s.pass); err != nil {
			return err
		}
	}
	return web.SeeOther(c, paths.Home)
}

func (h *Handlers) showWifi(c echo.Context) error {
	return web.Render(c, http.StatusOK, nightview.Wifi(h.Browsers.Visitor(c), h.Origin.Link(""), ""))
}

func (h *Handlers) openWifi(c echo.Context) error {
	if !h.Browsers.HasWifiPass(c) {
		return refusal.New(refusal.Forbidden, "web.wifi.not-yours")
	}
	if err := h.Switch.open(); err != nil {
		return web.Render(c, http.StatusConflict, nightview.Wifi(h.Browsers.Visitor(c), h.Origin.Link(""), web.Language(c).Text(msg.Of(err))))
	}
	if code := c.FormValue("code"); code != "" {
		return web.SeeOther(c, paths.Console(code).Page())
	}
	return web.SeeOther(c, paths.Wifi)
}
