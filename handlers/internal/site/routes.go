package site

import (
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/static"
)

// Register adds the routes.
func (h *Handlers) Register(r web.Router) {
	r.Page(paths.Home, h.showHome)
	r.Page(paths.Rules(":game"), h.showRules)
	r.Page(paths.RulesCard(":game"), h.showRulesCard)
	r.Page(paths.LessonPlan(":game"), h.showLessonPlan)
	r.Read(paths.Health, h.showHealth)
	r.Read(paths.Favicon, redirectToFavicon)
	r.Read(paths.Manifest(":language"), serveManifest)
	r.Read(paths.Picture(":name"), servePicture)
	r.Read(static.Prefix+"*", serveStatic)
}
