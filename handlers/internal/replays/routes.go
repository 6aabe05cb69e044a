package replays

import (
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
)

// Register adds the routes.
func (h *Handlers) Register(r web.Router) {
	m, routes := paths.AnyMatch, visit.Router{Router: r, Finder: h.Visits}
	routes.MatchPage(m.Replay(), h.showReplay)
	routes.MatchPage(m.Review(), h.showReview)
	routes.MatchPage(m.Dice(), h.showDice)
	routes.KeyedForm(m.PlayOn(), h.playOn, web.ToMatch)

	r.Page(paths.OpenFile, h.showOpen)
	r.KeyedUpload(paths.OpenFile, h.withUpload(h.openFile), web.ToMatch)
	r.Page(paths.VerifyFile, h.showOpen)
	r.RepeatableUpload(paths.VerifyFile, h.withUpload(h.verifyFile))
}
