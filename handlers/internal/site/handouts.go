package site

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/refusal"
	"quarterdeck/views/boards"
	siteview "quarterdeck/views/site"
)

func (h *Handlers) showRulesCard(c echo.Context) error {
	g, err := web.GameOf(c)
	if err != nil {
		return err
	}
	board := boards.Of(g)
	if !board.HasRulesCard() {
		return refusal.New(refusal.Unknown, "web.handout.no-card", "Game", g)
	}
	return web.Render(c, http.StatusOK, siteview.RulesCard(h.Browsers.Visitor(c), board))
}

func (h *Handlers) showLessonPlan(c echo.Context) error {
	g, err := web.GameOf(c)
	if err != nil {
		return err
	}
	board := boards.Of(g)
	if !board.HasLessonPlan() {
		return refusal.New(refusal.Unknown, "web.handout.no-plan", "Game", g)
	}
	return web.Render(c, http.StatusOK, siteview.LessonPlan(h.Browsers.Visitor(c), board))
}
