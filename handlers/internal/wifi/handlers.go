// Package wifi lets a browser that the program opened let the local network in,
// and choose the address that links use.
package wifi

import (
	"quarterdeck/handlers/internal/web"
	nightview "quarterdeck/views/night"
)

// Handlers holds the services that these routes need. Switch and Reach may be nil.
type Handlers struct {
	Switch   *Switch
	Reach    Reach
	Browsers *web.Browsers
	Cookies  *web.Cookies
	Origin   web.Origin
}

// Reach knows the server's addresses on this computer's networks.
type Reach interface {
	Networks() nightview.Networks
	// Choose makes links use one of them, by its URL. It reports false if that is not on offer.
	Choose(address string) bool
}
