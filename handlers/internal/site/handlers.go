// Package site serves the home page, the rules pages and their handouts, static files and the health check.
package site

import (
	"quarterdeck/handlers/internal/web"
	"quarterdeck/models"
)

// Handlers holds the services that these routes need.
type Handlers struct {
	Store    *models.Store
	Browsers *web.Browsers
}
