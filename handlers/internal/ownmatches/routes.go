package ownmatches

import (
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
)

// Register adds the routes.
func (h *Handlers) Register(r web.Router) {
	m, routes := paths.AnyMatch, visit.Router{Router: r, Finder: h.Visits}
	r.Page(paths.NextMatch, h.showNextMatch)
	r.Read(paths.WaitingCount, h.countWaiting)
	r.Page(paths.OwnMatches, h.showOwnMatches)
	routes.MatchPage(m.Exits(), h.showExits)
	routes.RepeatableForm(m.Hide(), h.hideMatch)
	routes.KeyedForm(m.Decline(), h.declineMatch, h.Cookies.Done(paths.OwnMatches, "decline"))
	routes.KeyedForm(m.Leave(), h.leaveMatch, h.Cookies.Done(paths.OwnMatches, "leave"))
	routes.KeyedForm(m.Delete(), h.deleteMatch, h.Cookies.Done(paths.OwnMatches, "delete"))
}
