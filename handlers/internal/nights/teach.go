package nights

import (
	"github.com/labstack/echo/v4"

	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/rules"
	"quarterdeck/views/boards"
	nightview "quarterdeck/views/night"
)

func (h *Handlers) chooseLesson(c echo.Context, n *models.Night) error {
	return h.showPlainPage(c, n, nightview.Teach)
}

// teach sends everyone to a game's lesson, or with no game calls them back.
func (h *Handlers) teach(c echo.Context, n *models.Night) error {
	if c.FormValue("game") == "" {
		return h.Nights.EndLesson(c.Request().Context(), n.ID)
	}
	g, err := rules.Find(c.FormValue("game"))
	switch {
	case err != nil:
		return refusal.From(refusal.Invalid, err)
	case boards.Of(g).Lesson == nil:
		return refusal.New(refusal.Invalid, "web.lesson.none", "Game", g)
	}
	return h.Nights.Teach(c.Request().Context(), n.ID, g)
}
