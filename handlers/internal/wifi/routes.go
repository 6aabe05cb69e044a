package wifi

import (
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
)

// Register adds the routes.
func (h *Handlers) Register(r web.Router) {
	r.Page(paths.ClaimWifi(":secret"), h.claimSwitch)
	r.Page(paths.Wifi, h.showWifi)
	r.Repeatable(paths.Wifi, h.changeWifi)
}
