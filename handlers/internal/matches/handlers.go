// Package matches serves a match's board, its stream, its forms and its seat links.
package matches

import (
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/clocks"
	"quarterdeck/internal/table/hints"
	"quarterdeck/internal/table/mailing"
	"quarterdeck/internal/table/rematch"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
)

// Handlers holds the services that these routes need.
type Handlers struct {
	Store     *models.Store
	Tables    *table.Service
	Seating   *seating.Service
	Clocks    *clocks.Service
	Mail      *mailing.Service
	Rematches *rematch.Service
	Hints     *hints.Service
	Visits    *visit.Finder
	Browsers  *web.Browsers
	Addresses *web.Addresses
	Limits    *web.Limits
	Origin    web.Origin
}
