package ownmatches

import (
	"net/http"
	"slices"

	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	matchview "quarterdeck/views/match"
)

func isListed(v *visit.Visit) bool { return len(v.Held) > 0 || v.Rights.Host }

func (h *Handlers) showExits(v *visit.Visit) error { return h.exitsPage(v, nil) }

func (h *Handlers) exitsPage(v *visit.Visit, refused error) error {
	if !isListed(v) {
		return v.Answer(v.Match, refused)
	}
	hidden, err := h.Store.Hidden(v.Ctx(), v.Profile.ID)
	if err != nil {
		return err
	}
	exits, view, status := seating.ExitsOf(v.Match, v.Rights), v.View(), http.StatusOK
	if refused != nil {
		status, view.Refusal = web.Explain(v, refused)
	}
	return web.Render(v, status, matchview.ExitsPage(h.Browsers.Visitor(v), view, matchview.Exits{
		Decline: exits.Decline, Leave: exits.Leave, Delete: exits.Delete, Hidden: slices.Contains(hidden, v.Match.ID),
	}))
}

func (h *Handlers) exited(v *visit.Visit, outcome string, err error) error {
	if err != nil {
		return h.exitsPage(v, err)
	}
	return h.Cookies.Done(paths.OwnMatches, outcome)(v, "")
}

func (h *Handlers) declineMatch(v *visit.Visit) error {
	return h.exited(v, "decline", h.Seating.Decline(v.Ctx(), v.Match.ID, v.Profile))
}

// leaveMatch also hides a match under way, which the others may play on for long.
func (h *Handlers) leaveMatch(v *visit.Visit) error {
	err := h.Seating.Leave(v.Ctx(), v.Match.ID, v.Profile)
	if err == nil && v.Match.Status == models.Playing {
		err = h.Store.Hide(v.Ctx(), v.Profile.ID, v.Match.ID, true)
	}
	return h.exited(v, "leave", err)
}

func (h *Handlers) deleteMatch(v *visit.Visit) error {
	return h.exited(v, "delete", h.Seating.Delete(v.Ctx(), v.Match.ID, v.Profile))
}

func (h *Handlers) hideMatch(v *visit.Visit) error {
	if !isListed(v) {
		return h.exitsPage(v, refusal.New(refusal.Forbidden, "web.own-matches.not-listed"))
	}
	if v.FormValue("hidden") == "false" {
		return h.exited(v, "show", h.Store.Hide(v.Ctx(), v.Profile.ID, v.Match.ID, false))
	}
	return h.exited(v, "hide", h.Store.Hide(v.Ctx(), v.Profile.ID, v.Match.ID, true))
}
