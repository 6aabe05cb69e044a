// Package pushes takes a browser's push subscription, and serves the page on which a person chooses how to be told.
package pushes

import (
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
	"quarterdeck/internal/push"
	"quarterdeck/models"
)

// Handlers holds what these routes need.
type Handlers struct {
	Store    *models.Store
	Push     *push.Service
	Browsers *web.Browsers
	Cookies  *web.Cookies
	Limits   *web.Limits
}

// Register adds the routes.
func (h *Handlers) Register(r web.Router) {
	r.Page(paths.Push, h.showSettings)
	r.RepeatableUpload(paths.Push, h.subscribe)
	r.Repeatable(paths.PushChoice, h.asShown(h.choose))
	r.Repeatable(paths.PushRemove, h.asShown(h.remove))
	r.Keyed(paths.PushCode, h.asShown(h.offerCode), web.BackTo(paths.PushSteps))
	r.Read(paths.PushWorker, serveWorker)
}
