package rivals

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/models"
	"quarterdeck/rules"
	rivalsview "quarterdeck/views/rivals"
)

func (h *Handlers) showLeaders(c echo.Context) error {
	ctx := c.Request().Context()
	g, err := web.GameOf(c)
	if err != nil {
		return err
	}
	me, err := h.admitted(c)
	if err != nil {
		return err
	}
	leaders, err := web.ReadPage(c, paths.Leaders(g.ID), pageSize, func(wanted models.Range) ([]models.Leader, error) { return h.Store.Leaders(ctx, g.ID, wanted) })
	if err != nil {
		return err
	}
	skill, err := h.Store.SkillAt(ctx, me.ID, g.ID)
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, rivalsview.Leaders(h.Browsers.Visitor(c), g, leaders, me, skill))
}

func (h *Handlers) setRanked(c echo.Context) error {
	me, err := h.Browsers.Somebody(c)
	if err == nil {
		err = h.Store.SetRanked(c.Request().Context(), me.ID, c.FormValue("ranked") == "true")
	}
	if err != nil {
		return err
	}
	g, err := rules.Find(c.QueryParam("game"))
	if err != nil {
		g = rules.Games[0]
	}
	return web.SeeOther(c, paths.Leaders(g.ID))
}
