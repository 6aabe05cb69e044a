// Package matches serves a match's board, its stream, its forms and its seat links.
package matches

import (
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/table"
	"quarterdeck/models"
)

// Handlers holds the services that these routes need.
type Handlers struct {
	Store     *models.Store
	Tables    *table.Service
	Visits    *visit.Finder
	Browsers  *web.Browsers
	Addresses *web.Addresses
	Limits    *web.Limits
	Origin    web.Origin
}
