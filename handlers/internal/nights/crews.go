package nights

import (
	"net/url"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/models"
	"quarterdeck/views/layout"
	nightview "quarterdeck/views/night"
)

func (h *Handlers) showCrews(c echo.Context, n *models.Night) error {
	return h.crewsPage(c, n, nil, nil)
}

func (h *Handlers) crewsPage(c echo.Context, n *models.Night, typed url.Values, refused error) error {
	return h.showHostPage(c, n, refused, func(visitor layout.Visitor, console nightview.Console, reason string) templ.Component {
		return nightview.Crews(visitor, console, typed, reason)
	})
}

func (h *Handlers) changeCrews(c echo.Context, n *models.Night) error {
	change := h.editCrews
	if c.Request().PostForm.Has("count") {
		change = h.shareOutCrews
	}
	if err := change(c, n); err != nil {
		return h.crewsPage(c, n, c.Request().PostForm, err)
	}
	return afterCrewsChange(c, n)
}

// afterCrewsChange shows new crews, so that the host can name and correct them.
func afterCrewsChange(c echo.Context, n *models.Night) error {
	if count := c.FormValue("count"); count != "" && count != "0" {
		return web.SeeOther(c, paths.Console(n.Code).Crews())
	}
	return toConsole(c, n)
}

func (h *Handlers) shareOutCrews(c echo.Context, n *models.Night) error {
	count, err := web.FormNumber(c, "count")
	if err != nil {
		return err
	}
	return h.Nights.ShareOutCrews(c.Request().Context(), n.ID, count)
}

func (h *Handlers) editCrews(c echo.Context, n *models.Night) (err error) {
	form, members := c.Request().PostForm, map[string]int{}
	for field := range form {
		if person, found := strings.CutPrefix(field, nightview.CrewField("")); found {
			if members[person], err = web.FormNumber(c, field); err != nil {
				return err
			}
		}
	}
	return h.Nights.EditCrews(c.Request().Context(), n.ID, form["name"], members)
}
