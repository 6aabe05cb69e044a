package web

import (
	"time"

	"github.com/labstack/echo/v4"

	"quarterdeck/internal/paths"
)

const (
	// OutcomeKey is the parameter of paths.WithOutcome.
	OutcomeKey    = "done"
	outcomeCookie = cookieName + "-done"
)

// Done redirects a form that worked to a page that says so, so that a reload
// repeats nothing. A cookie vouches for the outcome in the address.
func (k *Cookies) Done(path, outcome string) Repeat {
	return func(c echo.Context, _ string) error {
		k.setPlain(c, outcomeCookie, outcome, time.Minute)
		return SeeOther(c, paths.WithOutcome(path, outcome))
	}
}

// LastOutcome is the outcome in the address, if it is this browser's latest.
// Back, a bookmark or someone else's link would otherwise report what is not so.
func LastOutcome(c echo.Context) string {
	if cookie, err := c.Cookie(outcomeCookie); err == nil && cookie.Value == c.QueryParam(OutcomeKey) {
		return cookie.Value
	}
	return ""
}
