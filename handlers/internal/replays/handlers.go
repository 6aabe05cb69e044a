// Package replays looks back on a match: its replay, its review, its dice and its file.
package replays

import (
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/review"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/origins"
)

// Handlers holds the services that these routes need.
type Handlers struct {
	Tables   *table.Service
	Origins  *origins.Service
	Reviews  *review.Service
	Visits   *visit.Finder
	Browsers *web.Browsers
	Limits   *web.Limits
	Origin   web.Origin
}
