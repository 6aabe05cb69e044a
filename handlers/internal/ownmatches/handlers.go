// Package ownmatches lists a visitor's matches, and lets them leave, hide or delete one.
package ownmatches

import (
	"quarterdeck/handlers/internal/visit"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
)

// Handlers holds the services that these routes need.
type Handlers struct {
	Store    *models.Store
	Seating  *seating.Service
	Visits   *visit.Finder
	Browsers *web.Browsers
	Cookies  *web.Cookies
}
