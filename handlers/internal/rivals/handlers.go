// Package rivals serves the pages on which people find each other: open tables,
// opponents, challenges, blocks, reports, history and leaderboards.
package rivals

import (
	"quarterdeck/handlers/internal/planning"
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/keeper"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/rivals"
	"quarterdeck/models"
)

// Handlers holds the services that these routes need.
type Handlers struct {
	Store    *models.Store
	Rivals   *rivals.Service
	Keeper   *keeper.Service
	Creator  *planning.Creator
	Visits   *visit.Finder
	Browsers *web.Browsers
}

// Register adds the routes.
func (h *Handlers) Register(r web.Router) {
	r.Page(paths.Tables, h.showTables)
	r.Page(paths.Rivals, h.showRivals)
	r.Page(paths.Blocked, h.showBlocked)
	r.Repeatable(paths.Blocked, h.unblock)
	r.Page(paths.History, h.showHistory)
	r.Page(paths.Leaders(":game"), h.showLeaders)
	r.Repeatable(paths.Ranked, h.setRanked)

	p := paths.AnyPlayer
	for _, path := range []string{p.Page(), p.Challenge(), p.Block(), p.Report()} {
		r.Page(path, h.withRival(h.showPlayer))
	}
	r.Keyed(p.Challenge(), h.withRival(h.challenge), web.ToMatch)
	r.Keyed(p.Block(), h.withRival(h.block), web.BackTo(paths.Blocked))
	r.Keyed(p.Report(), h.withRival(h.report), h.reported)
}
