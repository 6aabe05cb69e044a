package ownmatches

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/models"
	accountview "quarterdeck/views/account"
)

// listedMatches is how many matches one page lists.
const listedMatches = 30

var listOutcomes = map[string]string{
	"decline": "web.own-matches.done.decline",
	"leave":   "web.own-matches.done.leave",
	"delete":  "web.own-matches.done.delete",
	"hide":    "web.own-matches.done.hide",
	"show":    "web.own-matches.done.show",
}

func (h *Handlers) showOwnMatches(c echo.Context) error {
	list, err := h.matchList(c, web.PageNumber(c), c.QueryParam("hidden") != "")
	if err != nil {
		return err
	}
	list.Done = web.Language(c).T(listOutcomes[web.LastOutcome(c)])
	return web.Render(c, http.StatusOK, accountview.OwnMatches(h.Browsers.Visitor(c), list))
}

// showNextMatch leads to the match that has waited longest for the visitor. With
// none it does not redirect, so that a reload asks again.
func (h *Handlers) showNextMatch(c echo.Context) error {
	list, err := h.matchList(c, 1, false)
	if err != nil {
		return err
	}
	if list.WaitsForHolder() {
		return web.ToMatch(c, list.Matches[0].ID)
	}
	if list.HiddenCount > 0 {
		hidden, err := h.matchList(c, 1, true)
		if err != nil {
			return err
		}
		if hidden.WaitsForHolder() {
			list = hidden
		}
	}
	list.NoNext = true
	return web.Render(c, http.StatusOK, accountview.OwnMatches(h.Browsers.Visitor(c), list))
}

// countWaiting is asked by an open tab, for its title.
func (h *Handlers) countWaiting(c echo.Context) error {
	profile, err := h.Browsers.Profile(c)
	if err != nil {
		return err
	}
	count, err := h.Browsers.Accounts.Waiting(c.Request().Context(), profile, web.FormID(c, "beside"))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, count)
}

func (h *Handlers) matchList(c echo.Context, page int, hidden bool) (accountview.MatchList, error) {
	profile, err := h.Browsers.Profile(c)
	if err != nil {
		return accountview.MatchList{}, err
	}
	return List(c.Request().Context(), h.Store, profile, page, hidden)
}

// List reads one page, from 1, of a profile's listed or hidden matches.
func List(ctx context.Context, store *models.Store, profile *models.Profile, page int, hidden bool) (accountview.MatchList, error) {
	list := accountview.MatchList{Page: page, Hidden: hidden}
	if profile.ID == "" {
		return list, nil
	}
	matches, err := store.OwnMatches(ctx, profile, models.MatchRange{Hidden: hidden, Offset: (page - 1) * listedMatches, Limit: listedMatches + 1})
	if err != nil {
		return list, err
	}
	list.Matches, list.More = matches[:min(len(matches), listedMatches)], len(matches) > listedMatches
	ids, err := store.Hidden(ctx, profile.ID)
	list.HiddenCount = len(ids)
	return list, err
}
