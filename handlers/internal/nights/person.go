package nights

import (
	"net/url"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/views/layout"
	nightview "quarterdeck/views/night"
)

func (h *Handlers) showRegister(c echo.Context, n *models.Night) error {
	return h.showHostPage(c, n, nil, nightview.Register)
}

func (h *Handlers) showPerson(c echo.Context, n *models.Night) error { return h.personPage(c, n, nil) }

func (h *Handlers) personPage(c echo.Context, n *models.Night, refused error) error {
	return h.showHostPage(c, n, refused, func(visitor layout.Visitor, console nightview.Console, reason string) templ.Component {
		player := playerIn(slices.Concat(console.Players, console.Unclaimed), c.Param("person"))
		if player.ID == "" {
			return nightview.ConsolePage(visitor, console, web.Language(c).T("web.night.person-gone"))
		}
		return nightview.Person(visitor, console, player, console.SeatInPlay(player), reason)
	})
}

func (h *Handlers) changePerson(c echo.Context, n *models.Night) error {
	var err error
	switch person, action := c.Param("person"), c.FormValue("do"); action {
	case "rename":
		if err = h.Limits.NightRenames.SpendFor(c, n.ID); err == nil {
			err = h.Nights.Rename(c.Request().Context(), n.ID, person, c.FormValue("name"))
		}
	case "remove":
		err = h.Nights.Remove(c.Request().Context(), n.ID, person)
	case "restore":
		err = h.Nights.BringBack(c.Request().Context(), n.ID, person)
	case string(models.MarkedHere), string(models.MarkedAway):
		err = h.Nights.Mark(c.Request().Context(), n.ID, person, models.Attendance(action))
	case "bot", "unbot":
		err = h.Nights.SetStandIn(c.Request().Context(), n.ID, person, action == "bot")
	case "release":
		err = h.Nights.Release(c.Request().Context(), n.ID, person)
	default:
		err = refusal.New(refusal.Invalid, "web.night.no-action")
	}
	switch {
	case err != nil && c.FormValue(nightview.BackField) != "":
		return h.showHostPage(c, n, err, nightview.Register)
	case err != nil:
		return h.personPage(c, n, err)
	}
	return afterPersonChange(c, n)
}

// afterPersonChange leads to the register or the console, or for a freed name to the page that says how its person gets back in.
func afterPersonChange(c echo.Context, n *models.Night) error {
	switch console, person := paths.Console(n.Code), c.Param("person"); {
	case c.FormValue(nightview.BackField) != "":
		return web.SeeOther(c, console.Register()+"#"+url.PathEscape(nightview.RegisterRow(person)))
	case c.FormValue("do") == "release":
		return web.SeeOther(c, console.Person(person))
	}
	return toConsole(c, n)
}
