// Package owner serves the console of the server's owner, and its members' invitations.
package owner

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/keeper"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/models"
)

// Handlers holds the services that these routes need.
type Handlers struct {
	Store    *models.Store
	Tables   *table.Service
	Mail     *mailing.Service
	Keeper   *keeper.Service
	Browsers *web.Browsers
	// Started is when the server did.
	Started time.Time
}

// Register adds the routes.
func (h *Handlers) Register(r web.Router) {
	r.Page(paths.OwnerLink(":token"), h.followOwnerLink)
	r.Page(paths.Owner, h.asOwner(h.showConsole))
	r.Page(paths.OwnerReports, h.asOwner(h.showReports))
	r.Repeatable(paths.OwnerReports, h.asOwner(h.putReportAway))
	r.Page(paths.OwnerFind, h.asOwner(h.find))
	r.Page(paths.OwnerMatch(":id"), h.asOwner(h.showMatch))
	r.Keyed(paths.OwnerMatch(":id"), h.asOwner(h.actOnMatch), h.actedOnMatch)
	r.Page(paths.OwnerProfile(":id"), h.asOwner(h.showPerson))
	r.Keyed(paths.OwnerProfile(":id"), h.asOwner(h.actOnPerson), h.actedOnPerson)

	r.Page(paths.Invitations, h.showInvitations)
	r.Keyed(paths.Invitations, h.invite, web.BackTo(paths.Invitations))
	r.Repeatable(paths.EndInvitation, h.endInvitation)
	r.Page(paths.Invitation(":token"), h.showInvitation)
	r.Repeatable(paths.Invitation(":token"), h.acceptInvitation)
}

func (h *Handlers) asOwner(handler echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		me, err := h.Browsers.Profile(c)
		if err != nil {
			return err
		}
		if !me.Owner {
			return refusal.New(refusal.Forbidden, "web.owner.only")
		}
		return handler(c)
	}
}

// followOwnerLink redirects at once, so that the token is never a page's address.
func (h *Handlers) followOwnerLink(c echo.Context) error {
	c.Response().Header().Set("Referrer-Policy", "no-referrer")
	if err := h.Browsers.Access.Key.Check(c.Param("token")); err != nil {
		return err
	}
	if c.Request().Method == http.MethodGet {
		me, err := h.Browsers.EnsureProfile(c)
		if err == nil {
			err = h.Store.MakeOwner(c.Request().Context(), me.ID)
		}
		if err != nil {
			return err
		}
	}
	return web.SeeOther(c, paths.Owner)
}
