// Package lessons serves each game's lesson, which stores nothing.
package lessons

import "quarterdeck/handlers/internal/web"

// Handlers holds the services that these routes need.
type Handlers struct {
	Browsers *web.Browsers
}
