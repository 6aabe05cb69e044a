// Package newmatch serves the forms that start a match.
package newmatch

import (
	"quarterdeck/handlers/internal/planning"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/table/mailing"
)

// Handlers holds the services that these routes need.
type Handlers struct {
	Mail      *mailing.Service
	Creator   *planning.Creator
	Browsers  *web.Browsers
	Addresses *web.Addresses
}
