package handlers

import (
	"net/http"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/refusal"
	"quarterdeck/models"
	accountview "quarterdeck/views/account"
	matchview "quarterdeck/views/match"
)

// listedMatches is how many matches one page lists.
const listedMatches = 30

var listOutcomes = map[string]string{
	"decline": "You have declined the invitation.",
	"leave":   "You have left the match.",
	"delete":  "The match is deleted.",
	"hide":    "The match is hidden.",
	"show":    "The match is back on your list.",
}

// ownMatches reads one page of the visitor's matches, from 1, and whether more follow.
func (s *site) ownMatches(c echo.Context, page int, hidden bool) (matches []models.HeldMatch, more bool, err error) {
	profile, err := s.profile(c)
	if err != nil || profile.ID == "" {
		return nil, false, err
	}
	shelf := models.Shelf{Hidden: hidden, Offset: (page - 1) * listedMatches, Limit: listedMatches + 1}
	matches, err = s.Store.OwnMatches(c.Request().Context(), profile, shelf)
	return matches[:min(len(matches), listedMatches)], len(matches) > listedMatches, err
}

// matchList is ownMatches as a page shows it, with the count of those that are hidden.
func (s *site) matchList(c echo.Context, page int, hidden bool) (accountview.MatchList, error) {
	list := accountview.MatchList{Page: page, Hidden: hidden}
	profile, err := s.profile(c)
	if err != nil || profile.ID == "" {
		return list, err
	}
	if list.Matches, list.More, err = s.ownMatches(c, page, hidden); err != nil {
		return list, err
	}
	ids, err := s.Store.Hidden(c.Request().Context(), profile.ID)
	list.HiddenCount = len(ids)
	return list, err
}

func (s *site) showOwnMatches(c echo.Context) error {
	const lastPage = 100_000
	page, _ := strconv.Atoi(c.QueryParam("page")) // What is no number gives the first.
	list, err := s.matchList(c, min(max(page, 1), lastPage), c.QueryParam("hidden") != "")
	if err != nil {
		return err
	}
	list.Done = listOutcomes[lastOutcome(c)]
	return render(c, http.StatusOK, accountview.OwnMatches(s.visitor(c), list))
}

// showNextMatch leads to the match that has waited longest for the visitor. With
// none it does not redirect, so that a reload asks again.
func (s *site) showNextMatch(c echo.Context) error {
	list, err := s.matchList(c, 1, false)
	if err != nil {
		return err
	}
	if list.WaitsForHolder() {
		return toMatch(c, list.Matches[0].ID)
	}
	hidden := accountview.MatchList{Page: 1, Hidden: true, HiddenCount: list.HiddenCount}
	if hidden.HiddenCount > 0 {
		if hidden.Matches, hidden.More, err = s.ownMatches(c, 1, true); err != nil {
			return err
		}
	}
	if hidden.WaitsForHolder() {
		list = hidden
	}
	list.NoNext = true
	return render(c, http.StatusOK, accountview.OwnMatches(s.visitor(c), list))
}

func (v *visit) isListed() bool { return len(v.held) > 0 || v.rights.Host }

func (s *site) showExits(v *visit) error { return v.exitsPage(nil) }

func (v *visit) exitsPage(refused error) error {
	if !v.isListed() {
		return v.answer(v.match, refused)
	}
	hidden, err := v.site.Store.Hidden(v.ctx(), v.profile.ID)
	if err != nil {
		return err
	}
	exits, t, status := v.match.Exits(v.rights), v.table(), http.StatusOK
	if refused != nil {
		status, t.Refusal = explain(v, refused)
	}
	return render(v, status, matchview.ExitsPage(v.site.visitor(v), t, matchview.Exits{
		Decline: exits.Decline, Leave: exits.Leave, Delete: exits.Delete, Hidden: slices.Contains(hidden, v.match.ID),
	}))
}

func (v *visit) exited(outcome string, err error) error {
	if err != nil {
		return v.exitsPage(err)
	}
	return v.site.done("/matches", outcome)(v, "")
}

func (s *site) declineMatch(v *visit) error {
	return v.exited("decline", s.Tables.Decline(v.ctx(), v.match.ID, v.profile))
}

// leaveMatch also hides a match under way, which the others may play on for long.
func (s *site) leaveMatch(v *visit) error {
	err := s.Tables.Leave(v.ctx(), v.match.ID, v.profile)
	if err == nil && v.match.Status == models.Playing {
		err = s.Store.Hide(v.profile.ID, v.match.ID, true)
	}
	return v.exited("leave", err)
}

func (s *site) deleteMatch(v *visit) error {
	return v.exited("delete", s.Tables.Delete(v.ctx(), v.match.ID, v.profile))
}

func (s *site) hideMatch(v *visit) error {
	if !v.isListed() {
		return v.exitsPage(refusal.Errorf(refusal.Forbidden, "this match is not on your list"))
	}
	if v.FormValue("hidden") == "false" {
		return v.exited("show", s.Store.Hide(v.profile.ID, v.match.ID, false))
	}
	return v.exited("hide", s.Store.Hide(v.profile.ID, v.match.ID, true))
}
