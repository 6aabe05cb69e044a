package matchapi

import (
	"net/http"

	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
)

// Register adds the routes.
func (h *Handlers) Register(r web.Router) {
	m := paths.AnyAPIMatch
	r.Read(paths.APIGames, listGames)
	r.API(http.MethodPost, paths.APIMatches, h.createMatch)
	r.Read(m.View(), h.showMatch)
	r.API(http.MethodPost, m.Moves(), h.move)
	r.API(http.MethodPost, m.Undo(), h.undo)
	r.APIStream(m.Events(), h.streamEvents)
	r.Read(m.Export(), h.export)
}
