package site

import (
	"net/http"
	"strconv"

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
	revision, err := strconv.Atoi(c.QueryParam("rules"))
	if err != nil || g.CheckRevision(revision) != nil {
		revision = g.Revision
	}
	return web.Render(c, http.StatusOK, siteview.RulesAt(h.Browsers.Visitor(c), boards.Of(g), revision, matchID))
}
