// Package wifi lets the browser that the program opened let the local network in.
package wifi

import "quarterdeck/handlers/internal/web"

// Handlers holds the services that these routes need.
type Handlers struct {
	Switch   *Switch
	Browsers *web.Browsers
	Cookies  *web.Cookies
	Origin   web.Origin
}
