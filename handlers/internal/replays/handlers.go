// Package replays looks back on a match: its replay, its review, its dice and its file.
package replays

import (
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/review"
	"quarterdeck/internal/table"
)

// Handlers holds the services that these routes need.
type Handlers struct {
	Tables   *table.Service
	Reviews  *review.Desk
	Visits   *visit.Finder
	Browsers *web.Browsers
	Limits   *web.Limits
	Origin   web.Origin
}
