// Package nights serves game nights: the players' room, the host's console, the projector
// and the API.
package nights

import (
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/night"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/models"
)

// Handlers holds the services that these routes need.
type Handlers struct {
	Store    *models.Store
	Clocks   *clocks.Service
	Nights   *night.Service
	Visits   *visit.Finder
	Browsers *web.Browsers
	Limits   *web.Limits
	Origin   web.Origin
}
