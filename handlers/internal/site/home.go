package site

import (
	"context"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/ownmatches"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/table/listing"
	"quarterdeck/models"
	siteview "quarterdeck/views/site"
)

// How much of each list the home page has.
const (
	listedNights  = 30
	listedLeagues = 3
	listedTables  = 3
	listedRivals  = 3
	// The rivals are from this many of the visitor's latest matches.
	rivalsWithin = 30
)

func (h *Handlers) showHome(c echo.Context) error {
	actor, err := h.Browsers.Actor(c)
	if err != nil {
		return err
	}
	front, err := h.front(c.Request().Context(), actor.Profile)
	if err == nil && actor.Profile.ID != "" {
		// Writing the cookie again starts its 400 days anew.
		err = h.Browsers.Become(c, actor)
	}
	if err != nil {
		return err
	}
	front.Welcome = web.LastOutcome(c) == "member"
	return web.Render(c, http.StatusOK, siteview.Home(h.Browsers.Visitor(c), front))
}

func (h *Handlers) front(ctx context.Context, profile *models.Profile) (front siteview.Front, err error) {
	front.Outsider, front.Banned, front.Owner = !h.Browsers.Access.Admits(profile), profile.Banned, profile.Owner
	if front.Matches, err = ownmatches.List(ctx, h.Store, profile, 1, false); err != nil {
		return front, err
	}
	if !front.Outsider {
		lists, err := listing.Read(ctx, h.Store, profile.ID, models.Range{Limit: listedTables})
		if front.Open, front.Public = lists.Open, lists.Public; err != nil {
			return front, err
		}
	}
	if profile.ID == "" {
		return front, nil
	}
	if profile.Owner {
		if front.Reports, err = h.Store.CountReports(ctx); err != nil {
			return front, err
		}
	}
	if front.Nights, err = h.Store.NightsOf(ctx, profile.ID, listedNights); err != nil {
		return front, err
	}
	if front.Leagues, err = h.Store.LeaguesOf(ctx, profile, models.Range{Limit: listedLeagues}); err != nil {
		return front, err
	}
	front.Leagues = slices.DeleteFunc(front.Leagues, func(league models.OwnLeague) bool { return league.Status == models.Over })
	if !front.Outsider {
		front.Rivals, err = h.Store.Rivals(ctx, profile.ID, rivalsWithin, models.Range{Limit: listedRivals})
	}
	return front, err
}
