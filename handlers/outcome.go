package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

const (
	outcomeKey     = "done"
	outcomeCookie  = cookieName + "-done"
	outcomeSeconds = 60
)

// done redirects a form that worked to a page that says so, so that a reload
// repeats nothing. A cookie vouches for the outcome in the address.
func (s *site) done(path, outcome string) repeat {
	return func(c echo.Context, _ string) error {
		c.SetCookie(&http.Cookie{
			Name: outcomeCookie, Value: outcome, Path: "/", MaxAge: outcomeSeconds,
			HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: s.cookies.Options.Secure,
		})
		return seeOther(c, path+"?"+outcomeKey+"="+outcome)
	}
}

// lastOutcome is the outcome in the address, if it is this browser's latest.
// Back, a bookmark or someone else's link would otherwise report what is not so.
func lastOutcome(c echo.Context) string {
	if cookie, err := c.Cookie(outcomeCookie); err == nil && cookie.Value == c.QueryParam(outcomeKey) {
		return cookie.Value
	}
	return ""
}
