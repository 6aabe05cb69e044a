package site

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/secret"
	"quarterdeck/views/boards"
	siteview "quarterdeck/views/site"
)

func (h *Handlers) showRules(c echo.Context) error {
	g, err := web.GameOf(c)
	if err != nil {
		return err
	}
	matchID := c.QueryParam("match")
	if !secret.IsID(matchID) {
		matchID = ""
	}
	return web.Render(c, http.StatusOK, siteview.Rules(h.Browsers.Visitor(c), boards.Of(g), matchID))
}
