package nights

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	"quarterdeck/views/layout"
	nightview "quarterdeck/views/night"
)

func (h *Handlers) showPerson(c echo.Context, n *models.Night) error { return h.personPage(c, n, nil) }

func (h *Handlers) personPage(c echo.Context, n *models.Night, refused error) error {
	return h.showHostPage(c, n, refused, func(visitor layout.Visitor, console nightview.Console, reason string) templ.Component {
		player := playerIn(console.Night, c.Param("person"))
		if player.ID == "" {
			return nightview.ConsolePage(visitor, console, web.Language(c).T("web.night.person-gone"))
		}
		var playing *nightview.Seat
		if player.Table != 0 && player.Place == 0 {
			for _, seat := range console.Tables[player.Table-1].Seats {
				if seat.ID == player.ID {
					playing = &seat
				}
			}
		}
		return nightview.Person(visitor, console, player, playing, reason)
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
	case "bot", "unbot":
		err = h.Nights.SetStandIn(c.Request().Context(), n.ID, person, action == "bot")
	case "release":
		err = h.Nights.Release(c.Request().Context(), n.ID, person)
	default:
		err = refusal.New(refusal.Invalid, "web.night.no-action")
	}
	if err != nil {
		return h.personPage(c, n, err)
	}
	return afterPersonChange(c, n)
}

// afterPersonChange leads to the console, or for a freed name to the page that says how its person gets back in.
func afterPersonChange(c echo.Context, n *models.Night) error {
	if c.FormValue("do") == "release" {
		return web.SeeOther(c, paths.Console(n.Code).Person(c.Param("person")))
	}
	return toConsole(c, n)
}
