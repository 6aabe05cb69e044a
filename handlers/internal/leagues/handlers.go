// Package leagues serves a league's page, its forms, its links and its API.
package leagues

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/league"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/table"
	"quarterdeck/models"
)

// Handlers holds the services that these routes need.
type Handlers struct {
	Store     *models.Store
	Tables    *table.Service
	Leagues   *league.Service
	Browsers  *web.Browsers
	Addresses *web.Addresses
}

// Register adds the routes.
func (h *Handlers) Register(r web.Router) {
	l := paths.AnyLeague
	r.Page(paths.Leagues, h.showLeagues)
	r.Page(paths.NewLeague(":game"), h.showNewLeague)
	r.Keyed(paths.NewLeague(":game"), h.createLeague, toLeague)
	r.Page(paths.PlaceLink(":token"), h.followPlaceLink)

	r.Page(l.Page(), h.showLeague)
	r.Page(l.Matches(), h.showMatches)
	r.Page(l.Next(), h.showNextMatch)
	// Reloading or bookmarking a form's refusal leads to the league.
	for _, form := range []string{l.Join(), l.Invite(), l.Withdraw(), l.Delete(), l.Confirm(), l.Start()} {
		r.Page(form, func(c echo.Context) error { return toLeague(c, c.Param("id")) })
	}
	r.Keyed(l.Join(), h.form(h.join), toLeague)
	r.Keyed(l.Invite(), h.form(h.invite), toLeague)
	r.Keyed(l.Withdraw(), h.form(h.withdraw), toLeague)
	r.Keyed(l.Delete(), h.deleteLeague, h.Browsers.Cookies.Done(paths.Leagues, "deleted"))
	r.Repeatable(l.Confirm(), h.form(h.confirm))
	r.Repeatable(l.Start(), h.start)

	r.API(http.MethodPost, paths.APILeagues, h.createByAPI)
	r.Read(paths.APILeague(":id"), h.showByAPI)
}

func toLeague(c echo.Context, id string) error {
	return web.SeeOther(c, paths.League(url.PathEscape(id)).Page())
}
