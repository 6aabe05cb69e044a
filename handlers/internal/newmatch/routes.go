package newmatch

import (
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
)

// Register adds the routes.
func (h *Handlers) Register(r web.Router) {
	r.Keyed(paths.PlayNow(":game"), h.playNow, web.ToMatch)
	r.Page(paths.NewMatch(":game"), h.showNewMatch)
	r.Keyed(paths.NewMatch(":game"), h.createMatch, web.ToMatch)
}
