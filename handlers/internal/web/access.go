package web

import (
	"errors"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/keeper"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/models"
)

// Access says who may create matches, game nights and leagues.
type Access struct {
	// ByInvitation is set where only members may.
	ByInvitation bool
	Key          keeper.Key
}

var errBanned = refusal.New(refusal.Forbidden, "web.access.banned")

// Admits reports whether a profile may create things, and see what is listed for anyone.
func (a Access) Admits(profile *models.Profile) bool {
	return !profile.Banned && (!a.ByInvitation || profile.Member)
}

// MayCreate refuses a request that may not create anything. A program shows a member's key.
func (b *Browsers) MayCreate(c echo.Context) error {
	if !b.Access.ByInvitation {
		return nil
	}
	actor, err := b.identity(c)
	profile := actor.Profile
	if id, valid := b.Access.Key.ProgramOf(BearerToken(c)); valid {
		if profile, err = b.Store.Profile(c.Request().Context(), id); errors.Is(err, models.ErrNotFound) {
			err = nil
		}
	}
	if err != nil || b.Access.Admits(profile) {
		return err
	}
	refused := refusal.Errorf(refusal.Forbidden, `this server is by invitation: send a member's key, from %s, as "Authorization: Bearer KEY"`, paths.Invitations)
	return refusal.Reword(refused, "web.access.by-invitation")
}

func (b *Browsers) unlessBanned(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		// A failure to tell is left for the handler, which has its own words for it.
		if actor, err := b.identity(c); err == nil && actor.Profile.Banned {
			Drain(c.Request().Body)
			return errBanned
		}
		return next(c)
	}
}
