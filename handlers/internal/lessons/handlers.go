// Package lessons serves each game's lesson, which stores nothing but how far a game night's players have come.
package lessons

import (
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/night"
)

// Handlers holds the services that these routes need.
type Handlers struct {
	Browsers *web.Browsers
	Nights   *night.Service
}
