package nights

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/msg"
	"quarterdeck/models"
	nightview "quarterdeck/views/night"
)

func (h *Handlers) showNewNight(c echo.Context) error {
	_, reason := web.Explain(c, h.Browsers.MayCreate(c))
	return web.Render(c, http.StatusOK, nightview.New(h.Browsers.Visitor(c), nightLimits, web.Language(c).T("web.night.offered-name"), web.Language(c).Tag(), reason))
}

func (h *Handlers) hostNight(c echo.Context) error {
	var n *models.Night
	host, err := h.Browsers.EnsureProfile(c)
	if err == nil {
		n, err = h.createNight(c, nightName(c), nightLanguage(c), host.ID)
	}
	if err != nil {
		status, reason := web.Explain(c, err)
		return web.Render(c, status, nightview.New(h.Browsers.Visitor(c), nightLimits, c.FormValue("name"), nightLanguage(c), reason))
	}
	return toConsole(c, n)
}

// nightName is the form's. The name that was only offered goes into the night's language.
func nightName(c echo.Context) string {
	name := c.FormValue("name")
	if language, served := msg.Find(nightLanguage(c)); served && name == web.Language(c).T("web.night.offered-name") {
		return language.T("web.night.offered-name")
	}
	return name
}

// nightLanguage is the tag that the form names, or else that of the host's own page.
func nightLanguage(c echo.Context) string {
	if form := c.Request().PostForm; form.Has("language") {
		return form.Get("language")
	}
	return web.Language(c).Tag()
}

func (h *Handlers) createNight(c echo.Context, name, lang, hostID string) (*models.Night, error) {
	if err := h.Browsers.MayCreate(c); err != nil {
		return nil, err
	}
	if err := h.Limits.Nights.Spend(c); err != nil {
		return nil, err
	}
	return h.Nights.Create(c.Request().Context(), name, lang, hostID)
}
