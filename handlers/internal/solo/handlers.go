// Package solo serves what there is to play alone: the captains' ladders and the daily puzzles.
package solo

import (
	"quarterdeck/handlers/internal/planning"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/daily"
	"quarterdeck/models"
)

// Handlers holds the services that these routes need.
type Handlers struct {
	Store    *models.Store
	Daily    *daily.Service
	Creator  *planning.Creator
	Browsers *web.Browsers
}
