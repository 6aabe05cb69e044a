// Package matchapi is the JSON API of games and matches. That of game nights is in package nights.
package matchapi

import (
	"quarterdeck/handlers/internal/planning"
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/mailing"
)

// Handlers holds the services that these routes need.
type Handlers struct {
	Tables  *table.Service
	Mail    *mailing.Service
	Creator *planning.Creator
	Limits  *web.Limits
	Origin  web.Origin
}
